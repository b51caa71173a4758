//! Timetables under the further rules: the worked values, brute force, the planner, and the files.

use std::collections::BTreeMap;

use griffinlock::internal::*;
use griffinlock::rules::escape::*;
use griffinlock::rules::escape::{Dark, Plan, Row, Side, Step};
use griffinlock::rules::{Dice, Seed, Stream};
use griffinlock::solve::Cancel;
use itertools::Itertools;
use serde_json::json;

use crate::support::ruled::{World, deeds, roll, rule_sets, ruled, small_room};
use crate::support::{code, content, dice, edited, rows};

#[test]
fn every_worked_value() {
    let raven = "[raven];reply_min = 3;reply_max = 8";
    let (group, pair) = (ruled(8, (6, 9), "group = 4"), ruled(4, (6, 12), "right = 2"));
    let (long_storm, storm) = (ruled(3, (10, 15), "dark = [[8, 22]]"), ruled(3, (10, 15), "dark = [[8, 15]]"));
    let table = [
        (group, "0:1+2+3+4 4:1+2+5+6 8:1+3+5+7", "safe 17 65/4"),
        (group, "0:1+2+3+4 3:1+2+5+6 6:1+3+5+7", "145/192"),
        (ruled(4, (6, 9), "group = 3"), "0:1+2+3 0:2+3 0:3", "safe 9 143/16"),
        (pair, "0:2 0:3 0:3 0:4 0:4 0:4 0:4", "safe 12 251/21"),
        (pair, "0:2 0:3 0:3 0:4 0:4 0:4", "2/3"),
        (pair, "0:1 7:2 14:3", "safe 26 133/6"),
        (ruled(4, (14, 19), raven), "0:1 6:2 0:r3", "safe 25 139/8"),
        (ruled(4, (14, 19), &format!("group = 2;{raven}")), "0:1+2 0:r1+3", "safe 19 71/4"),
        (long_storm, "0:1 6:2", "1/3"),
        (long_storm, "0:1 0:2 0:2", "safe 23 23"),
        (storm, "0:1 6:2", "11/18"),
        (storm, "0:1 7:2", "safe 22 115/6"),
        (ruled(3, (6, 9), "jam = 9;warm = true"), "0:t2", "safe 10 20/3"),
        (ruled(5, (6, 9), "jam = 9;warm = true"), "0:t3 0:1 0:4", "safe 10 8"),
        (ruled(3, (6, 9), "jam = 9;frozen = 12"), "0:1 12:t2", "safe 22 46/3"),
    ];
    for (room, plan, expected) in table {
        let verdict = check_from(&Plan::new(room, rows(plan)).unwrap(), &Seen::nothing(room), &Cancel::new()).unwrap();
        let safe = verdict.worst.zip(verdict.mean).map(|(worst, mean)| format!("safe {worst} {mean}"));
        assert_eq!(safe.unwrap_or(verdict.chance.to_string()), expected, "{plan}");
    }
}

/// Follows a timetable with worlds that have all looked alike so far, each with its chance. Adds up the exits.
fn follow(
    plan: &Plan,
    worlds: Vec<(World, f64)>,
    [now, mut free]: [u32; 2],
    mut done: usize,
    exits: &mut BTreeMap<u32, f64>,
) {
    let (room, mut worlds) = (plan.room(), worlds);
    let mut leave = |minute: u32, worlds: &[(World, f64)]| {
        if minute <= room.limit().0 {
            *exits.entry(minute).or_default() += worlds.iter().map(|it| it.1).sum::<f64>();
        }
    };
    if worlds.iter().map(|it| it.0.right).all_equal() {
        return leave(now.max(free), &worlds);
    }
    while let Some(&row) = plan.rows().get(done).filter(|row| row.minute.0 == now) {
        done += 1;
        if row.action != Step::Try {
            let spread = |(world, chance): &(World, f64)| {
                let after = world.after_sending(room, row);
                after.iter().map(|it| (it.clone(), chance / after.len() as f64)).collect_vec()
            };
            worlds = worlds.iter().flat_map(spread).collect();
            continue;
        }
        let was_free = now >= free;
        free = free.max(now + room.numbers().jam + 1);
        if was_free {
            let (opened, wrong): (Vec<_>, Vec<_>) = worlds.into_iter().partition(|it| it.0.right == row.code);
            if !opened.is_empty() {
                leave(now, &opened);
            }
            let by_answer = wrong.into_iter().into_group_map_by(|it| it.0.answers(room, row.code));
            return by_answer.into_values().for_each(|worlds| follow(plan, worlds, [now, free], done, exits));
        }
    }
    for worlds in worlds
        .into_iter()
        .filter(|_| now < room.limit().0)
        .into_group_map_by(|it| it.0.shows(room, now + 1))
        .into_values()
    {
        follow(plan, worlds, [now + 1, free], done, exits);
    }
}

fn some_timetable(room: Room, dice: &mut Dice) -> Plan {
    let mut plan = Plan::empty(room);
    for _ in 0..roll(dice, 1, 9) {
        let all = deeds(room, roll(dice, 0, 8).saturating_sub(2));
        let row = all[roll(dice, 0, all.len() as u32 - 1) as usize];
        plan = Plan::new(room, [plan.rows(), &[row]].concat()).unwrap_or(plan);
    }
    plan
}

#[test]
fn the_checker_agrees_with_brute_force_under_every_rule_and_pair() {
    let (mut dice, mut safe) = (dice(1), 0);
    for rules in rule_sets().repeat(150) {
        let room = small_room(rules, 6, &mut dice);
        let (plan, worlds) = (some_timetable(room, &mut dice), World::all(room));
        let (mut exits, share) = (BTreeMap::new(), 1.0 / worlds.len() as f64);
        follow(&plan, worlds.into_iter().map(|it| (it, share)).collect(), [0, room.rules().frozen], 0, &mut exits);
        let verdict = check_from(&plan, &Seen::nothing(room), &Cancel::new()).unwrap();
        assert_eq!(
            verdict.exits.iter().map(|it| it.0.0).collect_vec(),
            exits.keys().copied().collect_vec(),
            "{plan:?}"
        );
        assert!(
            verdict.exits.iter().all(|(minute, chance)| (chance.to_f64() - exits[&minute.0]).abs() < 1e-9),
            "{plan:?}"
        );
        let is_safe = exits.values().sum::<f64>() > 1.0 - 1e-9;
        assert_eq!(verdict.worst, exits.keys().last().filter(|_| is_safe).copied().map(Minute), "{plan:?}");
        safe += usize::from(is_safe);
    }
    assert!(safe > 300, "{safe}");
}

/// The chance at the start is the mean of the chances later on, and a plan is safe exactly when its chance is 1.
/// Finding the par would take far longer than playing the room.
fn entered_without_par(room: Room, seed: Seed) -> Profile {
    let (source, par_plan) = (RoomSource::Custom, Vec::new());
    let puzzle = SolvedRoom {
        source,
        room,
        par: None,
        bound: None,
        par_plan,
        is_live: false,
        fewest_texts: None,
        narration: None,
    };
    let escape = json!(Escape::new(puzzle, &mut seed.dice(Stream::Rooms)));
    format::decode(&edited(&Profile::new(seed, content()), |it| it["campaign"]["escape"] = escape), content()).unwrap()
}

#[test]
fn the_verdict_on_what_remains_is_borne_out_by_play() {
    let (mut dice, mut foretold, mut out) = (dice(2), 0.0, 0.0);
    for rules in rule_sets().repeat(120) {
        let room = small_room(rules, 6, &mut dice);
        let mut profile = entered_without_par(room, Seed(roll(&mut dice, 0, 1 << 30).into()));
        profile.apply(RoomCommand::Schedule(some_timetable(room, &mut dice).rows().to_vec())).unwrap();
        let _ = profile.apply(RoomCommand::Wait(roll(&mut dice, 1, 7)));
        let escape = profile.escape().unwrap();
        if escape.still_planning().is_err() {
            continue;
        }
        let (plan, seen) = escape.standing();
        let verdict = check_from(&plan, &seen, &Cancel::new()).unwrap();
        assert_eq!(verdict.is_safe(), verdict.chance.to_string() == "1", "{plan:?} {seen:?}");
        while let escape = profile.escape().unwrap()
            && escape.ending().is_none()
        {
            profile
                .apply(escape.only_fit().map_or(Command::Room(RoomCommand::Wait(1)), |it| RoomCommand::Open(it).into()))
                .unwrap();
            assert_eq!(profile.check(), Ok(()));
        }
        let minute = profile.escape().unwrap().ending().unwrap().out;
        assert!(
            minute.map_or(!verdict.is_safe(), |minute| verdict.exits.iter().any(|it| it.0 == minute)),
            "{plan:?} {seen:?}"
        );
        (foretold, out) = (foretold + verdict.chance.to_f64(), out + f64::from(minute.is_some()));
    }
    assert!(out > 300.0 && (foretold - out).abs() < 30.0, "{foretold} {out}");
}

#[test]
fn the_planner_finds_the_best_of_all_timetables() {
    fn best(plan: &Plan, all: &[Row]) -> Option<Minute> {
        let has_one_left = |step: Step| {
            let allowed = step.channel().map_or(Some(1), |channel| plan.room().service(channel).messages);
            allowed > Some(plan.rows().iter().filter(|row| row.action == step).count() as u32)
        };
        let longer =
            all.iter().enumerate().filter(|(_, row)| has_one_left(row.action)).filter_map(|(at, &row)| {
                best(&Plan::new(plan.room(), [plan.rows(), &[row]].concat()).ok()?, &all[at..])
            });
        longer.chain(prove_from(plan, &Seen::nothing(plan.room())).ok()).min()
    }
    let (mut dice, mut found) = (dice(3), 0);
    for rules in rule_sets().repeat(2) {
        let room = small_room(rules, 2, &mut dice);
        // Time for one try before the opening, and no more.
        let numbers = RoomNumbers {
            codes: room.numbers().codes.min(4),
            limit: 9,
            jam: room.numbers().jam.max(4),
            ..room.numbers()
        };
        let room = Room::new(numbers).unwrap().with_rules(*room.rules()).unwrap();
        let expected = best(&Plan::empty(room), &(0..7).flat_map(|minute| deeds(room, minute)).collect_vec());
        let planning = Planning::of(room, Effort::Quick, &Cancel::new()).unwrap();
        assert_eq!((planning.worst(), planning.bound), (expected, expected.unwrap_or(Minute(10))), "{room:?}");
        found += usize::from(expected.is_some());
    }
    assert!(found > 15, "{found}");
}

#[test]
fn a_room_refuses_what_its_rules_forbid() {
    let fault = |room, plan| Plan::new(room, rows(plan)).err().map(|it| it.fault);
    let refused = |why| Some(RowFault::Refused(why));
    let pair = ruled(4, (6, 8), "right = 2;group = 2;dark = [[3, 4], [5, 9]]");
    assert_eq!(fault(pair, "0:1+2+3"), Some(RowFault::TooManyCodes(2)));
    assert_eq!(fault(pair, "0:t1"), Some(RowFault::PadlockTakes(2)));
    assert_eq!(fault(pair, "0:r1"), refused(Refused::NoFlightsLeft(0)));
    assert_eq!(fault(pair, "3:1"), refused(Refused::NoSignal(Minute(10))));
    assert_eq!(fault(pair, "0:1 0:1 0:2 0:3"), None);
    assert_eq!(fault(pair, "0:1 0:1 0:2 2:2"), refused(Refused::TooManyCopies(3)));
}

#[test]
fn the_library_s_phone_and_padlock_follow_a_room_s_rules() {
    let dark = Dark::try_from(vec![[30, 50]]).unwrap();
    let rules = RoomRules { dark, frozen: 5, warm: true, ..RoomRules::CLASSIC };
    let room = Room::CLASSIC.with_rules(rules).unwrap();
    let (mut phone, at) = (Phone::in_room(room, code(2)), |minute| Watch::at(Minute(minute)));
    phone.send_message(code(2), &at(0), &mut dice(4)).unwrap();
    assert_eq!(phone.send_message(code(2), &at(30), &mut dice(4)), Err(Refused::NoSignal(Minute(51))));
    assert_eq!([50, 51].map(|minute| phone.check_message(&at(minute))), [Message::Nothing, Message::RightCode]);
    let open = |number, minute| Padlock::in_room(room, code(2)).open(code(number), &at(minute));
    assert_eq!([open(2, 4), open(1, 5), open(2, 5)], [Latch::Stuck, Latch::Warm(Side::Higher), Latch::Open]);
}

#[test]
fn files_take_the_rules_and_name_their_mistakes() {
    let room = ruled(
        4,
        (6, 9),
        "group = 3;right = 2;frozen = 2;dark = [[20, 22]];[raven];reply_min = 3;reply_max = 8;messages = 2",
    );
    let file = room::RoomFile { id: None, name: None, room, par: None, bound: None, is_live: true };
    assert_eq!(room::read(room::write(&file).as_bytes()), Ok(file));
    let read = |text: &str| plan::read(text.as_bytes(), room).map(|it| it.plan.rows().to_vec());
    for text in [
        "0 send 1+2+3\n0 raven 1+3\n2 try 1+3",
        "send 3 + 2 + 1 at 0\nsend the raven with 1+3 at 0\ntry 3+1 at minute 2",
        "minute,action,code\n0,send,1+2+3\n0,raven,1+3\n2,try,1+3",
    ] {
        assert_eq!(read(text), Ok(rows("0:1+2+3 0:r1+3 2:t1+3")), "{text}");
    }
    for text in ["1+2 send 1", "0 send 1+1", "0 send 1 +2", "0 send 1+5", "0 send 1+17", "0 try raven 1"] {
        assert_eq!(read(text).map_err(|it| it.line), Err(Some(1)), "{text}");
    }
    for text in [
        "right = 2\nwarm = true",
        "codes = 1\nright = 2",
        "\ndark = [[9, 3]]",
        "\ndark = [3, 9]",
        "\ndark = [[1, 2000]]",
        "\n[raven]\nreply_min = 3",
        "[raven]\nspeed = 3",
        "\nraven = 3",
    ] {
        assert_eq!(room::read(text.as_bytes()).map_err(|it| it.line), Err(Some(2)), "{text}");
    }
}
