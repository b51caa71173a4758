//! What a tab or an overlay is, and what it is given to work with.

mod background;
mod context;
mod part;
mod setup;

use ratatui::layout::Rect;

pub use self::context::{Context, Navigation, Notice, Request};
pub use self::part::{PartScreen, Past};
pub use self::setup::Setup;
use super::canvas::Canvas;
use super::clock::Clock;
use super::keymap::{Binding, Intent, Scope};
use super::widgets::Field;
use crate::game::{Command, Profile};

/// A tab or an overlay. One that is about a room, a fight, a hunt or a tale is written as a [`PartScreen`].
pub trait Screen {
    /// Which keys work now. Unless it says otherwise, a screen is a page to read and then close.
    fn scope(&self, _profile: &Profile) -> Scope {
        Scope::Page
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if intent == Intent::Confirm {
            cx.close();
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context);

    /// Runs before every frame and after every key, while this screen is in front.
    fn update(&mut self, _cx: &mut Context) {}

    /// Gives the game a command, and acts out what it caused.
    fn perform(&mut self, command: Command, cx: &mut Context) {
        cx.run(command);
    }

    /// Points at what a hint advises.
    fn suggest(&mut self, _command: &Command, _cx: &mut Context) {}

    /// Whether a binding is worth a place in the footer just now. Help lists them all.
    fn matters(&self, _binding: &Binding, _cx: &Context) -> bool {
        true
    }

    /// Whether it still has an ending to act out, which nothing may cover.
    fn owes_an_ending(&self) -> bool {
        false
    }

    /// The screen is no longer in front, so nothing in it may run on.
    fn pause(&mut self) {}

    /// The overlay has been closed.
    fn leave(&mut self, _cx: &mut Context) {}

    /// Something was pasted or dropped, and no field has the focus.
    fn takes_paste(&mut self, _pasted: &str, _cx: &mut Context) {}

    /// The text field that has the focus.
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    /// The one line that says what to do next.
    fn coach(&self, _cx: &Context) -> Option<Notice> {
        None
    }

    /// Whether the next key should only finish an animation.
    fn is_busy(&self, _clock: &Clock) -> bool {
        false
    }

    /// Whether it speaks about the tab, which must then stay readable.
    fn leaves_tab_lit(&self) -> bool {
        false
    }

    /// Whether it shows a result that a held key must not dismiss.
    fn must_be_seen(&self) -> bool {
        false
    }
}
