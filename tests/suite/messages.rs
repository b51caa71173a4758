//! Every message exists in both languages, and none is left over.

use std::collections::{BTreeMap, BTreeSet};

use griffinlock::internal::{Chapter, Coins, Language, Reward, Say, Text};
use griffinlock::rules::packs::ItemId;

use crate::support::sources;

/// Each message's key, with the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut key) = (BTreeMap::<String, BTreeSet<String>>::new(), String::new());
    for (_, text) in sources(&format!("assets/text/{language}"), "ftl") {
        for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if !line.starts_with(' ') {
                key = line.split(' ').next().unwrap().to_owned();
                assert!(messages.insert(key.clone(), BTreeSet::new()).is_none(), "{key} stands twice");
            }
            let variables = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
            messages.get_mut(&key).unwrap().extend(variables);
        }
    }
    messages
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (english, russian) = (messages("en"), messages("ru"));
    let differing: Vec<&String> =
        english.keys().chain(russian.keys()).filter(|&key| english.get(key) != russian.get(key)).collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn the_code_and_the_messages_name_the_same_keys() {
    let (known, code) = (messages("en"), sources("src", "rs").into_iter().map(|(_, text)| text).collect::<String>());
    for call in
        code.split("t!(").zip(code.split("t!(").skip(1)).filter(|(before, _)| !before.ends_with(char::is_alphabetic))
    {
        if let Some(key) =
            call.1.split_once(',').and_then(|(_, rest)| rest.trim_start().strip_prefix('"')?.split('"').next())
        {
            assert!(known.contains_key(key), "{key} is missing");
        }
    }
    // A key is named whole, or as a family that the code completes.
    let is_named = |key: &str| {
        let mut families = key.match_indices('-').map(|(at, _)| &key[..at]);
        code.contains(&format!("\"{key}\""))
            || families.any(|it| code.contains(&format!("\"{it}\"")) || code.contains(&format!("\"{it}-{{")))
    };
    let unused: Vec<&String> = known.keys().filter(|key| !is_named(key)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn english_names_match_the_assets() {
    let text = Text(Language::En);
    assert!(ItemId::all().all(|item| text.item(item) == item.item().name));
    for chapter in Chapter::all() {
        assert_eq!(
            (Some(text.about_room("room", chapter)), &text.monster(chapter.monster())),
            (chapter.room().name.clone(), &chapter.monster().name)
        );
    }
}

#[test]
fn russian_plurals() {
    let coins = [1, 2, 5, 11, 21, 112].map(|count| Reward::Coins(Coins(count)).say(Text(Language::Ru)));
    assert_eq!(coins, ["1 монета", "2 монеты", "5 монет", "11 монет", "21 монета", "112 монет"]);
}

#[test]
fn a_chance_is_never_rounded_to_a_certainty() {
    let shown = [0.0, 1e-7, 0.615, 1.0 - 1e-9, 1.0].map(|chance| Text(Language::En).percent(chance, 1));
    assert_eq!(shown, ["0%", "<0.1%", "61.5%", ">99.9%", "100%"]);
}
