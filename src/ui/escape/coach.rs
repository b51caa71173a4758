//! The one line that says what to do next in a room. The first chapter teaches a key at a time.

use super::EscapeTab;
use super::verdict::LiveVerdict;
use crate::content::{Chapter, RoomLesson};
use crate::game::view::Happening;
use crate::game::{Escape, Front, RoomSource, Stars};
use crate::rules::escape::{Channel, Code, Minute, Step};
use crate::text::{Text, t};
use crate::ui::jobs::Task;
use crate::ui::keymap::Binding;
use crate::ui::screen::{Context, Notice};
use crate::ui::theme::Tone;

/// News stays in the line for this many minutes, which is long enough to read while the watch hurries.
const NEWS_MINUTES: u32 = 12;

pub fn advise(tab: &EscapeTab, escape: &Escape, cx: &Context) -> Notice {
    let text = cx.text();
    let (now, free) = (escape.now(), escape.padlock_free_at());
    let replied = escape.has_fresh_reply();
    let lesson_due = lesson_due(escape, cx);
    let warns = cx.profile().allowed().retries && cx.profile().settings().show_verdict;
    let say = |tone, key| (tone, t!(text, key, now = now, free = free));
    match (&tab.typing, escape.deduced()) {
        (Some(typing), _) if typing.is_choosing => {
            let key = if typing.action == Step::Try { "coach-choose-pair" } else { "coach-choose" };
            (Tone::Info, t!(text, key, n = escape.room().rules().group))
        }
        (Some(typing), _) if typing.action == Step::Send => say(Tone::Info, "coach-phone"),
        (Some(_), Some(_)) => say(Tone::Info, "coach-padlock"),
        (Some(_), None) if now < free => say(Tone::Fire, "coach-padlock-jammed"),
        (Some(_), None) => say(Tone::Fire, "coach-guess"),
        _ if escape.ending().is_some() => say(Tone::Faint, "coach-room-over"),
        (_, Some(_)) if let Some(codes) = escape.left_standing() => {
            (Tone::Good, t!(text, "coach-left-standing", code = escape.name(codes)))
        }
        (_, Some(_)) if let Some(ruling) = latest_ruling(tab, escape, text) => (Tone::Good, ruling),
        (_, Some(_)) if let Some(row) = escape.fresh_silence() => {
            (Tone::Good, t!(text, "coach-silence-decides", silence = text.silence(escape, row)))
        }
        (_, Some(_)) if let Some(codes) = escape.only_fit().filter(|_| tab.shows_odds(escape)) => {
            (Tone::Good, t!(text, "coach-found", code = escape.name(codes)))
        }
        (_, Some(_)) if escape.room().rules().right > 1 => say(Tone::Good, "coach-pair-deduced"),
        (_, Some(_)) if replied => say(Tone::Good, "coach-reply-decides"),
        (_, Some(_)) => say(Tone::Good, "coach-deduced"),
        _ if now == escape.room().limit() => say(Tone::Bad, "coach-last-minute"),
        _ if let Some(minute) = tab.lost_at().filter(|_| warns) => (Tone::Fire, t!(text, "coach-way-lost", n = minute)),
        _ if let Some(ruling) = latest_ruling(tab, escape, text) => (Tone::Sand, ruling),
        _ if escape.is_blank()
            && let Front::Hunt(hunt) = cx.profile().front()
            && let Some(ways) = tab.aims.as_ref().and_then(Task::answer) =>
        {
            (Tone::Info, text.aims(hunt, ways))
        }
        _ if escape.is_judged_live() && tab.next_minute.is_none() && !tab.editor.is_carrying() => live(escape, cx),
        _ if replied => say(Tone::Good, "coach-reply"),
        _ if let Some(news) = news(escape, text) => (Tone::Sand, news),
        _ if tab.next_minute.is_some() => say(Tone::Faint, "coach-running"),
        _ if tab.editor.is_carrying() => say(Tone::Info, "coach-carry"),
        _ if lesson_due == Some(RoomLesson::FirstSteps) && now == Minute(0) => (Tone::Info, lesson(tab, escape, text)),
        _ if escape.is_blank() && escape.room().numbers().messages == Some(0) => say(Tone::Faint, "coach-no-phone"),
        _ if escape.is_untouched() => match (lesson_due, escape.is_blank()) {
            (Some(RoomLesson::Typing), true) => say(Tone::Info, "lesson-type"),
            (Some(RoomLesson::Typing), false) if !is_safe(tab) => say(Tone::Info, "lesson-mend"),
            (Some(RoomLesson::Tries), true) => say(Tone::Info, "lesson-try"),
            (Some(RoomLesson::Copies), false) if !is_safe(tab) => say(Tone::Info, "lesson-counts"),
            (_, true) if !cx.profile().allowed().retries => say(Tone::Info, "coach-trade"),
            (_, true) => say(Tone::Faint, "coach-start"),
            _ => say(Tone::Faint, "coach-stopped"),
        },
        _ if lesson_due == Some(RoomLesson::Pencil) => say(Tone::Info, "lesson-pencil"),
        _ => say(Tone::Faint, "coach-stopped"),
    }
}

/// What has just happened by itself, if anything has.
fn news(escape: &Escape, text: Text) -> Option<String> {
    let say = |happening: &Happening| {
        Some(match *happening {
            Happening::Silence(row, _) => text.silence(escape, row),
            Happening::Thawed(_) => t!(text, "point-thawed"),
            Happening::JamOver(_) => t!(text, "point-jam-over"),
            Happening::SignalBack(_) => t!(text, "point-signal-back"),
            _ => return None,
        })
    };
    escape.view().log.iter().rev().take_while(|it| escape.now().since(it.minute()) < NEWS_MINUTES).find_map(say)
}

/// What has just been ruled out, for a player who has the odds on show.
fn latest_ruling(tab: &EscapeTab, escape: &Escape, text: Text) -> Option<String> {
    let ruling = tab.shows_odds(escape).then(|| escape.rulings(escape.last_open_minute()).pop())??;
    (escape.now().since(ruling.minute) < NEWS_MINUTES).then(|| text.ruling(&ruling, |codes| escape.name(codes)))
}

/// The footer keeps to the keys that are of use just now.
pub fn matters(tab: &EscapeTab, binding: &Binding, escape: &Escape, cx: &Context) -> bool {
    let is_planning = escape.is_untouched() && tab.next_minute.is_none();
    let has_rows = !escape.scheduled().is_empty();
    match binding.name {
        "raven" => escape.room().service(Channel::Raven).messages != Some(0) && tab.next_minute.is_none(),
        "send" if escape.room().numbers().messages == Some(0) => false,
        "send" | "try" | "code" if escape.is_judged_live() => tab.next_minute.is_none(),
        "send" | "code" | "jump" => is_planning || escape.deduced().is_some(),
        "try" => is_planning && !matches!(lesson_due(escape, cx), Some(RoomLesson::FirstSteps | RoomLesson::Typing)),
        "run" => escape.deduced().is_none() && (has_rows || !is_planning),
        "next" | "speed" | "wait" => !is_planning && escape.deduced().is_none(),
        "watch" => is_planning && has_rows && !is_safe(tab),
        "remove" | "carry" | "undo" => is_planning && has_rows,
        "open" | "pencil" | "retry" | "reasoning" => !is_planning,
        "go-back" => tab.editor.minute < escape.now() || tab.lost_at().is_some(),
        "crowbar" => cx.profile().allowed().leaving,
        "conversation" | "minute" | "ten-minutes" | "now" | "verdict" | "phone" | "load" => false,
        _ => true,
    }
}

/// In a room where the watch stops for decisions.
fn live(escape: &Escape, cx: &Context) -> Notice {
    let (text, now) = (cx.text(), escape.now());
    let entry = match escape.solved_room().source {
        RoomSource::Listed(room) => cx.profile().content().book_room(room),
        _ => None,
    };
    let key = match entry.and_then(|it| it.teaches) {
        Some(rule) if escape.is_blank() => return (Tone::Info, t!(text, &format!("lesson-rule-{rule}"))),
        _ if escape.is_untouched() && escape.solved_room().is_live => "coach-live",
        _ if escape.is_blank() && escape.room().numbers().messages == Some(0) => "coach-no-phone",
        _ if escape.is_blank() => "coach-start",
        _ if escape.is_untouched() => "coach-stopped",
        _ if escape.has_fresh_reply() => "coach-decide-reply",
        _ if let Some(row) = escape.fresh_silence() => {
            return (Tone::Sand, t!(text, "coach-decide-silence", silence = text.silence(escape, row)));
        }
        _ if now == escape.room().thaw() && now > Minute(0) => "coach-decide-thawed",
        _ if escape.room().dark(Channel::Phone).spans().any(|span| *span.end() + 1 == now) => "coach-decide-signal",
        _ if now == escape.padlock_free_at() => "coach-decide-free",
        _ => "coach-decide",
    };
    (Tone::Info, t!(text, key, now = now))
}

/// The chapter whose room this is, until it has a star.
pub fn learning(escape: &Escape, cx: &Context) -> Option<Chapter> {
    let RoomSource::Listed(room) = escape.solved_room().source else { return None };
    cx.profile().content().chapter_of(room).filter(|_| cx.profile().progress().room(room).stars == Stars::NONE)
}

fn lesson_due(escape: &Escape, cx: &Context) -> Option<RoomLesson> {
    learning(escape, cx)?.room_lesson()
}

fn is_safe(tab: &EscapeTab) -> bool {
    tab.verdict.as_ref().is_some_and(LiveVerdict::is_safe)
}

fn lesson(tab: &EscapeTab, escape: &Escape, text: Text) -> String {
    let (timetable, editor) = (escape.timetable(), &tab.editor);
    let gap = escape.room().window_width();
    let label = |index| escape.label(Code::from_index(index)).to_string();
    match timetable.rows() {
        _ if is_safe(tab) => t!(text, "lesson-run"),
        [] => t!(text, "lesson-send"),
        [only] if only.code.has(editor.lane) => t!(text, "lesson-lane", second = label(1)),
        [only] if editor.minute.0.abs_diff(only.minute.0) < gap => t!(text, "lesson-minute", n = only.minute + gap),
        [_] => t!(text, "lesson-second"),
        _ => t!(text, "lesson-unsafe", first = label(0), second = label(1)),
    }
}
