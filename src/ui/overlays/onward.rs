//! Leaving an ending for whatever the campaign has next.

use super::{Journal, Message};
use crate::game::{Command, Half, Tab};
use crate::text::t;
use crate::ui::keymap::Act;
use crate::ui::screen::Context;

/// With [`Act::OpenPack`], it stops at the inventory on the way.
pub fn go_on(is_finale: bool, act: Act, cx: &mut Context) {
    cx.close_all();
    cx.run(Command::GoOn);
    if act == Act::OpenPack {
        cx.run(Command::Show(Tab::Inventory));
    } else if cx.profile.progress().next().is_none() {
        cx.open(Journal::new(&cx.profile));
    }
    if is_finale {
        cx.open(Message::finale(cx));
    }
}

pub fn whats_next(cx: &Context) -> String {
    let text = cx.text();
    let place = match cx.profile.progress().next() {
        Some((chapter, Half::Room)) => text.about_room("room", chapter),
        Some((chapter, Half::Duel)) => text.monster(chapter.monster()),
        None => t!(text, "key-journal"),
    };
    t!(text, if cx.profile.collection().unopened() > 0 { "next-or-packs" } else { "next" }, place = place)
}
