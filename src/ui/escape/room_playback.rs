//! Stepping back through a finished attempt: which codes still fitted at each event, and why.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::odds::LiveOdds;
use super::timeline::{self, Timeline};
use super::view;
use crate::game::{Escape, Slip};
use crate::rules::escape::Minute;
use crate::solve::escape::Fit;
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, PartScreen};
use crate::ui::theme::Tone;
use crate::ui::widgets::Scroll;

pub struct RoomPlayback {
    /// The minutes in which something was done, came, or failed to come.
    events: Vec<Minute>,
    selected: usize,
    slip: Task<Option<Slip>>,
    odds: LiveOdds,
    chart_scroll: Minute,
    scroll: Scroll,
}

impl RoomPlayback {
    pub fn open(escape: &Escape, cx: &mut Context) {
        let playback = Self::new(escape, cx);
        cx.open(playback);
    }

    pub fn new(escape: &Escape, cx: &mut Context) -> Self {
        let own = escape.clone();
        let slip = cx.start(move |cache| own.slip(cache.cancel()));
        let last = escape.deduced().unwrap_or(escape.now());
        let silences = escape
            .evidence()
            .into_iter()
            .filter_map(|(_, fit)| if let Fit::Overdue(minute) = fit { Some(minute) } else { None });
        let minutes =
            escape.played().iter().map(|row| row.minute).chain(escape.replies().concat()).chain(silences).chain([last]);
        let events = minutes.filter(|&minute| minute <= last).sorted_unstable().dedup().collect_vec();
        Self {
            selected: events.len() - 1,
            events,
            slip,
            odds: LiveOdds::default(),
            chart_scroll: Minute(0),
            scroll: Scroll(0),
        }
    }
}

impl PartScreen for RoomPlayback {
    type Part = Escape;

    fn scope(&self, _: &Escape) -> Scope {
        Scope::RoomPlayback
    }

    fn act(&mut self, intent: Intent, escape: &Escape, cx: &mut Context) {
        match intent {
            Intent::Left => self.selected = self.selected.saturating_sub(1),
            Intent::Right => self.selected = (self.selected + 1).min(self.events.len() - 1),
            Intent::Point(minute, _) => {
                self.selected = self.events.partition_point(|it| it.0 <= minute).saturating_sub(1)
            }
            Intent::GoBack => super::practise_from(self.events[self.selected], escape, cx),
            Intent::Confirm => cx.close(),
            _ => self.scroll.act(intent),
        }
    }

    fn update(&mut self, escape: &Escape, cx: &mut Context) {
        self.odds.update(escape, self.events[self.selected], cx);
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, escape: &Escape, _: &Context) {
        let (text, now) = (c.text, self.events[self.selected]);
        let (plan, replies) = (escape.as_played().until(now), escape.replies_by(now));
        let (evidence, replied) = (escape.evidence_at(now), replies.concat().contains(&now));
        let label = |codes| escape.name(codes);

        c.clear(area, Tone::Paper);
        let [chart, words] = view::chart_over_words(area, escape.room());
        let inside = view::draw_frame(c, chart, escape, &t!(text, "title-retrace"), Tone::Accent);
        let fits = |code| evidence.iter().any(|(codes, fit)| codes.has(code) && *fit == Fit::Fits);
        let struck = escape.room().codes().filter(|&code| !fits(code)).collect();
        let timeline =
            Timeline { struck, odds: Some(self.odds.chances()), ..Timeline::still(escape, &plan, replies, now) };
        timeline.draw(c, inside, &mut self.chart_scroll);

        let acted = plan.rows().last().is_some_and(|row| row.minute == now);
        let what = if replied {
            "retrace-reply"
        } else if acted {
            "retrace-rows"
        } else {
            "retrace-silence"
        };
        let mut inside = c.panel(words, &t!(text, what, minute = now), Tone::Border).inset(1, 0);
        c.badge(words, &format!("{}/{}", self.selected + 1, self.events.len()), Tone::Faint);
        if let Some(Some(slip)) = self.slip.answer() {
            inside = c.paragraph(inside, &text.slip(slip, label), Tone::Fire);
        }
        let first = self.scroll.clamped(c, inside, evidence.len());
        for (&(code, fit), row) in evidence[first..].iter().zip(inside.rows()) {
            let (mark, look) = if fit == Fit::Fits {
                ("✓ ", timeline::tone(code.first()).bold())
            } else {
                ("✗ ", Tone::Faint.into())
            };
            c.write(row, &format!("{mark}{}", text.fit(label(code), fit)), look);
        }
    }
}
