//! What a tab or an overlay is, and what it is given to work with.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Rect;

use super::background_odds::BackgroundOdds;
use super::canvas::Canvas;
use super::clock::Clock;
use super::jobs::{Job, Task};
use super::keymap::{Binding, Intent, Keymap, Scope};
use super::preparation::BackgroundPreparation;
use super::tale::OpenTaleState;
use super::theme::{Depth, Tone};
use super::widgets::Field;
use crate::game::{
    Command, Duel, Escape, Event, GearCommand, Language, Pace, Profile, ProfileCommand, Refusal, RoomCommand, Scene,
    SolverCache, ThemeName,
};
use crate::rules::Seed;
use crate::save::{Folder, ProfileName};
use crate::solve::Unsolved;
use crate::solve::duel::Solution;
use crate::text::{Say, Text};

pub type Notice = (Tone, String);

pub trait Screen {
    /// Which keys work now.
    fn scope(&self, profile: &Profile) -> Scope;

    fn act(&mut self, intent: Intent, cx: &mut Context);

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context);

    /// Runs before every frame and after every key, while this screen is in front.
    fn update(&mut self, _cx: &mut Context) {}

    /// Gives the game a command, and acts out what it caused.
    fn perform(&mut self, command: Command, cx: &mut Context) {
        cx.run(command);
    }

    /// Points at what a hint advises.
    fn suggest(&mut self, _command: &Command, _cx: &mut Context) {}

    /// Whether a binding is worth a place in the footer just now. Help lists them all.
    fn matters(&self, _binding: &Binding, _cx: &Context) -> bool {
        true
    }

    /// Whether it still has an ending to act out, which nothing may cover.
    fn owes_an_ending(&self) -> bool {
        false
    }

    /// The screen is no longer in front, so nothing in it may run on.
    fn pause(&mut self) {}

    /// The overlay has been closed.
    fn leave(&mut self, _cx: &mut Context) {}

    /// Something was pasted or dropped, and no field has the focus.
    fn takes_paste(&mut self, _pasted: &str, _cx: &mut Context) {}

    /// The text field that has the focus.
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    /// The one line that says what to do next.
    fn coach(&self, _cx: &Context) -> Option<Notice> {
        None
    }

    /// Whether the next key should only finish an animation.
    fn is_busy(&self, _clock: &Clock) -> bool {
        false
    }

    /// Whether it speaks about the tab, which must then stay readable.
    fn leaves_tab_lit(&self) -> bool {
        false
    }

    /// Whether it shows a result that a held key must not dismiss.
    fn must_be_seen(&self) -> bool {
        false
    }
}

/// What the game was started with. A flag gives way once its setting is changed in the game.
#[derive(Clone)]
pub struct Setup {
    pub folder: Folder,
    pub name: ProfileName,
    /// The seed of any new profile.
    pub seed: Option<Seed>,
    pub today: fn() -> Date,
    pub locale: Language,
    pub depth: Depth,
    pub ascii: bool,
    pub keymap: Keymap,
    /// Luck from the system, for hunts that are given no seed.
    pub luck: Seed,
    pub language: Option<Language>,
    pub theme: Option<ThemeName>,
    pub pace: Option<Pace>,
}

/// What only the owner of the terminal can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
    SwitchProfile(ProfileName),
}

pub enum Navigation {
    Open(Box<dyn Screen>),
    Close,
    CloseAll,
}

/// Everything that screens share.
pub struct Context {
    pub profile: Profile,
    pub setup: Setup,
    pub clock: Clock,
    pub odds: BackgroundOdds,
    pub preparation: BackgroundPreparation,
    pub bookmark: OpenTaleState,
    pub jobs: Vec<Job>,
    pub notice: Option<Notice>,
    pub navigation: Vec<Navigation>,
    /// What a question that was just answered with yes had held up.
    pub follow_up: Option<Intent>,
    /// A command that needs a solver first. The task fills the cache, and the command is then given again.
    pub held_up: Option<(Command, Task<()>)>,
    pub requests: Vec<Request>,
    /// Something has changed that is worth a save.
    pub unsaved: bool,
    pub has_counted_hint: bool,
    /// How many commands have been carried out.
    pub commands: u64,
    /// The stage of the hunt whose page was last opened unasked: how many places were entered, and the scene.
    pub shown_stage: Option<(usize, Scene)>,
}

impl Context {
    pub fn new(profile: Profile, setup: Setup) -> Self {
        Self {
            profile,
            setup,
            clock: Clock { now: Duration::ZERO, pace: Pace::Normal, presses: 0 },
            odds: BackgroundOdds::default(),
            preparation: BackgroundPreparation::default(),
            bookmark: OpenTaleState::default(),
            jobs: Vec::new(),
            notice: None,
            navigation: Vec::new(),
            follow_up: None,
            held_up: None,
            requests: Vec::new(),
            unsaved: false,
            has_counted_hint: false,
            commands: 0,
            shown_stage: None,
        }
    }

    pub fn text(&self) -> Text {
        let language = self.setup.language.or(self.profile.settings().language).unwrap_or(self.setup.locale);
        Text::new(language, self.profile.content()).about(&self.profile)
    }

    pub fn escape(&self) -> &Escape {
        escape_of(&self.profile)
    }

    pub fn duel(&self) -> &Duel {
        duel_of(&self.profile)
    }

    pub fn theme(&self) -> ThemeName {
        self.setup.theme.unwrap_or(self.profile.settings().theme)
    }

    pub fn pace(&self) -> Pace {
        self.setup.pace.unwrap_or(self.profile.settings().pace)
    }

    /// The current fight's, once it is solved.
    pub fn solution(&self) -> Option<&Arc<Solution>> {
        self.odds.solution(self.profile.duel()?.fight().matchup())
    }

    /// Gives the game a command. If it refuses, the player is told why.
    pub fn run(&mut self, command: impl Into<Command>) -> Option<Vec<Event>> {
        self.run_command(command.into())
    }

    fn run_command(&mut self, command: Command) -> Option<Vec<Event>> {
        // A minute in which nothing happens, or a glance, can wait for the next save.
        let matters = !matches!(
            command,
            Command::Room(RoomCommand::Wait(_))
                | Command::Profile(ProfileCommand::Show(_))
                | Command::Gear(GearCommand::Notice(_))
        );
        let counts_as_hint = self.profile.counts_as_new_hint(&command);
        match self.profile.apply_with(command.clone(), &self.odds.cache.without_solving()) {
            Ok(events) => {
                self.has_counted_hint |= counts_as_hint;
                self.commands += 1;
                self.unsaved |= matters || events.iter().any(|&event| event != Event::NewScene);
                Some(events)
            }
            Err(Refusal::Interrupted) => {
                let (mut profile, own) = (self.profile.clone(), command.clone());
                self.held_up = Some((
                    command,
                    self.start(move |cache| {
                        let _ = profile.apply_with(own, cache);
                        Ok(())
                    }),
                ));
                None
            }
            Err(refusal) => {
                self.refuse(refusal.say(self.text()));
                None
            }
        }
    }

    pub fn say(&mut self, tone: Tone, words: String) {
        self.notice = Some((tone, words));
    }

    /// Says why a key cannot act now.
    pub fn refuse(&mut self, words: String) {
        self.say(Tone::Fire, words);
    }

    pub fn open(&mut self, overlay: impl Screen + 'static) {
        self.navigation.push(Navigation::Open(Box::new(overlay)));
    }

    pub fn close(&mut self) {
        self.navigation.push(Navigation::Close);
    }

    pub fn close_all(&mut self) {
        self.navigation.push(Navigation::CloseAll);
    }

    pub fn start<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&SolverCache) -> Result<T, Unsolved> + Send + 'static,
    ) -> Task<T> {
        Task::start(&mut self.jobs, &self.odds.cache, work)
    }
}

/// For a room's screens, which the app only shows while there is a room.
pub fn escape_of(profile: &Profile) -> &Escape {
    profile.escape().expect("a room's screen has a room")
}

/// The same for a fight's.
pub fn duel_of(profile: &Profile) -> &Duel {
    profile.duel().expect("a fight's screen has a fight")
}
