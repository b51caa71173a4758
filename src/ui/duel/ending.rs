//! How a fight ended, and what it earned.

use ratatui::layout::Rect;

use super::review::{self, ReviewPage};
use crate::game::{Duel, ProfileCommand, Tab};
use crate::rules::duel::Outcome;
use crate::solve::duel::{Judgement, Review};
use crate::text::t;
use crate::ui::art::Prop;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::overlays::{go_on, whats_next};
use crate::ui::preparation;
use crate::ui::screen::{Context, Notice, PartScreen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Page, Scroll};

#[derive(Default)]
pub struct EndingPage(Scroll);

impl PartScreen for EndingPage {
    type Part = Duel;

    fn scope(&self, duel: &Duel) -> Scope {
        if duel.fight().outcome() == Some(Outcome::Won) { Scope::FightWon } else { Scope::FightLost }
    }

    fn act(&mut self, intent: Intent, duel: &Duel, cx: &mut Context) {
        match intent {
            Intent::OpenPack if self.scope(duel) == Scope::FightLost => {
                super::standing::retry(cx);
                cx.run(ProfileCommand::Show(Tab::Inventory));
            }
            Intent::Confirm | Intent::OpenPack => go_on(duel.rewards(), intent, cx),
            Intent::Retry => super::standing::retry(cx),
            Intent::Review => ReviewPage::open(duel, cx),
            _ => self.0.act(intent),
        }
    }

    fn update(&mut self, duel: &Duel, cx: &mut Context) {
        if is_lost_contract(duel) {
            cx.want_preparation();
        }
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, duel: &Duel, cx: &Context) -> Option<Notice> {
        let goes_on = self.scope(duel) == Scope::FightWon || !cx.profile().allowed().retries;
        Some((Tone::Info, if goes_on { whats_next(cx) } else { t!(cx.text(), "coach-fight-lost") }))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, duel: &Duel, cx: &Context) {
        let text = c.text;
        let Some(outcome) = duel.fight().outcome() else { return };
        let (tone, picture) = match outcome {
            Outcome::Won => (Tone::Good, Prop::Trophy),
            Outcome::Lost => (Tone::Bad, Prop::Grave),
            Outcome::Fled => (Tone::Info, Prop::Boots),
            Outcome::Stalemate => (Tone::Faint, Prop::Dandelion),
        };
        let mut page = Page::new(text.of("title", outcome), tone, Some(picture));
        page.add(tone.bold(), text.of("outcome", outcome)).add(Tone::Text, text.statuses(duel.fight())).gap();
        // A classic fight that was never in doubt has nothing to split into choices and luck.
        let is_worth_telling = |review: &Review| {
            let has_moved = |turn: &Judgement| turn.grade.is_some() || turn.cost + turn.luck.abs() > 5e-4;
            duel.fight().matchup().shows_two() || review.turns.iter().any(has_moved)
        };
        if let Some(review) = review::of_duel(duel, cx).filter(is_worth_telling) {
            page.add(Tone::Text, text.review_summary(&review, duel).join(" "));
            page.add(Tone::Faint, text.review_tally(&review)).gap();
        }
        if let Some(words) = preparation::from_afar(Intent::OpenPack, cx).filter(|_| is_lost_contract(duel)) {
            page.add(Tone::Fire, words).gap();
        }
        match duel.view().stars {
            Some(stars) if !cx.profile().allowed().rewards => page.add_stars(stars, text),
            Some(stars) => page.add_stars(stars, text).gap().add_rewards(duel.rewards(), text),
            None if cx.profile().allowed().retries => page.add(Tone::Faint, t!(text, "coach-unranked")),
            None if duel.rewards().is_empty() => &mut page,
            None => page.add_rewards(duel.rewards(), text),
        };
        page.draw(c, area, &mut self.0);
    }
}

fn is_lost_contract(duel: &Duel) -> bool {
    duel.ranked().is_some() && duel.fight().outcome() == Some(Outcome::Lost)
}
