//! Words for monsters, their moves and the combat log.

use super::{Text, inert, t};
use crate::game::Chapter;
use crate::rules::duel::{Action, Fight, Landing, Matchup, Monster, MoveIndex, Outcome, Turn};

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
    /// A built-in monster's name is translated; a player's own is shown as written.
    pub fn monster(self, monster: &Monster) -> String {
        built_in(monster).map_or_else(|| inert(&monster.name), |id| self.of("monster", id))
    }

    pub fn bestiary(self, monster: &Monster) -> String {
        self.of("bestiary", built_in(monster).unwrap_or("stranger"))
    }

    pub fn monster_move(self, monster: &Monster, index: MoveIndex) -> String {
        let own = &monster.get(index).id;
        built_in(monster)
            .and_then(|id| self.find(&format!("move-{id}-{own}"), Vec::new()))
            .unwrap_or_else(|| inert(own))
    }

    /// The move that the monster shows: its name and damage, then whatever else it does.
    pub fn intent(self, fight: &Fight) -> Option<(String, Vec<String>)> {
        let (matchup, stance) = (fight.matchup(), fight.position().stance);
        let (index, shown) = (stance.intent?, matchup.shown(stance)?);
        let name = self.monster_move(matchup.monster(), index);
        let headline = match shown.power {
            Some(_) => t!(self, "intent-hit", name = name, n = matchup.threat(shown)),
            None => t!(self, "intent-harmless", name = name),
        };
        let next = shown.then.map(|next| matchup.threat(matchup.monster().get(next))).filter(|&threat| threat > 0);
        let flags = [
            (shown.interruptible, "interruptible"),
            (shown.unblockable, "unblockable"),
            (shown.airborne, "airborne"),
            (shown.drains, "drains"),
            (shown.armor > 0, "armored"),
            (shown.armor < 0, "exposed"),
        ];
        let mut notes: Vec<String> = next.map(|n| t!(self, "intent-then", n = n)).into_iter().collect();
        notes.extend((shown.riposte > 0).then(|| t!(self, "intent-riposte", n = matchup.riposte(shown))));
        notes.extend(flags.into_iter().filter(|&(set, _)| set).map(|(_, flag)| self.of("trait", flag)));
        notes.extend((shown.magic && notes.len() < 2).then(|| self.of("trait", "magic")));
        Some((headline, notes))
    }

    /// What an action would do now.
    pub fn preview(self, fight: &Fight, action: Action) -> String {
        let (matchup, stance) = (fight.matchup(), fight.position().stance);
        let blocks = matchup.shown(stance).map_or(0, |shown| matchup.blocks(shown));
        let (low, high) = matchup.igni();
        match action {
            Action::Attack if matchup.witcher().critical > 0 => {
                t!(
                    self,
                    "preview-critical",
                    n = matchup.blow(stance),
                    hit = matchup.hit_percent(stance),
                    double = matchup.witcher().critical
                )
            }
            Action::Attack => t!(self, "preview-attack", n = matchup.blow(stance), hit = matchup.hit_percent(stance)),
            Action::Igni if matchup.is_contract() => t!(self, "preview-igni-costly", low = low, high = high),
            Action::Igni => t!(self, "preview-igni", low = low, high = high),
            Action::Listen if matchup.guards(action.into()) => t!(self, "preview-listen-guarded", n = blocks),
            Action::Listen if matchup.is_contract() => t!(self, "preview-listen-rest"),
            Action::Listen => t!(self, "preview-listen"),
            Action::Flee => t!(self, "preview-flee"),
            Action::Guard if blocks == 0 => t!(self, "preview-guard-useless"),
            Action::Guard => t!(self, "preview-guard", n = blocks),
        }
    }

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
        }];
        if reaction.riposte > 0 {
            let left = turn.before.witcher_hp.saturating_sub(reaction.riposte);
            lines
                .push((Voice::Monster, t!(self, "log-riposte", monster = &monster, n = reaction.riposte, left = left)));
        }
        if let Some(index) = reaction.played.or(reaction.interrupted) {
            let (voice, key) = match matchup.monster().get(index).power {
                _ if reaction.interrupted.is_some() => (Voice::Witcher, "log-interrupted"),
                _ if reaction.dodged => (Voice::Aside, "log-dodged"),
                None => (Voice::Aside, "log-harmless"),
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
                    blocked = reaction.blocked,
                    left = left
                ),
            ));
        }
        if reaction.drained {
            lines.push((Voice::Monster, t!(self, "log-drained")));
        }
        if left > 0 && matchup.monster().mood(left) != matchup.monster().mood(turn.before.monster_hp) {
            lines.push((Voice::Monster, t!(self, "log-enraged", monster = &monster)));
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

/// The id of the built-in monster that this one is, also with edited stats.
fn built_in(monster: &Monster) -> Option<&'static str> {
    Chapter::of_monster(monster).map(|chapter| chapter.monster().id.as_str())
}
