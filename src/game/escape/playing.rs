//! What commands do to an attempt, and how its minutes pass.

use super::{Ending, Escape, Hint};
use crate::game::{Event, Refusal, RoomCommand, SolverCache, Stars, Tried};
use crate::rules::escape::{Channel, Code, Codes, Message, Minute, Row, Step};

impl Escape {
    pub(in crate::game) fn play(&mut self, command: &RoomCommand, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        let events = match *command {
            RoomCommand::Schedule(ref rows) => {
                let is_added_to = rows.len() > self.scheduled.len()
                    && rows.starts_with(&self.scheduled)
                    && rows.is_sorted_by_key(|row| row.minute);
                let kept = if is_added_to { self.scheduled.len() } else { 0 };
                self.schedule(rows.clone()).map(|()| vec![Event::Planned { kept }])
            }
            RoomCommand::Wait(minutes) => self.wait(minutes),
            RoomCommand::WaitForEvent => self.wait_for_event(),
            RoomCommand::Send(channel, codes) => self.do_now(channel.into(), codes),
            RoomCommand::Open(codes) => self.open(codes),
            RoomCommand::Pencil(code) => self.pencil(code).map(|()| vec![Event::Pencilled(code)]),
            RoomCommand::ShowOdds => {
                self.odds_hinted |= !self.shows_odds();
                Ok(Vec::new())
            }
            RoomCommand::TakeHint(hint) => self.take_hint(hint).map(|()| Vec::new()),
        }?;
        self.judged(events, cache)
    }

    pub(in crate::game) fn give_up(&mut self, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.end(None, &mut events);
        self.judged(events, cache)
    }

    pub(super) fn judged(&mut self, events: Vec<Event>, cache: &SolverCache) -> Result<Vec<Event>, Refusal> {
        if events.contains(&Event::RoomEnded) {
            self.judge(cache)?;
        }
        Ok(events)
    }

    fn pencil(&mut self, code: Code) -> Result<(), Refusal> {
        self.still_inside()?;
        self.room().check_code(code).map_err(Refusal::Row)?;
        if !self.pencilled.remove(&code) {
            self.pencilled.insert(code);
        }
        Ok(())
    }

    fn schedule(&mut self, mut rows: Vec<Row>) -> Result<(), Refusal> {
        self.could_schedule(&rows)?;
        rows.sort_by_key(|row| row.minute);
        self.scheduled = rows;
        Ok(())
    }

    /// Counts the solvers' advice as the fullest hint, unless the attempt is over.
    pub(in crate::game) fn take_advice(&mut self) {
        if self.ending.is_none() {
            self.hint = Hint::FullPlan;
        }
    }

    fn take_hint(&mut self, hint: Hint) -> Result<(), Refusal> {
        if hint > Hint::Idea && self.puzzle.par.is_none() && !self.is_judged_live() {
            return Err(Refusal::NoPlanKnown);
        }
        self.hint = self.hint.max(hint);
        Ok(())
    }

    /// Each minute carries out its rows and, unless they settle something, passes.
    fn wait(&mut self, minutes: u32) -> Result<Vec<Event>, Refusal> {
        self.still_inside()?;
        let mut events = Vec::new();
        for _ in 0..minutes {
            events.extend(self.carry_out_due_rows());
            if !events.iter().any(Event::stops_the_watch) {
                self.pass_minute(&mut events);
            }
            if events.iter().any(Event::stops_the_watch) {
                break;
            }
        }
        Ok(events)
    }

    fn wait_for_event(&mut self) -> Result<Vec<Event>, Refusal> {
        self.still_inside()?;
        if self.deduced.is_some() && self.now() >= self.padlock.free_at() {
            return Err(Refusal::AlreadyDeduced);
        }
        let mut events = self.carry_out_due_rows();
        while !events.iter().any(Event::stops_the_watch) {
            self.pass_minute(&mut events);
            if self.due_row().is_some() && !events.iter().any(Event::stops_the_watch) {
                events.extend(self.carry_out_due_rows());
                break;
            }
        }
        Ok(events)
    }

    /// A guess is a `try` row like any other. A deduced code waits for the padlock, as the checker's player would.
    fn open(&mut self, codes: Codes) -> Result<Vec<Event>, Refusal> {
        self.still_inside()?;
        if self.deduced.is_none() {
            return self.do_now(Step::Try, codes);
        }
        self.room().check_codes(Step::Try, codes).map_err(Refusal::Row)?;
        let mut events = Vec::new();
        while self.now() < self.padlock.free_at() && self.ending.is_none() {
            self.pass_minute(&mut events);
        }
        if self.ending.is_none() {
            let row = Row { minute: self.now(), action: Step::Try, code: codes };
            self.answers.push(row);
            self.try_padlock(row, &mut events);
        }
        Ok(events)
    }

    fn do_now(&mut self, action: Step, codes: Codes) -> Result<Vec<Event>, Refusal> {
        let mut rows = self.scheduled.clone();
        rows.push(Row { minute: self.now(), action, code: codes });
        self.schedule(rows)?;
        Ok(self.carry_out_due_rows())
    }

    pub(super) fn due_row(&self) -> Option<Row> {
        self.scheduled.first().copied().filter(|row| row.minute == self.now() && self.still_planning().is_ok())
    }

    fn carry_out_due_rows(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(row) = self.due_row() {
            self.carry_out_row(row, &mut events);
        }
        events
    }

    /// The row must be the first that is scheduled.
    pub(super) fn carry_out_row(&mut self, row: Row, events: &mut Vec<Event>) {
        self.played.push(self.scheduled.remove(0));
        let phone = match row.action {
            Step::Send => Some(&mut self.phone),
            Step::Raven => self.raven.as_mut(),
            Step::Try => None,
        };
        if let Some(phone) = phone {
            // The timetable was checked against the refusals when it was scheduled.
            events.extend(phone.send_message(row.code, &self.watch, &mut self.dice).map(|()| Event::Sent(row)));
        } else {
            self.try_padlock(row, events);
            self.look_for_deduction(events);
            self.look_for_decision(true, events);
        }
    }

    fn try_padlock(&mut self, row: Row, events: &mut Vec<Event>) {
        let said = Tried::at(&mut self.padlock, row);
        events.push(Event::Tried(row, said));
        if said == Tried::Opened {
            self.end(Some(row.minute), events);
        } else if self.padlock.free_at() > self.room().limit() {
            self.end(None, events);
        }
    }

    fn pass_minute(&mut self, events: &mut Vec<Event>) {
        let (room, before) = (self.room(), self.now());
        if before == room.limit() {
            return self.end(None, events);
        }
        let fitted = self.is_judged_live().then(|| self.seen().fitting);
        self.watch.wait(1);
        let now = self.now();
        for (channel, phone) in Channel::ALL.into_iter().zip([&mut self.phone].into_iter().chain(&mut self.raven)) {
            while phone.check_message(&self.watch) == Message::RightCode {
                events.push(Event::Reply(channel, now));
            }
        }
        let closes_now = |row: &Row| *room.reply_span(*row).end() == now;
        if self.played.iter().any(closes_now) {
            events.extend(self.silences().filter(closes_now).map(Event::Silence));
        }
        events.extend(self.remark_at(now).map(|remark| Event::Remark(now, remark)));
        let dark = room.dark(Channel::Phone);
        let is_signal_back = dark.covers(before) && !dark.covers(now);
        if is_signal_back {
            events.push(Event::SignalBack);
        }
        if now == room.thaw() {
            events.push(Event::Thawed);
        }
        if now == self.padlock.free_at() {
            events.extend(if self.deduced.is_some() {
                Some(Event::PadlockFree)
            } else {
                (now != room.thaw()).then_some(Event::JamOver)
            });
        }
        self.look_for_deduction(events);
        let is_freed = now == self.padlock.free_at() || is_signal_back;
        self.look_for_decision(fitted.is_some_and(|fitted| is_freed || fitted != self.seen().fitting), events);
        if now == room.limit() {
            events.push(Event::LastMinute);
        }
    }

    fn look_for_deduction(&mut self, events: &mut Vec<Event>) {
        if self.still_planning().is_ok() && self.seen().fitting.len() == 1 {
            self.deduced = Some(self.now());
            events.push(Event::OneCodeFits);
        }
    }

    fn look_for_decision(&self, is_news: bool, events: &mut Vec<Event>) {
        if !is_news || !self.is_judged_live() || self.still_planning().is_err() {
            return;
        }
        let (room, played) = (self.room(), self.as_played());
        let can_ask = |channel| {
            let has_more = room.service(channel).messages.is_none_or(|all| played.on(channel).count() < all as usize);
            has_more && !room.dark(channel).covers(self.now())
        };
        if self.now() >= self.padlock.free_at() || room.channels().any(can_ask) {
            events.push(Event::Decision);
        }
    }

    fn end(&mut self, out: Option<Minute>, events: &mut Vec<Event>) {
        self.ending = Some(Ending { out, worst: None, is_unproved: false, stars: Stars::NONE, rewards: Vec::new() });
        events.push(Event::RoomEnded);
    }
}
