"""Checks large MathMaster boards in which most numbers are hidden, and counts those decided."""

import argparse
import json
import resource
import subprocess
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

from _common import build, print_table

Cell = tuple[int, int]
Board = dict[str, object]

SIDE = 41
SORTS = (
    "tray",
    "tray with decoys",
    "tray, no stored answer",
    "tray, mistyped",
    "no tray",
    "no tray, no stored answer",
    "no tray, mistyped",
)


def _equation(rng: Random, given: list[str], most: int) -> list[str] | None:
    """A true equation that agrees with the tokens given, of which the empty ones are free."""
    for _ in range(60):
        tokens = [
            token or (rng.choice("++--*/") if place % 2 else str(rng.randint(2, most)))
            for place, token in enumerate(given[:-2])
        ]
        terms, sign = [], 1
        for operator, number in zip(["+", *tokens[1::2]], map(int, tokens[::2])):
            if operator in "+-":
                sign = 1 if operator == "+" else -1
                terms.append(float(sign * number))
            else:
                terms[-1] = terms[-1] * number if operator == "*" else terms[-1] / number
        value = sum(terms)
        if all(term.is_integer() for term in terms) and 1 <= value <= most:
            if given[-1] in ("", str(int(value))):
                return [*tokens, "=", str(int(value))]
    return None


def _crossword(rng: Random, numbers: int, most: int, lengths: tuple[int, ...]) -> dict[Cell, str]:
    """Equations that cross at their numbers."""
    grid = {(SIDE // 2, SIDE // 2): str(rng.randint(2, most))}
    known = list(grid)
    patience = rng.choice((2, 20))  # how many tries go to closing a loop, for each loose end
    for attempt in range(40000):
        if len(known) >= numbers:
            break
        (row, column), length = rng.choice(known), rng.choice(lengths)
        down, back = rng.randint(0, 1), rng.randrange(0, length, 2)
        line = [
            (row + i * down, column + i * (1 - down)) for i in range(-back - 1, length - back + 1)
        ]
        cells = line[1:-1]
        crossings = sum(cell in grid for cell in cells)
        if any(cell in grid for cell in line[::2]) or (crossings < 2 and attempt % patience):
            continue
        if all(0 <= min(cell) and max(cell) < SIDE for cell in cells):
            tokens = _equation(rng, [grid.get(cell, "") for cell in cells], most)
            known += [cell for cell in cells[::2] if tokens and cell not in grid]
            grid.update(zip(cells, tokens or ()))
    return grid


def _rows(grid: dict[Cell, str]) -> list[str]:
    return [" ".join(grid.get((r, c), ".") for c in range(SIDE)) for r in range(SIDE)]


def make_board(sort: str, blanks: int, most: int, percent: int, lengths: tuple[int, ...]) -> Board:
    """So many blanks, as this share of the numbers, and a few operators in long equations."""
    rng = Random(f"{sort} {blanks} {most} {percent} {lengths}")
    answer = _crossword(rng, blanks * 100 // percent + 1, most, lengths)
    numbers = sorted(cell for cell, token in answer.items() if token.isdigit())
    operators = sorted(cell for cell, token in answer.items() if token in "+-*/")
    hidden = rng.sample(operators, blanks // 20 * (len(lengths) - 1))
    hidden += rng.sample(numbers, min(blanks - len(hidden), len(numbers) - 1))
    grid = answer | dict.fromkeys(hidden, "?")
    if "mistyped" in sort:
        cell = rng.choice([cell for cell in numbers if cell not in hidden])
        grid[cell] = str(int(grid[cell]) + 1)
    board: Board = {"kind": "mathmaster", "grid": _rows(grid), "rules": {"max": max(most, 99)}}
    if "," not in sort:
        board["solution"] = _rows(answer)
    if sort.startswith("tray"):
        decoys = [str(rng.randint(1, most)) for _ in range(5 * ("decoys" in sort))]
        board["tray"] = [answer[cell] for cell in sorted(hidden)] + decoys
    return board


def boards_of(sort: str, percent: int) -> Iterator[Board]:
    for blanks, most, lengths in product((60, 100), (40, 99, 199), ((5,), (5, 7))):
        yield make_board(sort, blanks, most, percent, lengths)


def _check(cli: Path, board: Board, effort: int) -> tuple[bool, float]:
    """Whether the count of answers is decided, and the seconds of CPU time."""
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(board, file)
        file.flush()
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = [str(cli), "check", "--json", f"--effort={effort}", file.name]
        report = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return report["boards"][0]["verdict"] != "undecided", seconds


def main(build_dir: Path, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench/run sums", description=__doc__)
    parser.add_argument("--effort", type=int, default=1, help="multiply the budget")
    options = parser.parse_args(arguments)
    cli = build(build_dir, "src/puzzlewright-cli")

    rows = []
    for sort, percent in product(SORTS, (70, 90)):
        boards = boards_of(sort, percent)
        decided, seconds = zip(*(_check(cli, board, options.effort) for board in boards))
        times = (sorted(seconds)[len(seconds) // 2], max(seconds))
        count = f"{sum(decided)} of {len(decided)}"
        rows.append([sort, f"{percent} %", count, *(f"{t:.2f} s" for t in times)])
    print_table(("Sort", "Hidden", "Decided", "Median", "Slowest"), rows)
    return 0
