//! Writing the workshop's room into a tale file, as its last chapter.

use std::fs::OpenOptions;
use std::io::{ErrorKind, Write};
use std::path::Path;

use crate::formats::room::{self, RoomFile};
use crate::rules::escape::Room;
use crate::save::read_plain_file;
use crate::text::{Text, t};
use crate::ui::overlays::{Form, typed_path};
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

pub fn ask_where(room: Room, cx: &mut Context) {
    let last = cx.seen.tale_file.as_ref().map(|(_, path)| path.to_string_lossy().into_owned());
    cx.open(Form::for_path("write-tale", last.as_deref().unwrap_or("tale.toml"), cx.text(), move |typed, cx| {
        let chapters = append(room, &typed_path(typed), cx.text())?;
        cx.close();
        cx.say(Tone::Good, t!(cx.text(), "workshop-written", n = chapters));
        Ok(())
    }));
}

/// Nothing that the file holds is rewritten, and nothing is added unless the whole then reads as a tale.
fn append(room: Room, path: &Path, text: Text) -> Result<usize, String> {
    let old = match read_plain_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        read => read.map_err(|error| text.read_error(path, &error))?,
    };
    let title =
        if old.is_empty() { format!("title = \"{}\"\n", t!(text, "workshop-tale-title")) } else { String::new() };
    let numbers = room::write(&RoomFile { id: None, name: None, room, par: None, bound: None, is_live: false });
    let chapter =
        format!("{title}\n[[chapters]]\n\n[chapters.room]\n{}", numbers.replace("[raven]", "[chapters.room.raven]"));
    let tale = text
        .content
        .read_tale(&[&old, chapter.as_bytes()].concat())
        .map_err(|errors| text.file_errors(path, &errors))?;
    let written =
        OpenOptions::new().create(true).append(true).open(path).and_then(|mut file| file.write_all(chapter.as_bytes()));
    written.map(|()| tale.chapters.len()).map_err(|error| text.write_error(path, &error))
}
