"""The Akari par as an integer program, solved by the `highs` program."""

import re
import resource
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

Cell = tuple[int, int]


def _bulb(cell: Cell) -> str:
    return f"bulb_{cell[0]}_{cell[1]}"


def _run(whites: set[Cell], cell: Cell, down: int, right: int) -> str:
    row, column = cell
    while (row - down, column - right) in whites:
        row, column = row - down, column - right
    return f"run_{row}_{column}_{down}"


def _constraints(rows: Sequence[str], whites: set[Cell]) -> Iterator[str]:
    bulbs_of: dict[str, list[str]] = defaultdict(list)
    for cell in sorted(whites):
        across, down = _run(whites, cell, 0, 1), _run(whites, cell, 1, 0)
        bulbs_of[across].append(_bulb(cell))
        bulbs_of[down].append(_bulb(cell))
        yield f"{across} + {down} - {_bulb(cell)} >= 1"
    for run, bulbs in bulbs_of.items():
        yield f"{' + '.join(bulbs)} - {run} = 0"
    for r, row in enumerate(rows):
        for c, token in enumerate(row):
            sides = sorted(whites & {(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)})
            if token.isdigit() and sides:
                yield f"{' + '.join(map(_bulb, sides))} = {token}"


def _program(rows: Sequence[str]) -> str:
    """In the LP file format, with the same variables and constraints as our LP relaxation."""
    whites = {(r, c) for r, row in enumerate(rows) for c, token in enumerate(row) if token == "."}
    constraints = "\n".join(_constraints(rows, whites))
    variables = "\n".join(sorted(set(re.findall(r"[a-z]\w+", constraints))))
    objective = "\n + ".join(map(_bulb, sorted(whites)))
    return f"minimize\n {objective}\nsubject to\n{constraints}\nbinary\n{variables}\nend\n"


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def solve(highs: str, rows: Sequence[str], limit: float) -> tuple[int, float]:
    """The par, or 0 if it was not proven within the limit, and the seconds of CPU time taken."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "par.lp").write_text(_program(rows))
        Path(folder, "options").write_text("threads = 1\nmip_rel_gap = 0\n")
        # HiGHS's own limit is on the wall clock, which would punish it for a busy machine.
        limited = ["prlimit", "--core=0", f"--cpu={limit:.0f}"]
        start = _children_seconds()
        done = subprocess.run(
            [*limited, highs, "--options_file", "options", "par.lp"],
            cwd=folder,
            capture_output=True,
            text=True,
        )
        seconds = _children_seconds() - start
    if done.returncode > 0:
        raise RuntimeError(f"HiGHS failed: {done.stderr or done.stdout}")
    optimum = re.search(r"Status +Optimal\s+Primal bound +(\S+)", done.stdout)
    return (round(float(optimum[1])) if optimum else 0), seconds
