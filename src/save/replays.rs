//! The folder of replay files, which keeps the latest.

use std::fs;
use std::path::PathBuf;

use itertools::Itertools;

use super::{Folder, SaveError, disk};
use crate::game::hunt::{Hunt, replay};

const KEPT: usize = 200;

impl Folder {
    pub fn replay_path(&self, hunt: &Hunt) -> PathBuf {
        self.replays().join(replay::file_name(hunt))
    }

    /// Writes a finished hunt's replay, unless it is there already.
    pub(super) fn keep_replay(&self, hunt: &Hunt) -> Result<(), SaveError> {
        let (folder, path) = (self.replays(), self.replay_path(hunt));
        if path.exists() {
            return Ok(());
        }
        fs::create_dir_all(&folder).map_err(|error| SaveError::Write { path: folder.clone(), error })?;
        disk::write(&path, replay::write(hunt).as_bytes())?;
        // Whatever else a player keeps in this folder is theirs.
        let is_ours = |name: &str| name.starts_with("hunt-") && name.ends_with(".txt");
        let files = fs::read_dir(&folder).into_iter().flatten().flatten();
        let others = files.filter(|file| file.file_name().to_str().is_some_and(is_ours) && file.path() != path);
        let by_age = others.sorted_by_cached_key(|file| file.metadata().and_then(|it| it.modified()).ok());
        for old in by_age.rev().skip(KEPT - 1) {
            let _ = fs::remove_file(old.path());
        }
        Ok(())
    }

    fn replays(&self) -> PathBuf {
        self.root().join("replays")
    }
}
