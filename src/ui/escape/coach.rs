//! The one line that says what to do next in a room. The first chapter teaches a key at a time.

use super::EscapeTab;
use crate::game::{Chapter, Escape, Half, RoomSource, Stars};
use crate::rules::escape::{Minute, Step};
use crate::solve::escape::prove;
use crate::text::{Text, t};
use crate::ui::screen::{Context, Notice};
use crate::ui::theme::Tone;

pub fn advise(tab: &EscapeTab, cx: &Context) -> Notice {
    let (text, escape) = (cx.text(), cx.profile.escape());
    let (now, free) = (escape.now(), escape.padlock_free_at());
    let replied = escape.replies().last() == Some(&now);
    let is_learning = escape.puzzle().source == RoomSource::Chapter(Chapter::FIRST)
        && cx.profile.progress().stars(Chapter::FIRST, Half::Room) == Stars::NONE;
    let say = |tone, key| (tone, t!(text, key, now = now, free = free));
    match (&tab.typing, escape.deduced()) {
        (Some((Step::Send, _)), _) => say(Tone::Info, "coach-phone"),
        (Some(_), Some(_)) => say(Tone::Info, "coach-padlock"),
        (Some(_), None) if now < free => say(Tone::Fire, "coach-padlock-jammed"),
        (Some(_), None) => say(Tone::Fire, "coach-guess"),
        _ if escape.ending().is_some() => say(Tone::Faint, "refusal-room-over"),
        (_, Some(_)) if replied => say(Tone::Good, "coach-reply-decides"),
        (_, Some(_)) => say(Tone::Good, "refusal-deduced"),
        _ if now == escape.room().limit() => say(Tone::Bad, "coach-last-minute"),
        _ if replied => say(Tone::Good, "coach-reply"),
        _ if tab.next_minute.is_some() => say(Tone::Faint, "coach-running"),
        _ if is_learning && now == Minute(0) => (Tone::Info, lesson(tab, escape, text)),
        _ if escape.is_blank() => say(Tone::Faint, "coach-start"),
        _ => say(Tone::Faint, "coach-stopped"),
    }
}

fn lesson(tab: &EscapeTab, escape: &Escape, text: Text) -> String {
    let (timetable, editor) = (escape.timetable(), &tab.editor);
    let gap = escape.room().window_width();
    match timetable.rows() {
        _ if prove(&timetable).is_ok() && tab.asked.as_ref() == Some(&timetable) => t!(text, "lesson-run"),
        _ if prove(&timetable).is_ok() => t!(text, "lesson-verdict"),
        [] => t!(text, "lesson-send"),
        [only] if only.code == editor.lane => t!(text, "lesson-lane"),
        [only] if editor.minute.0.abs_diff(only.minute.0) < gap => t!(text, "lesson-minute", n = only.minute + gap),
        [_] => t!(text, "lesson-second"),
        _ => t!(text, "lesson-unsafe"),
    }
}
