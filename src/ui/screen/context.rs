//! What every screen is given: the profile to read, and the ways to ask for something to be done.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::background::{BackgroundOdds, BackgroundPreparation};
use super::{Screen, Setup};
use crate::content::TaleId;
use crate::game::{
    Command, Event, GearCommand, Pace, Preparation, Profile, ProfileCommand, Refusal, RoomCommand, Scene, SolverCache,
    ThemeName,
};
use crate::rules::duel::Matchup;
use crate::save::ProfileName;
use crate::solve::Unsolved;
use crate::text::{Say, Text};
use crate::ui::clock::Clock;
use crate::ui::jobs::{Job, Task};
use crate::ui::keymap::Intent;
use crate::ui::theme::Tone;

/// The line of advice under a screen.
pub type Notice = (Tone, String);

/// What only the owner of the terminal can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
    SwitchProfile(ProfileName),
    /// Puts these words on the clipboard, where the terminal allows that.
    Copy(String),
}

pub enum Navigation {
    Open(Box<dyn Screen>),
    Close,
    CloseAll,
}

/// A screen asks for things through its methods. What it asked for waits in a queue until the app takes it.
pub struct Context {
    pub setup: Setup,
    pub clock: Clock,
    pub seen: Seen,
    /// A command replaces it and never changes it, so a screen or a task can hold on to the one that it was given.
    profile: Arc<Profile>,
    odds: BackgroundOdds,
    preparation: BackgroundPreparation,
    jobs: Vec<Job>,
    notice: Option<Notice>,
    navigation: Vec<Navigation>,
    requests: Vec<Request>,
    /// The intent that was waiting for a question to be answered with yes.
    follow_up: Option<Intent>,
    /// A command that needs a solver first. The task fills the cache, and the command is then given again.
    held_up: Option<(Command, Task<()>)>,
    /// Something has changed that is worth a save.
    unsaved: bool,
    has_counted_hint: bool,
    commands: u64,
}

/// What the player has been shown in this sitting, so that a page opens unasked only once.
#[derive(Default)]
pub struct Seen {
    /// How many places the hunt had entered, and its scene.
    pub hunt_stage: Option<(usize, Scene)>,
    pub tale_chapter: Option<(TaleId, usize)>,
    /// How many rooms have been watched to their end.
    pub showing: u64,
    /// The file that the open tale came from.
    pub tale_file: Option<(TaleId, PathBuf)>,
}

impl Context {
    pub fn new(profile: Profile, setup: Setup) -> Self {
        Self {
            setup,
            clock: Clock { now: Duration::ZERO, pace: Pace::Normal, presses: 0 },
            seen: Seen::default(),
            profile: Arc::new(profile),
            odds: BackgroundOdds::default(),
            preparation: BackgroundPreparation::default(),
            jobs: Vec::new(),
            notice: None,
            navigation: Vec::new(),
            requests: Vec::new(),
            follow_up: None,
            held_up: None,
            unsaved: false,
            has_counted_hint: false,
            commands: 0,
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The profile as it is now, to keep while commands are given.
    pub fn snapshot(&self) -> Arc<Profile> {
        self.profile.clone()
    }

    /// How many commands have been carried out.
    pub fn commands(&self) -> u64 {
        self.commands
    }

    pub fn text(&self) -> Text {
        let chosen = self.setup.language.or(self.profile.settings().language);
        Text::chosen_or(chosen, self.setup.locale, self.profile.content()).about(&self.profile)
    }

    pub fn theme(&self) -> ThemeName {
        self.setup.theme.unwrap_or(self.profile.settings().theme)
    }

    pub fn pace(&self) -> Pace {
        self.setup.pace.unwrap_or(self.profile.settings().pace)
    }

    pub fn odds(&self) -> &BackgroundOdds {
        &self.odds
    }

    /// Has this fight solved whole, in the place of the one before it.
    pub fn solve(&mut self, matchup: &Matchup) {
        self.odds.solve(matchup, &self.setup.cache, &mut self.jobs);
    }

    /// Asks for the odds of these fights, and gives up on any others that are not finished.
    pub fn want_odds(&mut self, wanted: &[&Matchup]) {
        self.odds.want(wanted, &self.setup.cache, &mut self.jobs);
    }

    pub fn want_preparation(&mut self) {
        self.preparation.update(&self.profile, &self.setup.cache, &mut self.jobs);
    }

    pub fn preparation(&self) -> Option<Preparation> {
        self.preparation.get(&self.profile)
    }

    /// Gives the game a command. If it refuses, the player is told why.
    pub fn run(&mut self, command: impl Into<Command>) -> Option<Vec<Event>> {
        self.run_command(command.into())
    }

    /// As [`Self::run`], and closes every overlay if the game takes the command. Says whether it did.
    pub fn run_and_close(&mut self, command: impl Into<Command>) -> bool {
        self.run(command).inspect(|_| self.close_all()).is_some()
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
        match self.profile.after(command.clone(), &self.setup.cache.without_solving()) {
            Ok((profile, events)) => {
                self.profile = Arc::new(profile);
                // A puzzle's result shows its answer, so it is saved as surely as a hint.
                self.has_counted_hint |= counts_as_hint || events.contains(&Event::PuzzleEnded);
                self.commands += 1;
                self.unsaved |= matters || events.iter().any(|&event| event != Event::NewScene);
                Some(events)
            }
            Err(Refusal::Interrupted) => {
                let (profile, own) = (self.profile.clone(), command.clone());
                self.held_up = Some((
                    command,
                    self.start(move |cache| {
                        let _ = profile.after(own, cache);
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

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Acts on this intent once the overlay in front has closed.
    pub fn follow_with(&mut self, intent: Intent) {
        self.follow_up = Some(intent);
    }

    pub fn start<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&SolverCache) -> Result<T, Unsolved> + Send + 'static,
    ) -> Task<T> {
        Task::start(&mut self.jobs, &self.setup.cache, work)
    }
}

/// The app's end of the queues.
impl Context {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn is_navigating(&self) -> bool {
        !self.navigation.is_empty()
    }

    pub fn is_held_up(&self) -> bool {
        self.held_up.is_some()
    }

    pub fn cancel_held_up(&mut self) {
        self.held_up = None;
    }

    /// The command that was held up, once its solver has finished.
    pub fn take_ready_command(&mut self) -> Option<Command> {
        self.held_up.take_if(|(_, task)| task.result().is_some()).map(|(command, _)| command)
    }

    pub fn take_follow_up(&mut self) -> Option<Intent> {
        self.follow_up.take()
    }

    pub fn take_navigation(&mut self) -> Vec<Navigation> {
        std::mem::take(&mut self.navigation)
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.unsaved)
    }

    pub fn take_counted_hint(&mut self) -> bool {
        std::mem::take(&mut self.has_counted_hint)
    }
}
