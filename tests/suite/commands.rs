//! The commands, as a script would use them.

use std::io::Read;
use std::process::Stdio;

use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{BINARY, command, json_of};

fn keys(value: &Value) -> String {
    value.as_object().unwrap().keys().sorted().join(" ")
}

fn stdout(command: &mut assert_cmd::Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn check_gives_its_verdict_in_json_and_in_its_status() {
    let check = |plan: &str, status| {
        command("escape check -").write_stdin(plan).assert().code(status);
        let mut verdict = json_of(command("escape check -").write_stdin(plan));
        let exits = verdict.as_object_mut().unwrap().remove("exits").unwrap();
        let exits = exits.as_array().unwrap();
        assert!(exits.is_sorted_by(|a, b| a["minute"].as_u64() < b["minute"].as_u64()));
        assert!(
            (exits.iter().filter_map(|it| it["chance"].as_f64()).sum::<f64>() - verdict["chance"].as_f64().unwrap())
                .abs()
                < 1e-12
        );
        verdict
    };
    let safe = json!({
        "safe": true, "chance": 1.0, "chance_exact": "1", "worst": 51, "mean": 44.0, "mean_exact": "44",
        "messages": 3, "notes": [], "fits": [2], "counterexample": null, "reason": null,
        "odds": [{ "code": 2, "chance": 1.0, "chance_exact": "1" }],
    });
    assert_eq!(check("0 send 1\n11 send 2\n22 send 3\n43 reply", 0), safe);
    let unsafe_plan = json!({
        "safe": false, "chance": 29.0 / 33.0, "chance_exact": "29/33", "worst": null, "mean": null, "mean_exact": null,
        "messages": 3, "fits": null, "odds": null, "counterexample": { "code": 1, "replies": [40], "reason": "ambiguous" },
        "reason": null, "notes": [],
    });
    assert_eq!(check("0 send 1\n10 send 2\n20 send 3", 1), unsafe_plan);
    assert_eq!(check("0 send 1\n11 send 2\n5 reply", 1)["fits"], json!([]));
}

#[test]
fn what_solve_and_generate_print_is_what_check_reads() {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("room.toml");
    for lang in ["en", "ru"] {
        std::fs::write(&path, stdout(command("escape generate --difficulty 4 --seed x --lang").arg(lang))).unwrap();
        let plan = stdout(command("escape solve --room").arg(&path).args(["--lang", lang]));
        let verdict = json_of(command("escape check - --room").arg(&path).write_stdin(plan));
        assert_eq!(verdict["worst"], json_of(&mut command("escape generate --difficulty 4 --seed x"))["par"]);
    }
    command("escape solve --limit 10").assert().code(1);
    assert_eq!(
        json_of(&mut command("escape solve --limit 10")),
        json!({ "plan": null, "worst": null, "mean": null, "messages": null, "bound": 11, "optimal": false, "impossible": true })
    );
    assert_eq!(json_of(&mut command("escape solve"))["plan"][0], json!({ "minute": 0, "action": "try", "code": 1 }));
}

#[test]
fn json_has_the_promised_fields_and_is_the_same_in_every_language() {
    let table = [
        ("escape list", "/11", "bound codes id jam limit live messages name par reply_max reply_min rules"),
        (
            "escape generate --difficulty 2",
            "",
            "bound codes id jam limit live messages name par plan reply_max reply_min rules",
        ),
        ("escape solve", "", "bound impossible mean messages optimal plan worst"),
        ("items", "/31", "id name rarity type"),
        ("packs open FAIR_PACK Rare -n 3", "/packs/2/4", "dealt id name rarity type"),
        ("packs open consistent rare --summary", "", "counts"),
        ("packs odds standard legendary", "/mean", "common legendary rare uncommon"),
        (
            "DUEL Play --policy BEST --monster Leshy",
            "/turns/0",
            "action dealt monster_action monster_hp taken witcher_hp",
        ),
        ("duel odds --set witcher.hp=200 --gear buckler,IRON-CAP", "", "attack best igni"),
        ("duel list", "/11", "gear id name signs"),
    ];
    for (words, path, expected) in table {
        let [english, russian] =
            ["en", "RU"].map(|lang| json_of(&mut command(&format!("--lang {lang} {words} --seed 7"))));
        assert_eq!((keys(english.pointer(path).unwrap()).as_str(), &english), (expected, &russian), "{words}");
    }
}

#[test]
fn plain_output() {
    let words = [
        "escape check tests/fixtures/plans/table.md",
        "escape check assets/rooms/tower.plan --room tower --limit 35",
        "escape list",
        "packs open fair uncommon -n 2",
        "packs odds fair rare -n 8",
        "duel odds --set witcher.hp=200",
        "duel play --monster harpy --policy igni --set witcher.hp=400",
        "packs open --help",
    ];
    for lang in ["en", "ru"] {
        let all = words
            .map(|words| format!("$ {words}\n{}", stdout(&mut command(&format!("{words} --seed 4 --lang {lang}")))));
        insta::assert_snapshot!(format!("plain_output_{lang}"), all.join("\n"));
    }
}

#[test]
fn odds_carry_no_rounding_noise() {
    let odds = |words: &str| json_of(&mut command(&format!("duel odds {words}")));
    assert_eq!(
        odds("--set witcher.hp=5000 --set monster.hp=100000"),
        json!({ "best": 0.0, "attack": 0.0, "igni": 0.0 })
    );
    assert_eq!((&odds("")["best"], &odds("")["igni"]), (&json!(1.0), &json!(1.0)));
}

#[test]
fn a_seed_for_kept_packs_leaves_the_profiles_dice_alone() {
    let last_pack = |between: Option<&str>| {
        let directory = TempDir::new().unwrap();
        let keep = |seed: &str| {
            json_of(command(&format!("packs open standard rare --keep {seed} --data-dir")).arg(directory.path()))
        };
        ["--seed 1"].into_iter().chain(between).for_each(|seed| drop(keep(seed)));
        keep("")
    };
    assert_eq!(last_pack(Some("--seed 2")), last_pack(None));
}

#[test]
fn a_bad_answer_costs_no_turn_and_the_end_of_input_flees() {
    let play = |input: &[u8]| json_of(command("duel play --seed 1").write_stdin(input));
    let fight = play(&[&b"x\n\n5\n9\n\xff\n"[..], &[b'1'; 5000], b"\n2\r\n"].concat());
    assert_eq!(fight, play(b"2"));
    assert_eq!(
        (&fight["outcome"], &fight["turns"][1]["action"], &fight["turns"][1]["monster_action"]),
        (&json!("fled"), &json!("flee"), &Value::Null)
    );
    assert_eq!(
        json_of(&mut command("duel play --level 1 --set monster.defense=999")),
        json!({ "outcome": "stalemate", "turns": [] })
    );
}

#[test]
fn kept_packs_are_the_ones_shown_and_the_fair_count_is_saved() {
    let directory = TempDir::new().unwrap();
    let run = |words: &str| stdout(command(words).arg("--data-dir").arg(directory.path()));
    assert_eq!(run("inventory --csv"), "id,name,type,rarity,count\n");
    let first = run("packs open fair rare --json --seed 1");
    assert_eq!(directory.path().read_dir().unwrap().count(), 0);
    // The same seed deals the same cards every time, so only the saved guarantee can complete the set.
    let shown = (0..24).map(|_| run("packs open fair rare --keep --json --seed 1")).collect_vec();
    assert_eq!(shown[0], first);
    let inventory: Value = serde_json::from_str(&run("inventory --json")).unwrap();
    let items = inventory["items"].as_array().unwrap();
    assert_eq!(items.iter().filter(|item| item["rarity"] == "rare").count(), 8);
    assert!(items.iter().all(|item| item["count"] == shown.concat().matches(&item["id"].to_string()).count()));
    assert_eq!(run("inventory --csv").lines().count(), items.len() + 1);
}

#[test]
fn bad_input_names_its_cause_and_exits_with_2() {
    let table = [
        ("", "needs a terminal"),
        ("escap", "Did you mean escape?"),
        ("items --jsn", "Did you mean --json?"),
        ("packs open fair", "missing: <RARITY>"),
        ("packs open fair common", "one of uncommon, rare, legendary"),
        ("packs open fair rare -n 100000001", "from 0 to 100000000"),
        ("packs open fair rare -n -1", "from 0 to 100000000"),
        ("escape check nowhere.txt", "cannot read nowhere.txt: no such file"),
        (
            "escape check tests/fixtures/plans/plain.txt --messages 2",
            "plain.txt, line 3: the room allows only 2 messages",
        ),
        ("escape solve --reply 0-5", "like `30-40`"),
        ("escape solve --codes 17", "from 1 to 16"),
        ("escape solve --room belfy", "Did you mean belfry?"),
        ("escape generate --difficulty 6", "from 1 to 5"),
        ("duel play --level 4", "from 1 to 3"),
        ("duel play --level 1 --policy best", "`--level 3` only"),
        ("duel play --set witcher.hp=0", "from 1 to 1000000"),
        ("duel play --set bard.hp=1", "`witcher` or `monster`"),
        ("duel odds --gear bukler", "Did you mean buckler?"),
        ("duel odds --gear buckler,kite-shield", "of one type"),
        ("duel odds --set witcher.hp=1000000 --set monster.hp=1000000", "1000000000 positions"),
        ("inventory --profile ../x", "not a path"),
        ("inventory --csv --json", "choose one"),
        ("items --lang de", "one of en, ru"),
        ("completions cmd", "one of bash"),
        ("items --lang ru \x1b[2J", "?[2J"),
    ];
    for (words, expected) in table {
        let message =
            String::from_utf8(command(words).assert().code(2).stdout("").get_output().stderr.clone()).unwrap();
        assert!(message.contains(expected), "{words}: {message}");
    }
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    for words in ["escape check /dev/zero", "escape solve --room /dev/zero", "duel odds --monster /dev/zero"] {
        assert!(String::from_utf8_lossy(&command(words).assert().code(2).get_output().stderr).contains("1 MiB"));
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for words in [
        "packs open fair rare -n 100000000",
        "duel play --level 1 --set monster.hp=1000000 --set monster.defense=369 --json",
    ] {
        let mut child = std::process::Command::new(BINARY)
            .args(words.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn the_locale_chooses_the_language() {
    assert!(stdout(command("items").env("LC_ALL", "ru_RU.UTF-8")).contains("Щит"));
    assert!(stdout(command("items --lang en").env("LANG", "ru_RU.UTF-8")).contains("Shield"));
}

#[test]
fn version_completions_and_the_manual_page() {
    assert_eq!(stdout(&mut command("--version")).trim(), concat!("griffinlock ", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "ZSH", "fish", "powershell", "elvish"] {
        assert!(stdout(command("completions").arg(shell)).contains("difficulty"));
    }
    let page = stdout(&mut command("man"));
    assert!(page.contains(".SH \"GRIFFINLOCK DUEL PLAY\"") && page.contains("policy"));
}

#[test]
fn a_locale_with_another_encoding_gets_ascii() {
    let checked =
        command("escape check -").env("LC_ALL", "ru_RU.KOI8-R").write_stdin("0 try 1\n0 send 2").output().unwrap();
    assert!(checked.stdout.is_ascii() && String::from_utf8_lossy(&checked.stdout).contains("Safe"));
}

#[test]
fn charts_are_drawn_in_ascii_where_the_locale_asks_for_it() {
    for locale in ["C", "POSIX", "en_US.ISO-8859-1", "ja_JP.UTF-8"] {
        assert!(command("duel odds").env("LC_ALL", locale).output().unwrap().stdout.is_ascii(), "{locale}");
    }
    assert!(command("--ascii duel odds").output().unwrap().stdout.is_ascii());
    assert!(!command("duel odds").output().unwrap().stdout.is_ascii());
}
