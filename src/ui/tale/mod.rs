//! The screens of tales. Their rooms and fights are played on the campaign's.

mod chapters;
mod opening;
mod shelf;

pub use self::chapters::Chapters;
pub use self::opening::Opening;
pub use self::shelf::{Shelf, open_pasted};
use super::overlays::{Message, load_tale};
use super::screen::Context;
use crate::game::{OpenTale, ProfileCommand};
use crate::text::t;

/// If the file now has mistakes, the tale plays on as it was.
pub fn reload(cx: &mut Context) {
    let open = cx.profile().tales().open().map(|it| it.tale().id);
    match cx.seen.tale_file.clone().filter(|&(id, _)| Some(id) == open) {
        Some((_, file)) => match load_tale(&file, cx.text()) {
            Ok(tale) => Opening::of_a_draft(tale, file, cx),
            Err(mistakes) => cx.open(Message::alert(mistakes)),
        },
        None => cx.refuse(t!(cx.text(), "tale-no-file")),
    }
}

/// Tells a chapter's story when the player comes to it.
pub fn show_new_chapter(tale: &OpenTale, cx: &mut Context) {
    let is_untouched = tale.escape().is_none_or(|it| it.is_blank()) && tale.duel().is_none_or(|it| it.is_untouched());
    let (place, today) = (Some((tale.tale().id, tale.index())), (cx.setup.today)());
    if cx.profile().tales().last_played() != Some(today) {
        cx.run(ProfileCommand::DateTale(today));
    }
    if std::mem::replace(&mut cx.seen.tale_chapter, place) != place && is_untouched {
        cx.open(Chapters::new(tale));
        tell(tale, cx.text().prologue(tale), cx);
    }
}

/// Shows a part of the story on a page of its own, if there is one.
pub fn tell(tale: &OpenTale, words: Option<String>, cx: &mut Context) {
    if let Some(words) = words {
        cx.open(Message::story(cx.text().tale_title(&tale.tale().title), words));
    }
}
