//! Reading, writing and locking one file, on whatever file system people keep their saves.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::formats::SaveError;

/// Far above any real save. It keeps a stray huge file from filling memory.
const LARGEST_SAVE: u64 = 16 << 20;
const MOST_LINKS: usize = 32;

#[derive(Debug)]
pub(super) enum Lock {
    /// The system frees it when the file closes, also in a crash.
    Held {
        _file: File,
    },
    /// The file system has no locks.
    Unsupported,
    Taken,
}

pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, SaveError> {
    let mut bytes = Vec::with_capacity(16 << 10);
    match File::open(path).and_then(|file| file.take(LARGEST_SAVE).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(SaveError::Read { path: path.to_owned(), error }),
    }
}

/// Atomic and flushed. A symbolic link stays, and its target is replaced.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    let target = resolved(path);
    let written =
        AtomicWriteFile::open(&target).and_then(|mut file| file.write_all(bytes).and_then(|()| file.commit()));
    match written {
        // The folder is synced last, once the file is in its place, and some file systems cannot do that.
        Err(error) if is_unsupported(&error) && fs::read(&target).is_ok_and(|found| found == bytes) => Ok(()),
        written => written.map_err(|error| SaveError::Write { path: path.to_owned(), error }),
    }
}

/// Where a chain of links ends, even if nothing is there yet.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

pub(super) fn lock(path: &Path) -> io::Result<Lock> {
    // Windows cannot lock a file that is open only for appending.
    let open = || File::options().read(true).write(true).create(true).truncate(false).open(path);
    let file = match (open(), path.parent()) {
        (Err(error), Some(folder)) if error.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(folder).and_then(|()| open())
        }
        (opened, _) => opened,
    }?;
    Ok(match file.try_lock() {
        Ok(()) => Lock::Held { _file: file },
        Err(TryLockError::WouldBlock) => Lock::Taken,
        // The file could be made, so whatever the reason, it is only locking that this file system lacks.
        Err(TryLockError::Error(_)) => Lock::Unsupported,
    })
}

fn is_unsupported(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported)
}
