//! The timeline: a lane for each code, one for replies, one for the padlock, and the axis.

mod lanes;
mod rules;
mod scale;

use itertools::Itertools;
use ratatui::layout::Rect;

use self::scale::Scale;
use crate::game::Escape;
use crate::rules::escape::{Channel, Code, Codes, Minute, Plan, Room, Row, Step};
use crate::solve::escape::{Confusion, Fraction};
use crate::text::t;
use crate::ui::art::GLARE;
use crate::ui::canvas::{Canvas, width};
use crate::ui::clock::ease_out;
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::theme::{Look, Tone};

const GUTTER: u16 = 9;
/// The odds take this many more columns beside each code.
const ODDS_COLUMNS: u16 = 11;
/// None is the colour of a reply, a try or a warning.
const LANE_TONES: [Tone; 5] = [Tone::Info, Tone::Magic, Tone::Teal, Tone::Rose, Tone::Sand];

/// Where a code is drawn: with the gap below it, without, and the one row of its marks.
#[derive(Clone, Copy)]
struct Lane {
    code: Code,
    lane: Rect,
    band: Rect,
    line: Rect,
}

pub struct Timeline<'a> {
    pub escape: &'a Escape,
    pub plan: &'a Plan,
    pub answers: &'a [Row],
    pub replies: [Vec<Minute>; 2],
    /// A row whose codes are being chosen.
    pub draft: Option<Row>,
    /// Whether each lane shows the key that chooses it.
    pub shows_keys: bool,
    pub now: Minute,
    /// The minute to keep in view.
    pub focus: Minute,
    pub cursor: Option<(Minute, Code)>,
    pub right: Option<Codes>,
    pub struck: Vec<Code>,
    pub confusions: &'a [Confusion],
    /// The chance of each code or pair that still fits, if the reasoning is shown.
    pub odds: Option<&'a [(Codes, Fraction)]>,
    /// Whether messages are on their way, and windows glow.
    pub is_live: bool,
    /// From 0 to 1: how far the running watch is through this minute.
    pub into_minute: f32,
    /// The clock for the glow.
    pub seconds: f32,
    /// From 0 to 1: how far the latest reply is through landing.
    pub landing: Option<f32>,
}

/// The replies, the raven, the padlock and the axis.
pub fn fixed_rows(room: Room) -> u16 {
    2 + room.channels().count() as u16
}

/// The rows that the lanes take, spaced as widely as `most` allows.
pub fn lane_rows(room: Room, most: u16) -> u16 {
    let lanes = room.codes().len() as u16;
    [3, 2].into_iter().map(|pitch| lanes * pitch - 1).find(|&rows| rows <= most).unwrap_or(lanes.min(most.max(1)))
}

impl<'a> Timeline<'a> {
    /// With nothing on it but the plan and the replies so far.
    pub fn still(escape: &'a Escape, plan: &'a Plan, replies: [Vec<Minute>; 2], now: Minute) -> Self {
        Self {
            escape,
            plan,
            answers: &[],
            replies,
            draft: None,
            shows_keys: false,
            now,
            focus: now,
            cursor: None,
            right: None,
            struck: Vec::new(),
            confusions: &[],
            odds: None,
            is_live: false,
            into_minute: 0.0,
            seconds: 0.0,
            landing: None,
        }
    }

    pub fn draw(&self, c: &mut Canvas, area: Rect, scroll: &mut Minute) {
        let (room, text) = (self.plan.room(), c.text);
        let gutter = area.left_columns(GUTTER + if self.odds.is_some() { ODDS_COLUMNS } else { 0 });
        let plot = area.after(gutter.width).before(1);
        let mut lanes = plot;
        let [axis, padlock, raven, replies] = [1, 1, room.rules().raven.is_some().into(), 1].map(|rows| {
            let taken = lanes.bottom_rows(rows);
            lanes = lanes.above(rows);
            taken
        });
        let scale = Scale::new(plot, self.last_minute(), self.focus, scroll);
        let beside = |rows: Rect| Rect { y: rows.y, height: rows.height.min(1), ..gutter };

        self.draw_ruling(c, &scale, lanes.union(padlock));
        self.draw_storm(c, &scale, lanes, replies);
        let pitch = ((lanes.height + 1) / room.codes().len() as u16).max(1);
        let in_view = usize::from((lanes.height + u16::from(pitch > 1)) / pitch);
        let first_lane = (self.cursor.map_or(0, |(_, lane)| lane.index()) + 1).saturating_sub(in_view);
        let place = |(code, place): (Code, u16)| {
            let lane = lanes.below(place * pitch).top_rows(pitch);
            let band = lane.top_rows((pitch - 1).max(1));
            Lane { code, lane, band, line: band.middle(band.width, 1) }
        };
        let shown: Vec<Lane> = room.codes().skip(first_lane).take(in_view).zip(0..).map(place).collect();
        for &Lane { code, band, line, .. } in &shown {
            self.draw_label(c, beside(line), code);
            self.draw_lane(c, &scale, band, code);
        }
        // The marks come last, so that no reply's line can hide one.
        self.draw_flights(c, &scale, raven);
        self.draw_replies(c, &scale, lanes, replies, Channel::Phone);
        self.draw_replies(c, &scale, lanes, raven, Channel::Raven);
        shown.iter().for_each(|lane| self.draw_counts(c, &scale, lane.line, lane.code));
        self.draw_marks(c, &scale, &shown);
        for &Lane { code, lane, line, .. } in &shown {
            for minute in scale.minutes() {
                c.target(scale.span(minute, lane), Intent::Point(minute.0, code.index()));
            }
            if let Some((minute, _)) = self.cursor.filter(|&(minute, lane)| lane == code && scale.shows(minute)) {
                let at = scale.span(minute, line);
                let under = c.buffer.cell(at.as_position()).map_or(" ", |cell| cell.symbol()).to_owned();
                c.put(at.x, at.y, if "▒▓█┊─━░╌╱·".contains(&under) { " " } else { &under }, Tone::Text.marked());
            }
        }
        c.scrollbar(Rect { width: lanes.width + 1, ..lanes }, first_lane, room.codes().len().max(lanes.height.into()));
        for (rows, key) in [(replies, "lane-replies"), (raven, "lane-raven"), (padlock, "lane-padlock")] {
            if !rows.is_empty() {
                c.write(beside(rows).after(1), &t!(text, key), Tone::Faint);
            }
        }
        self.draw_padlock(c, &scale, padlock);
        self.draw_axis(c, &scale, axis);
    }

    /// The axis covers what is planned or could matter, and a little more. It grows in jumps, so that it seldom moves.
    fn last_minute(&self) -> Minute {
        let room = self.plan.room();
        let end_of = |row: &Row| {
            if row.action == Step::Try { room.free_after(row.minute) } else { *room.reply_span(*row).end() }
        };
        let ends = self.plan.rows().iter().chain(&self.draft).map(end_of).filter(|&end| end <= room.limit());
        let first_reply = (room.numbers().messages != Some(0)).then(|| *room.window(Minute(0)).end());
        let marks = self
            .plan
            .rows()
            .iter()
            .chain(self.answers)
            .map(|row| row.minute)
            .chain(self.cursor.map(|(minute, _)| minute));
        let known = [self.escape.solved_room().par, first_reply, Some(room.thaw()), Some(self.now), Some(self.focus)];
        let last = ends.chain(marks).chain(known.into_iter().flatten()).max().unwrap_or_default().min(room.limit()).0;
        Minute((last + 3).next_multiple_of(if last < 30 { 5 } else { 10 })).min(room.limit())
    }

    fn draw_ruling(&self, c: &mut Canvas, scale: &Scale, body: Rect) {
        for minute in scale.minutes().filter(|minute| minute.0 % 10 == 0) {
            c.fill(scale.mark(minute, body), "┊", Tone::Border);
        }
        c.fill(scale.mark(self.now, body), "│", Tone::Accent);
        if scale.shows(self.plan.room().limit()) {
            c.fill(Rect { x: scale.area.right(), width: 1, ..body }, "┃", Tone::Bad);
        }
    }

    /// A reply drops through every lane alike, so it names no code, and then ripples along its own row.
    fn draw_replies(&self, c: &mut Canvas, scale: &Scale, lanes: Rect, row: Rect, channel: Channel) {
        let (replies, tone) =
            (&self.replies[channel as usize], if channel == Channel::Phone { Tone::Good } else { Tone::Text });
        for (count, &reply) in replies.iter().dedup_with_count() {
            c.fill(scale.mark(reply, lanes), "┃", tone);
            c.fill(scale.mark(reply, row), "●", tone.bold());
            if count > 1 {
                c.write(
                    Rect { width: 3, ..scale.mark(reply, row) }.intersection(row),
                    &format!("●×{count}"),
                    tone.bold(),
                );
            }
        }
        let latest = self.replies.iter().flatten().max().filter(|&latest| replies.last() == Some(latest));
        let Some((landing, at)) = self.landing.zip(latest.map(|&reply| scale.mark(reply, row))) else { return };
        let flash = GLARE.towards(c.theme.ink(Tone::Good), landing);
        let fallen = lanes.top_rows((ease_out((landing * 4.0).min(1.0)) * f32::from(lanes.height)).ceil() as u16);
        c.fill(Rect { x: at.x, width: at.width, ..fallen }, "█", flash);
        let reach = (ease_out(landing) * 12.0) as u16;
        for (step, symbol) in
            [(reach, "·"), (reach * 2 / 3, "·"), (reach / 3, "•")].into_iter().filter(|&(step, _)| step > 0)
        {
            for x in
                [at.x.saturating_sub(step), at.x + step].into_iter().filter(|&x| row.left() <= x && x < row.right())
            {
                c.put(x, row.y, symbol, c.theme.faded(Tone::Good, landing));
            }
        }
    }

    /// No minute is named twice, and no two names touch.
    fn draw_axis(&self, c: &mut Canvas, scale: &Scale, row: Rect) {
        let (axis, limit) = (Rect { width: row.width + 1, ..row }, self.plan.room().limit());
        let deadline = if scale.shows(limit) { format!("{limit}┃") } else { format!("→ {limit}") };
        let mut taken = vec![(limit, axis.right_columns(width(&deadline)))];
        let is_pointed_at = self.cursor.is_some_and(|(minute, _)| minute == limit);
        c.write(taken[0].1, &deadline, if is_pointed_at { Tone::Bad.marked() } else { Tone::Bad.bold() });
        let step = match u32::from(scale.area.width) / scale.count {
            4.. => 1,
            2.. => 5,
            _ => 10,
        };
        let ticks =
            scale.minutes().filter(|minute| minute.0 % step == 0).map(|minute| (minute, Look::from(Tone::Faint)));
        let marks = self
            .cursor
            .map(|(minute, _)| (minute, Tone::Text.marked()))
            .into_iter()
            .chain([(self.now, Tone::Accent.bold())]);
        for (minute, look) in marks.chain(ticks).filter(|&(minute, _)| scale.shows(minute)) {
            let number = minute.to_string();
            let place = Rect { width: width(&number), ..scale.mark(minute, axis) };
            let with_margin = Rect { x: place.x - 1, width: place.width + 2, ..place };
            if !taken.iter().any(|&(named, other)| named == minute || other.intersects(with_margin)) {
                c.write(place, &number, look);
                taken.push((minute, place));
            }
        }
        if scale.first > Minute(0) {
            c.put(axis.x - 2, axis.y, "‹", Tone::Faint);
        }
    }

    fn draw_padlock(&self, c: &mut Canvas, scale: &Scale, line: Rect) {
        let tries: Vec<&Row> =
            self.plan.rows().iter().chain(self.answers).filter(|row| row.action == Step::Try).collect();
        let opened = self.escape.ending().and_then(|ending| ending.out).filter(|_| !self.answers.is_empty());
        let free_after = |row: &Row| self.plan.room().free_after(row.minute);
        for row in tries.iter().filter(|row| Some(row.minute) != opened) {
            // A jam that is only planned is fainter than one that has happened.
            let ink = c.theme.faded(Tone::Bad, if self.escape.scheduled().contains(row) { 0.45 } else { 0.0 });
            c.fill(scale.stretch(row.minute..=Minute(free_after(row).0 - 1), line), "░", ink);
        }
        self.draw_ice(c, scale, line);
        for (index, row) in tries.iter().enumerate() {
            let is_jammed = row.minute < tries[..index].last().map_or(self.plan.room().thaw(), |last| free_after(last));
            c.fill(scale.mark(row.minute, line), if is_jammed { "✗" } else { "▼" }, Tone::Accent.bold());
        }
        self.draw_padlock_words(c, scale, line);
    }
}

pub fn tone(code: Code) -> Tone {
    LANE_TONES[code.index() % LANE_TONES.len()]
}
