//! A `gear` puzzle: the monster and its moves above, and the lent items below.

use itertools::Itertools;
use ratatui::layout::Rect;

use crate::game::{Answer, GearPuzzle};
use crate::rules::duel::Loadout;
use crate::text::t;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::{Canvas, shortened, width, wrap};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;
use crate::ui::widgets::Menu;

const NAME_COLUMNS: u16 = 23;
const PICTURE_COLUMNS: u16 = 18;

#[derive(Default)]
pub struct GearBoard {
    menu: Menu,
    worn: Loadout,
}

impl GearBoard {
    pub fn act(&mut self, intent: Intent, puzzle: &GearPuzzle, cx: &mut Context) -> Option<Answer> {
        if self.menu.chooses(intent, puzzle.lent.len()) || intent == Intent::Join {
            self.worn = self.worn.with(puzzle.lent[self.menu.selected]);
        }
        if intent != Intent::Answer {
            return None;
        }
        let bare = puzzle.lent.iter().position(|item| self.worn.get(item.item_type()).is_none());
        if let Some(index) = bare {
            self.menu.selected = index;
            cx.refuse(t!(cx.text(), "puzzle-wear-one-of-each"));
        }
        bare.is_none().then_some(Answer::Gear(self.worn))
    }

    /// Returns the rows for the result.
    pub fn draw(&self, c: &mut Canvas, area: Rect, puzzle: &GearPuzzle) -> Rect {
        let text = c.text;
        let Some(matchup) = puzzle.matchup(self.worn, text.content) else { return area };
        let area = area.middle(130, 36);
        let list_rows = puzzle.lent.len() as u16 * if area.height >= 34 { 2 } else { 1 } + 2;
        let (top, bottom) = (area.above(list_rows), area.bottom_rows(list_rows));

        let inside = c.panel(top, &text.gear_fight(puzzle, &matchup), Tone::Rose);
        let picture = inside.left_columns(if inside.width > 110 { 2 * PICTURE_COLUMNS } else { PICTURE_COLUMNS });
        let (mut place, moves) = (inside.after(picture.width), text.all_moves(&matchup));
        let mut lines = moves.iter().flat_map(|line| wrap(line, place.width)).collect_vec();
        if lines.len() <= place.height.into() {
            c.sprite_within(picture, Sprite::species(puzzle.monster, text.content), Dye::Natural);
        } else {
            // The moves matter more than the picture.
            (place, lines) = (inside, wrap(&moves.join(" · "), inside.width));
        }
        for (line, row) in lines.iter().zip(place.middle(place.width, lines.len() as u16).rows()) {
            c.write(row, line, Tone::Text);
        }

        let inside = c.panel(bottom, &t!(text, "puzzle-lent"), Tone::Border);
        c.write(top.bottom_rows(1).inset(1, 0), &format!(" {} ", text.witcher_figures(&matchup)), Tone::Info);
        self.menu.draw(c, inside, puzzle.lent.len(), |c, row, index| {
            let item = puzzle.lent[index];
            if index == 0 || puzzle.lent[index - 1].item_type() != item.item_type() {
                c.write(row, &text.of("type", item.item_type()), Tone::Faint);
            }
            let is_worn = self.worn.has(item);
            let (mark, tone) = if is_worn { ("● ", Tone::Accent) } else { ("○ ", Tone::Disabled) };
            let rest = c.write(row.after(8), mark, tone);
            c.write(rest, &text.item(item), Tone::of(item.rarity()).marked_if(is_worn));
            let (effects, place) = (text.effects(item), rest.after(NAME_COLUMNS));
            c.write(place, &shortened(&effects, place.width), Tone::Text);
            if index == self.menu.selected && width(&effects) > place.width {
                let words = shortened(&format!(" {effects} "), bottom.width - 2);
                c.write(bottom.bottom_rows(1).inset(1, 0), &words, Tone::Text);
            }
        });
        top
    }
}
