//! The watch, the phone's inbox and the padlock.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{EscapeTab, SPEEDS, timeline};
use crate::game::{Escape, RoomSource};
use crate::rules::escape::{Minute, Row, Step};
use crate::text::{Text, t};
use crate::ui::art::{Dye, Prop, Sprite};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::keymap::Act;
use crate::ui::layout::Cut;
use crate::ui::theme::{Look, Tone};

const RING: f32 = 1.2;
const RATTLE: f32 = 0.5;

pub fn draw(tab: &EscapeTab, c: &mut Canvas, area: Rect, escape: &Escape) {
    let side = area.width * 9 / 40;
    let (watch, rest) = area.cut_left(side);
    let (phone, padlock) = rest.cut_right(side);
    draw_watch(tab, c, watch, escape);
    draw_phone(tab, c, phone, escape);
    draw_padlock(tab, c, padlock, escape);
    for (pane, act) in [(watch, Act::Run), (phone, Act::Phone), (padlock, Act::Padlock)] {
        c.target(pane, act);
    }
}

fn draw_watch(tab: &EscapeTab, c: &mut Canvas, pane: Rect, escape: &Escape) {
    let (text, limit, running) = (c.text, escape.room().limit(), tab.next_minute.is_some());
    let (face, gauge) = c.panel(pane, &t!(text, "pane-watch"), Tone::Border).inset(1, 0).cut_bottom(2);
    let left = limit.since(escape.now());
    let tone = if left * 5 <= limit.0 { Tone::Bad } else { Tone::Accent };
    c.digits(
        face.inset(0, face.height / 8),
        &format!("{:02}", escape.now().0),
        if running { tone } else { Tone::Text },
    );
    c.bar(gauge.row(0), left as f32 / limit.0.max(1) as f32, 0.0, tone);
    c.write_centred(gauge.row(1), &t!(text, "watch-left", n = left), Tone::Faint);
    c.badge(
        pane,
        &format!("{} ×{}", if running { "▶" } else { "■" }, SPEEDS[tab.speed]),
        if running { Tone::Good } else { Tone::Faint },
    );
}

fn draw_phone(tab: &EscapeTab, c: &mut Canvas, pane: Rect, escape: &Escape) {
    let (text, ring) = (c.text, c.animation(tab.ringing, RING));
    let fresh = escape.ending().is_none() && escape.replies().last() == Some(&escape.now());
    let field = tab.typing.as_ref().filter(|(step, _)| *step == Step::Send);
    let tone = match ring {
        Some(time) if (time * 8.0) as u32 % 2 == 1 => Tone::Text,
        _ if fresh => Tone::Good,
        _ if field.is_some() => Tone::Accent,
        _ => Tone::Border,
    };
    let mut inside = c.panel(pane, &t!(text, "pane-phone"), tone).inset(1, 0);
    if fresh {
        c.badge(pane, &t!(text, "phone-reply"), tone.marked());
    } else if let Some(allowed) = escape.room().numbers().messages {
        c.badge(pane, &t!(text, "phone-used", n = escape.timetable().messages(), of = allowed), Tone::Faint);
    }
    if let Some((_, field)) = field {
        let (above, row) = inside.cut_bottom(1);
        let rest = c.write(row, &t!(text, "field-send"), Tone::Text).after(1);
        field.draw(c, rest.cut_left(10).0, true);
        inside = above;
    }
    if inside.width >= 60 && inside.height >= 8 {
        let (portrait, rest) = inside.cut_left(18);
        c.sprite(portrait.cut_left(16).0, Sprite::prop(Prop::Dandelion), Dye::Natural);
        inside = rest;
    }
    let lines = inbox(escape, text, inside.width, fresh);
    // Until something has happened, the start of the story matters more than its end.
    let hidden = if escape.played().is_empty() { 0 } else { lines.len().saturating_sub(inside.height.into()) };
    let inside = inside.middle(inside.width, (lines.len() - hidden).clamp(8, 1000) as u16);
    for ((look, line), row) in lines[hidden..].iter().zip(inside.rows()) {
        c.write(row, line, *look);
    }
}

fn inbox(escape: &Escape, text: Text, columns: u16, fresh: bool) -> Vec<(Look, String)> {
    let story = match escape.puzzle().source {
        RoomSource::Chapter(chapter) => text.about_room("story", chapter),
        _ => t!(text, "story-any"),
    };
    let mut lines = vec![(Tone::Magic.bold(), t!(text, "dandelion"))];
    lines.extend(wrap(&story, columns).into_iter().map(|line| (Tone::Text.into(), line)));
    let opened = escape.ending().and_then(|ending| ending.out);
    let sends = escape.played().iter().chain(escape.answers()).dedup_with_count().map(
        |(copies, &Row { minute, action, code })| {
            let (label, times) = (escape.label(code), if copies > 1 { format!(" ×{copies}") } else { String::new() });
            match action {
                Step::Send => (minute, timeline::tone(code).into(), format!("{minute:>3} → {label}{times}")),
                Step::Try if opened == Some(minute) && escape.revealed() == Some(code) => {
                    (minute, Tone::Good.into(), format!("{minute:>3} ▼ {label} {}", t!(text, "inbox-opened")))
                }
                Step::Try => {
                    (minute, Tone::Bad.into(), format!("{minute:>3} ▼ {label}{times} {}", t!(text, "inbox-stuck")))
                }
            }
        },
    );
    let replies = escape.replies().into_iter().map(|minute| {
        let look = if fresh && minute == escape.now() { Tone::Good.marked() } else { Tone::Good.bold() };
        (minute, look, format!("{minute:>3} ← {} ", t!(text, "message-right")))
    });
    let entries = replies.chain(sends).sorted_by_key(|&(minute, ..): &(Minute, Look, String)| minute);
    lines.extend(entries.map(|(_, look, line)| (look, line)));
    if escape.replies().is_empty() && !escape.played().is_empty() {
        lines.push((Tone::Faint.into(), format!("{:>3}   {}", escape.now(), t!(text, "message-none"))));
    }
    lines
}

fn draw_padlock(tab: &EscapeTab, c: &mut Canvas, pane: Rect, escape: &Escape) {
    let text = c.text;
    let field = tab.typing.as_ref().filter(|(step, _)| *step == Step::Try);
    let calls = field.is_some() || escape.deduced().is_some() && escape.ending().is_none();
    let inside = c.panel(pane, &t!(text, "pane-padlock"), if calls { Tone::Accent } else { Tone::Border }).inset(1, 0);
    let (mut picture, lines) = inside.cut_bottom(if inside.height >= 7 { 2 } else { 1 });
    if let Some(time) = c.animation(tab.rattling, RATTLE) {
        picture.x = picture.x + (time * 24.0) as u16 % 3 - 1;
    }
    let (prop, dye, tone, state) = if escape.ending().is_some_and(|ending| ending.out.is_some()) {
        (Prop::PadlockOpen, Dye::Natural, Tone::Good, t!(text, "padlock-open"))
    } else if escape.now() < escape.padlock_free_at() {
        let rusty = Dye::Towards(c.theme.ink(Tone::Bad), 0.45);
        (Prop::Padlock, rusty, Tone::Bad, t!(text, "padlock-jammed", n = escape.padlock_free_at()))
    } else {
        (Prop::Padlock, Dye::Natural, Tone::Faint, t!(text, "padlock-ready"))
    };
    c.sprite(picture, Sprite::prop(prop), dye);
    if lines.height > 1 || field.is_none() {
        c.write_centred(lines.below(u16::from(lines.height > 1 && field.is_none())), &state, tone);
    }
    if let Some((_, field)) = field {
        let rest = c.write(lines.cut_bottom(1).1.middle(14, 1), &t!(text, "field-code"), Tone::Text).after(1);
        field.draw(c, rest, true);
    }
}
