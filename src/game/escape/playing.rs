//! What commands do to an attempt, and how its minutes pass.

use super::{Ending, Escape, Hint, Tried};
use crate::game::{Command, Event, Refusal, Stars};
use crate::rules::escape::{Code, Latch, Message, Minute, Row, RowFault, Step};
use crate::solve::escape::{Fit, prove};

impl Escape {
    /// Carries out a command that is about this attempt alone, or gives `None` for any other.
    pub(in crate::game) fn play(&mut self, command: &Command) -> Option<Result<Vec<Event>, Refusal>> {
        Some(match *command {
            Command::Schedule(ref rows) => {
                let is_added_to = rows.len() > self.scheduled.len()
                    && rows.starts_with(&self.scheduled)
                    && rows.is_sorted_by_key(|row| row.minute);
                let kept = if is_added_to { self.scheduled.len() } else { 0 };
                self.schedule(rows.clone()).map(|()| vec![Event::Planned { kept }])
            }
            Command::Wait(minutes) => self.wait(minutes),
            Command::WaitForEvent => self.wait_for_event(),
            Command::Send(code) => self.do_now(Step::Send, code),
            Command::Open(code) => self.open(code),
            Command::Pencil(code) => self.pencil(code).map(|()| vec![Event::Pencilled(code)]),
            _ => return None,
        })
    }

    pub(in crate::game) fn give_up(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.end(None, &mut events);
        events
    }

    fn pencil(&mut self, code: Code) -> Result<(), Refusal> {
        self.still_inside()?;
        self.check_code(code)?;
        if !self.pencilled.remove(&code) {
            self.pencilled.insert(code);
        }
        Ok(())
    }

    fn check_code(&self, code: Code) -> Result<(), Refusal> {
        let unknown = RowFault::UnknownCode { code: code.number(), codes: self.room().numbers().codes };
        if self.room().has(code) { Ok(()) } else { Err(Refusal::Row(unknown)) }
    }

    fn schedule(&mut self, mut rows: Vec<Row>) -> Result<(), Refusal> {
        self.could_schedule(&rows)?;
        rows.sort_by_key(|row| row.minute);
        self.scheduled = rows;
        Ok(())
    }

    pub(in crate::game) fn take_hint(&mut self, hint: Hint) -> Result<(), Refusal> {
        if hint > Hint::Idea && self.puzzle.par.is_none() {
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
    fn open(&mut self, code: Code) -> Result<Vec<Event>, Refusal> {
        self.still_inside()?;
        if self.deduced.is_none() {
            return self.do_now(Step::Try, code);
        }
        self.check_code(code)?;
        let mut events = Vec::new();
        while self.now() < self.padlock.free_at() && self.ending.is_none() {
            self.pass_minute(&mut events);
        }
        if self.ending.is_none() {
            let row = Row { minute: self.now(), action: Step::Try, code };
            self.answers.push(row);
            self.try_padlock(row, &mut events);
        }
        Ok(events)
    }

    fn do_now(&mut self, action: Step, code: Code) -> Result<Vec<Event>, Refusal> {
        let mut rows = self.scheduled.clone();
        rows.push(Row { minute: self.now(), action, code });
        self.schedule(rows)?;
        Ok(self.carry_out_due_rows())
    }

    fn due_row(&self) -> Option<Row> {
        self.scheduled.first().copied().filter(|row| row.minute == self.now() && self.still_planning().is_ok())
    }

    fn carry_out_due_rows(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(row) = self.due_row() {
            self.played.push(self.scheduled.remove(0));
            match row.action {
                // The timetable was checked against the phone's refusals when it was scheduled.
                Step::Send => events
                    .extend(self.phone.send_message(row.code, &self.watch, &mut self.dice).map(|()| Event::Sent(row))),
                Step::Try => {
                    self.try_padlock(row, &mut events);
                    self.look_for_deduction(&mut events);
                }
            }
        }
        events
    }

    fn try_padlock(&mut self, row: Row, events: &mut Vec<Event>) {
        let jammed = self.now() < self.padlock.free_at();
        match self.padlock.open(row.code, &self.watch) {
            Latch::Open => {
                events.push(Event::Tried(row, Tried::Opened));
                self.end(Some(row.minute), events);
            }
            Latch::Stuck => {
                events.push(Event::Tried(row, if jammed { Tried::Jammed } else { Tried::Wrong }));
                if self.padlock.free_at() > self.room().limit() {
                    self.end(None, events);
                }
            }
        }
    }

    fn pass_minute(&mut self, events: &mut Vec<Event>) {
        if self.now() == self.room().limit() {
            return self.end(None, events);
        }
        self.watch.wait(1);
        if self.phone.check_message(&self.watch) == Message::RightCode {
            events.push(Event::Reply(self.now()));
        }
        let closes_now = |row: &Row| *self.room().window(row.minute).end() == self.now();
        if self.played.iter().any(closes_now) {
            events.extend(self.silences().filter(closes_now).map(Event::Silence));
        }
        if self.deduced.is_some() && self.now() == self.padlock.free_at() {
            events.push(Event::PadlockFree);
        }
        self.look_for_deduction(events);
        if self.now() == self.room().limit() {
            events.push(Event::LastMinute);
        }
    }

    fn look_for_deduction(&mut self, events: &mut Vec<Event>) {
        if self.still_planning().is_ok() && self.evidence().iter().filter(|(_, fit)| *fit == Fit::Fits).count() == 1 {
            self.deduced = Some(self.now());
            events.push(Event::OneCodeFits);
        }
    }

    fn end(&mut self, out: Option<Minute>, events: &mut Vec<Event>) {
        let worst = prove(&self.timetable()).ok();
        let stars = Stars::for_meeting([
            out.is_some() && worst.is_some(),
            self.puzzle.par.is_none_or(|par| worst <= Some(par)),
            self.hint < Hint::FirstRows && self.answers.len() <= 1,
        ]);
        self.ending = Some(Ending { out, worst, stars, rewards: Vec::new() });
        events.push(Event::RoomEnded);
    }
}
