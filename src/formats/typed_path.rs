//! Paths as people type them, and as terminals paste a file that is dropped on them.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// A shell leaves `~` alone after `=`, as in `--data-dir=~/saves`.
pub fn under_home(path: &Path, home: Option<PathBuf>) -> PathBuf {
    match (path.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// Undoes a terminal's quotes, backslashes or `file://`. What is not one word to a shell is taken as it stands.
pub fn unquoted(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let words = if cfg!(windows) { None } else { shlex::split(typed) };
    let path = match words.as_deref() {
        Some([word]) => word,
        _ => typed.trim_matches('"'),
    };
    match path.strip_prefix("file://") {
        Some(url) => {
            percent_decode_str(url.strip_prefix("localhost").unwrap_or(url)).decode_utf8_lossy().as_ref().into()
        }
        None => path.into(),
    }
}
