//! Rooms that play themselves, for someone to watch: every minute of one, with what there is to say about it.

use itertools::Itertools;

use super::{Escape, Ruling, Tried};
use crate::content::Content;
use crate::game::{Command, Event, Refusal, RoomChoice, RoomCommand, SolvedRoom, SolverCache};
use crate::rules::escape::{Channel, Codes, Row, Rule, RuleSet};
use crate::rules::{Seed, Stream};
use crate::solve::escape::{Difficulty, Fit};

/// The rooms that are made up for a showing, from easy to hard: each one's difficulty, and its further rule.
/// No chapter is among them, so watching gives away none of the campaign's answers.
const LESSONS: [(usize, Option<Rule>); 12] = [
    (1, None),
    (2, None),
    (1, Some(Rule::Warm)),
    (1, Some(Rule::Group)),
    (3, None),
    (2, Some(Rule::Frozen)),
    (2, Some(Rule::Dark)),
    (2, Some(Rule::Raven)),
    (4, None),
    (2, Some(Rule::Right)),
    (4, Some(Rule::Group)),
    (5, None),
];
/// So many worlds are drawn in search of one in which best play is not simply lucky at once.
const WORLDS_TRIED: u64 = 8;

/// What there is to watch. The same programme always gives the same showings.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Programme {
    pub seed: Seed,
    /// The one room to show again and again. Without one, the rooms grow harder.
    pub room: Option<RoomChoice>,
    /// The rows to play in the place of best play.
    pub plan: Option<Vec<Row>>,
}

/// One room, played to its end.
#[derive(Debug, Clone, PartialEq)]
pub struct Showing {
    pub beats: Vec<Beat>,
}

/// The attempt as it stands after a minute or a move, with the one thing that is said of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Beat {
    pub escape: Escape,
    pub point: Option<Point>,
}

/// Something that a watcher should notice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Point {
    BestPlay,
    OwnPlan,
    /// A message went out, in so many copies.
    Asked(Row, usize),
    Tried(Row, Tried),
    Reply(Channel),
    /// A window has closed with no reply in it, and that rules nothing out by itself.
    Silence(Row),
    /// A window is open, and nothing has come yet. It is said once a room, to explain why the chances move.
    Quiet,
    RuledOut(Ruling),
    /// Only this fits now.
    Found(Codes),
    Thawed,
    JamOver,
    SignalBack,
    Ended,
}

impl Programme {
    /// After this many showings, rooms of the same kinds come round again.
    pub fn round(&self) -> u64 {
        if self.room.is_some() { 1 } else { LESSONS.len() as u64 }
    }

    /// The showing with this index, from 0. There is no last one.
    pub fn showing(&self, index: u64, content: Content, cache: &SolverCache) -> Result<Showing, Refusal> {
        let seed = self.seed.part(index);
        let puzzle = cache.solved_room(self.room.unwrap_or_else(|| lesson(index, seed)), content)?;
        let in_world = |world| Showing::of(&puzzle, self.plan.as_deref(), seed.part(world), cache);
        let mut showing = in_world(0)?;
        for world in 1..WORLDS_TRIED {
            if self.plan.is_some() || showing.beats.iter().any(|beat| matches!(beat.point, Some(Point::Found(_)))) {
                break;
            }
            showing = in_world(world)?;
        }
        Ok(showing)
    }
}

fn lesson(index: u64, Seed(seed): Seed) -> RoomChoice {
    let (level, rule) = LESSONS[index as usize % LESSONS.len()];
    let difficulty = Difficulty::ALL[level - 1];
    rule.map_or(RoomChoice::Generated { difficulty, seed }, |rule| RoomChoice::Ruled {
        difficulty,
        seed,
        rules: RuleSet::from_iter([rule]),
    })
}

impl Showing {
    fn of(puzzle: &SolvedRoom, plan: Option<&[Row]>, seed: Seed, cache: &SolverCache) -> Result<Self, Refusal> {
        let mut escape = Escape { practice: true, ..Escape::new(puzzle.clone(), &mut seed.dice(Stream::Rooms)) };
        let is_live = plan.is_none() && puzzle.is_live;
        if plan.is_none() && puzzle.par.is_none() {
            return Err(Refusal::NoPlanKnown);
        }
        if !is_live && escape.deduced().is_none() {
            escape.play(&RoomCommand::Schedule(plan.unwrap_or(&puzzle.par_plan).to_vec()), cache)?;
        }
        let mut beats = vec![Beat {
            escape: escape.clone(),
            point: Some(if plan.is_some() { Point::OwnPlan } else { Point::BestPlay }),
        }];
        while escape.ending().is_none() {
            let fitted = escape.seen().fitting;
            let events = escape.take_a_step(is_live, cache)?;
            let mut points = escape.points(&events, &fitted);
            if points.is_empty()
                && escape.is_quiet_in_a_window()
                && beats.iter().all(|it| it.point != Some(Point::Quiet))
            {
                points.push(Point::Quiet);
            }
            let quiet = points.is_empty().then_some(None);
            beats.extend(points.into_iter().map(Some).chain(quiet).map(|point| Beat { escape: escape.clone(), point }));
        }
        Ok(Self { beats })
    }
}

impl Escape {
    /// Makes the next move of best play, or of the plan, or lets one minute pass.
    fn take_a_step(&mut self, is_live: bool, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        let tip = if is_live { self.live_tip(cache)?.flatten() } else { None };
        match (self.only_fit(), tip.map(|tip| tip.command(self.now()))) {
            (Some(codes), _) if self.now() >= self.padlock_free_at() => self.play(&RoomCommand::Open(codes), cache),
            (None, Some(Command::Room(command @ (RoomCommand::Send(..) | RoomCommand::Open(_))))) => {
                self.play(&command, cache)
            }
            // Each run of like rows is played by itself, so that it gets a sentence of its own.
            _ if let Some(row) = self.due_row() => {
                let mut events = Vec::new();
                while self.due_row() == Some(row) {
                    self.carry_out_row(row, &mut events);
                }
                self.judged(events, cache)
            }
            _ => self.play(&RoomCommand::Wait(1), cache),
        }
    }

    fn is_quiet_in_a_window(&self) -> bool {
        let is_open = |row: &Row| {
            row.action.channel().is_some_and(|channel| !self.room().dark(channel).covers(self.now()))
                && self.room().reply_span(*row).contains(&self.now())
        };
        self.deduced().is_none() && self.replies().iter().all(Vec::is_empty) && self.played().iter().any(is_open)
    }

    /// What there is to say of a step, given the codes that fitted before it.
    fn points(&self, events: &[Event], fitted: &[Codes]) -> Vec<Point> {
        let is_over = self.ending().is_some();
        let mut rulings = if is_over { Vec::new() } else { self.rulings(self.now()) };
        rulings.iter_mut().for_each(|ruling| ruling.codes.retain(|codes| fitted.contains(codes)));
        // What the padlock says of the code that was tried is told with the try.
        rulings.retain(|ruling| !ruling.codes.is_empty() && !matches!(ruling.fit, Fit::Refused(_)));
        let point = |(copies, event): (usize, &Event)| {
            Some(match *event {
                Event::Sent(row) => Point::Asked(row, copies),
                Event::Tried(row, tried) if tried != Tried::Opened => Point::Tried(row, tried),
                Event::Reply(channel, _) => Point::Reply(channel),
                Event::Silence(row) if rulings.is_empty() && self.deduced().is_none() => Point::Silence(row),
                Event::Thawed => Point::Thawed,
                Event::JamOver => Point::JamOver,
                Event::SignalBack => Point::SignalBack,
                _ => return None,
            })
        };
        // The chances have moved already, so what moved them is told before the padlock's news.
        let all = events.iter().dedup_with_count().filter_map(point);
        let (of_padlock, mut points): (Vec<_>, Vec<_>) =
            all.partition(|it| matches!(it, Point::Thawed | Point::JamOver));
        points.extend(rulings.into_iter().map(Point::RuledOut).chain(of_padlock));
        points.extend(self.only_fit().filter(|_| events.contains(&Event::OneCodeFits)).map(Point::Found));
        points.extend(is_over.then_some(Point::Ended));
        points
    }
}
