//! The tales that are built in, and what any tale may borrow.

use strum::IntoStaticStr;

use super::{Content, ContentError, ListedRoom, RoomId, TaleId};
use crate::formats::tale::{self, BuiltInParts, Narration, Tale};
use crate::formats::{Fault, FileError};
use crate::rules::escape::Rule;

/// The books that follow the campaign's own. They have rooms with further rules, and no monsters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Book {
    Second,
    Third,
}

pub struct BookRoom {
    pub book: Book,
    pub room: RoomId,
    pub narration: Narration,
    pub teaches: Option<Rule>,
    pub(super) listed: ListedRoom,
}

impl TaleId {
    pub fn of(tale: &Tale) -> Self {
        tale.fingerprint().parse().expect("a fingerprint is an id")
    }
}

impl Content {
    pub fn read_tale(self, bytes: &[u8]) -> Result<Tale, Vec<FileError>> {
        let known = BuiltInParts {
            sprites: self.monsters().map(|it| it.to_string()).collect(),
            scenes: self.chapters().map(|it| it.room_id().to_string()).collect(),
            letters: self.palette().map(|(letter, ..)| char::from(letter)).collect(),
        };
        tale::read(bytes, &known)
    }

    /// What `tale new` writes.
    pub fn blank_tale(self) -> &'static str {
        self.file("tales/new.toml")
    }

    pub fn example_tale(self) -> Tale {
        self.own_tale("example").expect("content is checked before it is used")
    }

    pub fn rooms_of(self, book: Book) -> &'static [BookRoom] {
        self.0.books[book as usize].get_or_init(|| self.read_book(book).expect("content is checked before it is used"))
    }

    /// The rooms of both books, in order.
    pub fn book_rooms(self) -> impl Iterator<Item = &'static BookRoom> + Clone {
        [Book::Second, Book::Third].into_iter().flat_map(move |book| self.rooms_of(book))
    }

    /// A chapter's room is ruled out first, so that the first frame does not wait for the book.
    pub fn book_room(self, room: RoomId) -> Option<&'static BookRoom> {
        self.chapter_of(room).is_none().then(|| self.book_rooms().find(|it| it.room == room))?
    }

    /// The room of the second book in which a rule is first met.
    pub fn room_teaching(self, rule: Rule) -> Option<RoomId> {
        self.book_rooms().find(|it| it.teaches == Some(rule)).map(|it| it.room)
    }

    pub(super) fn own_tale(self, name: &str) -> Result<Tale, ContentError> {
        self.0
            .files
            .read(&format!("tales/{name}.toml"), |bytes| self.read_tale(bytes).map_err(|mut all| all.swap_remove(0)))
    }

    pub(super) fn read_book(self, book: Book) -> Result<Vec<BookRoom>, ContentError> {
        let name = if book == Book::Second { self.book().tale } else { self.book().sequel };
        let room = |chapter: tale::TaleChapter| {
            let (room, file) = (chapter.id?.parse().ok()?, chapter.room?);
            let listed = ListedRoom { id: room, file, par_plan: chapter.plan, fewest_texts: chapter.fewest_texts };
            Some(BookRoom { book, room, narration: chapter.narration, teaches: chapter.teaches, listed })
        };
        let rooms: Option<_> = self.own_tale(name.as_str())?.chapters.into_iter().map(room).collect();
        rooms.ok_or_else(|| self.0.files.blame(&format!("tales/{name}.toml"), "[[chapters]]", Fault::MissingKey("id")))
    }
}
