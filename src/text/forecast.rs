//! Words for what a benefit would do for the witcher as he stands.

use itertools::Itertools;

use super::{Say, Text, t};
use crate::game::hunt::{Change, Exception, Forecast, Measure};

impl Text {
    /// A sentence for his own figures, one for the next great monster and one for each exception. It may be empty.
    pub fn forecast(self, forecast: &Forecast) -> String {
        let changes = |of_a_fight: bool| {
            let changes = forecast.changes.iter().filter(|it| it.measure.is_of_a_fight() == of_a_fight);
            Some(changes.map(|it| self.change_of(it)).join(", ")).filter(|words| !words.is_empty())
        };
        let monster = self.species(forecast.monster, None);
        let own = changes(false).map(|changes| t!(self, "forecast-own", changes = changes));
        let fight = changes(true).map(|changes| t!(self, "forecast-fight", monster = monster, changes = changes));
        own.into_iter().chain(fight).chain(forecast.exceptions.iter().map(|it| it.say(self))).join(" ")
    }

    fn change_of(self, &Change { measure, before, after }: &Change) -> String {
        let (what, unit) = (self.of("measure", measure), if measure == Measure::HitChance { "%" } else { "" });
        match measure {
            _ if before != after => format!("{what} {before}{unit} → {after}{unit}"),
            Measure::WorstMagic if before == 0 => t!(self, "forecast-no-magic"),
            Measure::WorstBlow if before == 0 => t!(self, "forecast-all-magic"),
            Measure::Blocked => t!(self, "forecast-block-stays", n = before),
            _ => t!(self, "forecast-stays", what = what, n = format!("{before}{unit}")),
        }
    }
}

impl Say for Exception {
    fn say(&self, text: Text) -> String {
        match *self {
            Self::AlreadyHas(modifier) => t!(text, "exception-has", effect = modifier.say(text)),
            Self::NotThisShop => t!(text, "exception-this-shop"),
            Self::SomeRooms { of: 0, .. } => t!(text, "exception-no-rooms"),
            Self::SomeRooms { modifier, changed, of } => {
                let what =
                    modifier.quantity().map_or_else(|| text.of("rule-name", "warm"), |it| text.of("quantity", it));
                t!(text, "exception-rooms", what = what.to_lowercase(), n = changed, of = of)
            }
            Self::DodgeScratches(n) => t!(text, "exception-dodge", n = n),
        }
    }
}
