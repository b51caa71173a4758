//! `hunt review`: where a hunt was won or lost.

use std::path::Path;
use std::thread;

use serde_json::{Value, json};

use super::output::{Failure, NOTE, Output, PLAIN, STRONG, bar};
use super::{inputs, progress};
use crate::game::SolverCache;
use crate::game::hunt::{ChanceReview, Hunt, Moment, Reviewing};
use crate::solve::Unsolved;
use crate::text::{Text, t};

pub fn read(path: &Path, other: Option<&Path>, text: Text) -> Result<(Hunt, Option<Hunt>), Failure> {
    let read = |path| inputs::replay(path, text).map(|replay| replay.end);
    let (hunt, other) = (read(path)?, other.map(read).transpose()?);
    other.iter().try_for_each(|other| text.comparable(&hunt, other)).map_err(Failure::Said)?;
    Ok((hunt, other))
}

pub fn print(path: &Path, other: Option<&Path>, out: &mut Output) -> Result<(), Failure> {
    let (text, cache) = (out.text, SolverCache::default());
    let (hunt, other) = read(path, other, text)?;
    if !hunt.can_be_reviewed() {
        let none = json!({ "outcome": hunt.outcome(), "chance": null, "moments": [] });
        return Ok(if out.json { out.value(&none) } else { out.line(PLAIN, &t!(text, "hunt-no-estimate")) }?);
    }
    let review = |hunt: &Hunt| on_every_core(hunt, &cache).map_err(|_| Failure::Said(t!(text, "hunt-review-failed")));
    let (own, others) = (review(&hunt)?, other.as_ref().map(review).transpose()?);
    if out.json {
        let mut value = as_json(&own);
        others.iter().for_each(|other| value["other"] = as_json(other));
        return Ok(out.value(&value)?);
    }
    chart(&[(&hunt, &own)].into_iter().chain(other.as_ref().zip(others.as_ref())).collect::<Vec<_>>(), out)?;
    for (review, key) in [(Some(&own), "hunt-review-first"), (others.as_ref(), "hunt-review-other")] {
        let Some(review) = review else { continue };
        out.line(PLAIN, "")?;
        if others.is_some() {
            out.line(STRONG, &t!(text, key))?;
        }
        out.lines(PLAIN, &text.hunt_review(review))?;
    }
    Ok(())
}

/// It shows a progress bar if it takes long.
pub fn on_every_core(hunt: &Hunt, cache: &SolverCache) -> Result<ChanceReview, Unsolved> {
    progress::watching(|watched| {
        let reviewing = Reviewing::of(hunt, cache)?;
        let work = || reviewing.work(cache, |percent| watched.report(percent, 100));
        // Each thread holds a solved fight, so more of them would only cost memory.
        let threads = thread::available_parallelism().map_or(1, usize::from).min(4);
        thread::scope(|scope| {
            (1..threads).for_each(|_| _ = scope.spawn(work));
            work()
        })?;
        reviewing.review()
    })
}

/// A row for each step, with the chance after it in each hunt.
fn chart(hunts: &[(&Hunt, &ChanceReview)], out: &mut Output) -> std::io::Result<()> {
    let text = out.text;
    let columns: Vec<_> = hunts.iter().map(|&(hunt, review)| (hunt, review.by_place())).collect();
    let row = |step: usize| {
        let mut cells = vec![(PLAIN, step.to_string())];
        for ((hunt, chances), style) in columns.iter().zip([PLAIN, NOTE]) {
            let spot = step.checked_sub(1).and_then(|index| hunt.route().nth(index));
            let chance = chances.get(step).copied();
            cells.extend(
                [
                    spot.map(|(spot, _)| text.of("letter", hunt.place(spot))),
                    chance.map(|chance| text.percent(chance, 0)),
                    chance.map(bar),
                ]
                .map(|words| (style, words.unwrap_or_default())),
            );
        }
        cells
    };
    let steps = columns.iter().map(|(_, chances)| chances.len()).max().unwrap_or(0);
    let headings = [&["step"][..], &["", "estimate", ""].repeat(hunts.len())].concat();
    out.table(&headings, (0..steps).map(row).collect())
}

fn as_json(review: &ChanceReview) -> Value {
    let moment = |it: &Moment| {
        json!({
            "step": it.step(),
            "scene": <&str>::from(it.scene()),
            "command": it.command.to_string(),
            "best": it.best.to_string(),
            "before": it.before,
            "cost": it.cost,
            "luck": it.luck,
            "mistake": review.is_mistake(it),
        })
    };
    json!({
        "outcome": review.outcome,
        "chance": review.chance(),
        "skill": review.skill(),
        "error": review.error,
        "moments": Value::from_iter(review.moments.iter().map(moment)),
    })
}
