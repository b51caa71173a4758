//! The first edition's maps, which have no layout and make up their own classic rooms.

use itertools::Itertools;

use super::map::{Steps, foes, shuffled};
use super::{Lane, Map, Place, STEPS};
use crate::content::Edition;
use crate::rules::escape::{Room, RoomNumbers};
use crate::rules::{Dice, below, between};

/// Swaps tried on a map that starts with one kind of place to a step.
const SHUFFLES: usize = 400;

impl Map {
    pub(super) fn scattered(act: usize, edition: &Edition, dice: &mut Dice) -> Self {
        let rules = edition.act(act);
        let lair = foes(&rules.lair, None, 1, edition, dice)[0];
        let monsters =
            foes(&rules.monster, Some(lair.species), 5, edition, dice).into_iter().map(Place::Monster).collect_vec();
        let dangers =
            foes(&rules.danger, Some(lair.species), 2, edition, dice).into_iter().map(Place::Danger).collect_vec();
        let events = shuffled(edition.events().collect(), dice).into_iter().map(Place::Event).collect_vec();
        let rooms = [(); 7].map(|()| Place::Room(drawn_room(act, dice)));
        let extras = shuffled(vec![events[1], Place::Shop, rooms[6], monsters[4]], dice);
        let middle = vec![
            [monsters[0], monsters[1], dangers[0]],
            [events[0], extras[0], Place::Camp],
            [rooms[3], rooms[4], rooms[5]],
            [monsters[2], monsters[3], dangers[1]],
        ];
        let middle = shuffled(middle, dice);
        let last = [if extras[1] == Place::Shop { extras[2] } else { extras[1] }, Place::Shop, Place::Camp];
        let mut steps = [[rooms[0], rooms[1], rooms[2]], middle[0], middle[1], middle[2], middle[3], last];
        // The first step stays all rooms, so that nobody meets a monster before their first card.
        let mut anywhere = || (1 + below(dice, STEPS - 1), below(dice, Lane::ALL.len()));
        for _ in 0..SHUFFLES {
            let ((step, lane), (other_step, other_lane)) = (anywhere(), anywhere());
            let mut swapped = steps;
            swapped[step][lane] = steps[other_step][other_lane];
            swapped[other_step][other_lane] = steps[step][lane];
            if is_fair(&swapped) {
                steps = swapped;
            }
        }
        Self { steps, lair, powers: Vec::new(), roads: None }
    }
}

/// Every route meets two or three rooms and two or three monsters, and the last step offers a camp.
fn is_fair(steps: &Steps) -> bool {
    let meets_two_or_three = |is_counted: fn(&Place) -> bool| {
        let (fewest, most) = met_on_routes(steps, is_counted);
        fewest >= 2 && most <= 3
    };
    let has_twice = |places: &[Place; 3], place| places.iter().filter(|&&it| it == place).count() > 1;
    meets_two_or_three(|place| matches!(place, Place::Room(_)))
        && meets_two_or_three(|place| place.foe().is_some())
        && steps[STEPS - 1].contains(&Place::Camp)
        && !steps.iter().any(|places| has_twice(places, Place::Shop) || has_twice(places, Place::Camp))
}

/// The fewest and the most such places on any route.
fn met_on_routes(steps: &Steps, is_counted: fn(&Place) -> bool) -> (u32, u32) {
    let widest = |(fewest, most): (u32, u32), (few, many): (u32, u32)| (fewest.min(few), most.max(many));
    let mut up_to_lane = [(0, 0); Lane::ALL.len()];
    for places in steps {
        up_to_lane = Lane::ALL.map(|lane| {
            let (fewest, most) = lane.neighbours().map(|before| up_to_lane[before.index()]).fold((u32::MAX, 0), widest);
            let here = u32::from(is_counted(&places[lane.index()]));
            (fewest + here, most + here)
        });
    }
    up_to_lane.into_iter().fold((u32::MAX, 0), widest)
}

/// Spaced sends always get out in time, so no room needs more credit than it has codes. More credit buys minutes.
/// In some rooms the padlock allows one try only, so that a guess at minute 0 is not free everywhere.
fn drawn_room(act: usize, dice: &mut Dice) -> Room {
    let codes = between(dice, 3 + u32::from(act > 0), 4 + u32::from(act > 0));
    let (reply_min, width) = (between(dice, 8, 16), between(dice, 6, 10));
    let (jam, spare) = (between(dice, reply_min - 2, reply_min + width), between(dice, 2, width + 4));
    let by_spacing = |sends: u32| reply_min + width * sends - 1;
    let has_one_try = below(dice, 5) < 2;
    let limit = spare + if has_one_try { by_spacing(codes - 1) } else { by_spacing(codes - 2).max(jam + 1) };
    let jam = if has_one_try { limit } else { jam };
    let numbers = RoomNumbers { codes, limit, reply_min, reply_max: reply_min + width - 1, jam, messages: None };
    Room::new(numbers).expect("the numbers are small")
}
