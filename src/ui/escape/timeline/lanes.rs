//! One code's lane: its sends on their way, their windows, and how many replies each stretch would bring.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{Scale, Timeline, tone};
use crate::rules::escape::{Code, Minute, Step};
use crate::solve::escape::replies_within;
use crate::ui::art::GLARE;
use crate::ui::canvas::{Canvas, width};
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

impl Timeline<'_> {
    pub(super) fn draw_label(&self, c: &mut Canvas, area: Rect, code: Code) {
        let selected = self.cursor.is_some_and(|(_, lane)| lane == code);
        let (mark, look) = match self.struck.contains(&code) {
            _ if self.right == Some(code) => ("✓", tone(code).bold()),
            true => ("✗", Tone::Disabled.struck()),
            false => ("", tone(code).bold()),
        };
        let rest = c.write(area, &format!("{:>2} ", code.number()), Tone::Faint);
        let rest =
            c.write(rest, &self.escape.label(code).to_string(), if selected { tone(code).marked() } else { look });
        c.write(rest, mark, if self.right == Some(code) { Tone::Good.bold() } else { Tone::Bad.into() });
    }

    pub(super) fn draw_lane(&self, c: &mut Canvas, scale: &Scale, band: Rect, code: Code) {
        let (room, line) = (self.plan.room(), band.middle(band.width, 1));
        let own = if self.struck.contains(&code) { Tone::Disabled } else { tone(code) };
        let sends = self.plan.sends(code).into_iter().dedup().collect_vec();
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
        for confusion in self.confusions.iter().filter(|confusion| confusion.codes.contains(&code)) {
            for minutes in &confusion.minutes {
                c.fill(scale.stretch(minutes.clone(), band), "▓", Tone::Fire);
            }
        }
        self.draw_counts(c, scale, line, code);
        if self.is_live && sends.iter().any(|&sent| sent < self.now && self.now < *room.window(sent).start()) {
            let span = scale.span(self.now, line);
            c.fill(span.after((self.into_minute * f32::from(span.width)) as u16).left_columns(1), "▶", glow);
        }
        let rows = self.plan.rows().iter().chain(self.answers).filter(|row| row.code == code);
        for (minute, rows) in &rows.chunk_by(|row| row.minute) {
            let steps = rows.counts_by(|row| row.action);
            let mark = match steps.get(&Step::Send) {
                None => '▼',
                Some(1) => '◆',
                Some(&copies) => char::from_digit(copies as u32, 10).unwrap_or('+'),
            };
            let tone = if steps.contains_key(&Step::Try) { Tone::Accent } else { own };
            c.fill(scale.mark(minute, line), mark.encode_utf8(&mut [0; 4]), tone.bold());
        }
    }

    /// Only where some code is sent more than once is there anything to count.
    fn draw_counts(&self, c: &mut Canvas, scale: &Scale, line: Rect, code: Code) {
        let room = self.plan.room();
        if room.codes().all(|code| self.plan.sends(code).len() <= 1) {
            return;
        }
        let windows = self.plan.rows().iter().filter(|row| row.action == Step::Send).map(|row| room.window(row.minute));
        let edges =
            windows.flat_map(|window| [*window.start(), *window.end() + 1].map(|edge| edge.min(room.limit() + 1)));
        for (from, to) in edges.sorted().dedup().tuple_windows() {
            let minutes = from..=Minute(to.0 - 1);
            let (fewest, most) = replies_within(self.plan, code, minutes.clone()).into_inner();
            let (words, place) = (
                if fewest == most { most.to_string() } else { format!("{fewest}-{most}") },
                scale.stretch(minutes, line),
            );
            // Two counts must not run together into one number.
            if most > 0 && width(&words) < place.width {
                c.write_centred(place, &words, tone(code).marked());
            }
        }
    }
}
