//! A puzzle's answers, against brute force that shares no code with the generator or the solvers.

use std::collections::HashMap;

use griffinlock::internal::{Answer, Goal, PartPlayed, Puzzle, PuzzleKind, PuzzleOrder, Question, Trick};
use griffinlock::internal::{Edge, Lookahead, Model};
use griffinlock::rules::duel::{Action, Fight, Matchup, Stat};
use griffinlock::rules::escape::{Minute, Plan, Room, Row, Step};
use griffinlock::solve::Cancel;
use griffinlock::solve::escape::Difficulty;
use itertools::{Itertools, iproduct};

use crate::support::ruled::{World, deeds};
use crate::support::{content, dice};

pub fn made(kind: PuzzleKind, seeds: u64) -> impl Iterator<Item = (Puzzle, Vec<Answer>)> {
    iproduct!(Difficulty::ALL, 0..seeds).map(move |(level, seed)| {
        let puzzle = PuzzleOrder { kind, level, seed }.make(content(), &Cancel::new()).unwrap();
        let answers = puzzle.answers(content(), &Cancel::new()).unwrap();
        (puzzle, answers)
    })
}

/// Every world that brings exactly these replies, and in which the padlock says what it said.
fn worlds_of(shown: &PartPlayed) -> Vec<World> {
    let room = shown.played.room();
    let send = |worlds: Vec<World>, &row: &Row| worlds.iter().flat_map(|it| it.after_sending(room, row)).collect();
    let seen = |minute: u32| [0, 1].map(|channel| shown.replies[channel].iter().filter(|it| it.0 == minute).count());
    let agrees = |world: &World| {
        let heard = |(row, side): (Row, Option<_>)| {
            let order = world.answers(room, row.code);
            order.is_ne() && side.is_none_or(|side| (side == griffinlock::rules::escape::Side::Higher) == order.is_gt())
        };
        (0..=shown.minute.0).all(|minute| world.shows(room, minute) == seen(minute))
            && shown.padlock_said().into_iter().all(heard)
    };
    shown.played.rows().iter().fold(World::all(room), send).into_iter().filter(agrees).collect()
}

/// Plays a plan in all these worlds at once, parting them by what the player sees.
fn always_escapes(room: Room, worlds: Vec<World>, rows: &[Row], minute: u32, free_at: u32) -> bool {
    if minute.max(free_at) > room.limit().0 {
        return false;
    }
    if worlds.iter().map(|it| it.right).all_equal() {
        return true;
    }
    match rows.first().filter(|row| row.minute.0 == minute) {
        Some(&row) => after(room, worlds, row, free_at)
            .into_iter()
            .all(|(part, free)| always_escapes(room, part, &rows[1..], minute, free)),
        None => parted(room, worlds, minute + 1)
            .into_iter()
            .all(|part| always_escapes(room, part, rows, minute + 1, free_at)),
    }
}

fn after(room: Room, worlds: Vec<World>, row: Row, free_at: u32) -> Vec<(Vec<World>, u32)> {
    if row.action != Step::Try {
        return vec![(worlds.iter().flat_map(|it| it.after_sending(room, row)).collect(), free_at)];
    }
    let said = worlds.into_iter().into_group_map_by(|it| (row.minute.0 >= free_at).then(|| it.answers(room, row.code)));
    let free = (row.minute.0 + room.numbers().jam + 1).max(room.rules().frozen);
    said.into_iter().filter(|(order, _)| order.is_none_or(|it| it.is_ne())).map(|(_, part)| (part, free)).collect()
}

fn parted(room: Room, worlds: Vec<World>, minute: u32) -> Vec<Vec<World>> {
    worlds.into_iter().into_group_map_by(|it| it.shows(room, minute)).into_values().collect()
}

fn is_safe(room: Room, rows: &[Row]) -> bool {
    Plan::new(room, rows.to_vec())
        .is_ok_and(|plan| always_escapes(room, World::all(room), plan.rows(), 0, room.rules().frozen))
}

#[test]
fn exactly_the_listed_code_fits_a_read_puzzle() {
    for (puzzle, answers) in made(PuzzleKind::Read, 6) {
        let fitting =
            worlds_of(&puzzle.room().unwrap()).iter().map(|it| it.right).unique().map(Answer::Code).collect_vec();
        assert_eq!((fitting.len(), fitting), (1, answers), "{}", puzzle.code());
    }
}

#[test]
fn exactly_the_listed_edits_mend_a_plan() {
    let known = Puzzle::find("glp-mend3.5-12-4-6-5-m3.0s2-0t4-2s3-3s1.iq").unwrap().unwrap();
    let cures = known.answers(content(), &Cancel::new()).unwrap();
    assert_eq!(
        cures.iter().map(|it| griffinlock::internal::PuzzleCommand::Answer(it.clone()).to_string()).collect_vec(),
        ["answer send 2 at 0, try 4 at 0, send 1 at 3, send 3 at 6"]
    );
    for (puzzle, answers) in made(PuzzleKind::Mend, 3).chain([(known, cures)]) {
        let Question::Mend(plan) = &puzzle.question else { panic!("{puzzle:?}") };
        let (room, rows) = (plan.room(), plan.rows());
        let edited = iproduct!(0..rows.len(), 0..=room.limit().0).flat_map(|(index, minute)| {
            let is_one_edit = move |row: &Row| {
                row.action == rows[index].action && (row.minute == rows[index].minute) != (row.code == rows[index].code)
            };
            deeds(room, minute)
                .into_iter()
                .filter(is_one_edit)
                .map(move |row| [&rows[..index], &[row], &rows[index + 1..]].concat())
        });
        let edited = edited.collect_vec();
        let cures = edited.iter().filter(|rows| is_safe(room, rows)).map(|rows| Answer::plan(rows)).collect_vec();
        assert!(!is_safe(room, rows) && edited.len() >= 20 && (1..=2).contains(&answers.len()), "{}", puzzle.code());
        assert!(
            cures.iter().all(|it| answers.contains(it)) && answers.iter().all(|it| cures.contains(it)),
            "{}",
            puzzle.code()
        );
    }
}

#[test]
fn a_plan_puzzle_can_be_met_and_from_level_3_by_no_stock_trick() {
    for (puzzle, answers) in made(PuzzleKind::Plan, 2) {
        let (&Question::Plan(room, goal), Answer::Plan(rows)) = (&puzzle.question, &answers[0]) else {
            panic!("{puzzle:?}")
        };
        let tight = goal.as_room(room).unwrap();
        assert!(is_safe(tight, rows), "{}", puzzle.code());
        assert_eq!(Trick::all().any(|it| it.is_sure(tight)), puzzle.level.number() < 3);
        assert!(!matches!(goal, Goal::Texts(texts) if Some(texts) >= room.numbers().messages));
    }
}

/// Whether some way of playing on is out by the deadline in all these worlds.
fn can_be_sure(
    room: Room,
    worlds: Vec<World>,
    played: &[Row],
    (minute, free_at, deadline): (u32, u32, u32),
    first: Option<Option<Row>>,
) -> bool {
    if minute.max(free_at) > deadline {
        return false;
    }
    if worlds.iter().map(|it| it.right).all_equal() && first.is_none() {
        return true;
    }
    let is_of_use =
        |row: &Row| row.action != Step::Try || minute >= free_at && worlds.iter().any(|it| it.right == row.code);
    let moves = first.map_or_else(
        || deeds(room, minute).into_iter().filter(is_of_use).map(Some).chain([None]).collect(),
        |only| vec![only],
    );
    moves.into_iter().any(|chosen| match chosen {
        None => parted(room, worlds.clone(), minute + 1)
            .into_iter()
            .all(|part| can_be_sure(room, part, played, (minute + 1, free_at, deadline), None)),
        Some(row) => {
            let played = [played, &[row]].concat();
            Plan::new(room, played.clone()).is_ok()
                && after(room, worlds.clone(), row, free_at)
                    .into_iter()
                    .all(|(part, free)| can_be_sure(room, part, &played, (minute, free, deadline), None))
        }
    })
}

/// Brute force is only quick enough where one message at most is left.
#[test]
fn exactly_the_listed_moves_keep_the_sure_minute() {
    let mut checked = 0;
    for (puzzle, answers) in made(PuzzleKind::Move, 30) {
        let shown = puzzle.room().unwrap();
        let (room, rows, now) = (shown.played.room(), shown.played.rows(), shown.minute.0);
        let messages: u32 = room.channels().filter_map(|it| room.service(it).messages).sum();
        if messages as usize > shown.played.messages() + 1 || room.rules().group > 1 || room.numbers().reply_max > 9 {
            continue;
        }
        let free_at = shown.played.tries().last().map_or(room.thaw(), |(row, _)| room.free_after(row.minute)).0;
        let is_sure = |deadline, first| can_be_sure(room, worlds_of(&shown), rows, (now, free_at, deadline), first);
        let sure = (now..).find(|&deadline| is_sure(deadline, None)).unwrap();
        for chosen in deeds(room, now).into_iter().map(Some).chain([None]) {
            assert_eq!(
                answers.contains(&Answer::Move(chosen)),
                is_sure(sure, Some(chosen)),
                "{} {chosen:?} by {}",
                puzzle.code(),
                Minute(sure)
            );
        }
        checked += 1;
    }
    assert!(checked >= 3, "{checked}");
}

/// Repeating turns only comes this close to the exact chance.
const SETTLED: f64 = 1e-5;

/// Plain recursion over every turn that the rules allow, with none of the duel solver's tables or equations.
struct EveryTurn<'a> {
    matchup: &'a Matchup,
    turns: Model,
    known: HashMap<(u32, u32), Vec<f64>>,
}

impl<'a> EveryTurn<'a> {
    fn of(matchup: &'a Matchup) -> Self {
        Self { matchup, turns: Model::of(matchup, None), known: HashMap::new() }
    }

    fn at_opening(&mut self) -> f64 {
        let witcher = Fight::new(self.matchup.clone(), &mut dice(1)).witcher().hp();
        let monster = self.matchup.monster().stats.get(Stat::Hp);
        self.at((witcher, monster), 0)
    }

    /// The chance before the monster has shown its moves. Turns that hurt nobody are repeated until it stops rising.
    fn at(&mut self, hps: (u32, u32), pending: usize) -> f64 {
        if hps.0 == 0 || hps.1 == 0 {
            return f64::from(hps.1 == 0);
        }
        if !self.known.contains_key(&hps) {
            self.known.insert(hps, vec![0.0; self.turns.pending.len()]);
            let shown = self.turns.shown(self.matchup.monster().mood(hps.1)).to_vec();
            loop {
                let best = |stance| self.chances(hps, stance).into_iter().map(|it| it.1).fold(0.0, f64::max);
                let best = (0..shown.concat().iter().map(|it| it.1 + 1).max().unwrap()).map(best).collect_vec();
                let new =
                    shown.iter().map(|it| it.iter().map(|&(chance, stance)| chance * best[stance]).sum()).collect_vec();
                let old = self.known.insert(hps, new).unwrap();
                if old.iter().zip(&self.known[&hps]).all(|(old, new): (&f64, &f64)| new - old < 1e-7) {
                    break;
                }
            }
        }
        self.known[&hps][pending]
    }

    fn chances(&mut self, (witcher, monster): (u32, u32), stance: usize) -> Vec<(Action, f64)> {
        let choices =
            self.turns.choices(stance).iter().map(|it| (it.action, self.turns.edges(it).to_vec())).collect_vec();
        let mut chances = Vec::new();
        for (action, outcomes) in choices {
            let after = |it: &_| {
                let Edge { chance, low, taken, pending, .. } = *it;
                chance * self.at((witcher.saturating_sub(taken), monster.saturating_sub(low)), pending)
            };
            chances.push((action, outcomes.iter().map(after).sum()));
        }
        chances
    }
}

#[test]
fn the_listed_gear_leads_every_other_choice_and_the_rarest_by_more() {
    for (puzzle, answers) in made(PuzzleKind::Gear, 1) {
        let (Question::Gear(it), &[Answer::Gear(best)]) = (&puzzle.question, &answers[..]) else {
            panic!("{puzzle:?}")
        };
        let win = |gear| EveryTurn::of(&it.matchup(gear, content()).unwrap()).at_opening();
        let wins: HashMap<_, _> = it.loadouts().into_iter().map(|gear| (gear, win(gear))).collect();
        let win = |gear| wins[&gear];
        let rarest = it.lent.iter().sorted_by_key(|item| item.rarity()).fold(best, |gear, &item| gear.with(item));
        assert!((6..=12).contains(&it.lent.len()) && win(best) - win(rarest) >= 0.15 - SETTLED, "{}", puzzle.code());
        assert!(
            it.loadouts().into_iter().all(|gear| gear == best || win(best) - win(gear) >= 0.05 - SETTLED),
            "{}",
            puzzle.code()
        );
    }
}

#[test]
fn a_fights_level_says_how_many_turns_ahead_one_must_think() {
    for (puzzle, answers) in made(PuzzleKind::Fight, 3) {
        let (Question::Fight(it), [Answer::Line(line)]) = (&puzzle.question, &answers[..]) else {
            panic!("{puzzle:?}")
        };
        let start = it.start(content()).unwrap();
        let lookahead = Lookahead::new(start.0.matchup());
        let solves = |&turns: &u8| {
            let (mut fight, mut dice) = start.clone();
            line.iter().all(|&action| {
                lookahead.choice(fight.position(), turns) == Some(action) && fight.play(action, &mut dice).is_ok()
            })
        };
        let expected: [&[u8]; 5] = [&[1, 2, 3], &[2, 3], &[2, 3], &[3], &[]];
        let solvers = (1..=3).filter(solves).collect_vec();
        assert_eq!(solvers, expected[puzzle.level.number() as usize - 1], "{}", puzzle.code());
    }
}

#[test]
fn each_move_of_a_fights_line_leads_by_15_points_in_the_whole_fight() {
    for (puzzle, answers) in made(PuzzleKind::Fight, 1) {
        let (Question::Fight(it), [Answer::Line(line)]) = (&puzzle.question, &answers[..]) else {
            panic!("{puzzle:?}")
        };
        let (mut fight, mut dice): (Fight, _) = it.start(content()).unwrap();
        let whole = fight.matchup().clone();
        let mut every_turn = EveryTurn::of(&whole);
        assert_eq!(line.len(), [1, 1, 2, 2, 3][puzzle.level.number() as usize - 1]);
        for &action in line {
            let (now, turns) = (fight.position(), &every_turn.turns);
            let stance = (0..turns.stances.len()).find(|&it| turns.position(now.witcher_hp, now.monster_hp, it) == now);
            let options = every_turn.chances((now.witcher_hp, now.monster_hp), stance.unwrap());
            let win = options.iter().find(|it| it.0 == action).unwrap().1;
            assert!(options.iter().all(|it| it.0 == action || win - it.1 >= 0.15 - SETTLED), "{}", puzzle.code());
            fight.play(action, &mut dice).unwrap();
        }
    }
}
