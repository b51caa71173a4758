//! Words for items, packs and rewards.

use std::mem::discriminant;

use super::{Say, Text, t};
use crate::game::{Coins, Reward};
use crate::rules::duel::Loadout;
use crate::rules::packs::{Effect, Inventory, ItemId, Pack, PackRarity};

impl Text {
    pub fn item(self, item: ItemId) -> String {
        t!(self, &format!("item-{item}"))
    }

    pub fn lore(self, item: ItemId) -> String {
        t!(self, &format!("lore-{item}"))
    }

    pub fn effects(self, item: ItemId) -> Vec<String> {
        item.item().effects.iter().map(|effect| effect.say(self)).collect()
    }

    /// What the item worn in its place gives, and this one does not match.
    pub fn losses(self, gear: Loadout, item: ItemId) -> Option<String> {
        let worn = gear.get(item.item_type())?;
        let lost = worn.item().effects.iter().filter_map(|effect| {
            let alike = item.item().effects.iter().find(|other| discriminant(*other) == discriminant(effect));
            let short_by = amount(effect).unwrap_or(1) - alike.map_or(0, |other| amount(other).unwrap_or(1));
            (short_by > 0 && amount(effect).is_none_or(|amount| amount > 0))
                .then(|| self.effect(effect, Some(short_by)))
        });
        let lost: Vec<String> = lost.collect();
        (!lost.is_empty()).then(|| t!(self, "item-losses", effects = lost.join(", ")))
    }

    /// "●○○ a new rare is certain within 2 fair packs".
    pub fn fair_counter(self, inventory: &Inventory, rarity: PackRarity) -> String {
        let Some(within) = inventory.new_item_within(rarity) else {
            return t!(self, "fair-complete", rarity = <&str>::from(rarity));
        };
        let pip = |pip| if pip + within < Inventory::LONGEST_WAIT { '●' } else { '○' };
        let pips: String = (0..Inventory::LONGEST_WAIT).map(pip).collect();
        format!("{pips} {}", t!(self, "fair-within", rarity = <&str>::from(rarity), n = within))
    }

    fn effect(self, effect: &Effect, amount: Option<i64>) -> String {
        let is_signed = matches!(effect, Effect::Accuracy(_));
        let amount = amount.map(|n| if is_signed { format!("{n:+}") } else { n.to_string() });
        t!(self, &format!("effect-{}", <&str>::from(effect)), n = amount.unwrap_or_default())
    }
}

impl Say for Effect {
    fn say(&self, text: Text) -> String {
        text.effect(self, amount(self))
    }
}

fn amount(effect: &Effect) -> Option<i64> {
    use Effect::*;
    match *effect {
        Hp(n) | Defense(n) | Weapon(n) | Igni(n) | Block(n) | Ward(n) | Pierce(n) | Critical(n) | Dodge(n)
        | Counter(n) => Some(n.into()),
        Accuracy(points) => Some(points.into()),
        Stamina(n) => Some(n.into()),
        _ => None,
    }
}

impl Say for Pack {
    fn say(&self, text: Text) -> String {
        t!(text, "pack-name", kind = <&str>::from(self.kind), rarity = <&str>::from(self.rarity))
    }
}

impl Text {
    /// What was won and what it cost, each as one sentence, and then any news.
    pub fn rewards(self, rewards: &[Reward]) -> Tidings {
        let coins =
            rewards.iter().fold(Coins(0), |sum, it| if let Reward::Coins(more) = it { sum.plus(*more) } else { sum });
        let (mut won, mut spent, mut news) = (Vec::new(), Vec::new(), Vec::new());
        for &reward in rewards {
            match reward {
                Reward::Coins(_)
                | Reward::Credit(0)
                | Reward::CreditSpent(0)
                | Reward::Healed(0)
                | Reward::Hurt(0)
                | Reward::Minutes(0) => {}
                Reward::Pack(pack) => won.push(pack.say(self)),
                Reward::Credit(n) => won.push(t!(self, "amount-credit", n = n)),
                Reward::Healed(n) => won.push(t!(self, "amount-hp", n = n)),
                Reward::ChoiceOfCharms => won.push(t!(self, "reward-charm")),
                Reward::Minutes(n) => spent.push(t!(self, "amount-minutes", n = n)),
                Reward::CreditSpent(n) => spent.push(t!(self, "amount-credit", n = n)),
                Reward::Hurt(n) => spent.push(t!(self, "amount-hp", n = n)),
                Reward::Chapter(chapter) => news.push(t!(self, "reward-chapter", n = chapter)),
                Reward::Sign(sign) => {
                    news.push(t!(self, "reward-sign", sign = self.of("action", sign), what = self.of("sign", sign)))
                }
                Reward::Finale => news.push(t!(self, "reward-finale")),
            }
        }
        won.extend((coins > Coins(0)).then(|| t!(self, "coins", n = coins)));
        Tidings {
            won: (!won.is_empty()).then(|| t!(self, "won", rewards = won.join(" + "))),
            spent: (!spent.is_empty()).then(|| t!(self, "spent", costs = self.list(spent))),
            news,
        }
    }
}

pub struct Tidings {
    pub won: Option<String>,
    pub spent: Option<String>,
    pub news: Vec<String>,
}
