//! Words for monsters, their moves and the witcher's actions. They follow the rules in force, gear included.

use itertools::Itertools;

use super::{Text, inert, t};
use crate::content::{MonsterId, PowerId, TraitId};
use crate::game::Duel;
use crate::rules::duel::sum::{Operation, Term};
use crate::rules::duel::working::Topic;
use crate::rules::duel::{Action, Fight, Matchup, Monster, Mood, MoveIndex, Stat};

impl Text {
    /// The content's monster that this one is, even if its numbers were changed.
    pub fn known(self, monster: &Monster) -> Option<(MonsterId, &'static Monster)> {
        let id: MonsterId = monster.id.parse().ok()?;
        let listed =
            self.edition().and_then(|it| it.monster(id)).or_else(|| Some(self.content.species(id.as_str())?.monster()));
        Some((id, listed.filter(|listed| listed.name == monster.name)?))
    }

    pub fn species(self, id: MonsterId, marked: Option<TraitId>) -> String {
        self.marked(self.of("monster", id.as_str()), marked)
    }

    /// A built-in monster's name is translated; a player's own is shown as written.
    pub fn monster(self, monster: &Monster) -> String {
        self.known(monster).map_or_else(
            || inert(self.in_own_language(&monster.names).unwrap_or(&monster.name)),
            |(id, _)| self.of("monster", id.as_str()),
        )
    }

    pub fn marked_monster(self, monster: &Monster, marked: Option<TraitId>) -> String {
        self.marked(self.monster(monster), marked)
    }

    fn marked(self, name: String, marked: Option<TraitId>) -> String {
        match marked {
            Some(mark) => t!(self, "marked-monster", mark = self.of("mark", mark.as_str()), monster = name),
            None => name,
        }
    }

    /// A fight saved by an earlier release may be against a monster that has since changed its ways.
    pub fn bestiary(self, monster: &Monster) -> String {
        let current = self.known(monster).filter(|(_, listed)| listed.shows_two == monster.shows_two);
        match current {
            Some((id, listed)) if listed.has_two_phases => self.of("phases", id.as_str()),
            Some((id, _)) => self.of("bestiary", id.as_str()),
            None => self.of("bestiary", "stranger"),
        }
    }

    /// What its trait and its waking powers do, and then its ways.
    pub fn bestiary_entry(self, duel: &Duel) -> Vec<String> {
        let power = |&id: &PowerId| {
            t!(self, "power-awake", name = self.of("power", id.as_str()), effects = self.about_power(id))
        };
        let changes = duel
            .marked()
            .map(|mark| self.about_trait(mark))
            .into_iter()
            .chain(duel.appearance().powers.iter().map(power));
        let ways = match &duel.appearance().portrait {
            Some(portrait) => self.told(&portrait.about).unwrap_or_else(|| self.of("bestiary", "stranger")),
            None => self.bestiary(duel.fight().matchup().monster()),
        };
        let surprise = duel.surprise(self.content).map(|n| t!(self, "surprised", n = n));
        surprise.into_iter().chain(changes).chain([ways]).collect()
    }

    pub fn monster_move(self, monster: &Monster, index: MoveIndex) -> String {
        let own = &monster.get(index).id;
        self.known(monster)
            .and_then(|(id, _)| self.find(&format!("move-{id}-{own}"), &[]))
            .unwrap_or_else(|| inert(self.in_own_language(&monster.get(index).names).unwrap_or(own)))
    }

    /// A move's name, with its damage if it does any.
    pub fn move_headline(self, matchup: &Matchup, index: MoveIndex) -> String {
        let (name, played) = (self.monster_move(matchup.monster(), index), matchup.monster().get(index));
        if played.power.is_some() { format!("{name} {}", matchup.threat(played)) } else { name }
    }

    /// Whatever else it does, the most pressing first.
    pub fn move_notes(self, matchup: &Matchup, index: MoveIndex) -> Vec<String> {
        let played = matchup.monster().get(index);
        let riposte = matchup.riposte(played);
        let flags = [
            (played.interruptible, "trait-interruptible"),
            (matchup.is_unblockable(played), "trait-unblockable"),
            (played.airborne && !matchup.witcher().reach, "trait-airborne"),
            (matchup.drains(played), "trait-drains"),
            (played.armor > 0, "trait-armored"),
            (played.armor < 0, "trait-exposed"),
            (played.magic && played.power.is_some(), "trait-magic"),
        ];
        let ripostes = (riposte > 0).then(|| t!(self, "intent-riposte", n = riposte));
        ripostes.into_iter().chain(flags.into_iter().filter(|&(set, _)| set).map(|(_, key)| t!(self, key))).collect()
    }

    /// The headline, and the notes in brackets.
    fn move_in_full(self, matchup: &Matchup, index: MoveIndex) -> String {
        let (headline, notes) = (self.move_headline(matchup, index), self.move_notes(matchup, index));
        if notes.is_empty() { headline } else { format!("{headline} ({})", notes.join(", ")) }
    }

    /// A line for each of the monster's moves, with how often it comes and what follows it.
    pub fn all_moves(self, matchup: &Matchup) -> Vec<String> {
        let monster = matchup.monster();
        let (is_ever_calm, dead) = (monster.mood(monster.stats.get(Stat::Hp)) == Mood::Calm, monster.dead_moves());
        let say = |index: MoveIndex| {
            let [calm, enraged] = self.move_chances(matchup, index);
            let [calm, enraged] = if is_ever_calm { [calm, enraged] } else { [enraged, None] };
            let armor = monster.get(index).armor;
            let parts = [
                Some(format!("{}.", self.move_in_full(matchup, index))),
                (armor != 0).then(|| t!(self, "play-move-armor", change = format!("{armor:+}"))),
                calm.filter(|it| it != "-").map(|chance| t!(self, "play-move-calm", chance = chance)),
                enraged.filter(|it| it != "-").map(|chance| t!(self, "play-move-enraged", chance = chance)),
                monster.get(index).then.map(|next| t!(self, "play-move-then", name = self.monster_move(monster, next))),
            ];
            parts.into_iter().flatten().join(" ")
        };
        monster.indexes().filter(|index| !dead.contains(index)).map(say).chain(self.rage(monster)).collect()
    }

    /// When the monster becomes enraged, if it ever does.
    pub fn rage(self, monster: &Monster) -> Option<String> {
        monster.rages().then(|| match monster.mood(monster.stats.get(Stat::Hp)) {
            Mood::Calm => t!(self, "moves-rage", n = monster.rage_below),
            Mood::Enraged => t!(self, "moves-rage-always"),
        })
    }

    /// How often a move is picked when calm and when enraged, or `None` for a mood that the monster never has.
    pub fn move_chances(self, matchup: &Matchup, index: MoveIndex) -> [Option<String>; 2] {
        let rages = matchup.is_contract() && matchup.monster().rages();
        [Some(Mood::Calm), rages.then_some(Mood::Enraged)].map(|mood| {
            let chance = matchup.picks(mood?).chances().find(|&(_, picked)| picked == index).map(|(chance, _)| chance);
            Some(chance.map_or_else(|| "-".to_owned(), |chance| self.percent(chance, 0)))
        })
    }

    /// The moves that the monster shows, a sentence each.
    pub fn intents(self, fight: &Fight) -> Vec<String> {
        let stance = fight.position().stance;
        let shown = [("intent-now", stance.intent), ("intent-after", stance.next)].into_iter();
        shown
            .filter_map(|(key, index)| Some(t!(self, key, what = self.move_in_full(fight.matchup(), index?))))
            .collect()
    }

    /// What an action would do over this one turn.
    pub fn expectation(self, fight: &Fight, action: Action) -> String {
        let expected = fight.matchup().expect(fight.position(), action);
        let (dealt, taken) = (self.decimal(expected.dealt, 0), self.decimal(expected.taken, 0));
        t!(
            self,
            "expectation",
            action = self.of("action", action),
            effect = self.preview(fight, action),
            dealt = dealt,
            taken = taken
        )
    }

    /// What an action would do now, in a few words.
    pub fn preview(self, fight: &Fight, action: Action) -> String {
        let (matchup, stance) = (fight.matchup(), fight.position().stance);
        let blocks = matchup.shown(stance).map_or(0, |shown| matchup.blocks(shown));
        let ([blow, low, high], hit, double) =
            (damages(fight), matchup.hit_percent(stance), matchup.witcher().critical);
        let threat = matchup.shown(stance).map_or(0, |shown| matchup.threat(shown));
        let words = match action {
            Action::Attack if double > 0 => t!(self, "preview-critical", n = blow, hit = hit, double = double),
            Action::Attack => t!(self, "preview-attack", n = blow, hit = hit),
            Action::Igni if low == high => t!(self, "preview-attack", n = low, hit = 100u8),
            Action::Igni => t!(self, "preview-igni", low = low, high = high),
            Action::Listen if matchup.guards(action) && blocks > 0 => t!(self, "preview-listen-guarded", n = blocks),
            Action::Listen if matchup.is_contract() => t!(self, "preview-listen-rest"),
            Action::Listen => t!(self, "preview-listen"),
            Action::Flee => t!(self, "preview-flee"),
            Action::Guard if blocks > 0 => t!(self, "preview-guard", n = blocks, blow = threat),
            Action::Guard if threat == 0 => t!(self, "preview-guard-no-blow"),
            Action::Guard if matchup.shown(stance).is_some_and(|it| matchup.is_unblockable(it)) => {
                t!(self, "preview-guard-unblockable")
            }
            Action::Guard => t!(self, "preview-guard-too-small"),
            Action::Quen => match absorbs(fight) {
                Some(n) => t!(self, "preview-guard", n = n, blow = threat),
                None if matchup.scratch() > 0 => {
                    t!(self, "preview-quen-scratch", n = matchup.quen(), least = matchup.scratch())
                }
                None => t!(self, "preview-quen", n = matchup.quen()),
            },
            Action::Yrden => t!(
                self,
                "preview-yrden",
                n = matchup.yrden_attacks(),
                more = i64::from(matchup.witcher().bonuses.trap_blow) - 100
            ),
            Action::Aard => t!(self, "preview-aard"),
            Action::Axii => t!(self, "preview-axii"),
        };
        let words = match side_blow(fight, action) {
            0 => words,
            n if action == Action::Guard && blocks == 0 => t!(self, "preview-attack", n = n, hit = 100u8),
            n => t!(self, "preview-deals", n = n, rest = words),
        };
        let words = if is_cut_short(fight, action) { t!(self, "preview-ends-phase", rest = words) } else { words };
        match own_cost(fight, action) {
            0 => words,
            n => t!(self, "preview-costs", rest = words, n = n),
        }
    }

    /// The same in a word or two, and then in less still. Both keep the hp that the move costs.
    pub fn briefs(self, fight: &Fight, action: Action) -> [String; 2] {
        let effect = self.brief_effect(fight, action);
        let shortest = effect.split(',').next().unwrap_or_default().to_owned();
        let brief = if is_cut_short(fight, action) { t!(self, "brief-ends-phase") } else { effect };
        [brief, shortest].map(|words| match own_cost(fight, action) {
            0 => words,
            n => format!("{words} -{n}♥"),
        })
    }

    fn brief_effect(self, fight: &Fight, action: Action) -> String {
        let (matchup, stance) = (fight.matchup(), fight.position().stance);
        let [blow, low, high] = damages(fight);
        let n = match action {
            Action::Attack => return format!("{blow}, {}%", matchup.hit_percent(stance)),
            Action::Igni => return format!("{}, 100%", low.midpoint(high)),
            _ if side_blow(fight, action) > 0 => {
                return t!(self, "brief-deals", n = side_blow(fight, action));
            }
            Action::Guard => matchup.shown(stance).map_or(0, |shown| matchup.blocks(shown)),
            Action::Quen if let Some(n) = absorbs(fight) => return t!(self, "brief-guard", n = n),
            Action::Quen => matchup.quen(),
            _ => matchup.yrden_attacks().into(),
        };
        t!(self, &format!("brief-{action}"), n = n)
    }
}

/// An attack's, and Igni's lowest and highest. None goes past the end of a phase.
fn damages(fight: &Fight) -> [u32; 3] {
    let (matchup, position) = (fight.matchup(), fight.position());
    let (low, high) = matchup.igni(position.stance);
    [matchup.blow(position.stance), low, high].map(|damage| matchup.stopped(position.monster_hp, damage))
}

fn side_blow(fight: &Fight, action: Action) -> u32 {
    fight.matchup().stopped(fight.position().monster_hp, fight.matchup().side_blow(fight.position().stance, action))
}

/// What Quen would take off the move that is shown, if that is a blow.
fn absorbs(fight: &Fight) -> Option<u32> {
    fight.matchup().absorbs(fight.matchup().shown(fight.position().stance)?, false)
}

/// The hp that the move itself costs the witcher.
fn own_cost(fight: &Fight, action: Action) -> u32 {
    let workings = fight.matchup().workings(fight.position(), action);
    workings.iter().find(|it| it.topic == Topic::Costs).map_or(0, |it| it.sum.total())
}

/// Whether the end of the monster's first phase takes some of the move's damage away.
fn is_cut_short(fight: &Fight, action: Action) -> bool {
    let workings = fight.matchup().workings(fight.position(), action);
    let mut steps = workings.iter().filter(|it| it.topic == Topic::Deals).flat_map(|it| &it.sum.steps);
    steps.any(|step| matches!(step.operation, Operation::AtMost(Term::Phase, _)))
}
