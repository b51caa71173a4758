//! All that shapes one fight of a hunt, so that a puzzle can set it up again without that hunt.

use super::{Build, Foe, Hunt, Kit, Place};
use crate::content::{Content, Edition, EditionNumber, PowerId, Rank};
use crate::game::{Appearance, Opponent};
use crate::rules::duel::{Matchup, Stat};

const HP_PERCENTS: std::ops::RangeInclusive<u32> = 1..=400;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FightSetup {
    pub edition: EditionNumber,
    pub rank: Rank,
    pub kit: Kit,
    pub foe: Foe,
    /// The great monster's powers that are awake.
    pub powers: Vec<PowerId>,
    /// What the night makes of the monster's hp.
    pub hp_percent: u32,
}

impl Hunt {
    /// The fight at a place, as the witcher stands.
    pub fn matchup_at(&self, place: Place) -> Option<Matchup> {
        Some(self.build().against(place.foe()?, &self.powers_at(place), self.hp_percent_at(place)))
    }

    pub(super) fn setup_at(&self, place: Place) -> Option<FightSetup> {
        Some(FightSetup {
            edition: self.edition,
            rank: self.rank,
            kit: self.kit.clone(),
            foe: *place.foe()?,
            powers: self.powers_at(place),
            hp_percent: self.hp_percent_at(place),
        })
    }

    /// How the fight that is under way was set up. A replay's fights are not the watcher's own, so they give none.
    pub(in crate::game) fn setup_in_hand(&self) -> Option<FightSetup> {
        let (duel, place) = (self.fight_in_hand().filter(|_| !self.is_replayed)?, self.place(self.spot()?));
        let hp = |matchup: &Matchup| matchup.monster().stats.get(Stat::Hp);
        let mut setup = self.setup_at(place)?;
        // The kit forgets the monster's wound as the fight begins.
        setup.kit.next_monster_wound = hp(&setup.matchup_in(self.edition())).saturating_sub(hp(duel.fight().matchup()));
        Some(setup)
    }
}

impl FightSetup {
    /// A setup from a puzzle's code may name things that its edition lacks, and then it has no fight.
    pub(in crate::game) fn matchup(&self, content: Content) -> Option<Matchup> {
        let edition = content.edition(self.edition)?;
        let is_sound = edition.ranks().any(|rank| rank == self.rank)
            && self.kit.check(edition).and(self.foe.check(edition)).is_ok()
            && self.powers.iter().all(|&id| edition.powers().any(|known| known == id))
            && HP_PERCENTS.contains(&self.hp_percent);
        is_sound.then(|| self.matchup_in(edition))
    }

    pub(super) fn matchup_in(&self, edition: &'static Edition) -> Matchup {
        Build::new(&self.kit, edition, self.rank).against(&self.foe, &self.powers, self.hp_percent)
    }

    pub(in crate::game) fn opponent(&self) -> Opponent {
        Opponent::Hunted { species: self.foe.species, marked: self.foe.marked }
    }

    pub(in crate::game) fn appearance(&self) -> Appearance {
        let Kit { school, charms, .. } = self.kit.clone();
        Appearance { school, charms, powers: self.powers.clone(), portrait: None }
    }
}
