//! `play`: the whole game in plain lines, or in lines of JSON. It reads words and tells what happened, and has no
//! rule of its own.

mod changes;
mod game;
mod gear_pages;
mod hints;
mod hunt_pages;
mod input;
mod json;
mod pages;
mod puzzle;
mod questions;
mod saving;
mod scenes;
mod session;
#[cfg(unix)]
mod signals;

use std::io::{self, Write};

use self::game::Reply;
use self::input::Input;
use self::session::Session;
use super::Options;
use super::lines::{InputLine, LONGEST_LINE};
use super::output::{Failure, Output, PLAIN};
use crate::formats::tale::Tale;
use crate::game::ProfileCommand;
use crate::game::hunt::HuntRequest;
use crate::text::{Say, t};

pub enum Start {
    Campaign,
    Hunt(HuntRequest),
    Tale(Tale),
    Puzzle(ProfileCommand),
}

pub fn run(options: &Options, start: Start, out: &mut Output) -> Result<(), Failure> {
    let (mut session, opening) = Session::open(options, start)?;
    let played = converse(&mut session, opening, out);
    session.close().map_err(|error| Failure::Said(error.say(session.game.text)))?;
    Ok(played?)
}

fn converse(session: &mut Session, mut reply: Reply, out: &mut Output) -> io::Result<()> {
    let mut input = Input::new(out.json);
    loop {
        if out.json {
            out.value(&json::state(&session.game, &reply))?;
        } else {
            let mut lines = reply.error.iter().chain(&reply.lines);
            lines.try_for_each(|line| out.line(PLAIN, &session.vocabulary.as_typed(line)))?;
        }
        out.flush()?;
        if reply.quits {
            return Ok(());
        }

        reply = match input.next_line() {
            #[cfg(self_checks)]
            InputLine::Words(words)
                if words == "panic" && std::env::var_os("GRIFFINLOCK_PANIC_ON_REQUEST").is_some() =>
            {
                panic!("a test asked for this")
            }
            InputLine::Words(words) => session.answer(&words),
            InputLine::NotText => Reply::refusing(t!(session.game.text, "play-not-text")),
            InputLine::TooLong => Reply::refusing(t!(session.game.text, "play-too-long", n = LONGEST_LINE)),
            InputLine::End => return Ok(()),
        };
    }
}
