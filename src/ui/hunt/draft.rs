//! A prize pack, of which a card may be kept.

use ratatui::layout::Rect;

use crate::game::hunt::{Draft, Hunt, Stage};
use crate::game::{Command, Profile};
use crate::rules::duel::Loadout;
use crate::rules::packs::ItemId;
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Cue};
use crate::ui::inventory::PackShow;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

pub struct DraftPage(PackShow);

impl DraftPage {
    pub fn new(draft: &Draft, gear: Loadout, cue: Option<Cue>) -> Self {
        let mut show = PackShow::new(draft.pack, draft.cards, cue);
        // The pointer starts on the greatest step up in rarity, since Enter puts the card on.
        let step_up =
            |item: ItemId| item.rarity() as i8 - gear.get(item.item_type()).map_or(-1, |worn| worn.rarity() as i8);
        show.select((0..draft.cards.len()).max_by_key(|&place| step_up(draft.cards[place].item)).unwrap_or(0));
        Self(show)
    }
}

impl Screen for DraftPage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Draft
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Confirm => _ = cx.run(Command::Take(self.0.place())),
            Intent::Leave => _ = cx.run(Command::Leave),
            _ => self.0.act(intent),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if draft(cx).is_none() {
            cx.close();
        }
    }

    fn suggest(&mut self, command: &Command, _: &mut Context) {
        if let Command::Take(place) = *command {
            self.0.select(place);
        }
    }

    fn is_busy(&self, clock: &Clock) -> bool {
        self.0.is_playing(clock)
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let (text, draft) = (cx.text(), draft(cx)?);
        Some(if self.is_busy(&cx.clock) {
            (Tone::Faint, t!(text, "coach-skip"))
        } else {
            (Tone::Info, t!(text, "coach-draft", n = draft.picks, coins = t!(text, "coins", n = draft.coins)))
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, gear, item) = (c.text, cx.profile.gear(), self.0.item());
        let Some(rest) = self.0.draw(c, area, &self.0.pack.say(text), gear) else { return };
        match gear.get(item.item_type()) {
            _ if cx.profile.hunt().is_some_and(|hunt| hunt.is_taken(self.0.place())) => {
                c.write_centred(rest, &t!(text, "draft-kept"), Tone::Accent)
            }
            _ if cx.profile.inventory().count(item) > 0 => c.write_centred(rest, &t!(text, "draft-owned"), Tone::Faint),
            None => c.write_centred(rest, &t!(text, "draft-empty-slot"), Tone::Good),
            Some(worn) => {
                let words = format!(
                    "{} {}",
                    t!(text, "draft-replaces", item = text.item(worn)),
                    text.losses(gear, item).unwrap_or_default()
                );
                c.paragraph_centred(rest, words.trim_end(), Tone::Fire);
            }
        }
    }
}

fn draft(cx: &Context) -> Option<&Draft> {
    if let Some(Stage::Draft(draft)) = cx.profile.hunt().map(Hunt::stage) { Some(draft) } else { None }
}
