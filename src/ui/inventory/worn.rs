//! The witcher in his gear, and the figures that it gives him.

use std::cmp::Ordering;

use ratatui::layout::Rect;

use crate::content::SchoolId;
use crate::game::Profile;
use crate::rules::duel::{Loadout, Stat, Witcher};
use crate::text::t;
use crate::ui::art::{Dye, Pose, Sprite};
use crate::ui::canvas::{Canvas, width};
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

pub const DOLL_ROWS: u16 = 10;
const EMPTY_COLUMNS: u16 = 6;

type WornStat = (&'static str, fn(&Witcher) -> u32);

const FIGURES: [WornStat; 6] = [
    ("hp", |it| it.stats.get(Stat::Hp)),
    ("defense", |it| it.stats.get(Stat::Defense)),
    ("attack", |it| it.stats.attack()),
    ("hit", |it| it.accuracy),
    ("block", |it| it.block),
    ("igni", Witcher::steady_igni),
];

/// One row of the figures in the gear worn, and where they would go in the gear tried on.
pub fn draw_totals(c: &mut Canvas, row: Rect, profile: &Profile, tried: Loadout) {
    let (text, now, then) = (c.text, profile.witcher_in(profile.chosen_gear()), profile.witcher_in(tried));
    let is_steady = profile.coming_matchup(tried).is_some_and(|matchup| matchup.shows_two());
    let total = |&(name, figure): &WornStat| {
        let (low, high) = then.igni_range();
        let (now, then) = (figure(&now), figure(&then));
        let words = match then.cmp(&now) {
            _ if name == "igni" && !is_steady => format!("{low}-{high}"),
            Ordering::Equal => now.to_string(),
            _ => format!("{now}→{then}"),
        };
        let tone = match then.cmp(&now) {
            Ordering::Less => Tone::Bad,
            Ordering::Equal => Tone::Text,
            Ordering::Greater => Tone::Good,
        };
        (text.of("figure", name) + " ", words, tone)
    };
    let totals: Vec<_> = FIGURES.iter().map(total).collect();
    let spare = row.width.saturating_sub(totals.iter().map(|(name, words, _)| width(name) + width(words) + 1).sum());
    let (title, mut rest) = (t!(text, "witcher") + "  ", row.after(1));
    if spare >= width(&title) + 6 {
        rest = c.write(rest, &title, Tone::Accent);
    }
    for (name, words, tone) in totals {
        rest = c.write(rest, &name, Tone::Faint);
        rest = c.write(rest, &words, tone.bold()).after(1 + u16::from(spare >= 6));
    }
}

/// A narrow place loses the empty columns in front of him, and then his cape.
pub fn draw_doll(c: &mut Canvas, area: Rect, gear: Loadout, school: Option<SchoolId>) {
    let sprite = Sprite::witcher(Pose::Stand, gear, school);
    let cut = i32::from(sprite.width().saturating_sub(area.width + EMPTY_COLUMNS));
    c.paint(area.middle(sprite.width() - EMPTY_COLUMNS + 2, DOLL_ROWS), |x, y| sprite.at(x + cut, y, Dye::Natural));
}
