//! Where the fighters stand.

use ratatui::layout::Rect;

use crate::ui::art::Sprite;

/// The columns of the witcher's sprite that are empty unless he attacks.
const LUNGE_ROOM: i32 = 6;

/// Where the two sprites stand, in pixels.
pub struct Placement {
    pub scale: i32,
    /// The left edges of the two sprites, and the top of both.
    pub witcher: i32,
    pub monster: i32,
    pub top: i32,
    pub size: (i32, i32),
}

impl Placement {
    /// `between` gives the columns that the moves shown need between the fighters, given the room above them.
    pub fn new(field: Rect, monster: &Sprite, between: impl Fn(i32) -> Option<u16>) -> Self {
        let (columns, rows) = (i32::from(field.width), i32::from(field.height) * 2);
        let scale = i32::from(monster.scale_for(field.width.saturating_sub(8) / 2, field.height));
        let size = (i32::from(monster.width()) * scale, i32::from(monster.height()) * scale);
        let ground = rows - ((rows - size.1) / 4).clamp(1, 4);
        let spare = columns - size.0 * 2;
        // The moves shown push the fighters apart, as far as the field allows.
        let margin = if let Some(wanted) = between(ground - size.1) {
            (spare / 3).min((spare - i32::from(wanted)) / 2).max(0)
        } else {
            spare / 3
        };
        Self { scale, witcher: margin - scale, monster: columns - margin - size.0, top: ground - size.1, size }
    }

    /// The pixels between the witcher's fist and the monster.
    pub fn gap(&self) -> i32 {
        self.monster - self.witcher - self.size.0 + LUNGE_ROOM * self.scale
    }

    pub fn ground(&self) -> i32 {
        self.top + self.size.1
    }
}
