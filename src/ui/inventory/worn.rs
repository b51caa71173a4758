//! The witcher in his gear, and the figures that it gives him.

use std::cmp::Ordering;

use ratatui::layout::Rect;

use crate::content::SchoolId;
use crate::game::Profile;
use crate::rules::duel::{Loadout, Stat, Witcher};
use crate::text::t;
use crate::ui::art::{Dye, Pose, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

pub const DOLL_ROWS: u16 = 10;
pub const ROWS: u16 = 5;
pub const ROWS_WITH_DOLL: u16 = ROWS + DOLL_ROWS + 1;

const EMPTY_COLUMNS: u16 = 6;

type Figure = (&'static str, fn(&Witcher) -> u32);

const FIGURES: [Figure; 6] = [
    ("hp", |it| it.stats.get(Stat::Hp)),
    ("defense", |it| it.stats.get(Stat::Defense)),
    ("attack", |it| it.stats.attack()),
    ("hit", |it| it.accuracy),
    ("block", |it| it.block),
    ("igni", Witcher::steady_igni),
];

/// The figures in the gear worn, and where they would go in the gear tried on.
pub fn draw(c: &mut Canvas, pane: Rect, profile: &Profile, tried: Loadout) {
    let text = c.text;
    let inside = c.panel(pane, &t!(text, "witcher"), Tone::Border);
    let inside = inside.inset(u16::from(inside.width > 30), 0);
    if pane.height >= ROWS_WITH_DOLL {
        draw_doll(c, inside.top_rows(DOLL_ROWS), tried, profile.school());
    }
    let (now, then) = (profile.witcher_in(profile.gear()), profile.witcher_in(tried));
    let is_steady = profile.coming_matchup(tried).is_some_and(|matchup| matchup.shows_two());
    for (index, (name, figure)) in FIGURES.iter().enumerate() {
        let place = inside.bottom_rows(FIGURES.len() as u16 / 2).row(index as u16 / 2).column(index % 2, 2);
        let rest = c.write(place, &text.of("figure", *name), Tone::Faint).after(1);
        if *name == "igni" && !is_steady {
            let (low, high) = then.igni_range();
            let tone = match low.cmp(&now.igni_range().0) {
                Ordering::Less => Tone::Bad,
                Ordering::Equal => Tone::Text,
                Ordering::Greater => Tone::Good,
            };
            c.write(rest, &format!("{low}-{high}"), tone.bold());
            continue;
        }
        let (now, then) = (figure(&now), figure(&then));
        let rest = c.write(rest, &now.to_string(), Tone::Text.bold());
        if then != now {
            c.write(
                rest,
                &format!("{:+}", i64::from(then) - i64::from(now)),
                if then > now { Tone::Good } else { Tone::Bad },
            );
        }
    }
}

/// A narrow place loses the empty columns in front of him, and then his cape.
pub fn draw_doll(c: &mut Canvas, area: Rect, gear: Loadout, school: Option<SchoolId>) {
    let sprite = Sprite::witcher(Pose::Stand, gear, school);
    let cut = i32::from(sprite.width().saturating_sub(area.width + EMPTY_COLUMNS));
    c.paint(area.middle(sprite.width() - EMPTY_COLUMNS + 2, DOLL_ROWS), |x, y| sprite.at(x + cut, y, Dye::Natural));
}
