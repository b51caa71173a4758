//! One code's lane: its sends on their way, their windows, and how many replies each stretch would bring.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{Scale, Timeline, tone};
use crate::rules::escape::{Channel, Code, Codes, Minute, Step};
use crate::solve::escape::replies_within;
use crate::text::t;
use crate::ui::art::GLARE;
use crate::ui::canvas::{Canvas, width};
use crate::ui::escape::typing::key_of;
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

impl Timeline<'_> {
    pub(super) fn draw_label(&self, c: &mut Canvas, area: Rect, code: Code) {
        let selected = self.cursor.is_some_and(|(_, lane)| lane == code);
        let is_right = self.right.is_some_and(|right| right.has(code));
        let (mark, look) = match self.struck.contains(&code) {
            _ if is_right => ("✓", tone(code).bold()),
            true => (self.warm_arrow(code).unwrap_or("✗"), Tone::Disabled.struck()),
            false => ("", tone(code).bold()),
        };
        let (number, tone_of_number) = match self.draft {
            _ if !self.shows_keys => (code.to_string(), Tone::Faint.into()),
            Some(draft) if draft.code.has(code) => (key_of(code).to_owned(), Tone::Accent.marked()),
            _ => (key_of(code).to_owned(), Tone::Accent.bold()),
        };
        let rest = c.write(area, &format!("{number:>2}"), tone_of_number).after(1);
        let rest =
            c.write(rest, &self.escape.label(code).to_string(), if selected { tone(code).marked() } else { look });
        c.write(rest, mark, if is_right { Tone::Good.bold() } else { Tone::Bad.into() });
    }

    pub(super) fn draw_lane(&self, c: &mut Canvas, scale: &Scale, band: Rect, code: Code) {
        let (room, line) = (self.plan.room(), band.middle(band.width, 1));
        let own = if self.struck.contains(&code) { Tone::Disabled } else { tone(code) };
        let sends = self.plan.sends(Channel::Phone, Codes::one(code)).into_iter().dedup().collect_vec();
        self.draw_raven_trail(c, scale, line, code, own);
        for &sent in &sends {
            let opens = *room.window(sent).start();
            c.fill(scale.stretch(sent..=opens, line), "─", c.theme.faded(own, 0.35));
            if sent < self.now {
                c.fill(scale.stretch(sent..=Minute(opens.min(self.now).0 - 1), line), "━", own);
            }
        }
        let glow = c.theme.ink(own).towards(GLARE, 0.25 + 0.2 * (self.seconds * 6.0).sin());
        for window in sends.iter().map(|&sent| room.window(sent)) {
            let ink = if *window.end() < self.now { c.theme.faded(own, 0.5) } else { c.theme.ink(own) };
            c.fill(scale.stretch(window, band), "▒", ink);
        }
        for window in
            sends.iter().map(|&sent| room.window(sent)).filter(|window| self.is_live && window.contains(&self.now))
        {
            c.fill(scale.stretch(self.now..=*window.end(), band), "█", glow);
        }
        for confusion in self.confusions.iter().filter(|confusion| confusion.codes.iter().any(|it| it.has(code))) {
            for minutes in &confusion.minutes {
                c.fill(scale.stretch(minutes.clone(), band), "▓", Tone::Fire);
            }
        }
        self.draw_counts(c, scale, line, code);
        if self.is_live && sends.iter().any(|&sent| sent < self.now && self.now < *room.window(sent).start()) {
            let span = scale.span(self.now, line);
            c.fill(span.after((self.into_minute * f32::from(span.width)) as u16).left_columns(1), "▶", glow);
        }
    }

    pub(super) fn draw_marks(&self, c: &mut Canvas, scale: &Scale, line: Rect, code: Code) {
        let own = if self.struck.contains(&code) { Tone::Disabled } else { tone(code) };
        let rows = self.plan.rows().iter().chain(self.answers).chain(&self.draft).filter(|row| row.code.has(code));
        for (minute, rows) in &rows.chunk_by(|row| row.minute) {
            let steps = rows.counts_by(|row| row.action);
            let mark = match steps.get(&Step::Send) {
                None if steps.contains_key(&Step::Try) => '▼',
                None => '▲',
                Some(1) => '◆',
                Some(&copies) => char::from_digit(copies as u32, 10).unwrap_or('+'),
            };
            let tone = if steps.contains_key(&Step::Try) { Tone::Accent } else { own };
            c.fill(scale.mark(minute, line), mark.encode_utf8(&mut [0; 4]), tone.bold());
            // The raven's mark would be lost under another.
            if mark != '▲' && steps.contains_key(&Step::Raven) {
                c.fill(scale.span(minute, line).left_columns(3).right_columns(1), "▲", own.bold());
            }
        }
    }

    /// Only where some code is sent more than once is there anything to count.
    fn draw_counts(&self, c: &mut Canvas, scale: &Scale, line: Rect, code: Code) {
        let room = self.plan.room();
        if room.codes().all(|code| self.plan.sends(Channel::Phone, Codes::one(code)).len() <= 1) {
            return;
        }
        let windows = self.plan.rows().iter().filter(|row| row.action == Step::Send).map(|row| room.window(row.minute));
        let edges =
            windows.flat_map(|window| [*window.start(), *window.end() + 1].map(|edge| edge.min(room.limit() + 1)));
        for (from, to) in edges.sorted_unstable().dedup().tuple_windows() {
            let minutes = from..=Minute(to.0 - 1);
            let (fewest, most) = replies_within(self.plan, Codes::one(code), minutes.clone()).into_inner();
            let count = if fewest == most { most.to_string() } else { format!("{fewest}-{most}") };
            let in_full = (fewest != most).then(|| t!(c.text, "window-replies", count = &count));
            let (place, mut wordings) =
                (scale.stretch(minutes, line), in_full.into_iter().chain([format!("{count}●"), count]));
            // Two counts must not run together into one number.
            if let Some(words) = wordings.find(|words| most > 0 && width(words) < place.width) {
                c.write_centred(place, &words, tone(code).marked());
            }
        }
    }
}
