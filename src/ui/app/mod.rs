//! The three tabs and the overlays above them: which is in front, and what each is due to do.

mod drawing;
mod input;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

pub use self::drawing::Frame;
use super::clock::Clock;
use super::duel::DuelTab;
use super::escape::EscapeTab;
use super::hunt::{self, Bag, EmptyTab, HuntHints, Playback};
use super::inventory::{self, InventoryTab};
use super::jobs::Job;
use super::keymap::{Intent, Keymap};
use super::overlays::{Message, News};
use super::screen::{Context, Navigation, Request, Screen, Setup};
use super::tale;
use super::theme::Tone;
use crate::formats::tale::Tale;
use crate::game::hunt::replay::Replay;
use crate::game::hunt::{Hunt, HuntRequest};
use crate::game::{Command, Front, Profile, ProfileCommand, Programme, RoomCommand, Settings, Tab};
use crate::save::{ProfileName, Report};
use crate::text::{Say, Text, name_keys, t};
use crate::ui::escape::ShowingPage;
use crate::ui::hunt::{HuntRating, HuntReviewPage};
use crate::ui::puzzle;
use crate::ui::puzzle::PuzzleTab;

pub struct App {
    cx: Context,
    tabs: TabScreens,
    overlays: Vec<Overlay>,
    guide: HuntHints,
    rating: HuntRating,
    /// While a replay is watched, it gives the commands and takes the keys.
    playback: Option<Playback>,
    /// What the program was started to show, if it was. Its profile is then a blank one that is never saved.
    programme: Option<Programme>,
    targets: Vec<(Rect, Intent)>,
    /// The keys that messages name.
    named_keys: Keymap,
    too_small: bool,
    last_key: Option<(KeyCode, Duration)>,
    /// Where and when a click last did more than select something.
    last_click: Option<(Position, Duration)>,
    /// Keys and clicks that came while a command was held up.
    typed_ahead: VecDeque<crossterm::event::Event>,
    is_save_failing: bool,
}

#[derive(Default)]
struct TabScreens {
    escape: EscapeTab,
    inventory: InventoryTab,
    duel: DuelTab,
    bag: Bag,
    puzzle: PuzzleTab,
    empty_tab: EmptyTab,
}

impl TabScreens {
    /// A hunt has a bag for its inventory, and nothing to show on a tab until its first room or fight.
    fn of(&mut self, profile: &Profile) -> &mut dyn Screen {
        if let Front::Puzzle(attempt) = profile.front() {
            return if profile.tab() == attempt.puzzle.tab() { &mut self.puzzle } else { &mut self.empty_tab };
        }
        match profile.tab() {
            Tab::Escape if profile.escape().is_some() => &mut self.escape,
            Tab::Duel if profile.duel().is_some() => &mut self.duel,
            Tab::Escape | Tab::Duel => &mut self.empty_tab,
            Tab::Inventory => match profile.front() {
                Front::Campaign | Front::Tale(_) | Front::Puzzle(_) => &mut self.inventory,
                Front::Hunt(_) => &mut self.bag,
            },
        }
    }
}

struct Overlay {
    screen: Box<dyn Screen>,
    /// When it was first drawn in full.
    shown_at: Option<Duration>,
    /// Whether its last frame was part of an animation.
    was_busy: bool,
    /// The player opened it on purpose, so the next key is no slip of the finger.
    was_asked_for: bool,
}

impl Overlay {
    /// What an animation ends on has yet to be seen.
    fn note_progress(&mut self, clock: &Clock) {
        let busy = self.screen.is_busy(clock);
        if std::mem::replace(&mut self.was_busy, busy) && !busy {
            self.shown_at = None;
        }
    }
}

impl App {
    pub fn new(profile: Profile, setup: Setup) -> Self {
        name_keys(setup.keymap.names(setup.ascii));
        Self {
            named_keys: setup.keymap.clone(),
            cx: Context::new(profile, setup),
            tabs: TabScreens::default(),
            overlays: Vec::new(),
            guide: HuntHints::default(),
            rating: HuntRating::default(),
            playback: None,
            programme: None,
            targets: Vec::new(),
            too_small: false,
            last_key: None,
            last_click: None,
            typed_ahead: VecDeque::new(),
            is_save_failing: false,
        }
    }

    /// Shows a replay, in a profile of its own that is never saved.
    pub fn watching(replay: Replay, settings: Settings, setup: Setup) -> Self {
        Self {
            playback: Some(Playback::new(replay.commands)),
            ..Self::new(Profile::watching(replay.start, settings), setup)
        }
    }

    /// Shows rooms that play themselves.
    pub fn showing(programme: Programme, settings: Settings, setup: Setup) -> Self {
        let profile = Profile::blank(settings, setup.folder.content());
        let mut app = Self { programme: Some(programme), ..Self::new(profile, setup) };
        app.resume_programme();
        app
    }

    fn resume_programme(&mut self) {
        if let Some(programme) = self.programme.clone() {
            ShowingPage::open(programme, true, &mut self.cx);
            self.navigate();
        }
    }

    /// Goes to a hunt, asking first if that would drop another.
    pub fn go_hunting(&mut self, request: &HuntRequest) {
        hunt::set_out(request, &mut self.cx);
        self.navigate();
    }

    /// Opens the review of a finished hunt, with another of the same seed on its chart.
    pub fn review_hunt(&mut self, hunt: Hunt, other: Option<Hunt>) {
        HuntReviewPage::open(hunt, other, &mut self.cx);
        self.navigate();
    }

    pub fn start_puzzle(&mut self, command: ProfileCommand) {
        // The first frame is already the puzzle, however long that takes to make.
        let _ = self.cx.profile().after(command.clone().into(), &self.cx.setup.cache);
        puzzle::start(command, &mut self.cx);
        self.navigate();
    }

    pub fn open_tale(&mut self, tale: Tale, file: PathBuf) {
        tale::Opening::of(tale, Some(file), &mut self.cx);
        self.navigate();
    }

    /// Stops whatever runs in real time.
    pub fn pause(&mut self) {
        self.front().0.pause();
    }

    /// Tells the player something that they must not miss.
    pub fn alert(&mut self, words: String) {
        self.cx.open(Message::alert(words));
        self.navigate();
    }

    pub fn note(&mut self, words: String) {
        self.cx.say(Tone::Info, words);
    }

    pub fn report_save(&mut self, report: Report) {
        let text = self.text();
        match report {
            Report::Failed(error) => {
                if !std::mem::replace(&mut self.is_save_failing, true) {
                    self.alert(t!(text, "save-failed", cause = error.say(text)));
                }
            }
            Report::WorksAgain => {
                self.is_save_failing = false;
                self.cx.say(Tone::Good, t!(text, "save-works-again"));
            }
            Report::SideFailed(error) => self.alert(t!(text, "save-side-failed", cause = error.say(text))),
        }
    }

    /// Goes on with another player's profile.
    pub fn adopt(&mut self, name: ProfileName, profile: Profile) {
        let setup = Setup { name, ..self.cx.setup.clone() };
        *self = Self::new(profile, setup);
    }

    pub fn profile(&self) -> &Profile {
        self.cx.profile()
    }

    pub fn snapshot(&self) -> Arc<Profile> {
        self.cx.snapshot()
    }

    /// How many commands have been carried out.
    pub fn commands(&self) -> u64 {
        self.cx.commands()
    }

    pub fn text(&self) -> Text {
        self.cx.text()
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.cx.take_jobs()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.cx.take_requests()
    }

    /// The profile, if it has changed in a way that matters since this was last asked.
    pub fn take_unsaved(&mut self) -> Option<Profile> {
        self.cx.take_unsaved().then(|| self.cx.profile().clone())
    }

    /// Whether a hint was counted that must be on disk before it is shown.
    pub fn take_counted_hint(&mut self) -> bool {
        self.cx.take_counted_hint()
    }

    fn front(&mut self) -> (&mut dyn Screen, &mut Context) {
        let tab = self.tabs.of(self.cx.profile());
        (self.overlays.last_mut().map_or(tab, |overlay| overlay.screen.as_mut()), &mut self.cx)
    }

    fn set_time(&mut self, now: Duration) {
        self.cx.clock.now = now;
        self.cx.clock.pace = self.cx.pace();
    }

    fn update(&mut self) {
        if self.too_small {
            return self.pause();
        }
        if let Some(command) = self.cx.take_ready_command() {
            self.tabs.of(self.cx.profile()).perform(command, &mut self.cx);
        }
        if let Some(command) = self
            .playback
            .as_mut()
            .filter(|_| !self.cx.is_held_up())
            .and_then(|playback| playback.take_due(&mut self.cx))
        {
            self.cx.close_all();
            self.navigate();
            self.cx.seen.hunt_stage = None;
            self.tabs.of(self.cx.profile()).perform(command, &mut self.cx);
        }
        if let Some(advised) = self.guide.take_hint(&mut self.cx) {
            if matches!(advised, Command::Room(RoomCommand::Schedule(_))) {
                self.cx.run(advised);
            } else {
                let (screen, cx) = self.front();
                screen.suggest(&advised, cx);
            }
        }
        if self.playback.is_none() {
            self.rating.update(&mut self.cx);
        }
        // An overlay that has just opened needs its own update before it is drawn.
        loop {
            self.navigate();
            let (screen, cx) = self.front();
            screen.update(cx);
            if !screen.owes_an_ending() && !cx.is_navigating() && self.overlays.is_empty() {
                self.open_what_is_due();
            }
            if !self.cx.is_navigating() {
                break;
            }
        }
    }

    fn open_what_is_due(&mut self) {
        let (profile, cx) = (self.cx.snapshot(), &mut self.cx);
        match profile.front() {
            _ if profile.has_news() => cx.open(News::default()),
            Front::Campaign => inventory::show_opening(cx),
            Front::Hunt(hunt) => hunt::show_new_stage(hunt, cx),
            Front::Puzzle(_) => {}
            Front::Tale(tale) => {
                inventory::show_opening(cx);
                tale::show_new_chapter(tale, cx);
            }
        }
    }

    fn navigate(&mut self) {
        for step in self.cx.take_navigation() {
            self.pause();
            // Targets are only good for the screen that they were drawn on.
            self.targets.clear();
            let kept = match step {
                Navigation::Open(screen) => {
                    self.overlays.push(Overlay { screen, shown_at: None, was_busy: false, was_asked_for: false });
                    continue;
                }
                Navigation::Close => self.overlays.len().saturating_sub(1),
                Navigation::CloseAll => 0,
            };
            for mut overlay in self.overlays.drain(kept..).rev() {
                overlay.screen.leave(&mut self.cx);
            }
        }
    }
}
