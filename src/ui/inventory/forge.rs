//! The forge: every missing item that it can make, with its price beside what packs would cost.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{Tile, TileGrid, worn};
use crate::game::{CampaignCommand, Profile};
use crate::rules::packs::ItemId;
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

const PANE_COLUMNS: u16 = 32;

#[derive(Default)]
pub struct ForgePage {
    grid: TileGrid,
}

impl ForgePage {
    pub fn open(cx: &mut Context) {
        if cx.profile().forgeable().is_empty() {
            cx.refuse(t!(cx.text(), "forge-nothing"));
        } else {
            cx.open(Self::default());
        }
    }
}

impl Screen for ForgePage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Forge
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let items = cx.profile().forgeable();
        if intent == Intent::SellAll {
            super::sell(CampaignCommand::SellAllSpares, cx);
        } else if self.grid.chooses(intent, items.len())
            && let Some(&item) = items.get(self.grid.selected)
            && cx.run_and_close(CampaignCommand::Forge(item))
        {
            cx.say(Tone::Good, t!(cx.text(), "forged", item = cx.text().item(item)));
        }
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        super::spares_notice(cx)
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, profile, items) = (c.text, cx.profile(), cx.profile().forgeable());
        let area = area.middle(124, 33);
        c.clear(area, Tone::Paper);
        let inside = c.panel(area.before(PANE_COLUMNS), &t!(text, "title-forge"), Tone::Accent);
        let priced = |&item: &ItemId| {
            let price = profile.content().forging_price(item.rarity());
            let tone = if price <= profile.collection().coins() { Tone::Accent } else { Tone::Bad };
            Tile { state: Some((t!(text, "coins", n = price), tone)), ..Tile::plain(item, text) }
        };
        self.grid.draw(c, inside, &items.iter().map(priced).collect_vec());

        let Some(&item) = items.get(self.grid.selected) else { return };
        let Some(quote) = profile.forge_quote(item.rarity()) else { return };
        let pane = c.panel(area.right_columns(PANE_COLUMNS), &text.item(item), Tone::of(item.rarity())).inset(1, 0);
        let verdict =
            if quote.is_the_better_buy() { ("forge-is-cheaper", Tone::Good) } else { ("forge-is-dearer", Tone::Fire) };
        let rest = c.paragraph(pane, &text.effects(item), Tone::Text);
        let rest =
            c.paragraph(rest.below(1), &text.forge_quote(profile, item.rarity()).unwrap_or_default(), Tone::Info);
        let rest = c.paragraph(rest.below(1), &t!(text, verdict.0), verdict.1.bold());
        if rest.height > worn::DOLL_ROWS {
            worn::draw_doll(c, rest, profile.chosen_gear().with(item), None);
        }
    }
}
