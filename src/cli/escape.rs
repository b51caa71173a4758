//! `escape check`, `solve`, `list`, `generate` and `daily`.

use std::io::Write;
use std::path::Path;

use serde::Serialize;
use serde_json::json;

use super::args::RoomArgs;
use super::output::{Answer, BAD, FAINT, Failure, GOOD, NOTE, Output, PLAIN, STRONG};
use super::{inputs, timeline};
use crate::formats::room::RoomFile;
use crate::formats::{plan, room};
use crate::game::{Chapter, Language, Puzzle};
use crate::rules::escape::{Code, Minute, Plan, RoomNumbers, Row};
use crate::rules::{Seed, Stream};
use crate::solve::escape::{self, Difficulty, Fit, Fraction, MAX_WORLDS, Verdict};
use crate::solve::{Cancel, Unsolved};
use crate::text::{Text, t};

#[derive(Serialize)]
struct RoomJson<'a> {
    id: Option<&'a str>,
    name: Option<&'a str>,
    #[serde(flatten)]
    numbers: RoomNumbers,
    par: Option<Minute>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<&'a [Row]>,
}

pub fn check(path: &Path, room: &RoomArgs, out: &mut Output) -> Result<Answer, Failure> {
    let room = inputs::room(room, out.text)?;
    let plan::PlanFile { plan, replies } = inputs::file(path, out.text, |bytes| plan::read(bytes, room))?;
    let verdict = escape::check(&plan, &Cancel::new()).map_err(too_large(out.text))?;
    let evidence = replies.iter().max().map(|&last| (last, escape::weigh(&plan, &replies, last)));
    let fits: Option<Vec<Code>> = evidence
        .as_ref()
        .map(|(_, all)| all.iter().filter(|(_, fit)| *fit == Fit::Fits).map(|&(code, _)| code).collect());
    let answer =
        if verdict.is_safe() && fits.as_ref().is_none_or(|fits| !fits.is_empty()) { Answer::Yes } else { Answer::No };
    if out.json {
        let counterexample = verdict.counterexample.as_ref();
        out.value(&json!({
            "safe": verdict.is_safe(),
            "chance": verdict.chance.to_f64(),
            "chance_exact": verdict.chance.to_string(),
            "worst": verdict.worst,
            "mean": verdict.mean.as_ref().map(Fraction::to_f64),
            "mean_exact": verdict.mean.as_ref().map(Fraction::to_string),
            "messages": plan.messages(),
            "fits": fits,
            "counterexample": counterexample.map(|it| json!({"code": it.code, "replies": it.replies, "reason": <&str>::from(it.reason)})),
        }))?;
        return Ok(answer);
    }
    let text = out.text;
    out.line(FAINT, &text.room_facts(room))?;
    timeline::draw(&plan, &replies, out)?;
    writeln!(out)?;
    out.line(if verdict.is_safe() { GOOD.bold() } else { BAD.bold() }, &summary(&plan, &verdict, text))?;
    if let Some(world) = &verdict.counterexample {
        out.line(PLAIN, &text.failure(world, room, |code| code.to_string()))?;
    }
    if let (Some((last, all)), Some(fits)) = (evidence, fits) {
        writeln!(out)?;
        let key = if fits.is_empty() { "check-none-fit" } else { "check-fits" };
        out.line(STRONG, &t!(text, key, minute = last, n = fits.len(), codes = text.list(&fits)))?;
        for (code, fit) in all {
            out.line(if fit == Fit::Fits { GOOD } else { PLAIN }, &format!("  {}", text.fit(code.to_string(), fit)))?;
        }
    }
    Ok(answer)
}

pub fn solve(room: &RoomArgs, out: &mut Output) -> Result<Answer, Failure> {
    let (room, text) = (inputs::room(room, out.text)?, out.text);
    let plan = escape::find_plan(room, &Cancel::new()).map_err(too_large(text))?;
    let verdict = plan.as_ref().map(|plan| escape::check(plan, &Cancel::new())).transpose().map_err(too_large(text))?;
    let found = plan.as_ref().zip(verdict.as_ref());
    if out.json {
        out.value(&json!({
            "plan": plan.as_ref().map(Plan::rows),
            "worst": found.and_then(|(_, verdict)| verdict.worst),
            "mean": found.and_then(|(_, verdict)| verdict.mean.as_ref().map(Fraction::to_f64)),
            "messages": plan.as_ref().map(Plan::messages),
        }))?;
    } else if let Some((plan, verdict)) = found {
        let comment =
            format!("{}\n{} {}", text.room_facts(room), t!(text, "solve-best-found"), summary(plan, verdict, text));
        write!(out, "{}", plan::write(&comment, plan.rows()))?;
    } else {
        out.line(BAD, &t!(text, "solve-none"))?;
    }
    Ok(if found.is_some() { Answer::Yes } else { Answer::No })
}

pub fn list(out: &mut Output) -> Result<(), Failure> {
    if out.json {
        return Ok(out.value(&Chapter::all().map(|chapter| room_json(chapter.room(), None)).collect::<Vec<_>>())?);
    }
    let row = |chapter: Chapter| {
        let numbers = chapter.room().room.numbers();
        let optional = |number: Option<u32>| number.map_or_else(|| "-".to_owned(), |number| number.to_string());
        let figures = [
            numbers.codes.to_string(),
            numbers.limit.to_string(),
            format!("{}-{}", numbers.reply_min, numbers.reply_max),
            numbers.jam.to_string(),
            optional(numbers.messages),
            optional(chapter.room().par.map(|par| par.0)),
        ];
        let names = [(NOTE, chapter.room_id().to_owned()), (PLAIN, out.text.about_room("room", chapter))];
        names.into_iter().chain(figures.map(|figure| (PLAIN, figure))).collect()
    };
    let rows = Chapter::all().map(row).collect();
    Ok(out.table(&["id", "name", "codes", "limit", "reply", "jam", "messages", "par"], rows)?)
}

pub fn generate(difficulty: Difficulty, seed: Seed, out: &mut Output) -> Result<(), Failure> {
    let puzzle = Puzzle::generated(difficulty, &mut seed.dice(Stream::Generator), &Cancel::new())
        .map_err(too_large(out.text))?;
    print_room(format!("generated-{}-{:08x}", difficulty.number(), seed.0 as u32), &puzzle, out)
}

pub fn daily(out: &mut Output) -> Result<(), Failure> {
    let today = super::today();
    print_room(format!("daily-{today}"), &Puzzle::daily(today, &Cancel::new()).map_err(too_large(out.text))?, out)
}

fn print_room(id: String, puzzle: &Puzzle, out: &mut Output) -> Result<(), Failure> {
    let name = if out.json { Text(Language::En) } else { out.text }.room_name(puzzle.source);
    let file = RoomFile { id: Some(id), name: Some(name), room: puzzle.room, par: puzzle.par };
    Ok(if out.json {
        out.value(&room_json(&file, Some(&puzzle.par_plan)))
    } else {
        write!(out, "{}", room::write(&file))
    }?)
}

fn room_json<'a>(file: &'a RoomFile, plan: Option<&'a [Row]>) -> RoomJson<'a> {
    RoomJson { id: file.id.as_deref(), name: file.name.as_deref(), numbers: file.room.numbers(), par: file.par, plan }
}

fn summary(plan: &Plan, verdict: &Verdict, text: Text) -> String {
    match (verdict.worst, &verdict.mean) {
        (Some(worst), Some(mean)) => {
            t!(text, "verdict-safe", worst = worst, mean = text.mean(mean), n = plan.messages())
        }
        _ => t!(text, "verdict-unsafe", chance = text.chance(&verdict.chance)),
    }
}

/// Nothing cancels a command, so size is the only reason to go unsolved.
fn too_large(text: Text) -> impl Fn(Unsolved) -> Failure {
    move |_| Failure::Said(t!(text, "too-many-worlds", n = MAX_WORLDS))
}
