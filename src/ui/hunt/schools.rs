//! Choosing a school, on the way into a hunt.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::set_out;
use crate::content::Edition;
use crate::game::Profile;
use crate::game::hunt::HuntRequest;
use crate::rules::duel::Loadout;
use crate::text::t;
use crate::ui::art::{Dye, Pose, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

pub struct SchoolsPage {
    request: HuntRequest,
    edition: &'static Edition,
    selected: usize,
}

impl SchoolsPage {
    /// It starts on the school of the last hunt. An edition without schools sets out at once.
    pub fn open(request: HuntRequest, cx: &mut Context) {
        let edition = cx.profile().content().newest();
        if edition.rules.schools.is_empty() {
            return set_out(&request, cx);
        }
        let last = cx.profile().latest_hunt().and_then(|hunt| hunt.school());
        let selected = edition.schools().position(|it| Some(it) == last).unwrap_or(0);
        cx.open(Self { request, edition, selected });
    }
}

impl Screen for SchoolsPage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Schools
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let count = self.edition.rules.schools.len();
        match intent {
            Intent::Left => self.selected = (self.selected + count - 1) % count,
            Intent::Right => self.selected = (self.selected + 1) % count,
            Intent::Pick(index) if index != self.selected => self.selected = index.min(count - 1),
            Intent::Confirm | Intent::Pick(_) => {
                let (school, edition) = (self.edition.schools().nth(self.selected), Some(self.edition.number));
                set_out(&HuntRequest { school, edition, ..self.request.clone() }, cx);
            }
            _ => {}
        }
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        Some((Tone::Info, t!(cx.text(), "coach-school")))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let (text, schools) = (c.text.about_edition(self.edition.number), &self.edition.rules.schools);
        let scale = if area.width >= 130 && area.height >= 38 { 2 } else { 1 };
        c.clear(area, Tone::Paper);
        let inside = c.window(area, (40 + 40 * scale, 16 * scale + 5), &t!(text, "title-school"), Tone::Magic);
        let [top, _, bottom] = inside.layout(&Layout::vertical([Length(6 * scale + 1), Length(1), Fill(1)]));
        for (index, school) in schools.iter().enumerate() {
            let (place, is_selected) = (top.column(index, schools.len()), index == self.selected);
            let dye = Dye::Towards(c.theme.ink(Tone::Paper), if is_selected { 0.0 } else { 0.55 });
            c.sprite(place.above(1), Sprite::medallion(school.id, text.content), dye);
            let look = if is_selected { Tone::Accent.marked() } else { Tone::Faint.into() };
            c.write_centred(place.bottom_rows(1), &format!(" {} ", text.school(school.id)), look);
            c.target(place, Intent::Pick(index));
        }
        let school = &schools[self.selected];
        let [doll, words] = bottom.layout(&Layout::horizontal([Length(26 * scale), Fill(1)]));
        let (sprite, factor) = (Sprite::witcher(Pose::Stand, Loadout::default(), Some(school.id)), i32::from(scale));
        c.paint(doll.bottom_rows(10 * scale), |x, y| sprite.at(x / factor, y / factor, Dye::Natural));
        let story = text.find(&format!("about-school-{}", school.id), &[]).unwrap_or_default();
        let rest = c.paragraph(words, &story, Tone::Text).below(1);
        text.school_rules(self.edition, school).iter().fold(rest, |rest, rule| {
            c.write(rest, "•", Tone::Accent);
            Rect { x: rest.x, width: rest.width, ..c.paragraph(rest.after(2), rule, Tone::Info) }
        });
    }
}
