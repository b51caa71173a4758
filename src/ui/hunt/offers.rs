//! A shop, a camp, an event or a trophy: a picture, a few words, and priced choices that each say what they do.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::wear_or_bag::WearOrBag;
use crate::content::{Content, Price, Venue};
use crate::game::hunt::{Benefit, Hunt};
use crate::game::view::{ChoiceView, OptionView, Source};
use crate::game::{Command, Event, HuntCommand, Profile};
use crate::rules::duel::Matchup;
use crate::text::{Say, Text, t};
use crate::ui::art::{Dye, Size, Sprite};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, PartScreen};
use crate::ui::theme::Tone;
use crate::ui::widgets::Menu;

/// With fewer rows to spare, the picture is left out.
const FEWEST_PICTURE_ROWS: u16 = 6;

#[derive(Default)]
pub struct OffersPage {
    /// One venue can follow another, and the pointer must not stay where it was.
    venue: Option<Venue>,
    menu: Menu,
    /// The lair's fight as the witcher stands, and after the selected offer.
    lairs: [Option<Matchup>; 2],
}

/// An offer, or leaving, as it is listed.
struct OfferRow {
    name: String,
    about: String,
    price: String,
    is_open: bool,
}

impl PartScreen for OffersPage {
    type Part = Hunt;

    fn scope(&self, _: &Hunt) -> Scope {
        Scope::Offers
    }

    /// The row after the offers leaves.
    fn act(&mut self, intent: Intent, hunt: &Hunt, cx: &mut Context) {
        let Some((_, choice)) = visit(hunt) else { return };
        let is_chosen = self.menu.chooses(intent, choice.options.len() + 1);
        if is_chosen && self.menu.selected < choice.options.len() {
            if WearOrBag::asks(self.menu.selected, hunt, cx) {
                return;
            }
            for event in cx.run(HuntCommand::Take(self.menu.selected)).unwrap_or_default() {
                match event {
                    Event::Took(offer) => cx.say(Tone::Good, cx.text().taken(offer, offer.benefit.say(cx.text()))),
                    Event::GambleLost(loss) => cx.say(Tone::Bad, cx.text().gamble_lost(loss)),
                    _ => {}
                }
            }
        } else if is_chosen || intent == Intent::Leave {
            cx.run(HuntCommand::Leave);
        }
    }

    /// The pointer starts on the first offer that can be taken, or else on leaving. It never starts on a loss.
    fn update(&mut self, hunt: &Hunt, cx: &mut Context) {
        let Some((venue, choice)) = visit(hunt) else { return cx.close() };
        let before = self.venue.replace(venue);
        if before != Some(venue) {
            let is_safe = venue != Venue::Swap && before != Some(Venue::Swap);
            let first = choice.options.iter().position(|option| option.refusal.is_none()).filter(|_| is_safe);
            self.menu.selected = first.unwrap_or(choice.options.len());
        }
        self.lairs = [None, Some(self.menu.selected)].map(|choice| hunt.lair_after(choice));
        cx.want_odds(&self.lairs.iter().flatten().collect::<Vec<_>>());
    }

    fn suggest(&mut self, command: &Command, hunt: &Hunt, _: &mut Context) {
        let leaving = visit(hunt).map_or(0, |(_, choice)| choice.options.len());
        self.menu.selected = if let Command::Hunt(HuntCommand::Take(index)) = *command { index } else { leaving };
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, hunt: &Hunt, cx: &Context) -> Option<Notice> {
        let ((_, choice), text) = (visit(hunt)?, cx.text());
        let option = choice.options.get(self.menu.selected)?;
        match (option.refusal, option.offer.benefit) {
            (Some(refusal), _) => Some((Tone::Faint, refusal.say(text))),
            (_, Benefit::Item(item)) => {
                let worn = hunt.kit().gear.get(item.item_type()).filter(|&worn| worn != item)?;
                Some((Tone::Fire, t!(text, "draft-replaces", item = text.item(worn))))
            }
            (_, Benefit::Charm(_)) if hunt.kit().charms.len() >= hunt.build().charm_places() => {
                Some((Tone::Fire, t!(text, "offer-needs-swap")))
            }
            _ => None,
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, hunt: &Hunt, cx: &Context) {
        let Some((venue, choice)) = visit(hunt) else { return };
        let (text, scale) = (c.text, if area.width >= 130 && area.height >= 38 { 2 } else { 1 });
        let (rows, columns) =
            (rows(cx.profile(), hunt, venue, &choice, text), (40 + 40 * scale).max(area.width.min(96)));
        let table = Table::of(&rows, columns - 4);
        let forecast = |option: &OptionView| {
            if option.is_taken() { String::new() } else { text.forecast(&hunt.forecast(option.offer.benefit)) }
        };
        let forecasts: Vec<String> = choice.options.iter().map(forecast).collect();
        let foot = forecasts
            .iter()
            .filter(|it| !it.is_empty())
            .map(|it| wrap(it, columns - 4).len() as u16)
            .max()
            .unwrap_or(0);
        let whole = c.window(
            area,
            (columns, 10 * scale + table.height() + foot + 3),
            &text.of("venue", venue.id()),
            Tone::Accent,
        );
        c.paragraph(whole.bottom_rows(foot), forecasts.get(self.menu.selected).map_or("", String::as_str), Tone::Teal);
        let inside = whole.above(foot);
        let top_rows = inside.height.saturating_sub(table.height() + 1);
        let selected = choice.options.get(self.menu.selected).map(|option| option.offer.benefit);
        let story = text.of("about-venue", venue.id());
        let used = if top_rows >= FEWEST_PICTURE_ROWS {
            draw_scene(c, inside.top_rows(top_rows), hunt, venue, selected, scale);
            top_rows + 1
        } else if wrap(&story, inside.width).len() <= top_rows.into() {
            c.paragraph(inside, &story, Tone::Text);
            top_rows + 1
        } else {
            0
        };
        table.draw(c, inside.below(used), self.menu.selected);
        if let [Some(now), then] = &self.lairs {
            let (monster, chance) = (text.monster(now.monster()), cx.odds().percent(now, text));
            let words = match then.as_ref().filter(|&then| then != now) {
                Some(then) => {
                    let is_potion = matches!(selected, Some(Benefit::Potion(_)));
                    let key = if is_potion { "offer-lair-drunk" } else { "offer-lair-after" };
                    t!(text, key, monster = monster, now = chance, then = cx.odds().percent(then, text))
                }
                None => t!(text, "offer-lair", monster = monster, now = chance),
            };
            c.write(Rect { y: whole.bottom(), height: 1, ..whole }, &format!(" {words} "), Tone::Magic);
        }
    }
}

/// Rows whose words may take several lines.
struct Table<'a> {
    rows: Vec<(&'a OfferRow, Vec<String>)>,
    name_columns: u16,
}

impl<'a> Table<'a> {
    fn of(rows: &'a [OfferRow], columns: u16) -> Self {
        let widest = |words: fn(&OfferRow) -> &str| rows.iter().map(|row| width(words(row))).max().unwrap_or(0);
        let name_columns = widest(|row| &row.name) + 2;
        let about_columns = columns.saturating_sub(name_columns + widest(|row| &row.price) + 4);
        Self { rows: rows.iter().map(|row| (row, wrap(&row.about, about_columns))).collect(), name_columns }
    }

    fn height(&self) -> u16 {
        self.rows.iter().map(|(_, lines)| lines.len() as u16).sum()
    }

    fn draw(&self, c: &mut Canvas, area: Rect, selected: usize) {
        let lines_of = |rows: &[(&OfferRow, Vec<String>)]| rows.iter().map(|(_, lines)| lines.len()).sum::<usize>();
        let selected = selected.min(self.rows.len() - 1);
        let first = (0..selected)
            .find(|&first| lines_of(&self.rows[first..=selected]) <= area.height.into())
            .unwrap_or(selected);
        c.scrollbar(Rect { width: area.width + 1, ..area }, lines_of(&self.rows[..first]), self.height().into());
        let mut rest = area;
        for (index, (row, lines)) in self.rows.iter().enumerate().skip(first) {
            let place = rest.top_rows(lines.len() as u16);
            if usize::from(place.height) < lines.len() {
                break;
            }
            c.choice(place, index, selected);
            let tone = |tone| if row.is_open { tone } else { Tone::Disabled };
            c.write(place.after(2), &row.name, tone(Tone::Text).bold());
            c.write_right(place.before(1), &row.price, tone(Tone::Accent));
            for (line, at) in lines.iter().zip(place.after(2 + self.name_columns).rows()) {
                c.write(at, line, tone(Tone::Info));
            }
            rest = rest.below(place.height);
        }
    }
}

fn rows(profile: &Profile, hunt: &Hunt, venue: Venue, choice: &ChoiceView, text: Text) -> Vec<OfferRow> {
    let offered = |option: &OptionView| {
        let (offer, is_open) = (option.offer, option.refusal.is_none());
        let name =
            if let Benefit::Discard(charm) = offer.benefit { text.charm(charm) } else { offer.benefit.say(text) };
        if option.is_taken() {
            return OfferRow { name, about: String::new(), price: t!(text, "offer-sold"), is_open };
        }
        let mut about = text.about_offer(hunt, offer);
        if let Benefit::Item(item) = offer.benefit {
            about.extend(text.losses(profile, item).map(|losses| format!(". {losses}")));
        }
        let price = match offer.price {
            Price::Free if matches!(venue, Venue::Swap | Venue::Trophy) => String::new(),
            price => price.say(text),
        };
        OfferRow { name, about, price, is_open }
    };
    let leaving = match (venue, choice.toll) {
        (Venue::Swap, _) => "offer-keep-old",
        (_, Some(_)) => "offer-toll",
        _ => "offer-leave",
    };
    let price = choice.toll.map(|toll| toll.say(text)).unwrap_or_default();
    choice
        .options
        .iter()
        .map(offered)
        .chain([OfferRow { name: t!(text, leaving), about: String::new(), price, is_open: true }])
        .collect()
}

/// A picture that lacks rows loses its sky.
fn draw_scene(c: &mut Canvas, area: Rect, hunt: &Hunt, venue: Venue, selected: Option<Benefit>, scale: u16) {
    let text = c.text;
    let [place, _, right] = area.layout(&Layout::horizontal([Length(32 * scale), Length(2), Fill(1)]));
    let (sprite, dye) = match hunt.duel().filter(|_| venue == Venue::Trophy) {
        Some(duel) => (
            Sprite::monster_at(duel.fight().matchup().monster(), 0, text),
            Dye::Towards(c.theme.ink(Tone::Paper), 0.55),
        ),
        None => (Sprite::vignette(venue.id(), text.content), Dye::Natural),
    };
    let (cut, factor) = (i32::from((10 * scale).saturating_sub(place.height)), i32::from(scale));
    c.paint(place, |x, y| sprite.at(x / factor, (y + cut) / factor, dye));
    let rest = c.paragraph(right, &text.of("about-venue", venue.id()), Tone::Text);
    if let Some(sprite) = selected.and_then(|benefit| picture_of(benefit, text.content)).filter(|_| rest.height >= 6) {
        c.sprite(rest.bottom_rows(6 * scale), sprite, Dye::Natural);
    }
}

fn visit(hunt: &Hunt) -> Option<(Venue, ChoiceView)> {
    let choice = hunt.choice()?;
    if let Source::Venue(venue) = choice.source { Some((venue, choice)) } else { None }
}

pub fn picture_of(benefit: Benefit, content: Content) -> Option<&'static Sprite> {
    match benefit {
        Benefit::Item(item) => Some(Sprite::item(item)),
        Benefit::Charm(charm) | Benefit::Discard(charm) => Some(Sprite::charm(charm, Size::Large, content)),
        Benefit::Potion(potion) => Some(Sprite::charm(potion, Size::Large, content)),
        Benefit::Sign(sign) => Some(Sprite::intent(sign.into(), Size::Large)),
        _ => None,
    }
}
