//! Stars, records and the story so far.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::content::{Book, Chapter};
use crate::game::{Opponent, Profile, Trial};
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Menu, stars};
use crate::ui::{duel, escape};

/// Where each column starts: number, room, its stars, its record, monster, its stars, its record.
const COLUMNS: [u16; 7] = [0, 3, 28, 33, 44, 61, 66];

pub struct Journal {
    menu: Menu,
    trial: Trial,
}

impl Journal {
    pub fn new(profile: &Profile) -> Self {
        let (chapter, trial) = profile.progress().next().unwrap_or((profile.content().last_chapter(), Trial::Room));
        Self { menu: Menu { selected: chapter.index() }, trial }
    }
}

impl Screen for Journal {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Journal
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Left => self.trial = Trial::Room,
            Intent::Right => self.trial = Trial::Duel,
            _ => {}
        }
        let is_chosen = self.menu.chooses(intent, cx.profile().content().chapters().len());
        match (cx.profile().content().chapters().nth(self.menu.selected).filter(|_| is_chosen), self.trial) {
            (Some(chapter), Trial::Room) => escape::enter(chapter.room_id(), cx),
            (Some(chapter), Trial::Duel) => duel::start(Opponent::Listed(chapter.guardian().id()), cx),
            (None, _) => {}
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, progress, collection) = (c.text, cx.profile().progress(), cx.profile().collection());
        let (earned, all) = progress.star_count();
        let title = t!(text, "title-journal", n = earned, of = all);
        let chapters: Vec<Chapter> = cx.profile().content().chapters().collect();
        let list_rows = chapters.len() as u16 * if area.height >= 34 { 2 } else { 1 };
        let inside = c.window(area, (80, list_rows + 9), &title, Tone::Accent);
        if let Some((earned, all)) = progress.book_star_count(Book::Second) {
            let border = Rect { y: inside.bottom(), height: 1, ..inside };
            c.badge(border, &t!(text, "journal-book", n = earned, of = all), Tone::Accent);
        }
        for (column, name) in [(1, "room"), (3, "worst"), (4, "monster"), (6, "turns")] {
            c.write(inside.after(COLUMNS[column] + 2), &text.of("journal", name), Tone::Faint);
        }
        let [list, rest] = inside.below(1).layout(&Layout::vertical([Length(list_rows), Fill(1)]));
        self.menu.draw(c, list, chapters.len(), |c, row, index| {
            let chapter = chapters[index];
            let (room, duel) = (progress.room(chapter.room_id()), progress.duel(chapter.guardian().id()));
            let (name, star) =
                if chapter <= progress.chapter() { (Tone::Text, Tone::Accent) } else { (Tone::Disabled, Tone::Border) };
            let name = |trial| name.marked_if(index == self.menu.selected && trial == self.trial);
            let worst = room.best_worst.zip(chapter.room().file.par).map(|(worst, par)| format!("{worst}/{par}"));
            let cells = [
                (format!("{:>2}", chapter.number()), Tone::Faint.into()),
                (text.about_room("room", chapter.room_id()), name(Trial::Room)),
                (stars(room.stars), star.into()),
                (worst.unwrap_or_default(), Tone::Faint.into()),
                (text.monster(chapter.guardian().monster()), name(Trial::Duel)),
                (stars(duel.stars), star.into()),
                (duel.fewest_turns.map(|turns| turns.to_string()).unwrap_or_default(), Tone::Faint.into()),
            ];
            for ((cell, tone), start) in cells.into_iter().zip(COLUMNS) {
                c.write(row.after(start), &cell, tone);
            }
        });
        let [story, totals] = rest.below(1).layout(&Layout::vertical([Fill(1), Length(2)]));
        let selected = chapters[self.menu.selected];
        let words = if selected <= progress.chapter() {
            text.about_room("story", selected.room_id())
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
