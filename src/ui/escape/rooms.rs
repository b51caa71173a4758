//! Picking a room: one of the twelve, the daily one, a generated one, or one with the player's own numbers.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use strum::VariantArray;

use super::picture;
use crate::content::RoomId;
use crate::game::{Command, Profile, Puzzle, RoomChoice, RoomSource, Tab};
use crate::rules::escape::{Room, RoomField, RoomNumbers};
use crate::solve::escape::Difficulty;
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::{Form, Waiting, another_room, parse_number};
use crate::ui::scene::{Scene, Setting};
use crate::ui::screen::{Context, Screen, escape_of};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu, cycled, stars};

pub struct Rooms {
    menu: Menu,
    difficulty: Difficulty,
}

impl Rooms {
    pub fn new(profile: &Profile) -> Self {
        let (selected, difficulty) = match escape_of(profile).puzzle().source {
            RoomSource::Generated(difficulty) => (profile.content().chapters().len() + 1, difficulty),
            _ => (profile.progress().chapter().index(), Difficulty::ALL[0]),
        };
        Self { menu: Menu { selected }, difficulty }
    }

    fn sources(&self, cx: &Context) -> Vec<RoomSource> {
        let others =
            [RoomSource::Daily((cx.setup.today)()), RoomSource::Generated(self.difficulty), RoomSource::Custom];
        cx.profile.content().chapters().map(|chapter| RoomSource::Listed(chapter.room_id())).chain(others).collect()
    }
}

impl Screen for Rooms {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Rooms
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if let Intent::Left | Intent::Right = intent {
            self.difficulty = cycled(&Difficulty::ALL, self.difficulty, intent);
            self.menu.selected = cx.profile.content().chapters().len() + 1;
        }
        let sources = self.sources(cx);
        if !self.menu.chooses(intent, sources.len()) {
            return;
        }
        match sources[self.menu.selected] {
            RoomSource::Listed(room) => enter(room, cx),
            RoomSource::Daily(date) => Waiting::for_room(RoomChoice::Daily(date), cx),
            RoomSource::Generated(difficulty) => another_room(difficulty, cx),
            RoomSource::Custom | RoomSource::Hunt => ask_for_numbers(cx),
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, progress, sources) = (c.text, cx.profile.progress(), self.sources(cx));
        let rows = if area.height >= 34 { sources.len() * 2 + 1 } else { sources.len() + 6 } as u16;
        let inside =
            c.window(area, (if area.width >= 110 { 108 } else { 80 }, rows), &t!(text, "title-rooms"), Tone::Accent);
        let [list, detail] = inside.layout(&Layout::horizontal([Length(36), Fill(1)]));
        self.menu.draw(c, list, sources.len(), |c, row, index| {
            let (number, mark, open) = match sources[index] {
                RoomSource::Listed(room) if let Some(chapter) = text.content.chapter_of(room) => {
                    (chapter.number().to_string(), stars(progress.room(room).stars), chapter <= progress.chapter())
                }
                RoomSource::Daily(date) if progress.was_paid(date) => (String::new(), "✓".to_owned(), true),
                _ => (String::new(), String::new(), true),
            };
            let rest = c.write_right(row, &mark, if open { Tone::Accent } else { Tone::Border });
            let rest = c.write(rest, &format!("{number:>2} "), Tone::Faint);
            c.write(rest, &text.room_name(sources[index]), if open { Tone::Text } else { Tone::Disabled });
        });

        let source = sources[self.menu.selected];
        let (facts, words) = match source {
            RoomSource::Listed(room) if let Some(chapter) = text.content.chapter_of(room) => {
                let (puzzle, open) = (Puzzle::listed(chapter.room()), chapter <= progress.chapter());
                let (facts, par) = (text.room_facts(puzzle.room), text.par(&puzzle).unwrap_or_default());
                let facts = t!(text, "room-facts", n = puzzle.room.codes().len(), facts = facts, par = par);
                (facts, if open { String::new() } else { t!(text, "refusal-locked", n = progress.chapter()) })
            }
            RoomSource::Daily(_) => (t!(text, "about-daily"), String::new()),
            RoomSource::Generated(difficulty) => {
                (t!(text, &format!("about-difficulty-{}", difficulty.number())), t!(text, "about-generated"))
            }
            _ => (t!(text, "form-custom-room"), String::new()),
        };
        let setting = match source {
            RoomSource::Listed(id) if let Some(listed) = text.content.room(id) => {
                picture::setting(source, listed.file.room)
            }
            _ => Setting::mixed(cx.profile.spare_seed().0 ^ (self.menu.selected as u64) << self.difficulty.number()),
        };
        let [scene, _, rest] = detail.after(2).layout(&Layout::vertical([Fill(1), Length(1), Length(7)]));
        picture::draw(c, scene, &Scene { elapsed: 0.4, ..Scene::still(setting, c.theme.is_rich()) });
        let rest =
            c.paragraph_centred(rest, &facts.replace(" · ", if words.is_empty() { "\n" } else { " · " }), Tone::Text);
        c.paragraph_centred(rest, &words, Tone::Faint);
    }
}

/// Goes to a chapter's room. An attempt that is under way there is kept.
pub fn enter(room: RoomId, cx: &mut Context) {
    let escape = cx.escape();
    let is_there = escape.puzzle().source == RoomSource::Listed(room) && escape.ending().is_none();
    if cx
        .run(if is_there { Command::Show(Tab::Escape) } else { Command::EnterRoom(RoomChoice::Listed(room)) })
        .is_some()
    {
        cx.close_all();
    }
}

fn ask_for_numbers(cx: &mut Context) {
    let (text, numbers) = (cx.text(), cx.escape().room().numbers());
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
