//! `escape check`, `solve`, `list`, `generate` and `daily`.

use std::io::Write;
use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};

use super::args::RoomArgs;
use super::output::{Answer, BAD, FAINT, Failure, GOOD, NOTE, Output, PLAIN, STRONG};
use super::{inputs, tell, timeline};
use crate::content::ListedRoom;
use crate::formats::room::RoomFile;
use crate::formats::{plan, room};
use crate::game::RoomChoice;
use crate::rules::Seed;
use crate::rules::escape::{Codes, Minute, Plan, Room, Row, Rule, RuleSet};
use crate::solve::Cancel;
use crate::solve::escape::{
    self, Counterexample, Difficulty, Effort, Fit, Fraction, LiveSolver, MOST_MESSAGES, MOST_MINUTES, MOST_POSITIONS,
    Planning, Position, Seen, Verdict,
};
use crate::text::{Say, t};

#[derive(Serialize)]
struct RoomJson<'a> {
    id: Option<&'a str>,
    name: Option<&'a str>,
    #[serde(flatten)]
    room: Room,
    par: Option<Minute>,
    bound: Option<Minute>,
    rules: Vec<Rule>,
    live: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<&'a [Row]>,
}

pub fn check(path: &Path, room: &RoomArgs, out: &mut Output) -> Result<Answer, Failure> {
    let (room, text) = (inputs::room(room, out.text)?, out.text);
    let plan::PlanFile { plan, replies, notes } = inputs::file(path, text, |bytes| plan::read(bytes, room))?;
    notes.iter().for_each(|note| tell(&note.say(text)));
    // The proof takes any plan. Only the figures need its worlds.
    let seen = Seen::nothing(room);
    let (proof, figures) = (escape::prove_from(&plan, &seen), escape::check_from(&plan, &seen, &Cancel::new()).ok());
    let evidence = replies.iter().flatten().max().map(|&last| (last, escape::weigh(&plan, &replies, last)));
    let fits: Option<Vec<Codes>> = evidence
        .as_ref()
        .map(|(_, all)| all.iter().filter(|(_, fit)| *fit == Fit::Fits).map(|&(code, _)| code).collect());
    let odds = evidence.as_ref().zip(fits.clone()).and_then(|(&(now, _), fitting)| {
        escape::odds(&plan, &Seen { now, replies: replies.clone(), fitting }, &Cancel::new()).ok()
    });
    let answer =
        if proof.is_ok() && fits.as_ref().is_none_or(|fits| !fits.is_empty()) { Answer::Yes } else { Answer::No };
    if out.json {
        let mut value = verdict_json(&plan, &proof, figures.as_ref());
        value["fits"] = json!(fits);
        value["odds"] = odds.as_deref().map(odds_json).into();
        value["notes"] = notes.iter().map(|note| note.say(text.in_english())).collect();
        out.value(&value)?;
        return Ok(answer);
    }
    out.line(FAINT, &text.room_facts(room))?;
    out.lines(FAINT, &text.rules_explained(room))?;
    timeline::draw(&plan, &replies, figures.as_ref().map_or(&[], |it| &it.exits), out)?;
    writeln!(out)?;
    out.line(
        if proof.is_ok() { GOOD.bold() } else { BAD.bold() },
        &text.verdict(&plan, proof.as_ref().ok().copied(), figures.as_ref()),
    )?;
    if let Err(world) = &proof {
        out.line(PLAIN, &text.failure(world, room, |code| code.to_string()))?;
    }
    if let (Some((last, all)), Some(fits)) = (evidence, fits) {
        writeln!(out)?;
        let key = if fits.is_empty() { "check-none-fit" } else { "check-fits" };
        out.line(STRONG, &t!(text, key, minute = last, n = fits.len(), codes = text.list(&fits)))?;
        for (code, fit) in all {
            let mut line = format!("  {}", text.fit(code.to_string(), fit));
            if let Some((_, chance)) = odds.iter().flatten().find(|(own, _)| *own == code) {
                line += &format!(" {}", t!(text, "check-odds", chance = text.chance(chance)));
            }
            out.line(if fit == Fit::Fits { GOOD } else { PLAIN }, &line)?;
        }
    }
    Ok(answer)
}

pub fn solve(room: &RoomArgs, thorough: bool, out: &mut Output) -> Result<Answer, Failure> {
    let (room, text) = (inputs::room(room, out.text)?, out.text);
    let effort = if thorough { Effort::Thorough } else { Effort::Quick };
    let planning = Planning::of(room, effort, &Cancel::new()).expect("nothing cancels a command");
    let plan = planning.best.as_ref().map(|(plan, _)| plan);
    let figures = plan.and_then(|plan| escape::check_from(plan, &Seen::nothing(room), &Cancel::new()).ok());
    let impossible = planning.bound > room.limit();
    if out.json {
        out.value(&json!({
            "plan": plan.map(Plan::rows),
            "worst": planning.worst(),
            "mean": figures.as_ref().and_then(|it| it.mean.as_ref()).map(Fraction::to_f64),
            "messages": plan.map(Plan::messages),
            "bound": planning.bound,
            "optimal": planning.is_optimal(),
            "impossible": impossible,
        }))?;
    } else if let Some(plan) = plan {
        let claim =
            t!(text, if planning.is_optimal() { "solve-optimal" } else { "solve-bounded" }, bound = planning.bound);
        let comment =
            format!("{}\n{claim} {}", text.room_facts(room), text.verdict(plan, planning.worst(), figures.as_ref()));
        write!(out, "{}", plan::write(&comment, plan.rows()))?;
    } else {
        out.line(BAD, &t!(text, if impossible { "solve-impossible" } else { "solve-none" }, bound = planning.bound))?;
    }
    Ok(if plan.is_some() { Answer::Yes } else { Answer::No })
}

pub fn solve_live(room: &RoomArgs, out: &mut Output) -> Result<Answer, Failure> {
    let (room, text) = (inputs::room(room, out.text)?, out.text);
    let mut solver = LiveSolver::patient(room, &Cancel::new());
    let start =
        Position::start(room).map_err(|_| Failure::Said(t!(text, "live-too-many-messages", n = MOST_MESSAGES)))?;
    let solved = solver.sure_minute(&start).and_then(|worst| Ok((worst, solver.first_rows(&start)?)));
    let (worst, first) =
        solved.map_err(|_| Failure::Said(t!(text, "live-too-large", n = MOST_POSITIONS, minutes = MOST_MINUTES)))?;
    if out.json {
        out.value(&json!({ "worst": worst, "first": worst.map(|_| &first), "impossible": worst.is_none() }))?;
    } else if let Some(worst) = worst {
        let claim = t!(text, if first.is_empty() { "solve-live-wait" } else { "solve-live" }, minute = worst);
        write!(out, "{}", plan::write(&format!("{}\n{claim}", text.room_facts(room)), &first))?;
    } else {
        out.line(BAD, &t!(text, "solve-live-none", minute = room.limit()))?;
    }
    Ok(if worst.is_some() { Answer::Yes } else { Answer::No })
}

/// It lists the codes or pairs that can still be right.
pub fn odds_json(odds: &[(Codes, Fraction)]) -> Value {
    odds.iter()
        .map(|(code, chance)| json!({ "code": code, "chance": chance.to_f64(), "chance_exact": chance.to_string() }))
        .collect()
}

pub fn verdict_json(plan: &Plan, proof: &Result<Minute, Counterexample>, figures: Option<&Verdict>) -> Value {
    let (chance, mean) = (figures.map(|it| &it.chance), figures.and_then(|it| it.mean.as_ref()));
    let exit = |(minute, chance): &(Minute, Fraction)| json!({ "minute": minute, "chance": chance.to_f64() });
    let world = |it: &Counterexample| {
        let mut value =
            json!({ "code": it.world.right, "replies": it.world.replies[0], "reason": <&str>::from(it.reason) });
        if plan.room().rules().raven.is_some() {
            value["raven_replies"] = json!(it.world.replies[1]);
        }
        value
    };
    json!({
        "safe": proof.is_ok(),
        "chance": if proof.is_ok() { Some(1.0) } else { chance.map(Fraction::to_f64) },
        "chance_exact": if proof.is_ok() { Some("1".to_owned()) } else { chance.map(Fraction::to_string) },
        "worst": proof.as_ref().ok(),
        "mean": mean.map(Fraction::to_f64),
        "mean_exact": mean.map(Fraction::to_string),
        "exits": figures.map(|it| it.exits.iter().map(exit).collect::<Vec<_>>()),
        "reason": figures.is_none().then_some("too many worlds"),
        "messages": plan.messages(),
        "counterexample": proof.as_ref().err().map(world),
    })
}

pub fn list(all: bool, out: &mut Output) -> Result<(), Failure> {
    let (text, content) = (out.text, out.text.content);
    let rooms = content.rooms().take(if all { usize::MAX } else { content.chapters().len() });
    if out.json {
        let named = |ListedRoom { id, file, .. }: &ListedRoom| RoomFile {
            id: Some(id.to_string()),
            name: Some(text.in_english().about_room("room", *id)),
            ..file.clone()
        };
        let files: Vec<RoomFile> = rooms.map(named).collect();
        return Ok(out.value(&files.iter().map(|file| room_json(file, None)).collect::<Vec<_>>())?);
    }
    let row = |ListedRoom { id, file, .. }: &ListedRoom| {
        let numbers = file.room.numbers();
        let optional = |number: Option<u32>| number.map_or_else(|| "-".to_owned(), |number| number.to_string());
        let figures = [
            numbers.codes.to_string(),
            numbers.limit.to_string(),
            format!("{}-{}", numbers.reply_min, numbers.reply_max),
            numbers.jam.to_string(),
            optional(numbers.messages),
            optional(file.par.map(|par| par.0)),
        ];
        let rules = file.room.rules().in_force().iter().map(<&str>::from).chain(file.is_live.then_some("live"));
        let rules = all.then(|| rules.collect::<Vec<_>>().join(" "));
        let names = [(NOTE, id.to_string()), (PLAIN, text.about_room("room", *id))];
        names.into_iter().chain(figures.into_iter().chain(rules).map(|figure| (PLAIN, figure))).collect()
    };
    let rows = rooms.map(row).collect();
    Ok(if all {
        out.table(&["id", "name", "codes", "limit", "reply", "jam", "messages", "par", "rules"], rows)
    } else {
        out.table(&["id", "name", "codes", "limit", "reply", "jam", "messages", "par"], rows)
    }?)
}

pub fn generate(difficulty: Difficulty, rules: RuleSet, seed: Seed, out: &mut Output) -> Result<(), Failure> {
    let id = format!("generated-{}-{:08x}", difficulty.number(), seed.0 as u32);
    let choice = if rules == RuleSet::default() {
        RoomChoice::Generated { difficulty, seed: seed.0 }
    } else {
        RoomChoice::Ruled { difficulty, seed: seed.0, rules }
    };
    print_room(id, choice, out)
}

pub fn daily(out: &mut Output) -> Result<(), Failure> {
    let today = super::today();
    print_room(format!("daily-{today}"), RoomChoice::Daily(today), out)
}

fn print_room(id: String, choice: RoomChoice, out: &mut Output) -> Result<(), Failure> {
    let puzzle = choice.solved(out.text.content, &Cancel::new()).expect("nothing cancels a command");
    let name = if out.json { out.text.in_english() } else { out.text }.room_name(puzzle.source);
    let file = RoomFile {
        id: Some(id),
        name: Some(name),
        room: puzzle.room,
        par: puzzle.par,
        bound: puzzle.bound,
        is_live: puzzle.is_live,
    };
    Ok(if out.json {
        out.value(&room_json(&file, Some(&puzzle.par_plan)))
    } else {
        write!(out, "{}", room::write(&file))
    }?)
}

fn room_json<'a>(file: &'a RoomFile, plan: Option<&'a [Row]>) -> RoomJson<'a> {
    RoomJson {
        id: file.id.as_deref(),
        name: file.name.as_deref(),
        room: file.room,
        rules: file.room.rules().in_force().iter().collect(),
        live: file.is_live,
        par: file.par,
        bound: file.bound,
        plan,
    }
}
