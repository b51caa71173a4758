//! Live play: the sure minute against worked values and brute force, and how attempts are judged by it.

use griffinlock::internal::*;
use griffinlock::rules::Seed;
use griffinlock::rules::escape::{Minute, Plan, Room, RoomNumbers, Row, Rule, RuleSet, Step};
use griffinlock::solve::{Cancel, Unsolved};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use strum::VariantArray;

use crate::support::ruled::{World, deeds, rule_sets, ruled, small_room};
use crate::support::{codes, content, dice};

pub fn sure_minute(room: Room) -> Option<u32> {
    LiveSolver::new(room, &Cancel::new()).sure_minute(&Position::start(room).unwrap()).unwrap().map(|it| it.0)
}

#[test]
fn every_worked_value() {
    let table = [
        (ruled(6, (6, 13), "jam = 7;messages = 3"), Some(24), 21),
        (ruled(5, (6, 9), "jam = 9;messages = 1;warm = true"), Some(20), 10),
        (ruled(8, (6, 9), "jam = 8;messages = 2;group = 4"), Some(36), 22),
        (ruled(7, (6, 9), "jam = 9;messages = 2;warm = true"), None, 13),
        (ruled(12, (6, 9), "jam = 12;messages = 2;group = 3;warm = true"), None, 26),
        (ruled(8, (6, 9), "messages = 3;group = 4"), Some(17), 17),
        (ruled(4, (2, 4), "jam = 3;messages = 2;right = 2"), None, 8),
        (ruled(4, (2, 4), "jam = 9;messages = 1;[raven];reply_min = 1;reply_max = 2;messages = 1"), None, 10),
        (ruled(4, (2, 4), "jam = 9;messages = 2;group = 2;dark = [[3, 7]]"), None, 10),
    ];
    for (room, timetable, sure) in table {
        assert_eq!(sure_minute(room), Some(sure), "{room:?}");
        let planning = Planning::of(room, Effort::Quick, &Cancel::new()).unwrap();
        assert!(
            planning.is_optimal() && planning.bound.0 >= sure && timetable.is_none_or(|it| it == planning.bound.0),
            "{room:?}"
        );
    }
}

#[test]
fn with_no_sure_way_out_each_try_and_each_text_keeps_one_more_code_within_reach() {
    let shares = |more: &str, chosen| {
        let room = ruled(6, (30, 40), more);
        let (mut solver, start) = (LiveSolver::new(room, &Cancel::new()), Position::start(room).unwrap());
        let shares = [solver.share_within_reach(&start), solver.share_given_up(&start, chosen)];
        shares.map(|share| (6.0 * share.unwrap()).round() as u32)
    };
    // The limit is minute 40, so a jam of 19 leaves time for three tries, and for two after any wait.
    assert_eq!(shares("jam = 19;messages = 0", LiveMove::Do(Step::Try, codes("4"))), [3, 0]);
    assert_eq!(shares("jam = 19;messages = 0", LiveMove::Wait), [3, 1]);
    assert_eq!(shares("jam = 19;messages = 1", LiveMove::Wait), [4, 2]);
    assert_eq!(shares("jam = 4;messages = 0", LiveMove::Wait), [6, 0]);
}

#[test]
fn too_many_messages_are_refused_at_once() {
    assert_eq!(Position::start(Room::CLASSIC), Err(Unsolved::TooLarge(4)));
}

/// The worlds that fit, the minute, when the padlock is free, and the messages sent. Those no longer matter once none is left.
type State = (Vec<World>, [u32; 2], Option<Vec<Row>>);

/// Tries every row in every minute, against every world.
struct Brute<'a> {
    room: Room,
    deadline: u32,
    /// By minute.
    deeds: &'a [Vec<Row>],
    known: FxHashMap<State, bool>,
}

impl Brute<'_> {
    fn wins(&mut self, worlds: Vec<World>, [now, free]: [u32; 2], sent: &[Row]) -> bool {
        if now.max(free) > self.deadline || worlds.iter().map(|it| it.right).all_equal() {
            return now.max(free) <= self.deadline;
        }
        let room = self.room;
        let messages: u32 = room.channels().filter_map(|it| room.service(it).messages).sum();
        let key = (worlds, [now, free.max(now)], (sent.len() < messages as usize).then(|| sent.to_vec()));
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let worlds = &key.0;
        let later = || grouped(worlds.iter(), |it| it.shows(room, now + 1));
        let wins = self.deeds[now as usize].iter().any(|&row| self.wins_after(worlds, row, free, sent))
            || later().into_iter().all(|worlds| self.wins(worlds, [now + 1, free], sent));
        self.known.insert(key, wins);
        wins
    }

    fn wins_after(&mut self, worlds: &[World], row: Row, free: u32, sent: &[Row]) -> bool {
        let (room, now) = (self.room, row.minute.0);
        if row.action == Step::Try {
            let wrong = worlds.iter().filter(|it| it.right != row.code);
            let by_answer = || grouped(wrong, |it| it.answers(room, row.code)).into_iter();
            let free_again = now + room.numbers().jam + 1;
            return now >= free && by_answer().all(|worlds| self.wins(worlds, [now, free_again], sent));
        }
        let allowed = room.service(row.action.channel().unwrap()).messages.unwrap() as usize;
        if sent.iter().filter(|it| it.action == row.action).count() == allowed {
            return false;
        }
        // The order in which one minute's messages were sent makes no difference.
        let mut sent = [sent, &[row]].concat();
        sent.sort_by_key(|it| (it.minute, it.action as u8, it.code));
        Plan::new(room, sent.clone()).is_ok()
            && self.wins(
                worlds.iter().flat_map(|it| it.after_sending(room, row)).sorted().dedup().collect(),
                [now, free],
                &sent,
            )
    }
}

fn grouped<'a, K: PartialEq>(worlds: impl Iterator<Item = &'a World>, key: impl Fn(&World) -> K) -> Vec<Vec<World>> {
    let mut groups: Vec<(K, Vec<World>)> = Vec::new();
    for (own, world) in worlds.map(|world| (key(world), world.clone())) {
        match groups.iter_mut().find(|(key, _)| *key == own) {
            Some((_, group)) => group.push(world),
            None => groups.push((own, vec![world])),
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

#[test]
fn the_sure_minute_agrees_with_brute_force_under_every_rule_and_pair() {
    let (mut dice, mut sure) = (dice(6), 0);
    for (rules, messages) in rule_sets().into_iter().cartesian_product([1, 2, 2, 2, 2, 2, 3]) {
        let room = small_room(rules, messages, &mut dice);
        let wins_by = |deadline| {
            let deeds = (0..=deadline).map(|minute| deeds(room, minute)).collect_vec();
            Brute { room, deadline, deeds: &deeds, known: FxHashMap::default() }.wins(
                World::all(room),
                [0, room.rules().frozen],
                &[],
            )
        };
        let found = sure_minute(room);
        // Beyond that, brute force takes too long.
        let too_early = (found.unwrap_or(room.limit().0 + 1) - 1).min(if messages == 3 { 5 } else { 9 });
        assert!(
            !wins_by(too_early) && found.is_none_or(|found| found > too_early + 1 || wins_by(found)),
            "{found:?} {room:?}"
        );
        sure += usize::from(found == Some(too_early + 1));
    }
    assert!(sure > 70, "{sure}");
}

fn entered(room: Room, seed: u64) -> Profile {
    let mut profile = Profile::new(Seed(seed), content());
    profile.apply(CampaignCommand::EnterRoom(RoomChoice::Custom(room))).unwrap();
    profile
}

pub fn follow_hints(profile: &mut Profile) -> Ending {
    while profile.escape().unwrap().ending().is_none() {
        let advice = profile.advice(&SolverCache::default()).unwrap().unwrap();
        assert_ne!(advice, Command::Retry(RetryCommand::Room));
        profile.apply(words::read_plain(&advice.to_string()).unwrap()).unwrap();
    }
    profile.escape().unwrap().ending().unwrap().clone()
}

#[test]
fn the_hints_keep_the_sure_minute_on_the_real_phone_and_padlock() {
    let mut dice = dice(7);
    for (rules, seed) in rule_sets().into_iter().skip(1).cartesian_product(0..12) {
        let room = small_room(rules, 2 + seed as u32 % 3, &mut dice);
        let Some(sure) = sure_minute(room) else { continue };
        let mut profile = entered(room, seed);
        assert_eq!(follow_hints(&mut profile).worst, Some(Minute(sure)), "{room:?}");
        assert_eq!(profile.escape().unwrap().slip(&Cancel::new()), Ok(None));
    }
}

#[test]
fn a_lucky_guess_is_judged_as_a_guess_and_the_review_names_it() {
    let (room, mut lucky) = (ruled(3, (6, 9), "jam = 29;messages = 0;warm = true"), 0);
    for seed in 0..12 {
        let mut profile = entered(room, seed);
        let events = profile.apply(words::read_plain("open 1").unwrap()).unwrap();
        if !events.contains(&Event::RoomEnded) {
            continue;
        }
        let (escape, text) = (profile.escape().unwrap(), Text::new(Language::En, content()));
        assert_eq!((escape.ending().unwrap().out, escape.ending().unwrap().stars), (Some(Minute(0)), Stars::NONE));
        assert_eq!(
            text.slip(&escape.slip(&Cancel::new()).unwrap().unwrap(), |codes| codes.to_string()),
            "At minute 0 you chose to try 1, and lost a sure way out by minute 30. To keep it: try 2."
        );
        lucky += 1;
    }
    assert!(lucky > 0);
}

#[test]
fn the_watch_stops_when_a_silence_or_a_free_padlock_leaves_something_to_decide() {
    let room = ruled(8, (6, 9), "jam = 3;frozen = 2;messages = 2;group = 4");
    let stops = |seed| {
        let mut profile = entered(room, seed);
        profile.apply(words::read_plain("send 1").unwrap()).unwrap();
        [(); 2].map(|()| {
            (
                profile.apply(RoomCommand::Wait(40)).unwrap().contains(&Event::Decision),
                profile.escape().unwrap().now().0,
            )
        })
    };
    assert!((0..6).map(stops).contains(&[(true, 2), (true, 9)]));
}

#[test]
fn at_the_last_minute_with_the_only_try_spent_the_chance_is_nil() {
    let room = ruled(5, (6, 9), "jam = 20;messages = 0");
    let mut profile = (0..).map(|seed| entered(room, seed)).find_map(|mut it| {
        it.apply(words::read_plain("open 1").unwrap()).unwrap();
        it.apply(RoomCommand::Wait(40)).ok().map(|_| it)
    });
    let (plan, seen) = profile.as_mut().unwrap().escape().unwrap().standing();
    let chance = |seen: &Seen| check_from(&plan, seen, &Cancel::new()).unwrap().chance.to_string();
    assert_eq!([chance(&Seen::nothing(room)), chance(&seen)], ["1/5", "0"]);
}

/// These rooms are too large for brute force.
#[test]
fn the_sure_minute_is_never_later_than_the_best_timetables() {
    let (mut dice, mut equal) = (dice(8), 0);
    for rules in (0..64).map(|bits| Rule::VARIANTS.iter().copied().filter(move |&rule| bits >> rule as u8 & 1 == 1)) {
        for codes in 5..=8 {
            let rules: RuleSet = rules.clone().filter(|&rule| rule != Rule::Right).collect();
            let small = small_room(rules, 2, &mut dice);
            let room = Room::new(RoomNumbers { codes, limit: 60, ..small.numbers() })
                .unwrap()
                .with_rules(*small.rules())
                .unwrap();
            let planned = Planning::of(room, Effort::Quick, &Cancel::new()).unwrap().worst().map(|it| it.0);
            assert!(planned.is_none_or(|planned| sure_minute(room).is_some_and(|sure| sure <= planned)), "{room:?}");
            equal += usize::from(planned == sure_minute(room));
        }
    }
    assert!(equal > 50, "{equal}");
}
