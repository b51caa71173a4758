//! A room's puzzle: the timeline above, and the question or the result below.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::draft::Draft;
use crate::game::{Answer, Attempt, Escape, Explanation, Puzzle, PuzzleKind, Question, Refusal, SolvedRoom};
use crate::rules::escape::{Codes, Minute, Step};
use crate::rules::{Seed, Stream};
use crate::text::{Say, Text, t};
use crate::ui::canvas::Canvas;
use crate::ui::clock::Cue;
use crate::ui::escape::timeline::{self, Timeline};
use crate::ui::escape::view;
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

/// Seconds for the replies to arrive, and for a world to play itself out.
const ARRIVING: f32 = 2.0;
const PLAYING: f32 = 3.5;
const WORD_ROWS: u16 = 8;

pub struct RoomBoard {
    /// It only lends the timeline its room and the codes' digits.
    chart: Escape,
    draft: Draft,
    opened: Cue,
    /// When the explanation's world began to play.
    explained: Option<Cue>,
    scroll: Minute,
}

impl RoomBoard {
    pub fn of(puzzle: &Puzzle, cx: &Context) -> Option<Self> {
        let shown = puzzle.room()?;
        let room = SolvedRoom::unrated(shown.played.room());
        let chart = Escape::new(room, &mut Seed::from_text(&puzzle.code()).dice(Stream::Rooms));
        let draft = Draft::new(shown, puzzle.kind());
        Some(Self { chart, draft, opened: cx.clock.cue(), explained: None, scroll: Minute(0) })
    }

    pub fn name(&self, codes: Codes) -> String {
        self.chart.name(codes)
    }

    pub fn act(&mut self, intent: Intent, question: &Question, cx: &mut Context) -> Option<Answer> {
        match (intent, question) {
            (Intent::Answer, Question::Read(_)) => return Some(Answer::Code(self.draft.lane.into())),
            (Intent::Minute, Question::Move(_)) => return Some(Answer::Move(None)),
            (Intent::Answer, _) if !self.draft.is_changed() => cx.refuse(t!(cx.text(), "puzzle-nothing-yet")),
            (Intent::Answer, Question::Move(_)) => return Some(Answer::Move(self.draft.rows.first().copied())),
            (Intent::Answer, _) => return Some(Answer::plan(&self.draft.rows)),
            _ => self.draft.edit(intent).unwrap_or_else(|fault| cx.refuse(Refusal::Row(fault).say(cx.text()))),
        }
        None
    }

    pub fn coach(&self, kind: PuzzleKind, text: Text) -> String {
        if self.draft.is_holding() { t!(text, "coach-puzzle-holding") } else { text.of("puzzle-keys", kind) }
    }

    /// Returns the rows for the result.
    pub fn draw(&mut self, c: &mut Canvas, area: Rect, attempt: &Attempt, explanation: Option<&Explanation>) -> Rect {
        let (text, room, start) = (c.text, self.chart.room(), self.draft.start());
        let fixed = timeline::fixed_rows(room) + u16::from(!room.is_classic()) + 2;
        let chart_rows = fixed + timeline::lane_rows(room, area.height.saturating_sub(fixed + WORD_ROWS));
        let (top, bottom) = (area.top_rows(chart_rows), area.below(chart_rows).top_rows(2 * WORD_ROWS));
        let world = explanation.and_then(|it| it.playthrough.as_ref());
        let (plan, replies, from, until, share) = match world {
            Some(world) => {
                let time = c.animation(Some(*self.explained.get_or_insert(c.clock.cue())), PLAYING);
                (world.plan.clone(), &world.replies, start.minute, world.until, time.map_or(1.0, |time| time / PLAYING))
            }
            None => {
                let time = c.animation(Some(self.opened).filter(|_| start.has_begun), ARRIVING);
                (self.draft.plan(), &start.replies, Minute(0), start.minute, time.map_or(1.0, |time| time / ARRIVING))
            }
        };
        let now = from + (until.since(from) as f32 * share) as u32;
        let title = world.map_or_else(
            || text.puzzle_title(&attempt.puzzle),
            |it| t!(text, "puzzle-world", code = self.name(it.right)),
        );
        let inside = view::draw_frame(c, top, &self.chart, &title, Tone::Border);
        let replies = replies.clone().map(|all| all.into_iter().filter(|&reply| reply <= now).collect());
        let timeline = Timeline {
            cursor: attempt.result.is_none().then_some((self.draft.minute, self.draft.lane)),
            focus: if attempt.result.is_none() { self.draft.minute } else { until },
            right: world.map(|it| it.right),
            struck: start.padlock_said().iter().map(|(row, _)| row.code.first()).collect(),
            ..Timeline::still(&self.chart, &plan, replies, now)
        };
        timeline.draw(c, inside, &mut self.scroll);
        if attempt.result.is_none() {
            self.draw_question(c, bottom, attempt);
        }
        bottom
    }

    /// The timeline's marks are too fine to count minutes on, so the replies are also given in words.
    fn draw_question(&self, c: &mut Canvas, pane: Rect, attempt: &Attempt) {
        let (text, start, name) = (c.text, self.draft.start(), |codes| self.name(codes));
        let mut facts = text.padlock_said(start, &name);
        for (replies, key) in
            start.replies.iter().zip(["puzzle-replies", "puzzle-raven-replies"]).filter(|(it, _)| !it.is_empty())
        {
            facts.push(t!(text, key, n = replies.len(), minutes = text.list(replies)));
        }
        let plan = self.draft.plan();
        let own = plan.rows().iter().filter(|row| row.action != Step::Try && row.code.has(self.draft.lane));
        let windows = own
            .map(|&row| plan.room().reply_span(row))
            .map(|span| format!("{}-{}", span.start(), span.end()))
            .collect_vec();
        let code = name(self.draft.lane.into());
        let chosen = if windows.is_empty() {
            t!(text, "puzzle-not-asked", code = code)
        } else {
            t!(text, "puzzle-windows", code = code, windows = text.list(windows))
        };

        let mut page = Page::new(t!(text, "puzzle-question"), Tone::Accent, None);
        page.add(Tone::Accent.bold(), text.puzzle_task(attempt));
        if !facts.is_empty() {
            page.add(Tone::Good, facts.join(" "));
        }
        page.add(Tone::Info, chosen);
        if self.draft.is_changed() {
            page.add(Tone::Text, t!(text, "puzzle-your-answer", answer = text.rows(&self.draft.rows, name).join("; ")));
        }
        page.draw_docked(c, pane, pane.height, &mut Scroll(0));
    }
}
