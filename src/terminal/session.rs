//! The event loop, from loading a profile to its last save.

use std::io;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::display::Display;
use super::inbox::{Inbox, Waker};
use super::runner::Runner;
use super::wake::Wake;
use super::{modes, signals};
use crate::cli::{Launch, Options, complain};
use crate::game::Profile;
use crate::save::{Folder, Loaded, ProfileName, Report, SaveError, SharedWriter, Store, Writer};
use crate::text::{Say, t};
use crate::ui::{App, Request, Setup};

/// However many keys are waiting, a frame is drawn after this long.
const LONGEST_BATCH: Duration = Duration::from_millis(12);
const BACKGROUND_POLL: Duration = Duration::from_millis(250);

pub struct Session {
    app: App,
    options: Options,
    folder: Folder,

    /// Nothing is saved while a replay or a showing is watched.
    writer: SharedWriter,
    runner: Runner,
    inbox: Inbox,
    started: Instant,
}

impl Session {
    pub fn open(setup: Setup, options: Options, launch: Launch, inbox: Inbox) -> Result<Self, SaveError> {
        let folder = setup.folder.clone();
        let settings =
            |name| folder.read(name).ok().and_then(|loaded| loaded.profile).map(|it| it.settings()).unwrap_or_default();
        let writer = SharedWriter::default();
        let app = if let Launch::Watch(replay) = launch {
            App::watching(*replay, settings(&options.profile), setup)
        } else if let Launch::Show(programme) = launch {
            App::showing(programme, settings(&options.profile), setup)
        } else {
            let (store, mut loaded) = folder.open(&setup.name)?;
            let ignores_seed = loaded.profile.is_some() && options.seed.is_some();
            let mut app = App::new(
                loaded.profile.take().unwrap_or_else(|| Profile::new(options.seed(), folder.content())),
                setup,
            );
            match launch {
                Launch::Hunt(request) => app.go_hunting(&request),
                Launch::Review(hunt, other) => app.review_hunt(*hunt, other.map(|other| *other)),
                Launch::Puzzle(command) => app.start_puzzle(command),
                Launch::Tale(tale, file) => app.open_tale(*tale, file),
                _ if ignores_seed => app.note(t!(app.text(), "seed-ignored")),
                _ => {}
            }
            warn_about(&loaded, &mut app);
            writer.replace(writer_to(store, inbox.waker()));
            app
        };
        Ok(Self { app, options, folder, writer, runner: Runner::new(inbox.waker()), inbox, started: Instant::now() })
    }

    pub fn alert(&mut self, words: String) {
        self.app.alert(words);
    }

    pub fn run(mut self) -> ExitCode {
        self.writer.finish_on_panic(modes::give_back);
        let played = self.play();
        modes::give_back();
        // A flawed profile would not open again, and then the last save is the better one.
        let saved = if self.app.profile().check().is_ok() { self.save_now() } else { Ok(()) };
        let text = self.app.text();
        match (saved, played) {
            (Err(error), _) => complain(text, &error.say(text)),
            // A terminal that is gone is one of the ways to quit.
            (_, Err(error)) if modes::is_gone(&error) => ExitCode::SUCCESS,
            (_, Err(error)) => complain(text, &t!(text, "terminal-failed", cause = error.say(text))),
            (_, Ok(())) => ExitCode::SUCCESS,
        }
    }

    fn play(&mut self) -> io::Result<()> {
        modes::take()?;
        let (mut display, mut saved_at) = (Display::new(), 0);
        loop {
            if self.app.take_counted_hint()
                && let Err(error) = self.save_now()
            {
                self.app.report_save(Report::Failed(error));
            }
            let frame = display.present(|buffer| self.app.draw(buffer, self.started.elapsed()))?;
            // Where the game can be closed without warning there is no last save, so every command is saved.
            let is_behind = !signals::WARNS_BEFORE_CLOSING && saved_at != self.app.commands();
            saved_at = self.app.commands();
            let unsaved = self.app.take_unsaved().or_else(|| is_behind.then(|| self.app.profile().clone()));
            match unsaved {
                Some(profile) => self.writer.save(profile),
                None => self.writer.hold(self.app.snapshot()),
            }
            self.runner.run(self.app.take_jobs());

            let mut next = if modes::is_taken() {
                self.inbox.next(frame.wake.map(|time| time.saturating_sub(self.started.elapsed())))
            } else {
                // A shell brings a running job to the front without any signal.
                self.inbox.next(Some(BACKGROUND_POLL)).or(Some(Wake::Resume))
            };
            let batch = Instant::now();
            while let Some(wake) = next {
                if self.answer(wake, &mut display)?.is_break() {
                    return Ok(());
                }
                next = if batch.elapsed() < LONGEST_BATCH { self.inbox.next(Some(Duration::ZERO)) } else { None };
            }
        }
    }

    fn answer(&mut self, wake: Wake, display: &mut Display) -> io::Result<ControlFlow<()>> {
        match wake {
            #[cfg(unix)]
            Wake::Resized => *display = Display::new(),
            Wake::Input(Event::Resize(..)) => *display = Display::new(),
            Wake::Input(event) => {
                #[cfg(self_checks)]
                self.panic_on_request(&event);
                self.app.handle(&event, self.started.elapsed());
                // A crash saves the profile as the last whole key left it, since the next may be only half done.
                self.writer.hold(self.app.snapshot());
            }
            Wake::JobDone => {}
            Wake::Saved(report) => self.app.report_save(report),
            #[cfg(unix)]
            Wake::Suspend => return self.suspend(display),
            Wake::Resume => return self.retake(display),
            Wake::Unreadable(error) => return Err(error),
            #[cfg(unix)]
            Wake::Stop => return Ok(ControlFlow::Break(())),
        }
        for request in self.app.take_requests() {
            match request {
                Request::Quit => return Ok(ControlFlow::Break(())),
                Request::Repaint => *display = Display::new(),
                Request::Copy(words) => {
                    _ = crossterm::execute!(
                        std::io::stdout(),
                        crossterm::clipboard::CopyToClipboard::to_clipboard_from(words)
                    )
                }
                Request::Suspend => signals::ask_to_suspend(),
                Request::SwitchProfile(name) => {
                    if let Err(error) = self.switch(name) {
                        self.app.alert(error.say(self.app.text()));
                    }
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    #[cfg(unix)]
    fn suspend(&mut self, display: &mut Display) -> io::Result<ControlFlow<()>> {
        if !signals::has_job_control() {
            return Ok(ControlFlow::Continue(()));
        }
        // If this fails the player has been told already, and it is tried again on return.
        let _ = self.save_now();
        modes::give_back();
        signals::stop_process();
        self.retake(display)
    }

    /// The shell may have changed the modes and the screen while the game was stopped.
    fn retake(&mut self, display: &mut Display) -> io::Result<ControlFlow<()>> {
        self.app.pause();
        if signals::is_in_background() {
            return Ok(ControlFlow::Continue(()));
        }
        modes::give_back();
        modes::take()?;
        *display = Display::new();
        Ok(ControlFlow::Continue(()))
    }

    /// The profile in use is only left once it is safely on disk.
    fn switch(&mut self, name: ProfileName) -> Result<(), SaveError> {
        self.save_now()?;
        let (store, mut loaded) = self.folder.open(&name)?;
        self.app.adopt(
            name,
            loaded.profile.take().unwrap_or_else(|| Profile::new(self.options.seed(), self.folder.content())),
        );
        warn_about(&loaded, &mut self.app);
        self.writer.replace(writer_to(store, self.inbox.waker()));
        Ok(())
    }

    fn save_now(&self) -> Result<(), SaveError> {
        self.writer.save_now(self.app.profile())
    }

    /// Lets a test see what a panic does to the terminal and the save. Release builds do not have it.
    #[cfg(self_checks)]
    fn panic_on_request(&mut self, event: &Event) {
        let key = event.as_key_press_event().filter(|_| std::env::var_os("GRIFFINLOCK_PANIC_ON_REQUEST").is_some());
        match key.map(|key| key.code) {
            Some(crossterm::event::KeyCode::F(11)) => {
                self.runner.run(vec![Box::new(|| panic!("a test asked for this"))])
            }
            Some(crossterm::event::KeyCode::F(12)) => panic!("a test asked for this"),
            _ => {}
        }
    }
}

fn warn_about(loaded: &Loaded, app: &mut App) {
    if let Some(recovery) = &loaded.recovery {
        app.alert(recovery.say(app.text()));
    }
    if loaded.is_unlocked {
        app.alert(t!(app.text(), "save-unlocked"));
    }
}

fn writer_to(store: Store, waker: Waker) -> Writer {
    Writer::new(store, move |report| waker.send(Wake::Saved(report)))
}
