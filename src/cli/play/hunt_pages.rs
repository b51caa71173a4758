//! A hunt's map, purse and potions, in lines.

use itertools::{Itertools, iproduct};

use crate::content::PotionId;
use crate::game::hunt::{Hunt, Lane, STEPS, Spot};
use crate::text::{Text, t};

pub fn purse(hunt: &Hunt, text: Text) -> String {
    let coins = t!(text, "coins", n = hunt.kit().coins);
    let held = t!(
        text,
        "play-purse",
        act = hunt.act() + 1,
        hp = hunt.hp(),
        full = hunt.build().full_hp(),
        credit = hunt.credit(),
        coins = coins
    );
    let minutes = hunt.minutes_left();
    format!("{held} {}", t!(text, if minutes < 0 { "play-moon-up" } else { "play-night" }, n = minutes.abs()))
}

pub fn map(hunt: &Hunt, text: Text) -> Vec<String> {
    let next = Spot::of_visit(hunt.route().len(), Lane::MIDDLE);
    let first = if next.act == hunt.act() { next.step } else { STEPS };
    let say = |(step, lane)| {
        let place = hunt.map().place(step, lane);
        let lanes = hunt.map().ways_on(step, lane).into_iter().map(Lane::number).join(", ");
        t!(
            text,
            "play-map-place",
            step = step + 1,
            lane = lane.number(),
            name = text.place_in_full(place),
            lanes = lanes
        )
    };
    let mut lines = vec![text.moon(hunt), t!(text, "play-map")];
    lines.extend(iproduct!(first..STEPS, Lane::ALL).map(say));
    lines.push(t!(text, "play-map-lair", name = text.place_in_full(hunt.map().place(STEPS, Lane::MIDDLE))));
    lines.extend(hunt.powers().iter().map(|power| text.power(power)));
    lines.push(t!(text, "play-map-ahead", n = (first + 2).min(STEPS + 1)));
    lines
}

/// What a hunt is, before its first step, and what each act asks, before that act's.
pub fn prologue(hunt: &Hunt, text: Text) -> Vec<String> {
    let mut lines = Vec::new();
    if hunt.route().len() == 0 {
        lines.push(t!(text, "hunt-pitch"));
        lines.extend(school(hunt, text));
    }
    if Spot::of_visit(hunt.route().len(), Lane::MIDDLE).step == 0 {
        lines.push(format!("{}.", t!(text, &format!("act-{}", hunt.act() + 1)).replace(" ·", ":")));
        lines.push(t!(text, "play-map-lair", name = text.place_in_full(hunt.map().place(STEPS, Lane::MIDDLE))));
        lines.push(text.moon(hunt));
        lines.extend(hunt.powers().iter().map(|power| text.power(power)));
    }
    lines
}

pub fn school(hunt: &Hunt, text: Text) -> Option<String> {
    let school = hunt.edition().school(hunt.school()?)?;
    Some(format!("{}: {}", text.school(school.id), text.school_rules(hunt.edition(), school).join(", ")))
}

pub fn potions(hunt: &Hunt, text: Text) -> Vec<String> {
    let say = |&id: &PotionId| {
        t!(text, "play-potion", id = id.as_str(), name = text.potion(id), about = text.about_potion(id))
    };
    hunt.kit().potions.iter().map(say).collect()
}
