//! Words for puzzles.

use itertools::Itertools;
use jiff::civil::Date;

use super::{Text, t};
use crate::game::{
    Answer, Attempt, DAILY_PUZZLES, Fighters, Finding, GearPuzzle, Goal, PartPlayed, Puzzle, PuzzleKind, PuzzleResult,
    Puzzles, Question, Series,
};
use crate::rules::duel::{Loadout, Matchup, Stance, Stat, Turn};
use crate::rules::escape::{Codes, Row, Side, Step};
use crate::rules::packs::ItemId;

/// A code goes by its number in lines, and by its four digits on the screen.
type Naming<'a> = &'a dyn Fn(Codes) -> String;

impl Text {
    pub fn puzzle_title(self, puzzle: &Puzzle) -> String {
        t!(self, "puzzle-title", kind = self.of("puzzle-kind", puzzle.kind()), level = puzzle.level.number())
    }

    /// The question, in one sentence.
    pub fn puzzle_task(self, attempt: &Attempt) -> String {
        match &attempt.puzzle.question {
            Question::Read(shown) => t!(self, "puzzle-task-read", minute = shown.minute),
            Question::Mend(plan) => t!(self, "puzzle-task-mend", limit = plan.room().limit()),
            Question::Move(shown) => t!(self, "puzzle-task-move", minute = shown.minute),
            Question::Plan(_, Goal::Par(par)) => t!(self, "puzzle-task-par", n = *par),
            Question::Plan(room, Goal::Texts(texts)) => t!(self, "puzzle-task-texts", n = *texts, limit = room.limit()),
            Question::Gear(_) => t!(self, "puzzle-task-gear"),
            Question::Fight(it) if it.moves == 1 => t!(self, "puzzle-task-fight"),
            Question::Fight(it) => t!(self, "puzzle-task-line", n = attempt.line().len() + 1, of = it.moves),
        }
    }

    /// What the screen would draw, for those who read lines. A fight tells itself.
    pub fn puzzle_setting(self, puzzle: &Puzzle) -> Vec<String> {
        let item = |item: ItemId| {
            let (name, kind) = (self.item(item), self.of("type", item.item_type()));
            format!("{name} ({item}, {kind}, {}): {}.", self.of("rarity", item.rarity()), self.effects(item))
        };
        match (&puzzle.question, puzzle.room()) {
            (_, Some(shown)) => self.part_played(&shown),
            (Question::Gear(it), _) if let Some(bare) = it.matchup(Loadout::default(), self.content) => {
                let mut lines = vec![self.gear_fight(it, &bare)];
                lines.extend(self.all_moves(&bare));
                lines.push(t!(self, "puzzle-bare-figures", figures = self.witcher_figures(&bare)));
                lines.push(t!(self, "puzzle-fight-rules"));
                lines.extend(it.lent.iter().copied().map(item));
                lines
            }
            (Question::Fight(it), _) => {
                let mut lines = vec![t!(self, "puzzle-worn")];
                lines.extend(it.fighters.gear().items().map(item));
                if let (Fighters::Hunted(setup), Some((fight, _))) = (&it.fighters, it.start(self.content)) {
                    lines.extend(
                        setup.kit.charms.iter().map(|&id| format!("{}: {}", self.charm(id), self.about_charm(id))),
                    );
                    lines.push(t!(self, "puzzle-hunt-figures", figures = self.witcher_figures(fight.matchup())));
                }
                lines
            }
            _ => Vec::new(),
        }
    }

    pub fn witcher_figures(self, matchup: &Matchup) -> String {
        let (witcher, (igni, _)) = (matchup.witcher(), matchup.igni(Stance::default()));
        t!(
            self,
            "puzzle-figures",
            attack = witcher.stats.attack(),
            hit = witcher.accuracy,
            defense = witcher.stats.get(Stat::Defense),
            block = witcher.block,
            igni = igni,
            stamina = witcher.stamina
        )
    }

    pub fn gear_fight(self, puzzle: &GearPuzzle, matchup: &Matchup) -> String {
        let (monster, defense) = (self.monster(matchup.monster()), matchup.monster().stats.get(Stat::Defense));
        t!(
            self,
            "puzzle-gear-fight",
            monster = monster,
            hp = puzzle.monster_hp,
            defense = defense,
            fire = matchup.monster().fire,
            own = matchup.witcher().starting_hp()
        )
    }

    fn part_played(self, shown: &PartPlayed) -> Vec<String> {
        let (room, name) = (shown.played.room(), |codes: Codes| codes.to_string());
        let mut lines = vec![t!(
            self,
            "puzzle-room",
            n = room.codes().len(),
            terms = self.room_terms(room, true).replace(" · ", ", ")
        )];
        lines.extend(self.rules_explained(room));
        for (index, &row) in shown.played.rows().iter().enumerate() {
            let (words, (from, to)) = (self.row(row, &name), room.reply_span(row).into_inner());
            let words = words.trim_end_matches('.').to_owned();
            let key = if row.action == Step::Try { "puzzle-row-try" } else { "puzzle-row" };
            lines.push(t!(self, key, n = index + 1, row = words, from = from, to = to));
        }
        lines.extend(self.padlock_said(shown, &name));
        lines.extend(shown.replies[0].iter().map(|&minute| t!(self, "play-reply", minute = minute)));
        lines.extend(shown.replies[1].iter().map(|&minute| t!(self, "play-raven-reply", minute = minute)));
        lines
    }

    pub fn padlock_said(self, shown: &PartPlayed, name: Naming) -> Vec<String> {
        let say = |(row, side): (Row, Option<Side>)| match side {
            Some(side) => t!(self, "puzzle-tried-warm", code = name(row.code), side = self.of("side", side)),
            None => t!(self, "puzzle-tried", code = name(row.code)),
        };
        shown.padlock_said().into_iter().map(say).collect()
    }

    pub fn puzzle_verdict(self, attempt: &Attempt) -> String {
        match &attempt.result {
            Some(PuzzleResult { is_right: true, .. }) if attempt.is_helped => t!(self, "puzzle-helped"),
            Some(PuzzleResult { is_right: true, .. }) => t!(self, "puzzle-right"),
            Some(PuzzleResult { given: Some(_), .. }) => t!(self, "puzzle-wrong"),
            _ => t!(self, "puzzle-skipped"),
        }
    }

    /// Where the series stands after this puzzle. The daily five end in a line to paste, which names no puzzle.
    pub fn series_standing(self, puzzles: &Puzzles, attempt: &Attempt) -> Option<String> {
        let change = attempt.result.as_ref()?.rating_change;
        Some(match attempt.series {
            Series::Rated if attempt.is_lesson => t!(self, "puzzle-was-a-lesson"),
            Series::Rated => t!(self, "puzzle-rating", n = puzzles.rating(), change = format!("{change:+}")),
            Series::Streak if puzzles.streak == 0 => t!(self, "puzzle-streak-over", best = puzzles.best_streak),
            Series::Streak => t!(self, "puzzle-streak", n = puzzles.streak, best = puzzles.best_streak),
            Series::Daily(date) => self.daily_result(puzzles, date),
            Series::Blunders => t!(self, "puzzle-blunders-left", n = puzzles.blunders()),
            Series::Shared => return None,
        })
    }

    pub fn daily_result(self, puzzles: &Puzzles, date: Date) -> String {
        let results = puzzles.daily_results(date);
        let mark = |index| results.get(index).map_or('·', |&is_solved| if is_solved { '✓' } else { '✗' });
        let (marks, solved) =
            ((0..DAILY_PUZZLES).map(mark).collect::<String>(), results.iter().filter(|&&it| it).count());
        t!(self, "puzzle-daily-result", date = date.to_string(), marks = marks, n = solved, of = DAILY_PUZZLES)
    }

    pub fn kind_record(self, puzzles: &Puzzles, kind: PuzzleKind) -> String {
        let tally = puzzles.kinds.get(&kind).copied().unwrap_or_default();
        t!(self, "puzzle-kind-record", n = tally.wins, of = tally.tries)
    }

    pub fn finding(self, finding: &Finding, name: Naming) -> String {
        let percent = |chance: f64| self.percent(chance, 0);
        match finding {
            Finding::RightAnswer(answer) => t!(self, "finding-answer", answer = self.answer(answer, name)),
            Finding::Edit(from, to) => t!(self, "finding-edit", from = self.row(*from, name), to = self.row(*to, name)),
            Finding::Evidence(code, fit) => self.fit(name(*code), *fit),
            Finding::Fails(world, room) => self.failure(world, *room, name),
            Finding::Slowest(world) => t!(
                self,
                "finding-slowest",
                code = name(world.right),
                rival = name(world.rival),
                known = world.known.min(world.opening),
                out = world.opening
            ),
            Finding::MissesGoal(Goal::Par(par)) => t!(self, "finding-too-slow", n = *par),
            Finding::MissesGoal(Goal::Texts(texts)) => t!(self, "finding-too-many-texts", n = *texts),
            Finding::SureMinute(sure, Some(after)) if sure == after => t!(self, "finding-keeps", n = *sure),
            Finding::SureMinute(sure, Some(after)) => t!(self, "finding-slips", n = *sure, after = *after),
            Finding::SureMinute(sure, None) => t!(self, "finding-loses-the-way", n = *sure),
            Finding::NextBestMove(Some(minute)) => t!(self, "finding-next-best", n = *minute),
            Finding::NextBestMove(None) => t!(self, "finding-only-way"),
            Finding::Loadouts { best, other, is_given } => {
                t!(
                    self,
                    if *is_given { "finding-own-gear" } else { "finding-best-gear" },
                    best = percent(*best),
                    other = percent(*other)
                )
            }
            Finding::Swap(own, other, chance) => {
                t!(self, "finding-swap", own = self.item(*own), other = self.item(*other), chance = percent(*chance))
            }
            Finding::Actions { best, other, reason } => {
                let [action, rival] = [best, other].map(|(action, _)| self.of("action", *action));
                t!(
                    self,
                    "finding-actions",
                    action = action,
                    chance = percent(best.1),
                    rival = rival,
                    less = percent(other.1),
                    reason = self.of("reason", *reason)
                )
            }
            Finding::Losing(matchup, turns) => t!(self, "finding-losing", line = self.told_turns(matchup, turns)),
            Finding::Winning(matchup, turns) => t!(self, "finding-winning", line = self.told_turns(matchup, turns)),
        }
    }

    fn row(self, row: Row, name: Naming) -> String {
        self.rows(&[row], name).concat()
    }

    fn told_turns(self, matchup: &Matchup, turns: &[Turn]) -> String {
        turns.iter().flat_map(|turn| self.narrate(matchup, turn)).map(|(_, line)| line).join(" ")
    }

    fn answer(self, answer: &Answer, name: Naming) -> String {
        match answer {
            Answer::Code(code) => name(*code),
            Answer::Plan(rows) => self.rows(rows, name).join("; "),
            Answer::Move(Some(row)) => self.row(*row, name),
            Answer::Move(None) => t!(self, "puzzle-wait"),
            Answer::Gear(gear) => self.list(gear.items().map(|item| self.item(item))),
            Answer::Line(line) => line.iter().map(|&action| self.of("action", action)).join(", "),
        }
    }
}
