//! An act's map as it is drawn in an edition: which kind of place stands where, and the roads between the lanes.

use serde::{Deserialize, Serialize};

/// An act has this many steps before its lair.
pub const STEPS: usize = 6;
pub const LANES: usize = 3;

/// Five lines. The odd ones are lanes, such as `R-m-?-M-S-C`. In the lines between them, `/` and `\` are roads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Layout {
    pub sites: [[Site; LANES]; STEPS],
    pub roads: Roads,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
pub enum Site {
    #[strum(serialize = "R")]
    Room,
    #[strum(serialize = "m")]
    Monster,
    #[strum(serialize = "M")]
    Danger,
    #[strum(serialize = "S")]
    Shop,
    #[strum(serialize = "C")]
    Camp,
    #[strum(serialize = "?")]
    Event,
}

/// After each step, between each two neighbouring lanes. Every lane also leads straight on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roads([[Option<Slope>; LANES - 1]; STEPS - 1]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Slope {
    Up,
    Down,
}

impl Layout {
    pub fn upside_down(mut self) -> Self {
        self.sites.iter_mut().for_each(|step| step.reverse());
        for step in &mut self.roads.0 {
            step.reverse();
            *step = step.map(|road| road.map(|slope| if slope == Slope::Up { Slope::Down } else { Slope::Up }));
        }
        self
    }

    fn read(drawing: &str) -> Option<Self> {
        let lines: [&str; 2 * LANES - 1] = Vec::from_iter(drawing.lines()).try_into().ok()?;
        let mut layout = Self { sites: [[Site::Camp; LANES]; STEPS], roads: Roads([[None; LANES - 1]; STEPS - 1]) };
        for (step, lane) in itertools::iproduct!(0..STEPS, 0..LANES) {
            layout.sites[step][lane] = lines[2 * lane].get(2 * step..=2 * step)?.parse().ok()?;
        }
        for (step, gap) in itertools::iproduct!(0..STEPS - 1, 0..LANES - 1) {
            layout.roads.0[step][gap] = match lines[2 * gap + 1].chars().nth(2 * step + 1) {
                Some('/') => Some(Slope::Up),
                Some('\\') => Some(Slope::Down),
                Some(' ') | None => None,
                Some(_) => return None,
            };
        }
        Some(layout)
    }
}

impl TryFrom<String> for Layout {
    type Error = &'static str;

    fn try_from(drawing: String) -> Result<Self, Self::Error> {
        Self::read(&drawing).ok_or("expected three lanes of six places, with a line of roads between each two")
    }
}

impl Roads {
    /// Whether one lane of this step leads to another of the next. All count from 0.
    pub fn join(&self, step: usize, from: usize, to: usize) -> bool {
        let slope = || *self.0.get(step)?.get(from.min(to))?;
        from == to || from.abs_diff(to) == 1 && slope() == Some(if to < from { Slope::Up } else { Slope::Down })
    }
}
