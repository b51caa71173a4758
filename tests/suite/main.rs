//! All tests that use the crate from outside. They are one binary, because linking each takes seconds.

mod balance;
mod campaign;
mod checker;
mod commands;
mod content;
mod duel_rules;
mod duel_solver;
mod editions;
mod effects;
mod files;
mod hunt;
mod keys;
mod layers;
mod lines;
mod losses;
mod manual;
mod messages;
mod migrations;
mod monkey;
mod pack_odds;
mod pack_rules;
mod plan_files;
mod planner;
mod play;
mod released_api;
mod room_rules;
mod saves;
mod screens;
mod seeds;
mod signs;
mod slips;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod timeline;
