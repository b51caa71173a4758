//! `watch`: what is to be shown, and the showing in lines or JSON where there is no terminal to show it on.

use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::escape::odds_json;
use super::inputs;
use super::output::{FAINT, Failure, Output, PLAIN, STRONG};
use crate::formats::plan;
use crate::game::{Beat, Programme, RoomChoice, Showing, SolverCache};
use crate::rules::Seed;
use crate::solve::Cancel;
use crate::text::{Text, t};

/// A plan without a room is for the classic one.
pub fn programme(room: Option<&Path>, plan: Option<&Path>, seed: Seed, text: Text) -> Result<Programme, Failure> {
    let Some(given) = room.or(plan.map(|_| Path::new("classic"))) else {
        return Ok(Programme { seed, room: None, plan: None });
    };
    let room = inputs::named_room(given, None, text)?;
    let listed = text.content.rooms().find(|listed| listed.file.room == room);
    let file = plan.map(|path| inputs::file(path, text, |bytes| plan::read(bytes, room))).transpose()?;
    let room = listed.map_or(RoomChoice::Custom(room), |listed| RoomChoice::Listed(listed.id));
    Ok(Programme { seed, room: Some(room), plan: file.map(|file| file.plan.rows().to_vec()) })
}

/// Tells one round of the programme: its one room, or each of its lessons once.
pub fn tell(programme: &Programme, out: &mut Output) -> Result<(), Failure> {
    let (text, cache, mut rooms) = (out.text, SolverCache::default(), Vec::new());
    for index in 0..programme.round() {
        let showing = programme.showing(index, text.content, &cache)?;
        if out.json {
            rooms.push(as_json(&showing, text.in_english()));
        } else {
            in_lines(&showing, out)?;
        }
    }
    Ok(if out.json { out.value(&rooms) } else { Ok(()) }?)
}

fn in_lines(showing: &Showing, out: &mut Output) -> std::io::Result<()> {
    let (text, first) = (out.text, &showing.beats[0].escape);
    out.line(STRONG, &format!("{}: {}", text.room_title(first.solved_room()), text.room_facts(first.room())))?;
    let mut told = String::new();
    for Beat { escape, point } in &showing.beats {
        let Some(point) = point else { continue };
        out.line(PLAIN, &format!("{:>4}  {}", escape.now().0, text.point(escape, point)))?;
        let Ok(odds) = escape.odds_at(escape.last_open_minute(), &Cancel::new()) else { continue };
        let odds = text.code_odds(&odds, |codes| escape.name(codes));
        if std::mem::replace(&mut told, odds.clone()) != odds {
            out.line(FAINT, &format!("      {}", t!(text, "odds-now", odds = odds)))?;
        }
    }
    writeln!(out)
}

fn as_json(showing: &Showing, text: Text) -> Value {
    let first = &showing.beats[0].escape;
    let beat = |Beat { escape, point }: &Beat| json!({ "minute": escape.now(), "text": point.as_ref().map(|point| text.point(escape, point)), "odds": escape.odds_at(escape.last_open_minute(), &Cancel::new()).ok().as_deref().map(odds_json) });
    json!({ "room": first.room(), "par": first.solved_room().par, "labels": first.room().codes().map(|code| first.label(code)).collect::<Vec<_>>(), "steps": showing.beats.iter().map(beat).collect::<Vec<_>>() })
}
