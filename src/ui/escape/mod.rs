//! The Escape tab: a timeline to edit, a watch that runs in real time, the phone and the padlock.

mod coach;
mod conversation;
mod editor;
mod ending;
mod failure;
mod files;
mod hints;
mod history;
mod odds;
mod panes;
pub(super) mod picture;
mod room_playback;
mod rooms;
mod showing;
mod timeline;
mod typing;
mod verdict;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::conversation::Conversation;
use self::editor::Editor;
use self::odds::LiveOdds;
pub use self::rooms::enter;
pub use self::showing::ShowingPage;
use self::typing::{Typing, takes_several};
use self::verdict::LiveVerdict;
use super::canvas::Canvas;
use super::clock::Cue;
use super::jobs::Task;
use super::keymap::{Binding, Intent, Scope};
use super::screen::{Context, Notice, PartScreen};
use super::theme::Tone;
use super::widgets::Field;
use crate::game::hunt::SureCost;
use crate::game::view::RoomView;
use crate::game::{
    Command, Escape, Event, Front, HuntCommand, Label, Point, ProfileCommand, Refusal, RetryCommand, RoomCommand,
    Settings,
};
use crate::rules::escape::{Code, Codes, Minute, Room, Row, Step};
use crate::text::{Say, t};
use crate::ui::overlays::Message;

/// Game minutes a second while a reply could come.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
/// The watch runs this many times as fast through the other minutes.
const HURRY: u32 = 4;
/// A key scrolls the conversation by this many rows.
const SCROLLED_ROWS: isize = 3;
/// A longer gap between frames means that the machine slept, and that time is not the player's.
const LONGEST_GAP: Duration = Duration::from_secs(1);
/// How long the door takes to open before the ending is shown, in seconds.
const OPENING: f32 = 1.3;

pub struct EscapeTab {
    /// Tells one attempt from the next, however the change came about.
    attempt: Option<(Room, Vec<Label>)>,
    editor: Editor,
    /// When the running watch next moves.
    next_minute: Option<Duration>,
    speed: usize,
    typing: Option<Typing>,
    verdict: Option<LiveVerdict>,
    odds: LiveOdds,
    /// The player has put the odds away, although they may be seen.
    hides_odds: bool,
    conversation: Conversation,
    /// How long the minute in hand lasts.
    minute_length: Duration,
    /// What a room that plays itself shows of its pace. The player's own room has none.
    pace_label: Option<String>,
    /// The sure ways out of a hunt's live room.
    aims: Option<Task<Vec<SureCost>>>,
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
            speed: 1,
            typing: None,
            odds: LiveOdds::default(),
            hides_odds: false,
            conversation: Conversation::default(),
            minute_length: Duration::from_secs(1),
            pace_label: None,
            verdict: None,
            aims: None,
            seconds: 0.0,
            ending_due: None,
            ringing: None,
            rattling: None,
        }
    }
}

impl PartScreen for EscapeTab {
    type Part = Escape;

    fn scope(&self, escape: &Escape) -> Scope {
        match escape.still_planning() {
            _ if self.typing.is_some() => Scope::Code,
            Ok(()) => Scope::Escape,
            Err(Refusal::RoomOver) => Scope::EscapeOver,
            Err(_) => Scope::EscapeDeduced,
        }
    }

    fn act(&mut self, intent: Intent, escape: &Escape, cx: &mut Context) {
        // With one life, a slip of the finger must not run the whole room out. A live room stops for decisions.
        let is_at_stake = !cx.profile().allowed().retries && escape.is_blank() && !escape.is_judged_live();
        // The key that skipped the door does no more than bring the ending.
        if self.ending_due.take().is_some() {
            return ending::EndingPage::open(escape, cx);
        }
        if self.typing.is_some() {
            return self.act_on_field(intent, escape, cx);
        }
        let scope = self.scope(escape);
        match intent {
            Intent::Run | Intent::Next if is_at_stake => cx.refuse(t!(cx.text(), "plan-first")),
            Intent::Run => self.toggle_watch(cx),
            Intent::Faster => self.set_speed(self.speed + 1, cx),
            Intent::Slower => self.set_speed(self.speed.saturating_sub(1), cx),
            Intent::Minute | Intent::Next => {
                self.pause();
                self.perform(
                    if intent == Intent::Next {
                        Command::Room(RoomCommand::WaitForEvent)
                    } else {
                        Command::Room(RoomCommand::Wait(1))
                    },
                    cx,
                );
            }
            Intent::Retry if cx.profile().allowed().leaving => self.perform(Command::Hunt(HuntCommand::Leave), cx),
            Intent::PlaceRaven if escape.room().rules().raven.is_none() => cx.refuse(t!(cx.text(), "no-raven-here")),
            Intent::PlaceSend => return self.place(Step::Send, escape, cx),
            Intent::PlaceRaven => return self.place(Step::Raven, escape, cx),
            Intent::PlaceTry => return self.place(Step::Try, escape, cx),
            Intent::Phone => self.start_typing(Step::Send, "", escape, cx),
            Intent::Confirm if let Some(codes) = escape.left_standing().filter(|_| scope == Scope::EscapeDeduced) => {
                self.perform(RoomCommand::Open(codes).into(), cx)
            }
            Intent::Reasoning => self.toggle_odds(escape, cx),
            Intent::GoBack => self.go_back(escape, cx),
            Intent::OlderMessages | Intent::NewerMessages => self.scroll_conversation(intent),
            Intent::Confirm if scope == Scope::EscapeOver => ending::EndingPage::open(escape, cx),
            Intent::Padlock | Intent::Confirm => self.start_typing(Step::Try, "", escape, cx),
            Intent::Digit(digit) if scope == Scope::EscapeDeduced => {
                self.start_typing(Step::Try, &digit.to_string(), escape, cx)
            }
            Intent::Verdict => {
                let settings = cx.profile().settings();
                cx.run(ProfileCommand::Configure(Settings { show_verdict: !settings.show_verdict, ..settings }));
            }
            Intent::Failure => failure::FailingWorld::open(escape, cx),
            Intent::Review => room_playback::RoomPlayback::open(escape, cx),
            Intent::Hint => hints::Hints::open(escape, cx),
            Intent::Choose => cx.open(rooms::Rooms::new(escape, cx.profile())),
            Intent::Load => files::load_plan(escape, cx),
            Intent::Retry => retry(cx),
            Intent::Back => self.pause(),
            _ => return self.editor.act(intent, escape, cx),
        }
        self.editor.let_go();
    }

    fn update(&mut self, escape: &Escape, cx: &mut Context) {
        let attempt = Some((escape.room(), escape.room().codes().map(|code| escape.label(code)).collect()));
        if self.attempt != attempt {
            *self = Self { attempt, speed: self.speed, editor: Editor::at(escape.now()), ..Self::default() };
            if let Front::Hunt(hunt) = cx.profile().front()
                && escape.puzzle().is_live
            {
                let (hunt, room) = (hunt.clone(), escape.room());
                self.aims = Some(cx.start(move |cache| hunt.sure_costs(room, cache)));
            }
        }
        while let Some(due) = self.next_minute.filter(|&due| due <= cx.clock.now) {
            let due = if cx.clock.now - due > LONGEST_GAP { cx.clock.now } else { due };
            self.pass_a_minute(due, cx);
        }
        // The minutes that have just passed are not in the room that this was called with.
        let profile = cx.snapshot();
        let escape = profile.escape().unwrap_or(escape);
        self.work_out_figures(escape, cx);
        if self.ending_due.take_if(|cue| cx.clock.playing(*cue, OPENING).is_none()).is_some() {
            ending::EndingPage::open(escape, cx);
            ending::show_the_plan_at_work(escape, cx);
        }
    }

    fn perform(&mut self, command: Command, cx: &mut Context) {
        let before = cx.profile().escape().map(Escape::now);
        let (events, profile) = (cx.run(command), cx.snapshot());
        let (Some(events), Some(before), Some(escape)) = (events, before, profile.escape()) else {
            return self.pause();
        };
        self.conversation = Conversation::default();
        self.editor.keep_up(before, escape.now());
        if events.iter().any(Event::stops_the_watch) {
            self.pause();
            cx.clear_notice();
        }
        for event in events {
            match event {
                Event::Reply(..) => self.ringing = Some(cx.clock.cue()),
                Event::Tried(row, said) if let Some(words) = cx.text().tried(escape, escape.name(row.code), said) => {
                    cx.say(Tone::Bad, words);
                    self.rattling = Some(cx.clock.cue());
                }
                Event::RoomEnded => self.ending_due = Some(cx.clock.cue()),
                _ => {}
            }
        }
    }

    /// It fills the field in, so that one more key does what the hint says.
    fn suggest(&mut self, command: &Command, escape: &Escape, _: &mut Context) {
        let (action, codes) = match *command {
            Command::Room(RoomCommand::Send(channel, codes)) => (channel.into(), codes),
            Command::Room(RoomCommand::Open(codes)) => (Step::Try, codes),
            _ => return,
        };
        let mut typing = Typing::new(action, None, "", escape.room());
        codes.iter().for_each(|code| typing.take(code, escape));
        self.pause();
        self.typing = Some(typing);
    }

    fn matters(&self, binding: &Binding, escape: &Escape, cx: &Context) -> bool {
        coach::matters(self, binding, escape, cx)
    }

    fn owes_an_ending(&self) -> bool {
        self.ending_due.is_some()
    }

    fn pause(&mut self) {
        self.next_minute = None;
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.typing.as_mut().map(|typing| &mut typing.field)
    }

    fn coach(&self, escape: &Escape, cx: &Context) -> Option<Notice> {
        Some(coach::advise(self, escape, cx))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, view: RoomView, cx: &Context) {
        view::draw(self, c, area, &view, cx);
    }
}

impl EscapeTab {
    fn watched() -> Self {
        Self { pace_label: Some(String::new()), ..Self::default() }
    }

    fn is_watched(&self) -> bool {
        self.pace_label.is_some()
    }

    fn shows_odds(&self, escape: &Escape) -> bool {
        escape.shows_odds() && !self.hides_odds
    }

    /// Asks for the verdict and the odds, unless those on the screen still hold.
    fn work_out_figures(&mut self, escape: &Escape, cx: &mut Context) {
        let standing = escape.standing();
        if self.verdict.as_ref().is_none_or(|verdict| verdict.standing != standing) {
            self.verdict = Some(LiveVerdict::of(standing, self.verdict.take(), escape, cx));
        }
        if self.shows_odds(escape) {
            self.odds.update(escape, escape.last_open_minute(), cx);
        }
    }

    fn act_out_point(&mut self, point: Option<&Point>, escape: &Escape, cx: &Context) {
        (self.conversation, self.editor.minute) = (Conversation::default(), escape.now());
        match point {
            Some(Point::Reply(_)) => self.ringing = Some(cx.clock.cue()),
            Some(Point::Tried(..)) => self.rattling = Some(cx.clock.cue()),
            Some(Point::Ended) => self.ending_due = Some(cx.clock.cue()),
            _ => {}
        }
    }

    fn scroll_conversation(&mut self, intent: Intent) {
        self.conversation.scroll(if intent == Intent::NewerMessages { SCROLLED_ROWS } else { -SCROLLED_ROWS });
    }

    /// The deduction is the game, so looking at the odds is a hint wherever something is at stake.
    fn toggle_odds(&mut self, escape: &Escape, cx: &mut Context) {
        let is_free =
            escape.shows_odds() || cx.profile().allowed().direct_hints && !cx.profile().allowed().hint_marks_the_game;
        self.hides_odds = self.shows_odds(escape);
        if is_free {
            cx.run(RoomCommand::ShowOdds);
        } else {
            let key = if cx.profile().allowed().hint_marks_the_game { "confirm-hint" } else { "confirm-odds" };
            cx.open(Message::confirm(t!(cx.text(), key), |cx| _ = cx.run(RoomCommand::ShowOdds)));
        }
    }

    /// It goes to the cursor if that is in the past, and otherwise to where the sure way out was lost.
    fn go_back(&mut self, escape: &Escape, cx: &mut Context) {
        self.pause();
        let lost_at = self.verdict.as_ref().and_then(LiveVerdict::lost_at);
        match Some(self.editor.minute).filter(|&minute| minute < escape.now()).or(lost_at) {
            Some(minute) => {
                self.editor.minute = minute;
                practise_from(minute, escape, cx)
            }
            None => cx.refuse(t!(cx.text(), "go-back-where")),
        }
    }

    /// Lets a minute pass, and sets the watch for the next. It hurries unless a reply could come then.
    fn pass_a_minute(&mut self, due: Duration, cx: &mut Context) {
        self.next_minute = Some(due);
        self.perform(RoomCommand::Wait(1).into(), cx);
        let is_expectant = cx.profile().escape().is_some_and(Escape::expects_a_reply);
        self.minute_length = Duration::from_secs(1) / (SPEEDS[self.speed] * if is_expectant { 1 } else { HURRY });
        self.next_minute = self.next_minute.map(|due| due + self.minute_length);
    }

    fn toggle_watch(&mut self, cx: &mut Context) {
        if self.next_minute.take().is_none() {
            self.editor.follows_watch = true;
            self.pass_a_minute(cx.clock.now, cx);
        }
    }

    fn start_typing(&mut self, step: Step, start: &str, escape: &Escape, cx: &mut Context) {
        match escape.still_planning() {
            Err(refusal) if step == Step::Send || refusal == Refusal::RoomOver => cx.refuse(refusal.say(cx.text())),
            _ => {
                self.pause();
                self.typing = Some(Typing::new(step, None, start, escape.room()));
            }
        }
    }

    /// Plans a row at the cursor, asking first for its codes if it can have several.
    fn place(&mut self, action: Step, escape: &Escape, cx: &mut Context) {
        let (room, minute) = (escape.room(), self.editor.minute);
        if takes_several(room, action) {
            self.pause();
            self.typing = Some(Typing::new(action, Some(minute), "", room));
        } else {
            self.editor.place(Row { minute, action, code: Codes::one(self.editor.lane) }, escape, cx);
        }
    }

    fn act_on_field(&mut self, intent: Intent, escape: &Escape, cx: &mut Context) {
        let Some(typing) = &mut self.typing else { return };
        match intent {
            Intent::Up | Intent::Down if typing.is_choosing => self.editor.act(intent, escape, cx),
            Intent::Point(_, lane) if typing.is_choosing => typing.take(Code::from_index(lane), escape),
            Intent::Up | Intent::Down | Intent::Point(..) => {
                // The first arrow takes the lane that the cursor is already on.
                if !typing.field.value().is_empty() || matches!(intent, Intent::Point(..)) {
                    self.editor.act(intent, escape, cx);
                }
                typing.take(self.editor.lane, escape);
            }
            Intent::Confirm => match typing.codes(escape, self.editor.lane, cx.text()) {
                Ok(codes) => self.submit(codes, escape, cx),
                Err(why) => cx.refuse(why),
            },
            Intent::Back => self.typing = None,
            _ => {}
        }
    }

    fn submit(&mut self, codes: Codes, escape: &Escape, cx: &mut Context) {
        let Some(Typing { action, at, .. }) = self.typing else { return };
        // Too many codes, or too few, can still be mended.
        if let Err(fault) = escape.room().check_codes(action, codes) {
            return cx.refuse(Refusal::Row(fault).say(cx.text()));
        }
        self.typing = None;
        match (at, action.channel()) {
            (Some(minute), _) => self.editor.place(Row { minute, action, code: codes }, escape, cx),
            (None, Some(channel)) => self.perform(Command::Room(RoomCommand::Send(channel, codes)), cx),
            (None, None) => self.perform(Command::Room(RoomCommand::Open(codes)), cx),
        }
    }

    /// The row that is being chosen.
    fn draft(&self, escape: &Escape) -> Option<Row> {
        let typing = self.typing.as_ref()?;
        Some(Row { minute: typing.at.unwrap_or(escape.now()), action: typing.action, code: typing.chosen(escape)? })
    }

    fn set_speed(&mut self, speed: usize, cx: &mut Context) {
        self.speed = speed.min(SPEEDS.len() - 1);
        cx.say(Tone::Info, t!(cx.text(), "watch-speed", n = SPEEDS[self.speed]));
    }
}

/// It asks first if that gives up the attempt's stars.
fn practise_from(minute: Minute, escape: &Escape, cx: &mut Context) {
    let go = move |cx: &mut Context| {
        if cx.run(RetryCommand::FromMinute(minute)).is_some() {
            cx.close_all();
            cx.say(Tone::Info, t!(cx.text(), "gone-back", n = minute));
        }
    };
    if escape.is_practice() || escape.ending().is_some() {
        go(cx)
    } else {
        cx.open(Message::confirm(t!(cx.text(), "confirm-go-back", n = minute), go))
    }
}

fn retry(cx: &mut Context) {
    cx.run(RetryCommand::Room);
    cx.close_all();
    cx.say(
        Tone::Info,
        t!(
            cx.text(),
            if cx.profile().escape().is_some_and(Escape::is_blank) { "room-restarted" } else { "room-rewound" }
        ),
    );
}
