//! The profiles' own copies of the tales that they have opened. Each is named after its text, so none replaces another.

use std::fs;
use std::path::PathBuf;

use super::{Folder, SaveError, disk};
use crate::content::TaleId;
use crate::formats::tale::Tale;
use crate::game::{Outline, Profile, ProfileCommand};

impl Folder {
    pub fn keep_tale(&self, tale: &Tale) -> Result<(), SaveError> {
        let (id, folder) = (TaleId::of(tale), self.root().join("tales"));
        if self.tale(id).is_some() {
            return Ok(());
        }
        fs::create_dir_all(&folder).map_err(|error| SaveError::Write { path: folder, error })?;
        disk::write(&self.tale_path(id), tale.source.as_bytes())
    }

    /// Unless the copy is gone, or is no longer that tale.
    pub fn tale(&self, id: TaleId) -> Option<Tale> {
        self.content().read_tale(&disk::read(&self.tale_path(id)).ok()??).ok().filter(|tale| TaleId::of(tale) == id)
    }

    /// The command that tells a profile's shelf about its tales from an earlier release, if it has any whose copies are here.
    pub fn missing_outlines(&self, profile: &Profile) -> Option<ProfileCommand> {
        let outlines: Vec<_> =
            profile.tales().without_outlines().filter_map(|id| Some((id, Outline::of(&self.tale(id)?)))).collect();
        (!outlines.is_empty()).then_some(ProfileCommand::AddOutlines(outlines))
    }

    fn tale_path(&self, id: TaleId) -> PathBuf {
        self.root().join("tales").join(format!("{id}.toml"))
    }
}
