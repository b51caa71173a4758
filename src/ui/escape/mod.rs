//! The Escape tab: a timeline to edit, a watch that runs in real time, the phone and the padlock.

mod coach;
mod conversation;
mod editor;
mod ending;
mod failure;
mod field;
mod files;
mod going_back;
mod hints;
mod history;
mod odds;
mod panes;
pub(super) mod picture;
mod room_playback;
mod rooms;
mod running;
mod showing;
pub(super) mod timeline;
mod typing;
mod verdict;
pub(super) mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::conversation::Conversation;
use self::editor::Editor;
use self::going_back::{practise_from, retry};
use self::odds::LiveOdds;
pub use self::room_playback::RoomPlayback;
pub use self::rooms::{Rooms, enter};
pub use self::showing::ShowingPage;
use self::typing::Typing;
use self::verdict::LiveVerdict;
use super::canvas::Canvas;
use super::clock::Cue;
use super::jobs::Task;
use super::keymap::{Binding, Intent, Scope};
use super::screen::{Context, Notice, PartScreen};
use super::theme::Tone;
use super::widgets::Field;
use crate::game::hunt::SureCost;
use crate::game::{
    Command, Escape, Event, Front, HuntCommand, Label, Point, ProfileCommand, Refusal, RoomCommand, Settings,
};
use crate::rules::escape::{Minute, Room, Step};
use crate::text::t;
use crate::ui::overlays::Message;

/// A key scrolls the conversation by this many rows.
const SCROLLED_ROWS: isize = 3;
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
                let wait = if intent == Intent::Next { RoomCommand::WaitForEvent } else { RoomCommand::Wait(1) };
                self.perform(wait.into(), cx);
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
                && escape.solved_room().is_live
            {
                let (hunt, room) = (hunt.clone(), escape.room());
                self.aims = Some(cx.start(move |cache| hunt.sure_costs(room, cache)));
            }
        }
        self.catch_up(cx);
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

    fn draw(&mut self, c: &mut Canvas, area: Rect, escape: &Escape, cx: &Context) {
        view::draw(self, c, area, &escape.view(), cx);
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

    fn lost_at(&self) -> Option<Minute> {
        self.verdict.as_ref()?.lost_at()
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
}
