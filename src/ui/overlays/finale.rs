//! The end of the campaign: its picture, its luck and skill in figures, and the way on into the Hunt.

use ratatui::layout::Rect;

use crate::game::Profile;
use crate::rules::packs::Rarity;
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::hunt::HuntMenu;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{PicturePage, Scroll};

#[derive(Default)]
pub struct Finale(Scroll);

impl Screen for Finale {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::HuntOver
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        self.0.act(intent);
        if intent == Intent::Confirm {
            cx.close_all();
            cx.open(HuntMenu::new(cx.profile()));
        }
    }

    fn matters(&self, binding: &Binding, _: &Context) -> bool {
        binding.name != "review-hunt"
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        Some((Tone::Magic, t!(cx.text(), "finale-onward")))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, progress, collection) = (c.text, cx.profile().progress(), cx.profile().collection());
        let (totals, (stars, all_stars)) = (progress.totals, progress.star_count());
        let wins = |thousandths: i32| text.decimal(f64::from(thousandths).abs() / 1000.0, 1);
        let best = Rarity::Legendary;
        let lines = [
            (Tone::Text, t!(text, "finale")),
            (
                Tone::Accent,
                t!(
                    text,
                    "finale-tally",
                    stars = stars,
                    of = all_stars,
                    wins = totals.wins,
                    losses = totals.losses,
                    items = collection.inventory().owned().count()
                ),
            ),
            (
                Tone::Good,
                t!(
                    text,
                    "finale-skill",
                    sound = totals.sound_turns,
                    turns = totals.turns,
                    cost = wins(totals.choices_cost)
                ),
            ),
            (
                Tone::Info,
                t!(text, if totals.luck < 0 { "finale-unlucky" } else { "finale-lucky" }, n = wins(totals.luck)),
            ),
            (
                Tone::Info,
                t!(
                    text,
                    "finale-pulls",
                    seen = collection.pulls_seen(best),
                    expected = text.decimal(collection.pulls_expected()[best as usize], 1)
                ),
            ),
        ];
        PicturePage {
            picture: "finale",
            title: t!(text, "title-finale"),
            tone: Tone::Accent,
            lines: lines.into(),
            chart_rows: 0,
        }
        .draw(c, area, &mut self.0);
    }
}
