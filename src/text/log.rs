//! The combat log.

use itertools::Itertools;

use super::{Text, t};
use crate::game::Duel;
use crate::rules::duel::{Action, Fight, Landing, Matchup, Outcome, Turn};

/// Whose line of the log it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Witcher,
    Monster,
    Bard,
    /// Something that did no damage.
    Aside,
}

impl Text {
    /// Who did what, the damage and the hp left.
    pub fn narrate(self, matchup: &Matchup, turn: &Turn) -> Vec<(Voice, String)> {
        let (monster, reaction, left) = (self.monster(matchup.monster()), turn.reaction, turn.after.monster_hp);
        let strike = |key| (Voice::Witcher, t!(self, key, monster = &monster, n = turn.dealt, left = left));
        let mut lines = vec![match (turn.action, turn.landing) {
            (Action::Attack, Landing::Miss) => (Voice::Aside, t!(self, "log-miss")),
            (Action::Attack, Landing::Critical) => strike("log-critical"),
            (Action::Attack, _) => strike("log-hit"),
            (Action::Igni, _) => strike("log-igni"),
            (Action::Listen, _) => (
                Voice::Bard,
                t!(self, "log-bard", verse = turn.verse.map(|verse| self.of("verse", verse)).unwrap_or_default()),
            ),
            (Action::Flee, _) => (Voice::Aside, t!(self, "log-flee")),
            (Action::Guard, _) => (Voice::Aside, t!(self, "log-guard")),
            (sign, _) => (Voice::Witcher, self.of("log", sign)),
        }];
        if turn.dealt > 0 && !matches!(turn.action, Action::Attack | Action::Igni) {
            lines.push(strike("log-side-blow"));
        }
        if reaction.strain > 0 {
            lines.push((Voice::Monster, t!(self, "log-strain", n = reaction.strain)));
        }
        if reaction.riposte > 0 {
            let left = turn.before.witcher_hp.saturating_sub(reaction.riposte + reaction.strain);
            lines
                .push((Voice::Monster, t!(self, "log-riposte", monster = &monster, n = reaction.riposte, left = left)));
        }
        if let Some(index) = reaction.played.or(reaction.interrupted) {
            let (voice, key) = match matchup.monster().get(index).power {
                _ if reaction.interrupted.is_some() && reaction.damage > 0 => (Voice::Witcher, "log-blasted"),
                _ if reaction.interrupted.is_some() => (Voice::Witcher, "log-interrupted"),
                _ if reaction.dodged && reaction.damage > 0 => (Voice::Aside, "log-grazed"),
                _ if reaction.dodged => (Voice::Aside, "log-dodged"),
                None => (Voice::Aside, "log-harmless"),
                Some(_) if reaction.absorbed.is_some() => (Voice::Monster, "log-absorbed"),
                Some(_) if reaction.blocked > 0 => (Voice::Monster, "log-blocked"),
                Some(_) => (Voice::Monster, "log-hurt"),
            };
            let (name, left) = (self.monster_move(matchup.monster(), index), turn.after.witcher_hp);
            lines.push((
                voice,
                t!(
                    self,
                    key,
                    monster = &monster,
                    name = name,
                    n = reaction.damage,
                    blocked = reaction.blocked + reaction.absorbed.unwrap_or(0),
                    left = left
                ),
            ));
        }
        if reaction.drained {
            lines.push((Voice::Monster, t!(self, "log-drained")));
        }
        if left > 0 && matchup.monster().mood(left) != matchup.monster().mood(turn.before.monster_hp) {
            let key = if matchup.monster().has_two_phases { "log-second-phase" } else { "log-enraged" };
            lines.push((Voice::Monster, t!(self, key, monster = &monster)));
        }
        lines
    }

    /// The same, with the charms that fired in it.
    pub fn narrate_duel(self, duel: &Duel, turn: &Turn) -> Vec<(Voice, String)> {
        let (matchup, charms) = (duel.fight().matchup(), duel.appearance().charms.iter());
        let fired = charms
            .filter_map(|&id| self.edition()?.charm(id))
            .filter(|charm| charm.effects.modifiers.iter().any(|&it| matchup.fired(it, turn)));
        let names = fired.map(|charm| format!("✦ {}", self.charm(charm.id))).join("  ");
        let mut lines = self.narrate(matchup, turn);
        let speaker = duel.appearance().portrait.as_ref().and_then(|it| self.told(&it.speaker));
        if let Some((speaker, (_, line))) =
            speaker.zip(lines.iter_mut().find(|(voice, _)| matches!(voice, Voice::Bard)))
        {
            *line = t!(self, "log-speaker-cheers", speaker = speaker);
        }
        if !names.is_empty() {
            lines.insert(1, (Voice::Bard, names));
        }
        lines
    }

    /// How the fight ended, with both fighters' hp.
    pub fn outcome(self, fight: &Fight, outcome: Outcome) -> String {
        format!("{} {}", self.of("outcome", outcome), self.statuses(fight))
    }

    pub fn statuses(self, fight: &Fight) -> String {
        let status = |name, hp: u32| t!(self, "status", name = name, hp = hp);
        let monster = status(self.monster(fight.matchup().monster()), fight.monster().hp());
        format!("{}, {monster}", status(t!(self, "witcher"), fight.witcher().hp()))
    }
}
