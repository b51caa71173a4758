//! Content is data: more of it needs no code, and a mistake in it is named with its file and line.

use griffinlock::internal::hunt::Stage;
use griffinlock::internal::*;
use griffinlock::rules::Seed;

use crate::support::player::Player;
use crate::support::{content, edited, veteran};

fn after(path: &str, more: &str) -> (String, String) {
    (path.to_owned(), format!("{}\n{more}\n", content().file(path)))
}

/// A thirteenth chapter with its own room and monster, a charm and an event.
fn extra_files() -> Vec<(String, String)> {
    let words = "monster-newt = Newt\nbestiary-newt = It nips.\nlore-monster-newt = Damp.\nlore-charm-acorn = Small.\nmove-newt-nip = nip\nroom-shed = The Shed\n\
                 story-shed = Stuck again.\nidea-shed = Ask once.\ncharm-acorn = Acorn\nvenue-oak = An old oak\n\
                 about-venue-oak = It drops something.";
    vec![
        after(
            "monsters/newt.toml",
            "id = 'newt'\nname = 'Newt'\nhp = 400\nshows = 2\n[[moves]]\nid = 'nip'\npower = 0",
        ),
        after("rooms/shed.toml", "id = 'shed'\ncodes = 2\npar = 40"),
        after("rooms/shed.plan", "0 send 1"),
        after("campaign.toml", "[[chapters]]\nroom = \"shed\"\nmonster = \"newt\"\npack = 'legendary'"),
        after(
            "editions/1/charms.toml",
            "[[charms]]\nid = \"acorn\"\neffects.modifiers = [{ add = ['hp', 200] }, { scale = ['dodge', 150] }]",
        ),
        after(
            "editions/1/venues.toml",
            "[[events]]\nid = \"oak\"\noffers = [{ gives = { charms = 9 }, price = 'free' }]",
        ),
        after("art/fighters.txt", "[newt]\npp\npp"),
        after("art/charms.txt", "[acorn]\npp\npp\n[acorn-small]\npp\npp"),
        after("art/events.txt", "[oak]\npp\npp"),
        after("text/en/extra.ftl", words),
        after("text/ru/extra.ftl", words),
    ]
}

#[test]
fn the_built_in_content_is_sound() {
    assert_eq!(content().checked(), Ok(content()));
}

#[test]
fn a_room_and_a_monster_are_added_in_files_alone_and_an_old_save_goes_on_to_them() {
    let content = content().with_files(extra_files()).unwrap();
    let (mut profile, cache) = (format::decode(&edited(&veteran(), |_| {}), content).unwrap(), SolverCache::default());
    profile.apply(Command::GoOn).unwrap();
    Player::new(profile.clone(), |_| {}).sees("The Shed").sees("Stuck again.").press("F3").sees("Newt").sees("nip");
    while profile.progress().next().is_some() {
        profile.apply_with(profile.advice(&cache).unwrap().unwrap(), &cache).unwrap();
    }
    assert_eq!(profile.progress().duel("newt".parse().unwrap()).stars.count(), 3);
    assert_eq!(format::decode(&format::encode(&profile), content), Ok(profile));
}

#[test]
fn so_are_a_charm_and_an_event() {
    let (content, acorn) =
        (content().with_files(extra_files()).unwrap(), hunt::Benefit::Charm("acorn".parse().unwrap()));
    let at_the_oak = |seed: u32| {
        let mut profile = Profile::new(Seed(1), content);
        profile.apply(ProfileCommand::StartHunt(crate::support::first_edition(&seed.to_string()))).unwrap();
        while profile.hunt()?.route().len() < 3 {
            if let Stage::Offers { venue: Venue::Event(event), offers } = profile.hunt()?.stage() {
                let place = offers.iter().position(|offer| offer.benefit == acorn && event.as_str() == "oak")?;
                return Some((profile, place));
            }
            profile.apply(profile.choices().first()?.clone()).unwrap();
        }
        None
    };
    let (profile, place) = (0..2000).find_map(at_the_oak).unwrap();
    let (full_hp, mut player) = (profile.hunt().unwrap().build().full_hp(), Player::new(profile, |_| {}));
    player.resize(100, 30).press(&"j".repeat(place)).sees("An old oak").sees("+200 HP, dodging at 150%").press("Enter");
    assert_eq!(player.profile().hunt().unwrap().build().full_hp(), full_hp + 200);
}

#[test]
fn a_mistake_is_named_with_its_file_and_line() {
    let rooms_line = content().file("campaign.toml").lines().position(|it| it == "rooms = [").unwrap() + 1;
    let line_of =
        |path: &str, further: usize| format!("{path}, line {}: ", content().file(path).lines().count() + further);
    for (path, from, to, expected) in [
        ("campaign.toml", "\"newt\"", "\"eft\"", line_of("campaign.toml", 4) + "this needs monsters/eft.toml"),
        ("campaign.toml", "\"shed\"", "\"mill\"", line_of("campaign.toml", 3) + "the id \"mill\" stands twice"),
        (
            "campaign.toml",
            "\"heralds\", ",
            "",
            format!("campaign.toml, line {rooms_line}: this needs rooms = [\"heralds\", "),
        ),
        ("monsters/newt.toml", "400", "0", line_of("monsters/newt.toml", 4) + "`hp` is 0"),
        ("rooms/shed.plan", "send 1", "send 3", line_of("rooms/shed.plan", 2) + "there is no code 3"),
        ("art/charms.txt", "[acorn-small]", "[x]", line_of("editions/1/charms.toml", 3) + "this needs [acorn-small]"),
        ("art/events.txt", "[oak]\npp", "[oak]\np", line_of("art/events.txt", 2) + "the sprite \"oak\""),
        (
            "text/ru/extra.ftl",
            "charm-acorn",
            "x",
            line_of("editions/1/charms.toml", 3) + "this needs charm-acorn in text/ru",
        ),
        ("editions/1/charms.toml", "'hp', 200", "'luck', 200", line_of("editions/1/charms.toml", 4)),
        ("editions/1/charms.toml", "'hp', 200", "'hp', 99999", line_of("editions/1/charms.toml", 4)),
        (
            "editions/1/venues.toml",
            "charms = 9",
            "coins = 1234",
            line_of("editions/1/venues.toml", 4) + "`offers` is 1234",
        ),
    ] {
        let files = extra_files()
            .into_iter()
            .map(|(own, text)| (own.clone(), if own == path { text.replace(from, to) } else { text }));
        let ContentError { file, error } = content().with_files(files).unwrap_err();
        let said = Text::new(Language::En, content()).file_error(file.as_ref(), &error);
        assert!(said.starts_with(&expected), "{said}");
    }
}

#[test]
fn retuning_the_campaign_or_adding_an_edition_changes_no_older_hunt() {
    let first = crate::support::sources("assets/editions/1", "toml").into_iter().map(|(path, text)| {
        let own = path.to_string_lossy().replace('\\', "/").split_once("editions/1/").unwrap().1.to_owned();
        (format!("editions/2/{own}"), text.replace("starting_credit = 8", "starting_credit = 3"))
    });
    let retuned = content().monsters().skip(1).map(|it| format!("monsters/{it}.toml"));
    let retuned = retuned.map(|path| (path.clone(), content().file(&path).replace("\nhp = ", "\nhp = 1")));
    let later = content().with_files(first.chain(retuned)).unwrap();
    let replayed =
        |content| hunt::replay::read(include_bytes!("../fixtures/hunt.replay"), content).unwrap().end.result();
    assert_eq!(replayed(later), replayed(content()));
    for (edition, credit) in [(None, 3), (Some(EditionNumber::FIRST), 8)] {
        let mut profile = Profile::new(Seed(1), later);
        profile.apply(hunt::HuntRequest { edition, ..Default::default() }.command(&profile, Seed(1))).unwrap();
        assert_eq!(profile.hunt().unwrap().credit(), credit);
    }
}

#[test]
fn a_language_in_latin_letters_can_have_its_own_words_for_play() {
    let words = ("text/en/words.toml".to_owned(), "send = [\"senden\"]".to_owned());
    let vocabulary = Vocabulary::of(Text::new(Language::En, content().with_files([words]).unwrap()));
    assert!(vocabulary.has_a_word_of("Senden 1") && !vocabulary.has_a_word_of("send 1"));
    assert_eq!(vocabulary.in_english("Senden 1").unwrap(), "send 1");
    let help = Text::new(Language::En, content()).marking_commands().of("verb", "send");
    assert!(vocabulary.as_typed(&help).starts_with("`senden 2` texts"));
}
