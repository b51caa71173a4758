//! Saving a game in lines, so that nothing that was answered is lost to a signal or a crash.

use crate::cli::tell;
use crate::game::Profile;
use crate::save::{Report, SaveError, SharedWriter, Store, Writer};
use crate::text::{Say, Text, t};

pub struct Saver(SharedWriter);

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
        let shared = SharedWriter::default();
        shared.replace(writer);
        #[cfg(unix)]
        super::signals::finish_before_ending(shared.clone());
        Self(shared)
    }

    /// Where no signal can be caught, it waits for the disk.
    pub fn save(&self, profile: &Profile) {
        if cfg!(unix) {
            self.0.save(profile.clone());
        } else {
            self.save_surely(profile);
        }
    }

    /// Waits for the disk. A failure is reported, and tried again, in the background.
    pub fn save_surely(&self, profile: &Profile) {
        if self.save_now(profile).is_err() {
            self.0.save(profile.clone());
        }
    }

    pub fn save_now(&self, profile: &Profile) -> Result<(), SaveError> {
        self.0.save_now(profile)
    }
}
