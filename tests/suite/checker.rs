//! The plan checker, against the published table and against plans played on the real phone and padlock.

use crate::support::content;
use std::collections::BTreeSet;

use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::escape::*;
use griffinlock::rules::escape::{Channel, Plan, Row, Step};
use griffinlock::solve::escape::{Failure, Fit, MAX_WORLDS, check, prove, weigh};
use griffinlock::solve::{Cancel, Unsolved};
use itertools::Itertools;
use proptest::prelude::*;

use crate::support::fitting;
use crate::support::{Loaded, code, plan, room, seeded};

#[test]
fn every_row_of_the_published_table() {
    let classic = Room::CLASSIC;
    let table = [
        (classic, "0:1 11:2 22:3".to_owned(), "safe 51 44"),
        (classic, "0:1 11:2".into(), "safe 51 44"),
        (classic, "0:1 10:2 20:3".into(), "29/33"),
        (classic, "0:1 0:2 0:3".into(), "0"),
        (classic, "30:1 41:2".into(), "7/11"),
        (classic, "0:t1 31:t2 62:t3".into(), "safe 62 31"),
        (classic, "0:t1 30:t2 60:t3".into(), "1/3"),
        (classic, "0:1 0:2 0:2".into(), "safe 40 39"),
        (classic, "0:t1 0:2".into(), "safe 40 826/33"),
        (classic, format!("0:t1 {}", "0:2 ".repeat(10)), "safe 31 62/3"),
        (room(4, 65, 90), "0:1 11:2 22:3".into(), "safe 62 50"),
        (room(5, 65, 30), "0:t1 31:t2 0:3 11:4".into(), "safe 62 465/11"),
        (room(4, 40, 90), "0:1 0:2 0:2 0:3 0:3 0:3".into(), "safe 40 79/2"),
        (room(6, 51, 90), "0:1 11:2 0:3 0:3 0:4 11:4 11:5 11:5".into(), "safe 51 142/3"),
        (room(2, 35, 90), "0:1 ".repeat(6), "safe 35 230/7"),
        (room(2, 35, 90), "0:1 ".repeat(5), "461/924"),
    ];
    for (room, rows, expected) in table {
        let verdict = check(&plan(room, &rows), &Cancel::new()).unwrap();
        let found = verdict
            .worst
            .zip(verdict.mean)
            .map_or(verdict.chance.to_string(), |(worst, mean)| format!("safe {worst} {mean}"));
        assert_eq!(found, expected, "{rows}");
    }
}

#[test]
fn opening_at_the_limit_counts_and_a_minute_later_does_not() {
    assert_eq!(prove(&plan(Room::CLASSIC, "29:1 40:2")), Ok(Minute(80)));
    assert!(prove(&plan(Room::CLASSIC, "29:1 41:2")).is_err());
}

#[test]
fn a_counterexample_tells_its_story() {
    let world = prove(&plan(Room::CLASSIC, "0:1 10:2 20:3")).unwrap_err();
    assert_eq!(
        (world.world.right, world.world.replies, world.reason),
        (code(1).into(), [vec![Minute(40)], vec![]], Failure::Ambiguous { rival: code(2).into() })
    );
    let world = prove(&plan(room(3, 80, 90), "0:t1 0:2")).unwrap_err();
    assert_eq!(world.reason, Failure::Jammed { known: Minute(40), free: Minute(91) });
}

#[test]
fn replies_are_weighed_with_reasons() {
    let fits = |replies: &[u32]| {
        let replies = replies.iter().map(|&minute| Minute(minute)).collect_vec();
        weigh(&plan(Room::CLASSIC, "0:1 11:2 22:3"), &[replies.clone(), Vec::new()], replies[0])
            .into_iter()
            .map(|(_, fit)| fit)
            .collect_vec()
    };
    assert_eq!(fits(&[43]), [Fit::Overdue(Minute(40)), Fit::Fits, Fit::Unexplained(Minute(43))]);
    assert!(!fits(&[43, 43]).contains(&Fit::Fits));
}

#[test]
fn many_worlds_need_not_be_listed_and_a_tangle_is_still_proved() {
    let sprawling = plan(room(2, 600, 900), &(0..20).map(|step| format!("{}:1", step * 11)).join(" "));
    assert_eq!(check(&sprawling, &Cancel::new()).unwrap().mean.unwrap().to_string(), "75/2");
    let wide = Room::new(RoomNumbers { reply_min: 1, reply_max: 60, ..RoomNumbers::default() }).unwrap();
    let tangle = plan(wide, &(0..60).map(|minute| format!("{minute}:{}", minute % 3 + 1)).join(" "));
    assert_eq!((check(&tangle, &Cancel::new()), prove(&tangle).is_err()), (Err(Unsolved::TooLarge(MAX_WORLDS)), true));
    assert_eq!(prove(&sprawling), Ok(Minute(40)));
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(check(&plan(Room::CLASSIC, "0:1"), &cancel), Err(Unsolved::Cancelled));
}

/// Dice that, between them, draw every minute of a window of up to three equally often for each send.
fn every_luck(plan: &Plan, right: Code) -> Vec<Vec<u64>> {
    let sixths = (0..6).map(|sixth| u64::MAX / 6 * sixth + u64::MAX / 12);
    (0..plan.sends(Channel::Phone, right).len().max(1)).map(|_| sixths.clone()).multi_cartesian_product().collect()
}

fn all_replies(plan: &Plan, right: Code, luck: Vec<u64>) -> Vec<Minute> {
    let (mut watch, mut phone, mut luck, mut replies) =
        (Watch::new(), Phone::in_room(plan.room(), right), Loaded(luck), Vec::new());
    while watch.elapsed() <= plan.room().limit() + 10 {
        replies.extend((phone.check_message(&watch) == Message::RightCode).then(|| watch.elapsed()));
        for _ in plan
            .sends(Channel::Phone, right)
            .into_iter()
            .filter(|&minute| minute == watch.elapsed() && minute <= plan.room().limit())
        {
            phone.send_message(right, &watch, &mut luck).unwrap();
        }
        watch.wait(1);
    }
    replies
}

/// Follows the rules of checking to the letter, in one world, and gives the minute of opening.
fn play(plan: &Plan, right: Code, luck: Vec<u64>, worlds: &[BTreeSet<Vec<Minute>>]) -> Option<Minute> {
    let room = plan.room();
    let (mut watch, mut phone, mut padlock) =
        (Watch::new(), Phone::in_room(room, right), Padlock::in_room(room, right));
    let (mut luck, mut seen, mut fits) = (Loaded(luck), Vec::new(), room.codes().collect_vec());
    while watch.elapsed() <= room.limit() {
        let now = watch.elapsed();
        seen.extend((phone.check_message(&watch) == Message::RightCode).then_some(now));
        if fits.len() > 1 {
            fits.retain(|code| {
                worlds[code.number() as usize - 1].iter().any(|all| all.iter().filter(|&&at| at <= now).eq(&seen))
            });
        }
        for row in plan.rows().iter().filter(|row| row.minute == now) {
            let free = now >= padlock.free_at();
            match row.action {
                _ if fits.len() == 1 => {}
                Step::Send => phone.send_message(row.code, &watch, &mut luck).unwrap(),
                Step::Try if padlock.open(row.code, &watch) == Latch::Open => return Some(now),
                Step::Try => fits.retain(|&code| !free || !row.code.has(code)),
                other => panic!("a classic plan has no {other}"),
            }
        }
        if fits.len() == 1 && now >= padlock.free_at() {
            assert_eq!(padlock.open(fits[0], &watch), Latch::Open);
            return Some(now);
        }
        watch.wait(1);
    }
    None
}

fn small_plans() -> impl Strategy<Value = Plan> {
    let rows = prop::collection::vec((0..7u32, prop::bool::weighted(0.25), 0..4u32), 0..8);
    (1..=4u32, 0..14u32, 1..4u32, 0..3u32, 0..7u32, rows).prop_filter_map(
        "refused or too long",
        |(codes, limit, min, spread, jam, rows)| {
            let room =
                Room::new(RoomNumbers { codes, limit, reply_min: min, reply_max: min + spread, jam, messages: None })
                    .ok()?;
            let row = |(minute, tries, index): (u32, bool, u32)| Row {
                minute: Minute(minute),
                action: if tries { Step::Try } else { Step::Send },
                code: code(index % codes + 1),
            };
            Plan::new(room, rows.into_iter().map(row))
                .ok()
                .filter(|plan| room.codes().all(|code| plan.sends(Channel::Phone, code).len() <= 4))
        },
    )
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_checker_agrees_with_playing_every_world(plan in small_plans()) {
        let codes = plan.room().codes();
        let worlds_of = |right| every_luck(&plan, right).into_iter().map(|luck| all_replies(&plan, right, luck)).collect();
        let worlds: Vec<BTreeSet<Vec<Minute>>> = codes.clone().map(worlds_of).collect();
        let (mut chance, mut mean, mut worst, mut failures) = (0.0, 0.0, Minute(0), BTreeSet::new());
        for right in codes.clone() {
            let lucks = every_luck(&plan, right);
            let share = 1.0 / (lucks.len() * codes.len()) as f64;
            for luck in lucks {
                match play(&plan, right, luck.clone(), &worlds) {
                    Some(out) => (chance, mean, worst) = (chance + share, mean + share * f64::from(out.0), worst.max(out)),
                    None => drop(failures.insert((right, all_replies(&plan, right, luck)))),
                }
            }
        }
        let verdict = check(&plan, &Cancel::new()).unwrap();
        prop_assert!((verdict.chance.to_f64() - chance).abs() < 1e-9);
        prop_assert_eq!(verdict.worst, failures.is_empty().then_some(worst));
        prop_assert!(verdict.mean.is_none_or(|exact| (exact.to_f64() - mean).abs() < 1e-9));
        prop_assert!(verdict.counterexample.is_none_or(|it| failures.contains(&(it.world.right.first(), it.world.replies.concat()))));
    }

    #[test]
    fn a_safe_plan_always_works_in_live_play(plan in small_plans(), seed in any::<u64>()) {
        let Ok(worst) = prove(&plan) else { return Ok(()) };
        let mut profile = Profile::new(Seed(seed), content());
        profile.apply(CampaignCommand::EnterRoom(RoomChoice::Custom(plan.room()))).unwrap();
        let _ = profile.apply(RoomCommand::Schedule(plan.rows().to_vec()));
        while profile.escape().unwrap().ending().is_none() {
            let escape = profile.escape().unwrap();
            profile.apply(if escape.deduced().is_some() { Command::Room(RoomCommand::Open(fitting(escape))) } else { Command::Room(RoomCommand::Wait(1)) }).unwrap();
            prop_assert_eq!(profile.check(), Ok(()));
        }
        prop_assert!(profile.escape().unwrap().ending().unwrap().out.is_some_and(|out| out <= worst));
    }
}
