//! Words for rooms, verdicts and deductions.

use itertools::Itertools;

use super::{Text, t};
use crate::content::RoomId;
use crate::game::view::StarsView;
use crate::game::{Escape, RoomSource, Slip, SolvedRoom, Stars, Tip, Tried};
use crate::rules::escape::{Codes, Minute, Plan, Room, Row, Rule, Side, Step};
use crate::solve::escape::{Counterexample, Failure, Fit, Fraction, LiveMove, Verdict};

/// A longer fraction says less than its decimal does.
const LONGEST_FRACTION: usize = 15;

impl Text {
    /// One of a built-in room's messages: `room`, `idea` or `story`.
    pub fn about_room(self, family: &str, room: RoomId) -> String {
        let Some(narration) = self.content.book_room(room).map(|it| &it.narration) else {
            return self.of(family, room.as_str());
        };
        let words = match family {
            "room" => &narration.title,
            "story" => &narration.story,
            _ => &narration.idea,
        };
        self.told(words).unwrap_or_default()
    }

    /// What each star asks for, and whether it was earned.
    pub fn stars(self, stars: StarsView) -> [(bool, String); 3] {
        let name = |star: Stars| t!(self, &format!("star-{}-{}", <&str>::from(stars.judged_as), star.count()));
        Stars::EACH.map(|star| (star <= stars.earned, name(star)))
    }

    pub fn room_name(self, source: RoomSource) -> String {
        match source {
            RoomSource::Listed(room) => self.about_room("room", room),
            RoomSource::Daily(date) => t!(self, "room-daily", date = date.to_string()),
            RoomSource::Generated(difficulty) => t!(self, "room-generated", n = difficulty.number()),
            RoomSource::Hunt | RoomSource::Tale => t!(self, "room-hunt"),
            RoomSource::Custom => t!(self, "room-custom"),
        }
    }

    pub fn room_title(self, puzzle: &SolvedRoom) -> String {
        puzzle.narration.as_ref().and_then(|it| self.told(&it.title)).unwrap_or_else(|| self.room_name(puzzle.source))
    }

    pub fn room_facts(self, room: Room) -> String {
        let numbers = room.numbers();
        let mut facts = vec![t!(self, "facts-limit", n = numbers.limit)];
        if numbers.messages == Some(0) && !room.is_classic() {
            facts.extend([self.jam_fact(room), t!(self, "facts-no-phone")]);
        } else {
            facts.extend([self.reply_fact(room), self.jam_fact(room)]);
            facts.extend(numbers.messages.map(|n| t!(self, "facts-messages", n = n)));
        }
        [facts, self.rule_facts(room)].concat().join(" · ")
    }

    /// The same with units, for a player. A room that has no use for the padlock's jam yet can leave it out.
    pub fn room_terms(self, room: Room, with_jam: bool) -> String {
        let (numbers, has_phone) = (room.numbers(), room.numbers().messages != Some(0));
        let jam = if numbers.jam >= numbers.limit { "facts-one-try" } else { "terms-jam" };
        let terms = [
            Some(t!(self, "terms-limit", n = numbers.limit)),
            has_phone.then(|| t!(self, "terms-reply", min = numbers.reply_min, max = numbers.reply_max)),
            with_jam.then(|| t!(self, jam, n = numbers.jam + 1)),
            numbers.messages.map(|n| t!(self, if has_phone { "facts-messages" } else { "facts-no-phone" }, n = n)),
        ];
        terms.into_iter().flatten().join(" · ")
    }

    /// Each further rule in a few words.
    pub fn rule_facts(self, room: Room) -> Vec<String> {
        room.rules().in_force().iter().map(|rule| self.rule("rule", rule, room)).collect()
    }

    /// Each further rule in full.
    pub fn rules_explained(self, room: Room) -> Vec<String> {
        room.rules().in_force().iter().map(|rule| self.rule("about-rule", rule, room)).collect()
    }

    fn rule(self, family: &str, rule: Rule, room: Room) -> String {
        let (rules, key) = (room.rules(), format!("{family}-{rule}"));
        let spans = rules.dark.spans().map(|span| format!("{}-{}", span.start(), span.end())).join(", ");
        match (rule, rules.raven) {
            (Rule::Raven, Some(raven)) => {
                let flights = raven.messages.map_or_else(|| t!(self, "flights-any"), |n| t!(self, "flights", n = n));
                t!(self, &key, min = raven.reply_min, max = raven.reply_max, flights = flights)
            }
            (Rule::Frozen, _) => t!(self, &key, n = rules.frozen),
            _ => t!(self, &key, n = rules.group, spans = spans),
        }
    }

    /// What the padlock said to a try that did not open it.
    pub fn tried(self, escape: &Escape, code: String, said: Tried) -> Option<String> {
        let key = match said {
            Tried::Opened => return None,
            Tried::Jammed => "tried-jammed",
            Tried::Wrong(None) => "tried-wrong",
            Tried::Wrong(Some(Side::Higher)) => "tried-too-low",
            Tried::Wrong(Some(Side::Lower)) => "tried-too-high",
        };
        Some(t!(self, key, code = code, free = escape.padlock_free_at()))
    }

    pub fn sure_minute(self, sure: Option<Minute>, is_of_a_plan: bool) -> String {
        match sure {
            Some(minute) => t!(self, if is_of_a_plan { "sure-as-planned" } else { "sure-by" }, minute = minute),
            None => t!(self, if is_of_a_plan { "sure-thrown-away" } else { "sure-none" }),
        }
    }

    /// What to do, as the end of a sentence.
    pub fn tip(self, tip: &Tip, name: impl Fn(Codes) -> String) -> String {
        if tip.rows.is_empty() {
            return t!(self, "tip-wait", minute = tip.wait_until);
        }
        tip.rows.iter().map(|row| self.deed(row.action, name(row.code))).join(", ")
    }

    pub fn slip(self, slip: &Slip, name: impl Fn(Codes) -> String) -> String {
        let chosen = match slip.chosen {
            LiveMove::Do(action, codes) => self.deed(action, name(codes)),
            LiveMove::Wait => t!(self, "deed-wait"),
        };
        let (minute, sure, better) = (slip.minute, slip.better.sure, self.tip(&slip.better, name));
        match slip.after {
            Some(after) => {
                t!(self, "slip-later", minute = minute, chosen = chosen, sure = sure, after = after, better = better)
            }
            None => t!(self, "slip-lost", minute = minute, chosen = chosen, sure = sure, better = better),
        }
    }

    fn deed(self, action: Step, code: String) -> String {
        t!(self, &format!("deed-{action}"), code = code)
    }

    pub(super) fn reply_fact(self, room: Room) -> String {
        t!(self, "facts-reply", min = room.numbers().reply_min, max = room.numbers().reply_max)
    }

    pub(super) fn jam_fact(self, room: Room) -> String {
        let numbers = room.numbers();
        if numbers.jam >= numbers.limit {
            t!(self, "facts-one-try")
        } else {
            t!(self, "facts-jam", n = numbers.jam + 1)
        }
    }

    pub fn story(self, puzzle: &SolvedRoom) -> String {
        match puzzle.source {
            _ if let Some(story) = puzzle.narration.as_ref().and_then(|it| self.told(&it.story)) => story,
            RoomSource::Listed(room) => self.about_room("story", room),
            RoomSource::Hunt => self.of("story-hunt", ["1", "2", "3", "4"][puzzle.room.limit().0 as usize % 4]),
            _ => t!(self, "story-any"),
        }
    }

    /// The first step of a hint.
    pub fn idea(self, puzzle: &SolvedRoom) -> String {
        match puzzle.source {
            _ if let Some(idea) = puzzle.narration.as_ref().and_then(|it| self.told(&it.idea)) => idea,
            RoomSource::Listed(room) => self.about_room("idea", room),
            _ if !puzzle.room.is_classic() => self.rules_explained(puzzle.room).join(" "),
            _ => t!(self, "idea-any"),
        }
    }

    /// The par, and what is proved about it. A hunt's room has none to speak of.
    pub fn par(self, puzzle: &SolvedRoom) -> Option<String> {
        Some(match (puzzle.par, puzzle.bound) {
            _ if puzzle.source == RoomSource::Hunt => return None,
            _ if let Some(texts) = puzzle.fewest_texts => t!(self, "par-texts", n = texts),
            (Some(par), _) if puzzle.is_live => t!(self, "par-live", n = par),
            (Some(par), _) if puzzle.is_par_best_possible() => t!(self, "par-proved", n = par),
            (Some(par), Some(bound)) => t!(self, "par-bounded", n = par, bound = bound),
            (Some(par), None) => t!(self, "par", n = par),
            (None, _) if puzzle.is_impossible() => t!(self, "par-impossible"),
            (None, _) => t!(self, "par-none"),
        })
    }

    /// A sentence for each run of like rows.
    pub fn rows(self, rows: &[Row], name: impl Fn(Codes) -> String) -> Vec<String> {
        let say = |(copies, row): (usize, &Row)| {
            let key = match row.action {
                Step::Send => "hint-send",
                Step::Raven => "hint-raven",
                Step::Try => "hint-try",
            };
            t!(self, key, minute = row.minute, code = name(row.code), n = copies)
        };
        rows.iter().dedup_with_count().map(say).collect()
    }

    /// How an attempt ended, once it has.
    pub fn room_ending(self, escape: &Escape) -> Option<String> {
        let key = match escape.ending()?.out {
            Some(_) => "ending-out",
            None if escape.padlock_free_at() > escape.room().limit() && escape.now() < escape.room().limit() => {
                "ending-jammed"
            }
            None if escape.now() < escape.room().limit() => "ending-given-up",
            None => "ending-locked",
        };
        Some(t!(
            self,
            key,
            minute = escape.now(),
            code = escape.revealed()?.iter().map(|code| escape.label(code)).join("+")
        ))
    }

    /// Without `figures`, the plan had too many worlds to count.
    pub fn verdict(self, plan: &Plan, worst: Option<Minute>, figures: Option<&Verdict>) -> String {
        match (worst, figures) {
            (Some(worst), Some(Verdict { mean: Some(mean), .. })) => {
                t!(self, "verdict-safe", worst = worst, mean = self.mean(mean), n = plan.messages())
            }
            (Some(worst), _) => t!(self, "verdict-safe-uncounted", worst = worst, n = plan.messages()),
            (None, Some(verdict)) => t!(self, "verdict-unsafe", chance = self.chance(&verdict.chance)),
            (None, None) => t!(self, "verdict-unsafe-uncounted"),
        }
    }

    /// The same in round figures, to be read aloud.
    pub fn spoken_verdict(self, plan: &Plan, worst: Option<Minute>, figures: Option<&Verdict>) -> String {
        match (worst, figures) {
            (Some(worst), Some(Verdict { mean: Some(mean), .. })) => {
                t!(self, "verdict-safe", worst = worst, mean = self.decimal(mean.to_f64(), 0), n = plan.messages())
            }
            (None, Some(verdict)) => t!(self, "verdict-unsafe", chance = self.percent(verdict.chance.to_f64(), 0)),
            _ => self.verdict(plan, worst, figures),
        }
    }

    /// "29/33 (87.88%)".
    pub fn chance(self, chance: &Fraction) -> String {
        with_fraction(chance, self.percent(chance.to_f64(), 2))
    }

    /// "826/33 (25.03)".
    fn mean(self, mean: &Fraction) -> String {
        with_fraction(mean, self.decimal(mean.to_f64(), 2))
    }

    /// One failing story. `name` is how a code is shown.
    pub fn failure(self, world: &Counterexample, room: Room, name: impl Fn(Codes) -> String) -> String {
        let until = world.runs_until(room);
        let seen: Vec<Minute> =
            world.world.replies.concat().into_iter().filter(|&reply| reply <= until).sorted_unstable().collect();
        let (code, count, replies) = (name(world.world.right), seen.len(), self.list(seen));
        match world.reason {
            Failure::Ambiguous { .. } if count == 0 => {
                t!(self, "failure-silent", code = code, rival = name(world.world.rival), limit = until)
            }
            Failure::Ambiguous { .. } => {
                t!(self, "failure-alike", code = code, rival = name(world.world.rival), n = count, replies = replies)
            }
            Failure::Jammed { known, free } => {
                t!(self, "failure-jammed", code = code, known = known, free = free, limit = room.limit())
            }
        }
    }

    pub fn fit(self, code: String, fit: Fit) -> String {
        match fit {
            Fit::Fits => t!(self, "fit-fits", code = code),
            Fit::Unexplained(minute) => t!(self, "fit-unexplained", code = code, minute = minute),
            Fit::Overdue(minute) => t!(self, "fit-overdue", code = code, minute = minute),
            Fit::TooLow(minute) => t!(self, "fit-too-low", code = code, minute = minute),
            Fit::TooHigh(minute) => t!(self, "fit-too-high", code = code, minute = minute),
            Fit::Refused(minute) => t!(self, "fit-refused", code = code, minute = minute),
        }
    }
}

fn with_fraction(fraction: &Fraction, rounded: String) -> String {
    let exact = fraction.to_string();
    if exact.contains('/') && exact.len() <= LONGEST_FRACTION { format!("{exact} ({rounded})") } else { rounded }
}
