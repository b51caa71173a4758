//! Profiles on disk: one writer at a time, atomic saves, a backup, and nothing damaged ever overwritten.

use std::fs;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::ProfileName;
use super::disk::{self, Lock, read, write};
use super::format::{self, Unreadable};
use crate::content::Content;
use crate::formats::{Recovery, SaveError};
use crate::game::Profile;

const SAVE: &str = "json";
const BACKUP: &str = "backup";

/// The folder that holds the profiles.
#[derive(Debug, Clone)]
pub struct Folder {
    root: PathBuf,
    /// What its profiles are played with.
    content: Content,
}

#[derive(Debug, Default)]
pub struct Loaded {
    /// `None` for a new player.
    pub profile: Option<Profile>,
    pub recovery: Option<Recovery>,
    /// The file system has no locks, so a second game would not be kept out.
    pub is_unlocked: bool,
}

/// The right to write one profile.
#[derive(Debug)]
pub struct Store {
    folder: Folder,
    name: ProfileName,
    lock: Option<Lock>,
    /// What the save file held when it was last read or written.
    on_disk: Option<Vec<u8>>,
    damaged: bool,
    original_is_kept: bool,
}

impl Folder {
    pub fn new(given: Option<PathBuf>, content: Content) -> Result<Self, SaveError> {
        let platform =
            || etcetera::base_strategy::choose_native_strategy().ok().map(|it| it.data_dir().join("griffinlock"));
        given.or_else(platform).map(|root| Self { root, content }).ok_or(SaveError::NoHome)
    }

    pub fn content(&self) -> Content {
        self.content
    }

    pub fn profiles(&self) -> Vec<ProfileName> {
        let name =
            |file: String| ProfileName::new(file.strip_suffix(SAVE).or(file.strip_suffix(BACKUP))?.strip_suffix('.')?);
        let files = fs::read_dir(&self.root).into_iter().flatten().flatten();
        let mut names: Vec<ProfileName> =
            files.filter_map(|it| it.file_name().into_string().ok()).filter_map(name).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Reads a profile without locking or changing anything.
    pub fn read(&self, name: &ProfileName) -> Result<Loaded, SaveError> {
        self.load(name, read(&self.path(name, SAVE))?.as_deref())
    }

    /// Takes a profile for writing. On a disk that cannot be written it still loads, and saving keeps trying.
    pub fn open(&self, name: &ProfileName) -> Result<(Store, Loaded), SaveError> {
        let lock = match self.lock(name) {
            Err(in_use @ SaveError::InUse(_)) => return Err(in_use),
            lock => lock.ok(),
        };
        let on_disk = read(&self.path(name, SAVE))?;
        let mut loaded = self.load(name, on_disk.as_deref())?;
        loaded.is_unlocked = matches!(lock, Some(Lock::Unsupported));
        let damaged = matches!(loaded.recovery, Some(Recovery::Damaged(_)));
        let mut store =
            Store { folder: self.clone(), name: name.clone(), lock, on_disk, damaged, original_is_kept: false };
        if store.lock.is_some() {
            [SAVE, BACKUP].into_iter().for_each(|kind| disk::remove_unfinished(&self.path(name, kind)));
            if let Ok(Some(kept)) = store.set_damage_aside() {
                loaded.recovery = Some(Recovery::SetAside(kept));
            }
        }
        Ok((store, loaded))
    }

    fn load(&self, name: &ProfileName, save: Option<&[u8]>) -> Result<Loaded, SaveError> {
        let (path, backup_path) = (self.path(name, SAVE), self.path(name, BACKUP));
        let decode = |bytes| format::decode(bytes, self.content);
        let damage = match save.map(decode) {
            Some(Ok(profile)) => return Ok(Loaded { profile: Some(profile), ..Loaded::default() }),
            Some(Err(Unreadable::Newer(format))) => return Err(SaveError::Newer { path, format }),
            Some(Err(Unreadable::Damaged(detail))) => Some(detail),
            None => None,
        };
        let backup = if backup_path.is_dir() { None } else { read(&backup_path)? };
        match (backup.as_deref().map(decode), damage) {
            (Some(Ok(profile)), damage) => {
                let recovery = if damage.is_some() { Recovery::Damaged(path) } else { Recovery::Missing };
                Ok(Loaded { profile: Some(profile), recovery: Some(recovery), is_unlocked: false })
            }
            (_, Some(detail)) => Err(SaveError::Damaged { path, detail }),
            (Some(Err(Unreadable::Damaged(detail))), None) => Err(SaveError::Damaged { path: backup_path, detail }),
            (Some(Err(Unreadable::Newer(format))), None) => Err(SaveError::Newer { path: backup_path, format }),
            (None, None) => Ok(Loaded::default()),
        }
    }

    /// The lock is a file of its own, because an atomic save replaces the save. It lies beside a link's target, so
    /// that two folders that link to one save share it.
    fn lock(&self, name: &ProfileName) -> Result<Lock, SaveError> {
        let path = disk::resolved(&self.path(name, SAVE)).with_extension("lock");
        match disk::lock(&path) {
            Ok(Lock::Taken) => Err(SaveError::InUse(name.as_str().to_owned())),
            locked => locked.map_err(|error| SaveError::Write { path, error }),
        }
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    fn path(&self, name: &ProfileName, extension: &str) -> PathBuf {
        self.root.join(format!("{}.{extension}", name.as_str()))
    }
}

impl Store {
    /// Keeps the previous save as the backup, then replaces it. Both writes are atomic and flushed.
    ///
    /// It returns the failures to write the lock, backup, copy or replay, since none of them ever holds up the save.
    pub fn save(&mut self, profile: &Profile) -> Result<Vec<SaveError>, SaveError> {
        let (path, backup_path) = (self.folder.path(&self.name, SAVE), self.folder.path(&self.name, BACKUP));
        let mut side_failures = Vec::new();
        if !matches!(self.lock, Some(Lock::Held(_))) {
            let lock = match self.folder.lock(&self.name) {
                Err(in_use @ SaveError::InUse(_)) => return Err(in_use),
                lock => lock.map_err(|error| side_failures.push(error)).ok(),
            };
            if read(&path)? != self.on_disk {
                return Err(SaveError::Changed(path));
            }
            self.lock = lock;
        }
        self.set_damage_aside()?;
        side_failures.extend(self.keep_original().err());
        let bytes = format::encode(profile);
        if self.on_disk.as_ref() != Some(&bytes) {
            side_failures.extend(self.on_disk.as_ref().and_then(|previous| write(&backup_path, previous).err()));
            write(&path, &bytes)?;
            self.on_disk = Some(bytes);
        }
        side_failures.extend(self.keep_replay(profile).err());
        Ok(side_failures)
    }

    pub(super) fn keep_replay(&self, profile: &Profile) -> Result<(), SaveError> {
        profile
            .latest_hunt()
            .filter(|hunt| hunt.outcome().is_some())
            .map_or(Ok(()), |hunt| self.folder.keep_replay(hunt))
    }

    /// Before an older save is first replaced, a copy is left that the release which wrote it can still open.
    fn keep_original(&mut self) -> Result<(), SaveError> {
        if self.original_is_kept {
            return Ok(());
        }
        // With no save, it was the backup that was loaded.
        let original =
            self.on_disk.clone().map_or_else(|| read(&self.folder.path(&self.name, BACKUP)), |it| Ok(Some(it)))?;
        if let Some(bytes) = original
            && let Ok(older @ ..format::VERSION) = format::format_of(&bytes)
        {
            let suffixes = [String::new()].into_iter().chain((2u64..).map(|number| format!("-{number}")));
            let mut places = suffixes.map(|suffix| self.folder.path(&self.name, &format!("format-{older}{suffix}")));
            let is_free_or_same = |place: &PathBuf| {
                fs::symlink_metadata(place).is_err() || fs::read(place).is_ok_and(|kept| kept == bytes)
            };
            write(&places.find(is_free_or_same).expect("some number is free"), &bytes)?;
        }
        self.original_is_kept = true;
        Ok(())
    }

    fn set_damage_aside(&mut self) -> Result<Option<PathBuf>, SaveError> {
        if !self.damaged {
            return Ok(None);
        }
        let path = self.folder.path(&self.name, SAVE);
        let mut places = (1u64..).map(|number| self.folder.path(&self.name, &format!("damaged-{number}")));
        let kept = places.find(|place| fs::symlink_metadata(place).is_err()).expect("some number is free");
        // A link must stay a link, and its target may be on another disk.
        let moved = fs::copy(&path, &kept).and_then(|_| fs::remove_file(disk::resolved(&path)));
        moved.map_err(|error| SaveError::Write { path, error })?;
        (self.damaged, self.on_disk) = (false, None);
        Ok(Some(kept))
    }
}
