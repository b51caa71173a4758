//! Imports point only up the table in `docs/architecture.md`.

use std::path::Path;

use itertools::{Itertools, iproduct};

use crate::support::root;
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

#[test]
fn no_two_files_of_a_solver_import_each_other_even_by_way_of_others() {
    for solver in ["src/solve/duel", "src/solve/escape"] {
        let name = |path: &Path| {
            path.strip_prefix(root().join(solver))
                .unwrap()
                .with_extension("")
                .iter()
                .next()
                .unwrap()
                .to_str()
                .unwrap()
                .to_owned()
        };
        let mut left = sources(solver, "rs")
            .into_iter()
            .map(|(path, text)| (name(&path), text))
            .filter(|(name, _)| name != "mod")
            .into_group_map();
        // A file that imports none of those that are left is in no circle.
        while let Some(free) =
            left.keys().find(|own| !left.keys().any(|other| other != *own && imports(&left[*own], other))).cloned()
        {
            left.remove(&free);
        }
        assert_eq!(left.keys().collect_vec(), Vec::<&String>::new());
    }
}

fn imports(texts: &[String], module: &str) -> bool {
    texts.iter().any(|text| ["super", "solve::escape"].iter().any(|from| text.contains(&format!("{from}::{module}::"))))
}

#[test]
fn front_ends_match_on_the_game_in_front_and_never_ask_for_one() {
    for (path, text) in ["src/ui", "src/cli", "src/text"].into_iter().flat_map(|folder| sources(folder, "rs")) {
        let squeezed: String = text.split_whitespace().collect();
        let asks = iproduct!(["profile", "profile()"], ["hunt", "tale"]).map(|(of, game)| format!("{of}.{game}()"));
        assert_eq!(asks.filter(|ask| squeezed.contains(ask)).collect_vec(), Vec::<String>::new(), "{path:?}");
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
