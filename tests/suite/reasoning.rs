//! Each code's chance, Dandelion's chatter, going back in a room, and the guardian's surprise.

use std::collections::BTreeMap;

use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::duel::Stat;
use griffinlock::rules::escape::{Codes, Minute, Plan, Room, Row, Step};
use griffinlock::solve::Cancel;
use itertools::Itertools;
use serde_json::json;

use crate::support::player::Player;
use crate::support::ruled::{World, deeds, roll, rule_sets, small_room};
use crate::support::{assert_says, chapter, code, command, content, dice, edited, json_of, played, rows, veteran};

fn planned(seed: u64, plan: &str) -> Profile {
    let mut profile = Profile::new(Seed(seed), content());
    profile.apply(RoomCommand::Schedule(rows(plan))).unwrap();
    profile
}

/// Lets the minutes pass one by one, and returns all that happened.
fn wait_until(profile: &mut Profile, minute: u32) -> Vec<Event> {
    let mut events = Vec::new();
    while profile.escape().unwrap().now() < Minute(minute) {
        events.extend(profile.apply(RoomCommand::Wait(1)).unwrap());
    }
    events
}

/// Every world that the plan's messages can bring, with its chance.
fn worlds(plan: &Plan) -> Vec<(World, f64)> {
    let start = World::all(plan.room()).into_iter().map(|world| (world, 1.0)).collect_vec();
    plan.rows().iter().fold(start, |worlds, &row| {
        let split = |(world, chance): (World, f64)| {
            let next = world.after_sending(plan.room(), row);
            let share = chance / next.len() as f64;
            next.into_iter().map(move |world| (world, share))
        };
        worlds.into_iter().flat_map(split).collect()
    })
}

fn replies_shown(world: &World, room: Room, now: u32) -> [Vec<Minute>; 2] {
    [0, 1].map(|channel| (0..=now).flat_map(|at| vec![Minute(at); world.shows(room, at)[channel]]).collect())
}

#[test]
fn each_codes_chance_is_its_share_of_the_worlds_that_look_the_same_under_every_rule() {
    let (dice, mut uneven) = (&mut dice(32), 0);
    for rules in rule_sets().into_iter().flat_map(|rules| [rules; 6]) {
        let room = small_room(rules, 4, dice);
        let mut plan = Plan::empty(room);
        for _ in 0..10 {
            let choices = deeds(room, roll(dice, 0, 4));
            let row = choices[roll(dice, 0, choices.len() as u32 - 1) as usize];
            let longer = plan.rows().iter().copied().chain([row]).sorted_by_key(|row| row.minute).collect_vec();
            // With one try at most, the padlock is never jammed, and a frozen one is left alone.
            let is_heard = row.action != Step::Try
                || (row.minute >= room.thaw() && plan.rows().iter().all(|it| it.action != Step::Try));
            plan = Plan::new(room, longer).ok().filter(|_| is_heard).unwrap_or(plan);
        }
        let tried = plan.rows().iter().find(|row: &&Row| row.action == Step::Try);
        for now in 4..=room.limit().0 {
            let mut alike = BTreeMap::<_, BTreeMap<Codes, f64>>::new();
            for (world, chance) in worlds(&plan) {
                let seen = (replies_shown(&world, room, now), tried.map(|row| world.answers(room, row.code)));
                *alike.entry(seen).or_default().entry(world.right).or_default() += chance;
            }
            // An open padlock ends the room, and has a test of its own.
            for ((replies, _), shares) in alike.into_iter().filter(|((_, said), _)| said.is_none_or(|it| it.is_ne())) {
                let seen = Seen::in_world(&plan, *shares.keys().next().unwrap(), &replies, Minute(now));
                let exact: BTreeMap<_, _> = odds(&plan, &seen, &Cancel::new()).unwrap().into_iter().collect();
                assert_eq!(exact.keys().collect_vec(), shares.keys().collect_vec(), "{plan:?} {seen:?}");
                let total: f64 = shares.values().sum();
                for (codes, share) in &shares {
                    assert!((exact[codes].to_f64() - share / total).abs() < 1e-9, "{plan:?} {seen:?}");
                }
                uneven += usize::from(!exact.values().all_equal());
            }
        }
    }
    assert!(uneven > 500, "{uneven}");
}

#[test]
fn a_lucky_try_leaves_no_doubt() {
    let opened = |seed| {
        let mut profile = Profile::new(Seed(seed), content());
        profile.apply(RoomCommand::Open(code(1).into())).unwrap();
        profile.escape()?.ending().is_some().then_some(profile)
    };
    let profile = (0..).find_map(opened).unwrap();
    let chances = profile.escape().unwrap().odds_at(Minute(0), &Cancel::new()).unwrap();
    assert_eq!(chances.iter().map(|(codes, chance)| (*codes, chance.to_f64())).collect_vec(), [(code(1).into(), 1.0)]);
    let mut player = Player::new(profile, |_| {});
    assert!(!player.press("Esc").sees("100%").screen().contains("33%"));
}

#[test]
fn a_missing_reply_after_one_has_come_is_called_a_further_one() {
    let ruling = |seed| {
        let mut profile = planned(seed, "0:1 0:2 0:2");
        while profile.escape()?.deduced().is_none() {
            profile.apply(RoomCommand::Wait(1)).unwrap();
        }
        let escape = profile.escape().filter(|it| it.only_fit() == Some(code(1).into()))?;
        escape.rulings(escape.now()).pop().filter(|it| it.codes == [code(2).into()])
    };
    let words = Text::new(Language::En, content()).ruling(&(0..).find_map(ruling).unwrap(), |codes| codes.to_string());
    assert_says(&words, "Ruled out: 2. One more reply was due by minute 40");
}

#[test]
fn the_checker_gives_each_codes_chance_after_a_reply() {
    let plan = "minute,action,code\n0,send,1\n0,send,2\n0,send,2\n30,reply,\n";
    let checked = json_of(command("escape check -").write_stdin(plan));
    let chances = checked["odds"].as_array().unwrap().iter().map(|it| json!([it["code"], it["chance_exact"]]));
    assert_eq!(chances.collect_vec(), [json!([1, "1/3"]), json!([2, "2/3"])]);
}

#[test]
fn until_a_reply_comes_neither_the_chatter_nor_any_frame_depends_on_the_right_code() {
    let watched = |right: u32| {
        let bytes = edited(&planned(1, "0:1 11:2"), |profile| {
            for holder in ["", "/phone", "/padlock"] {
                *profile.pointer_mut(&format!("/campaign/escape{holder}/right")).unwrap() = json!(right);
            }
        });
        let profile = format::decode(&bytes, content()).unwrap();
        let events = wait_until(&mut profile.clone(), 29);
        let mut player = Player::new(profile, |setup| setup.pace = Some(Pace::Normal));
        let mut frames = Vec::new();
        player.press("Space");
        while player.profile().escape().unwrap().now() < Minute(29) {
            frames.push(player.buffer.clone());
            player.wait(50);
        }
        (events, frames)
    };
    let seen = [1, 2, 3].map(watched);
    assert!(seen[0].0.iter().any(|event| matches!(event, Event::Remark(..))));
    assert!(seen[0].1.iter().dedup().count() > 10);
    assert!(seen.iter().all_equal());
}

#[test]
fn a_window_that_closes_in_silence_is_told_on_its_lane_in_the_phone_and_in_the_advice() {
    let after_39_minutes = |seed| {
        let mut profile = planned(seed, "0:1 11:2");
        wait_until(&mut profile, 29);
        while profile.escape().unwrap().now() < Minute(39) && profile.apply(RoomCommand::Wait(1)).is_ok() {}
        profile
    };
    let is_silent = |profile: &Profile| profile.escape().unwrap().replies()[0].is_empty();
    let mut profile = (0..).map(after_39_minutes).find(is_silent).unwrap();
    wait_until(&mut profile, 40);
    let mut player = Player::new(profile, |_| {});
    let label = player.profile().escape().unwrap().label(code(1));
    player.sees("silence").sees(&format!("no reply to {label}")).sees(&format!("The window of {label} closed"));
    assert!(!player.screen().contains('●'));
}

#[test]
fn the_chances_ask_first_and_count_as_a_hint_where_stars_can_be_earned() {
    let mut player = Player::new(planned(1, "0:1 11:2"), |_| {});
    player.press("%").sees("counts as a hint").press("Esc");
    assert!(!player.profile().escape().unwrap().is_hinted() && !player.screen().contains("33%"));
    player.press("% y").sees("33%");
    assert!(player.profile().escape().unwrap().is_hinted());
    assert_says(&played("--seed 1", "odds\n"), "Chances: code 1 33%, code 2 33%, code 3 33%");
}

#[test]
fn going_back_replays_the_same_world_as_practice_and_earns_nothing() {
    for seed in 0..8 {
        let mut profile = planned(seed, "0:1 11:2");
        let finish = |profile: &mut Profile| {
            while profile.escape().unwrap().only_fit().is_none() {
                profile.apply(RoomCommand::Wait(1)).unwrap();
            }
            (profile.escape().unwrap().only_fit().unwrap(), profile.escape().unwrap().replies())
        };
        let first = finish(&mut profile);
        let later = RetryCommand::FromMinute(Minute(79));
        assert!(matches!(profile.apply(later), Err(Refusal::NoSuchMinute(_))));
        profile.apply(RetryCommand::FromMinute(Minute(12))).unwrap();
        profile = format::decode(&edited(&profile, |_| {}), content()).unwrap();
        assert_eq!(profile.escape().unwrap().now(), Minute(12));
        assert_eq!(finish(&mut profile), first);
        profile.apply(RoomCommand::Open(first.0)).unwrap();
        assert!(profile.escape().unwrap().ending().is_some());
        assert_eq!(profile.progress().stars(chapter(1), Trial::Room), Stars::NONE);
    }
}

#[test]
fn enter_opens_the_one_code_that_is_not_pencilled_out() {
    let mut profile = planned(1, "0:1 11:2");
    while profile.escape().unwrap().only_fit().is_none() {
        profile.apply(RoomCommand::Wait(1)).unwrap();
    }
    let right = profile.escape().unwrap().only_fit().unwrap();
    for wrong in (1..=3).map(code).filter(|&it| !right.has(it)) {
        profile.apply(RoomCommand::Pencil(wrong)).unwrap();
    }
    let mut player = Player::new(profile, |_| {});
    player.sees("is left standing").press("Enter");
    assert_eq!(player.profile().progress().stars(chapter(1), Trial::Room).count(), 3);
}

#[test]
fn par_takes_the_guardian_by_surprise_and_the_listed_odds_stay_as_they_are() {
    let hp_with = |number: usize, stars: u32| {
        let room = chapter(number).room_id().to_string();
        let bytes = edited(&veteran(), |it| it["campaign"]["progress"]["rooms"][&room]["stars"] = json!(stars));
        let mut profile = format::decode(&bytes, content()).unwrap();
        profile.apply(CampaignCommand::StartFight(Opponent::Listed(chapter(number).guardian().id()))).unwrap();
        profile.duel().unwrap().fight().matchup().monster().stats.get(Stat::Hp)
    };
    assert_eq!(hp_with(1, 2), 2000, "the classic griffin's numbers are fixed");
    for number in 2..=12 {
        let (full, surprised) = (chapter(number).guardian().monster().stats.get(Stat::Hp), hp_with(number, 2));
        assert_eq!(hp_with(number, 1), full);
        assert!((full * 94 / 100..full).contains(&surprised), "{surprised} of {full}");
    }
}

#[test]
fn a_plan_that_can_fail_is_not_promised_a_sure_way_out() {
    let room = crate::support::ruled::ruled(4, (4, 7), "jam = 9;messages = 2;group = 2");
    let mut profile = Profile::new(Seed(1), content());
    profile.apply(CampaignCommand::EnterRoom(RoomChoice::Custom(room))).unwrap();
    profile.apply(RoomCommand::Schedule(rows("0:1"))).unwrap();
    let mut player = Player::new(profile, |_| {});
    player.resize(160, 48).sees("more moves can make sure of minute");
    assert!(!player.screen().contains("a sure way out"));
}
