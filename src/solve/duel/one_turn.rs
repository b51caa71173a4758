//! A player who looks one turn ahead, to show how much a fight rewards thought.

use std::collections::HashMap;

use itertools::iproduct;

use crate::rules::duel::{Action, Fight, Matchup, Outcome, Position};
use crate::rules::{Seed, Stream};
use crate::solve::{Cancel, Unsolved};

/// What a point of damage taken and a point of stamina may be worth, in damage dealt.
const TAKEN: [f64; 4] = [0.0, 0.7, 1.4, 3.0];
const STAMINA: [f64; 3] = [0.0, 60.0, 160.0];
const TRIAL_FIGHTS: u32 = 200;
const FIGHTS: u32 = 2000;
/// A fight that lasts longer is not won.
const LONGEST_FIGHT: usize = 200;

/// The share of seeded fights that it wins, with the weights that suit this monster best.
pub(crate) fn one_turn_wins(matchup: &Matchup, cancel: &Cancel) -> Result<f64, Unsolved> {
    let mut best = (f64::MIN, (0.0, 0.0));
    for weights in iproduct!(TAKEN, STAMINA) {
        let won = share_won(matchup, weights, TRIAL_FIGHTS, cancel)?;
        if won > best.0 {
            best = (won, weights);
        }
    }
    share_won(matchup, best.1, FIGHTS, cancel)
}

/// A reasonable move for a fight that is too large to solve: a point taken counts for a little more than one dealt.
pub(crate) fn one_turn_choice(fight: &Fight) -> Action {
    choose(fight, (TAKEN[2], STAMINA[1]))
}

/// What it does under each of its weights.
pub(crate) fn one_turn_choices(fight: &Fight) -> impl Iterator<Item = Action> + '_ {
    iproduct!(TAKEN, STAMINA).map(|weights| choose(fight, weights))
}

fn share_won(matchup: &Matchup, weights: (f64, f64), fights: u32, cancel: &Cancel) -> Result<f64, Unsolved> {
    let (mut dice, mut wins) = (Seed(fights.into()).dice(Stream::Duels), 0);
    let mut chosen = HashMap::<Position, Action>::new();
    for _ in 0..fights {
        cancel.check()?;
        let mut fight = Fight::new(matchup.clone(), &mut dice);
        for _ in 0..LONGEST_FIGHT {
            let action = *chosen.entry(fight.position()).or_insert_with(|| choose(&fight, weights));
            if fight.play(action, &mut dice).is_err() || fight.outcome().is_some() {
                break;
            }
        }
        wins += u32::from(fight.outcome() == Some(Outcome::Won));
    }
    Ok(f64::from(wins) / f64::from(fights))
}

fn choose(fight: &Fight, (taken, stamina): (f64, f64)) -> Action {
    let worth = |&action: &Action| {
        let it = fight.matchup().expect(fight.position(), action);
        it.dealt - taken * it.taken + stamina * it.stamina
    };
    let allowed = fight.matchup().offered().filter(|&it| it != Action::Flee && fight.allows(it).is_ok());
    allowed.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(Action::Attack)
}
