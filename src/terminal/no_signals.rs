//! What stands in for `signals` on systems that have none. Ctrl-C still arrives as a key.

/// A console that is closed ends the process at once.
pub const WARNS_BEFORE_CLOSING: bool = false;

pub fn ask_to_suspend() {}

pub fn is_in_background() -> bool {
    false
}
