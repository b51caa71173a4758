//! What a finished room or fight costs and pays.

use super::acts::ActRules;
use super::kit::total;
use super::quarry::{STEP, scaled};
use super::{ACTS, Boon, BreakOut, Draft, Fought, Hunt, HuntOutcome, Place, Spot, Stage, Twist, Venue};
use crate::game::{Coins, Event, Reward};
use crate::rules::Stream;
use crate::rules::packs::Pack;

const BREAKING_OUT: [u32; ACTS] = [200, 260, 320];
const ACTS_END_HEALS: u32 = 500;
const CREDIT_A_WIN: u32 = 2;
const COINS_A_WIN: [u64; ACTS] = [15, 20, 25];
const COINS_A_PACK: [u64; ACTS] = [15, 20, 25];

impl Hunt {
    /// The hp that a room not opened in time costs.
    pub fn cost_of_breaking_out(&self) -> u32 {
        if self.has_crowbar() { 0 } else { BREAKING_OUT[self.act()] }
    }

    /// What passing over a pack's cards pays in this act.
    pub(super) fn coins_a_pack(&self) -> Coins {
        Coins(COINS_A_PACK[self.act()])
    }

    pub(super) fn drafting(&self, pack: Pack, picks: u8, spot: Spot) -> Stage {
        let cards = self.kit.bag.clone().open(pack, &mut self.seed_at(spot).dice(Stream::Packs));
        Stage::Draft(Draft { pack, cards, picks, coins: self.coins_a_pack() })
    }

    pub(super) fn settle(&mut self, events: &mut Vec<Event>) {
        let Some(spot) = self.spot() else { return };
        if self.stage == Stage::Room {
            let rewards = self.settle_room(spot);
            if let Some(ending) = self.escape.as_mut().and_then(|escape| escape.ending.as_mut()) {
                ending.rewards = rewards;
            }
        } else {
            let rewards = self.settle_fight(spot);
            if let Some(bout) = &mut self.bout {
                bout.rewards = rewards;
            }
        }
        if self.kit.hp() == 0 || self.route.len() == Spot::COUNT {
            self.spoils.clear();
            self.stage = Stage::Over(if self.kit.hp() == 0 { HuntOutcome::Lost } else { HuntOutcome::Won });
            events.push(Event::HuntEnded);
        }
    }

    fn settle_room(&mut self, spot: Spot) -> Vec<Reward> {
        let Some(escape) = &self.escape else { return Vec::new() };
        let (out, limit) = (escape.ending().and_then(|ending| ending.out), escape.room().limit());
        let minutes = match out {
            Some(minute) => minute.0,
            None if self.has_crowbar() => (escape.now().0 + total!(self.kit, Twist::Crowbar)).min(limit.0),
            None => limit.0,
        };
        let credit = self.kit.cost_of(escape.messages_sent()).min(self.kit.credit);
        self.kit.credit -= credit;
        self.night_spent += minutes;
        let mut rewards = vec![Reward::Minutes(minutes), Reward::CreditSpent(credit)];
        if out.is_none() {
            let hurt = self.cost_of_breaking_out().min(self.kit.hp());
            self.kit.wounds += hurt;
            self.broken_out.push(BreakOut { act: spot.act as u8, hp: hurt });
            rewards.push(Reward::Hurt(hurt));
            return rewards;
        }
        let (saved, pack) = (limit.0 - minutes, ActRules::of(spot.act).pack());
        self.kit.free_blow += saved * total!(self.kit, Twist::FreeBlow) / STEP * STEP;
        let coins = Coins((saved * total!(self.kit, Twist::CoinsAMinute)).into());
        self.kit.receive(Boon::Coins(coins));
        let healed = self.kit.heal(total!(self.kit, Twist::HealAfterRoom));
        self.spoils.push_back(self.drafting(pack, 1, spot));
        rewards.extend([Reward::Pack(pack), Reward::Coins(coins), Reward::Healed(healed)]);
        rewards
    }

    fn settle_fight(&mut self, spot: Spot) -> Vec<Reward> {
        let Some(bout) = &self.bout else { return Vec::new() };
        let lost = bout.fight().matchup().witcher().starting_hp().saturating_sub(bout.fight().witcher().hp());
        self.fought.push(Fought::of(bout));
        self.kit.wounds += lost;
        if self.kit.hp() == 0 || self.route.len() == Spot::COUNT {
            return Vec::new();
        }
        let (coins, credit) = (Coins(COINS_A_WIN[spot.act]), CREDIT_A_WIN + total!(self.kit, Twist::CreditAWin));
        self.kit.receive(Boon::Coins(coins));
        self.kit.receive(Boon::Credit(credit));
        let pack = ActRules::of(spot.act + usize::from(matches!(self.place(spot), Place::Lair(_)))).pack();
        let is_flawless = self.kit.twists().any(|twist| matches!(twist, Twist::Flawless(most) if lost <= most));
        self.spoils.push_back(self.drafting(pack, 1 + u8::from(is_flawless), spot));
        let mut rewards = vec![Reward::Pack(pack), Reward::Coins(coins), Reward::Credit(credit)];
        if !matches!(self.place(spot), Place::Monster(_)) {
            self.spoils.push_back(self.visiting(Venue::Trophy, spot));
            rewards.push(Reward::ChoiceOfCharms);
        }
        if matches!(self.place(spot), Place::Lair(_)) {
            rewards.push(Reward::Healed(self.kit.heal(scaled(ACTS_END_HEALS, self.rank.heal_percent()))));
        }
        rewards
    }
}
