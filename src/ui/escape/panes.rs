//! The watch, the phone's inbox and the padlock.

use std::time::Duration;

use ratatui::layout::Rect;

use super::EscapeTab;
use super::conversation::Entry;
use super::running::SPEEDS;
use super::typing::Typing;
use crate::game::Escape;
use crate::game::view::{Happening, RoomView};
use crate::rules::escape::{Channel, Step};
use crate::text::t;
use crate::ui::art::{Dye, Prop, Sprite};
use crate::ui::canvas::{Canvas, shortened};
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

pub fn draw_watch(tab: &EscapeTab, c: &mut Canvas, pane: Rect, escape: &Escape) {
    let (text, limit, running) = (c.text, escape.room().limit(), tab.next_minute.is_some());
    let inside = c.panel(pane, &t!(text, "pane-watch"), Tone::Border).inset(1, 0);
    let left = limit.since(escape.now());
    let tone = if left * 5 <= limit.0 { Tone::Bad } else { Tone::Accent };
    let (minute, face) = (format!("{:02}", escape.now().0), if running { tone } else { Tone::Text });
    let has_gauge = inside.height != 3 && inside.height > 1;
    if inside.height >= 3 {
        c.digits(inside.above(has_gauge.into()), &minute, face);
    } else {
        c.write_centred(inside, &minute, face.bold());
    }
    if has_gauge {
        c.bar(inside.bottom_rows(1), left as f32 / limit.0.max(1) as f32, 0.0, tone);
    }
    c.write_centred(pane.bottom_rows(1), &format!(" {} ", t!(text, "watch-left", n = left)), Tone::Faint);
    let is_hurrying = tab.minute_length < Duration::from_secs(1) / SPEEDS[tab.speed];
    if let Some(pace) =
        tab.pace_label.clone().or_else(|| running.then(|| if is_hurrying { "▶▶" } else { "▶" }.to_owned()))
    {
        c.badge(pane, &pace, Tone::Good);
    }
}

pub fn draw_phone(tab: &mut EscapeTab, c: &mut Canvas, pane: Rect, view: &RoomView, ring: Option<f32>) {
    let (text, escape) = (c.text, view.escape);
    let fresh = escape.has_fresh_reply();
    let field = tab.typing.as_ref().filter(|typing| typing.action != Step::Try);
    let tone = match ring {
        Some(time) if (time * 8.0) as u32 % 2 == 1 => Tone::Text,
        _ if fresh => Tone::Good,
        _ if field.is_some() => Tone::Accent,
        _ => Tone::Border,
    };
    let title = match escape.room().numbers().messages {
        Some(0) => t!(text, "pane-phone"),
        _ => shortened(&text.speaker(escape.solved_room()), pane.width / 3),
    };
    let mut inside = c.panel(pane, &title, tone);
    inside = inside.inset((inside.width > 32).into(), 0);
    if fresh {
        c.badge(pane, &t!(text, "phone-reply"), tone.marked());
    } else if let Some(allowed @ 1..) = escape.room().numbers().messages {
        let used = t!(text, "phone-used", n = escape.timetable().on(Channel::Phone).count(), of = allowed);
        c.badge(pane, &used, Tone::Faint);
    }
    if let Some(typing) = field {
        draw_field(c, inside.bottom_rows(1), typing);
        inside = inside.above(1);
    }
    if inside.width >= 60 && inside.height >= 7 {
        c.sprite(inside.left_columns(16), Sprite::prop(Prop::Dandelion), Dye::Natural);
        inside = inside.after(18);
    }
    tab.conversation.draw(c, inside, pane, view);
}

pub fn draw_padlock(tab: &EscapeTab, c: &mut Canvas, pane: Rect, escape: &Escape) {
    let text = c.text;
    let field = tab.typing.as_ref().filter(|typing| typing.action == Step::Try);
    let calls = field.is_some() || escape.deduced().is_some() && escape.ending().is_none();
    let inside = c.panel(pane, &t!(text, "pane-padlock"), if calls { Tone::Accent } else { Tone::Border });
    let (prop, dye, tone, state) = padlock_state(c, escape);
    if inside.height > 1 {
        c.sprite(inside.above(1), Sprite::prop(prop), dye);
    }
    match field {
        Some(Typing { field, .. }) => {
            let rest = c.write(inside.bottom_rows(1).middle(14, 1), &t!(text, "field-code"), Tone::Text).after(1);
            field.draw(c, rest, true);
        }
        None => c.write_centred(inside.bottom_rows(1), &state, tone),
    }
}

/// The three panes in one row.
pub fn draw_strip(tab: &EscapeTab, c: &mut Canvas, row: Rect, view: &RoomView) {
    let escape = view.escape;
    let (text, now) = (c.text, escape.now());
    let watch = format!(" {} {:02} ", if tab.next_minute.is_some() { "▶" } else { "■" }, now.0);
    let rest = c.write(row.after(1), &watch, Tone::Accent.marked()).after(2);
    let (_, _, tone, state) = padlock_state(c, escape);
    let mut rest = c.write(rest, &format!("▼ {state}"), tone).after(3);
    if let Some(allowed) = escape.room().numbers().messages {
        let used = t!(text, "phone-used", n = escape.timetable().on(Channel::Phone).count(), of = allowed);
        rest = c.write_right(rest.before(1), &used, Tone::Faint).before(1);
    }
    match (&tab.typing, view.log.iter().rfind(|it| !matches!(it, Happening::Remark(..)))) {
        (Some(typing), _) => draw_field(c, rest, typing),
        (None, Some(&happening)) => Entry::of(happening, escape, text).draw_alone(c, rest),
        (None, None) => {}
    }
}

fn draw_field(c: &mut Canvas, row: Rect, typing: &Typing) {
    let key = match typing.action {
        Step::Try => "field-code",
        _ if typing.is_choosing => "field-numbers",
        _ => "field-send",
    };
    let rest = c.write(row, &t!(c.text, key), Tone::Text).after(1);
    typing.field.draw(c, rest.left_columns(20), true);
}

fn padlock_state(c: &Canvas, escape: &Escape) -> (Prop, Dye, Tone, String) {
    let text = c.text;
    if escape.ending().is_some_and(|ending| ending.out.is_some()) {
        (Prop::PadlockOpen, Dye::Natural, Tone::Good, t!(text, "padlock-open"))
    } else if escape.now() < escape.room().thaw() {
        let icy = Dye::Towards(c.theme.ink(Tone::Info), 0.6);
        (Prop::Padlock, icy, Tone::Info, t!(text, "padlock-frozen", n = escape.padlock_free_at()))
    } else if escape.now() < escape.padlock_free_at() {
        let rusty = Dye::Towards(c.theme.ink(Tone::Bad), 0.45);
        (Prop::Padlock, rusty, Tone::Bad, t!(text, "padlock-jammed", n = escape.padlock_free_at()))
    } else {
        (Prop::Padlock, Dye::Natural, Tone::Text, t!(text, "padlock-ready"))
    }
}
