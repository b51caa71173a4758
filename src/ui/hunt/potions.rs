//! The potions carried, each with what the next step would cost after it.

use ratatui::layout::Rect;

use super::map::MapPage;
use crate::content::PotionId;
use crate::game::hunt::{Hunt, PlacePreview, Spot};
use crate::game::{HuntCommand, Profile};
use crate::text::t;
use crate::ui::art::{Dye, Size, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::Menu;

const ROWS_EACH: u16 = 4;

pub struct PotionsPage {
    spot: Spot,
    /// The first is without a potion.
    options: Vec<(Option<PotionId>, Hunt, Task<PlacePreview>)>,
    menu: Menu,
}

impl PotionsPage {
    pub fn open(hunt: &Hunt, spot: Spot, advised: Option<PotionId>, cx: &mut Context) {
        let drunk = hunt.kit().potions.iter().filter_map(|&id| Some((Some(id), hunt.having_drunk(id)?)));
        let mut option =
            |(potion, hunt): (_, Hunt)| (potion, hunt.clone(), cx.start(move |cache| hunt.preview(spot, cache)));
        let options: Vec<_> = [(None, hunt.clone())].into_iter().chain(drunk).map(&mut option).collect();
        let selected = options.iter().position(|(potion, ..)| *potion == advised).unwrap_or(0);
        cx.open(Self { spot, options, menu: Menu { selected } });
    }
}

impl Screen for PotionsPage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Potions
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if !self.menu.chooses(intent, self.options.len()) {
            return;
        }
        match self.options[self.menu.selected].0 {
            Some(potion) if cx.run_and_close(HuntCommand::Drink(potion)) => {
                MapPage::open_at(Some(self.spot), cx);
                cx.say(Tone::Good, t!(cx.text(), "potion-drunk", potion = cx.text().potion(potion)));
            }
            Some(_) => {}
            None => cx.close(),
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let text = c.text;
        let title = t!(text, "title-potions", place = text.place(self.options[0].1.place(self.spot)));
        let inside = c.window(area, (76, self.options.len() as u16 * ROWS_EACH + 2), &title, Tone::Teal);
        for (index, (potion, hunt, preview)) in self.options.iter().enumerate() {
            let place = inside.below(index as u16 * ROWS_EACH).top_rows(ROWS_EACH);
            c.choice(place, index, self.menu.selected);
            let words = place.after(9);
            c.write(
                words,
                &potion.map_or_else(|| t!(text, "potions-without"), |it| text.potion(it)),
                Tone::Text.bold(),
            );
            let mut rest = words.below(1);
            if let Some(potion) = *potion {
                c.sprite(
                    place.after(2).left_columns(5).top_rows(3),
                    Sprite::charm(potion, Size::Small, text.content),
                    Dye::Natural,
                );
                rest = c.paragraph(rest, &text.potion_effects(potion), Tone::Info);
            }
            let figures = match preview.result() {
                Some(Ok(PlacePreview::Offers(_))) => String::new(),
                Some(Ok(preview)) => text.prospect(hunt, preview).join(" · "),
                Some(Err(_)) => t!(text, "prospect-unknown"),
                None => "…".to_owned(),
            };
            c.write(rest, &figures, Tone::Fire);
        }
    }
}
