//! Choosing the next step, with what best play would pay at each place.

use std::collections::HashMap;
use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::chart::{self, Chart};
use super::potions::PotionsPage;
use crate::content::PotionId;
use crate::game::hunt::{Hunt, Lane, PlacePreview, STEPS, Spot};
use crate::game::{Command, Front, HuntCommand, Profile, Refusal, Scene};
use crate::rules::packs::ItemId;
use crate::text::{Say, inert, t};
use crate::ui::art::{Dye, Sprite};
use crate::ui::canvas::{Canvas, width};
use crate::ui::jobs::Task;
use crate::ui::keymap::{Binding, Intent, Scope};
use crate::ui::layout::Within;
use crate::ui::screen::{Context, Notice, Screen};
use crate::ui::theme::Tone;

pub struct MapPage {
    /// The hunt as it stood when the page opened. No figure here outlives a change to it.
    hunt: Arc<Hunt>,
    cursor: Spot,
    /// By step, the lane that the cursor was left in, so that looking ahead and back changes no choice.
    lanes: [Option<Lane>; STEPS + 1],
    prospects: HashMap<Spot, Task<PlacePreview>>,
}

impl MapPage {
    pub fn open(cx: &mut Context) {
        Self::open_at(None, cx);
    }

    pub fn open_at(spot: Option<Spot>, cx: &mut Context) {
        let Front::Hunt(hunt) = cx.profile().front() else { return };
        let next = hunt.next_spots();
        let straight_on = next.iter().find(|it| it.lane == hunt.spot().map_or(Lane::MIDDLE, |here| here.lane));
        if let Some(cursor) = spot.or(straight_on.or(next.first()).copied()).or(hunt.spot()) {
            cx.open(Self { hunt: Arc::new(hunt.clone()), cursor, lanes: [None; _], prospects: HashMap::new() });
        }
    }

    /// The places of the cursor's step.
    fn step(&self) -> Vec<Spot> {
        chart::spots(self.cursor.act).filter(|spot| spot.step == self.cursor.step).collect()
    }

    /// To the nearest place of a step that can still be reached.
    fn look_at(&mut self, step: usize) {
        self.lanes[self.cursor.step] = Some(self.cursor.lane);
        let lane = self.lanes[step].unwrap_or(self.cursor.lane);
        let reachable = chart::spots(self.cursor.act).filter(|&spot| spot.step == step && self.hunt.can_reach(spot));
        self.cursor = reachable.min_by_key(|spot| spot.lane.index().abs_diff(lane.index())).unwrap_or(self.cursor);
    }

    fn go(&self, cx: &mut Context) {
        if !self.hunt.next_spots().contains(&self.cursor) {
            cx.refuse(t!(cx.text(), if self.hunt.scene() == Scene::Map { "map-too-far" } else { "map-finish-first" }));
        } else {
            cx.run_and_close(HuntCommand::Go(self.cursor.lane));
        }
    }

    fn offer_potions(&self, advised: Option<PotionId>, cx: &mut Context) {
        let refusal = match self.hunt.kit() {
            kit if kit.potions.is_empty() => t!(cx.text(), "potions-none"),
            kit if kit.drunk.is_some() => Refusal::AlreadyDrunk.say(cx.text()),
            _ if self.hunt.scene() != Scene::Map => t!(cx.text(), "map-finish-first"),
            _ if !self.hunt.next_spots().contains(&self.cursor) => t!(cx.text(), "map-too-far"),
            _ => return PotionsPage::open(&self.hunt, self.cursor, advised, cx),
        };
        cx.refuse(refusal);
    }

    /// Each with the minutes that put it to sleep. Those awake stand out.
    fn draw_powers(&self, c: &mut Canvas, border: Rect) {
        self.hunt.powers().iter().rev().fold(border, |rest, power| {
            let minutes = power.sleeps_from.filter(|&it| it > 0).map(|it| format!("☾{it} ")).unwrap_or_default();
            let words = format!(
                " {minutes}{}{} ",
                c.text.of("power", power.id.as_str()),
                if power.asleep { " zz" } else { "" }
            );
            c.write_right(rest, &words, if power.asleep { Tone::Faint.into() } else { Tone::Bad.marked() }).before(1)
        });
    }

    fn draw_figures(&self, c: &mut Canvas, area: Rect) {
        let (text, hunt, spots) = (c.text, &*self.hunt, self.step());
        let names = spots.iter().map(|&spot| width(&text.place(hunt.place(spot)))).max().unwrap_or(0);
        for (&spot, row) in spots.iter().zip(area.rows()) {
            let tone = |tone| if hunt.can_reach(spot) { tone } else { Tone::Disabled };
            if spot == self.cursor {
                c.point_at(row);
            }
            c.write(row.after(2), &text.place(hunt.place(spot)), tone(Tone::Text).bold());
            let (words, hue) = match self.prospects.get(&spot).and_then(Task::answer) {
                _ if !hunt.can_reach(spot) => continue,
                None if self.prospects.get(&spot).and_then(Task::result).is_some() => {
                    (t!(text, "prospect-unknown"), Tone::Faint)
                }
                None => ("…".to_owned(), Tone::Faint),
                Some(PlacePreview::Offers(_)) => (text.gist(hunt.place(spot)), Tone::Faint),
                Some(prospect) => (text.prospect(hunt, prospect).join(" · "), tone_of(prospect)),
            };
            c.write(row.after(names + 4), &words, hue);
        }
        let place = hunt.place(self.cursor);
        let about = match self.prospects.get(&self.cursor).and_then(Task::answer) {
            Some(offers @ PlacePreview::Offers(all)) if !all.is_empty() => text.prospect(hunt, offers).concat(),
            _ => {
                let mark = place.foe().and_then(|it| it.marked).map(|mark| text.about_trait(mark));
                format!("{} {}", text.about_place(hunt, place), mark.unwrap_or_default())
            }
        };
        let gap = u16::from(area.height > 7);
        let rest = c.paragraph(area.below(spots.len() as u16 + gap), about.trim_end(), Tone::Info);
        if let Some(foe) = place.foe().filter(|_| area.height > 7) {
            c.paragraph(
                rest,
                &hunt.edition().monster(foe.species).map(|it| text.bestiary(it)).unwrap_or_default(),
                Tone::Faint,
            );
        }
    }
}

impl Screen for MapPage {
    fn scope(&self, _: &Profile) -> Scope {
        Scope::HuntMap
    }

    fn act(&mut self, intent: Intent, cx: &mut Context) {
        let open = || self.step().into_iter().filter(|&spot| self.hunt.can_reach(spot));
        match intent {
            Intent::Up => self.cursor = open().rfind(|spot| spot.lane < self.cursor.lane).unwrap_or(self.cursor),
            Intent::Down => self.cursor = open().find(|spot| spot.lane > self.cursor.lane).unwrap_or(self.cursor),
            Intent::Left => self.look_at(self.cursor.step.saturating_sub(1)),
            Intent::Right => self.look_at((self.cursor.step + 1).min(STEPS)),
            Intent::Pick(index) => match chart::spots(self.cursor.act).nth(index) {
                Some(spot) if spot == self.cursor => self.go(cx),
                spot => {
                    self.lanes[self.cursor.step] = Some(self.cursor.lane);
                    self.cursor = spot.unwrap_or(self.cursor);
                }
            },
            Intent::Confirm => self.go(cx),
            Intent::Potions => self.offer_potions(None, cx),
            _ => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        for spot in [self.cursor].into_iter().chain(self.step()).filter(|&spot| self.hunt.can_reach(spot)) {
            let hunt = self.hunt.clone();
            self.prospects.entry(spot).or_insert_with(|| cx.start(move |cache| hunt.preview(spot, cache)));
        }
    }

    fn suggest(&mut self, command: &Command, cx: &mut Context) {
        if let Command::Hunt(HuntCommand::Drink(potion)) = *command {
            return self.offer_potions(Some(potion), cx);
        }
        let advised =
            self.hunt.next_spots().into_iter().find(|spot| *command == Command::Hunt(HuntCommand::Go(spot.lane)));
        self.cursor = advised.unwrap_or(self.cursor);
    }

    fn matters(&self, binding: &Binding, _: &Context) -> bool {
        match binding.name {
            "go-there" => self.hunt.next_spots().contains(&self.cursor),
            "potions" => !self.hunt.kit().potions.is_empty() && self.hunt.kit().drunk.is_none(),
            _ => true,
        }
    }

    fn must_be_seen(&self) -> bool {
        true
    }

    fn coach(&self, cx: &Context) -> Option<Notice> {
        let text = cx.text();
        let kit = self.hunt.kit();
        let unworn = ItemId::all().find(|&item| kit.bag.count(item) > 0 && kit.gear.get(item.item_type()).is_none());
        Some(if let Some(item) = unworn {
            (Tone::Fire, t!(text, "map-unworn", item = text.item(item)))
        } else if self.hunt.route().len() == 0 {
            (Tone::Info, t!(text, "coach-first-step"))
        } else {
            (Tone::Magic, text.moon(&self.hunt))
        })
    }

    fn draw(&mut self, c: &mut Canvas, area: Rect, _: &Context) {
        let (text, hunt) = (c.text, &*self.hunt);
        let title = t!(text, &format!("act-{}", hunt.act() + 1));
        c.clear(area, Tone::Paper);
        let inside = c.panel(area, &title, Tone::Accent);
        let label = t!(text, "map-seed", seed = inert(hunt.seed()), rank = hunt.rank().number());
        let label = hunt.school().map_or(label.clone(), |school| format!("{} · {label}", text.school(school)));
        self.draw_powers(c, area.bottom_rows(1).inset(2, 0));
        if let Some(potion) = hunt.kit().drunk {
            c.write(area.bottom_rows(1).after(2), &format!(" {} ", text.potion(potion)), Tone::Teal.marked());
        }
        if width(&label) + width(&title) + 6 <= area.width {
            c.badge(area, &label, Tone::Faint);
        }
        let is_roomy = area.height >= 38 && area.width >= 130;
        let [land, mut figures] = inside.layout(&Layout::vertical([Fill(1), Length(if is_roomy { 11 } else { 6 })]));
        Chart::new(hunt, land, text).draw(c, self.cursor);
        if is_roomy {
            figures = figures.below(1);
            if let Some(foe) = hunt.place(self.cursor).foe() {
                let sprite = Sprite::marked(Sprite::species(foe.species, text.content), foe.marked, text.content);
                c.sprite(figures.right_columns(30), &sprite, Dye::Natural);
                if let Some(mark) = foe.marked {
                    let place = figures.before(30).right_columns(12).top_rows(6);
                    c.sprite(place, Sprite::badge(mark, text.content), Dye::Natural);
                }
            }
            figures = figures.before(44);
        }
        self.draw_figures(c, figures.inset(1, 0));
    }
}

fn tone_of(prospect: &PlacePreview) -> Tone {
    match prospect {
        PlacePreview::Fight(outlook) if outlook.win < 0.9 => Tone::Bad,
        PlacePreview::Fight(_) => Tone::Fire,
        PlacePreview::Room { sure: Some(ways), .. } if !ways.is_empty() => Tone::Teal,
        PlacePreview::Room { fastest: None, .. } => Tone::Bad,
        _ => Tone::Teal,
    }
}
