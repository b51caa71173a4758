//! A writer that another thread can finish, when a signal or a panic ends the program.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;
use std::{panic, process, thread};

use super::{SaveError, Writer};
use crate::game::Profile;

/// A panic in the middle of a save leaves nobody to finish it, so the wait for the last save has an end.
const CRASH_PATIENCE: Duration = Duration::from_secs(10);
/// Rust's usual exit code after a panic.
const CRASHED: i32 = 101;

/// A new `SharedWriter` saves nothing until it is given a writer.
#[derive(Clone, Default)]
pub struct SharedWriter(Arc<Mutex<Option<Writer>>>);

impl SharedWriter {
    pub fn replace(&self, writer: Writer) {
        *self.lock() = Some(writer);
    }

    pub fn hold(&self, profile: Arc<Profile>) {
        if let Some(writer) = self.lock().as_mut() {
            writer.hold(profile);
        }
    }

    pub fn save(&self, profile: Profile) {
        if let Some(writer) = self.lock().as_mut() {
            writer.save(profile);
        }
    }

    pub fn save_now(&self, profile: &Profile) -> Result<(), SaveError> {
        self.lock().as_mut().map_or(Ok(()), |writer| writer.save_now(profile.clone()))
    }

    /// Waits until the latest profile is on disk. The mutex then stays locked, so that play cannot go on unsaved.
    pub fn finish(&self) {
        let mut writer = self.lock();
        drop(writer.take());
        std::mem::forget(writer);
    }

    /// Makes a panic on any thread save the game, restore the terminal and end the program. Release builds do not
    /// unwind, so nothing but this hook runs after a panic.
    pub fn finish_on_panic(&self, restore_terminal: impl Fn() + Send + Sync + 'static) {
        let (writer, report) = (self.clone(), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            let (writer, (finished, waiting)) = (writer.clone(), mpsc::channel());
            let _ = thread::Builder::new().spawn(move || {
                writer.finish();
                finished.send(())
            });
            let _ = waiting.recv_timeout(CRASH_PATIENCE);
            restore_terminal();
            report(panic);
            process::exit(CRASHED);
        }));
    }

    fn lock(&self) -> MutexGuard<'_, Option<Writer>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
