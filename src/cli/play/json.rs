//! The game as one JSON object: everything that a player could see, and nothing more.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::session::{Reply, Session};
use crate::cli::escape::verdict_json;
use crate::game::hunt::{Hunt, Lane, Place, STEPS, Stage};
use crate::game::{Command, Escape, Event, Profile, Scene, Tried};
use crate::rules::duel::{Matchup, MoveIndex, Stat, Witcher};
use crate::rules::packs::Pack;
use crate::solve::Cancel;
use crate::solve::escape::{check, prove};

pub fn state(session: &Session, reply: &Reply) -> Value {
    let (profile, scene) = (&session.profile, session.profile.scene());
    let in_fight = matches!(scene, Scene::Fight | Scene::FightOver);
    let hp = match profile.hunt() {
        Some(hunt) => hunt.hp(),
        None if in_fight => profile.bout().fight().witcher().hp(),
        None => Witcher::wearing(profile.gear()).starting_hp(),
    };
    let finished = profile.hunt().filter(|hunt| hunt.outcome().is_some());
    let replay = finished.and_then(|hunt| std::path::absolute(session.folder.replay_of(hunt)?).ok());
    let outcome = match profile.hunt() {
        Some(hunt) => hunt.outcome().map(<&str>::from),
        None => profile.progress().next().is_none().then_some("won"),
    };
    json!({
        "scene": <&str>::from(scene),
        "choices": profile.choices().iter().map(|command| choice(session, command)).collect::<Vec<_>>(),
        "hp": hp,
        "events": events(profile, reply),
        "error": reply.error,
        "hint": reply.hint.as_ref().map(Command::to_string),
        "outcome": outcome,
        "score": finished.map(Hunt::score),
        "replay": replay.map(|path| path.to_string_lossy().into_owned()),
        "text": reply.lines,
        "room": matches!(scene, Scene::Room | Scene::RoomOver).then(|| room(profile.escape())),
        "fight": in_fight.then(|| fight(session)),
        "gear": profile.gear(),
        "items": profile.inventory().owned().collect::<BTreeMap<_, _>>(),
        "campaign": profile.forgives().then(|| campaign(profile)),
        "hunt": profile.hunt().map(hunt),
    })
}

fn choice(session: &Session, command: &Command) -> Value {
    let (hunt, fight) = (session.profile.hunt(), session.profile.bout().fight());
    let mut value = match (command, hunt, hunt.map(Hunt::stage)) {
        (&Command::Act(tactic), ..) => json!({ "expect": fight.matchup().expect(fight.position(), tactic) }),
        (&Command::Go(lane), Some(hunt), _) => {
            let spot = hunt.next_spots().into_iter().find(|spot| spot.lane == lane);
            json!({ "place": spot.map(|it| place(hunt.place(it))), "prospect": spot.and_then(|it| hunt.prospect(it, &session.answers).ok()) })
        }
        (&Command::Take(index), _, Some(Stage::Draft(draft))) => json!({ "boon": { "item": draft.cards[index].item } }),
        (&Command::Take(index), _, Some(Stage::Offers { offers, .. })) => json!(offers[index]),
        (Command::Leave, _, Some(Stage::Draft(draft))) => json!({ "boon": { "coins": draft.coins } }),
        _ => json!({}),
    };
    value["command"] = command.to_string().into();
    value
}

/// A command that caused no event of the rules, such as a purchase, still tells what it did.
fn events(profile: &Profile, reply: &Reply) -> Vec<Value> {
    let event = |event: &Event| match *event {
        Event::Sent(row) => json!({ "event": "sent", "minute": row.minute, "code": row.code }),
        Event::Tried(row, tried) => {
            json!({ "event": "tried", "minute": row.minute, "code": row.code, "opened": tried == Tried::Opened, "jammed": tried == Tried::Jammed })
        }
        Event::Reply(minute) => json!({ "event": "reply", "minute": minute }),
        Event::OneCodeFits => json!({ "event": "one-code-fits" }),
        Event::PadlockFree => json!({ "event": "padlock-free" }),
        Event::LastMinute => json!({ "event": "last-minute" }),
        Event::RoomEnded => json!({ "event": "room-ended", "ending": profile.escape().ending() }),
        Event::Turn(turn) => json!({
            "event": "turn",
            "action": turn.tactic(),
            "dealt": turn.dealt,
            "monster_action": turn.reaction.played.map(|index| &profile.bout().fight().matchup().monster().get(index).id),
            "taken": turn.reaction.taken(),
            "witcher_hp": turn.after.witcher_hp,
            "monster_hp": turn.after.monster_hp,
        }),
        Event::FightEnded => {
            let bout = profile.bout();
            json!({ "event": "fight-ended", "outcome": bout.fight().outcome(), "stars": bout.stars(), "rewards": bout.rewards() })
        }
        Event::Sold { copies, coins } => json!({ "event": "sold", "copies": copies, "coins": coins }),
        Event::HuntEnded => json!({ "event": "hunt-ended" }),
    };
    match &reply.done {
        Some(command) if reply.events.is_empty() => vec![json!({ "event": "done", "command": command.to_string() })],
        _ => reply.events.iter().map(event).collect(),
    }
}

fn room(escape: &Escape) -> Value {
    let (room, plan) = (escape.room(), escape.timetable());
    let code = |code| json!({ "code": code, "label": escape.label(code), "refused": escape.was_refused(code), "pencilled": escape.is_pencilled(code) });
    json!({
        "numbers": room.numbers(),
        "par": escape.puzzle().par,
        "codes": room.codes().map(code).collect::<Vec<_>>(),
        "minute": escape.now(),
        "padlock_free_at": escape.padlock_free_at(),
        "played": escape.played(),
        "planned": escape.scheduled(),
        "replies": escape.replies(),
        "one_code_fits": escape.deduced().is_some(),
        "verdict": verdict_json(&plan, &prove(&plan), check(&plan, &Cancel::new()).ok().as_ref()),
    })
}

fn fight(session: &Session) -> Value {
    let bout = session.profile.bout();
    let (matchup, position) = (bout.fight().matchup(), bout.fight().position());
    let (monster, stance) = (matchup.monster(), position.stance);
    json!({
        "monster": monster.id,
        "win_chance": session.answers.solution(matchup).ok().and_then(|solution| solution.win_chance_at(position)),
        "trait": bout.marked(),
        "monster_hp": position.monster_hp,
        "monster_full_hp": monster.stats.get(Stat::Hp),
        "rage_below": monster.rage_below,
        "full_hp": matchup.witcher().stats.get(Stat::Hp),
        "stamina": stance.stamina,
        "full_stamina": matchup.witcher().stamina,
        "quen": stance.shielded,
        "yrden": stance.trap,
        "turn": bout.turn_number(bout.turns().len()),
        "shown": stance.intent.into_iter().chain(stance.next).map(|index| &monster.get(index).id).collect::<Vec<_>>(),
        "moves": monster.indexes().map(|index| monster_move(matchup, index)).collect::<Vec<_>>(),
    })
}

fn monster_move(matchup: &Matchup, index: MoveIndex) -> Value {
    let played = matchup.monster().get(index);
    let mut value = json!(played);
    value["damage"] = matchup.threat(played).into();
    value["then"] = json!(played.then.map(|next| &matchup.monster().get(next).id));
    value
}

fn campaign(profile: &Profile) -> Value {
    let (progress, collection) = (profile.progress(), profile.collection());
    let pack = |(pack, count): (Pack, u32)| json!({ "kind": pack.kind, "rarity": pack.rarity, "count": count });
    json!({
        "chapter": progress.chapter(),
        "stars": progress.star_count().0,
        "coins": collection.coins(),
        "signs": progress.signs(),
        "packs": collection.shelf().into_iter().map(pack).collect::<Vec<_>>(),
    })
}

fn hunt(hunt: &Hunt) -> Value {
    let kit = hunt.kit();
    let steps: Vec<[Value; 3]> =
        (0..STEPS).map(|step| Lane::ALL.map(|lane| place(hunt.map().place(step, lane)))).collect();
    json!({
        "seed": hunt.seed(),
        "rank": hunt.rank(),
        "act": hunt.act() + 1,
        "route": hunt.route().map(|(spot, hp)| json!({ "lane": spot.lane, "hp": hp })).collect::<Vec<_>>(),
        "full_hp": kit.full_hp(),
        "credit": hunt.credit(),
        "coins": kit.coins,
        "minutes_left": hunt.minutes_left(),
        "moon_percent": hunt.moon_percent(),
        "signs": kit.signs,
        "charms": kit.charms,
        "assisted": hunt.is_assisted(),
        "fight_turns": hunt.fight_turns(),
        "map": steps,
        "lair": place(Place::Lair(hunt.map().lair)),
    })
}

fn place(place: Place) -> Value {
    let mut value = match place {
        Place::Monster(it) | Place::Danger(it) | Place::Lair(it) => {
            json!({ "monster": it.species, "trait": it.marked })
        }
        Place::Room(room) => json!({ "numbers": room.numbers() }),
        Place::Event(encounter) => json!({ "event": encounter }),
        Place::Shop | Place::Camp => json!({}),
    };
    value["kind"] = <&str>::from(place).into();
    value
}
