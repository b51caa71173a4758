#!/usr/bin/env python3
"""Try a built game as a user would: its commands, saves and locks, a tale, and a whole hunt on hints.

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
# The same on every system. Unlike a replay's score, it changes when the hints are measured again.
SCORE_ON_HINTS = 2305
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
    expected = RESULTS["wolf"] | {"score": SCORE_ON_HINTS}
    Sitting(f"--hunt --school wolf --seed {expected['seed']}").follow_hints(60).close()
    end = Sitting("--hunt").follow_hints(2000).close()
    assert (end["outcome"], end["score"]) == ("won", SCORE_ON_HINTS), (end["outcome"], end["score"])
    [replay] = (HOME / "сохранения/replays").iterdir()
    assert json.loads(run(f"hunt replay {replay.relative_to(HOME)} --json")) == expected


def try_recorded_hunts() -> None:
    for school, result in RESULTS.items():
        shutil.copy(FIXTURES / f"edition-2/{school}.replay", HOME)
        assert json.loads(run(f"hunt replay {school}.replay --json")) == result


for trial in [try_commands, try_saves_and_locks, try_a_tale, try_a_hunt, try_recorded_hunts]:
    with tempfile.TemporaryDirectory() as folder:
        HOME = Path(folder)
        trial()
    print(trial.__name__.removeprefix("try_").replace("_", " "), "ok", flush=True)
