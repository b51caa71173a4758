//! The night, and what the moon does to the great monster.

use super::{Benefit, Hunt, Kit, Offer, Place};
use crate::content::PowerId;
use crate::game::{HuntCommand, Scene};
use crate::rules::duel::{Loadout, Matchup};
use crate::rules::effects::Quantity;

/// One of the great monster's powers, as the night stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub struct Power {
    pub id: PowerId,
    /// The power sleeps if at least this many minutes are left. It is 0 if it always does, and missing if it never
    /// does.
    pub sleeps_from: Option<u32>,
    pub asleep: bool,
}

impl Hunt {
    /// The minutes until moonrise. It is negative once the moon is up.
    pub fn minutes_left(&self) -> i32 {
        self.night() as i32 - self.night_spent - self.room_in_hand().map_or(0, |escape| escape.now().0) as i32
    }

    pub fn night(&self) -> u32 {
        self.build().modifiers.apply(Quantity::Night, self.edition().act(self.act()).night.into())
    }

    /// What the night, as it stands, does to the great monster's hp, in percent.
    pub fn moon_percent(&self) -> i32 {
        let moon = &self.edition().rules.moon;
        (-self.minutes_left() * self.moon_rate()).clamp(-i32::from(moon.weakest), moon.strongest.into())
    }

    /// What each minute counts for, in percent.
    pub fn moon_rate(&self) -> i32 {
        let plain = self.edition().rules.moon.percent.into();
        (if self.minutes_left() >= 0 { self.build().modifiers.apply(Quantity::MoonBonus, plain) } else { plain }) as i32
    }

    /// In the order in which they fall asleep.
    pub fn powers(&self) -> Vec<Power> {
        let (modifiers, minutes) = (self.build().modifiers, &self.edition().rules.moon.sleep);
        let (always, most) = (modifiers.apply(Quantity::Asleep, 0), modifiers.apply(Quantity::MostAsleep, 3));
        let power = |(&id, place): (&PowerId, u32)| {
            let by_night = place.checked_sub(always).map_or(Some(0), |at| Some((*minutes.get(at as usize)?).into()));
            let sleeps_from = by_night.filter(|_| place < most);
            Power { id, sleeps_from, asleep: sleeps_from.is_some_and(|from| self.minutes_left().max(0) as u32 >= from) }
        };
        self.map().powers.iter().zip(0..).map(power).collect()
    }

    /// The share of its hp that the night leaves to the monster at a place.
    pub(super) fn hp_percent_at(&self, place: Place) -> u32 {
        100u32.saturating_add_signed(if matches!(place, Place::Lair(_)) { self.moon_percent() } else { 0 })
    }

    /// The next lair's fight after one of the cards or offers in front is taken, or with `None` as things stand. There is
    /// no answer for a choice that leads on to luck or to another choice. A potion that is chosen counts as drunk for it.
    pub fn lair_after(&self, choice: Option<usize>) -> Option<Matchup> {
        let (mut hunt, offers) = (self.clone(), self.choice()?.options);
        let mut potion = None;
        if let Some(index) = choice {
            let offer = offers.get(index)?.offer;
            hunt.take(index).ok().filter(|_| {
                offer.gamble.is_none() && !matches!(offer.benefit, Benefit::Pack(_)) && !hunt.is_swapping()
            })?;
            potion = if let Benefit::Potion(potion) = offer.benefit { Some(potion) } else { None };
        }
        let hunt = hunt.back_on_the_map();
        let hunt = potion.map_or(Some(hunt.clone()), |potion| hunt.having_drunk(potion))?;
        Some(hunt.lair_matchup(hunt.kit.gear))
    }

    /// The same after an item is taken into the bag, and not worn.
    pub fn lair_after_bagging(&self, index: usize) -> Option<Matchup> {
        let mut hunt = self.clone();
        hunt.apply(HuntCommand::Bag(index)).ok()?;
        Some(hunt.next_lair_in(self.kit.gear))
    }

    /// Whether putting on the item of a card or an offer would give something up, so that it might be better in the bag.
    pub fn is_a_trade(&self, index: usize) -> bool {
        let Some(Offer { benefit: benefit @ Benefit::Item(_), gamble: None, .. }) = self.offer(index) else {
            return false;
        };
        let after = self.build().with(benefit);
        let [worn, bagged] =
            [after.gear, self.kit.gear].map(|gear| self.build_of(&Kit { gear, ..after.clone() }).rested());
        self.could_take(index).is_ok() && !worn.has_all_of(&bagged)
    }

    /// The hunt once all cards and offers that are waiting have been passed. After a lair, that is the next act's map.
    pub(super) fn back_on_the_map(&self) -> Self {
        let mut hunt = self.clone();
        if matches!(self.scene(), Scene::RoomOver | Scene::FightOver | Scene::Draft | Scene::Offers) {
            hunt.spoils.clear();
            hunt.move_on();
        }
        hunt
    }

    /// The fight against the next great monster, as it would be now in this gear.
    pub(in crate::game) fn next_lair_in(&self, gear: Loadout) -> Matchup {
        self.back_on_the_map().lair_matchup(gear)
    }

    pub(super) fn lair_matchup(&self, gear: Loadout) -> Matchup {
        let (foe, lair) = (self.map().lair, Place::Lair(self.map().lair));
        let kit = Kit { gear, ..self.kit.clone() };
        self.build_of(&kit).against(&foe, &self.powers_at(lair), self.hp_percent_at(lair))
    }

    /// Those that are awake there.
    pub(super) fn powers_at(&self, place: Place) -> Vec<PowerId> {
        let powers = if matches!(place, Place::Lair(_)) { self.powers() } else { Vec::new() };
        powers.into_iter().filter(|power| !power.asleep).map(|power| power.id).collect()
    }
}
