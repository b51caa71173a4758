//! The room's scene, in the state that the attempt has put it in.

use std::cell::RefCell;

use ratatui::layout::Rect;

use crate::content::{Content, RoomId};
use crate::game::RoomSource;
use crate::rules::Seed;
use crate::rules::escape::{Room, Rule};
use crate::ui::canvas::Canvas;
use crate::ui::scene::{Scene, Setting};
use crate::ui::widgets::Pixels;

/// A generated room's numbers come from its seed, and its scene from them.
pub fn setting(source: RoomSource, room: Room, content: Content) -> Setting {
    let own = match source {
        RoomSource::Listed(id) if let Some(entry) = content.book_room(id) => {
            Setting::of_rooms(entry.scene.each_ref().map(RoomId::as_str))
        }
        RoomSource::Listed(id) => Setting::of_room(id.as_str()),
        _ => None,
    };
    let numbers = room.numbers();
    own.unwrap_or_else(|| {
        Setting::mixed(
            Seed::from_text(&format!(
                "{:?}",
                [numbers.codes, numbers.limit, numbers.reply_min, numbers.reply_max, numbers.jam]
            ))
            .0,
        )
    })
}

thread_local! {
    /// Lighting a scene is half of a frame's work, and it stands still while a plan is made.
    static LAST_PAINTED: RefCell<Option<(Scene, Rect, Pixels)>> = const { RefCell::new(None) };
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
