//! What the further rules add to the timeline.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{Lane, Scale, Timeline};
use crate::game::Tried;
use crate::rules::escape::{Channel, Code, Codes, Minute, Side, Step};
use crate::text::t;
use crate::ui::canvas::{Canvas, width};
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

impl Timeline<'_> {
    /// A line joins the codes of one row.
    pub(super) fn draw_forks(&self, c: &mut Canvas, scale: &Scale, lanes: &[Lane]) {
        for row in self.plan.rows().iter().chain(self.answers).chain(&self.draft).filter(|row| row.code.count() > 1) {
            let joined = lanes.iter().filter(|it| (row.code.first()..=row.code.last()).contains(&it.code));
            let Some(rows) = joined.clone().map(|it| it.line).reduce(Rect::union) else { continue };
            let tone = if row.action == Step::Try || Some(*row) == self.draft { Tone::Accent } else { Tone::Text };
            // Beside the marks, where a minute is wide enough.
            let stem = |rows| scale.span(row.minute, rows).left_columns(2).right_columns(1);
            for at in stem(rows).positions() {
                // Another row of this minute may branch here.
                if !c.buffer.cell(at).is_some_and(|cell| "┬┼┴".contains(cell.symbol())) {
                    c.put(at.x, at.y, "│", tone);
                }
            }
            for lane in joined.filter(|it| row.code.has(it.code)) {
                let branch = match lane.code {
                    code if code == row.code.first() => "┬",
                    code if code == row.code.last() => "┴",
                    _ => "┼",
                };
                c.fill(stem(lane.line), branch, tone);
            }
        }
    }

    /// The rain falls while the watch runs.
    pub(super) fn draw_storm(&self, c: &mut Canvas, scale: &Scale, lanes: Rect, replies: Rect) {
        let (room, fallen) = (self.plan.room(), (self.seconds * 6.0) as u32);
        for span in room.dark(Channel::Phone).spans() {
            for at in scale.stretch(span.clone(), lanes).positions() {
                if (u32::from(at.x + at.y) + 3 - fallen % 3) % 3 == 0 {
                    c.put(at.x, at.y, "╱", Tone::Border);
                }
            }
            let (row, words) = (scale.stretch(span, replies), format!(" {} ", t!(c.text, "no-signal")));
            c.fill(row, "╱", Tone::Faint);
            if width(&words) < row.width {
                c.write_centred(row, &words, Tone::Faint);
            }
        }
    }

    pub(super) fn draw_ice(&self, c: &mut Canvas, scale: &Scale, line: Rect) {
        let Some(last) = self.plan.room().thaw().0.checked_sub(1) else { return };
        let ice = scale.stretch(Minute(0)..=Minute(last), line);
        c.fill(ice, "═", Tone::Info);
        for x in (ice.left()..ice.right()).step_by(4) {
            c.put(x, ice.y, "❄", Tone::Text);
        }
    }

    /// In a code's lane, it is fainter than the phone's.
    pub(super) fn draw_raven_trail(&self, c: &mut Canvas, scale: &Scale, line: Rect, code: Code, tone: Tone) {
        let raven = self.plan.room().service(Channel::Raven);
        for sent in self.plan.sends(Channel::Raven, Codes::one(code)).into_iter().dedup() {
            c.fill(scale.stretch(sent..=*raven.window(sent).start(), line), "╌", c.theme.faded(tone, 0.35));
            c.fill(scale.stretch(raven.window(sent), line), "░", tone);
        }
    }

    pub(super) fn draw_flights(&self, c: &mut Canvas, scale: &Scale, line: Rect) {
        let raven = self.plan.room().service(Channel::Raven);
        for sent in self.plan.on(Channel::Raven).map(|row| row.minute).dedup() {
            c.fill(scale.stretch(sent..=*raven.window(sent).start(), line), "╌", Tone::Faint);
            c.fill(scale.stretch(raven.window(sent), line), "░", Tone::Faint);
            c.fill(scale.mark(sent, line), "▲", Tone::Text.bold());
            if self.is_live && sent < self.now && self.now < *raven.window(sent).end() {
                let (span, wings) =
                    (scale.span(self.now, line), if (self.seconds * 5.0).fract() < 0.5 { "\\v/" } else { "/v\\" });
                let x = span.x + (self.into_minute * f32::from(span.width)) as u16;
                c.write(Rect { x: x.saturating_sub(1), width: 3, ..span }.intersection(line), wings, Tone::Text.bold());
            }
        }
    }

    /// On a code that a warm padlock has ruled out, it points down or up the lanes, towards the right one.
    pub(super) fn warm_arrow(&self, code: Code) -> Option<&'static str> {
        let mut tries = self.escape.tries().into_iter().filter(|(row, _)| row.minute <= self.now);
        tries.find_map(|(row, said)| match said {
            Tried::Wrong(Some(Side::Higher)) if code <= row.code.first() => Some("↓"),
            Tried::Wrong(Some(Side::Lower)) if code >= row.code.first() => Some("↑"),
            _ => None,
        })
    }
}
