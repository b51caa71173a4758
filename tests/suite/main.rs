//! All tests that use the crate from outside. They are one binary, because linking each takes seconds.

mod balance;
mod campaign;
mod checker;
mod commands;
mod duel_rules;
mod duel_solver;
mod files;
mod layers;
mod manual;
mod messages;
mod monkey;
mod pack_odds;
mod pack_rules;
mod planner;
mod play;
mod room_rules;
mod saves;
mod screens;
mod seeds;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
