//! What the environment's variables say about colours, language and letters.

use griffinlock::internal::parts::{depth, needs_ascii, spoken};
use griffinlock::internal::{Depth, Language};

fn environment(settings: &'static str) -> impl Fn(&str) -> Option<String> {
    move |name| settings.split(' ').find_map(|it| Some(it.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
}

#[test]
fn the_language_is_chosen_as_gettext_would() {
    for (settings, language) in [
        ("LANG=ru_RU.UTF-8", Language::Ru),
        ("LANG=en_US.UTF-8 LANGUAGE=de:ru:en", Language::Ru),
        ("LANG=ru_RU.UTF-8 LANGUAGE=en_GB:ru", Language::En),
        ("LANG=ru_RU.UTF-8 LANGUAGE=", Language::Ru),
        ("LC_ALL=C LANG=ru_RU.UTF-8 LANGUAGE=ru", Language::En),
        ("LANG=rue_SK.UTF-8", Language::En),
    ] {
        assert_eq!(spoken(&environment(settings)), language, "{settings}");
    }
}

#[test]
fn other_encodings_and_wide_symbols_get_ascii() {
    for (settings, ascii) in [
        ("LANG=de_DE.ISO-8859-15@euro", true),
        ("LC_CTYPE=ru_RU.KOI8-R LANG=C.UTF-8", true),
        ("LANG=ja_JP.UTF-8", true),
        ("LANG=en_US.UTF-8 TERM=linux", true),
        ("LANG=en_US.utf8", false),
        ("LANG=C", false),
        ("", false),
    ] {
        assert_eq!(needs_ascii(&environment(settings)), ascii, "{settings}");
    }
}

#[test]
fn terminals_get_the_colours_that_they_have() {
    for (term, expected) in [
        ("vte-256color", Depth::Indexed),
        ("xterm-kitty", Depth::True),
        ("foot", Depth::True),
        ("xterm", Depth::Sixteen),
        ("linux", Depth::Sixteen),
        ("vt100", Depth::Mono),
        ("vt220", Depth::Mono),
        ("unheard-of", Depth::Sixteen),
    ] {
        assert_eq!(depth(&|name| (name == "TERM").then(|| term.to_owned())), expected, "{term}");
    }
}

#[test]
fn gnu_screen_gets_no_24_bit_colour_from_the_terminal_around_it() {
    let depth_with = |term: &str, multiplexer: &str| {
        let settings = [("TERM", term), ("COLORTERM", "truecolor"), (multiplexer, "1")];
        depth(&|name| settings.iter().find(|it| it.0 == name).map(|it| it.1.to_owned()))
    };
    assert_eq!(depth_with("screen.xterm-256color", ""), Depth::Indexed);
    assert_eq!(depth_with("xterm-256color", "STY"), Depth::Indexed);
    assert_eq!(depth_with("screen-256color", "TMUX"), Depth::True);
}
