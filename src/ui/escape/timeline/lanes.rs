//! One code's lane: its sends on their way, their windows, and how many replies each stretch would bring.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{Lane, Scale, Timeline, tone};
use crate::rules::escape::{Channel, Code, Codes, Minute, Row, Step};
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
        let chance = self.odds.filter(|odds| !odds.is_empty()).map(|odds| {
            odds.iter().filter(|(codes, _)| codes.has(code)).map(|(_, chance)| chance.to_f64()).reduce(|a, b| a + b)
        });
        let (mark, look) = match self.struck.contains(&code) || chance == Some(None) {
            _ if is_right => ("✓", tone(code).bold()),
            true => ("✗", Tone::Disabled.struck()),
            false => ("", tone(code).bold()),
        };
        if self.shows_keys {
            c.write(area, key_of(code), Tone::Accent.marked_if(self.draft.is_some_and(|draft| draft.code.has(code))));
        }
        let rest = c.write(
            area.after(2),
            &self.escape.label(code).to_string(),
            if selected { tone(code).marked() } else { look },
        );
        c.write(rest, mark, if is_right { Tone::Good.bold() } else { Tone::Bad.into() });
        let odds = rest.after(2).before(1);
        match chance {
            Some(Some(chance)) => {
                c.bar(odds.left_columns(5), chance as f32, 0.0, tone(code));
                c.write_right(odds, &c.text.percent(chance, 0), Tone::Text.bold());
            }
            Some(None) => _ = c.write(odds, &t!(c.text, "lane-ruled-out"), Tone::Disabled),
            None => {}
        }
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
        // A reply that falls where there is no signal shows when the signal is back.
        for closes in sends.iter().map(|&sent| *room.window(sent).end()) {
            let shown = room.dark(Channel::Phone).shown(closes);
            if shown > closes {
                c.fill(scale.stretch(closes + 1..=shown, line), "╌", own);
                c.fill(scale.span(shown, band), "▒", own);
            }
        }
        let silences = self.draw_silences(c, scale, band, code);
        for window in sends
            .iter()
            .map(|&sent| room.window(sent))
            .filter(|window| self.is_live && (*window.start()..*window.end()).contains(&self.now))
        {
            c.fill(scale.stretch(self.now + 1..=*window.end(), band), "█", glow);
        }
        for confusion in self.confusions.iter().filter(|confusion| confusion.codes.iter().any(|it| it.has(code))) {
            for minutes in &confusion.minutes {
                c.fill(scale.stretch(minutes.clone(), band), "▓", Tone::Fire);
            }
        }

        let word = t!(c.text, "lane-silent");
        // The word is left out where a mark or another word would cut into it.
        let own_rows = self.plan.rows().iter().filter(|row| row.code.has(code) && scale.shows(row.minute));
        let mut taken = own_rows.map(|row| scale.span(row.minute, band)).collect_vec();
        for place in silences.into_iter().filter(|place| width(&word) <= place.width) {
            let letters = place.middle(width(&word), 1);
            if !taken.iter().any(|other| other.intersects(letters)) {
                c.write_centred(place.middle(place.width, 1), &word, Tone::Sand);
                taken.push(letters);
            }
        }
        if self.is_live && sends.iter().any(|&sent| sent < self.now && self.now < *room.window(sent).start()) {
            let span = scale.span(self.now, line);
            c.fill(span.after((self.into_minute * f32::from(span.width)) as u16).left_columns(1), "▶", glow);
        }
    }

    /// Empties each window that has closed with no reply in it, and says where they are.
    fn draw_silences(&self, c: &mut Canvas, scale: &Scale, band: Rect, code: Code) -> Vec<Rect> {
        let room = self.plan.room();
        let is_silent = |row: &Row| {
            let (span, replies) = (room.reply_span(*row), &self.replies[Channel::Phone as usize]);
            row.code.has(code) && *span.end() <= self.now && !replies.iter().any(|reply| span.contains(reply))
        };
        let places = self
            .plan
            .on(Channel::Phone)
            .filter(is_silent)
            .map(|row| scale.stretch(room.window(row.minute), band))
            .dedup()
            .collect_vec();
        places.iter().for_each(|&place| c.fill(place, "·", Tone::Disabled));
        places
    }

    /// In each minute, the rows of one code share a column. Each row of several codes has its own, with a line that joins them.
    pub(super) fn draw_marks(&self, c: &mut Canvas, scale: &Scale, lanes: &[Lane]) {
        let all = self.plan.rows().iter().chain(self.answers).chain(&self.draft);
        for minute in scale.minutes() {
            let rows = all.clone().filter(|row| row.minute == minute).collect_vec();
            // Rows that name the same code in different ways also stand side by side.
            let mut columns: Vec<Vec<(Row, usize)>> = Vec::new();
            for &row in rows.iter().copied().unique() {
                let fits = |column: &&mut Vec<(Row, usize)>| {
                    column
                        .iter()
                        .all(|(other, _)| other.code.last() < row.code.first() || row.code.last() < other.code.first())
                };
                let entry = (row, rows.iter().filter(|it| ***it == row).count());
                match columns.iter_mut().find(fits) {
                    Some(column) => column.push(entry),
                    None => columns.push(vec![entry]),
                }
            }
            for (column, x) in columns.iter().zip(scale.mark(minute, scale.area).x..) {
                column.iter().for_each(|&(row, copies)| self.draw_mark(c, x, row, copies, lanes));
            }
        }
    }

    fn draw_mark(&self, c: &mut Canvas, x: u16, row: Row, copies: usize, lanes: &[Lane]) {
        let joined = lanes.iter().filter(|it| (row.code.first()..=row.code.last()).contains(&it.code));
        let is_lit = row.action == Step::Try || Some(row) == self.draft;
        if let Some(rows) = joined.clone().map(|it| it.line).reduce(Rect::union) {
            c.fill(Rect { x, width: 1, ..rows }, "│", if is_lit { Tone::Accent } else { Tone::Text });
        }
        let mark = match row.action {
            Step::Try => '▼',
            Step::Raven => '▲',
            Step::Send if copies == 1 => '◆',
            Step::Send => char::from_digit(copies as u32, 10).unwrap_or('+'),
        };
        for lane in joined.filter(|it| row.code.has(it.code)) {
            let own = if self.struck.contains(&lane.code) { Tone::Disabled } else { tone(lane.code) };
            c.put(x, lane.line.y, mark.encode_utf8(&mut [0; 4]), if is_lit { Tone::Accent } else { own }.bold());
        }
    }

    /// Only where some code is sent more than once is there anything to count.
    pub(super) fn draw_counts(&self, c: &mut Canvas, scale: &Scale, line: Rect, code: Code) {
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
            let in_full = t!(c.text, "window-replies", count = &count, n = most);
            let (place, mut wordings) = (scale.stretch(minutes, line), [in_full, count].into_iter());
            // Two counts must not run together into one number.
            if let Some(words) = wordings.find(|words| most > 0 && to > self.now + 1 && width(words) < place.width) {
                c.write_centred(place, &words, tone(code).marked());
            }
        }
    }
}
