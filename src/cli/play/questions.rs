//! Short answers to short questions, for a player who does not want the whole scene again.

use itertools::Itertools;

use super::game::Game;
use super::scenes;
use crate::content::School;
use crate::game::hunt::{Lane, STEPS, Spot};
use crate::game::view::{RoomView, View};
use crate::game::{Escape, Front, Refusal, Scene};
use crate::rules::duel::Action;
use crate::rules::escape::Minute;
use crate::solve::Cancel;
use crate::text::{Say, Text, t};

pub fn time(game: &Game) -> Vec<String> {
    let text = game.text;
    let in_room = game.profile.escape().filter(|_| game.profile.scene() == Scene::Room).map(|escape| {
        let (now, limit, free) = (escape.now(), escape.room().limit(), escape.padlock_free_at());
        let padlock = t!(text, if now < free { "play-jammed" } else { "play-padlock-ready" }, free = free);
        format!("{} {padlock}", t!(text, "play-time", now = now, n = limit.since(now)))
    });
    let mut lines = Vec::from_iter(in_room);
    if let Front::Hunt(hunt) = game.profile.front() {
        lines.push(text.moon(hunt));
    }
    lines
}

pub fn hp(game: &Game) -> Vec<String> {
    let (profile, text) = (&game.profile, game.text);
    vec![match (profile.view(), profile.hp()) {
        (View::Fight(view), _) => text.statuses(view.duel.fight()) + ".",
        (_, (hp, full)) => t!(text, "play-hp", hp = hp, full = full),
    }]
}

pub fn codes(view: &RoomView, text: Text) -> Vec<String> {
    let all = view.codes.iter().map(|it| t!(text, "play-code", n = it.code, label = it.label.to_string())).join(" ");
    let struck = view.codes.iter().filter(|it| it.is_pencilled || it.is_refused).map(|it| it.code).collect_vec();
    [all].into_iter().chain((!struck.is_empty()).then(|| t!(text, "play-struck", codes = text.list(&struck)))).collect()
}

pub fn plan(view: &RoomView, text: Text) -> Vec<String> {
    let escape = view.escape;
    let mut lines = Vec::from_iter(view.log.iter().map(|&it| scenes::happening(escape, it, text)));
    lines.extend(scenes::planned(escape, escape.scheduled(), text));
    lines.extend(escape.scheduled().is_empty().then(|| t!(text, "play-plan-empty")));
    lines
}

/// Why each code is out, and the chance of each that is not. It says nothing unless the odds may be seen.
pub fn reasoning(escape: &Escape, since: Minute, text: Text) -> Vec<String> {
    if !escape.shows_odds() {
        return Vec::new();
    }
    let (minute, name) = (escape.last_open_minute(), |codes| scenes::code_name(codes, text).to_lowercase());
    let rulings = escape.rulings(minute).into_iter().filter(|it| it.minute >= since).map(|it| text.ruling(&it, name));
    let odds = escape.odds_at(minute, &Cancel::new()).map_or_else(
        |_| t!(text, "too-large-to-solve"),
        |odds| t!(text, "odds-now", odds = text.code_odds(&odds, name)),
    );
    rulings.chain([odds]).collect()
}

pub fn sums(game: &Game, only: Option<Action>) -> Result<Vec<String>, String> {
    let text = game.text;
    let Some(duel) = game.profile.duel().filter(|_| matches!(game.profile.scene(), Scene::Fight | Scene::Puzzle))
    else {
        return Err(Refusal::NotNow.say(text));
    };
    only.map_or(Ok(()), |action| duel.permits(action)).map_err(|refusal| refusal.say(text))?;
    let wanted = duel.actions().filter(|&it| only.map_or(duel.permits(it).is_ok(), |only| it == only));
    Ok(wanted.map(|it| format!("{}. {}", text.of("action", it), text.sums(duel.fight(), it).join(" "))).collect())
}

/// What best play would pay at each place of a later step, as the witcher stands now.
pub fn look_ahead(game: &Game, step: usize) -> Result<Vec<String>, String> {
    let Front::Hunt(hunt) = game.profile.front() else { return Err(Refusal::NoHunt.say(game.text)) };
    let lanes = Lane::ALL.into_iter().filter(|&lane| step < STEPS || lane == Lane::MIDDLE);
    let spots = lanes.map(|lane| Spot { act: hunt.act(), step, lane }).filter(|&spot| hunt.can_reach(spot));
    let say = |spot: Spot| {
        let (name, figures) = scenes::place(game, hunt, spot);
        t!(game.text, "play-place-ahead", step = step + 1, lane = spot.lane.number(), name = name, figures = figures)
    };
    let lines = spots.map(say).collect_vec();
    if lines.is_empty() { Err(Refusal::OutOfReach.say(game.text)) } else { Ok(lines) }
}

pub fn schools(game: &Game) -> Vec<String> {
    let edition = game.text.content.newest();
    let text = game.text.about_edition(edition.number);
    let say = |school: &School| {
        let rules = text.school_rules(edition, school).join(", ");
        t!(text, "play-school", id = school.id.as_str(), name = text.school(school.id), rules = rules)
    };
    edition.rules.schools.iter().map(say).collect()
}

pub fn settings(game: &Game) -> Vec<String> {
    let (text, settings) = (game.text, game.profile.settings());
    let switch = |is_on: bool| if is_on { "on" } else { "off" };
    let all = [
        ("language", settings.language.unwrap_or(text.language).into(), "en, ru"),
        ("theme", settings.theme.into(), "dark, light, high-contrast, no-colour"),
        ("animation", settings.pace.into(), "slow, normal, fast, off"),
        ("mouse", switch(settings.mouse), "on, off"),
        ("odds", switch(settings.show_odds), "on, off"),
        ("verdict", switch(settings.show_verdict), "on, off"),
    ];
    all.map(|(name, value, values)| t!(text, "play-setting", name = name, value = value, values = values)).into()
}
