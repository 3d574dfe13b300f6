"""Times the Akari par on random and drawn boards, beside binary search and HiGHS."""

import argparse
import itertools
import json
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import _drawn
import _highs
import _plot
from _common import build, percentile, print_table

OURS, HIGHS, BINARY_SEARCH = "Puzzlewright", "HiGHS", "Binary search"
PARTS = ("baselines", "drawn", "sizes", "limits")
TIME_HEADING = ("Boards", "Proven", "In all", "Median", "95th percentile", "Slowest")
CANCEL_AFTER = (0.01, 0.05, 0.1, 0.2, 0.5, 2.0)


@dataclass(frozen=True)
class Result:
    rows: list[str]
    lower: int  # both 0 where nothing is known
    upper: int
    seconds: float
    kilobytes: int = 0  # the most that the process has used so far

    @property
    def proven(self) -> bool:
        return 0 < self.lower == self.upper


def board_specs(sides: Sequence[int], walls: Sequence[int], clues: Sequence[int]) -> list[str]:
    """A seeded square board for each side, percentage of walls and percentage of them numbered."""
    mixes = enumerate(itertools.product(sides, walls, clues))
    return [f"{seed},{side},{side},{wall},{clue}" for seed, (side, wall, clue) in mixes]


def run_timer(timer: Path, boards: Sequence[str], *options: str) -> list[Result]:
    output = subprocess.run([timer, *options, *boards], check=True, stdout=subprocess.PIPE).stdout
    lines = (line.split() for line in output.decode().splitlines())
    return [
        Result(rows.split("|"), int(lower), int(upper), float(seconds), int(kilobytes))
        for rows, lower, upper, seconds, kilobytes in lines
    ]


def find_highs(options: argparse.Namespace) -> str | None:
    if highs := shutil.which(options.highs):
        return str(Path(highs).resolve())
    print(f"HiGHS is skipped: there is no `{options.highs}`. conda-forge has it.\n")
    return None


def run_highs(highs: str, rows: list[str], limit: int) -> Result:
    par, seconds = _highs.solve(highs, rows, limit)
    return Result(rows, par, par, seconds)


def duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"


def time_row(name: str, results: Sequence[Result]) -> list[str]:
    seconds = [result.seconds for result in results]
    times = (sum(seconds), *(percentile(seconds, percent) for percent in (50, 95, 100)))
    return [name, str(len(results)), str(sum(r.proven for r in results)), *map(duration, times)]


def print_ratios(name: str, ours: Sequence[Result], theirs: Sequence[Result]) -> None:
    """A baseline's time limit counts as its time, so each ratio is a lower bound."""
    ratio = sum(r.seconds for r in theirs) / sum(r.seconds for r in ours)
    line = f"{name} takes {ratio:.0f} times as long in all"
    at_15 = [
        [r.seconds for r in rs if len(r.rows) == len(r.rows[0]) == 15] for rs in (ours, theirs)
    ]
    if at_15[0]:
        ratio = percentile(at_15[1], 95) / percentile(at_15[0], 95)
        line += f", and {ratio:.0f} times at the 95th percentile of the 15×15 boards"
    print(f"{line}.")


def count_disagreements(name: str, ours: Sequence[Result], theirs: Sequence[Result]) -> int:
    pairs = zip(ours, theirs, strict=True)
    wrong = [(a, b) for a, b in pairs if b.proven and not a.lower <= b.upper <= a.upper]
    for a, b in wrong:
        print(f"{name} says {b.upper}, but we say {a.lower} to {a.upper}:", *a.rows, sep="\n")
    return len(wrong)


def compare_with_baselines(timer: Path, options: argparse.Namespace) -> int:
    boards = options.packs or board_specs((7, 10, 15, 20, 25), (0, 3, 6, 10, 15, 20), (0, 35))
    ours = run_timer(timer, boards, f"--effort={options.effort}")
    if not ours:
        print("There is no Akari board to time.")
        return 1

    baselines: dict[str, list[Result]] = {}
    if highs := find_highs(options):
        baselines[HIGHS] = [run_highs(highs, result.rows, options.limit) for result in ours]
    baselines[BINARY_SEARCH] = run_timer(timer, boards, f"--binary-search={options.limit}")

    methods = {OURS: ours, **baselines}
    print_table(("Method", *TIME_HEADING), [time_row(*method) for method in methods.items()])
    for name, theirs in baselines.items():
        print_ratios(name, ours, theirs)
    wrong = sum(count_disagreements(name, ours, theirs) for name, theirs in baselines.items())
    print(f"Disagreements about a par: {wrong}.\n")
    if options.plot:
        proven = {name: [r.seconds for r in rs if r.proven] for name, rs in methods.items()}
        options.plot.write_text(_plot.proven_within(proven, len(ours)))
    return int(wrong > 0)


def time_family(timer: Path, family: str, effort: int) -> list[Result]:
    """Four sizes, each without clues and with 15 % of the walls numbered."""
    sides = (16, 19, 22, 25) if family == "lattice" else (20, 25, 30, 35)
    mixes = enumerate(itertools.product(sides, (0, 15)))
    boards = [{"kind": "akari", "grid": _drawn.draw(family, seed, *mix)} for seed, mix in mixes]
    with tempfile.NamedTemporaryFile("w", suffix=".json") as pack:
        json.dump({"boards": boards}, pack)
        pack.flush()
        return run_timer(timer, [pack.name], f"--effort={effort}")


def compare_drawn(timer: Path, options: argparse.Namespace) -> int:
    highs = find_highs(options)
    rows, wrong = [], 0
    for family in _drawn.FAMILIES:
        ours = time_family(timer, family, options.effort)
        rows.append(time_row(family, ours))
        if highs:
            theirs = [run_highs(highs, result.rows, options.limit) for result in ours]
            ratio = sum(r.seconds for r in theirs) / sum(r.seconds for r in ours)
            rows[-1] += [*time_row(family, theirs)[2:4], f"{ratio:.0f}×"]
            wrong += count_disagreements(HIGHS, ours, theirs)
    beside = ("HiGHS proves", "HiGHS in all", "Ratio") if highs else ()
    print_table(("Family", *TIME_HEADING, *beside), rows)
    return int(wrong > 0)


def time_sizes(timer: Path, effort: int) -> None:
    """From blank to finished, over sizes."""
    walls, clues = (0, 1, 2, 4, 7, 10, 14, 18, 23, 30), (0, 15, 35, 60, 100)
    groups = {
        "7 to 15": board_specs((7, 10, 12, 14, 15), walls, clues),
        "16 to 24": board_specs((16, 18, 20, 22, 24), walls, clues),
        "25": board_specs((25,) * 10, walls, clues),
        **{str(side): board_specs((side,), (3, 6, 10, 15, 20), (0, 35)) for side in (30, 40, 50)},
    }
    timed = {side: run_timer(timer, group, f"--effort={effort}") for side, group in groups.items()}
    print_table(("Side", *TIME_HEADING), [time_row(*group) for group in timed.items()])


def limits(timer: Path) -> None:
    """The largest boards, at the default budget."""
    boards = board_specs((128,), (0, 3, 10, 20), (0, 60))[1:]
    results = run_timer(timer, boards)
    stops = [r for s in CANCEL_AFTER for r in run_timer(timer, boards, f"--cancel-after={s}")]
    figures = (
        duration(max(r.seconds for r in results)),
        f"{max(r.upper / r.lower - 1 for r in results):.1%}",
        f"{max(r.kilobytes for r in results) / 1024:.0f} MB",
        duration(max(r.seconds for r in stops)),
    )
    heading = ("Slowest check", "Widest bounds", "Most memory", "Slowest to cancel")
    print_table(("Side", *heading), [("128", *figures)])


def main(build_dir: Path, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench/run par", description=__doc__)
    parser.add_argument(
        "packs", nargs="*", help="compare with the baselines on these boards instead"
    )
    parser.add_argument("--only", choices=PARTS, help="run just this part")
    parser.add_argument("--effort", type=int, default=1, help="multiply our budget")
    parser.add_argument("--limit", type=int, default=5, help="a baseline's seconds for each board")
    parser.add_argument("--highs", default="highs", help="the HiGHS program")
    parser.add_argument("--plot", type=Path, help="draw the comparison in this SVG file")
    options = parser.parse_args(arguments)
    parts = ["baselines"] if options.packs else [options.only] if options.only else PARTS
    timer = build(build_dir, "bench/par-timer")

    if "limits" in parts:
        limits(timer)
    if "sizes" in parts:
        time_sizes(timer, options.effort)
    status = compare_drawn(timer, options) if "drawn" in parts else 0
    return status | (compare_with_baselines(timer, options) if "baselines" in parts else 0)
