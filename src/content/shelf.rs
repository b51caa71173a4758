//! The content's files, and parts that are read from them on first use.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::OnceLock;

use include_dir::{Dir, DirEntry};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;

use crate::formats::{Fault, FileError, line_at};

#[derive(Debug, Clone, PartialEq)]
pub struct ContentError {
    /// The file's path under `assets`.
    pub file: String,
    pub error: Box<FileError>,
}

/// The content's files, by their paths under `assets`.
pub(super) struct Files(FxHashMap<&'static str, &'static [u8]>);

pub(super) struct Shelf<K, V>(BTreeMap<K, OnceLock<V>>);

impl Files {
    pub fn of(root: &Dir<'static>) -> Self {
        let (mut files, mut entries) = (FxHashMap::default(), Vec::from_iter(root.entries()));
        while let Some(entry) = entries.pop() {
            match entry {
                DirEntry::Dir(folder) => entries.extend(folder.entries()),
                DirEntry::File(file) => files.extend(file.path().to_str().map(|path| (path, file.contents()))),
            }
        }
        Self(files)
    }

    pub fn with(&self, more: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut files = self.0.clone();
        files.extend(more.into_iter().map(|(path, text)| (&*path.leak(), text.leak().as_bytes())));
        Self(files)
    }

    pub fn text(&self, path: &str) -> &'static str {
        self.0.get(path).and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default()
    }

    /// Of the files in a folder, what stands before this ending, in order.
    pub fn names(&self, folder: &str, ending: &str) -> Vec<&'static str> {
        let name = |path: &&'static str| path.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(ending);
        self.0.keys().filter_map(name).sorted().collect()
    }

    pub fn read<T>(&self, path: &str, parse: impl FnOnce(&[u8]) -> Result<T, FileError>) -> Result<T, ContentError> {
        parse(self.text(path).as_bytes()).map_err(|error| ContentError { file: path.to_owned(), error: error.into() })
    }

    pub fn toml<T: DeserializeOwned>(&self, path: &str) -> Result<T, ContentError> {
        let source = self.text(path);
        self.read(path, |_| toml::from_str(source).map_err(|error| FileError::syntax(source, &error)))
    }

    /// An error at the last line of a file that has these words.
    pub fn blame(&self, path: &str, words: impl Display, fault: Fault) -> ContentError {
        let line = self.text(path).rfind(&words.to_string()).map(|offset| line_at(self.text(path), offset));
        ContentError { file: path.to_owned(), error: FileError { line, fault }.into() }
    }
}

impl<K: Ord + Copy + FromStr, V> Shelf<K, V> {
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut shelf = BTreeMap::new();
        shelf.extend(names.into_iter().filter_map(|name| Some((name.parse().ok()?, OnceLock::new()))));
        Self(shelf)
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = K> + Clone + '_ {
        self.0.keys().copied()
    }

    pub fn has(&self, key: K) -> bool {
        self.0.contains_key(&key)
    }

    pub fn get(&self, key: K, read: impl FnOnce() -> Result<V, ContentError>) -> Option<&V> {
        Some(self.0.get(&key)?.get_or_init(|| read().expect("content is checked before it is used")))
    }
}
