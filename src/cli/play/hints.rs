//! A room's hints in words, in the same three steps as on screen: the idea, the first rows, the whole plan.

use super::game::Game;
use crate::game::{Escape, Hint, Scene};
use crate::text::{Text, t};

/// The next step, unless it is time for the command itself.
pub fn next_step(game: &Game) -> Option<Hint> {
    let escape = game.profile.escape().filter(|_| game.profile.scene() == Scene::Room)?;
    match escape.hint() {
        _ if game.profile.allowed().direct_hints || escape.still_planning().is_err() => None,
        Hint::None => Some(Hint::Idea),
        Hint::Idea
            if escape.is_untouched()
                && escape.solved_room().par.is_some()
                && escape.live_tip(&game.cache) == Ok(None) =>
        {
            Some(Hint::FirstRows)
        }
        _ => None,
    }
}

pub fn tell(escape: &Escape, step: Hint, text: Text) -> Vec<String> {
    if step == Hint::Idea {
        return vec![text.said_in(escape.solved_room(), text.idea(escape.solved_room())), t!(text, "play-hint-more")];
    }
    let rows = text.rows(&escape.solved_room().first_rows(), |codes| codes.to_string());
    rows.into_iter().map(|row| row + ".").chain([t!(text, "play-hint-all")]).collect()
}
