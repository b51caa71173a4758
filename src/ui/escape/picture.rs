//! The room's scene, in the state that the attempt has put it in.

use std::cell::RefCell;

use ratatui::layout::Rect;

use crate::content::Content;
use crate::formats::tale::Narration;
use crate::game::RoomSource;
use crate::rules::Seed;
use crate::rules::escape::{Room, Rule};
use crate::ui::canvas::Canvas;
use crate::ui::scene::{Scene, Setting};
use crate::ui::widgets::Pixels;

pub fn setting(source: RoomSource, room: Room, content: Content) -> Setting {
    match source {
        RoomSource::Listed(id) if let Some(entry) = content.book_room(id) => told_setting(&entry.narration, room),
        RoomSource::Listed(id) if let Some(own) = Setting::of_room(id.as_str()) => own,
        _ => by_numbers(room),
    }
}

pub fn told_setting(narration: &Narration, room: Room) -> Setting {
    let own = narration.scene.as_ref().and_then(|ids| Setting::of_rooms(ids.each_ref().map(String::as_str)));
    own.unwrap_or_else(|| by_numbers(room))
}

/// A generated room's numbers come from its seed, and its scene from them.
fn by_numbers(room: Room) -> Setting {
    let it = room.numbers();
    Setting::mixed(Seed::from_text(&format!("{:?}", [it.codes, it.limit, it.reply_min, it.reply_max, it.jam])).0)
}

thread_local! {
    /// Lighting a scene is half of a frame's work, and it stands still while a plan is made.
    static LAST_PAINTED: RefCell<Option<(Scene, Rect, Pixels)>> = const { RefCell::new(None) };
}

/// What sets a room apart from the others, as a small picture.
pub fn draw_props(c: &mut Canvas, area: Rect, source: RoomSource, room: Room) {
    let mut pixels = Pixels::new(area);
    Scene { elapsed: 0.4, ..Scene::still(setting(source, room, c.text.content), c.theme.is_rich()) }
        .paint_props(&mut pixels);
    pixels.show(c);
}

/// A room from outside any attempt, with its rules on show.
pub fn draw_still(c: &mut Canvas, area: Rect, source: RoomSource, room: Room) {
    draw_furnished(c, area, setting(source, room, c.text.content), room);
}

pub fn draw_furnished(c: &mut Canvas, area: Rect, setting: Setting, room: Room) {
    let (rules, still) = (room.rules().in_force(), Scene::still(setting, c.theme.is_rich()));
    let (is_frozen, is_dark) = (rules.has(Rule::Frozen), rules.has(Rule::Dark));
    draw(c, area, &Scene { elapsed: 0.4, rules, is_frozen, is_dark, ..still });
}

pub fn draw(c: &mut Canvas, area: Rect, scene: &Scene) {
    LAST_PAINTED.with_borrow_mut(|last| {
        last.take_if(|(painted, place, _)| (*painted, *place) != (*scene, area));
        let (_, _, pixels) = last.get_or_insert_with(|| {
            let mut pixels = Pixels::new(area);
            scene.paint(&mut pixels);
            (*scene, area, pixels)
        });
        pixels.show(c);
    });
}
