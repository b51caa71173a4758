//! A plan drawn in plain lines, one lane a code.

use std::io;

use super::output::{FAINT, GOOD, NOTE, Output, PLAIN};
use crate::rules::escape::{Channel, Codes, Minute, Plan, Step};
use crate::solve::escape::Fraction;
use crate::text::t;

const WIDEST: u32 = 90;
const GUTTER: usize = 9;
const LEVELS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn draw(plan: &Plan, replies: &[Vec<Minute>; 2], exits: &[(Minute, Fraction)], out: &mut Output) -> io::Result<()> {
    let room = plan.room();
    let rows = plan.rows().iter().filter(|row| row.minute <= room.limit());
    let ends = rows.clone().map(|row| if row.action == Step::Try { row.minute } else { *room.reply_span(*row).end() });
    let last = (ends.chain(replies.concat()).chain(exits.last().map(|exit| exit.0)).max().unwrap_or_default() + 8)
        .min(room.limit());
    let minutes_per_column = (last.0 + 1).div_ceil(WIDEST);
    let column = |minute: Minute| (minute.0 / minutes_per_column) as usize;
    let blank = vec![' '; column(last) + 1];
    let fill = |lane: &mut Vec<char>, from: Minute, to: Minute, mark: char| {
        lane.iter_mut().take(column(to) + 1).skip(column(from)).for_each(|cell| *cell = mark);
    };
    let deadline = if last == room.limit() { "│" } else { "" };
    let print = |out: &mut Output, name: String, style, lane: &[char]| {
        let lane = out.paint(style, &lane.iter().collect::<String>());
        out.line(PLAIN, format!("{name:<GUTTER$}{lane}{deadline}").trim_end())
    };

    let ticks = (0..=last.0).step_by(10 * minutes_per_column as usize).map(|minute| format!("{minute:<10}"));
    out.line(FAINT, format!("{:GUTTER$}{}", "", ticks.collect::<String>()).trim_end())?;
    for code in room.codes() {
        let (mut lane, sends) = (blank.clone(), plan.sends(Channel::Phone, Codes::one(code)));
        sends.iter().for_each(|&sent| fill(&mut lane, sent, *room.window(sent).start(), '─'));
        sends.iter().for_each(|&sent| fill(&mut lane, *room.window(sent).start(), *room.window(sent).end(), '▒'));
        for copies in sends.chunk_by(|a, b| column(*a) == column(*b)) {
            let mark = if copies.len() == 1 { '◆' } else { char::from_digit(copies.len() as u32, 10).unwrap_or('+') };
            fill(&mut lane, copies[0], copies[0], mark);
        }
        let raven = room.service(Channel::Raven);
        for sent in plan.sends(Channel::Raven, Codes::one(code)) {
            fill(&mut lane, *raven.window(sent).start(), *raven.window(sent).end(), '░');
            fill(&mut lane, sent, sent, '▲');
        }
        for row in rows.clone().filter(|row| row.action == Step::Try && row.code.has(code)) {
            fill(&mut lane, row.minute, row.minute, '▼');
        }
        print(out, t!(out.text, "lane-code", n = code), NOTE, &lane)?;
    }
    if !room.rules().dark.is_empty() {
        let mut lane = blank.clone();
        room.rules().dark.spans().for_each(|span| fill(&mut lane, *span.start(), *span.end(), '/'));
        print(out, t!(out.text, "lane-storm"), FAINT, &lane)?;
    }
    if plan.tries().next().is_some() || room.thaw() > Minute(0) {
        let mut lane = blank.clone();
        (0..room.thaw().0).map(Minute).for_each(|minute| fill(&mut lane, minute, minute, '*'));
        for (row, _) in plan.tries() {
            fill(&mut lane, row.minute, row.minute + room.numbers().jam, '░');
            fill(&mut lane, row.minute, row.minute, '▼');
        }
        print(out, t!(out.text, "lane-padlock"), FAINT, &lane)?;
    }
    for (replies, key) in replies.iter().zip(["lane-replies", "lane-raven"]).filter(|(it, _)| !it.is_empty()) {
        let mut lane = blank.clone();
        replies.iter().for_each(|&reply| fill(&mut lane, reply, reply, '●'));
        print(out, t!(out.text, key), GOOD, &lane)?;
    }
    let mut chances = vec![0.0; blank.len()];
    exits.iter().for_each(|(minute, chance)| chances[column(*minute)] += chance.to_f64());
    let highest = chances.iter().copied().fold(0.0, f64::max);
    if highest > 0.0 {
        // The root keeps small chances in sight beside a large one.
        let lane: Vec<char> =
            chances.iter().map(|chance| LEVELS[((chance / highest).sqrt() * 8.0).ceil() as usize]).collect();
        print(out, t!(out.text, "lane-exits"), GOOD, &lane)?;
    }
    Ok(())
}
