//! Each scene's view told in short sentences, the important fact first.

use itertools::Itertools;

use super::game::Game;
use super::{gear_pages, hunt_pages, pages, puzzle, questions};
use crate::game::hunt::{Hunt, Place, Spot};
use crate::game::view::{ChoiceView, FightView, Happening, RoomView, Source, StarsView, View};
use crate::game::{Duel, Escape, Front, OpenTale, Refusal, Reward, Scene, Tried};
use crate::rules::duel::{Matchup, Outcome};
use crate::rules::escape::{Channel, Codes, Row, Step};
use crate::solve::escape::Fit;
use crate::text::{Say, Text, inert, t};

pub fn look(game: &Game) -> Vec<String> {
    let text = game.text;
    let mut lines = match game.profile.view() {
        View::Room(view) => {
            let is_shown = game.profile.settings().show_verdict && view.escape.is_judged_live();
            let sure = aims(game, view.escape).or_else(|| is_shown.then(|| pages::sure_minute(game, view.escape))?);
            room(&view, text).into_iter().chain(sure).collect()
        }
        View::Fight(view) => fight(&view, text),
        View::Inventory => gear_pages::inventory(game),
        View::Puzzle(attempt) => puzzle::look(game, attempt),
        View::Map(hunt, ways) => hunt_pages::prologue(hunt, text)
            .into_iter()
            .chain(ways.iter().map(|it| way(game, hunt, it.spot)))
            .chain(hunt_pages::potions(hunt, text))
            .chain([hunt_pages::purse(hunt, text)])
            .collect(),
        View::Choice(hunt, view) => {
            choice(game, hunt, &view).into_iter().chain([hunt_pages::purse(hunt, text)]).collect()
        }
        View::HuntOver(hunt) => hunt_ending(game, hunt),
    };
    let is_over = matches!(game.profile.scene(), Scene::RoomOver | Scene::FightOver);
    let mut is_tale_won = false;
    if let Front::Tale(tale) = game.profile.front() {
        is_tale_won = tale.next().is_none();
        lines = [tale_opening(game, tale), lines].concat();
        lines.extend(text.closing_words(tale).filter(|_| is_over));
        lines.extend(is_tale_won.then(|| t!(text, "tale-won")));
    }
    let is_before_a_fight = |duel: &Duel| duel.is_untouched() || duel.fight().outcome() == Some(Outcome::Lost);
    if matches!(game.profile.scene(), Scene::Fight | Scene::FightOver)
        && game.profile.duel().is_some_and(is_before_a_fight)
    {
        lines.extend(gear_pages::preparation(game));
    }
    if !is_tale_won && (is_over || game.profile.scene() == Scene::Inventory) {
        lines.push(t!(text, "play-next"));
    }
    lines
}

pub fn room(view: &RoomView, text: Text) -> Vec<String> {
    let escape = view.escape;
    if let Some(ending) = escape.ending() {
        let mut lines = Vec::from_iter(text.room_ending(escape));
        let ruled_out = escape.evidence().into_iter().filter(|&(_, fit)| fit != Fit::Fits);
        if escape.deduced().is_some() && escape.room().rules().right == 1 {
            lines.extend(ruled_out.map(|(codes, fit)| text.fit(code_name(codes, text), fit)));
        }
        lines.extend(stars(view.stars, text));
        lines.extend(
            (view.stars.is_some() && ending.worst.is_none() && !ending.is_unproved)
                .then(|| t!(text, if escape.is_judged_live() { "play-lost-the-way" } else { "play-was-unsafe" })),
        );
        lines.extend((ending.is_unproved && ending.worst.is_none()).then(|| t!(text, "ending-unproved")));
        let code = view.stars.and_then(|_| text.room_to_share(escape));
        return lines.into_iter().chain(rewards(&ending.rewards, text)).chain(code).collect();
    }
    let (room, numbers) = (escape.room(), escape.room().numbers());
    let mut lines = vec![t!(
        text,
        "play-room",
        name = text.room_title(escape.solved_room()),
        now = escape.now(),
        limit = room.limit()
    )];
    lines.extend(escape.is_blank().then(|| text.said_in(escape.solved_room(), text.story(escape.solved_room()))));
    lines.extend(questions::codes(view, text));
    if numbers.messages == Some(0) {
        lines.push(t!(text, "play-no-phone"));
    } else {
        lines.push(t!(text, "play-room-rules", min = numbers.reply_min, max = numbers.reply_max));
        let used = escape.timetable().on(Channel::Phone).count();
        lines.extend(numbers.messages.map(|n| t!(text, "play-messages", n = n, used = used)));
    }
    lines.push(t!(text, if numbers.jam >= numbers.limit { "play-one-try" } else { "play-jam" }, n = numbers.jam + 1));
    lines.extend(text.rules_explained(room));
    lines.extend(escape.solved_room().is_live.then(|| t!(text, "about-live")));
    lines.extend(text.par(escape.solved_room()).map(|par| t!(text, "play-par", par = par)));
    lines.extend(escape.is_practice().then(|| t!(text, "practice-earns-nothing")));
    lines.extend(
        view.log.iter().filter(|it| !matches!(it, Happening::Remark(..))).map(|&it| happening(escape, it, text)),
    );

    lines.extend(
        (escape.now() < escape.padlock_free_at()).then(|| t!(text, "play-jammed", free = escape.padlock_free_at())),
    );
    if escape.deduced().is_some() {
        lines.push(t!(text, "play-one-fits"));
    } else {
        lines.extend(planned(escape, escape.scheduled(), text));
    }
    let start = match room.channels().find(|&channel| room.service(channel).messages != Some(0)) {
        Some(Channel::Phone) => "play-room-start",
        Some(Channel::Raven) => "play-room-start-raven",
        None => "play-room-start-tries",
    };
    lines.extend(escape.is_blank().then(|| t!(text, start)));
    lines
}

/// A room tells the story itself.
fn tale_opening(game: &Game, tale: &OpenTale) -> Vec<String> {
    let (text, chapter) = (game.text, tale.chapter());
    let heading = Some(text.prologue(tale).into_iter().chain([text.chapter_heading(tale) + "."]).join("\n"));
    let lines = match game.profile.view() {
        View::Room(view) if view.escape.is_blank() => vec![heading],
        View::Fight(view) if view.duel.is_untouched() && chapter.puzzle.is_some() => vec![text.lent(chapter)],
        View::Fight(view) if view.duel.is_untouched() => {
            vec![heading, text.told(&chapter.narration.story), text.lent(chapter)]
        }
        _ => Vec::new(),
    };
    lines.into_iter().flatten().collect()
}

fn aims(game: &Game, escape: &Escape) -> Option<String> {
    let Front::Hunt(hunt) = game.profile.front() else { return None };
    if !escape.solved_room().is_live || !escape.is_untouched() {
        return None;
    }
    Some(game.text.aims(hunt, &hunt.sure_costs(escape.room(), &game.cache).ok()?))
}

pub fn happening(escape: &Escape, happening: Happening, text: Text) -> String {
    match happening {
        Happening::Sent { row, copies } if row.action == Step::Raven => say_row("play-flew", escape, row, copies, text),
        Happening::Tried { row, result: Tried::Wrong(Some(side)), .. } => {
            t!(text, "play-tried-warm", code = row.code.to_string(), minute = row.minute, side = text.of("side", side))
        }
        Happening::Sent { row, copies } => say_row("play-sent", escape, row, copies, text),
        Happening::Tried { row, copies, .. } => say_row("play-tried", escape, row, copies, text),
        Happening::Silence(row, _) if row.action == Step::Raven => say_row("play-raven-silence", escape, row, 1, text),
        Happening::Silence(row, _) => say_row("play-silence", escape, row, 1, text),
        Happening::Remark(_, remark) => t!(text, "log-bard", verse = text.remark(escape, remark)),
        Happening::Thawed(minute) => t!(text, "play-at", minute = minute, what = t!(text, "point-thawed")),
        Happening::JamOver(minute) => t!(text, "play-at", minute = minute, what = t!(text, "point-jam-over")),
        Happening::SignalBack(minute) => t!(text, "play-at", minute = minute, what = t!(text, "point-signal-back")),
        Happening::Reply(Channel::Phone, minute) => t!(text, "play-reply", minute = minute),
        Happening::Reply(Channel::Raven, minute) => t!(text, "play-raven-reply", minute = minute),
    }
}

pub fn planned(escape: &Escape, rows: &[Row], text: Text) -> Vec<String> {
    let key = |row: Row| match row.action {
        Step::Send => "play-will-send",
        Step::Raven => "play-will-fly",
        Step::Try => "play-will-try",
    };
    rows.iter().dedup_with_count().map(|(copies, &row)| say_row(key(row), escape, row, copies, text)).collect()
}

pub fn code_name(codes: Codes, text: Text) -> String {
    t!(text, "play-code-name", n = codes.to_string())
}

fn say_row(key: &str, escape: &Escape, row: Row, copies: usize, text: Text) -> String {
    let (from, to) = escape.room().reply_span(row).into_inner();
    t!(text, key, code = row.code.to_string(), minute = row.minute, n = copies, from = from, to = to)
}

pub fn fight(view: &FightView, text: Text) -> Vec<String> {
    let (duel, fight) = (view.duel, view.duel.fight());
    if let Some(outcome) = fight.outcome() {
        let lines = [text.outcome(fight, outcome) + "."].into_iter().chain(stars(view.stars, text));
        return lines.chain(rewards(duel.rewards(), text)).collect();
    }
    let monster = fight.matchup().monster();
    let mut lines = vec![t!(text, "play-fight", monster = text.marked_monster(monster, duel.marked()))];
    if duel.turns().is_empty() {
        lines.extend(text.bestiary_entry(duel));
    }
    lines.push(format!("{}.", text.statuses(fight)));
    lines.extend(fight_status(duel, text));
    for it in view.actions.iter().filter(|it| it.is_allowed) {
        lines.push(t!(
            text,
            "play-tactic",
            word = <&str>::from(it.action),
            what = text.preview(fight, it.action),
            cost = it.cost
        ));
    }
    lines
}

/// The log has told the hp already.
pub fn fight_status(duel: &Duel, text: Text) -> Vec<String> {
    let (fight, stance) = (duel.fight(), duel.fight().position().stance);
    let (mut lines, stamina) = (text.intents(fight), fight.matchup().witcher().stamina);
    lines.extend(fight.matchup().is_contract().then(|| t!(text, "play-stamina", n = stance.stamina, of = stamina)));
    lines.extend(stance.shielded.then(|| t!(text, "play-shielded")));
    lines.extend((stance.trap > 0).then(|| t!(text, "play-trapped", n = stance.trap)));
    lines
}

fn stars(stars: Option<StarsView>, text: Text) -> Vec<String> {
    let Some(stars) = stars else { return Vec::new() };
    let name =
        |(is_earned, name)| t!(text, if is_earned { "play-star-earned" } else { "play-star-missed" }, name = name);
    [t!(text, "play-stars", n = stars.earned.count())].into_iter().chain(text.stars(stars).map(name)).collect()
}

fn rewards(rewards: &[Reward], text: Text) -> impl Iterator<Item = String> {
    let tidings = text.rewards(rewards);
    tidings.won.into_iter().chain(tidings.spent).chain(tidings.news)
}

fn way(game: &Game, hunt: &Hunt, spot: Spot) -> String {
    let (name, figures) = place(game, hunt, spot);
    t!(game.text, "play-place", n = spot.lane.number(), name = name, figures = figures)
}

/// A place's name, and what best play would pay there.
pub fn place(game: &Game, hunt: &Hunt, spot: Spot) -> (String, String) {
    let (text, place, preview) = (game.text, hunt.place(spot), hunt.preview(spot, &game.cache).ok());
    let mut figures = preview.map_or_else(|| vec![t!(text, "prospect-unknown")], |it| text.prospect(hunt, &it));
    match place {
        Place::Room(room) if !room.is_classic() => figures.push(text.about_place(hunt, place)),
        Place::Rumour(_) => figures.push(text.of("about-place", place)),
        Place::Lair(_) => figures.extend(hunt.powers().iter().filter(|it| !it.asleep).map(|it| text.power(it))),
        _ => {}
    }
    let figures = figures.iter().filter(|it| !it.is_empty()).map(|it| it.trim_end_matches('.')).join("; ");
    (text.place_in_full(place), figures)
}

fn choice(game: &Game, hunt: &Hunt, view: &ChoiceView) -> Vec<String> {
    let text = game.text;
    let mut lines = vec![match view.source {
        Source::Pack { pack, picks, coins } => {
            t!(text, "play-draft", pack = pack.say(text), n = picks, coins = t!(text, "coins", n = coins))
        }
        Source::Venue(venue) => format!("{}. {}", text.of("venue", venue.id()), text.of("about-venue", venue.id())),
    }];
    for (index, option) in view.options.iter().enumerate() {
        let about = text.about_offer(hunt, option.offer);
        let about = if about.is_empty() { about } else { format!(": {}", about.trim_end_matches('.')) };
        let is_gone = option.is_taken() || option.refusal == Some(Refusal::CardLost);
        let key = if is_gone { "play-offer-taken" } else { "play-offer" };
        let mut line = t!(text, key, n = index + 1, name = option.offer.say(text), about = about);
        if !is_gone {
            let more = [Some(text.forecast(&hunt.forecast(option.offer.benefit))), lair_after(game, hunt, view, index)];
            line.extend(more.into_iter().flatten().filter(|it| !it.is_empty()).map(|it| format!(" {it}")));
        }
        lines.push(line);
    }
    if let (Source::Venue(_), Some(now)) = (view.source, hunt.lair_after(None)) {
        lines.push(t!(text, "offer-lair", monster = text.monster(now.monster()), now = lair_chance(game, &now)));
    }
    lines.extend(matches!(view.source, Source::Venue(_)).then(|| {
        view.toll.map_or_else(|| t!(text, "play-leave"), |toll| t!(text, "play-toll", price = toll.say(text)))
    }));
    lines
}

/// What an offer does to the odds in the lair. A card speaks of them only if wearing it would give something up.
fn lair_after(game: &Game, hunt: &Hunt, view: &ChoiceView, index: usize) -> Option<String> {
    let (text, then) = (game.text, hunt.lair_after(Some(index))?);
    if !hunt.is_a_trade(index) {
        let is_news = matches!(view.source, Source::Venue(_)) && Some(&then) != hunt.lair_after(None).as_ref();
        return is_news.then(|| t!(text, "play-lair-after", chance = lair_chance(game, &then)));
    }
    let bagged = hunt.lair_after_bagging(index)?;
    let key = if game.cache.is_better(&bagged, &then) == Ok(true) { "play-better-bagged" } else { "play-better-worn" };
    Some(t!(text, key, n = index + 1, worn = lair_chance(game, &then), bagged = lair_chance(game, &bagged)))
}

fn lair_chance(game: &Game, matchup: &Matchup) -> String {
    game.cache.win_chance(matchup).map_or_else(|_| t!(game.text, "odds-unknown"), |win| game.text.percent(win, 1))
}

fn hunt_ending(game: &Game, hunt: &Hunt) -> Vec<String> {
    let text = game.text;
    if hunt.is_practice() {
        return vec![t!(text, "play-practice-over")];
    }
    let mut lines = text.share(hunt);
    lines.push(text.score_sum(hunt));
    lines.extend(
        hunt.skill().map(|skill| t!(text, "hunt-skill", n = u32::from(skill.0)) + " " + &t!(text, "play-review-hunt")),
    );
    lines.extend(text.kit(hunt));
    if let Ok(review) = hunt.review(&game.cache) {
        lines.push(text.review(&review));
        lines.extend(review.regrets.iter().map(|regret| regret.say(text)));
    }
    let replay = game.folder.replay_of(hunt);
    lines.extend(replay.map(|path| t!(text, "hunt-replay-kept", file = inert(&path.to_string_lossy()))));
    lines
}
