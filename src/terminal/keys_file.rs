//! Finding the player's `keys.toml`, and the `keys` command.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;

use etcetera::BaseStrategy;

use crate::cli::{self, Options, complain};
use crate::save::read_plain_file;
use crate::text::{Text, inert, t};
use crate::ui::Keymap;

/// The usual keys if there is no file, or why the file cannot be used.
pub fn load(text: Text) -> Result<Keymap, String> {
    let Some(path) = path() else { return Ok(Keymap::default()) };
    match read_plain_file(&path) {
        Ok(bytes) => Keymap::read(&bytes).map_err(|error| text.file_error(&path, &error)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(Keymap::default()),
        Err(error) => Err(text.read_error(&path, &error)),
    }
}

pub fn print(options: &Options, text: Text) -> ExitCode {
    let keymap = match load(text) {
        Ok(keymap) => keymap,
        Err(cause) => return complain(text, &cause),
    };
    let place = path().map(|path| inert(&path.to_string_lossy())).unwrap_or_default();
    let heading: String = t!(text, "keys-heading", path = place).lines().map(|line| format!("# {line}\n")).collect();
    let listing = keymap.listing().map(|(action, keys)| (action.to_owned(), keys.into())).collect();
    cli::print(options, &(heading + &keymap.write()), &serde_json::Value::Object(listing))
}

/// `XDG_CONFIG_HOME` counts on every system, but hides no file in the system's own folder.
fn path() -> Option<PathBuf> {
    let named = std::env::var_os("XDG_CONFIG_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    let native = etcetera::base_strategy::choose_native_strategy().ok().map(|it| it.config_dir());
    let mut places = named.into_iter().chain(native).map(|it| it.join(env!("CARGO_PKG_NAME")).join("keys.toml"));
    places.clone().find(|place| place.exists()).or_else(|| places.next())
}
