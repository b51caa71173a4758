//! Picking a room: one of the twelve, one of the second book, the daily one, a generated one, or one with the player's own numbers.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::picture;
use crate::content::{Book, RoomId};
use crate::game::{
    CampaignCommand, Escape, Profile, ProfileCommand, Programme, RoomChoice, RoomSource, SolvedRoom, Tab,
};
use crate::rules::escape::Room;
use crate::solve::escape::Difficulty;
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::{Waiting, another_room};
use crate::ui::scene::Setting;
use crate::ui::screen::{Context, Screen};
use crate::ui::tale;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Menu, cycled, stars};
use crate::ui::workshop::Workshop;

/// Its place after the chapters, behind the showing, the second book, the tales and the daily room.
const GENERATED: usize = 4;

pub struct Rooms {
    menu: Menu,
    difficulty: Difficulty,
    /// The book whose rooms are listed, unless it is the campaign's own.
    book: Option<Book>,
}

#[derive(Clone, Copy)]
enum Entry {
    Room(RoomSource),
    /// Turns to the other book.
    Book,
    Tales,
    Watch,
}

impl Rooms {
    pub fn new(escape: &Escape, profile: &Profile) -> Self {
        let at = |selected, book| Self { menu: Menu { selected }, difficulty: Difficulty::ALL[0], book };
        match escape.solved_room().source {
            RoomSource::Generated(difficulty) => Self::generated(difficulty, profile),
            RoomSource::Listed(room) if let Some(entry) = profile.content().book_room(room) => at(
                profile.content().rooms_of(entry.book).iter().position(|it| it.room == room).unwrap_or(0),
                Some(entry.book),
            ),
            _ => at(profile.progress().chapter().index(), None),
        }
    }

    pub fn generated(difficulty: Difficulty, profile: &Profile) -> Self {
        Self { menu: Menu { selected: profile.content().chapters().len() + GENERATED }, difficulty, book: None }
    }

    /// It opens at the first room that has no star.
    pub fn of_a_book(book: Book, profile: &Profile) -> Self {
        let next = profile.progress().next_in_book(book, None);
        let selected = profile.content().rooms_of(book).iter().position(|it| Some(it.room) == next).unwrap_or(0);
        Self { menu: Menu { selected }, difficulty: Difficulty::ALL[0], book: Some(book) }
    }

    fn entries(&self, cx: &Context) -> Vec<Entry> {
        let content = cx.profile().content();
        let others =
            [RoomSource::Daily((cx.setup.today)()), RoomSource::Generated(self.difficulty), RoomSource::Custom];
        let listed = |room| Entry::Room(RoomSource::Listed(room));
        if let Some(book) = self.book {
            return content.rooms_of(book).iter().map(|it| listed(it.room)).chain([Entry::Book]).collect();
        }
        content
            .chapters()
            .map(|it| listed(it.room_id()))
            .chain([Entry::Watch, Entry::Book, Entry::Tales])
            .chain(others.map(Entry::Room))
            .collect()
    }

    fn turn_book(&mut self, cx: &mut Context) {
        match cx.profile().progress().book_opens(Book::Second) {
            _ if self.book.take().is_some() => self.menu.selected = cx.profile().progress().chapter().index(),
            Ok(()) => *self = Self::of_a_book(Book::Second, cx.profile()),
            Err(refusal) => cx.refuse(refusal.say(cx.text())),
        }
    }

    /// An entry's number, its mark, and whether it is open.
    fn label(&self, entry: Entry, index: usize, cx: &Context) -> (String, String, bool) {
        let (progress, content) = (cx.profile().progress(), cx.profile().content());
        match entry {
            Entry::Room(RoomSource::Listed(room)) => {
                let is_open = content.chapter_of(room).is_none_or(|chapter| chapter <= progress.chapter())
                    && content.book_room(room).is_none_or(|it| progress.book_room_opens(it).is_ok());
                ((index + 1).to_string(), stars(progress.room(room).stars), is_open)
            }
            Entry::Room(RoomSource::Daily(date)) if progress.was_paid(date) => (String::new(), "✓".to_owned(), true),
            Entry::Room(_) => (String::new(), String::new(), true),
            Entry::Watch | Entry::Tales => ("→".to_owned(), String::new(), true),
            Entry::Book => {
                let arrow = if self.book.is_some() { "←" } else { "→" };
                (arrow.to_owned(), String::new(), progress.book_opens(Book::Second).is_ok())
            }
        }
    }

    /// Its facts, and a fainter note.
    fn about(&self, entry: Entry, cx: &Context) -> (String, String) {
        let (text, progress) = (cx.text(), cx.profile().progress());
        match entry {
            Entry::Room(RoomSource::Listed(room)) if let Some(listed) = text.content.room(room) => {
                let puzzle = SolvedRoom::listed(listed);
                let (facts, par) = (text.room_terms(puzzle.room, true), text.par(&puzzle).unwrap_or_default());
                let facts = t!(text, "room-facts", n = puzzle.room.codes().len(), facts = facts, par = par);
                match text.content.chapter_of(room) {
                    Some(chapter) if chapter > progress.chapter() => {
                        (facts, t!(text, "refusal-locked", n = progress.chapter()))
                    }
                    Some(_) => (facts, String::new()),
                    None if let Some(Err(refusal)) =
                        text.content.book_room(room).map(|it| progress.book_room_opens(it)) =>
                    {
                        (facts, refusal.say(text))
                    }
                    None => (facts, text.rule_facts(puzzle.room).join(" · ")),
                }
            }
            Entry::Room(RoomSource::Daily(_)) => (t!(text, "about-daily"), String::new()),
            Entry::Room(RoomSource::Generated(difficulty)) => {
                (t!(text, &format!("about-difficulty-{}", difficulty.number())), t!(text, "about-generated"))
            }
            Entry::Room(_) => (t!(text, "way-pitch-workshop"), String::new()),
            Entry::Watch => (t!(text, "about-showing"), String::new()),
            Entry::Tales => (t!(text, "about-tales"), String::new()),
            Entry::Book if self.book.is_some() => (t!(text, "about-first-book"), String::new()),
            Entry::Book if let Err(refusal) = progress.book_opens(Book::Second) => {
                (t!(text, "about-book"), refusal.say(text))
            }
            Entry::Book => (t!(text, "about-book"), String::new()),
        }
    }
}

impl Screen for Rooms {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Rooms
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if matches!(intent, Intent::Left | Intent::Right) && self.book.is_none() {
            self.difficulty = cycled(&Difficulty::ALL, self.difficulty, intent);
            self.menu.selected = cx.profile().content().chapters().len() + GENERATED;
        }
        let entries = self.entries(cx);
        if !self.menu.chooses(intent, entries.len()) {
            return;
        }
        match entries[self.menu.selected] {
            Entry::Room(RoomSource::Listed(room)) => enter(room, cx),
            Entry::Room(RoomSource::Daily(date)) => Waiting::for_room(RoomChoice::Daily(date), cx),
            Entry::Room(RoomSource::Generated(difficulty)) => another_room(difficulty, cx),
            Entry::Room(_) => Workshop::open(cx),
            Entry::Watch => {
                super::ShowingPage::open(Programme { seed: cx.setup.luck, room: None, plan: None }, false, cx)
            }
            Entry::Tales => cx.open(tale::Shelf::default()),
            Entry::Book => self.turn_book(cx),
        }
    }

    fn takes_paste(&mut self, pasted: &str, cx: &mut Context) {
        tale::open_pasted(pasted, cx);
    }

    fn matters(&self, binding: &Binding, _: &Context) -> bool {
        binding.name != "difficulty" || self.book.is_none()
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, entries) = (c.text, self.entries(cx));
        let rows = if area.height >= 34 { entries.len() * 2 + 1 } else { (entries.len() + 5).min(21) } as u16;
        let title = match self.book {
            None => t!(text, "title-rooms"),
            Some(Book::Second) => t!(text, "title-book"),
            Some(Book::Third) => t!(text, "way-name-third-book"),
        };
        let inside = c.window(area, (if area.width >= 110 { 108 } else { 80 }, rows), &title, Tone::Accent);
        let [list, detail] = inside.layout(&Layout::horizontal([Length(36), Fill(1)]));
        self.menu.draw(c, list, entries.len(), |c, row, index| {
            let (number, mark, open) = self.label(entries[index], index, cx);
            let name = match entries[index] {
                Entry::Room(RoomSource::Custom) => t!(text, "way-name-workshop"),
                Entry::Room(source) => text.room_name(source),
                Entry::Watch => t!(text, "title-showing"),
                Entry::Tales => t!(text, "title-tales"),
                Entry::Book => t!(text, if self.book.is_some() { "title-first-book" } else { "title-book" }),
            };
            let rest = c.write_right(row, &mark, if open { Tone::Accent } else { Tone::Border });
            let rest = c.write(rest, &format!("{number:>2} "), Tone::Faint);
            c.write(rest, &name, if open { Tone::Text } else { Tone::Disabled });
        });

        let entry = entries[self.menu.selected];
        let (facts, words) = self.about(entry, cx);
        let (setting, room) = match entry {
            Entry::Room(source @ RoomSource::Listed(id)) if let Some(listed) = text.content.room(id) => {
                (picture::setting(source, listed.file.room, text.content), listed.file.room)
            }
            _ => (
                Setting::mixed(cx.profile().spare_seed().0 ^ (self.menu.selected as u64) << self.difficulty.number()),
                Room::CLASSIC,
            ),
        };

        let word_rows = if self.book.is_some() { 9 } else { 7 };
        let [scene, _, rest] = detail.after(2).layout(&Layout::vertical([Fill(1), Length(1), Length(word_rows)]));
        picture::draw_furnished(c, scene, setting, room);
        let separator = if words.is_empty() || self.book.is_some() { "\n" } else { " · " };
        let rest = c.paragraph_centred(rest, &facts.replace(" · ", separator), Tone::Text);
        c.paragraph_centred(rest, &words, Tone::Faint);
    }
}

/// Goes to a chapter's room. An attempt that is under way there is kept.
pub fn enter(room: RoomId, cx: &mut Context) {
    let is_there = |it: &Escape| it.solved_room().source == RoomSource::Listed(room) && it.ending().is_none();
    if cx.profile().escape().is_some_and(is_there) {
        cx.run_and_close(ProfileCommand::Show(Tab::Escape));
    } else {
        cx.run_and_close(CampaignCommand::EnterRoom(RoomChoice::Listed(room)));
    }
}
