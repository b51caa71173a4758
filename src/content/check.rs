//! One pass over all the content: every file reads, every number is in range, and everything named is there.

use std::collections::BTreeSet;
use std::fmt::Display;

use itertools::Itertools;
use strum::VariantArray;

use super::campaign::{self, CampaignFile, read_monster, read_room};
use super::shelf::Files;
use super::{ACTS, Book, Content, ContentError, Edition, Goods, MapKind, MonsterId, Sheet, Venue};
use crate::formats::{Expected, Fault};
use crate::rules::packs::{ItemId, PackRarity};

/// The two pictures of a charm, a potion or a school.
const CHARM_SPRITES: &[(Sheet, &str)] = &[(Sheet::Charms, ""), (Sheet::Charms, "-small")];

type Checked = Result<(), ContentError>;

struct Checker {
    content: Content,
    files: &'static Files,
    /// Each language, with the keys of its messages.
    languages: Vec<(&'static str, BTreeSet<&'static str>)>,
}

impl Content {
    pub fn checked(self) -> Result<Self, ContentError> {
        let files = &self.0.files;
        let keys = |language| {
            let lines = self.words(language).flat_map(str::lines);
            (language, lines.filter_map(|line| Some(line.split_once(" =")?.0)).collect())
        };
        let checker = Checker {
            content: self,
            files,
            languages: files.names("text", "/frame.ftl").into_iter().map(keys).collect(),
        };
        Sheet::VARIANTS.iter().try_for_each(|&sheet| checker.sheet(sheet))?;
        checker.items()?;
        checker.campaign(&files.toml(campaign::FILE)?)?;
        self.editions().try_for_each(|number| checker.edition(&Edition::read(files, number)?))?;
        Ok(self)
    }
}

impl Checker {
    fn sheet(&self, sheet: Sheet) -> Checked {
        let letters = self.content.palette().map(|(letter, ..)| letter).chain(*b"._").collect_vec();
        for (name, sprite) in self.content.sprites(sheet) {
            let is_rectangle = sprite.rows.iter().map(|row| row.len()).all_equal_value().is_ok();
            if !is_rectangle || !sprite.rows.concat().iter().all(|letter| letters.contains(letter)) {
                return Err(self.files.blame(&sheet.path(), format!("[{name}]"), Fault::BadSprite(name.to_string())));
            }
        }
        Ok(())
    }

    fn items(&self) -> Checked {
        let sheets = [Sheet::Items, Sheet::IconsMedium, Sheet::Icons, Sheet::Gear].map(|sheet| (sheet, ""));
        ItemId::all().try_for_each(|item| self.is_shown("items.toml", item, &sheets, &["item", "lore"]))
    }

    fn campaign(&self, file: &CampaignFile) -> Checked {
        let (path, parts) = (campaign::FILE, self.content.0);
        self.count(path, "chapters", file.chapters.len(), 1, 99)?;
        self.count(path, "tiers", file.tiers.len(), PackRarity::ALL.len(), PackRarity::ALL.len())?;
        let monsters = file.chapters.iter().flat_map(|it| it.contracts.iter().copied().chain([it.monster]));
        self.are_unique(path, monsters.clone())?;
        for id in monsters {
            self.require(parts.monsters.has(id), path, id, || format!("monsters/{id}.toml"))?;
            self.monster("monsters", id)?;
        }
        self.count(path, "opens_after", file.book.opens_after.0, 0, file.chapters.len())?;
        let rooms = file.chapters.iter().map(|it| it.room);
        let books = [self.content.read_book(Book::Second)?, self.content.read_book(Book::Third)?];
        let in_the_books = books.iter().flatten().map(|it| it.room).collect::<Vec<_>>();
        self.are_unique(path, rooms.clone().chain(in_the_books.iter().copied()))?;
        if file.book.rooms != in_the_books {
            let wanted = format!("rooms = {:?}", in_the_books.iter().map(ToString::to_string).collect::<Vec<_>>());
            return Err(self.files.blame(path, "rooms = [", Fault::Lacks(wanted)));
        }
        ["new", "example"].into_iter().try_for_each(|name| self.content.own_tale(name).map(drop))?;
        for id in rooms {
            self.require(parts.rooms.has(id), path, id, || format!("rooms/{id}.toml"))?;
            read_room(self.files, id)?;
            self.is_shown(path, id, &[], &["room", "story", "idea"])?;
        }
        Ok(())
    }

    fn monster(&self, folder: &str, id: MonsterId) -> Checked {
        let (path, monster) = (format!("{folder}/{id}.toml"), read_monster(self.files, folder, id)?.monster);
        if monster.id != id.as_str() {
            let fault =
                Fault::BadValue { key: "id", found: monster.id, expected: Expected::OneOf(vec![id.to_string()]) };
            return Err(self.files.blame(&path, "name", fault));
        }
        self.is_shown(&path, id, &[(Sheet::Fighters, "")], &["monster", "bestiary", "lore-monster"])?;
        if monster.has_two_phases {
            self.is_shown(&path, id, &[(Sheet::Fighters, "-second")], &["phases"])?;
        }
        monster.moves.iter().try_for_each(|it| self.is_shown(&path, &it.id, &[], &[&format!("move-{id}")]))
    }

    fn edition(&self, edition: &Edition) -> Checked {
        let [rules, charms, venues, items] =
            ["edition", "charms", "venues", "items"].map(|name| edition.number.path(&format!("{name}.toml")));
        ItemId::all()
            .try_for_each(|item| self.require(edition.items.contains_key(&item), &items, item, || item.to_string()))?;
        self.count(&rules, "ranks", edition.rules.ranks.len(), 1, 99)?;
        self.count(&rules, "traits", edition.traits().len(), 1, 99)?;
        self.count(&rules, "weakest", edition.rules.moon.weakest.into(), 0, 90)?;
        self.are_unique(&rules, edition.traits())?;
        for id in edition.traits() {
            self.is_shown(&rules, id, &["", "-skin", "-rim"].map(|tile| (Sheet::Traits, tile)), &["mark"])?;
        }
        for pool in edition.rules.acts.iter().flat_map(|act| [&act.monster, &act.danger, &act.lair]) {
            // One of them may be kept for the lair.
            self.count(&rules, "species", pool.species.iter().unique().count(), 2, 99)?;
            for &id in &pool.species {
                let folder = edition.number.path("monsters");
                self.require(edition.has_monster(id), &rules, id, || format!("{folder}/{id}.toml"))?;
                self.monster(&folder, id)?;
            }
        }
        self.are_unique(&charms, edition.charms.iter().map(|charm| charm.id))?;
        for charm in &edition.charms {
            self.is_shown(&charms, charm.id, CHARM_SPRITES, &["charm", "lore-charm"])?;
        }
        self.are_unique(&charms, edition.potions.iter().map(|potion| potion.id))?;
        for potion in &edition.potions {
            self.is_shown(&charms, potion.id, CHARM_SPRITES, &["potion"])?;
        }
        self.are_unique(&rules, edition.schools())?;
        for id in edition.schools() {
            self.is_shown(&rules, format!("school-{id}"), CHARM_SPRITES, &[])?;
            self.is_shown(&rules, id, &[], &["school"])?;
        }
        self.are_unique(&rules, edition.powers())?;
        self.count(&rules, "sleep", edition.rules.moon.sleep.len(), 0, edition.powers().count())?;
        edition.powers().try_for_each(|id| self.is_shown(&rules, id, &[], &["power"]))?;
        self.maps(edition)?;
        for id in edition.events().flat_map(|id| edition.stock(Venue::Event(id))).filter_map(|stock| stock.sequel) {
            self.require(edition.events().contains(&id), &venues, id, || format!("id = \"{id}\""))?;
        }
        self.count(&venues, "events", edition.events_in(ACTS - 1).len(), 2, 999)?;
        self.are_unique(&venues, edition.events())?;
        for id in edition.events() {
            self.is_shown(&venues, id, &[(Sheet::Events, "")], &["venue", "about-venue"])?;
        }
        let mut all = [Venue::Shop, Venue::Camp, Venue::Trophy].into_iter().chain(edition.events().map(Venue::Event));
        all.try_for_each(|venue| self.stock(&venues, edition, venue))
    }

    fn maps(&self, edition: &Edition) -> Checked {
        let path = edition.number.path("maps.toml");
        if edition.rules.maps == MapKind::LaidOut {
            self.count(&path, "acts", edition.maps.len(), ACTS, ACTS)?;
        }
        for act in &edition.maps {
            self.count(&path, "layouts", act.layouts.len(), 1, 999)?;
            // A school with a warm padlock meets only these.
            self.count(&path, "rooms", act.rooms.iter().filter(|room| room.rules().right == 1).count(), 1, 999)?;
        }
        Ok(())
    }

    fn stock(&self, path: &str, edition: &Edition, venue: Venue) -> Checked {
        let mut offers = 0;
        for line in edition.stock(venue) {
            let (count, amount) = match line.gives {
                Goods::Items(count)
                | Goods::Charms(count)
                | Goods::Signs(count)
                | Goods::Potions(count)
                | Goods::Tempers(count) => (count.into(), 0),
                Goods::Heal(amount) | Goods::Vigour(amount) | Goods::Coins(amount) => (1, amount.into()),
                Goods::Credit(..) | Goods::Pack(_) | Goods::Minutes(_) | Goods::Nothing => (1, 0),
            };
            offers += count;
            let largest = line.price.amount().max(amount).max(line.gamble.map_or(0, |gamble| gamble.loss.amount()));
            self.count(path, "percent", line.gamble.map_or(1, |gamble| gamble.percent.into()), 1, 99)?;
            if largest > Venue::LARGEST_AMOUNT.into() {
                let expected = (0..=Venue::LARGEST_AMOUNT).into();
                let fault = Fault::BadValue { key: "offers", found: largest.to_string(), expected };
                return Err(self.files.blame(path, largest, fault));
            }
        }
        let fault = Fault::BadValue {
            key: "offers",
            found: offers.to_string(),
            expected: (1..=Venue::MOST_OFFERS as u32).into(),
        };
        if (1..=Venue::MOST_OFFERS).contains(&offers) { Ok(()) } else { Err(self.files.blame(path, venue.id(), fault)) }
    }

    /// It has these sprites, each with an ending to its name, and a message of these families in every language.
    fn is_shown(&self, path: &str, id: impl Display, sprites: &[(Sheet, &str)], families: &[&str]) -> Checked {
        for &(sheet, ending) in sprites {
            let name = format!("{id}{ending}");
            let is_there = self.content.find_sprite(sheet, &name).is_some();
            self.require(is_there, path, &id, || format!("[{name}] in {}", sheet.path()))?;
        }
        for ((language, keys), family) in self.languages.iter().cartesian_product(families) {
            let key = format!("{family}-{id}");
            self.require(keys.contains(key.as_str()), path, &id, || format!("{key} in text/{language}"))?;
        }
        Ok(())
    }

    fn require(&self, is_there: bool, path: &str, id: impl Display, what: impl Fn() -> String) -> Checked {
        if is_there { Ok(()) } else { Err(self.files.blame(path, format!("\"{id}\""), Fault::Lacks(what()))) }
    }

    fn are_unique(&self, path: &str, ids: impl Iterator<Item = impl Display>) -> Checked {
        let twice = ids.map(|id| id.to_string()).duplicates().next();
        twice.map_or(Ok(()), |id| Err(self.files.blame(path, format!("\"{id}\""), Fault::RepeatedId(id))))
    }

    fn count(&self, path: &str, key: &'static str, found: usize, least: usize, most: usize) -> Checked {
        let expected = Expected::Number { low: least as i64, high: most as i64 };
        let fault = || Fault::BadValue { key, found: found.to_string(), expected };
        if (least..=most).contains(&found) { Ok(()) } else { Err(self.files.blame(path, key, fault())) }
    }
}
