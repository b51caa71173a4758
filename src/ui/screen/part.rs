//! Screens that are about one part of the game. They are handed that part, and are never called without it.

use ratatui::layout::Rect;

use super::{Context, Notice, Screen};
use crate::game::hunt::Hunt;
use crate::game::{Attempt, Command, Duel, Escape, Front, OpenTale, Profile};
use crate::ui::canvas::Canvas;
use crate::ui::clock::Clock;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::widgets::Field;

/// Something that the game in front may or may not have.
pub trait Part: 'static {
    fn of(profile: &Profile) -> Option<&Self>;
}

/// A [`Screen`] whose methods also get its part. After a command, that is still the part as it was before.
pub trait PartScreen {
    type Part: Part;

    fn scope(&self, part: &Self::Part) -> Scope;

    fn act(&mut self, intent: Intent, part: &Self::Part, cx: &mut Context);

    fn draw(&mut self, c: &mut Canvas, area: Rect, part: &Self::Part, cx: &Context);

    fn update(&mut self, _part: &Self::Part, _cx: &mut Context) {}

    fn perform(&mut self, command: Command, cx: &mut Context) {
        cx.run(command);
    }

    fn suggest(&mut self, _command: &Command, _part: &Self::Part, _cx: &mut Context) {}

    fn matters(&self, _binding: &Binding, _part: &Self::Part, _cx: &Context) -> bool {
        true
    }

    fn coach(&self, _part: &Self::Part, _cx: &Context) -> Option<Notice> {
        None
    }

    fn owes_an_ending(&self) -> bool {
        false
    }

    fn pause(&mut self) {}

    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    fn is_busy(&self, _clock: &Clock) -> bool {
        false
    }

    fn leaves_tab_lit(&self) -> bool {
        false
    }

    fn must_be_seen(&self) -> bool {
        false
    }
}

impl<T: PartScreen> Screen for T {
    fn scope(&self, profile: &Profile) -> Scope {
        Part::of(profile).map_or(Scope::Page, |part| T::scope(self, part))
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if let Some(part) = Part::of(&cx.snapshot()) {
            T::act(self, intent, part, cx);
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        if let Some(part) = T::Part::of(cx.profile()) {
            T::draw(self, c, area, part, cx);
        }
    }

    /// An overlay closes once its part has gone.
    fn update(&mut self, cx: &mut Context) {
        match Part::of(&cx.snapshot()) {
            Some(part) => T::update(self, part, cx),
            None => cx.close(),
        }
    }

    fn perform(&mut self, command: Command, cx: &mut Context) {
        T::perform(self, command, cx);
    }

    fn suggest(&mut self, command: &Command, cx: &mut Context) {
        if let Some(part) = Part::of(&cx.snapshot()) {
            T::suggest(self, command, part, cx);
        }
    }

    fn matters(&self, binding: &Binding, cx: &Context) -> bool {
        Part::of(cx.profile()).is_some_and(|part| T::matters(self, binding, part, cx))
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        T::coach(self, Part::of(cx.profile())?, cx)
    }

    fn owes_an_ending(&self) -> bool {
        T::owes_an_ending(self)
    }

    fn pause(&mut self) {
        T::pause(self)
    }

    fn field(&mut self) -> Option<&mut Field> {
        T::field(self)
    }

    fn is_busy(&self, clock: &Clock) -> bool {
        T::is_busy(self, clock)
    }

    fn leaves_tab_lit(&self) -> bool {
        T::leaves_tab_lit(self)
    }

    fn must_be_seen(&self) -> bool {
        T::must_be_seen(self)
    }
}

impl Part for Escape {
    fn of(profile: &Profile) -> Option<&Self> {
        profile.escape()
    }
}

impl Part for Duel {
    fn of(profile: &Profile) -> Option<&Self> {
        profile.duel()
    }
}

impl Part for Hunt {
    fn of(profile: &Profile) -> Option<&Self> {
        if let Front::Hunt(hunt) = profile.front() { Some(hunt) } else { None }
    }
}

impl Part for Attempt {
    fn of(profile: &Profile) -> Option<&Self> {
        if let Front::Puzzle(attempt) = profile.front() { Some(attempt) } else { None }
    }
}

impl Part for OpenTale {
    fn of(profile: &Profile) -> Option<&Self> {
        if let Front::Tale(tale) = profile.front() { Some(tale) } else { None }
    }
}

/// A screen about a room or a fight of the past, which it holds itself. That can be looked at, but not played again.
pub struct Past<T: PartScreen>(pub T, pub T::Part);

impl<T: PartScreen> Screen for Past<T> {
    fn scope(&self, _: &Profile) -> Scope {
        self.0.scope(&self.1)
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Confirm => cx.close(),
            Intent::GoBack => {}
            _ => self.0.act(intent, &self.1, cx),
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        self.0.draw(c, area, &self.1, cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.0.update(&self.1, cx);
    }

    fn matters(&self, binding: &Binding, _: &Context) -> bool {
        !["replay", "go-back"].contains(&binding.name)
    }
}
