#!/usr/bin/env python3
"""Record the README's animation and the manual's stills from the real game.

Usage: docs/media/record.py [BINARY]   (default: target/release/griffinlock)
It needs a Unix system, `pip install pillow pyte` and the DejaVu Sans Mono font.
"""

import json
import os
import select
import shutil
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

MEDIA = Path(__file__).resolve().parent
ROOT = MEDIA.parent.parent
BINARY = sys.argv[1] if len(sys.argv) > 1 else ROOT / "target/release/griffinlock"
SCRATCH = tempfile.TemporaryDirectory()
TACTICS = ["attack", "igni", "listen", "flee", "guard", "quen", "yrden", "aard", "axii"]
CELL = (9, 18)
FRAME_SECONDS = 0.08
PAPER = "14121c"
SAVE = ROOT / "tests/fixtures/save-format-1.json"
PUZZLE = "glp-read2.5-13-2-4-9-m7.0s5-2s5-2s5-3s5-4s1-4s4-6s4.10.p7x10.r.1.uy"
F1, F2, F3, DOWN, RIGHT = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1b[B", "\x1b[C"
NEW_FIGHT = [(F3, 0.5), ("r", 0.5), ("y", 0.5), (DOWN, 0.2), ("\x1b", 0.5)]
SHADES = {"░": 0.25, "▒": 0.5, "▓": 0.75}
RISING = "▁▂▃▄▅▆▇█"

Cells = list[list[pyte.screens.Char]]


class Game:
    """The game in a pseudo-terminal, with a copy of its screen kept for every frame."""

    def __init__(self, size: tuple[int, int], seed: str, save: Path | None = None, words: Sequence[str] = ()) -> None:
        self.folder = tempfile.TemporaryDirectory()
        if save:
            shutil.copy(save, Path(self.folder.name) / "default.json")
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.frames: list[Cells] = []
        self.line, terminal = os.openpty()
        termios.tcsetwinsize(terminal, size[::-1])
        self.process = subprocess.Popen(
            [BINARY, "--data-dir", self.folder.name, "--seed", seed, *words],
            stdin=terminal,
            stdout=terminal,
            env={"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"},
            start_new_session=True,
        )

    def play(self, *steps: tuple[str, float]) -> "Game":
        """Each step is some keys, and how many seconds to watch after them."""
        for keys, seconds in steps:
            os.write(self.line, keys.encode())
            for _ in range(max(1, round(seconds / FRAME_SECONDS))):
                self.take_frame()
        return self

    def rewind(self) -> "Game":
        """Leaves the frames so far out of the recording."""
        self.frames.clear()
        return self

    def take_frame(self) -> None:
        due, output = time.monotonic() + FRAME_SECONDS, b""
        while time.monotonic() < due or output and not output.endswith(b"\x1b[?2026l"):
            if select.select([self.line], [], [], 0.005)[0]:
                output += os.read(self.line, 1 << 16)
        self.stream.feed(output)
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        self.frames.append([[row[x] for x in range(self.screen.columns)] for row in rows])

    def finish(self) -> list[Cells]:
        self.process.terminate()
        while self.process.poll() is None:
            if select.select([self.line], [], [], 0.05)[0]:
                os.read(self.line, 1 << 16)
        self.folder.cleanup()
        return self.frames


@cache
def tile(cell: pyte.screens.Char) -> Image.Image:
    ink, ground = ("#" + (PAPER if colour == "default" else colour) for colour in (cell.fg, cell.bg))
    if cell.reverse:
        ink, ground = ground, ink
    (width, height), image = CELL, Image.new("RGB", CELL, ground)
    if cell.data in SHADES:
        return Image.blend(image, Image.new("RGB", CELL, ink), SHADES[cell.data])
    if cell.data == "▀":
        image.paste(ink, (0, 0, width, height // 2))
    elif cell.data and cell.data in RISING:
        image.paste(ink, (0, height - height * (RISING.index(cell.data) + 1) // 8, width, height))
    else:
        font = ImageFont.truetype("DejaVuSansMono-Bold.ttf" if cell.bold else "DejaVuSansMono.ttf", 15)
        ImageDraw.Draw(image).text((0, 0), cell.data, ink, font)
    return image


def picture(cells: Cells) -> Image.Image:
    image = Image.new("RGB", (len(cells[0]) * CELL[0], len(cells) * CELL[1]))
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            image.paste(tile(cell), (x * CELL[0], y * CELL[1]))
    return image


def save_after(words: list[str], commands: list[str]) -> Path:
    """A save that `play` has made."""
    folder = Path(SCRATCH.name) / str(len(os.listdir(SCRATCH.name)))
    typed = "\n".join(commands).encode()
    subprocess.run([BINARY, "play", "--data-dir", folder, *words], input=typed, capture_output=True, check=True)
    return folder / "default.json"


def before_a_second_phase() -> tuple[Path, list[str]]:
    """The recorded hunt two turns before its first great monster changes shape, and the keys of the next three."""
    results = json.loads((ROOT / "tests/fixtures/edition-2/results.json").read_text())
    words = ["--hunt", "--school", "wolf", "--seed", results["wolf"]["seed"]]
    game = subprocess.Popen(
        [BINARY, "play", "--json", "--data-dir", Path(SCRATCH.name) / "hints", *words],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    assert game.stdin and game.stdout
    commands: list[str] = []
    game.stdout.readline()
    change = None
    while change is None or len(commands) < change + 1:
        print("hint", file=game.stdin, flush=True)
        commands.append(json.loads(game.stdout.readline())["hint"])
        print(commands[-1], file=game.stdin, flush=True)
        fight = json.loads(game.stdout.readline())["fight"]
        if change is None and fight and fight["monster_hp"] <= (fight["second_phase_hp"] or -1):
            change = len(commands)
    game.communicate()
    return save_after(words, commands[: change - 2]), [str(TACTICS.index(it) + 1) for it in commands[change - 2 :]]


def record_demo() -> None:
    room = [("", 1.6), ("s", 1.0), (DOWN, 0.4), ("11", 0.9), ("s", 1.8), (" ", 1.0), ("+", 5.5)]
    room += [("o", 0.6), ("7580", 0.6), ("\r", 2.6)]
    pack = [("o", 2.0), ("\r", 1.0), (RIGHT + "\r", 1.0), (" ", 2.6), ("\r", 2.0), ("w", 0.8)]
    collection = [("", 1.0), (RIGHT, 0.7), (DOWN, 0.9), (DOWN, 0.9), ("]", 1.2), (RIGHT, 0.9), (DOWN, 0.9), ("]", 1.6)]
    lair, keys = before_a_second_phase()
    frames = Game((80, 24), "2").play(("", 0.5)).rewind().play(*room).finish()
    frames += Game((80, 24), "3").play((F2, 0.5)).rewind().play(*pack).finish()
    frames += Game((80, 24), "3", lair).play(("\x1b", 1.0)).rewind().play(("", 0.8), *((key, 2.0) for key in keys)).finish()
    frames += Game((80, 24), "3", SAVE).play(("\x1b", 0.5), (F2, 4.0), ("\r", 1.0)).rewind().play(*collection).finish()
    pictures = [picture(cells) for cells in frames]
    # One palette for all frames lets each be stored as its difference from the last.
    samples = pictures[::12]
    strip = Image.new("RGB", (pictures[0].width, pictures[0].height * len(samples)))
    for place, sample in enumerate(samples):
        strip.paste(sample, (0, place * sample.height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in pictures)
    first.save(MEDIA / "demo.gif", save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


def record_stills() -> None:
    stills = {
        "escape": ((140, 40), [(F1, 0.5), ("n", 0.3), ("n", 1.0)]),
        "inventory": ((160, 48), [(F2, 4.0), ("\r", 0.6), (RIGHT * 6, 3.0)]),
        "duel": ((160, 48), [*NEW_FIGHT, ("7", 2.0), (DOWN, 0.5)]),
        "map": ((160, 48), [(F1 + "g", 0.5), ("\r", 0.5), ("\r", 0.5), (RIGHT * 3, 1.5)]),
    }
    for name, (size, steps) in stills.items():
        frames = Game(size, "3", SAVE).play(("", 0.5), *steps).finish()
        save_still(name, frames[-1])
    review = ["hunt", "review", "--watch", str(ROOT / "tests/fixtures/edition-2/bear.replay")]
    save_still("review", Game((140, 40), "3", words=review).play(("", 6.0), ("n", 0.5)).finish()[-1])
    puzzle = save_after(["--puzzle", PUZZLE], [])
    save_still("puzzle", Game((100, 30), "3", puzzle).play(("", 1.0), ("\x1b", 0.5), (DOWN * 3, 1.0)).finish()[-1])


def save_still(name: str, cells: Cells) -> None:
    image = picture(cells).quantize(255, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    image.save(MEDIA / f"{name}.png", optimize=True)


if __name__ == "__main__":
    record_demo()
    record_stills()
