//! Words for the Hunt.

use itertools::Itertools;

use super::{Say, Text, inert, t};
use crate::content::{CharmId, Price};
use crate::game::Command;
use crate::game::hunt::{
    Boon, Choice, Chronicle, Hunt, Offer, Place, PlacePreview, PlanCost, Regret, STEPS, Score, Spot,
};
use crate::game::view::Source;

impl Text {
    pub fn charm(self, charm: CharmId) -> String {
        self.of("charm", charm.as_str())
    }

    pub fn place(self, place: Place) -> String {
        match place {
            Place::Monster(it) | Place::Danger(it) | Place::Lair(it) => self.species(it.species, it.marked),
            Place::Room(room) => t!(self, "place-room", n = room.codes().len()),
            Place::Shop => self.of("venue", "shop"),
            Place::Camp => self.of("venue", "camp"),
            Place::Event(encounter) => self.of("venue", encounter.as_str()),
        }
    }

    /// With its kind, where the name does not say it.
    pub fn place_in_full(self, place: Place) -> String {
        match place {
            Place::Room(_) | Place::Shop | Place::Camp => self.place(place),
            _ => format!("{} ({})", self.place(place), self.of("place-kind", place)),
        }
    }

    /// What a place is and what it pays.
    pub fn about_place(self, hunt: &Hunt, place: Place) -> String {
        match place {
            Place::Room(plain) => {
                let room = hunt.build().room(plain);
                [t!(self, "facts-last-minute", n = room.limit()), self.reply_fact(room), self.jam_fact(room)]
                    .join(" · ")
            }
            Place::Lair(_) => self.moon(hunt),
            _ => self.of("about-place", place),
        }
    }

    /// One line for each figure.
    pub fn prospect(self, hunt: &Hunt, prospect: &PlacePreview) -> Vec<String> {
        let quote = |it: PlanCost| t!(self, "prospect-plan", n = it.credit, worst = it.worst);
        match *prospect {
            PlacePreview::Fight(outlook) => {
                vec![t!(
                    self,
                    "prospect-fight",
                    death = self.percent(1.0 - outlook.win, 1),
                    hp = self.decimal(outlook.hp_lost, 0)
                )]
            }
            PlacePreview::Room { cheapest: Some(cheapest), fastest: Some(fastest) } if cheapest != fastest => {
                vec![quote(cheapest), quote(fastest)]
            }
            PlacePreview::Room { fastest: Some(only), .. } => vec![quote(only)],
            PlacePreview::Room { .. } => vec![t!(self, "prospect-unsafe", n = hunt.cost_of_breaking_out())],
            PlacePreview::Offers(ref offers) => {
                // A short list has room for what its charms do.
                let say = |offer: &Offer| match offer.boon {
                    Boon::Charm(charm) if offers.len() <= 2 => {
                        format!("{}: {}", offer.say(self), self.about_charm(charm))
                    }
                    _ => offer.say(self),
                };
                vec![offers.iter().map(say).join("; ")]
            }
        }
    }

    /// The night's rule, and where it stands.
    pub fn moon(self, hunt: &Hunt) -> String {
        let key = if hunt.minutes_left() >= 0 { "moon-down" } else { "moon-up" };
        t!(self, key, n = hunt.minutes_left().abs(), percent = hunt.moon_percent().abs(), each = hunt.moon_rate())
    }

    /// What a boon does, where its name does not say.
    pub fn about_boon(self, boon: Boon) -> Option<String> {
        match boon {
            Boon::Item(item) => Some(self.effects(item).join(", ")),
            Boon::Charm(charm) => Some(self.about_charm(charm)),
            Boon::Sign(sign) => Some(self.of("sign", sign)),
            Boon::Pack(_) => Some(t!(self, "about-boon-pack")),
            Boon::Credit(_) => Some(t!(self, "about-boon-credit")),
            Boon::Coins(_) | Boon::Heal(_) | Boon::Vigour(_) => None,
        }
    }

    /// A hint, as a sentence.
    pub fn hunt_advice(self, hunt: &Hunt, command: &Command) -> String {
        let label = |code| hunt.escape().map(|escape| escape.label(code).to_string()).unwrap_or_default();
        let choice = hunt.choice();
        if let Some(offer) = choice.as_ref().and_then(|choice| choice.taken_by(command)) {
            return t!(self, "advice-take", what = offer.say(self));
        }
        match (command, choice.map(|choice| choice.source)) {
            (&Command::Go(lane), _) => t!(
                self,
                "advice-go",
                place = self.place(hunt.place(Spot::of_visit(hunt.route().len(), lane))),
                n = lane.number()
            ),
            (Command::Leave, Some(Source::Pack { .. })) => t!(self, "advice-coins"),
            (Command::Leave, _) => t!(self, "advice-leave"),
            (Command::Schedule(_), _) => t!(self, "advice-plan"),
            (&Command::Open(code), _) => t!(self, "advice-open", code = label(code.first())),
            (Command::Wait(_) | Command::WaitForEvent, _) => t!(self, "advice-wait"),
            (&Command::Act(tactic), _) => self.of("action", tactic),
            _ => t!(self, "advice-go-on"),
        }
    }

    pub fn chronicle(self, chronicle: &Chronicle) -> String {
        let [gave, took, cost] =
            [chronicle.luck_gave, chronicle.luck_took, chronicle.choices_cost].map(|hp| self.decimal(hp, 0));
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
                "griffinlock hunt --seed{joint}{word} --rank {} --edition {}",
                hunt.rank().number(),
                hunt.edition().number
            ),
        ]
    }
}

impl Say for Score {
    fn say(&self, text: Text) -> String {
        let (outcome, hints) = (<&str>::from(self.outcome), if self.assisted { "yes" } else { "no" });
        t!(
            text,
            "hunt-result",
            outcome = outcome,
            step = self.steps,
            score = self.score,
            rank = self.rank.number(),
            hints = hints
        )
    }
}

impl Say for Regret {
    fn say(&self, text: Text) -> String {
        let hp = text.decimal(self.hp, 0);
        match &self.choice {
            Choice::Move { monster, marked, turn, played, best } => {
                let (played, best) = (text.of("action", *played), text.of("action", *best));
                let monster = text.marked_monster(monster, *marked);
                t!(text, "regret", monster = monster, turn = *turn, played = played, best = best, hp = hp)
            }
            Choice::BreakingOut { act } => t!(text, "regret-room", act = *act, hp = hp),
        }
    }
}

impl Say for Offer {
    fn say(&self, text: Text) -> String {
        match self.price {
            Price::Free => self.boon.say(text),
            price => format!("{} ({})", self.boon.say(text), price.say(text)),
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

impl Say for Boon {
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
        }
    }
}
