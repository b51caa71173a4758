//! From what the witcher would reach this act's lair with, to his chance in each lair that is left.

use itertools::Itertools;
use strum::{EnumCount, VariantArray};

use super::road::Traveller;
use super::standing::Standing;
use super::{Outlook, chance_of};
use crate::content::{ACTS, Factor, Particular, Weights};
use crate::game::SolverCache;
use crate::game::hunt::{Foe, Hunt, Kit, Power, STEPS};
use crate::solve::Unsolved;
use crate::solve::duel::FightCost;

/// The next act's great monsters are solved at this share of their hp, which is quicker and ranks kits alike.
const LATER_HP_PERCENT: u32 = 50;
/// The lair is solved with the powers that are awake if each step takes this share of the night.
const NIGHT_A_STEP: f64 = 0.09;
/// Less hp or cost than this counts as this, so that no ratio runs away.
const LEAST_HP: f64 = 40.0;
/// A wider margin makes a lair no safer.
const WIDEST_MARGIN: f64 = 3.5;

/// The figures that the chance in one lair is made of.
pub struct LairCase {
    /// Its place in a row of [`Weights::terms`].
    pub pair: usize,
    pub terms: [f64; Factor::COUNT],
    /// Each with how much it counts.
    pub particulars: Vec<(Particular, f64)>,
}

/// All about the lairs that is the same by every road.
pub(super) struct Lairs {
    /// The first is this act's.
    lairs: Vec<Lair>,
    powers: Vec<Power>,
    /// How many powers this act's lair was solved with.
    awake: f64,
    /// The share of its hp that the great monster gains for each minute that he is late, and the most that it gains.
    moon: (f64, f64),
    steps: f64,
    pub full_hp: f64,
    /// What the end of the act heals.
    healing: f64,
    potions: f64,
    signs: f64,
    charms: f64,
}

struct Lair {
    pair: usize,
    cost: FightCost,
    weights: [f64; Factor::COUNT],
    particulars: Vec<(Particular, f64)>,
    /// What they add to the log-odds.
    of_particulars: f64,
}

impl Lairs {
    pub fn of(standing: &Standing, cache: &SolverCache) -> Result<Self, Unsolved> {
        let (hunt, steps) = (&standing.hunt, standing.steps_left());
        // A potion and a wound are both spent on the next step.
        let wound = if steps == 0 { hunt.kit.next_monster_wound } else { 0 };
        let kit = Kit { drunk: None, next_monster_wound: wound, ..hunt.kit.clone() };
        let (act, edition, build, powers) = (hunt.act(), hunt.edition(), hunt.build_of(&kit), hunt.powers());

        let minutes = f64::from(hunt.minutes_left()) - f64::from(hunt.night()) * NIGHT_A_STEP * steps as f64;
        let awake = powers.iter().filter(|it| chance_awake(it, minutes, 0.0) > 0.0).map(|it| it.id).collect_vec();
        let mut costs = vec![cache.fight_cost(&hunt.build_of(&kit).against(&hunt.map().lair, &awake, 100))?];
        if act + 1 < ACTS {
            // Solving the last act's monsters from the first tells nothing more, so the next act's stand for them.
            costs.resize(ACTS - act, later_cost(hunt, &Kit { next_monster_wound: 0, ..kit.clone() }, cache)?);
        }

        let lair = |(ahead, cost)| {
            let (pair, particulars) = (Weights::pair(act, act + ahead), particulars(standing, ahead));
            let of_particulars = particulars.iter().map(|&(it, share)| share * standing.weights.of(it)).sum();
            Lair { pair, cost, weights: standing.weights.of_terms(pair), particulars, of_particulars }
        };
        Ok(Self {
            lairs: costs.into_iter().enumerate().map(lair).collect(),
            powers,
            awake: awake.len() as f64,
            moon: (f64::from(edition.rules.moon.percent) / 100.0, f64::from(edition.rules.moon.strongest) / 100.0),
            steps: steps as f64 / STEPS as f64,
            full_hp: (build.full_hp() + standing.vigour_in_potions()).into(),
            healing: hunt.healing(edition.rules.act_end_heals).into(),
            potions: kit.potions.len() as f64,
            signs: build.signs().iter().count() as f64,
            charms: kit.charms.len() as f64,
        })
    }

    /// The mean hp that this act's lair costs.
    pub fn cost(&self) -> f64 {
        self.lairs[0].cost.mean.max(LEAST_HP)
    }

    pub fn chance(&self, arrival: &Traveller) -> f64 {
        let hp_after = arrival.hp - self.cost();
        arrival.survival * self.chance_in(0, arrival, hp_after) * self.chance_after(arrival, hp_after)
    }

    /// The chance in the later lairs, for a witcher who has won in this one.
    pub fn chance_after(&self, arrival: &Traveller, hp_after: f64) -> f64 {
        (1..self.lairs.len()).map(|ahead| self.chance_in(ahead, arrival, hp_after)).product()
    }

    pub fn outlook(&self, arrival: &Traveller, chance: f64) -> Outlook {
        let lair_minutes = arrival.minutes + arrival.slack / 2.0;
        Outlook { chance, lair_cost: self.cost(), lair_hp: arrival.hp.max(LEAST_HP), lair_minutes }
    }

    pub fn cases(&self, arrival: &Traveller) -> Vec<LairCase> {
        let case = |(ahead, lair): (usize, &Lair)| LairCase {
            pair: lair.pair,
            terms: self.terms(ahead, arrival, arrival.hp - self.cost()),
            particulars: lair.particulars.clone(),
        };
        self.lairs.iter().enumerate().map(case).collect()
    }

    fn chance_in(&self, ahead: usize, arrival: &Traveller, hp_after: f64) -> f64 {
        let (lair, terms) = (&self.lairs[ahead], self.terms(ahead, arrival, hp_after));
        chance_of(
            lair.of_particulars + terms.iter().zip(&lair.weights).map(|(term, weight)| term * weight).sum::<f64>(),
        )
    }

    /// For the lair that lies so many acts ahead.
    fn terms(&self, ahead: usize, arrival: &Traveller, hp_after: f64) -> [f64; Factor::COUNT] {
        let (is_next, FightCost { mean, spread }) = (ahead == 0, self.lairs[ahead].cost);
        let minutes = arrival.minutes + arrival.slack / 2.0;
        // A monster with more hp takes longer to beat, and costs more in proportion.
        let longer = if is_next { 1.0 + (-minutes * self.moon.0).clamp(0.0, self.moon.1) } else { 1.0 };
        let (hp, mean) = (if is_next { arrival.hp } else { self.full_hp }, mean * longer);
        let margin = (hp.max(LEAST_HP) / (mean + spread).max(LEAST_HP)).min(WIDEST_MARGIN);
        let awake = || self.powers.iter().map(|it| chance_awake(it, arrival.minutes, arrival.slack)).sum::<f64>();
        // Some things only help by way of the places that are left. At a lair's door they do nothing for that lair.
        let usable = if is_next { self.steps } else { 1.0 };
        let mut terms = [0.0; Factor::COUNT];
        for (figure, term) in terms.iter_mut().zip(Factor::VARIANTS) {
            *figure = match term {
                Factor::Base => 1.0,
                Factor::Steps => self.steps,
                Factor::Margin => margin,
                Factor::MarginAfar => margin * self.steps,
                Factor::Safety if is_next => ((hp - mean) / (spread + LEAST_HP)).clamp(-3.0, 6.0) * (1.0 - self.steps),
                Factor::Health if ahead == 1 => ((hp_after.max(LEAST_HP) + self.healing) / self.full_hp).min(1.0) - 1.0,
                Factor::Packs => arrival.packs,
                Factor::Trophies => arrival.trophies,
                Factor::Lessons => arrival.lessons,
                Factor::Events => arrival.events,
                Factor::Shopping => arrival.shopping / 100.0,
                Factor::Coins => (arrival.coins / 100.0).ln_1p() * usable,
                Factor::Credit => f64::from(arrival.credit).ln_1p() * usable,
                Factor::Powers if is_next => awake() - self.awake,
                Factor::Minutes if is_next => minutes.clamp(0.0, 30.0) / 10.0 * usable,
                // Only one can be drunk for a lair.
                Factor::Potions => self.potions.sqrt(),
                Factor::Signs => self.signs * usable,
                Factor::Charms => self.charms * usable,
                Factor::BreakOuts => arrival.break_outs,
                Factor::Safety | Factor::Health | Factor::Powers | Factor::Minutes => 0.0,
            };
        }
        terms
    }
}

/// What the next act's lair costs a kit. Only the sum of the mean and the spread counts there.
fn later_cost(hunt: &Hunt, kit: &Kit, cache: &SolverCache) -> Result<FightCost, Unsolved> {
    let pool = &hunt.edition().act(hunt.act() + 1).lair;
    // No great monster that is hopeless or harmless should outweigh the others, so the mean is geometric.
    let (mut logarithms, times) = (0.0, 100.0 / f64::from(LATER_HP_PERCENT));
    for &species in &pool.species {
        let foe = Foe::unmarked(pool, species);
        let part = cache.fight_cost(&hunt.build_of(kit).against(&foe, &[], LATER_HP_PERCENT))?;
        logarithms += (part.mean * times + part.spread * times.sqrt()).max(LEAST_HP).ln();
    }
    Ok(FightCost { mean: (logarithms / pool.species.len() as f64).exp(), spread: 0.0 })
}

/// A charm, an item, a school or a hardship counts for more the longer it has to act before the lair.
fn particulars(standing: &Standing, ahead: usize) -> Vec<(Particular, f64)> {
    let (hunt, kit) = (&standing.hunt, &standing.hunt.kit);
    let distance = ((standing.steps_left() + ahead * (STEPS + 1)) as f64 / STEPS as f64).sqrt();
    let hardships = (0..hunt.rank.number() as usize - 1).map(Particular::Hardship);
    let charms = kit.charms.iter().copied().map(Particular::Charm);
    let carried = kit.gear.items().map(Particular::Item).chain(charms);
    let mut all =
        hardships.chain(kit.school.map(Particular::School)).chain(carried).map(|it| (it, distance)).collect_vec();
    if ahead == 0 {
        all.extend(kit.potions.iter().unique().map(|&it| (Particular::Potion(it), 1.0)));
    } else {
        all.extend(kit.sequels.iter().map(|&it| (Particular::Sequel(it), 1.0 / ahead as f64)));
    }
    all
}

/// For a witcher who arrives with at least so many minutes, and with up to `slack` more.
fn chance_awake(power: &Power, minutes: f64, slack: f64) -> f64 {
    match power.sleeps_from {
        None => 1.0,
        Some(0) => 0.0,
        Some(from) => ((f64::from(from) - minutes) / (slack + 1.0)).clamp(0.0, 1.0),
    }
}
