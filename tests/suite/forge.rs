//! The forge, an item's history, and the sets that are celebrated.

use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::packs::{ItemId, Rarity};
use itertools::iproduct;
use serde_json::json;
use tempfile::TempDir;

use crate::support::client::Client;
use crate::support::player::Player;
use crate::support::*;

/// A player in the last chapter who lacks only these items.
fn lacking(missing: &[ItemId]) -> Profile {
    let bytes = edited(&veteran(), |profile| {
        let items = profile["campaign"]["collection"]["inventory"]["items"].as_object_mut().unwrap();
        items.retain(|id, _| missing.iter().all(|item| item.to_string() != *id));
        profile["celebrated"] = json!([]);
    });
    let mut profile = format::decode(&bytes, content()).unwrap();
    profile.apply(ProfileCommand::Celebrate).unwrap();
    profile
}

fn of_rarity(rarity: Rarity, count: usize) -> Vec<ItemId> {
    ItemId::all().filter(|item| item.rarity() == rarity).take(count).collect()
}

#[test]
fn the_quoted_cost_of_packs_is_what_buying_them_costs() {
    const PLAYERS: u32 = 4000;
    for (rarity, missing) in iproduct!(Rarity::ALL, [1, 2, 6]) {
        let (profile, mut dice) = (lacking(&of_rarity(rarity, missing)), dice(1));
        let quote = profile.forge_quote(rarity).unwrap();
        let mut packs = 0;
        for _ in 0..PLAYERS {
            let mut inventory = profile.inventory().clone();
            while inventory.missing(rarity).count() == missing {
                inventory.open(quote.pack, &mut dice);
                packs += 1;
            }
        }
        let spent = f64::from(packs) * content().price(quote.pack).0 as f64 / f64::from(PLAYERS);
        assert!((spent / quote.by_packs - 1.0).abs() < 0.04, "{rarity} {missing}: {spent} {quote:?}");
    }
}

#[test]
fn packs_are_the_better_buy_until_two_of_a_rarity_are_missing() {
    for (rarity, missing) in iproduct!(Rarity::ALL, 1..=8) {
        let quote = lacking(&of_rarity(rarity, missing)).forge_quote(rarity).unwrap();
        assert_eq!(quote.is_the_better_buy(), missing <= 2, "{rarity} {missing}: {quote:?}");
    }
}

#[test]
fn the_forge_makes_only_what_is_missing_on_sale_and_paid_for() {
    let [common, rare] = [Rarity::Common, Rarity::Rare].map(|rarity| of_rarity(rarity, 1)[0]);
    let mut newcomer = Profile::new(Seed(1), content());
    assert_eq!(newcomer.apply(CampaignCommand::Forge(common)), Err(Refusal::TooPoor { short: Coins(50) }));
    assert_eq!(newcomer.apply(CampaignCommand::Forge(rare)), Err(Refusal::NotSoldUntil(ChapterNumber(5))));

    let mut profile = lacking(&[rare]);
    assert_eq!(profile.apply(CampaignCommand::Forge(rare)), Ok(vec![Event::Forged(rare)]));
    assert_eq!((profile.inventory().count(rare), profile.collection().coins()), (1, Coins(5000 - 190)));
    assert_eq!(profile.apply(CampaignCommand::Forge(rare)), Err(Refusal::AlreadyOwned));
    assert_eq!(profile.collection().history(rare).origin, Some((ChapterNumber(12), Origin::Forge)));
}

#[test]
fn lines_quote_and_forge_and_tell_of_a_complete_set() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("default.json"), format::encode(&lacking(&of_rarity(Rarity::Common, 1))))
        .unwrap();
    let mut game = Client::start(folder.path(), &[]);
    assert!(game.send("forge")["text"][0].as_str().unwrap().contains("forging costs 50, and packs would cost"));
    let answer = game.send("forge militia sword");
    assert_eq!(answer["items"]["militia-sword"], 1);
    assert!(answer["text"].to_string().contains("Weapons: you have all eight!"));
}

#[test]
fn a_set_is_celebrated_once_and_stays_marked() {
    let mut player = Player::new(lacking(&[of_rarity(Rarity::Rare, 1)[0], ItemId::all().last().unwrap()]), |_| {});
    assert!(!player.press("F2").screen().contains("Rare★"));
    player.press("s f Right Enter").sees("Weapons: you have all eight!").sees("all eight rare items");
    player.press("Enter").sees("Rare★").sees("Forged in chapter 12");
    let mut again = Player::new(player.profile().clone(), |_| {});
    assert!(!again.press("F1 F2").sees("Rare★").screen().contains("all eight"));
}

#[test]
fn an_item_remembers_its_pack_and_the_fights_won_in_it() {
    let mut player = Player::new(Profile::new(Seed::from_text("3"), content()), |_| {});
    player.press("F2 o Enter Enter").sees("Found in chapter 1, in").sees("pack 1:");
    let worn = player.profile().chosen_gear().items().next().unwrap();
    player.press("F3 222222222222").sees("Victory").press("F2").sees("One fight won in it");
    for item in ItemId::all() {
        assert_eq!(player.profile().collection().history(item).wins, u32::from(item == worn));
    }
}
