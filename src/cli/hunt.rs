//! `hunt replay` and `hunt scores`.

use std::path::Path;

use super::args::StartArgs;
use super::output::{Failure, NOTE, Output, PLAIN, STRONG};
use super::{Options, inputs};
use crate::game::hunt::{HuntWish, Score, replay};
use crate::text::{Text, inert, t};

pub fn wish(start: &StartArgs, options: &Options, text: Text) -> Result<HuntWish, Failure> {
    if start.daily && options.seed.is_some() {
        return Err(Failure::Said(t!(text, "seed-or-daily")));
    }
    let daily = start.daily.then(|| HuntWish::daily_seed(super::today()));
    Ok(HuntWish { seed: daily.or_else(|| options.seed.clone()), rank: start.rank, edition: start.edition })
}

pub fn replay(path: &Path, out: &mut Output) -> Result<(), Failure> {
    let hunt = inputs::file(path, out.text, |bytes| replay::read(bytes, out.text.content))?.end;
    if out.json {
        return Ok(out.value(&hunt.result())?);
    }
    Ok(out.text.share(&hunt).iter().try_for_each(|line| out.line(PLAIN, line))?)
}

pub fn scores(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let (text, profile) = (out.text, inputs::profile(options, out.text)?);
    let hunts = profile.as_ref().map_or(&[][..], |profile| profile.scores().hunts());
    if out.json {
        return Ok(out.value(&hunts)?);
    }
    if hunts.is_empty() {
        return Ok(out.line(PLAIN, &t!(text, "scores-none"))?);
    }
    for kind in hunts.chunk_by(|a, b| a.assisted == b.assisted) {
        out.line(STRONG, &t!(text, if kind[0].assisted { "scores-assisted" } else { "scores-unassisted" }))?;
        let row = |it: &Score| {
            let figures =
                [it.score.to_string(), it.rank.number().to_string(), it.steps.to_string(), text.of("hunt", it.outcome)];
            figures.into_iter().map(|figure| (PLAIN, figure)).chain([(NOTE, inert(&it.seed))]).collect()
        };
        out.table(&["score", "rank", "steps", "outcome", "seed"], kind.iter().map(row).collect())?;
    }
    Ok(())
}
