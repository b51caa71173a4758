//! Words for what items, charms, traits and ranks do, made from their data.

use itertools::Itertools;

use super::{Arg, Say, Text, t};
use crate::content::{CharmId, Edition, Rank, TraitId};
use crate::rules::duel::Loadout;
use crate::rules::effects::{Effects, Modifier, Quantity, Trigger, When};
use crate::rules::packs::ItemId;

impl Text {
    pub fn effects(self, item: ItemId) -> Vec<String> {
        self.modifiers_of(item).iter().map(|modifier| modifier.say(self)).collect()
    }

    /// What the item worn in its place gives, and this one does not match.
    pub fn losses(self, gear: Loadout, item: ItemId) -> Option<String> {
        let (worn, own) = (self.modifiers_of(gear.get(item.item_type())?), self.modifiers_of(item));
        let added = |to| {
            own.iter()
                .find_map(|&it| if let Modifier::Add(quantity, n) = it { (quantity == to).then_some(n) } else { None })
        };
        let lost = worn.into_iter().filter_map(|modifier| match modifier {
            Modifier::Add(to, amount) => {
                let short_by = amount.saturating_sub(added(to).unwrap_or(0));
                (amount > 0 && short_by > 0).then_some(Modifier::Add(to, short_by))
            }
            _ => (!own.contains(&modifier)).then_some(modifier),
        });
        let lost = lost.map(|modifier| modifier.say(self)).join(", ");
        (!lost.is_empty()).then(|| t!(self, "item-losses", effects = lost))
    }

    pub fn about_charm(self, id: CharmId) -> String {
        self.edition().and_then(|edition| edition.charm(id)).map(|charm| charm.effects.say(self)).unwrap_or_default()
    }

    pub fn about_trait(self, id: TraitId) -> String {
        let modifiers = self.edition().map_or(&[][..], |edition| edition.trait_modifiers(id));
        let mut name = self.of("mark", id.as_str());
        if let Some(first) = name.chars().next() {
            name.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
        }
        format!("{name}: {}.", modifiers.iter().map(|modifier| modifier.say(self)).join(", "))
    }

    /// The hardship that it adds.
    pub fn about_rank(self, edition: &Edition, rank: Rank) -> String {
        let hardship = edition.hardships(rank).last().map(|effects| effects.say(self)).unwrap_or_default();
        match rank.number() {
            _ if hardship.is_empty() => t!(self, "rank-plain", n = rank.number()),
            n @ ..=2 => t!(self, "rank-first-hardship", n = n, hardship = hardship),
            n => t!(self, "rank-more-hardship", n = n, before = n - 1, hardship = hardship),
        }
    }

    fn modifiers_of(self, item: ItemId) -> Vec<Modifier> {
        let in_campaign = || item.item().effects.iter().map(|effect| effect.modifier()).collect();
        self.edition().map_or_else(in_campaign, |edition| edition.item(item).to_vec())
    }

    /// In the quantity's own phrase for this kind of change, or else in one that suits any.
    fn change(self, quantity: Quantity, kind: &str, amount: u16) -> String {
        let (name, n) = (<&str>::from(quantity), u32::from(amount));
        self.find(&format!("effect-{name}-{kind}"), vec![("n", n.into_value())])
            .unwrap_or_else(|| t!(self, &format!("effect-any-{kind}"), what = self.of("quantity", name), n = n))
    }
}

impl Say for Effects {
    fn say(&self, text: Text) -> String {
        self.modifiers.iter().map(|it| it.say(text)).chain(self.triggers.iter().map(|it| it.say(text))).join(", ")
    }
}

impl Say for Modifier {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Add(to, amount) => text.change(to, if amount < 0 { "less" } else { "more" }, amount.unsigned_abs()),
            Self::Scale(of, 0) => text.change(of, "none", 0),
            Self::Scale(of, percent) => text.change(of, "percent", percent),
            Self::AtLeast(of, least) => text.change(of, "least", least),
            Self::PerCredits { to, amount, credits, most } => {
                let (n, most) = (u32::from(credits.get()), u32::from(most));
                t!(text, "effect-per-credits", effect = text.change(to, "more", amount), n = n, most = most)
            }
            Self::Grant(ability) => text.of("effect", ability),
            Self::Teach(sign) => t!(text, "effect-teach", sign = text.of("action", sign)),
        }
    }
}

impl Say for Trigger {
    fn say(&self, text: Text) -> String {
        let most = if let When::WonLosingAtMost(most) = self.when { most } else { 0 };
        let when = t!(text, &format!("when-{}", <&str>::from(self.when)), n = u32::from(most));
        let then = t!(text, &format!("then-{}", <&str>::from(self.then.0)), n = u32::from(self.then.1));
        format!("{when} {then}")
    }
}
