//! The Hunt's own screens. Its rooms, packs and fights are played on the campaign's.

mod bag;
mod chance_chart;
mod chart;
mod draft;
mod empty_tab;
mod guide;
mod map;
mod menu;
mod offers;
mod over;
mod playback;
mod potions;
mod review;
mod schools;
mod scores;
mod wear_or_bag;

pub use self::bag::Bag;
pub use self::empty_tab::EmptyTab;
pub use self::guide::{HuntHints, HuntRating};
pub use self::menu::HuntMenu;
pub use self::playback::Playback;
pub use self::review::HuntReviewPage;
use super::keymap::Scope;
use super::overlays::Message;
use super::screen::Context;
use crate::game::hunt::{Hunt, HuntRequest, Stage};
use crate::game::view::View;
use crate::game::{Mode, ProfileCommand, Refusal, Scene};
use crate::text::{inert, t};
use crate::ui::clock::Cue;

/// Goes to a hunt, asking first if that would drop the one in progress.
pub fn set_out(request: &HuntRequest, cx: &mut Context) {
    cx.setup.luck = cx.setup.luck.part(1);
    let command = request.command(cx.profile(), cx.setup.luck);
    let would_drop = cx.profile().clone().apply(command.clone()) == Err(Refusal::HuntInProgress);
    let go = move |cx: &mut Context| {
        if would_drop {
            cx.run(ProfileCommand::Switch(Mode::Hunt));
            cx.run(ProfileCommand::AbandonHunt);
        }
        if cx.run_and_close(command.clone()) {
            cx.seen.hunt_stage = None;
        }
    };
    match cx.profile().latest_hunt().filter(|_| would_drop) {
        Some(hunt) => cx.open(Message::confirm(t!(cx.text(), "confirm-abandon", seed = inert(hunt.seed())), go)),
        None => go(cx),
    }
}

/// Opens the page of a stage that the player has yet to see. A room and a fight have their tabs instead.
pub fn show_new_stage(hunt: &Hunt, cx: &mut Context) {
    let mark = Some((hunt.route().len(), hunt.scene()));
    if std::mem::replace(&mut cx.seen.hunt_stage, mark) != mark {
        open_stage(true, cx);
    }
}

/// From a tab, it first goes back to any cards or offers that are waiting.
pub fn toggle_map(scope: Scope, cx: &mut Context) {
    if scope == Scope::HuntMap {
        cx.close();
    } else if !(scope.is_tab() && open_stage(false, cx)) {
        map::MapPage::open(cx);
    }
}

/// Says whether the stage has a page.
fn open_stage(is_new: bool, cx: &mut Context) -> bool {
    match cx.snapshot().view() {
        View::Map(..) => map::MapPage::open(cx),
        View::Choice(hunt, _) if let Stage::Draft(draft) = hunt.stage() => {
            cx.open(draft::DraftPage::new(draft, if is_new { cx.clock.cue() } else { Cue::OVER }, &cx.clock))
        }
        View::Choice(..) => cx.open(offers::OffersPage::default()),
        View::HuntOver(hunt) => over::OverPage::open(hunt.clone(), cx),
        View::Room(_) | View::Fight(_) | View::Inventory | View::Puzzle(_) => return false,
    }
    true
}

/// How to get back to what the hunt is waiting for.
fn way_back(cx: &Context) -> String {
    let key = match cx.profile().scene() {
        Scene::Draft => "back-to-draft",
        Scene::Offers => "back-to-offers",
        Scene::Room | Scene::RoomOver => "back-to-room",
        Scene::Fight | Scene::FightOver => "back-to-fight",
        Scene::HuntOver => "back-to-end",
        _ => "back-to-map",
    };
    t!(cx.text(), key)
}

/// Brings what the hunt is waiting for to the front.
fn go_back(hunt: &Hunt, cx: &mut Context) {
    cx.run(ProfileCommand::Show(hunt.tab()));
    open_stage(false, cx);
}
