//! Every colour, by what it means, and how much colour the terminal can show.

use ratatui::style::{Color, Modifier, Style};

use crate::game::ThemeName;
use crate::rules::packs::Rarity;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Mono,
    Sixteen,
    Indexed,
    True,
}

/// A colour, with its stand-in among the basic sixteen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ink {
    rgb: [u8; 3],
    basic: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Paper,
    /// The ground of whatever is selected.
    Raised,
    Border,
    /// Text about something that cannot be used now.
    Disabled,
    Faint,
    Text,
    Accent,
    Good,
    Bad,
    Fire,
    Info,
    Magic,
    Teal,
    Sand,
    Rose,
}

#[derive(Debug, Clone, Copy)]
pub struct Look {
    colour: Colour,
    modifier: Modifier,
}

#[derive(Debug, Clone, Copy)]
enum Colour {
    Tone(Tone),
    Ink(Ink),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    pub depth: Depth,
    /// Whether only ASCII may be drawn.
    pub ascii: bool,
    inks: &'static Inks,
}

/// The sixteen colours that every colour terminal has, by their numbers.
pub const BASIC_COLOURS: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};

const TONES: usize = Tone::Rose as usize + 1;
type Inks = [Ink; TONES];

// In the order of `Tone`. Each theme paints its own paper, so it reads the same on a white terminal and a black one.
const DARK: Inks = inks(
    [
        0x14121c, 0x2e2a42, 0x4b4666, 0x6f6a8a, 0xa29eb8, 0xe4e1ee, 0xf5c451, 0x7ed37a, 0xf2695f, 0xf79a3e, 0x6cb2f5,
        0xc392f0, 0x55cfc2, 0xd9c9a0, 0xf29ac0,
    ],
    [0, 8, 8, 8, 7, 15, 11, 10, 9, 3, 12, 13, 14, 7, 5],
);
const LIGHT: Inks = inks(
    [
        0xf7f2e6, 0xe2d8c0, 0xb0a68f, 0x918873, 0x625b4f, 0x2a2530, 0x946200, 0x27722c, 0xb92c27, 0xb5500b, 0x1d5fb0,
        0x7a3bb3, 0x0b7069, 0x6b5a2e, 0xa82c6c,
    ],
    [15, 7, 8, 8, 8, 0, 3, 2, 1, 1, 4, 5, 6, 0, 13],
);
const HIGH_CONTRAST: Inks = inks(
    [
        0x000000, 0x333333, 0xbbbbbb, 0xaaaaaa, 0xdddddd, 0xffffff, 0xffff00, 0x44ff44, 0xff7070, 0xffaf00, 0x70c8ff,
        0xff99ff, 0x00ffff, 0xf0e0b0, 0xffb0c8,
    ],
    [0, 8, 7, 7, 15, 15, 11, 10, 9, 11, 14, 13, 14, 7, 13],
);

const fn inks(rgb: [u32; TONES], basic: [u8; TONES]) -> Inks {
    let (mut inks, mut at) = ([Ink::new(0, 0); _], 0);
    while at < rgb.len() {
        inks[at] = Ink::new(rgb[at], basic[at]);
        at += 1;
    }
    inks
}

impl Ink {
    pub const fn new(rgb: u32, basic: u8) -> Self {
        Self { rgb: [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8], basic }
    }

    /// Part of the way, from 0 to 1, towards another colour.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |at: usize| (f32::from(self.rgb[at]) * (1.0 - share) + f32::from(other.rgb[at]) * share + 0.5) as u8;
        match share {
            ..=0.0 => self,
            1.0.. => other,
            _ => Self { rgb: [mix(0), mix(1), mix(2)], basic: if share > 0.7 { other.basic } else { self.basic } },
        }
    }

    /// How bright the colour is, from 0 to 255.
    pub const fn brightness(self) -> u8 {
        ((self.rgb[0] as u32 * 77 + self.rgb[1] as u32 * 150 + self.rgb[2] as u32 * 29) >> 8) as u8
    }

    /// The number of the nearest among the 256 colours, which are a cube and a row of greys.
    fn indexed(self) -> u8 {
        let grey = if self.brightness() > 238 { 23 } else { self.brightness().saturating_sub(3) / 10 };
        let (mut cube, mut off_cube, mut off_grey) = (0, 0, 0);
        for part in self.rgb {
            let step = if part < 75 { part / 48 } else { (part - 35) / 40 };
            cube = cube * 6 + step;
            off_cube += u32::from(part.abs_diff(if step == 0 { 0 } else { 55 + step * 40 })).pow(2);
            off_grey += u32::from(part.abs_diff(8 + grey * 10)).pow(2);
        }
        if off_grey < off_cube { 232 + grey } else { 16 + cube }
    }
}

impl Theme {
    pub fn new(name: ThemeName, depth: Depth, ascii: bool) -> Self {
        match name {
            ThemeName::Dark => Self { depth, ascii, inks: &DARK },
            ThemeName::Light => Self { depth, ascii, inks: &LIGHT },
            ThemeName::HighContrast => Self { depth, ascii, inks: &HIGH_CONTRAST },
            ThemeName::NoColour => Self { depth: Depth::Mono, ascii, inks: &DARK },
        }
    }

    pub fn ink(&self, tone: Tone) -> Ink {
        self.inks[tone as usize]
    }

    /// A tone, part of the way back to the paper.
    pub fn faded(&self, tone: Tone, share: f32) -> Ink {
        self.ink(tone).towards(self.ink(Tone::Paper), share)
    }

    /// A pixel that is already drawn, as it looks behind a window.
    pub fn dimmed(&self, colour: Color) -> Color {
        self.color(match colour {
            Color::Rgb(red, green, blue) => {
                Ink { rgb: [red, green, blue], basic: 0 }.towards(self.ink(Tone::Paper), 0.82)
            }
            _ => self.faded(Tone::Border, 0.65),
        })
    }

    /// Whether there are shades enough for scenery and glows.
    pub fn is_rich(&self) -> bool {
        self.depth >= Depth::Indexed && !self.ascii
    }

    /// Of the basic sixteen, no grey leaves coloured text readable. A pointer marks the selection too.
    pub fn ground(&self, tone: Tone) -> Color {
        self.color(self.ink(if self.depth > Depth::Sixteen { tone } else { Tone::Paper }))
    }

    pub fn color(&self, ink: Ink) -> Color {
        match self.depth {
            Depth::Mono => Color::Reset,
            Depth::Sixteen => BASIC_COLOURS[usize::from(ink.basic)],
            Depth::Indexed => Color::Indexed(ink.indexed()),
            Depth::True => Color::Rgb(ink.rgb[0], ink.rgb[1], ink.rgb[2]),
        }
    }

    pub fn style(&self, look: Look) -> Style {
        let (ink, quiet) = match look.colour {
            Colour::Tone(tone) => (self.ink(tone), matches!(tone, Tone::Disabled | Tone::Border)),
            Colour::Ink(ink) => (ink, false),
        };
        let dim = if quiet && self.depth == Depth::Mono && look.modifier.is_empty() {
            Modifier::DIM
        } else {
            Modifier::empty()
        };
        Style::new().fg(self.color(ink)).remove_modifier(Modifier::all()).add_modifier(look.modifier | dim)
    }
}

impl Tone {
    pub fn of(rarity: Rarity) -> Self {
        [Self::Faint, Self::Good, Self::Info, Self::Accent][rarity as usize]
    }

    pub fn bold(self) -> Look {
        Look { modifier: Modifier::BOLD, ..self.into() }
    }

    pub fn struck(self) -> Look {
        Look { modifier: Modifier::CROSSED_OUT, ..self.into() }
    }

    /// Reversed, which shows with or without colour.
    pub fn marked(self) -> Look {
        Look { modifier: Modifier::REVERSED | Modifier::BOLD, ..self.into() }
    }

    pub fn marked_if(self, selected: bool) -> Look {
        if selected { self.marked() } else { self.into() }
    }
}

impl From<Tone> for Look {
    fn from(tone: Tone) -> Self {
        Self { colour: Colour::Tone(tone), modifier: Modifier::empty() }
    }
}

impl From<Ink> for Look {
    fn from(ink: Ink) -> Self {
        Self { colour: Colour::Ink(ink), modifier: Modifier::empty() }
    }
}
