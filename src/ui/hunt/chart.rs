//! An act's map as a picture: the land, the roads, the places, and the moon rising over the lair.

use itertools::{Itertools, iproduct};
use ratatui::layout::Rect;

use crate::content::ACTS;
use crate::game::hunt::{Hunt, Lane, Place, STEPS, Spot};
use crate::text::Text;
use crate::ui::art::{Dye, Size, Sprite};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::clock::scatter;
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::theme::{Ink, Theme, Tone};
use crate::ui::widgets::Pixels;

const LANDS: [(&str, Tone); ACTS] = [("marsh", Tone::Teal), ("forest", Tone::Good), ("peaks", Tone::Info)];
const MOON_ROWS: u16 = 6;
const LANES: usize = Lane::ALL.len();

pub struct Chart<'a> {
    hunt: &'a Hunt,
    area: Rect,
    size: Size,
    lair_columns: u16,
    lair_name: String,
}

/// Every place of an act, in the order in which a click names them.
pub fn spots(act: usize) -> impl Iterator<Item = Spot> {
    let steps = iproduct!(0..STEPS, Lane::ALL).map(move |(step, lane)| Spot { act, step, lane });
    steps.chain([Spot { act, step: STEPS, lane: Lane::MIDDLE }])
}

impl<'a> Chart<'a> {
    pub fn new(hunt: &'a Hunt, area: Rect, text: Text) -> Self {
        let size = if area.width >= 130 && area.height >= 24 { Size::Large } else { Size::Small };
        Self {
            hunt,
            area,
            size,
            lair_name: text.place(Place::Lair(hunt.map().lair)),
            lair_columns: if size == Size::Large { 34 } else { 12 },
        }
    }

    pub fn draw(&self, c: &mut Canvas, cursor: Spot) {
        let (theme, mut pixels) = (c.theme, Pixels::new(self.area));
        if theme.is_rich() {
            self.draw_land(&mut pixels, &theme);
        }
        self.draw_moon(&mut pixels, &theme);
        // Roads are too steep to trace by eye on a small screen, so all that can follow the cursor is lit.
        let onward = spots(cursor.act).filter(|&it| it == cursor || self.hunt.leads(cursor, it)).collect_vec();
        self.draw_roads(&mut pixels, &theme, cursor, &onward);
        for spot in spots(self.hunt.act()) {
            let (sprite, place) = (self.sprite(spot), self.place(spot));
            let fading = match spot {
                _ if self.hunt.spot() == Some(spot) => 0.0,
                _ if !self.hunt.can_reach(spot) => 0.72,
                _ if spot.step > cursor.step && !onward.contains(&spot) => 0.5,
                _ => 0.0,
            };
            if spot == cursor && theme.is_rich() {
                self.draw_glow(&mut pixels, &theme, place);
            }
            pixels.stamp(&sprite, self.corner(place), 1, Dye::Towards(theme.ink(Tone::Paper), fading));
        }
        pixels.show(c);
        for (index, spot) in spots(self.hunt.act()).enumerate() {
            self.draw_marks(c, spot, spot == cursor);
            c.target(self.cell(spot), Intent::Pick(index));
        }
    }

    fn was_at(&self, spot: Spot) -> bool {
        self.hunt.route().any(|(visited, _)| visited == spot)
    }

    fn sprite(&self, spot: Spot) -> Sprite {
        match self.hunt.place(spot) {
            Place::Lair(it) if self.size == Size::Large => {
                let content = self.hunt.content();
                Sprite::marked(Sprite::species(it.species, content), it.marked, content)
            }
            Place::Lair(_) => Sprite::place("lair", Size::Large).clone(),
            place => Sprite::place(place.into(), self.size).clone(),
        }
    }

    fn cell(&self, spot: Spot) -> Rect {
        if spot.step == STEPS {
            return self.area.right_columns(self.lair_columns);
        }
        let (steps, pitch) = (self.area.before(self.lair_columns), self.area.height / LANES as u16);
        let lanes = steps.middle(steps.width, pitch * LANES as u16);
        lanes.column(spot.step, STEPS).below(spot.lane.index() as u16 * pitch).top_rows(pitch)
    }

    /// Where its picture stands. The lair is low enough for the moon to rise over it.
    fn place(&self, spot: Spot) -> Rect {
        let (sprite, cell) = (self.sprite(spot), self.cell(spot));
        let cell = if spot.step == STEPS {
            let name_rows = wrap(&self.lair_name, cell.width).len() as u16;
            cell.below(MOON_ROWS.min(cell.height.saturating_sub(sprite.height() / 2 + name_rows))).above(name_rows)
        } else {
            cell
        };
        cell.middle(sprite.width(), sprite.height() / 2)
    }

    /// The top left pixel of a place's picture.
    fn corner(&self, place: Rect) -> (i32, i32) {
        (i32::from(place.x - self.area.x), i32::from(place.y - self.area.y) * 2)
    }

    fn draw_land(&self, pixels: &mut Pixels, theme: &Theme) {
        let ((name, tone), (columns, rows)) = (LANDS[self.hunt.act()], pixels.size());
        let soils = [0.93, 0.9].map(|share| theme.faded(tone, share));
        for (y, x) in iproduct!(0..rows, 0..columns) {
            pixels.set(x, y, soils[usize::from(scatter((x + y % 2 * 2) / 5, y / 2) > 0.75)]);
        }
        let taken: Vec<Rect> = spots(self.hunt.act()).map(|spot| self.place(spot)).collect();
        let fading = if self.size == Size::Large { 0.55 } else { 0.75 };
        for (row, column) in iproduct!(0..rows / 6, 0..columns / 8) {
            let sprite = Sprite::place(&format!("{name}-{}", 1 + (scatter(row, column) * 4.0) as u8), Size::Small);
            let (x, y) =
                (column * 8 + (scatter(column, row + 9) * 4.0) as i32, row * 6 + 8 - i32::from(sprite.height()));
            let covers =
                Rect::new(self.area.x + x as u16, self.area.y + y as u16 / 2, sprite.width(), sprite.height() / 2 + 2);
            if scatter(column, row) > 0.4 && !taken.iter().any(|place| place.intersects(covers)) {
                pixels.stamp(sprite, (x, y), 1, Dye::Towards(soils[0], fading));
            }
        }
    }

    fn draw_moon(&self, pixels: &mut Pixels, theme: &Theme) {
        let moon = Sprite::place("moon", Size::Small);
        let lair = self.place(Spot { act: self.hunt.act(), step: STEPS, lane: Lane::MIDDLE });
        let (left, top) = self.corner(lair);
        let to_go = self.hunt.minutes_left().max(0) as f32 / self.hunt.night() as f32;
        let corner = (
            left + i32::from(lair.width - moon.width()) / 2,
            ((top - i32::from(moon.height())).max(0) as f32 * to_go) as i32,
        );
        let dye = if self.hunt.minutes_left() < 0 {
            Dye::Towards(theme.ink(Tone::Bad), 0.5)
        } else {
            Dye::Towards(theme.ink(Tone::Paper), to_go * 0.6)
        };
        pixels.stamp(moon, corner, 1, dye);
    }

    fn draw_roads(&self, pixels: &mut Pixels, theme: &Theme, cursor: Spot, onward: &[Spot]) {
        let (hunt, act) = (self.hunt, self.hunt.act());
        let all: Vec<Spot> = spots(act).collect();
        let roads = iproduct!(all.clone(), all).filter(|&(from, to)| to.step == from.step + 1 && hunt.leads(from, to));
        // Where roads meet, the brighter is on top.
        let (lit, dim): (Vec<_>, Vec<_>) = roads.partition(|(from, _)| onward.contains(from));
        for (from, to) in dim.into_iter().chain(lit) {
            if self.was_at(from) && self.was_at(to) {
                self.draw_road(pixels, (from, to), theme.faded(Tone::Accent, 0.4));
            } else if hunt.spot() == Some(from) && hunt.can_reach(to) {
                self.draw_road(pixels, (from, to), theme.ink(if to == cursor { Tone::Accent } else { Tone::Faint }));
            } else if hunt.can_reach(from) {
                let ink = if onward.contains(&from) { theme.ink(Tone::Faint) } else { theme.faded(Tone::Faint, 0.6) };
                self.draw_road(pixels, (from, to), ink);
            }
        }
    }

    fn draw_road(&self, pixels: &mut Pixels, (from, to): (Spot, Spot), ink: Ink) {
        let (start, end) = (self.place(from), self.place(to));
        let ((x, y), (far_x, far_y)) = (self.corner(start), self.corner(end));
        let (x, y, far_y) = (x + i32::from(start.width), y + i32::from(start.height), far_y + i32::from(end.height));
        let (across, down) = (far_x - 1 - x, far_y - y);
        let steps = across.max(down.abs()).max(1);
        for step in 0..=steps {
            pixels.set(x + (across * step + steps / 2) / steps, y + down * step / steps, ink);
        }
    }

    fn draw_glow(&self, pixels: &mut Pixels, theme: &Theme, place: Rect) {
        let ((left, top), (columns, rows)) =
            (self.corner(place), (i32::from(place.width), i32::from(place.height) * 2));
        for (y, x) in iproduct!(-1..=rows, -1..=columns) {
            if (0..rows).contains(&y) || (0..columns).contains(&x) {
                pixels.set(left + x, top + y, theme.faded(Tone::Accent, 0.68));
            }
        }
    }

    fn draw_marks(&self, c: &mut Canvas, spot: Spot, is_cursor: bool) {
        let (place, cell) = (self.place(spot), self.cell(spot));
        if is_cursor {
            c.put(place.x.saturating_sub(1), place.y + place.height / 2, "▶", Tone::Accent.bold());
        }
        if self.was_at(spot) {
            c.put(place.right() - 1, place.y, "✓", Tone::Accent.bold());
        }
        // Without shades, a small picture says too little.
        if !c.theme.is_rich() && self.size == Size::Small {
            c.write(place, &c.text.of("letter", self.hunt.place(spot)), Tone::Text.marked());
        }
        let name = c.text.place(self.hunt.place(spot));
        let look = if is_cursor { Tone::Accent.bold() } else { Tone::Text.into() };
        let below = Rect { y: place.bottom(), height: self.area.bottom().saturating_sub(place.bottom()), ..cell };
        if spot.step == STEPS {
            c.paragraph_centred(below, &name, look);
        } else if self.size == Size::Large
            && width(&name) <= cell.width
            && below.y < cell.bottom()
            && self.hunt.can_reach(spot)
        {
            c.write_centred(below, &name, look);
        }
    }
}
