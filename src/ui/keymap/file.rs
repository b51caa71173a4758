//! `keys.toml`: each line gives an action its key, or a list of keys.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::{Itertools, iproduct};
use strum::VariantArray;
use toml::de::{DeTable, DeValue};

use super::{Key, Keymap, NAMED_INTENTS, Scope};
use crate::formats::{Fault, FileError, decode, line_at, nearest};
use crate::game::Mode;

/// The names that key files of earlier releases hold, each with the action that now has its key.
const RENAMED_ACTIONS: [(&str, &str); 1] = [("free-pack", "forge")];

/// These actions came after the first key files were written.
const LATER_ACTIONS: &[&str] = &[
    "forget",
    "write-tale",
    "answer",
    "join",
    "menu",
    "turn-all",
    "watch-plan",
    "raven",
    "potions",
    "next-page",
    "previous-page",
    "list",
    "reload",
    "reasoning",
    "go-back",
    "share",
    "older-messages",
    "newer-messages",
];

impl Keymap {
    /// An action that is left out keeps its usual keys.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        let source = decode(bytes)?;
        let table = DeTable::parse(&source).map_err(|error| FileError::syntax(&source, &error))?;
        let (mut keymap, mut lines) = (Self::default(), vec![None; NAMED_INTENTS.len()]);
        let mut named = HashSet::new();
        for (name, value) in table.get_ref().iter().sorted_by_key(|(name, _)| name.span().start) {
            let (line, name) = (line_at(&source, name.span().start), name.get_ref());
            let written = name.replace('_', "-").to_ascii_lowercase();
            let current =
                RENAMED_ACTIONS.iter().find(|(old, _)| *old == written).map_or(written.as_str(), |(_, new)| new);
            let Some(index) = NAMED_INTENTS.iter().position(|it| it.name == current) else {
                let nearest = nearest(name, NAMED_INTENTS.iter().map(|it| it.name)).unwrap_or_default();
                return Err(Fault::UnknownAction { name: name.to_string(), nearest }.at(line));
            };
            if !named.insert(index) {
                return Err(Fault::RepeatedAction(NAMED_INTENTS[index].name).at(line));
            }
            let listed = value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list);
            let key = |it: &toml::Spanned<DeValue>| {
                let written = source.get(it.span()).unwrap_or_default();
                match Key::named(it.get_ref().as_str().unwrap_or(written)) {
                    Some(key) if key.can_be_bound() => Ok(key),
                    Some(_) => Err(Fault::KeptKey(written.to_owned()).at(line)),
                    None => Err(Fault::BadKey(written.to_owned()).at(line)),
                }
            };
            Arc::make_mut(&mut keymap.0)[index] = listed.iter().map(key).try_collect()?;
            // A line that only repeats the usual keys is not the one to blame for a clash.
            lines[index] = (keymap.0[index] != NAMED_INTENTS[index].usual_keys()).then_some(line);
        }
        // A file from before an action existed may have given its key to another, and must still open.
        let gives_way = |index: &usize| LATER_ACTIONS.contains(&NAMED_INTENTS[*index].name) && !named.contains(index);
        while let Some(index) = keymap.clash().and_then(|(_, one, other)| [one, other].into_iter().find(gives_way)) {
            Arc::make_mut(&mut keymap.0)[index] = Default::default();
        }
        // In a room, a digit starts a minute or a code.
        for (index, action) in NAMED_INTENTS
            .iter()
            .enumerate()
            .filter(|(_, it)| Scope::Escape.intents(Mode::Campaign).contains(&it.intent))
        {
            if let Some(&digit) = keymap.0[index].iter().find(|key| key.name().parse::<u8>().is_ok()) {
                return Err(FileError {
                    line: lines[index],
                    fault: Fault::Clash { key: digit.name(), one: action.name, other: "0-9" },
                });
            }
        }
        match keymap.clash() {
            Some((key, one, other)) => {
                let fault =
                    Fault::Clash { key: key.name(), one: NAMED_INTENTS[one].name, other: NAMED_INTENTS[other].name };
                Err(FileError { line: lines[one].max(lines[other]), fault })
            }
            None => Ok(keymap),
        }
    }

    /// The keys of each action, as the file names them.
    pub fn listing(&self) -> impl Iterator<Item = (&'static str, Vec<String>)> + '_ {
        NAMED_INTENTS
            .iter()
            .zip(self.0.iter())
            .map(|(action, keys)| (action.name, keys.iter().map(|key| key.name()).collect()))
    }

    pub fn write(&self) -> String {
        // A JSON string is a valid TOML string.
        let quoted = |key: &String| serde_json::Value::from(key.as_str());
        let line = |(action, keys): (&str, Vec<String>)| match keys.as_slice() {
            [only] => format!("{action} = {}\n", quoted(only)),
            _ => format!("{action} = [{}]\n", keys.iter().map(quoted).join(", ")),
        };
        self.listing().map(line).collect()
    }

    /// A key that two actions of one screen share.
    fn clash(&self) -> Option<(Key, usize, usize)> {
        iproduct!(Scope::VARIANTS, [Mode::Campaign, Mode::Hunt, Mode::Tale, Mode::Puzzle]).find_map(|(scope, mode)| {
            let actions = NAMED_INTENTS.iter().positions(|action| scope.intents(mode).contains(&action.intent));
            actions.tuple_combinations().find_map(|(one, other): (usize, usize)| {
                Some((*self.0[one].iter().find(|key| self.0[other].contains(key))?, one, other))
            })
        })
    }
}
