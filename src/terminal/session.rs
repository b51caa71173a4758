//! The event loop, from loading a profile to its last save.

use std::io;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::Event;

use super::display::Display;
use super::inputs::{self, Wake};
use super::runner::Runner;
use super::{modes, signals};
use crate::cli::{Options, complain};
use crate::game::Profile;
use crate::save::{Folder, ProfileName, SaveError, Store, Writer};
use crate::text::{Say, t};
use crate::ui::{App, Request, Setup};

/// However many keys are waiting, a frame is drawn after this long.
const LONGEST_BATCH: Duration = Duration::from_millis(12);
const BACKGROUND_POLL: Duration = Duration::from_millis(250);

pub struct Session {
    app: App,
    options: Options,
    folder: Folder,
    writer: Writer,
    runner: Runner,
    wake: Sender<Wake>,
    wakes: Receiver<Wake>,
    started: Instant,
}

impl Session {
    pub fn open(setup: Setup, options: Options) -> Result<Self, SaveError> {
        let folder = setup.folder.clone();
        let (store, loaded) = folder.open(&setup.name)?;
        let ignores_seed = loaded.profile.is_some() && options.seed.is_some();
        let mut app = App::new(loaded.profile.unwrap_or_else(|| Profile::new(options.seed())), setup);
        if ignores_seed {
            app.note(t!(app.text(), "seed-ignored"));
        }
        if let Some(recovery) = loaded.recovery {
            app.alert(recovery.say(app.text()));
        }
        let (wake, wakes) = mpsc::channel();
        let (writer, runner) = (writer(store, &wake), Runner::new(wake.clone()));
        Ok(Self { app, options, folder, writer, runner, wake, wakes, started: Instant::now() })
    }

    pub fn run(mut self) -> ExitCode {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            modes::give_back();
            report(panic);
        }));
        let played = panic::catch_unwind(AssertUnwindSafe(|| self.play()));
        // A panic may have left the profile half changed, and then the last save is the better one.
        let is_sound = self.app.profile().impossible_part().is_none();
        modes::give_back();
        let saved = if is_sound { self.writer.save_now(self.app.profile().clone()) } else { Ok(()) };
        let text = self.app.text();
        match (saved, played) {
            (Err(error), _) => complain(text, &error.say(text)),
            (_, Ok(Err(error))) => complain(text, &t!(text, "terminal-failed", cause = error.say(text))),
            (_, Err(_)) => ExitCode::from(101),
            (_, Ok(Ok(()))) => ExitCode::SUCCESS,
        }
    }

    fn play(&mut self) -> io::Result<()> {
        let mut listeners = Some(inputs::Listeners::register()?);
        modes::take()?;
        let mut display = Display::new()?;
        loop {
            let frame = self.app.draw(display.buffer(), self.started.elapsed());
            self.app.take_unsaved().into_iter().for_each(|profile| self.writer.save(profile));
            if display.present(&frame).is_err() {
                // The terminal is gone, which is one of the ways to quit.
                return Ok(());
            }
            listeners.take().into_iter().for_each(|listeners| listeners.start(&self.wake));
            self.app.take_jobs().into_iter().for_each(|job| self.runner.run(job));

            let mut next = match frame.wake {
                // A shell brings a running job to the front without any signal.
                _ if !modes::is_taken() => self.wakes.recv_timeout(BACKGROUND_POLL).ok().or(Some(Wake::Resume)),
                Some(time) => self.wakes.recv_timeout(time.saturating_sub(self.started.elapsed())).ok(),
                None => self.wakes.recv().ok(),
            };
            let batch = Instant::now();
            while let Some(wake) = next {
                if self.answer(wake, &mut display)?.is_break() {
                    return Ok(());
                }
                next = if batch.elapsed() < LONGEST_BATCH { self.wakes.try_recv().ok() } else { None };
            }
        }
    }

    fn answer(&mut self, wake: Wake, display: &mut Display) -> io::Result<ControlFlow<()>> {
        match wake {
            Wake::Input(Event::Resize(..)) => display.measure()?,
            Wake::Input(event) => {
                #[cfg(debug_assertions)]
                assert!(!is_test_panic(&event), "asked to panic");
                self.app.handle(&event, self.started.elapsed());
            }
            Wake::JobDone => {}
            Wake::Saved(result) => self.app.report_save(result),
            Wake::Suspend => self.suspend(display)?,
            Wake::Resume => self.retake(display)?,
            Wake::Stop => return Ok(ControlFlow::Break(())),
            Wake::Crashed => panic::resume_unwind(Box::new(())),
        }
        for request in self.app.take_requests() {
            match request {
                Request::Quit => return Ok(ControlFlow::Break(())),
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

    fn suspend(&mut self, display: &mut Display) -> io::Result<()> {
        // If this fails the player has been told already, and it is tried again on return.
        let _ = self.writer.save_now(self.app.profile().clone());
        modes::give_back();
        signals::stop_process();
        self.retake(display)
    }

    /// The shell may have changed the modes and the screen while the game was stopped.
    fn retake(&mut self, display: &mut Display) -> io::Result<()> {
        self.app.pause();
        if signals::is_in_background() {
            return Ok(());
        }
        modes::give_back();
        modes::take()?;
        *display = Display::new()?;
        Ok(())
    }

    /// The profile in use is only left once it is safely on disk.
    fn switch(&mut self, name: ProfileName) -> Result<(), SaveError> {
        self.writer.save_now(self.app.profile().clone())?;
        let (store, loaded) = self.folder.open(&name)?;
        self.app.adopt(name, loaded.profile.unwrap_or_else(|| Profile::new(self.options.seed())));
        if let Some(recovery) = loaded.recovery {
            self.app.alert(recovery.say(self.app.text()));
        }
        self.writer = writer(store, &self.wake);
        Ok(())
    }
}

fn writer(store: Store, wake: &Sender<Wake>) -> Writer {
    let wake = wake.clone();
    Writer::new(store, move |result| drop(wake.send(Wake::Saved(result))))
}

/// Lets a test see what a panic does to the terminal and the save. Release builds do not have it.
#[cfg(debug_assertions)]
fn is_test_panic(event: &Event) -> bool {
    event.as_key_press_event().is_some_and(|key| key.code.is_function_key(12))
        && std::env::var_os("GRIFFINLOCK_PANIC_ON_F12").is_some()
}
