//! What the player can ask to be told at any time.

use itertools::Itertools;
use strum::VariantArray;

use super::game::Game;
use super::{gear_pages, hunt_pages, puzzle, questions, scenes};
use crate::cli::hunt_review;
use crate::game::view::View;
use crate::game::words::Verb;
use crate::game::{Command, Duel, Escape, Front, Mode, OpenTale, Refusal, Scene, Trial};
use crate::solve::Cancel;
use crate::solve::duel::Review;
use crate::solve::escape::{check_from, prove_from};
use crate::text::{Say, Text, t};

/// The lines, or why there are none.
pub fn page(game: &Game, verb: Verb) -> Result<Vec<String>, String> {
    let (profile, text) = (&game.profile, game.text);
    if !fits(verb, game) {
        return Err(Refusal::NotNow.say(text));
    }
    Ok(match (verb, profile.view(), profile.duel()) {
        (Verb::Look, ..) => scenes::look(game),
        (Verb::Help, view, _) => {
            let actions = match view {
                View::Fight(view) if profile.scene() == Scene::Fight => {
                    Some(t!(text, "play-help-tactics", words = text.list(view.actions.iter().map(|it| it.action))))
                }
                _ => None,
            };
            let verbs = Verb::VARIANTS.iter().filter(|&&verb| fits(verb, game)).map(|&verb| text.of("verb", verb));
            actions.into_iter().chain(verbs).collect()
        }
        (Verb::Verdict, View::Room(view), _) => verdict(game, view.escape),
        (Verb::Codes, View::Room(view), _) => questions::codes(&view, text),
        (Verb::Plan, View::Room(view), _) => questions::plan(&view, text),
        (Verb::Time, ..) => questions::time(game),
        (Verb::Hp, ..) => questions::hp(game),
        (Verb::School, ..) => questions::schools(game),
        (Verb::Settings, ..) => questions::settings(game),
        (Verb::Review, View::HuntOver(hunt), duel) => {
            let whole = hunt_review::on_every_core(hunt, &game.cache).map(|review| text.hunt_review(&review));
            let why_not = if hunt.is_practice() { "practice-no-review" } else { "hunt-no-estimate" };
            let mut lines = whole.unwrap_or_else(|_| vec![t!(text, why_not)]);
            if let Some(last_fight) = duel.and_then(|duel| review(game, duel)) {
                lines.extend([t!(text, "play-last-fight")].into_iter().chain(last_fight));
            }
            lines
        }
        (Verb::Review, View::Room(view), _) => room_playback(view.escape, text),
        (Verb::Review, _, Some(duel)) => review(game, duel).ok_or_else(|| {
            let is_solved = game.cache.solution(duel.fight().matchup()).is_ok();
            t!(text, if is_solved { "review-nothing" } else { "too-large-to-solve" })
        })?,
        (Verb::Moves, _, Some(duel)) => text.all_moves(duel.fight().matchup()),
        (Verb::Odds, _, Some(duel)) => vec![
            odds(game, duel).or_else(|| odds_at_the_start(game, duel)).ok_or_else(|| t!(text, "too-large-to-solve"))?,
        ],
        (Verb::Shop, ..) => gear_pages::shop(game),
        (Verb::Forge, ..) => gear_pages::forge(game),
        (Verb::Journal, ..) => match profile.front() {
            Front::Campaign | Front::Hunt(_) => journal(game),
            Front::Tale(tale) => chapters(tale, text),
            Front::Puzzle(_) => puzzle::record(game),
        },
        (Verb::Map, ..) if let Front::Hunt(hunt) = profile.front() => hunt_pages::map(hunt, text),
        _ => gear_pages::inventory(game),
    })
}

/// Whether a verb is of use in the scene at hand.
fn fits(verb: Verb, game: &Game) -> bool {
    use Verb::*;
    let (scene, allowed, fight) = (game.profile.scene(), game.profile.allowed(), game.profile.duel().map(Duel::fight));
    let is_busy = matches!(scene, Scene::Room | Scene::Fight);
    match verb {
        Raven => scene == Scene::Room && game.profile.escape().is_some_and(|it| it.room().rules().raven.is_some()),
        Send => scene == Scene::Room && game.profile.escape().is_some_and(|it| it.room().numbers().messages != Some(0)),
        Try | Plan | Unplan | Wait | Open | Pencil | Verdict | Codes => scene == Scene::Room,
        Time => scene == Scene::Room || matches!(game.profile.front(), Front::Hunt(_)),
        Turn => scene == Scene::Fight && fight.is_some_and(|fight| fight.matchup().level().reflex().is_some()),
        Moves | Sum => scene == Scene::Fight || scene == Scene::Puzzle && fight.is_some(),
        Answer | Skip => scene == Scene::Puzzle,
        Odds => is_busy || scene == Scene::RoomOver,
        Review => {
            matches!(scene, Scene::RoomOver | Scene::HuntOver)
                || fight.is_some_and(|it| it.outcome().is_some()) && scene != Scene::Room
        }
        Practise if scene == Scene::HuntOver => game.profile.latest_hunt().is_some_and(|hunt| hunt.can_be_reviewed()),
        Practise => matches!(scene, Scene::Room | Scene::RoomOver | Scene::FightOver) && allowed.retries,
        Next => allowed.picking && !is_busy || matches!(scene, Scene::RoomOver | Scene::FightOver | Scene::PuzzleOver),
        Retry => allowed.retries,
        Room | Fight => allowed.picking,
        Journal => allowed.picking || game.profile.mode() == Mode::Puzzle,
        Unpack | Shop | Buy | Forge | Sell => allowed.packs && allowed.own_gear,
        Wear | Remove | Gear => allowed.dressing && allowed.own_gear,
        Map | Abandon => game.profile.mode() == Mode::Hunt,
        Campaign => game.profile.mode() != Mode::Campaign,
        Tale => game.profile.tales().open().is_some(),
        Drink => {
            scene == Scene::Map && matches!(game.profile.front(), Front::Hunt(hunt) if !hunt.kit().potions.is_empty())
        }
        Go => scene == Scene::Map,
        Take | Bag => matches!(scene, Scene::Draft | Scene::Offers),
        Leave => matches!(scene, Scene::Draft | Scene::Offers) || allowed.leaving,
        Hunt | Rank => allowed.picking || scene == Scene::HuntOver,
        Puzzle | Inventory | Collection | Hp | School | Settings | Hint | Look | Help | Quit => true,
    }
}

/// In a room that is played by ear an unfinished plan is no fault, so only the sure minute is given for it.
pub fn verdict(game: &Game, escape: &Escape) -> Vec<String> {
    let (plan, seen) = escape.standing();
    let is_open = escape.is_played_by_ear() && prove_from(&plan, &seen).is_err();
    let mut lines = if is_open { vec![t!(game.text, "play-rest-is-open")] } else { plan_verdict(escape, game.text) };
    lines.extend(sure_minute(game, escape));
    lines
}

fn plan_verdict(escape: &Escape, text: Text) -> Vec<String> {
    let (plan, seen) = escape.standing();
    let (proof, figures) = (prove_from(&plan, &seen), check_from(&plan, &seen, &Cancel::new()).ok());
    let story = proof.as_ref().err().map(|world| text.failure(world, plan.room(), |codes| codes.to_string()));
    [text.spoken_verdict(&plan, proof.ok(), figures.as_ref())].into_iter().chain(story).collect()
}

/// Where it can be solved.
pub fn sure_minute(game: &Game, escape: &Escape) -> Option<String> {
    let (text, is_open) = (game.text, game.cache.sure_minute(escape.room(), &escape.position()?).ok()?.is_some());
    let sure =
        text.sure_minute(escape.sure_minute_as_planned(&game.cache).ok()?, is_open && !escape.scheduled().is_empty());
    let slip =
        (!is_open && game.profile.allowed().retries).then(|| escape.slip(game.cache.cancel()).ok()).flatten().flatten();
    let way_back = slip.map(|slip| format!(" {}", t!(text, "play-go-back", n = slip.minute)));
    Some(t!(text, "play-sure", sure = sure) + &way_back.unwrap_or_default())
}

/// Which codes fitted in the end, why the others did not, and what let the sure minute slip.
fn room_playback(escape: &Escape, text: Text) -> Vec<String> {
    let mut lines: Vec<String> =
        escape.evidence().into_iter().map(|(codes, fit)| text.fit(scenes::code_name(codes, text), fit)).collect();
    if !escape.is_judged_live() {
        lines.extend(plan_verdict(escape, text));
    }
    let slip = escape.ending().and_then(|_| escape.slip(&Cancel::new()).ok());
    lines.extend(
        slip.map(|slip| slip.map_or_else(|| t!(text, "slip-none"), |it| text.slip(&it, |codes| codes.to_string()))),
    );
    lines
}

fn odds(game: &Game, duel: &Duel) -> Option<String> {
    let solution = game.cache.solution(duel.fight().matchup()).ok()?;
    let chance = solution.win_chance_at(duel.fight().position())?;
    let now = t!(game.text, "play-odds", chance = game.text.percent(chance, 1));
    let before = game.text.odds_before(duel, &solution);
    Some(before.map_or(now.clone(), |before| format!("{now} ({before})")))
}

fn odds_at_the_start(game: &Game, duel: &Duel) -> Option<String> {
    let chance = game.text.percent(game.cache.win_chance(duel.fight().matchup()).ok()?, 1);
    Some(t!(game.text, "play-odds-at-start", chance = chance))
}

fn review(game: &Game, duel: &Duel) -> Option<Vec<String>> {
    let text = game.text;
    let solution = game.cache.solution(duel.fight().matchup()).ok()?;
    let review = Review::strict(&solution, duel.turns()).filter(|review| !review.turns.is_empty())?;
    let mut lines = text.review_summary(&review, duel);
    lines.push(text.review_tally(&review).replace(" · ", ", ") + ".");
    for (index, (judged, turn)) in review.turns.iter().zip(duel.turns()).enumerate() {
        if let (verdict, Some(better)) = text.review_turn(solution.matchup(), turn, judged) {
            lines.push(format!("{}. {verdict} {better}", t!(text, "log-turn", n = duel.turn_number(index))));
        }
    }
    Some(lines)
}

fn journal(game: &Game) -> Vec<String> {
    let (progress, text) = (game.profile.progress(), game.text);
    let rooms = text.content.chapters().filter(|&it| it <= progress.chapter());
    let book = text.content.book_rooms().filter(|it| progress.book_room_opens(it).is_ok()).map(|it| it.room);
    let rooms = rooms
        .map(|it| it.room_id())
        .chain(book)
        .map(|id| (text.about_room("room", id), format!("room {id}"), progress.room(id).stars));
    let monsters = text.content.monsters().filter(|it| it.chapter() <= progress.chapter());
    let monsters = monsters.map(|it| (text.monster(it.monster()), format!("fight {it}"), progress.duel(it.id()).stars));
    rooms
        .chain(monsters)
        .map(|(name, words, stars)| t!(text, "play-entry", name = name, n = stars.count(), words = words))
        .collect()
}

fn chapters(tale: &OpenTale, text: Text) -> Vec<String> {
    let say = |(index, chapter)| {
        let stars = [Trial::Room, Trial::Duel].into_iter().filter_map(|trial| tale.stars(index, trial)).collect_vec();
        let stars = t!(text, "tale-stars", n = stars.iter().map(|it| it.count()).sum::<usize>(), of = stars.len() * 3);
        let (title, words) = (text.chapter_title(chapter, index), Command::EnterChapter(index).to_string());
        t!(text, "play-chapter", title = title, stars = stars, words = words)
    };
    tale.tale().chapters.iter().enumerate().map(say).collect()
}
