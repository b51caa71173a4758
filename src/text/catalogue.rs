//! Words for the collection.

use itertools::Itertools;

use super::{Text, t};
use crate::content::Book;
use crate::formats::typed;
use crate::game::{CatalogueEntry, CataloguePage, Profile, Record, Subject};
use crate::rules::escape::Rule;
use crate::rules::packs::{Inventory, ItemId, PackRarity};
use crate::solve::packs::chance_to_hold;

/// All that is said of one thing. What has not been met keeps its rule and its lore to itself, but for an item's rule.
#[derive(Debug, Clone)]
pub struct Caption {
    pub exhibit: CatalogueEntry,
    pub name: String,
    /// An item's type, or else what sort of thing it is.
    pub kind: String,
    rarity_name: String,
    pub rule: String,
    pub flavour: String,
}

impl Text {
    pub fn captions(self, profile: &Profile, page: CataloguePage, items: &Inventory) -> Vec<Caption> {
        profile.catalogue(page, items).into_iter().map(|exhibit| self.caption(exhibit)).collect()
    }

    fn caption(self, exhibit: CatalogueEntry) -> Caption {
        let (subject, id, is_met) = (exhibit.subject, exhibit.subject.id(), exhibit.record.is_some());
        let (name, flavour) = match subject {
            Subject::Item(_) => ("item", "lore"),
            Subject::Charm(_) => ("charm", "lore-charm"),
            Subject::Monster(_) => ("monster", "lore-monster"),
            Subject::Rule(_) => ("rule-name", "lore-rule"),
            Subject::Room(_) => ("room", "story"),
            Subject::School(_) => ("school", "about-school"),
        };
        let words = |family| {
            if let Subject::Room(room) = subject { self.about_room(family, room) } else { self.of(family, id.as_str()) }
        };
        Caption {
            exhibit,
            name: words(name),
            kind: subject.item().map_or_else(|| self.of("subject", subject), |item| self.of("type", item.item_type())),
            rarity_name: subject.item().map(|item| self.of("rarity", item.rarity())).unwrap_or_default(),
            rule: if is_met || subject.item().is_some() { self.rule_of(subject) } else { String::new() },
            flavour: if is_met { words(flavour) } else { String::new() },
        }
    }

    fn rule_of(self, subject: Subject) -> String {
        let newest = self.about_edition(self.content.newest_edition());
        match subject {
            Subject::Item(item) => self.effects(item),
            Subject::Charm(id) => {
                Some(self.about_charm(id)).filter(|it| !it.is_empty()).unwrap_or_else(|| newest.about_charm(id))
            }
            Subject::Monster(it) => self.of("bestiary", it.id().as_str()),
            Subject::Rule(rule) => self.of("any-rule", rule),
            Subject::Room(id) => self.content.room(id).map_or_else(String::new, |listed| {
                let room = listed.file.room;
                [vec![self.room_terms(room, true)], self.rule_facts(room)].concat().join(", ").replace(" · ", ", ")
            }),
            Subject::School(id) => {
                let rules = newest.edition().and_then(|it| Some(newest.school_rules(it, it.school(id)?)));
                rules.unwrap_or_default().join(", ")
            }
        }
    }

    /// The player's record with it, or else where it is found.
    pub fn standing(self, CatalogueEntry { subject, record }: CatalogueEntry) -> String {
        match record {
            None => self.whereabouts(subject),
            Some(Record::Copies(n)) => t!(self, "record-copies", n = n),
            Some(Record::Tally(tally)) if tally.tries == 0 => t!(self, "record-none"),
            Some(Record::Tally(tally)) => {
                t!(self, &format!("tally-{}", <&str>::from(subject)), tries = tally.tries, wins = tally.wins)
            }
            Some(Record::Room { best: Some(best), par: Some(par), .. }) => {
                t!(self, "record-room", best = best, par = par)
            }
            Some(Record::Room { .. }) => t!(self, "record-not-escaped"),
        }
    }

    fn whereabouts(self, subject: Subject) -> String {
        let book = self.content.book();
        let teaching = |rule: Rule| self.content.rooms_of(Book::Second).iter().position(|it| it.teaches == Some(rule));
        let in_book =
            |at: Option<usize>| t!(self, "found-in-book", n = at.unwrap_or(0) + 1, chapter = book.opens_after);
        match subject {
            Subject::Item(item) => self.sources(item),
            Subject::Charm(_) => t!(self, "found-charm"),
            Subject::School(_) => t!(self, "found-school"),
            Subject::Monster(it) if it.is_side_contract() => t!(self, "found-contract", n = it.chapter()),
            Subject::Monster(it) => t!(self, "found-in-chapter", n = it.chapter()),
            Subject::Room(id) if let Some(chapter) = self.content.chapter_of(id) => {
                t!(self, "found-in-chapter", n = chapter)
            }
            Subject::Room(id)
                if let Some(at) = self.content.rooms_of(Book::Third).iter().position(|it| it.room == id) =>
            {
                t!(self, "found-in-third-book", n = at + 1)
            }
            Subject::Room(id) => in_book(self.content.book_rooms().position(|it| it.room == id)),
            Subject::Rule(rule) => in_book(teaching(rule)),
        }
    }

    /// The packs that can hold an item, each with the chance that one standard pack does.
    fn sources(self, item: ItemId) -> String {
        let source = |rarity: PackRarity| {
            let chance = chance_to_hold(rarity, item);
            (chance > 0.0)
                .then(|| t!(self, "item-source", rarity = <&str>::from(rarity), chance = self.percent(chance, 2)))
        };
        let sources: Vec<String> = PackRarity::ALL.into_iter().filter_map(source).collect();
        format!("{}\n{}", t!(self, "item-missing"), sources.join(",\n"))
    }
}

impl Caption {
    /// Whether each of these words stands in its name, its id, its kind, its rarity or its rule.
    pub fn matches(&self, words: &str) -> bool {
        let subject = self.exhibit.subject;
        let in_english = subject.item().map(|it| format!("{} {}", it.item_type(), it.rarity())).unwrap_or_default();
        let known = typed::name(
            &[&self.name, &subject.id(), &self.kind, &self.rarity_name, &in_english, &self.rule].into_iter().join(" "),
        );
        // A word must start where a known one does, or "common" would find every uncommon item too.
        let known = format!(" {known}").replace(['+', '('], " ");
        typed::name(words).split_whitespace().all(|word| {
            known.contains(&format!(" {}", word.trim_start_matches('+'))) || typed::name(&self.name).contains(word)
        })
    }
}
