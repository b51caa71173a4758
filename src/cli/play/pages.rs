//! What the player can ask to be told at any time.

use itertools::iproduct;
use strum::VariantArray;

use super::scenes;
use super::session::Session;
use crate::game::hunt::{Hunt, Lane, STEPS, Spot};
use crate::game::words::Verb;
use crate::game::{Chapter, MonsterId, Refusal, Scene, price, sold_from};
use crate::rules::duel::{Loadout, MoveIndex};
use crate::rules::packs::{ItemId, Pack};
use crate::solve::Cancel;
use crate::solve::duel::Review;
use crate::solve::escape::{check, prove};
use crate::solve::packs::chance_of_new;
use crate::text::{Say, Text, t};

/// The lines, or why there are none.
pub fn page(session: &Session, verb: Verb) -> Result<Vec<String>, String> {
    let (profile, text) = (&session.profile, session.text);
    if !fits(verb, session) {
        return Err(Refusal::NotNow.say(text));
    }
    Ok(match (verb, profile.hunt()) {
        (Verb::Help, _) => {
            let tactics = (profile.scene() == Scene::Fight)
                .then(|| t!(text, "play-help-tactics", words = text.list(profile.bout().tactics())));
            let verbs = Verb::VARIANTS.iter().filter(|&&verb| fits(verb, session)).map(|&verb| text.of("verb", verb));
            tactics.into_iter().chain(verbs).collect()
        }
        (Verb::Verdict, _) => verdict(session),
        (Verb::Moves, _) => moves(session),
        (Verb::Odds, _) => vec![odds(session).ok_or_else(|| Refusal::Unsolved.say(text))?],
        (Verb::Review, _) if profile.scene() == Scene::RoomOver => retrace(session),
        (Verb::Review, _) => review(session).ok_or_else(|| t!(text, "review-nothing"))?,
        (Verb::Inventory, _) => inventory(session),
        (Verb::Shop, _) => shop(session),
        (Verb::Journal, _) => journal(session),
        (Verb::Map, Some(hunt)) => map(hunt, text),
        _ => scenes::look(session),
    })
}

/// Whether a verb is of use in the scene at hand.
fn fits(verb: Verb, session: &Session) -> bool {
    use Verb::*;
    let (profile, scene) = (&session.profile, session.profile.scene());
    let is_busy = matches!(scene, Scene::Room | Scene::Fight);
    match verb {
        Send | Try | Plan | Unplan | Wait | Open | Pencil | Verdict => scene == Scene::Room,
        Turn => scene == Scene::Fight && profile.bout().fight().matchup().level().reflex().is_some(),
        Moves | Odds => scene == Scene::Fight,
        Review => scene == Scene::RoomOver || profile.bout().fight().outcome().is_some() && scene != Scene::Room,
        Practise => scene == Scene::FightOver && profile.forgives(),
        Next => profile.forgives() && !is_busy || matches!(scene, Scene::RoomOver | Scene::FightOver),
        Retry | Room | Fight | Journal | Unpack | Shop | Buy | Sell => profile.forgives(),
        Wear | Remove | Gear => profile.forgives() || !is_busy,
        Map | Abandon | Campaign => !profile.forgives(),
        Go => scene == Scene::Map,
        Take => matches!(scene, Scene::Draft | Scene::Offers),
        Leave => {
            matches!(scene, Scene::Draft | Scene::Offers)
                || scene == Scene::Room && profile.hunt().is_some_and(|hunt| hunt.has_crowbar())
        }
        Hunt => profile.forgives() || scene == Scene::HuntOver,
        Inventory | Hint | Look | Help | Quit => true,
    }
}

pub fn verdict(session: &Session) -> Vec<String> {
    let (plan, text) = (session.profile.escape().timetable(), session.text);
    let story = prove(&plan).err().map(|world| text.failure(&world, plan.room(), |code| code.to_string()));
    [text.verdict(&plan, check(&plan, &Cancel::new()).ok().as_ref())].into_iter().chain(story).collect()
}

/// Which codes fitted in the end, and why the others did not.
fn retrace(session: &Session) -> Vec<String> {
    let (escape, text) = (session.profile.escape(), session.text);
    let fits = escape.evidence().into_iter().map(|(code, fit)| text.fit(escape.label(code).to_string(), fit));
    fits.chain(verdict(session)).collect()
}

fn moves(session: &Session) -> Vec<String> {
    let (matchup, text) = (session.profile.bout().fight().matchup(), session.text);
    let monster = matchup.monster();
    let say = |index: MoveIndex| {
        let [calm, enraged] = text.move_chances(matchup, index);
        let parts = [
            Some(format!("{}.", text.move_in_full(matchup, index))),
            calm.filter(|it| it != "-").map(|chance| t!(text, "play-move-calm", chance = chance)),
            enraged.filter(|it| it != "-").map(|chance| t!(text, "play-move-enraged", chance = chance)),
            monster.get(index).then.map(|next| t!(text, "play-move-then", name = text.monster_move(monster, next))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    let rage = (monster.rage_below > 1).then(|| t!(text, "moves-rage", n = monster.rage_below));
    monster.indexes().map(say).chain(rage).collect()
}

fn odds(session: &Session) -> Option<String> {
    let fight = session.profile.bout().fight();
    let chance = session.answers.solution(fight.matchup()).ok()?.win_chance_at(fight.position())?;
    Some(t!(session.text, "play-odds", chance = session.text.percent(chance, 1)))
}

fn review(session: &Session) -> Option<Vec<String>> {
    let (bout, text) = (session.profile.bout(), session.text);
    let solution = session.answers.solution(bout.fight().matchup()).ok()?;
    let review = Review::strict(&solution, bout.turns()).filter(|review| !review.turns.is_empty())?;
    let mut lines = vec![text.review_summary(&review), text.review_tally(&review).replace(" · ", ", ") + "."];
    for (index, (judged, turn)) in review.turns.iter().zip(bout.turns()).enumerate() {
        if let (verdict, Some(better)) = text.review_turn(solution.matchup(), turn, judged) {
            lines.push(format!("{}. {verdict} {better}", t!(text, "log-turn", n = bout.turn_number(index))));
        }
    }
    Some(lines)
}

pub fn inventory(session: &Session) -> Vec<String> {
    let (profile, text) = (&session.profile, session.text);
    let mut lines = vec![worn(session)];
    match profile.hunt() {
        Some(hunt) => {
            lines.push(purse(hunt, text));
            lines.extend(
                hunt.kit().charms.iter().map(|&charm| format!("{}: {}.", text.charm(charm), charm.twist().say(text))),
            );
            lines.extend(
                hunt.kit().signs.iter().map(|sign| format!("{}: {}.", text.of("action", sign), text.of("sign", sign))),
            );
        }
        None => {
            lines.push(t!(text, "play-coins", coins = t!(text, "coins", n = profile.collection().coins())));
            lines.extend(
                profile
                    .collection()
                    .shelf()
                    .into_iter()
                    .map(|(pack, n)| t!(text, "play-unopened", pack = pack.say(text), n = n)),
            );
        }
    }
    lines.extend(profile.inventory().owned().map(|(item, count)| item_line(item, count, text)));
    lines
}

pub fn item_line(item: ItemId, count: u64, text: Text) -> String {
    let [rarity, slot] =
        [text.of("rarity", item.rarity()), text.of("type", item.item_type())].map(|it| it.to_lowercase());
    t!(
        text,
        "play-item",
        name = text.item(item),
        n = count,
        rarity = rarity,
        slot = slot,
        effects = text.effects(item).join(", ")
    )
}

pub fn worn(session: &Session) -> String {
    let (items, text) = (session.profile.gear().items(), session.text);
    let names: Vec<String> = items.map(|item| text.item(item)).collect();
    if names.is_empty() { t!(text, "play-bare") } else { t!(text, "play-worn", items = text.list(names)) }
}

/// What a change from this gear has done to the odds.
pub fn coming_odds(session: &Session, before: Loadout) -> Option<String> {
    let (profile, text) = (&session.profile, session.text);
    let chance = |gear| Some(text.percent(profile.outfit(gear, &session.answers).ok()?.win, 1));
    let monster = text.monster(profile.coming_matchup(before)?.monster());
    Some(t!(text, "play-coming-odds", monster = monster, before = chance(before)?, chance = chance(profile.gear())?))
}

pub fn purse(hunt: &Hunt, text: Text) -> String {
    let coins = t!(text, "coins", n = hunt.kit().coins);
    let held = t!(
        text,
        "play-purse",
        act = hunt.act() + 1,
        hp = hunt.hp(),
        full = hunt.kit().full_hp(),
        credit = hunt.credit(),
        coins = coins
    );
    format!("{held} {}", text.moon(hunt))
}

fn shop(session: &Session) -> Vec<String> {
    let (profile, text) = (&session.profile, session.text);
    let ware = |pack: Pack| {
        let (words, chance) =
            (format!("{} {}", pack.kind, pack.rarity), text.percent(chance_of_new(pack, profile.inventory()), 1));
        t!(
            text,
            "play-ware",
            pack = pack.say(text),
            coins = t!(text, "coins", n = price(pack)),
            chance = chance,
            words = words
        )
    };
    let on_sale = Pack::all().filter(|pack| sold_from(pack.rarity) <= profile.progress().chapter());
    [t!(text, "play-coins", coins = t!(text, "coins", n = profile.collection().coins()))]
        .into_iter()
        .chain(on_sale.map(ware))
        .collect()
}

fn journal(session: &Session) -> Vec<String> {
    let (progress, text) = (session.profile.progress(), session.text);
    let rooms = Chapter::all().filter(|&it| it <= progress.chapter());
    let rooms =
        rooms.map(|it| (text.about_room("room", it), format!("room {}", it.room_id()), progress.room(it).stars));
    let monsters = MonsterId::all().filter(|it| it.chapter() <= progress.chapter());
    let monsters = monsters.map(|it| (text.monster(it.monster()), format!("fight {it}"), progress.duel(it).stars));
    rooms
        .chain(monsters)
        .map(|(name, words, stars)| t!(text, "play-entry", name = name, n = stars.count(), words = words))
        .collect()
}

fn map(hunt: &Hunt, text: Text) -> Vec<String> {
    let next = Spot::of_visit(hunt.route().len(), Lane::MIDDLE);
    let first = if next.act == hunt.act() { next.step } else { STEPS };
    let say = |(step, lane)| {
        let place = hunt.map().place(step, lane);
        t!(text, "play-map-place", step = step + 1, lane = lane.number(), name = text.place_in_full(place))
    };
    let places = iproduct!(first..STEPS, Lane::ALL).chain([(STEPS, Lane::MIDDLE)]).map(say);
    [t!(text, "play-map")].into_iter().chain(places).collect()
}
