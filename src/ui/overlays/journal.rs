//! Stars, records and the story so far.

use ratatui::layout::Rect;

use crate::game::{Chapter, Profile};
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Act, Scope};
use crate::ui::layout::Cut;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Menu, stars};

/// Where each column starts: number, room, its stars, its record, monster, its stars, its record.
const COLUMNS: [u16; 7] = [0, 3, 28, 33, 44, 61, 66];

pub struct Journal(Menu);

impl Journal {
    pub fn new(profile: &Profile) -> Self {
        Self(Menu { selected: profile.progress().chapter().index() })
    }
}

impl Screen for Journal {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Journal
    }

    fn act(&mut self, act: Act, _: &mut Context) {
        self.0.chooses(act, Chapter::COUNT);
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, progress, collection) = (c.text, cx.profile.progress(), cx.profile.collection());
        let earned: usize =
            Chapter::all().map(|it| progress.record(it)).map(|it| it.room.count() + it.duel.count()).sum();
        let title = t!(text, "title-journal", n = earned, of = Chapter::COUNT * 6);
        let list_rows = if area.height >= 34 { Chapter::COUNT * 2 } else { Chapter::COUNT } as u16;
        let inside = c.window(area, (80, list_rows + 9), &title, Tone::Accent);
        for (column, name) in [(1, "room"), (3, "worst"), (4, "monster"), (6, "turns")] {
            c.write(inside.after(COLUMNS[column] + 2), &text.of("journal", name), Tone::Faint);
        }
        let (list, rest) = inside.below(1).cut_top(list_rows);
        let chapters: Vec<Chapter> = Chapter::all().collect();
        self.0.draw(c, list, chapters.len(), |c, row, index| {
            let (chapter, record) = (chapters[index], progress.record(chapters[index]));
            let (name, star) =
                if chapter <= progress.chapter() { (Tone::Text, Tone::Accent) } else { (Tone::Disabled, Tone::Border) };
            let worst = record.best_worst.zip(chapter.room().par).map(|(worst, par)| format!("{worst}/{par}"));
            let cells = [
                (format!("{:>2}", chapter.number()), Tone::Faint),
                (text.about_room("room", chapter), name),
                (stars(record.room), star),
                (worst.unwrap_or_default(), Tone::Faint),
                (text.monster(chapter.monster()), name),
                (stars(record.duel), star),
                (record.fewest_turns.map(|turns| turns.to_string()).unwrap_or_default(), Tone::Faint),
            ];
            for ((cell, tone), start) in cells.into_iter().zip(COLUMNS) {
                c.write(row.after(start), &cell, tone);
            }
        });
        let (story, totals) = rest.below(1).cut_bottom(2);
        let selected = chapters[self.0.selected];
        let words = if selected <= progress.chapter() {
            text.about_room("story", selected)
        } else {
            t!(text, "refusal-locked", n = progress.chapter())
        };
        c.paragraph(story, &words, Tone::Magic);
        let done = progress.totals;
        c.write(
            totals,
            &t!(
                text,
                "journal-rooms",
                escapes = done.escapes,
                daily = done.daily_rooms,
                generated = done.generated_rooms
            ),
            Tone::Faint,
        );
        let words = t!(
            text,
            "journal-fights",
            wins = done.wins,
            losses = done.losses,
            packs = collection.packs_opened(),
            gifts = collection.gifts()
        );
        c.write(totals.row(1), &words, Tone::Faint);
    }
}
