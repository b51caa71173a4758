//! Bots that play a hunt through `play --json`. Each but the first follows the hints, except in one thing.

use std::collections::BTreeSet;

use griffinlock::internal::*;
use griffinlock::rules::{Dice, Seed, Stream};
use itertools::Itertools;
use rand::seq::IndexedRandom;
use serde_json::Value;
use tempfile::TempDir;

use super::client::{Client, command_of, number};

/// The weights that won most often, of those that the benchmark tries.
pub const BEST_ONE_TURN: Hunter = Hunter::OneTurn { taken: 1.0, stamina: 30.0 };

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hunter {
    Random,
    Hints,
    /// What a point of damage taken and a point of stamina are worth to it, in damage dealt.
    OneTurn {
        taken: f64,
        stamina: f64,
    },
    RandomDrafts,
    /// It sends each code once, with no overlap. The last code is left to silence.
    SpacedSends,
}

pub struct Run {
    pub last: Value,
    /// The id of each item and charm on offer, and whether it was taken.
    pub offers: Vec<(String, bool)>,
    pub folder: TempDir,
}

impl Run {
    pub fn won(&self) -> bool {
        self.last["outcome"] == "won"
    }
}

impl Hunter {
    pub fn play(self, seed: u64, rank: u32) -> Run {
        let (folder, mut whims) = (TempDir::new().unwrap(), Seed(seed).dice(Stream::Generator));
        let mut save: Value =
            serde_json::from_slice(&format::encode(&Profile::new(Seed(1), Content::built_in()))).unwrap();
        save["profile"]["scores"]["open_rank"] = rank.into();
        std::fs::write(folder.path().join("default.json"), save.to_string()).unwrap();
        let mut game = Client::start(
            folder.path(),
            &["--hunt", "--edition", "1", "--seed", &seed.to_string(), "--rank", &rank.to_string()],
        );
        let (mut offers, mut offered) = (Vec::new(), BTreeSet::new());
        while !game.is_over() {
            offered.extend(game.choices().iter().filter_map(benefit));
            let (scene, command) = (game.scene().to_owned(), self.choose(&mut game, &mut whims));
            if let Some(taken) = game.choices().iter().find(|choice| choice["command"] == command).and_then(benefit) {
                offered.remove(&taken);
                offers.push((taken, true));
            }
            if game.send(&command)["scene"] != scene {
                offers.extend(std::mem::take(&mut offered).into_iter().map(|id| (id, false)));
            }
        }
        Run { last: game.state.take(), offers, folder }
    }

    fn choose(self, game: &mut Client, whims: &mut Dice) -> String {
        match (self, game.scene()) {
            (Self::Random, _) | (Self::RandomDrafts, "draft") => command_of(game.choices().choose(whims).unwrap()),
            (Self::OneTurn { taken, stamina }, "fight") => {
                let (hp, monster_hp) = (number(&game.state["hp"]), number(&game.state["fight"]["monster_hp"]));
                let score = |choice: &&Value| {
                    let [dealt, lost, change] = ["dealt", "taken", "stamina"].map(|key| number(&choice["expect"][key]));
                    let decisive = f64::from(i8::from(dealt >= monster_hp) - i8::from(lost >= hp));
                    dealt - taken * lost + stamina * change + 5000.0 * decisive
                };
                command_of(game.choices().iter().max_by(|a, b| score(a).total_cmp(&score(b))).unwrap())
            }
            (Self::SpacedSends, "room") if game.state["room"]["one_code_fits"] == false => {
                spaced_sends(&game.state["room"])
            }
            _ => game.hint(),
        }
    }
}

fn spaced_sends(room: &Value) -> String {
    let [codes, earliest, latest, messages, limit] =
        ["codes", "reply_min", "reply_max", "messages", "limit"].map(|key| number(&room["numbers"][key]) as u32);
    let sends = (1..codes).take(messages as usize).map(|code| (code, (code - 1) * (latest - earliest + 1)));
    let rows = sends
        .filter(|&(_, minute)| minute <= limit)
        .map(|(code, minute)| format!("send {code} at {minute}"))
        .join(", ");
    let is_blank = ["played", "planned"].iter().all(|key| room[key].as_array().unwrap().is_empty());
    if is_blank && !rows.is_empty() { format!("plan {rows}") } else { "wait".to_owned() }
}

fn benefit(choice: &Value) -> Option<String> {
    ["item", "charm"].iter().find_map(|kind| choice["boon"][kind].as_str()).map(str::to_owned)
}
