//! How the witcher takes a piece of news: he slumps or starts, and a bubble shows what he thinks.

use super::stage::Composition;
use crate::ui::art::{Dye, Sprite};
use crate::ui::widgets::Pixels;

/// Each is named after its bubble in `scenes.txt`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Gesture {
    Silence,
    Thaw,
    Signal,
    Free,
}

impl Gesture {
    /// How many pixels lower he stands.
    pub(super) fn drop(self) -> i32 {
        if self == Self::Silence { 1 } else { -1 }
    }

    /// The bubble hangs behind his head, where it hides neither the door nor the phone.
    pub(super) fn paint(self, stage: &Composition, pixels: &mut Pixels) {
        let (sprite, scale) = (Sprite::scenery(&format!("bubble-{}", <&str>::from(self))), stage.size.pick(1, 2));
        let (width, height) = (i32::from(sprite.width()) * scale, i32::from(sprite.height()) * scale);
        let corner = ((stage.witcher.x - width + 2 * scale).max(0), (stage.witcher.y - height + 2 * scale).max(0));
        pixels.stamp(sprite, corner, scale, Dye::Natural);
    }
}
