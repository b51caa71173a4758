//! The full-screen front end. It turns input into commands and draws into a buffer; `terminal` does the rest.

mod app;
mod art;
mod ascii;
mod canvas;
mod chrome;
mod clock;
mod duel;
mod escape;
mod fitting;
mod hunt;
mod inventory;
mod jobs;
mod keymap;
mod layout;
mod overlays;
mod preparation;
mod puzzle;
mod scene;
mod screen;
mod tale;
mod theme;
mod widgets;
mod workshop;

pub use app::{App, Frame};
pub use jobs::Job;
pub use keymap::Keymap;
pub use screen::{Request, Setup};
pub use theme::{BASIC_COLOURS, Depth};

/// The pieces that are tested by themselves.
pub mod parts {
    pub use super::art::{Pose, Prop, Size};
    pub use super::fitting::{cut_to, wrap};
    pub use super::keymap::{LAYOUTS, LETTERS, by_position};
    pub use super::scene::{Gesture, Scene, Setting};
    pub use super::theme::Ink;
    pub use super::widgets::Pixels;
}
