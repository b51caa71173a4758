//! A prize pack, of which a card may be kept.

use ratatui::layout::Rect;

use super::wear_or_bag::WearOrBag;
use crate::game::hunt::{Benefit, Draft, Hunt, Stage};
use crate::game::{Command, HuntCommand, Refusal};
use crate::rules::duel::Matchup;
use crate::rules::packs::ItemId;
use crate::text::{Text, t};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::clock::{Clock, Cue};
use crate::ui::inventory::{Face, PackShow};
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, PartScreen};
use crate::ui::theme::Tone;

pub struct DraftPage {
    show: PackShow,
    /// How many cards could still be kept when the figures below were worked out.
    picks: Option<u8>,
    /// The next lair's fight as the witcher stands, and with each card worn.
    lair: Option<Matchup>,
    lairs: Vec<Option<Matchup>>,
}

impl DraftPage {
    pub fn new(draft: &Draft, cue: Cue, clock: &Clock) -> Self {
        let show = PackShow::turning_itself(draft.pack, draft.cards, cue, clock);
        Self { show, picks: None, lair: None, lairs: Vec::new() }
    }

    /// What wearing a card does to the chance in the next lair, once that is known and if it is a whole point.
    fn odds_foot(&self, place: usize, cx: &Context) -> Option<(Tone, String)> {
        let win = |lair: &Option<Matchup>| Some(cx.odds().fight_odds(lair.as_ref()?)?.win);
        let (now, then) = (win(&self.lair)?, win(self.lairs.get(place)?)?);
        let words = format!("{}→{}", cx.text().percent(now, 0), cx.text().percent(then, 0));
        ((then - now).abs() >= 0.01).then_some((if then < now { Tone::Bad } else { Tone::Good }, words))
    }

    /// The pointer starts on the greatest step up in rarity that is of use. Without one, Enter takes the coins.
    fn point_at_the_likeliest(&mut self, hunt: &Hunt, draft: &Draft) {
        let gear = hunt.kit().gear;
        let step_up =
            |item: ItemId| item.rarity() as i8 - gear.get(item.item_type()).map_or(-1, |worn| worn.rarity() as i8);
        let useful = (0..draft.cards.len()).filter(|&place| is_of_use(hunt, draft, place));
        match useful.max_by_key(|&place| step_up(draft.cards[place].item)) {
            Some(place) => self.show.select(place),
            None => self.show.has_pointer = false,
        }
    }
}

impl PartScreen for DraftPage {
    type Part = Hunt;

    fn scope(&self, _: &Hunt) -> Scope {
        Scope::Draft
    }

    fn act(&mut self, intent: Intent, hunt: &Hunt, cx: &mut Context) {
        match intent {
            Intent::Confirm if self.show.has_pointer => {
                if !WearOrBag::asks(self.show.place(), hunt, cx) {
                    cx.run(HuntCommand::Take(self.show.place()));
                }
            }
            Intent::Confirm | Intent::Leave => _ = cx.run(HuntCommand::Leave),
            _ => self.show.act(intent),
        }
    }

    fn update(&mut self, hunt: &Hunt, cx: &mut Context) {
        let Stage::Draft(draft) = hunt.stage() else { return cx.close() };
        let lair = hunt.lair_after(None);
        if self.picks.replace(draft.picks) != Some(draft.picks) || self.lair != lair {
            self.point_at_the_likeliest(hunt, draft);
            self.lair = lair;
            self.lairs = (0..draft.cards.len()).map(|place| hunt.lair_after(Some(place))).collect();
        }
        cx.want_odds(&self.lair.iter().chain(self.lairs.iter().flatten()).collect::<Vec<_>>());
    }

    fn suggest(&mut self, command: &Command, _: &Hunt, _: &mut Context) {
        if let Command::Hunt(HuntCommand::Take(place)) = *command {
            self.show.select(place);
        }
    }

    fn is_busy(&self, clock: &Clock) -> bool {
        self.show.is_playing(clock)
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, hunt: &Hunt, cx: &Context) -> Option<Notice> {
        let (text, Stage::Draft(draft)) = (cx.text(), hunt.stage()) else { return None };
        Some(if self.is_busy(&cx.clock) {
            (Tone::Faint, t!(text, "coach-skip"))
        } else if !self.show.has_pointer {
            (Tone::Info, t!(text, "draft-no-use"))
        } else {
            (Tone::Info, t!(text, "coach-draft", n = draft.picks, coins = t!(text, "coins", n = draft.coins)))
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, hunt: &Hunt, cx: &Context) {
        let (text, gear, item) = (c.text, cx.profile().chosen_gear(), self.show.card().item);
        let Stage::Draft(draft) = hunt.stage() else { return };
        let with_odds = |place| {
            let face = face(hunt, draft, place, text);
            Face { foot: self.odds_foot(place, cx).or(face.foot), ..face }
        };
        let faces: Vec<Face> = (0..draft.cards.len()).rev().map(with_odds).collect();
        let Some(rest) = self.show.draw(c, area, &faces).filter(|_| self.show.has_pointer) else {
            return;
        };
        let (tone, words) = match gear.get(item.item_type()) {
            _ if hunt.is_taken(self.show.place()) => {
                return c.write_centred(rest, &t!(text, "draft-kept"), Tone::Accent);
            }
            Some(worn) if hunt.build().would_temper(item) && worn == item => (Tone::Good, t!(text, "draft-tempers")),
            _ if hunt.kit().bag.count(item) > 0 && !hunt.build().would_temper(item) => {
                (Tone::Faint, t!(text, "draft-owned"))
            }
            None => (Tone::Good, t!(text, "draft-empty-slot")),
            Some(worn) => (Tone::Fire, t!(text, "draft-replaces", item = text.item(worn))),
        };
        let forecast = text.forecast(&hunt.forecast(Benefit::Item(item)));
        let words = format!("{words} {forecast}");
        // An item with many exceptions takes rows from the foot of the cards.
        let place = area.bottom_rows(rest.height.max(wrap(words.trim_end(), area.width).len() as u16));
        c.clear(place, Tone::Paper);
        c.paragraph_centred(place, words.trim_end(), tone);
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
        _ if hunt.kit().gear.has(item) => Some((Tone::Accent, t!(text, "card-worn"))),
        _ => None,
    };
    Face { effects: text.item_on_offer(hunt, item), foot, is_of_use: is_of_use(hunt, draft, place) }
}
