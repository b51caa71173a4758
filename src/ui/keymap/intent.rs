//! What a key or a click asks for, and the keys that ask for each unless they are rebound.

use crossterm::event::KeyCode::{self, *};

use super::Key;
use crate::game::{CataloguePage, Tab as GameTab};
use crate::rules::duel::Action;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    Confirm,
    Back,
    Yes,
    No,
    /// A click on a row, a card or a cell.
    Pick(usize),
    /// A click on the timeline, and a drag along it: a minute and a lane.
    Point(u32, usize),
    Drag(u32, usize),
    /// A digit that no action is bound to.
    Digit(char),

    NextTab,
    PreviousTab,
    Show(GameTab),
    Help,
    Menu,
    Journal,
    Settings,
    Hunt,
    Map,
    Quit,

    Run,
    Faster,
    Slower,
    Minute,
    Next,
    PlaceSend,
    PlaceRaven,
    PlaceTry,
    Jump,
    Carry,
    Remove,
    Undo,
    Redo,
    Pencil,
    Phone,
    Padlock,
    Verdict,
    Reasoning,
    GoBack,
    Share,
    OlderMessages,
    NewerMessages,
    Failure,
    Hint,
    Choose,
    Load,
    Save,
    Retry,

    OpenPack,
    OpenSome,
    OpenAll,
    TurnAll,
    Forge,
    WatchPlan,
    Shelf,
    Shop,
    Odds,
    Search,
    NextPage,
    PreviousPage,
    List,
    /// A click on a page of the collection, and on a heading of its list.
    Page(CataloguePage),
    Sort(usize),
    FilterOwned,
    FilterType,
    FilterRarity,
    Sell,
    SellAll,
    Wear,
    Leave,
    Potions,
    Reload,
    Forget,
    WriteTale,
    Answer,
    /// Adds a code to a text or drops it, and puts a lent item on.
    Join,
    Fight(Action),
    Moves,
    ShowOdds,
    Review,
    Edit,
}

/// Something that can be rebound.
pub(super) struct NamedIntent {
    /// Its name in `keys.toml`, and in a message's `KEY("name")`.
    pub name: &'static str,
    pub intent: Intent,
    keys: &'static [KeyCode],
}

impl NamedIntent {
    pub fn usual_keys(&self) -> Vec<Key> {
        self.keys.iter().map(|&code| code.into()).collect()
    }
}

macro_rules! actions {
    ($($name:literal => $intent:expr, [$($key:expr),+];)+) => {
        &[$(NamedIntent { name: $name, intent: $intent, keys: &[$($key),+] }),+]
    };
}

pub(super) const NAMED_INTENTS: &[NamedIntent] = actions! {
    "up" => Intent::Up, [Up, Char('k')];
    "down" => Intent::Down, [Down, Char('j')];
    "left" => Intent::Left, [Left, Char('h')];
    "right" => Intent::Right, [Right, Char('l')];
    "page-up" => Intent::PageUp, [PageUp];
    "page-down" => Intent::PageDown, [PageDown];
    "confirm" => Intent::Confirm, [Enter];
    "back" => Intent::Back, [Esc];
    "yes" => Intent::Yes, [Char('y')];
    "no" => Intent::No, [Char('n')];
    "next-tab" => Intent::NextTab, [Tab];
    "previous-tab" => Intent::PreviousTab, [BackTab];
    "escape-tab" => Intent::Show(GameTab::Escape), [F(1)];
    "inventory-tab" => Intent::Show(GameTab::Inventory), [F(2)];
    "duel-tab" => Intent::Show(GameTab::Duel), [F(3)];
    "help" => Intent::Help, [Char('?')];
    "menu" => Intent::Menu, [F(4)];
    "journal" => Intent::Journal, [Char('b')];
    "settings" => Intent::Settings, [Char('c')];
    "hunt" => Intent::Hunt, [Char('g')];
    "map" => Intent::Map, [Char('m')];
    "quit" => Intent::Quit, [Char('q')];
    "hint" => Intent::Hint, [Char('i')];
    "pick" => Intent::Choose, [Char('m')];
    "retry" => Intent::Retry, [Char('r')];
    "review" => Intent::Review, [Char('v')];
    "run" => Intent::Run, [Char(' ')];
    "faster" => Intent::Faster, [Char('+'), Char('=')];
    "slower" => Intent::Slower, [Char('-')];
    "wait" => Intent::Minute, [Char('w')];
    "next" => Intent::Next, [Char('n')];
    "send" => Intent::PlaceSend, [Char('s')];
    "raven" => Intent::PlaceRaven, [Char('a')];
    "try" => Intent::PlaceTry, [Char('t')];
    "jump" => Intent::Jump, [Enter];
    "now" => Intent::Home, [Home];
    "move-mark" => Intent::Carry, [Char('d')];
    "remove" => Intent::Remove, [Char('x'), Delete, Backspace];
    "undo" => Intent::Undo, [Char('u')];
    "redo" => Intent::Redo, [Char('y')];
    "pencil" => Intent::Pencil, [Char('z')];
    "phone" => Intent::Phone, [Char('p')];
    "open" => Intent::Padlock, [Char('o')];
    "verdict" => Intent::Verdict, [Char('v')];
    "reasoning" => Intent::Reasoning, [Char('%')];
    "go-back" => Intent::GoBack, [Char('<'), Char(',')];
    "share" => Intent::Share, [Char('x')];
    "older-messages" => Intent::OlderMessages, [Char('[')];
    "newer-messages" => Intent::NewerMessages, [Char(']')];
    "watch-it-fail" => Intent::Failure, [Char('e')];
    "load-plan" => Intent::Load, [Char('f')];
    "save-plan" => Intent::Save, [Char('s')];
    "open-pack" => Intent::OpenPack, [Char('o')];
    "open-some" => Intent::OpenSome, [Char('n')];
    "open-all" => Intent::OpenAll, [Char('a')];
    "turn-all" => Intent::TurnAll, [Char(' ')];
    "forge" => Intent::Forge, [Char('f')];
    "watch-plan" => Intent::WatchPlan, [Char(' ')];
    "shelf" => Intent::Shelf, [Char('p')];
    "shop" => Intent::Shop, [Char('s')];
    "pack-odds" => Intent::Odds, [Char('i')];
    "search" => Intent::Search, [Char('/')];
    "next-page" => Intent::NextPage, [Char(']')];
    "previous-page" => Intent::PreviousPage, [Char('[')];
    "list" => Intent::List, [Char('v')];
    "filter-owned" => Intent::FilterOwned, [Char('f')];
    "filter-type" => Intent::FilterType, [Char('t')];
    "filter-rarity" => Intent::FilterRarity, [Char('r')];
    "sell" => Intent::Sell, [Char('x')];
    "sell-all" => Intent::SellAll, [Char('e')];
    "wear" => Intent::Wear, [Char('w')];
    "leave" => Intent::Leave, [Char('a')];
    "potions" => Intent::Potions, [Char('p')];
    "reload" => Intent::Reload, [F(5)];
    "forget" => Intent::Forget, [Char('x'), Delete];
    "write-tale" => Intent::WriteTale, [Char('s')];
    "answer" => Intent::Answer, [Enter];
    "join" => Intent::Join, [Char(' ')];
    "attack" => Intent::Fight(Action::Attack), [Char('1')];
    "igni" => Intent::Fight(Action::Igni), [Char('2')];
    "listen" => Intent::Fight(Action::Listen), [Char('3')];
    "flee" => Intent::Fight(Action::Flee), [Char('4')];
    "guard" => Intent::Fight(Action::Guard), [Char('5')];
    "quen" => Intent::Fight(Action::Quen), [Char('6')];
    "yrden" => Intent::Fight(Action::Yrden), [Char('7')];
    "aard" => Intent::Fight(Action::Aard), [Char('8')];
    "axii" => Intent::Fight(Action::Axii), [Char('9')];
    "move-table" => Intent::Moves, [Char('t')];
    "show-odds" => Intent::ShowOdds, [Char('w')];
    "classic-duel" => Intent::Edit, [Char('e')];
};
