"""Generates many boards for each of generator 2's settings, and holds each to what was asked."""

import argparse
import json
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from _common import build, print_table

Board = dict[str, Any]

GRADES = "easy", "medium", "hard", "expert"
ORDERS = [
    *(f"akari --size 9 --difficulty {grade}" for grade in GRADES),
    *(f"akari --goal unique --difficulty {grade}" for grade in GRADES),
    "akari --clues 0,1,2",
    "akari --goal unique --clues 1,2",
    "akari --goal unique --size 9 --symmetry rotate4 --walls 35",
    *(
        f"akari --size 7 --teaches {technique}"
        for technique in ("clue", "only-source", "diagonal", "shared-clues", "what-if")
    ),
    "mathmaster --level 3 --operators +,- --max 20",
    "mathmaster --level 3 --operators +,- --max 20 --results prime",
    "mathmaster --level 18 --operators +,-,* --max 50",
    "mathmaster --level 18 --operators +,-,* --max 50 --mode pro --results even",
    "mathmaster --level 30 --operators +,-,*,/ --max 100",
    "mathmaster --level 12 --min 10 --max 99 --mode advanced",
    "mathmaster --level 25 --max-size 7x11",
    *(
        f"mathmaster --teaches {technique}"
        for technique in ("last-blank", "tray", "boss-rule", "last-place", "crossing", "what-if")
    ),
    "mathmaster --mode crossword --operators +,- --max 20",
    *(f"mathmaster --mode crossword --difficulty {grade}" for grade in GRADES),
]
# These get so many times fewer boards.
SLOW = {
    "akari --goal unique --difficulty expert": 5,
    "mathmaster --mode crossword --difficulty expert": 25,
}


def find_departures(asked: dict[str, str], board: Board) -> Iterator[str]:
    """The names of the settings that an exported board does not meet."""
    rows = [row.split() if board["kind"] == "mathmaster" else row for row in board["solution"]]
    tokens = {token for row in rows for token in row}.union(board.get("tray", []))
    numbers = [int(token) for token in tokens if token.isdigit()]
    tests: dict[str, Callable[[str], object]] = {
        "--difficulty": lambda grade: board["difficulty"] == grade,
        "--teaches": lambda technique: board["teaches"] == technique,
        "--results": lambda rule: board["rules"]["results"] == rule,
        "--clues": lambda digits: all(str(number) in digits for number in numbers),
        "--operators": lambda given: all(t.isdigit() or t in f"{given}=." for t in tokens),
        "--min": lambda least: min(numbers) >= int(least),
        "--max": lambda most: max(numbers) <= int(most),
        "--max-size": lambda size: all(
            side <= int(most) for side, most in zip((len(rows[0]), len(rows)), size.split("x"))
        ),
    }
    yield from (name for name, value in asked.items() if name in tests and not tests[name](value))
    if board["generator"]["fallback"]:
        yield "fallback"


def count_faults(cli: Path, order: str, count: int) -> tuple[int, int, int]:
    """The boards that are missing, that have a finding, and that depart from the order."""
    words = order.split()
    common = "--generator", "2", "--seed", "1", "--count", str(count)
    pack = subprocess.run([cli, "generate", *words, *common], capture_output=True).stdout
    if not pack:
        return count, 0, 0
    check = subprocess.run(
        [cli, "check", "--json", "--warn", "all", "-"], input=pack, capture_output=True
    )
    boards = json.loads(pack)["boards"]
    asked = dict(zip(words[1::2], words[2::2]))
    return (
        count - len(boards),
        sum(bool(report["findings"]) for report in json.loads(check.stdout)["boards"]),
        sum(any(find_departures(asked, board)) for board in boards),
    )


def main(build_dir: Path, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench/run orders", description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="boards for each setting")
    options = parser.parse_args(arguments)
    cli = build(build_dir, "src/puzzlewright-cli")
    counts = {order: max(options.count // SLOW.get(order, 1), 1) for order in ORDERS}
    faults = {order: count_faults(cli, order, count) for order, count in counts.items()}
    print_table(
        ("Settings", "Boards", "Missing", "With a finding", "Not as asked"),
        [(order, str(counts[order]), *map(str, faults[order])) for order in ORDERS],
    )
    return int(any(map(any, faults.values())))
