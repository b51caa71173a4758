//! Plan, room and monster files, however they were written.

use crate::support::content;
use griffinlock::internal::*;
use griffinlock::rules::escape::{Minute, Room, RoomNumbers};
use proptest::prelude::*;

use crate::support::{root, rows, seeded};

fn is_textbook(bytes: &[u8]) -> Result<bool, FileError> {
    plan::read(bytes, Room::CLASSIC)
        .map(|file| file.plan.rows() == rows("0:1 11:2 22:3") && file.replies == [vec![Minute(43)], vec![]])
}

fn said(error: FileError) -> String {
    Text::new(Language::En, content()).file_error("f".as_ref(), &error)
}

#[test]
fn every_sample_is_the_textbook_plan() {
    let samples: Vec<_> =
        root().join("tests/fixtures/plans").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(samples.len(), 6);
    samples.iter().for_each(|path| assert_eq!(is_textbook(&std::fs::read(path).unwrap()), Ok(true), "{path:?}"));
}

#[test]
fn so_are_their_kin() {
    let kin = [
        "22 SEND 3\r0 Send 1\r43 Reply\r11 send 2\r",
        "\u{feff}Plan for room 1\n\n# minute action code\n0: send #1 # first\n11: send #2 #2nd\n\n22: send #3\n43: reply #ok",
        "code;action;minute\n1;send;0,0\n2;send;11,00\n3;send;22\n;reply;43\n;;",
        "action,minute,code\nsend,0.0,1.0\nsend,11.0,2.0\nsend,22.0,3.0\nreply,43.0,",
        "sep=,\n\"minute\",\"action\",\"code\",\"note\"\n0,send,1,\"try this, 1st\"\n11,send,2,\n22,send,3,x\n43,reply,,got it",
        ",minute,action,code\n0,0,send,1\n1,11,send,2\n2,22,send,3\n3,43,reply,",
        "#### Plan\n#####\n0.00E+00,send,1\n1.10E+01,send,2 # N/A\n2.2e+1,send,3\n43,reply",
        "| code | minute | action |\n| #1 | 0 | send |\n| #2 | 11 | send |\n#3 | 22 | send\n| | 43 | reply #1",
        "#5 send 3\n0 #1 send\n11,#2,send\n22 send 3 #3\n43 reply",
        "- send code 1 at minute 0\n- send 2 at 11\n- at 22, send 3\n- reply at 43",
        "0 мин\u{a0}ОТПРАВИТЬ код №1\n11мин отправить код 2\n22 — отправить 3\n43 ответ\u{1a}",
    ];
    for text in kin {
        assert_eq!(is_textbook(text.as_bytes()), Ok(true), "{text}");
        for encode in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                is_textbook(
                    &"\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(encode).collect::<Vec<u8>>()
                ),
                Ok(true),
                "{text}"
            );
        }
    }
    let tries = plan::read("0 open 1\n1 попробовать 2\n2 открыть 3\n3 TRY 1".as_bytes(), Room::CLASSIC).unwrap();
    assert_eq!(tries.plan.rows(), rows("0:t1 1:t2 2:t3 3:t1"));
}

#[test]
fn a_bad_row_is_an_error_that_names_its_line() {
    let table = [
        ("0 sned 1\n11 send 2", "line 1: \"sned\""),
        ("sned code 1 at 0\n11 send 2", "line 1: \"sned\""),
        ("send\n11 send 2", "line 1: \"send\" has no minute"),
        ("0 send 1\nthen wait", "line 2: \"then\""),
        ("0 send 1\n\n11.5 send 2", "line 3: \"11.5\""),
        ("0;send;1\n11,5;send;2", "line 2: \"11,5\""),
        ("minute,action,code\n#N/A,send,1", "line 2: \"#N/A\""),
        ("#ЗНАЧ!;send;1", "line 1: \"#ЗНАЧ!\""),
        ("####\tsend\t1", "line 1: \"####\""),
        (",minute,action,code\n1,2,send,", "line 2: \"1,2,send,\" has no code"),
        ("minute,action,code,note\n11,send,,2", "has no code"),
        ("Minute 0: dial code 1 first\n11 send 2", "line 1: \"dial\""),
        ("-5 send 1", "line 1: \"-5\""),
        ("1.000 send 1", "line 1: \"1.000\""),
        ("99999999999999999999 send 1", "line 1: \"9999"),
        ("0 send 4", "line 1: there is no code 4"),
        ("0 send 0", "line 1: there is no code 0"),
        ("0 send # 1", "has no code"),
        ("0 send 1 2", "too many numbers"),
        ("0 send 1; 5 try 2", "two actions"),
        ("send 1 2", "which number is the minute"),
        ("0 1", "has no action"),
        ("", "no rows"),
        ("Dear diary", "no rows"),
        ("PK\x03\x04", "save the sheet as CSV"),
        (&"0 send 1\n".repeat(12), "line 12: the phone sends a code at most 11 times"),
        (&"0 try 1\n".repeat(2001), "line 2001: a plan has at most 2000 rows"),
        (&" ".repeat((1 << 20) + 1), "over the limit of 1 MiB"),
    ];
    for (text, expected) in table {
        let message = said(plan::read(text.as_bytes(), Room::CLASSIC).unwrap_err());
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn written_files_read_back() {
    for chapter in content().chapters() {
        assert_eq!(room::read(room::write(&chapter.room().file).as_bytes()).as_ref(), Ok(&chapter.room().file));
        let puzzle = SolvedRoom::listed(chapter.room());
        assert_eq!(
            plan::read(plan::write("a\nb", &puzzle.par_plan).as_bytes(), puzzle.room).unwrap().plan.rows(),
            puzzle.par_plan
        );
    }
}

#[test]
fn a_room_file_defaults_to_the_classic_room() {
    let file = room::read("\u{feff}Codes = 12\r\nlimit = 600.0\r\njam = '5'".as_bytes()).unwrap();
    assert_eq!(file.room.numbers(), RoomNumbers { codes: 12, limit: 600, jam: 5, ..RoomNumbers::default() });
}

#[test]
fn errors_in_room_and_monster_files_name_the_key_and_the_line() {
    let rooms = [
        ("limit = 5\ncods = 3", "line 2: the key \"cods\" is unknown or repeated; the nearest is `codes`"),
        ("codes = 3\nCODES = 4", "unknown or repeated"),
        ("\ncodes = 17", "line 2: `codes` is 17, but must be a whole number from 1 to 16"),
        ("jam = 1.5", "`jam` is 1.5"),
        ("reply_min = 50", "line 1: the reply window 50-40"),
        ("name = \"\\u001b[2J\"", "`name`"),
        ("codes 3", "line 1: this is not valid TOML"),
    ];
    let monsters = [
        ("hp = 5", "`name` is missing"),
        ("name = 'x'", "`moves` is missing"),
        ("name = 'x'\nhp = 0", "line 2: `hp` is 0"),
        ("name = 'x'\n[[moves]]\npower = 1", "line 2: the key `id` is missing"),
        ("name = 'x'\n[[moves]]\nid = 'a'\nthen = 'b'", "line 4: `then` is 'b', but must be one of a"),
        ("name = 'x'\n[[moves]]\nid = 'a'\n[[moves]]\nid = 'A'", "line 5: `id`"),
        ("name = 'x'\n[[moves]]\nid = 'a'\nmagic = 'yes'", "line 4: `magic`"),
        ("name = 'x'\nrage_below = 9\n[[moves]]\nid = 'a'\nwhen = 'calm'", "is `enraged`"),
    ];
    let rooms = rooms.map(|(text, expected)| (room::read(text.as_bytes()).unwrap_err(), expected));
    for (error, expected) in rooms
        .into_iter()
        .chain(monsters.map(|(text, expected)| (monster::read(text.as_bytes()).unwrap_err(), expected)))
    {
        let message = said(error);
        assert!(message.contains(expected), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_text_panics_a_reader_or_reaches_the_terminal(text in "(send|try|reply|code|minute|codes = |[0-9]{1,3}|[-#№.,;|\"\t\n\x1b ]|\\PC){0,16}") {
        let errors = [plan::read(text.as_bytes(), Room::CLASSIC).err(), room::read(text.as_bytes()).err(), monster::read(text.as_bytes()).err()];
        for error in errors.into_iter().flatten() {
            prop_assert!(!said(error).contains(char::is_control));
        }
    }
}
