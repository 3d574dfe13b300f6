"""Times Akari's live layers, and counts how often `fix` and `finish` do what a designer meant."""

import argparse
import itertools
import json
import random
import re
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from _common import build, percentile, print_table

PARTS = ("layers", "fix", "finish")
SIDES = (10, 15, 20, 25)
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
SAMPLE = 100
TRIES_FOR_A_SKETCH = 60

Board = dict[str, Any]
Cell = tuple[int, int]


def list_cells(side: int) -> list[Cell]:
    return [(row, column) for row in range(side) for column in range(side)]


def draw_walls(rng: random.Random, side: int, percent: int) -> set[Cell]:
    return {cell for cell in list_cells(side) if rng.random() * 100 < percent}


def place_bulbs(rng: random.Random, side: int, walls: set[Cell]) -> set[Cell]:
    white = set(list_cells(side)) - walls
    bulbs: set[Cell] = set()
    lit: set[Cell] = set()
    for row, column in rng.sample(sorted(white), len(white)):
        if (row, column) not in lit:
            bulbs.add((row, column))
            for down, right in STEPS:
                ray = ((row + down * n, column + right * n) for n in itertools.count())
                lit.update(itertools.takewhile(white.__contains__, ray))
    return bulbs


def number_walls(rng: random.Random, side: int, walls: set[Cell], percent: int) -> list[str]:
    """So many percent of the walls show what one random solution puts beside them."""
    bulbs = place_bulbs(rng, side, walls)

    def spell(row: int, column: int) -> str:
        if (row, column) not in walls:
            return "."
        beside = sum((row + down, column + right) in bulbs for down, right in STEPS)
        return str(beside) if rng.random() * 100 < percent else "#"

    return ["".join(spell(row, column) for column in range(side)) for row in range(side)]


def run(cli: Path, command: str, boards: Sequence[Board] = ()) -> list[Board]:
    pack = json.dumps({"format": "puzzlewright", "version": 1, "boards": boards})
    result = subprocess.run([cli, *command.split()], input=pack, capture_output=True, text=True)
    return list(json.loads(result.stdout)["boards"])


def classic(rows: Sequence[str]) -> Board:
    return {"kind": "akari", "goal": "unique", "grid": rows}


def time_layers(timer: Path) -> None:
    rng = random.Random(1)
    table = []
    for side in SIDES:
        mixes = itertools.product((10, 15, 20, 25, 30), (0, 25, 50))
        grids = [number_walls(rng, side, draw_walls(rng, side, w), clues) for w, clues in mixes]
        output = subprocess.check_output([timer, *map("|".join, grids)], text=True)
        lines = [list(map(float, line.split())) for line in output.splitlines()]
        row = [f"{side}×{side}", str(len(lines))]
        for laps in 1, 2, 3:
            times = [sum(line[:laps]) * 1000 for line in lines]
            row.append(f"{percentile(times, 50):.0f} ({max(times):.0f})")
        table.append([*row, str(sum(all(line[3:]) for line in lines))])
    print("Milliseconds of CPU time since the edit: the median, and the longest.\n")
    print_table(["Size", "Boards", "Verdict", "Forced", "Forced at par", "Complete"], table)


def mistype(rng: random.Random, board: Board) -> Board:
    """One clue is wrong in the grid; the stored solution shows no numbers."""
    text = "|".join(board["grid"])
    clue = rng.choice(list(re.finditer(r"\d", text)))
    digit = rng.choice("01234".replace(clue[0], ""))
    grid = (text[: clue.start()] + digit + text[clue.end() :]).split("|")
    return {**board, "grid": grid, "solution": [re.sub(r"\d", "#", r) for r in board["solution"]]}


def count_restored(cli: Path) -> None:
    rng = random.Random(2)
    table = []
    for goal in "unique", "par":
        made = run(cli, f"generate akari --size 10 --goal {goal} --seed 1 --count {SAMPLE}")
        made = [board for board in made if re.search(r"\d", "".join(board["grid"]))]
        fixed = run(cli, "fix -", [mistype(rng, board) for board in made])
        restored = sum(a["grid"] == b["grid"] for a, b in zip(made, fixed, strict=True))
        table.append([goal, str(len(made)), str(restored)])
    print_table(["Goal", "Mistyped clues", "Restored"], table)


def find_sketches(cli: Path) -> Iterator[list[str]]:
    """Random walls for which one of a few random solutions gives a unique board without 3 or 4."""
    rng = random.Random(3)
    while True:
        tries = []
        for _ in range(SAMPLE):
            walls = draw_walls(rng, 10, rng.randint(18, 35))
            numbered = (number_walls(rng, 10, walls, 100) for _ in range(TRIES_FOR_A_SKETCH))
            tries += [classic([re.sub("[34]", "#", row) for row in rows]) for rows in numbered]
        reports = run(cli, "check --json -", tries)
        unique = (b["grid"] for b, r in zip(tries, reports, strict=True) if r["solutions"] == "one")
        for _, alike in itertools.groupby(unique, lambda rows: re.sub(r"\d", "#", "".join(rows))):
            yield next(alike)


def count_finished(cli: Path) -> None:
    rng = random.Random(4)
    completions = list(itertools.islice(find_sketches(cli), SAMPLE))
    table = []
    for percent in 0, 20:

        def keep_some(clue: re.Match[str]) -> str:
            return clue[0] if rng.random() * 100 < percent else "#"

        sketches = [classic([re.sub(r"\d", keep_some, r) for r in rows]) for rows in completions]
        reports = run(cli, "check --json -", run(cli, "finish --clues 0,1,2 -", sketches))
        finished = sum(report["verdict"] == "approved" for report in reports)
        table.append([f"{percent}%", str(len(sketches)), str(finished)])
    print_table(["Clues given", "10×10 sketches", "Finished with 0, 1 and 2"], table)


def main(build_dir: Path, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench/run authoring", description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    only = parser.parse_args(arguments).only
    cli = build(build_dir, "src/puzzlewright-cli")
    if only in (None, "layers"):
        time_layers(build(build_dir, "bench/layer-timer"))
    if only in (None, "fix"):
        count_restored(cli)
    if only in (None, "finish"):
        count_finished(cli)
    return 0
