//! A picture of anything in the collection, and the pane for one that is not an item.

use ratatui::layout::Rect;

use super::move_answers::MoveAnswers;
use crate::content::RoomId;
use crate::game::{CatalogueEntry, RoomSource, Subject};
use crate::rules::escape::Step;
use crate::text::{Caption, t};
use crate::ui::art::{Dye, Prop, Size, Sprite};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::escape::picture;
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

const FEWEST_PICTURE_ROWS: u16 = 5;
/// A narrower picture of a room shows only its props.
const WHOLE_ROOM_COLUMNS: u16 = 26;
const MOST_PICTURE_ROWS: u16 = 20;

pub fn tone(subject: Subject) -> Tone {
    match subject {
        Subject::Item(item) => Tone::of(item.rarity()),
        Subject::Charm(_) => Tone::Teal,
        Subject::Monster(_) => Tone::Rose,
        Subject::Rule(_) => Tone::Magic,
        Subject::Room(_) => Tone::Sand,
        Subject::School(_) => Tone::Accent,
    }
}

/// What has not been met is a silhouette.
pub fn draw_picture(c: &mut Canvas, area: Rect, CatalogueEntry { subject, record }: CatalogueEntry) {
    let content = c.text.content;
    let room = match subject {
        Subject::Room(id) => Some(id),
        Subject::Rule(rule) => content.room_teaching(rule),
        _ => None,
    };
    let sprite = match subject {
        _ if let Some(listed) = room.filter(|_| record.is_some()).and_then(|id| content.room(id)) => {
            let (place, source) = (area.middle(area.height * 5, area.height), RoomSource::Listed(listed.id));
            let draw = if place.width < WHOLE_ROOM_COLUMNS { picture::draw_props } else { picture::draw_still };
            return draw(c, place, source, listed.file.room);
        }
        Subject::Item(item) => Sprite::item_within(item, area.width, area.height),
        Subject::Charm(id) => Sprite::charm(id, Size::Large, content),
        Subject::Monster(it) => Sprite::species(it.id(), content),
        Subject::School(id) => Sprite::medallion(id, content),
        Subject::Rule(_) => Sprite::prop(Prop::Padlock),
        Subject::Room(_) => Sprite::prop(Prop::DoorShut),
    };
    c.sprite_within(
        area,
        sprite,
        if record.is_some() { Dye::Natural } else { Dye::Towards(c.theme.ink(Tone::Border), 1.0) },
    );
}

/// The lore gives way first when rows are short, and then the picture. A monster's moves take the place of both.
pub fn draw(c: &mut Canvas, pane: Rect, caption: &Caption, moves: &MoveAnswers, cx: &Context) {
    let (text, subject) = (c.text, caption.exhibit.subject);
    let inside = c.panel(pane, &caption.name, tone(subject));
    let mut inside = inside.inset((inside.width > 34).into(), 0);
    let rule = if caption.exhibit.record.is_some() { caption.rule.clone() } else { t!(text, "not-met") };
    let mut words = vec![(rule, Tone::Text), (text.standing(caption.exhibit), Tone::Info)];
    match subject {
        Subject::Monster(species) if caption.exhibit.record.is_some() => inside = moves.draw(c, inside, species),
        Subject::Room(room) => words.extend(best_plan(room, cx).map(|plan| (plan, Tone::Sand))),
        _ => {}
    }
    let rows = |words: &[(String, Tone)]| words.iter().map(|(it, _)| wrap(it, inside.width).len() as u16).sum::<u16>();
    words.push((caption.flavour.clone(), Tone::Faint));
    if caption.flavour.is_empty() || rows(&words) + FEWEST_PICTURE_ROWS > inside.height {
        words.pop();
    }
    let gap = u16::from(inside.height >= rows(&words) + 13);
    let picture = inside.height.saturating_sub(rows(&words) + words.len() as u16 * gap).min(MOST_PICTURE_ROWS);
    let picture = if picture < FEWEST_PICTURE_ROWS { 0 } else { picture };
    if picture > 0 {
        draw_picture(c, inside.top_rows(picture), caption.exhibit);
    }
    words.iter().fold(inside.below(picture), |rest, (words, tone)| c.paragraph(rest.below(gap), words, *tone));
}

fn best_plan(room: RoomId, cx: &Context) -> Option<String> {
    let Some(plan) = cx.profile().best_showing(room, cx.setup.luck)?.plan else {
        return Some(t!(cx.text(), "record-watch-best"));
    };
    let tries = plan.iter().filter(|row| row.action == Step::Try).count();
    Some(t!(cx.text(), "record-plan", texts = plan.len() - tries, tries = tries))
}
