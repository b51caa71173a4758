//! The whole collection, in lines and in JSON, for `inventory --all` and for `play`.

use serde_json::{Value, json};
use strum::VariantArray;

use super::output::object;
use crate::game::{CataloguePage, Profile, Record};
use crate::rules::packs::Inventory;
use crate::text::{Caption, Text, t};

pub struct Catalogue<'a> {
    pub profile: &'a Profile,
    pub items: &'a Inventory,
    pub text: Text,
}

impl Catalogue<'_> {
    pub fn json(&self) -> Value {
        let text = self.text.in_english();
        let page = |&page: &CataloguePage| {
            let entries = text.captions(self.profile, page, self.items).into_iter().map(|it| entry(&it, text));
            (<&str>::from(page), Value::from_iter(entries))
        };
        object(CataloguePage::VARIANTS.iter().map(page))
    }

    /// How much of each page has been found.
    pub fn summary(&self) -> Vec<String> {
        self.profile.pages().into_iter().map(|page| self.heading(page)).collect()
    }

    pub fn page(&self, page: CataloguePage) -> Vec<String> {
        let captions = self.text.captions(self.profile, page, self.items);
        [self.heading(page)].into_iter().chain(captions.iter().map(|it| self.line(it))).collect()
    }

    pub fn search(&self, words: &str) -> Vec<String> {
        let all = CataloguePage::VARIANTS.iter().flat_map(|&page| self.text.captions(self.profile, page, self.items));
        let found: Vec<String> = all.filter(|it| it.matches(words)).map(|it| self.line(&it)).collect();
        [vec![t!(self.text, "play-found", n = found.len())], found].concat()
    }

    fn heading(&self, page: CataloguePage) -> String {
        let (found, all) = self.profile.page_count(page, self.items);
        t!(self.text, "play-page", page = self.text.of("page", page), n = found, of = all)
    }

    fn line(&self, caption: &Caption) -> String {
        let unmet = if caption.exhibit.record.is_none() { t!(self.text, "not-met") } else { String::new() };
        let standing = self.text.standing(caption.exhibit).replace('\n', " ");
        let history = caption.exhibit.subject.item().map(|item| self.text.history(self.profile, item).join(" "));
        let history = history.unwrap_or_default();
        let parts =
            [&caption.rule, &unmet, &standing, &history, &caption.flavour].into_iter().filter(|it| !it.is_empty());
        let sentences =
            parts.map(|it| if it.ends_with(['.', '!', '?', '"', '»']) { it.clone() } else { format!("{it}.") });
        format!("{} ({}): {}", caption.name, caption.kind.to_lowercase(), sentences.collect::<Vec<_>>().join(" "))
    }
}

fn entry(caption: &Caption, text: Text) -> Value {
    let Caption { exhibit, name, kind, rule, flavour, .. } = caption;
    let mut value = json!({ "name": name, "kind": kind, "rule": rule, "flavour": flavour });
    value["id"] = exhibit.subject.id().into();
    value["met"] = exhibit.record.is_some().into();
    value["where"] = exhibit.record.is_none().then(|| text.standing(*exhibit).replace('\n', " ")).into();
    value["record"] = match exhibit.record {
        Some(Record::Tally(tally)) => json!(tally),
        Some(Record::Room { stars, best, par }) => json!({ "stars": stars, "best": best, "par": par }),
        Some(Record::Copies(_)) | None => Value::Null,
    };
    if let Some(item) = exhibit.subject.item() {
        value["type"] = json!(item.item_type());
        value["rarity"] = json!(item.rarity());
        value["count"] = exhibit.record.map_or(0, Record::count).into();
    }
    value
}
