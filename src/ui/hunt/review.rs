//! The review of a whole hunt: a chart to walk along, the moment under the cursor, and the turning points.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use itertools::Itertools;
use ratatui::layout::Rect;

use super::chance_chart::ChanceChart;
use crate::game::hunt::{ChanceReview, Hunt, Moment, Reviewing, replay};
use crate::game::{Duel, Profile, ProfileCommand, Scene};
use crate::solve::Unsolved;
use crate::solve::duel::Review;
use crate::text::t;
use crate::ui::canvas::{Canvas, shortened, wrap};
use crate::ui::duel::ReviewPage;
use crate::ui::escape::RoomPlayback;
use crate::ui::inventory::worn;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::{Form, load_file};
use crate::ui::screen::{Context, Notice, Past, Screen};
use crate::ui::theme::Tone;

const PROGRESS_GAP: Duration = Duration::from_millis(100);
const DOLL_COLUMNS: u16 = 28;
/// The heading, the kit, two for the choice, and luck.
const MOMENT_ROWS: u16 = 5;

pub struct HuntReviewPage {
    hunt: Hunt,
    review: Task<ChanceReview>,
    percent_done: Arc<AtomicUsize>,
    other: Option<Task<ChanceReview>>,
    /// Until the player moves, it is the first turning point.
    selected: Option<usize>,
    /// The fight that the player has asked to look inside.
    fight: Option<(Duel, Task<Review>)>,
}

impl HuntReviewPage {
    pub fn open(hunt: Hunt, other: Option<Hunt>, cx: &mut Context) {
        if !hunt.can_be_reviewed() {
            return cx
                .refuse(t!(cx.text(), if hunt.is_practice() { "practice-no-review" } else { "hunt-no-estimate" }));
        }
        let percent_done = Arc::new(AtomicUsize::new(0));
        let (own, done) = (hunt.clone(), percent_done.clone());
        let review =
            cx.start(move |cache| Reviewing::alone(&own, cache, |percent| done.store(percent, Ordering::Relaxed)));
        let other = other.map(|other| cx.start(move |cache| Reviewing::alone(&other, cache, |_| {})));
        cx.open(Self { hunt, review, percent_done, other, selected: None, fight: None });
    }

    fn selected(&self, review: &ChanceReview) -> usize {
        self.selected.or_else(|| review.turning_points().first().map(|point| point.moment())).unwrap_or(0)
    }

    fn look_inside(&mut self, moment: &Moment, cx: &mut Context) {
        match (moment.scene(), moment.end.escape(), moment.end.duel()) {
            (Scene::Room, Some(escape), _) => {
                let playback = RoomPlayback::new(escape, cx);
                cx.open(Past(playback, escape.clone()));
            }
            (Scene::Fight, _, Some(duel)) => {
                let own = duel.clone();
                let task = cx.start(move |cache| {
                    Review::strict(&*cache.solution(own.fight().matchup())?, own.turns()).ok_or(Unsolved::NotFound)
                });
                self.fight = Some((duel.clone(), task));
            }
            _ => cx.refuse(t!(cx.text(), "look-inside-what")),
        }
    }

    fn ask_for_another(&self, cx: &mut Context) {
        let hunt = self.hunt.clone();
        cx.open(Form::for_path("compare", "", cx.text(), move |path, cx| {
            let text = cx.text();
            let other = load_file(path, text, |bytes| replay::read(bytes, text.content))?.end;
            text.comparable(&hunt, &other)?;
            // The form and the old review both go.
            cx.close();
            cx.close();
            Self::open(hunt.clone(), Some(other), cx);
            Ok(())
        }));
    }
}

impl Screen for HuntReviewPage {
    fn scope(&self, _: &Profile) -> Scope {
        if self.review.answer().is_some() { Scope::HuntReview } else { Scope::Waiting }
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let Some(review) = self.review.answer() else { return };
        let (selected, last) = (self.selected(review), review.moments.len() - 1);
        match intent {
            Intent::Left | Intent::Up => self.selected = Some(selected.saturating_sub(1)),
            Intent::Right | Intent::Down => self.selected = Some((selected + 1).min(last)),
            Intent::Pick(index) => self.selected = Some(index.min(last)),
            Intent::Next => {
                let points = review.turning_points().into_iter().map(|point| point.moment());
                // After the last point comes the first again.
                self.selected = points.min_by_key(|&it| (it <= selected, it)).or(self.selected);
            }
            Intent::Confirm => {
                cx.setup.luck = cx.setup.luck.part(1);
                if let Some(fork) = review.fork(selected, cx.setup.luck) {
                    cx.run(ProfileCommand::PractiseHunt(Box::new(fork)));
                    cx.close_all();
                    cx.seen.hunt_stage = None;
                    cx.say(Tone::Info, t!(cx.text(), "practice-begun"));
                }
            }
            Intent::Review => self.look_inside(&review.moments[selected].clone(), cx),
            Intent::Load => self.ask_for_another(cx),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(Err(_)) = self.review.result() {
            cx.close();
            cx.refuse(t!(cx.text(), "hunt-review-failed"));
        }
        if let Some((duel, task)) = self.fight.take_if(|(_, task)| task.result().is_some()) {
            match task.answer() {
                Some(review) => cx.open(Past(ReviewPage::new(review.clone()), duel)),
                None => cx.refuse(t!(cx.text(), "too-large-to-solve")),
            }
        }
    }

    fn matters(&self, binding: &Binding, _: &Context) -> bool {
        let is_played_out =
            |review: &ChanceReview| matches!(review.moments[self.selected(review)].scene(), Scene::Room | Scene::Fight);
        binding.name != "look-inside" || self.review.answer().is_some_and(is_played_out)
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        self.review.answer()?;
        Some(match self.other.as_ref().map(Task::result) {
            Some(Some(Ok(other))) => (Tone::Rose, t!(cx.text(), "coach-other-hunt", n = u32::from(other.skill().0))),
            Some(Some(Err(_))) => (Tone::Bad, t!(cx.text(), "other-hunt-review-failed")),
            Some(None) => (Tone::Faint, t!(cx.text(), "solving")),
            None => (Tone::Faint, t!(cx.text(), "coach-hunt-review")),
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let (text, title) = (c.text, t!(c.text, "title-hunt-review"));
        let Some(review) = self.review.answer() else {
            let (inside, share) = (
                c.window(area, (60, 7), &title, Tone::Magic),
                self.percent_done.load(Ordering::Relaxed) as f32 / 100.0,
            );
            c.write(inside.row(1), &t!(text, "hunt-review-working"), Tone::Text);
            c.bar(inside.row(3), share, share, Tone::Magic);
            return c.wake_at(c.clock.now + PROGRESS_GAP);
        };
        c.clear(area, Tone::Paper);
        let window = area.middle(160, 44);
        let inside = c.window(window, (window.width, window.height), &title, Tone::Magic);
        c.badge(window, &t!(text, "hunt-skill-badge", n = u32::from(review.skill().0)), Tone::Accent.bold());
        let rest = c.paragraph(inside, &text.hunt_summary(review), Tone::Text.bold());

        let (has_doll, selected) = (rest.height >= 28 && rest.width >= 110, self.selected(review));
        let columns = rest.width - if has_doll { DOLL_COLUMNS } else { 0 };
        let points = review
            .turning_points()
            .into_iter()
            .map(|it| (it, wrap(&text.turning_point(review, it), columns - 2)))
            .collect_vec();
        let gap = u16::from(rest.height >= 22);
        let rows = MOMENT_ROWS + 3 * gap + points.iter().map(|(_, lines)| lines.len() as u16).sum::<u16>();
        let below = rest.bottom_rows(rows.max(if has_doll { worn::DOLL_ROWS + 1 } else { 0 }));
        ChanceChart { review, other: self.other.as_ref().and_then(Task::answer), selected }
            .draw(c, rest.above(below.height).below(gap));

        let (moment, words) = (&review.moments[selected], below.below(gap).right_columns(columns));
        if has_doll {
            worn::draw_doll(
                c,
                below.below(1).left_columns(DOLL_COLUMNS - 2),
                moment.hunt.kit().gear,
                moment.hunt.school(),
            );
        }
        draw_moment(c, words.top_rows(MOMENT_ROWS + gap), review, moment);
        let mut rest = words.below(MOMENT_ROWS + 2 * gap);
        for ((point, lines), number) in points.into_iter().zip(1..) {
            c.write(rest, &format!("{number}"), Tone::Fire.bold());
            c.target(rest.top_rows(lines.len() as u16), Intent::Pick(point.moment()));
            for line in lines {
                c.write(rest.after(2), &line, Tone::Sand);
                rest = rest.below(1);
            }
        }
    }
}

/// Where it was, what the witcher had, and what the choice and luck did.
fn draw_moment(c: &mut Canvas, area: Rect, review: &ChanceReview, moment: &Moment) {
    let (text, hunt) = (c.text, &moment.hunt);
    let purse = format!("♥ {}  ☎ {}  $ {}  ☾ {}", hunt.hp(), hunt.credit(), hunt.kit().coins.0, hunt.minutes_left());
    let heading = c.write_right(area, &purse, Tone::Text);
    c.write(heading, &text.moment_heading(moment), Tone::Accent.bold());
    let kit = text.kit(hunt).unwrap_or_default();
    // A small screen has one row for the kit.
    let kit = if area.height > MOMENT_ROWS { wrap(&kit, area.width) } else { vec![shortened(&kit, area.width)] };
    let mut rest = area.below(1);
    for line in kit.iter().take(2) {
        c.write(rest, line, Tone::Teal);
        rest = rest.below(1);
    }
    let tone = if review.is_mistake(moment) { Tone::Bad } else { Tone::Text };
    let rest = c.paragraph(rest, &text.moment_choice(review, moment), tone);
    let change =
        t!(text, "moment-change", before = text.percent(moment.before, 0), after = text.percent(moment.after(), 0));
    c.write(rest, &text.moment_luck(moment).into_iter().chain([change]).join(" "), Tone::Faint);
}
