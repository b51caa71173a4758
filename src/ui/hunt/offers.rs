//! A shop, a camp, an event or a trophy: a picture, a few words, and priced choices.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::content::{Content, Venue};
use crate::game::hunt::{Boon, Hunt};
use crate::game::view::{OptionView, Source};
use crate::game::{Command, Profile};
use crate::text::{Say, t};
use crate::ui::art::{Dye, Size, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::Menu;

pub struct OffersPage(Menu);

impl OffersPage {
    /// The pointer starts on the first offer that can be taken, or else on leaving.
    pub fn new(options: &[OptionView]) -> Self {
        Self(Menu { selected: options.iter().position(|option| option.refusal.is_none()).unwrap_or(options.len()) })
    }
}

impl Screen for OffersPage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Offers
    }

    /// The row after the offers leaves.
    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let Some((_, _, offers)) = visit(&cx.profile) else { return };
        let is_chosen = self.0.chooses(intent, offers.len() + 1);
        match offers.get(self.0.selected).map(|option| option.offer) {
            Some(offer) if is_chosen => {
                let is_taken = cx.run(Command::Take(self.0.selected)).is_some();
                if is_taken {
                    cx.say(Tone::Good, t!(cx.text(), "offer-taken", what = offer.boon.say(cx.text())));
                }
            }
            _ if is_chosen || intent == Intent::Leave => _ = cx.run(Command::Leave),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if visit(&cx.profile).is_none() {
            cx.close();
        }
    }

    fn suggest(&mut self, command: &Command, cx: &mut Context) {
        let leaving = visit(&cx.profile).map_or(0, |(_, _, offers)| offers.len());
        self.0.selected = if let Command::Take(index) = *command { index } else { leaving };
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let Some((hunt, venue, offers)) = visit(&cx.profile) else { return };
        let (text, scale) = (c.text, if area.width >= 130 && area.height >= 34 { 2 } else { 1 });
        let rows = if venue == Venue::Shop { 8 } else { (offers.len() as u16 + 1).max(5) };
        let size = (40 + 40 * scale, 10 * scale + rows + 3);
        let inside = c.window(area, size, &text.of("venue", venue.id()), Tone::Accent);
        let [top, _, bottom] = inside.layout(&Layout::vertical([Length(10 * scale), Length(1), Fill(1)]));
        let [picture, _, right] = top.layout(&Layout::horizontal([Length(32 * scale), Length(2), Fill(1)]));
        let story = c.paragraph(right, &text.of("about-venue", venue.id()), Tone::Text);
        let selected = offers.get(self.0.selected).map(|option| option.offer.boon);
        let fallen =
            hunt.bout().map_or_else(Sprite::stranger, |bout| Sprite::monster(bout.fight().matchup().monster(), text));
        match venue {
            Venue::Trophy => c.sprite(picture, fallen, Dye::Towards(c.theme.ink(Tone::Paper), 0.55)),
            _ => c.sprite(picture, Sprite::vignette(venue.id(), text.content), Dye::Natural),
        }
        if let Some(sprite) = selected.and_then(|boon| picture_of(boon, text.content)) {
            c.sprite(story.bottom_rows(6 * scale), sprite, Dye::Natural);
        }

        let [list, _, about] = bottom.layout(&Layout::horizontal([Length(44), Length(2), Fill(1)]));
        self.0.draw(c, list.top_rows(offers.len() as u16 + 1), offers.len() + 1, |c, row, index| {
            let Some(option @ OptionView { offer, .. }) = offers.get(index) else {
                c.write(row, &t!(text, "offer-leave"), Tone::Faint);
                return;
            };
            let tone = |tone| if option.refusal.is_none() { tone } else { Tone::Disabled };
            let price = if option.is_taken() { t!(text, "offer-sold") } else { offer.price.say(text) };
            let rest = c.write_right(row, &price, tone(Tone::Accent));
            c.write(rest, &offer.boon.say(text), tone(Tone::Text).bold());
        });
        let rest = c.paragraph(about, &selected.and_then(|boon| text.about_boon(boon)).unwrap_or_default(), Tone::Info);
        if let Some(Boon::Item(item)) = selected {
            c.paragraph(rest, &text.losses(hunt.kit().gear, item).unwrap_or_default(), Tone::Fire);
        }
    }
}

fn visit(profile: &Profile) -> Option<(&Hunt, Venue, Vec<OptionView>)> {
    let hunt = profile.hunt()?;
    let choice = hunt.choice()?;
    if let Source::Venue(venue) = choice.source { Some((hunt, venue, choice.options)) } else { None }
}

pub fn picture_of(boon: Boon, content: Content) -> Option<&'static Sprite> {
    match boon {
        Boon::Item(item) => Some(Sprite::item(item)),
        Boon::Charm(charm) => Some(Sprite::charm(charm, Size::Large, content)),
        Boon::Sign(sign) => Some(Sprite::intent(sign.into(), Size::Large)),
        _ => None,
    }
}
