//! A program written against version 0.1. It must go on compiling, and giving the results that it gave then.

use griffinlock::rules::duel::*;
use griffinlock::rules::escape::*;
use griffinlock::rules::packs::*;
use griffinlock::rules::{Seed, Stream};
use griffinlock::solve::duel::{Grade, Review, Solution};
use griffinlock::solve::{Cancel, escape, packs};

/// Its matches have no wildcard, so a new variant would not compile.
macro_rules! position {
    ($value:expr, $($variant:path),+) => {{
        let value = $value;
        match value { $($variant)|+ => {} }
        [$($variant),+].iter().position(|it| *it == value).unwrap()
    }};
}

#[test]
fn its_enums_are_still_whole() {
    let actions: [Action; 5] = Action::ALL;
    let positions =
        actions.map(|it| position!(it, Action::Attack, Action::Igni, Action::Listen, Action::Flee, Action::Guard));
    assert_eq!((positions, actions.map(Action::key)), ([0, 1, 2, 3, 4], [1, 2, 3, 4, 5]));
    assert_eq!(Stat::ALL.map(|it| position!(it, Stat::Hp, Stat::Defense, Stat::Strength, Stat::Weapon)), [0, 1, 2, 3]);
    assert_eq!(
        Rarity::ALL.map(|it| position!(it, Rarity::Common, Rarity::Uncommon, Rarity::Rare, Rarity::Legendary)),
        [0, 1, 2, 3]
    );
    assert_eq!(
        ItemType::ALL.map(|it| position!(it, ItemType::Weapon, ItemType::Helmet, ItemType::Armor, ItemType::Shield)),
        [0, 1, 2, 3]
    );
    assert_eq!(
        PackKind::ALL.map(|it| position!(it, PackKind::Standard, PackKind::Consistent, PackKind::Fair)),
        [0, 1, 2]
    );
    assert_eq!(
        PackRarity::ALL.map(|it| position!(it, PackRarity::Uncommon, PackRarity::Rare, PackRarity::Legendary)),
        [0, 1, 2]
    );
    let griffin = Monster::griffin();
    assert_eq!(position!(Matchup::classic().level(), Level::One, Level::Two, Level::Three), 2);
    assert_eq!(position!(griffin.style, Style::Classic, Style::Contract), 0);
    assert_eq!(position!(griffin.mood(1), Mood::Calm, Mood::Enraged), 0);
}

#[test]
fn a_seeded_fight_against_its_own_monster_goes_as_it_did() {
    let (mut bite, mut coil, mut crush) = (Move::new("bite"), Move::new("coil"), Move::new("crush"));
    (bite.power, bite.drains, crush.power, crush.weight) = (Some(-20), true, Some(240), 0);
    (coil.interruptible, coil.armor, coil.then) = (true, 60, Some(MoveIndex(2)));
    let monster = Monster::new("wyrm", "Wyrm", Stats::GRIFFIN, vec![bite, coil, crush]);
    let witcher: Witcher = Witcher::wearing(Loadout::new(ItemId::find("buckler")).unwrap());
    let matchup = Matchup::new(witcher, monster, Level::Three).unwrap();
    let solution = Solution::best(&matchup, &Cancel::new()).unwrap();
    let (mut dice, mut turns) = (Seed(7).dice(Stream::Duels), Vec::<Turn>::new());
    let mut fight = Fight::new(matchup, &mut dice);
    while fight.outcome().is_none() {
        let position: Position = fight.position();
        let best = solution.best_action(position).unwrap().action;
        let turn = fight.play(if turns.len() % 4 == 1 { Action::Listen } else { best }, &mut dice).unwrap();
        turns.push(turn);
        assert_eq!(turn.before, position);
    }
    let outcome = position!(fight.outcome().unwrap(), Outcome::Won, Outcome::Lost, Outcome::Fled, Outcome::Stalemate);
    let keys: String = turns.iter().map(|turn| turn.action.key().to_string()).collect();
    let verses = turns.iter().filter_map(|turn| turn.verse);
    let verses: Vec<usize> = verses
        .map(|it| position!(it, Verse::OnFire, Verse::LieDown, Verse::DaysOff, Verse::Cowards, Verse::ThreeNeeds))
        .collect();
    let worst = Review::of(&solution, &turns)
        .unwrap()
        .worst()
        .map(|it| position!(it, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder));
    let course = format!(
        "{:.5} {keys} {outcome} {} {} {verses:?} {worst:?}",
        solution.win_chance(),
        fight.witcher().hp(),
        fight.monster().hp()
    );
    assert_eq!(course, "1.00000 53555355232323525355535213235352531 1 0 147 [2, 0, 4, 2, 2, 3, 4, 3, 1, 1, 2] Some(2)");
    assert_eq!(witcher.stats.with(Stat::Hp, 0), Err(StatError { stat: Stat::Hp, value: 0 }));
}

#[test]
fn its_rooms_and_packs_give_the_same_figures() {
    let room =
        Room::new(RoomNumbers { codes: 3, limit: 80, reply_min: 30, reply_max: 40, jam: 30, messages: None }).unwrap();
    let row = |minute, code| Row { minute: Minute(minute), action: Step::Send, code: Code::new(code).unwrap() };
    let verdict = escape::check(&Plan::new(room, [row(0, 1), row(10, 2)]).unwrap(), &Cancel::new()).unwrap();
    let found = escape::find_plan(room, &Cancel::new()).unwrap().unwrap();
    assert_eq!((verdict.chance.to_string(), escape::prove(&found)), ("31/33".to_owned(), Ok(Minute(31))));
    let PlanError { row: at, fault: _ } = Plan::new(room, [row(0, 4)]).unwrap_err();
    assert_eq!(at, 0);

    let pack = Pack { kind: PackKind::Fair, rarity: PackRarity::Rare };
    let cards = Inventory::new().open(pack, &mut Seed(7).dice(Stream::Packs)).map(|card| card.item.to_string());
    assert_eq!(
        format!("{} {:.6}", cards.join(" "), packs::chance_to_complete(pack, &Inventory::new(), 12)),
        "spiked-targe wolfskin-coat war-hammer kite-shield knights-plate 0.979033"
    );
}
