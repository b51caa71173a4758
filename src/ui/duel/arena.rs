//! The fighters, their bars, and the move that the monster shows.

use ratatui::buffer::Cell;
use ratatui::layout::Rect;

use super::choreography::{self, AFTERMATH, ANSWER, COUNTER, Figure, Moment, STRIKE};
use super::scenery;
use crate::game::{Bout, Chapter};
use crate::rules::duel::{Action, Fight, Landing, Mood, Outcome, Position, Stat};
use crate::text::t;
use crate::ui::art::{Dye, FLAME, GLARE, Pose, Sprite};
use crate::ui::canvas::{Canvas, width};
use crate::ui::clock::{phase, scatter};
use crate::ui::layout::Cut;
use crate::ui::theme::{Ink, Theme, Tone};
use crate::ui::widgets::Pixels;

enum Side {
    Witcher,
    Monster,
}

/// Where the fighters stand, in pixels.
struct Stage {
    scale: i32,
    /// The left edges of the two sprites, and the top of both.
    witcher: i32,
    monster: i32,
    top: i32,
    size: (i32, i32),
}

/// The field as last painted at rest. It is most of a frame's work, and seldom changes between turns.
#[derive(Default)]
pub struct Still {
    of: Option<(Fight, Rect, Theme)>,
    cells: Vec<Cell>,
}

pub fn draw(c: &mut Canvas, pane: Rect, bout: &Bout, moment: Option<Moment>, still: &mut Still) {
    let (text, fight) = (c.text, bout.fight());
    let (matchup, now) = (fight.matchup(), fight.position());
    let inside = c.panel(pane, &t!(text, "witcher"), Tone::Border);
    let enraged = matchup.monster().mood(now.monster_hp) == Mood::Enraged && now.monster_hp > 0;
    let rest = c.badge(pane, &text.monster(matchup.monster()), Tone::Text.bold());
    if enraged {
        c.write_right(rest, &format!(" {} ", t!(text, "enraged")), Tone::Bad.marked());
    }
    if bout.is_practice() {
        c.write_centred(pane, &format!(" {} ", t!(text, "practice")), Tone::Magic.bold());
    }

    let (bars, field) = inside.cut_top(1);
    match moment {
        Some(moment) => {
            let stage = draw_field(c, field, fight, Some(moment));
            draw_numbers(c, field, &stage, moment);
        }
        None => still.draw(c, field, fight),
    }
    let hp = |at, pick: fn(&Position) -> u32| {
        moment.map_or((pick(&now), 0), |it| it.draining(at, pick(&it.turn.before), pick(&it.turn.after)))
    };
    draw_bar(
        c,
        bars.column(0, 2),
        hp(COUNTER, |it| it.witcher_hp),
        matchup.witcher().stats.get(Stat::Hp),
        Side::Witcher,
    );
    draw_bar(
        c,
        bars.column(1, 2),
        hp(STRIKE, |it| it.monster_hp),
        matchup.monster().stats.get(Stat::Hp),
        Side::Monster,
    );
    draw_status(c, pane.cut_bottom(1).1.inset(1, 0), fight, moment.is_none_or(|it| it.time > COUNTER));
}

impl Still {
    fn draw(&mut self, c: &mut Canvas, field: Rect, fight: &Fight) {
        let rows = field.top()..field.bottom();
        match &self.of {
            Some((shown, area, theme)) if (shown, *area, *theme) == (fight, field, c.theme) => {
                rows.zip(self.cells.chunks(field.width.into()))
                    .for_each(|(y, row)| c.cells(field, y).clone_from_slice(row));
            }
            _ => {
                draw_field(c, field, fight, None);
                self.of = Some((fight.clone(), field, c.theme));
                self.cells = rows.flat_map(|y| c.cells(field, y).to_vec()).collect();
            }
        }
    }
}

fn draw_bar(c: &mut Canvas, area: Rect, (hp, trail): (u32, u32), full: u32, side: Side) {
    // The figures stand at the outer ends, under the names.
    let (area, columns) = (area.inset(1, 0), width(&full.to_string()) * 2 + 1);
    let (bar, figures, tone) = match side {
        Side::Witcher => {
            (area.after(columns + 1), area.cut_left(columns).0, if hp * 4 <= full { Tone::Fire } else { Tone::Good })
        }
        Side::Monster => (area.cut_right(columns + 1).0, area.cut_right(columns).1, Tone::Bad),
    };
    c.bar(bar, hp as f32 / full as f32, trail as f32 / full as f32, tone);
    let rest = c.write_right(figures, &format!("/{full}"), Tone::Faint);
    c.write_right(rest, &trail.max(hp).to_string(), Tone::Text.bold());
}

fn draw_status(c: &mut Canvas, mut line: Rect, fight: &Fight, settled: bool) {
    let (text, stamina) = (c.text, fight.position().stamina());
    if fight.matchup().is_contract() {
        let pips: String =
            (0..fight.matchup().witcher().stamina).map(|pip| if pip < stamina { '●' } else { '○' }).collect();
        line = c.write(line, &format!(" {} ", t!(text, "stamina")), Tone::Faint);
        line = c.write(line, &format!("{pips} "), Tone::Fire.bold());
    }
    if let Some((headline, notes)) = text.intent(fight).filter(|_| settled && fight.outcome().is_none()) {
        let matchup = fight.matchup();
        let threat = matchup.shown(fight.position().stance).map_or(0, |shown| matchup.threat(shown));
        let look = match threat {
            0 => Tone::Info.bold(),
            _ if threat >= 200 || threat >= fight.witcher().hp() => Tone::Bad.marked(),
            _ => Tone::Fire.bold(),
        };
        if !notes.is_empty() {
            line = c.write_right(line, &format!(" {} ", notes.join(", ")), Tone::Text);
        }
        c.write_right(line, &format!(" {headline} "), look);
    }
}

fn draw_field(c: &mut Canvas, area: Rect, fight: &Fight, moment: Option<Moment>) -> Stage {
    let (matchup, mut pixels) = (fight.matchup(), Pixels::new(area));
    let (monster, (columns, rows)) = (Sprite::monster(matchup.monster()), pixels.size());
    let scale = i32::from(monster.scale_for(area.width / 2, area.height));
    let size = (i32::from(monster.width()) * scale, i32::from(monster.height()) * scale);
    let ground = rows - ((rows - size.1) / 4).clamp(1, 4);
    let margin = (columns - size.0 * 2) / 3;
    let stage = Stage { scale, witcher: margin, monster: columns - margin - size.0, top: ground - size.1, size };
    if c.theme.is_rich() {
        scenery::draw(&mut pixels, &c.theme, Chapter::of_monster(matchup.monster()).map_or(0, Chapter::index), ground);
    }

    let gone =
        |outcomes: &[Outcome]| f32::from(u8::from(fight.outcome().is_some_and(|outcome| outcomes.contains(&outcome))));
    let (pose, witcher, beast) = match moment {
        Some(moment) => (moment.pose(matchup), moment.witcher(), moment.monster(matchup)),
        None => (
            Pose::Witcher,
            Figure { crumbled: gone(&[Outcome::Lost, Outcome::Fled]), ..Figure::default() },
            Figure {
                crumbled: gone(&[Outcome::Won]),
                lift: choreography::lift(matchup, fight.position()),
                ..Figure::default()
            },
        ),
    };
    let reach = (margin + 10 * scale) as f32;
    let fighters = [
        (monster, beast, stage.monster, -reach, GLARE),
        (Sprite::witcher(pose), witcher, stage.witcher, reach, FLAME[3]),
    ];
    for (sprite, figure, left, reach, flash) in fighters {
        let corner = (
            left + (figure.advance * reach) as i32,
            stage.top - (figure.lift * (stage.top.clamp(3, 5 * scale)) as f32) as i32,
        );
        if figure.crumbled == 1.0 && moment.is_none() {
            pixels.sprite(sprite, (left, stage.top), scale, Dye::silhouette(&c.theme), |x, y| Some((x, y)));
            continue;
        }
        // The fallen blow away from the top down.
        pixels.sprite(
            sprite,
            corner,
            scale,
            if figure.flash > 0.0 { Dye::Towards(flash, figure.flash * 0.85) } else { Dye::Natural },
            |x, y| {
                if figure.crumbled == 0.0 {
                    return Some((x, y));
                }
                let loose = phase(figure.crumbled * 1.6, y as f32 / 34.0, 1.0);
                (loose <= scatter(x, y))
                    .then_some((x - (loose * reach.signum() * 14.0) as i32, y - (loose * 9.0) as i32))
            },
        );
    }
    if let Some(Moment { turn, time }) = moment {
        let (hand, chest) = (stage.witcher + size.0 * 3 / 4, stage.monster + size.0 / 2);
        if turn.action == Action::Igni {
            draw_stream(&mut pixels, &stage, (hand, chest), time, FLAME);
        }
        if turn.reaction.played.is_some_and(|index| matchup.monster().get(index).magic) {
            let violet = [0.7, 0.3, 0.0, 0.0].map(|share| c.theme.ink(Tone::Magic).towards(GLARE, share));
            draw_stream(
                &mut pixels,
                &stage,
                (stage.monster + size.0 / 4, stage.witcher + size.0 / 3),
                time - ANSWER + 0.05,
                violet,
            );
        }
    }
    pixels.show(c);
    stage
}

/// A jet of particles that widens and cools as it goes.
fn draw_stream(pixels: &mut Pixels, stage: &Stage, (from, to): (i32, i32), time: f32, inks: [Ink; 4]) {
    for particle in 0..90 {
        let flown = phase(time, scatter(particle, 0) * 0.25, STRIKE + 0.05);
        if flown > 0.0 && flown < 1.0 {
            let spread = (scatter(particle, 1) - 0.5) * (2.0 + flown * 13.0) * stage.scale as f32;
            let ink = inks[((flown * 2.5 + scatter(particle, 2) * 1.4) as usize).min(3)];
            pixels.dot(
                from + ((to - from) as f32 * flown) as i32,
                stage.top + stage.size.1 * 9 / 20 + spread as i32,
                stage.scale + particle % 2,
                ink,
            );
        }
    }
}

/// Damage, or a word for the lack of it, floating up from whoever it is about.
fn draw_numbers(c: &mut Canvas, field: Rect, stage: &Stage, Moment { turn, time }: Moment) {
    let (text, reaction) = (c.text, turn.reaction);
    let on_monster = match turn.landing {
        Landing::None => None,
        Landing::Miss => Some((Tone::Faint, t!(text, "float-miss"))),
        Landing::Critical => Some((Tone::Fire, format!("-{}!", turn.dealt))),
        Landing::Hit => Some((Tone::Accent, format!("-{}", turn.dealt))),
    };
    let on_witcher = match reaction.taken() {
        0 => reaction.dodged.then(|| (Tone::Info, t!(text, "float-miss"))),
        taken => Some((Tone::Bad, format!("-{taken}"))),
    };
    let song = (turn.action == Action::Listen).then(|| (Tone::Magic, t!(text, "float-song")));
    let floats =
        [(on_monster, stage.monster, STRIKE), (song, stage.witcher, 0.05), (on_witcher, stage.witcher, COUNTER)];
    for (float, left, start) in floats {
        let risen = phase(time, start, AFTERMATH + 0.25);
        if let Some((tone, words)) = float.filter(|_| risen > 0.0 && risen < 1.0) {
            let row = (stage.top / 2 + 3 * stage.scale - (risen * 3.5) as i32).max(0) as u16;
            let place =
                field.row(row).after(left.max(0) as u16).cut_left(stage.size.0 as u16).0.middle(width(&words) + 2, 1);
            c.clear(place, Tone::Paper);
            c.write(place, &format!(" {words} "), tone.marked());
        }
    }
}
