//! The Escape tab: a timeline to edit, a watch that runs in real time, the phone and the padlock.

mod coach;
mod editor;
mod ending;
mod failure;
mod files;
mod hints;
mod panes;
mod rooms;
mod timeline;
mod verdict;

use std::time::Duration;

use ratatui::layout::Rect;

use self::editor::Editor;
use self::timeline::Timeline;
use super::canvas::Canvas;
use super::clock::Cue;
use super::keymap::{Act, Scope};
use super::layout::Cut;
use super::screen::{Context, Notice, Screen};
use super::theme::Tone;
use super::widgets::Field;
use crate::game::{Command, Escape, Event, Label, Profile, Refusal, Tried};
use crate::rules::escape::{Code, Plan, Room, Step};
use crate::solve::escape::prove;
use crate::text::{Say, quoted, t};

/// Game minutes a second.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
/// A longer gap between frames means that the machine slept, and that time is not the player's.
const LONGEST_GAP: Duration = Duration::from_secs(1);
const LONGEST_CODE: usize = 8;

pub struct EscapeTab {
    /// Tells one attempt from the next, however the change came about.
    attempt: Option<(Room, Vec<Label>)>,
    editor: Editor,
    /// When the running watch next moves.
    next_minute: Option<Duration>,
    speed: usize,
    /// A code being typed into the phone, to send, or the padlock, to try.
    typing: Option<(Step, Field)>,
    /// The timetable that the checker was last asked about.
    asked: Option<Plan>,
    ringing: Option<Cue>,
    rattling: Option<Cue>,
}

impl Default for EscapeTab {
    fn default() -> Self {
        Self {
            attempt: None,
            editor: Editor::default(),
            next_minute: None,
            speed: 2,
            typing: None,
            asked: None,
            ringing: None,
            rattling: None,
        }
    }
}

impl Screen for EscapeTab {
    fn scope(&self, profile: &Profile) -> Scope {
        match profile.escape().still_planning() {
            _ if self.typing.is_some() => Scope::Code,
            Ok(()) => Scope::Escape,
            Err(Refusal::RoomOver) => Scope::EscapeOver,
            Err(_) => Scope::EscapeDeduced,
        }
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        if self.typing.is_some() {
            return self.act_on_field(act, cx);
        }
        match act {
            Act::Run => self.toggle_watch(cx),
            Act::Faster | Act::Slower => {
                self.speed = if act == Act::Faster {
                    (self.speed + 1).min(SPEEDS.len() - 1)
                } else {
                    self.speed.saturating_sub(1)
                };
                cx.say(Tone::Info, t!(cx.text(), "watch-speed", n = SPEEDS[self.speed]));
            }
            Act::Minute | Act::Next => {
                self.pause();
                self.play(if act == Act::Next { Command::WaitForEvent } else { Command::WaitMinute }, cx);
            }
            Act::Phone => self.start_typing(Step::Send, "", cx),
            Act::Padlock => self.start_typing(Step::Try, "", cx),
            Act::Digit(digit) => self.start_typing(Step::Try, &digit.to_string(), cx),
            Act::Verdict => {
                self.asked = Some(cx.profile.escape().timetable());
                verdict::VerdictPage::open(cx);
            }
            Act::Hint => hints::Hints::open(cx),
            Act::Choose => cx.open(rooms::Rooms::new(&cx.profile)),
            Act::Load => files::load_plan(cx),
            Act::Retry => retry(cx),
            Act::Confirm => ending::EndingPage::open(cx),
            Act::Back => self.pause(),
            _ => self.editor.act(act, cx),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let escape = cx.profile.escape();
        let attempt = Some((escape.room(), escape.room().codes().map(|code| escape.label(code)).collect()));
        if self.attempt != attempt {
            *self = Self { attempt, speed: self.speed, editor: Editor::at(escape.now()), ..Self::default() };
        }
        while let Some(due) = self.next_minute.filter(|&due| due <= cx.clock.now) {
            let due = if cx.clock.now - due > LONGEST_GAP { cx.clock.now } else { due };
            self.next_minute = Some(due + self.minute_length());
            self.play(Command::WaitMinute, cx);
        }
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
        let (text, escape) = (c.text, cx.profile.escape());
        self.next_minute.into_iter().for_each(|time| c.wake_at(time));
        let (top, bottom) = area.cut_top(timeline::height(escape.room(), area.height));
        let timetable = escape.timetable();
        c.panel(top, &text.room_name(escape.puzzle().source), Tone::Border);
        let par = escape.puzzle().par.map_or_else(|| t!(text, "par-none"), |par| t!(text, "par", n = par));
        let rest = c.badge(top, &par, Tone::Accent);
        match self.asked.as_ref().filter(|&asked| *asked == timetable).map(prove) {
            Some(Ok(worst)) => {
                _ = c.write_right(rest, &format!(" ✓ {} ·", t!(text, "badge-safe", n = worst)), Tone::Good.bold())
            }
            Some(Err(_)) => _ = c.write_right(rest, &format!(" ✗ {} ·", t!(text, "badge-unsafe")), Tone::Bad.bold()),
            None => {}
        }
        let scene = Timeline {
            escape,
            rows: if escape.deduced().is_some() { escape.played() } else { timetable.rows() },
            answers: escape.answers(),
            replies: &escape.replies(),
            now: escape.now(),
            cursor: escape.ending().is_none().then_some((self.editor.minute, self.editor.lane)),
            focus: if self.editor.follows_watch { escape.now() } else { self.editor.minute },
            right: escape.revealed(),
        };
        scene.draw(c, top, &mut self.editor.scroll);
        panes::draw(self, c, bottom, escape);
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
            self.play(Command::WaitMinute, cx);
        }
    }

    fn start_typing(&mut self, step: Step, start: &str, cx: &mut Context) {
        match cx.profile.escape().still_planning() {
            Err(refusal) if step == Step::Send || refusal == Refusal::RoomOver => cx.refuse(refusal.say(cx.text())),
            _ => {
                self.pause();
                self.typing = Some((step, Field::new(start, LONGEST_CODE)));
            }
        }
    }

    fn act_on_field(&mut self, act: Act, cx: &mut Context) {
        let Some((step, field)) = &mut self.typing else { return };
        let escape = cx.profile.escape();
        match act {
            Act::Up | Act::Down | Act::Point(..) => {
                // The first arrow takes the lane that the cursor is already on.
                if !field.value().is_empty() || matches!(act, Act::Point(..)) {
                    self.editor.act(act, cx);
                }
                *field = Field::new(&cx.profile.escape().label(self.editor.lane).to_string(), LONGEST_CODE);
            }
            Act::Confirm => match typed_code(field.value(), escape) {
                Some(code) => {
                    let command = if *step == Step::Send { Command::Send(code) } else { Command::Open(code) };
                    self.typing = None;
                    self.play(command, cx);
                }
                None if field.value().is_empty() => cx.refuse(t!(cx.text(), "no-code-typed")),
                None => cx.refuse(t!(cx.text(), "no-such-code", typed = quoted(field.value()))),
            },
            Act::Back => self.typing = None,
            _ => {}
        }
    }

    fn play(&mut self, command: Command, cx: &mut Context) {
        let before = cx.profile.escape().now();
        let Some(events) = cx.run(command) else { return self.pause() };
        self.editor.keep_up(before, cx.profile.escape().now());
        if events.iter().any(Event::stops_the_watch) {
            self.pause();
            cx.notice = None;
        }
        for event in events {
            match event {
                Event::Reply(_) => self.ringing = Some(cx.clock.cue()),
                Event::Tried(row, tried @ (Tried::Wrong | Tried::Jammed)) => {
                    let (escape, key) =
                        (cx.profile.escape(), if tried == Tried::Wrong { "tried-wrong" } else { "tried-jammed" });
                    cx.say(
                        Tone::Bad,
                        t!(cx.text(), key, code = escape.label(row.code).to_string(), free = escape.padlock_free_at()),
                    );
                    self.rattling = Some(cx.clock.cue());
                }
                Event::RoomEnded => ending::EndingPage::open(cx),
                _ => {}
            }
        }
    }
}

fn retry(cx: &mut Context) {
    cx.run(Command::RetryRoom);
    cx.close_all();
    cx.say(Tone::Info, t!(cx.text(), if cx.profile.escape().is_blank() { "room-restarted" } else { "room-rewound" }));
}

/// A code is typed as its four digits.
fn typed_code(typed: &str, escape: &Escape) -> Option<Code> {
    escape.room().codes().find(|&code| escape.label(code).to_string() == typed)
}
