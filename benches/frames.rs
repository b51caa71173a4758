//! The time to answer a key and draw its frame, on each of the main screens.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use divan::Bencher;
use griffinlock::internal::*;
use griffinlock::rules::Seed;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const SIZES: [(u16, u16); 2] = [(80, 24), (160, 48)];

fn main() {
    divan::main();
}

fn bench(bencher: Bencher, (columns, rows): (u16, u16), keys: &[KeyCode]) {
    let setup = Setup {
        folder: Folder::new(Some("unused".into()), Content::built_in()).expect("a folder is given"),
        name: ProfileName::default(),
        seed: None,
        today: || jiff::civil::date(2026, 1, 7),
        locale: Language::En,
        depth: Depth::True,
        ascii: false,
        keymap: Keymap::default(),
        luck: Seed(1),
        language: None,
        theme: None,
        cache: SolverCache::default(),
        pace: None,
    };
    let profile = format::decode(include_bytes!("../tests/fixtures/save-format-1.json"), Content::built_in())
        .expect("a valid save");
    let (mut app, mut buffer, mut now) =
        (App::new(profile, setup), Buffer::empty(Rect::new(0, 0, columns, rows)), Duration::ZERO);
    let mut press = |app: &mut App, key: KeyCode| {
        now += Duration::from_secs(1);
        app.handle(&Event::Key(key.into()), now);
        app.draw(&mut buffer, now)
    };
    for &key in keys {
        press(&mut app, key);
        app.take_jobs().into_iter().for_each(|job| job());
    }
    bencher.bench_local(|| press(&mut app, KeyCode::Down));
}

#[divan::bench(args = SIZES)]
fn escape(bencher: Bencher, size: (u16, u16)) {
    bench(bencher, size, &[KeyCode::F(1)]);
}

#[divan::bench(args = SIZES)]
fn inventory(bencher: Bencher, size: (u16, u16)) {
    bench(bencher, size, &[KeyCode::F(2)]);
}

#[divan::bench(args = SIZES)]
fn duel(bencher: Bencher, size: (u16, u16)) {
    bench(bencher, size, &[KeyCode::F(3)]);
}

#[divan::bench(args = SIZES)]
fn map(bencher: Bencher, size: (u16, u16)) {
    bench(bencher, size, &[KeyCode::Char('g'), KeyCode::Enter]);
}
