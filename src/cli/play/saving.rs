//! Saving a game in lines, so that nothing that was answered is lost to a signal.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::cli::tell;
use crate::game::Profile;
use crate::save::{Report, SaveError, Store, Writer};
use crate::text::{Say, Text, t};

/// The writer is taken away when a signal ends the program.
pub struct Saver(Arc<Mutex<Option<Writer>>>);

impl Saver {
    pub fn new(store: Store, text: Text) -> Self {
        let mut is_failing = false;
        let writer = Writer::new(store, move |report| {
            let was_failing = std::mem::replace(&mut is_failing, matches!(report, Report::Failed(_)));
            match report {
                Report::Failed(error) if !was_failing => tell(&t!(text, "save-failed", cause = error.say(text))),
                Report::SideFailed(error) => tell(&t!(text, "save-side-failed", cause = error.say(text))),
                Report::Failed(_) | Report::WorksAgain => {}
            }
        });
        let saver = Self(Arc::new(Mutex::new(Some(writer))));
        #[cfg(unix)]
        saver.finish_on_signal();
        saver
    }

    /// Where no signal can be caught, it waits for the disk.
    pub fn save(&self, profile: &Profile) {
        if cfg!(unix) {
            self.save_soon(profile);
        } else {
            self.save_surely(profile);
        }
    }

    /// Waits for the disk. A failure is reported, and tried again, in the background.
    pub fn save_surely(&self, profile: &Profile) {
        if self.save_now(profile).is_err() {
            self.save_soon(profile);
        }
    }

    pub fn save_now(&self, profile: &Profile) -> Result<(), SaveError> {
        self.writer().as_mut().map_or(Ok(()), |writer| writer.save_now(profile.clone()))
    }

    fn save_soon(&self, profile: &Profile) {
        if let Some(writer) = self.writer().as_mut() {
            writer.save(profile.clone());
        }
    }

    fn writer(&self) -> MutexGuard<'_, Option<Writer>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cfg(unix)]
    fn finish_on_signal(&self) {
        let saver = Self(self.0.clone());
        super::signals::before_ending(move || {
            // The lock is held to the end, so that no further command is answered.
            let mut writer = saver.writer();
            drop(writer.take());
            std::mem::forget(writer);
        });
    }
}
