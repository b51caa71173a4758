//! What several test modules share.

pub mod client;
#[expect(dead_code, reason = "the benchmarks use the rest")]
pub mod hunters;
pub mod player;
#[cfg(target_os = "linux")]
pub mod pty;
#[expect(dead_code, reason = "the benchmarks use the rest")]
pub mod rivals;
pub mod ruled;

use std::convert::Infallible;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use griffinlock::internal::*;
use griffinlock::rules::duel::{Level, Loadout, Matchup, Monster, Stat, Stats, Witcher};
use griffinlock::rules::escape::{Code, Codes, Minute, Plan, Room, RoomNumbers, Row, Step};
use griffinlock::rules::packs::{ItemId, PackRarity};
use griffinlock::rules::{Dice, Seed, Stream};
use griffinlock::solve::Cancel;
use griffinlock::solve::duel::Solution;
use griffinlock::solve::escape::Fit;
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use serde_json::{Value, json};

pub const BINARY: &str = env!("CARGO_BIN_EXE_griffinlock");

/// A generator that plays its numbers in a loop.
pub struct Loaded(pub Vec<u64>);

impl rand::TryRng for Loaded {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.try_next_u64().map(|number| (number >> 32) as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        let number = self.0[0];
        self.0.rotate_left(1);
        Ok(number)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.fill(self.try_next_u32()? as u8);
        Ok(())
    }
}

pub fn lowest() -> Loaded {
    Loaded(vec![0])
}

pub fn highest() -> Loaded {
    Loaded(vec![u64::MAX])
}

pub fn dice(seed: u64) -> Dice {
    Seed(seed).dice(Stream::Generator)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every file under a folder of the project, with its text.
pub fn sources(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let (mut folders, mut found) = (vec![root().join(folder)], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|it| it == extension) {
                found.push((path.clone(), std::fs::read_to_string(path).unwrap()));
            }
        }
    }
    assert!(!found.is_empty());
    found.sort();
    found
}

pub fn code(number: u32) -> Code {
    Code::new(number).unwrap()
}

pub fn content() -> Content {
    Content::built_in()
}

pub fn edition() -> &'static Edition {
    content().edition(EditionNumber::FIRST).unwrap()
}

pub fn first_edition(seed: &str) -> hunt::HuntStart {
    hunt::HuntStart { seed: seed.to_owned(), rank: Rank::FIRST, edition: EditionNumber::FIRST, school: None }
}

pub fn chapter(number: usize) -> Chapter {
    content().chapters().nth(number - 1).unwrap()
}

pub fn room(codes: u32, limit: u32, jam: u32) -> Room {
    Room::new(RoomNumbers { codes, limit, jam, ..RoomNumbers::default() }).unwrap()
}

/// `0:1` sends code 1 at minute 0, and `0:t1` tries it.
pub fn rows(notation: &str) -> Vec<Row> {
    let row = |word: &str| {
        let (minute, rest) = word.split_once(':').unwrap();
        let action = match &rest[..1] {
            "t" => Step::Try,
            "r" => Step::Raven,
            _ => Step::Send,
        };
        Row { minute: Minute(minute.parse().unwrap()), action, code: codes(rest.trim_start_matches(['t', 'r'])) }
    };
    notation.split_whitespace().map(row).collect()
}

/// As in `1+3`.
pub fn codes(joined: &str) -> Codes {
    Codes::of(joined.split('+').map(|number| code(number.parse().unwrap()))).unwrap()
}

pub fn plan(room: Room, notation: &str) -> Plan {
    Plan::new(room, rows(notation)).unwrap()
}

pub fn gear(ids: &str) -> Loadout {
    Loadout::new(ids.split(',').filter(|id| !id.is_empty()).map(|id| ItemId::find(id).unwrap())).unwrap()
}

pub fn against(monster: &Monster, gear: Loadout) -> Matchup {
    Matchup::new(Witcher::wearing(gear), monster.clone(), Level::Three).unwrap()
}

/// In this gear, with the signs that the monster is balanced for.
pub fn contract(monster: Species, gear: Loadout) -> Matchup {
    Matchup::new(Witcher::wearing(gear).knowing(monster.signs().iter()), monster.monster().clone(), Level::Three)
        .unwrap()
}

pub fn monster(id: &str) -> Species {
    content().species(id).unwrap()
}

pub fn solve(monster: Species, gear: Loadout) -> Solution {
    Solution::best(&contract(monster, gear), &Cancel::new()).unwrap()
}

/// The code that a player would work out.
pub fn fitting(escape: &Escape) -> Codes {
    escape.evidence().into_iter().find(|&(_, fit)| fit == Fit::Fits).unwrap().0
}

/// The classic duel with some stats changed.
pub fn classic(level: Level, witcher: &[(Stat, u32)], griffin: &[(Stat, u32)]) -> Matchup {
    let edit = |stats, changes: &[(Stat, u32)]| {
        changes.iter().fold(stats, |stats: Stats, &(stat, value)| stats.with(stat, value).unwrap())
    };
    let mut monster = Monster::griffin();
    monster.stats = edit(monster.stats, griffin);
    Matchup::new(Witcher::new(edit(Stats::WITCHER, witcher), Loadout::default()), monster, level).unwrap()
}

/// A real save of format 1, from the middle of the campaign.
pub const SAVE_1: &[u8] = include_bytes!("../../fixtures/save-format-1.json");

/// A profile as its save has it.
pub fn saved(profile: &Profile) -> Value {
    save_file(profile)["profile"].take()
}

pub fn save_file(profile: &Profile) -> Value {
    serde_json::from_slice(&format::encode(profile)).unwrap()
}

pub fn saved_hunt(hunt: hunt::Hunt) -> Value {
    saved(&Profile::watching(hunt, Settings::default()))["hunt"].take()
}

pub fn edited(profile: &Profile, edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut file = save_file(profile);
    edit(&mut file["profile"]);
    serde_json::to_vec(&file).unwrap()
}

/// A player with every chapter open, every item and plenty of coins.
pub fn veteran() -> Profile {
    let bytes = edited(&Profile::new(Seed(1), content()), |profile| {
        let profile = &mut profile["campaign"];
        profile["progress"]["rooms"] =
            content().chapters().map(|it| (it.room_id().to_string(), json!({ "stars": 1, "hint": "none" }))).collect();
        profile["progress"]["duels"] =
            content().chapters().map(|it| (it.guardian().to_string(), json!({ "stars": 1 }))).collect();
        profile["collection"]["inventory"]["items"] = ItemId::all().map(|item| (item.to_string(), json!(2))).collect();
        profile["collection"]["coins"] = json!(5000);
    });
    let mut profile = format::decode(&bytes, content()).unwrap();
    profile.apply(ProfileCommand::Celebrate).unwrap();
    profile
}

/// The binary, in English and without colour, given these words.
pub fn command(words: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.env_clear().env("LANG", "C.UTF-8").current_dir(root()).args(words.split_whitespace());
    command
}

/// What plain `play` prints for these lines, in a new profile.
pub fn played(flags: &str, lines: &str) -> String {
    let folder = tempfile::TempDir::new().unwrap();
    let output = command(&format!("play {flags} --data-dir")).arg(folder.path()).write_stdin(lines).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// The lines of a file in `tests/fixtures/commands`.
pub fn commands(name: &str) -> String {
    std::fs::read_to_string(root().join(format!("tests/fixtures/commands/{name}.cmds"))).unwrap()
}

#[track_caller]
pub fn assert_says(output: &str, words: &str) {
    assert!(output.contains(words), "no {words:?} in\n{output}");
}

pub fn json_of(command: &mut Command) -> Value {
    serde_json::from_slice(&command.arg("--json").output().unwrap().stdout).unwrap()
}

/// Seeded damage: bytes dropped, changed, doubled and cut off.
pub fn damaged(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..dice.random_range(1..4) {
        let (at, length) = (dice.random_range(0..=bytes.len()), dice.random_range(1..12));
        let stretch = at..(at + length).min(bytes.len());
        match dice.random_range(0..9) {
            0 => bytes.truncate(at),
            1..3 => drop(bytes.drain(stretch)),
            3..5 => drop(bytes.splice(at..at, bytes[stretch].to_vec())),
            5..7 => bytes.insert(at, b"0123456789 \n\"=[\x1b-"[dice.random_range(0..17)]),
            _ => drop(bytes.splice(stretch, [dice.random()])),
        }
    }
    bytes
}

/// Dandelion's chatter has tests of its own.
pub fn without_remarks(events: Vec<Event>) -> Vec<Event> {
    events.into_iter().filter(|event| !matches!(event, Event::Remark(..))).collect()
}

/// A veteran who has just torn open a standard pack with these cards.
pub fn opening(items: [ItemId; 5], rarity: PackRarity) -> Profile {
    let cards = items
        .iter()
        .zip(rarity.dealt())
        .map(|(item, dealt)| json!({ "item": item, "dealt": dealt.min(item.rarity()), "new": false }));
    let opening =
        json!({ "one": { "pack": { "kind": "standard", "rarity": rarity }, "cards": cards.collect::<Vec<_>>() } });
    format::decode(&edited(&veteran(), |it| it["campaign"]["collection"]["opening"] = opening), content()).unwrap()
}
