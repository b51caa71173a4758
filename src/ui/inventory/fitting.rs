//! What each owned item would do to the odds of the coming fight, worked out in the background.

use std::collections::BTreeMap;

use crate::game::{FightOdds, GearCommand, Outfit};
use crate::rules::duel::{Loadout, Matchup};
use crate::rules::packs::ItemId;
use crate::text::t;
use crate::ui::jobs::Task;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

/// Smaller changes, in chance and in hp, are not marked.
const LEAST_CHANCE: f64 = 0.002;
const LEAST_HP: f64 = 10.0;

#[derive(Default)]
pub struct Fitting {
    /// The coming fight in the gear worn.
    now: Option<Matchup>,
    /// The same with each owned item put on, or taken off if it is worn.
    toggled: BTreeMap<ItemId, Matchup>,
    /// The gear worn when the search began, and the best.
    search: Option<Task<[Outfit; 2]>>,
}

/// How the outlook changes. The hp only counts where the win chance stays as it is.
#[derive(Clone, Copy)]
pub enum Change {
    Chance(f64),
    Hp(f64),
}

impl Fitting {
    /// Puts on the best gear, once it has been found.
    pub fn finish_search(&mut self, cx: &mut Context) {
        if let Some(search) = self.search.take_if(|search| search.result().is_some()) {
            match search.answer() {
                Some(&[before, best]) => put_on(before, best, cx),
                None => cx.refuse(t!(cx.text(), "too-large-to-solve")),
            }
        }
    }

    pub fn update(&mut self, selected: ItemId, cx: &mut Context) {
        let (profile, gear) = (cx.profile(), cx.profile().chosen_gear());
        let (now, owned) = (profile.coming_matchup(gear), || profile.inventory().owned().map(|(item, _)| item));
        if now != self.now || owned().ne(self.toggled.keys().copied()) {
            self.toggled.clear();
            self.toggled.extend(owned().filter_map(|item| Some((item, profile.coming_matchup(toggled(gear, item))?))));
            self.now = now;
        }
        let now = self.now.iter().filter(|_| !self.toggled.is_empty());
        let wanted: Vec<&Matchup> = now.chain(self.toggled.get(&selected)).chain(self.toggled.values()).collect();
        cx.want_odds(&wanted);
    }

    pub fn wear_best(&mut self, cx: &mut Context) {
        let profile = cx.snapshot();
        self.search = Some(
            cx.start(move |cache| Ok([profile.outfit(profile.chosen_gear(), cache)?, profile.best_outfit(cache)?])),
        );
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// The coming fight now, and after this item is put on or taken off.
    fn matchups(&self, item: ItemId) -> Option<[&Matchup; 2]> {
        Some([self.now.as_ref()?, self.toggled.get(&item)?])
    }

    pub fn change(&self, item: ItemId, cx: &Context) -> Option<Change> {
        let [now, then] = self.matchups(item)?;
        Change::between(cx.odds().fight_odds(now)?, cx.odds().fight_odds(then)?)
    }

    /// What the item does for the coming fight, in a sentence. There is none until the odds are known.
    pub fn comparison(&self, item: ItemId, cx: &Context) -> Option<(String, Tone)> {
        let (text, [now, then]) = (cx.text(), self.matchups(item)?);
        let (monster, odds) = (text.monster(now.monster()), [cx.odds().fight_odds(now)?, cx.odds().fight_odds(then)?]);
        let is_worn = cx.profile().chosen_gear().has(item);
        // A worn item is compared with taking it off, so a loss there is to its credit.
        let helps = |change: f64| (change > 0.0) != is_worn;
        let tone = |change| if helps(change) { Tone::Good } else { Tone::Bad };
        let [before, after] = odds.map(|odds| text.percent(odds.win, 1));
        Some(match Change::between(odds[0], odds[1]) {
            Some(Change::Chance(change)) => {
                let key = if is_worn { "compared-without" } else { "compared-with" };
                (t!(text, key, monster = monster, now = before, then = after), tone(change))
            }
            Some(Change::Hp(change)) => {
                let key = if helps(change) { "compared-keeps" } else { "compared-costs" };
                (t!(text, key, monster = monster, n = change.abs().round() as u32), tone(change))
            }
            None => (t!(text, "compared-same", monster = monster), Tone::Faint),
        })
    }
}

impl Change {
    fn between(now: FightOdds, then: FightOdds) -> Option<Self> {
        let (chance, saved) = (then.win - now.win, then.hp_left - now.hp_left);
        if chance.abs() >= LEAST_CHANCE {
            Some(Self::Chance(chance))
        } else {
            (saved.abs() >= LEAST_HP).then_some(Self::Hp(saved))
        }
    }

    /// A number to sort changes by. Any change of chance counts for more than one of hp.
    pub fn rank(self) -> i64 {
        match self {
            Self::Chance(change) => (change * 1e9) as i64,
            Self::Hp(change) => change as i64,
        }
    }
}

pub fn toggled(gear: Loadout, item: ItemId) -> Loadout {
    if gear.has(item) { gear.without(item.item_type()) } else { gear.with(item) }
}

fn put_on(before: Outfit, best: Outfit, cx: &mut Context) {
    let text = cx.text();
    let monster = cx.profile().coming_matchup(best.gear).map(|it| text.monster(it.monster())).unwrap_or_default();
    let [from, to] = [before, best].map(|outfit| text.percent(outfit.win, 1));
    if cx.run(GearCommand::Wear(best.gear)).is_some() {
        let key = match best.gear == before.gear {
            true => "wear-best-already",
            false if from == to => "wear-best-same-chance",
            false => "wear-best-done",
        };
        cx.say(Tone::Good, t!(text, key, monster = monster, from = from, to = to));
    }
}
