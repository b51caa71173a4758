//! Reading, writing and locking one file, on whatever file system people keep their saves.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::formats::{SaveError, read_limited};

/// This limit is far above any real save. It keeps a stray huge file from filling memory.
const LARGEST_SAVE: u64 = 16 << 20;
const MOST_LINKS: usize = 32;

#[derive(Debug)]
pub(super) enum Lock {
    /// The system frees it when the program ends, also in a crash.
    Held(File),
    /// The file system has no locks.
    Unsupported,
    Taken,
}

impl Drop for Lock {
    /// Closing the file is not enough while another thread starts a program, which shares the file for a moment.
    fn drop(&mut self) {
        if let Self::Held(file) = self {
            let _ = file.unlock();
        }
    }
}

pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, SaveError> {
    let mut bytes = Vec::with_capacity(16 << 10);
    match File::open(path).and_then(|file| file.take(LARGEST_SAVE).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(SaveError::Read { path: path.to_owned(), error }),
    }
}

/// Reads a file that the player names. A pipe or a device is refused, since opening one could block the screen for good.
pub fn read_plain_file(path: &Path) -> io::Result<Vec<u8>> {
    let kind = path.metadata()?.file_type();
    if !kind.is_file() && !kind.is_dir() {
        return Err(io::ErrorKind::NotSeekable.into());
    }
    read_limited(File::open(path)?)
}

/// Atomic and flushed. A symbolic link stays, and its target is replaced.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    replace(&resolved(path), bytes).map_err(|error| SaveError::Write { path: path.to_owned(), error })
}

fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let (folder, prefix) = (folder_of(target), unfinished_prefix(target));
    let mut file = tempfile::Builder::new().prefix(&prefix).make_in(folder, |path| File::create_new(path))?;
    // Some file systems have no permissions, and some cannot sync a folder.
    let _ = fs::metadata(target).and_then(|old| file.as_file().set_permissions(old.permissions()));
    file.write_all(bytes)?;
    flush(file.as_file())?;
    file.persist(target)?;
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// On macOS `sync_all` asks the drive itself to flush, which a network share refuses. The plain request is enough there.
fn flush(file: &File) -> io::Result<()> {
    let flushed = file.sync_all();
    #[cfg(unix)]
    if let Some(errno) = flushed.as_ref().err().and_then(rustix::io::Errno::from_io_error) {
        use rustix::io::Errno;
        let is_unsupported = |errno| [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL].contains(&errno);
        if is_unsupported(errno) {
            return Ok(
                rustix::fs::fsync(file).or_else(|errno| if is_unsupported(errno) { Ok(()) } else { Err(errno) })?
            );
        }
    }
    flushed
}

/// Removes what a kill in the middle of writing this file left behind.
pub(super) fn remove_unfinished(path: &Path) {
    let target = resolved(path);
    let prefix = unfinished_prefix(&target);
    for file in fs::read_dir(folder_of(&target)).into_iter().flatten().flatten() {
        if file.file_name().to_string_lossy().starts_with(&prefix) {
            let _ = fs::remove_file(file.path());
        }
    }
}

/// The name says who wrote the file, so that no copy that a player made is ever taken for one.
fn unfinished_prefix(target: &Path) -> String {
    format!(".{}.unfinished-by-griffinlock-", target.file_name().unwrap_or_default().to_string_lossy())
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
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
        Ok(()) => Lock::Held(file),
        Err(TryLockError::WouldBlock) => Lock::Taken,
        // The file could be made, so whatever the reason, it is only locking that this file system lacks.
        Err(TryLockError::Error(_)) => Lock::Unsupported,
    })
}
