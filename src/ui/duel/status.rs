//! The arena's frame: names, hp bars, stamina, and the signs in force.

use ratatui::layout::Rect;

use super::choreography::{COUNTER, Moment, STRIKE};
use crate::game::Duel;
use crate::rules::duel::{Action, Fight, Mood, Position, Sign, Stat, Stats};
use crate::text::t;
use crate::ui::canvas::{Canvas, width};
use crate::ui::layout::Within;
use crate::ui::theme::Tone;

/// One fighter's hp, as the bar shows it.
struct Health {
    hp: u32,
    /// Where the bar is draining from.
    trail: u32,
    full: u32,
    /// What the previewed action would take, on average.
    at_stake: u32,
}

/// Returns the field inside it.
pub fn draw(c: &mut Canvas, pane: Rect, duel: &Duel, moment: Option<Moment>, previewed: Option<Action>) -> Rect {
    let (text, fight) = (c.text, duel.fight());
    let (matchup, now) = (fight.matchup(), fight.position());
    let inside = c.panel(pane, &t!(text, "witcher"), Tone::Border);
    let rest = c.badge(pane, &text.marked_monster(matchup.monster(), duel.marked()), Tone::Text.bold());
    if matchup.monster().mood(now.monster_hp) == Mood::Enraged && now.monster_hp > 0 {
        let key = if matchup.monster().has_two_phases { "second-phase" } else { "enraged" };
        c.write_right(rest, &format!(" {} ", t!(text, key)), Tone::Bad.marked());
    }
    if duel.is_practice() {
        c.write_centred(pane, &format!(" {} ", t!(text, "practice")), Tone::Magic.bold());
    }

    let playable = previewed.filter(|&action| fight.allows(action).is_ok());
    let expected = playable.map(|action| matchup.expect(now, action)).unwrap_or_default();
    let health = |hit_at, hp: fn(&Position) -> u32, stats: Stats, at_stake: f64| {
        let (hp, trail) =
            moment.map_or((hp(&now), 0), |it| it.draining(hit_at, hp(&it.turn.before), hp(&it.turn.after)));
        Health { hp, trail, full: stats.get(Stat::Hp), at_stake: (at_stake.round() as u32).min(hp) }
    };
    let witcher = health(COUNTER, |it| it.witcher_hp, matchup.witcher().stats, expected.taken);
    let monster = health(STRIKE, |it| it.monster_hp, matchup.monster().stats, expected.dealt);
    // The figures stand at the outer ends, under the names.
    let [left, right] = [0, 1].map(|side| inside.row(0).column(side, 2).inset(1, 0));
    let tone = if witcher.hp * 4 <= witcher.full { Tone::Fire } else { Tone::Good };
    witcher.draw(c, left.after(witcher.columns() + 1), left.left_columns(witcher.columns()), tone);
    monster.draw(c, right.before(monster.columns() + 1), right.right_columns(monster.columns()), Tone::Bad);
    if let Some(hp) = matchup.second_phase_hp().filter(|&hp| now.monster_hp > hp) {
        let bar = right.before(monster.columns() + 1);
        c.put(bar.x + (u32::from(bar.width) * hp / monster.full) as u16, bar.y, "┃", Tone::Text.marked());
    }
    draw_foot(c, pane.bottom_rows(1).inset(1, 0), fight);
    inside.below(1)
}

impl Health {
    fn columns(&self) -> u16 {
        width(&self.full.to_string()) * 2 + 1
    }

    fn draw(&self, c: &mut Canvas, mut bar: Rect, figures: Rect, tone: Tone) {
        let (shown, share) = (self.trail.max(self.hp), |hp: u32| hp as f32 / self.full as f32);
        c.bar(bar, share(self.hp - self.at_stake), share(shown), tone);
        if self.at_stake > 0 {
            // The label goes to whichever end of the bar leaves the stretch at stake in view.
            let label = format!(" -{} ", self.at_stake);
            bar = if share(self.hp) > 0.6 && share(self.hp - self.at_stake) > 0.2 {
                bar
            } else {
                bar.right_columns(width(&label))
            };
            c.write(bar, &label, Tone::Accent.marked());
        }
        let rest = c.write_right(figures, &format!("/{}", self.full), Tone::Faint);
        c.write_right(rest, &shown.to_string(), Tone::Text.bold());
    }
}

fn draw_foot(c: &mut Canvas, mut line: Rect, fight: &Fight) {
    let (text, matchup, stance) = (c.text, fight.matchup(), fight.position().stance);
    if matchup.is_contract() {
        let pips: String =
            (0..matchup.witcher().stamina).map(|pip| if pip < stance.stamina { '●' } else { '○' }).collect();
        line = c.write(line, &format!(" {} ", t!(text, "stamina")), Tone::Faint);
        line = c.write(line, &format!("{pips} "), Tone::Fire.bold());
    }
    if stance.shielded {
        line = c.write(line, &format!(" {} {} ", text.of("action", Sign::Quen), matchup.quen()), Tone::Accent.marked());
    }
    if stance.trap > 0 {
        line = c.write(line, &format!(" {} ×{} ", text.of("action", Sign::Yrden), stance.trap), Tone::Magic.marked());
    }
    if stance.streak > 0 {
        line = c.write(line, &format!(" {} ", t!(text, "chip-streak", n = stance.streak)), Tone::Teal.marked());
    }
    if stance.primed {
        let counter = t!(text, "chip-counter", n = matchup.witcher().counter);
        line = c.write(line, &format!(" {counter} "), Tone::Good.marked());
    }
    let (attack, defense) = (text.of("figure", "attack"), text.of("figure", "defense"));
    let figures = |stats: Stats| format!(" {attack} {}  {defense} {} ", stats.attack(), stats.get(Stat::Defense));
    let [witcher, monster] = [matchup.witcher().stats, matchup.monster().stats].map(figures);
    if width(&monster) <= line.width {
        line = c.write_right(line, &monster, Tone::Faint);
    }
    if width(&witcher) < line.width {
        c.write(line, &witcher, Tone::Faint);
    }
}
