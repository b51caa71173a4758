//! Numbers in the player's notation, and foreign text made harmless.

use super::{Text, t};
use crate::game::Language;

const LONGEST_QUOTE: usize = 60;

/// Whether a terminal would only draw this character, rather than obey it.
pub fn is_inert(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from a file or a user, with nothing in it that a terminal would obey.
pub fn inert(text: &str) -> String {
    text.replace('\t', " ").replace(|c| !is_inert(c), "?")
}

/// As [`inert`], and cut short enough for an error message.
pub fn quoted(text: &str) -> String {
    let cut = text.char_indices().nth(LONGEST_QUOTE).map(|(at, _)| at);
    cut.map_or_else(|| inert(text), |at| inert(&text[..at]) + "...")
}

impl Text {
    /// A number with exactly this many decimals.
    pub fn fixed(self, number: f64, decimals: usize) -> String {
        let written = format!("{number:.decimals$}");
        if self.language == Language::Ru { written.replace('.', ",") } else { written }
    }

    /// A number with up to this many decimals.
    pub fn decimal(self, number: f64, decimals: usize) -> String {
        let written = self.fixed(number, decimals);
        if decimals == 0 { written } else { written.trim_end_matches('0').trim_end_matches(['.', ',']).to_owned() }
    }

    /// A chance, which is never rounded to a certainty that it is not.
    pub fn percent(self, chance: f64, decimals: usize) -> String {
        /// Below the solvers' rounding error.
        const EXACT: f64 = 1e-12;
        let (percent, step) = (chance * 100.0, 0.1f64.powi(decimals as i32));
        if chance > EXACT && percent < step {
            format!("<{}%", self.decimal(step, decimals))
        } else if chance < 1.0 - EXACT && percent > 100.0 - step {
            format!(">{}%", self.decimal(100.0 - step, decimals))
        } else {
            format!("{}%", self.decimal(percent.clamp(0.0, 100.0), decimals))
        }
    }

    /// "a, b and c".
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { t!(self, "list-and", first = items.join(", "), last = last) }
    }
}
