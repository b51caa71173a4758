//! The game as one JSON object: everything that a player could see, and nothing more.

use serde_json::{Value, json};

use super::game::{Game, Reply};
use super::puzzle;
use crate::cli::duel::TurnJson;
use crate::cli::escape::{odds_json, verdict_json};
use crate::cli::output::object;
use crate::formats::room_code;
use crate::game::hunt::{Change, Hunt, Lane, Place, STEPS, Spot};
use crate::game::view::{CodeView, RoomView, Source, View};
use crate::game::{Command, Duel, Event, FightCommand, Front, HuntCommand, Profile, Tried};
use crate::rules::duel::{Matchup, MoveIndex, Stat};
use crate::rules::escape::{Channel, Step};
use crate::rules::packs::Pack;
use crate::solve::Cancel;
use crate::solve::escape::{Seen, check_from, prove_from};
use crate::text::Text;

pub fn state(game: &Game, reply: &Reply) -> Value {
    let (profile, view) = (&game.profile, game.profile.view());
    let (hunt_in_front, tale, outcome) = match profile.front() {
        Front::Campaign => (None, None, profile.progress().next().is_none().then_some("won")),
        Front::Puzzle(_) => (None, None, None),
        Front::Hunt(hunt) => (Some(hunt), None, hunt.outcome().map(<&str>::from)),
        Front::Tale(tale) => (None, Some(tale), tale.next().is_none().then_some("won")),
    };
    let hp = match &view {
        View::Fight(view) if hunt_in_front.is_none() => view.duel.fight().witcher().hp(),
        _ => profile.hp().0,
    };
    let finished = hunt_in_front.filter(|hunt| hunt.result().is_some());
    let replay = finished.and_then(|hunt| std::path::absolute(game.folder.replay_of(hunt)?).ok());
    json!({
        "scene": <&str>::from(profile.scene()),
        "choices": profile.choices().iter().map(|command| choice(game, &view, command)).collect::<Vec<_>>(),
        "hp": hp,
        "events": events(profile, game.text, reply),
        "error": reply.error,
        "hint": reply.hint.as_ref().map(Command::to_string),
        "outcome": outcome,
        "score": finished.map(Hunt::score),
        "replay": replay.map(|path| path.to_string_lossy().into_owned()),
        "text": reply.lines,
        "room": if let View::Room(view) = &view { room(game, view) } else { Value::Null },
        "fight": if let View::Fight(view) = &view { fight(game, view.duel) } else { Value::Null },
        "puzzle": if let View::Puzzle(attempt) = &view { puzzle::json(game, attempt) } else { Value::Null },
        "collection": reply.collection,
        "gear": profile.gear(),
        "items": object(profile.inventory().owned()),
        "tale": tale.map(|it| json!({ "id": it.tale().id, "chapter": it.index() + 1, "chapters": it.tale().chapters.len(), "stars": it.total_stars() })),
        "campaign": hunt_in_front.is_none().then(|| campaign(profile)),
        "hunt": hunt_in_front.map(hunt),
    })
}

fn choice(game: &Game, view: &View, command: &Command) -> Value {
    let mut value = match (command, view) {
        (&Command::Fight(FightCommand::Act(action)), View::Fight(view)) => {
            let fight = view.duel.fight();
            let sum = game.text.sums(fight, action).join(" ");
            json!({ "expect": fight.matchup().expect(fight.position(), action), "sum": sum })
        }
        (&Command::Hunt(HuntCommand::Go(lane)), View::Map(hunt, ways))
            if let Some(way) = ways.iter().find(|it| it.spot.lane == lane) =>
        {
            json!({ "place": place(way.place), "prospect": hunt.preview(way.spot, &game.cache).ok() })
        }
        (&Command::Hunt(HuntCommand::Drink(potion)), _) => json!({ "potion": potion }),
        (_, View::Choice(_, view)) => match (view.taken_by(command), view.source) {
            (Some(offer), Source::Pack { .. }) => json!({ "boon": offer.benefit }),
            (Some(offer), Source::Venue(_)) => json!(offer),
            (None, Source::Pack { coins, .. }) => json!({ "boon": { "coins": coins } }),
            (None, Source::Venue(_)) => view.toll.map_or(json!({}), |toll| json!({ "price": toll })),
        },
        _ => json!({}),
    };
    if let (&Command::Hunt(HuntCommand::Take(index)), View::Choice(hunt, view)) = (command, view)
        && let Some(offer) = view.taken_by(command)
    {
        let forecast = hunt.forecast(offer.benefit);
        let change = |it: &Change| (<&str>::from(it.measure), json!([it.before, it.after]));
        value["changes"] = object(forecast.changes.iter().map(change));
        value["bag"] = hunt.is_a_trade(index).then(|| Command::Hunt(HuntCommand::Bag(index)).to_string()).into();
    }
    value["command"] = command.to_string().into();
    value
}

/// A command that caused no event of the rules, such as a purchase, still tells what it did. Details come last.
fn events(profile: &Profile, text: Text, reply: &Reply) -> Vec<Value> {
    let mut events: Vec<Value> = reply.events.iter().filter_map(|&it| event(profile, it)).collect();
    if let Some(command) = reply.done.as_ref().filter(|_| events.is_empty()) {
        events.push(json!({ "event": "done", "command": command.to_string() }));
    }
    events.extend(reply.events.iter().filter_map(|event| match event {
        Event::Silence(row) => {
            Some(json!({ "event": "silence", "sent": row.minute, "code": row.code, "channel": row.action.channel() }))
        }
        Event::Remark(minute, remark) => {
            Some(json!({ "event": "remark", "minute": minute, "text": text.remark(profile.escape()?, *remark) }))
        }
        Event::Thawed => Some(json!({ "event": "thawed" })),
        Event::JamOver => Some(json!({ "event": "jam-over" })),
        Event::SignalBack => Some(json!({ "event": "signal-back" })),
        Event::GambleLost(loss) => Some(json!({ "event": "gamble-lost", "loss": loss })),
        Event::Took(offer) => Some(json!({ "event": "took", "boon": offer.benefit, "price": offer.price })),
        Event::Forged(item) => Some(json!({ "event": "forged", "item": item })),
        Event::Bagged(item) => Some(json!({ "event": "bagged", "item": item })),
        Event::HuntAbandoned => Some(json!({ "event": "hunt-abandoned" })),
        _ => None,
    }));
    events
}

fn event(profile: &Profile, event: Event) -> Option<Value> {
    Some(match event {
        Event::Sent(row) => {
            json!({ "event": if row.action == Step::Raven { "raven-sent" } else { "sent" }, "minute": row.minute, "code": row.code })
        }
        Event::Tried(row, tried) => {
            let side = if let Tried::Wrong(side) = tried { side } else { None };
            json!({ "event": "tried", "minute": row.minute, "code": row.code, "opened": tried == Tried::Opened, "jammed": tried == Tried::Jammed, "side": side })
        }
        Event::Reply(Channel::Phone, minute) => json!({ "event": "reply", "minute": minute }),
        Event::Reply(Channel::Raven, minute) => json!({ "event": "raven-reply", "minute": minute }),
        Event::Decision => json!({ "event": "decision" }),
        Event::OneCodeFits => json!({ "event": "one-code-fits" }),
        Event::PadlockFree => json!({ "event": "padlock-free" }),
        Event::LastMinute => json!({ "event": "last-minute" }),
        Event::RoomEnded => json!({ "event": "room-ended", "ending": profile.escape()?.ending() }),
        Event::Turn(turn) => {
            let mut value = json!(TurnJson::of(&turn, profile.duel()?.fight().matchup()));
            value["event"] = "turn".into();
            value
        }
        Event::FightEnded => {
            let duel = profile.duel()?;
            json!({ "event": "fight-ended", "outcome": duel.fight().outcome(), "stars": duel.stars(), "rewards": duel.rewards() })
        }
        Event::Sold { copies, coins } => json!({ "event": "sold", "copies": copies, "coins": coins }),
        Event::PuzzleEnded => json!({ "event": "puzzle-ended" }),
        Event::HuntEnded => json!({ "event": "hunt-ended" }),
        _ => return None,
    })
}

fn room(game: &Game, view: &RoomView) -> Value {
    let escape = view.escape;
    let (room, plan) = (escape.room(), escape.timetable());
    let code = |it: &CodeView| json!({ "code": it.code, "label": it.label, "refused": it.is_refused, "pencilled": it.is_pencilled });
    let verdict = |seen: &Seen| {
        verdict_json(&plan, &prove_from(&plan, seen), check_from(&plan, seen, &Cancel::new()).ok().as_ref())
    };
    let odds = escape.shows_odds().then(|| escape.odds_at(escape.last_open_minute(), &Cancel::new()).ok()).flatten();
    let [replies, raven_replies] = escape.replies();
    let sure = escape.position().and_then(|position| game.cache.sure_minute(room, &position).ok());
    json!({
        "numbers": room,
        "code": room_code::write(room),
        "live": escape.solved_room().is_live,
        "sure": sure.map(|minute| json!({ "minute": minute, "as_planned": escape.sure_minute_as_planned(&game.cache).ok().flatten() })),
        "practice": escape.is_practice(),
        "odds": odds.as_deref().map(odds_json),
        "par": escape.solved_room().par,
        "codes": view.codes.iter().map(code).collect::<Vec<_>>(),
        "minute": escape.now(),
        "padlock_free_at": escape.padlock_free_at(),
        "played": escape.played(),
        "planned": escape.scheduled(),
        "replies": replies,
        "raven_replies": raven_replies,
        "one_code_fits": escape.deduced().is_some(),
        "verdict": verdict(&Seen::nothing(room)),
        "verdict_now": escape.still_planning().is_ok().then(|| verdict(&escape.seen())),
    })
}

pub(super) fn fight(game: &Game, duel: &Duel) -> Value {
    let (matchup, position) = (duel.fight().matchup(), duel.fight().position());
    let (monster, stance) = (matchup.monster(), position.stance);
    json!({
        "monster": monster.id,
        "win_chance": game.profile.allowed().odds.then(|| game.cache.solution(matchup).ok()?.win_chance_at(position)),
        "trait": duel.marked(),
        "surprise": duel.surprise(game.text.content),
        "monster_hp": position.monster_hp,
        "monster_full_hp": monster.stats.get(Stat::Hp),
        "rage_below": monster.rage_below,
        "second_phase_hp": matchup.second_phase_hp(),
        "powers": duel.appearance().powers,
        "streak": stance.streak,
        "full_hp": matchup.witcher().stats.get(Stat::Hp),
        "stamina": stance.stamina,
        "full_stamina": matchup.witcher().stamina,
        "quen": stance.shielded,
        "yrden": stance.trap,
        "turn": duel.turn_number(duel.turns().len()),
        "shown": stance.intent.into_iter().chain(stance.next).map(|index| &monster.get(index).id).collect::<Vec<_>>(),
        "moves": monster.indexes().map(|index| monster_move(matchup, index)).collect::<Vec<_>>(),
    })
}

pub(super) fn monster_move(matchup: &Matchup, index: MoveIndex) -> Value {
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
        "chapter": progress.chapter().number(),
        "stars": progress.star_count().0,
        "coins": collection.coins(),
        "signs": progress.signs(),
        "packs": collection.shelf().into_iter().map(pack).collect::<Vec<_>>(),
    })
}

fn hunt(hunt: &Hunt) -> Value {
    let kit = hunt.kit();
    let visit = |((spot, hp), lowest): ((Spot, u32), u32)| json!({ "lane": spot.lane, "hp": hp, "lowest_hp": lowest });
    let steps: Vec<[Value; 3]> =
        (0..STEPS).map(|step| Lane::ALL.map(|lane| place(hunt.map().place(step, lane)))).collect();
    let roads: Vec<_> = (0..STEPS).map(|step| Lane::ALL.map(|lane| hunt.map().ways_on(step, lane))).collect();
    json!({
        "seed": hunt.seed(),
        "edition": hunt.edition().number,
        "rank": hunt.rank(),
        "school": hunt.school(),
        "potions": kit.potions,
        "drunk": kit.drunk,
        "powers": hunt.powers(),
        "roads": roads,
        "act": hunt.act() + 1,
        "route": hunt.route().zip(hunt.lowest_hps()).map(visit).collect::<Vec<_>>(),
        "full_hp": hunt.build().full_hp(),
        "credit": hunt.credit(),
        "coins": kit.coins,
        "minutes_left": hunt.minutes_left(),
        "moon_percent": hunt.moon_percent(),
        "signs": hunt.build().signs(),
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
        Place::Room(room) => json!({ "numbers": room }),
        Place::Event(encounter) => json!({ "event": encounter }),
        Place::Rumour(events) => json!({ "event": null, "events": events }),
        Place::Shop | Place::Camp => json!({}),
    };
    value["kind"] = <&str>::from(place).into();
    value
}
