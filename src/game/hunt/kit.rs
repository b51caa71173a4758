//! What the witcher carries through a hunt, and what it makes of rooms and fights.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Benefit, Foe};
use crate::content::{CharmId, Coins, Edition, EventId, PotionId, PowerId, Price, Rank, SchoolId};
use crate::game::{Fired, Flaw};
use crate::rules::duel::{Level, Loadout, Matchup, Signs, Stat, Stats, Witcher};
use crate::rules::effects::{Effect, Effects, Modifier, Modifiers, Occasion, Quantity};
use crate::rules::escape::{Room, RoomField, RoomNumbers, RoomRules, Service};
use crate::rules::is_default;
use crate::rules::packs::{Inventory, ItemId};
use crate::solve::escape::MOST_MESSAGES;

/// Far above what a hunt can gather. Nothing grows past it, so no sum overflows.
pub(super) const MOST: u32 = 5_000;
/// A raven of the witcher's own is so many minutes slower than the phone.
const RAVEN_DELAY: u32 = 3;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kit {
    /// Hp is kept as what is missing, so that changing gear heals nothing.
    pub wounds: u32,
    /// Hp gained for good.
    pub vigour: u32,
    pub credit: u32,
    pub coins: Coins,
    pub bag: Inventory,
    pub gear: Loadout,
    pub signs: Signs,
    pub charms: Vec<CharmId>,
    /// The hp that the next monster starts without.
    pub next_monster_wound: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub school: Option<SchoolId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub potions: Vec<PotionId>,
    /// It lasts for one step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drunk: Option<PotionId>,
    /// Events that will follow this act's lair.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sequels: Vec<EventId>,
}

/// A kit under an edition and a rank, with all that they do.
pub struct Build<'a> {
    kit: &'a Kit,
    pub(super) edition: &'static Edition,
    rank: Rank,
    pub modifiers: Modifiers,
}

impl Kit {
    pub(super) fn new(edition: &Edition, school: Option<SchoolId>) -> Self {
        let more_credit = school.and_then(|id| edition.school(id)).map_or(0, |school| school.credit);
        Self {
            credit: edition.rules.starting_credit.saturating_add_signed(more_credit).into(),
            coins: Coins(edition.rules.starting_coins.into()),
            school,
            ..Self::default()
        }
    }

    /// Says how much it healed.
    pub(super) fn heal(&mut self, amount: u32) -> u32 {
        let healed = amount.min(self.wounds);
        self.wounds -= healed;
        healed
    }

    pub(super) fn check(&self, edition: &Edition) -> Result<(), Flaw> {
        let amounts = [self.vigour, self.credit, self.next_monster_wound];
        Flaw::TooLarge.unless(amounts.iter().all(|&amount| amount <= MOST) && self.coins <= Coins(MOST.into()))?;
        Flaw::TooLarge.unless(self.wounds <= Stat::MAX)?;
        Flaw::GearNotOwned.unless(self.gear.items().all(|item| self.bag.count(item) > 0))?;
        Flaw::UnknownSchool
            .unless(self.school.map_or(edition.schools().count() == 0, |id| edition.school(id).is_some()))?;
        Flaw::BadCharms.unless(self.potions.iter().chain(&self.drunk).all(|&id| edition.potion(id).is_some()))?;
        Flaw::TooLarge.unless(self.potions.len() <= *Quantity::PotionPlaces.range().end() as usize)?;
        Flaw::UnknownEvent.unless(self.sequels.iter().all(|id| edition.events().contains(id)))?;
        Flaw::BadCharms
            .unless(self.charms.iter().all_unique() && self.charms.iter().all(|&id| edition.charm(id).is_some()))
    }
}

impl<'a> Build<'a> {
    pub(super) fn new(kit: &'a Kit, edition: &'static Edition, rank: Rank) -> Self {
        let mut build = Self { kit, edition, rank, modifiers: Modifiers::default() };
        build.modifiers = Modifiers::of(build.sources().flat_map(|(_, effects)| &effects.modifiers).copied());
        let gear = kit.gear.items().flat_map(|item| build.item(item, kit.bag.count(item)));
        let signs = build.signs().iter().count();
        let held = [kit.credit, kit.coins.0 as u32, kit.wounds, signs as u32, kit.charms.len() as u32];
        build.modifiers = Modifiers { all: gear.chain(build.modifiers.all.iter().copied()).collect(), held };
        build
    }

    /// What an item does for someone who has had so many copies of it.
    pub fn item(&self, item: ItemId, copies: u64) -> Vec<Modifier> {
        let mut modifiers = self.edition.item(item).to_vec();
        let times = self.tempers(copies) * self.modifiers.apply(Quantity::Tempering, 1);
        if let Some(Modifier::Add(_, amount)) = modifiers.first_mut() {
            *amount = amount.saturating_mul(1 + times as i16);
        }
        modifiers
    }

    pub fn tempers(&self, copies: u64) -> u32 {
        copies.saturating_sub(1).min(self.edition.rules.most_tempers.into()) as u32
    }

    /// Whether one more copy would make an item that is carried stronger.
    pub fn would_temper(&self, item: ItemId) -> bool {
        let copies = self.kit.bag.count(item);
        self.item(item, copies + 1) != self.item(item, copies)
    }

    pub fn charm_places(&self) -> usize {
        self.modifiers.apply(Quantity::CharmPlaces, self.edition.rules.charm_places.into()) as usize
    }

    pub fn potion_places(&self) -> usize {
        self.modifiers.apply(Quantity::PotionPlaces, self.edition.rules.potion_places.into()) as usize
    }

    /// Those learned, and those that a charm or a school teaches.
    pub fn signs(&self) -> Signs {
        self.kit.signs.iter().chain(self.modifiers.signs()).collect()
    }

    pub fn full_hp(&self) -> u32 {
        self.modifiers.apply(Quantity::Hp, self.bare_hp())
    }

    pub fn hp(&self) -> u32 {
        self.full_hp().saturating_sub(self.kit.wounds)
    }

    pub fn witcher(&self) -> Witcher {
        self.rested().wounded_to(self.hp())
    }

    /// The witcher without his wounds.
    pub fn rested(&self) -> Witcher {
        let stats = Stats::WITCHER.with(Stat::Hp, self.bare_hp()).unwrap_or(Stats::WITCHER);
        let mut witcher = Witcher::under(stats, &self.modifiers).knowing(self.signs().iter());
        witcher.bonuses.step = self.edition.step();
        witcher
    }

    /// The fight with a foe that has these powers awake, and this share of its hp.
    pub(super) fn against(mut self, foe: &Foe, powers: &[PowerId], hp_percent: u32) -> Matchup {
        self.modifiers.all.extend(powers.iter().flat_map(|&id| self.edition.power_modifiers(id)));
        let monster = foe.monster(self.edition, &self.modifiers, hp_percent, self.kit.next_monster_wound);
        Matchup::new(self.witcher(), monster, Level::Three).expect("each quantity keeps to a fight's range")
    }

    /// A room as the modifiers leave it, with as many messages as can be paid for.
    pub fn room(&self, plain: Room) -> Room {
        let (numbers, apply) = (plain.numbers(), |quantity, base| self.modifiers.apply(quantity, base));
        let reply_min = apply(Quantity::ReplyTime, numbers.reply_min);
        let reply_max = apply(Quantity::LatestReply, apply(Quantity::ReplyTime, numbers.reply_max)).max(reply_min);
        let rules = self.room_rules(plain, (reply_min, reply_max));
        let affordable = self.kit.credit / apply(Quantity::TextCost, 1) + apply(Quantity::FreeSends, 0);
        let changed = RoomNumbers {
            reply_min,
            reply_max,
            jam: apply(Quantity::Jam, numbers.jam),
            messages: Some(affordable.min(numbers.messages.unwrap_or(*RoomField::Messages.range().end()))),
            ..numbers
        };
        Room::new(changed).and_then(|room| room.with_rules(rules)).expect("each quantity keeps to a room's range")
    }

    /// The credit that so many sends in one room cost.
    pub fn cost_of(&self, sends: u32) -> u32 {
        sends.saturating_sub(self.modifiers.apply(Quantity::FreeSends, 0)) * self.modifiers.apply(Quantity::TextCost, 1)
    }

    /// Hp can only be paid by someone who lives through it. The night can always be overdrawn.
    pub fn can_pay(&self, price: Price) -> bool {
        match price {
            Price::Free | Price::Minutes(_) => true,
            Price::Hp(amount) => amount < self.hp(),
            Price::Coins(amount) => amount <= self.kit.coins,
            Price::Credit(amount) => amount <= self.kit.credit,
        }
    }

    /// What each trigger gives on this occasion, with the charm that it belongs to.
    pub(super) fn fired(&self, occasion: Occasion) -> Vec<(Option<CharmId>, Fired)> {
        let triggers = self.sources().flat_map(|(charm, effects)| effects.triggers.iter().map(move |it| (charm, it)));
        let fired =
            triggers.map(|(charm, it)| (charm, Fired { gain: it.then.0, amount: it.gives(occasion).min(MOST) }));
        fired.filter(|(_, it)| it.amount > 0).collect()
    }

    /// The kit once it has a benefit. Opening a pack and winning back the night are the hunt's job.
    pub(super) fn with(&self, benefit: Benefit) -> Kit {
        let mut kit = self.kit.clone();
        let full_hp = |kit: &Kit| Build::new(kit, self.edition, self.rank).full_hp();
        match benefit {
            Benefit::Item(item) => {
                kit.bag.add(item);
                kit.gear = kit.gear.with(item);
                if full_hp(&kit) <= kit.wounds {
                    kit.gear = self.kit.gear;
                }
            }
            Benefit::Charm(charm) => {
                kit.charms.extend((!kit.charms.contains(&charm)).then_some(charm));
                kit.signs = Build::new(&kit, self.edition, self.rank).signs();
            }
            Benefit::Sign(sign) => kit.signs = kit.signs.with(sign),
            Benefit::Credit(amount) => kit.credit = (kit.credit + amount).min(MOST),
            Benefit::Coins(amount) => kit.coins = kit.coins.plus(amount).min(Coins(MOST.into())),
            Benefit::Heal(amount) => _ = kit.heal(amount),
            Benefit::Vigour(amount) => kit.vigour = (kit.vigour + amount).min(MOST),
            Benefit::Potion(potion) => kit.potions.push(potion),
            Benefit::Discard(charm) => kit.charms.retain(|&other| other != charm),
            Benefit::Pack(_) | Benefit::Minutes(_) | Benefit::Nothing => {}
        }
        // No gift kills.
        kit.wounds = kit.wounds.min(full_hp(&kit) - 1);
        kit
    }

    fn bare_hp(&self) -> u32 {
        Stats::WITCHER.get(Stat::Hp) + self.kit.vigour
    }

    fn room_rules(&self, plain: Room, (reply_min, reply_max): (u32, u32)) -> RoomRules {
        let (rules, apply) = (*plain.rules(), |quantity, base| self.modifiers.apply(quantity, base));
        let latest = *RoomField::ReplyMax.range().end();
        let [reply_min, reply_max] = [reply_min, reply_max].map(|minutes| (minutes + RAVEN_DELAY).min(latest));
        let raven = rules.raven.unwrap_or(Service { reply_min, reply_max, messages: Some(0) });
        // With more messages than this in all, a room's sure minute could not be worked out.
        let most = (MOST_MESSAGES as u32).saturating_sub(plain.numbers().messages.unwrap_or(0));
        let messages = raven.messages.map(|own| apply(Quantity::Ravens, own).min(most).max(own));
        RoomRules {
            group: apply(Quantity::Group, rules.group),
            raven: Some(Service { messages, ..raven }).filter(|_| messages != Some(0)),
            warm: rules.warm || rules.right == 1 && self.modifiers.grants(Effect::Warm),
            frozen: apply(Quantity::Frozen, rules.frozen),
            ..rules
        }
    }

    /// The rank's, the school's, the charms' in the order in which they were found, and then a potion's.
    fn sources(&self) -> impl Iterator<Item = (Option<CharmId>, &'static Effects)> + use<'a> {
        let (edition, kit) = (self.edition, self.kit);
        let school = kit.school.and_then(|id| edition.school(id)).map(|school| &school.effects);
        let charms = kit.charms.iter().filter_map(move |&id| Some((Some(id), &edition.charm(id)?.effects)));
        let potion = kit.drunk.and_then(|id| edition.potion(id)).map(|potion| (None, &potion.effects));
        edition.hardships(self.rank).iter().chain(school).map(|effects| (None, effects)).chain(charms).chain(potion)
    }
}
