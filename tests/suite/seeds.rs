//! A catalogue of seeds. These results are promised for every later release: never update their snapshots.

use crate::support::content;
use std::fmt::Write;

use griffinlock::internal::*;
use griffinlock::rules::Seed;
use itertools::{Itertools, iproduct};

use crate::support::fitting;
use crate::support::{command, json_of, rows};

const SEEDS: [&str; 4] = ["1", "42", "griffin", "Лютик"];

#[test]
fn the_classic_room() {
    let mut catalogue = String::new();
    for seed in SEEDS {
        let mut profile = Profile::new(Seed::from_text(seed), content());
        for _ in 0..2 {
            profile.apply(RoomCommand::Schedule(rows("0:1 11:2 22:3"))).unwrap();
            while profile.apply(RoomCommand::WaitForEvent).is_ok() {}
            let escape = profile.escape().unwrap();
            let labels = escape.room().codes().map(|code| escape.label(code)).join(" ");
            writeln!(
                catalogue,
                "{seed}: {labels}, right {}, replies [{}]",
                fitting(escape),
                escape.replies()[0].iter().join(" ")
            )
            .unwrap();
            profile.apply(RetryCommand::Room).unwrap();
        }
    }
    insta::assert_snapshot!(catalogue);
}

#[test]
fn the_packs() {
    let mut catalogue = String::new();
    for (seed, pack) in iproduct!(SEEDS, ["standard uncommon", "consistent legendary", "fair rare"]) {
        let first = json_of(&mut command(&format!("packs open {pack} --seed {seed}")));
        let totals = json_of(&mut command(&format!("packs open {pack} -n 30 --summary --seed {seed}")));
        let ids = first["packs"][0].as_array().unwrap().iter().map(|card| card["id"].as_str().unwrap()).join(" ");
        writeln!(catalogue, "{seed}, {pack}: {ids}\n  {}", totals["counts"].as_object().unwrap().values().join(" "))
            .unwrap();
    }
    insta::assert_snapshot!(catalogue);
}

#[test]
fn the_classic_duel() {
    let mut catalogue = String::new();
    for (seed, how) in iproduct!(SEEDS, ["--level 1", "--level 2", "--policy igni", "--policy best", ""]) {
        let fight = json_of(command(&format!("duel play {how} --seed {seed}")).write_stdin("3\n1\n2\n3\n1\n"));
        let turns = fight["turns"]
            .as_array()
            .unwrap()
            .iter()
            .map(|turn| format!("{}/{}", turn["dealt"], turn["taken"]))
            .join(" ");
        writeln!(catalogue, "{seed} {how}: {} {turns}", fight["outcome"].as_str().unwrap()).unwrap();
    }
    insta::assert_snapshot!(catalogue);
}
