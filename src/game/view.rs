//! What is in front of the player, put together once. The screen, the lines and the JSON only render it.

use itertools::Itertools;

use super::hunt::{Benefit, Hunt, Offer, Place, Spot, Stage};
use super::{Command, Duel, Ending, Escape, Label, Profile, Refusal, RoomSource, Scene, Stars};
use crate::content::{Coins, Price, Venue};
use crate::game::{Attempt, Front, HuntCommand, Remark, Tried};
use crate::rules::duel::Action;
use crate::rules::escape::{Channel, Code, Codes, Minute, Row, Step};
use crate::rules::packs::Pack;

pub enum View<'a> {
    /// Under way or over, as is a fight.
    Room(RoomView<'a>),
    Fight(FightView<'a>),
    Inventory,
    Map(&'a Hunt, Vec<Way>),
    Choice(&'a Hunt, ChoiceView),
    HuntOver(&'a Hunt),
    Puzzle(&'a Attempt),
}

pub struct RoomView<'a> {
    pub escape: &'a Escape,
    pub codes: Vec<CodeView>,
    /// What has happened, in order.
    pub log: Vec<Happening>,
    /// Once it is over, where stars are at stake.
    pub stars: Option<StarsView>,
}

#[derive(Debug, Clone, Copy)]
pub struct CodeView {
    pub code: Code,
    pub label: Label,
    pub is_refused: bool,
    pub is_pencilled: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Happening {
    Sent {
        row: Row,
        copies: usize,
    },
    Tried {
        row: Row,
        copies: usize,
        result: Tried,
    },
    Reply(Channel, Minute),
    /// This send's window closed at this minute, with no reply in it.
    Silence(Row, Minute),
    Remark(Minute, Remark),
    Thawed(Minute),
    JamOver(Minute),
    SignalBack(Minute),
}

/// The stars earned, and what they are given for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StarsView {
    pub earned: Stars,
    pub judged_as: Judged,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Judged {
    Room,
    Live,
    /// A room whose goal is the fewest texts.
    Thrift,
    Duel,
}

pub struct FightView<'a> {
    pub duel: &'a Duel,
    pub actions: Vec<ActionView>,
    pub stars: Option<StarsView>,
}

#[derive(Debug, Clone, Copy)]
pub struct ActionView {
    pub action: Action,
    /// The stamina that the action costs.
    pub cost: u8,
    pub is_allowed: bool,
}

/// A step that can be taken.
#[derive(Debug, Clone, Copy)]
pub struct Way {
    pub spot: Spot,
    pub place: Place,
}

/// A pack's cards, or a venue's offers.
pub struct ChoiceView {
    pub source: Source,
    pub options: Vec<OptionView>,
    /// What taking none of them costs.
    pub toll: Option<Price>,
}

#[derive(Debug, Clone, Copy)]
pub enum Source {
    /// A pack's cards. Passing them over pays the coins.
    Pack {
        pack: Pack,
        picks: u8,
        coins: Coins,
    },
    Venue(Venue),
}

#[derive(Debug, Clone, Copy)]
pub struct OptionView {
    /// A card is free.
    pub offer: Offer,
    pub refusal: Option<Refusal>,
}

impl Profile {
    pub fn view(&self) -> View<'_> {
        match (self.scene(), self.hunt()) {
            _ if let Front::Puzzle(attempt) = self.front() => View::Puzzle(attempt),
            (Scene::Room | Scene::RoomOver, _) if let Some(escape) = self.escape() => View::Room(escape.view()),
            (Scene::Fight | Scene::FightOver, _) if let Some(duel) = self.duel() => View::Fight(duel.view()),
            (_, Some(hunt)) if let Some(choice) = hunt.choice() => View::Choice(hunt, choice),
            (Scene::HuntOver, Some(hunt)) => View::HuntOver(hunt),
            (_, Some(hunt)) => View::Map(
                hunt,
                hunt.next_spots().into_iter().map(|spot| Way { spot, place: hunt.place(spot) }).collect(),
            ),
            (_, None) => View::Inventory,
        }
    }
}

impl Escape {
    pub fn view(&self) -> RoomView<'_> {
        let view = |code| CodeView {
            code,
            label: self.label(code),
            is_refused: self.was_refused(Codes::one(code)),
            is_pencilled: self.is_pencilled(code),
        };
        let judged_as = if self.solved_room().fewest_texts.is_some() {
            Judged::Thrift
        } else if self.is_judged_live() {
            Judged::Live
        } else {
            Judged::Room
        };
        let stars = |ending: &Ending| StarsView { earned: ending.stars, judged_as };
        RoomView {
            escape: self,
            codes: self.room().codes().map(view).collect(),
            log: self.log(),
            stars: self
                .ending()
                .filter(|_| self.solved_room().source != RoomSource::Hunt && !self.is_practice())
                .map(stars),
        }
    }

    fn log(&self) -> Vec<Happening> {
        let on = |(channel, replies): (Channel, Vec<Minute>)| {
            replies.into_iter().map(move |it| Happening::Reply(channel, it))
        };
        let mut log = Channel::ALL.into_iter().zip(self.replies()).flat_map(on).collect_vec();
        log.extend(self.silences().map(|row| Happening::Silence(row, *self.room().reply_span(row).end())));
        log.extend(self.changes());
        let mut tries = self.tries().into_iter();
        for (copies, &row) in self.played().iter().chain(self.answers()).dedup_with_count() {
            let said = tries.by_ref().take(if row.action == Step::Try { copies } else { 0 }).collect_vec();
            log.push(match said.first() {
                Some(&(_, result)) => Happening::Tried { row, copies, result },
                None => Happening::Sent { row, copies },
            });
        }
        // Within a minute, whatever comes is seen before the player acts.
        log.sort_by_key(|happening| happening.minute());
        log
    }

    /// What has come about by itself so far: the ends of the ice, of jams and of storms, and Dandelion's remarks.
    fn changes(&self) -> impl Iterator<Item = Happening> {
        let (room, now) = (self.room(), self.now());
        let failed = self.tries().into_iter().filter(|&(_, said)| said != Tried::Opened);
        let tries = failed.map(|(row, _)| row.minute).collect_vec();
        // A try during a jam starts it again, so that jam never ends.
        let is_not_renewed =
            |&(tried, free): &(Minute, Minute)| !tries.iter().any(|&other| tried < other && other < free);
        let frees =
            tries.iter().map(|&tried| (tried, room.free_after(tried))).filter(is_not_renewed).map(|(_, free)| free);
        let jams = frees.dedup().filter(|&free| free != room.thaw()).map(Happening::JamOver).collect_vec();
        let thaw = (room.thaw() > Minute(0)).then_some(Happening::Thawed(room.thaw()));
        let signals =
            room.dark(Channel::Phone).spans().map(|span| Happening::SignalBack(*span.end() + 1)).collect_vec();
        let remarks =
            (1..=now.0).map(Minute).filter_map(move |minute| Some(Happening::Remark(minute, self.remark_at(minute)?)));
        jams.into_iter().chain(thaw).chain(signals).filter(move |it| it.minute() <= now).chain(remarks)
    }
}

impl Happening {
    pub fn minute(self) -> Minute {
        match self {
            Self::Sent { row, .. } | Self::Tried { row, .. } => row.minute,
            Self::Reply(_, minute)
            | Self::Silence(_, minute)
            | Self::Remark(minute, _)
            | Self::Thawed(minute)
            | Self::JamOver(minute)
            | Self::SignalBack(minute) => minute,
        }
    }
}

impl Duel {
    pub fn view(&self) -> FightView<'_> {
        let view = |action| ActionView {
            action,
            cost: self.fight().matchup().cost(action),
            is_allowed: self.permits(action).is_ok(),
        };
        let has_stars = self.has_stars_at_stake() && self.fight().outcome().is_some();
        FightView {
            duel: self,
            actions: self.actions().map(view).collect(),
            stars: has_stars.then_some(StarsView { earned: self.stars(), judged_as: Judged::Duel }),
        }
    }
}

impl Hunt {
    /// The cards or offers in front, if there are any.
    pub fn choice(&self) -> Option<ChoiceView> {
        let (source, offers) = match self.stage() {
            Stage::Draft(draft) => {
                let cards = draft.cards.iter().map(|card| Offer::free(Benefit::Item(card.item)));
                (Source::Pack { pack: draft.pack, picks: draft.picks, coins: draft.coins }, cards.collect())
            }
            Stage::Offers { venue, offers } => (Source::Venue(*venue), offers.clone()),
            _ => return None,
        };
        let options = offers
            .into_iter()
            .enumerate()
            .map(|(index, offer)| OptionView { offer, refusal: self.could_take(index).err() });
        Some(ChoiceView { source, options: options.collect(), toll: self.toll() })
    }
}

impl ChoiceView {
    /// What a command would take.
    pub fn taken_by(&self, command: &Command) -> Option<Offer> {
        let Command::Hunt(HuntCommand::Take(index)) = *command else { return None };
        self.options.get(index).map(|option| option.offer)
    }
}

impl OptionView {
    pub fn is_taken(&self) -> bool {
        self.refusal == Some(Refusal::AlreadyTaken)
    }
}
