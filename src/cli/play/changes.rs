//! What a command changed, in sentences.

use super::game::Game;
use super::{gear_pages, pages, questions, scenes};
use crate::content::Price;
use crate::game::hunt::{Benefit, Offer};
use crate::game::view::Happening;
use crate::game::{Command, Duel, Escape, Event, Opening, RoomCommand, Scene};
use crate::rules::escape::Minute;
use crate::rules::packs::ItemId;
use crate::text::{Say, t};

pub fn tell(game: &Game, command: &Command, events: &[Event]) -> Vec<String> {
    let (profile, text) = (&game.profile, game.text);
    let mut lines = Vec::new();
    for &event in events {
        lines.extend(profile.escape().map(|escape| in_room(game, escape, event)).unwrap_or_default());
        lines.extend(profile.duel().map(|duel| in_fight(game, duel, event)).unwrap_or_default());
        lines.extend(elsewhere(game, event));
    }
    if let (Command::Room(RoomCommand::Wait(_) | RoomCommand::WaitForEvent), Scene::Room) = (command, profile.scene()) {
        lines.extend(profile.escape().map(|escape| t!(text, "play-now", now = escape.now())));
    }
    match (command, profile.escape()) {
        (Command::Room(RoomCommand::ShowOdds), Some(escape)) => {
            lines.extend(questions::reasoning(escape, Minute(0), text));
            if escape.ending().is_none() && !escape.is_practice() {
                lines.push(t!(text, if profile.allowed().direct_hints { "play-hint-cost" } else { "play-odds-cost" }));
            }
        }
        (Command::Room(RoomCommand::Wait(_) | RoomCommand::WaitForEvent | RoomCommand::Open(_)), Some(escape))
            if escape.ending().is_none() =>
        {
            let first = events.iter().find_map(|event| {
                if let Event::Silence(row) = event { Some(*escape.room().reply_span(*row).end()) } else { None }
            });
            lines.extend(questions::reasoning(escape, first.unwrap_or(escape.now()), text));
        }
        _ => {}
    }
    // A decision has just told it.
    let has_moved = events.iter().any(|event| matches!(event, Event::Sent(_) | Event::Tried(..)))
        && !events.contains(&Event::Decision);
    if let Some(escape) =
        profile.escape().filter(|it| has_moved && it.is_judged_live() && profile.settings().show_verdict)
    {
        lines.extend(pages::sure_minute(game, escape));
    }
    lines
}

/// An ending is told with its scene, unless the hunt has ended with it.
fn in_room(game: &Game, escape: &Escape, event: Event) -> Vec<String> {
    let text = game.text;
    vec![match event {
        Event::Sent(row) => scenes::happening(escape, Happening::Sent { row, copies: 1 }, text),
        Event::Reply(channel, minute) => scenes::happening(escape, Happening::Reply(channel, minute), text),
        Event::Silence(row) => {
            scenes::happening(escape, Happening::Silence(row, *escape.room().reply_span(row).end()), text)
        }
        Event::Tried(row, said) => {
            return Vec::from_iter(text.tried(escape, scenes::code_name(row.code, text), said));
        }
        Event::Planned { kept } => {
            let mut lines = scenes::planned(escape, &escape.scheduled()[kept..], text);
            lines.extend(escape.scheduled().is_empty().then(|| t!(text, "play-plan-empty")));
            lines.extend(pages::verdict(game, escape).into_iter().take(game.profile.settings().show_verdict.into()));
            return lines;
        }
        Event::Pencilled(code) => {
            t!(text, if escape.is_pencilled(code) { "pencilled-out" } else { "pencilled-in" }, code = code)
        }
        Event::Decision => {
            return [t!(text, "play-decision")].into_iter().chain(pages::sure_minute(game, escape)).collect();
        }
        Event::OneCodeFits => t!(text, "play-one-fits"),
        Event::PadlockFree | Event::JamOver => t!(text, "play-padlock-free"),
        Event::Remark(minute, remark) => scenes::happening(escape, Happening::Remark(minute, remark), text),
        Event::Thawed => t!(text, "play-thawed"),
        Event::SignalBack => t!(text, "play-signal-back"),
        Event::LastMinute => t!(text, "play-last-minute"),
        Event::RoomEnded if game.profile.scene() == Scene::HuntOver => return scenes::room(&escape.view(), text),
        _ => return Vec::new(),
    }]
}

fn in_fight(game: &Game, duel: &Duel, event: Event) -> Vec<String> {
    match event {
        Event::Turn(turn) => {
            let told = game.text.narrate_duel(duel, &turn).into_iter().map(|(_, line)| line);
            let goes_on = duel.fight().outcome().is_none();
            told.chain(if goes_on { scenes::fight_status(duel, game.text) } else { Vec::new() }).collect()
        }
        Event::FightEnded if game.profile.scene() == Scene::HuntOver => scenes::fight(&duel.view(), game.text),
        _ => Vec::new(),
    }
}

fn elsewhere(game: &Game, event: Event) -> Vec<String> {
    let text = game.text;
    vec![match event {
        Event::Sold { copies, coins } => t!(text, "sold", n = copies, coins = t!(text, "coins", n = coins)),
        Event::Forged(item) => t!(text, "forged", item = text.item(item)),
        Event::Bought(pack) => t!(text, "bought", pack = pack.say(text)),
        Event::Took(Offer { price: Price::Free, benefit: Benefit::Item(item), .. }) => {
            t!(text, "gear-on", item = text.item(item))
        }
        Event::Bagged(item) => t!(text, "item-bagged", item = text.item(item)),
        Event::Configured => return questions::settings(game),
        Event::HuntAbandoned => t!(text, "play-abandoned"),
        Event::Took(offer) => text.taken(offer, offer.say(text)),
        Event::GambleLost(loss) => text.gamble_lost(loss),
        Event::Drank(potion) => t!(text, "potion-drunk", potion = text.potion(potion)),
        Event::Unpacked => return cards(game),
        Event::Dressed(_) if !game.profile.allowed().own_gear => t!(text, "coach-in-tale"),
        Event::Dressed(before) => {
            return [gear_pages::worn(game)].into_iter().chain(gear_pages::coming_odds(game, before)).collect();
        }
        Event::Turn(_) if game.profile.scene() == Scene::Puzzle => t!(text, "puzzle-so-far"),
        Event::NewScene => return scenes::look(game),
        _ => return Vec::new(),
    }]
}

/// Each item once, with how many were found and how many the player has now.
fn cards(game: &Game) -> Vec<String> {
    let text = game.text;
    let (heading, found, new): (_, Vec<(ItemId, u64)>, Vec<ItemId>) = match game.profile.collection().opening() {
        Some(Opening::One { pack, cards }) => {
            let copies = |item| (item, cards.iter().filter(|card| card.item == item).count() as u64);
            let found = ItemId::all().map(copies).filter(|&(_, count)| count > 0);
            let new = cards.iter().filter(|card| card.new).map(|card| card.item).collect();
            (t!(text, "play-opened", pack = pack.say(text)), found.collect(), new)
        }
        Some(Opening::Many(haul)) => {
            let found = haul.counts.iter().map(|(&item, &count)| (item, count));
            (t!(text, "play-opened-many", n = haul.packs), found.collect(), haul.new.iter().copied().collect())
        }
        None => return Vec::new(),
    };
    let say = |(item, count)| {
        let line = gear_pages::item_line(item, game.profile.inventory().count(item), text);
        let line = if count > 1 { t!(text, "play-copies", card = line, n = count) } else { line };
        if new.contains(&item) { t!(text, "play-new-card", card = line) } else { line }
    };
    [heading].into_iter().chain(found.into_iter().map(say)).collect()
}
