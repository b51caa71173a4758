//! A middling player of the campaign. It follows the hints, which also wear its best gear and spend its coins, but
//! makes a random move one turn in ten.

use griffinlock::rules::{Seed, Stream};
use rand::RngExt;
use rand::seq::IndexedRandom;
use tempfile::TempDir;

use super::client::{Client, command_of, number};

const CHAPTERS: usize = 12;
const GIVE_UP_AFTER: u32 = 100;

/// A chapter's fight, and how the player stood when it first began.
#[derive(Debug, Clone, Copy, Default)]
pub struct Record {
    pub attempts: u32,
    pub win_chance: f64,
    pub items: usize,
    pub coins: f64,
}

pub fn campaign(seed: u64) -> [Record; CHAPTERS] {
    let (folder, mut whims) = (TempDir::new().unwrap(), Seed(seed).dice(Stream::Generator));
    let mut game = Client::start(folder.path(), &["--seed", &seed.to_string()]);
    let mut records = [Record::default(); CHAPTERS];
    while !game.is_over() {
        let mut command = game.hint();
        let moves: Vec<String> = game.choices().iter().filter(|it| it["expect"].is_object()).map(command_of).collect();
        if moves.contains(&command) {
            let state = &game.state;
            let record = &mut records[number(&state["campaign"]["chapter"]) as usize - 1];
            if state["fight"]["turn"] == 1 {
                if record.attempts == 0 {
                    record.win_chance = number(&state["fight"]["win_chance"]);
                    record.items = state["items"].as_object().unwrap().len();
                    record.coins = number(&state["campaign"]["coins"]);
                }
                record.attempts += 1;
                assert!(record.attempts < GIVE_UP_AFTER, "seed {seed} is stuck at {}", state["fight"]["monster"]);
            }
            if whims.random_ratio(1, 10) {
                command = moves.choose(&mut whims).filter(|it| *it != "flee").cloned().unwrap_or(command);
            }
        }
        game.send(&command);
    }
    records
}
