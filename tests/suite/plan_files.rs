//! A plan is read as what it is, or refused. It is never silently misread.

use crate::support::content;
use griffinlock::internal::*;
use griffinlock::rules::escape::{Room, Row};
use serde_json::json;

use crate::support::{command, damaged, dice, json_of, root, rows};

fn read(text: &str) -> Result<Vec<Row>, String> {
    let file = plan::read(text.as_bytes(), Room::CLASSIC)
        .map_err(|error| Text::new(Language::En, content()).file_error("f".as_ref(), &error))?;
    Ok(file.plan.rows().to_vec())
}

#[test]
fn a_table_is_read_by_its_columns() {
    for text in [
        "Code #,Action,Minute\n1,send,0\n2,send,11",
        "#,minute,action,code\n1,0,send,1\n2,11,send,2",
        "No.,Time,What,Code,Reply from,Reply until\n1,0,send,1,30,40\n2,11,send,2,41,51",
        "note,minute,action,code\n# first,0,send,1\n\"#2, try 3 later\",11,send,2",
        "minute;action;code;note\n0;send;1;\"or perhaps\n5;send;3\"\n11;send;2;",
        "minute 0, send code 1\nminute 11, send code 2",
        "minute=0,action=send,code=1\nminute=11,action=send,code=2",
        "note,minute,action,code\n#first,0,send,1\nsecond,11,send,2",
        "minute,action,code,times\n0,send,1,30-40\n11,send,2,41-51",
        "minute,action,code,note\n0,send,1,ok (* big\n11,send,2,http://x/*",
        "minute,action,code\n0,send,1 # first\n# a \"quote,\"here\" too\n11,send,2 # second, later\n# end\"",
        "0 send 1\n<!-- a --> 11 send 2 <!-- b -->",
        "// a /* b\n0 send 1\n11 send 2",
        "(0, send, 1)\n(11, send, 2)",
        "> 0 send 1\n> 11 send 2",
        "'0','send','1'\n'11','send','2'",
        "┌──┐\n│ minute │ action │ code │\n│ 0 │ send │ 1 │\n│ 11 │ send │ 2 │\n└──┘",
        "minute | action | code\n0 send 1\n11 send 2",
        "1. Here is my plan:\n```\nminute action code\n0 send 1\n11 send 2\n```\nThanks a lot",
        "step\tmin\tcode\nsend\t0\t1\nsend\t11\t2",
        "Минута;Действие;Код\n0;отправить;1\n11;отправить;2",
        "minute,action,code,copies\n0,send,1,1\n11,send,2,",
        "Our plan\n\n1. There are 3 codes.\n\n| Time | Action |\n| --- | --- |\n| 0 | Send code 1 |\n| 11 | Send code 2 |\n\nA reply at 43 means code 2.",
        "Here it is:\n```csv\nminute,action,code\n0,send,1\n11,send,2\n```\nGood luck!",
    ] {
        assert_eq!(read(text), Ok(rows("0:1 11:2")), "{text}");
    }
    assert_eq!(read("minute,action,code,copies\n0,try,1,1\n0,send,2,3"), Ok(rows("0:t1 0:2 0:2 0:2")));
}

#[test]
fn a_row_that_is_commented_or_struck_out_is_never_live() {
    let marks = ["# ", "#", "// ", "//", "; ", "-- ", "% ", "REM ", "' ", "! ", ":: ", "x ", "[x] ", "> "]
        .map(|mark| (mark, ""));
    for (open, close) in marks.into_iter().chain([
        ("/* ", " */"),
        ("<!-- ", " -->"),
        ("~~", "~~"),
        ("(", ")"),
        ("<s>", "</s>"),
        ("/*\n", "\n*/"),
        ("\"\"\"\n", "\n\"\"\""),
    ]) {
        for text in [
            format!("0 send 1\n{open}11 send 2{close}"),
            format!("minute,action,code\n0,send,1\n{open}11,send,2{close}"),
            format!("n,minute,action,code\n1,0,send,1\n{}2,11,send,2{close}", open.replace(['x', '(', '['], "#")),
            format!(
                "| n | minute | action | code |\n|1|0|send|1|\n| {}2 | 11 | send | 2{close} |",
                open.replace(['#', 'x', '(', '[', '"'], "%").trim_end_matches('\n')
            ),
        ] {
            assert!(read(&text).ok().is_none_or(|read| read == rows("0:1")), "{text}");
        }
    }
    assert_eq!(read("0 send 1\n// 11 send 2"), Ok(rows("0:1")));
}

#[test]
fn what_could_mean_two_things_is_an_error() {
    for (text, expected) in [
        ("Send code one at minute zero\n11 send 2", "line 1"),
        ("minute,minute,action,code\n0,5,send,1", "could mean the same"),
        ("minute,action,code\n0,send,1\n\nOr else:\n\ncode,action,minute\n2,send,11", "line"),
        ("minute,action,code,note\n0,send,1,\"never closed\n11,send,2", "line 2"),
        ("count,minute,action,code\n1,0,send,1\n2,0,send,2", "copies or row numbers"),
        ("minute, action, code, note\n0, send, 1, \"a\n11, send, 2, b\"", "line 2"),
        ("0,send,1,\"# a\n11,send,2\"", "line 1"),
        ("minute,action,code\n0,send,1\n11,send,2\n\n5 sned 3", "line 5"),
        ("minute action code\n0 send 1\n\nsend 2 at eleven", "line 4"),
        ("n,minute,action,code\n#1,0,send,1\n#2,11,send,2\n# 3,22,send,3", "struck out"),
        ("0 send 1\n/* 5 send 3\n11 send 2", "line 2"),
    ] {
        assert!(read(text).is_err_and(|said| said.contains(expected)), "{text}: {:?}", read(text));
    }
}

#[test]
fn a_table_in_prose_says_which_lines_were_read() {
    let text =
        "Friday\n\n| Time | Action |\n| --- | --- |\n| 0 | Send code 1 |\n| 11 | Send code 2 |\n\nSo we are out by 51.";
    command("escape check -").write_stdin(text).assert().success().stderr(
        "The plan is the table in lines 3 to 6.\nThe column \"Time\" was read as the minute.\n\
 Left out as a title or prose, in lines 1, 8.\n",
    );
}

#[test]
fn an_empty_room_file_is_an_error() {
    for text in ["", "\n", "\u{feff}", "# nothing\n"] {
        command("escape solve --room -").write_stdin(text).assert().code(2).stdout("");
    }
}

#[test]
fn a_plan_with_many_worlds_still_gets_its_verdict() {
    let verdict = json_of(
        command("escape check -")
            .write_stdin("0 send 1\n11 send 2\n55 send 3\n60 send 3\n65 send 3\n70 send 3\n75 send 3\n80 send 3"),
    );
    assert_eq!([&verdict["safe"], &verdict["worst"], &verdict["messages"]], [&json!(true), &json!(51), &json!(8)]);
    let tangle: String = (0..60).map(|minute| format!("{minute} send {}\n", minute % 3 + 1)).collect();
    let verdict = json_of(command("escape check - --reply 1-60").write_stdin(tangle));
    assert!(
        verdict["safe"] == false
            && verdict["counterexample"].is_object()
            && verdict["chance"].is_null() == verdict["reason"].is_string()
    );
}

#[test]
fn no_damage_to_a_table_panics_the_reader() {
    let tables = [
        "Friday\n\n#,minute,action,code,copies,note\n1,0,send,1,1,\"a\nb\"\n\n2,11,send,2,,# c\n\nThe end",
        "```\n| Time | Action |\n| --- | --- |\n| 0 | Send code 1 |\n<!-- x -->\n| 11 | ~~try 2~~ |\n```",
        "sep=;\r\nКод;Минута;Действие\r\n1;0;отправить\r\n/* 2;5;send */\r\n",
    ];
    let mut dice = dice(1);
    let read = tables
        .iter()
        .cycle()
        .take(9000)
        .filter(|table| plan::read(&damaged(table.as_bytes(), &mut dice), Room::CLASSIC).is_ok());
    assert!((500..8500).contains(&read.count()));
}

#[test]
fn the_files_that_were_once_misread_are_read_rightly_or_refused() {
    let textbook = Ok("0:1 11:2");
    for (name, expected) in [
        ("count-float.csv", Ok("0:2 0:2 0:1")),
        ("times-x2.csv", Ok("0:1 0:2 0:2")),
        ("copies-sent.csv", Ok("0:1 0:2 0:2")),
        ("reply-time.csv", textbook),
        ("header-on-two-lines.csv", textbook),
        ("trailing-dashes.txt", textbook),
        ("code-first.csv", textbook),
        ("numbered-rows.csv", textbook),
        ("table-in-prose.md", textbook),
        ("numbered-with-minutes.txt", Ok("0:1 11:2 22:3")),
        ("note-on-two-lines.csv", Ok("0:1")),
        ("slashed-out-row.txt", Ok("0:1")),
        ("copies.csv", Ok("0:t1 0:2 0:2 0:2 0:2 0:2 0:2 0:2 0:2 0:2 0:2")),
        ("hash-code.txt", Err("line 1: \"#1 send at 0\" may be struck out")),
        ("numbered.txt", Err("line 1: \"1. send 1\" has no minute")),
        ("step-column.csv", Err("line 1: these rows have no minute")),
        ("seconds.csv", Err("line 1: these rows have no minute")),
        ("plus.txt", Err("line 2: \"+11\" may count from the row before")),
        ("two-plans.md", Err("a second plan")),
        ("first-line-dropped.txt", Err("line 1: \"SMS\"")),
        ("row-in-words.txt", Err("line 1")),
    ] {
        let found = read(&std::fs::read_to_string(root().join("tests/fixtures/misread").join(name)).unwrap());
        match expected {
            Ok(notation) => assert_eq!(found, Ok(rows(notation)), "{name}"),
            Err(words) => assert!(found.as_ref().is_err_and(|said| said.contains(words)), "{name}: {found:?}"),
        }
    }
}

#[test]
fn so_are_their_relatives() {
    for text in [
        "Step 1: send 1\nStep 2: send 2",
        "1) send 1\n2) send 2",
        "Wait time,Action,Code\n0,send,1\n11,send,2",
        "Hours,Action,Code\n0,send,1",
        "Time (h);Action;Code\n1;send;1",
        "minute,action,code\n0,send,1\n+11,send,2",
        "minute,action,code,count\n0,send,1,1\n0,send,2,twice",
        "plan,minute,action,code\nA,0,send,1\nB,0,send,2",
        "minute,action,code,skip\n0,send,1,\n11,send,2,yes",
        "0 send 1\n11 send 2\n---\n0 try 1",
        "```\n0 send 1\n11 send 2\n```\n```\n0 try 1\n```",
        "minute,action,code\n0,send,1\n11,send,2\nminute,action,code\n0,try,1",
        "minute,action,code\n0,send,1\n\nAlso send code 2 at minute 11 if needed",
        "Ping the first right away\n11 send 2",
        "0 send 1\n11 send 2 ❌",
    ] {
        assert!(read(text).is_err(), "{text}: {:?}", read(text));
    }
    for text in
        ["0. send 1\n11. send 2", "## Early\n0 send 1\n## Late\n11 send 2", "Step 1: send 1 at 0\nStep 2: send 2 at 11"]
    {
        assert_eq!(read(text), Ok(rows("0:1 11:2")), "{text}");
    }
}

#[test]
fn whatever_is_guessed_or_left_out_is_reported() {
    let notes = |text: &str| {
        let notes = plan::read(text.as_bytes(), Room::CLASSIC).unwrap().notes;
        notes.iter().map(|note| note.say(Text::new(Language::En, content()))).collect::<Vec<_>>().join(" ")
    };
    for (text, expected) in [
        ("0 send 1\n\n11 send 2", ""),
        ("minute,action,code,copies,\n0,send,1,2,", ""),
        ("Friday\n0 send 1", "Left out as a title or prose, in line 1."),
        ("0 send 1 # a\n// 5 send 3\n/*\n*/\n11 send 2", "Left out as a comment, in lines 1-4."),
        ("1. 0 send 1 ✅", "Left out as a list's numbering, in line 1. Left out as decoration, in line 1."),
        (
            "minute,action,code,note\n0,send,1,a,b",
            "Left out: the column \"note\". Left out as cells with no heading, in line 2.",
        ),
        (
            "Sent at,Action,Code,Reply time\n0,send,1,40",
            "The column \"Sent at\" was read as the minute. Left out: the column \"Reply time\".",
        ),
    ] {
        assert_eq!(notes(text), expected, "{text}");
    }
    let verdict = json_of(command("escape check - --lang ru").write_stdin("Friday\n0 send 1"));
    assert_eq!(verdict["notes"], json!(["Left out as a title or prose, in line 1."]));
}

#[test]
fn a_name_in_another_encoding_is_refused_and_never_guessed_at() {
    let name_in = |bytes: &[u8]| {
        let file = monster::read(&[b"name = '", bytes, b"'\n[[moves]]\nid = 'a'"].concat());
        file.map(|file| file.monster.name)
            .map_err(|error| Text::new(Language::En, content()).file_error("f".as_ref(), &error))
    };
    let is_refused = |bytes: &[u8]| {
        name_in(bytes).is_err_and(|said| said.contains("line 1: this line is not UTF-8; save the file as UTF-8"))
    };
    assert!(is_refused(b"B\xeate"));
    for name in ["Лис", "Её гнев", "Змей Горыныч", "Упырь"] {
        assert!(is_refused(&encoding_rs::WINDOWS_1251.encode(name).0));
        assert_eq!(name_in(name.as_bytes()).as_deref(), Ok(name));
    }
    for name in ["Змей", "Bête"] {
        assert!(is_refused(&[name.as_bytes(), b"\xa0"].concat()));
    }
}
