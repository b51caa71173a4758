//! The planner, the twelve rooms and the generator.

use crate::support::content;
use griffinlock::internal::*;
use griffinlock::rules::escape::*;
use griffinlock::rules::escape::{Plan, Row, Step};
use griffinlock::solve::Cancel;
use griffinlock::solve::escape::{Difficulty, check, find_plan, generate, prove};
use itertools::{Itertools, iproduct};

use crate::support::{chapter, dice, room};

fn best(room: Room) -> Option<u32> {
    find_plan(room, &Cancel::new()).unwrap().map(|plan| check(&plan, &Cancel::new()).unwrap().worst.unwrap().0)
}

fn with_messages(room: Room, messages: u32) -> Room {
    Room::new(RoomNumbers { messages: Some(messages), ..room.numbers() }).unwrap()
}

#[test]
fn it_finds_the_known_plans() {
    assert_eq!(best(Room::CLASSIC), Some(31));
    assert_eq!([0, 1].map(|messages| best(with_messages(Room::CLASSIC, messages))), [Some(62), Some(40)]);
    assert_eq!(best(with_messages(room(6, 51, 90), 8)), Some(51));
    assert_eq!(best(with_messages(room(2, 35, 90), 6)), Some(35));
    assert_eq!(best(room(12, 600, 900)), Some(40));
    assert_eq!(best(room(1, 0, 30)), Some(0));
    assert_eq!(
        best(
            Room::new(RoomNumbers { codes: 2, limit: 57, reply_min: 30, reply_max: 60, jam: 60, messages: Some(4) })
                .unwrap()
        ),
        Some(57)
    );
    assert_eq!([best(with_messages(room(2, 35, 90), 5)), best(room(3, 29, 30))], [None, None]);
}

#[test]
fn small_rooms_are_settled_as_brute_force_settles_them() {
    const LIMIT: u32 = 6;
    let mut impossible = 0;
    for (codes, spread, jam, messages) in iproduct!([2, 3, 4], [0, 1, 3], [1, 2, 20], 0..=4) {
        if codes * messages > 12 && jam != 20 {
            continue;
        }
        let room = Room::new(RoomNumbers {
            codes,
            limit: LIMIT,
            reply_min: 2,
            reply_max: 2 + spread,
            jam,
            messages: Some(messages),
        })
        .unwrap();
        let row = |action, (minute, code)| Row { minute: Minute(minute), action, code };
        let sends = iproduct!(0..=LIMIT - 2, room.codes()).map(|it| row(Step::Send, it)).collect_vec();
        let sends =
            (0..=messages as usize).flat_map(|count| sends.iter().copied().combinations_with_replacement(count));
        // Codes are alike, so those that are tried can be the first ones. A try at a jammed padlock only does harm.
        let minutes = (0..=LIMIT)
            .powerset()
            .filter(|it| it.len() < codes as usize && it.iter().tuple_windows().all(|(a, b)| b - a > jam));
        let tries =
            minutes.map(|it| it.into_iter().zip(room.codes()).map(|it| row(Step::Try, it)).collect_vec()).collect_vec();
        let worsts = iproduct!(sends, &tries)
            .filter_map(|(sends, tries)| prove(&Plan::new(room, [sends, tries.clone()].concat()).ok()?).ok());
        let (truth, planning) = (worsts.min(), Planning::of(room, Effort::Quick, &Cancel::new()).unwrap());
        assert_eq!(planning.worst(), truth, "{room:?}");
        assert!(truth.map_or(planning.bound > room.limit(), |truth| planning.bound == truth), "{room:?}");
        impossible += usize::from(truth.is_none());
    }
    assert!(impossible > 5);
}

#[test]
fn every_par_is_proved_and_needs_a_new_plan() {
    assert_eq!((chapter(1).room().file.room, chapter(1).room().file.par), (Room::CLASSIC, Some(Minute(51))));
    let mut previous: Vec<Row> = Vec::new();
    for SolvedRoom { room, par, par_plan, bound, .. } in
        content().chapters().map(|chapter| SolvedRoom::listed(chapter.room()))
    {
        assert!(room.codes().len() <= 8);
        assert_eq!(check(&Plan::new(room, par_plan.clone()).unwrap(), &Cancel::new()).unwrap().worst, par);
        let planning = Planning::of(room, Effort::Quick, &Cancel::new()).unwrap();
        assert!(planning.is_optimal() && planning.worst() == bound && bound <= par, "{room:?}");
        // Even with its unknown codes and spare messages cut off, the previous room's plan must miss par.
        previous.retain(|row| room.has(row.code.last()));
        for kept in 0..=previous.len() {
            let worst = Plan::new(room, previous[..kept].to_vec()).ok().and_then(|plan| prove(&plan).ok());
            assert!(worst.is_none_or(|worst| Some(worst) > par), "{room:?}");
        }
        previous = par_plan.clone();
    }
}

#[test]
fn generated_rooms_come_with_a_proof_and_repeat_with_their_seed() {
    for difficulty in Difficulty::ALL {
        let made = [1, 1, 2].map(|seed| generate(difficulty, &mut dice(seed), &Cancel::new()).unwrap());
        assert!(made[0] == made[1] && made[0] != made[2]);
        for made in made {
            assert_eq!(check(&made.plan, &Cancel::new()).unwrap().worst, Some(made.par));
            assert!((3..=8).contains(&made.plan.room().codes().len()));
        }
    }
}

#[test]
fn the_daily_room_depends_on_the_date_alone() {
    let rooms = [5, 5, 12].map(|day| {
        SolverCache::default().solved_room(RoomChoice::Daily(jiff::civil::date(2026, 1, day)), content()).unwrap().room
    });
    assert!(rooms[0] == rooms[1] && rooms[0] != rooms[2]);
}
