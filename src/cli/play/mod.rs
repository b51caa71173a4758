//! `play`: the whole game in plain lines, or in lines of JSON. It reads words and tells what happened, and has no
//! rule of its own.

mod changes;
mod game;
mod json;
mod pages;
mod saving;
mod scenes;
mod session;

use std::io::{self, IsTerminal, Write};

use self::game::Reply;
use self::session::Session;
use super::lines::{LONGEST_LINE, Line, read_line};
use super::output::{Failure, Output, PLAIN};
use super::{Options, tell};
use crate::game::hunt::HuntWish;
use crate::text::{Say, t};

pub fn run(options: &Options, hunt: Option<HuntWish>, out: &mut Output) -> Result<(), Failure> {
    let (mut session, opening) = Session::open(options, hunt)?;
    let played = converse(&mut session, opening, out);
    session.close().map_err(|error| Failure::Said(error.say(session.game.text)))?;
    Ok(played?)
}

fn converse(session: &mut Session, mut reply: Reply, out: &mut Output) -> io::Result<()> {
    let mut input = io::stdin().lock();
    let prompts = input.is_terminal() && !out.json;
    loop {
        if out.json {
            out.value(&json::state(&session.game, &reply))?;
        } else {
            reply.error.iter().chain(&reply.lines).try_for_each(|line| out.line(PLAIN, line))?;
        }
        out.flush()?;
        if reply.quits {
            return Ok(());
        }
        if prompts {
            tell("> ");
        }
        reply = match read_line(&mut input) {
            Line::Words(words) => session.answer(&words),
            Line::TooLong => Reply::refusing(t!(session.game.text, "play-too-long", n = LONGEST_LINE)),
            Line::End => return Ok(()),
        };
    }
}
