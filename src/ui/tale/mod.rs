//! The screens of tales. Their rooms and fights are played on the campaign's.

mod chapters;
mod opening;
mod shelf;

use std::path::PathBuf;

pub use self::chapters::Chapters;
pub use self::opening::Opening;
pub use self::shelf::{Shelf, open_pasted};
use super::overlays::{Message, load_tale};
use super::screen::Context;
use crate::content::TaleId;
use crate::text::t;

/// What the screens remember about the open tale.
#[derive(Default)]
pub struct OpenTaleState {
    /// The file that it came from, in this sitting.
    file: Option<(TaleId, PathBuf)>,
    /// The chapter whose story was shown last.
    shown: Option<(TaleId, usize)>,
}

/// If the file now has mistakes, the tale plays on as it was.
pub fn reload(cx: &mut Context) {
    let open = cx.profile.tale().map(|it| it.tale().id);
    match cx.bookmark.file.clone().filter(|&(id, _)| Some(id) == open) {
        Some((_, file)) => match load_tale(&file, cx.text()) {
            Ok(tale) => Opening::of_a_draft(tale, file, cx),
            Err(mistakes) => cx.open(Message::alert(mistakes)),
        },
        None => cx.refuse(t!(cx.text(), "tale-no-file")),
    }
}

/// Tells a chapter's story when the player comes to it.
pub fn show_new_chapter(cx: &mut Context) {
    let Some(tale) = cx.profile.tale() else { return };
    let is_untouched = tale.escape().is_none_or(|it| it.is_blank()) && tale.duel().is_none_or(|it| it.is_untouched());
    let place = Some((tale.tale().id, tale.index()));
    if std::mem::replace(&mut cx.bookmark.shown, place) != place && is_untouched {
        cx.open(Chapters::new(&cx.profile));
    }
}
