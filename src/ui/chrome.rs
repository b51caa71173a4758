//! What surrounds every screen: the header, the line of advice and the keys.

use itertools::Itertools;
use ratatui::layout::Rect;
use strum::VariantArray;

use super::canvas::{Canvas, shortened, width, wrap};
use super::keymap::{Binding, HELP, Intent};
use super::layout::Within;
use super::screen::Notice;
use super::theme::Tone;
use crate::game::hunt::Hunt;
use crate::game::{Duel, Front, Profile, Series, Tab};
use crate::text::t;

pub const SMALLEST: (u16, u16) = (80, 24);

pub fn header(c: &mut Canvas, area: Rect, profile: &Profile, is_only_watched: bool) {
    let text = c.text;
    let title = match profile.front() {
        Front::Hunt(hunt) => t!(text, "act", n = hunt.act() + 1),
        Front::Tale(_) => t!(text, "tale"),
        Front::Campaign | Front::Puzzle(_) => "Griffinlock".to_owned(),
    };
    let mut rest = c.write(area.inset(1, 0), &title, Tone::Accent.bold()).after(1);
    for &tab in Tab::VARIANTS {
        let label = match profile.collection().unopened() {
            packs @ 1.. if !is_only_watched && tab == Tab::Inventory && profile.allowed().packs => {
                format!(" {} ({packs}) ", text.of("tab", tab))
            }
            _ => format!(" {} ", text.of("tab", tab)),
        };
        c.target(rest.left_columns(width(&label)), Intent::Show(tab));
        rest = c.write(rest, &label, if tab == profile.tab() { Tone::Accent.marked() } else { Tone::Faint.into() });
    }
    match profile.front() {
        Front::Hunt(hunt) => purse(c, rest, hunt),
        Front::Puzzle(attempt) => {
            let puzzles = profile.puzzles();
            let standing = match attempt.series {
                Series::Rated => t!(text, "header-rating", n = puzzles.rating()),
                Series::Streak => t!(text, "header-streak", n = puzzles.streak),
                series => text.of("puzzle-series", series),
            };
            c.target(rest, Intent::Choose);
            let rest = c.write_right(rest, &standing, Tone::Accent);
            c.write_right(
                rest,
                &format!("{} · ", t!(text, "header-level", n = attempt.puzzle.level.number())),
                Tone::Text,
            );
        }
        Front::Tale(tale) => {
            c.target(rest, Intent::Choose);
            let rest =
                c.write_right(rest, &format!(" · {}/{}", tale.index() + 1, tale.tale().chapters.len()), Tone::Text);
            c.write_right(
                rest,
                &shortened(&text.tale_title(&tale.tale().title), rest.width.saturating_sub(1)),
                Tone::Magic.bold(),
            );
        }
        Front::Campaign if is_only_watched => _ = c.write_right(rest, &t!(text, "header-watching"), Tone::Magic),
        Front::Campaign => standing(c, rest, profile),
    }
}

fn standing(c: &mut Canvas, area: Rect, profile: &Profile) {
    let text = c.text;
    let rest = c.write_right(area, &t!(text, "coins", n = profile.collection().coins()), Tone::Accent);
    let chapter = t!(text, "chapter", n = profile.progress().chapter()) + " · ";
    c.target(rest.right_columns(width(&chapter)), Intent::Journal);
    let rest = c.write_right(rest, &chapter, Tone::Text);
    let (key, name) = (c.keys(&[Intent::Menu]) + " ", t!(text, "key-menu") + "  ");
    if width(&key) + width(&name) <= rest.width {
        c.target(rest.right_columns(width(&key) + width(&name)), Intent::Menu);
        let rest = c.write_right(rest, &name, Tone::Magic.bold());
        c.write_right(rest, &key, Tone::Info.bold());
    }
}

/// In words where they fit, and otherwise in signs.
fn purse(c: &mut Canvas, area: Rect, hunt: &Hunt) {
    let (text, hp, full) = (c.text, hunt.hp(), hunt.build().full_hp());
    let (credit, coins, minutes) = (hunt.credit(), hunt.kit().coins, hunt.minutes_left());
    let in_words = [
        format!("♥ {hp}/{full}"),
        t!(text, "amount-credit", n = credit),
        t!(text, "coins", n = coins),
        t!(text, "header-moon", n = minutes),
    ];
    let in_signs = [format!("♥ {hp}/{full}"), format!("☎ {credit}"), format!("$ {}", coins.0), format!("☾ {minutes}")];
    let key = if hunt.is_practice() { "header-practice" } else { "header-hinted" };
    let mark = if hunt.is_assisted() { format!(" {}", t!(text, key)) } else { String::new() };
    let area = c.write(area, &mark, Tone::Magic);
    let parts = if width(&in_words.join("  ")) + 2 <= area.width { in_words } else { in_signs };
    let tones = [
        if hp * 3 <= full { Tone::Bad } else { Tone::Good },
        Tone::Info,
        Tone::Accent,
        if minutes < 0 { Tone::Bad } else { Tone::Magic },
    ];
    c.target(area, Intent::Map);
    parts.iter().zip(tones).rev().fold(area, |rest, (words, tone)| c.write_right(rest, words, tone.bold()).before(2));
}

/// A notice of two lines also takes the row above.
pub fn advice(c: &mut Canvas, mut area: Rect, (tone, words): &Notice) {
    let mut words = words.as_str();
    if let Some((first, second)) = words.split_once('\n') {
        c.write(area.after(3), second, *tone);
        (area.y, words) = (area.y - 1, first);
        c.clear(area, Tone::Paper);
    }
    let rest = c.write(area.after(1), "› ", *tone);
    c.write(rest, words, if *tone == Tone::Faint { Tone::Faint.into() } else { tone.bold() });
}

/// As many keys as fit, and then help. Of the keys for moves, it shows those that this fight has.
pub fn footer(c: &mut Canvas, area: Rect, bindings: Vec<Binding>, duel: Option<&Duel>, with_help: bool) {
    let is_there = |intent: &Intent| match (intent, duel) {
        (Intent::Fight(action), Some(duel)) => duel.actions().contains(action),
        _ => true,
    };
    let words = |binding: Binding| {
        let intents = binding.intents.iter().copied().filter(is_there).collect_vec();
        (c.keys(&intents), c.text.of("key", binding.name), binding)
    };
    let room_for = |(keys, label, _): &(String, String, Binding)| width(keys) + width(label) + 3;
    let help = with_help.then(|| words(HELP));
    let mut spare = (area.width + 1).saturating_sub(help.as_ref().map_or(0, room_for));
    let fitting = bindings.into_iter().map(words).map_while(|entry| {
        spare = spare.checked_sub(room_for(&entry))?;
        Some(entry)
    });
    let mut rest = area.after(1);
    for entry in fitting.chain(help).collect::<Vec<_>>() {
        let (keys, label, binding) = &entry;
        if let &[intent] = binding.intents {
            c.target(rest.left_columns(room_for(&entry) - 2), intent);
        }
        rest = c.write(rest, keys, Tone::Info.bold()).after(1);
        rest = c.write(rest, label, Tone::Faint).after(2);
    }
}

pub fn too_small(c: &mut Canvas, area: Rect) {
    let size = |columns, rows| format!("{columns}x{rows}");
    let note = t!(c.text, "too-small", needed = size(SMALLEST.0, SMALLEST.1), now = size(area.width, area.height));
    let rows = wrap(&note, area.width).len() as u16;
    c.paragraph_centred(area.middle(area.width, rows), &note, Tone::Accent);
}
