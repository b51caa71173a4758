//! A middling player of the campaign. It follows the hints, which also wear its best gear and spend its coins, but
//! makes a random move one turn in ten.

use griffinlock::rules::{Seed, Stream};
use rand::RngExt;
use rand::seq::IndexedRandom;
use tempfile::TempDir;

use super::client::{Client, command_of, number};

pub const CHAPTERS: usize = 12;
const BOOK_OPENS: usize = 4;
const GIVE_UP_AFTER: u32 = 100;

/// A chapter's fight, and how the player stood when it first began.
#[derive(Debug, Clone, Copy, Default)]
pub struct Record {
    pub attempts: u32,
    pub win_chance: f64,
    pub items: usize,
    pub coins: f64,
}

/// `book` names the rooms to play for three stars as soon as the second book opens, which pays for packs early.
pub fn campaign(seed: u64, mut book: &[String]) -> [Record; CHAPTERS] {
    let (folder, mut whims) = (TempDir::new().unwrap(), Seed(seed).dice(Stream::Generator));
    let mut game = Client::start(folder.path(), &["--seed", &seed.to_string()]);
    let (mut records, mut sent) = ([Record::default(); CHAPTERS], Vec::new());
    while !game.is_over() {
        if game.state["campaign"]["chapter"] == BOOK_OPENS && !book.is_empty() {
            play_the_book(&mut game, std::mem::take(&mut book), seed, &sent);
        }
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
        sent.push(command);
    }
    records
}

/// A hint would cost a star, so the hints come from a twin that has been given the same commands.
fn play_the_book(game: &mut Client, rooms: &[String], seed: u64, sent: &[String]) {
    let folder = TempDir::new().unwrap();
    let mut twin = Client::start(folder.path(), &["--seed", &seed.to_string()]);
    sent.iter().for_each(|command| _ = twin.send(command));
    for room in rooms {
        let mut command = format!("room {room}");
        loop {
            twin.send(&command);
            game.send(&command);
            if game.scene() == "room-over" {
                break;
            }
            command = twin.hint();
        }
        assert_eq!(
            game.state["events"].as_array().unwrap().iter().find_map(|it| it["ending"]["stars"].as_u64()),
            Some(3),
            "{room}"
        );
    }
}
