//! The workshop for rooms: every number and rule on the left, and what the solvers make of them on the right.

mod dials;
mod tale_file;

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::widgets::BorderType;
use strum::VariantArray;

use self::dials::Dial;
use crate::formats::room_code;
use crate::game::{Escape, Profile, Programme, Refusal, RoomChoice, RoomReport, RoomSource, SolvedRoom, SolverCache};
use crate::rules::escape::{Minute, Plan, Room, RoomNumbers};
use crate::rules::{Seed, Stream};
use crate::text::{Say, Text, t};
use crate::ui::canvas::{Canvas, wrap_all};
use crate::ui::escape::timeline::Timeline;
use crate::ui::escape::{ShowingPage, timeline};
use crate::ui::jobs::Task;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::Waiting;
use crate::ui::screen::{Context, Notice, Request, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::Menu;

const DIAL_COLUMNS: u16 = 31;
const BIG_STEP: i64 = 10;

pub struct Workshop {
    room: Room,
    menu: Menu,
    /// The number typed so far, while the last key was a digit, and the room as it was before the first digit.
    typed: Option<(u32, Room)>,
    /// The par comes first, since the level and the idle rules take longer.
    solved: Task<SolvedRoom>,
    report: Task<RoomReport>,
    scroll: Minute,
}

impl Workshop {
    /// It starts from the room in hand, unless that is one whose answer is still to be earned.
    pub fn open(cx: &mut Context) {
        let own = cx.profile().escape().filter(|it| it.solved_room().source == RoomSource::Custom).map(Escape::room);
        let first =
            Room::new(RoomNumbers { codes: 4, limit: 30, reply_min: 8, reply_max: 12, jam: 15, messages: Some(3) });
        let workshop = Self::of(own.or(first.ok()).unwrap_or_default(), Menu::default(), cx);
        cx.open(workshop);
    }

    fn of(room: Room, menu: Menu, cx: &mut Context) -> Self {
        let content = cx.profile().content();
        let solve = move |cache: &SolverCache| cache.solved_room(RoomChoice::Custom(room), content);
        let (solved, report) = (cx.start(solve), cx.start(move |cache| RoomReport::of(solve(cache)?, cache.cancel())));
        Self { room, menu, typed: None, solved, report, scroll: Minute(0) }
    }

    fn set(&mut self, before: Room, value: Option<u32>, cx: &mut Context) {
        match Dial::VARIANTS[self.menu.selected].set(before, value) {
            Ok(room) if room != self.room => *self = Self::of(room, self.menu, cx),
            Ok(_) => {}
            Err(error) => cx.refuse(error.say(cx.text())),
        }
    }

    /// Below 0 a rule goes off, and from there it comes on at 0.
    fn turn(&mut self, step: i64, cx: &mut Context) {
        let now = Dial::VARIANTS[self.menu.selected].get(self.room).map_or(-1, i64::from);
        self.set(self.room, u32::try_from(now + step).ok(), cx);
    }

    fn words(&self, text: Text) -> Vec<(Tone, String)> {
        let mut words = match self.solved.result() {
            None => return vec![(Tone::Faint, t!(text, "waiting-room"))],
            Some(Err(_)) => return vec![(Tone::Fire, Refusal::Unsolved.say(text))],
            Some(Ok(solved)) => {
                vec![(if solved.par.is_some() { Tone::Good } else { Tone::Bad }, text.room_proof(solved))]
            }
        };
        for report in self.report.answer().iter() {
            words.extend(report.level.map(|level| (Tone::Accent, t!(text, "proof-level", n = level.number()))));
            let idle = report.idle_rules.iter().map(|&rule| text.of("rule-name", rule)).collect_vec();
            words.extend((!idle.is_empty()).then(|| (Tone::Fire, t!(text, "workshop-idle", rules = text.list(idle)))));
        }
        words
    }

    fn draw_plan(&mut self, c: &mut Canvas, area: Rect) {
        let solved = self.solved.answer().cloned().unwrap_or_else(|| SolvedRoom::unrated(self.room));
        let plan = Plan::new(self.room, solved.par_plan.clone()).unwrap_or_else(|_| Plan::empty(self.room));
        let chart = Escape::new(solved, &mut Seed(0).dice(Stream::Rooms));
        let inside = c.panel(area, &t!(c.text, "workshop-plan"), Tone::Border);
        Timeline::still(&chart, &plan, Default::default(), Minute(0)).draw(c, inside, &mut self.scroll);
    }
}

impl Screen for Workshop {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Workshop
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let (typed, choice) = (self.typed.take(), RoomChoice::Custom(self.room));
        match intent {
            Intent::Left | Intent::Right => self.turn(if intent == Intent::Left { -1 } else { 1 }, cx),
            Intent::PageDown | Intent::PageUp => {
                self.turn(if intent == Intent::PageDown { -BIG_STEP } else { BIG_STEP }, cx)
            }
            Intent::Digit(digit) => {
                // The 1 on the way to 15 must not push the other end of a window down for good.
                let (earlier, before) = typed.filter(|&(number, _)| number < 1000).unwrap_or((0, self.room));
                let number = earlier * 10 + digit.to_digit(10).unwrap_or(0);
                self.set(before, Some(number), cx);
                self.typed = Some((number, before));
            }
            Intent::Confirm => Waiting::for_room(choice, cx),
            Intent::WatchPlan => {
                ShowingPage::open_above(Programme { seed: cx.setup.luck, room: Some(choice), plan: None }, cx)
            }
            Intent::Share => {
                cx.ask(Request::Copy(room_code::write(self.room)));
                cx.say(Tone::Good, t!(cx.text(), "workshop-copied"));
            }
            Intent::WriteTale => tale_file::ask_where(self.room, cx),
            _ => _ = self.menu.chooses(intent, Dial::VARIANTS.len()),
        }
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        Some((Tone::Info, cx.text().of("about-dial", Dial::VARIANTS[self.menu.selected])))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let (text, area, room) = (c.text, area.middle(150, 34), self.room);
        c.clear(area, Tone::Paper);
        let dials = c.panel(area.left_columns(DIAL_COLUMNS), &t!(text, "way-name-workshop"), Tone::Accent);
        self.menu.draw(c, dials.below(1), Dial::VARIANTS.len(), |c, row, index| {
            let dial = Dial::VARIANTS[index];
            let (value, tone) = match (dial, dial.get(room)) {
                (Dial::Messages, None) | (Dial::Flights, Some(u32::MAX)) => (t!(text, "dial-any"), Tone::Text),
                (Dial::Warm, Some(_)) => (t!(text, "switch-on"), Tone::Text),
                (_, Some(number)) => (number.to_string(), Tone::Text),
                (_, None) => (t!(text, "switch-off"), Tone::Disabled),
            };
            let rest = c.write_right(row, &value, tone.bold());
            c.write(rest, &text.of("dial", dial), Tone::Faint);
        });

        let right = area.after(DIAL_COLUMNS);
        let chart_rows = timeline::fixed_rows(room)
            + 2
            + timeline::lane_rows(room, right.height.saturating_sub(timeline::fixed_rows(room) + 11));
        self.draw_plan(c, right.top_rows(chart_rows));
        let inside = c.frame(right.below(chart_rows), BorderType::Rounded, Tone::Border).inset(1, 0);
        let words = self.words(text).into_iter().chain([(Tone::Teal, room_code::write(room))]);
        for ((tone, line), row) in wrap_all(&words.collect_vec(), inside.width).iter().zip(inside.rows()) {
            c.write(row, line, *tone);
        }
    }
}
