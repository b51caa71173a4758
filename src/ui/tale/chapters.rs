//! The open tale's chapters with their stars, beside the story of the one that is selected.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::Shelf;
use crate::game::{Command, Mode, OpenTale, ProfileCommand, Trial};
use crate::text::t;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::{Canvas, shortened, wrap_all};
use crate::ui::escape::picture;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, PartScreen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Menu, Scroll, stars};

/// These entries follow the chapters.
const WAYS_OUT: [&str; 2] = ["tales-others", "hunt-menu-campaign"];
const FEWEST_PICTURE_ROWS: u16 = 5;

pub struct Chapters(Menu, Scroll);

impl Chapters {
    pub fn new(tale: &OpenTale) -> Self {
        Self(Menu { selected: tale.index() }, Scroll(0))
    }
}

impl PartScreen for Chapters {
    type Part = OpenTale;

    fn scope(&self, _: &OpenTale) -> Scope {
        Scope::Chapters
    }

    fn act(&mut self, intent: Intent, tale: &OpenTale, cx: &mut Context) {
        let (here, count) = (tale.index(), tale.tale().chapters.len());
        match intent {
            Intent::PageUp | Intent::PageDown => self.1.act(intent),
            _ => self.1 = Scroll(0),
        }
        if !self.0.chooses(intent, count + WAYS_OUT.len()) {
            return;
        }
        let is_over = tale.next().is_none_or(|(next, _)| next != here);
        match self.0.selected {
            selected if selected == count => return cx.open(Shelf::default()),
            selected if selected > count => _ = cx.run(ProfileCommand::Switch(Mode::Campaign)),
            selected if selected == here && !is_over => _ = cx.run(Command::GoOn),
            selected => _ = cx.run(Command::EnterChapter(selected)),
        }
        cx.seen.tale_chapter = cx.profile().tales().open().map(|it| (it.tale().id, it.index()));
        cx.close_all();
    }

    fn coach(&self, tale: &OpenTale, cx: &Context) -> Option<Notice> {
        match (tale.next(), cx.profile().tales().stars_put_aside()) {
            (None, _) => Some((Tone::Good, t!(cx.text(), "tale-won"))),
            (_, 0) => None,
            (_, aside) => Some((Tone::Info, t!(cx.text(), "tale-stars-aside", n = aside))),
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, open: &OpenTale, _: &Context) {
        let text = c.text;
        let (tale, size) = (open.tale(), if area.width >= 110 && area.height >= 33 { (108, 33) } else { (80, 21) });
        let inside = c.window(area, size, &shortened(&text.byline(&tale.title, &tale.author), 72), Tone::Accent);
        let [list, _, detail] = inside.layout(&Layout::horizontal([Length(35), Length(1), Fill(1)]));
        self.0.draw(c, list.inset(0, 1), tale.chapters.len() + WAYS_OUT.len(), |c, row, index| {
            let Some(chapter) = tale.chapters.get(index) else {
                c.write(row.after(3), &t!(text, WAYS_OUT[index - tale.chapters.len()]), Tone::Info);
                return;
            };
            let earned = [Trial::Room, Trial::Duel].into_iter().filter_map(|trial| open.stars(index, trial).map(stars));
            let rest = c.write_right(row, &earned.collect::<Vec<_>>().join(" "), Tone::Accent).before(1);
            let rest = c.write(rest, &format!("{:>2} ", index + 1), Tone::Faint);
            c.write(rest, &shortened(&text.chapter_title(chapter, index), rest.width), Tone::Text);
        });

        let Some(chapter) = tale.chapters.get(self.0.selected) else { return };
        let story = text.told(&chapter.narration.story).map(|it| (Tone::Magic, it));
        let words: Vec<_> = story.into_iter().chain(text.lent(chapter).map(|it| (Tone::Faint, it))).collect();
        let lines = wrap_all(&words, detail.width);
        let rows = lines.len() as u16;
        let rows =
            Some(detail.height.saturating_sub(rows + 1).min(20)).filter(|&it| it >= FEWEST_PICTURE_ROWS).unwrap_or(0);
        match (&chapter.puzzle, &chapter.fight) {
            _ if rows == 0 => {}
            (Some(puzzle), _) => {
                let setting = picture::told_setting(&chapter.narration, puzzle.room);
                picture::draw_furnished(c, detail.top_rows(rows), setting, puzzle.room);
            }
            (_, Some(fight)) => c.sprite_within(
                detail.top_rows(rows),
                &Sprite::told(&fight.portrait, false, text.content),
                Dye::Natural,
            ),
            _ => {}
        }
        self.1.draw(c, detail.below(rows + u16::from(rows > 0)), &lines);
    }
}
