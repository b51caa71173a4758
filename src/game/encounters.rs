//! What a player has met, in the campaign and in every hunt, and how it went.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::hunt::{Benefit, Hunt, HuntOutcome};
use super::{Duel, Escape, Event, Opponent};
use crate::content::{CharmId, MonsterId, SchoolId};
use crate::rules::duel::Outcome;
use crate::rules::escape::Rule;

/// Whatever has an entry has been met.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Encounters {
    /// Hunts that ended with it carried.
    pub charms: BTreeMap<CharmId, Tally>,
    pub monsters: BTreeMap<MonsterId, Tally>,
    /// Rooms that had it.
    pub rules: BTreeMap<Rule, Tally>,
    pub schools: BTreeMap<SchoolId, Tally>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub tries: u32,
    pub wins: u32,
}

impl Encounters {
    pub(super) fn note_room(&mut self, escape: &Escape, events: &[Event]) {
        let ending = escape.ending().filter(|_| events.contains(&Event::RoomEnded) && !escape.is_practice());
        note(&mut self.rules, escape.room().rules().in_force().iter(), ending.map(|it| it.out.is_some()));
    }

    pub(super) fn note_fight(&mut self, duel: &Duel, events: &[Event]) {
        let monster =
            if let Opponent::Hunted { species, .. } = *duel.opponent() { Some(species) } else { duel.ranked() };
        let outcome = duel.fight().outcome().filter(|_| events.contains(&Event::FightEnded));
        note(&mut self.monsters, monster, outcome.map(|it| it == Outcome::Won));
    }

    pub(super) fn note_hunt(&mut self, hunt: &Hunt, events: &[Event]) {
        let outcome = hunt.outcome().filter(|_| events.contains(&Event::HuntEnded)).map(|it| it == HuntOutcome::Won);
        let options = hunt.choice().into_iter().flat_map(|choice| choice.options);
        let offered =
            options.filter_map(|it| if let Benefit::Charm(charm) = it.offer.benefit { Some(charm) } else { None });
        note(&mut self.charms, offered, None);
        note(&mut self.charms, hunt.kit().charms.iter().copied(), outcome);
        note(&mut self.schools, hunt.school(), outcome);
    }
}

/// Without an outcome, they have only been met.
pub(super) fn note<K: Ord>(tallies: &mut BTreeMap<K, Tally>, met: impl IntoIterator<Item = K>, is_won: Option<bool>) {
    for key in met {
        let tally = tallies.entry(key).or_default();
        tally.tries = tally.tries.saturating_add(is_won.is_some().into());
        tally.wins = tally.wins.saturating_add((is_won == Some(true)).into());
    }
}
