//! Words for what items, charms, traits and ranks do, made from their data.

use itertools::Itertools;

use super::{AsArg, Say, Text, t};
use crate::content::{CharmId, Edition, PotionId, PowerId, Rank, School, TraitId};
use crate::game::hunt::Hunt;
use crate::game::{Front, Profile};
use crate::rules::effects::{Effects, Gain, Modifier, Quantity, Trigger, When};
use crate::rules::packs::ItemId;

impl Text {
    pub fn effects(self, item: ItemId) -> String {
        self.modifiers_of(item).iter().map(|modifier| modifier.say(self)).join(", ")
    }

    /// What the item worn in its place gives, and this one does not match.
    pub fn losses(self, profile: &Profile, item: ItemId) -> Option<String> {
        let as_carried = |item| match profile.front() {
            Front::Hunt(hunt) => hunt.build().item(item, hunt.kit().bag.count(item)),
            Front::Campaign | Front::Tale(_) | Front::Puzzle(_) => self.modifiers_of(item),
        };
        let (worn, own) = (as_carried(profile.chosen_gear().get(item.item_type())?), as_carried(item));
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
        let lost = lost.map(|modifier| modifier.say(self).trim_start_matches('+').to_owned()).join(", ");
        (!lost.is_empty()).then(|| t!(self, "item-losses", effects = lost))
    }

    pub fn about_charm(self, id: CharmId) -> String {
        self.edition().and_then(|edition| edition.charm(id)).map(|charm| charm.effects.say(self)).unwrap_or_default()
    }

    pub fn about_potion(self, id: PotionId) -> String {
        t!(self, "potion-for-a-step", effects = self.potion_effects(id))
    }

    pub fn potion_effects(self, id: PotionId) -> String {
        self.edition().and_then(|edition| edition.potion(id)).map(|potion| potion.effects.say(self)).unwrap_or_default()
    }

    pub(super) fn about_power(self, id: PowerId) -> String {
        self.edition().map_or(&[][..], |edition| edition.power_modifiers(id)).iter().map(|it| it.say(self)).join(", ")
    }

    pub fn school_rules(self, edition: &Edition, school: &School) -> Vec<String> {
        let mut rules = school.effects.modifiers.iter().map(|it| it.say(self)).collect_vec();
        rules.extend(school.effects.triggers.iter().map(|it| it.say(self)));
        let credit = edition.rules.starting_credit.saturating_add_signed(school.credit);
        rules.extend((school.credit != 0).then(|| t!(self, "school-credit", n = credit)));
        if rules.is_empty() { vec![t!(self, "school-plain")] } else { rules }
    }

    /// What another copy of an item would do for someone who carries it, or else what it does.
    pub fn item_on_offer(self, hunt: &Hunt, item: ItemId) -> String {
        let build = hunt.build();
        match build.item(item, hunt.kit().bag.count(item) + 1).first().filter(|_| build.would_temper(item)) {
            Some(stronger) => t!(self, "tempers", effect = stronger.say(self)),
            None => self.effects(item),
        }
    }

    pub fn tempering(self, hunt: &Hunt, item: ItemId) -> Option<String> {
        let (build, copies) = (hunt.build(), hunt.kit().bag.count(item));
        let effect = build.item(item, copies).first().filter(|_| build.tempers(copies) > 0)?.say(self);
        Some(t!(self, "tempered", n = build.tempers(copies), of = hunt.edition().rules.most_tempers, effect = effect))
    }

    pub fn gain(self, gain: Gain, amount: u32) -> String {
        t!(self, &format!("then-{}", <&str>::from(gain)), n = amount)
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
        let in_campaign = || item.item().effects.clone();
        self.edition().map_or_else(in_campaign, |edition| edition.item(item).to_vec())
    }

    /// In the quantity's own phrase for this kind of change, or else in one that suits any.
    fn change(self, quantity: Quantity, kind: &str, amount: u16) -> String {
        let (name, n) = (<&str>::from(quantity), u32::from(amount));
        self.find(&format!("effect-{name}-{kind}"), &[("n", n.as_arg())])
            .unwrap_or_else(|| t!(self, &format!("effect-any-{kind}"), what = self.of("quantity", name), n = n))
    }
}

impl Say for Effects {
    fn say(&self, text: Text) -> String {
        // Triggers with one occasion name it once.
        let together = |same: &[Trigger]| {
            let more = same[1..].iter().map(|it| text.gain(it.then.0, it.then.1.into()));
            more.fold(same[0].say(text), |first, second| t!(text, "effects-and", first = first, second = second))
        };
        let triggers = self.triggers.chunk_by(|a, b| a.when == b.when).map(together);
        triggers.chain(self.modifiers.iter().map(|it| it.say(text))).join(", ")
    }
}

impl Say for Modifier {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Add(to, amount) => text.change(to, if amount < 0 { "less" } else { "more" }, amount.unsigned_abs()),
            Self::Scale(of, 0) => text.change(of, "none", 0),
            Self::Scale(of, percent) => text.change(of, "percent", percent),
            Self::AtLeast(of, least) => text.change(of, "least", least),
            Self::Per { to, amount, each, of, most } => {
                let each = t!(text, &format!("held-{}", <&str>::from(of)), n = u32::from(each.get()));
                t!(text, "effect-per", effect = text.change(to, "more", amount), each = each, most = u32::from(most))
            }
            Self::Grant(ability) => text.of("effect", ability),
            Self::Teach(sign) => t!(text, "effect-teach", sign = text.of("action", sign)),
        }
    }
}

impl Say for Trigger {
    fn say(&self, text: Text) -> String {
        let most = if let When::WonLosingAtMost(most) | When::WonWithin(most) = self.when { most } else { 0 };
        let when = t!(text, &format!("when-{}", <&str>::from(self.when)), n = u32::from(most));
        let then = text.gain(self.then.0, self.then.1.into());
        format!("{when} {then}")
    }
}
