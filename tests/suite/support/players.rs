//! Ways to fight without the solver, to hold the monsters against: a habit, and looking one or three turns ahead.

use std::collections::HashMap;

use griffinlock::internal::*;
use griffinlock::rules::duel::{Action, Matchup, Stat};
use griffinlock::rules::{Dice, Seed, Stream};
use griffinlock::solve::duel::Solution;
use itertools::iproduct;
use rand::RngExt;

/// What ending the fight is worth beside damage, for whoever wins it.
const DECISIVE: f64 = 2000.0;
const LONGEST_FIGHT: u32 = 100;
/// Weights are picked on this share of the fights.
const TRIAL_SHARE: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Spot {
    witcher: u32,
    monster: u32,
    stance: usize,
}

/// What a point of damage taken and a point of stamina are worth, in damage dealt.
#[derive(Clone, Copy)]
struct Weights {
    taken: f64,
    stamina: f64,
}

pub struct Course {
    pub win: f64,
    pub turns: f64,
    /// The share of all turns that each action took.
    pub shares: HashMap<Action, f64>,
}

/// Seeded fights against one monster, whose Igni has no spread.
pub struct Trial<'a> {
    matchup: &'a Matchup,
    model: Model,
    fights: u32,
}

impl<'a> Trial<'a> {
    pub fn new(matchup: &'a Matchup, fights: u32) -> Self {
        assert!(matchup.monster().shows_two);
        Self { matchup, model: Model::of(matchup, None), fights }
    }

    pub fn best_play(&self, solution: &Solution) -> Course {
        self.run(self.fights, |spot| {
            solution.best_action(self.model.position(spot.witcher, spot.monster, spot.stance)).unwrap()
        })
    }

    /// Interrupt what can be interrupted, guard a big hit, listen when the monster rests, and otherwise attack.
    pub fn habit(&self) -> f64 {
        let choose = |spot: Spot, big: u32| {
            let stance = self.model.stances[spot.stance];
            let shown = &self.matchup.monster().moves[usize::from(stance.intent.unwrap().0)];
            let worst = |action| {
                let choice = self.model.choices(spot.stance).iter().find(|choice| choice.action == action).unwrap();
                self.model.edges(choice).iter().map(|edge| edge.taken).max().unwrap()
            };
            if shown.interruptible && stance.stamina > 0 {
                Action::Igni
            } else if worst(Action::Attack) >= big && worst(Action::Guard) < worst(Action::Attack) {
                Action::Guard
            } else if shown.power.is_none() && stance.stamina < self.model.pending[0].0.stamina {
                Action::Listen
            } else {
                Action::Attack
            }
        };
        self.best_of([200, 300, 400, 500], |big, fights| self.run(fights, |spot| choose(spot, big)).win)
    }

    /// Scores each action by damage dealt, damage taken and stamina, with the best weights for this monster.
    pub fn one_turn(&self) -> f64 {
        self.looking_ahead(1, &[0.0, 0.4, 0.7, 1.0, 1.4, 2.0, 3.0, 5.0], &[0.0, 30.0, 60.0, 100.0, 160.0, 250.0])
    }

    pub fn three_turns(&self) -> f64 {
        self.looking_ahead(3, &[1.0, 2.0, 4.0], &[60.0, 250.0, 600.0])
    }

    fn looking_ahead(&self, turns: u8, taken: &[f64], stamina: &[f64]) -> f64 {
        let weights = iproduct!(taken, stamina).map(|(&taken, &stamina)| Weights { taken, stamina });
        self.best_of(weights, |weights, fights| {
            let mut known = HashMap::new();
            self.run(fights, |spot| self.look(spot, turns, weights, &mut known).0).win
        })
    }

    fn best_of<T: Copy>(&self, settings: impl IntoIterator<Item = T>, win: impl Fn(T, u32) -> f64) -> f64 {
        let tried = settings.into_iter().map(|setting| (setting, win(setting, self.fights / TRIAL_SHARE)));
        win(tried.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0, self.fights)
    }

    fn look(
        &self,
        spot: Spot,
        turns: u8,
        weights: Weights,
        known: &mut HashMap<(Spot, u8), (Action, f64)>,
    ) -> (Action, f64) {
        if let Some(&best) = known.get(&(spot, turns)) {
            return best;
        }
        let mut best = (Action::Attack, f64::MIN);
        for choice in self.model.choices(spot.stance).iter().filter(|choice| choice.action != Action::Flee) {
            let score = self.score(spot, choice, turns, weights, known);
            if score > best.1 {
                best = (choice.action, score);
            }
        }
        known.insert((spot, turns), best);
        best
    }

    fn score(
        &self,
        spot: Spot,
        choice: &Choice,
        turns: u8,
        weights: Weights,
        known: &mut HashMap<(Spot, u8), (Action, f64)>,
    ) -> f64 {
        let mut score = 0.0;
        for edge in self.model.edges(choice) {
            let (witcher, monster) = (spot.witcher.saturating_sub(edge.taken), spot.monster.saturating_sub(edge.low));
            let stamina = f64::from(self.model.pending[edge.pending].0.stamina)
                - f64::from(self.model.stances[spot.stance].stamina);
            let mut worth = f64::from(edge.low) - weights.taken * f64::from(edge.taken) + weights.stamina * stamina;
            if monster == 0 {
                worth = DECISIVE;
            } else if witcher == 0 {
                worth = -DECISIVE * weights.taken.max(1.0);
            } else if turns > 1 {
                for &(chance, stance) in &self.model.shown(self.matchup.monster().mood(monster))[edge.pending] {
                    worth += chance * self.look(Spot { witcher, monster, stance }, turns - 1, weights, known).1;
                }
            }
            score += edge.chance * worth;
        }
        score
    }

    fn run(&self, fights: u32, mut choose: impl FnMut(Spot) -> Action) -> Course {
        let mut dice = Seed(1).dice(Stream::Duels);
        let (mut wins, mut played) = (0, Vec::new());
        for _ in 0..fights {
            let [mut witcher, mut monster] =
                [self.matchup.witcher().stats, self.matchup.monster().stats].map(|it| it.get(Stat::Hp));
            let mut pending = 0;
            for _ in 0..LONGEST_FIGHT {
                let stance =
                    draw(&self.model.shown(self.matchup.monster().mood(monster))[pending], |it| it.0, &mut dice).1;
                let action = choose(Spot { witcher, monster, stance });
                played.push(action);
                if action == Action::Flee {
                    break;
                }
                let choice = self.model.choices(stance).iter().find(|choice| choice.action == action).unwrap();
                let edge = draw(self.model.edges(choice), |edge| edge.chance, &mut dice);
                (witcher, monster, pending) =
                    (witcher.saturating_sub(edge.taken), monster.saturating_sub(edge.low), edge.pending);
                if monster == 0 || witcher == 0 {
                    break;
                }
            }
            wins += u32::from(monster == 0);
        }
        let mut shares = HashMap::new();
        played.iter().for_each(|&action| *shares.entry(action).or_default() += 1.0 / played.len() as f64);
        Course { win: f64::from(wins) / f64::from(fights), turns: played.len() as f64 / f64::from(fights), shares }
    }
}

fn draw<'a, T>(all: &'a [T], chance: impl Fn(&T) -> f64, dice: &mut Dice) -> &'a T {
    let mut roll: f64 = dice.random();
    let hit = all.iter().find(|it| {
        roll -= chance(it);
        roll < 0.0
    });
    hit.unwrap_or(&all[all.len() - 1])
}
