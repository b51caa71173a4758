//! The moves that a monster shows: above its head where there is room, and otherwise in front of it.

use ratatui::layout::Rect;

use super::placement::Placement;
use crate::rules::duel::{Fight, Matchup, Move, MoveIndex};
use crate::text::t;
use crate::ui::art::{Dye, Size, Sprite};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::theme::{Look, Tone};

/// What it would like between the fighters.
pub const COLUMNS: u16 = 27;
const ICON: (u16, u16) = (12, 6);
const STACKED_ROWS: u16 = ICON.1 + 5;
/// A blow from this size on is drawn as a heavy one.
const HEAVY: u32 = 240;

pub fn draw(c: &mut Canvas, field: Rect, stage: &Placement, fight: &Fight) {
    let stance = fight.position().stance;
    let shown: Vec<MoveIndex> = stance.intent.into_iter().chain(stance.next).collect();
    let headroom = (stage.top / 2) as u16;
    let sky = field.top_rows(headroom.saturating_sub(1));
    let is_spread = fits_overhead(field, stage.top);
    let place = if is_spread {
        sky.right_columns(field.width * 11 / 20).bottom_rows(ICON.1)
    } else if headroom > STACKED_ROWS {
        sky.after(stage.monster as u16).left_columns(stage.size.0 as u16).bottom_rows(STACKED_ROWS)
    } else {
        let gap = field.left_columns(stage.monster as u16).right_columns(stage.gap() as u16);
        gap.below(headroom.saturating_sub(3)).top_rows(STACKED_ROWS).middle(COLUMNS, STACKED_ROWS)
    };
    if is_spread {
        draw_spread(c, place, fight, &shown)
    } else {
        draw_stacked(c, place, fight, &shown)
    }
    c.target(place, Intent::Moves);
}

/// Whether both moves fit side by side in the sky, over a monster whose head is this many pixels down.
pub fn fits_overhead(field: Rect, head: i32) -> bool {
    head / 2 > ICON.1.into() && field.width >= 130
}

/// Each icon has its words beside it.
fn draw_spread(c: &mut Canvas, sky: Rect, fight: &Fight, shown: &[MoveIndex]) {
    let (text, matchup) = (c.text, fight.matchup());
    let cards = sky.middle(sky.width / 2 * shown.len() as u16, sky.height);
    for (order, &index) in shown.iter().enumerate() {
        let card = cards.column(order, shown.len());
        draw_icon(c, card.left_columns(ICON.0), matchup, index, order);
        let words = card.after(ICON.0 + 1).before(1);
        c.write(words, &t!(text, if order == 0 { "intent-label-now" } else { "intent-label-then" }), Tone::Faint);
        c.write(words.row(1), &format!(" {} ", text.move_headline(matchup, index)), look(fight, index, order));
        let notes = words.below(2).after(1);
        for (line, at) in wrap(&text.move_notes(matchup, index).join(", "), notes.width).iter().zip(0..) {
            label(c, notes.row(at), line, Tone::Text.into());
        }
    }
}

/// The icons stand side by side, over their words.
fn draw_stacked(c: &mut Canvas, gap: Rect, fight: &Fight, shown: &[MoveIndex]) {
    let (text, matchup) = (c.text, fight.matchup());
    let mut rest = gap.below(ICON.1);
    for (order, &index) in shown.iter().enumerate() {
        let icons = gap.top_rows(ICON.1);
        let place = match order {
            _ if shown.len() == 1 => icons,
            0 => icons.left_columns(ICON.0 + 1).right_columns(ICON.0),
            _ => icons.after(ICON.0 + 2),
        };
        draw_icon(c, place, matchup, index, order);
    }
    for (order, &index) in shown.iter().enumerate() {
        let (headline, notes) = (text.move_headline(matchup, index), text.move_notes(matchup, index).join(", "));
        let headline = if order == 0 { format!(" {headline} ") } else { format!("→ {headline}") };
        let align = |row: Rect, words: &str| match (shown.len(), order) {
            (1, _) => row.middle(width(words), 1),
            (_, 0) => row,
            _ => row.right_columns(width(words)),
        };
        label(c, align(rest.row(0), &headline), &headline, look(fight, index, order));
        rest = rest.below(1);
        // The move that comes first keeps its notes. The table of moves has the rest.
        let mut lines = if notes.is_empty() { Vec::new() } else { wrap(&notes, gap.width - 1) };
        let rows = usize::from(rest.height).saturating_sub(shown.len() - 1 - order);
        if let Some(last) = lines.get_mut(..=rows).and_then(|lines| lines.iter_mut().nth_back(1)) {
            last.push('…');
        }
        for line in lines.iter().take(rows) {
            label(c, align(rest.row(0), line), line, if order == 0 { Tone::Text } else { Tone::Faint }.into());
            rest = rest.below(1);
        }
    }
}

/// On a plain ground, so that the scenery does not show through it.
fn label(c: &mut Canvas, row: Rect, words: &str, look: Look) {
    c.clear(row.top_rows(1).left_columns(width(words)), Tone::Paper);
    c.write(row, words, look);
}

fn draw_icon(c: &mut Canvas, place: Rect, matchup: &Matchup, index: MoveIndex, order: usize) {
    let dye = Dye::Towards(c.theme.ink(Tone::Paper), 0.25 * order as f32);
    let size = if place.width >= ICON.0 { Size::Large } else { Size::Small };
    c.sprite(place, Sprite::intent(kind(matchup, matchup.monster().get(index)), size), dye);
}

fn look(fight: &Fight, index: MoveIndex, order: usize) -> Look {
    let threat = fight.matchup().threat(fight.matchup().monster().get(index));
    let tone = match threat {
        0 => Tone::Info,
        _ if threat >= HEAVY || threat >= fight.witcher().hp() => Tone::Bad,
        _ => Tone::Fire,
    };
    if order == 0 { tone.marked() } else { tone.bold() }
}

/// The name of the icon for what matters most about a move.
pub fn kind(matchup: &Matchup, played: &Move) -> &'static str {
    let hurts = played.power.is_some();
    let kinds = [
        (played.interruptible || !hurts && played.then.is_some() && !played.airborne, "windup"),
        (matchup.riposte(played) > 0, "riposte"),
        (hurts && matchup.is_unblockable(played), "unblockable"),
        (matchup.threat(played) >= HEAVY, if played.magic { "magic" } else { "heavy" }),
        (played.airborne && !matchup.witcher().reach, "airborne"),
        (matchup.drains(played), "drain"),
        (played.armor > 0, "armored"),
        (played.armor < 0, "exposed"),
        (hurts, if played.magic { "magic" } else { "hit" }),
        (played.airborne, "airborne"),
    ];
    kinds.into_iter().find(|&(applies, _)| applies).map_or("rest", |(_, name)| name)
}
