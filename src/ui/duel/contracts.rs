//! Picking a fight: a monster of the bestiary, the classic duel with edited stats, or the player's own monster.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::content::Species;
use crate::formats::monster;
use crate::game::{CampaignCommand, Duel, Opponent, Profile};
use crate::rules::duel::{Level, Matchup, Monster, Stat, Stats};
use crate::text::t;
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::Canvas;
use crate::ui::keymap::{Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::overlays::{Form, Message, load_file, parse_number};
use crate::ui::screen::{Context, Screen};
use crate::ui::tale;
use crate::ui::theme::Tone;
use crate::ui::widgets::{Field, Menu, stars};

/// After the monsters come the classic duel and a monster from a file.
const OTHER_ROWS: usize = 2;

pub struct Contracts {
    menu: Menu,
    /// By chapter, each side contract after the chapter's guardian.
    monsters: Vec<Species>,
    /// Their fights, in the gear now worn and with the signs now known.
    matchups: Vec<Matchup>,
}

impl Contracts {
    pub fn new(profile: &Profile) -> Self {
        let of_chapter = |chapter| profile.content().monsters().filter(move |monster| monster.chapter() == chapter);
        let monsters: Vec<Species> = profile.content().chapters().flat_map(of_chapter).collect();
        let matchups = monsters
            .iter()
            .flat_map(|&it| profile.progress().matchup(&Opponent::Listed(it.id()), profile.chosen_gear()))
            .collect();
        let selected = monsters.iter().position(|it| it.chapter() == profile.progress().chapter()).unwrap_or(0);
        Self { menu: Menu { selected }, monsters, matchups }
    }
}

impl Screen for Contracts {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::Contracts
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        if !self.menu.chooses(intent, self.monsters.len() + OTHER_ROWS) {
            return;
        }
        match self.monsters.get(self.menu.selected) {
            Some(&monster) => start(Opponent::Listed(monster.id()), cx),
            None if self.menu.selected == self.monsters.len() => edit_classic(cx),
            None => cx.open(Form::for_path("own-monster", "", cx.text(), |path, cx| {
                let monster = load_file(path, cx.text(), monster::read)?.monster;
                start(Opponent::Custom { witcher: Stats::WITCHER, monster, level: Level::Three }, cx);
                Ok(())
            })),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let open = self.monsters.partition_point(|monster| monster.chapter() <= cx.profile().progress().chapter());
        cx.want_odds(&self.matchups[..open].iter().collect_vec());
    }

    fn takes_paste(&mut self, pasted: &str, cx: &mut Context) {
        tale::open_pasted(pasted, cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.want_odds(&[]);
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, cx: &Context) {
        let (text, progress) = (c.text, cx.profile().progress());
        let roomy = area.width >= 110 && area.height >= 33;
        let inside =
            c.window(area, if roomy { (108, 33) } else { (80, 21) }, &t!(text, "title-contracts"), Tone::Accent);
        let [list, detail] = inside.layout(&Layout::horizontal([Length(35), Fill(1)]));
        c.write_right(list.row(0).before(1), &t!(text, "contracts-odds"), Tone::Faint);
        self.menu.draw(c, list.below(2), self.monsters.len() + OTHER_ROWS, |c, row, index| {
            let Some(&monster) = self.monsters.get(index) else {
                let key = if index == self.monsters.len() { "title-classic" } else { "title-own-monster" };
                c.write(row.after(3), &t!(text, key), Tone::Info);
                return;
            };
            let is_open = monster.chapter() <= progress.chapter();
            let tone = |tone| if is_open { tone } else { Tone::Disabled };
            if is_open {
                c.write_right(row, &cx.odds().percent(&self.matchups[index], text), Tone::Text);
            }
            let rest = c.write_right(row.before(8), &stars(progress.duel(monster.id()).stars), tone(Tone::Accent));
            let number =
                if monster.is_side_contract() { "+".to_owned() } else { monster.chapter().number().to_string() };
            let rest = c.write(rest, &format!("{number:>2} "), Tone::Faint);
            c.write(rest, &text.monster(monster.monster()), tone(Tone::Text));
        });

        let [picture, words] =
            detail.after(2).layout(&Layout::vertical([Length(if roomy { 21 } else { 10 }), Fill(1)]));
        let Some(&monster) = self.monsters.get(self.menu.selected) else {
            let (sprite, key) = if self.menu.selected == self.monsters.len() {
                (Sprite::monster(&Monster::griffin(), text), "form-classic")
            } else {
                (Sprite::stranger(), "form-own-monster")
            };
            c.sprite(picture, sprite, Dye::Natural);
            c.paragraph(words.below(1), &t!(text, key), Tone::Text);
            return;
        };
        let is_open = monster.chapter() <= progress.chapter();
        let dye = if is_open { Dye::Natural } else { Dye::silhouette(&c.theme) };
        c.sprite(picture, Sprite::species(monster.id(), text.content), dye);
        let entry =
            if is_open { text.bestiary(monster.monster()) } else { t!(text, "contract-locked", n = monster.chapter()) };
        let rest = c.paragraph(words, &entry, Tone::Text);
        let gear = monster.gear().items().map(|item| text.item(item));
        let needs: Vec<String> = gear.chain(monster.signs().iter().map(|sign| text.of("action", sign))).collect();
        if !needs.is_empty() {
            c.paragraph(rest, &t!(text, "balanced-for", gear = text.list(needs)), Tone::Faint);
        }
    }
}

pub fn edit_classic(cx: &mut Context) {
    let text = cx.text();
    let (level, stats) = match cx.profile().duel().map(Duel::opponent) {
        Some(Opponent::Custom { witcher, monster, level }) if monster.moves == Monster::griffin().moves => {
            (*level, [*witcher, monster.stats])
        }
        _ => (Level::Three, [Stats::WITCHER, Stats::GRIFFIN]),
    };
    let mut fields = vec![(t!(text, "field-level"), Field::for_number(&level.number().to_string(), 1))];
    for (name, stats) in [t!(text, "witcher"), text.monster(&Monster::griffin())].into_iter().zip(stats) {
        fields.extend(Stat::ALL.map(|stat| {
            (format!("{name}: {}", text.of("stat", stat)), Field::for_number(&stats.get(stat).to_string(), 8))
        }));
    }
    cx.open(Form::new("classic", fields, |typed, cx| {
        let level = Level::new(parse_number(typed[0], 1..=3, cx.text())?).unwrap_or(Level::Three);
        let mut sides = [Stats::WITCHER, Stats::GRIFFIN];
        for (stats, typed) in sides.iter_mut().zip(typed[1..].chunks(Stat::ALL.len())) {
            for (stat, &typed) in Stat::ALL.into_iter().zip(typed) {
                *stats = stats.with(stat, parse_number(typed, stat.range(), cx.text())?).unwrap_or(*stats);
            }
        }
        let monster = Monster { stats: sides[1], ..Monster::griffin() };
        start(Opponent::Custom { witcher: sides[0], monster, level }, cx);
        Ok(())
    }));
}

/// It asks first if that would throw away a fight.
pub fn start(opponent: Opponent, cx: &mut Context) {
    let begin = move |cx: &mut Context| _ = cx.run_and_close(CampaignCommand::StartFight(opponent.clone()));
    let is_under_way = cx.profile().duel().is_some_and(Duel::is_under_way);
    Message::confirm_if(is_under_way, t!(cx.text(), "confirm-new-fight"), begin, cx);
}
