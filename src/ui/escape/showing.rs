//! Watching rooms play themselves, a beat at a time.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::{EscapeTab, view};
use crate::game::{Beat, CampaignCommand, Point, Profile, ProfileCommand, Programme, Refusal, Showing, Tab};
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Task;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::Message;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

const SPEEDS: [f32; 6] = [0.5, 1.0, 1.5, 2.5, 4.0, 8.0];
/// Seconds for a sentence to be read, and for a minute in which a reply could come or could not.
const SENTENCE: f32 = 3.2;
const EXPECTANT_MINUTE: f32 = 0.6;
const EMPTY_MINUTE: f32 = 0.12;

type Coming = Task<Result<Arc<Showing>, Refusal>>;

pub struct ShowingPage {
    programme: Programme,
    /// The room on show, and the one after it, which is made meanwhile.
    rooms: [Coming; 2],
    /// The beat on show, and when it came on. There is none until the room has been made.
    beat: Option<(usize, Duration)>,
    is_paused: bool,
    speed: usize,
    /// It is all that the program was started for, so there is nothing to go back to.
    stands_alone: bool,
    /// The tab to go back to, and how many commands had been given. Any more mean that the player has moved on.
    came_from: (Tab, u64),
    /// The room is drawn just as one that is being played.
    tab: EscapeTab,
}

impl ShowingPage {
    /// It goes on with the room that was last on show in this sitting.
    pub fn open(programme: Programme, stands_alone: bool, cx: &mut Context) {
        cx.close_all();
        Self::start(programme, stands_alone, cx);
    }

    /// The overlay that opened it is there again afterwards.
    pub fn open_above(programme: Programme, cx: &mut Context) {
        Self::start(programme, false, cx);
    }

    fn start(programme: Programme, stands_alone: bool, cx: &mut Context) {
        let rooms = [0, 1].map(|ahead| make(&programme, cx.seen.showing + ahead, cx));
        let tab = cx.profile().tab();
        cx.run(ProfileCommand::Show(Tab::Escape));
        cx.open(Self {
            came_from: (tab, cx.commands()),
            programme,
            rooms,
            beat: None,
            is_paused: false,
            speed: 1,
            stands_alone,
            tab: EscapeTab::watched(),
        });
    }

    fn showing(&self) -> Option<&Arc<Showing>> {
        self.rooms[0].answer()?.as_ref().ok()
    }

    fn on_show(&self) -> Option<&Beat> {
        self.showing()?.beats.get(self.beat?.0)
    }

    fn due_at(&self) -> Option<Duration> {
        let (Beat { escape, point }, (_, since)) = self.on_show().zip(self.beat).filter(|_| !self.is_paused)?;
        let seconds = match point {
            Some(Point::Ended) => 1.5 * SENTENCE,
            Some(_) => SENTENCE,
            None if escape.expects_a_reply() => EXPECTANT_MINUTE,
            None => EMPTY_MINUTE,
        };
        Some(since + Duration::from_secs_f32(seconds / SPEEDS[self.speed]))
    }

    /// Past the last beat comes the next room.
    fn show(&mut self, index: usize, cx: &mut Context) {
        let Some(showing) = self.showing().cloned() else { return };
        let Some(beat) = showing.beats.get(index) else { return self.next_room(cx) };
        self.beat = Some((index, cx.clock.now));
        self.tab.act_out_point(beat.point.as_ref(), &beat.escape, cx);
    }

    fn next_room(&mut self, cx: &mut Context) {
        cx.seen.showing += 1;
        self.rooms[0] = make(&self.programme, cx.seen.showing + 1, cx);
        self.rooms.swap(0, 1);
        (self.beat, self.tab) = (None, EscapeTab::watched());
    }

    /// A step goes to the next beat, or the one before, that has something to say.
    fn step(&mut self, is_forward: bool, cx: &mut Context) {
        let Some((showing, (at, _))) = self.showing().zip(self.beat) else { return };
        let mut spoken = (0..showing.beats.len()).filter(|&index| showing.beats[index].point.is_some());
        let index = if is_forward {
            spoken.find(|&index| index > at).unwrap_or(usize::MAX)
        } else {
            spoken.rfind(|&index| index < at).unwrap_or(0)
        };
        self.is_paused = true;
        self.show(index, cx);
    }

    fn take_over(&self, cx: &mut Context) {
        let Some(escape) = self.on_show().map(|beat| beat.escape.clone()) else { return };
        if escape.ending().is_some() {
            return cx.refuse(t!(cx.text(), "showing-too-late"));
        }
        let key = if self.stands_alone { "showing-yours-alone" } else { "showing-yours" };
        let take = move |cx: &mut Context| {
            if cx.run_and_close(CampaignCommand::TakeOver(Box::new(escape.clone()))) {
                cx.say(Tone::Info, t!(cx.text(), key));
            }
        };
        let would_lose =
            cx.profile().escape().is_some_and(|it| !it.is_blank() && it.ending().is_none() && !it.is_practice());
        Message::confirm_if(would_lose, t!(cx.text(), "confirm-take-over"), take, cx);
    }
}

fn make(programme: &Programme, index: u64, cx: &mut Context) -> Coming {
    let (programme, content) = (programme.clone(), cx.profile().content());
    cx.start(move |cache| Ok(programme.showing(index, content, cache).map(Arc::new)))
}

impl Screen for ShowingPage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Showing
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        match intent {
            Intent::Run => {
                self.is_paused = !self.is_paused;
                self.beat = self.beat.map(|(index, _)| (index, cx.clock.now));
            }
            Intent::Left | Intent::Right => self.step(intent == Intent::Right, cx),
            Intent::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Intent::Slower => self.speed = self.speed.saturating_sub(1),
            Intent::Next => self.next_room(cx),
            Intent::Confirm => self.take_over(cx),
            Intent::OlderMessages | Intent::NewerMessages => self.tab.scroll_conversation(intent),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(((index, _), due)) = self.beat.zip(self.due_at())
            && due <= cx.clock.now
        {
            self.show(index + 1, cx);
        }
        if self.beat.is_none() {
            self.show(0, cx);
        }
        if let Some((showing, (index, _))) = self.showing().cloned().zip(self.beat) {
            self.tab.work_out_figures(&showing.beats[index].escape, cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if cx.commands() == self.came_from.1 {
            cx.run(ProfileCommand::Show(self.came_from.0));
        }
    }

    fn matters(&self, binding: &Binding, _: &Context) -> bool {
        binding.name != if self.stands_alone { "back" } else { "quit" }
    }

    /// A sentence stays until there is another.
    fn coach(&self, cx: &Context) -> Option<Notice> {
        let beats = &self.showing()?.beats[..=self.beat?.0];
        let (escape, point) = beats.iter().rev().find_map(|beat| Some((&beat.escape, beat.point.as_ref()?)))?;
        let tone = match point {
            _ if beats.last()?.point.is_none() => Tone::Faint,
            Point::Reply(_) | Point::Found(_) | Point::Ended => Tone::Good,
            Point::RuledOut(_) | Point::Silence(_) | Point::Tried(..) => Tone::Sand,
            _ => Tone::Info,
        };
        Some((tone, cx.text().point(escape, point)))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        c.clear(area, Tone::Paper);
        let Some((showing, (index, _))) = self.showing().cloned().zip(self.beat) else {
            let words = match self.rooms[0].answer() {
                Some(Err(refusal)) => refusal.say(c.text),
                _ => t!(c.text, "waiting-room"),
            };
            c.paragraph_centred(area.middle(60, 3), &words, Tone::Faint);
            return;
        };
        self.tab.pace_label =
            Some(if self.is_paused { "■".to_owned() } else { format!("▶ ×{}", SPEEDS[self.speed]) });
        view::draw(&mut self.tab, c, area, &showing.beats[index].escape.view(), cx);
        if let Some(due) = self.due_at() {
            c.wake_at(due);
        }
    }
}
