//! The night, and what the moon does to the great monster.

use super::foe::Circumstances;
use super::{Boon, Foe, Hunt, Kit, Place, STEPS};
use crate::content::PowerId;
use crate::rules::duel::{Level, Loadout, Matchup};
use crate::rules::effects::Quantity;

/// One of the great monster's powers, as the night stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub struct Power {
    pub id: PowerId,
    /// With so many minutes left it sleeps. It is 0 if it always does, and missing if it never does.
    pub sleeps_from: Option<u32>,
    pub asleep: bool,
}

impl Hunt {
    /// Until moonrise. It is negative once the moon is up.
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

    /// The fight at a place, as the witcher stands.
    pub fn matchup_at(&self, place: Place) -> Option<Matchup> {
        let moon = if matches!(place, Place::Lair(_)) { self.moon_percent() } else { 0 };
        Some(self.matchup(&self.kit, place.foe()?, &self.powers_at(place), 100u32.saturating_add_signed(moon)))
    }

    /// The lair's fight after a choice at a venue, unless that lair is behind or the choice leads on to luck or another.
    /// A potion that is chosen counts as drunk for it.
    pub fn lair_after(&self, choice: Option<usize>) -> Option<Matchup> {
        let (mut hunt, offers) =
            (self.clone(), self.choice().filter(|_| self.spot().is_some_and(|it| it.step < STEPS))?.options);
        // What was drunk for this step is gone by the lair.
        hunt.kit.drunk = None;
        if let Some(index) = choice {
            let offer = offers.get(index)?.offer;
            hunt.take(index)
                .ok()
                .filter(|_| offer.gamble.is_none() && !matches!(offer.boon, Boon::Pack(_)) && !hunt.is_swapping())?;
            if let Boon::Potion(potion) = offer.boon {
                hunt = hunt.having_drunk(potion)?;
            }
        }
        hunt.matchup_at(Place::Lair(self.map().lair))
    }

    pub(in crate::game) fn lair_matchup(&self, gear: Loadout) -> Matchup {
        let (lair, hp_percent) = (self.map().lair, 100u32.saturating_add_signed(self.moon_percent()));
        self.matchup(&Kit { gear, ..self.kit.clone() }, &lair, &self.powers_at(Place::Lair(lair)), hp_percent)
    }

    /// Those that are awake there.
    pub(super) fn powers_at(&self, place: Place) -> Vec<PowerId> {
        let powers = if matches!(place, Place::Lair(_)) { self.powers() } else { Vec::new() };
        powers.into_iter().filter(|power| !power.asleep).map(|power| power.id).collect()
    }

    pub(super) fn matchup(&self, kit: &Kit, foe: &Foe, powers: &[PowerId], hp_percent: u32) -> Matchup {
        let mut build = self.build_of(kit);
        build.modifiers.all.extend(powers.iter().flat_map(|&id| self.edition().power_modifiers(id)));
        let circumstances = Circumstances { modifiers: &build.modifiers, hp_percent, wound: kit.next_monster_wound };
        Matchup::new(build.witcher(), foe.monster(self.edition(), &circumstances), Level::Three)
            .expect("each quantity keeps to a fight's range")
    }
}
