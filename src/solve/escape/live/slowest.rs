//! The world that punishes a move most, with best play after it.

use super::position::Position;
use super::{LiveMove, LiveSolver};
use crate::rules::escape::{Channel, Codes, Minute, Row};
use crate::solve::Unsolved;

/// What follows a move if every reply and every try turns out as badly as it can.
pub struct SlowestLine {
    pub rows: Vec<Row>,
    pub replies: [Vec<Minute>; 2],
    pub right: Codes,
    /// When the line ends: at the opening, or where no sure way out is left.
    pub until: Minute,
}

impl LiveSolver {
    pub fn slowest_line(&mut self, start: &Position, first: LiveMove) -> Result<SlowestLine, Unsolved> {
        let (mut position, mut chosen) = (start.clone(), Some(first));
        let (mut rows, mut replies) = (Vec::new(), <[Vec<Minute>; 2]>::default());
        while let Some(next_move) = chosen {
            if let LiveMove::Do(action, code) = next_move {
                rows.push(Row { minute: position.now, action, code });
            }
            let mut outcomes = Vec::new();
            for outcome in position.outcomes(&self.room, next_move) {
                outcomes.push((self.sure_minute(&outcome)?.unwrap_or(Minute(u32::MAX)), outcome.fits.len(), outcome));
            }
            let Some((.., next)) = outcomes.into_iter().max_by_key(|&(sure, fits, _)| (sure, fits)) else { break };
            let was = position.fits.iter().find(|it| it.codes == next.fits[0].codes).map_or(0, |it| it.owed);
            for channel in Channel::ALL {
                replies[channel as usize].extend(position.owed(was & !next.fits[0].owed, channel).map(|_| next.now));
            }
            chosen = self.best_move(&next)?;
            position = next;
        }
        Ok(SlowestLine { rows, replies, right: position.fits[0].codes, until: position.now })
    }
}
