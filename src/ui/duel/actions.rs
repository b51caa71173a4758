//! The actions on offer, under the win chance.

use ratatui::layout::Rect;

use super::choreography::{COUNTER, Moment};
use crate::game::view::FightView;
use crate::game::{Duel, FightOdds};
use crate::rules::duel::{Action, Fight};
use crate::text::t;
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::keymap::Intent;
use crate::ui::layout::Within;
use crate::ui::screen::Context;
use crate::ui::theme::Tone;

/// Says whether the signs needed a column of their own.
pub fn draw(
    c: &mut Canvas,
    pane: Rect,
    view: &FightView,
    cx: &Context,
    previewed: Option<Action>,
    moment: Option<Moment>,
) -> bool {
    let (text, duel) = (c.text, view.duel);
    let inside = c.panel(pane, &t!(text, "pane-moves"), Tone::Border);
    if cx.profile().settings().show_odds && cx.profile().allowed().odds {
        draw_win_chance(c, pane, duel, cx, moment);
    }
    let is_split = duel.actions().count() > inside.height.into();
    let columns = columns(duel, is_split);

    for (index, actions) in columns.iter().enumerate() {
        let column = inside.column(index, columns.len());
        let names = actions.iter().map(|&action| width(&label(c, duel.fight(), action))).max().unwrap_or(0);
        let pitch = if usize::from(column.height) >= actions.len() * 2 && !is_split { 2 } else { 1 };
        for (&action, row) in actions.iter().zip(column.rows().step_by(pitch)) {
            let tone = |tone: Tone| {
                if view.actions.iter().any(|it| it.action == action && it.is_allowed) { tone } else { Tone::Disabled }
            };
            if previewed == Some(action) {
                c.point_at(row);
            }
            c.target(row, Intent::Fight(action));
            let rest = c.write(row.after(1), &c.keys(&[Intent::Fight(action)]), tone(Tone::Info).bold()).after(1);
            let pips = c.write(rest, &text.of("action", action), tone(Tone::Text).bold()).after(1);
            c.write(pips, &cost(duel.fight(), action), tone(Tone::Fire));
            let room = rest.after(1 + if is_split { width(&label(c, duel.fight(), action)) } else { names });
            let [brief, shortest] = text.briefs(duel.fight(), action);
            let wordings = [text.preview(duel.fight(), action), brief, shortest];
            let effect = wordings.iter().skip(is_split.into()).find(|words| width(words) <= room.width);
            c.write(room, effect.unwrap_or(&wordings[2]), tone(Tone::Faint));
        }
    }
    is_split
}

/// Where an arrow takes the preview.
pub fn moved(from: Option<Action>, intent: Intent, duel: &Duel, is_split: bool) -> Option<Action> {
    let all: Vec<Action> = duel.actions().collect();
    let Some(at) = all.iter().position(|&action| Some(action) == from) else { return all.first().copied() };
    match (intent, &columns(duel, is_split)[..]) {
        (Intent::Left | Intent::Right, [basics, signs]) if at < basics.len() => signs.get(at).or(signs.last()).copied(),
        (Intent::Left | Intent::Right, [basics, _]) => basics.get(at - basics.len()).copied(),
        (Intent::Up | Intent::Left, _) => Some(all[(at + all.len() - 1) % all.len()]),
        _ => Some(all[(at + 1) % all.len()]),
    }
}

fn columns(duel: &Duel, is_split: bool) -> Vec<Vec<Action>> {
    let (basics, signs) = duel.actions().partition(|action| action.sign().is_none());
    if is_split { vec![basics, signs] } else { vec![duel.actions().collect()] }
}

fn label(c: &Canvas, fight: &Fight, action: Action) -> String {
    format!("{} {}", c.text.of("action", action), cost(fight, action)).trim_end().to_owned()
}

fn cost(fight: &Fight, action: Action) -> String {
    let matchup = fight.matchup();
    "●".repeat(if matchup.is_contract() { matchup.cost(action).into() } else { 0 })
}

fn draw_win_chance(c: &mut Canvas, pane: Rect, duel: &Duel, cx: &Context, moment: Option<Moment>) {
    let (text, fight) = (c.text, duel.fight());
    let position = moment.filter(|it| it.time < COUNTER).map_or(fight.position(), |it| it.turn.before);
    match cx.odds().solving(fight.matchup()).and_then(|task| task.result()) {
        Some(Ok(solution)) if let Some(chance) = solution.win_chance_at(position) => {
            let tone = match chance {
                0.75.. => Tone::Good,
                0.4.. => Tone::Accent,
                _ => Tone::Bad,
            };
            // Hp lost in a hunt stays lost, and says more than a chance that is all but certain.
            let hp_left = solution.hp_left_at(position);
            let words = match hp_left
                .filter(|_| chance >= FightOdds::SAFE && !cx.profile().allowed().retries && position.monster_hp > 0)
            {
                Some(left) => t!(
                    text,
                    "fight-costs",
                    hp = text.decimal((f64::from(position.witcher_hp) - left).max(0.0), 0),
                    chance = text.percent(chance, 1)
                ),
                None => t!(text, "win-chance", chance = text.percent(chance, 1)),
            };
            if let Some(before) = text.odds_before(duel, solution) {
                c.badge(pane.bottom_rows(1), &before, Tone::Faint);
            }
            c.badge(pane, &words, tone.bold())
        }
        Some(_) if let Some(chance) = cx.odds().chance_at_the_start() => {
            c.badge(pane, &t!(text, "win-chance-at-start", chance = text.percent(chance, 1)), Tone::Faint)
        }
        Some(_) => c.badge(pane, &t!(text, "odds-unknown"), Tone::Faint),
        None => c.badge(pane, &t!(text, "win-chance", chance = "…"), Tone::Faint),
    };
}

/// The chosen move's sums stand in the place of the log. The pane grows upwards if they need more rows.
pub fn draw_sums(c: &mut Canvas, pane: Rect, tab: Rect, fight: &Fight, action: Action) {
    let sums = c.text.sums(fight, action);
    let rows: u16 = sums.iter().map(|sum| wrap(sum, pane.width.saturating_sub(4)).len() as u16).sum();
    let pane = Rect { x: pane.x, width: pane.width, ..tab.bottom_rows(pane.height.max(rows + 2)) };
    c.clear(pane, Tone::Paper);
    let title = t!(c.text, "pane-sums", action = c.text.of("action", action));
    let mut rest = c.panel(pane, &title, Tone::Accent).inset(1, 0);
    for (sum, tone) in sums.iter().zip([Tone::Text, Tone::Info].into_iter().cycle()) {
        rest = c.paragraph(rest, sum, tone);
    }
}
