//! The watch, the phone's inbox and the padlock.

use ratatui::layout::Rect;

use super::typing::Typing;
use super::{EscapeTab, SPEEDS, timeline};
use crate::game::view::{Happening, RoomView};
use crate::game::{Escape, Tried};
use crate::rules::escape::{Channel, Row, Side, Step};
use crate::text::{Text, t};
use crate::ui::art::{Dye, Prop, Sprite};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::layout::Within;
use crate::ui::theme::{Look, Tone};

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
    if running {
        c.badge(pane, &format!("▶ ×{}", SPEEDS[tab.speed]), Tone::Good);
    }
}

pub fn draw_phone(tab: &EscapeTab, c: &mut Canvas, pane: Rect, view: &RoomView, ring: Option<f32>) {
    let (text, escape) = (c.text, view.escape);
    let fresh = escape.has_fresh_reply();
    let field = tab.typing.as_ref().filter(|typing| typing.action != Step::Try);
    let tone = match ring {
        Some(time) if (time * 8.0) as u32 % 2 == 1 => Tone::Text,
        _ if fresh => Tone::Good,
        _ if field.is_some() => Tone::Accent,
        _ => Tone::Border,
    };
    let mut inside = c.panel(pane, &t!(text, "pane-phone"), tone);
    inside = inside.inset((inside.width > 32).into(), 0);
    if fresh {
        c.badge(pane, &t!(text, "phone-reply"), tone.marked());
    } else if let Some(allowed @ 1..) = escape.room().numbers().messages {
        c.badge(
            pane,
            &t!(text, "phone-used", n = escape.timetable().on(Channel::Phone).count(), of = allowed),
            Tone::Faint,
        );
    }
    if let Some(typing) = field {
        draw_field(c, inside.bottom_rows(1), typing);
        inside = inside.above(1);
    }
    if inside.width >= 60 && inside.height >= 7 {
        c.sprite(inside.left_columns(16), Sprite::prop(Prop::Dandelion), Dye::Natural);
        inside = inside.after(18);
    }
    let mut lines = inbox(view, text, inside.width, fresh);
    let hidden = lines.len().saturating_sub(inside.height.into());
    // Until something has happened, the start of the story matters more than its end or its teller.
    lines.drain(..if escape.played().is_empty() { hidden.min(1) } else { hidden });
    if lines.len() > inside.height.into() {
        c.badge(pane.bottom_rows(1), "…", Tone::Faint);
    }
    for ((look, line), row) in lines.iter().zip(inside.rows()) {
        c.write(row, line, *look);
    }
}

fn inbox(view: &RoomView, text: Text, columns: u16, fresh: bool) -> Vec<(Look, String)> {
    let escape = view.escape;
    let digits = escape.room().limit().to_string().len();
    let story = text.story(escape.puzzle());
    let mut lines = vec![(Tone::Magic.bold(), t!(text, "dandelion"))];
    lines.extend(wrap(&story, columns).into_iter().map(|line| (Tone::Text.into(), line)));
    lines.extend(log(view, text, fresh));
    if escape.replies().concat().is_empty() && escape.messages_sent() > 0 && escape.ending().is_none() {
        lines.push((Tone::Faint.into(), format!("{:>digits$}   {}", escape.now(), t!(text, "message-none"))));
    }
    lines
}

fn log(view: &RoomView, text: Text, fresh: bool) -> Vec<(Look, String)> {
    let escape = view.escape;
    let (digits, mut lines) = (escape.room().limit().to_string().len(), Vec::new());
    for &happening in &view.log {
        let entry = |mark, row: Row, copies| {
            let times = if copies > 1 { format!(" ×{copies}") } else { String::new() };
            format!("{mark} {}{times}", escape.name(row.code))
        };
        let (look, words) = match happening {
            Happening::Sent { row, copies } => (
                timeline::tone(row.code.first()).into(),
                entry(if row.action == Step::Raven { '▲' } else { '→' }, row, copies),
            ),
            Happening::Tried { row, copies, result } => {
                let (tone, key) = match result {
                    Tried::Opened => (Tone::Good, "inbox-opened"),
                    Tried::Wrong(None) => (Tone::Bad, "inbox-stuck"),
                    Tried::Wrong(Some(Side::Higher)) => (Tone::Fire, "inbox-too-low"),
                    Tried::Wrong(Some(Side::Lower)) => (Tone::Fire, "inbox-too-high"),
                    Tried::Jammed => (Tone::Bad, "inbox-jammed"),
                };
                (tone.into(), format!("{} {}", entry('▼', row, copies), t!(text, key)))
            }
            Happening::Reply(channel, minute) => {
                let look = if fresh && minute == escape.now() { Tone::Good.marked() } else { Tone::Good.bold() };
                let key = match channel {
                    Channel::Raven => "message-raven",
                    _ if escape.room().rules().group > 1 || escape.room().rules().right > 1 => "message-some-right",
                    _ => "message-right",
                };
                (look, format!("← {} ", t!(text, key)))
            }
            // The timeline shows it.
            Happening::Silence(..) => continue,
        };
        lines.push((look, format!("{:>digits$} {words}", happening.minute())));
    }
    lines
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
    match (&tab.typing, log(view, text, escape.has_fresh_reply()).pop()) {
        (Some(typing), _) => draw_field(c, rest, typing),
        (None, Some((look, line))) => _ = c.write(rest, &line, look),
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
    typing.field.draw(c, rest.left_columns(10), true);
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
