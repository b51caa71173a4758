//! Who gets a key or a click.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use strum::VariantArray;

use super::App;
use crate::game::{Command, Front, ProfileCommand, Scene, Tab};
use crate::text::t;
use crate::ui::hunt::{self, HuntMenu};
use crate::ui::keymap::{Intent, Key, Keymap, Scope, by_position};
use crate::ui::overlays::{Help, Journal, Message, SettingsMenu, WaysToPlay};
use crate::ui::screen::Request;
use crate::ui::tale;
use crate::ui::theme::Tone;

/// A result takes no key until it has been on screen this long.
const GLANCE: Duration = Duration::from_millis(250);
/// The longest that a keyboard waits before it repeats a held key, and then between repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
const REPEAT_GAP: Duration = Duration::from_millis(120);

/// Two clicks on one cell within this time are a double click, which does no more than one click that acts.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
const MOST_TYPED_AHEAD: usize = 16;

impl App {
    pub fn handle(&mut self, event: &Event, now: Duration) {
        self.set_time(now);
        self.update();
        self.catch_up();
        if self.cx.is_held_up() {
            return self.hold_back(event);
        }
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(*key),
            Event::Mouse(mouse) if !self.too_small && self.playback.is_none() => self.mouse(*mouse),
            Event::Paste(pasted) => {
                let (screen, cx) = self.front();
                match screen.field() {
                    Some(field) => field.paste(pasted),
                    None => screen.takes_paste(pasted, cx),
                }
            }
            _ => {}
        }
        self.navigate();
        if let Some(intent) = self.cx.take_follow_up() {
            self.act(intent);
        }
    }

    /// While a command waits for a solver, only quitting and backing out act at once. Other keys wait their turn.
    fn hold_back(&mut self, event: &Event) {
        let Some(key) = event.as_key_press_event() else { return };
        let intent = self.keymap().lookup(self.scope(), self.cx.profile().mode(), Key::new(key.code, key.modifiers));
        if intent == Some(Intent::Back) {
            self.cx.cancel_held_up();
            self.typed_ahead.clear();
        } else if intent == Some(Intent::Quit) || key.modifiers.contains(KeyModifiers::CONTROL) {
            self.key(key);
        } else if self.typed_ahead.len() < MOST_TYPED_AHEAD {
            self.typed_ahead.push_back(event.clone());
        }
    }

    /// Gives out the keys that were held back.
    pub(super) fn catch_up(&mut self) {
        if !self.cx.is_held_up() && !self.typed_ahead.is_empty() {
            for event in std::mem::take(&mut self.typed_ahead) {
                self.handle(&event, self.cx.clock.now);
            }
            self.update();
        }
    }

    pub(super) fn scope(&mut self) -> Scope {
        let is_watching = self.playback.is_some();
        let (screen, cx) = self.front();
        if is_watching { Scope::Playback } else { screen.scope(cx.profile()) }
    }

    /// The keys in force.
    pub(super) fn keymap(&mut self) -> Keymap {
        let (screen, cx) = self.front();
        if screen.field().is_some() { cx.setup.keymap.in_a_field() } else { cx.setup.keymap.clone() }
    }

    fn key(&mut self, mut key: KeyEvent) {
        let control = key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
        match key.code.as_char().filter(|_| control).map(|it| by_position(it.to_lowercase().next().unwrap_or(it))) {
            Some('c') => return self.cx.ask(Request::Quit),
            Some('z') => return self.cx.ask(Request::Suspend),
            Some('l') => return self.cx.ask(Request::Repaint),
            // Some terminals send this for Backspace.
            Some('h') => return self.key(KeyCode::Backspace.into()),
            _ => {}
        }
        let scope = self.scope();
        let typing = !self.too_small && self.front().0.field().is_some();
        // Windows reports AltGr as Ctrl and Alt, with or without Shift.
        if key.code.as_char().is_some() && key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) {
            key.modifiers = KeyModifiers::NONE;
        }
        let pressed = Key::new(key.code, key.modifiers);
        let intent = self.keymap().lookup(scope, self.cx.profile().mode(), pressed);
        // A terminal sends Alt with a key just as it sends Esc and then that key.
        if pressed.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT && intent.is_none() && !typing {
            self.key(KeyCode::Esc.into());
            self.navigate();
            self.update();
            return self.key(key.code.into());
        }
        if intent == Some(Intent::Quit) && !(typing && pressed.edits_text()) {
            return self.cx.ask(Request::Quit);
        }
        if let Some(playback) = &mut self.playback {
            return intent.into_iter().for_each(|intent| playback.act(intent, &mut self.cx));
        }
        if self.too_small || !self.admit(key.code, intent) {
            return;
        }
        let (screen, cx) = self.front();
        if screen.field().is_some_and(|field| field.key(key)) || control && intent.is_none() {
            return;
        }
        match intent {
            Some(intent) => self.act(intent),
            None if typing => {}
            None => cx.say(Tone::Faint, t!(cx.text(), "key-unbound")),
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let (cell, now) = (Position::new(mouse.column, mouse.row), self.cx.clock.now);
        let under = self.targets.iter().rfind(|(place, _)| place.contains(cell));
        let intent = match (mouse.kind, under.map(|&(_, intent)| intent)) {
            (MouseEventKind::Down(MouseButton::Left), under) => under,
            (MouseEventKind::Drag(MouseButton::Left), Some(Intent::Point(minute, lane))) => {
                Some(Intent::Drag(minute, lane))
            }
            (MouseEventKind::ScrollUp, _) => Some(Intent::Up),
            (MouseEventKind::ScrollDown, _) => Some(Intent::Down),
            _ => return,
        };
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        if is_click && self.last_click.take().is_some_and(|(last, at)| last == cell && now - at < DOUBLE_CLICK) {
            return;
        }
        if self.admit(KeyCode::Null, intent) {
            self.last_key = None;
            let commands = self.cx.commands();
            intent.into_iter().for_each(|intent| self.act(intent));
            let has_acted = self.cx.commands() != commands || self.cx.is_navigating();
            self.last_click = (is_click && has_acted).then_some((cell, now));
        }
    }

    /// Counts a press, and says whether it may do more than finish an animation.
    fn admit(&mut self, code: KeyCode, intent: Option<Intent>) -> bool {
        let clock = self.cx.clock;
        if let Some(overlay) = self.overlays.last_mut() {
            overlay.note_progress(&clock);
        }
        let previous = self.last_key.replace((code, clock.now));
        let gap = previous.filter(|&(last, _)| last == code).map(|(_, at)| clock.now - at);
        let shown_at = self.overlays.last().and_then(|overlay| overlay.shown_at);
        let age = shown_at.map_or(Duration::ZERO, |at| clock.now - at);
        let was_asked_for = self.overlays.last().is_some_and(|overlay| overlay.was_asked_for);
        let (screen, _) = self.front();
        let busy = screen.is_busy(&clock);
        // A key that only changes the screen is never dropped, or the next one would land on the wrong screen.
        let changes_screen = matches!(
            intent,
            Some(
                Intent::Back | Intent::Map | Intent::Potions | Intent::NextTab | Intent::PreviousTab | Intent::Show(_)
            )
        );
        let moves = matches!(intent, Some(Intent::Up | Intent::Down | Intent::Left | Intent::Right));
        let held = gap.is_some_and(|gap| gap < REPEAT_GAP || age < REPEAT_DELAY);
        if screen.must_be_seen() && !changes_screen && !moves && (held || age < GLANCE && !busy && !was_asked_for) {
            return false;
        }
        self.cx.clock.presses += 1;
        self.cx.clear_notice();
        !busy
    }

    fn act(&mut self, intent: Intent) {
        let scope = self.scope();
        let tab = |step: usize| Tab::VARIANTS[(self.cx.profile().tab() as usize + step) % Tab::VARIANTS.len()];
        let is_fighting = self.cx.profile().scene() == Scene::Fight && scope == Scope::Duel;
        match intent {
            // Nothing would be saved of a game that was begun while watching.
            Intent::NextTab
            | Intent::PreviousTab
            | Intent::Show(_)
            | Intent::Menu
            | Intent::Journal
            | Intent::Settings
            | Intent::Hunt
                if self.programme.is_some() =>
            {
                self.cx.refuse(t!(self.cx.text(), "showing-only"))
            }
            Intent::Back if self.programme.is_some() && scope == Scope::Showing => {}
            Intent::Choose if self.programme.is_some() => self.resume_programme(),
            Intent::NextTab => self.show(tab(1)),
            Intent::PreviousTab => self.show(tab(Tab::VARIANTS.len() - 1)),
            Intent::Show(tab) => self.show(tab),
            Intent::Quit => self.cx.ask(Request::Quit),
            Intent::Back if !self.overlays.is_empty() => self.cx.close(),
            Intent::Help => Help::toggle(scope, &mut self.cx),
            Intent::Hint if self.cx.profile().allowed().hint_marks_the_game => {
                self.cx.open(Message::confirm(t!(self.cx.text(), "confirm-hint"), |cx| {
                    if cx.run(Command::TakeAdvice).is_some() {
                        cx.follow_with(Intent::Hint);
                    }
                }));
            }
            Intent::Hint if self.cx.profile().allowed().direct_hints && !is_fighting => {
                self.guide.ask_for_hint(&mut self.cx)
            }
            Intent::Reload => tale::reload(&mut self.cx),
            Intent::Choose if let Front::Tale(tale) = self.cx.profile().front() => {
                self.cx.open(tale::Chapters::new(tale))
            }
            Intent::Map => {
                hunt::toggle_map(scope, &mut self.cx);
                self.navigate();
                self.overlays.last_mut().into_iter().for_each(|overlay| overlay.was_asked_for = true);
            }
            Intent::Menu | Intent::Journal | Intent::Settings | Intent::Hunt => {
                self.cx.close_all();
                match intent {
                    Intent::Menu => self.cx.open(WaysToPlay::new(scope, self.cx.profile())),
                    Intent::Journal => self.cx.open(Journal::new(self.cx.profile())),
                    Intent::Settings => self.cx.open(SettingsMenu::default()),
                    _ => self.cx.open(HuntMenu::new(self.cx.profile())),
                }
            }
            _ => {
                let (screen, cx) = self.front();
                screen.act(intent, cx);
            }
        }
    }

    fn show(&mut self, tab: Tab) {
        self.cx.close_all();
        self.navigate();
        self.cx.run(ProfileCommand::Show(tab));
    }
}
