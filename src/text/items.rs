//! Words for items, packs and rewards.

use super::{Say, Text, t};
use crate::game::Reward;
use crate::rules::packs::{Effect, ItemId, Pack};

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
}

impl Say for Effect {
    fn say(&self, text: Text) -> String {
        use Effect::*;
        let amount = match *self {
            Hp(n) | Defense(n) | Weapon(n) | Igni(n) | Block(n) | Ward(n) | Pierce(n) | Critical(n) | Dodge(n)
            | Counter(n) => n.to_string(),
            Accuracy(points) => format!("{points:+}"),
            Stamina(n) => n.to_string(),
            _ => String::new(),
        };
        t!(text, &format!("effect-{}", <&str>::from(self)), n = amount)
    }
}

impl Say for Pack {
    fn say(&self, text: Text) -> String {
        t!(text, "pack-name", kind = <&str>::from(self.kind), rarity = <&str>::from(self.rarity))
    }
}

impl Say for Reward {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Pack(pack) => pack.say(text),
            Self::Coins(coins) => t!(text, "coins", n = coins),
            Self::Chapter(chapter) => t!(text, "reward-chapter", n = chapter),
            Self::Finale => t!(text, "reward-finale"),
        }
    }
}
