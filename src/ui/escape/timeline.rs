//! The timeline: a lane for each code, one for replies and one for the padlock, at least one column a minute.

use ratatui::layout::Rect;

use crate::game::Escape;
use crate::rules::escape::{Code, Minute, Room, Row, Step};
use crate::text::t;
use crate::ui::canvas::{Canvas, width};
use crate::ui::keymap::Act;
use crate::ui::layout::Cut;
use crate::ui::theme::{Look, Tone};

const GUTTER: u16 = 9;
/// The border, the axis, the replies and the padlock.
const FIXED_ROWS: u16 = 5;
const LANE_TONES: [Tone; 4] = [Tone::Info, Tone::Magic, Tone::Teal, Tone::Good];
/// The view scrolls before its focus comes this close to an edge.
const LOOK_AHEAD: u32 = 6;

pub struct Timeline<'a> {
    pub escape: &'a Escape,
    pub rows: &'a [Row],
    pub answers: &'a [Row],
    pub replies: &'a [Minute],
    pub now: Minute,
    pub cursor: Option<(Minute, Code)>,
    /// The minute to keep in view.
    pub focus: Minute,
    pub right: Option<Code>,
}

/// Which minutes are in view, and where.
struct Scale {
    area: Rect,
    first: Minute,
    minutes: u32,
}

/// The timeline's share of a tab of this height. The panes below get the rest.
pub fn height(room: Room, tab: u16) -> u16 {
    let lanes = room.codes().len() as u16;
    let most = tab.saturating_sub((tab * 3 / 8).max(8) + FIXED_ROWS);
    FIXED_ROWS + (lanes * (most / lanes).max(1)).min(most)
}

pub fn rows_below(room: Room, tab: Rect) -> u16 {
    tab.height.saturating_sub(height(room, tab.height))
}

impl Timeline<'_> {
    pub fn draw(&self, c: &mut Canvas, pane: Rect, scroll: &mut Minute) {
        let (room, text) = (self.escape.room(), c.text);
        c.write(pane.cut_bottom(1).1.inset(1, 0), &format!(" {} ", text.room_facts(room)), Tone::Faint);
        let (gutter, plot) = pane.inset(1, 1).cut_left(GUTTER);
        let scale = Scale::new(plot.cut_right(1).0, room, self.focus, scroll);
        let (lanes, footer) = scale.area.below(1).cut_bottom(2);
        let pitch = (lanes.height / room.codes().len() as u16).max(1);
        let in_view = usize::from(lanes.height / pitch);
        let first_lane = (self.cursor.map_or(0, |(_, lane)| lane.index()) + 1).saturating_sub(in_view);

        self.draw_ruling(c, &scale, room);
        let windows = self.windows(&scale);
        for (code, place) in room.codes().skip(first_lane).take(in_view).zip(0..) {
            let lane = lanes.below(place * pitch).cut_top(pitch).0;
            let band = lane.cut_top(pitch - u16::from(pitch > 1) - u16::from(pitch > 4)).0;
            let line = band.middle(band.width, 1);
            self.draw_label(c, Rect { y: line.y, height: 1, ..gutter }, code);
            self.draw_lane(c, &scale, band, code, &windows);
            for minute in scale.minutes() {
                c.target(scale.span(minute, lane), Act::Point(minute.0, code.index()));
            }
            if let Some((minute, _)) = self.cursor.filter(|&(minute, lane)| lane == code && scale.shows(minute)) {
                let at = scale.span(minute, line);
                let under = c.buffer[(at.x, at.y)].symbol().to_owned();
                c.put(at.x, at.y, if "▒▓│┊─".contains(&under) { " " } else { &under }, Tone::Text.marked());
            }
        }
        for (more, y, arrow) in
            [(first_lane > 0, lanes.y, "▲"), (first_lane + in_view < room.codes().len(), lanes.bottom() - 1, "▼")]
        {
            if more {
                c.put(pane.x, y, arrow, Tone::Accent);
            }
        }
        for (row, key) in [(0, "lane-replies"), (1, "lane-padlock")] {
            c.write(Rect { y: footer.y + row, height: 1, ..gutter.after(1) }, &t!(text, key), Tone::Faint);
        }
        self.draw_padlock(c, &scale, footer.row(1));
        for &reply in self.replies.iter().filter(|&&reply| scale.shows(reply)) {
            c.fill(scale.mark(reply, lanes), "┃", Tone::Good);
            c.fill(scale.mark(reply, footer.row(0)), "●", Tone::Good.bold());
        }
        self.draw_axis(c, &scale, room);
    }

    /// For each code and minute in view, whether a reply could come then.
    fn windows(&self, scale: &Scale) -> Vec<Vec<bool>> {
        let room = self.escape.room();
        let mut windows = vec![vec![false; scale.minutes as usize]; room.codes().len()];
        for row in self.rows.iter().filter(|row| row.action == Step::Send) {
            for (open, minute) in windows[row.code.index()].iter_mut().zip(scale.minutes()) {
                *open |= room.window(row.minute).contains(&minute);
            }
        }
        windows
    }

    fn draw_ruling(&self, c: &mut Canvas, scale: &Scale, room: Room) {
        let body = scale.area.below(1);
        for minute in scale.minutes().filter(|minute| minute.0 % 10 == 0) {
            c.fill(scale.mark(minute, body), "┊", Tone::Border);
        }
        if scale.shows(self.now) {
            c.fill(scale.mark(self.now, body), "│", Tone::Accent);
        }
        if scale.shows(room.limit()) {
            c.fill(Rect { x: scale.area.right(), width: 1, ..body }, "┃", Tone::Bad);
        }
    }

    fn draw_axis(&self, c: &mut Canvas, scale: &Scale, room: Room) {
        let axis = Rect { width: scale.area.width + 1, ..scale.area.row(0) };
        let deadline =
            if scale.shows(room.limit()) { format!("{}┃", room.limit()) } else { format!("{}›", room.limit()) };
        let mut taken = vec![axis.cut_right(width(&deadline)).1];
        c.write(taken[0], &deadline, Tone::Bad.bold());
        let step = if u32::from(scale.area.width) >= scale.minutes * 2 { 5 } else { 10 };
        let ticks = scale.minutes().filter(|minute| minute.0 % step == 0).map(|minute| (minute, Tone::Faint.into()));
        let marks = self
            .cursor
            .map(|(minute, _)| (minute, Tone::Text.marked()))
            .into_iter()
            .chain([(self.now, Tone::Accent.bold())]);
        for (minute, look) in marks.chain(ticks).filter(|&(minute, _): &(Minute, Look)| scale.shows(minute)) {
            let number = minute.to_string();
            let place = Rect { width: width(&number), ..scale.mark(minute, axis) };
            let with_margin = Rect { x: place.x - 1, width: place.width + 2, ..place };
            if !taken.iter().any(|other| other.intersects(with_margin)) {
                c.write(place, &number, look);
                taken.push(place);
            }
        }
        if scale.first > Minute(0) {
            c.put(axis.x - 1, axis.y, "‹", Tone::Faint);
        }
    }

    fn draw_label(&self, c: &mut Canvas, area: Rect, code: Code) {
        let selected = self.cursor.is_some_and(|(_, lane)| lane == code);
        let rest = c.write(area, &format!("{:>2} ", code.number()), Tone::Faint);
        let rest = c.write(
            rest,
            &self.escape.label(code).to_string(),
            if selected { tone(code).marked() } else { tone(code).bold() },
        );
        if self.right == Some(code) {
            c.write(rest, "✓", Tone::Good.bold());
        }
    }

    fn draw_lane(&self, c: &mut Canvas, scale: &Scale, band: Rect, code: Code, windows: &[Vec<bool>]) {
        let (room, line) = (self.escape.room(), band.middle(band.width, 1));
        let own: Vec<&Row> = self.rows.iter().chain(self.answers).filter(|row| row.code == code).collect();
        for (index, minute) in scale.minutes().enumerate() {
            let ink = |c: &Canvas, tone| c.theme.faded(tone, if minute < self.now { 0.4 } else { 0.0 });
            let mut sends = own.iter().filter(|row| row.action == Step::Send);
            if windows[code.index()][index] {
                let shared = windows.iter().filter(|lane| lane[index]).count() > 1;
                c.fill(
                    scale.span(minute, band),
                    if shared { "▓" } else { "▒" },
                    ink(c, if shared { Tone::Fire } else { tone(code) }),
                );
            } else if sends.clone().any(|row| (row.minute..*room.window(row.minute).start()).contains(&minute)) {
                c.fill(scale.span(minute, line), "─", ink(c, tone(code)));
            }
            if minute == self.now && windows[code.index()][index] {
                c.fill(scale.mark(minute, band), "│", Tone::Accent);
            }
            let copies = sends.by_ref().filter(|row| row.minute == minute).count();
            let tried = own.iter().any(|row| row.action == Step::Try && row.minute == minute);
            let mark = match copies {
                0 if tried => '▼',
                0 => continue,
                1 => '◆',
                _ => char::from_digit(copies as u32, 10).unwrap_or('+'),
            };
            c.fill(
                scale.mark(minute, line),
                mark.encode_utf8(&mut [0; 4]),
                if tried { Tone::Accent.bold() } else { tone(code).bold() },
            );
        }
    }

    fn draw_padlock(&self, c: &mut Canvas, scale: &Scale, line: Rect) {
        let tries: Vec<&Row> = self.rows.iter().chain(self.answers).filter(|row| row.action == Step::Try).collect();
        let opened = self
            .escape
            .ending()
            .and_then(|ending| ending.out)
            .filter(|_| self.cursor.is_none() && !self.answers.is_empty());
        for minute in scale.minutes().filter(|&minute| opened.is_none_or(|out| minute <= out)) {
            let jammed = |row: &&Row| row.minute < minute && minute < self.escape.room().free_after(row.minute);
            if tries.iter().any(jammed) {
                c.fill(scale.span(minute, line), "░", Tone::Bad);
            }
            if tries.iter().any(|row| row.minute == minute) {
                c.fill(scale.span(minute, line), "░", Tone::Bad);
                c.fill(scale.mark(minute, line), if tries.iter().any(jammed) { "✗" } else { "▼" }, Tone::Accent.bold());
            }
        }
    }
}

impl Scale {
    fn new(area: Rect, room: Room, focus: Minute, scroll: &mut Minute) -> Self {
        let minutes = (room.limit().0 + 1).min(area.width.max(1).into());
        let earliest = (focus.0 + LOOK_AHEAD + 1).saturating_sub(minutes);
        scroll.0 = scroll.0.max(earliest).min(focus.0.saturating_sub(LOOK_AHEAD)).min(room.limit().0 + 1 - minutes);
        Self { area, first: *scroll, minutes }
    }

    fn minutes(&self) -> impl Iterator<Item = Minute> + use<> {
        (self.first.0..self.first.0 + self.minutes).map(Minute)
    }

    fn shows(&self, minute: Minute) -> bool {
        (self.first..self.first + self.minutes).contains(&minute)
    }

    /// The columns of a minute, over these rows.
    fn span(&self, minute: Minute, rows: Rect) -> Rect {
        Rect {
            y: rows.y,
            height: rows.height,
            ..self.area.column(minute.since(self.first) as usize, self.minutes as usize)
        }
    }

    /// The first of them.
    fn mark(&self, minute: Minute, rows: Rect) -> Rect {
        self.span(minute, rows).cut_left(1).0
    }
}

pub fn tone(code: Code) -> Tone {
    LANE_TONES[code.index() % LANE_TONES.len()]
}
