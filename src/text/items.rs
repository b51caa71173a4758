//! Words for items, packs and rewards.

use super::{Say, Text, t};
use crate::content::Coins;
use crate::game::{CollectedSet, Origin, Profile, Reward};
use crate::rules::packs::{Inventory, ItemId, Pack, PackRarity, Rarity};

pub struct PackNews {
    pub won: Option<String>,
    pub spent: Option<String>,
    pub news: Vec<String>,
}

impl Text {
    pub fn item(self, item: ItemId) -> String {
        t!(self, &format!("item-{item}"))
    }

    pub fn flavour(self, item: ItemId) -> String {
        t!(self, &format!("lore-{item}"))
    }

    /// Where an item of the campaign came from, and what has been won in it.
    pub fn history(self, profile: &Profile, item: ItemId) -> Vec<String> {
        if !profile.allowed().packs {
            return Vec::new();
        }
        let history = profile.collection().history(item);
        let origin = history.origin.map(|(chapter, origin)| match origin {
            Origin::Pack { pack, number } => {
                t!(self, "history-found", chapter = chapter, n = number, pack = pack.say(self))
            }
            Origin::Forge => t!(self, "history-forged", chapter = chapter),
        });
        let beaten = history.last_beaten.and_then(|id| self.content.species(id.as_str()));
        let wins = beaten.map(|it| t!(self, "history-wins", n = history.wins, monster = self.monster(it.monster())));
        origin.into_iter().chain(wins).collect()
    }

    /// The forge's price for an item of this rarity, against what packs would cost.
    pub fn forge_quote(self, profile: &Profile, rarity: Rarity) -> Option<String> {
        let quote = profile.forge_quote(rarity)?;
        let missing = profile.collection().inventory().missing(rarity).count();
        let key = if missing == 1 { "forge-quote-last" } else { "forge-quote" };
        let (mean, rarity) = (self.decimal(quote.by_packs, 1), self.of("rarity", rarity));
        Some(t!(self, key, rarity = rarity, price = quote.price, mean = mean, pack = quote.pack.say(self)))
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

    /// What was won and what it cost, each as one sentence, and then any news.
    pub fn rewards(self, rewards: &[Reward]) -> PackNews {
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
                Reward::Charm(charm, fired) => news.push(t!(
                    self,
                    "charm-fired",
                    charm = self.charm(charm),
                    gain = self.gain(fired.gain, fired.amount)
                )),
                Reward::Surprise(n) => news.push(t!(self, "reward-surprise", n = n)),
                Reward::Book => news.push(t!(self, "reward-book")),
                Reward::BookDone => news.push(t!(self, "reward-book-done")),
                Reward::ThirdBookDone => news.push(t!(self, "reward-third-book-done")),
                Reward::Finale => news.push(t!(self, "reward-finale")),
            }
        }
        won.extend((coins > Coins(0)).then(|| t!(self, "coins", n = coins)));
        PackNews {
            won: (!won.is_empty()).then(|| t!(self, "won", rewards = won.join(" + "))),
            spent: (!spent.is_empty()).then(|| t!(self, "spent", costs = self.list(spent))),
            news,
        }
    }
}

impl Say for CollectedSet {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Type(item_type) => t!(text, "set-type", name = text.of("types", item_type)),
            Self::Rarity(rarity) => t!(text, "set-rarity", rarity = <&str>::from(rarity)),
            Self::Page(page) => t!(text, "set-page", name = text.of("page", page)),
        }
    }
}

impl Say for Pack {
    fn say(&self, text: Text) -> String {
        t!(text, "pack-name", kind = <&str>::from(self.kind), rarity = <&str>::from(self.rarity))
    }
}
