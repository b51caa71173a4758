//! The three tabs and the overlays above them: who gets a key, and what is drawn.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use strum::VariantArray;

use super::ascii;
use super::canvas::{Canvas, width};
use super::chrome::{self, SMALLEST};
use super::clock::Clock;
use super::duel::DuelTab;
use super::escape::EscapeTab;
use super::inventory::{self, InventoryTab};
use super::jobs::Job;
use super::keymap::{Act, meant};
use super::layout::Cut;
use super::overlays::{Help, Journal, Message, SettingsMenu};
use super::screen::{Context, Navigation, Request, Screen, Setup};
use super::theme::{Theme, Tone};
use crate::game::{Command, Profile, Tab};
use crate::save::{ProfileName, SaveError};
use crate::text::{Say, Text, t};

/// A result takes no key until it has been on screen this long.
const GLANCE: Duration = Duration::from_millis(250);
/// The longest that a keyboard waits before it repeats a held key, and then between repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
const REPEAT_GAP: Duration = Duration::from_millis(120);

pub struct App {
    cx: Context,
    tabs: [Box<dyn Screen>; 3],
    overlays: Vec<Overlay>,
    targets: Vec<(Rect, Act)>,
    too_small: bool,
    last_key: Option<(KeyCode, Duration)>,
    save_error: Option<SaveError>,
}

struct Overlay {
    screen: Box<dyn Screen>,
    /// When it was first drawn in full.
    shown_at: Option<Duration>,
    /// Whether its last frame was part of an animation.
    was_busy: bool,
}

impl Overlay {
    /// What an animation ends on has yet to be seen.
    fn note_progress(&mut self, clock: &Clock) {
        let busy = self.screen.is_busy(clock);
        if std::mem::replace(&mut self.was_busy, busy) && !busy {
            self.shown_at = None;
        }
    }
}

/// What a frame asks of the terminal, besides its cells.
pub struct Frame {
    pub cursor: Option<Position>,
    /// When to draw again if nothing else happens. A still screen has none.
    pub wake: Option<Duration>,
    pub mouse: bool,
    pub clipped: Vec<String>,
}

impl App {
    pub fn new(profile: Profile, setup: Setup) -> Self {
        Self {
            cx: Context::new(profile, setup),
            tabs: [Box::<EscapeTab>::default(), Box::<InventoryTab>::default(), Box::<DuelTab>::default()],
            overlays: Vec::new(),
            targets: Vec::new(),
            too_small: false,
            last_key: None,
            save_error: None,
        }
    }

    pub fn handle(&mut self, event: &Event, now: Duration) {
        self.set_time(now);
        self.update();
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(*key),
            Event::Mouse(mouse) if !self.too_small => self.mouse(*mouse),
            Event::Paste(pasted) => self.front().0.field().into_iter().for_each(|field| field.paste(pasted)),
            _ => {}
        }
        self.navigate();
    }

    pub fn draw(&mut self, buffer: &mut Buffer, now: Duration) -> Frame {
        let area = buffer.area;
        self.too_small = area.width < SMALLEST.0 || area.height < SMALLEST.1;
        self.set_time(now);
        self.update();
        let theme = Theme::new(self.cx.theme(), self.cx.setup.depth, self.cx.setup.ascii);
        let (text, clock) = (self.cx.text(), self.cx.clock);
        let mut c =
            Canvas { buffer, theme, text, clock, targets: Vec::new(), cursor: None, wake: None, clipped: Vec::new() };
        c.clear(area, Tone::Paper);
        if self.too_small {
            chrome::too_small(&mut c, area);
        } else {
            self.draw_screens(&mut c, area);
        }
        if theme.ascii {
            ascii::flatten(c.buffer, text.0);
        }
        self.targets = c.targets;
        Frame { cursor: c.cursor, wake: c.wake, mouse: self.cx.profile.settings().mouse, clipped: c.clipped }
    }

    /// Stops whatever runs in real time.
    pub fn pause(&mut self) {
        self.front().0.pause();
    }

    /// Tells the player something that they must not miss.
    pub fn alert(&mut self, words: String) {
        self.cx.open(Message::alert(words));
        self.navigate();
    }

    pub fn note(&mut self, words: String) {
        self.cx.say(Tone::Info, words);
    }

    pub fn report_save(&mut self, result: Result<(), SaveError>) {
        match &result {
            Err(error) if self.save_error.is_none() => {
                self.alert(t!(self.text(), "save-failed", cause = error.say(self.text())))
            }
            Ok(()) => self.cx.say(Tone::Good, t!(self.text(), "save-works-again")),
            Err(_) => {}
        }
        self.save_error = result.err();
    }

    /// Goes on with another player's profile.
    pub fn adopt(&mut self, name: ProfileName, profile: Profile) {
        let setup = Setup { name, ..self.cx.setup.clone() };
        *self = Self::new(profile, setup);
    }

    pub fn profile(&self) -> &Profile {
        &self.cx.profile
    }

    pub fn text(&self) -> Text {
        self.cx.text()
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.cx.jobs)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.cx.requests)
    }

    /// The profile, if it has changed in a way that matters since this was last asked.
    pub fn take_unsaved(&mut self) -> Option<Profile> {
        std::mem::take(&mut self.cx.unsaved).then(|| self.cx.profile.clone())
    }

    fn front(&mut self) -> (&mut dyn Screen, &mut Context) {
        let tab = &mut self.tabs[self.cx.profile.tab() as usize];
        (self.overlays.last_mut().map_or(tab, |overlay| &mut overlay.screen).as_mut(), &mut self.cx)
    }

    fn set_time(&mut self, now: Duration) {
        (self.cx.clock.now, self.cx.clock.pace) = (now, self.cx.pace());
    }

    fn update(&mut self) {
        if self.too_small {
            return self.pause();
        }
        if self.overlays.is_empty() {
            inventory::show_opening(&mut self.cx);
            self.navigate();
        }
        // An overlay that has just opened needs its own update before it is drawn.
        loop {
            let (screen, cx) = self.front();
            screen.update(cx);
            if !self.navigate() {
                break;
            }
        }
    }

    fn navigate(&mut self) -> bool {
        let steps = std::mem::take(&mut self.cx.navigation);
        let moved = !steps.is_empty();
        for step in steps {
            self.pause();
            // Targets are only good for the screen that they were drawn on.
            self.targets.clear();
            let kept = match step {
                Navigation::Open(screen) => {
                    self.overlays.push(Overlay { screen, shown_at: None, was_busy: false });
                    continue;
                }
                Navigation::Close => self.overlays.len().saturating_sub(1),
                Navigation::CloseAll => 0,
            };
            self.overlays.drain(kept..).rev().for_each(|mut overlay| overlay.screen.leave(&mut self.cx));
        }
        moved
    }

    fn key(&mut self, key: KeyEvent) {
        let control = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
        let code = meant(key.code);
        let typing = !self.too_small && self.front().0.field().is_some();
        match code {
            KeyCode::Char('c') if control => return self.cx.requests.push(Request::Quit),
            KeyCode::Char('z') if control => return self.cx.requests.push(Request::Suspend),
            KeyCode::Char('q') if !typing => return self.cx.requests.push(Request::Quit),
            _ if self.too_small || !self.admit(code) => return,
            _ => {}
        }
        let (screen, cx) = self.front();
        if screen.field().is_some_and(|field| field.key(key)) || control {
            return;
        }
        match screen.scope(&cx.profile).lookup(code) {
            Some(act) => self.act(act),
            None if typing => {}
            None => cx.say(Tone::Faint, t!(cx.text(), "key-unbound")),
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let under = self.targets.iter().rfind(|(place, _)| place.contains(Position::new(mouse.column, mouse.row)));
        let act = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => under.map(|&(_, act)| act),
            MouseEventKind::ScrollUp => Some(Act::Up),
            MouseEventKind::ScrollDown => Some(Act::Down),
            _ => return,
        };
        if self.admit(KeyCode::Null) {
            self.last_key = None;
            act.into_iter().for_each(|act| self.act(act));
        }
    }

    /// Counts a press, and says whether it may do more than finish an animation.
    fn admit(&mut self, code: KeyCode) -> bool {
        let clock = self.cx.clock;
        self.overlays.last_mut().into_iter().for_each(|overlay| overlay.note_progress(&clock));
        let gap =
            self.last_key.replace((code, clock.now)).filter(|&(last, _)| last == code).map(|(_, at)| clock.now - at);
        let age = self.overlays.last().and_then(|overlay| overlay.shown_at).map_or(Duration::ZERO, |at| clock.now - at);
        let (screen, _) = self.front();
        let (busy, guarded) = (screen.is_busy(&clock), screen.must_be_seen());
        let held = gap.is_some_and(|gap| gap < REPEAT_GAP || age < REPEAT_DELAY);
        if guarded && (held || age < GLANCE && !busy) {
            return false;
        }
        self.cx.clock.presses += 1;
        self.cx.notice = None;
        !busy
    }

    fn act(&mut self, act: Act) {
        let tab = |step: usize| Tab::VARIANTS[(self.cx.profile.tab() as usize + step) % Tab::VARIANTS.len()];
        match act {
            Act::NextTab => self.show(tab(1)),
            Act::PreviousTab => self.show(tab(Tab::VARIANTS.len() - 1)),
            Act::Show(tab) => self.show(tab),
            Act::Quit => self.cx.requests.push(Request::Quit),
            Act::Back if !self.overlays.is_empty() => self.cx.close(),
            Act::Journal => {
                self.cx.close_all();
                self.cx.open(Journal::new(&self.cx.profile));
            }
            Act::Settings => {
                self.cx.close_all();
                self.cx.open(SettingsMenu::default());
            }
            _ => {
                let (screen, cx) = self.front();
                if act == Act::Help { Help::toggle(screen.scope(&cx.profile), cx) } else { screen.act(act, cx) }
            }
        }
    }

    fn show(&mut self, tab: Tab) {
        self.cx.close_all();
        self.navigate();
        self.cx.run(Command::Show(tab));
    }

    fn draw_screens(&mut self, c: &mut Canvas, area: Rect) {
        let (header, rest) = area.cut_top(1);
        let (body, bottom) = rest.cut_bottom(2);
        chrome::header(c, header, &self.cx.profile);
        self.tabs[self.cx.profile.tab() as usize].draw(c, body, &self.cx);
        if let Some(overlay) = self.overlays.last_mut() {
            if !overlay.screen.leaves_tab_lit() {
                c.recede(body);
            }
            c.disarm(body);
            overlay.screen.draw(c, body, &self.cx);
            overlay.note_progress(&c.clock);
            overlay.shown_at.get_or_insert(c.clock.now);
        }
        let failing = self.save_error.is_some();
        let (screen, cx) = self.front();
        if let Some(notice) = cx.notice.clone().or_else(|| screen.coach(cx)) {
            chrome::advice(c, bottom.row(0), &notice);
        }
        chrome::footer(c, bottom.row(1), screen.scope(&cx.profile), screen.field().is_some());
        if failing {
            let warning = format!(" {} ", t!(c.text, "not-saved"));
            c.clear(header.cut_left(width(&warning).max(13)).0, Tone::Paper);
            c.write(header, &warning, Tone::Bad.marked());
        }
    }
}
