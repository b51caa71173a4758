//! Picking a room: one of the twelve, the daily one, a generated one, or one with the player's own numbers.

use ratatui::layout::Rect;
use strum::VariantArray;

use crate::game::{Chapter, Command, Profile, Puzzle, RoomSource};
use crate::rules::Stream;
use crate::rules::escape::{Room, RoomField, RoomNumbers};
use crate::solve::escape::Difficulty;
use crate::text::{Say, t};
use crate::ui::art::{Dye, Prop, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Act, Scope};
use crate::ui::layout::Cut;
use crate::ui::overlays::{Form, Waiting, parse_number};
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu, cycled, stars};

pub struct Rooms {
    menu: Menu,
    difficulty: Difficulty,
}

impl Rooms {
    pub fn new(profile: &Profile) -> Self {
        let (selected, difficulty) = match profile.escape().puzzle().source {
            RoomSource::Generated(difficulty) => (Chapter::COUNT + 1, difficulty),
            _ => (profile.progress().chapter().index(), Difficulty::ALL[0]),
        };
        Self { menu: Menu { selected }, difficulty }
    }

    fn sources(&self, cx: &Context) -> Vec<RoomSource> {
        let others =
            [RoomSource::Daily((cx.setup.today)()), RoomSource::Generated(self.difficulty), RoomSource::Custom];
        Chapter::all().map(RoomSource::Chapter).chain(others).collect()
    }
}

impl Screen for Rooms {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Rooms
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        if let Act::Left | Act::Right = act {
            self.difficulty = cycled(&Difficulty::ALL, self.difficulty, act);
            self.menu.selected = Chapter::COUNT + 1;
        }
        let sources = self.sources(cx);
        if !self.menu.chooses(act, sources.len()) {
            return;
        }
        match sources[self.menu.selected] {
            RoomSource::Chapter(chapter) => {
                if cx.run(Command::EnterRoom(chapter.puzzle())).is_some() {
                    cx.close();
                }
            }
            RoomSource::Daily(date) => Waiting::for_room(cx, move |cancel| Puzzle::daily(date, cancel)),
            RoomSource::Generated(difficulty) => {
                let mut dice = cx.profile.spare_seed().dice(Stream::Generator);
                Waiting::for_room(cx, move |cancel| Puzzle::generated(difficulty, &mut dice, cancel));
            }
            RoomSource::Custom => ask_for_numbers(cx),
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, progress, sources) = (c.text, cx.profile.progress(), self.sources(cx));
        let rows = if area.height >= 34 { sources.len() * 2 + 1 } else { sources.len() + 6 } as u16;
        let inside =
            c.window(area, (if area.width >= 110 { 96 } else { 80 }, rows), &t!(text, "title-rooms"), Tone::Accent);
        let (list, detail) = inside.inset(0, u16::from(area.height < 34)).cut_left(36);
        self.menu.draw(c, list, sources.len(), |c, row, index| {
            let (number, mark, open) = match sources[index] {
                RoomSource::Chapter(chapter) => {
                    (chapter.number().to_string(), stars(progress.record(chapter).room), chapter <= progress.chapter())
                }
                RoomSource::Daily(date) if progress.was_paid(date) => (String::new(), "✓".to_owned(), true),
                _ => (String::new(), String::new(), true),
            };
            let rest = c.write_right(row, &mark, if open { Tone::Accent } else { Tone::Border });
            let rest = c.write(rest, &format!("{number:>2} "), Tone::Faint);
            c.write(rest, &text.room_name(sources[index]), if open { Tone::Text } else { Tone::Disabled });
        });

        let (open, facts, words) = match sources[self.menu.selected] {
            RoomSource::Chapter(chapter) => {
                let (file, open) = (chapter.room(), chapter <= progress.chapter());
                let facts = t!(
                    text,
                    "room-facts",
                    n = file.room.codes().len(),
                    facts = text.room_facts(file.room),
                    par = file.par.unwrap_or_default()
                );
                (open, facts, if open { String::new() } else { t!(text, "refusal-locked", n = progress.chapter()) })
            }
            RoomSource::Daily(_) => (true, t!(text, "about-daily"), String::new()),
            RoomSource::Generated(difficulty) => {
                (true, t!(text, &format!("about-difficulty-{}", difficulty.number())), t!(text, "about-generated"))
            }
            RoomSource::Custom => (true, t!(text, "form-custom-room"), String::new()),
        };
        let (picture, rest) = detail.after(2).cut_top(if detail.height >= 26 { 17 } else { 8 });
        c.sprite(picture, Sprite::prop(if open { Prop::DoorOpen } else { Prop::DoorShut }), Dye::Natural);
        let rest = c.paragraph_centred(rest.below(1), &facts.replace(" · ", "\n"), Tone::Text);
        c.paragraph_centred(rest, &words, Tone::Faint);
    }
}

fn ask_for_numbers(cx: &mut Context) {
    let (text, numbers) = (cx.text(), cx.profile.escape().room().numbers());
    let field = |&field| {
        (text.of("field", field), Field::new(&numbers.get(field).map(|it| it.to_string()).unwrap_or_default(), 6))
    };
    cx.open(Form::new("custom-room", RoomField::VARIANTS.iter().map(field).collect(), |typed, cx| {
        let mut numbers = RoomNumbers::default();
        for (&field, &typed) in RoomField::VARIANTS.iter().zip(typed) {
            if field != RoomField::Messages || !typed.1.is_empty() {
                numbers.set(field, parse_number(typed, field.range(), cx.text())?);
            }
        }
        let room = Room::new(numbers).map_err(|error| error.say(cx.text()))?;
        Waiting::for_room(cx, move |cancel| Puzzle::custom(room, cancel));
        Ok(())
    }));
}
