//! A `fight` puzzle, on the Duel tab's own screen.

use ratatui::layout::Rect;

use crate::game::Duel;
use crate::rules::duel::Action;
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::duel::DuelTab;
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::{Context, PartScreen};

const RESULT_ROWS: u16 = 10;

/// A puzzle cannot be fled, and its fight has no ending of its own.
pub fn act(tab: &mut DuelTab, intent: Intent, duel: &Duel, cx: &mut Context) {
    match intent {
        Intent::Fight(Action::Flee) => cx.refuse(t!(cx.text(), "puzzle-no-fleeing")),
        _ => PartScreen::act(tab, intent, duel, cx),
    }
}

/// Returns the rows for the result.
pub fn draw(tab: &mut DuelTab, c: &mut Canvas, area: Rect, duel: &Duel, cx: &Context) -> Rect {
    tab.forget_finished_turn(&c.clock);
    PartScreen::draw(tab, c, area, duel, cx);
    area.bottom_rows(RESULT_ROWS.max(area.height / 3))
}
