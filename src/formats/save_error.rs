//! What can go wrong with a save. It stands here because `save` raises it and `text` words it.

use std::io;
use std::path::{Path, PathBuf};

/// Why the backup was loaded.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Recovery {
    Missing,
    /// The damaged file is still in its place.
    Damaged(PathBuf),
    SetAside(PathBuf),
}

#[derive(Debug)]
pub enum SaveError {
    NoHome,
    /// The profile's name.
    InUse(String),
    Newer {
        path: PathBuf,
        format: u64,
    },
    Damaged {
        path: PathBuf,
        detail: String,
    },
    /// Another writer saved while this one could not take the lock.
    Changed(PathBuf),
    Read {
        path: PathBuf,
        error: io::Error,
    },
    Write {
        path: PathBuf,
        error: io::Error,
    },
}

impl SaveError {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::NoHome | Self::InUse(_) => None,
            Self::Newer { path, .. }
            | Self::Damaged { path, .. }
            | Self::Changed(path)
            | Self::Read { path, .. }
            | Self::Write { path, .. } => Some(path),
        }
    }
}
