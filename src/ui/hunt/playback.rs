//! Watching a replay: its commands are given one by one, at a pace that the watcher sets.

use std::time::Duration;

use crate::game::{Command, RoomCommand, Scene};
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Intent;
use crate::ui::screen::{Context, Notice};
use crate::ui::theme::Tone;

const LONGEST_COMMAND: usize = 34;
const SPEEDS: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub struct Playback {
    commands: Vec<Command>,
    given: usize,
    speed: usize,
    is_paused: bool,
    steps_owed: usize,
    last_given_at: Duration,
}

impl Playback {
    pub fn new(commands: Vec<Command>) -> Self {
        Self { commands, given: 0, speed: 1, is_paused: false, steps_owed: 0, last_given_at: Duration::ZERO }
    }

    pub fn act(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Run => (self.is_paused, self.last_given_at) = (!self.is_paused, cx.clock.now),
            Intent::Right => (self.is_paused, self.steps_owed) = (true, self.steps_owed + 1),
            Intent::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Intent::Slower => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    pub fn take_due(&mut self, cx: &mut Context) -> Option<Command> {
        if self.steps_owed == 0 && self.due_at(cx)? > cx.clock.now {
            return None;
        }
        self.steps_owed = self.steps_owed.saturating_sub(1);
        let command = self.commands.get(self.given)?.clone();
        (self.given, self.last_given_at) = (self.given + 1, cx.clock.now);
        // As a key would, it ends whatever was still being acted out.
        cx.clock.presses += 1;
        Some(command)
    }

    /// The line that says where the replay stands. It also asks for the frame in which the next command is due.
    pub fn commentary(&self, c: &mut Canvas, cx: &Context) -> Notice {
        if let Some(due) = self.due_at(cx) {
            c.wake_at(due);
        }
        let Some(next) = self.commands.get(self.given) else { return (Tone::Magic, t!(c.text, "replay-over")) };
        let pace = if self.is_paused { t!(c.text, "replay-paused") } else { format!("×{}", SPEEDS[self.speed]) };
        let mut next = next.to_string();
        if let Some((cut, _)) = next.char_indices().nth(LONGEST_COMMAND) {
            next.replace_range(cut.., "…");
        }
        (Tone::Magic, t!(c.text, "replay-at", n = self.given, of = self.commands.len(), pace = pace, next = next))
    }

    fn due_at(&self, cx: &Context) -> Option<Duration> {
        let seconds = match (cx.profile().scene(), self.commands.get(self.given).filter(|_| !self.is_paused)?) {
            (Scene::Draft, _) => 6.5,
            (Scene::RoomOver | Scene::FightOver, _) => 3.5,
            (Scene::Room, Command::Room(RoomCommand::Wait(_))) => 0.25,
            (Scene::Room | Scene::Fight, _) => 1.6,
            _ => 2.5,
        };
        Some(self.last_given_at + Duration::from_secs_f32(seconds / SPEEDS[self.speed]))
    }
}
