//! The time and peak memory of everything that the game works out.

use divan::{AllocProfiler, Bencher};
use griffinlock::internal::*;
use griffinlock::rules::duel::Loadout;
use griffinlock::rules::escape::{Plan, Rule, RuleSet};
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
    let puzzle = SolvedRoom::listed(chapter(number).room());
    let plan = Plan::new(puzzle.room, puzzle.par_plan).expect("a valid plan");
    bencher.bench(|| check_from(&plan, &Seen::nothing(puzzle.room), &Cancel::new()));
}

#[divan::bench(args = 1..=Content::built_in().chapters().len(), sample_count = 5)]
fn solve_a_room(bencher: Bencher, number: usize) {
    bencher.bench(|| escape::find_plan(chapter(number).room().file.room, &Cancel::new()));
}

/// Forty seeded rooms of 8 to 12 codes and 3 messages, with windows up to 11 minutes wide. Two right codes have 4 to 12.
#[divan::bench(args = ["", "group", "warm", "group,warm", "group,dark", "group,raven", "group,right"], sample_count = 40, sample_size = 1)]
fn find_the_sure_minute(bencher: Bencher, rules: &str) {
    let mut dice = Seed(1).dice(Stream::Generator);
    let mut roll = move |low: u32, high: u32| low + rand::Rng::next_u32(&mut dice) % (high - low + 1);
    let room = move || {
        let (codes, reply, dark) = (roll(if rules.contains("right") { 4 } else { 8 }, 12), roll(2, 15), roll(2, 15));
        let messages = if rules.contains("raven") { 2 } else { 3 };
        let mut file =
            format!("codes = {codes}\nlimit = 120\nreply_min = {reply}\nreply_max = {}\n", reply + roll(2, 10));
        file += &format!("jam = {}\nmessages = {messages}\n", roll(3, 30));
        for rule in rules.split(',') {
            file += &match rule {
                "group" => format!("group = {}\n", roll(2, 6)),
                "warm" => "warm = true\n".to_owned(),
                "right" => "right = 2\n".to_owned(),
                "dark" => format!("dark = [[{dark}, {}]]\n", dark + roll(2, 12)),
                "raven" => format!("[raven]\nreply_min = {dark}\nreply_max = {}\nmessages = 1", dark + roll(1, 6)),
                _ => String::new(),
            };
        }
        room::read(file.as_bytes()).expect("a valid room").room
    };
    let solve = |room| LiveSolver::new(room, &Cancel::new()).sure_minute(&Position::start(room)?);
    bencher.with_inputs(room).bench_local_values(solve);
}

#[divan::bench(args = ["group", "right", "raven", "dark", "warm", "frozen", "group,warm", "group,right", "raven,dark"], sample_count = 40, sample_size = 1)]
fn generate_a_room_with_rules(bencher: Bencher, rules: &str) {
    let rules: RuleSet = rules.split(',').map(|rule| rule.parse::<Rule>().expect("a rule")).collect();
    let (mut dice, mut levels) = (Seed(1).dice(Stream::Generator), escape::Difficulty::ALL.into_iter().cycle());
    bencher.bench_local(|| {
        generate_with(rules, levels.next().expect("they never end"), &mut dice, &Cancel::new()).is_ok()
    });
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
