//! What is worth doing before the next fight, worked out in the background and put into words.

use super::jobs::{Job, Task};
use super::keymap::Intent;
use super::screen::{Context, Notice};
use super::theme::Tone;
use crate::game::{Collection, Errand, Profile, SolverCache, Trial};
use crate::rules::duel::Matchup;
use crate::text::{Say, t};

#[derive(Default)]
pub struct BackgroundErrand(Option<(Collection, Option<Matchup>, Task<Errand>)>);

impl BackgroundErrand {
    pub fn update(&mut self, profile: &Profile, cache: &SolverCache, jobs: &mut Vec<Job>) {
        if self.task(profile).is_none() {
            let own = profile.clone();
            let task = Task::start(jobs, cache, move |cache| own.errand(cache));
            self.0 = Some((profile.collection().clone(), profile.coming_matchup(profile.gear()), task));
        }
    }

    /// Packs on the shelf need no solver.
    pub fn get(&self, profile: &Profile) -> Option<Errand> {
        match profile.collection().unopened() {
            0 => self.task(profile)?.answer().copied(),
            packs => Some(Errand::OpenPacks(packs)),
        }
    }

    fn task(&self, profile: &Profile) -> Option<&Task<Errand>> {
        let (collection, matchup, task) = self.0.as_ref()?;
        (collection.has_the_means_of(profile.collection()) && *matchup == profile.coming_matchup(profile.gear()))
            .then_some(task)
    }
}

/// On the Inventory tab, where its keys work.
pub fn at_hand(cx: &Context) -> Option<Notice> {
    let (text, is_room_next) = (cx.text(), matches!(cx.profile.progress().next(), Some((_, Trial::Room))));
    Some(match cx.errand.get(&cx.profile)? {
        _ if cx.profile.tale().is_some() => (Tone::Faint, t!(text, "coach-in-tale")),
        Errand::OpenPacks(n) => (Tone::Info, t!(text, "errand-packs", n = n)),
        Errand::SellFor(_) => (Tone::Info, t!(text, "errand-sell")),
        Errand::Buy(pack) => (Tone::Info, t!(text, "errand-buy", pack = pack.say(text))),
        Errand::WearBetter => (Tone::Info, t!(text, "errand-wear")),
        // The room's own pack is still to come.
        _ if is_room_next => (Tone::Faint, t!(text, "coach-to-room")),
        Errand::Outmatched(win) => (Tone::Fire, t!(text, "errand-outmatched", chance = text.percent(win, 1))),
        Errand::Ready(win) => (Tone::Faint, t!(text, "coach-to-duel", chance = text.percent(win, 1))),
    })
}

/// From a fight, where this key leads to the inventory. It only sends the player there if there is something to do.
pub fn from_afar(way: Intent, cx: &Context) -> Option<String> {
    let text = cx.text();
    let key = cx.setup.keymap.caption(&[way], text, cx.setup.ascii);
    Some(match cx.errand.get(&cx.profile)? {
        Errand::OpenPacks(_) => t!(text, "errand-away-packs", key = key),
        Errand::SellFor(_) => t!(text, "errand-away-sell", key = key),
        Errand::Buy(_) => t!(text, "errand-away-buy", key = key),
        Errand::WearBetter => t!(text, "errand-away-wear", key = key),
        Errand::Outmatched(win) => t!(text, "errand-outmatched", chance = text.percent(win, 1)),
        Errand::Ready(_) => return None,
    })
}
