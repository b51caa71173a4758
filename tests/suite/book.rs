//! The second book: its pars, its ideas against formulas, its keys and its screens; and generated rooms with rules.

use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::escape::{Channel, Codes, Minute, Plan, Room, Row, Rule, RuleSet, Step};
use griffinlock::solve::Cancel;
use itertools::{Itertools, iproduct};
use serde_json::json;
use strum::VariantArray;

use crate::live::{follow_hints, sure_minute};
use crate::support::player::Player;
use crate::support::ruled::{rule_sets, ruled};
use crate::support::{command, content, edited, json_of, rows, veteran};

fn rooms() -> impl Iterator<Item = (&'static BookRoom, &'static room::RoomFile)> + Clone {
    content().rooms_of(Book::Second).iter().map(|it| (it, &content().room(it.room).unwrap().file))
}

fn inside(id: &str) -> Profile {
    // The finale is closed to a player who has not opened it before.
    let opened = edited(&veteran(), |it| {
        it["campaign"]["progress"]["rooms"][id] = serde_json::json!({ "stars": 0, "hint": "none" })
    });
    let mut profile = if content().chapters().any(|it| it.room_id().as_str() == id) {
        veteran()
    } else {
        format::decode(&opened, content()).unwrap()
    };
    let room = content().room_ids().find(|it| it.as_str() == id).unwrap();
    profile.apply(CampaignCommand::EnterRoom(RoomChoice::Listed(room))).unwrap();
    profile
}

#[test]
fn every_par_is_the_sure_minute_and_no_timetable_makes_a_live_one() {
    for (entry, file) in rooms() {
        let planning = Planning::of(file.room, Effort::Quick, &Cancel::new()).unwrap();
        assert_eq!(sure_minute(file.room).map(Minute), file.par, "{}", entry.room);
        assert!(planning.is_optimal() && file.is_live == (planning.worst() > file.par), "{}", entry.room);
        let plan = Plan::new(file.room, content().room(entry.room).unwrap().par_plan.clone()).unwrap();
        assert_eq!(prove_from(&plan, &Seen::nothing(file.room)).ok(), planning.worst());
    }
    assert_eq!(rooms().count(), 18);
    assert!(rooms().filter(|it| it.1.is_live).count() >= 8);
    assert_eq!(rooms().filter_map(|it| it.0.teaches).collect_vec(), Rule::VARIANTS);
}

#[test]
fn it_opens_after_chapter_3_pays_each_star_once_and_brings_its_rules_to_generated_rooms() {
    let first = RoomChoice::Listed(content().rooms_of(Book::Second)[0].room);
    let closed = Profile::new(Seed(1), content()).apply(CampaignCommand::EnterRoom(first));
    assert_eq!(closed, Err(Refusal::BookClosed(ChapterNumber(3))));
    let mut profile = inside("heralds");
    assert_eq!(profile.progress().rules_met(), RuleSet::default());
    for (entry, file) in rooms() {
        let done = (entry.room.as_str() == "citadel").then_some(Reward::BookDone);
        for pay in [[Reward::Coins(Coins(6))].into_iter().chain(done).collect(), vec![]] {
            profile.apply(CampaignCommand::EnterRoom(RoomChoice::Listed(entry.room))).unwrap();
            let ending = follow_hints(&mut profile);
            assert_eq!((ending.stars.count(), ending.rewards), (3, pay), "{}", entry.room);
            assert_eq!(ending.worst, file.par);
            assert_eq!(format::decode(&format::encode(&profile), content()).unwrap(), profile);
        }
    }
    let mut is_classic = |seed| {
        profile
            .apply(CampaignCommand::EnterRoom(RoomChoice::Generated { difficulty: 2.try_into().unwrap(), seed }))
            .unwrap();
        profile.escape().unwrap().room().is_classic()
    };
    assert!((0..8).filter(|&seed| !is_classic(seed)).count() >= 4);
}

#[test]
fn a_generated_room_has_its_rules_and_a_proved_par() {
    for (rules, level) in rule_sets().into_iter().skip(1).zip((1..=5).cycle()) {
        let choice = RoomChoice::Ruled { difficulty: level.try_into().unwrap(), seed: level.into(), rules };
        let puzzle = choice.solved(content(), &Cancel::new()).unwrap();
        let worst = prove_from(&Plan::new(puzzle.room, puzzle.par_plan).unwrap(), &Seen::nothing(puzzle.room)).unwrap();
        assert_eq!((puzzle.room.rules().in_force(), puzzle.par), (rules, sure_minute(puzzle.room).map(Minute)));
        assert_eq!(puzzle.is_live, Some(worst) > puzzle.par);
    }
}

/// A rule's formula, for the codes that the tries leave: which codes each message names, and whether all go at once.
fn formula(rule: Rule, left: &[Codes], room: Room) -> Vec<Row> {
    let (mut rows, mut used) = (Vec::new(), [0; 2]);
    let named = |is_named: &dyn Fn(usize) -> bool| {
        Codes::of(left.iter().enumerate().filter(|it| is_named(it.0)).map(|it| it.1.first()))
    };
    let counts = if room.rules().right == 2 { [0, 1, 2, 4, 7, 12] } else { [0, 1, 2, 3, 4, 5] };
    let is_counted = matches!(rule, Rule::Right | Rule::Dark);
    let texts: Vec<Codes> = match (is_counted, room.rules().group > 1) {
        (true, true) => (0..12).filter_map(|copy| named(&|at| counts[at.min(5)] > copy)).collect(),
        (true, false) => left.iter().zip(counts).flat_map(|(&code, copies)| vec![code; copies]).collect(),
        (false, true) => (0..4).filter_map(|bit| named(&|at| at >> bit & 1 == 1)).collect(),
        (false, false) => left.iter().skip(1).copied().collect(),
    };
    for codes in texts {
        // By whichever channel would answer first.
        let minute =
            |channel: Channel| if is_counted { 0 } else { used[channel as usize] * room.service(channel).width() };
        let is_spent = |channel: Channel| room.service(channel).messages <= Some(used[channel as usize]);
        let channel =
            room.channels().min_by_key(|&it| (is_spent(it), minute(it) + room.service(it).reply_max)).unwrap();
        rows.push(Row {
            minute: room.dark(channel).shown(Minute(minute(channel))),
            action: channel.into(),
            code: codes,
        });
        used[channel as usize] += 1;
    }
    rows
}

/// With as many tries as suit it best.
fn formula_makes_par(rule: Rule, room: Room, par: Minute) -> bool {
    let (secrets, codes) = (room.secrets(), room.codes().map(Codes::one).collect_vec());
    (0..secrets.len()).any(|tries| {
        let minute = |at: usize| room.thaw() + at as u32 * (room.numbers().jam + 1);
        let tried = (0..tries).map(|at| Row { minute: minute(at), action: Step::Try, code: secrets[at] });
        let left = &codes[if room.rules().right == 1 { tries } else { 0 }..];
        let plan = Plan::new(room, tried.chain(formula(rule, left, room)));
        plan.is_ok_and(|plan| prove_from(&plan, &Seen::nothing(room)).is_ok_and(|worst| worst <= par))
    })
}

/// Plays live: it tries the middle whenever the padlock is free, and asks about half whenever no reply is due.
fn trying_the_middle_makes_par(id: RoomId) -> bool {
    let mut profile = inside(id.as_str());
    (0..12).all(|_| {
        profile.apply(RetryCommand::Room).unwrap();
        profile.apply(RoomCommand::Schedule(Vec::new())).unwrap();
        while let escape = profile.escape().unwrap()
            && escape.ending().is_none()
        {
            let (fits, room, now) = (escape.seen().fitting, escape.room(), escape.now());
            let half =
                Codes::of(fits.iter().take((fits.len() / 2).min(room.rules().group as usize)).map(|it| it.first()));
            let is_idle = escape.as_played().on(Channel::Phone).all(|row| row.minute + room.numbers().reply_max <= now);
            let command = match half {
                _ if now >= escape.padlock_free_at() => Command::Room(RoomCommand::Open(fits[fits.len() / 2])),
                Some(half) if is_idle => Command::Room(RoomCommand::Send(Channel::Phone, half)),
                _ => Command::Room(RoomCommand::Wait(1)),
            };
            profile.apply(command).or_else(|_| profile.apply(RoomCommand::Wait(1))).unwrap();
        }
        profile.escape().unwrap().ending().unwrap().stars.count() >= 2
    })
}

#[test]
fn a_rules_formula_makes_par_in_its_teaching_room_and_in_at_most_a_third_of_the_others() {
    for &rule in &Rule::VARIANTS[..5] {
        let makes_par = |(entry, file): &(&BookRoom, &room::RoomFile)| match rule {
            Rule::Warm => trying_the_middle_makes_par(entry.room),
            _ => formula_makes_par(rule, file.room, file.par.unwrap()),
        };
        let with_rule = rooms().filter(|it| it.1.room.rules().in_force().has(rule));
        let (teaching, others): (Vec<_>, Vec<_>) = with_rule.partition(|it| it.0.teaches == Some(rule));
        let solved = others.iter().filter(|it| makes_par(it)).map(|it| it.0.room).collect_vec();
        assert!(makes_par(&teaching[0]), "{rule}");
        assert!(others.len() >= 3 && 3 * solved.len() <= others.len(), "{rule}: {solved:?} of {}", others.len());
    }
}

#[test]
fn each_code_of_a_row_takes_one_key() {
    let planned =
        |id, keys| Player::new(inside(id), |_| {}).press(keys).profile().escape().unwrap().scheduled().to_vec();
    assert_eq!(planned("heralds", "s 1 2 Enter 3 s 1 2 3 Enter 2 Enter"), rows("0:1+2 3:1+3"));
    assert_eq!(planned("mews", "s Down a t 1 Enter 3 Enter"), rows("0:1 0:r2 0:t1+3"));
}

#[test]
fn every_room_fits_in_both_languages_from_its_first_minute_to_its_review() {
    let mut clipped = Vec::new();
    for ((entry, file), language) in iproduct!(rooms(), [Language::En, Language::Ru]) {
        let mut player = Player::new(inside(entry.room.as_str()), |setup| setup.language = Some(language));
        let escape = player.profile().escape().unwrap().clone();
        file.room.codes().for_each(|code| _ = player.sees(&escape.label(code).to_string()));
        player.press("m Esc i Enter Enter e Esc s Esc t Esc n i Esc n n n n n n n n n n n n n n n n Enter v Left Esc");
        clipped.append(&mut player.clipped);
    }
    assert_eq!(clipped.iter().unique().collect_vec(), Vec::<&String>::new());
}

#[test]
fn the_commands_take_the_books_rooms() {
    let listed = json_of(&mut command("escape list --all --json"));
    assert_eq!(
        [listed.as_array().unwrap().len(), json_of(&mut command("escape list --json")).as_array().unwrap().len()],
        [42, 12]
    );
    assert_eq!(
        (&listed[29]["rules"], &listed[29]["live"]),
        (&json!(["group", "dark", "warm", "frozen"]), &json!(false))
    );
    let solved = json_of(&mut command("escape solve --live --room smithy --json"));
    assert_eq!(
        (&solved["worst"], &solved["first"]),
        (&json!(12), &json!([{ "minute": 0, "action": "try", "code": 4 }]))
    );
    command("escape solve --live --room smithy --limit 11").assert().code(1);
    command("escape solve --live").assert().code(2);
    command("escape generate --rules warm,right").assert().code(2);
}

#[test]
fn a_key_file_from_before_the_raven_keeps_its_key() {
    let keymap = Keymap::read(b"retry = \"a\"").unwrap();
    let keys = keymap.listing().filter(|it| ["retry", "raven"].contains(&it.0)).map(|it| it.1.len()).collect_vec();
    assert_eq!(keys, [1, 0]);
}

#[test]
fn twelve_codes_fit_at_80x24_and_a_warm_padlocks_codes_rise() {
    let mut profile = veteran();
    let room = ruled(12, (3, 5), "group = 3;warm = true;[raven];reply_min = 2;reply_max = 4");
    profile.apply(CampaignCommand::EnterRoom(RoomChoice::Custom(room))).unwrap();
    let labels = room.codes().map(|code| profile.escape().unwrap().label(code)).collect_vec();
    let mut player = Player::new(profile, |_| {});
    player.press("s 0 a b Enter Down s Enter");
    labels.iter().for_each(|label| _ = player.sees(&label.to_string()));
    assert_eq!(player.profile().escape().unwrap().scheduled(), rows("0:10+11+12 0:2"));
    assert!(labels.is_sorted());
}
