//! Loading a plan file onto the timeline, and saving the timetable as one.

use std::fs::File;
use std::io::Write;

use itertools::Itertools;

use crate::formats::plan;
use crate::game::{Escape, RoomCommand};
use crate::text::{Say, quoted, t};
use crate::ui::overlays::{Form, Message, load_file, typed_path};
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

pub fn load_plan(escape: &Escape, cx: &mut Context) {
    if let Err(refusal) = escape.still_planning() {
        return cx.refuse(refusal.say(cx.text()));
    }
    let room = escape.room();
    cx.open(Form::for_path("load-plan", "", cx.text(), move |path, cx| {
        let text = cx.text();
        let file = load_file(path, text, |bytes| plan::read(bytes, room))?;
        cx.close();
        if cx.run(RoomCommand::Schedule(file.plan.rows().to_vec())).is_some() {
            let loaded = t!(text, "plan-loaded", n = file.plan.rows().len());
            let replies = (!file.replies.concat().is_empty()).then(|| t!(text, "plan-replies-left-out"));
            let notes = file.notes.iter().map(|note| note.say(text)).chain(replies).join("\n");
            if !notes.is_empty() {
                cx.open(Message::alert(format!("{loaded}\n{notes}")));
            }
            cx.say(Tone::Good, loaded);
        }
        Ok(())
    }));
}

pub fn save_plan(escape: &Escape, cx: &mut Context) {
    let text = cx.text();
    let comment = format!("{}\n{}", text.room_title(escape.solved_room()), text.room_facts(escape.room()));
    let contents = plan::write(&comment, escape.timetable().rows());
    cx.open(Form::for_path("save-plan", "plan.txt", text, move |typed, cx| {
        let path = typed_path(typed);
        // An existing file is never replaced.
        let written = File::create_new(&path).and_then(|mut file| file.write_all(contents.as_bytes()));
        written.map_err(|error| text.write_error(&path, &error))?;
        cx.say(Tone::Good, t!(text, "plan-saved", file = quoted(typed)));
        cx.close();
        Ok(())
    }));
}
