//! The Escape tab: a timeline to edit, a watch that runs in real time, the phone and the padlock.

mod coach;
mod editor;
mod ending;
mod failure;
mod files;
mod hints;
mod history;
mod panes;
mod picture;
mod retrace;
mod rooms;
mod timeline;
mod verdict;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::editor::Editor;
pub use self::rooms::enter;
use self::verdict::LiveVerdict;
use super::canvas::Canvas;
use super::clock::Cue;
use super::keymap::{Binding, Intent, Scope};
use super::screen::{Context, Notice, Screen, escape_of};
use super::theme::Tone;
use super::widgets::Field;
use crate::game::{Command, Escape, Event, Label, Profile, Refusal, Settings, Tried};
use crate::rules::escape::{Code, Minute, Room, Step};
use crate::text::{Say, quoted, t};

/// Game minutes a second.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
/// A longer gap between frames means that the machine slept, and that time is not the player's.
const LONGEST_GAP: Duration = Duration::from_secs(1);
const LONGEST_CODE: usize = 8;
/// How long the door takes to open before the ending is shown, in seconds.
const OPENING: f32 = 1.3;

pub struct EscapeTab {
    /// Tells one attempt from the next, however the change came about.
    attempt: Option<(Room, Vec<Label>)>,
    editor: Editor,
    /// When the running watch next moves.
    next_minute: Option<Duration>,
    speed: usize,
    /// A code being typed into the phone, to send, or the padlock, to try.
    typing: Option<(Step, Field)>,
    verdict: Option<LiveVerdict>,
    /// The scene's clock, which stands still with the screen.
    seconds: f32,
    /// The room has ended, and its ending waits for the door.
    ending_due: Option<Cue>,
    ringing: Option<Cue>,
    rattling: Option<Cue>,
}

impl Default for EscapeTab {
    fn default() -> Self {
        Self {
            attempt: None,
            editor: Editor::at(Minute(0)),
            next_minute: None,
            speed: 2,
            typing: None,
            verdict: None,
            seconds: 0.0,
            ending_due: None,
            ringing: None,
            rattling: None,
        }
    }
}

impl Screen for EscapeTab {
    fn scope(&self, profile: &Profile) -> Scope {
        match escape_of(profile).still_planning() {
            _ if self.typing.is_some() => Scope::Code,
            Ok(()) => Scope::Escape,
            Err(Refusal::RoomOver) => Scope::EscapeOver,
            Err(_) => Scope::EscapeDeduced,
        }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        // With one life, a slip of the finger must not run the whole room out.
        let is_at_stake = !cx.profile.allowed().retries && cx.escape().is_blank();
        // The key that skipped the door does no more than bring the ending.
        if self.ending_due.take().is_some() {
            return ending::EndingPage::open(cx);
        }
        if self.typing.is_some() {
            return self.act_on_field(intent, cx);
        }
        let scope = self.scope(&cx.profile);
        match intent {
            Intent::Run | Intent::Next if is_at_stake => cx.refuse(t!(cx.text(), "plan-first")),
            Intent::Run => self.toggle_watch(cx),
            Intent::Faster => self.set_speed(self.speed + 1, cx),
            Intent::Slower => self.set_speed(self.speed.saturating_sub(1), cx),
            Intent::Minute | Intent::Next => {
                self.pause();
                self.perform(if intent == Intent::Next { Command::WaitForEvent } else { Command::Wait(1) }, cx);
            }
            Intent::Leave => self.perform(Command::Leave, cx),
            Intent::Phone => self.start_typing(Step::Send, "", cx),
            Intent::Confirm if scope == Scope::EscapeOver => ending::EndingPage::open(cx),
            Intent::Padlock | Intent::Confirm => self.start_typing(Step::Try, "", cx),
            Intent::Digit(digit) if scope == Scope::EscapeDeduced => {
                self.start_typing(Step::Try, &digit.to_string(), cx)
            }
            Intent::Verdict => {
                let settings = cx.profile.settings();
                cx.run(Command::Configure(Settings { show_verdict: !settings.show_verdict, ..settings }));
            }
            Intent::Failure => failure::FailingWorld::open(cx),
            Intent::Review => cx.open(retrace::Retrace::new(cx.escape())),
            Intent::Hint => hints::Hints::open(cx),
            Intent::Choose => cx.open(rooms::Rooms::new(&cx.profile)),
            Intent::Load => files::load_plan(cx),
            Intent::Retry => retry(cx),
            Intent::Back => self.pause(),
            _ => return self.editor.act(intent, cx),
        }
        self.editor.let_go();
    }

    fn update(&mut self, cx: &mut Context) {
        let escape = cx.escape();
        let attempt = Some((escape.room(), escape.room().codes().map(|code| escape.label(code)).collect()));
        if self.attempt != attempt {
            *self = Self { attempt, speed: self.speed, editor: Editor::at(escape.now()), ..Self::default() };
        }
        while let Some(due) = self.next_minute.filter(|&due| due <= cx.clock.now) {
            let due = if cx.clock.now - due > LONGEST_GAP { cx.clock.now } else { due };
            self.next_minute = Some(due + self.minute_length());
            self.perform(Command::Wait(1), cx);
        }
        let plan = cx.escape().timetable();
        if self.verdict.as_ref().is_none_or(|verdict| verdict.plan != plan) {
            self.verdict = Some(LiveVerdict::of(plan, cx));
        }
        if self.ending_due.take_if(|cue| cx.clock.playing(*cue, OPENING).is_none()).is_some() {
            ending::EndingPage::open(cx);
        }
    }

    fn perform(&mut self, command: Command, cx: &mut Context) {
        let before = cx.escape().now();
        let Some(events) = cx.run(command) else { return self.pause() };
        self.editor.keep_up(before, cx.escape().now());
        if events.iter().any(Event::stops_the_watch) {
            self.pause();
            cx.notice = None;
        }
        for event in events {
            match event {
                Event::Reply(_) => self.ringing = Some(cx.clock.cue()),
                Event::Tried(row, tried @ (Tried::Wrong | Tried::Jammed)) => {
                    let (escape, key) =
                        (cx.escape(), if tried == Tried::Wrong { "tried-wrong" } else { "tried-jammed" });
                    cx.say(
                        Tone::Bad,
                        t!(cx.text(), key, code = escape.label(row.code).to_string(), free = escape.padlock_free_at()),
                    );
                    self.rattling = Some(cx.clock.cue());
                }
                Event::RoomEnded => self.ending_due = Some(cx.clock.cue()),
                _ => {}
            }
        }
    }

    fn matters(&self, binding: &Binding, cx: &Context) -> bool {
        coach::matters(self, binding, cx)
    }

    fn owes_an_ending(&self) -> bool {
        self.ending_due.is_some()
    }

    fn pause(&mut self) {
        self.next_minute = None;
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.typing.as_mut().map(|(_, field)| field)
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        Some(coach::advise(self, cx))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        view::draw(self, c, area, cx);
    }
}

impl EscapeTab {
    fn minute_length(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    fn toggle_watch(&mut self, cx: &mut Context) {
        if self.next_minute.take().is_none() {
            self.next_minute = Some(cx.clock.now + self.minute_length());
            self.editor.follows_watch = true;
            self.perform(Command::Wait(1), cx);
        }
    }

    fn start_typing(&mut self, step: Step, start: &str, cx: &mut Context) {
        match cx.escape().still_planning() {
            Err(refusal) if step == Step::Send || refusal == Refusal::RoomOver => cx.refuse(refusal.say(cx.text())),
            _ => {
                self.pause();
                self.typing = Some((step, Field::for_number(start, LONGEST_CODE)));
            }
        }
    }

    fn act_on_field(&mut self, intent: Intent, cx: &mut Context) {
        let Some((step, field)) = &mut self.typing else { return };
        let escape = cx.escape();
        match intent {
            Intent::Up | Intent::Down | Intent::Point(..) => {
                // The first arrow takes the lane that the cursor is already on.
                if !field.value().is_empty() || matches!(intent, Intent::Point(..)) {
                    self.editor.act(intent, cx);
                }
                *field = Field::for_number(&cx.escape().label(self.editor.lane).to_string(), LONGEST_CODE);
            }
            Intent::Confirm => match typed_code(field.value(), escape) {
                Some(code) => {
                    let command = if *step == Step::Send { Command::Send(code) } else { Command::Open(code) };
                    self.typing = None;
                    self.perform(command, cx);
                }
                None if field.value().is_empty() => cx.refuse(t!(cx.text(), "no-code-typed")),
                None => cx.refuse(t!(cx.text(), "no-such-code", typed = quoted(field.value()))),
            },
            Intent::Back => self.typing = None,
            _ => {}
        }
    }

    fn set_speed(&mut self, speed: usize, cx: &mut Context) {
        self.speed = speed.min(SPEEDS.len() - 1);
        cx.say(Tone::Info, t!(cx.text(), "watch-speed", n = SPEEDS[self.speed]));
    }
}

fn retry(cx: &mut Context) {
    cx.run(Command::RetryRoom);
    cx.close_all();
    cx.say(Tone::Info, t!(cx.text(), if cx.escape().is_blank() { "room-restarted" } else { "room-rewound" }));
}

/// A code is typed as its four digits.
fn typed_code(typed: &str, escape: &Escape) -> Option<Code> {
    escape.room().codes().find(|&code| escape.label(code).to_string() == typed)
}
