//! What this screen is for, and its keys.

use ratatui::layout::Rect;

use crate::game::{Escape, Front, Profile};
use crate::text::t;
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::keymap::{Binding, EVERYWHERE, Intent, Scope, in_mode};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::Scroll;

const COLUMNS: u16 = 76;
const KEY_COLUMNS: u16 = 10;

pub struct Help {
    about: Scope,
    scroll: Scroll,
}

enum HelpLine {
    Words(Tone, String),
    Keys(Vec<Binding>),
}

impl Help {
    pub fn toggle(about: Scope, cx: &mut Context) {
        if about == Scope::Help { cx.close() } else { cx.open(Self { about, scroll: Scroll(0) }) }
    }
}

impl Screen for Help {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Help
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if intent == Intent::Confirm { cx.close() } else { self.scroll.act(intent) }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let text = c.text;
        let mode = cx.profile().mode();
        let topic = match self.about {
            Scope::Escape
            | Scope::EscapeDeduced
            | Scope::EscapeOver
            | Scope::Failure
            | Scope::RoomPlayback
            | Scope::Showing
            | Scope::Hints => Some("escape"),
            Scope::Inventory
            | Scope::Catalogue
            | Scope::Shelf
            | Scope::Shop
            | Scope::Odds
            | Scope::Forge
            | Scope::Cards
            | Scope::CardsFaceDown => Some("inventory"),
            Scope::Duel | Scope::DuelAuto | Scope::DuelOver | Scope::Contracts => Some("duel"),
            Scope::Review => Some("review"),
            Scope::HuntMenu | Scope::HuntMap | Scope::Draft | Scope::Offers | Scope::Bag | Scope::EmptyTab => {
                Some("hunt")
            }
            _ => None,
        };
        let in_pairs = |bindings: Vec<Binding>| {
            let half = bindings.len().div_ceil(2);
            (0..half).map(move |row| HelpLine::Keys(bindings.iter().skip(row).step_by(half).copied().collect()))
        };
        let puzzle = if let Front::Puzzle(attempt) = cx.profile().front() { Some(&attempt.puzzle) } else { None };
        let guide = topic.map(|topic| text.of("guide", topic)).or(puzzle.map(|it| text.of("puzzle-lesson", it.kind())));
        let guide = guide.map(|words| wrap(&(words + "\n"), COLUMNS)).unwrap_or_default();
        let room =
            cx.profile().escape().filter(|_| topic == Some("escape") && self.about != Scope::Showing).map(Escape::room);
        let rules = room
            .or_else(|| Some(puzzle?.room()?.played.room()))
            .map(|room| text.rules_explained(room))
            .unwrap_or_default();
        let own = self.about.bindings(mode).filter(|own| EVERYWHERE.iter().all(|shared| shared.name != own.name));
        let mut lines: Vec<HelpLine> =
            rules.iter().flat_map(|rule| wrap(rule, COLUMNS)).map(|line| HelpLine::Words(Tone::Teal, line)).collect();
        lines.extend(guide.into_iter().map(|line| HelpLine::Words(Tone::Text, line)));
        lines.extend(in_pairs(own.collect()));
        lines.push(HelpLine::Words(Tone::Accent, t!(text, "help-everywhere")));
        lines.extend(in_pairs(in_mode(EVERYWHERE, mode).collect()));

        let inside = c.window(area, (COLUMNS + 4, lines.len() as u16 + 2), &t!(text, "title-help"), Tone::Accent);
        for (line, row) in lines[self.scroll.clamped(c, inside, lines.len())..].iter().zip(inside.rows()) {
            match line {
                HelpLine::Words(tone, words) => _ = c.write(row, words, *tone),
                HelpLine::Keys(bindings) => {
                    for (side, binding) in bindings.iter().enumerate() {
                        let place = row.column(side, 2);
                        let rest = c.write(place, &c.keys(binding.intents), Tone::Info.bold()).after(1);
                        c.write(
                            rest.intersection(place.after(KEY_COLUMNS)),
                            &text.of("help", binding.name),
                            Tone::Faint,
                        );
                    }
                }
            }
        }
    }
}
