//! `items` and `inventory`.

use std::io::{self, Write};

use serde::Serialize;
use strum::VariantArray;

use super::catalogue::Catalogue;
use super::output::{Cell, Failure, NOTE, Output, PLAIN, STRONG, bar, rarity_style};
use super::{Options, inputs};
use crate::game::{CataloguePage, Profile};
use crate::rules::packs::{Inventory, ItemId, ItemType, Rarity};
use crate::text::{Text, t};

/// An item as JSON shows it, with whichever extra field the command adds.
#[derive(Serialize)]
pub struct ItemJson {
    id: ItemId,
    name: &'static str,
    #[serde(rename = "type")]
    item_type: ItemType,
    rarity: Rarity,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dealt: Option<Rarity>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u64>,
}

impl ItemJson {
    pub fn of(id: ItemId) -> Self {
        Self { id, name: &id.item().name, item_type: id.item_type(), rarity: id.rarity(), dealt: None, count: None }
    }
}

pub fn items(out: &mut Output) -> io::Result<()> {
    if out.json {
        return out.value(&ItemId::all().map(ItemJson::of).collect::<Vec<_>>());
    }
    let text = out.text;
    let row = |item: ItemId| {
        [vec![(NOTE, item.to_string())], item_cells(item, text), vec![(PLAIN, text.effects(item))]].concat()
    };
    out.table(&["id", "name", "type", "rarity", "effect"], ItemId::all().map(row).collect())
}

pub fn owned(csv: bool, options: &Options, out: &mut Output) -> Result<(), Failure> {
    let text = out.text;
    if csv && out.json {
        return Err(Failure::Said(t!(text, "csv-or-json")));
    }
    let inventory =
        inputs::profile(options, text)?.map_or_else(Inventory::new, |it| it.collection().inventory().clone());
    let items = inventory.owned().map(|(item, count)| ItemJson { count: Some(count), ..ItemJson::of(item) });
    if out.json {
        #[derive(Serialize)]
        struct Owned {
            items: Vec<ItemJson>,
        }
        out.value(&Owned { items: items.collect() })?;
    } else if csv {
        out.write_all(&to_csv(items).map_err(io::Error::other)?)?;
    } else if inventory.owned().next().is_none() {
        out.line(PLAIN, &t!(text, "inventory-empty"))?;
    } else {
        counts(&inventory, out)?;
    }
    Ok(())
}

pub fn all(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let profile = inputs::profile(options, out.text)?.unwrap_or_else(|| Profile::new(options.seed(), out.text.content));
    let catalogue = Catalogue { profile: &profile, items: profile.collection().inventory(), text: out.text };
    if out.json {
        return Ok(out.value(&catalogue.json())?);
    }
    for &page in CataloguePage::VARIANTS {
        let lines = catalogue.page(page);
        out.line(STRONG, &lines[0])?;
        out.lines(PLAIN, &lines[1..])?;
    }
    Ok(())
}

/// Items with their counts, as a bar chart.
pub fn counts(inventory: &Inventory, out: &mut Output) -> io::Result<()> {
    let (text, most) = (out.text, inventory.owned().map(|(_, count)| count).max().unwrap_or(1));
    let row = |(item, count): (ItemId, u64)| {
        let share = (rarity_style(item.rarity()), bar(count as f64 / most as f64));
        [item_cells(item, text), vec![(PLAIN, count.to_string()), share]].concat()
    };
    out.table(&["name", "type", "rarity", "count", ""], inventory.owned().map(row).collect())?;
    out.line(PLAIN, &t!(text, "inventory-total", n = inventory.owned().count(), of = ItemId::COUNT))
}

/// An item's name, type and rarity.
fn item_cells(item: ItemId, text: Text) -> Vec<Cell> {
    let style = rarity_style(item.rarity());
    vec![
        (style, text.item(item)),
        (PLAIN, text.of("type", item.item_type())),
        (style, text.of("rarity", item.rarity())),
    ]
}

fn to_csv(items: impl Iterator<Item = ItemJson>) -> csv::Result<Vec<u8>> {
    // The header is written by hand so that an empty inventory has one too.
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    writer.write_record(["id", "name", "type", "rarity", "count"])?;
    items.into_iter().try_for_each(|item| writer.serialize(item))?;
    writer.into_inner().map_err(|error| error.into_error().into())
}
