//! Stars, rewards and the way through the campaign.

use crate::support::content;
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::duel::{Action, Level, Monster, Outcome, Stat, Stats};
use griffinlock::rules::escape::{Codes, Minute};
use griffinlock::rules::packs::{ItemId, Pack, PackKind, PackRarity};
use griffinlock::solve::escape::Difficulty;

use crate::support::{chapter, code, fitting, gear, monster, rows, veteran, without_remarks};

fn wait_for_deduction(profile: &mut Profile, plan: &str) {
    profile.apply(RoomCommand::Schedule(rows(plan))).unwrap();
    while profile.escape().unwrap().still_planning().is_ok() {
        profile.apply(RoomCommand::WaitForEvent).unwrap();
    }
}

fn open(profile: &mut Profile) -> Ending {
    if profile.escape().unwrap().ending().is_none() {
        profile.apply(RoomCommand::Open(fitting(profile.escape().unwrap()))).unwrap();
    }
    profile.escape().unwrap().ending().unwrap().clone()
}

fn escape_at_par(profile: &mut Profile, room: RoomChoice, hint: Hint) -> Ending {
    profile.apply(CampaignCommand::EnterRoom(room)).unwrap();
    profile.apply(RoomCommand::TakeHint(hint)).unwrap();
    profile.apply(RoomCommand::Schedule(profile.escape().unwrap().solved_room().par_plan.clone())).unwrap();
    while profile.escape().unwrap().still_planning().is_ok() {
        profile.apply(RoomCommand::Wait(1)).unwrap();
    }
    open(profile)
}

fn burn_the_griffin(profile: &mut Profile) -> usize {
    while profile.apply(FightCommand::Act(Action::Igni)).is_ok() {}
    assert_eq!(profile.duel().unwrap().fight().outcome(), Some(Outcome::Won));
    profile.duel().unwrap().stars().count()
}

#[test]
fn room_stars_judge_the_timetable_in_every_world() {
    for (plan, hint, expected) in [
        ("0:1 11:2", Hint::Idea, 3),
        ("0:1 11:2", Hint::FirstRows, 2),
        ("0:1 12:2", Hint::None, 1),
        ("0:1 10:2 20:3", Hint::None, 0),
    ] {
        for seed in 0..12 {
            let mut profile = Profile::new(Seed(seed), content());
            profile.apply(RoomCommand::TakeHint(hint)).unwrap();
            wait_for_deduction(&mut profile, plan);
            assert_eq!(open(&mut profile).stars.count(), expected, "{plan} {seed}");
        }
    }
}

#[test]
fn a_guess_is_a_try_row_so_luck_earns_nothing_unless_the_plan_covered_it() {
    for (plan, expected) in [("", 0), ("0:2", 3)] {
        let guess = |seed| {
            let mut profile = Profile::new(Seed(seed), content());
            profile.apply(RoomCommand::Schedule(rows(plan))).unwrap();
            profile.apply(RoomCommand::Open(Codes::one(code(1)))).unwrap();
            profile.escape().unwrap().ending().cloned()
        };
        let lucky = (0..30).find_map(guess).unwrap();
        assert_eq!((lucky.out, lucky.stars.count()), (Some(Minute(0)), expected));
    }
}

#[test]
fn a_wrong_deduction_jams_the_padlock_and_costs_the_third_star() {
    let mut profile = Profile::new(Seed(1), content());
    wait_for_deduction(&mut profile, "0:1 0:2 0:2");
    let (right, now) = (fitting(profile.escape().unwrap()), profile.escape().unwrap().now());
    profile.apply(RoomCommand::Open(Codes::one(code(right.first().number() % 3 + 1)))).unwrap();
    let ending = open(&mut profile);
    assert_eq!((ending.out, ending.stars.count()), (Some(now + 31), 2));
}

#[test]
fn time_runs_out_after_the_last_minute_and_a_retry_has_new_codes() {
    let mut profile = Profile::new(Seed(1), content());
    assert_eq!(without_remarks(profile.apply(RoomCommand::WaitForEvent).unwrap()), [Event::LastMinute]);
    assert_eq!(profile.apply(RoomCommand::Schedule(rows("79:1"))), Err(Refusal::InThePast));
    assert_eq!(profile.apply(RoomCommand::Wait(1)), Ok(vec![Event::RoomEnded, Event::NewScene]));
    let label = profile.escape().unwrap().label(code(1));
    profile.apply(RetryCommand::Room).unwrap();
    assert!(profile.escape().unwrap().is_untouched() && profile.escape().unwrap().label(code(1)) != label);
}

#[test]
fn each_star_pays_once_and_both_halves_open_the_next_chapter() {
    let mut profile = Profile::new(Seed(1), content());
    let paid = [Hint::None; 2]
        .map(|hint| escape_at_par(&mut profile, RoomChoice::Listed(chapter(1).room_id()), hint).rewards.len());
    assert_eq!((paid, profile.collection().unopened(), profile.collection().coins()), ([3, 0], 2, Coins(10)));
    assert_eq!(
        profile.apply(CampaignCommand::EnterRoom(RoomChoice::Listed(chapter(2).room_id()))),
        Err(Refusal::Locked(chapter(1).number()))
    );
    assert_eq!(burn_the_griffin(&mut profile), 3);
    assert!(profile.duel().unwrap().rewards().contains(&Reward::Chapter(chapter(2).number())));
    profile.apply(Command::GoOn).unwrap();
    assert_eq!(
        (profile.escape().unwrap().solved_room(), profile.duel().unwrap().ranked()),
        (&SolvedRoom::listed(chapter(2).room()), Some(monster("vodyanoy").id()))
    );
}

#[test]
fn a_hint_costs_the_third_star_and_practice_and_edited_stats_earn_nothing() {
    let mut profile = Profile::new(Seed(1), content());
    profile.apply(ProfileCommand::Show(Tab::Duel)).unwrap();
    profile.apply(Command::TakeAdvice).unwrap();
    assert_eq!(burn_the_griffin(&mut profile), 2);
    let (earned, third) = (profile.collection().clone(), profile.duel().unwrap().turns()[2]);
    profile.apply(RetryCommand::FromTurn(2)).unwrap();
    assert_eq!((profile.duel().unwrap().fight().position(), burn_the_griffin(&mut profile)), (third.before, 0));
    profile
        .apply(CampaignCommand::StartFight(Opponent::Custom {
            witcher: Stats::WITCHER,
            monster: Monster::griffin(),
            level: Level::Three,
        }))
        .unwrap();
    assert_eq!((burn_the_griffin(&mut profile), profile.collection()), (0, &earned));
}

#[test]
fn the_daily_room_pays_once_a_date_and_a_generated_one_once_without_hints() {
    let mut profile = Profile::new(Seed(1), content());
    let daily = |day| RoomChoice::Daily(jiff::civil::date(2026, 1, day));
    let generated = |seed| RoomChoice::Generated { difficulty: Difficulty::ALL[1], seed };
    let runs = [
        (daily(5), Hint::None),
        (daily(5), Hint::None),
        (daily(6), Hint::Idea),
        (generated(1), Hint::Idea),
        (generated(2), Hint::None),
        (generated(2), Hint::None),
    ];
    assert_eq!(runs.map(|(room, hint)| escape_at_par(&mut profile, room, hint).rewards.len()), [1, 0, 1, 0, 1, 0]);
}

#[test]
fn neither_a_retry_nor_another_room_washes_a_hint_off() {
    let generated = RoomChoice::Generated { difficulty: Difficulty::ALL[1], seed: 1 };
    for room in [RoomChoice::Listed(chapter(2).room_id()), RoomChoice::Daily(jiff::civil::date(2026, 1, 5)), generated]
    {
        let mut profile = veteran();
        let away = RoomChoice::Listed(chapter(1).room_id());
        for command in [
            Command::Campaign(CampaignCommand::EnterRoom(room)),
            Command::Room(RoomCommand::TakeHint(Hint::FullPlan)),
            Command::Retry(RetryCommand::Room),
            Command::Campaign(CampaignCommand::EnterRoom(away)),
        ] {
            profile.apply(command).unwrap();
        }
        let ending = escape_at_par(&mut profile, room, Hint::None);
        assert_eq!((profile.escape().unwrap().hint(), ending.stars.count()), (Hint::FullPlan, 2), "{room:?}");
        assert!(room != generated || ending.rewards.is_empty());
    }
}

#[test]
fn a_padlock_jammed_past_the_limit_ends_the_room_at_once() {
    let mut profile = veteran();
    profile.apply(CampaignCommand::EnterRoom(RoomChoice::Listed(chapter(2).room_id()))).unwrap();
    wait_for_deduction(&mut profile, "0:1 6:2 12:3");
    let wrong = code(fitting(profile.escape().unwrap()).first().number() % 4 + 1);
    assert!(profile.apply(RoomCommand::Open(Codes::one(wrong))).unwrap().contains(&Event::RoomEnded));
    assert_eq!(profile.escape().unwrap().ending().unwrap().out, None);
}

#[test]
fn throwing_hp_away_costs_stars_even_when_the_fight_is_never_in_doubt() {
    let mut profile = veteran();
    profile.apply(GearCommand::Wear(gear("thunder-maul,runic-circlet,phoenix-mantle,sunburst-shield"))).unwrap();
    profile.apply(CampaignCommand::StartFight(Opponent::Listed(monster("vodyanoy").id()))).unwrap();
    let solution = SolverCache::default().solution(profile.duel().unwrap().fight().matchup()).unwrap();
    while profile.duel().unwrap().fight().witcher().hp() > 900 {
        profile.apply(FightCommand::Act(Action::Listen)).unwrap();
    }
    assert!(solution.win_chance_at(profile.duel().unwrap().fight().position()) > Some(0.99));
    while let Ok(Some(best @ Command::Fight(FightCommand::Act(_)))) = profile.advice(&SolverCache::default()) {
        profile.apply(best).unwrap();
    }
    assert_eq!(profile.duel().unwrap().fight().outcome(), Some(Outcome::Won));
    assert!(profile.duel().unwrap().stars().count() < 3);
}

#[test]
fn the_shop_opens_by_chapter_and_selling_keeps_the_last_copy() {
    let pack = |rarity| Pack { kind: PackKind::Fair, rarity };
    let mut novice = Profile::new(Seed(1), content());
    assert_eq!(
        novice.apply(CampaignCommand::Buy(pack(PackRarity::Rare))),
        Err(Refusal::NotSoldUntil(chapter(5).number()))
    );
    assert_eq!(
        novice.apply(CampaignCommand::Buy(pack(PackRarity::Uncommon))),
        Err(Refusal::TooPoor { short: Coins(45) })
    );
    let mut profile = veteran();
    assert_eq!(
        profile.apply(CampaignCommand::SellAllSpares),
        Ok(vec![Event::Sold { copies: 32, coins: Coins(8 * (2 + 5 + 15 + 50)) }])
    );
    assert_eq!(profile.apply(CampaignCommand::Sell(ItemId::find("buckler").unwrap())), Err(Refusal::NoSpare));
    profile.apply(CampaignCommand::Buy(pack(PackRarity::Legendary))).unwrap();
    assert_eq!((profile.collection().coins(), profile.collection().unopened()), (Coins(5000 + 576 - 330), 2));
}

#[test]
fn gear_changes_a_fight_only_before_its_first_turn() {
    let mut profile = veteran();
    let wear = |profile: &mut Profile, id| {
        profile.apply(GearCommand::Wear(gear(id))).unwrap();
        profile.duel().unwrap().fight().matchup().witcher().stats.get(Stat::Hp)
    };
    assert_eq!(wear(&mut profile, "iron-cap"), 1060);
    profile.apply(FightCommand::Act(Action::Listen)).unwrap();
    assert_eq!(wear(&mut profile, "padded-jacket"), 1060);
}
