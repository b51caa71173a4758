//! What the player owns and wears, and what the shop sells, in lines.

use super::game::Game;
use super::hunt_pages;
use crate::game::words::Verb;
use crate::game::{Front, Mode, Preparation};
use crate::rules::duel::Loadout;
use crate::rules::packs::{ItemId, Pack};
use crate::solve::packs::chance_of_new;
use crate::text::{Say, Text, t};

pub fn inventory(game: &Game) -> Vec<String> {
    let (profile, text) = (&game.profile, game.text);
    let mut lines = vec![worn(game)];
    match profile.front() {
        Front::Hunt(hunt) => {
            lines.push(hunt_pages::purse(hunt, text));
            lines.extend(hunt_pages::school(hunt, text));
            lines.extend(hunt_pages::potions(hunt, text));
            let tempered = |item| Some(format!("{}. {}", text.item(item), text.tempering(hunt, item)?));
            lines.extend(hunt.kit().gear.items().filter_map(tempered));
            lines.extend(hunt.kit().charms.iter().map(|&it| format!("{}: {}.", text.charm(it), text.about_charm(it))));
            let taught = |sign| format!("{}: {}.", text.of("action", sign), text.of("sign", sign));
            lines.extend(hunt.build().signs().iter().map(taught));
        }
        Front::Campaign | Front::Tale(_) | Front::Puzzle(_) => {
            lines.push(purse(game));
            for (pack, n) in profile.collection().shelf() {
                lines.push(t!(text, "play-unopened", pack = pack.say(text), n = n));
            }
        }
    }
    lines.extend(profile.inventory().owned().map(|(item, count)| item_line(item, count, text)));
    lines
}

fn purse(game: &Game) -> String {
    t!(game.text, "play-coins", coins = t!(game.text, "coins", n = game.profile.collection().coins()))
}

pub fn item_line(item: ItemId, count: u64, text: Text) -> String {
    let [rarity, slot] =
        [text.of("rarity", item.rarity()), text.of("type", item.item_type())].map(|it| it.to_lowercase());
    t!(text, "play-item", name = text.item(item), n = count, rarity = rarity, slot = slot, effects = text.effects(item))
}

pub fn worn(game: &Game) -> String {
    let (items, text) = (game.profile.chosen_gear().items(), game.text);
    let names: Vec<String> = items.map(|item| text.item(item)).collect();
    if names.is_empty() { t!(text, "play-bare") } else { t!(text, "play-worn", items = text.list(names)) }
}

/// What a change from this gear has done to the odds.
pub fn coming_odds(game: &Game, before: Loadout) -> Option<String> {
    let (profile, text) = (&game.profile, game.text);
    let chance = |gear| Some(text.percent(profile.outfit(gear, &game.cache).ok()?.win, 1));
    let monster = text.monster(profile.coming_matchup(before)?.monster());
    Some(t!(
        text,
        "play-coming-odds",
        monster = monster,
        before = chance(before)?,
        chance = chance(profile.chosen_gear())?
    ))
}

pub fn shop(game: &Game) -> Vec<String> {
    let (profile, text) = (&game.profile, game.text);
    let ware = |pack: Pack| {
        let chance = text.percent(chance_of_new(pack, profile.inventory()), 1);
        let coins = t!(text, "coins", n = text.content.price(pack));
        t!(text, "play-ware", pack = pack.say(text), coins = coins, chance = chance, words = words(pack))
    };
    let on_sale = Pack::all().filter(|pack| text.content.sold_from(pack.rarity) <= profile.progress().chapter());
    [purse(game)]
        .into_iter()
        .chain(on_sale.map(ware))
        .chain((!profile.forgeable().is_empty()).then(|| text.of("verb", Verb::Forge)))
        .collect()
}

/// A pack as the player types it.
fn words(pack: Pack) -> String {
    format!("{} {}", pack.kind, pack.rarity)
}

pub fn forge(game: &Game) -> Vec<String> {
    let (profile, text) = (&game.profile, game.text);
    let mut lines = Vec::new();
    for items in profile.forgeable().chunk_by(|a, b| a.rarity() == b.rarity()) {
        lines.extend(text.forge_quote(profile, items[0].rarity()));
        for &item in items {
            let (name, effects) = (text.item(item), text.effects(item));
            lines.push(t!(text, "play-forgeable", name = name, effects = effects, id = item.to_string()));
        }
    }
    if lines.is_empty() { vec![t!(text, "forge-nothing")] } else { lines }
}

/// What is worth doing before the next fight, if anything is.
pub fn preparation(game: &Game) -> Option<String> {
    let (text, preparation) =
        (game.text, (game.profile.mode() == Mode::Campaign).then(|| game.profile.preparation(&game.cache).ok())??);
    Some(match preparation {
        Preparation::OpenPacks(n) => t!(text, "play-errand-packs", n = n),
        Preparation::SellFor(pack) => t!(text, "play-errand-sell", words = words(pack)),
        Preparation::Buy(pack) => t!(text, "play-errand-buy", words = words(pack)),
        Preparation::WearBetter => t!(text, "play-errand-wear"),
        Preparation::Outmatched(win) => t!(text, "errand-outmatched", chance = text.percent(win, 1)),
        Preparation::Ready(_) => return None,
    })
}
