//! The one keymap. Dispatch, the footer and help are all made from it.

use crossterm::event::KeyCode::{self, *};
use itertools::Itertools;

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
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    Escape,
    EscapeDeduced,
    EscapeOver,
    Code,
    Rooms,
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
    Haul,
    Duel,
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
    Waiting,
}

/// Keys that belong together. Its messages are `key-NAME` in the footer and `help-NAME` in help.
#[derive(Debug, Clone, Copy)]
pub struct Binding {
    pub name: &'static str,
    pub keys: &'static [(KeyCode, Act)],
}

macro_rules! bind {
    ($name:literal: $($key:expr => $act:expr),+) => {
        Binding { name: $name, keys: &[$(($key, $act)),+] }
    };
}

pub const HELP: Binding = bind!("help": Char('?') => Act::Help);
pub const EVERYWHERE: &[Binding] = &[
    TABS,
    bind!("tab-back": BackTab => Act::PreviousTab),
    bind!("tab": F(1) => Act::Show(GameTab::Escape), F(2) => Act::Show(GameTab::Inventory), F(3) => Act::Show(GameTab::Duel)),
    JOURNAL,
    SETTINGS,
    HELP,
    BACK,
    QUIT,
];

const TABS: Binding = bind!("tabs": Tab => Act::NextTab);
const JOURNAL: Binding = bind!("journal": Char('b') => Act::Journal);
const SETTINGS: Binding = bind!("settings": Char('c') => Act::Settings);
const QUIT: Binding = bind!("quit": Char('q') => Act::Quit);
const BACK: Binding = bind!("back": Esc => Act::Back);
const CHOOSE: Binding = bind!("choose": Up => Act::Up, Down => Act::Down);
const SCROLL: Binding = bind!("scroll": Up => Act::Up, Down => Act::Down);
const PAGE: Binding = bind!("page": PageUp => Act::PageUp, PageDown => Act::PageDown);
const GO_ON: Binding = bind!("go-on": Enter => Act::Confirm);
const AGAIN: Binding = bind!("retry": Enter => Act::Retry, Char('r') => Act::Retry);
const RETRY: Binding = bind!("retry": Char('r') => Act::Retry);
const RESULT: Binding = bind!("result": Enter => Act::Confirm);
const TO_PACKS: Binding = bind!("to-packs": Char('o') => Act::OpenPack);
const WATCH: Binding = bind!("watch": Char('w') => Act::Watch);
const SAVE_PLAN: Binding = bind!("save-plan": Char('s') => Act::Save);
const ROOMS: Binding = bind!("rooms": Char('m') => Act::Choose);
const CONTRACTS: Binding = bind!("contracts": Char('m') => Act::Choose);
const REVIEW: Binding = bind!("review": Char('v') => Act::Review);
const OPEN_ALL: Binding = bind!("open-all": Char('a') => Act::OpenAll);
const PACK_ODDS: Binding = bind!("odds": Char('i') => Act::Odds);
const HINT: Binding = bind!("hint": Char('i') => Act::Hint);
const RUN: Binding = bind!("run": Char(' ') => Act::Run);
const MINUTE: Binding = bind!("minute": Left => Act::Left, Right => Act::Right);
const LANE: Binding = bind!("code": Up => Act::Up, Down => Act::Down);
const OPEN: Binding = bind!("open": Char('o') => Act::Padlock);
const NEXT_EVENT: Binding = bind!("next": Char('n') => Act::Next);

/// The most useful first, since the footer shows as many as fit.
const ESCAPE: &[Binding] = &[
    RUN,
    MINUTE,
    LANE,
    bind!("send": Char('s') => Act::PlaceSend),
    bind!("try": Char('t') => Act::PlaceTry),
    bind!("verdict": Char('v') => Act::Verdict),
    bind!("remove": Char('x') => Act::Remove, Delete => Act::Remove, Backspace => Act::Remove),
    OPEN,
    NEXT_EVENT,
    HINT,
    ROOMS,
    bind!("undo": Char('u') => Act::Undo),
    bind!("phone": Char('p') => Act::Phone),
    bind!("wait": Char('w') => Act::Minute),
    bind!("speed": Char('-') => Act::Slower, Char('+') => Act::Faster),
    RETRY,
    bind!("load": Char('f') => Act::Load),
    bind!("jump": PageUp => Act::PageUp, PageDown => Act::PageDown),
    bind!("now": Home => Act::Home),
    bind!("digits": Char('1') => Act::Digit('1'), Char('2') => Act::Digit('2'), Char('3') => Act::Digit('3'),
        Char('4') => Act::Digit('4'), Char('5') => Act::Digit('5'), Char('6') => Act::Digit('6'),
        Char('7') => Act::Digit('7'), Char('8') => Act::Digit('8'), Char('9') => Act::Digit('9')),
];

const INVENTORY: &[Binding] = &[
    bind!("wear": Enter => Act::Confirm),
    bind!("open-pack": Char('o') => Act::OpenPack),
    bind!("shelf": Char('p') => Act::Shelf),
    bind!("shop": Char('s') => Act::Shop),
    PACK_ODDS,
    bind!("search": Char('/') => Act::Search),
    bind!("sell": Char('x') => Act::Sell),
    OPEN_ALL,
    bind!("sell-all": Char('e') => Act::SellAll),
    bind!("filter-owned": Char('f') => Act::FilterOwned),
    bind!("filter-type": Char('t') => Act::FilterType),
    bind!("filter-rarity": Char('r') => Act::FilterRarity),
    bind!("move": Left => Act::Left, Up => Act::Up, Down => Act::Down, Right => Act::Right),
];

const DUEL: &[Binding] = &[
    bind!("act": Char('1') => Act::Fight(Action::Attack), Char('2') => Act::Fight(Action::Igni),
        Char('3') => Act::Fight(Action::Listen), Char('4') => Act::Fight(Action::Flee), Char('5') => Act::Fight(Action::Guard)),
    HINT,
    CONTRACTS,
    bind!("log": Up => Act::Up, Down => Act::Down),
    bind!("win-chance": Char('w') => Act::Odds),
    RETRY,
    REVIEW,
    bind!("edit": Char('e') => Act::Edit),
    PAGE,
];

impl Scope {
    /// The keys that the scope puts first, and those that it shares with the rest of its tab.
    fn tables(self) -> [&'static [Binding]; 2] {
        let own: &[Binding] = match self {
            Self::Escape => return [&[], ESCAPE],
            Self::EscapeDeduced => {
                return [&[bind!("open": Char('o') => Act::Padlock, Enter => Act::Padlock), LANE], ESCAPE];
            }
            Self::EscapeOver => return [&[RESULT, RETRY, ROOMS], ESCAPE],
            Self::Inventory => return [&[], INVENTORY],
            Self::Duel => return [&[], DUEL],
            Self::DuelAuto => return [&[bind!("run-fight": Char(' ') => Act::Run)], DUEL],
            Self::DuelOver => return [&[RESULT, REVIEW, RETRY, CONTRACTS], DUEL],
            Self::Code => {
                &[bind!("submit": Enter => Act::Confirm), bind!("pick-code": Up => Act::Up, Down => Act::Down), BACK]
            }
            Self::Rooms => &[
                bind!("enter": Enter => Act::Confirm),
                CHOOSE,
                bind!("difficulty": Left => Act::Left, Right => Act::Right),
                BACK,
            ],
            Self::Verdict => &[bind!("close": Enter => Act::Back), WATCH, BACK],
            Self::Failure => {
                &[bind!("close": Enter => Act::Back), bind!("again": Char('w') => Act::Watch), MINUTE, BACK]
            }
            Self::Hints => &[bind!("more": Enter => Act::Confirm), SCROLL, BACK],
            Self::RoomWon => &[GO_ON, TO_PACKS, RETRY, SAVE_PLAN, BACK, SCROLL],
            Self::RoomLost => &[AGAIN, WATCH, SAVE_PLAN, BACK, SCROLL],
            Self::Search => &[bind!("submit": Enter => Act::Confirm), bind!("clear": Esc => Act::Back)],
            Self::Shelf => &[
                bind!("open-pack": Enter => Act::Confirm),
                bind!("open-some": Char('n') => Act::OpenSome),
                OPEN_ALL,
                CHOOSE,
                PACK_ODDS,
                BACK,
            ],
            Self::Shop => &[
                bind!("buy": Enter => Act::Confirm),
                bind!("free": Char('f') => Act::FreePack),
                CHOOSE,
                PACK_ODDS,
                BACK,
            ],
            Self::Odds => &[bind!("rarity": Left => Act::Left, Right => Act::Right), BACK],
            Self::Cards => &[
                bind!("close": Enter => Act::Confirm, Char(' ') => Act::Confirm),
                bind!("card": Left => Act::Left, Right => Act::Right),
                bind!("wear": Char('w') => Act::Edit),
                bind!("next-pack": Char('o') => Act::OpenPack),
            ],
            Self::Haul => &[bind!("close": Enter => Act::Confirm), BACK],
            Self::Contracts => &[bind!("fight": Enter => Act::Confirm), CHOOSE, BACK],
            Self::FightWon => &[GO_ON, TO_PACKS, REVIEW, RETRY, BACK],
            Self::FightLost => &[AGAIN, REVIEW, bind!("to-gear": Char('o') => Act::OpenPack), BACK],
            Self::Review => &[
                bind!("turn": Left => Act::Left, Right => Act::Right),
                bind!("next-mark": Char('n') => Act::Next),
                bind!("replay": Enter => Act::Confirm),
                BACK,
            ],
            Self::Journal => &[CHOOSE, BACK],
            Self::Settings => &[
                CHOOSE,
                bind!("change": Left => Act::Left, Right => Act::Right),
                bind!("select": Enter => Act::Confirm),
                BACK,
            ],
            Self::Profiles => &[bind!("select": Enter => Act::Confirm), CHOOSE, BACK],
            Self::Form => {
                &[bind!("submit": Enter => Act::Confirm), bind!("field": Up => Act::Up, Down => Act::Down), BACK]
            }
            Self::Confirm => {
                &[bind!("yes": Char('y') => Act::Confirm), bind!("no": Esc => Act::Back, Char('n') => Act::Back)]
            }
            Self::Page => &[bind!("close": Enter => Act::Confirm), SCROLL, BACK, PAGE],
            Self::Waiting => &[bind!("cancel": Esc => Act::Back)],
        };
        [own, &[]]
    }

    pub fn bindings(self) -> impl Iterator<Item = Binding> {
        self.tables().into_iter().flatten().copied().unique_by(|binding| binding.name)
    }

    /// The footer's bindings: where a tab is in a special state, only those that still act.
    pub fn foremost(self) -> impl Iterator<Item = Binding> {
        let [own, shared] = self.tables();
        let on_tabs: &[Binding] = if shared.is_empty() { &[] } else { &[TABS, JOURNAL, SETTINGS, QUIT] };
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
