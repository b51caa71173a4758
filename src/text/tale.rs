//! Words for tales. A tale's own are only ever filled into a message, and never read as one.

use super::{Text, inert, t};
use crate::formats::room_code;
use crate::formats::tale::Words;
use crate::game::{Escape, FightProof, OpenTale, SolvedChapter, SolvedRoom, Trial};

impl Text {
    pub fn told(self, words: &Words) -> Option<String> {
        words.get(self.language.into()).map(inert)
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
        let monster = || Some(inert(&chapter.fight.as_ref()?.matchup.monster().name));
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
            Some(fight) if trial == Trial::Duel && index == tale.index() => inert(&fight.matchup.monster().name),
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
