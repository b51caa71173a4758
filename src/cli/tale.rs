//! `tale new` and `tale check`.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};

use super::output::{Answer, BAD, Failure, GOOD, NOTE, Output, PLAIN, STRONG, object};
use super::{inputs, progress};
use crate::formats::tale::TaleChapter;
use crate::game::{FightProof, Refusal, RoomReport, SolvedChapter, SolverCache, Warning};
use crate::rules::Seed;
use crate::solve::Unsolved;
use crate::solve::duel::Course;
use crate::text::{Text, inert, t};

/// What stands in the blank tale where its id goes.
const BLANK_ID: &str = "NEW-ID";

struct ChapterReport {
    chapter: SolvedChapter,
    room: Option<RoomReport>,
    fight: Option<FightProof>,
    /// A fight that is too large to solve whole has none.
    course: Option<Course>,
    warnings: Vec<Warning>,
}

pub fn new(path: &Path, seed: Seed, out: &mut Output) -> Result<(), Failure> {
    let text = out.text;
    let blank = text.content.blank_tale().replace(BLANK_ID, &format!("{:016x}", seed.part(0).0));
    let written = File::create_new(path).and_then(|mut file| file.write_all(blank.as_bytes()));
    written.map_err(|error| Failure::Said(text.write_error(path, &error)))?;
    let file = path.to_string_lossy();
    Ok(if out.json {
        out.value(&json!({ "file": file }))
    } else {
        out.line(PLAIN, &t!(text, "tale-written", file = inert(&file)))
    }?)
}

pub fn check(path: &Path, out: &mut Output) -> Result<Answer, Failure> {
    let (text, tale, cache) = (out.text, inputs::tale(path, out.text)?, SolverCache::default());
    let reports = progress::bar(tale.chapters.len() as u64)
        .wrap_iter(tale.chapters.iter())
        .map(|it| ChapterReport::of(it, &cache));
    let reports: Vec<ChapterReport> = reports.collect::<Result<_, _>>().map_err(|_| Refusal::Unsolved)?;
    let of_the_tale = Warning::about_languages(&tale, text.content);
    let numbers = |verdict| reports.iter().positions(move |it| it.can_be_won() == verdict).map(|at| at + 1);
    let (lost, unknown) = (numbers(Some(false)).collect_vec(), numbers(None).collect_vec());
    let answer = if lost.is_empty() { Answer::Yes } else { Answer::No };
    if out.json {
        let of_chapters = reports
            .iter()
            .zip(1..)
            .flat_map(|(it, number)| it.warnings.iter().map(move |warning| (Some(number), warning)));
        let warning = |(chapter, it): (Option<u32>, &Warning)| json!({ "chapter": chapter, "kind": <&str>::from(it), "text": text.in_english().warning(it) });
        out.value(&json!({
            "playable": Some(lost.is_empty()).filter(|_| !lost.is_empty() || unknown.is_empty()),
            "chapters": reports.iter().map(ChapterReport::json).collect_vec(),
            "warnings": of_chapters.chain(of_the_tale.iter().map(|it| (None, it))).map(warning).collect_vec(),
        }))?;
        return Ok(answer);
    }

    out.line(STRONG, &text.byline(&tale.title, &tale.author))?;
    for (index, report) in reports.iter().enumerate() {
        out.line(PLAIN, &format!("{}. {}", index + 1, text.chapter_title(&report.chapter, index)))?;
        report.lines(text).iter().try_for_each(|line| out.line(PLAIN, &format!("   {line}")))?;
        report.warnings.iter().try_for_each(|it| out.line(NOTE, &format!("   {}", text.warning(it))))?;
    }
    of_the_tale.iter().try_for_each(|it| out.line(NOTE, &text.warning(it)))?;
    match answer {
        Answer::Yes if !unknown.is_empty() => {
            out.line(PLAIN, &t!(text, "tale-unproved", chapters = text.list(&unknown)))?
        }
        Answer::Yes => out.line(GOOD, &t!(text, "tale-playable"))?,
        Answer::No => out.line(BAD, &t!(text, "tale-unplayable", n = lost.len(), chapters = text.list(&lost)))?,
    }
    Ok(answer)
}

impl ChapterReport {
    fn of(chapter: &TaleChapter, cache: &SolverCache) -> Result<Self, Unsolved> {
        let chapter = SolvedChapter::of(chapter, cache.cancel())?;
        let room = chapter.puzzle.clone().map(|solved| RoomReport::of(solved, cache.cancel())).transpose()?;
        let matchup = chapter.fight.as_ref().map(|fight| &fight.matchup);
        let mut warnings = room.iter().flat_map(|it| &it.idle_rules).map(|&rule| Warning::IdleRule(rule)).collect_vec();
        warnings.extend(matchup.map(|it| Warning::about_fight(it, cache)).transpose()?.into_iter().flatten());
        let course = matchup.and_then(|it| Course::of(&*cache.solution(it).ok()?, cache.cancel()).ok());
        Ok(Self { fight: chapter.prove_fight(cache)?, room, course, warnings, chapter })
    }

    fn can_be_won(&self) -> Option<bool> {
        self.chapter.can_be_won(self.fight)
    }

    fn lines(&self, text: Text) -> Vec<String> {
        let room =
            self.room.iter().flat_map(|it| [text.room_proof(&it.solved)].into_iter().chain(text.room_report(it)));
        room.chain(self.fight.map(|it| text.fight_proof(it)))
            .chain(self.course.as_ref().map(|it| text.fight_course(it)))
            .collect()
    }

    fn json(&self) -> Value {
        let (room, course) = (self.chapter.puzzle.as_ref(), self.course.as_ref());
        json!({
            "playable": self.can_be_won(),
            "par": room.and_then(|it| it.par),
            "proved": room.map(|it| it.is_par_best_possible()),
            "live": room.map(|it| it.is_live),
            "plan": room.map(|it| &it.par_plan),
            "level": self.room.as_ref().and_then(|it| it.level),
            "win": self.fight.map(|it| it.best),
            "odds_in_play": self.fight.map(|it| it.has_odds_in_play),
            "one_turn_win": self.fight.map(|it| it.one_turn),
            "mean_turns": course.map(Course::mean_turns),
            "best_moves": course.map(|it| object(it.shares())),
        })
    }
}
