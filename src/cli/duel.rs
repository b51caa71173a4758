//! `duel play`, `odds` and `list`.

use std::io::{self, BufRead, Read, Write};

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::args::FightArgs;
use super::output::{BAD, FAINT, Failure, GOOD, NOTE, Output, PLAIN, STRONG, bar};
use super::values::Policy;
use super::{inputs, tell};
use crate::game::Chapter;
use crate::rules::duel::{Action, Fight, Level, Matchup, Reflex, Turn};
use crate::rules::{Dice, Seed, Stream};
use crate::solve::Cancel;
use crate::solve::duel::{MAX_POSITIONS, Reason, Solution};
use crate::text::{Text, Voice, quoted, t};

const LONGEST_ANSWER: u64 = 256;

enum Player {
    Reflex(Reflex),
    Best(Box<Solution>),
    Person,
}

#[derive(Serialize)]
struct TurnJson<'a> {
    action: Action,
    dealt: u32,
    monster_action: Option<&'a str>,
    taken: u32,
    witcher_hp: u32,
    monster_hp: u32,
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
    let player = match (level.reflex(), policy) {
        (Some(_), Some(_)) => return Err(Failure::Said(t!(text, "policy-needs-level-3"))),
        (Some(reflex), None) => Player::Reflex(reflex),
        (None, Some(Policy::Attack)) => Player::Reflex(Reflex::Attack),
        (None, Some(Policy::Igni)) => Player::Reflex(Reflex::Igni),
        (None, Some(Policy::Best)) => Player::Best(Box::new(solve(&matchup, None, text)?)),
        (None, None) => Player::Person,
    };
    let mut dice = seed.dice(Stream::Duels);
    let mut fight = Fight::new(matchup, &mut dice);
    if out.json { out.write_all(b"{\"turns\":[") } else { out.line(STRONG, &text.statuses(&fight)) }?;
    let mut number = 0u64;
    while let Some(turn) = next_turn(&player, &mut fight, &mut dice, out)? {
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
    let chance = |reflex| solve(&matchup, reflex, text).map(|solution| solution.win_chance());
    let (best, attack, igni) = (chance(None)?, chance(Some(Reflex::Attack))?, chance(Some(Reflex::Igni))?);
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
        let entry = |chapter: Chapter| json!({ "id": chapter.monster().id, "name": chapter.monster().name, "gear": chapter.gear() });
        return out.value(&Chapter::all().map(entry).collect::<Vec<_>>());
    }
    let row = |chapter: Chapter| {
        vec![
            (NOTE, chapter.monster().id.clone()),
            (PLAIN, out.text.monster(chapter.monster())),
            (PLAIN, chapter.gear().items().join(",")),
        ]
    };
    let rows = Chapter::all().map(row).collect();
    out.table(&["id", "name", "gear"], rows)
}

fn solve(matchup: &Matchup, reflex: Option<Reflex>, text: Text) -> Result<Solution, Failure> {
    reflex
        .map_or_else(|| Solution::best(matchup, &Cancel::new()), |it| Solution::by_reflex(matchup, it, &Cancel::new()))
        .map_err(|_| Failure::Said(t!(text, "too-many-positions", n = MAX_POSITIONS)))
}

fn next_turn(player: &Player, fight: &mut Fight, dice: &mut Dice, out: &mut Output) -> io::Result<Option<Turn>> {
    let action = match player {
        _ if fight.outcome().is_some() => return Ok(None),
        Player::Reflex(reflex) => return Ok(fight.play_by_reflex(*reflex, dice)),
        Player::Best(solution) => {
            fight.end_if_stalemate(None);
            let action = solution.best_action(fight.position()).map_or(Action::Flee, |advice| advice.action);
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
    let offered = || fight.matchup().offered().map(|it| it.action());
    tell(&format!("\n{}\n", text.statuses(fight)));
    if let Some((headline, notes)) = text.intent(fight) {
        let stamina = t!(text, "stamina");
        tell(&format!(
            "{}. {stamina}: {}\n",
            [headline].into_iter().chain(notes).join(", "),
            fight.position().stamina()
        ));
    }
    for action in offered() {
        tell(&format!("  {} {}: {}\n", action.key(), text.of("action", action), text.preview(fight, action)));
    }
    loop {
        tell("> ");
        let Some(answer) = read_answer() else { return Action::Flee };
        match Action::from_answer(&answer).map(|action| (action, fight.allows(action))) {
            Some((action, Ok(()))) => return action,
            Some((_, Err(why))) => tell(&format!("{}\n", text.of("unavailable", why))),
            None => {
                tell(&format!("{}\n", t!(text, "ask-again", answer = quoted(answer.trim()), n = offered().count())))
            }
        }
    }
}

fn read_answer() -> Option<String> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let read = input.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
    if read as u64 == LONGEST_ANSWER && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&line).replace('\u{feff}', ""))
}

fn print_turn(number: u64, turn: &Turn, matchup: &Matchup, out: &mut Output) -> io::Result<()> {
    if out.json {
        out.write_all(if number > 1 { b"," } else { b"" })?;
        let json = TurnJson {
            action: turn.action,
            dealt: turn.dealt,
            monster_action: turn.reaction.played.map(|index| matchup.monster().get(index).id.as_str()),
            taken: turn.reaction.taken(),
            witcher_hp: turn.after.witcher_hp,
            monster_hp: turn.after.monster_hp,
        };
        return Ok(serde_json::to_writer(out, &json)?);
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
