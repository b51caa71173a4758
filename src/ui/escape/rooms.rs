//! Picking a room: one of the twelve, one of the second book, the daily one, a generated one, or one with the player's own numbers.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use strum::VariantArray;

use super::picture;
use crate::content::RoomId;
use crate::game::{
    CampaignCommand, Command, Escape, Profile, ProfileCommand, Programme, Puzzle, Refusal, RoomChoice, RoomSource, Tab,
};
use crate::rules::escape::{Room, RoomField, RoomNumbers};
use crate::solve::escape::Difficulty;
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::{Form, Waiting, another_room, parse_number};
use crate::ui::scene::Setting;
use crate::ui::screen::{Context, Screen};
use crate::ui::tale;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu, cycled, stars};

/// Its place after the chapters, behind the showing, the second book, the tales and the daily room.
const GENERATED: usize = 4;

pub struct Rooms {
    menu: Menu,
    difficulty: Difficulty,
    is_in_book: bool,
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
        let at = |selected, is_in_book| Self { menu: Menu { selected }, difficulty: Difficulty::ALL[0], is_in_book };
        match escape.puzzle().source {
            RoomSource::Generated(difficulty) => Self::generated(difficulty, profile),
            RoomSource::Listed(room)
                if let Some(index) = profile.content().book_rooms().iter().position(|it| it.room == room) =>
            {
                at(index, true)
            }
            _ => at(profile.progress().chapter().index(), false),
        }
    }

    pub fn generated(difficulty: Difficulty, profile: &Profile) -> Self {
        Self { menu: Menu { selected: profile.content().chapters().len() + GENERATED }, difficulty, is_in_book: false }
    }

    /// It opens at the first room that has no star.
    pub fn of_the_book(profile: &Profile) -> Self {
        let next = profile.progress().next_in_book(None);
        let selected = profile.content().book_rooms().iter().position(|it| Some(it.room) == next).unwrap_or(0);
        Self { menu: Menu { selected }, difficulty: Difficulty::ALL[0], is_in_book: true }
    }

    fn entries(&self, cx: &Context) -> Vec<Entry> {
        let content = cx.profile().content();
        let others =
            [RoomSource::Daily((cx.setup.today)()), RoomSource::Generated(self.difficulty), RoomSource::Custom];
        let listed = |room| Entry::Room(RoomSource::Listed(room));
        if self.is_in_book {
            return content.book_rooms().iter().map(|it| listed(it.room)).chain([Entry::Book]).collect();
        }
        content
            .chapters()
            .map(|it| listed(it.room_id()))
            .chain([Entry::Watch, Entry::Book, Entry::Tales])
            .chain(others.map(Entry::Room))
            .collect()
    }

    fn turn_book(&mut self, cx: &mut Context) {
        let (progress, book) = (cx.profile().progress(), cx.profile().content().book());
        if !progress.is_book_open() {
            return cx.refuse(Refusal::BookClosed(book.opens_after).say(cx.text()));
        }
        if self.is_in_book {
            (self.is_in_book, self.menu.selected) = (false, progress.chapter().index());
        } else {
            *self = Self::of_the_book(cx.profile());
        }
    }

    /// An entry's number, its mark, and whether it is open.
    fn label(&self, entry: Entry, index: usize, cx: &Context) -> (String, String, bool) {
        let (progress, content) = (cx.profile().progress(), cx.profile().content());
        match entry {
            Entry::Room(RoomSource::Listed(room)) => {
                let is_open = content.chapter_of(room).is_none_or(|chapter| chapter <= progress.chapter());
                ((index + 1).to_string(), stars(progress.room(room).stars), is_open)
            }
            Entry::Room(RoomSource::Daily(date)) if progress.was_paid(date) => (String::new(), "✓".to_owned(), true),
            Entry::Room(_) => (String::new(), String::new(), true),
            Entry::Watch | Entry::Tales => ("→".to_owned(), String::new(), true),
            Entry::Book => {
                ((if self.is_in_book { "←" } else { "→" }).to_owned(), String::new(), progress.is_book_open())
            }
        }
    }

    /// Its facts, and a fainter note.
    fn about(&self, entry: Entry, cx: &Context) -> (String, String) {
        let (text, progress) = (cx.text(), cx.profile().progress());
        match entry {
            Entry::Room(RoomSource::Listed(room)) if let Some(listed) = text.content.room(room) => {
                let puzzle = Puzzle::listed(listed);
                let (facts, par) = (text.room_terms(puzzle.room, true), text.par(&puzzle).unwrap_or_default());
                let facts = t!(text, "room-facts", n = puzzle.room.codes().len(), facts = facts, par = par);
                match text.content.chapter_of(room) {
                    Some(chapter) if chapter > progress.chapter() => {
                        (facts, t!(text, "refusal-locked", n = progress.chapter()))
                    }
                    Some(_) => (facts, String::new()),
                    None => (facts, text.rule_facts(puzzle.room).join(" · ")),
                }
            }
            Entry::Room(RoomSource::Daily(_)) => (t!(text, "about-daily"), String::new()),
            Entry::Room(RoomSource::Generated(difficulty)) => {
                (t!(text, &format!("about-difficulty-{}", difficulty.number())), t!(text, "about-generated"))
            }
            Entry::Room(_) => (t!(text, "form-custom-room"), String::new()),
            Entry::Watch => (t!(text, "about-showing"), String::new()),
            Entry::Tales => (t!(text, "about-tales"), String::new()),
            Entry::Book if self.is_in_book => (t!(text, "about-first-book"), String::new()),
            Entry::Book if progress.is_book_open() => (t!(text, "about-book"), String::new()),
            Entry::Book => (t!(text, "about-book"), Refusal::BookClosed(text.content.book().opens_after).say(text)),
        }
    }
}

impl Screen for Rooms {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Rooms
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if matches!(intent, Intent::Left | Intent::Right) && !self.is_in_book {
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
            Entry::Room(_) => ask_for_numbers(cx),
            Entry::Watch => {
                super::ShowingPage::open(Programme { seed: cx.setup.luck, room: None, plan: None }, false, cx)
            }
            Entry::Tales => cx.open(tale::Shelf::new(cx)),
            Entry::Book => self.turn_book(cx),
        }
    }

    fn takes_paste(&mut self, pasted: &str, cx: &mut Context) {
        tale::open_pasted(pasted, cx);
    }

    fn matters(&self, binding: &Binding, _: &Context) -> bool {
        binding.name != "difficulty" || !self.is_in_book
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, entries) = (c.text, self.entries(cx));
        let rows = if area.height >= 34 { entries.len() * 2 + 1 } else { (entries.len() + 5).min(21) } as u16;
        let title = t!(text, if self.is_in_book { "title-book" } else { "title-rooms" });
        let inside = c.window(area, (if area.width >= 110 { 108 } else { 80 }, rows), &title, Tone::Accent);
        let [list, detail] = inside.layout(&Layout::horizontal([Length(36), Fill(1)]));
        self.menu.draw(c, list, entries.len(), |c, row, index| {
            let (number, mark, open) = self.label(entries[index], index, cx);
            let name = match entries[index] {
                Entry::Room(source) => text.room_name(source),
                Entry::Watch => t!(text, "title-showing"),
                Entry::Tales => t!(text, "title-tales"),
                Entry::Book => t!(text, if self.is_in_book { "title-first-book" } else { "title-book" }),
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

        let [scene, _, rest] = detail.after(2).layout(&Layout::vertical([
            Fill(1),
            Length(1),
            Length(if self.is_in_book { 9 } else { 7 }),
        ]));
        picture::draw_furnished(c, scene, setting, room);
        let rest = c.paragraph_centred(
            rest,
            &facts.replace(" · ", if words.is_empty() || self.is_in_book { "\n" } else { " · " }),
            Tone::Text,
        );
        c.paragraph_centred(rest, &words, Tone::Faint);
    }
}

/// Goes to a chapter's room. An attempt that is under way there is kept.
pub fn enter(room: RoomId, cx: &mut Context) {
    let is_there =
        cx.profile().escape().is_some_and(|it| it.puzzle().source == RoomSource::Listed(room) && it.ending().is_none());
    if cx
        .run(if is_there {
            Command::Profile(ProfileCommand::Show(Tab::Escape))
        } else {
            Command::Campaign(CampaignCommand::EnterRoom(RoomChoice::Listed(room)))
        })
        .is_some()
    {
        cx.close_all();
    }
}

fn ask_for_numbers(cx: &mut Context) {
    let (text, numbers) = (cx.text(), cx.profile().escape().map(Escape::room).unwrap_or_default().numbers());
    let field = |&field| {
        (
            text.of("field", field),
            Field::for_number(&numbers.get(field).map(|it| it.to_string()).unwrap_or_default(), 6),
        )
    };
    cx.open(Form::new("custom-room", RoomField::VARIANTS.iter().map(field).collect(), |typed, cx| {
        let mut numbers = RoomNumbers::default();
        for (&field, &typed) in RoomField::VARIANTS.iter().zip(typed) {
            if field != RoomField::Messages || !typed.1.is_empty() {
                numbers.set(field, parse_number(typed, field.range(), cx.text())?);
            }
        }
        let room = Room::new(numbers).map_err(|error| error.say(cx.text()))?;
        Waiting::for_room(RoomChoice::Custom(room), cx);
        Ok(())
    }));
}
