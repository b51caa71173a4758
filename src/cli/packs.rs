//! `packs open` and `packs odds`.

use std::io::{self, IsTerminal, Write};

use indicatif::ProgressBar;
use itertools::Itertools;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::args::OpenArgs;
use super::inventory::{self, ItemJson};
use super::output::{FAINT, Failure, NOTE, Output, PLAIN, STRONG, bar, object, rarity_style};
use super::{Options, inputs, progress};
use crate::game::{Command, Profile, ProfileCommand, SolverCache};
use crate::rules::packs::{Card, Inventory, ItemId, Pack, Rarity};
use crate::rules::{Dice, Stream};
use crate::save::{Folder, SaveError};
use crate::solve::packs::{chance_to_complete, mean_cards};
use crate::text::{Say, Text, t};

/// Fewer packs than this are over before a bar could be read.
const LONG_RUN: u32 = 500_000;
const PACKS_PER_UPDATE: u32 = 1 << 16;

pub fn open(args: &OpenArgs, options: &Options, out: &mut Output) -> Result<(), Failure> {
    let (pack, text) = (args.pack.pack(), out.text);
    // Kept packs are saved first and then dealt again for printing, so a closed pipe cannot lose them.
    let (mut inventory, mut dice) = match args.keep {
        true => keep(pack, args.count, options, text)?,
        false => (Inventory::new(), options.seed().dice(Stream::Packs)),
    };
    let shares_screen = !args.summary && io::stdout().is_terminal();
    let packs = with_progress(args.count, !shares_screen).map(|_| inventory.open(pack, &mut dice));
    if args.summary { summarise(packs, out) } else { stream(packs, pack, out) }.map_err(Failure::Output)
}

pub fn odds(pack: Pack, count: u32, out: &mut Output) -> io::Result<()> {
    let (text, nobody) = (out.text, Inventory::new());
    let mean = Rarity::ALL.into_iter().zip(mean_cards(pack, &nobody));
    let complete = |packs: u32| chance_to_complete(pack, &nobody, packs.into());
    if out.json {
        // The means are exact in thousandths; this sheds the noise of adding them up.
        let mean = object(mean.map(|(rarity, cards)| (rarity, (cards * 1e12).round() / 1e12)));
        return out.value(&json!({ "mean": mean, "complete": complete(count) }));
    }
    out.line(STRONG, &pack.say(text))?;
    let row = |(rarity, cards): (Rarity, f64)| {
        let style = rarity_style(rarity);
        vec![
            (style, text.of("rarity", rarity)),
            (PLAIN, text.fixed(cards, 3)),
            (style, bar(cards / Pack::CARDS as f64)),
        ]
    };
    out.table(&["rarity", "mean", ""], mean.map(row).collect())?;
    writeln!(out)?;
    let steps = (1..=6).map(|step| (count.min(48) * step).div_ceil(6)).chain([count]).dedup();
    let row = |packs: u32| {
        let chance = complete(packs);
        vec![(PLAIN, packs.to_string()), (PLAIN, text.percent(chance, 6)), (NOTE, bar(chance))]
    };
    out.table(&["packs", "complete", ""], steps.map(row).collect())
}

/// Opens packs for the profile and saves it. Returns the inventory and the dice as they were before.
fn keep(pack: Pack, count: u32, options: &Options, text: Text) -> Result<(Inventory, Dice), SaveError> {
    let (mut store, loaded) = Folder::new(options.data_dir.clone(), text.content)?.open(&options.profile)?;
    inputs::warn_about(&loaded, text);
    // A seed decides these packs, but leaves the dice of an existing profile where they are.
    let seed = (options.seed.is_some() && loaded.profile.is_some()).then(|| options.seed());
    let mut profile = loaded.profile.unwrap_or_else(|| Profile::new(options.seed(), text.content));
    let dice = seed.map_or_else(|| profile.pack_dice().clone(), |seed| seed.dice(Stream::Packs));
    let before = (profile.collection().inventory().clone(), dice);
    let gifts = Command::Profile(ProfileCommand::OpenGifts { pack, count, seed: seed.map(|seed| seed.0) });
    progress::watching(|cancel| profile.apply_with(gifts, &SolverCache::default().cancelled_by(cancel)))
        .expect("gifts are never refused");
    store.save(&profile)?;
    Ok(before)
}

/// Counts up, with a bar on standard error if that is a terminal.
fn with_progress(count: u32, wanted: bool) -> impl Iterator<Item = u32> {
    let bar = if wanted && count >= LONG_RUN { progress::bar(count.into()) } else { ProgressBar::hidden() };
    (0..count).inspect(move |&done| {
        if done % PACKS_PER_UPDATE == 0 {
            bar.set_position(done.into());
        }
    })
}

fn summarise(packs: impl Iterator<Item = [Card; Pack::CARDS]>, out: &mut Output) -> io::Result<()> {
    let mut totals = Inventory::new();
    for card in packs.flatten() {
        totals.add(card.item);
    }
    if out.json {
        return out.value(&json!({ "counts": object(totals.owned()) }));
    }
    inventory::counts(&totals, out)
}

/// Writes each pack as it is dealt. Every card's text is prepared once, since there may be millions.
fn stream(packs: impl Iterator<Item = [Card; Pack::CARDS]>, pack: Pack, out: &mut Output) -> io::Result<()> {
    let written: Vec<[String; 4]> =
        ItemId::all().map(|item| Rarity::ALL.map(|dealt| card_text(item, dealt, out))).collect();
    let (name, new) = (pack.say(out.text), out.paint(STRONG, &t!(out.text, "card-new")));
    if out.json {
        out.write_all(b"{\"packs\":[")?;
    }
    for (cards, number) in packs.zip(1u64..) {
        let texts = cards.iter().map(|card| &written[card.item.index()][card.dealt as usize]);
        if out.json {
            write!(out, "{}[{}]", if number > 1 { "," } else { "" }, texts.format(","))?;
            continue;
        }
        out.line(FAINT, &format!("{number}. {name}"))?;
        for (line, card) in texts.zip(&cards) {
            if card.new { writeln!(out, "{line} {new}") } else { writeln!(out, "{}", line.trim_end()) }?;
        }
    }
    if out.json { out.write_all(b"]}\n") } else { Ok(()) }
}

fn card_text(item: ItemId, dealt: Rarity, out: &Output) -> String {
    if out.json {
        let mut card = ItemJson::of(item);
        card.dealt = Some(dealt);
        return serde_json::to_string(&card).expect("a card is plain data");
    }
    let text = out.text;
    let padded = |words: String, width: usize| format!("{words}{}", " ".repeat(width.saturating_sub(words.width())));
    let name = out.paint(
        rarity_style(item.rarity()),
        &format!("{} {}", padded(text.item(item), 24), padded(text.of("rarity", item.rarity()), 12)),
    );
    let upgrade = if item.rarity() > dealt { format!(" {}", t!(text, "card-upgraded")) } else { String::new() };
    format!("  {name} {}{upgrade}", padded(text.of("type", item.item_type()), 7))
}
