//! Live play: the earliest minute by which some way of playing on is out in every world that still fits.
//!
//! It is a game against the replies, searched with a deadline. Each position remembers the most time that was too
//! little and the least that was enough, so that other deadlines share the work.
//!
//! For example, take four codes and one text that may name two. Texting `1+2` leaves two
//! codes whether a reply comes or not. One try then either opens the padlock or leaves one code, so the player is sure to
//! be out when the reply's window has closed and one jam has passed.

mod bound;
mod moves;
mod position;
mod reach;
mod slowest;

use rustc_hash::FxHashMap;

use self::bound::Means;
pub use self::position::{LiveMove, MOST_MESSAGES, Position};
use crate::rules::escape::{Channel, Minute, Room, Row, Service, Step};
use crate::solve::{Cancel, Unsolved};

/// The most that one solver looks at.
pub const MOST_POSITIONS: usize = 2_000_000;

/// The furthest that it looks ahead, where counting does not settle a position.
pub const MOST_MINUTES: u32 = 400;

/// In minutes, between the deadlines that are tried first.
const STRIDE: u32 = 16;

pub struct LiveSolver {
    room: Room,
    cancel: Cancel,
    /// Whether the limit on copies can be met, which makes answered messages matter too.
    is_crowded: bool,
    known: FxHashMap<Key, Time>,
    /// How many more positions it may look at.
    budget: usize,
    /// Whether this is the easier game, with no limit on copies, in which a warm padlock splits the codes as the player
    /// likes. There no code has a place, so it has far fewer positions, and what is lost there is lost here.
    is_easier: bool,
    easier: Option<Box<Self>>,
}

/// What is known of the minutes that a position needs.
#[derive(Clone, Copy)]
struct Time {
    at_least: u32,
    enough: u32,
}

/// Having just let a minute pass in which nothing could be learnt, a player gains nothing by doing now what could have
/// been done then.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Missed {
    trying: bool,
    sending: bool,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    /// The minute on the watch, which only matters while darkness lies ahead.
    clock: Option<Minute>,
    jam: u32,
    left: [u8; 2],
    missed: Missed,
    suspects: Vec<u64>,
}

impl Missed {
    const NOTHING: Self = Self { trying: false, sending: false };
}

impl LiveSolver {
    /// It gives up within a few seconds. Where dozens of pairs could be right, each position costs so much that it
    /// looks at far fewer.
    pub fn new(room: Room, cancel: &Cancel) -> Self {
        let suspects = room.secrets().len();
        Self::within(
            if suspects <= 21 { MOST_POSITIONS } else { MOST_POSITIONS / (suspects * suspects / 40) },
            room,
            cancel,
        )
    }

    /// It looks at up to [`MOST_POSITIONS`], however long that takes.
    pub fn patient(room: Room, cancel: &Cancel) -> Self {
        Self::within(MOST_POSITIONS, room, cancel)
    }

    fn within(budget: usize, room: Room, cancel: &Cancel) -> Self {
        let is_crowded =
            |service: Service| service.width() < service.messages.unwrap_or(u32::MAX).min(MOST_MESSAGES as u32);
        let is_crowded = room.channels().any(|channel| is_crowded(room.service(channel)));
        let solver = |is_easier: bool| Self {
            room,
            cancel: cancel.clone(),
            is_crowded: is_crowded && !is_easier,
            known: FxHashMap::default(),
            budget,
            is_easier,
            easier: None,
        };
        Self { easier: (is_crowded || room.rules().warm).then(|| Box::new(solver(true))), ..solver(false) }
    }

    /// `None` if there is no sure way out by the limit.
    pub fn sure_minute(&mut self, position: &Position) -> Result<Option<Minute>, Unsolved> {
        self.earliest(position, |solver, deadline| solver.wins(position, Missed::NOTHING, deadline))
    }

    /// The same once this move is made, before it is seen how it turns out.
    pub fn sure_minute_after(&mut self, position: &Position, chosen: LiveMove) -> Result<Option<Minute>, Unsolved> {
        self.earliest(position, |solver, deadline| solver.keeps(position, chosen, deadline))
    }

    /// The same for a player who keeps to these rows until something is learnt, and plays on freely from there.
    pub fn sure_minute_with(&mut self, position: &Position, rows: &[Row]) -> Result<Option<Minute>, Unsolved> {
        let Some(row) = rows.first().filter(|row| position.fits.len() > 1 && row.minute <= self.room.limit()) else {
            return self.sure_minute(position);
        };
        let is_due = row.minute <= position.now;
        let mut latest = position.now;
        for outcome in
            position.outcomes(&self.room, if is_due { LiveMove::Do(row.action, row.code) } else { LiveMove::Wait })
        {
            let kept = if is_due {
                &rows[1..]
            } else if outcome.fits == position.fits {
                rows
            } else {
                &[]
            };
            let Some(sure) = self.sure_minute_with(&outcome, kept)? else { return Ok(None) };
            latest = latest.max(sure);
        }
        Ok(Some(latest))
    }

    /// Whether there is still a sure way out by the deadline after this move.
    pub fn keeps(&mut self, position: &Position, chosen: LiveMove, deadline: Minute) -> Result<bool, Unsolved> {
        self.wins_all(&position.outcomes(&self.room, chosen), Missed::NOTHING, deadline)
    }

    /// A move that keeps the sure minute. It acts if it can, and waits only if it must.
    pub fn best_move(&mut self, position: &Position) -> Result<Option<LiveMove>, Unsolved> {
        self.sure_minute(position)?.map_or(Ok(None), |deadline| self.move_by(position, deadline))
    }

    /// The same for a caller who knows the sure minute, which saves proving again that no earlier one is sure.
    pub fn move_by(&mut self, position: &Position, deadline: Minute) -> Result<Option<LiveMove>, Unsolved> {
        let is_free = position.now >= position.free_at;
        let tries = position.tries(&self.room, self.room.rules().warm).into_iter().filter(|_| is_free);
        let means = Means::of(position, &self.room, deadline).filter(|it| !it.padlock_is_enough(position, &self.room));
        let messages = means.map(|means| self.messages(position, &means)).unwrap_or_default();
        let splits = |chosen: &LiveMove| matches!(*chosen, LiveMove::Do(_, codes) if !position.fits.iter().all(|it| it.codes.meets(codes)));
        let (useful, blunt): (Vec<LiveMove>, _) = messages.into_iter().partition(splits);
        for chosen in
            tries.map(|codes| LiveMove::Do(Step::Try, codes)).chain(useful).chain([LiveMove::Wait]).chain(blunt)
        {
            if self.keeps(position, chosen, deadline)? {
                return Ok(Some(chosen));
            }
        }
        Ok(None)
    }

    /// The best rows for this minute, up to a try that has more than one way to fail.
    pub fn first_rows(&mut self, position: &Position) -> Result<Vec<Row>, Unsolved> {
        let (mut position, mut rows) = (position.clone(), Vec::new());
        while let Some(chosen @ LiveMove::Do(action, codes)) = self.best_move(&position)? {
            rows.push(Row { minute: position.now, action, code: codes });
            let Ok([next]) = <[Position; 1]>::try_from(position.outcomes(&self.room, chosen)) else { break };
            position = next;
        }
        Ok(rows)
    }

    /// For how long the best move is to wait, if no reply comes.
    pub fn minutes_to_wait(&mut self, position: &Position) -> Result<u32, Unsolved> {
        let mut later = position.clone();
        while self.best_move(&later)? == Some(LiveMove::Wait) {
            let Some(next) = later.outcomes(&self.room, LiveMove::Wait).into_iter().next() else { break };
            later = next;
        }
        Ok(later.now.since(position.now))
    }

    /// Finding a way out is quick, and proving that there is none is slow just short of the answer. So the search tries
    /// deadlines several minutes apart until one is met, and then goes back a minute at a time.
    fn earliest(
        &mut self,
        position: &Position,
        mut is_met: impl FnMut(&mut Self, Minute) -> Result<bool, Unsolved>,
    ) -> Result<Option<Minute>, Unsolved> {
        let (mut soonest, limit) = (position.now.0, self.room.limit().0);
        while soonest <= limit {
            let mut deadline = (soonest + STRIDE).min(limit);
            if is_met(self, Minute(deadline))? {
                while deadline > soonest && is_met(self, Minute(deadline - 1))? {
                    deadline -= 1;
                }
                return Ok(Some(Minute(deadline)));
            }
            soonest = deadline + 1;
        }
        Ok(None)
    }

    fn wins_all(&mut self, outcomes: &[Position], missed: Missed, deadline: Minute) -> Result<bool, Unsolved> {
        let is_hopeless =
            |it: &Position| Means::of(it, &self.room, deadline).is_none_or(|means| means.fall_short(it, &self.room));
        if outcomes.len() > 1 && outcomes.iter().any(is_hopeless) {
            return Ok(false);
        }
        for outcome in outcomes {
            if !self.wins(outcome, missed, deadline)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn wins(&mut self, position: &Position, missed: Missed, deadline: Minute) -> Result<bool, Unsolved> {
        self.budget = self.budget.checked_sub(1).ok_or(Unsolved::TooLarge(MOST_POSITIONS as u64))?;
        let Some(means) = Means::of(position, &self.room, deadline) else { return Ok(false) };
        if means.padlock_is_enough(position, &self.room) {
            return Ok(true);
        }
        if means.fall_short(position, &self.room) {
            return Ok(false);
        }
        if let Some(easier) = &mut self.easier
            && !easier.wins(position, Missed::NOTHING, deadline)?
        {
            return Ok(false);
        }
        let (key, time) = (self.key(position, missed, &means), deadline.since(position.now));
        let known = self.known.get(&key).copied().unwrap_or(Time { at_least: 0, enough: u32::MAX });
        if time < known.at_least || time >= known.enough {
            return Ok(time >= known.enough);
        }
        self.cancel.check()?;
        if time > MOST_MINUTES {
            return Err(Unsolved::TooLarge(MOST_MINUTES.into()));
        }
        let wins = self.search(position, missed, &means, deadline)?;
        self.known
            .insert(key, if wins { Time { enough: time, ..known } } else { Time { at_least: time + 1, ..known } });
        Ok(wins)
    }

    fn search(
        &mut self,
        position: &Position,
        missed: Missed,
        means: &Means,
        deadline: Minute,
    ) -> Result<bool, Unsolved> {
        let (room, is_free) = (self.room, position.now >= position.free_at);
        // With no message left to aim, a try loses nothing by waiting for all the replies that it can.
        let is_time_to_try =
            position.now == means.last_chance_to_try(&room) || means.messages != [0, 0] && !missed.trying;
        if is_free && means.tries > 0 && is_time_to_try {
            for codes in position.tries(&room, self.is_ordered(means)) {
                let is_split_at_will = self.is_easier && room.rules().warm;
                let ways = if is_split_at_will {
                    position.splits(&room, codes)
                } else {
                    vec![position.outcomes(&room, LiveMove::Do(Step::Try, codes))]
                };
                for outcomes in ways {
                    if self.wins_all(&outcomes, Missed::NOTHING, deadline)? {
                        return Ok(true);
                    }
                }
            }
        }
        for chosen in if missed.sending { Vec::new() } else { self.messages(position, means) } {
            if self.wins_all(&position.outcomes(&room, chosen), missed, deadline)? {
                return Ok(true);
            }
        }
        let outcomes = position.outcomes(&room, LiveMove::Wait);
        let is_idle = position.fits.iter().all(|it| it.owed == 0) && !self.is_crowded && !self.is_dark_ahead(position);
        self.wins_all(&outcomes, Missed { trying: is_free && outcomes.len() == 1, sending: is_idle }, deadline)
    }

    fn messages(&self, position: &Position, means: &Means) -> Vec<LiveMove> {
        if means.messages == [0, 0] {
            return Vec::new();
        }
        let texts = position.texts(&self.room, self.is_ordered(means), means.most_alike_after_a_message(&self.room));
        let channels = Channel::ALL.into_iter().filter(|&channel| means.messages[channel as usize] > 0);
        let all = itertools::iproduct!(texts, channels)
            .filter(|&(codes, channel)| self.is_easier || position.may_send(&self.room, channel, codes));
        all.map(|(codes, channel)| LiveMove::Do(channel.into(), codes)).collect()
    }

    /// Whether it matters which code is which, beyond the replies that each owes.
    fn is_ordered(&self, means: &Means) -> bool {
        self.is_crowded || self.room.rules().warm && !self.is_easier && means.tries > 0
    }

    fn is_dark_ahead(&self, position: &Position) -> bool {
        self.room.rules().dark.spans().any(|span| *span.end() >= position.now)
    }

    fn key(&self, position: &Position, missed: Missed, means: &Means) -> Key {
        let age = |channel: Channel, sent: Minute| u64::from(position.now.since(sent) + 1) << 1 | channel as u64;
        let is_named = self.is_crowded || self.room.rules().right > 1;
        let describe = |it: &position::Suspect| {
            let owed = Channel::ALL
                .into_iter()
                .flat_map(|channel| position.owed(it.owed, channel).map(move |(_, sent)| (channel, sent)));
            let name = if is_named { it.codes.bits().into() } else { 0 };
            name << 48 | owed.fold(0, |ages, (channel, sent)| ages << 12 | age(channel, sent))
        };
        let mut suspects: Vec<u64> = position.fits.iter().map(describe).collect();
        if self.is_easier || !self.is_ordered(means) && !self.room.rules().warm {
            suspects.sort_unstable();
        }
        if self.is_crowded {
            suspects.extend(
                position.sent.iter().map(|&(channel, sent, codes)| u64::from(codes.bits()) << 12 | age(channel, sent)),
            );
        }
        let clock = self.is_dark_ahead(position).then_some(position.now);
        Key { clock, jam: position.free_at.since(position.now), left: position.left, missed, suspects }
    }
}
