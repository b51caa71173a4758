//! Words for tales. A tale's own are only ever filled into a message, and never read as one.

use itertools::Itertools;

use super::{Text, inert, quoted, t};
use crate::formats::room_code;
use crate::formats::tale::Words;
use crate::game::{Escape, FightProof, OpenTale, RoomReport, SolvedChapter, SolvedRoom, Trial, Warning};
use crate::solve::duel::Course;

impl Text {
    pub fn told(self, words: &Words) -> Option<String> {
        self.in_own_language(&words.0).map(|text| text.split('\n').map(inert).join("\n"))
    }

    /// Whoever answers the phone in this room.
    pub fn speaker(self, room: &SolvedRoom) -> String {
        room.narration.as_ref().and_then(|it| self.told(&it.speaker)).unwrap_or_else(|| t!(self, "dandelion"))
    }

    pub fn said_in(self, room: &SolvedRoom, words: String) -> String {
        t!(self, "log-speaker", speaker = self.speaker(room), verse = words)
    }

    /// The prologue, until the tale's first star.
    pub fn prologue(self, tale: &OpenTale) -> Option<String> {
        self.told(&tale.tale().frame.prologue).filter(|_| tale.index() == 0 && tale.total_stars() == 0)
    }

    /// What follows a chapter that is won, and then the ending if that was the last.
    pub fn closing_words(self, tale: &OpenTale) -> Option<String> {
        let ending = self.told(&tale.tale().frame.ending).filter(|_| tale.next().is_none());
        let words = self.told(&tale.chapter().narration.after).into_iter().chain(ending).join("\n\n");
        (tale.is_chapter_won() && !words.is_empty()).then_some(words)
    }

    /// The room's level and its best plan, a sentence each.
    pub fn room_report(self, report: &RoomReport) -> Vec<String> {
        let solved = &report.solved;
        let level = report.level.map(|level| t!(self, "proof-level", n = level.number()));
        let plan = self.rows(&solved.par_plan, |codes| codes.to_string()).join("; ");
        let key = if solved.is_live { "proof-best-timetable" } else { "proof-plan" };
        level.into_iter().chain((!plan.is_empty()).then(|| t!(self, key, plan = plan))).collect()
    }

    pub fn fight_course(self, course: &Course) -> String {
        let say = |(action, share)| format!("{} {}", self.of("action", action), self.percent(share, 0));
        let shares = course.shares().into_iter().map(say).join(", ");
        t!(self, "proof-course", turns = self.decimal(course.mean_turns(), 1), shares = shares)
    }

    pub fn warning(self, warning: &Warning) -> String {
        match warning {
            Warning::SeldomWon(chance) => t!(self, "warning-seldom-won", chance = self.percent(*chance, 1)),
            Warning::OneMoveWins(action) => t!(self, "warning-one-move-wins", action = self.of("action", *action)),
            Warning::DeadMove(id) => t!(self, "warning-dead-move", id = quoted(id)),
            Warning::IdleRule(rule) => t!(self, "warning-idle-rule", rule = <&str>::from(rule)),
            Warning::UnknownLanguage(tag) => t!(self, "warning-unknown-language", tag = quoted(tag)),
        }
    }

    pub fn tale_title(self, title: &Words) -> String {
        self.told(title).unwrap_or_else(|| t!(self, "tale-untitled"))
    }

    pub fn byline(self, title: &Words, author: &Words) -> String {
        let title = self.tale_title(title);
        self.told(author).map_or(title.clone(), |author| t!(self, "tale-by", title = title, author = author))
    }

    /// Without a title it goes by its monster, or else by its number.
    pub fn chapter_title(self, chapter: &SolvedChapter, index: usize) -> String {
        let monster = || Some(self.monster(chapter.fight.as_ref()?.matchup.monster()));
        self.told(&chapter.narration.title).or_else(monster).unwrap_or_else(|| t!(self, "chapter", n = index + 1))
    }

    pub fn chapter_heading(self, tale: &OpenTale) -> String {
        let title = self.chapter_title(tale.chapter(), tale.index());
        t!(self, "tale-chapter", n = tale.index() + 1, of = tale.tale().chapters.len(), title = title)
    }

    /// What the chapter in hand lends for its fight.
    pub fn lent(self, chapter: &SolvedChapter) -> Option<String> {
        let fight = chapter.fight.as_ref()?;
        let signs = fight.matchup.witcher().sign_skills.signs.iter().map(|sign| self.of("action", sign));
        let things: Vec<String> = fight.gear.items().map(|item| self.item(item)).chain(signs).collect();
        (!things.is_empty()).then(|| t!(self, "tale-lends", things = self.list(things)))
    }

    /// Where going on leads, unless the tale is won.
    pub fn next_in_tale(self, tale: &OpenTale) -> Option<String> {
        let (index, trial) = tale.next()?;
        let chapter = &tale.tale().chapters[index];
        Some(match &chapter.fight {
            Some(fight) if trial == Trial::Duel && index == tale.index() => self.monster(fight.matchup.monster()),
            _ => self.chapter_title(chapter, index),
        })
    }

    pub fn room_proof(self, puzzle: &SolvedRoom) -> String {
        match (puzzle.par, puzzle.bound) {
            (Some(par), _) if puzzle.is_live => t!(self, "proof-live", par = par),
            (Some(par), _) if puzzle.is_par_best_possible() => t!(self, "proof-par", par = par),
            (Some(par), Some(bound)) => t!(self, "proof-bounded", par = par, bound = bound),
            (Some(par), None) => t!(self, "proof-timetable", par = par),
            (None, _) => t!(self, if puzzle.is_impossible() { "proof-impossible" } else { "proof-unknown" }),
        }
    }

    pub fn fight_proof(self, FightProof { best, one_turn, has_odds_in_play }: FightProof) -> String {
        let behind = self.decimal((best - one_turn).max(0.0) * 100.0, 0);
        let (best, one_turn) = (self.percent(best, 1), self.decimal(one_turn * 100.0, 0));
        let proof = t!(self, "proof-fight", best = best, one_turn = one_turn, behind = behind);
        if has_odds_in_play { proof } else { format!("{proof} {}", t!(self, "proof-no-odds")) }
    }

    /// A line to paste to a friend, once the attempt is over.
    pub fn room_to_share(self, escape: &Escape) -> Option<String> {
        let code = room_code::write(escape.room());
        Some(match escape.ending()?.worst {
            Some(worst) => t!(self, "share-room", code = code, worst = worst),
            None => t!(self, "share-room-alone", code = code),
        })
    }
}
