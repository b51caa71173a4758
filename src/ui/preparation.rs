//! What is worth doing before the next fight, in words.

use super::keymap::Intent;
use super::screen::{Context, Notice};
use super::theme::Tone;
use crate::game::{Preparation, Trial};
use crate::text::{Say, t};

/// On the Inventory tab, where its keys work.
pub fn at_hand(cx: &Context) -> Option<Notice> {
    let (text, is_room_next) = (cx.text(), matches!(cx.profile().progress().next(), Some((_, Trial::Room))));
    Some(match cx.preparation()? {
        _ if !cx.profile().allowed().own_gear => (Tone::Faint, t!(text, "coach-in-tale")),
        Preparation::OpenPacks(n) => (Tone::Info, t!(text, "errand-packs", n = n)),
        Preparation::SellFor(_) => (Tone::Info, t!(text, "errand-sell")),
        Preparation::Buy(pack) => (Tone::Info, t!(text, "errand-buy", pack = pack.say(text))),
        Preparation::WearBetter => (Tone::Info, t!(text, "errand-wear")),
        // The room's own pack is still to come.
        _ if is_room_next => (Tone::Faint, t!(text, "coach-to-room")),
        Preparation::Outmatched(win) => (Tone::Fire, t!(text, "errand-outmatched", chance = text.percent(win, 1))),
        Preparation::Ready(win) => (Tone::Faint, t!(text, "coach-to-duel", chance = text.percent(win, 1))),
    })
}

/// From a fight, where this key leads to the inventory. It only sends the player there if there is something to do.
pub fn from_afar(way: Intent, cx: &Context) -> Option<String> {
    let text = cx.text();
    let key = cx.setup.keymap.caption(&[way], text, cx.setup.ascii);
    Some(match cx.preparation()? {
        Preparation::OpenPacks(_) => t!(text, "errand-away-packs", key = key),
        Preparation::SellFor(_) => t!(text, "errand-away-sell", key = key),
        Preparation::Buy(_) => t!(text, "errand-away-buy", key = key),
        Preparation::WearBetter => t!(text, "errand-away-wear", key = key),
        Preparation::Outmatched(win) => t!(text, "errand-outmatched", chance = text.percent(win, 1)),
        Preparation::Ready(_) => return None,
    })
}
