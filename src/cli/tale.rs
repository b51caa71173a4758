//! `tale new` and `tale check`.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use itertools::Itertools;
use serde_json::json;

use super::output::{Answer, BAD, Failure, GOOD, Output, PLAIN, STRONG};
use super::{inputs, progress};
use crate::formats::tale::Tale;
use crate::game::{FightProof, Refusal, SolvedChapter, SolverCache};
use crate::solve::Unsolved;
use crate::text::{Say, inert, t};

pub fn new(path: &Path, out: &mut Output) -> Result<(), Failure> {
    let text = out.text;
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.content.blank_tale().as_bytes()));
    written.map_err(|error| Failure::Said(text.write_error(path, &error)))?;
    let file = path.to_string_lossy();
    Ok(if out.json {
        out.value(&json!({ "file": file }))
    } else {
        out.line(PLAIN, &t!(text, "tale-written", file = inert(&file)))
    }?)
}

pub fn check(path: &Path, out: &mut Output) -> Result<Answer, Failure> {
    let (text, tale) = (out.text, inputs::tale(path, out.text)?);
    let chapters = prove(&tale).map_err(|_| Failure::Said(Refusal::Unsolved.say(text)))?;
    let numbers =
        |verdict| chapters.iter().positions(move |(it, fight)| it.can_be_won(*fight) == verdict).map(|at| at + 1);
    let (lost, unknown) = (numbers(Some(false)).collect_vec(), numbers(None).collect_vec());
    let answer = if lost.is_empty() { Answer::Yes } else { Answer::No };
    if out.json {
        let figures = |(chapter, fight): &(SolvedChapter, Option<FightProof>)| {
            let puzzle = chapter.puzzle.as_ref();
            json!({
                "playable": chapter.can_be_won(*fight),
                "par": puzzle.and_then(|it| it.par),
                "proved": puzzle.map(|it| it.is_par_best_possible()),
                "live": puzzle.map(|it| it.is_live),
                "win": fight.map(|it| it.best),
                "odds_in_play": fight.map(|it| it.has_odds_in_play),
            "one_turn_win": fight.map(|it| it.one_turn),
            })
        };
        let playable = Some(lost.is_empty()).filter(|_| !lost.is_empty() || unknown.is_empty());
        out.value(&json!({ "playable": playable, "chapters": chapters.iter().map(figures).collect_vec() }))?;
        return Ok(answer);
    }
    out.line(STRONG, &text.byline(&tale.title, &tale.author))?;
    for (index, (chapter, fight)) in chapters.iter().enumerate() {
        out.line(PLAIN, &format!("{}. {}", index + 1, text.chapter_title(chapter, index)))?;
        let proofs = [chapter.puzzle.as_ref().map(|it| text.room_proof(it)), fight.map(|it| text.fight_proof(it))];
        proofs.into_iter().flatten().try_for_each(|proof| out.line(PLAIN, &format!("   {proof}")))?;
    }
    match answer {
        Answer::Yes if !unknown.is_empty() => {
            out.line(PLAIN, &t!(text, "tale-unproved", chapters = text.list(&unknown)))?
        }
        Answer::Yes => out.line(GOOD, &t!(text, "tale-playable"))?,
        Answer::No => out.line(BAD, &t!(text, "tale-unplayable", n = lost.len(), chapters = text.list(&lost)))?,
    }
    Ok(answer)
}

fn prove(tale: &Tale) -> Result<Vec<(SolvedChapter, Option<FightProof>)>, Unsolved> {
    let cache = SolverCache::default();
    let prove = |chapter| {
        let chapter = SolvedChapter::of(chapter, cache.cancel())?;
        chapter.prove_fight(&cache).map(|fight| (chapter, fight))
    };
    progress::bar(tale.chapters.len() as u64).wrap_iter(tale.chapters.iter()).map(prove).collect()
}
