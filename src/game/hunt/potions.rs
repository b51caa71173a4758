//! Drinking a potion, and refusing one that would be wasted.

use super::forecast::is_same_room;
use super::{Hunt, Place, Spot};
use crate::content::PotionId;
use crate::game::Refusal;
use crate::rules::effects::Occasion;
use crate::solve::duel::plays_alike;

impl Hunt {
    /// A potion lasts for one step, so it must make a difference on one of the steps that can be taken next. A replay
    /// may hold a wasted one, since an earlier release allowed that.
    pub fn could_drink(&self, potion: PotionId) -> Result<(), Refusal> {
        let mut drunk = self.clone();
        drunk.drink(potion)?;
        let pays_at_once = !self.build().fired(Occasion::PotionDrunk).is_empty();
        let matters = |spot| self.differs_at(&drunk, spot);
        if self.is_replayed || pays_at_once || self.next_spots().into_iter().any(matters) {
            Ok(())
        } else {
            Err(Refusal::PotionWasted)
        }
    }

    /// The hunt once a potion has been drunk, if it is carried and no other has been.
    pub fn having_drunk(&self, potion: PotionId) -> Option<Self> {
        let mut hunt = self.clone();
        hunt.drink(potion).ok().map(|()| hunt)
    }

    pub(super) fn drink(&mut self, potion: PotionId) -> Result<(), Refusal> {
        let place = self.kit.potions.iter().position(|&it| it == potion).ok_or(Refusal::NoSuchPotion)?;
        if self.kit.drunk.is_some() {
            return Err(Refusal::AlreadyDrunk);
        }
        self.kit.drunk = Some(self.kit.potions.remove(place));
        self.fire(Occasion::PotionDrunk);
        Ok(())
    }

    fn differs_at(&self, other: &Self, spot: Spot) -> bool {
        match self.place(spot) {
            Place::Room(room) => !is_same_room(&self.build(), &other.build(), room),
            place => self.matchup_at(place).zip(other.matchup_at(place)).is_some_and(|(a, b)| !plays_alike(&a, &b)),
        }
    }
}
