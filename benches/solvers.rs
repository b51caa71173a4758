//! The time and peak memory of everything that the game works out.

use divan::{AllocProfiler, Bencher};
use griffinlock::internal::*;
use griffinlock::rules::duel::Loadout;
use griffinlock::rules::escape::Plan;
use griffinlock::rules::packs::{Inventory, ItemId, Pack, PackKind, PackRarity};
use griffinlock::rules::{Seed, Stream};
use griffinlock::solve::duel::Solution;
use griffinlock::solve::{Cancel, escape, packs};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const FAIR_RARE: Pack = Pack { kind: PackKind::Fair, rarity: PackRarity::Rare };

fn main() {
    divan::main();
}

fn chapter(number: usize) -> Chapter {
    Content::built_in().chapters().nth(number - 1).expect("a chapter's number")
}

#[divan::bench(args = 1..=Content::built_in().chapters().len())]
fn check_a_rooms_plan(bencher: Bencher, number: usize) {
    let puzzle = Puzzle::listed(chapter(number).room());
    let plan = Plan::new(puzzle.room, puzzle.par_plan).expect("a valid plan");
    bencher.bench(|| escape::check(&plan, &Cancel::new()));
}

#[divan::bench(args = 1..=Content::built_in().chapters().len(), sample_count = 5)]
fn solve_a_room(bencher: Bencher, number: usize) {
    bencher.bench(|| escape::find_plan(chapter(number).room().file.room, &Cancel::new()));
}

#[divan::bench(args = 1..=5u32, sample_count = 40, sample_size = 1)]
fn generate_a_room(bencher: Bencher, difficulty: u32) {
    let mut dice = Seed(1).dice(Stream::Generator);
    bencher.bench_local(|| escape::generate(difficulty.try_into().expect("a difficulty"), &mut dice, &Cancel::new()));
}

fn solve_a_fight(bencher: Bencher, monster: Species, gear: Loadout) {
    let matchup = Opponent::Listed(monster.id())
        .matchup(gear, Content::built_in().last_chapter().signs(), Content::built_in())
        .expect("a valid monster");
    let solve = || Solution::best(&matchup, &Cancel::new()).expect("within the limit");
    bencher.counter(divan::counter::ItemsCount::new(solve().positions())).bench(solve);
}

#[divan::bench(args = Content::built_in().monsters(), sample_count = 5)]
fn solve_a_fight_with_all_signs(bencher: Bencher, monster: Species) {
    solve_a_fight(bencher, monster, monster.gear());
}

/// Double hits, more stamina and a counter multiply the work. One armor adds the most hp, and the other dodging.
#[divan::bench(args = ["phoenix-mantle", "wolfskin-coat"], sample_count = 5)]
fn solve_the_last_fight_in_the_heaviest_gear(bencher: Bencher, armor: &str) {
    let items = ["griffin-talon", "runic-circlet", armor, "sunburst-shield"].into_iter().filter_map(ItemId::find);
    solve_a_fight(
        bencher,
        Content::built_in().last_chapter().guardian(),
        Loadout::new(items).expect("one of each type"),
    );
}

#[divan::bench(sample_count = 5)]
fn odds_of_24_fair_packs() -> f64 {
    packs::chance_to_complete(FAIR_RARE, &Inventory::new(), 24)
}
