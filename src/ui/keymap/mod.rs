//! The one keymap. Dispatch, the footer and help are all made from it.

mod bindings;

use crossterm::event::KeyCode::{self, *};
use itertools::Itertools;

use self::bindings::ON_TABS;
pub use self::bindings::{EVERYWHERE, HELP};
use crate::game::Tab as GameTab;
use crate::rules::duel::Action;
use crate::text::{Text, t};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    Confirm,
    Back,
    /// A click on a row, a card or a cell.
    Pick(usize),
    /// A click on the timeline: a minute and a lane.
    Point(u32, usize),

    NextTab,
    PreviousTab,
    Show(GameTab),
    Help,
    Journal,
    Settings,
    Quit,

    Run,
    Faster,
    Slower,
    Minute,
    Next,
    PlaceSend,
    PlaceTry,
    Remove,
    Undo,
    Phone,
    Padlock,
    Digit(char),
    Verdict,
    Hint,
    Choose,
    Load,
    Save,
    Retry,
    Watch,

    OpenPack,
    OpenSome,
    OpenAll,
    FreePack,
    Shelf,
    Shop,
    Odds,
    Search,
    FilterOwned,
    FilterType,
    FilterRarity,
    Sell,
    SellAll,

    Fight(Action),
    Review,
    Edit,
}

/// Which set of keys is in force.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Scope {
    Escape,
    EscapeDeduced,
    EscapeOver,
    Code,
    Rooms,
    Proof,
    Verdict,
    Failure,
    Hints,
    RoomWon,
    RoomLost,
    Inventory,
    Search,
    Shelf,
    Shop,
    Odds,
    Cards,
    FreeCards,
    Haul,
    Duel,
    DuelClassic,
    DuelAuto,
    DuelOver,
    Contracts,
    FightWon,
    FightLost,
    Review,
    Journal,
    Settings,
    Profiles,
    Form,
    Confirm,
    Page,
    Help,
    Waiting,
}

/// Keys that belong together. Its messages are `key-NAME` in the footer and `help-NAME` in help.
#[derive(Debug, Clone, Copy)]
pub struct Binding {
    pub name: &'static str,
    pub keys: &'static [(KeyCode, Act)],
}

impl Scope {
    pub fn bindings(self) -> impl Iterator<Item = Binding> {
        self.tables().into_iter().flatten().copied().unique_by(|binding| binding.name)
    }

    /// The footer's bindings: where a tab is in a special state, only those that still act.
    pub fn foremost(self) -> impl Iterator<Item = Binding> {
        let [own, shared] = self.tables();
        let on_tabs: &[Binding] = if shared.is_empty() { &[] } else { ON_TABS };
        if own.is_empty() { shared } else { own }.iter().chain(on_tabs).copied()
    }

    pub fn lookup(self, key: KeyCode) -> Option<Act> {
        let keys = self.tables().into_iter().flatten().chain(EVERYWHERE).flat_map(|binding| binding.keys);
        keys.copied().find(|&(bound, _)| bound == key).map(|(_, act)| act)
    }
}

impl Binding {
    /// Its keys as the player reads them. Of keys that do the same, only the first is named.
    pub fn caption(&self, text: Text) -> String {
        let names: Vec<String> =
            self.keys.iter().dedup_by(|a, b| a.1 == b.1).map(|&(key, _)| key_name(key, text)).collect();
        match names.as_slice() {
            [first, _, .., last] if first.ends_with('1') => format!("{first}-{last}"),
            _ if names.iter().all(|name| !name.is_ascii()) => names.concat(),
            _ => names.join(" "),
        }
    }
}

/// The key that was meant, whatever Caps Lock and the layout say.
pub fn meant(key: KeyCode) -> KeyCode {
    const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить.,=_";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm/?+-";
    let Char(typed) = key else { return key };
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    match RUSSIAN.chars().zip(LATIN.chars()).find(|&(russian, _)| russian == lower).map_or(lower, |(_, latin)| latin) {
        'h' => Left,
        'j' => Down,
        'k' => Up,
        'l' => Right,
        other => Char(other),
    }
}

fn key_name(key: KeyCode, text: Text) -> String {
    let name = match key {
        Char(' ') => return t!(text, "key-name-space"),
        Char(letter) => return letter.to_string(),
        F(number) => return format!("F{number}"),
        Left => "←",
        Right => "→",
        Up => "↑",
        Down => "↓",
        Enter => "Enter",
        BackTab => "Shift-Tab",
        PageUp => "PgUp",
        PageDown => "PgDn",
        other => return other.to_string(),
    };
    name.to_owned()
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::game::Language;

    #[test]
    fn every_key_is_reachable_and_described() {
        for &scope in Scope::VARIANTS {
            for binding in scope.bindings().chain(EVERYWHERE.iter().copied()) {
                for &(key, act) in binding.keys {
                    assert_eq!(scope.lookup(meant(key)), Some(act), "{scope:?} {key:?}");
                }
                for (&language, family) in Language::VARIANTS.iter().cartesian_product(["key", "help"]) {
                    assert!(
                        Text(language).find(&format!("{family}-{}", binding.name), Vec::new()).is_some(),
                        "{family} {binding:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn caps_lock_and_the_russian_layout_change_nothing() {
        for (typed, key) in
            [('Q', Char('q')), ('й', Char('q')), ('Й', Char('q')), ('ы', Char('s')), ('д', Right), (',', Char('?'))]
        {
            assert_eq!(meant(Char(typed)), key);
        }
    }
}
