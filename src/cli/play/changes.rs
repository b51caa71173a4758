//! What a command changed, in sentences.

use super::session::Session;
use super::{pages, scenes};
use crate::game::hunt::{Hunt, Stage};
use crate::game::{Command, Event, Opening, Profile, Scene, Tried};
use crate::rules::duel::Loadout;
use crate::rules::escape::Row;
use crate::text::{Say, t};

/// What has to be remembered from before a command to tell its effect.
pub struct Before {
    scene: Scene,
    gear: Loadout,
    scheduled: Vec<Row>,
    stage: Option<Stage>,
}

impl Before {
    pub fn of(profile: &Profile) -> Self {
        Self {
            scene: profile.scene(),
            gear: profile.gear(),
            scheduled: profile.escape().scheduled().to_vec(),
            stage: profile.hunt().map(Hunt::stage).cloned(),
        }
    }
}

pub fn tell(session: &Session, before: &Before, command: &Command, events: &[Event]) -> Vec<String> {
    let (profile, text, escape) = (&session.profile, session.text, session.profile.escape());
    let mut lines: Vec<String> = events.iter().flat_map(|&event| of_event(session, event)).collect();
    match (command, &before.stage) {
        (Command::Schedule(rows), _) => {
            match rows.strip_prefix(before.scheduled.as_slice()).filter(|added| !added.is_empty()) {
                Some(added) => lines.extend(scenes::rows(escape, added, false, text)),
                None if rows.is_empty() => lines.push(t!(text, "play-plan-empty")),
                None => lines.extend(scenes::rows(escape, escape.scheduled(), false, text)),
            }
            if profile.settings().show_verdict {
                lines.extend(pages::verdict(session).into_iter().take(1));
            }
        }
        (Command::Wait(_) | Command::WaitForEvent, _) if escape.ending().is_none() => {
            lines.push(t!(text, "play-now", now = escape.now()))
        }
        (&Command::Pencil(code), _) => {
            lines.push(t!(text, if escape.is_pencilled(code) { "pencilled-out" } else { "pencilled-in" }, code = code))
        }
        (Command::Act(_) | Command::AutoTurn, _) if profile.scene() == Scene::Fight => {
            lines.extend(scenes::fight_status(profile.bout(), text))
        }
        (Command::OpenPacks(_), _) => lines.extend(cards(session)),
        (Command::Wear(_), _) => {
            lines.extend([pages::worn(session)].into_iter().chain(pages::coming_odds(session, before.gear)))
        }
        (&Command::Buy(pack), _) => lines.push(t!(text, "bought", pack = pack.say(text))),
        (&Command::Take(index), Some(Stage::Draft(draft))) => {
            lines.push(t!(text, "gear-on", item = text.item(draft.cards[index].item)))
        }
        (&Command::Take(index), Some(Stage::Offers { offers, .. })) => {
            lines.push(t!(text, "offer-taken", what = offers[index].say(text)))
        }
        _ => {}
    }
    let starts_afresh = matches!(
        command,
        Command::EnterRoom(_)
            | Command::RetryRoom
            | Command::StartFight(_)
            | Command::RetryFight
            | Command::Practise(_)
            | Command::GoOn
            | Command::Show(_)
            | Command::Switch(_)
            | Command::StartHunt { .. }
            | Command::Take(_)
            | Command::Leave
    );
    if starts_afresh || profile.scene() != before.scene {
        lines.extend(scenes::look(session));
    }
    lines
}

/// An ending is told with its scene, unless the hunt has ended with it.
fn of_event(session: &Session, event: Event) -> Vec<String> {
    let (text, escape, bout) = (session.text, session.profile.escape(), session.profile.bout());
    let is_last = session.profile.scene() == Scene::HuntOver;
    vec![match event {
        Event::Sent(row) => return scenes::rows(escape, &[row], true, text),
        Event::Turn(turn) => {
            return text.narrate(bout.fight().matchup(), &turn).into_iter().map(|(_, line)| line).collect();
        }
        Event::RoomEnded if is_last => return scenes::room_ending(escape, text),
        Event::FightEnded if is_last => return scenes::fight_ending(bout, text),
        Event::RoomEnded | Event::FightEnded | Event::HuntEnded | Event::Tried(_, Tried::Opened) => return Vec::new(),
        Event::Tried(row, Tried::Wrong) => {
            t!(text, "tried-wrong", code = escape.label(row.code).to_string(), free = escape.padlock_free_at())
        }
        Event::Tried(_, Tried::Jammed) => t!(text, "tried-jammed", free = escape.padlock_free_at()),
        Event::Reply(minute) => t!(text, "play-reply", minute = minute),
        Event::OneCodeFits => t!(text, "play-one-fits"),
        Event::PadlockFree => t!(text, "play-padlock-free"),
        Event::LastMinute => t!(text, "play-last-minute"),
        Event::Sold { copies, coins } => t!(text, "sold", n = copies, coins = t!(text, "coins", n = coins)),
    }]
}

fn cards(session: &Session) -> Vec<String> {
    let text = session.text;
    let found: Vec<_> = match session.profile.collection().opening() {
        Some(Opening::One { cards, .. }) => cards.iter().map(|card| (card.item, 1, card.new)).collect(),
        Some(Opening::Many(haul)) => {
            haul.counts.iter().map(|(&item, &count)| (item, count, haul.new.contains(&item))).collect()
        }
        None => Vec::new(),
    };
    let say = |(item, count, new)| {
        let line = pages::item_line(item, count, text);
        if new { t!(text, "play-new-card", card = line) } else { line }
    };
    found.into_iter().map(say).collect()
}
