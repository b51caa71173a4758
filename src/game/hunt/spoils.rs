//! What a finished room or fight costs and pays.

use super::foe::STEP;
use super::kit::MOST;
use super::{Boon, BreakOut, Draft, Fought, Hunt, HuntOutcome, Place, Spot, Stage};
use crate::content::{Coins, Venue};
use crate::game::{Event, Reward};
use crate::rules::Stream;
use crate::rules::effects::{Gain, Occasion, Quantity};
use crate::rules::packs::Pack;

/// What a win pays before any trigger.
struct Prize {
    pack: Pack,
    coins: u32,
    credit: u32,
}

impl Hunt {
    /// The hp that a room not opened in time costs.
    pub fn cost_of_breaking_out(&self) -> u32 {
        self.build().modifiers.apply(Quantity::BreakOutHp, self.edition().act(self.act()).breaking_out.into())
    }

    /// Whether a room can be left at once.
    pub fn can_leave_rooms(&self) -> bool {
        self.minutes_to_leave() > 0
    }

    pub(super) fn drafting(&self, pack: Pack, picks: u8, spot: Spot) -> Stage {
        let cards = self.kit.bag.clone().open(pack, &mut self.seed_at(spot).dice(Stream::Packs));
        Stage::Draft(Draft { pack, cards, picks, coins: Coins(self.edition().act(self.act()).coins.into()) })
    }

    pub(super) fn receive(&mut self, boon: Boon) {
        self.kit = self.build().with(boon);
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
        let is_dead = self.build().hp() == 0;
        if is_dead || self.route.len() == Spot::COUNT {
            self.spoils.clear();
            self.stage = Stage::Over(if is_dead { HuntOutcome::Lost } else { HuntOutcome::Won });
            events.push(Event::HuntEnded);
        }
    }

    fn minutes_to_leave(&self) -> u32 {
        self.build().modifiers.apply(Quantity::LeaveMinutes, 0)
    }

    fn settle_room(&mut self, spot: Spot) -> Vec<Reward> {
        let Some(escape) = &self.escape else { return Vec::new() };
        let (out, limit) = (escape.ending().and_then(|ending| ending.out), escape.room().limit());
        let minutes = match out {
            Some(minute) => minute.0,
            None if self.can_leave_rooms() => (escape.now().0 + self.minutes_to_leave()).min(limit.0),
            None => limit.0,
        };
        let credit = self.build().cost_of(escape.messages_sent()).min(self.kit.credit);
        self.kit.credit -= credit;
        self.night_spent += minutes;
        let mut rewards = vec![Reward::Minutes(minutes), Reward::CreditSpent(credit)];
        if out.is_some() {
            let prize = Prize { pack: self.edition().act(spot.act).pack(), coins: 0, credit: 0 };
            let (pack, coins, credit, healed) =
                self.win(prize, Occasion::RoomOpened { minutes_left: limit.0 - minutes }, spot);
            rewards.extend([pack, coins, healed].into_iter().chain(Some(credit).filter(|&it| it != Reward::Credit(0))));
        } else {
            let hurt = self.cost_of_breaking_out().min(self.build().hp());
            self.kit.wounds += hurt;
            self.broken_out.push(BreakOut { act: spot.act as u8, hp: hurt });
            rewards.push(Reward::Hurt(hurt));
        }
        rewards
    }

    fn settle_fight(&mut self, spot: Spot) -> Vec<Reward> {
        let Some(bout) = &self.bout else { return Vec::new() };
        let hp_lost = bout.fight().matchup().witcher().starting_hp().saturating_sub(bout.fight().witcher().hp());
        self.fought.push(Fought::of(bout));
        self.kit.wounds += hp_lost;
        if self.build().hp() == 0 || self.route.len() == Spot::COUNT {
            return Vec::new();
        }
        let (edition, place) = (self.edition(), self.place(spot));
        let is_lair = matches!(place, Place::Lair(_));
        let prize = Prize {
            pack: edition.act(spot.act + usize::from(is_lair)).pack(),
            coins: edition.act(spot.act).coins.into(),
            credit: edition.rules.credit_a_win.into(),
        };
        let (pack, coins, credit, healed) = self.win(prize, Occasion::FightWon { hp_lost }, spot);
        let mut rewards = vec![pack, coins, credit];
        rewards.extend(Some(healed).filter(|&it| it != Reward::Healed(0)));
        if !matches!(place, Place::Monster(_)) {
            self.spoils.push_back(self.visiting(Venue::Trophy, spot));
            rewards.push(Reward::ChoiceOfCharms);
        }
        if is_lair {
            rewards.push(Reward::Healed(self.kit.heal(self.healing(edition.rules.act_end_heals))));
        }
        rewards
    }

    /// Pays a prize with all that the triggers add. Gives its pack, coins, credit and healing.
    fn win(&mut self, prize: Prize, occasion: Occasion, spot: Spot) -> (Reward, Reward, Reward, Reward) {
        let gains = [Gain::Coins, Gain::Credit, Gain::Heal, Gain::Wound, Gain::Picks];
        let [coins, credit, heal, wound, picks] = gains.map(|gain| self.build().gain(gain, occasion));
        let (coins, credit) = (Coins((prize.coins + coins).into()), prize.credit + credit);
        self.receive(Boon::Coins(coins));
        self.receive(Boon::Credit(credit));
        self.kit.next_monster_wound = (self.kit.next_monster_wound + wound / STEP * STEP).min(MOST);
        self.spoils.push_back(self.drafting(prize.pack, (1 + picks).min(Pack::CARDS as u32) as u8, spot));
        (Reward::Pack(prize.pack), Reward::Coins(coins), Reward::Credit(credit), Reward::Healed(self.kit.heal(heal)))
    }
}
