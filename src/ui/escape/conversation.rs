//! The phone as a conversation: the player's texts on the right, Dandelion on the left, and what happens in between.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::timeline;
use crate::game::view::{Happening, RoomView};
use crate::game::{Escape, Tried};
use crate::rules::escape::{Channel, Minute, Row, Side, Step};
use crate::text::{Text, t};
use crate::ui::canvas::{Canvas, shortened, width, wrap};
use crate::ui::theme::{Look, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Speaker {
    Player,
    Dandelion,
    /// Nobody says it. It just happens.
    Room,
}

/// One thing that was said or that happened.
pub struct Entry {
    speaker: Speaker,
    minute: Option<Minute>,
    look: Look,
    words: String,
}

/// How many rows the player has scrolled from where the conversation rests.
#[derive(Default)]
pub struct Conversation {
    scrolled: isize,
}

impl Conversation {
    pub fn scroll(&mut self, rows: isize) {
        self.scrolled += rows;
    }

    /// It rests on its newest line or, while there is only the story, on its first.
    pub fn draw(&mut self, c: &mut Canvas, area: Rect, pane: Rect, view: &RoomView) {
        let (text, escape) = (c.text, view.escape);
        let story = Entry {
            speaker: Speaker::Dandelion,
            minute: None,
            look: Tone::Text.into(),
            words: text.story(escape.solved_room()),
        };
        let entries = [story]
            .into_iter()
            .chain(view.log.iter().map(|&it| Entry::of(it, escape, text)))
            .chain(waiting(escape, text));
        let digits = escape.room().limit().to_string().len();
        let rows: Vec<_> = entries.flat_map(|entry| entry.rows(area.width, digits)).collect();
        let hidden = rows.len().saturating_sub(area.height.into());
        let rest = if view.log.is_empty() { 0 } else { hidden };
        let first = rest.saturating_add_signed(self.scrolled).min(hidden);
        self.scrolled = first as isize - rest as isize;
        for ((speaker, look, words), row) in rows[first..].iter().zip(area.rows()) {
            if *speaker == Speaker::Player {
                c.write_right(row, words, *look);
            } else {
                c.write(row, words, *look);
            }
        }
        c.more_arrows(pane, area, [first > 0, first < hidden]);
    }
}

impl Entry {
    pub fn of(happening: Happening, escape: &Escape, text: Text) -> Self {
        let rules = *escape.room().rules();
        let times = |copies| if copies > 1 { format!(" ×{copies}") } else { String::new() };
        let (speaker, look, words) = match happening {
            Happening::Sent { row, copies } => {
                (Speaker::Player, timeline::tone(row.code.first()).into(), question(row, escape, text) + &times(copies))
            }
            Happening::Tried { row, copies, result } => {
                let (tone, key) = match result {
                    Tried::Opened => (Tone::Good, "inbox-opened"),
                    Tried::Wrong(None) => (Tone::Bad, "inbox-stuck"),
                    Tried::Wrong(Some(Side::Higher)) => (Tone::Fire, "inbox-too-low"),
                    Tried::Wrong(Some(Side::Lower)) => (Tone::Fire, "inbox-too-high"),
                    Tried::Jammed => (Tone::Bad, "inbox-jammed"),
                };
                (Speaker::Room, tone.into(), format!("▼ {}{} {}", escape.name(row.code), times(copies), t!(text, key)))
            }
            Happening::Reply(channel, minute) => {
                let key = match channel {
                    Channel::Raven => "message-raven",
                    _ if rules.group > 1 || rules.right > 1 => "message-some-right",
                    _ => "message-right",
                };
                let is_fresh = escape.has_fresh_reply() && minute == escape.now();
                let look = if is_fresh { Tone::Good.marked() } else { Tone::Good.bold() };
                (Speaker::Dandelion, look, format!("● {}", t!(text, key)))
            }
            Happening::Remark(_, remark) => (Speaker::Dandelion, Tone::Faint.into(), text.remark(escape, remark)),
            Happening::Silence(row, _) => {
                let key = if row.action == Step::Raven { "inbox-raven-silence" } else { "inbox-silence" };
                let codes = text.list(row.code.iter().map(|code| escape.label(code)));
                (Speaker::Room, Tone::Sand.into(), t!(text, key, code = codes))
            }
            Happening::Thawed(_) => (Speaker::Room, Tone::Info.into(), t!(text, "inbox-thawed")),
            Happening::JamOver(_) => (Speaker::Room, Tone::Accent.into(), t!(text, "inbox-jam-over")),
            Happening::SignalBack(_) => (Speaker::Room, Tone::Info.into(), t!(text, "inbox-signal-back")),
        };
        Self { speaker, minute: Some(happening.minute()), look, words }
    }

    /// Draws it in one row, where there is no room for the whole conversation.
    pub fn draw_alone(&self, c: &mut Canvas, row: Rect) {
        let words = format!("{} {}", self.minute.unwrap_or_default(), self.words);
        c.write(row, &shortened(&words, row.width), self.look);
    }

    /// Its words, wrapped, with the minute on the speaker's side of the first row.
    fn rows(self, columns: u16, digits: usize) -> Vec<(Speaker, Look, String)> {
        let Some(minute) = self.minute else {
            return wrap(&self.words, columns).into_iter().map(|line| (self.speaker, self.look, line)).collect();
        };
        let margin = digits as u16 + if self.speaker == Speaker::Room { 3 } else { 1 };
        let row = |(at, line): (usize, String)| {
            let time = format!("{:>digits$}", if at == 0 { minute.to_string() } else { String::new() });
            let words = match self.speaker {
                Speaker::Player => format!("{line} {time}"),
                Speaker::Dandelion => format!("{time} {line}"),
                Speaker::Room if at > 0 => format!("{time}   {line}"),
                Speaker::Room => match columns.saturating_sub(margin + width(&line) + 1) {
                    0 => format!("{time} ─ {line}"),
                    spare => format!("{time} ─ {line} {}", "─".repeat(spare.into())),
                },
            };
            (self.speaker, self.look, words)
        };
        wrap(&self.words, columns.saturating_sub(margin)).into_iter().enumerate().map(row).collect()
    }
}

fn question(row: Row, escape: &Escape, text: Text) -> String {
    let codes = row.code.iter().map(|code| escape.label(code)).join(", ");
    let question = t!(text, if row.code.count() > 1 { "ask-group" } else { "ask-one" }, code = codes);
    if row.action == Step::Raven { t!(text, "ask-by-raven", question = question) } else { question }
}

/// The last line says whether it is worth looking at the phone just now.
fn waiting(escape: &Escape, text: Text) -> Option<Entry> {
    escape.still_planning().ok()?;
    let next = escape.next_chance_of_a_reply()?;
    let (tone, words) = if next <= escape.now() + 1 {
        (Tone::Accent, t!(text, "waiting-now"))
    } else {
        (Tone::Disabled, t!(text, "waiting-until", n = next))
    };
    Some(Entry { speaker: Speaker::Dandelion, minute: None, look: tone.into(), words: format!("··· {words}") })
}
