//! The way into the Hunt, and out of it.

use ratatui::layout::Rect;
use strum::{IntoStaticStr, VariantArray};

use super::schools::SchoolsPage;
use super::scores::ScoresPage;
use super::{HuntReviewPage, set_out};
use crate::content::Rank;
use crate::game::hunt::{Hunt, HuntRequest, LONGEST_SEED};
use crate::game::{Mode, Profile, ProfileCommand};
use crate::text::t;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::Form;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu, PicturePage, Scroll, cycled};

pub struct HuntMenu {
    entries: Vec<Entry>,
    menu: Menu,
    rank: Rank,
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Entry {
    Resume,
    Fresh,
    Daily,
    Seeded,
    Review,
    Scores,
    Campaign,
}

impl HuntMenu {
    pub fn new(profile: &Profile) -> Self {
        let is_offered = |entry: &Entry| match entry {
            Entry::Resume => profile.latest_hunt().is_some_and(|hunt| hunt.outcome().is_none()),
            Entry::Review => profile.latest_hunt().is_some_and(Hunt::can_be_reviewed),
            Entry::Scores => !profile.scores().hunts().is_empty(),
            Entry::Campaign => profile.mode() != Mode::Campaign,
            _ => true,
        };
        Self {
            entries: Entry::VARIANTS.iter().copied().filter(is_offered).collect(),
            menu: Menu::default(),
            rank: profile.scores().open_rank(),
        }
    }
}

impl Screen for HuntMenu {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::HuntMenu
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if matches!(intent, Intent::Left | Intent::Right) {
            let ranks = cx.profile().content().newest().ranks();
            let open: Vec<Rank> = ranks.filter(|&rank| rank <= cx.profile().scores().open_rank()).collect();
            self.rank = cycled(&open, self.rank, intent);
        }
        if !self.menu.chooses(intent, self.entries.len()) {
            return;
        }
        let rank = Some(self.rank);
        let seeded = move |seed| HuntRequest { seed: Some(seed), rank, ..HuntRequest::default() };
        match self.entries[self.menu.selected] {
            Entry::Resume => set_out(&HuntRequest::default(), cx),
            Entry::Fresh => SchoolsPage::open(seeded(HuntRequest::fresh_seed(cx.setup.luck)), cx),
            Entry::Daily => SchoolsPage::open(seeded(HuntRequest::daily_seed((cx.setup.today)())), cx),
            Entry::Seeded => {
                let fields = vec![(t!(cx.text(), "field-seed"), Field::new("", LONGEST_SEED))];
                cx.open(Form::new("hunt-seed", fields, move |typed, cx| {
                    SchoolsPage::open(seeded(typed[0].1.to_owned()), cx);
                    Ok(())
                }));
            }
            Entry::Review => {
                cx.profile().latest_hunt().cloned().into_iter().for_each(|hunt| HuntReviewPage::open(hunt, None, cx));
            }
            Entry::Scores => cx.open(ScoresPage::default()),
            Entry::Campaign => {
                cx.run(ProfileCommand::Switch(Mode::Campaign));
                cx.close_all();
            }
        }
    }

    fn matters(&self, binding: &Binding, cx: &Context) -> bool {
        binding.name != "rank" || cx.profile().scores().open_rank() > Rank::FIRST
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        Some((Tone::Magic, cx.text().about_rank(cx.profile().content().newest(), self.rank)))
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, rows) = (c.text, self.entries.len());
        let title = t!(text, "title-hunt", rank = self.rank.number());
        let picture_page = PicturePage {
            picture: "hunt-won",
            title,
            tone: Tone::Magic,
            lines: vec![(Tone::Text, t!(text, "hunt-pitch"))],
            chart_rows: rows as u16 + 2,
        };
        let list = picture_page.draw(c, area, &mut Scroll(0)).inset(0, 1);
        self.menu.draw(c, list, rows, |c, row, index| {
            let rest = c.write(row, &text.of("hunt-menu", self.entries[index]), Tone::Text.bold());
            if let Some(hunt) = cx.profile().latest_hunt().filter(|_| self.entries[index] == Entry::Resume) {
                c.write_right(rest, &format!("{} · ♥ {}", t!(text, "act", n = hunt.act() + 1), hunt.hp()), Tone::Faint);
            }
        });
    }
}
