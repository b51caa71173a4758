pub mod cli;
pub mod formats;
pub mod game;
pub mod rules;
pub mod save;
pub mod solve;
pub mod text;
