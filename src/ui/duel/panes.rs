//! The moves on offer, and the combat log.

use ratatui::layout::Rect;

use super::choreography::{COUNTER, Moment};
use crate::game::Bout;
use crate::rules::duel::{Action, Position, Stat, Stats};
use crate::text::{Voice, t};
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::keymap::Act;
use crate::ui::layout::Cut;
use crate::ui::screen::Context;
use crate::ui::theme::{Look, Tone};
use crate::ui::widgets::Scroll;

pub fn draw_moves(c: &mut Canvas, pane: Rect, cx: &Context, hint_for: Option<Position>, moment: Option<Moment>) {
    let (text, fight) = (c.text, cx.profile.bout().fight());
    let matchup = fight.matchup();
    let inside = c.panel(pane, &t!(text, "pane-moves"), Tone::Border);
    if cx.profile.settings().show_odds {
        let position = moment.filter(|it| it.time < COUNTER).map_or(fight.position(), |it| it.turn.before);
        match cx.oracle.solving(matchup).and_then(|task| task.result()) {
            Some(Ok(solution)) => {
                let chance = solution.win_chance_at(position).unwrap_or(0.0);
                let tone = [(0.75, Tone::Good), (0.4, Tone::Accent)].into_iter().find(|&(least, _)| chance >= least);
                c.badge(
                    pane,
                    &t!(text, "win-chance", chance = text.percent(chance, 1)),
                    tone.map_or(Tone::Bad, |(_, tone)| tone).bold(),
                )
            }
            Some(Err(_)) => c.badge(pane, &t!(text, "odds-unknown"), Tone::Faint),
            None => c.badge(pane, &t!(text, "win-chance", chance = "…"), Tone::Faint),
        };
    }

    let actions: Vec<Action> = matchup.offered().map(|it| it.action()).collect();
    let names = actions.iter().map(|&action| width(&text.of("action", action))).max().unwrap_or(0);
    let best = hint_for.and_then(|position| super::best_action(position, cx));
    let pitch = if inside.height >= 10 { 2 } else { 1 };
    for (&action, row) in actions.iter().zip(inside.rows().step_by(pitch)) {
        let open = fight.allows(action).is_ok() && (matchup.level().reflex().is_none() || action == Action::Flee);
        let tone = |tone: Tone| if open { tone } else { Tone::Disabled };
        if best == Some(action) {
            c.clear(row, Tone::Raised);
            c.write(row, "▶", Tone::Magic.bold());
        }
        c.target(row, Act::Fight(action));
        let rest = c.write(row.after(1), &action.key().to_string(), tone(Tone::Info).bold()).after(1);
        c.write(rest, &text.of("action", action), tone(Tone::Text).bold());
        c.write(rest.after(names + 1), &text.preview(fight, action), tone(Tone::Faint));
    }
    let spare = inside.below((actions.len() * pitch) as u16).inset(1, 0);
    if spare.height >= 2 {
        let fighters = [
            (t!(text, "witcher"), matchup.witcher().stats),
            (text.monster(matchup.monster()), matchup.monster().stats),
        ];
        for ((name, stats), row) in fighters.into_iter().zip(spare.cut_bottom(2).1.rows()) {
            let figures = |stats: Stats| {
                format!(
                    "{} {}  {} {}",
                    text.of("figure", "attack"),
                    stats.attack(),
                    text.of("figure", "defense"),
                    stats.get(Stat::Defense)
                )
            };
            let rest = c.write_right(row, &figures(stats), Tone::Disabled);
            c.write(rest, &name, Tone::Disabled);
        }
    }
}

pub fn draw_log(c: &mut Canvas, pane: Rect, bout: &Bout, scroll: &mut Scroll, moment: Option<Moment>) {
    let (text, fight) = (c.text, bout.fight());
    let title = t!(text, if bout.turns().is_empty() { "pane-bestiary" } else { "pane-log" });
    let inside = c.panel(pane, &title, Tone::Border).inset(1, 0);
    // Built from the newest line back, and only as far as is shown.
    let (wanted, mut lines) = (scroll.0 + usize::from(inside.height), Vec::<(Look, String)>::new());
    let add = |lines: &mut Vec<_>, look: Look, words: &str| {
        lines.extend(wrap(words, inside.width).into_iter().rev().map(|line| (look, line)))
    };
    if let Some(outcome) = fight.outcome().filter(|_| moment.is_none()) {
        add(&mut lines, Tone::Accent.bold(), &text.outcome(fight, outcome));
    }
    for (index, turn) in bout.turns().iter().enumerate().rev() {
        if lines.len() > wanted {
            break;
        }
        let unanswered = index + 1 == bout.turns().len() && moment.is_some_and(|it| it.time < COUNTER);
        let told = text.narrate(fight.matchup(), turn).into_iter().take(if unanswered { 1 } else { usize::MAX });
        for (voice, words) in told.rev() {
            let tone = match voice {
                Voice::Witcher => Tone::Good,
                Voice::Monster => Tone::Bad,
                Voice::Bard => Tone::Magic,
                Voice::Aside => Tone::Text,
            };
            add(&mut lines, tone.into(), &words);
        }
        let heading = format!("── {} ", t!(text, "log-turn", n = bout.turn_number(index)));
        lines.push((
            Tone::Disabled.into(),
            format!("{heading}{}", "─".repeat(inside.width.saturating_sub(width(&heading)).into())),
        ));
    }
    if lines.len() <= wanted {
        add(&mut lines, Tone::Text.into(), &text.bestiary(fight.matchup().monster()));
    }

    scroll.0 = scroll.0.min(lines.len().saturating_sub(inside.height.into()));
    let shown = lines.iter().skip(scroll.0).take(inside.height.into());
    for ((look, line), row) in shown.rev().zip(inside.rows()) {
        c.write(row, line, *look);
    }
    for (more, y, arrow) in
        [(lines.len() > scroll.0 + usize::from(inside.height), inside.y, "▲"), (scroll.0 > 0, inside.bottom() - 1, "▼")]
    {
        if more {
            c.put(pane.right() - 1, y, arrow, Tone::Faint);
        }
    }
}
