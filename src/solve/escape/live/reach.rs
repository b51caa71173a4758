//! Play once no way out is sure: the codes that the player can still be sure of, if one of them is the right one.
//!
//! For example, with five codes left and time for two tries, two of the five are within reach.

use super::position::Position;
use super::{LiveMove, LiveSolver, Missed};
use crate::solve::Unsolved;

impl LiveSolver {
    /// The position with only the codes that are within reach. If a way out is sure, that is all of them.
    pub fn within_reach(&mut self, position: &Position) -> Result<Position, Unsolved> {
        let limit = self.room.limit();
        position.narrowed_until(|narrowed| self.wins(narrowed, Missed::NOTHING, limit))
    }

    pub fn share_within_reach(&mut self, position: &Position) -> Result<f64, Unsolved> {
        Ok(self.within_reach(position)?.fits.len() as f64 / position.fits.len() as f64)
    }

    /// The share of the codes that a move puts out of reach, however the move turns out.
    pub fn share_given_up(&mut self, position: &Position, chosen: LiveMove) -> Result<f64, Unsolved> {
        let (before, limit) = (self.within_reach(position)?, self.room.limit());
        if self.keeps(&before, chosen, limit)? {
            return Ok(0.0);
        }
        let after = position.narrowed_until(|narrowed| self.keeps(narrowed, chosen, limit))?;
        Ok(before.fits.len().saturating_sub(after.fits.len()) as f64 / position.fits.len() as f64)
    }
}

impl Position {
    /// Each code is kept if it is sure together with those before it. Trying every set would seldom find a larger one.
    fn narrowed_until(&self, mut is_sure: impl FnMut(&Self) -> Result<bool, Unsolved>) -> Result<Self, Unsolved> {
        if is_sure(self)? {
            return Ok(self.clone());
        }
        let mut narrowed = Self { fits: Vec::new(), ..self.clone() };
        for &suspect in &self.fits {
            narrowed.fits.push(suspect);
            if !is_sure(&narrowed)? {
                narrowed.fits.pop();
            }
        }
        Ok(narrowed)
    }
}
