//! What the further rules add to the timeline.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{Scale, Timeline};
use crate::game::Tried;
use crate::rules::escape::{Channel, Code, Codes, Minute};
use crate::text::t;
use crate::ui::canvas::{Canvas, width};
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

impl Timeline<'_> {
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

    /// What a warm padlock said stands beside each try, where its jam leaves room.
    pub(super) fn draw_padlock_words(&self, c: &mut Canvas, scale: &Scale, line: Rect) {
        for (row, said) in
            self.escape.tries().into_iter().filter(|(row, _)| row.minute <= self.now && self.plan.rows().contains(row))
        {
            let Tried::Wrong(Some(side)) = said else { continue };
            let jam = scale.stretch(row.minute..=Minute(self.plan.room().free_after(row.minute).0 - 1), line).after(1);
            let words = c.text.of("side", side);
            if scale.shows(row.minute) && width(&words) <= jam.width {
                c.write(jam, &words, Tone::Fire.bold());
            }
        }
    }
}
