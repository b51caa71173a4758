//! Playing puzzles: on the screen, in lines and in JSON, with the rating, the series and the codes.

use std::sync::LazyLock;

use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::duel::{Action, Loadout, Witcher};
use griffinlock::rules::escape::Channel;
use griffinlock::rules::packs::ItemId;
use griffinlock::solve::Cancel;
use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use serde_json::{Value, json};
use strum::VariantArray;
use tempfile::TempDir;

use crate::puzzle_answers::made;
use crate::support::client::Client;
use crate::support::player::Player;
use crate::support::rivals::second_edition;
use crate::support::*;

/// One of each kind and level.
static SAMPLES: LazyLock<Vec<(Puzzle, Vec<Answer>)>> =
    LazyLock::new(|| PuzzleKind::VARIANTS.iter().flat_map(|&kind| made(kind, 1)).collect());

pub fn solving(puzzle: &Puzzle) -> Profile {
    let mut profile = Profile::new(Seed(1), content());
    profile.apply(ProfileCommand::OpenPuzzle(Box::new(puzzle.clone()))).unwrap();
    profile
}

pub fn sample(index: usize) -> Profile {
    solving(&SAMPLES[index % SAMPLES.len()].0)
}

/// Answers the puzzle in hand without a hint being counted, or gives up.
fn finish(profile: &mut Profile, cache: &SolverCache, solves: bool) {
    while profile.scene() == Scene::Puzzle {
        let command = if solves { profile.advice(cache).unwrap().unwrap() } else { PuzzleCommand::GiveUp.into() };
        profile.apply_with(command, cache).unwrap();
    }
    assert_eq!(&format::decode(&format::encode(profile), content()).unwrap(), profile);
}

fn in_hand(profile: &Profile) -> Attempt {
    let Front::Puzzle(attempt) = profile.front() else { panic!("no puzzle") };
    attempt.clone()
}

#[test]
fn every_kind_fits_the_screen_before_and_after_a_right_and_a_wrong_answer() {
    let cache = SolverCache::default();
    for ((puzzle, answers), language) in iproduct!(SAMPLES.iter(), [Language::En, Language::Ru]) {
        let (open, mut right) = (solving(puzzle), solving(puzzle));
        finish(&mut right, &cache, true);
        let is_wrong = |command: &Command| {
            let mut tried = open.clone();
            tried.apply_with(command.clone(), &cache).is_ok() && in_hand(&tried).result.is_some_and(|it| !it.is_right)
        };
        let mut wrong = open.clone();
        wrong.apply_with(open.choices().into_iter().find(is_wrong).unwrap(), &cache).unwrap();
        for (profile, keys) in [(open, "Enter Down s Right t d Right ? Esc m"), (right, ""), (wrong, "Down Down")] {
            let explained = in_hand(&profile).explain(content(), &cache).map(|it| it.findings.len());
            assert_eq!(explained.is_ok_and(|count| count > 0), profile.scene() == Scene::PuzzleOver, "{answers:?}");
            let mut player = Player::new(profile, |setup| setup.locale = language);
            player.press(keys).resize(140, 40);
            assert_eq!(player.clipped.iter().unique().collect_vec(), Vec::<&String>::new(), "{}", puzzle.code());
        }
    }
}

#[test]
fn a_plan_is_mended_by_keyboard_and_a_wrong_edit_is_shown_failing() {
    let known = Puzzle::find("try glp-mend3.5-12-4-6-5-m3.0s2-0t4-2s3-3s1.iq!").unwrap().unwrap();
    let mut player = Player::new(solving(&known), |_| {});
    player.sees("This plan is not safe").press("Enter Enter").sees("changed nothing");
    player.press("Down d Right Right Right Right Enter").sees("Right!").sees("told apart in time");
    let mut player = Player::new(solving(&known), |_| {});
    player.press("Enter Down d Right Enter").sees("Not this time").sees("is the right code").sees("The cure");
}

#[test]
fn nothing_gives_an_open_puzzle_away() {
    for (puzzle, _) in SAMPLES.iter().step_by(5) {
        let screen = Player::new(solving(puzzle), |_| {}).press("Enter").screen();
        assert!(
            ["win ", "always gets you out,", "better", "sure by", "✓"].iter().all(|it| !screen.contains(it)),
            "{screen}"
        );
        let folder = TempDir::new().unwrap();
        let mut game = Client::start(folder.path(), &["--puzzle", &puzzle.code()]);
        assert_eq!(
            [&game.state["puzzle"]["answers"], &game.state["puzzle"]["fight"]["win_chance"], &game.state["room"]],
            [&Value::Null; 3]
        );
        assert!(["odds", "verdict", "review", "wear best"].into_iter().all(|line| !game.ask(line)["error"].is_null()));
    }
}

#[test]
fn a_fight_puzzle_in_lines_shows_the_sums_that_its_help_offers() {
    let (puzzle, _) = SAMPLES.iter().find(|(puzzle, _)| puzzle.kind() == PuzzleKind::Fight).unwrap();
    let folder = TempDir::new().unwrap();
    let mut game = Client::start(folder.path(), &["--puzzle", &puzzle.code()]);
    assert!(game.ask("help")["text"].to_string().contains("sum"));
    assert!(game.ask("sum attack")["text"].to_string().contains("Attack. "));
}

#[test]
fn a_program_can_play_every_kind_and_a_hint_makes_it_a_miss() {
    let folder = TempDir::new().unwrap();
    let mut game = Client::start(folder.path(), &["--puzzle", "--seed", "1"]);
    let mut kinds = Vec::new();
    for _ in PuzzleKind::VARIANTS {
        assert!(!game.ask("answer nonsense")["error"].is_null());
        while game.scene() == "puzzle" {
            let hint = game.hint();
            game.send(&hint);
        }
        assert_eq!(game.state["puzzle"]["solved"], false);
        assert!(game.state["text"].to_string().contains("Right, but with a hint"));
        kinds.push(game.state["puzzle"]["kind"].to_string());
        game.send("next");
    }
    assert_eq!(kinds.iter().unique().count(), 6);
}

#[test]
fn the_rating_picks_the_level_and_walking_away_changes_nothing() {
    let (mut profile, cache) = (Profile::new(Seed(1), content()), SolverCache::default());
    profile.apply_with(ProfileCommand::StartPuzzles(Series::Rated), &cache).unwrap();
    for _ in 0..14 {
        let (upcoming, open) = (profile.puzzles().upcoming().unwrap(), in_hand(&profile).puzzle);
        profile.apply_with(ProfileCommand::StartPuzzles(Series::Streak), &cache).unwrap();
        profile.apply_with(ProfileCommand::StartPuzzles(Series::Rated), &cache).unwrap();
        assert_eq!(in_hand(&profile).puzzle, open);
        finish(&mut profile, &cache, true);
        profile.apply_with(Command::GoOn, &cache).unwrap();
        assert_eq!(in_hand(&profile).puzzle, cache.made_puzzle(upcoming, content()).unwrap());
    }
    let high = profile.puzzles().rating();
    assert!(profile.puzzles().ratings().len() == 8 && high > 1300 && in_hand(&profile).puzzle.level.number() > 1);
    finish(&mut profile, &cache, false);
    assert!(profile.puzzles().rating() < high);
    assert_eq!(profile.apply(PuzzleCommand::GiveUp), Err(Refusal::PuzzleOver));
}

#[test]
fn a_streak_climbs_until_a_miss_and_the_daily_five_are_the_same_for_everyone() {
    let (cache, date) = (SolverCache::default(), jiff::civil::date(2026, 1, 7));
    let play = |seed, series, results: [bool; 5]| {
        let mut profile = Profile::new(Seed(seed), content());
        let puzzles = results.map(|solves| {
            profile.apply_with(ProfileCommand::StartPuzzles(series), &cache).unwrap();
            finish(&mut profile, &cache, solves);
            in_hand(&profile).puzzle
        });
        (profile, puzzles)
    };
    let (profile, puzzles) = play(1, Series::Streak, [true, true, true, false, true]);
    assert_eq!(
        (puzzles.map(|it| it.level.number()), profile.puzzles().streak, profile.puzzles().best_streak),
        ([1, 1, 1, 2, 1], 1, 3)
    );
    let (mut profile, puzzles) = play(1, Series::Daily(date), [true, false, true, true, false]);
    assert_eq!(puzzles, play(2, Series::Daily(date), [false; 5]).1);
    assert_eq!(profile.apply(ProfileCommand::StartPuzzles(Series::Daily(date))), Err(Refusal::DailyPuzzlesDone));
    Player::new(profile, |_| {}).sees("Griffinlock daily five 2026-01-07 ✓✗✓✓✗ 3/5");
}

#[test]
fn blunders_come_back_until_they_are_solved() {
    let (mut profile, cache) = (veteran(), SolverCache::default());
    assert_eq!(profile.apply(ProfileCommand::StartPuzzles(Series::Blunders)), Err(Refusal::NoBlunders));
    profile.apply(GearCommand::Wear(monster("leshy").gear())).unwrap();
    for _ in 0..3 {
        profile.apply(CampaignCommand::StartFight(Opponent::Listed(monster("leshy").id()))).unwrap();
        while profile.apply_with(FightCommand::Act(Action::Attack), &cache).is_ok() {}
    }
    let from_fights = profile.puzzles().blunders();
    profile.apply(CampaignCommand::EnterRoom(RoomChoice::Listed("heralds".parse().unwrap()))).unwrap();
    while profile.apply_with(RoomCommand::Wait(99), &cache).is_ok() {}
    assert!(from_fights > 0 && profile.puzzles().blunders() == from_fights + 1);

    let mut kinds = Vec::new();
    for (solves, left) in [(false, from_fights + 1), (true, from_fights)] {
        profile.apply_with(ProfileCommand::StartPuzzles(Series::Blunders), &cache).unwrap();
        finish(&mut profile, &cache, solves);
        kinds.push(in_hand(&profile).puzzle.kind());
        assert_eq!(profile.puzzles().blunders(), left);
    }
    assert_eq!(kinds, [PuzzleKind::Move, PuzzleKind::Fight]);
}

/// Each number in turn is made extreme, under a check that fits.
fn no_number_in_the_code_panics(code: &str) {
    let body = code.strip_prefix("glp-").unwrap().rsplit_once('.').unwrap().0;
    let runs = body.chars().chunk_by(char::is_ascii_digit);
    let runs = runs.into_iter().map(|(is_number, run)| (is_number, run.collect::<String>())).collect_vec();
    let mut opened = 0;
    for (at, number) in iproduct!(runs.iter().positions(|it| it.0), ["0", "9", "400", "5000", "4294967295"]) {
        let body = runs.iter().enumerate().map(|(place, it)| if place == at { number } else { &it.1 }).join("");
        if let Ok(Puzzle { question: Question::Fight(it), .. }) =
            format!("glp-{body}.{}", room_code::check(&body)).try_into()
        {
            opened += usize::from(it.start(content()).is_some());
        }
    }
    assert!(opened > 10, "{code}");
}

#[test]
fn a_blunder_in_a_hunt_comes_back_as_the_very_same_fight() {
    let (cache, mut kept) = (SolverCache::default(), 0);
    for seed in 0..4 {
        let mut profile = Profile::watching(second_edition(content(), seed, 1), Settings::default());
        // It takes whatever comes first, and always attacks.
        while profile.scene() != Scene::HuntOver {
            let is_room = profile.scene() == Scene::Room;
            let command = if is_room { RoomCommand::Wait(99).into() } else { profile.choices().remove(0) };
            let before = profile.puzzles().blunders();
            let events = profile.apply_with(command, &cache).unwrap();
            if events.contains(&Event::FightEnded) && profile.puzzles().blunders() > before {
                let mut solving = profile.clone();
                solving.apply_with(ProfileCommand::StartPuzzles(Series::Blunders), &cache).unwrap();
                let (real, staged) = (profile.duel().unwrap(), in_hand(&solving).duel().unwrap().clone());
                assert_eq!(
                    (staged.fight().matchup(), staged.appearance()),
                    (real.fight().matchup(), real.appearance())
                );
                let solution = cache.solution(real.fight().matchup()).unwrap();
                let best = solution.best_action(staged.fight().position()).unwrap();
                assert_eq!(solving.advice(&cache).unwrap(), Some(FightCommand::Act(best).into()));
                no_number_in_the_code_panics(&in_hand(&solving).puzzle.code());
                finish(&mut solving, &cache, true);
                assert_eq!(Player::new(solving, |_| {}).sees("Right!").clipped, Vec::<String>::new());
                kept += 1;
            }
        }
    }
    assert!(kept >= 2, "{kept}");
}

#[test]
fn puzzle_make_gives_the_fields_and_names_what_is_wrong() {
    let value: Value =
        serde_json::from_slice(&command("puzzle make --kind read --level 2 --seed a --json").output().unwrap().stdout)
            .unwrap();
    assert!(
        ["room", "room_code", "plan", "minute", "replies", "raven_replies", "code"]
            .iter()
            .all(|key| !value[key].is_null())
    );
    assert_eq!(
        (&value["kind"], &value["level"], value["answers"].as_array().unwrap().len()),
        (&json!("read"), &json!(2), 1)
    );
    for (words, named) in
        [("make --kind chess --level 1", "chess"), ("make --kind read --level 6", "6"), ("glp-read9", "glp-read9")]
    {
        let output = command(&format!("puzzle {words}")).assert().code(2).get_output().clone();
        assert!(String::from_utf8(output.stderr).unwrap().contains(named), "{words}");
    }
}

/// A code names monsters and items by their ids. Before changing their numbers, give puzzles a copy of these.
#[test]
fn the_numbers_that_a_code_refers_to_stay_as_released() {
    let items = ItemId::all().map(|item| json!(Witcher::wearing(Loadout::default().with(item))));
    let all = content().monsters().map(|it| json!(it.monster())).chain(items).join("");
    insta::assert_snapshot!("puzzle_numbers", Seed::from_text(&all).0);
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn a_code_reads_back_and_no_slip_of_the_finger_makes_it_another_puzzle(index in 0..30usize, at in 0..200usize, typed in "[a-z0-9.x-]{0,1}") {
        let (puzzle, mut code) = (&SAMPLES[index].0, SAMPLES[index].0.code());
        prop_assert_eq!(Puzzle::find(&format!("«{}»,", code.to_uppercase())), Some(Ok(puzzle.clone())));
        let at = at % code.len();
        code.replace_range(at..=at, &typed);
        let found = Puzzle::try_from(code.clone());
        prop_assert!(found.is_err() || code == puzzle.code() || typed.is_empty(), "{}", code);
    }
}

#[test]
fn every_stock_trick_misses_the_goal_of_every_master_room() {
    let rooms = content().rooms_of(Book::Third);
    for listed in rooms.iter().map(|it| content().room(it.room).unwrap()) {
        let (room, par) = (listed.file.room, listed.file.par.unwrap());
        let goal = listed.fewest_texts.map_or(Goal::Par(par), Goal::Texts);
        let plan = griffinlock::rules::escape::Plan::new(room, listed.par_plan.clone()).unwrap();
        assert!(
            goal.is_met_by(&plan) && Trick::all().all(|it| !it.is_sure(goal.as_room(room).unwrap())),
            "{}",
            listed.id
        );
        let tighter = listed
            .fewest_texts
            .map_or(Goal::Par(griffinlock::rules::escape::Minute(par.0 - 1)), |texts| Goal::Texts(texts - 1));
        let tighter = tighter.as_room(room).unwrap();
        assert!(Planning::of(tighter, Effort::Quick, &Cancel::new()).unwrap().bound > tighter.limit(), "{}", listed.id);
        assert!(listed.fewest_texts.is_none_or(|texts| plan.on(Channel::Phone).count() == texts as usize));
    }
    assert_eq!(
        (rooms.len(), rooms.iter().filter(|it| content().room(it.room).unwrap().fewest_texts.is_some()).count()),
        (12, 4)
    );
}

#[test]
fn the_books_open_in_order_and_the_third_can_be_played_to_its_end() {
    let (mut profile, cache) = (veteran(), SolverCache::default());
    let enter =
        |profile: &mut Profile, room| profile.apply(CampaignCommand::EnterRoom(RoomChoice::Listed(room))).map(drop);
    let [second, third] =
        [Book::Second, Book::Third].map(|book| content().rooms_of(book).iter().map(|it| it.room).collect_vec());
    assert_eq!(enter(&mut profile, second[17]), Err(Refusal::RoomsFirst(12)));
    assert_eq!(enter(&mut profile, third[0]), Err(Refusal::ThirdBookClosed));
    let with = |records: Vec<(RoomId, u8)>| {
        let add = |it: &mut Value| {
            records.iter().for_each(|(room, stars)| {
                it["campaign"]["progress"]["rooms"][room.as_str()] = json!({ "stars": stars, "hint": "none" })
            })
        };
        format::decode(&edited(&veteran(), add), content()).unwrap()
    };
    assert_eq!(enter(&mut with(vec![(second[17], 0)]), second[17]), Ok(()), "a room that was opened stays open");

    let mut profile = with(second.iter().map(|&room| (room, 1)).collect());
    assert_eq!(enter(&mut profile, third[1]), Err(Refusal::RoomsFirst(1)));
    for &room in &third {
        enter(&mut profile, room).unwrap();
        for language in [Language::En, Language::Ru] {
            assert_eq!(
                Player::new(profile.clone(), |setup| setup.locale = language).press("i Esc m").clipped,
                Vec::<String>::new()
            );
        }
        while profile.scene() == Scene::Room {
            profile.apply_with(profile.advice(&cache).unwrap().unwrap(), &cache).unwrap();
        }
        assert_eq!(profile.progress().room(room).stars.count(), 3, "{room}");
    }
    assert!(profile.escape().unwrap().ending().unwrap().rewards.contains(&Reward::ThirdBookDone));
}

#[test]
fn a_code_that_was_broken_over_two_lines_of_the_screen_is_read_whole() {
    let code = "glp-mend2.4-22-11-16-12-m2.0t4-4s3-6s2.he";
    let copied = "Try this: glp-mend2.4-22-11-   │\n│ 16-12-m2.0t4-4s3-6s2.he. Good luck";
    assert_eq!(Puzzle::find(copied).unwrap().unwrap().code(), code);
}

#[test]
fn a_gear_puzzle_shows_all_its_figures_and_then_a_lost_fight_and_a_won_one() {
    let folder = tempfile::TempDir::new().unwrap();
    let output = command("play --puzzle glp-gear2.basilisk.600x640.i13x15x18x21x28x30.kh --data-dir")
        .arg(folder.path())
        .write_stdin("answer winged-helm chainmail spiked-targe\n")
        .output()
        .unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    for part in
        ["Chance: ", "Then always", "Its defense", "attack 370", "stamina 2", "How it loses", "The best gear wins"]
    {
        assert!(said.contains(part), "{part}: {said}");
    }
}
