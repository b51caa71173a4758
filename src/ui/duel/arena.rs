//! The field, and the two fighters on it.

use ratatui::layout::Rect;

use super::choreography::{self, AFTERMATH, COUNTER, Figure, Moment, STRIKE};
use super::{effects, foresight, scenery};
use crate::game::{Bout, MonsterId};
use crate::rules::duel::{Landing, Outcome, Tactic};
use crate::text::t;
use crate::ui::art::{Dye, FLAME, GLARE, Pose, Sprite};
use crate::ui::canvas::{Canvas, width};
use crate::ui::clock::{phase, scatter};
use crate::ui::layout::Within;
use crate::ui::theme::Tone;
use crate::ui::widgets::Pixels;

/// The columns of the witcher's sprite that are empty unless he attacks.
const LUNGE_ROOM: i32 = 6;

/// In pixels.
const FLYING_HEIGHT: f32 = 3.0;

/// Where the fighters stand, in pixels.
pub struct Stage {
    pub scale: i32,
    /// The left edges of the two sprites, and the top of both.
    pub witcher: i32,
    pub monster: i32,
    pub top: i32,
    pub size: (i32, i32),
}

impl Stage {
    fn new(field: Rect, monster: &Sprite, shows_moves: bool) -> Self {
        let (columns, rows) = (i32::from(field.width), i32::from(field.height) * 2);
        let scale = i32::from(monster.scale_for(field.width.saturating_sub(8) / 2, field.height));
        let size = (i32::from(monster.width()) * scale, i32::from(monster.height()) * scale);
        let ground = rows - ((rows - size.1) / 4).clamp(1, 4);
        let spare = columns - size.0 * 2;
        // The moves shown push the fighters apart, as far as the field allows.
        let margin = if shows_moves && !foresight::fits_overhead(field, ground - size.1) {
            (spare / 3).min((spare - i32::from(foresight::COLUMNS)) / 2).max(0)
        } else {
            spare / 3
        };
        Self { scale, witcher: margin - scale, monster: columns - margin - size.0, top: ground - size.1, size }
    }

    /// From the witcher's fist to the monster.
    pub fn gap(&self) -> i32 {
        self.monster - self.witcher - self.size.0 + LUNGE_ROOM * self.scale
    }

    pub fn ground(&self) -> i32 {
        self.top + self.size.1
    }
}

pub fn draw(c: &mut Canvas, field: Rect, bout: &Bout, moment: Option<Moment>) {
    let (fight, mut pixels) = (bout.fight(), Pixels::new(field));
    let matchup = fight.matchup();
    let monster = Sprite::marked(matchup.monster(), bout.marked());
    let stage = Stage::new(field, &monster, matchup.is_contract());
    if c.theme.is_rich() {
        scenery::draw(
            &mut pixels,
            &c.theme,
            MonsterId::of(matchup.monster()).map_or(0, MonsterId::index),
            stage.ground(),
        );
    }

    let gone = |outcomes: &[Outcome]| if fight.outcome().is_some_and(|it| outcomes.contains(&it)) { 1.0 } else { 0.0 };
    let (pose, witcher, beast) = match moment {
        Some(moment) => (moment.pose(matchup), moment.witcher(), moment.monster(matchup)),
        None => (
            Pose::Stand,
            Figure { crumbled: gone(&[Outcome::Lost, Outcome::Fled]), ..Figure::default() },
            Figure {
                crumbled: gone(&[Outcome::Won]),
                lift: choreography::lift(matchup, fight.position()),
                ..Figure::default()
            },
        ),
    };
    let reach = (stage.gap() + 4 * stage.scale) as f32;
    let fighters = [
        (monster, beast, stage.monster, -reach, GLARE),
        (Sprite::witcher(pose, bout.gear()), witcher, stage.witcher, reach, FLAME[3]),
    ];
    for (sprite, figure, left, reach, flash) in fighters {
        if figure.crumbled == 1.0 && moment.is_none() {
            pixels.stamp(&sprite, (left, stage.top), stage.scale, Dye::silhouette(&c.theme));
            continue;
        }
        let height = figure.lift * FLYING_HEIGHT;
        let corner = (left + (figure.advance * reach) as i32, stage.top - height as i32);
        let dye = if figure.flash > 0.0 { Dye::Towards(flash, figure.flash * 0.85) } else { Dye::Natural };
        pixels.sprite(&sprite, corner, stage.scale, dye, |x, y| blown_away(x, y, figure.crumbled, reach.signum()));
    }
    effects::draw(&mut pixels, &c.theme, &stage, fight, moment);
    pixels.show(c);
    if fight.outcome().is_none() && moment.is_none_or(|it| it.time > COUNTER + 0.3) {
        foresight::draw(c, field, &stage, fight);
    }
    if let Some(moment) = moment {
        draw_numbers(c, field, &stage, moment);
    }
}

/// The fallen blow away from the top down.
fn blown_away(x: i32, y: i32, crumbled: f32, facing: f32) -> Option<(i32, i32)> {
    if crumbled == 0.0 {
        return Some((x, y));
    }
    let loose = phase(crumbled * 1.6, y as f32 / 34.0, 1.0);
    (loose <= scatter(x, y)).then_some((x - (loose * facing * 14.0) as i32, y - (loose * 9.0) as i32))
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
    let song = (turn.tactic() == Tactic::Listen).then(|| (Tone::Magic, t!(text, "float-song")));
    let floats =
        [(on_monster, stage.monster, STRIKE), (song, stage.witcher, 0.05), (on_witcher, stage.witcher, COUNTER)];
    for (float, left, start) in floats {
        let risen = phase(time, start, AFTERMATH + 0.25);
        if let Some((tone, words)) = float.filter(|_| risen > 0.0 && risen < 1.0) {
            let row = (stage.top / 2 + 3 * stage.scale - (risen * 3.5) as i32).max(0) as u16;
            let place =
                field.row(row).after(left.max(0) as u16).left_columns(stage.size.0 as u16).middle(width(&words) + 2, 1);
            c.clear(place, Tone::Paper);
            c.write(place, &format!(" {words} "), tone.marked());
        }
    }
}
