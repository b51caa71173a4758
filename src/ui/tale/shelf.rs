//! The tales that a profile has opened, and the way to another: a file, or a room's code.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::Opening;
use crate::content::TaleId;
use crate::formats::room_code;
use crate::formats::tale::Tale;
use crate::game::{Profile, Refusal, RoomChoice};
use crate::text::{Say, t};
use crate::ui::canvas::{Canvas, shortened};
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::{Form, Message, Waiting, load_tale, typed_path};
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::Menu;

/// Its first row opens something new.
pub struct Shelf {
    menu: Menu,
    /// Each with the stars earned, unless its copy is gone.
    tales: Vec<(Option<Tale>, usize)>,
}

impl Shelf {
    pub fn new(cx: &Context) -> Self {
        let (opened, example) = (cx.profile().tales(), cx.profile().content().example_tale());
        let mut tales: Vec<_> = opened.all().map(|(id, stars)| (cx.setup.folder.tale(id), stars.total())).collect();
        if opened.all().all(|(id, _)| id != TaleId::of(&example)) {
            tales.push((Some(example), 0));
        }
        Self { menu: Menu::default(), tales }
    }
}

impl Screen for Shelf {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Menu
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if !self.menu.chooses(intent, self.tales.len() + 1) {
            return;
        }
        match self.menu.selected.checked_sub(1).map(|index| self.tales[index].0.clone()) {
            Some(Some(tale)) => Opening::of(tale, None, cx),
            Some(None) => cx.refuse(t!(cx.text(), "tale-lost")),
            None => cx.open(Form::for_path("open-tale", "", cx.text(), open_typed)),
        }
    }

    fn takes_paste(&mut self, pasted: &str, cx: &mut Context) {
        open_pasted(pasted, cx);
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        Some((Tone::Faint, t!(cx.text(), "tales-make")))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let (text, rows) = (c.text, self.tales.len() + 1);
        let inside = c.window(area, (80, (rows as u16 * 2).clamp(4, 30) + 6), &t!(text, "title-tales"), Tone::Accent);
        let [about, list] = inside.layout(&Layout::vertical([Length(3), Fill(1)]));
        c.paragraph(about, &t!(text, "about-tales"), Tone::Faint);
        self.menu.draw(c, list, rows, |c, row, index| match index.checked_sub(1).map(|index| &self.tales[index]) {
            None => _ = c.write(row, &t!(text, "tales-open"), Tone::Info.bold()),
            Some((None, _)) => _ = c.write(row, &t!(text, "tale-lost"), Tone::Disabled),
            Some((Some(tale), earned)) => {
                let trials =
                    tale.chapters.iter().map(|it| usize::from(it.room.is_some()) + usize::from(it.fight.is_some()));
                let rest = c.write_right(row, &format!("★ {earned}/{}", trials.sum::<usize>() * 3), Tone::Accent);
                let rest =
                    c.write_right(rest.before(2), &t!(text, "tale-chapters", n = tale.chapters.len()), Tone::Faint);
                c.write(
                    rest,
                    &shortened(&text.byline(&tale.title, &tale.author), rest.width.saturating_sub(2)),
                    Tone::Text,
                );
            }
        });
    }
}

/// A file that is dropped on a picker needs no prompt.
pub fn open_pasted(pasted: &str, cx: &mut Context) {
    if let Err(why) = open_typed(pasted.trim(), cx) {
        cx.open(Message::alert(why));
    }
}

fn open_typed(typed: &str, cx: &mut Context) -> Result<(), String> {
    let file = typed_path(typed);
    match room_code::find(typed).filter(|_| !file.exists()) {
        Some(room) => Waiting::for_room(RoomChoice::Custom(room.map_err(|_| Refusal::BadRoomCode.say(cx.text()))?), cx),
        None => Opening::of(load_tale(&file, cx.text())?, Some(file), cx),
    }
    Ok(())
}
