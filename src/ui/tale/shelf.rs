//! The tales and the friends' rooms that a profile has opened, and the way to another: a file, or a room's code.

use itertools::Itertools;
use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::Opening;
use crate::formats::room_code;
use crate::game::{KeptRoom, Outline, Profile, ProfileCommand, Refusal, RoomChoice, ShelvedTale};
use crate::text::{Say, t};
use crate::ui::canvas::{Canvas, shortened};
use crate::ui::fitting::cut_to;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::{Form, Message, Waiting, load_tale, typed_path};
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Menu, stars};

#[derive(Default)]
pub struct Shelf {
    menu: Menu,
    rows: Vec<ShelfRow>,
    /// How many commands had been given when the rows were listed.
    listed_at: Option<u64>,
}

enum ShelfRow {
    OpenAnother,
    Tale(ShelvedTale),
    /// The game's own example, until it has been opened.
    Example(Outline),
    Room(KeptRoom),
}

impl Screen for Shelf {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Tales
    }

    fn update(&mut self, cx: &mut Context) {
        if self.listed_at.is_none() {
            cx.setup.folder.missing_outlines(cx.profile()).into_iter().for_each(|outlines| _ = cx.run(outlines));
        }
        if self.listed_at.replace(cx.commands()) == Some(cx.commands()) {
            return;
        }
        let (tales, example) =
            (cx.profile().tales().all().collect_vec(), Outline::of(&cx.profile().content().example_tale()));
        let is_unopened = tales.iter().flat_map(|it| &it.outline).all(|it| it.identity != example.identity);
        self.rows = [ShelfRow::OpenAnother].into_iter().chain(tales.into_iter().map(ShelfRow::Tale)).collect();
        self.rows.extend(is_unopened.then_some(ShelfRow::Example(example)));
        self.rows.extend(cx.profile().progress().kept_rooms.iter().copied().map(ShelfRow::Room));
        self.menu.selected = self.menu.selected.min(self.rows.len() - 1);
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let (is_chosen, text) = (self.menu.chooses(intent, self.rows.len()), cx.text());
        match &self.rows[self.menu.selected] {
            &ShelfRow::Tale(ShelvedTale { id, ref outline, .. }) if intent == Intent::Forget => {
                let title = outline.as_ref().map_or_else(|| t!(text, "tale-untitled"), |it| text.tale_title(&it.title));
                cx.open(Message::confirm(t!(text, "confirm-remove-tale", title = title), move |cx| {
                    _ = cx.run(ProfileCommand::RemoveTale(id))
                }));
            }
            _ if !is_chosen => {}
            ShelfRow::OpenAnother => cx.open(Form::for_path("open-tale", "", text, open_typed)),
            ShelfRow::Tale(shelved) => match cx.setup.folder.tale(shelved.id) {
                Some(tale) => Opening::of(tale, None, cx),
                None => cx.refuse(t!(text, "tale-lost")),
            },
            ShelfRow::Example(_) => Opening::of(text.content.example_tale(), None, cx),
            ShelfRow::Room(kept) => Waiting::for_room(RoomChoice::Custom(kept.room), cx),
        }
    }

    fn matters(&self, binding: &Binding, _: &Context) -> bool {
        binding.name != "forget" || matches!(self.rows.get(self.menu.selected), Some(ShelfRow::Tale(_)))
    }

    fn takes_paste(&mut self, pasted: &str, cx: &mut Context) {
        open_pasted(pasted, cx);
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        Some((Tone::Faint, t!(cx.text(), "tales-make")))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let (text, rows) = (c.text, self.rows.len());
        let inside = c.window(area, (80, (rows as u16 * 2).clamp(4, 30) + 6), &t!(text, "title-tales"), Tone::Accent);
        let [about, list] = inside.layout(&Layout::vertical([Length(3), Fill(1)]));
        c.paragraph(about, &t!(text, "about-tales"), Tone::Faint);
        self.menu.draw(c, list, rows, |c, row, index| match &self.rows[index] {
            ShelfRow::OpenAnother => _ = c.write(row, &t!(text, "tales-open"), Tone::Info.bold()),
            ShelfRow::Tale(ShelvedTale { outline: None, .. }) => {
                _ = c.write(row, &t!(text, "tale-lost"), Tone::Disabled)
            }
            ShelfRow::Tale(ShelvedTale { outline: Some(outline), stars, last_played, .. }) => {
                draw_tale(c, row, outline, stars.total(), *last_played)
            }
            ShelfRow::Example(outline) => draw_tale(c, row, outline, 0, None),
            ShelfRow::Room(kept) => {
                let mut rest = c.write_right(row, &stars(kept.stars), Tone::Accent).before(2);
                if let Some(best) = kept.best_worst {
                    rest = c.write_right(rest, &t!(text, "shelf-room-best", n = best), Tone::Faint).before(2);
                }
                c.write(rest, &cut_to(&room_code::write(kept.room), rest.width), Tone::Sand);
            }
        });
    }
}

fn draw_tale(c: &mut Canvas, row: Rect, outline: &Outline, earned: usize, last_played: Option<Date>) {
    let text = c.text;
    let rest = c.write_right(row, &format!("★ {earned}/{}", outline.most_stars()), Tone::Accent).before(2);
    let detail = last_played.map_or_else(
        || t!(text, "tale-chapters", n = outline.chapters()),
        |date| t!(text, "shelf-played", date = date.to_string()),
    );
    let rest = c.write_right(rest, &detail, Tone::Faint);
    c.write(rest, &shortened(&text.byline(&outline.title, &outline.author), rest.width.saturating_sub(2)), Tone::Text);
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
