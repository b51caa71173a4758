//! Which key does what, in every scope.

use crossterm::event::KeyCode::*;

use super::{Act, Binding, Scope};
use crate::game::Tab as GameTab;
use crate::rules::duel::Action;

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

pub(super) const ON_TABS: &[Binding] = &[TABS, JOURNAL, SETTINGS, QUIT];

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
const PUT_AWAY: Binding = bind!("close": Enter => Act::Confirm, Char(' ') => Act::Confirm);
const CARD: Binding = bind!("card": Left => Act::Left, Right => Act::Right);
const LOG: Binding = bind!("log": Up => Act::Up, Down => Act::Down);
const EDIT: Binding = bind!("edit": Char('e') => Act::Edit);
const ACT_CLASSIC: Binding = bind!("act": Char('1') => Act::Fight(Action::Attack), Char('2') => Act::Fight(Action::Igni),
    Char('3') => Act::Fight(Action::Listen), Char('4') => Act::Fight(Action::Flee));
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
    LOG,
    bind!("win-chance": Char('w') => Act::Odds),
    RETRY,
    EDIT,
    PAGE,
    REVIEW,
];

impl Scope {
    /// The keys that the scope puts first, and those that it shares with the rest of its tab.
    pub(super) fn tables(self) -> [&'static [Binding]; 2] {
        let own: &[Binding] = match self {
            Self::Escape => return [&[], ESCAPE],
            Self::EscapeDeduced => {
                return [&[bind!("open": Char('o') => Act::Padlock, Enter => Act::Padlock), LANE], ESCAPE];
            }
            Self::EscapeOver => return [&[RESULT, RETRY, ROOMS], ESCAPE],
            Self::Inventory => return [&[], INVENTORY],
            Self::Duel => return [&[], DUEL],
            Self::DuelClassic => return [&[ACT_CLASSIC, HINT, CONTRACTS, LOG, EDIT], DUEL],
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
            Self::FreeCards => &[PUT_AWAY, CARD],
            Self::Cards => {
                &[PUT_AWAY, CARD, bind!("wear": Char('w') => Act::Edit), bind!("next-pack": Char('o') => Act::OpenPack)]
            }
            Self::Haul | Self::Proof => &[bind!("close": Enter => Act::Confirm), BACK],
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
            Self::Page | Self::Help => &[bind!("close": Enter => Act::Confirm), SCROLL, BACK, PAGE],
            Self::Waiting => &[bind!("cancel": Esc => Act::Back)],
        };
        [own, &[]]
    }
}
