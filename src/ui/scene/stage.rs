//! Where everything stands, for a picture of a given size.

use crate::ui::art::Sprite;

pub type Point = (i32, i32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Tiny,
    Small,
    Large,
}

#[derive(Debug, Clone, Copy)]
pub struct Plot {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

pub struct Composition {
    pub size: Size,
    pub width: i32,
    pub height: i32,
    /// The top of the storey. A tall picture shows a gallery above it.
    pub ceiling: i32,
    /// The first row of the floor.
    pub ground: i32,
    pub timer: Plot,
    pub witcher: Plot,
    pub door: Plot,
}

impl Size {
    /// Tiny counts as small.
    pub fn pick<T>(self, small: T, large: T) -> T {
        if self == Self::Large { large } else { small }
    }

    /// A sprite that is drawn in two sizes.
    pub fn prop(self, name: &str) -> &'static Sprite {
        Sprite::scenery(&[name, self.pick("-small", "-large")].concat())
    }

    /// A sprite that is drawn in all three sizes.
    pub fn figure(self, name: &str) -> &'static Sprite {
        if self == Self::Tiny { Sprite::scenery(&[name, "-tiny"].concat()) } else { self.prop(name) }
    }
}

impl Plot {
    /// The room that a sprite takes, from its top left corner.
    pub fn of(sprite: &Sprite, (x, y): Point) -> Self {
        Self { x, y, width: sprite.width().into(), height: sprite.height().into() }
    }

    pub fn corner(self) -> Point {
        (self.x, self.y)
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The first column past the plot.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below the plot.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }

    /// Where a sprite goes to stand in the middle of the plot's foot.
    pub fn stand(self, sprite: &Sprite) -> Self {
        Self::of(sprite, (self.centre().0 - i32::from(sprite.width()) / 2, self.bottom() - i32::from(sprite.height())))
    }
}

impl Composition {
    pub fn new((width, height): Point) -> Self {
        let size = match (width, height) {
            (66.., 29..) => Size::Large,
            (32.., 18..) => Size::Small,
            _ => Size::Tiny,
        };
        let ground = height - ((height + 1) / 7).clamp(1, 8);
        let storey = size.pick(20, 34);
        let ceiling = if ground - storey < size.pick(7, 12) { 0 } else { ground - storey };
        let standing = |x, sprite: &Sprite| Plot::of(sprite, (x, ground - i32::from(sprite.height())));
        let (witcher, door) = (size.figure("witcher"), size.figure("doorway"));

        let timer_width = size.pick(if width < 28 { 9 } else { 11 }, 25);
        let timer_height = (ground - 1).clamp(11, size.pick(16, 29));
        let packed = timer_width + i32::from(witcher.width() + door.width());
        let gap = ((width - packed + 2) / 6).clamp(0, size.pick(3, 5));
        let left = (width - packed) / 2 - gap;
        let timer = Plot { x: left, y: ground - timer_height, width: timer_width, height: timer_height };
        let witcher = standing(timer.right() + gap, witcher);
        let door = standing(witcher.right() + gap, door);
        Self { size, width, height, ceiling, ground, timer, witcher, door }
    }

    /// The middle of the screen in the witcher's hand.
    pub fn phone(&self) -> Point {
        let (x, y) = match self.size {
            Size::Tiny => (7, 3),
            Size::Small => (8, 5),
            Size::Large => (16, 9),
        };
        (self.witcher.x + x, self.witcher.y + y)
    }

    /// The whole width of the picture, from one row up to another.
    pub fn band(&self, top: i32, bottom: i32) -> Plot {
        Plot { x: 0, y: top, width: self.width, height: bottom - top }
    }
}
