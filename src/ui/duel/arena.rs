//! The field, and the two fighters on it.

use ratatui::layout::Rect;

use super::choreography::{self, AFTERMATH, COUNTER, FighterLook, Moment, STRIKE};
use super::placement::Placement;
use super::{effects, foresight, scenery};
use crate::game::Duel;
use crate::rules::duel::{Action, Landing, Mood, Outcome};
use crate::text::t;
use crate::ui::art::{Dye, FLAME, GLARE, Pose, Sprite};
use crate::ui::canvas::{Canvas, width};
use crate::ui::clock::{phase, scatter};
use crate::ui::layout::Within;
use crate::ui::theme::Tone;
use crate::ui::widgets::Pixels;

/// A flying monster is drawn this many pixels up.
const FLYING_HEIGHT: f32 = 3.0;

pub fn draw(c: &mut Canvas, field: Rect, duel: &Duel, moment: Option<Moment>) {
    let (fight, mut pixels) = (duel.fight(), Pixels::new(field));
    let matchup = fight.matchup();
    // It changes its shape in the flash of the blow that ends its first phase.
    let hp = moment.filter(|it| it.time < STRIKE).map_or(fight.monster().hp(), |it| it.turn.before.monster_hp);
    let is_second = matchup.monster().has_two_phases && matchup.monster().mood(hp) == Mood::Enraged;
    let monster = match &duel.appearance().portrait {
        Some(portrait) => Sprite::told(portrait, is_second, c.text.content),
        None => Sprite::marked(Sprite::monster_at(matchup.monster(), hp, c.text), duel.marked(), c.text.content),
    };
    let stage = Placement::new(field, &monster, |above| {
        (matchup.is_contract() && !foresight::fits_overhead(field, above)).then_some(foresight::COLUMNS)
    });
    if c.theme.is_rich() {
        let land = c.text.content.monsters().position(|it| it.id().as_str() == matchup.monster().id).unwrap_or(0);
        scenery::draw(&mut pixels, &c.theme, land, stage.ground());
    }

    let gone = |outcomes: &[Outcome]| if fight.outcome().is_some_and(|it| outcomes.contains(&it)) { 1.0 } else { 0.0 };
    let (pose, witcher, beast) = match moment {
        Some(moment) => (moment.pose(matchup), moment.witcher(), moment.monster(matchup)),
        None => (
            Pose::Stand,
            FighterLook { crumbled: gone(&[Outcome::Lost, Outcome::Fled]), ..FighterLook::default() },
            FighterLook {
                crumbled: gone(&[Outcome::Won]),
                lift: choreography::lift(matchup, fight.position()),
                ..FighterLook::default()
            },
        ),
    };
    let reach = (stage.gap() + 4 * stage.scale) as f32;
    let fighters = [
        (monster, beast, stage.monster, -reach, GLARE),
        (Sprite::witcher(pose, duel.gear(), duel.appearance().school), witcher, stage.witcher, reach, FLAME[3]),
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
fn draw_numbers(c: &mut Canvas, field: Rect, stage: &Placement, Moment { turn, time }: Moment) {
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
                field.row(row).after(left.max(0) as u16).left_columns(stage.size.0 as u16).middle(width(&words) + 2, 1);
            c.clear(place, Tone::Paper);
            c.write(place, &format!(" {words} "), tone.marked());
        }
    }
}
