//! What surrounds every screen: the header, the line of advice and the keys.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::canvas::{Canvas, width, wrap};
use super::keymap::{Act, Binding, HELP, Scope};
use super::layout::Cut;
use super::screen::Notice;
use super::theme::Tone;
use crate::game::{Profile, Tab};
use crate::text::t;

pub const SMALLEST: (u16, u16) = (80, 24);

pub fn header(c: &mut Canvas, area: Rect, profile: &Profile) {
    let (text, collection) = (c.text, profile.collection());
    let mut rest = c.write(area.inset(1, 0), "Griffinlock", Tone::Accent.bold()).after(2);
    for &tab in Tab::VARIANTS {
        let packs = if tab == Tab::Inventory && collection.unopened() > 0 {
            format!(" ({})", collection.unopened())
        } else {
            String::new()
        };
        let label = format!(" {}{packs} ", text.of("tab", tab));
        c.target(rest.cut_left(width(&label)).0, Act::Show(tab));
        rest = c
            .write(rest, &label, if tab == profile.tab() { Tone::Accent.marked() } else { Tone::Faint.into() })
            .after(1);
    }
    let rest = c.write_right(rest, &t!(text, "coins", n = collection.coins()), Tone::Accent);
    let chapter = t!(text, "chapter", n = profile.progress().chapter()) + " · ";
    c.target(rest.cut_right(width(&chapter)).1, Act::Journal);
    c.write_right(rest, &chapter, Tone::Text);
}

pub fn advice(c: &mut Canvas, area: Rect, (tone, words): &Notice) {
    let rest = c.write(area.after(1), "› ", *tone);
    c.write(rest, words, if *tone == Tone::Faint { Tone::Faint.into() } else { tone.bold() });
}

/// As many keys as fit. Help is always among them, unless `?` would be typed into a field.
pub fn footer(c: &mut Canvas, area: Rect, scope: Scope, typing: bool) {
    let text = c.text;
    let words = |binding: Binding| (binding.caption(text), text.of("key", binding.name), binding);
    let room_for = |(keys, label, _): &(String, String, Binding)| width(keys) + width(label) + 3;
    let help = (!typing).then(|| words(HELP));
    let mut spare = (area.width + 1).saturating_sub(help.as_ref().map_or(0, room_for));
    let entries = scope.foremost().map(words).map_while(|entry| {
        spare = spare.checked_sub(room_for(&entry))?;
        Some(entry)
    });
    let mut rest = area.after(1);
    for entry in entries.chain(help) {
        let (keys, label, binding) = &entry;
        if binding.keys.iter().all(|key| key.1 == binding.keys[0].1) {
            c.target(rest.cut_left(room_for(&entry) - 2).0, binding.keys[0].1);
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
