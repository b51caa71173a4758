//! What an item, a charm, a potion or an offer would do for the witcher as he stands, with its exceptions.
//!
//! Nothing here knows what a modifier does. Each figure is read from the rules twice, without the benefit and with it.

use itertools::iproduct;
use strum::VariantArray;

use super::{Benefit, Build, Hunt, Lane, Place, STEPS, Spot, Stage};
use crate::content::{Goods, MonsterId, Venue};
use crate::rules::duel::{Matchup, Move, Sign, Stance};
use crate::rules::effects::{Effect, Modifier, Quantity};
use crate::rules::escape::{Room, RoomNumbers};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Forecast {
    /// The next great monster, against which the figures of a fight are taken.
    pub monster: MonsterId,
    /// Each figure that changes, and each that the benefit's own words speak of although it stays as it is.
    pub changes: Vec<Change>,
    pub exceptions: Vec<Exception>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    pub measure: Measure,
    pub before: u32,
    pub after: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    Hp,
    PowersAsleep,
    CampHeals,
    Stamina,
    /// The damage of an attack that no bonus adds to.
    Attack,
    HitChance,
    Igni,
    /// The damage of the monster's worst blow that is not magic.
    WorstBlow,
    WorstMagic,
    /// The most that a guard takes off any of its blows.
    Blocked,
    /// The most that Quen takes off any of its blows.
    Absorbed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exception {
    /// The witcher has this ability or sign already.
    AlreadyHas(Modifier),
    /// The prices of the shop that he stands in were set when he came in.
    NotThisShop,
    /// The modifier changes only so many of the rooms that can still be reached in this act.
    SomeRooms { modifier: Modifier, changed: usize, of: usize },
    /// A blow that is dodged still does this much.
    DodgeScratches(u32),
}

impl Measure {
    pub fn is_of_a_fight(self) -> bool {
        !matches!(self, Self::Hp | Self::PowersAsleep | Self::CampHeals | Self::Stamina)
    }

    /// The measure that a player would expect this modifier to move.
    fn named_by(modifier: Modifier) -> Option<Self> {
        Some(match modifier.quantity()? {
            Quantity::Asleep => Self::PowersAsleep,
            Quantity::Stamina => Self::Stamina,
            Quantity::Weapon | Quantity::Pierce => Self::Attack,
            Quantity::Accuracy => Self::HitChance,
            Quantity::Igni | Quantity::Flame => Self::Igni,
            Quantity::Defense => Self::WorstBlow,
            Quantity::Ward => Self::WorstMagic,
            Quantity::Block => Self::Blocked,
            Quantity::Quen => Self::Absorbed,
            _ => return None,
        })
    }
}

impl Hunt {
    pub fn forecast(&self, benefit: Benefit) -> Forecast {
        let (before, modifiers) = (self.back_on_the_map(), self.modifiers_of(benefit));
        let after = before.clone().with_in_force(benefit);
        let [old, new] = [&before, &after].map(|hunt| hunt.lair_matchup(hunt.kit.gear));
        let is_named = |measure| modifiers.iter().any(|&it| Measure::named_by(it) == Some(measure));
        let change =
            |&measure| Change { measure, before: before.measure(measure, &old), after: after.measure(measure, &new) };
        let changes = Measure::VARIANTS.iter().map(change).filter(|it| it.before != it.after || is_named(it.measure));
        let is_in_a_shop = matches!(self.stage, Stage::Offers { venue: Venue::Shop, .. });
        let exceptions = modifiers.iter().filter_map(|&modifier| before.exception_to(modifier, is_in_a_shop));
        Forecast { monster: before.map().lair.species, changes: changes.collect(), exceptions: exceptions.collect() }
    }

    /// The hunt with a benefit received and, if that is a potion, drunk.
    pub fn with_in_force(mut self, benefit: Benefit) -> Self {
        match benefit {
            Benefit::Potion(potion) => self.kit.drunk = Some(potion),
            benefit => self.receive(benefit),
        }
        self
    }

    /// What the benefit adds. Another copy of a worn item adds only to its first modifier.
    fn modifiers_of(&self, benefit: Benefit) -> Vec<Modifier> {
        let (edition, kit) = (self.edition(), &self.kit);
        match benefit {
            Benefit::Item(item) if kit.gear.has(item) => {
                edition.item(item).iter().take(self.build().would_temper(item).into()).copied().collect()
            }
            Benefit::Item(item) => edition.item(item).to_vec(),
            Benefit::Charm(id) => edition.charm(id).map(|it| it.effects.modifiers.clone()).unwrap_or_default(),
            Benefit::Potion(id) => edition.potion(id).map(|it| it.effects.modifiers.clone()).unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    fn measure(&self, measure: Measure, matchup: &Matchup) -> u32 {
        // No witcher has this much stamina, so neither the bonus for full stamina nor the one for none counts.
        let plain = Stance { stamina: u8::MAX, ..Stance::default() };
        let most = |figure: &dyn Fn(&Move) -> Option<u32>| matchup.monster().moves.iter().filter_map(figure).max();
        let witcher = matchup.witcher();
        match measure {
            Measure::Hp => Some(witcher.starting_hp()),
            Measure::PowersAsleep => Some(self.powers().iter().filter(|power| power.asleep).count() as u32),
            Measure::CampHeals => self.edition().stock(Venue::Camp).iter().find_map(|stock| match stock.gives {
                Goods::Heal(amount) => Some(self.healing(amount)),
                _ => None,
            }),
            Measure::Stamina => Some(witcher.stamina.into()),
            Measure::Attack => Some(matchup.blow(plain)),
            Measure::HitChance => Some(matchup.hit_percent(plain)),
            Measure::Igni => Some(matchup.igni(plain).0),
            Measure::WorstBlow => most(&|it| (!it.magic).then(|| matchup.threat(it))),
            Measure::WorstMagic => most(&|it| it.magic.then(|| matchup.threat(it))),
            Measure::Blocked => most(&|it| Some(matchup.blocks(it))),
            Measure::Absorbed => {
                let has_quen = witcher.sign_skills.signs.has(Sign::Quen) || witcher.sign_skills.opens_shielded;
                most(&|it| matchup.absorbs(it, false).filter(|_| has_quen))
            }
        }
        .unwrap_or(0)
    }

    fn exception_to(&self, modifier: Modifier, is_in_a_shop: bool) -> Option<Exception> {
        let build = self.build();
        match (modifier, modifier.quantity()) {
            (Modifier::Grant(ability), _) if build.modifiers.grants(ability) => Some(Exception::AlreadyHas(modifier)),
            (Modifier::Teach(sign), _) if build.signs().has(sign) => Some(Exception::AlreadyHas(modifier)),
            (_, Some(Quantity::Prices)) if is_in_a_shop => Some(Exception::NotThisShop),
            (_, Some(Quantity::Dodge)) => Some(Exception::DodgeScratches(self.edition().step())),
            _ if is_about_rooms(modifier) => {
                let mut with = self.build();
                with.modifiers.all.push(modifier);
                let rooms = self.rooms_ahead();
                let changed = rooms.iter().filter(|&&(_, room)| !is_same_room(&build, &with, room)).count();
                (changed < rooms.len() || changed == 0).then_some(Exception::SomeRooms {
                    modifier,
                    changed,
                    of: rooms.len(),
                })
            }
            _ => None,
        }
    }

    /// The rooms of this act that can still be reached.
    pub(super) fn rooms_ahead(&self) -> Vec<(Spot, Room)> {
        let spots = iproduct!(0..STEPS, Lane::ALL).map(|(step, lane)| Spot { act: self.act(), step, lane });
        let room = |spot| if let Place::Room(room) = self.place(spot) { Some((spot, room)) } else { None };
        spots.filter_map(room).filter(|&(spot, _)| self.can_reach(spot)).collect()
    }
}

fn is_about_rooms(modifier: Modifier) -> bool {
    use Quantity::{FreeSends, Group, Jam, LatestReply, Ravens, ReplyTime};
    modifier == Modifier::Grant(Effect::Warm)
        || matches!(modifier.quantity(), Some(FreeSends | Group | Jam | LatestReply | Ravens | ReplyTime))
}

/// Whether a room plays and costs the same for two witchers. Every jam that lasts past the limit is as good as another.
pub(super) fn is_same_room(one: &Build, other: &Build, plain: Room) -> bool {
    let terms = |build: &Build| {
        let (room, numbers) = (build.room(plain), build.room(plain).numbers());
        let cost = build.cost_of(numbers.messages.unwrap_or(0));
        (RoomNumbers { jam: numbers.jam.min(numbers.limit), ..numbers }, *room.rules(), cost)
    };
    terms(one) == terms(other)
}
