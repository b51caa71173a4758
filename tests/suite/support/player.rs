//! The whole interface without a terminal: keys go in, and the screen comes out as text.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use griffinlock::internal::hunt::replay::Replay;
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

pub struct Player {
    pub app: App,
    pub buffer: Buffer,
    pub now: Duration,
    /// Everything that has failed to fit so far.
    pub clipped: Vec<String>,
    /// Whether background jobs are run, or left waiting for ever.
    pub patient: bool,
    pub folder: TempDir,
}

impl Player {
    /// At 80x24, in English, without colour or animation, unless `adjust` says otherwise.
    pub fn new(profile: Profile, adjust: impl FnOnce(&mut Setup)) -> Self {
        let (mut setup, folder) = Self::setup();
        adjust(&mut setup);
        Self::of(App::new(profile, setup), folder)
    }

    pub fn watching(replay: Replay) -> Self {
        let (setup, folder) = Self::setup();
        Self::of(App::watching(replay, Settings::default(), setup), folder)
    }

    fn setup() -> (Setup, TempDir) {
        let folder = TempDir::new().unwrap();
        let setup = Setup {
            folder: Folder::new(Some(folder.path().to_owned()), Content::built_in()).unwrap(),
            name: ProfileName::default(),
            seed: None,
            today: || jiff::civil::date(2026, 1, 7),
            locale: Language::En,
            depth: Depth::Mono,
            ascii: false,
            keymap: Keymap::default(),
            luck: Seed(1),
            language: None,
            theme: None,
            pace: Some(Pace::Off),
            cache: SolverCache::default(),
        };
        (setup, folder)
    }

    fn of(app: App, folder: TempDir) -> Self {
        let buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        let mut player = Self { app, buffer, now: Duration::ZERO, clipped: Vec::new(), patient: true, folder };
        player.draw();
        player
    }

    pub fn profile(&self) -> &Profile {
        self.app.profile()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.draw();
        self
    }

    /// Presses keys a second apart. A word is a key's name, or else letters to type.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace().flat_map(key_codes) {
            self.now += Duration::from_secs(1);
            self.send(&Event::Key(key.into()));
        }
        self
    }

    pub fn send(&mut self, event: &Event) -> &mut Self {
        self.app.handle(event, self.now);
        self.draw();
        self
    }

    /// Clicks on the first place where these words stand.
    pub fn click(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        let found =
            screen.lines().zip(0..).find_map(|(line, row)| Some((line[..line.find(words)?].width() as u16, row)));
        let (column, row) = found.unwrap_or_else(|| panic!("no {words:?} in\n{screen}"));
        self.click_at(column, row)
    }

    pub fn click_at(&mut self, column: u16, row: u16) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row)
    }

    pub fn drag_to(&mut self, column: u16, row: u16) -> &mut Self {
        self.mouse(MouseEventKind::Drag(MouseButton::Left), column, row)
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.now += Duration::from_secs(1);
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Lets time pass, drawing whenever the screen asks for it, and counts the frames.
    pub fn wait(&mut self, millis: u64) -> usize {
        let (end, mut frames) = (self.now + Duration::from_millis(millis), 0);
        while let Some(wake) = self.draw().wake.filter(|&wake| wake <= end) {
            self.now = wake.max(self.now + Duration::from_micros(1));
            frames += 1;
        }
        self.now = end;
        frames
    }

    pub fn draw(&mut self) -> Frame {
        loop {
            let mut frame = self.app.draw(&mut self.buffer, self.now);
            self.clipped.append(&mut frame.clipped);
            let jobs = self.app.take_jobs();
            if jobs.is_empty() || !self.patient {
                return frame;
            }
            jobs.into_iter().for_each(|job| job());
        }
    }

    pub fn screen(&self) -> String {
        let mut screen = String::new();
        for row in self.buffer.content.chunks(self.buffer.area.width.max(1).into()) {
            let start = screen.len();
            screen.extend(row.iter().map(|cell| cell.symbol()));
            screen.truncate(start + screen[start..].trim_end().len());
            screen.push('\n');
        }
        screen
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.screen().contains(words), "no {words:?} in\n{}", self.screen());
        self
    }
}

pub fn key_codes(word: &str) -> Vec<KeyCode> {
    use KeyCode::*;
    let named = [
        Up,
        Down,
        Left,
        Right,
        Enter,
        Esc,
        Tab,
        BackTab,
        Backspace,
        Home,
        PageUp,
        PageDown,
        F(1),
        F(2),
        F(3),
        F(4),
        F(5),
    ];
    match named.into_iter().find(|key| format!("{key:?}").replace(['(', ')'], "") == word) {
        Some(key) => vec![key],
        None if word == "Space" => vec![Char(' ')],
        None => word.chars().map(Char).collect(),
    }
}
