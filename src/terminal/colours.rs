//! How many colours the terminal has, and how to ask one that has only sixteen.

use itertools::Itertools;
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

/// crossterm writes even the basic colours as 256-colour codes, which a 16-colour terminal may not read.
pub fn in_basic_codes(output: &str) -> String {
    let rewritten = |piece: &str| {
        let (codes, rest) = piece.strip_prefix('[')?.split_once('m')?;
        let numbers: Vec<u8> = codes.split(';').map(str::parse::<u8>).try_collect().ok()?;
        let (mut basic, mut left) = (Vec::new(), &numbers[..]);
        loop {
            left = match *left {
                [layer @ (38 | 48), 5, colour @ ..16, ref rest @ ..] => {
                    basic.push(layer - 8 + if colour < 8 { colour } else { 52 + colour });
                    rest
                }
                [other, ref rest @ ..] => {
                    basic.push(other);
                    rest
                }
                [] => return Some(format!("[{}m{rest}", basic.iter().join(";"))),
            };
        }
    };
    output
        .split('\x1b')
        .enumerate()
        .map(|(index, piece)| rewritten(piece).filter(|_| index > 0).unwrap_or_else(|| piece.to_owned()))
        .join("\x1b")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminals_get_the_colours_that_they_have() {
        for (term, expected) in [
            ("vte-256color", Depth::Indexed),
            ("xterm-kitty", Depth::True),
            ("foot", Depth::True),
            ("xterm", Depth::Sixteen),
            ("linux", Depth::Sixteen),
            ("vt100", Depth::Mono),
            ("vt220", Depth::Mono),
            ("unheard-of", Depth::Sixteen),
        ] {
            assert_eq!(depth(&|name| (name == "TERM").then(|| term.to_owned())), expected, "{term}");
        }
    }

    #[test]
    fn gnu_screen_gets_no_24_bit_colour_from_the_terminal_around_it() {
        let depth_with = |term: &str, multiplexer: &str| {
            let settings = [("TERM", term), ("COLORTERM", "truecolor"), (multiplexer, "1")];
            depth(&|name| settings.iter().find(|it| it.0 == name).map(|it| it.1.to_owned()))
        };
        assert_eq!(depth_with("screen.xterm-256color", ""), Depth::Indexed);
        assert_eq!(depth_with("xterm-256color", "STY"), Depth::Indexed);
        assert_eq!(depth_with("screen-256color", "TMUX"), Depth::True);
    }

    #[test]
    fn only_colour_codes_are_rewritten() {
        let sent = "\x1b[38;5;9;48;5;0m38;5;1m\x1b[2;5Hm\x1b[1m\x1b[48;5;12m";
        assert_eq!(in_basic_codes(sent), "\x1b[91;40m38;5;1m\x1b[2;5Hm\x1b[1m\x1b[104m");
    }
}
