//! A monster's whole table of moves, as the odds use it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text as Lines};
use ratatui::widgets::{Cell, Row, Table};

use super::foresight;
use crate::game::Duel;
use crate::text::t;
use crate::ui::art::{Dye, Size, Sprite};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::fitting::cut_to;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, PartScreen};
use crate::ui::theme::Tone;
use crate::ui::widgets::Scroll;

const ICON: (u16, u16) = (7, 3);
const NAME: u16 = 22;
const CHANCE: u16 = 8;

#[derive(Default)]
pub struct MoveTable(Scroll);

impl PartScreen for MoveTable {
    type Part = Duel;

    fn scope(&self, _: &Duel) -> Scope {
        Scope::Page
    }

    fn act(&mut self, intent: Intent, _: &Duel, cx: &mut Context) {
        if intent == Intent::Confirm { cx.close() } else { self.0.act(intent) }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, duel: &Duel, _: &Context) {
        let text = c.text;
        let (matchup, monster) = (duel.fight().matchup(), duel.fight().matchup().monster());
        let mark = duel.marked().map(|mark| text.about_trait(mark));
        let foot = [text.rage(monster), mark].into_iter().flatten().collect::<Vec<_>>().join(" ");
        let foot_rows = wrap(&foot, 76).len() as u16;
        let count = monster.moves.len() as u16;
        let pitch = if count * (ICON.1 + 1) + foot_rows + 3 <= area.height { ICON.1 + 1 } else { ICON.1 };
        let title = text.marked_monster(monster, duel.marked());
        let inside = c.window(area, (80, count * pitch + foot_rows + 3), &title, Tone::Accent);
        let [list, words] = inside.layout(&Layout::vertical([Fill(1), Length(foot_rows)]));
        c.paragraph(words, &foot, Tone::Faint);

        let in_view = usize::from(list.height.saturating_sub(1) / pitch);
        self.0.0 = self.0.0.min(monster.moves.len().saturating_sub(in_view));
        let shown = Rect { width: list.width + 1, ..list.below(1).top_rows(in_view as u16 * pitch) };
        c.scrollbar(shown, self.0.0 * usize::from(pitch), usize::from(count * pitch));
        if let n @ 1.. = monster.moves.len().saturating_sub(self.0.0 + in_view) {
            let border = Rect { y: inside.bottom(), height: 1, ..inside };
            c.badge(border, &t!(text, "moves-more", n = n), Tone::Accent.bold());
        }
        let (theme, notes_width) = (c.theme, list.width.saturating_sub(ICON.0 + NAME + 2 * CHANCE + 4));
        let right = |words: String| Cell::new(Line::from(words).right_aligned());
        let mut rows = Vec::new();
        for (index, place) in monster.indexes().skip(self.0.0).take(in_view).zip(0..) {
            let played = monster.get(index);
            let icon = list.below(1 + place * pitch).top_rows(ICON.1).left_columns(ICON.0);
            c.sprite(icon, Sprite::intent(foresight::kind(matchup, played), Size::Small), Dye::Natural);
            let then = played.then.map(|next| t!(text, "moves-then", name = text.monster_move(monster, next)));
            let notes: Vec<String> = text.move_notes(matchup, index).into_iter().chain(then).collect();
            let [calm, enraged] = text.move_chances(matchup, index).map(Option::unwrap_or_default);
            let name = Cell::new(Lines::from_iter(wrap(&cut_to(&text.move_headline(matchup, index), 2 * NAME), NAME)))
                .style(theme.style(Tone::Accent.bold()));
            let notes = Cell::new(Lines::from_iter(wrap(&notes.join(", "), notes_width)));
            rows.push(Row::new([name, notes, right(calm), right(enraged)]).height(pitch));
        }
        let enraged = if monster.rages() { t!(text, "moves-enraged") } else { String::new() };
        let header = Row::new([Cell::default(), Cell::default(), right(t!(text, "moves-chance")), right(enraged)]);
        let table = Table::new(rows, [Length(NAME), Fill(1), Length(CHANCE), Length(CHANCE)]);
        let table = table.header(header.style(theme.style(Tone::Faint.into())));
        c.render(table.style(theme.style(Tone::Text.into())), list.after(ICON.0 + 1));
    }
}
