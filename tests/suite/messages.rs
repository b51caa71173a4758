//! Every message exists in both languages, and none is left over.

use crate::support::content;
use std::collections::{BTreeMap, BTreeSet};

use griffinlock::internal::words::Verb;
use griffinlock::internal::*;
use griffinlock::rules::duel::MoveIndex;
use griffinlock::rules::packs::ItemId;
use itertools::Itertools;
use strum::VariantArray;

use crate::support::{chapter, command, contract, gear, monster, root, sources};

const PICKED: [&str; 24] = [
    "inbox",
    "point",
    "ruled",
    "showing",
    "back-to",
    "coach",
    "ending",
    "fault",
    "finale",
    "gear",
    "hint-offer",
    "interlude",
    "intent",
    "jump",
    "lesson",
    "log",
    "moon",
    "news",
    "play",
    "refusal",
    "retrace",
    "title",
    "too-large",
    "trait",
];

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

/// What stands in the source between two marks, everywhere.
fn between(code: &str, open: &str, close: char) -> Vec<String> {
    code.split(open).skip(1).filter_map(|rest| Some(rest.split_once(close)?.0.to_owned())).collect()
}

/// An enum's variants, as strum spells them.
fn variants(code: &str, name: &str) -> Vec<String> {
    let body = code.split_once(&format!("enum {name} {{\n")).expect(name).1.split_once("\n}").unwrap().0;
    let names =
        body.lines().filter_map(|line| line.strip_prefix("    ")).filter(|line| line.starts_with(char::is_uppercase));
    let kebab = |line: &str| {
        let letters = line.chars().take_while(char::is_ascii_alphanumeric).enumerate();
        letters
            .map(|(at, c)| if c.is_uppercase() && at > 0 { format!("-{c}") } else { c.to_string() })
            .collect::<String>()
            .to_lowercase()
    };
    names.map(kebab).collect()
}

fn named(ids: impl Iterator<Item = impl ToString>) -> Vec<String> {
    ids.map(|id| id.to_string()).collect()
}

/// Every key that the code puts together from a family and a member.
fn composed(code: &str) -> Vec<String> {
    let of = |name| variants(code, name);
    let list = |words: &str| words.split(' ').map(str::to_owned).collect_vec();
    let (items, rooms) = (
        ItemId::all().map(|it| it.to_string()).collect_vec(),
        content().chapters().map(|it| it.room_id().to_string()).collect_vec(),
    );
    let monsters = content().monsters().map(|it| it.to_string()).collect_vec();
    let editions = content().editions().filter_map(|number| content().edition(number)).collect_vec();
    let each = |ids: fn(&'static Edition) -> Vec<String>| editions.iter().copied().flat_map(ids).collect_vec();
    let hunted =
        editions.iter().cartesian_product(content().monsters()).filter_map(|(edition, it)| edition.monster(it.id()));
    let all_monsters = content().monsters().map(|it| it.monster()).chain(hunted).collect_vec();
    let moves =
        all_monsters.iter().flat_map(|own| own.moves.iter().map(|it| format!("{}-{}", own.id, it.id))).collect();
    let phased = all_monsters.iter().filter(|it| it.has_two_phases).map(|it| it.id.clone()).collect();
    let venues = [each(|it| named(it.events())), list("shop camp trophy swap")].concat();
    let entries = |file| variants(&std::fs::read_to_string(root().join("src/ui").join(file)).unwrap(), "Entry");
    let forms = [between(code, "Form::new(\"", '"'), between(code, "Form::for_path(\"", '"')].concat();
    let columns = between(code, ".table(&[", ']')
        .join(",")
        .split(['"', ',', ' '])
        .filter(|it| !it.is_empty())
        // The review of a hunt has these once for each hunt that it shows.
        .chain(["step", "estimate"])
        .map(str::to_owned)
        .collect();
    let families = [
        ("item lore", items),
        ("room story idea remark-room", rooms),
        ("remark-talk", named(1..=griffinlock::internal::Remark::SMALL_TALK)),
        ("monster bestiary lore-monster", monsters),
        ("bestiary", list("stranger")),
        ("move", moves),
        ("charm lore-charm", each(|it| named(it.charms.iter().map(|it| it.id)))),
        ("potion", each(|it| named(it.potions.iter().map(|it| it.id)))),
        ("power", each(|it| named(it.powers()))),
        ("school about-school", each(|it| named(it.schools()))),
        ("phases", phased),
        ("held", of("Held")),
        ("sum", of("Topic")),
        ("term", of("Term").into_iter().filter(|it| it != "own").collect()),
        ("measure", of("Measure")),
        ("list", list("schools charms potions events ranks")),
        ("quantity", of("Quantity")),
        ("when", of("When")),
        ("then", of("Gain")),
        ("effect-any", list("more less percent least none")),
        ("venue about-venue", venues),
        ("about-place letter", of("Place").into_iter().filter(|it| it != "rumour").collect()),
        ("place-kind", list("monster danger lair event")),
        ("mark", each(|it| named(it.traits()))),
        ("key help", between(code, "bind!(\"", '"')),
        ("action", of("Action")),
        ("sign log lesson", of("Sign")),
        ("rarity", of("Rarity")),
        ("type types", of("ItemType")),
        ("kind about-kind", of("PackKind")),
        ("outcome title", of("Outcome")),
        ("form title", forms),
        ("column", columns),
        ("effect", of("Effect")),
        ("tab", of("Tab")),
        ("page", of("CataloguePage")),
        ("subject", of("Subject").into_iter().filter(|it| it != "item").collect()),
        ("tally", list("charm monster rule school")),
        ("column", of("Column")),
        ("brief", of("Action").into_iter().filter(|it| it != "attack" && it != "igni").collect()),
        ("rule about-rule lesson-rule remark-rule any-rule rule-name lore-rule", of("Rule")),
        ("deed", of("Step")),
        ("side", list("higher lower")),
        ("verb", Verb::VARIANTS.iter().map(|&verb| <&str>::from(verb).to_owned()).collect()),
        ("verse", of("Verse")),
        ("grade", of("Grade")),
        ("reason", of("Reason")),
        ("unavailable", of("Unavailable")),
        ("stat", of("Stat")),
        ("theme", of("ThemeName")),
        ("pace", of("Pace")),
        ("policy", of("Policy")),
        ("hunt", of("HuntOutcome")),
        ("field", of("RoomField").iter().map(|it| it.replace('-', "_")).collect()),
        ("setting", entries("overlays/settings.rs")),
        ("hunt-menu", entries("hunt/menu.rs")),
        ("way-name way-length way-pitch", entries("overlays/ways.rs")),
        ("figure", list("hp defense attack hit block igni")),
        ("guide", list("escape inventory duel review hunt")),
        ("story-hunt", list("1 2 3 4")),
        ("switch", list("on off")),
        ("journal", list("room worst monster turns")),
        ("act", list("1 2 3")),
        ("star", of("Judged").iter().cartesian_product(1..=3).map(|(kind, n)| format!("{kind}-{n}")).collect()),
        ("about-difficulty", list("1 2 3 4 5")),
        ("puzzle-kind puzzle-lesson puzzle-how", of("PuzzleKind")),
        ("dial about-dial", of("Dial")),
        ("puzzle-keys", list("read mend move plan")),
        ("puzzle-series puzzle-about", entries("puzzle/menu.rs")),
        ("puzzle-series", of("Series")),
    ];
    let mut keys = Vec::new();
    for (names, members) in &families {
        for family in names.split(' ') {
            assert!(
                [format!("\"{family}\""), format!("\"{family}-{{")].iter().any(|it| code.contains(it)),
                "{family} is never used"
            );
            keys.extend(members.iter().map(|member| format!("{family}-{member}")));
        }
    }
    keys
}

/// The keys of a command's help, and of its flags and subcommands.
fn of_the_command_line() -> Vec<String> {
    fn walk(words: &str, keys: &mut Vec<String>) {
        let help = String::from_utf8(command(&format!("{words} --help")).output().unwrap().stdout).unwrap();
        let mut section = "";
        keys.push(format!("about {words}").split_whitespace().join("-"));
        for line in help.lines() {
            let first = line.split_whitespace().find(|word| !word.ends_with(',')).unwrap_or_default();
            match section {
                _ if !line.starts_with(' ') => section = line,
                _ if line.starts_with("       ") || first == "help" => {}
                "Commands:" => walk(&format!("{words} {first}"), keys),
                "Options:" if words.trim() == "watch" && ["--room", "--plan"].contains(&first) => {
                    keys.push(format!("flag-watched-{}", first.trim_matches('-')))
                }
                "Options:" if words.trim() == "puzzle make" && ["--kind", "--level"].contains(&first) => {
                    keys.push(format!("flag-puzzle-{}", first.trim_matches('-')))
                }
                "Options:" if words.trim() == "hunt review" && first == "--watch" => keys.push("flag-walk".to_owned()),
                "Options:" | "Arguments:" => {
                    keys.push(format!("flag-{}", first.trim_matches(['-', '<', '>', '[', ']']).to_lowercase()))
                }
                _ => {}
            }
        }
    }
    let mut keys = Vec::new();
    walk("", &mut keys);
    keys
}

#[test]
fn the_code_and_the_messages_name_the_same_keys() {
    let known: BTreeSet<String> = messages("en").into_keys().collect();
    let code = sources("src", "rs")
        .into_iter()
        .map(|(_, text)| text)
        .collect::<String>()
        .split("(\n")
        .map(str::trim_start)
        .join("(");
    let quoted =
        code.split('"').filter(|it| it.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-'));
    let calls = code.split("t!(").tuple_windows().filter(|(before, _)| !before.ends_with(char::is_alphabetic));
    let called =
        calls.filter_map(|(_, call)| call.split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next());
    // A key that is picked before the call is told from other words by starting as a family of whole sentences does.
    let picked = quoted
        .clone()
        .filter(|it| PICKED.iter().any(|family| it.strip_prefix(family).is_some_and(|rest| rest.starts_with('-'))));
    let needed: BTreeSet<String> =
        called.chain(picked).map(str::to_owned).chain(composed(&code)).chain(of_the_command_line()).collect();
    assert_eq!(needed.difference(&known).collect_vec(), Vec::<&String>::new(), "missing");
    let kinds = ["more", "less", "percent", "least", "none"];
    let optional = variants(&code, "Quantity")
        .into_iter()
        .cartesian_product(kinds)
        .map(|(it, kind)| format!("effect-{it}-{kind}"))
        .collect_vec();
    let quoted: BTreeSet<&str> = quoted.chain(optional.iter().map(String::as_str)).collect();
    assert_eq!(
        known.difference(&needed).filter(|key| !quoted.contains(key.as_str())).collect_vec(),
        Vec::<&String>::new(),
        "unused"
    );
}

#[test]
fn english_names_match_the_assets() {
    let text = Text::new(Language::En, content());
    assert!(ItemId::all().all(|item| text.item(item) == item.item().name));
    assert!(content().monsters().all(|it| text.monster(it.monster()) == it.monster().name));
    assert!(
        content()
            .chapters()
            .all(|chapter| Some(text.about_room("room", chapter.room_id())) == chapter.room().file.name)
    );
}

#[test]
fn russian_plurals() {
    let coins = [1, 2, 5, 11, 21, 112].map(|count| Price::Coins(Coins(count)).say(Text::new(Language::Ru, content())));
    assert_eq!(coins, ["1 монета", "2 монеты", "5 монет", "11 монет", "21 монета", "112 монет"]);
}

#[test]
fn words_follow_the_rules_in_force() {
    let notes = |id, worn, name: &str| {
        let (matchup, text) = (contract(monster(id), gear(worn)), Text::new(Language::En, content()));
        let index = matchup.monster().moves.iter().position(|it| it.id == name).unwrap();
        text.move_notes(&matchup, MoveIndex(index as u8)).join(", ")
    };
    assert!(
        notes("dullahan", "", "parry").contains("ripostes")
            && !notes("dullahan", "moonsilver-blade", "parry").contains("ripostes")
    );
    assert!(
        notes("leshy", "", "slam").contains("unblockable")
            && !notes("leshy", "mirror-aegis", "slam").contains("unblockable")
    );
    assert_eq!(chapter(8).room().file.room.numbers().messages, Some(18), "its story says eighteen");
}

#[test]
fn a_chance_is_never_rounded_to_a_certainty() {
    let shown = [0.0, 1e-7, 0.615, 1.0 - 1e-9, 1.0].map(|chance| Text::new(Language::En, content()).percent(chance, 1));
    assert_eq!(shown, ["0%", "<0.1%", "61.5%", ">99.9%", "100%"]);
}

#[test]
fn every_file_is_valid_fluent() {
    for source in ["en", "ru"].into_iter().flat_map(|language| Content::built_in().words(language)) {
        assert_eq!(fluent_bundle::FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors), None);
    }
}
