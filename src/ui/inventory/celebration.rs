//! The page that greets a set once it is complete.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::card;
use crate::game::{CollectedSet, ProfileCommand};
use crate::text::{Say, t};
use crate::ui::art::{Dye, GLARE, Prop, Sprite};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::clock::{Cue, phase, pulse};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;

const LENGTH: f32 = 2.5;
const ITEMS_IN_A_ROW: usize = 4;

pub struct Celebration {
    sets: Vec<CollectedSet>,
    cue: Cue,
}

impl Celebration {
    pub fn new(sets: Vec<CollectedSet>, cx: &Context) -> Self {
        Self { sets, cue: cx.clock.cue() }
    }
}

impl Screen for Celebration {
    fn leave(&mut self, cx: &mut Context) {
        cx.run(ProfileCommand::Celebrate);
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let (text, time) = (c.text, c.animation(Some(self.cue), LENGTH).unwrap_or(LENGTH));
        let items = match self.sets[..] {
            [set @ (CollectedSet::Type(_) | CollectedSet::Rarity(_))] => set.items().collect(),
            _ => Vec::new(),
        };
        let words = self.sets.iter().map(|set| set.say(text)).join(" ") + "\n" + &t!(text, "set-marked");
        let rows = wrap(&words, 72).len() as u16;
        let picture_rows = if items.is_empty() { 9 } else { 14 };
        let inside = c.window(area, (76, picture_rows + rows + 3), &t!(text, "title-set"), Tone::Accent);
        let picture = inside.above(rows).below(1);
        if items.is_empty() {
            c.sprite(picture, Sprite::prop(Prop::Trophy), Dye::Natural);
        }
        for (index, &item) in items.iter().enumerate() {
            let row = picture.middle(60, picture.height).below((index / ITEMS_IN_A_ROW) as u16 * 7).top_rows(6);
            let glare = pulse(phase(time, 0.15 * index as f32, 0.5));
            c.sprite(
                row.column(index % ITEMS_IN_A_ROW, ITEMS_IN_A_ROW),
                Sprite::item(item),
                Dye::Towards(GLARE, glare),
            );
        }
        if time < LENGTH {
            card::draw_sparks(c, picture.middle(20, 6), Tone::Accent, time / LENGTH, 70);
        }
        c.paragraph_centred(inside.bottom_rows(rows), &words, Tone::Accent.bold());
    }
}
