//! The folder of replay files, which keeps the latest.

use std::fs::{self, DirEntry, File};
use std::path::PathBuf;

use itertools::Itertools;

use super::{Folder, SaveError, disk};
use crate::formats::read_limited;
use crate::game::hunt::{Hunt, replay};

const KEPT: usize = 200;

impl Folder {
    /// Where a finished hunt's replay lies, if it could be written.
    pub fn replay_of(&self, hunt: &Hunt) -> Option<PathBuf> {
        let name = replay::file_name(&replay::write(hunt))?;
        [self.replays().join(&name), self.root().join(&name)].into_iter().find(|path| path.is_file())
    }

    /// Writes a finished hunt's replay, unless it is there already. If its folder fails, it goes beside the save.
    pub(super) fn keep_replay(&self, hunt: &Hunt) -> Result<(), SaveError> {
        let (folder, text) = (self.replays(), replay::write(hunt));
        let Some(name) = replay::file_name(&text).filter(|_| self.replay_of(hunt).is_none()) else { return Ok(()) };
        let written = fs::create_dir_all(&folder)
            .map_err(|error| SaveError::Write { path: folder.clone(), error })
            .and_then(|()| disk::write(&folder.join(&name), text.as_bytes()));
        match written {
            Ok(()) => self.prune_all_but(&name),
            Err(_) => disk::write(&self.root().join(&name), text.as_bytes())?,
        }
        written
    }

    fn prune_all_but(&self, newest: &str) {
        let files = fs::read_dir(self.replays()).into_iter().flatten().flatten();
        let others = files.filter(|file| file.file_name() != newest).collect_vec();
        if others.len() < KEPT {
            return;
        }
        let modified = |file: &DirEntry| file.metadata().and_then(|it| it.modified()).ok();
        for old in others.into_iter().filter(is_as_written).sorted_by_cached_key(modified).rev().skip(KEPT - 1) {
            let _ = fs::remove_file(old.path());
        }
    }

    fn replays(&self) -> PathBuf {
        self.root().join("replays")
    }
}

/// A replay's name holds a check of its text. A file that was renamed, edited or made by hand is the player's.
fn is_as_written(file: &DirEntry) -> bool {
    let own_name = || {
        let bytes = File::open(file.path()).and_then(read_limited).ok()?;
        replay::file_name(str::from_utf8(&bytes).ok()?)
    };
    file.file_type().is_ok_and(|kind| kind.is_file()) && own_name().is_some_and(|name| file.file_name() == *name)
}
