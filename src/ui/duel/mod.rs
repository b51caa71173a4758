//! The Duel tab: two fighters, the moves on offer and the combat log.

mod actions;
mod arena;
mod choreography;
mod contracts;
mod effects;
mod ending;
mod foresight;
mod log;
mod moves;
mod placement;
mod review;
mod scenery;
mod standing;
mod status;

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use self::choreography::Moment;
use self::standing::{retry, unsolved};
use super::canvas::Canvas;
use super::clock::{Clock, Cue};
use super::keymap::{Binding, Intent, Scope};
use super::overlays::Message;
use super::preparation;
use super::screen::{Context, Notice, PartScreen};
use super::theme::Tone;
use super::widgets::Scroll;
use crate::content::FightLesson;
use crate::game::{Command, Duel, Event, FightCommand, ProfileCommand, Stars, Tab};
use crate::rules::duel::{Action, Outcome, Position, Turn};
use crate::text::t;

pub use self::contracts::{Contracts, start};
pub use self::review::ReviewPage;

/// The pause between the turns of a fight that plays itself.
const AUTO_PAUSE: Duration = Duration::from_millis(350);

#[derive(Default)]
pub struct DuelTab {
    /// The turn being acted out.
    playing: Option<(Turn, Cue)>,
    /// The fight has ended, and its ending waits for that turn to finish.
    ending_due: bool,
    /// The player was asked whether to flee, and may have said yes.
    asked_to_flee: bool,
    /// When a fight that plays itself takes its next turn.
    next_turn: Option<Duration>,
    /// Where the player asked for a hint.
    hint_for: Option<Position>,
    /// The action whose effect the bars show.
    previewed: Option<Action>,
    is_in_two_columns: bool,
    /// How far the log is scrolled back from its newest line.
    log: Scroll,
}

impl PartScreen for DuelTab {
    type Part = Duel;

    fn scope(&self, duel: &Duel) -> Scope {
        let fight = duel.fight();
        match (fight.outcome(), fight.matchup().level().reflex()) {
            (Some(_), _) => Scope::DuelOver,
            (None, Some(_)) => Scope::DuelAuto,
            (None, None) => Scope::Duel,
        }
    }

    fn act(&mut self, intent: Intent, duel: &Duel, cx: &mut Context) {
        // The key that finished the last blow does no more than bring the ending.
        if std::mem::take(&mut self.ending_due) {
            return cx.open(ending::EndingPage::default());
        }
        match intent {
            Intent::Fight(Action::Flee) if duel.permits(Action::Flee).is_ok() => {
                self.asked_to_flee = true;
                cx.open(Message::confirm(t!(cx.text(), "confirm-flee"), |cx| {
                    _ = cx.run(FightCommand::Act(Action::Flee))
                }));
            }
            Intent::Fight(action) => self.perform(Command::Fight(FightCommand::Act(action)), cx),
            Intent::Confirm if self.scope(duel) == Scope::DuelOver => cx.open(ending::EndingPage::default()),
            Intent::Confirm => self.act(self.previewed.map_or(Intent::Down, Intent::Fight), duel, cx),
            Intent::Up | Intent::Down | Intent::Left | Intent::Right => {
                self.hint_for = None;
                self.previewed = actions::moved(self.previewed, intent, duel, self.is_in_two_columns);
            }
            Intent::Back => self.previewed = None,
            Intent::Run => self.next_turn = if self.next_turn.is_some() { None } else { Some(cx.clock.now) },
            Intent::Hint => self.hint_for = cx.run(Command::TakeAdvice).map(|_| duel.fight().position()),
            Intent::ShowOdds => {
                let mut settings = cx.profile().settings();
                settings.show_odds = !settings.show_odds;
                cx.run(ProfileCommand::Configure(settings));
            }
            Intent::Moves => cx.open(moves::MoveTable::default()),
            Intent::Choose => cx.open(contracts::Contracts::new(cx.profile())),
            Intent::Edit => contracts::edit_classic(cx),
            Intent::Retry if duel.is_under_way() => cx.open(Message::confirm(t!(cx.text(), "confirm-restart"), retry)),
            Intent::Retry => retry(cx),
            Intent::Review => review::ReviewPage::open(duel, cx),
            Intent::PageUp | Intent::PageDown if duel.turns().is_empty() => self.log.act(intent),
            Intent::PageUp => self.log.act(Intent::PageDown),
            Intent::PageDown => self.log.act(Intent::PageUp),
            _ => {}
        }
    }

    fn perform(&mut self, command: Command, cx: &mut Context) {
        let Some(events) = cx.run(command) else { return self.pause() };
        (self.log, self.hint_for, self.previewed, self.ending_due) = (Scroll(0), None, None, false);
        for event in events {
            match event {
                Event::Turn(turn) => self.playing = Some((turn, cx.clock.cue())),
                Event::FightEnded => (self.ending_due, self.next_turn) = (true, None),
                _ => {}
            }
        }
    }

    fn update(&mut self, duel: &Duel, cx: &mut Context) {
        cx.solve(duel.fight().matchup());
        if duel.is_untouched() && duel.ranked().is_some_and(|it| cx.profile().progress().duel(it).stars == Stars::NONE)
        {
            cx.want_preparation();
        }
        self.hint_for.take_if(|position| *position != duel.fight().position());
        self.previewed = self.hint_for.and_then(|position| best_action(position, duel, cx)).or(self.previewed);
        self.previewed.take_if(|action| duel.fight().outcome().is_some() || duel.actions().all(|it| it != *action));
        if std::mem::take(&mut self.asked_to_flee) && duel.fight().outcome() == Some(Outcome::Fled) {
            self.playing = duel.turns().last().map(|&turn| (turn, cx.clock.cue()));
            self.ending_due = true;
        }
        if self.forget_finished_turn(&cx.clock) {
            self.next_turn = self.next_turn.map(|_| cx.clock.now + AUTO_PAUSE);
        }
        if self.playing.is_some() {
            return;
        }
        if std::mem::take(&mut self.ending_due) && duel.fight().outcome().is_some() {
            cx.open(ending::EndingPage::default());
        } else if self.next_turn.is_some_and(|due| due <= cx.clock.now) {
            self.next_turn = Some(cx.clock.now + AUTO_PAUSE);
            self.perform(Command::Fight(FightCommand::AutoTurn), cx);
        }
    }

    fn matters(&self, binding: &Binding, duel: &Duel, _: &Context) -> bool {
        match binding.name {
            "signs" => duel.actions().any(|action| action.sign().is_some()),
            "preview" | "moves" => duel.fight().matchup().is_contract(),
            "strike" => self.previewed.is_some(),
            "column" => self.is_in_two_columns,
            _ => true,
        }
    }

    fn owes_an_ending(&self) -> bool {
        self.ending_due
    }

    fn pause(&mut self) {
        self.next_turn = None;
    }

    fn coach(&self, duel: &Duel, cx: &Context) -> Option<Notice> {
        let (text, progress) = (cx.text(), cx.profile().progress());
        let fight = duel.fight();
        if let Some(position) = self.hint_for {
            let words = best_action(position, duel, cx).map(|best| text.fight_hint(fight.matchup(), position, best));
            return Some((Tone::Magic, words.unwrap_or_else(|| unsolved(duel, cx))));
        }
        if let Some(action) = self.previewed {
            return Some((Tone::Accent, text.expectation(fight, action)));
        }
        let learning = duel.ranked().filter(|&monster| progress.duel(monster).stars == Stars::NONE);
        let chapter = learning.and_then(|id| text.content.species(id.as_str())).map(|monster| monster.chapter());
        let lesson = chapter.and_then(|chapter| chapter.fight_lesson());
        let is_past_basics = chapter.is_some() && lesson != Some(FightLesson::Basics);
        let newest_sign = duel.actions().filter_map(Action::sign).last();
        let is_taught_here =
            |&sign: &_| chapter.is_some() && text.content.chapters().find(|it| it.signs().has(sign)) == chapter;
        let (tone, key) = match self.scope(duel) {
            Scope::DuelOver if self.ending_due => return None,
            Scope::DuelOver => {
                (Tone::Faint, if cx.profile().allowed().retries { "coach-fight-over" } else { "next-in-hunt" })
            }
            Scope::DuelAuto => (Tone::Faint, "coach-plays-itself"),
            _ if lesson == Some(FightLesson::Basics) && duel.turns().is_empty() => (Tone::Info, "lesson-attack"),
            _ if lesson == Some(FightLesson::Basics) && duel.turns().len() < 3 => (Tone::Info, "lesson-igni"),
            _ if is_past_basics
                && duel.is_untouched()
                && let Some(words) = preparation::from_afar(Intent::Show(Tab::Inventory), cx) =>
            {
                return Some((Tone::Info, words));
            }
            _ if fight.position().stamina() == 0 => (Tone::Faint, "unavailable-no-stamina"),
            _ if lesson == Some(FightLesson::Guard) => (Tone::Info, "lesson-guard"),
            _ if lesson == Some(FightLesson::Preview) => (Tone::Info, "lesson-preview"),
            _ if let Some(sign) = newest_sign.filter(is_taught_here) => {
                return Some((Tone::Info, text.of("lesson", sign)));
            }
            _ if !duel.has_stars_at_stake() && cx.profile().allowed().retries => (Tone::Faint, "coach-unranked"),
            _ if cx.profile().allowed().retries => (Tone::Faint, "coach-fight"),
            _ => (Tone::Faint, "coach-hunt-fight"),
        };
        Some((tone, t!(text, key)))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, duel: &Duel, cx: &Context) {
        let moment = self.playing.and_then(|(turn, cue)| {
            let time = c.animation(Some(cue), choreography::length(&turn))?;
            Some(Moment { turn, time })
        });
        match (self.next_turn, moment) {
            (_, Some(_)) => {}
            // With animations off, the next update still has this turn to finish.
            _ if self.playing.is_some() || self.ending_due => c.wake_at(c.clock.now),
            (Some(due), _) => c.wake_at(due),
            (None, _) => {}
        }
        let rows = match area.height {
            36.. => 12,
            25.. => 9,
            _ => 7,
        };
        let [top, bottom] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
        let least = if duel.actions().count() > usize::from(rows - 2) { 47 } else { 41 };
        let [choices, log] = bottom.layout(&Layout::horizontal([Length((area.width * 2 / 5).max(least)), Fill(1)]));
        let field = status::draw(c, top, duel, moment, self.previewed);
        arena::draw(c, field, duel, moment);
        self.is_in_two_columns = actions::draw(c, choices, &duel.view(), cx, self.previewed, moment);
        match self.previewed {
            Some(action) => actions::draw_sums(c, log, area, duel.fight(), action),
            None => log::draw(c, log, duel, &mut self.log, moment),
        }
    }
}

impl DuelTab {
    /// Says whether there was one. A screen that borrows this one without updating it must call this.
    pub fn forget_finished_turn(&mut self, clock: &Clock) -> bool {
        self.playing.take_if(|(turn, cue)| clock.playing(*cue, choreography::length(turn)).is_none()).is_some()
    }
}

fn best_action(position: Position, duel: &Duel, cx: &Context) -> Option<Action> {
    cx.odds().solution(duel.fight().matchup())?.best_action(position)
}
