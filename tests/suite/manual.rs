//! The manual's commands run and print what it says, its sample files load, and its links lead somewhere.

use std::path::PathBuf;

use tempfile::TempDir;

use crate::support::{command, root, sources};

fn pages() -> Vec<(PathBuf, String)> {
    let readme = root().join("README.md");
    let mut pages = sources("docs", "md");
    pages.push((readme.clone(), std::fs::read_to_string(readme).unwrap()));
    pages
}

/// A block headed `# NAME` is written to that file, and then each `$ griffinlock` line of the page is run beside it.
#[test]
fn the_documented_commands_print_what_is_shown() {
    let mut run = 0;
    for (path, page) in pages() {
        let folder = TempDir::new().unwrap();
        for (kind, block) in page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
            if let Some(name) = block
                .lines()
                .next()
                .and_then(|line| line.strip_prefix("# "))
                .filter(|_| ["toml", "text"].contains(&kind))
            {
                std::fs::write(folder.path().join(name), block).unwrap();
            }
            for example in block.split("$ griffinlock ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap();
                let printed = line.split(" | griffinlock ").fold(Vec::new(), |input, words| {
                    let output = command(words)
                        .arg("--data-dir")
                        .arg(folder.path())
                        .current_dir(&folder)
                        .write_stdin(input)
                        .output()
                        .unwrap();
                    assert!(
                        matches!(output.status.code(), Some(0 | 1)) && !output.stdout.is_empty(),
                        "{path:?}: {words}"
                    );
                    output.stdout
                });
                assert!(shown.is_empty() || String::from_utf8(printed).unwrap() == shown, "{path:?}: {line}");
                run += 1;
            }
        }
    }
    assert!(run >= 20, "{run}");
}

#[test]
fn the_examples_in_help_run() {
    let help = String::from_utf8(command("--help").output().unwrap().stdout).unwrap();
    let examples: Vec<&str> = help.lines().filter_map(|line| line.strip_prefix("  griffinlock ")).collect();
    assert_eq!(examples.len(), 6);
    let folder = TempDir::new().unwrap();
    for example in examples.into_iter().filter(|example| !example.starts_with("hunt")) {
        example.split(" | griffinlock ").fold(Vec::new(), |input, words| {
            command(words)
                .arg("--data-dir")
                .arg(folder.path())
                .write_stdin(input)
                .assert()
                .success()
                .get_output()
                .stdout
                .clone()
        });
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, page) in pages() {
        for target in page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(path.parent().unwrap().join(target).exists(), "{path:?}: {target}");
        }
    }
}
