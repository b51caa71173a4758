//! Several packs at once: everything that came out, the rarest first.

use std::cmp::Reverse;

use itertools::Itertools;
use ratatui::layout::Rect;

use crate::game::{Command, Haul, Profile};
use crate::text::t;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Act, Scope};
use crate::ui::layout::Cut;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;

pub struct HaulPage(pub Haul);

impl Screen for HaulPage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Haul
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        if act == Act::Confirm {
            cx.close();
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.run(Command::PutCardsAway);
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let (text, haul) = (c.text, &self.0);
        let items: Vec<_> =
            haul.counts.iter().sorted_by_key(|(item, _)| (Reverse(item.rarity()), !haul.new.contains(item))).collect();
        let columns = usize::from(area.width / 38).clamp(2, 4);
        let rows = items.len().div_ceil(columns) as u16;
        // Icons are for when they all fit; otherwise a line each shows everything at once.
        let pitch = [4, 3, 1].into_iter().find(|pitch| rows * pitch + 2 <= area.height).unwrap_or(1);
        let title = t!(text, "title-haul", n = haul.packs, new = haul.new.len());
        let inside = c.window(area, (columns as u16 * 38 + 4, rows * pitch + 2), &title, Tone::Accent);
        for (index, (&item, count)) in items.into_iter().enumerate() {
            let cell = inside
                .below((index / columns) as u16 * pitch)
                .cut_top(pitch)
                .0
                .column(index % columns, columns)
                .cut_right(1)
                .0;
            let (icon, words) = cell.cut_left(if pitch > 1 { 7 } else { 0 });
            let (look, new) = (Tone::of(item.rarity()).bold(), haul.new.contains(&item));
            let (line, mut rest) = (words.row(u16::from(pitch > 1)), words);
            if pitch > 1 {
                c.sprite(icon.cut_left(5).0, Sprite::icon(item), Dye::Natural);
                c.write(words, &text.item(item), look);
                rest = c.write(line, &text.of("rarity", item.rarity()), Tone::Faint);
            } else {
                rest = c.write(rest, &text.item(item), look);
            }
            let rest = c.write(rest.after(1), &format!("×{count} "), Tone::Text);
            if new {
                c.write(rest, &t!(text, "card-new"), Tone::Fire.marked());
            }
        }
    }
}
