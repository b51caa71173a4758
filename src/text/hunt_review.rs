//! Words for the estimate of a whole hunt: why a hint is given, and the review.

use super::{Say, Text, inert, t};
use crate::game::hunt::{Benefit, ChanceReview, Hunt, Moment, Spot, TurningPoint, Why};
use crate::game::view::Source;
use crate::game::{Command, FightCommand, GearCommand, HuntCommand, RoomCommand, Scene};

/// A smaller change of chance would be told as 0 points.
const LEAST_TOLD: f64 = 0.005;

impl Text {
    pub fn hunt_summary(self, review: &ChanceReview) -> String {
        let (cost, luck) = (self.whole_points(review.cost()), self.whole_points(review.luck()));
        let key = if review.luck() < 0.0 { "hunt-summary-unlucky" } else { "hunt-summary-lucky" };
        t!(self, key, chance = self.percent(review.chance(), 0), cost = cost, luck = luck)
    }

    /// Its step, counted from 1, and its place.
    pub fn moment_heading(self, moment: &Moment) -> String {
        t!(self, "moment-heading", step = moment.step() + 1, place = self.moment_place(moment))
    }

    /// What the choice cost, and what was better.
    pub fn moment_choice(self, review: &ChanceReview, moment: &Moment) -> String {
        let (deed, best) =
            (self.choice_made(&moment.hunt, &moment.command), self.choice_made(&moment.hunt, &moment.best));
        let is_played_out = matches!(moment.scene(), Scene::Room | Scene::Fight);
        let key = match (is_played_out, review.is_mistake(moment)) {
            (true, _) if moment.cost < LEAST_TOLD => "moment-played-well",
            (false, _) if moment.cost < LEAST_TOLD => "moment-chose-well",
            (true, _) => "moment-slips",
            (false, true) => "moment-mistake",
            (false, false) => "moment-doubt",
        };
        t!(self, key, deed = deed, best = best, n = self.whole_points(moment.cost))
    }

    /// There is none if luck changed next to nothing.
    pub fn moment_luck(self, moment: &Moment) -> Option<String> {
        let key = if moment.luck < 0.0 { "moment-unlucky" } else { "moment-lucky" };
        (moment.luck.abs() >= LEAST_TOLD).then(|| t!(self, key, n = self.whole_points(moment.luck)))
    }

    pub fn turning_point(self, review: &ChanceReview, point: TurningPoint) -> String {
        let moment = &review.moments[point.moment()];
        let what = match point {
            TurningPoint::Choice(_) => self.moment_choice(review, moment),
            TurningPoint::Luck(_) => self.moment_luck(moment).unwrap_or_default(),
        };
        format!("{}. {what}", self.moment_heading(moment))
    }

    /// The summary, the skill and the turning points.
    pub fn hunt_review(self, review: &ChanceReview) -> Vec<String> {
        let points = review.turning_points().into_iter().map(|point| self.turning_point(review, point));
        [self.hunt_summary(review), t!(self, "hunt-skill", n = u32::from(review.skill().0))]
            .into_iter()
            .chain(points)
            .collect()
    }

    /// Why two hunts cannot be laid on one chart, if they cannot.
    pub fn comparable(self, hunt: &Hunt, other: &Hunt) -> Result<(), String> {
        if !hunt.can_be_reviewed() || !other.can_be_reviewed() {
            return Err(t!(self, "hunt-no-estimate"));
        }
        if hunt.seed() != other.seed() {
            return Err(t!(self, "compare-other-seed", one = inert(hunt.seed()), other = inert(other.seed())));
        }
        Ok(())
    }

    fn moment_place(self, moment: &Moment) -> String {
        match (moment.hunt.choice().map(|choice| choice.source), moment.spot()) {
            (Some(Source::Pack { pack, .. }), _) => pack.say(self),
            (Some(Source::Venue(venue)), _) => self.of("venue", venue.id()),
            (None, Some(spot)) => self.place(moment.hunt.place(spot)),
            _ => t!(self, "moment-on-the-map"),
        }
    }

    /// A command as the subject of a sentence.
    pub(super) fn choice_made(self, hunt: &Hunt, command: &Command) -> String {
        let (choice, name) =
            (hunt.choice(), |codes| hunt.escape().map(|escape| escape.name(codes)).unwrap_or_default());
        let offer = |index: usize| choice.as_ref().and_then(|it| it.options.get(index)).map(|it| it.offer);
        let is_new = |item| hunt.kit().gear.with(item) != hunt.kit().gear;
        match *command {
            Command::Hunt(HuntCommand::Go(lane)) => {
                let place = self.place(hunt.place(Spot::of_visit(hunt.route().len(), lane)));
                t!(self, "deed-go", place = place, n = lane.number())
            }
            Command::Hunt(HuntCommand::Drink(potion)) => t!(self, "deed-drink", what = self.potion(potion)),
            Command::Hunt(HuntCommand::Take(index)) if let Some(offer) = offer(index) => match offer.benefit {
                Benefit::Discard(charm) => t!(self, "deed-drop", what = self.charm(charm)),
                Benefit::Nothing => t!(self, "deed-pay", what = offer.price.say(self)),
                Benefit::Sign(sign) => t!(self, "deed-learn", what = self.of("action", sign)),
                Benefit::Heal(_) => t!(self, "deed-heal"),
                benefit => t!(self, "deed-take", what = benefit.say(self)),
            },
            Command::Hunt(HuntCommand::Bag(index)) if let Some(offer) = offer(index) => {
                t!(self, "deed-bag", what = offer.benefit.say(self))
            }
            Command::Hunt(_) if hunt.scene() == Scene::Draft => t!(self, "deed-coins"),
            Command::Hunt(_) => t!(self, "deed-leave"),
            Command::Gear(GearCommand::Wear(gear)) if gear.items().any(is_new) => {
                t!(self, "deed-wear", what = self.list(gear.items().filter(|&it| is_new(it)).map(|it| self.item(it))))
            }
            Command::Gear(_) => t!(self, "deed-undress"),
            Command::Fight(FightCommand::Act(action)) => self.of("action", action),
            Command::Room(RoomCommand::Send(_, codes)) => t!(self, "deed-room-send", codes = name(codes)),
            Command::Room(RoomCommand::Open(codes)) => t!(self, "deed-room-try", codes = name(codes)),
            Command::Room(RoomCommand::Schedule(_)) => t!(self, "deed-plan"),
            Command::Room(_) => t!(self, "deed-room-wait"),
            _ => t!(self, "deed-go-on"),
        }
    }

    fn whole_points(self, change: f64) -> u32 {
        (change.abs() * 100.0).round() as u32
    }
}

impl Say for Why {
    fn say(&self, text: Text) -> String {
        // An estimate is good to ten hp at best.
        let hp = |amount: f64| (amount / 10.0).round() as u32 * 10;
        match *self {
            Self::BestMove(chance) => t!(text, "why-best-move", chance = text.percent(chance, 1)),
            Self::SureBy(minute) => t!(text, "why-sure-by", minute = minute),
            Self::BestGuess => t!(text, "why-best-guess"),
            Self::Road { hp: amount, minutes } => {
                t!(text, "why-road", hp = hp(amount), n = minutes.max(0.0).round() as u32)
            }
            Self::CheaperLair { before, after } => t!(text, "why-cheaper-lair", before = hp(before), after = hp(after)),
            Self::MoreHp { before, after } => t!(text, "why-more-hp", before = hp(before), after = hp(after)),
            Self::BetterChance { before, after } => {
                t!(text, "why-better-chance", before = text.percent(before, 1), after = text.percent(after, 1))
            }
            Self::NothingBetter => t!(text, "why-nothing-better"),
        }
    }
}
