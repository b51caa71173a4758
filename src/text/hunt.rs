//! Words for the Hunt.

use itertools::Itertools;

use super::{Say, Text, inert, t};
use crate::content::{CharmId, EventId, Gamble, PotionId, Price, SchoolId};
use crate::game::hunt::{
    Benefit, CostlyChoice, Hunt, HuntReview, Offer, Place, PlacePreview, PlanCost, Power, Regret, STEPS, Score, Spot,
    SureCost,
};
use crate::game::view::Source;
use crate::game::{Command, FightCommand, HuntCommand, RoomCommand};
use crate::rules::escape::Channel;

impl Text {
    pub fn charm(self, charm: CharmId) -> String {
        self.of("charm", charm.as_str())
    }

    pub fn potion(self, potion: PotionId) -> String {
        self.of("potion", potion.as_str())
    }

    pub fn school(self, school: SchoolId) -> String {
        self.of("school", school.as_str())
    }

    pub fn place(self, place: Place) -> String {
        match place {
            Place::Monster(it) | Place::Danger(it) | Place::Lair(it) => self.species(it.species, it.marked),
            Place::Room(room) => t!(self, "place-room", n = room.codes().len()),
            Place::Shop => self.of("venue", "shop"),
            Place::Camp => self.of("venue", "camp"),
            Place::Event(encounter) => self.of("venue", encounter.as_str()),
            Place::Rumour(_) => t!(self, "place-rumour"),
        }
    }

    /// With its kind, where the name does not say it.
    pub fn place_in_full(self, place: Place) -> String {
        match place {
            Place::Room(_) | Place::Shop | Place::Camp => self.place(place),
            Place::Rumour(_) => format!("{} ({})", self.place(place), self.gist(place)),
            _ => format!("{} ({})", self.place(place), self.of("place-kind", place)),
        }
    }

    /// What a place is and what it pays.
    pub fn about_place(self, hunt: &Hunt, place: Place) -> String {
        match place {
            Place::Room(plain) => {
                let room = hunt.build().room(plain);
                let facts =
                    [t!(self, "facts-last-minute", n = room.limit()), self.reply_fact(room), self.jam_fact(room)];
                let failing = t!(self, "room-failing", n = hunt.cost_of_breaking_out());
                facts.into_iter().chain(self.rule_facts(room)).chain([failing]).join(" · ")
            }
            Place::Lair(_) if !hunt.powers().is_empty() => hunt.powers().iter().map(|it| self.power(it)).join("\n"),
            Place::Lair(_) => self.moon(hunt),
            Place::Rumour(events) => self.either("about-rumour", events),
            Place::Monster(_) if !hunt.edition().rules.monsters_pay_packs => t!(self, "about-place-monster-unpaid"),
            _ => self.of("about-place", place),
        }
    }

    /// The same in a few words, for a place that has no figures.
    pub fn gist(self, place: Place) -> String {
        if let Place::Rumour(events) = place {
            self.either("rumour-either", events)
        } else {
            self.of("about-place", place)
        }
    }

    /// When it sleeps, whether it does now, and what it does.
    pub fn power(self, power: &Power) -> String {
        let name = self.of("power", power.id.as_str());
        let when = match power.sleeps_from {
            Some(0) => t!(self, "power-always", name = name),
            Some(n) => t!(self, if power.asleep { "power-sleeps" } else { "power-wakes" }, name = name, n = n),
            None => t!(self, "power-never", name = name),
        };
        format!("{when}: {}.", self.about_power(power.id))
    }

    /// One line for each figure.
    pub fn prospect(self, hunt: &Hunt, prospect: &PlacePreview) -> Vec<String> {
        let quote = |it: PlanCost| t!(self, "prospect-plan", n = it.credit, worst = it.worst);
        match *prospect {
            PlacePreview::Fight(odds) => {
                let key = if odds.is_death_remote() { "prospect-costs" } else { "prospect-fight" };
                vec![t!(self, key, death = self.percent(1.0 - odds.win, 1), hp = self.decimal(odds.hp_lost, 0))]
            }
            PlacePreview::Room { sure: Some(ref ways), .. } if ways.is_empty() => {
                vec![t!(self, "prospect-unsure", n = hunt.cost_of_breaking_out())]
            }
            PlacePreview::Room { sure: Some(ref ways), .. } => {
                ends(ways).map(|it| t!(self, "prospect-plan", n = it.credit, worst = it.minute)).collect()
            }
            PlacePreview::Room { cheapest: Some(cheapest), fastest: Some(fastest), .. } if cheapest != fastest => {
                vec![quote(cheapest), quote(fastest)]
            }
            PlacePreview::Room { fastest: Some(only), .. } => vec![quote(only)],
            PlacePreview::Room { .. } => vec![t!(self, "prospect-unsafe", n = hunt.cost_of_breaking_out())],
            PlacePreview::Offers(ref offers) => {
                // A short list has room for what its charms do.
                let say = |offer: &Offer| match offer.benefit {
                    Benefit::Charm(charm) if offers.len() <= 2 => {
                        format!("{}: {}", offer.say(self), self.about_charm(charm))
                    }
                    _ => offer.say(self),
                };
                vec![offers.iter().map(say).join("; ")]
            }
        }
    }

    /// What to aim at in a room that has not begun, and what failing costs.
    pub fn aims(self, hunt: &Hunt, ways: &[SureCost]) -> String {
        let said = ends(ways).map(|it| t!(self, "aim", minute = it.minute, n = it.credit)).join(", ");
        t!(
            self,
            if ways.is_empty() { "coach-no-aims" } else { "coach-aims" },
            ways = said,
            n = hunt.cost_of_breaking_out()
        )
    }

    /// The night's rule, and where it stands.
    pub fn moon(self, hunt: &Hunt) -> String {
        let key = match hunt.minutes_left() {
            ..0 => "moon-up",
            _ if hunt.powers().is_empty() => "moon-down",
            _ => "moon-sleep",
        };
        t!(self, key, n = hunt.minutes_left().abs(), percent = hunt.moon_percent().abs(), each = hunt.moon_rate())
    }

    /// What a benefit does, where its name does not say.
    pub fn about_benefit(self, benefit: Benefit) -> Option<String> {
        match benefit {
            Benefit::Item(item) => Some(self.effects(item)),
            Benefit::Charm(charm) | Benefit::Discard(charm) => Some(self.about_charm(charm)),
            Benefit::Potion(potion) => Some(self.about_potion(potion)),
            Benefit::Sign(sign) => Some(self.of("sign", sign)),
            Benefit::Pack(_) => Some(t!(self, "about-boon-pack")),
            Benefit::Credit(_) => Some(t!(self, "about-boon-credit")),
            Benefit::Coins(_) | Benefit::Heal(_) | Benefit::Vigour(_) | Benefit::Minutes(_) | Benefit::Nothing => None,
        }
    }

    /// Its odds, what it would do for this witcher, and whether it comes back.
    pub fn about_offer(self, hunt: &Hunt, offer: Offer) -> String {
        let odds = |Gamble { percent, loss }| match loss {
            Price::Free => t!(self, "gamble", chance = percent),
            loss => t!(self, "gamble-or-lose", chance = percent, loss = loss.say(self)),
        };
        let does = if let Benefit::Item(item) = offer.benefit {
            Some(self.item_on_offer(hunt, item))
        } else {
            self.about_benefit(offer.benefit)
        };
        [offer.gamble.map(odds), does, offer.sequel.map(|_| t!(self, "sequel"))].into_iter().flatten().join("; ")
    }

    /// `what` names it, with or without its price.
    pub fn taken(self, offer: Offer, what: String) -> String {
        match offer.benefit {
            Benefit::Discard(charm) => t!(self, "offer-dropped", what = self.charm(charm)),
            Benefit::Nothing => t!(self, "offer-given"),
            _ => t!(self, if offer.gamble.is_some() { "gamble-won" } else { "offer-taken" }, what = what),
        }
    }

    pub fn gamble_lost(self, loss: Price) -> String {
        if loss.amount() == 0 { t!(self, "gamble-lost") } else { t!(self, "gamble-lost-more", loss = loss.say(self)) }
    }

    pub fn score_sum(self, hunt: &Hunt) -> String {
        let it = hunt.points();
        let parts = [
            ("score-places", it.places),
            ("score-lairs", it.lairs),
            ("score-win", it.win),
            ("score-left", it.left),
            ("score-rank", it.rank),
        ];
        let parts =
            parts.into_iter().filter(|&(key, n)| n > 0 || key == "score-places").map(|(key, n)| t!(self, key, n = n));
        t!(self, "score-sum", parts = parts.format(" + ").to_string(), score = hunt.score())
    }

    /// The charms and the gear worn, unless there are none.
    pub fn kit(self, hunt: &Hunt) -> Option<String> {
        let (charms, gear) =
            (hunt.kit().charms.iter().map(|&it| self.charm(it)), hunt.kit().gear.items().map(|it| self.item(it)));
        Some(charms.chain(gear).join(", ")).filter(|it| !it.is_empty()).map(|it| t!(self, "kit-carried", things = it))
    }

    /// The heading of the list that a score is in.
    pub fn score_list(self, score: &Score) -> String {
        let help = t!(self, if score.assisted { "scores-assisted" } else { "scores-unassisted" });
        let parts = [
            Some(t!(self, "scores-list", edition = score.edition.0)),
            score.school.map(|it| self.school(it)),
            Some(help),
            score.repeat.then(|| t!(self, "scores-repeat")),
        ];
        parts.into_iter().flatten().join(" · ")
    }

    fn either(self, key: &str, events: [EventId; 2]) -> String {
        let [one, other] = events.map(|id| self.of("venue", id.as_str()));
        t!(self, key, one = one, other = other)
    }

    /// A hint, as a sentence.
    pub fn hunt_advice(self, hunt: &Hunt, command: &Command) -> String {
        let label = |codes| hunt.escape().map(|escape| escape.name(codes)).unwrap_or_default();
        let choice = hunt.choice();
        if let Some(offer) = choice.as_ref().and_then(|choice| choice.taken_by(command)) {
            return t!(self, "advice-take", what = offer.say(self));
        }
        match (command, choice.map(|choice| choice.source)) {
            (Command::Hunt(HuntCommand::Bag(_)) | Command::Gear(_), _) => {
                t!(self, "advice-take", what = self.choice_made(hunt, command))
            }
            (&Command::Hunt(HuntCommand::Go(lane)), _) => t!(
                self,
                "advice-go",
                place = self.place(hunt.place(Spot::of_visit(hunt.route().len(), lane))),
                n = lane.number()
            ),
            (Command::Hunt(HuntCommand::Leave), Some(Source::Pack { .. })) => t!(self, "advice-coins"),
            (Command::Hunt(HuntCommand::Leave), _) => t!(self, "advice-leave"),
            (&Command::Hunt(HuntCommand::Drink(potion)), _) => t!(self, "advice-drink", potion = self.potion(potion)),
            (&Command::Room(RoomCommand::Send(Channel::Phone, codes)), _) => {
                t!(self, "advice-send", codes = label(codes))
            }
            (&Command::Room(RoomCommand::Send(Channel::Raven, codes)), _) => {
                t!(self, "advice-raven", codes = label(codes))
            }
            (Command::Room(RoomCommand::Schedule(rows)), _) if rows.is_empty() => t!(self, "advice-unplan"),
            (Command::Room(RoomCommand::Schedule(_)), _) => t!(self, "advice-plan"),
            (&Command::Room(RoomCommand::Open(code)), _) => t!(self, "advice-open", code = label(code)),
            (Command::Room(RoomCommand::Wait(_) | RoomCommand::WaitForEvent), _) => t!(self, "advice-wait"),
            (&Command::Fight(FightCommand::Act(action)), _) => self.of("action", action),
            _ => t!(self, "advice-go-on"),
        }
    }

    pub fn review(self, review: &HuntReview) -> String {
        let [gave, took, cost] =
            [review.luck_gave, review.luck_took, review.choices_cost].map(|hp| self.decimal(hp, 0));
        t!(self, "chronicle", gave = gave, took = took, cost = cost)
    }

    /// A few lines to paste to a friend.
    pub fn share(self, hunt: &Hunt) -> Vec<String> {
        let letter = |(spot, _): (Spot, u32)| {
            let gap = if spot.step == STEPS { " " } else { "" };
            self.of("letter", hunt.place(spot)) + gap
        };
        let route: String = hunt.route().map(letter).collect();
        let seed = inert(hunt.seed());
        // In single quotes a shell takes everything as it stands.
        let is_one_word = seed.chars().all(|c| c.is_alphanumeric() || c == '-');
        let joint = if seed.starts_with('-') { '=' } else { ' ' };
        let word = if is_one_word { seed } else { format!("'{}'", seed.replace('\'', r"'\''")) };
        let result = hunt.result().map(|score| score.say(self)).unwrap_or_default();
        vec![
            result,
            t!(self, "share-route", route = route.trim_end()),
            format!(
                "griffinlock hunt --seed{joint}{word} --rank {} --edition {}{}",
                hunt.rank().number(),
                hunt.edition().number,
                hunt.school().map(|school| format!(" --school {school}")).unwrap_or_default()
            ),
        ]
    }
}

/// The cheapest and the fastest.
fn ends(ways: &[SureCost]) -> impl Iterator<Item = &SureCost> {
    ways.first().into_iter().chain(ways.last()).dedup()
}

impl Say for Score {
    fn say(&self, text: Text) -> String {
        let (outcome, hints) = (<&str>::from(self.outcome), if self.assisted { "yes" } else { "no" });
        let result = t!(
            text,
            "hunt-result",
            outcome = outcome,
            step = self.steps,
            score = self.score,
            rank = self.rank.number(),
            hints = hints
        );
        if self.repeat { format!("{result}, {}", t!(text, "scores-repeat")) } else { result }
    }
}

impl Say for Regret {
    fn say(&self, text: Text) -> String {
        let hp = text.decimal(self.hp, 0);
        match &self.choice {
            CostlyChoice::Move { monster, marked, turn, played, best } => {
                let (played, best) = (text.of("action", *played), text.of("action", *best));
                let monster = text.marked_monster(monster, *marked);
                t!(text, "regret", monster = monster, turn = *turn, played = played, best = best, hp = hp)
            }
            CostlyChoice::BreakingOut { act } => t!(text, "regret-room", act = *act, hp = hp),
        }
    }
}

impl Say for Offer {
    fn say(&self, text: Text) -> String {
        match self.price {
            Price::Free => self.benefit.say(text),
            price => format!("{} ({})", self.benefit.say(text), price.say(text)),
        }
    }
}

impl Say for Price {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Free => t!(text, "price-free"),
            Self::Hp(n) => t!(text, "amount-hp", n = n),
            Self::Coins(n) => t!(text, "coins", n = n),
            Self::Credit(n) => t!(text, "amount-credit", n = n),
            Self::Minutes(n) => t!(text, "amount-minutes", n = n),
        }
    }
}

impl Say for Benefit {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::Item(item) => text.item(item),
            Self::Charm(charm) => text.charm(charm),
            Self::Sign(sign) => t!(text, "boon-sign", sign = text.of("action", sign)),
            Self::Pack(pack) => pack.say(text),
            Self::Credit(n) => t!(text, "amount-credit", n = n),
            Self::Coins(n) => t!(text, "coins", n = n),
            Self::Heal(n) => t!(text, "boon-heal", n = n),
            Self::Vigour(n) => t!(text, "boon-vigour", n = n),
            Self::Potion(potion) => text.potion(potion),
            Self::Minutes(n) => t!(text, "boon-minutes", n = n),
            Self::Discard(charm) => t!(text, "boon-discard", charm = text.charm(charm)),
            Self::Nothing => t!(text, "boon-nothing"),
        }
    }
}
