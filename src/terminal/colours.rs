//! How many colours the terminal has.

use termini::{NumberCapability, TermInfo};

use crate::ui::Depth;

/// These always have 24-bit colour, and their terminfo entries are often missing on the far side of ssh.
const TRUE_COLOUR_TERMINALS: [&str; 6] = ["kitty", "alacritty", "foot", "wezterm", "ghostty", "direct"];

/// What the environment and terminfo declare. 24-bit colour is never assumed.
pub fn depth(variable: &impl Fn(&str) -> Option<String>) -> Depth {
    let value = |name| variable(name).unwrap_or_default().to_lowercase();
    let (term, declared) = (value("TERM"), value("COLORTERM"));
    let is_declared = ["truecolor", "24bit"].contains(&declared.as_str())
        || TRUE_COLOUR_TERMINALS.iter().any(|name| term.contains(name));
    // GNU screen garbles 24-bit colour, and passes on what the terminal around it declared. tmux takes its name.
    let is_in_screen = variable("STY").is_some() || term.starts_with("screen") && variable("TMUX").is_none();
    if is_declared && !is_in_screen {
        return Depth::True;
    }
    // Every Windows console that reads escape sequences has 24-bit colour, and sets no variable when opened by a double click.
    #[cfg(windows)]
    if term.is_empty() && crossterm::ansi_support::supports_ansi() {
        return Depth::True;
    }
    if term.contains("256") || variable("WT_SESSION").is_some() {
        return Depth::Indexed;
    }
    match TermInfo::from_name(&term).map(|info| info.number_cap(NumberCapability::MaxColors)) {
        Ok(Some(256..)) => Depth::Indexed,
        Ok(Some(8..)) => Depth::Sixteen,
        Ok(_) => Depth::Mono,
        Err(_) if term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit())) => {
            Depth::Mono
        }
        Err(_) => Depth::Sixteen,
    }
}
