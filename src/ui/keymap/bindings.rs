//! Which actions each screen has.

use super::Intent::{self, *};
use crate::game::{Mode, Tab};
use crate::rules::duel::Action;

/// Which set of actions is in force.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Scope {
    Escape,
    EscapeDeduced,
    EscapeOver,
    Code,
    Rooms,
    Failure,
    RoomPlayback,
    Hints,
    RoomWon,
    RoomLost,
    Inventory,
    Search,
    Shelf,
    Shop,
    Odds,
    Cards,
    CardsFaceDown,
    Forge,
    Duel,
    DuelAuto,
    DuelOver,
    Contracts,
    FightWon,
    FightLost,
    Review,
    Journal,
    Settings,
    Menu,
    Chapters,
    Form,
    Confirm,
    Page,
    Help,
    Waiting,
    HuntMenu,
    Schools,
    HuntMap,
    Potions,
    Draft,
    Offers,
    Bag,
    Catalogue,
    EmptyTab,
    HuntOver,
    HuntReview,
    Playback,
    Showing,
    Tales,
    Workshop,
    PuzzleRead,
    PuzzleMend,
    PuzzleRows,
    PuzzleGear,
    PuzzleFight,
    PuzzleOver,
}

/// Actions that belong together. Its messages are `key-NAME` in the footer and `help-NAME` in help.
#[derive(Debug, Clone, Copy)]
pub struct Binding {
    pub name: &'static str,
    pub intents: &'static [Intent],
    /// The modes that have it.
    pub modes: &'static [Mode],
}

macro_rules! bind {
    ($name:literal: $($intent:expr),+) => {
        Binding { name: $name, intents: &[$($intent),+], modes: &[Mode::Campaign, Mode::Hunt, Mode::Tale, Mode::Puzzle] }
    };
    ($name:literal in $($mode:ident)|+: $($intent:expr),+) => {
        Binding { name: $name, intents: &[$($intent),+], modes: &[$(Mode::$mode),+] }
    };
}

pub const HELP: Binding = bind!("help": Help);
pub const EVERYWHERE: &[Binding] = &[
    TABS,
    bind!("tab-back": PreviousTab),
    bind!("tab": Show(Tab::Escape), Show(Tab::Inventory), Show(Tab::Duel)),
    MENU,
    HUNT,
    MAP,
    CHAPTERS,
    RELOAD,
    bind!("journal" in Campaign: Journal),
    bind!("settings": Settings),
    HELP,
    BACK,
    QUIT,
];
/// The last of a tab's footer.
pub(super) const ON_TABS: &[Binding] = &[MAP, CHAPTERS, RELOAD, TABS, QUIT];

const TABS: Binding = bind!("tabs": NextTab);
const MENU: Binding = bind!("menu": Menu);
const HUNT: Binding = bind!("hunt": Hunt);
const MAP: Binding = bind!("map" in Hunt: Map);
const CHAPTERS: Binding = bind!("chapters" in Tale: Choose);
const RELOAD: Binding = bind!("reload" in Tale: Reload);
const QUIT: Binding = bind!("quit": Quit);
const BACK: Binding = bind!("back": Back);
const CHOOSE: Binding = bind!("choose": Up, Down);
const SCROLL: Binding = bind!("scroll": Up, Down);
const PAGE: Binding = bind!("page": PageUp, PageDown);
const GO_ON: Binding = bind!("go-on": Confirm);
const AGAIN: Binding = bind!("again" in Campaign | Tale: Confirm);
const CARRY_ON: Binding = bind!("go-on" in Hunt: Confirm);
const RETRY: Binding = bind!("retry" in Campaign | Tale: Retry);
const RESULT: Binding = bind!("result": Confirm);
const CLOSE: Binding = bind!("close": Confirm);
const SELECT: Binding = bind!("select": Confirm);
const SUBMIT: Binding = bind!("submit": Confirm);
const TO_PACKS: Binding = bind!("to-packs" in Campaign: OpenPack);
const FAILURE: Binding = bind!("watch": Failure);
const WORST_WORLD: Binding = bind!("worst-world": Failure);
const RETRACE: Binding = bind!("retrace": Review);
const REASONING: Binding = bind!("reasoning": Reasoning);
const GO_BACK: Binding = bind!("go-back" in Campaign | Tale: GoBack);
const CONVERSATION: Binding = bind!("conversation": OlderMessages, NewerMessages);
const SHARE: Binding = bind!("share" in Campaign | Tale: Share);
const SAVE_PLAN: Binding = bind!("save-plan": Save);
const ROOMS: Binding = bind!("rooms" in Campaign: Choose);
const CONTRACTS: Binding = bind!("contracts" in Campaign: Choose);
const REVIEW: Binding = bind!("review": Review);
const OPEN_ALL: Binding = bind!("open-all": OpenAll);
const PACK_ODDS: Binding = bind!("odds": Odds);
const HINT: Binding = bind!("hint": Hint);
const CARD: Binding = bind!("card": Left, Right);
const MINUTE: Binding = bind!("minute": Left, Right);
const LANE: Binding = bind!("code": Up, Down);
const OPEN: Binding = bind!("open": Padlock);
const PENCIL: Binding = bind!("pencil": Pencil);
const SPEED: Binding = bind!("speed": Slower, Faster);
const WEAR_BEST: Binding = bind!("wear-best": Wear);
const PAGES: Binding = bind!("pages": PreviousPage, NextPage);
const LIST: Binding = bind!("list": List);
const SEARCH: Binding = bind!("search": Search);
const ANSWER: Binding = bind!("answer": Answer);
const JOIN: Binding = bind!("join": Join);
const GIVE_UP: Binding = bind!("give-up": Hint);
const PUZZLES: Binding = bind!("puzzles" in Puzzle: Choose);
const START_AGAIN: Binding = bind!("start-again": Undo);
const MOVE: Binding = bind!("move": Left, Up, Down, Right);
const FILTERS: [Binding; 3] =
    [bind!("filter-owned": FilterOwned), bind!("filter-type": FilterType), bind!("filter-rarity": FilterRarity)];
const TIME: [Binding; 3] = [bind!("run": Run), bind!("next": Next), bind!("wait": Minute)];
const FIGHT: Binding = bind!("act": Fight(Action::Attack), Fight(Action::Igni), Fight(Action::Listen), Fight(Action::Flee), Fight(Action::Guard));
const SIGNS: Binding =
    bind!("signs": Fight(Action::Quen), Fight(Action::Yrden), Fight(Action::Aard), Fight(Action::Axii));

/// The most useful first, since the footer shows as many as fit.
const ESCAPE: &[Binding] = &[
    bind!("send": PlaceSend),
    bind!("raven": PlaceRaven),
    bind!("try": PlaceTry),
    LANE,
    bind!("jump": Jump),
    TIME[0],
    FAILURE,
    TIME[1],
    REASONING,
    GO_BACK,
    bind!("remove": Remove),
    bind!("carry": Carry),
    HINT,
    bind!("crowbar" in Hunt: Retry),
    ROOMS,
    OPEN,
    bind!("undo": Undo, Redo),
    MINUTE,
    bind!("ten-minutes": PageUp, PageDown),
    bind!("now": Home),
    PENCIL,
    bind!("verdict": Verdict),
    CONVERSATION,
    bind!("phone": Phone),
    TIME[2],
    SPEED,
    RETRY,
    bind!("load": Load),
];

const INVENTORY: &[Binding] = &[
    bind!("open-pack": OpenPack),
    bind!("wear": Confirm),
    bind!("play": Confirm),
    bind!("watch-plan": WatchPlan),
    bind!("shop": Shop),
    PAGES,
    WEAR_BEST,
    SEARCH,
    LIST,
    PACK_ODDS,
    bind!("sell": Sell),
    bind!("shelf": Shelf),
    OPEN_ALL,
    bind!("sell-all": SellAll),
    FILTERS[0],
    FILTERS[1],
    FILTERS[2],
    MOVE,
    PAGE,
];

const DUEL: &[Binding] = &[
    FIGHT,
    SIGNS,
    bind!("preview": Up, Down),
    bind!("moves": Moves),
    HINT,
    CONTRACTS,
    bind!("strike": Confirm),
    bind!("column": Left, Right),
    bind!("log": PageUp, PageDown),
    bind!("win-chance": ShowOdds),
    RETRY,
    bind!("edit" in Campaign: Edit),
];

impl Scope {
    pub fn is_tab(self) -> bool {
        use Scope::*;
        matches!(
            self,
            Escape | EscapeDeduced | EscapeOver | Inventory | Duel | DuelAuto | DuelOver | Bag | Catalogue | EmptyTab
        )
    }

    pub(super) fn table(self) -> &'static [Binding] {
        match self {
            Self::Escape => ESCAPE,
            Self::EscapeDeduced => &[
                bind!("open": Padlock, Confirm),
                LANE,
                PENCIL,
                REASONING,
                HINT,
                TIME[0],
                TIME[1],
                TIME[2],
                MINUTE,
                GO_BACK,
                CONVERSATION,
                RETRY,
                ROOMS,
            ],
            Self::EscapeOver => &[RESULT, RETRACE, RETRY, ROOMS, GO_BACK, MINUTE, REASONING, CONVERSATION],
            Self::Code => &[SUBMIT, bind!("pick-code": Up, Down), BACK],
            Self::Rooms => &[bind!("enter": Confirm), CHOOSE, bind!("difficulty": Left, Right), BACK, MENU],
            Self::Failure => &[CLOSE, bind!("once-more": Failure), MINUTE, BACK],
            Self::RoomPlayback => &[bind!("event": Left, Right), GO_BACK, CLOSE, SCROLL, BACK],
            Self::Hints => &[bind!("more": Confirm), SCROLL, BACK],
            Self::RoomWon => &[GO_ON, TO_PACKS, WORST_WORLD, RETRACE, SHARE, RETRY, SAVE_PLAN, BACK, SCROLL],
            Self::RoomLost => &[AGAIN, CARRY_ON, FAILURE, RETRACE, RETRY, SAVE_PLAN, SHARE, BACK, SCROLL],
            Self::Inventory => INVENTORY,
            Self::Search => &[SUBMIT, bind!("clear": Back)],
            Self::Shelf => {
                &[bind!("open-pack": Confirm), bind!("open-some": OpenSome), OPEN_ALL, MOVE, PACK_ODDS, BACK]
            }
            Self::Shop => {
                &[bind!("buy": Confirm), bind!("forge": Forge), MOVE, bind!("sell-all": SellAll), PACK_ODDS, BACK]
            }
            Self::Forge => &[bind!("forge-this": Confirm), MOVE, bind!("sell-all": SellAll), BACK],
            Self::Odds => &[bind!("rarity": Left, Right), BACK],
            Self::CardsFaceDown => &[bind!("turn-card": Confirm), CARD, bind!("turn-all": TurnAll), BACK],
            Self::Cards => &[CLOSE, CARD, bind!("wear": Wear), bind!("next-pack": OpenPack)],
            Self::Duel => DUEL,
            Self::DuelAuto => &[bind!("run-fight": Run), FIGHT, RETRY, CONTRACTS, bind!("edit" in Campaign: Edit)],
            Self::DuelOver => {
                &[RESULT, REVIEW, RETRY, CONTRACTS, bind!("log": PageUp, PageDown), bind!("edit" in Campaign: Edit)]
            }
            Self::Contracts => &[bind!("fight": Confirm), CHOOSE, BACK, MENU],
            Self::FightWon => &[GO_ON, TO_PACKS, REVIEW, RETRY, BACK],
            Self::FightLost => &[AGAIN, CARRY_ON, REVIEW, bind!("to-gear" in Campaign: OpenPack), RETRY, BACK],
            Self::Review => &[
                bind!("turn": Left, Right),
                bind!("next-mark": Next),
                bind!("replay" in Campaign | Tale: Confirm),
                BACK,
            ],
            Self::Journal => &[bind!("go-there": Confirm), CHOOSE, bind!("room-or-monster": Left, Right), BACK, MENU],
            Self::Settings => &[CHOOSE, bind!("change": Left, Right), SELECT, BACK],
            Self::Menu => &[SELECT, CHOOSE, BACK],
            Self::Chapters => &[SELECT, CHOOSE, bind!("story": PageUp, PageDown), BACK],
            Self::Form => &[SUBMIT, bind!("field": Up, Down), BACK],
            Self::Confirm => &[bind!("yes": Yes), bind!("no": No, Back)],
            Self::Page | Self::Help => &[CLOSE, SCROLL, BACK, PAGE],
            Self::Waiting => &[bind!("cancel": Back)],
            Self::HuntMenu => &[SELECT, CHOOSE, bind!("rank": Left, Right), BACK, MENU],
            Self::HuntMap => &[
                bind!("go-there": Confirm),
                CHOOSE,
                bind!("potions": Potions),
                bind!("look-ahead": Left, Right),
                HINT,
                TABS,
                BACK,
            ],
            Self::Schools => &[SELECT, bind!("school": Left, Right), BACK],
            Self::Potions => &[bind!("drink": Confirm), CHOOSE, BACK],
            Self::Draft => &[bind!("keep": Confirm), CARD, bind!("take-coins": Leave), HINT, MAP, TABS],
            Self::Offers => &[SELECT, CHOOSE, bind!("leave": Leave), HINT, MAP, TABS],
            Self::Bag => &[bind!("on-off": Confirm), MOVE, bind!("album": PreviousPage, NextPage), HINT, SEARCH],
            Self::Catalogue => &[PAGES, LIST, SEARCH, BACK, FILTERS[0], FILTERS[1], FILTERS[2], MOVE, PAGE],
            Self::EmptyTab => &[GO_ON, HINT],
            Self::HuntOver => &[bind!("review-hunt": Review), bind!("new-hunt": Confirm), SCROLL, PAGE, BACK],
            Self::HuntReview => &[
                bind!("moment": Left, Right),
                bind!("turning-point": Next),
                bind!("fork": Confirm),
                bind!("look-inside": Review),
                bind!("compare": Load),
                BACK,
            ],
            Self::Showing => &[
                bind!("pause": Run),
                bind!("step-through": Left, Right),
                SPEED,
                bind!("take-over": Confirm),
                bind!("next-room": Next),
                BACK,
                QUIT,
                CONVERSATION,
            ],
            Self::Tales => &[SELECT, CHOOSE, bind!("forget": Forget), BACK, MENU],
            Self::Workshop => &[
                bind!("change": Left, Right),
                bind!("play-room": Confirm),
                bind!("watch-room": WatchPlan),
                bind!("copy-code": Share),
                bind!("write-tale": WriteTale),
                CHOOSE,
                bind!("by-ten": PageUp, PageDown),
                BACK,
            ],
            Self::PuzzleRead => &[LANE, ANSWER, GIVE_UP, PUZZLES, MENU],
            Self::PuzzleMend => &[bind!("carry": Carry), ANSWER, JOIN, MOVE, START_AGAIN, GIVE_UP, PUZZLES],
            Self::PuzzleRows => &[
                bind!("send": PlaceSend),
                bind!("raven": PlaceRaven),
                bind!("try": PlaceTry),
                bind!("do-nothing": Minute),
                JOIN,
                ANSWER,
                bind!("remove": Remove),
                GIVE_UP,
                bind!("carry": Carry),
                LANE,
                MINUTE,
                START_AGAIN,
                PUZZLES,
            ],
            Self::PuzzleGear => &[CHOOSE, bind!("put-on": Join), ANSWER, GIVE_UP, PUZZLES],
            Self::PuzzleFight => &[
                FIGHT,
                SIGNS,
                bind!("preview": Up, Down),
                bind!("moves": Moves),
                GIVE_UP,
                PUZZLES,
                bind!("strike": Confirm),
                bind!("column": Left, Right),
            ],
            Self::PuzzleOver => &[bind!("next-puzzle": Confirm), PUZZLES, SCROLL, MENU, QUIT],
            Self::Playback => &[bind!("pause": Run), bind!("step": Right), SPEED, QUIT],
        }
    }
}
