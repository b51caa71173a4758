//! The one line that says what to do next in a room. The first chapter teaches a key at a time.

use super::EscapeTab;
use crate::content::{Chapter, RoomLesson};
use crate::game::{Escape, RoomSource, Stars};
use crate::rules::escape::{Minute, Step};
use crate::text::{Text, t};
use crate::ui::keymap::Binding;
use crate::ui::screen::{Context, Notice};
use crate::ui::theme::Tone;

pub fn advise(tab: &EscapeTab, cx: &Context) -> Notice {
    let (text, escape) = (cx.text(), cx.escape());
    let (now, free) = (escape.now(), escape.padlock_free_at());
    let replied = escape.replies().last() == Some(&now);
    let lesson_due = learning(cx).and_then(Chapter::room_lesson);
    let say = |tone, key| (tone, t!(text, key, now = now, free = free));
    match (&tab.typing, escape.deduced()) {
        (Some((Step::Send, _)), _) => say(Tone::Info, "coach-phone"),
        (Some(_), Some(_)) => say(Tone::Info, "coach-padlock"),
        (Some(_), None) if now < free => say(Tone::Fire, "coach-padlock-jammed"),
        (Some(_), None) => say(Tone::Fire, "coach-guess"),
        _ if escape.ending().is_some() => say(Tone::Faint, "coach-room-over"),
        (_, Some(_)) if replied => say(Tone::Good, "coach-reply-decides"),
        (_, Some(_)) => say(Tone::Good, "coach-deduced"),
        _ if now == escape.room().limit() => say(Tone::Bad, "coach-last-minute"),
        _ if replied => say(Tone::Good, "coach-reply"),
        _ if tab.next_minute.is_some() => say(Tone::Faint, "coach-running"),
        _ if tab.editor.is_carrying() => say(Tone::Info, "coach-carry"),
        _ if lesson_due == Some(RoomLesson::FirstSteps) && now == Minute(0) => (Tone::Info, lesson(tab, escape, text)),
        _ if escape.is_untouched() => match (lesson_due, escape.is_blank()) {
            (Some(RoomLesson::Typing), true) => say(Tone::Info, "lesson-type"),
            (Some(RoomLesson::Typing), false) if !is_safe(tab) => say(Tone::Info, "lesson-mend"),
            (Some(RoomLesson::Tries), true) => say(Tone::Info, "lesson-try"),
            (Some(RoomLesson::Copies), false) if !is_safe(tab) => say(Tone::Info, "lesson-counts"),
            (_, true) if !cx.profile.allowed().retries => say(Tone::Info, "coach-trade"),
            (_, true) => say(Tone::Faint, "coach-start"),
            _ => say(Tone::Faint, "coach-stopped"),
        },
        _ if lesson_due == Some(RoomLesson::Pencil) => say(Tone::Info, "lesson-pencil"),
        _ => say(Tone::Faint, "coach-stopped"),
    }
}

/// The footer keeps to the keys that are of use just now.
pub fn matters(tab: &EscapeTab, binding: &Binding, cx: &Context) -> bool {
    let escape = cx.escape();
    let is_planning = escape.is_untouched() && tab.next_minute.is_none();
    let has_rows = !escape.scheduled().is_empty();
    match binding.name {
        "send" | "code" | "jump" => is_planning || escape.deduced().is_some(),
        "try" => {
            is_planning
                && !matches!(
                    learning(cx).and_then(Chapter::room_lesson),
                    Some(RoomLesson::FirstSteps | RoomLesson::Typing)
                )
        }
        "run" => escape.deduced().is_none() && (has_rows || !is_planning),
        "next" | "speed" | "wait" => !is_planning && escape.deduced().is_none(),
        "watch" => is_planning && has_rows && !is_safe(tab),
        "remove" | "carry" | "undo" => is_planning && has_rows,
        "open" | "pencil" | "retry" => !is_planning,
        "crowbar" => cx.profile.allowed().leaving,
        "minute" | "ten-minutes" | "now" | "verdict" | "phone" | "load" => false,
        _ => true,
    }
}

/// The chapter whose room this is, until it has a star.
fn learning(cx: &Context) -> Option<Chapter> {
    let RoomSource::Listed(room) = cx.escape().puzzle().source else { return None };
    cx.profile.content().chapter_of(room).filter(|_| cx.profile.progress().room(room).stars == Stars::NONE)
}

fn is_safe(tab: &EscapeTab) -> bool {
    tab.verdict.as_ref().is_some_and(|verdict| verdict.is_safe())
}

fn lesson(tab: &EscapeTab, escape: &Escape, text: Text) -> String {
    let (timetable, editor) = (escape.timetable(), &tab.editor);
    let gap = escape.room().window_width();
    match timetable.rows() {
        _ if is_safe(tab) => t!(text, "lesson-run"),
        [] => t!(text, "lesson-send"),
        [only] if only.code == editor.lane => t!(text, "lesson-lane"),
        [only] if editor.minute.0.abs_diff(only.minute.0) < gap => t!(text, "lesson-minute", n = only.minute + gap),
        [_] => t!(text, "lesson-second"),
        _ => t!(text, "lesson-unsafe"),
    }
}
