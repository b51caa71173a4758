//! `duel play`, `odds` and `list`.

use std::io::{self, Write};
use std::thread;

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::args::FightArgs;
use super::lines::{InputLine, read_line};
use super::output::{BAD, FAINT, Failure, GOOD, NOTE, Output, PLAIN, STRONG, bar};
use super::values::Policy;
use super::{inputs, progress, tell};
use crate::content::Species;
use crate::rules::duel::{Action, Fight, Level, Matchup, Reflex, Turn};
use crate::rules::{Dice, Seed, Stream};
use crate::solve::duel::{BestPlayer, MAX_POSITIONS, Reason, Solution};
use crate::solve::{Cancel, Unsolved};
use crate::text::{Text, Voice, quoted, t};

enum Player {
    Reflex(Reflex),
    Best(Box<BestPlayer>),
    Person,
}

#[derive(Serialize)]
pub struct TurnJson<'a> {
    action: Action,
    dealt: u32,
    monster_action: Option<&'a str>,
    taken: u32,
    witcher_hp: u32,
    monster_hp: u32,
}

impl<'a> TurnJson<'a> {
    pub fn of(turn: &Turn, matchup: &'a Matchup) -> Self {
        Self {
            action: turn.action,
            dealt: turn.dealt,
            monster_action: turn.reaction.played.map(|index| matchup.monster().get(index).id.as_str()),
            taken: turn.reaction.taken(),
            witcher_hp: turn.after.witcher_hp,
            monster_hp: turn.after.monster_hp,
        }
    }
}

pub fn play(
    args: &FightArgs,
    level: Level,
    policy: Option<Policy>,
    seed: Seed,
    out: &mut Output,
) -> Result<(), Failure> {
    let text = out.text;
    let matchup = inputs::matchup(args, level, text)?;
    let mut player = match (level.reflex(), policy) {
        (Some(_), Some(_)) => return Err(Failure::Said(t!(text, "policy-needs-level-3"))),
        (Some(reflex), None) => Player::Reflex(reflex),
        (None, Some(Policy::Attack)) => Player::Reflex(Reflex::Attack),
        (None, Some(Policy::Igni)) => Player::Reflex(Reflex::Igni),
        (None, Some(Policy::Best)) => {
            Player::Best(Box::new(solve(&matchup, text, |cancel| BestPlayer::new(&matchup, cancel))?))
        }
        (None, None) => Player::Person,
    };
    let mut dice = seed.dice(Stream::Duels);
    let mut fight = Fight::new(matchup, &mut dice);
    if out.json { out.write_all(b"{\"turns\":[") } else { out.line(STRONG, &text.statuses(&fight)) }?;
    let mut number = 0u64;
    while let Some(turn) = next_turn(&mut player, &mut fight, &mut dice, out)? {
        number += 1;
        print_turn(number, &turn, fight.matchup(), out)?;
    }
    let outcome = fight.outcome().expect("turns only stop when the fight is over");
    if out.json {
        return Ok(writeln!(out, "],\"outcome\":\"{outcome}\"}}")?);
    }
    Ok(out.line(STRONG, &format!("\n{}", text.outcome(&fight, outcome)))?)
}

pub fn odds(args: &FightArgs, out: &mut Output) -> Result<(), Failure> {
    let text = out.text;
    let matchup = inputs::matchup(args, Level::Three, text)?;
    let (best, [attack, igni]) = solve(&matchup, text, |cancel| {
        thread::scope(|scope| {
            // The reflexes take about as long together as best play does alone.
            let reflexes = scope.spawn(|| {
                [Reflex::Attack, Reflex::Igni].map(|it| Solution::chance_alone(&matchup, Some(it), &Cancel::new()))
            });
            let best = Solution::chance_alone(&matchup, None, cancel);
            let [attack, igni] = reflexes.join().expect("the solver does not panic");
            Ok((best?, [attack?, igni?]))
        })
    })?;
    // Where a reflex is best play, the last digits must not put it ahead.
    let best = best.max(attack).max(igni);
    if out.json {
        return Ok(out.value(&json!({ "best": best, "attack": attack, "igni": igni }))?);
    }
    out.line(STRONG, &t!(text, "odds-against", monster = text.monster(matchup.monster())))?;
    let rows = [(Policy::Best, best), (Policy::Attack, attack), (Policy::Igni, igni)].map(|(policy, chance)| {
        vec![(PLAIN, text.of("policy", policy)), (PLAIN, text.percent(chance, 7)), (NOTE, bar(chance))]
    });
    Ok(out.table(&["play", "win", ""], rows.into())?)
}

pub fn list(out: &mut Output) -> io::Result<()> {
    if out.json {
        let entry =
            |it: Species| json!({ "id": it.id(), "name": it.monster().name, "gear": it.gear(), "signs": it.signs() });
        return out.value(&out.text.content.monsters().map(entry).collect::<Vec<_>>());
    }
    let row = |it: Species| {
        let cells = [out.text.monster(it.monster()), it.gear().items().join(","), it.signs().iter().join(",")];
        [(NOTE, it.to_string())].into_iter().chain(cells.map(|cell| (PLAIN, cell))).collect()
    };
    let rows = out.text.content.monsters().map(row).collect();
    out.table(&["id", "name", "gear", "signs"], rows)
}

/// Nothing cancels a command, so size is the only reason to go unsolved. The message names what makes it large.
fn solve<T>(matchup: &Matchup, text: Text, work: impl FnOnce(&Cancel) -> Result<T, Unsolved>) -> Result<T, Failure> {
    progress::watching(work).map_err(|unsolved| {
        let size = Solution::size_of(matchup);
        let is_uneven = size.witcher_hps > u64::from(matchup.witcher().starting_hp() / 20);
        let of_witcher = if is_uneven { "too-large-uneven" } else { "too-large-witcher-hp" };
        let cause = if size.monster_hps > size.witcher_hps * 20 { "too-large-monster-hp" } else { of_witcher };
        let limit =
            if unsolved == Unsolved::TooLarge(MAX_POSITIONS) { "too-many-positions" } else { "too-much-memory" };
        let (witcher, monster, stances) = (size.witcher_hps, size.monster_hps, size.stances);
        let figures = t!(text, "too-large-figures", witcher = witcher, monster = monster, stances = stances);
        Failure::Said(format!("{} {figures} {}", t!(text, limit, n = MAX_POSITIONS), t!(text, cause)))
    })
}

fn next_turn(
    player: &mut Player,
    fight: &mut Fight,
    dice: &mut Dice,
    out: &mut Output,
) -> Result<Option<Turn>, Failure> {
    let action = match player {
        _ if fight.outcome().is_some() => return Ok(None),
        Player::Reflex(reflex) => return Ok(fight.play_by_reflex(*reflex, dice)),
        Player::Best(best) => {
            fight.end_if_stalemate(None);
            let position = fight.position();
            if best.action(position).is_none() {
                solve(fight.matchup(), out.text, |cancel| best.solve_ties(position, cancel))?;
            }
            let action = best.action(position).unwrap_or(Action::Flee);
            if action == Action::Flee && fight.outcome().is_none() && !out.json {
                out.line(FAINT, &out.text.of("reason", Reason::Hopeless))?;
            }
            action
        }
        Player::Person => {
            if !out.json {
                out.flush()?;
            }
            ask(fight, out.text)
        }
    };
    Ok(fight.play(action, dice).ok())
}

/// Asks until the answer is an action that can be taken. The end of input flees.
fn ask(fight: &Fight, text: Text) -> Action {
    tell(&format!("\n{}", text.statuses(fight)));
    if fight.matchup().is_contract() {
        let intents = text.intents(fight).join(" ");
        tell(&format!("{intents} {}: {}", t!(text, "stamina"), fight.position().stamina()));
    }
    for action in fight.matchup().offered() {
        tell(&format!("  {} {}: {}", action.key(), text.of("action", action), text.preview(fight, action)));
    }
    loop {
        let answer = match read_line(true) {
            InputLine::Words(words) => words,
            InputLine::TooLong | InputLine::NotText => "...".to_owned(),
            InputLine::End => return Action::Flee,
        };
        let named = Action::ALL.iter().copied().find(|it| it.key().to_string() == answer);
        match named.map(|action| (action, fight.allows(action))) {
            Some((action, Ok(()))) => return action,
            Some((_, Err(why))) => tell(&text.of("unavailable", why)),
            None => {
                let last = fight.matchup().offered().last().map_or(0, Action::key);
                tell(&t!(text, "ask-again", answer = quoted(&answer), n = last))
            }
        }
    }
}

fn print_turn(number: u64, turn: &Turn, matchup: &Matchup, out: &mut Output) -> io::Result<()> {
    if out.json {
        out.write_all(if number > 1 { b"," } else { b"" })?;
        return Ok(serde_json::to_writer(out, &TurnJson::of(turn, matchup))?);
    }
    out.line(FAINT, &format!("── {} ──", t!(out.text, "log-turn", n = number)))?;
    for (voice, line) in out.text.narrate(matchup, turn) {
        let style = match voice {
            Voice::Witcher => GOOD,
            Voice::Monster => BAD,
            Voice::Bard => NOTE,
            Voice::Aside => PLAIN,
        };
        out.line(style, &line)?;
    }
    Ok(())
}
