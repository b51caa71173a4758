//! The combat log.

use ratatui::layout::Rect;

use super::choreography::{COUNTER, Moment};
use crate::game::Duel;
use crate::text::{Voice, t};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::layout::Within;
use crate::ui::theme::{Look, Tone};
use crate::ui::widgets::Scroll;

pub fn draw(c: &mut Canvas, pane: Rect, duel: &Duel, scroll: &mut Scroll, moment: Option<Moment>) {
    let (text, fight) = (c.text, duel.fight());
    let title = t!(text, if duel.turns().is_empty() { "pane-bestiary" } else { "pane-log" });
    let inside = c.panel(pane, &title, Tone::Border).inset(1, 0);
    // Built from the newest line back, and only as far as is shown.
    let (wanted, mut lines) = (scroll.0 + usize::from(inside.height), Vec::<(Look, String)>::new());
    let add = |lines: &mut Vec<_>, look: Look, words: &str| {
        lines.extend(wrap(words, inside.width).into_iter().rev().map(|line| (look, line)))
    };
    if let Some(outcome) = fight.outcome().filter(|_| moment.is_none()) {
        add(&mut lines, Tone::Accent.bold(), &text.outcome(fight, outcome));
    }
    for (index, turn) in duel.turns().iter().enumerate().rev() {
        if lines.len() > wanted {
            break;
        }
        let unanswered = index + 1 == duel.turns().len() && moment.is_some_and(|it| it.time < COUNTER);
        let told = text.narrate_duel(duel, turn).into_iter().take(if unanswered { 1 } else { usize::MAX });
        for (voice, words) in told.rev() {
            let tone = match voice {
                Voice::Witcher => Tone::Good,
                Voice::Monster => Tone::Bad,
                Voice::Bard => Tone::Magic,
                Voice::Aside => Tone::Text,
            };
            add(&mut lines, tone.into(), &words);
        }
        let heading = format!("── {} ", t!(text, "log-turn", n = duel.turn_number(index)));
        let rule = "─".repeat(inside.width.saturating_sub(width(&heading)).into());
        lines.push((Tone::Disabled.into(), heading + &rule));
    }
    if lines.len() <= wanted {
        add(&mut lines, Tone::Text.into(), &text.bestiary_entry(duel).join(" "));
    }

    let hidden = lines.len().saturating_sub(inside.height.into());
    scroll.0 = scroll.0.min(hidden);
    // Before the first turn it is a page, which is read from the top.
    let below = if duel.turns().is_empty() { hidden - scroll.0 } else { scroll.0 };
    let shown = lines.iter().skip(below).take(inside.height.into());
    for ((look, line), row) in shown.rev().zip(inside.rows()) {
        c.write(row, line, *look);
    }
    c.more_arrows(pane, inside, [below < hidden, below > 0]);
}
