//! The Duel tab: two fighters, the moves on offer and the combat log.

mod arena;
mod choreography;
mod contracts;
mod ending;
mod panes;
mod review;
mod scenery;

use std::time::Duration;

use ratatui::layout::Rect;

use self::choreography::Moment;
use super::canvas::Canvas;
use super::clock::Cue;
use super::keymap::{Act, Scope};
use super::layout::Cut;
use super::screen::{Context, Notice, Screen};
use super::theme::Tone;
use super::widgets::Scroll;
use crate::game::{Chapter, Command, Event, Half, Profile, Stars};
use crate::rules::duel::{Action, Position, Turn};
use crate::text::t;

/// The pause between the turns of a fight that plays itself.
const AUTO_PAUSE: Duration = Duration::from_millis(350);

#[derive(Default)]
pub struct DuelTab {
    /// The turn being acted out.
    playing: Option<(Turn, Cue)>,
    /// The fight has ended, and its ending waits for that turn to finish.
    ending_due: bool,
    /// When a fight that plays itself takes its next turn.
    next_turn: Option<Duration>,
    /// Where the player asked for a hint.
    hint_for: Option<Position>,
    /// Counted back from the newest line.
    log: Scroll,
    still: arena::Still,
}

impl Screen for DuelTab {
    fn scope(&self, profile: &Profile) -> Scope {
        let fight = profile.bout().fight();
        match (fight.outcome(), fight.matchup().level().reflex()) {
            (Some(_), _) => Scope::DuelOver,
            (None, Some(_)) => Scope::DuelAuto,
            (None, None) if fight.matchup().is_contract() => Scope::Duel,
            (None, None) => Scope::DuelClassic,
        }
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        // The key that finished the last blow does no more than bring the ending.
        if std::mem::take(&mut self.ending_due) {
            return cx.open(ending::EndingPage::default());
        }
        match act {
            Act::Fight(action) => {
                let solution = cx.solution().cloned();
                self.play(Command::Act(action, solution.as_deref()), cx);
            }
            Act::Run => self.next_turn = if self.next_turn.is_some() { None } else { Some(cx.clock.now) },
            Act::Hint if self.scope(&cx.profile) == Scope::DuelAuto => cx.refuse(t!(cx.text(), "refusal-plays-itself")),
            Act::Hint => self.hint_for = cx.run(Command::TakeAdvice).map(|_| cx.profile.bout().fight().position()),
            Act::Odds => {
                let mut settings = cx.profile.settings();
                settings.show_odds = !settings.show_odds;
                cx.run(Command::Configure(settings));
            }
            Act::Choose => cx.open(contracts::Contracts::new(&cx.profile)),
            Act::Edit => contracts::edit_classic(cx),
            Act::Retry => retry(cx),
            Act::Review => review::ReviewPage::open(cx),
            Act::Confirm => cx.open(ending::EndingPage::default()),
            Act::Up => self.log.act(Act::Down),
            Act::Down => self.log.act(Act::Up),
            Act::PageUp => self.log.act(Act::PageDown),
            Act::PageDown => self.log.act(Act::PageUp),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let bout = cx.profile.bout();
        cx.oracle.solve(bout.fight().matchup(), &mut cx.jobs);
        self.hint_for.take_if(|position| *position != bout.fight().position() || !bout.was_advised());
        let finished = |(turn, cue): &mut (Turn, Cue)| cx.clock.playing(*cue, choreography::length(turn)).is_none();
        if self.playing.take_if(finished).is_some() {
            self.next_turn = self.next_turn.map(|_| cx.clock.now + AUTO_PAUSE);
        }
        if self.playing.is_some() {
            return;
        }
        if std::mem::take(&mut self.ending_due) && bout.fight().outcome().is_some() {
            cx.open(ending::EndingPage::default());
        } else if self.next_turn.is_some_and(|due| due <= cx.clock.now) {
            self.next_turn = Some(cx.clock.now + AUTO_PAUSE);
            self.play(Command::AutoTurn, cx);
        }
    }

    fn pause(&mut self) {
        self.next_turn = None;
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let (text, bout, progress) = (cx.text(), cx.profile.bout(), cx.profile.progress());
        let (fight, collection) = (bout.fight(), cx.profile.collection());
        if let Some(position) = self.hint_for {
            return Some((Tone::Magic, hint(position, cx)));
        }
        let learning =
            bout.ranked().filter(|&chapter| progress.stars(chapter, Half::Duel) == Stars::NONE).map(Chapter::number);
        let (tone, key) = match self.scope(&cx.profile) {
            Scope::DuelOver if self.ending_due => return None,
            Scope::DuelOver => (Tone::Faint, "unavailable-over"),
            Scope::DuelAuto => (Tone::Faint, "refusal-plays-itself"),
            _ if learning == Some(1) && bout.turns().is_empty() => (Tone::Info, "lesson-attack"),
            _ if learning == Some(1) && bout.turns().len() < 3 => (Tone::Info, "lesson-igni"),
            _ if learning > Some(1) && bout.is_untouched() && collection.unopened() > 0 => (Tone::Info, "lesson-packs"),
            _ if learning > Some(1) && bout.is_untouched() && is_outmatched(cx) => (Tone::Info, "lesson-gear"),
            _ if fight.position().stamina() == 0 => (Tone::Faint, "unavailable-no-stamina"),
            _ if learning == Some(2) => (Tone::Info, "lesson-guard"),
            _ if bout.ranked().is_none() => (Tone::Faint, "coach-unranked"),
            _ => (Tone::Faint, "coach-fight"),
        };
        Some((tone, t!(text, key)))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let moment = self
            .playing
            .and_then(|(turn, cue)| Some(Moment { time: c.animation(Some(cue), choreography::length(&turn))?, turn }));
        match (self.next_turn, moment) {
            (_, Some(_)) => {}
            // With animations off, the next update still has this turn to finish.
            _ if self.playing.is_some() || self.ending_due => c.wake_at(c.clock.now),
            (Some(due), _) => c.wake_at(due),
            (None, _) => {}
        }
        let (top, bottom) = area.cut_bottom(if area.height >= 36 {
            12
        } else if area.height >= 25 {
            9
        } else {
            7
        });
        let (moves, log) = bottom.cut_left((area.width * 2 / 5).max(39));
        arena::draw(c, top, cx.profile.bout(), moment, &mut self.still);
        panes::draw_moves(c, moves, cx, self.hint_for, moment);
        panes::draw_log(c, log, cx.profile.bout(), &mut self.log, moment);
    }
}

impl DuelTab {
    fn play(&mut self, command: Command, cx: &mut Context) {
        let Some(events) = cx.run(command) else { return self.pause() };
        (self.log, self.hint_for) = (Scroll(0), None);
        for event in events {
            match event {
                Event::Turn(turn) => self.playing = Some((turn, cx.clock.cue())),
                Event::FightEnded => (self.ending_due, self.next_turn) = (true, None),
                _ => {}
            }
        }
    }
}

fn retry(cx: &mut Context) {
    cx.run(Command::RetryFight);
    cx.close_all();
    cx.say(Tone::Info, t!(cx.text(), "fight-restarted"));
}

fn best_action(position: Position, cx: &Context) -> Option<Action> {
    Some(cx.solution()?.best_action(position)?.action)
}

fn hint(position: Position, cx: &Context) -> String {
    let text = cx.text();
    match cx.solution().zip(best_action(position, cx)) {
        Some((solution, best)) => {
            format!("{}. {}", text.of("action", best), text.of("reason", solution.reason(position, best, None)))
        }
        None => unsolved(cx),
    }
}

/// Why the current fight has no odds.
fn unsolved(cx: &Context) -> String {
    let pending = cx.oracle.solving(cx.profile.bout().fight().matchup()).is_none_or(|task| task.result().is_none());
    t!(cx.text(), if pending { "solving" } else { "too-large-to-solve" })
}

/// Whether even best play falls short of what the monsters are balanced for.
fn is_outmatched(cx: &Context) -> bool {
    cx.solution().is_some_and(|solution| solution.win_chance() < 0.8)
}
