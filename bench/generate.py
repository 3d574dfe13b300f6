"""Measures the generators beside Simon Tatham's Light Up, in CPU time on one thread."""

import argparse
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from _common import build, print_table

# Ours, and the number that Light Up gives its easy, tricky and hard.
DIFFICULTIES = {"easy": 0, "medium": 1, "hard": 2}
# The most that our time may be of theirs. An expert board is held against their 15×15 hard.
UNIQUE_SHARE = 0.1
EXPERT_SHARE = 2
TURNS = 3
# So many times as many easy boards are made, or starting the program would be most of the time.
EASY_FACTOR = 10
MATHMASTER = [
    *(
        f"--mode {mode} --level {level}"
        for mode in ("normal", "advanced", "pro")
        for level in (1, 25, 50)
    ),
    "--level 18 --operators +,-,* --max 50",
    "--mode crossword --size 11",
    "--mode crossword --size 11 --difficulty hard",
]


def cpu_seconds(*command: object) -> float:
    def so_far() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = so_far()
    subprocess.run([str(word) for word in command], check=True, capture_output=True)
    return so_far() - before


class Bench:
    """Each time is in milliseconds a board, with its share of starting the program."""

    def __init__(self, cli: Path, lightup: str, count: int, pack: Path) -> None:
        self.cli = cli
        self.lightup = lightup
        self.count = count
        self.pack = pack
        self.missed = 0

    def per_board(self, count: int, *command: object) -> float:
        return 1000 * cpu_seconds(*command) / count

    def theirs(self, size: int, difficulty: int, count: int) -> float:
        # 20 % walls under a half turn, as ours have, and a fixed seed.
        game = f"{size}x{size}b20s2d{difficulty}#1"
        return self.per_board(count, self.lightup, "--generate", count, game)

    def ours(self, settings: str, count: int) -> float:
        common = "--generator", 2, "--seed", 1, "--count", count, "--jobs", 1, "-o", self.pack
        return self.per_board(count, self.cli, "generate", *settings.split(), *common)

    def share(self, ours: float, theirs: float, most: float) -> str:
        self.missed += ours > most * theirs
        return f"{ours:.2f} ms ({ours / theirs:.3f}{', MISSED' if ours > most * theirs else ''})"

    def compare_akari(self) -> float:
        """Returns Light Up's time for the last row, which is 15×15 hard."""
        rows = []
        for size in 10, 15:
            for name, number in DIFFICULTIES.items():
                settings = f"akari --size {size} --difficulty {name} --goal"
                count = self.count * (EASY_FACTOR if name == "easy" else 1)
                # In turns, so that a change in the machine's speed meets all three alike.
                turns = [
                    (
                        self.theirs(size, number, count),
                        self.ours(f"{settings} unique", count),
                        self.ours(f"{settings} par", count),
                    )
                    for _ in range(TURNS)
                ]
                theirs, unique, par = (statistics.median(times) for times in zip(*turns))
                share = self.share(unique, theirs, UNIQUE_SHARE)
                rows.append((f"{size}×{size} {name}", f"{theirs:.2f} ms", share, f"{par:.2f} ms"))
        for size in 10, 15:
            settings = f"akari --size {size} --difficulty expert --goal"
            unique, par = (
                self.ours(f"{settings} {goal}", self.count) for goal in ("unique", "par")
            )
            share = self.share(unique, theirs, EXPERT_SHARE)
            rows.append((f"{size}×{size} expert", "", share, f"{par:.2f} ms"))
        print_table(("Akari", "sgt-lightup", "unique (ratio)", "par"), rows)
        return float(theirs)

    def compare_mathmaster(self, theirs: float) -> None:
        rows = []
        for settings in MATHMASTER:
            made = self.share(self.ours(f"mathmaster {settings}", self.count), theirs, 1)
            checked = self.per_board(self.count, self.cli, "check", "--jobs", 1, self.pack)
            rows.append((settings, made, f"{checked:.2f} ms"))
        print_table(("MathMaster", "generate (ratio to sgt-lightup 15×15 hard)", "check"), rows)


def main(build_dir: Path, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench/run generate", description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="boards for each figure")
    options = parser.parse_args(arguments)
    lightup = shutil.which("sgt-lightup", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if lightup is None:
        parser.error("sgt-lightup is missing: install the package sgt-puzzles")

    with tempfile.TemporaryDirectory() as folder:
        cli = build(build_dir, "src/puzzlewright-cli")
        bench = Bench(cli, lightup, options.count, Path(folder) / "pack.json")
        bench.compare_mathmaster(bench.compare_akari())
    return 1 if bench.missed > 0 else 0
