//! Picking a fight: one of the twelve, the classic duel with edited stats, or the player's own monster.

use ratatui::layout::Rect;

use crate::formats::monster;
use crate::game::{Chapter, Command, Contract, Profile};
use crate::rules::duel::{Level, Matchup, Monster, Stat, Stats};
use crate::text::t;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Act, Scope};
use crate::ui::layout::Cut;
use crate::ui::overlays::{Form, load_file, parse_number};
use crate::ui::screen::{Context, Screen};
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu, stars};

const CLASSIC_ROW: usize = Chapter::COUNT;
const ROWS: usize = Chapter::COUNT + 2;

pub struct Contracts {
    menu: Menu,
    /// Each chapter's fight in the gear now worn.
    matchups: Vec<Matchup>,
}

impl Contracts {
    pub fn new(profile: &Profile) -> Self {
        let matchups = Chapter::all()
            .flat_map(|chapter| Contract::Chapter(chapter).matchup(profile.collection().gear()))
            .collect();
        Self { menu: Menu { selected: profile.progress().chapter().index() }, matchups }
    }
}

impl Screen for Contracts {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Contracts
    }

    fn act(&mut self, act: Act, cx: &mut Context) {
        if !self.menu.chooses(act, ROWS) {
            return;
        }
        match Chapter::all().nth(self.menu.selected) {
            Some(chapter) => start(Contract::Chapter(chapter), cx),
            None if self.menu.selected == CLASSIC_ROW => edit_classic(cx),
            None => cx.open(Form::for_path("own-monster", "", cx.text(), |path, cx| {
                let monster = load_file(path, cx.text(), monster::read)?.monster;
                start(Contract::Custom { witcher: Stats::WITCHER, monster, level: Level::Three }, cx);
                Ok(())
            })),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        cx.oracle.want_chances(&self.matchups, &mut cx.jobs);
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.oracle.want_chances(&[], &mut cx.jobs);
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, progress) = (c.text, cx.profile.progress());
        let roomy = area.width >= 110 && area.height >= 33;
        let inside =
            c.window(area, if roomy { (108, 33) } else { (80, 21) }, &t!(text, "title-contracts"), Tone::Accent);
        let (list, detail) = inside.cut_left(35);
        c.write_right(list.row(0).cut_right(1).0, &t!(text, "contracts-odds"), Tone::Faint);
        self.menu.draw(c, list.below(2), ROWS, |c, row, index| {
            let Some(chapter) = Chapter::all().nth(index) else {
                c.write(
                    row.after(3),
                    &t!(text, if index == CLASSIC_ROW { "title-classic" } else { "title-own-monster" }),
                    Tone::Info,
                );
                return;
            };
            let tone = |tone| if chapter <= progress.chapter() { tone } else { Tone::Disabled };
            c.write_right(row, &cx.oracle.percent(&self.matchups[index], text), tone(Tone::Text));
            let rest = c.write_right(row.cut_right(8).0, &stars(progress.record(chapter).duel), tone(Tone::Accent));
            let rest = c.write(rest, &format!("{:>2} ", chapter.number()), Tone::Faint);
            c.write(rest, &text.monster(chapter.monster()), tone(Tone::Text));
        });

        let (picture, words) = detail.after(2).cut_top(if roomy { 21 } else { 10 });
        let Some(chapter) = Chapter::all().nth(self.menu.selected) else {
            let classic = self.menu.selected == CLASSIC_ROW;
            c.sprite(
                picture,
                if classic { Sprite::monster(Chapter::FIRST.monster()) } else { Sprite::stranger() },
                Dye::Natural,
            );
            c.paragraph(
                words.below(1),
                &t!(text, if classic { "form-classic" } else { "form-own-monster" }),
                Tone::Text,
            );
            return;
        };
        let open = chapter <= progress.chapter();
        c.sprite(
            picture,
            Sprite::monster(chapter.monster()),
            if open { Dye::Natural } else { Dye::silhouette(&c.theme) },
        );
        let entry =
            if open { text.bestiary(chapter.monster()) } else { t!(text, "refusal-locked", n = progress.chapter()) };
        let rest = c.paragraph(words, &entry, Tone::Text);
        if chapter.gear().items().next().is_some() {
            c.paragraph(
                rest,
                &t!(text, "balanced-for", gear = text.list(chapter.gear().items().map(|item| text.item(item)))),
                Tone::Faint,
            );
        }
    }
}

pub fn edit_classic(cx: &mut Context) {
    let text = cx.text();
    let (level, stats) = match cx.profile.bout().contract() {
        Contract::Custom { witcher, monster, level } if monster.moves == Monster::griffin().moves => {
            (*level, [*witcher, monster.stats])
        }
        _ => (Level::Three, [Stats::WITCHER, Stats::GRIFFIN]),
    };
    let mut fields = vec![(t!(text, "field-level"), Field::new(&level.number().to_string(), 1))];
    for (name, stats) in [t!(text, "witcher"), text.monster(Chapter::FIRST.monster())].into_iter().zip(stats) {
        fields.extend(
            Stat::ALL.map(|stat| {
                (format!("{name}: {}", text.of("stat", stat)), Field::new(&stats.get(stat).to_string(), 8))
            }),
        );
    }
    cx.open(Form::new("classic", fields, |typed, cx| {
        let level = Level::new(parse_number(typed[0], 1..=3, cx.text())?).unwrap_or(Level::Three);
        let mut sides = [Stats::WITCHER, Stats::GRIFFIN];
        for (stats, typed) in sides.iter_mut().zip(typed[1..].chunks(Stat::ALL.len())) {
            for (stat, &typed) in Stat::ALL.into_iter().zip(typed) {
                *stats = stats.with(stat, parse_number(typed, stat.range(), cx.text())?).unwrap_or(*stats);
            }
        }
        start(
            Contract::Custom { witcher: sides[0], monster: Monster { stats: sides[1], ..Monster::griffin() }, level },
            cx,
        );
        Ok(())
    }));
}

fn start(contract: Contract, cx: &mut Context) {
    if cx.run(Command::StartFight(contract)).is_some() {
        cx.close_all();
    }
}
