//! The one menu of every way to play: what each is, how long it takes, and how far the player is.

use ratatui::layout::Rect;
use strum::{IntoStaticStr, VariantArray};

use super::{Journal, Waiting};
use crate::content::Book;
use crate::game::{Front, Mode, Profile, ProfileCommand, Programme, Refusal, RoomChoice, Series, Stars};
use crate::solve::escape::Difficulty;
use crate::text::{Say, t};
use crate::ui::canvas::Canvas;
use crate::ui::duel::Contracts;
use crate::ui::escape::{Rooms, ShowingPage};
use crate::ui::hunt::HuntMenu;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::puzzle;
use crate::ui::puzzle::PuzzleMenu;
use crate::ui::screen::{Context, Screen};
use crate::ui::tale::Shelf;
use crate::ui::theme::Tone;
use crate::ui::widgets::Menu;
use crate::ui::workshop::Workshop;

const NAME_COLUMNS: u16 = 20;

pub struct WaysToPlay {
    menu: Menu,
}

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Entry {
    Campaign,
    Puzzles,
    Hunt,
    Book,
    ThirdBook,
    Contracts,
    Daily,
    Generated,
    Tales,
    Workshop,
    Watch,
}

impl WaysToPlay {
    /// It opens at the part that the player comes from.
    pub fn new(from: Scope, profile: &Profile) -> Self {
        let entry = match (from, profile.front()) {
            (Scope::Contracts, _) => Entry::Contracts,
            (Scope::HuntMenu, _) | (_, Front::Hunt(_)) => Entry::Hunt,
            (_, Front::Tale(_)) => Entry::Tales,
            (_, Front::Puzzle(_)) => Entry::Puzzles,
            (_, Front::Campaign) => Entry::Campaign,
        };
        Self { menu: Menu { selected: entry as usize } }
    }
}

impl Entry {
    /// Why it cannot be played yet, if it cannot.
    fn refusal(self, profile: &Profile) -> Option<Refusal> {
        match self {
            Self::Book => profile.progress().book_opens(Book::Second).err(),
            Self::ThirdBook => profile.progress().book_opens(Book::Third).err(),
            _ => None,
        }
    }

    fn open(self, cx: &mut Context) {
        if let Some(refusal) = self.refusal(cx.profile()) {
            return cx.refuse(refusal.say(cx.text()));
        }
        // A hunt and a tale are kept as they stand while the player is away.
        if !matches!(self, Self::Hunt | Self::Tales | Self::Puzzles) {
            cx.run(ProfileCommand::Switch(Mode::Campaign));
        }
        let profile = cx.snapshot();
        match self {
            Self::Campaign => cx.open(Journal::new(&profile)),
            Self::Hunt => cx.open(HuntMenu::new(&profile)),
            Self::Puzzles if profile.mode() == Mode::Puzzle => cx.open(PuzzleMenu::default()),
            Self::Puzzles => puzzle::start(ProfileCommand::StartPuzzles(Series::Rated), cx),
            Self::Book => cx.open(Rooms::of_a_book(Book::Second, &profile)),
            Self::ThirdBook => cx.open(Rooms::of_a_book(Book::Third, &profile)),
            Self::Contracts => cx.open(Contracts::new(&profile)),
            Self::Daily => Waiting::for_room(RoomChoice::Daily((cx.setup.today)()), cx),
            Self::Generated => cx.open(Rooms::generated(Difficulty::ALL[0], &profile)),
            Self::Workshop => Workshop::open(cx),
            Self::Tales => cx.open(Shelf::default()),
            Self::Watch => ShowingPage::open(Programme { seed: cx.setup.luck, room: None, plan: None }, false, cx),
        }
    }

    fn progress(self, cx: &Context) -> String {
        let (text, profile) = (cx.text(), cx.profile());
        let (progress, content) = (profile.progress(), profile.content());
        let stars = |(earned, all): (usize, usize)| format!("★ {earned}/{all}");
        match self {
            Self::Campaign if progress.next().is_none() => t!(text, "way-finished"),
            Self::Campaign => t!(text, "way-chapter", n = progress.chapter(), of = content.chapters().len()),
            Self::Hunt => match profile.latest_hunt().filter(|hunt| hunt.outcome().is_none()) {
                Some(hunt) => t!(text, "way-under-way", n = hunt.act() + 1),
                None if profile.scores().hunts().is_empty() => t!(text, "way-untried"),
                None => t!(text, "way-rank", n = profile.scores().open_rank().number()),
            },
            Self::Puzzles if profile.puzzles().kinds.is_empty() => t!(text, "way-untried"),
            Self::Puzzles => t!(text, "header-rating", n = profile.puzzles().rating()),
            Self::ThirdBook => {
                progress.book_star_count(Book::Third).map_or_else(|| t!(text, "way-after-the-second"), stars)
            }
            Self::Book => progress
                .book_star_count(Book::Second)
                .map_or_else(|| t!(text, "way-after", n = content.book().opens_after), stars),
            Self::Contracts => {
                let earned = content.monsters().map(|it| progress.duel(it.id()).stars.count());
                stars((earned.sum(), content.monsters().count() * Stars::EACH.len()))
            }
            Self::Daily if progress.was_paid((cx.setup.today)()) => t!(text, "way-done-today"),
            Self::Daily => t!(text, "way-open-today"),
            Self::Generated => t!(text, "way-solved", n = progress.totals.generated_rooms),
            Self::Tales => t!(text, "way-on-the-shelf", n = profile.tales().all().count()),
            Self::Workshop | Self::Watch => String::new(),
        }
    }
}

impl Screen for WaysToPlay {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Menu
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if self.menu.chooses(intent, Entry::VARIANTS.len()) {
            Entry::VARIANTS[self.menu.selected].open(cx);
        }
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, count) = (c.text, Entry::VARIANTS.len() as u16);
        let pitch = if area.height >= 3 * count + 3 { 3 } else { 2 };
        let inside =
            c.window(area, (80, pitch * count + pitch), &t!(text, "title-ways"), Tone::Accent).below(pitch - 2);
        let first = (self.menu.selected + 1).saturating_sub((inside.height / pitch).into());
        c.scrollbar(Rect { width: inside.width + 1, ..inside }, first * usize::from(pitch), usize::from(count * pitch));
        for (index, &entry) in Entry::VARIANTS.iter().enumerate().skip(first).take((inside.height / pitch).into()) {
            let place = inside.below((index - first) as u16 * pitch).top_rows(2);
            let is_open = entry.refusal(cx.profile()).is_none();
            let tone = |tone| if is_open { tone } else { Tone::Disabled };
            c.choice(place, index, self.menu.selected);
            let words = place.after(2).before(1);
            c.write(words, &text.of("way-name", entry), tone(Tone::Text).bold());
            c.write(words.after(NAME_COLUMNS), &text.of("way-length", entry), tone(Tone::Info));
            c.write_right(words, &entry.progress(cx), tone(Tone::Accent));
            c.write(words.row(1).after(1), &text.of("way-pitch", entry), tone(Tone::Faint));
        }
    }
}
