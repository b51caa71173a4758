//! How a room ended: the deduction, the stars, and how the timetable compares.

use ratatui::layout::Rect;

use super::failure::FailingWorld;
use super::files;
use super::room_playback::RoomPlayback;
use crate::game::{Escape, Pace, RoomSource, Slip, Stars};
use crate::rules::escape::Minute;
use crate::solve::escape::{Effort, Fit, Planning, prove};
use crate::text::t;
use crate::ui::art::Prop;
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::overlays::{another_room, go_on, whats_next};
use crate::ui::screen::{Context, Notice, PartScreen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

pub struct EndingPage {
    planning: Task<Planning>,
    slip: Task<Option<Slip>>,
    scroll: Scroll,
    shows_share_code: bool,
}

impl EndingPage {
    pub fn open(escape: &Escape, cx: &mut Context) {
        let room = escape.room();
        let planning = cx.start(move |cache| Planning::of(room, Effort::Quick, cache.cancel()));
        let escape = escape.clone();
        let slip = cx.start(move |cache| {
            if escape.is_judged_live() && escape.ending().is_some_and(|it| !it.is_unproved) {
                escape.slip(cache.cancel())
            } else {
                Ok(None)
            }
        });
        cx.open(Self { planning, slip, scroll: Scroll(0), shows_share_code: false });
    }
}

/// A lucky first try leaves nothing to see, so the plan is played out in its slowest world before the result.
pub fn show_the_plan_at_work(escape: &Escape, cx: &mut Context) {
    if was_lucky(escape)
        && escape.now() == Minute(0)
        && escape.timetable().messages() > 0
        && cx.pace() != Pace::Off
        && cx.profile().allowed().retries
    {
        FailingWorld::open(escape, cx);
    }
}

impl PartScreen for EndingPage {
    type Part = Escape;

    fn scope(&self, escape: &Escape) -> Scope {
        if escape.ending().is_some_and(|ending| ending.stars > Stars::NONE) { Scope::RoomWon } else { Scope::RoomLost }
    }

    fn act(&mut self, intent: Intent, escape: &Escape, cx: &mut Context) {
        let is_won = self.scope(escape) == Scope::RoomWon;
        let rewards = escape.ending().map(|ending| ending.rewards.clone()).unwrap_or_default();
        match (intent, escape.solved_room().source) {
            (Intent::Confirm, _) if !is_won && cx.profile().allowed().retries => super::retry(cx),
            (Intent::Confirm, RoomSource::Generated(difficulty)) => another_room(difficulty, cx),
            (Intent::Confirm | Intent::OpenPack, _) => go_on(&rewards, intent, cx),
            (Intent::Retry, _) => super::retry(cx),
            (Intent::Failure, _) => FailingWorld::open(escape, cx),
            (Intent::Review, _) => RoomPlayback::open(escape, cx),
            (Intent::Share, _) => self.shows_share_code = !self.shows_share_code,
            (Intent::Save, _) => files::save_plan(escape, cx),
            _ => self.scroll.act(intent),
        }
    }

    fn matters(&self, binding: &Binding, escape: &Escape, cx: &Context) -> bool {
        match binding.name {
            "watch" => was_unsafe(escape),
            "share" => cx.text().room_to_share(escape).is_some() && !is_first_chapter(escape, cx),
            "worst-world" => was_lucky(escape),
            _ => true,
        }
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, escape: &Escape, cx: &Context) -> Option<Notice> {
        let words = match (self.scope(escape), escape.solved_room().source) {
            _ if escape.is_practice() => t!(cx.text(), "coach-practice-over"),
            (Scope::RoomWon, RoomSource::Generated(_)) => t!(cx.text(), "next-generated"),
            (Scope::RoomWon, _) | (_, RoomSource::Hunt) => whats_next(cx),
            _ if escape.is_judged_live() => t!(cx.text(), "coach-live-lost"),
            _ => t!(cx.text(), if was_unsafe(escape) { "coach-room-lost" } else { "coach-room-slipped" }),
        };
        Some((Tone::Info, words))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, escape: &Escape, cx: &Context) {
        let text = c.text;
        let Some((ending, headline)) = escape.ending().zip(text.room_ending(escape)) else { return };
        let (label, stars) = (|codes| escape.name(codes), escape.view().stars);
        let has_stars = stars.is_some() || escape.is_practice();
        let (title, tone, picture) = match (ending.out, ending.worst) {
            (Some(_), None) if !ending.is_unproved => ("title-lucky", Tone::Fire, Prop::DoorOpen),
            (Some(_), _) => ("title-escaped", Tone::Good, Prop::DoorOpen),
            (None, _) if has_stars => ("title-locked-in", Tone::Bad, Prop::DoorShut),
            (None, _) => ("title-broke-out", Tone::Bad, Prop::DoorShut),
        };
        let mut page = Page::new(t!(text, title), tone, Some(picture));
        page.add(tone.bold(), headline);
        if escape.deduced().is_some() && !escape.is_judged_live() {
            for (code, fit) in escape.evidence().into_iter().filter(|&(_, fit)| fit != Fit::Fits) {
                page.add(Tone::Faint, text.fit(label(code), fit));
            }
        }
        let best = match self.planning.answer().map(|it| (it.worst().filter(|_| it.is_optimal()), it.bound)) {
            Some((Some(best), _)) => t!(text, "ending-best", n = best),
            Some((None, bound)) => t!(text, "ending-bound", n = bound),
            None => "…".to_owned(),
        };
        let comparison = match (prove(&escape.timetable()), escape.solved_room().par) {
            (Ok(worst), _) if ending.is_unproved => t!(text, "ending-planned", worst = worst),
            _ if ending.is_unproved || matches!(self.slip.result(), Some(Err(_))) && ending.worst.is_none() => {
                t!(text, "ending-unproved")
            }
            (_, None) if escape.is_judged_live() => match self.slip.result() {
                Some(Ok(Some(slip))) => text.slip(slip, label),
                Some(_) => t!(text, "ending-no-sure-way"),
                None => "…".to_owned(),
            },
            (_, Some(par)) if escape.is_judged_live() => match (self.slip.answer(), ending.worst) {
                (Some(Some(slip)), worst) if worst.is_none_or(|worst| worst > par) => text.slip(slip, label),
                (_, Some(worst)) => t!(text, "ending-live", worst = worst, par = par),
                (Some(_), None) => t!(text, "ending-live-unopened"),
                (None, None) => "…".to_owned(),
            },
            (Ok(worst), Some(par)) => t!(text, "ending-figures", worst = worst, par = par, best = best),
            (Ok(worst), None) => t!(text, "ending-figures-no-par", worst = worst, best = best),
            (Err(world), _) => t!(text, "ending-unsafe", story = text.failure(&world, escape.room(), label)),
        };
        if has_stars || ending.out.is_none() && (escape.solved_room().is_live || !escape.timetable().rows().is_empty())
        {
            page.gap().add(Tone::Text, comparison);
        }
        if was_lucky(escape) {
            page.add(Tone::Info, t!(text, "ending-first-try"));
        }
        page.gap();
        if let Some(stars) = stars {
            page.add_stars(stars, text).gap();
        }
        if escape.is_practice() {
            page.add(Tone::Faint, t!(text, "practice-earns-nothing"));
        } else if cx.profile().allowed().rewards {
            page.add_rewards(&ending.rewards, text);
        }
        if let Some(line) = text.room_to_share(escape).filter(|_| self.shows_share_code) {
            page.add(Tone::Teal, line);
        }
        page.draw(c, area, &mut self.scroll);
    }
}

/// The first chapter has enough that is new.
fn is_first_chapter(escape: &Escape, cx: &Context) -> bool {
    let first = cx.profile().content().first_chapter();
    cx.profile().progress().chapter() == first && escape.solved_room().source == RoomSource::Listed(first.room_id())
}

fn was_unsafe(escape: &Escape) -> bool {
    !escape.is_judged_live() && !is_safe(escape)
}

/// The first try opened it, so a safe plan never got to show what it could do.
fn was_lucky(escape: &Escape) -> bool {
    let is_out = escape.ending().is_some_and(|ending| ending.out.is_some());
    is_out && escape.deduced().is_none() && escape.tries().len() == 1 && is_safe(escape)
}

fn is_safe(escape: &Escape) -> bool {
    prove(&escape.timetable()).is_ok()
}
