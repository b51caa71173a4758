//! The planner, the twelve rooms and the generator.

use griffinlock::internal::{Chapter, Puzzle};
use griffinlock::rules::escape::*;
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
    assert_eq!([best(with_messages(room(2, 35, 90), 5)), best(room(3, 29, 30))], [None, None]);
}

#[test]
fn it_matches_trying_every_plan_in_small_rooms() {
    for (codes, spread, jam, messages) in iproduct!([3, 4], [1, 2], [3, 20], [2, 3, 4]) {
        let room = Room::new(RoomNumbers {
            codes,
            limit: 8,
            reply_min: 2,
            reply_max: 2 + spread,
            jam,
            messages: Some(messages),
        })
        .unwrap();
        let row = |action, (minute, code)| Row { minute: Minute(minute), action, code };
        let sends = iproduct!(0..7, room.codes())
            .map(|it| row(Step::Send, it))
            .combinations_with_replacement(messages as usize);
        let tries = [0, 4, 8].into_iter().zip(room.codes()).map(|it| row(Step::Try, it)).powerset();
        let worsts = iproduct!(sends, tries)
            .filter_map(|(sends, tries)| prove(&Plan::new(room, sends.into_iter().chain(tries)).ok()?).ok());
        assert_eq!(best(room), worsts.min().map(|worst| worst.0), "{room:?}");
    }
}

#[test]
fn every_par_is_proved_and_needs_a_new_plan() {
    assert_eq!((chapter(1).room().room, chapter(1).room().par), (Room::CLASSIC, Some(Minute(51))));
    let mut previous: Vec<Row> = Vec::new();
    for Puzzle { room, par, par_plan, .. } in Chapter::all().map(Chapter::puzzle) {
        assert!(room.codes().len() <= 8);
        assert_eq!(check(&Plan::new(room, par_plan.clone()).unwrap(), &Cancel::new()).unwrap().worst, par);
        assert!(best(room).unwrap() <= par.unwrap().0);
        // Even with its unknown codes and spare messages cut off, the previous room's plan must miss par.
        previous.retain(|row| room.has(row.code));
        for kept in 0..=previous.len() {
            let worst = Plan::new(room, previous[..kept].to_vec()).ok().and_then(|plan| prove(&plan).ok());
            assert!(worst.is_none_or(|worst| Some(worst) > par), "{room:?}");
        }
        previous = par_plan;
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
    let rooms = [5, 5, 12].map(|day| Puzzle::daily(jiff::civil::date(2026, 1, day), &Cancel::new()).unwrap().room);
    assert!(rooms[0] == rooms[1] && rooms[0] != rooms[2]);
}
