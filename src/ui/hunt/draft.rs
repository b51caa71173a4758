//! A prize pack, of which a card may be kept.

use ratatui::layout::Rect;

use crate::game::hunt::{Draft, Hunt, Stage};
use crate::game::{Command, Profile, Refusal};
use crate::rules::packs::ItemId;
use crate::text::{Say, Text, t};
use crate::ui::canvas::Canvas;
use crate::ui::clock::{Clock, Cue};
use crate::ui::inventory::{Face, PackShow};
use crate::ui::keymap::{Intent, Scope};
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

pub struct DraftPage(PackShow);

impl DraftPage {
    /// The pointer starts on the greatest step up in rarity that is of use. Without one, Enter takes the coins.
    pub fn new(hunt: &Hunt, draft: &Draft, cue: Option<Cue>) -> Self {
        let mut page = Self(PackShow::new(draft.pack, draft.cards, cue));
        page.point_at_the_likeliest(hunt, draft);
        page
    }

    fn point_at_the_likeliest(&mut self, hunt: &Hunt, draft: &Draft) {
        let gear = hunt.kit().gear;
        let step_up =
            |item: ItemId| item.rarity() as i8 - gear.get(item.item_type()).map_or(-1, |worn| worn.rarity() as i8);
        let useful = (0..draft.cards.len()).filter(|&place| is_of_use(hunt, draft, place));
        match useful.max_by_key(|&place| step_up(draft.cards[place].item)) {
            Some(place) => self.0.select(place),
            None => self.0.has_pointer = false,
        }
    }
}

impl Screen for DraftPage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Draft
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Confirm if self.0.has_pointer => {
                if cx.run(Command::Take(self.0.place())).is_some()
                    && let Some((hunt, draft)) = cx.profile.hunt().zip(draft(cx))
                {
                    self.point_at_the_likeliest(hunt, draft);
                }
            }
            Intent::Confirm | Intent::Leave => _ = cx.run(Command::Leave),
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
        } else if !self.0.has_pointer {
            (Tone::Info, t!(text, "draft-no-use"))
        } else {
            (Tone::Info, t!(text, "coach-draft", n = draft.picks, coins = t!(text, "coins", n = draft.coins)))
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, gear, item) = (c.text, cx.profile.gear(), self.0.item());
        let Some((hunt, draft)) = cx.profile.hunt().zip(draft(cx)) else { return };
        self.0.write_on_cards((0..draft.cards.len()).map(|place| face(hunt, draft, place, text)).collect());
        let Some(rest) = self.0.draw(c, area, &self.0.pack.say(text), gear).filter(|_| self.0.has_pointer) else {
            return;
        };
        match gear.get(item.item_type()) {
            _ if hunt.is_taken(self.0.place()) => c.write_centred(rest, &t!(text, "draft-kept"), Tone::Accent),
            _ if hunt.build().would_temper(item) && gear.get(item.item_type()) == Some(item) => {
                c.write_centred(rest, &t!(text, "draft-tempers"), Tone::Good)
            }
            _ if hunt.kit().bag.count(item) > 0 && !hunt.build().would_temper(item) => {
                c.write_centred(rest, &t!(text, "draft-owned"), Tone::Faint)
            }
            None => c.write_centred(rest, &t!(text, "draft-empty-slot"), Tone::Good),
            Some(worn) => {
                let words = format!(
                    "{} {}",
                    t!(text, "draft-replaces", item = text.item(worn)),
                    text.losses(&cx.profile, item).unwrap_or_default()
                );
                c.paragraph_centred(rest, words.trim_end(), Tone::Fire);
            }
        }
    }
}

/// It can be taken, and does something that what is carried does not.
fn is_of_use(hunt: &Hunt, draft: &Draft, place: usize) -> bool {
    let (item, gear) = (draft.cards[place].item, hunt.kit().gear);
    let is_new =
        hunt.kit().bag.count(item) == 0 && !hunt.witcher_in(gear).has_all_of(&hunt.witcher_in(gear.with(item)));
    hunt.could_take(place).is_ok() && (is_new || hunt.build().would_temper(item))
}

fn face(hunt: &Hunt, draft: &Draft, place: usize, text: Text) -> Face {
    let item = draft.cards[place].item;
    let foot = match hunt.could_take(place) {
        Err(Refusal::CardLost) => Some((Tone::Bad, t!(text, "card-lost"))),
        _ if hunt.build().would_temper(item) => Some((Tone::Good, t!(text, "card-tempers"))),
        _ if hunt.kit().gear.get(item.item_type()) == Some(item) => Some((Tone::Accent, t!(text, "card-worn"))),
        _ => None,
    };
    Face { effects: text.item_on_offer(hunt, item), foot, is_of_use: is_of_use(hunt, draft, place) }
}

fn draft(cx: &Context) -> Option<&Draft> {
    if let Some(Stage::Draft(draft)) = cx.profile.hunt().map(Hunt::stage) { Some(draft) } else { None }
}
