//! What a finished room or fight costs and pays.

use super::kit::MOST;
use super::{Benefit, BreakOut, Draft, Fought, Hunt, HuntOutcome, Place, Spot, Stage};
use crate::content::{CharmId, Coins, Price, Venue};
use crate::game::{Event, Fired, Reward};
use crate::rules::Stream;
use crate::rules::duel::{Action, Turn};
use crate::rules::effects::{Effect, Gain, Occasion, Quantity};
use crate::rules::packs::Pack;

/// Salvage leaves so many of a pack's cards behind.
const CARDS_LOST: u8 = 2;

/// What a win pays before any trigger.
struct Prize {
    pack: Option<Pack>,
    /// So many of the pack's cards are left behind.
    lost: u8,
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

    pub(super) fn drafting(&self, pack: Pack, picks: u8, lost: u8, spot: Spot) -> Stage {
        let cards = self.kit.bag.clone().open(pack, &mut self.seed_at(spot).dice(Stream::Packs));
        Stage::Draft(Draft { pack, cards, picks, coins: Coins(self.edition().act(self.act()).coins.into()), lost })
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
            if let Some(duel) = &mut self.duel {
                duel.rewards = rewards;
            }
        }
        self.kit.drunk = None;
        let is_dead = self.build().hp() == 0;
        if is_dead || self.route.len() == Spot::COUNT {
            self.spoils.clear();
            self.stage = Stage::Over(if is_dead { HuntOutcome::Lost } else { HuntOutcome::Won });
            events.push(Event::HuntEnded);
        }
    }

    pub(super) fn minutes_to_leave(&self) -> u32 {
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
        self.night_spent += minutes as i32;
        let occasion = Occasion::RoomEnded {
            minutes_left: out.map(|_| limit.0 - minutes),
            replies: escape.replies().iter().map(Vec::len).sum::<usize>() as u32,
            texts: escape.messages_sent(),
        };
        let (mut rewards, act) =
            (vec![Reward::Minutes(minutes), Reward::CreditSpent(credit)], self.edition().act(spot.act));
        let mut prize = Prize { pack: Some(act.pack()), lost: 0, coins: act.room_coins.into(), credit: 0 };
        if out.is_none() {
            let hurt = self.cost_of_breaking_out().min(self.build().hp());
            self.kit.wounds += hurt;
            self.broken_out.push(BreakOut { act: spot.act as u8, hp: hurt });
            rewards.push(Reward::Hurt(hurt));
            if self.build().hp() == 0 {
                return rewards;
            }
            prize = match self.build().modifiers.grants(Effect::Salvage) {
                true => Prize { lost: CARDS_LOST, coins: prize.coins / 2, ..prize },
                false => Prize { pack: None, coins: 0, ..prize },
            };
        }
        let won = self.win(prize, occasion, spot).into_iter().filter(|&it| it != Reward::Credit(0));
        let is_nothing = |it: &Reward| out.is_none() && matches!(it, Reward::Coins(Coins(0)) | Reward::Healed(0));
        rewards.into_iter().chain(won.filter(|it| !is_nothing(it))).collect()
    }

    fn settle_fight(&mut self, spot: Spot) -> Vec<Reward> {
        let Some(duel) = &self.duel else { return Vec::new() };
        let hp_lost = duel.fight().matchup().witcher().starting_hp().saturating_sub(duel.fight().witcher().hp());
        let turns = |counts: fn(&Turn) -> bool| duel.turns().iter().filter(|turn| counts(turn)).count() as u32;
        let occasion = Occasion::FightWon {
            hp_lost,
            turns: turns(|_| true),
            signs: turns(|turn| turn.action == Action::Igni || turn.action.sign().is_some()),
            blocks: turns(|turn| turn.reaction.blocked > 0),
        };
        self.fought.push(Fought::of(duel));
        self.kit.wounds += hp_lost;
        if self.build().hp() == 0 || self.route.len() == Spot::COUNT {
            return Vec::new();
        }
        let (edition, place) = (self.edition(), self.place(spot));
        let is_lair = matches!(place, Place::Lair(_));
        let pays_pack = edition.rules.monsters_pay_packs || !matches!(place, Place::Monster(_));
        let prize = Prize {
            pack: pays_pack.then(|| edition.act(spot.act + usize::from(is_lair)).pack()),
            lost: 0,
            coins: edition.act(spot.act).coins.into(),
            credit: edition.rules.credit_a_win.into(),
        };
        let mut rewards = self.win(prize, occasion, spot);
        rewards.retain(|&it| it != Reward::Healed(0));
        if !matches!(place, Place::Monster(_)) {
            self.spoils.push_back(self.visiting(Venue::Trophy, spot));
            rewards.push(Reward::ChoiceOfCharms);
        }
        if is_lair {
            rewards.push(Reward::Healed(self.kit.heal(self.healing(edition.rules.act_end_heals))));
            for sequel in std::mem::take(&mut self.kit.sequels) {
                self.spoils.push_back(self.visiting(Venue::Event(sequel), spot));
            }
        }
        rewards
    }

    /// Pays a prize with all that the triggers add.
    fn win(&mut self, prize: Prize, occasion: Occasion, spot: Spot) -> Vec<Reward> {
        let fired = self.build().fired(occasion);
        let [coins, credit, picks] = [Gain::Coins, Gain::Credit, Gain::Picks].map(|gain| total(&fired, gain));
        self.receive(Benefit::Coins(Coins(prize.coins.into())));
        self.receive(Benefit::Credit(prize.credit));
        let healed = self.fire(occasion);
        if let Some(pack) = prize.pack {
            self.spoils.push_back(self.drafting(pack, (1 + picks).min(Pack::CARDS as u32) as u8, prize.lost, spot));
        }
        let sums = [
            Reward::Coins(Coins((prize.coins + coins).into())),
            Reward::Credit(prize.credit + credit),
            Reward::Healed(healed),
        ];
        let charms = fired.into_iter().filter_map(|(charm, fired)| Some(Reward::Charm(charm?, fired)));
        prize.pack.map(Reward::Pack).into_iter().chain(sums).chain(charms).collect()
    }

    /// Gives what the triggers do, but for more cards. It says how much they healed.
    pub(super) fn fire(&mut self, occasion: Occasion) -> u32 {
        let (fired, step) = (self.build().fired(occasion), self.edition().step());
        let of = |gain| total(&fired, gain);
        self.receive(Benefit::Coins(Coins(of(Gain::Coins).into())));
        self.receive(Benefit::Credit(of(Gain::Credit)));
        self.receive(Benefit::Vigour(of(Gain::Vigour)));
        self.receive(Benefit::Minutes(of(Gain::Minutes).min(self.night())));
        self.pay(Price::Hp(of(Gain::Hurt)));
        self.kit.next_monster_wound = (self.kit.next_monster_wound + of(Gain::Wound) / step * step).min(MOST);
        self.kit.heal(of(Gain::Heal))
    }
}

fn total(fired: &[(Option<CharmId>, Fired)], gain: Gain) -> u32 {
    fired.iter().filter(|(_, it)| it.gain == gain).fold(0, |sum, (_, it)| (sum + it.amount).min(MOST))
}
