//! `hunt replay`, `hunt list` and `hunt scores`.

use std::path::Path;

use serde_json::{Value, json};

use super::args::StartArgs;
use super::output::{Failure, NOTE, Output, PLAIN, STRONG};
use super::{Options, inputs};
use crate::content::EditionNumber;
use crate::game::Refusal;
use crate::game::hunt::{HuntRequest, Score};
use crate::text::{Text, inert, t};

pub fn request(start: &StartArgs, options: &Options, text: Text) -> Result<HuntRequest, Failure> {
    if start.daily && options.seed.is_some() {
        return Err(Failure::Said(t!(text, "seed-or-daily")));
    }
    let daily = start.daily.then(|| HuntRequest::daily_seed(super::today()));
    Ok(HuntRequest {
        seed: daily.or_else(|| options.seed.clone()),
        rank: start.rank,
        edition: start.edition,
        school: start.school,
    })
}

pub fn replay(path: &Path, out: &mut Output) -> Result<(), Failure> {
    let hunt = inputs::replay(path, out.text)?.end;
    if out.json {
        return Ok(out.value(&hunt.result())?);
    }
    Ok(out.lines(PLAIN, &out.text.share(&hunt))?)
}

pub fn list(number: Option<EditionNumber>, out: &mut Output) -> Result<(), Failure> {
    let newest = out.text.content.newest_edition();
    let edition = out.text.content.edition(number.unwrap_or(newest)).ok_or(Refusal::NoSuchEdition(newest))?;
    let text = if out.json { out.text.in_english() } else { out.text }.about_edition(edition.number);
    let schools = edition
        .rules
        .schools
        .iter()
        .map(|it| [it.id.to_string(), text.school(it.id), text.school_rules(edition, it).join(", ")]);
    let charms = edition.charms.iter().map(|it| [it.id.to_string(), text.charm(it.id), text.about_charm(it.id)]);
    let potions = edition.potions.iter().map(|it| [it.id.to_string(), text.potion(it.id), text.about_potion(it.id)]);
    let events =
        edition.events().map(|id| [id.to_string(), text.of("venue", id.as_str()), text.of("about-venue", id.as_str())]);
    let lists: [(&str, Vec<[String; 3]>); 4] = [
        ("schools", schools.collect()),
        ("charms", charms.collect()),
        ("potions", potions.collect()),
        ("events", events.collect()),
    ];
    if out.json {
        let mut all = json!({ "edition": edition.number, "ranks": edition.ranks().count() });
        for (key, list) in lists {
            all[key] = Value::from_iter(
                list.into_iter().map(|[id, name, about]| json!({ "id": id, "name": name, "about": about })),
            );
        }
        return Ok(out.value(&all)?);
    }
    for (key, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
        out.line(STRONG, &text.of("list", key))?;
        list.into_iter().try_for_each(|[id, name, about]| out.line(PLAIN, &format!("  {name} ({id}): {about}")))?;
    }
    out.line(STRONG, &text.of("list", "ranks"))?;
    Ok(edition.ranks().try_for_each(|rank| out.line(PLAIN, &format!("  {}", text.about_rank(edition, rank))))?)
}

pub fn scores(options: &Options, out: &mut Output) -> Result<(), Failure> {
    let (text, profile) = (out.text, inputs::profile(options, out.text)?);
    let hunts = profile.as_ref().map_or(&[][..], |profile| profile.scores().hunts());
    if out.json {
        return Ok(out.value(&hunts)?);
    }
    if hunts.is_empty() {
        return Ok(out.line(PLAIN, &t!(text, "scores-none"))?);
    }
    for kind in hunts.chunk_by(|a, b| a.list() == b.list()) {
        out.line(STRONG, &text.score_list(&kind[0]))?;
        let row = |it: &Score| {
            let skill = it.skill.map_or("-".to_owned(), |skill| skill.0.to_string());
            let figures = [
                it.score.to_string(),
                it.rank.number().to_string(),
                it.steps.to_string(),
                skill,
                text.of("hunt", it.outcome),
            ];
            figures.into_iter().map(|figure| (PLAIN, figure)).chain([(NOTE, inert(&it.seed))]).collect()
        };
        out.table(&["score", "rank", "steps", "skill", "outcome", "seed"], kind.iter().map(row).collect())?;
    }
    Ok(())
}
