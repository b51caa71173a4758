//! Imports point only up the table in `docs/architecture.md`.

use crate::support::sources;

const LAYERS: [&[&str]; 8] =
    [&["rules"], &["solve"], &["formats"], &["content"], &["game"], &["save", "text"], &["cli", "ui"], &["terminal"]];
const IMPURE: [&str; 7] = ["std::fs", "std::env", "thread", "Instant", "SystemTime", "Timestamp", "SysRng"];
const TERMINAL: [&str; 4] = ["crossterm", "ratatui", "stdout", "println"];

#[test]
fn no_folder_reaches_beside_or_below_itself() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        for &folder in *layer {
            let others = LAYERS[depth..].iter().copied().flatten().filter(|&&other| other != folder);
            let mut forbidden: Vec<String> = others.map(|other| format!("crate::{other}")).collect();
            forbidden.push("crate::{".to_owned());
            forbidden.extend(
                IMPURE
                    .iter()
                    .filter(|_| depth <= 4)
                    .chain(TERMINAL.iter().filter(|_| depth <= 5))
                    .map(|&word| word.to_owned()),
            );
            for (path, text) in sources(&format!("src/{folder}"), "rs") {
                assert!(text.starts_with("//!"), "{path:?} has no header");
                assert_eq!(forbidden.iter().find(|word| text.contains(*word)), None, "{path:?}");
            }
        }
    }
}

/// `cargo install --git` needs a package's name as soon as two of them have a binary.
#[test]
fn only_the_game_has_a_binary() {
    for (path, manifest) in sources("benches", "toml") {
        let binaries = ["src/main.rs", "src/bin"].map(|place| path.with_file_name(place).exists());
        assert!(!manifest.contains("[[bin]]") && binaries == [false; 2], "{path:?}");
    }
}
