#!/usr/bin/env python3
"""Try a built game as a user would: its commands, saves and locks, a tale, puzzles, and a whole hunt with its review.

Usage: .ci/try-binary.py [RUNNER] BINARY
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

FIXTURES = Path(__file__).resolve().parent.parent / "tests/fixtures"
GAME = [*sys.argv[1:], "--data-dir", "сохранения"]

RESULTS = json.loads((FIXTURES / "edition-2/results.json").read_text())
Answer = dict[str, Any]


def run(words: str, status: int = 0, typed: str = "") -> str:
    done = subprocess.run([*GAME, *words.split()], cwd=HOME, input=typed, capture_output=True, encoding="utf-8")
    assert done.returncode == status, (words, done.returncode, done.stderr)
    return done.stdout


class Sitting:
    def __init__(self, words: str) -> None:
        command = [*GAME, "play", "--json", *words.split()]
        self.process = subprocess.Popen(command, cwd=HOME, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.state = self.read()

    def read(self) -> Answer:
        assert self.process.stdout
        return json.loads(self.process.stdout.readline())

    def send(self, line: str) -> Answer:
        assert self.process.stdin
        self.process.stdin.write(f"{line}\r\n".encode())
        self.process.stdin.flush()
        self.state = self.read()
        assert self.state["error"] is None, (line, self.state["error"])
        return self.state

    def follow_hints(self, most: int) -> "Sitting":
        for _ in range(most):
            if self.state["outcome"] is None:
                self.send(self.send("hint")["hint"])
        return self

    def close(self) -> Answer:
        self.process.communicate()
        assert self.process.returncode == 0
        return self.state


def try_commands() -> None:
    assert json.loads(run("escape check - --room tower --json", typed=run("escape solve --room tower")))["safe"]
    assert abs(json.loads(run("duel odds --set witcher.hp=200 --json"))["best"] - 0.237298069) < 1e-8
    assert "Кольчуга" in run("items --lang ru")
    run("escape check missing.txt", status=2)
    for words in ["escape generate --rules group", "packs odds fair rare", "duel play --policy best", "hunt list", "keys"]:
        assert run(words)


def try_saves_and_locks() -> None:
    for _ in range(2):
        run("packs open fair rare --keep")
    assert sum(item["count"] for item in json.loads(run("inventory --json"))["items"]) == 10
    sitting = Sitting("")
    run("packs open fair rare --keep", status=2)
    sitting.send("отправить 1")
    sitting.close()
    assert len(Sitting("").close()["room"]["played"]) == 1
    (HOME / "сохранения/default.json").write_text("{")
    assert json.loads(run("inventory --json"))["items"], "the backup is read"
    shutil.copy(FIXTURES / "save-format-2-fight.json", HOME / "сохранения/old.json")
    assert Sitting("--profile old --hunt").close()["hunt"]["edition"] == 1


def try_a_tale() -> None:
    run("tale new сказка.toml")
    run("tale new сказка.toml", status=2)
    assert json.loads(run("tale check сказка.toml --json"))["playable"]
    assert Sitting("--tale сказка.toml").follow_hints(500).close()["outcome"] == "won"


def try_a_hunt() -> None:
    """It is left and resumed halfway."""
    Sitting("--hunt --school wolf --seed wolf-1").follow_hints(60).close()
    end = Sitting("--hunt").follow_hints(2000).close()
    [replay] = (HOME / "сохранения/replays").iterdir()
    result = json.loads(run(f"hunt replay {replay.relative_to(HOME)} --json"))
    assert (result["outcome"], result["score"]) == (end["outcome"], end["score"]), (result, end["score"])
    review = json.loads(run(f"hunt review {replay.relative_to(HOME)} --json"))
    last = review["moments"][-1]
    assert abs(last["before"] - last["cost"] + last["luck"] - (end["outcome"] == "won")) < 1e-9, last
    assert review["skill"] == 100, "the hints give nothing away"


def try_puzzles() -> None:
    for kind in ["read", "mend", "move", "plan", "gear", "fight"]:
        code = json.loads(run(f"puzzle make --kind {kind} --level 3 --seed 1 --json"))["code"]
        sitting = Sitting(f"--puzzle {code}")
        assert sitting.state["scene"] == "puzzle"
        assert sitting.send("skip")["scene"] == "puzzle-over"
        sitting.close()


def try_recorded_hunts() -> None:
    for school, result in RESULTS.items():
        shutil.copy(FIXTURES / f"edition-2/{school}.replay", HOME)
        assert json.loads(run(f"hunt replay {school}.replay --json")) == result


for trial in [try_commands, try_saves_and_locks, try_a_tale, try_puzzles, try_a_hunt, try_recorded_hunts]:
    with tempfile.TemporaryDirectory() as folder:
        HOME = Path(folder)
        trial()
    print(trial.__name__.removeprefix("try_").replace("_", " "), "ok", flush=True)
