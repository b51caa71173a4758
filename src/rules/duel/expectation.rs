//! What an action does over one turn, before the dice are rolled.

use serde::Serialize;

use super::{Action, Matchup, Position};

/// Damage is as rolled, also where less hp is left. A killing blow draws no answer and costs no stamina.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Expectation {
    /// The mean damage to the monster.
    pub dealt: f64,
    /// The mean damage to the witcher.
    pub taken: f64,
    /// The mean change in stamina.
    pub stamina: f64,
    #[serde(skip)]
    pub most_dealt: u32,
    #[serde(skip)]
    pub most_taken: u32,
}

impl Matchup {
    pub(crate) fn expect(&self, position: Position, action: Action) -> Expectation {
        let (stance, mut sum) = (position.stance, Expectation::default());
        if action == Action::Flee {
            return sum;
        }
        let change = |stamina: u8| f64::from(stamina) - f64::from(stance.stamina);
        for (lands, strike) in self.strikes(stance, action).chances() {
            let [low, high] = [strike.low, strike.high].map(|damage| self.stopped(position.monster_hp, damage));
            sum.dealt += lands * f64::from(low + high) / 2.0;
            sum.most_dealt = sum.most_dealt.max(high);
            let rolls = high - low + 1;
            let survives = f64::from(position.monster_hp.saturating_sub(low).min(rolls)) / f64::from(rolls);
            if survives == 0.0 {
                continue;
            }
            for (chance, (reaction, after)) in self.reactions(stance, action, strike.landing).chances() {
                sum.taken += lands * survives * chance * f64::from(reaction.taken());
                sum.stamina += lands * survives * chance * change(after.0.stamina);
                sum.most_taken = sum.most_taken.max(reaction.taken());
            }
        }
        sum
    }
}
