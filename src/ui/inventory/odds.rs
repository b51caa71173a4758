//! The exact odds for this player's collection, and their pulls against what was to be expected.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::game::Profile;
use crate::rules::packs::{Inventory, ItemId, Pack, PackKind, PackRarity, Rarity};
use crate::solve::packs::{ByRarity, card_odds, chance_of_new, completion_curve};
use crate::text::{Text, t};
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::cycled;

const PLOTTED_PACKS: usize = 24;
const KIND_TONES: [Tone; 3] = [Tone::Info, Tone::Teal, Tone::Magic];

pub struct OddsPage {
    rarity: PackRarity,
    /// For each kind, the chance to own the whole rarity after 1, 2 and more packs. For a rarity that is complete,
    /// it is that of someone who starts with nothing.
    curves: Task<Vec<Vec<f64>>>,
}

impl OddsPage {
    pub fn open(rarity: PackRarity, cx: &mut Context) {
        let page = Self::new(rarity, cx);
        cx.open(page);
    }

    fn new(rarity: PackRarity, cx: &mut Context) -> Self {
        let owned = cx.profile().inventory();
        let inventory = if is_complete(rarity, cx.profile()) { Inventory::new() } else { owned.clone() };
        let curves = cx.start(move |cache| {
            let curve = |kind| {
                let chances = completion_curve(Pack { kind, rarity }, &inventory).skip(1).take(PLOTTED_PACKS);
                chances.map(|chance| cache.cancel().check().map(|()| chance)).collect()
            };
            PackKind::ALL.into_iter().map(curve).collect()
        });
        Self { rarity, curves }
    }
}

impl Screen for OddsPage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Odds
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let rarity = match intent {
            Intent::Left | Intent::Right => cycled(&PackRarity::ALL, self.rarity, intent),
            Intent::Pick(index) => PackRarity::ALL[index % PackRarity::ALL.len()],
            _ => return,
        };
        *self = Self::new(rarity, cx);
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, collection, rarity) = (c.text, cx.profile().collection(), self.rarity);
        let inventory = collection.inventory();
        let size = (if area.width >= 90 { 88 } else { 80 }, 29);
        let inside = c.window(area, size, &t!(text, "title-odds"), Tone::Accent);
        for (index, other) in PackRarity::ALL.into_iter().enumerate() {
            let place = inside.row(0).middle(48, 1).column(index, 3);
            c.write_centred(
                place,
                &format!(" {} ", text.of("rarity", other)),
                Tone::of(other.rarity()).marked_if(other == rarity),
            );
            c.target(place, Intent::Pick(index));
        }
        let cards = card_odds(Pack { kind: PackKind::Standard, rarity }, inventory);
        for (row, count, odds) in [(1, 2u8, cards[0]), (2, 3, cards[Pack::CARDS - 1])] {
            c.write(inside.row(row), &t!(text, "odds-cards", n = count, odds = spread(odds, text)), Tone::Text);
        }
        let fair = Pack { kind: PackKind::Fair, rarity };
        let guaranteed = card_odds(fair, inventory)[0];
        let note = if guaranteed == cards[0] {
            text.fair_counter(inventory, rarity)
        } else {
            t!(text, "odds-owed", odds = spread(guaranteed, text))
        };
        c.write(inside.row(3), &note, Tone::Magic);

        let [plots, history] =
            inside.below(4 + u16::from(inside.height > 19)).layout(&Layout::vertical([Fill(1), Length(4)]));
        let owned = ItemId::PER_RARITY - inventory.missing(rarity.rarity()).count();
        c.write_centred(
            plots.row(2),
            &t!(text, if owned == ItemId::PER_RARITY { "odds-plot-afresh" } else { "odds-plot" }, n = owned),
            Tone::Faint,
        );
        for (index, (kind, tone)) in PackKind::ALL.into_iter().zip(KIND_TONES).enumerate() {
            let column = plots.column(index, 3).middle(PLOTTED_PACKS as u16, plots.height);
            c.write_centred(column, &text.of("kind", kind), tone.bold());
            let chance = text.percent(chance_of_new(Pack { kind, rarity }, inventory), 2);
            c.write_centred(column.row(1), &t!(text, "odds-new", chance = chance), Tone::Text);
            let [plot, axis] = column.below(3).layout(&Layout::vertical([Fill(1), Length(2)]));
            let Some(curve) = self.curves.answer().map(|curves| &curves[index]) else { continue };
            c.clear(plot, Tone::Raised);
            for (row, mark) in [(0, "100%"), (plot.height / 2, "50%")] {
                // A mark gives way to the bars that reach it.
                if curve[mark.len() - 1] * f64::from(plot.height) <= f64::from(plot.height.saturating_sub(row + 1)) {
                    c.write(plot.row(row), mark, Tone::Faint);
                }
            }
            for (packs, &chance) in curve.iter().enumerate() {
                c.column(plot.column(packs, PLOTTED_PACKS), chance, tone);
            }
            for packs in [1u16, 8, 16, 24] {
                c.write_right(axis.left_columns(packs), &packs.to_string(), Tone::Faint);
            }
            c.write_centred(
                axis.row(1),
                &format!("8: {}  24: {}", text.percent(curve[7], 1), text.percent(curve[PLOTTED_PACKS - 1], 2)),
                Tone::Text,
            );
        }

        let [labels, table] = history.below(1).layout(&Layout::horizontal([Length(20), Fill(1)]));
        c.write(labels, &t!(text, "history-packs", n = collection.packs_opened()), Tone::Accent);
        c.write(labels.row(1), &t!(text, "history-seen"), Tone::Faint);
        c.write(labels.row(2), &t!(text, "history-expected"), Tone::Faint);
        for (index, (rarity, expected)) in Rarity::ALL.into_iter().zip(collection.pulls_expected()).enumerate() {
            let column = table.column(index, Rarity::ALL.len());
            c.write_right(column, &text.of("rarity", rarity), Tone::of(rarity));
            c.write_right(column.row(1), &collection.pulls_seen(rarity).to_string(), Tone::Text);
            c.write_right(column.row(2), &text.fixed(expected, 1), Tone::Faint);
        }
    }
}

/// This rarity, or else the first that is not complete.
pub fn worth_knowing(rarity: PackRarity, profile: &Profile) -> PackRarity {
    [rarity].into_iter().chain(PackRarity::ALL).find(|&it| !is_complete(it, profile)).unwrap_or(rarity)
}

fn is_complete(rarity: PackRarity, profile: &Profile) -> bool {
    profile.inventory().missing(rarity.rarity()).next().is_none()
}

fn spread(odds: ByRarity, text: Text) -> String {
    let possible = Rarity::ALL.into_iter().zip(odds).filter(|&(_, chance)| chance > 0.0);
    possible
        .map(|(rarity, chance)| format!("{} {}", text.of("rarity", rarity).to_lowercase(), text.percent(chance, 3)))
        .join(", ")
}
