//! Whether an item that gives something up is put on, or goes into the bag.

use ratatui::layout::Rect;

use crate::game::hunt::{Benefit, Hunt};
use crate::game::{Command, Event, HuntCommand, Profile};
use crate::rules::duel::Matchup;
use crate::rules::packs::ItemId;
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::Menu;

const WEAR: usize = 0;
const BAG: usize = 1;

pub struct WearOrBag {
    item: ItemId,
    /// The item's place among the cards or offers.
    index: usize,
    /// The next lair's fight with the item worn, and with it bagged.
    lairs: [Matchup; 2],
    /// It moves the pointer once, unless the player has moved it first.
    is_bag_better: Option<Task<bool>>,
    /// Enter was pressed while the better choice was still being worked out.
    is_confirmed: bool,
    menu: Menu,
}

impl WearOrBag {
    /// Asks if wearing the card or offer at this place would give something up, and says whether it did ask.
    pub fn asks(index: usize, hunt: &Hunt, cx: &mut Context) -> bool {
        if !hunt.is_a_trade(index) {
            return false;
        }
        let offer = hunt.choice().and_then(|choice| choice.taken_by(&Command::Hunt(HuntCommand::Take(index))));
        let lairs = hunt.lair_after(Some(index)).zip(hunt.lair_after_bagging(index));
        let (Some(Benefit::Item(item)), Some((worn, bagged))) = (offer.map(|it| it.benefit), lairs) else {
            return false;
        };
        let lairs = [worn.clone(), bagged.clone()];
        let is_bag_better = Some(cx.start(move |cache| cache.is_better(&bagged, &worn)));
        cx.open(Self { item, index, lairs, is_bag_better, is_confirmed: false, menu: Menu::default() });
        true
    }
}

impl Screen for WearOrBag {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Menu
    }

    fn act(&mut self, intent: Intent, _: &mut Context) {
        self.is_confirmed = self.menu.chooses(intent, self.lairs.len());
        if intent != Intent::Confirm {
            self.is_bag_better = None;
        }
    }

    fn update(&mut self, cx: &mut Context) {
        cx.want_odds(&self.lairs.each_ref());
        if let Some(task) = self.is_bag_better.take_if(|task| task.result().is_some()) {
            self.menu.selected = if task.answer() == Some(&true) { BAG } else { WEAR };
        }
        if self.is_bag_better.is_none() && std::mem::take(&mut self.is_confirmed) {
            cx.close();
            let command =
                if self.menu.selected == BAG { HuntCommand::Bag(self.index) } else { HuntCommand::Take(self.index) };
            let is_bagged = cx.run(command).unwrap_or_default().contains(&Event::Bagged(self.item));
            let (text, key) = (cx.text(), if is_bagged { "item-bagged" } else { "gear-on" });
            cx.say(Tone::Good, t!(text, key, item = text.item(self.item)));
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let text = c.text;
        let inside = c.window(area, (64, 10), &text.item(self.item), Tone::of(self.item.rarity()));
        c.paragraph(inside, &text.losses(cx.profile(), self.item).unwrap_or_default(), Tone::Fire);
        c.write(
            inside.row(3),
            &t!(text, "wear-or-bag", monster = text.monster(self.lairs[WEAR].monster())),
            Tone::Faint,
        );
        self.menu.draw(c, inside.below(4), self.lairs.len(), |c, row, index| {
            let odds = cx.odds().fight_odds(&self.lairs[index]);
            let hp = odds.map_or_else(|| "…".to_owned(), |odds| text.decimal(odds.hp_lost, 0));
            let figures = t!(text, "wear-or-bag-odds", chance = cx.odds().percent(&self.lairs[index], text), hp = hp);
            let rest = c.write_right(row, &figures, Tone::Accent);
            c.write(rest, &t!(text, if index == WEAR { "wear-it" } else { "bag-it" }), Tone::Text.bold());
        });
    }
}
