//! A hunt's last screen: the route, hp by step, luck, regrets, and some lines for a friend.

use itertools::iproduct;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{HuntMenu, HuntReviewPage};
use crate::game::Duel;
use crate::game::hunt::{Hunt, HuntOutcome, HuntReview, STEPS};
use crate::text::{Say, t};
use crate::ui::art::{Dye, Size, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::inventory::worn;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, PartScreen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{PicturePage, Scroll};

pub struct OverPage {
    review: Task<HuntReview>,
    scroll: Scroll,
}

impl OverPage {
    pub fn open(hunt: Hunt, cx: &mut Context) {
        let review = cx.start(move |cache| hunt.review(cache));
        cx.open(Self { review, scroll: Scroll(0) });
    }
}

impl PartScreen for OverPage {
    type Part = Hunt;

    fn scope(&self, _: &Hunt) -> Scope {
        Scope::HuntOver
    }

    fn act(&mut self, intent: Intent, hunt: &Hunt, cx: &mut Context) {
        match intent {
            Intent::Confirm => cx.open(HuntMenu::new(cx.profile())),
            Intent::Review => HuntReviewPage::open(hunt.clone(), None, cx),
            _ => self.scroll.act(intent),
        }
    }

    fn matters(&self, binding: &Binding, hunt: &Hunt, _: &Context) -> bool {
        binding.name != "review-hunt" || hunt.can_be_reviewed()
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, hunt: &Hunt, cx: &Context) -> Option<Notice> {
        let key = match self.scroll.0 {
            _ if hunt.is_practice() => "coach-fork-over",
            0 if hunt.can_be_reviewed() => "coach-review-hunt",
            _ => "coach-share",
        };
        Some((Tone::Info, t!(cx.text(), key)))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, hunt: &Hunt, cx: &Context) {
        let Some(outcome) = hunt.outcome() else { return };
        let text = c.text;
        let (picture, tone) =
            if outcome == HuntOutcome::Won { ("hunt-won", Tone::Good) } else { ("hunt-lost", Tone::Bad) };
        let mut lines = vec![(Tone::Faint, t!(text, "route-legend"))];
        lines.extend((!hunt.is_practice()).then(|| (Tone::Accent, text.score_sum(hunt))));
        lines.extend(hunt.skill().map(|skill| (Tone::Accent, t!(text, "hunt-skill", n = u32::from(skill.0)))));
        let next = hunt.edition().ranks().find(|&rank| rank > hunt.rank() && rank == cx.profile().scores().open_rank());
        if let Some(rank) = next.filter(|_| outcome == HuntOutcome::Won && !hunt.is_practice()) {
            lines.push((Tone::Magic, t!(text, "rank-opened", rank = text.about_rank(hunt.edition(), rank))));
        }
        match self.review.result() {
            Some(Ok(review)) => {
                lines.push((Tone::Info, text.review(review)));
                lines.extend(review.regrets.iter().map(|regret| (Tone::Fire, regret.say(text))));
            }
            Some(Err(_)) => lines.push((Tone::Faint, t!(text, "hunt-review-failed"))),
            None => lines.push((Tone::Faint, t!(text, "solving"))),
        }
        lines.extend(text.kit(hunt).map(|kit| (Tone::Teal, kit)));
        let key = match outcome {
            _ if hunt.is_practice() => "title-practice-over",
            HuntOutcome::Won => "title-hunt-won",
            HuntOutcome::Lost => "title-hunt-lost",
        };
        if !hunt.is_practice() {
            lines.extend([String::new()].into_iter().chain(text.share(hunt)).map(|line| (Tone::Text, line)));
        }
        let title = t!(text, key, score = hunt.score());
        let chart_rows = worn::DOLL_ROWS + if area.height > 32 { 8 } else { 3 };
        let top = PicturePage { picture, title, tone, lines, chart_rows }.draw(c, area, &mut self.scroll);
        draw_fighters(c, top.top_rows(worn::DOLL_ROWS), hunt);
        draw_route(c, top.below(worn::DOLL_ROWS), hunt);
    }
}

/// The witcher as he ended, his charms, and the last monster. One that fell is drawn faded.
fn draw_fighters(c: &mut Canvas, area: Rect, hunt: &Hunt) {
    let (text, kit) = (c.text, hunt.kit());
    let [left, middle, right] = area.layout(&Layout::horizontal([Length(26), Fill(1), Length(32)]));
    worn::draw_doll(c, left, kit.gear, hunt.school());
    let places = iproduct!(0..3, 0..3)
        .map(|(row, column)| middle.below(1 + row * 3).after(column * 6).top_rows(3).left_columns(5));
    for (&charm, place) in kit.charms.iter().zip(places) {
        c.sprite(place, Sprite::charm(charm, Size::Small, text.content), Dye::Natural);
    }
    let ended_in_a_fight = hunt.spot().is_some_and(|spot| hunt.place(spot).foe().is_some());
    match hunt.duel().filter(|_| ended_in_a_fight).map(Duel::fight) {
        Some(fight) => {
            let fading = if fight.monster().hp() == 0 { 0.5 } else { 0.0 };
            let sprite = Sprite::monster_at(fight.matchup().monster(), fight.monster().hp(), text);
            c.sprite(right, sprite, Dye::Towards(c.theme.ink(Tone::Paper), fading));
        }
        None => c.sprite(right, Sprite::vignette("gate-broken", text.content), Dye::Natural),
    }
}

/// A column for the lowest hp at each place, over that place's letter.
fn draw_route(c: &mut Canvas, area: Rect, hunt: &Hunt) {
    let (text, most) = (c.text, hunt.route().map(|(_, hp)| hp).max().unwrap_or(0).max(1));
    let area = area.inset(0, u16::from(area.height > 4));
    c.write_right(area.left_columns(7), &format!("♥ {most}"), Tone::Faint);
    for (index, ((spot, _), hp)) in hunt.route().zip(hunt.lowest_hps()).enumerate() {
        let column = area.after(9 + spot.act as u16 * 2).after(index as u16 * 3).left_columns(2);
        let tone = if hp * 3 <= most { Tone::Bad } else { Tone::Good };
        c.column(column.above(1), f64::from(hp) / f64::from(most), c.theme.faded(tone, 0.2));
        let look = if spot.step == STEPS { Tone::Accent.bold() } else { Tone::Faint.into() };
        c.write(column.bottom_rows(1), &text.of("letter", hunt.place(spot)), look);
    }
}
