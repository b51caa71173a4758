//! Bringing an older save's JSON up to today's format, one format at a time.
//!
//! A step is never edited once its format is released, and it names no live type, so no later change can break it.

use serde_json::{Map, Value, json};

/// `None` if the profile is not what its format promises.
type Step = fn(Value) -> Option<Value>;

/// The first turns format 1 into format 2.
pub(super) const STEPS: [Step; 3] = [from_format_1, from_format_2, from_format_3];

fn from_format_1(mut old: Value) -> Option<Value> {
    const GUARDIANS: [&str; 12] = [
        "griffin",
        "vodyanoy",
        "leshy",
        "harpy",
        "troll",
        "salamander",
        "werewolf",
        "dullahan",
        "banshee",
        "basilisk",
        "koschei",
        "zmey",
    ];
    let mut take = |key: &str| old.as_object_mut()?.remove(key);
    let (mut settings, tab, dice) = (take("settings")?, take("tab")?, take("dice")?);
    let (mut progress, collection, mut escape, mut bout) =
        (take("progress")?, take("collection")?, take("escape")?, take("bout")?);

    add(&mut settings, json!({ "show_verdict": true }))?;

    // Records were kept by chapter. Fights are now kept by monster, since some have no chapter of their own.
    let chapters = progress.as_object_mut()?.remove("chapters")?;
    let (mut rooms, mut duels) = (Vec::new(), Map::new());
    for (index, record) in chapters.as_array()?.iter().enumerate() {
        rooms.push(json!({ "stars": record.get("room")?, "best_worst": record["best_worst"], "hint": "none" }));
        if record.get("duel")? != 0 {
            let duel = json!({ "stars": record["duel"], "fewest_turns": record["fewest_turns"] });
            duels.insert((*GUARDIANS.get(index)?).to_owned(), duel);
        }
    }
    add(&mut progress, json!({ "rooms": rooms, "duels": duels, "hinted_rooms": [] }))?;
    add(progress.get_mut("totals")?, json!({ "turns": 0, "sound_turns": 0, "choices_cost": 0, "luck": 0 }))?;

    add(&mut escape, json!({ "pencilled": [] }))?;
    add(escape.get_mut("puzzle")?, json!({ "bound": null }))?;

    let contract = bout.as_object_mut()?.remove("contract")?;
    let opponent = match contract.get("chapter") {
        Some(number) => json!({ "listed": GUARDIANS.get(usize::try_from(number.as_u64()?).ok()?.checked_sub(1)?)? }),
        None => contract,
    };
    add(&mut bout, json!({ "opponent": opponent, "gear": collection.get("gear")? }))?;

    Some(json!({
        "settings": settings,
        "tab": tab,
        "mode": "campaign",
        "has_news": true,
        "campaign": { "dice": dice, "progress": progress, "collection": collection, "escape": escape, "bout": bout },
        "hunt": null,
        "scores": { "open_rank": 1, "hunts": [] },
    }))
}

fn from_format_2(mut profile: Value) -> Option<Value> {
    const ROOMS: [&str; 12] = [
        "classic",
        "mill",
        "lodge",
        "belfry",
        "tollhouse",
        "kiln",
        "kennels",
        "crypt",
        "chapel",
        "well",
        "treasury",
        "tower",
    ];

    // Rooms were known by their chapter's number.
    let records = profile.pointer_mut("/campaign/progress/rooms")?;
    *records = ROOMS.into_iter().zip(records.as_array()?.clone()).collect();
    let source = profile.pointer_mut("/campaign/escape/puzzle/source")?;
    if let Some(chapter) = source.get("chapter") {
        *source = json!({ "listed": ROOMS.get(usize::try_from(chapter.as_u64()?).ok()?.checked_sub(1)?)? });
    }
    for score in profile.pointer_mut("/scores/hunts")?.as_array_mut()? {
        add(score, json!({ "edition": 1 }))?;
    }
    if let Some(hunt) = profile.get_mut("hunt").filter(|hunt| !hunt.is_null()) {
        add(hunt, json!({ "taken": [] }))?;
        rename(hunt, "rules", "edition")?;
        rename(hunt.get_mut("kit")?, "free_blow", "next_monster_wound")?;
        if let Some(opponent) = hunt.pointer_mut("/bout/opponent") {
            rename(opponent, "quarry", "hunted")?;
        }
    }
    let encounters = encounters_of_format_2(&profile)?;
    add(&mut profile, json!({ "encounters": encounters, "has_news": true }))?;
    Some(profile)
}

fn from_format_3(mut profile: Value) -> Option<Value> {
    const RENAMED: [(&str, &str); 5] = [
        ("bout", "duel"),
        ("knacks", "bonuses"),
        ("lore", "sign_skills"),
        ("telling", "narration"),
        ("trappings", "appearance"),
    ];
    for_each_object(&mut profile, &|object| {
        for (old, new) in RENAMED {
            if let Some(value) = object.remove(old) {
                object.insert(new.to_owned(), value);
            }
        }
        // A sign was stored as Igni, with its own name beside that.
        if object.contains_key("landing")
            && let Some(sign) = object.remove("sign")
        {
            object.insert("action".to_owned(), sign);
        }
    });
    // The shelf held only each tale's stars.
    if let Some(shelved) = profile.pointer_mut("/tales/shelved") {
        *shelved = shelved.as_object()?.iter().map(|(id, stars)| json!({ "id": id, "stars": stars })).collect();
    }
    add(&mut profile, json!({ "has_news": true }))?;
    Some(profile)
}

fn for_each_object(value: &mut Value, change: &dyn Fn(&mut Map<String, Value>)) {
    match value {
        Value::Object(object) => {
            change(object);
            object.values_mut().for_each(|inner| for_each_object(inner, change));
        }
        Value::Array(items) => items.iter_mut().for_each(|inner| for_each_object(inner, change)),
        _ => {}
    }
}

/// All that it knows is the monsters with a star, and the latest hunt.
fn encounters_of_format_2(profile: &Value) -> Option<Value> {
    let (hunt, mut monsters) = (&profile["hunt"], Map::new());
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let mut count = |id: &str, is_won: bool| {
        let tally = monsters.entry(id).or_insert(Value::Null);
        let [tries, wins] = ["tries", "wins"].map(|key| tally[key].as_u64().unwrap_or(0));
        *tally = json!({ "tries": tries + 1, "wins": wins + u64::from(is_won) });
    };
    let duels = profile.pointer("/campaign/progress/duels")?.as_object()?;
    duels.iter().filter(|(_, duel)| duel["stars"] != 0).for_each(|(id, _)| count(id, true));
    for fight in list(&hunt["fought"]) {
        let is_won = list(&fight["turns"]).last().is_some_and(|turn| turn["after"]["monster_hp"] == 0);
        count(fight["matchup"]["monster"]["id"].as_str()?, is_won);
    }
    let outcome = hunt["stage"].get("over");
    let carried =
        json!({ "tries": u8::from(outcome.is_some()), "wins": u8::from(outcome.is_some_and(|it| it == "won")) });
    let charms = list(&hunt["kit"]["charms"]).into_iter().map(|id| Some((id.as_str()?.to_owned(), carried.clone())));
    Some(json!({ "monsters": monsters, "charms": charms.collect::<Option<Map<_, _>>>()? }))
}

fn rename(object: &mut Value, old: &str, new: &str) -> Option<()> {
    let value = object.as_object_mut()?.remove(old)?;
    add(object, json!({ new: value }))
}

fn add(object: &mut Value, mut more: Value) -> Option<()> {
    object.as_object_mut()?.append(more.as_object_mut()?);
    Some(())
}
