//! What stands and hangs in each room, and how it fills the space to either side.

use super::Scene;
use super::brush::Brush;
use super::light;
use super::light::Light;
use super::setting::Room;
use super::setting::Setting;
use super::stage::Plot;
use super::stage::Size;
use super::stage::Stage;
use crate::ui::art::Dye;
use crate::ui::art::Sprite;
use crate::ui::widgets::Pixels;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mount {
    Floor,
    Wall,
    Ceiling,
}

#[derive(Debug, Clone, Copy)]
struct Piece {
    name: &'static str,
    mount: Mount,
    is_lamp: bool,
}

pub struct Placed {
    sprite: &'static Sprite,
    plot: Plot,
    is_lamp: bool,
}

const fn floor(name: &'static str) -> Piece {
    Piece { name, mount: Mount::Floor, is_lamp: false }
}

const fn wall(name: &'static str) -> Piece {
    Piece { mount: Mount::Wall, ..floor(name) }
}

const fn ceiling(name: &'static str) -> Piece {
    Piece { mount: Mount::Ceiling, ..floor(name) }
}

const TORCH: Piece = Piece { is_lamp: true, ..wall("torch") };
const LANTERN: Piece = Piece { is_lamp: true, ..ceiling("lantern") };
const CANDLES: Piece = Piece { is_lamp: true, ..floor("candles") };

/// What stands, then what hangs. The left side takes from the start of each, and the right from the middle.
fn pieces(room: Room) -> ([Piece; 4], [Piece; 4]) {
    let (standing, hanging) = match room {
        Room::Classic => (["barrel", "casks", "table", "crates"], [TORCH, wall("window"), wall("chains"), TORCH]),
        Room::Mill => (["sacks", "crates", "barrel", "sacks"], [LANTERN, wall("window"), wall("herbs"), LANTERN]),
        Room::Lodge => (["logs", "toadstools", "table", "barrel"], [wall("antlers"), LANTERN, LANTERN, wall("herbs")]),
        Room::Belfry => (["nest", "crates", "barrel", "nest"], [ceiling("bell"), LANTERN, wall("window"), wall("bat")]),
        Room::Tollhouse => (["table", "books", "chest", "sacks"], [LANTERN, wall("banner"), wall("keys"), LANTERN]),
        Room::Kiln => (["logs", "pots", "pots", "logs"], [wall("chains"), TORCH, TORCH, wall("herbs")]),
        Room::Kennels => (["cage", "bones", "bones", "cage"], [wall("chains"), TORCH, TORCH, wall("chains")]),
        Room::Crypt => (["headstone", "bones", "bones", "headstone"], [wall("bat"), TORCH, wall("niche"), TORCH]),
        Room::Chapel => (
            ["candles", "statue", "candles", "books"],
            [ceiling("vines"), wall("window"), ceiling("bell"), wall("banner")],
        ),
        Room::Well => {
            (["statue", "toadstools", "bones", "statue"], [ceiling("vines"), TORCH, LANTERN, ceiling("vines")])
        }
        Room::Treasury => (["gold", "chest", "chest", "gold"], [TORCH, wall("banner"), wall("banner"), TORCH]),
        Room::Tower => (["anvil", "books", "gold", "bones"], [wall("keys"), TORCH, TORCH, wall("banner")]),
    };
    (standing.map(|name| if name == CANDLES.name { CANDLES } else { floor(name) }), hanging)
}

/// In the order of painting.
pub fn arrange(setting: Setting, stage: &Stage) -> Vec<Placed> {
    let (standing, hanging) = pieces(setting.furnishings);
    let mut placed = Vec::new();
    if stage.ceiling > 0 {
        placed.extend(gallery(hanging[1], stage));
    }
    if stage.ground - stage.ceiling < 16 {
        // Too low for one thing above another, so they take turns.
        let by_turns: Vec<_> = standing.into_iter().zip(hanging).flat_map(<[Piece; 2]>::from).collect();
        placed.extend(flanks(&by_turns, (1, 2), stage));
    } else {
        placed.extend(flanks(&hanging, stage.size.pick((2, 6), (13, 7)), stage));
        placed.extend(flanks(&standing, stage.size.pick((1, 2), (5, 2)), stage));
    }
    placed
}

/// Sets pieces out from the middle to both edges, a margin away from it and a gap apart.
fn flanks(pieces: &[Piece], (margin, gap): (i32, i32), stage: &Stage) -> Vec<Placed> {
    let mut placed = Vec::new();
    for is_left in [true, false] {
        let space = if is_left { stage.timer.x } else { stage.width - stage.door.right() };
        let mut used = margin;
        for piece in pieces.iter().cycle().skip(if is_left { 0 } else { pieces.len() / 2 }) {
            let width = i32::from(stage.size.prop(piece.name).width());
            // A piece may run off the edge, so long as enough is left to know it by.
            if used + width * 3 / 5 > space {
                break;
            }
            placed.push(piece.at(if is_left { space - used - width } else { stage.door.right() + used }, stage));
            used += width + gap;
        }
    }
    placed
}

/// Windows and lamps by turns, above the ceiling.
fn gallery(lamp: Piece, stage: &Stage) -> impl Iterator<Item = Placed> {
    let bay = stage.size.pick(11, 24);
    let centres = (stage.width / 2 % bay..stage.width).step_by(bay as usize);
    centres.zip([wall("window"), lamp].into_iter().cycle()).map(|(centre, piece)| {
        let sprite = stage.size.prop(piece.name);
        let y = if piece.mount == Mount::Ceiling { 0 } else { (stage.ceiling - i32::from(sprite.height())) / 2 };
        Placed { sprite, plot: Plot::of(sprite, (centre - i32::from(sprite.width()) / 2, y)), is_lamp: piece.is_lamp }
    })
}

impl Piece {
    fn at(self, x: i32, stage: &Stage) -> Placed {
        let sprite = stage.size.prop(self.name);
        let spare = stage.ground - stage.ceiling - i32::from(sprite.height());
        let y = match self.mount {
            Mount::Floor => spare + i32::from(stage.size == Size::Large),
            Mount::Wall if spare > 16 => spare / 4 + 1,
            Mount::Wall => spare / 5 + i32::from(stage.size == Size::Tiny),
            Mount::Ceiling => 0,
        };
        Placed { sprite, plot: Plot::of(sprite, (x, stage.ceiling + y)), is_lamp: self.is_lamp }
    }
}

impl Placed {
    pub fn light(&self, scene: &Scene) -> Option<Light> {
        let reach = self.plot.height as f32 * (1.6 + 0.06 * scene.flicker(self.plot.x));
        self.is_lamp.then(|| Light { at: self.plot.centre(), reach, ink: light::FIRELIGHT, power: 0.85 })
    }

    pub fn paint(&self, scene: &Scene, lights: &[Light], pixels: &mut Pixels) {
        let mut dye = Dye::Natural;
        if scene.rich && !self.is_lamp {
            // Always a little dim, so that the door and the timer catch the eye first.
            let dimness = 0.14 + 0.26 * light::darkness(lights, self.plot.centre());
            dye = Dye::Towards(scene.setting.walls.masonry().night, dimness);
            pixels.outline(self.sprite, self.plot.corner(), 0.35);
        }
        pixels.stamp(self.sprite, self.plot.corner(), dye);
    }
}
