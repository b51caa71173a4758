//! A middling player who uses the same commands as a person: one star a room, and a random move one turn in ten.
//! It never sells or buys, so it has only what the chapters pay.

use griffinlock::internal::{Chapter, Command, Contract, Escape, Half, Profile, Stars};
use griffinlock::rules::duel::{Action, Loadout, Outcome};
use griffinlock::rules::escape::{Code, Plan, Row};
use griffinlock::rules::packs::{ItemId, ItemType};
use griffinlock::rules::{Dice, Seed, Stream};
use griffinlock::solve::Cancel;
use griffinlock::solve::duel::Solution;
use griffinlock::solve::escape::{Fit, prove};
use rand::RngExt;

const GIVE_UP_AFTER: u32 = 200;

pub struct Bot {
    pub profile: Profile,
    whims: Dice,
    /// How many attempts each monster has taken.
    pub attempts: Vec<u32>,
}

impl Bot {
    pub fn new(seed: u64) -> Self {
        Self { profile: Profile::new(Seed(seed)), whims: Seed(seed).dice(Stream::Generator), attempts: Vec::new() }
    }

    pub fn finish(mut self) -> Self {
        while self.step() {}
        self
    }

    /// Plays the next half of a chapter, if there is one.
    pub fn step(&mut self) -> bool {
        self.run(Command::GoOn);
        match self.profile.progress().next() {
            Some((chapter, Half::Room)) => self.escape(chapter),
            Some((chapter, Half::Duel)) => self.hunt(chapter),
            None => return false,
        }
        true
    }

    fn run(&mut self, command: Command) {
        self.profile.apply(command).unwrap();
    }

    /// The par plan a minute late is safe, and worth exactly one star.
    fn escape(&mut self, chapter: Chapter) {
        let puzzle = chapter.puzzle();
        let late: Vec<Row> = puzzle.par_plan.iter().map(|&row| Row { minute: row.minute + 1, ..row }).collect();
        assert!(prove(&Plan::new(puzzle.room, late.clone()).unwrap()).is_ok());
        self.run(Command::Schedule(late));
        while self.profile.escape().ending().is_none() {
            let escape = self.profile.escape();
            self.run(if escape.deduced().is_some() { Command::Open(fitting(escape)) } else { Command::WaitForEvent });
        }
        assert_eq!(self.profile.progress().stars(chapter, Half::Room).count(), 1);
    }

    fn hunt(&mut self, chapter: Chapter) {
        let _ = self.profile.apply(Command::OpenPacks(self.profile.collection().shelf()));
        self.run(Command::PutCardsAway);
        let mut solution = self.dress(chapter, first_choice(&self.profile, chapter));
        for attempt in 1..=GIVE_UP_AFTER {
            self.fight(&solution);
            if self.profile.progress().stars(chapter, Half::Duel) > Stars::NONE {
                return self.attempts.push(attempt);
            }
            self.run(Command::RetryFight);
            if attempt == 1 {
                solution = self.dress(chapter, second_thoughts(&self.profile, chapter, solution.win_chance()));
            }
        }
        panic!("stuck in chapter {}", chapter.number());
    }

    fn dress(&mut self, chapter: Chapter, gear: Loadout) -> Solution {
        gear.items().for_each(|item| self.run(Command::Wear(item)));
        solve(chapter, gear)
    }

    fn fight(&mut self, solution: &Solution) {
        while self.profile.bout().fight().outcome().is_none() {
            let fight = self.profile.bout().fight();
            let open: Vec<Action> =
                Action::ALL.into_iter().filter(|&it| it != Action::Flee && fight.allows(it).is_ok()).collect();
            let best = solution.best_action(fight.position()).unwrap().action;
            let action =
                if self.whims.random_ratio(1, 10) { open[self.whims.random_range(..open.len())] } else { best };
            self.run(Command::Act(action, Some(solution)));
        }
        assert_ne!(self.profile.bout().fight().outcome(), Some(Outcome::Stalemate));
    }
}

/// The code that a player would work out.
pub fn fitting(escape: &Escape) -> Code {
    escape.evidence().into_iter().find(|&(_, fit)| fit == Fit::Fits).unwrap().0
}

pub fn solve(chapter: Chapter, gear: Loadout) -> Solution {
    Solution::best(&Contract::Chapter(chapter).matchup(gear).unwrap(), &Cancel::new()).unwrap()
}

/// The rarest item of each type, and between two the one that the contract recommends.
pub fn first_choice(profile: &Profile, chapter: Chapter) -> Loadout {
    let best = |slot| owned(profile, slot).max_by_key(|&item| (item.rarity(), chapter.gear().get(slot) == Some(item)));
    Loadout::new(ItemType::ALL.into_iter().filter_map(best)).unwrap()
}

/// After a loss, it reads the detail pane's odds for the two next rarest items of each type.
fn second_thoughts(profile: &Profile, chapter: Chapter, mut chance: f64) -> Loadout {
    let mut gear = profile.collection().gear();
    for slot in ItemType::ALL {
        let mut others: Vec<ItemId> = owned(profile, slot).filter(|&item| gear.get(slot) != Some(item)).collect();
        others.reverse();
        for item in others.into_iter().take(if chance < 0.9 { 2 } else { 0 }) {
            let then = solve(chapter, gear.with(item)).win_chance();
            if then > chance {
                (gear, chance) = (gear.with(item), then);
            }
        }
    }
    gear
}

fn owned(profile: &Profile, slot: ItemType) -> impl Iterator<Item = ItemId> {
    profile.collection().inventory().owned().map(|(item, _)| item).filter(move |item| item.item_type() == slot)
}
