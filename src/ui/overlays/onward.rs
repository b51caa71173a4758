//! Leaving an ending for whatever comes next.

use super::{Finale, Journal, Waiting};
use crate::content::{Book, RoomId};
use crate::game::{CampaignCommand, Command, Front, ProfileCommand, Reward, RoomChoice, RoomSource, Scene, Tab, Trial};
use crate::solve::escape::Difficulty;
use crate::text::t;
use crate::ui::keymap::Intent;
use crate::ui::screen::Context;
use crate::ui::tale;
use crate::ui::tale::Chapters;

/// With [`Intent::OpenPack`], it stops at the inventory on the way.
pub fn go_on(rewards: &[Reward], intent: Intent, cx: &mut Context) {
    cx.close_all();
    match cx.snapshot().front() {
        Front::Campaign => go_on_in_campaign(rewards, intent, cx),
        Front::Hunt(hunt) => {
            // An ending can be looked at again after the hunt has moved on.
            if matches!(hunt.scene(), Scene::RoomOver | Scene::FightOver) {
                cx.run(Command::GoOn);
            }
            cx.seen.hunt_stage = None;
        }
        Front::Tale(open) => {
            if open.next().is_none() {
                cx.open(Chapters::new(open));
            } else {
                cx.run(Command::GoOn);
            }
            tale::tell(open, cx.text().closing_words(open), cx);
        }
        Front::Puzzle(_) => _ = cx.run(Command::GoOn),
    }
}

fn go_on_in_campaign(rewards: &[Reward], intent: Intent, cx: &mut Context) {
    if let Some(room) = next_in_book(cx).filter(|_| intent != Intent::OpenPack) {
        cx.run(CampaignCommand::EnterRoom(RoomChoice::Listed(room)));
        return;
    }
    cx.run(Command::GoOn);
    if rewards.contains(&Reward::Finale) {
        cx.open(Finale::default());
    } else if intent == Intent::OpenPack || has_packs_for_a_fight(cx) {
        cx.run(ProfileCommand::Show(Tab::Inventory));
    } else if cx.profile().progress().next().is_none() {
        cx.open(Journal::new(cx.profile()));
    }
}

pub fn another_room(difficulty: Difficulty, cx: &mut Context) {
    Waiting::for_room(RoomChoice::Generated { difficulty, seed: cx.profile().spare_seed().0 }, cx);
}

pub fn whats_next(cx: &Context) -> String {
    let text = cx.text();
    match cx.profile().front() {
        Front::Campaign => next_in_campaign(cx),
        Front::Puzzle(_) => t!(text, "coach-next-puzzle"),
        Front::Hunt(hunt) => t!(text, if hunt.outcome().is_some() { "next-hunt-over" } else { "next-in-hunt" }),
        Front::Tale(tale) => {
            text.next_in_tale(tale).map_or_else(|| t!(text, "tale-won"), |place| t!(text, "next", place = place))
        }
    }
}

fn next_in_campaign(cx: &Context) -> String {
    let text = cx.text();
    let place = match cx.profile().progress().next() {
        _ if let Some(room) = next_in_book(cx) => text.about_room("room", room),
        Some((chapter, Trial::Room)) => text.about_room("room", chapter.room_id()),
        Some((chapter, Trial::Duel)) => text.monster(chapter.guardian().monster()),
        None => t!(text, "key-journal"),
    };
    let key = match cx.profile().collection().unopened() {
        0 => "next",
        _ if has_packs_for_a_fight(cx) && next_in_book(cx).is_none() => "next-packs",
        _ => "next-or-packs",
    };
    t!(text, key, place = place)
}

fn has_packs_for_a_fight(cx: &Context) -> bool {
    cx.profile().collection().unopened() > 0 && matches!(cx.profile().progress().next(), Some((_, Trial::Duel)))
}

/// One of a book's rooms leads on to another, and the second book to the third.
fn next_in_book(cx: &Context) -> Option<RoomId> {
    let escape = cx.profile().escape().filter(|_| cx.profile().scene() == Scene::RoomOver)?;
    let RoomSource::Listed(room) = escape.solved_room().source else { return None };
    let (book, progress) = (cx.profile().content().book_room(room)?.book, cx.profile().progress());
    progress.next_in_book(book, Some(room)).or_else(|| progress.next_in_book(Book::Third, None))
}
