//! Each scene told in short sentences, the important fact first.

use itertools::Itertools;

use super::pages;
use super::session::Session;
use crate::game::hunt::{Boon, Hunt, Stage};
use crate::game::{Bout, Escape, Reward, Scene};
use crate::rules::escape::{Row, Step};
use crate::text::{Say, Text, inert, t};

pub fn look(session: &Session) -> Vec<String> {
    let (profile, text) = (&session.profile, session.text);
    let mut lines = match (profile.scene(), profile.hunt()) {
        (Scene::Room, _) => room(profile.escape(), text),
        (Scene::RoomOver, _) => room_ending(profile.escape(), text),
        (Scene::Fight, _) => fight(session),
        (Scene::FightOver, _) => fight_ending(profile.bout(), text),
        (_, Some(hunt)) => in_hunt(session, hunt),
        (_, None) => pages::inventory(session),
    };
    if matches!(profile.scene(), Scene::RoomOver | Scene::FightOver | Scene::Inventory) {
        lines.push(t!(text, "play-next"));
    }
    lines
}

fn room(escape: &Escape, text: Text) -> Vec<String> {
    let (room, numbers) = (escape.room(), escape.room().numbers());
    let codes = room.codes().map(|code| t!(text, "play-code", n = code, label = escape.label(code).to_string()));
    let mut lines = vec![
        t!(text, "play-room", name = text.room_name(escape.puzzle().source), now = escape.now(), limit = room.limit()),
        codes.collect_vec().join(" "),
        t!(text, "play-room-rules", min = numbers.reply_min, max = numbers.reply_max, jam = numbers.jam),
    ];
    lines.extend(numbers.messages.map(|n| t!(text, "play-messages", n = n, used = escape.timetable().messages())));
    lines.extend(text.par(escape.puzzle()).map(|par| t!(text, "play-par", par = par)));
    lines.extend(rows(escape, escape.played(), true, text));
    lines.extend(escape.replies().into_iter().map(|minute| t!(text, "play-reply", minute = minute)));
    let struck = room.codes().filter(|&code| escape.is_pencilled(code) || escape.was_refused(code)).collect_vec();
    lines.extend((!struck.is_empty()).then(|| t!(text, "play-struck", codes = text.list(&struck))));
    lines.extend(
        (escape.now() < escape.padlock_free_at()).then(|| t!(text, "play-jammed", free = escape.padlock_free_at())),
    );
    if escape.deduced().is_some() {
        lines.push(t!(text, "play-one-fits"));
    } else {
        lines.extend(rows(escape, escape.scheduled(), false, text));
    }
    if escape.is_blank() {
        lines.push(t!(text, "play-room-start"));
    }
    lines
}

/// The timeline in words.
pub fn rows(escape: &Escape, rows: &[Row], played: bool, text: Text) -> Vec<String> {
    let say = |(copies, row): (usize, &Row)| {
        let key = match (row.action, played) {
            (Step::Send, true) => "play-sent",
            (Step::Send, false) => "play-will-send",
            (Step::Try, true) => "play-tried",
            (Step::Try, false) => "play-will-try",
        };
        let window = escape.room().window(row.minute);
        t!(text, key, code = row.code, minute = row.minute, n = copies, from = *window.start(), to = *window.end())
    };
    rows.iter().dedup_with_count().map(say).collect()
}

pub fn room_ending(escape: &Escape, text: Text) -> Vec<String> {
    let Some(ending) = escape.ending() else { return Vec::new() };
    let mut lines = Vec::from_iter(text.room_ending(escape));
    if text.par(escape.puzzle()).is_some() {
        lines.push(t!(text, "play-stars", n = ending.stars.count()));
        lines.extend(ending.worst.is_none().then(|| t!(text, "play-was-unsafe")));
    }
    lines.extend(rewards(&ending.rewards, text));
    lines
}

fn fight(session: &Session) -> Vec<String> {
    let (bout, text) = (session.profile.bout(), session.text);
    let monster = bout.fight().matchup().monster();
    let mut lines = vec![t!(text, "play-fight", monster = text.marked_monster(monster, bout.marked()))];
    if bout.turns().is_empty() {
        lines.push(text.bestiary(monster));
        lines.extend(bout.marked().map(|mark| text.of("about-mark", mark)));
    }
    lines.extend(fight_status(bout, text));
    for tactic in bout.tactics().filter(|&tactic| bout.permits(tactic).is_ok()) {
        let cost = bout.fight().matchup().cost(tactic);
        lines.push(t!(
            text,
            "play-tactic",
            word = <&str>::from(tactic),
            what = text.preview(bout.fight(), tactic),
            cost = cost
        ));
    }
    lines
}

pub fn fight_status(bout: &Bout, text: Text) -> Vec<String> {
    let (fight, stance) = (bout.fight(), bout.fight().position().stance);
    let mut lines = text.intents(fight);
    lines.push(format!("{}.", text.statuses(fight)));
    lines.extend(
        fight
            .matchup()
            .is_contract()
            .then(|| t!(text, "play-stamina", n = stance.stamina, of = fight.matchup().witcher().stamina)),
    );
    lines.extend(stance.shielded.then(|| t!(text, "play-shielded")));
    lines.extend((stance.trap > 0).then(|| t!(text, "play-trapped", n = stance.trap)));
    lines
}

pub fn fight_ending(bout: &Bout, text: Text) -> Vec<String> {
    let mut lines = Vec::from_iter(bout.fight().outcome().map(|outcome| text.outcome(bout.fight(), outcome) + "."));
    lines.extend(bout.ranked().map(|_| t!(text, "play-stars", n = bout.stars().count())));
    lines.extend(rewards(bout.rewards(), text));
    lines
}

fn rewards(rewards: &[Reward], text: Text) -> impl Iterator<Item = String> {
    let tidings = text.rewards(rewards);
    tidings.won.into_iter().chain(tidings.spent).chain(tidings.news)
}

fn in_hunt(session: &Session, hunt: &Hunt) -> Vec<String> {
    let text = session.text;
    let choice = |index: usize, name: String, boon| {
        if hunt.is_taken(index) {
            return t!(text, "play-offer-taken", n = index + 1, name = name);
        }
        t!(
            text,
            "play-offer",
            n = index + 1,
            name = name,
            about = text.about_boon(boon).map(|it| format!(": {it}")).unwrap_or_default()
        )
    };
    let mut lines = Vec::new();
    match hunt.stage() {
        Stage::Draft(draft) => {
            lines.push(t!(
                text,
                "play-draft",
                pack = draft.pack.say(text),
                n = draft.picks,
                coins = t!(text, "coins", n = draft.coins)
            ));
            lines.extend(
                draft
                    .cards
                    .iter()
                    .enumerate()
                    .map(|(index, card)| choice(index, text.item(card.item), Boon::Item(card.item))),
            );
        }
        Stage::Offers { venue, offers } => {
            lines.push(format!("{}. {}", text.of("venue", venue.id()), text.of("about-venue", venue.id())));
            lines.extend(offers.iter().enumerate().map(|(index, offer)| choice(index, offer.say(text), offer.boon)));
            lines.push(t!(text, "play-leave"));
        }
        Stage::Over(_) => {
            lines.extend(text.share(hunt));
            if let Ok(chronicle) = hunt.chronicle(&session.answers) {
                lines.push(text.chronicle(&chronicle));
                lines.extend(chronicle.regrets.iter().map(|regret| regret.say(text)));
            }
            let replay = session.folder.replay_of(hunt);
            lines.extend(replay.map(|path| t!(text, "hunt-replay-kept", file = inert(&path.to_string_lossy()))));
            return lines;
        }
        _ => {
            for spot in hunt.next_spots() {
                let (place, prospect) = (hunt.place(spot), hunt.prospect(spot, &session.answers).ok());
                let figures = prospect.map(|it| text.prospect(hunt, &it).join("; ")).unwrap_or_default();
                lines.push(t!(
                    text,
                    "play-place",
                    n = spot.lane.number(),
                    name = text.place_in_full(place),
                    figures = figures
                ));
            }
        }
    }
    lines.push(pages::purse(hunt, text));
    lines
}
