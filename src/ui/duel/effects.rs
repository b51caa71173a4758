//! Signs and spells in the arena.

use std::f32::consts::TAU;

use super::choreography::{ANSWER, COUNTER, Moment, STRIKE};
use super::placement::Placement;
use crate::rules::duel::{Action, Fight};
use crate::ui::art::{FLAME, GLARE};
use crate::ui::clock::{ease_out, phase, scatter};
use crate::ui::theme::{Ink, Theme, Tone};
use crate::ui::widgets::Pixels;

/// Part of an ellipse, in turns clockwise from the right.
struct Arc {
    centre: (i32, i32),
    radii: (f32, f32),
    turns: (f32, f32),
}

pub fn draw(pixels: &mut Pixels, theme: &Theme, stage: &Placement, fight: &Fight, moment: Option<Moment>) {
    let (width, height) = (stage.size.0 as f32, stage.size.1 as f32);
    let (witcher, monster) = (stage.witcher + stage.size.0 * 7 / 16, stage.monster + stage.size.0 / 2);
    let (hand, chest) = (stage.witcher + stage.size.0 - stage.scale, stage.top + stage.size.1 * 9 / 20);
    let casting = |action| moment.filter(|it| it.turn.action == action).map(|it| ease_out(phase(it.time, 0.0, ANSWER)));
    let stance = moment.filter(|it| it.time < COUNTER).map_or(fight.position().stance, |it| it.turn.before.stance);

    if let Some(grown) =
        casting(Action::Quen).filter(|_| moment.is_some_and(|it| it.time < COUNTER)).or(stance.shielded.then_some(1.0))
    {
        let dome = Arc {
            centre: (witcher, stage.ground()),
            radii: (width * 0.5, height * 1.1),
            turns: (0.5, 0.5 + grown / 2.0),
        };
        dome.draw(pixels, 1, theme.ink(Tone::Accent));
    }
    if let Some(grown) = casting(Action::Yrden).or((stance.trap > 0).then_some(1.0)) {
        let ring = Arc {
            centre: (monster, stage.ground() - stage.scale),
            radii: (width * 0.55, height * 0.08),
            turns: (-0.08, grown * 0.58),
        };
        ring.draw(pixels, 1, theme.ink(Tone::Magic));
    }
    if let Some(flown) = casting(Action::Aard).filter(|&flown| flown < 1.0) {
        for (wave, share) in [1.0, 0.8, 0.6].into_iter().enumerate() {
            let reach = flown * share * (monster - hand) as f32;
            let front = Arc { centre: (hand, chest), radii: (reach, reach * 0.9), turns: (-0.07, 0.07) };
            front.draw(pixels, stage.scale, theme.faded(Tone::Info, wave as f32 * 0.25));
        }
    }
    if let Some(spun) = casting(Action::Axii).filter(|&spun| spun < 1.0) {
        for start in [spun * 2.0, spun * 2.0 + 0.5] {
            let halo = Arc {
                centre: (monster, stage.top + 3 * stage.scale),
                radii: (width * 0.35, height * 0.12),
                turns: (start, start + 0.3),
            };
            halo.draw(pixels, stage.scale, theme.ink(Tone::Teal));
        }
    }

    let Some(Moment { turn, time }) = moment else { return };
    if turn.action == Action::Igni {
        draw_stream(pixels, stage.scale, (hand, monster), chest, time, FLAME);
    }
    if turn.reaction.played.is_some_and(|index| fight.matchup().monster().get(index).magic) {
        let violet = [0.7, 0.3, 0.0, 0.0].map(|share| theme.ink(Tone::Magic).towards(GLARE, share));
        let mouth = stage.monster + stage.size.0 / 4;
        draw_stream(pixels, stage.scale, (mouth, witcher), chest, time - ANSWER + 0.05, violet);
    }
}

impl Arc {
    fn draw(&self, pixels: &mut Pixels, thickness: i32, ink: Ink) {
        let (from, to) = self.turns;
        let steps = ((to - from) * TAU * self.radii.0.max(self.radii.1)) as i32 + 1;
        for step in 0..=steps {
            let angle = (from + (to - from) * step as f32 / steps as f32) * TAU;
            let (across, down) = (angle.cos() * self.radii.0, angle.sin() * self.radii.1);
            pixels.dot(self.centre.0 + across.round() as i32, self.centre.1 + down.round() as i32, thickness, ink);
        }
    }
}

/// A jet of particles that widens and cools as it goes.
fn draw_stream(pixels: &mut Pixels, scale: i32, (from, to): (i32, i32), y: i32, time: f32, inks: [Ink; 4]) {
    for particle in 0..90 {
        let flown = phase(time, scatter(particle, 0) * 0.25, STRIKE + 0.05);
        if flown > 0.0 && flown < 1.0 {
            let spread = (scatter(particle, 1) - 0.5) * (2.0 + flown * 13.0) * scale as f32;
            let ink = inks[((flown * 2.5 + scatter(particle, 2) * 1.4) as usize).min(3)];
            pixels.dot(from + ((to - from) as f32 * flown) as i32, y + spread as i32, scale + particle % 2, ink);
        }
    }
}
