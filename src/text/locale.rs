//! What the environment says about the player's language and their terminal's characters.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Text;
use crate::content::Content;
use crate::formats::words;
use crate::game::Language;

/// Where these are spoken, terminals often draw lines, blocks and arrows two cells wide.
const WIDE_AMBIGUOUS: [&str; 3] = ["ja", "ko", "zh"];

impl Text {
    /// The language given, or else the locale's, in the built-in content's words.
    pub fn choose(language: Option<Language>) -> Self {
        Self::chosen_or(language, spoken(&|name| std::env::var(name).ok()), Content::built_in())
    }

    /// One of an author's texts: in the locale's language even if the game lacks it, unless the player chose another.
    pub(super) fn in_own_language(self, texts: &BTreeMap<String, String>) -> Option<&str> {
        static WISHES: LazyLock<Vec<String>> = LazyLock::new(|| wishes(&|name| std::env::var(name).ok()));
        let of_the_locale = WISHES.iter().filter(|_| self.follows_locale).map(String::as_str);
        words::in_language(texts, of_the_locale.chain([self.language.into()]))
    }
}

pub fn spoken(variable: &impl Fn(&str) -> Option<String>) -> Language {
    wishes(variable).iter().find_map(|wish| words::primary(wish).parse().ok()).unwrap_or(Language::En)
}

/// Language tags, the most wanted first. As gettext has it, `LANGUAGE` is a list of wishes, which the C locale ignores.
fn wishes(variable: &impl Fn(&str) -> Option<String>) -> Vec<String> {
    // Other letters would come out as noise.
    if garbles_letters(variable) {
        return Vec::new();
    }
    let locale = category("LC_MESSAGES", variable)
        .or_else(|| if cfg!(target_os = "linux") { None } else { sys_locale::get_locale() });
    let locale = locale.filter(|locale| locale != "C" && locale != "POSIX");
    let wishes =
        variable("LANGUAGE").filter(|wishes| !wishes.is_empty() && locale.is_some()).or(locale).unwrap_or_default();
    wishes.split_terminator(':').map(words::language_tag).take_while(|wish| wish != "c").collect()
}

/// Whether the locale names another encoding than UTF-8, or one in which the game's symbols may not be one cell wide,
/// or this is the Linux console, whose usual fonts lack them.
pub fn needs_ascii(variable: &impl Fn(&str) -> Option<String>) -> bool {
    variable("TERM").is_some_and(|term| term.starts_with("linux"))
        || category("LC_CTYPE", variable)
            .is_some_and(|locale| has_other_encoding(&locale) || WIDE_AMBIGUOUS.contains(&language_of(&locale)))
}

/// A command's output also heeds the C locale. The screen does not, since containers often set it on a UTF-8 terminal.
pub fn prints_ascii(variable: &impl Fn(&str) -> Option<String>) -> bool {
    needs_ascii(variable) || category("LC_CTYPE", variable).is_some_and(|locale| locale == "C" || locale == "POSIX")
}

/// Whether letters beyond ASCII would come out garbled.
pub fn garbles_letters(variable: &impl Fn(&str) -> Option<String>) -> bool {
    category("LC_CTYPE", variable).is_some_and(|locale| has_other_encoding(&locale))
}

fn has_other_encoding(locale: &str) -> bool {
    let encoding = locale.split('@').next().and_then(|name| name.split_once('.')).map(|(_, encoding)| encoding);
    encoding.is_some_and(|encoding| !encoding.replace('-', "").eq_ignore_ascii_case("utf8"))
}

fn category(name: &str, variable: &impl Fn(&str) -> Option<String>) -> Option<String> {
    ["LC_ALL", name, "LANG"].into_iter().find_map(|name| variable(name).filter(|value| !value.is_empty()))
}

fn language_of(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or_default()
}
