//! An attempt as live play: what to do from here, and how its decisions held up. Luck plays no part in either.

use super::Escape;
use crate::game::{Command, Ending, Hint, Refusal, RoomCommand, SolverCache, Stars};
use crate::rules::escape::{Channel, Minute, Plan, Row};
use crate::solve::escape::{LiveMove, LiveSolver, Position, Seen, World, prove};
use crate::solve::{Cancel, Unsolved};

/// What keeps the sure minute.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tip {
    pub sure: Minute,
    /// The rows to play now. If there are none, it is to wait.
    pub rows: Vec<Row>,
    /// The minute to wait for, unless a reply comes first.
    pub wait_until: Minute,
}

/// A move that made the sure minute later, or lost it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slip {
    pub minute: Minute,
    pub chosen: LiveMove,
    pub after: Option<Minute>,
    pub better: Tip,
}

/// The last minute at which a live player could leave a failing timetable, and still be sure to get out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rescue {
    pub minute: Minute,
    pub tip: Tip,
}

impl Tip {
    pub fn at(position: &Position, solver: &mut LiveSolver) -> Result<Option<Self>, Unsolved> {
        let Some(sure) = solver.sure_minute(position)? else { return Ok(None) };
        let wait_until = position.now() + solver.minutes_to_wait(position)?;
        Ok(Some(Self { sure, rows: solver.first_rows(position)?, wait_until }))
    }

    /// Only the next thing to do, where the sure minute is known.
    pub fn by(sure: Minute, position: &Position, solver: &mut LiveSolver) -> Result<Option<Self>, Unsolved> {
        let Some(LiveMove::Do(action, code)) = solver.move_by(position, sure)? else {
            return Self::at(position, solver);
        };
        Ok(Some(Self { sure, rows: vec![Row { minute: position.now(), action, code }], wait_until: position.now() }))
    }

    pub fn command(&self, now: Minute) -> Command {
        match self.rows.first() {
            Some(row) if let Some(channel) = row.action.channel() => RoomCommand::Send(channel, row.code).into(),
            Some(row) => RoomCommand::Open(row.code).into(),
            None => RoomCommand::Wait(self.wait_until.since(now).max(1)).into(),
        }
    }
}

impl Rescue {
    pub fn of(timetable: &Plan, world: &World, cancel: &Cancel) -> Result<Option<Self>, Unsolved> {
        let (room, mut solver) = (timetable.room(), LiveSolver::new(timetable.room(), cancel));
        for minute in (0..=world.known.min(room.limit()).0).rev().map(Minute) {
            cancel.check()?;
            let earlier = timetable.rows().iter().copied().filter(|row| row.minute < minute);
            let Ok(played) = Plan::new(room, earlier) else { continue };
            let seen = Seen::in_world(&played, world.right, &world.replies, minute);
            let Ok(position) = Position::thrifty(&played, &seen) else { continue };
            if let Some(tip) = Tip::at(&position, &mut solver)? {
                return Ok(Some(Self { minute, tip }));
            }
        }
        Ok(None)
    }
}

impl Escape {
    /// Whether its stars go by the sure minute. Any safe timetable passes that test too.
    pub fn is_judged_live(&self) -> bool {
        (self.puzzle.is_live || !self.room().is_classic()) && Position::start(self.room()).is_ok()
    }

    /// Whether no timetable is expected to be safe here, so that an unfinished one is no fault.
    pub fn is_played_by_ear(&self) -> bool {
        self.puzzle.is_live || self.puzzle.is_unknown()
    }

    /// While there is something to decide, and few enough messages to solve it exactly.
    pub fn position(&self) -> Option<Position> {
        self.still_planning().ok()?;
        Position::after(&self.as_played(), &self.seen()).ok()
    }

    /// The sure minute of a player who keeps to the rows on the chart until something is learnt.
    pub fn sure_minute_as_planned(&self, cache: &SolverCache) -> Result<Option<Minute>, Unsolved> {
        let position = self.position().ok_or(Unsolved::NotFound)?;
        if self.scheduled.is_empty() {
            return cache.sure_minute(self.room(), &position);
        }
        LiveSolver::new(self.room(), cache.cancel()).sure_minute_with(&position, &self.scheduled)
    }

    /// With many messages, it is a sure way out, though perhaps not the quickest.
    pub fn tip(&self, cancel: &Cancel) -> Result<Option<Tip>, Unsolved> {
        Tip::at(&Position::thrifty(&self.as_played(), &self.seen())?, &mut LiveSolver::new(self.room(), cancel))
    }

    /// The first that went past par or, failing that, the first of all.
    pub fn slip(&self, cancel: &Cancel) -> Result<Option<Slip>, Unsolved> {
        let (mut solver, mut first) = (LiveSolver::new(self.room(), cancel), None);
        for (position, chosen) in self.decisions()? {
            let Some(before) = solver.sure_minute(&position)? else { break };
            if solver.keeps(&position, chosen, before)? {
                continue;
            }
            let Some(better) = Tip::at(&position, &mut solver)? else { break };
            let after = solver.sure_minute_after(&position, chosen)?;
            let slip = Slip { minute: position.now(), chosen, after, better };
            if after.is_none_or(|after| self.puzzle.par.is_some_and(|par| after > par)) {
                return Ok(Some(slip));
            }
            first.get_or_insert(slip);
        }
        Ok(first)
    }

    /// The rows played and what had been seen, just before the first move that made the sure minute later.
    pub(in crate::game) fn before_first_slip(&self, cache: &SolverCache) -> Result<Option<(Plan, Seen)>, Unsolved> {
        let decisions = self.decisions()?;
        let Some(index) = cache.first_slip(self.room(), decisions.clone())? else { return Ok(None) };
        let done = decisions[..index].iter().filter(|(_, chosen)| *chosen != LiveMove::Wait).count();
        let played = self.plan_of(self.played[..done].iter().copied());
        let seen = Seen::in_world(&played, self.right, &self.replies(), decisions[index].0.now());
        Ok(Some((played, seen)))
    }

    /// The share of the codes that the moves since an earlier point of this attempt have put out of reach.
    pub(in crate::game) fn share_given_up_since(&self, earlier: &Self, cancel: &Cancel) -> Result<f64, Unsolved> {
        let (mut solver, mut share) = (LiveSolver::new(self.room(), cancel), 0.0);
        for (position, chosen) in self.decisions()?.into_iter().skip(earlier.decisions()?.len()) {
            share += solver.share_given_up(&position, chosen)?;
        }
        // Whoever leaves, or lets the last minute pass, gives up all that was left.
        if self.ending.as_ref().is_some_and(|ending| ending.out.is_none()) {
            share += solver.share_within_reach(&Position::after(&self.as_played(), &self.seen())?)?;
        }
        Ok(share)
    }

    /// Gives a finished attempt its stars. What no solver can settle never counts against the player.
    pub(super) fn judge(&mut self, cache: &SolverCache) -> Result<(), Refusal> {
        let out = self.ending.as_ref().and_then(|ending| ending.out);
        let as_planned = prove(&self.timetable()).ok();
        let live = self.is_judged_live().then(|| cache.latest_sure_minute(self.room(), self.decisions()?));
        let (worst, is_unproved) = match live {
            Some(Ok(latest)) => (latest.zip(out).map(|(latest, out)| latest.max(out)), false),
            Some(Err(Unsolved::Cancelled)) => return Err(Refusal::Interrupted),
            Some(Err(_)) => (as_planned, true),
            None => (as_planned, as_planned.is_none() && self.puzzle.is_unknown()),
        };
        let judged = if is_unproved { worst.into_iter().chain(out).min() } else { worst };
        let stars = Stars::for_meeting([
            out.is_some() && judged.is_some() && !self.practice,
            match self.puzzle.fewest_texts {
                Some(texts) => self.timetable().on(Channel::Phone).count() <= texts as usize,
                None => self.puzzle.par.is_none_or(|par| judged <= Some(par)),
            },
            self.hint < Hint::FirstRows && !self.odds_hinted && self.answers.len() <= 1,
        ]);
        self.ending = Some(Ending { out, worst, is_unproved, stars, rewards: Vec::new() });
        Ok(())
    }

    /// Every row and every minute let pass, until one code fitted.
    fn decisions(&self) -> Result<Vec<(Position, LiveMove)>, Unsolved> {
        Position::start(self.room())?;
        let (last, replies, mut done) = (self.last_open_minute(), self.replies(), 0);
        let position = |done: usize, minute| {
            let played = self.plan_of(self.played[..done].iter().copied());
            Position::after(&played, &Seen::in_world(&played, self.right, &replies, minute))
        };
        let mut decisions = Vec::new();
        for minute in (0..=last.0).map(Minute) {
            while let Some(row) = self.played.get(done).filter(|row| row.minute == minute) {
                decisions.push((position(done, minute)?, LiveMove::Do(row.action, row.code)));
                done += 1;
            }
            if minute < last {
                decisions.push((position(done, minute)?, LiveMove::Wait));
            }
        }
        Ok(decisions)
    }
}
