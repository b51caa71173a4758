//! A hunt's last screen: the route, hp by step, luck, regrets, and some lines for a friend.

use ratatui::layout::Rect;

use super::HuntMenu;
use crate::game::Profile;
use crate::game::hunt::{Chronicle, Hunt, HuntOutcome, STEPS, Spot};
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Scroll, Tableau};

pub struct OverPage {
    chronicle: Task<Chronicle>,
    scroll: Scroll,
}

impl OverPage {
    pub fn open(cx: &mut Context) {
        if let Some(hunt) = cx.profile.hunt().cloned() {
            let chronicle = cx.start(move |cache| hunt.chronicle(cache));
            cx.open(Self { chronicle, scroll: Scroll(0) });
        }
    }
}

impl Screen for OverPage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::HuntOver
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if intent == Intent::Confirm { cx.open(HuntMenu::new(&cx.profile)) } else { self.scroll.act(intent) }
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        Some((Tone::Info, t!(cx.text(), "coach-share")))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let Some((hunt, outcome)) = cx.profile.hunt().and_then(|hunt| Some((hunt, hunt.outcome()?))) else { return };
        let text = c.text;
        let (picture, tone) =
            if outcome == HuntOutcome::Won { ("hunt-won", Tone::Good) } else { ("hunt-lost", Tone::Bad) };
        let mut lines = vec![(Tone::Faint, t!(text, "route-legend"))];
        match self.chronicle.answer() {
            Some(chronicle) => {
                lines.push((Tone::Info, text.chronicle(chronicle)));
                lines.extend(chronicle.regrets.iter().map(|regret| (Tone::Fire, regret.say(text))));
            }
            None => lines.push((Tone::Faint, t!(text, "solving"))),
        }
        lines.push((Tone::Text, String::new()));
        lines.extend(text.share(hunt).into_iter().map(|line| (Tone::Text, line)));
        let title = t!(
            text,
            if outcome == HuntOutcome::Won { "title-hunt-won" } else { "title-hunt-lost" },
            score = hunt.score()
        );
        let tableau = Tableau { picture, title, tone, lines, chart_rows: if area.height > 28 { 8 } else { 4 } };
        let chart = tableau.draw(c, area, &mut self.scroll);
        draw_route(c, chart, hunt);
    }
}

/// A column of hp over each place's letter.
fn draw_route(c: &mut Canvas, area: Rect, hunt: &Hunt) {
    let (text, most) = (c.text, hunt.route().map(|(_, hp)| hp).max().unwrap_or(0).max(1));
    let area = area.inset(0, u16::from(area.height > 4));
    c.write_right(area.left_columns(7), &format!("♥ {most}"), Tone::Faint);
    for (index, (spot, hp)) in hunt.route().enumerate() {
        let column = area.after(9 + spot.act as u16 * 2).after(index as u16 * 3).left_columns(2);
        let tone = if hp * 3 <= most { Tone::Bad } else { Tone::Good };
        c.column(column.above(1), f64::from(hp) / f64::from(most), c.theme.faded(tone, 0.2));
        let is_lair = matches!(spot, Spot { step: STEPS, .. });
        c.write(
            column.bottom_rows(1),
            &text.of("letter", hunt.place(spot)),
            if is_lair { Tone::Accent.bold() } else { Tone::Faint.into() },
        );
    }
}
