"""Measures inferring and validating a game's own level file."""

import json
import statistics
import subprocess
import tempfile
from pathlib import Path

from _common import build
from packs import MEGABYTE, REPEATS, measure, report_target

LEVELS = 1000
CODES = {".": "-1", "#": "5"}


def write_script(path: Path, grids: list[list[str]], count: int) -> Path:
    with path.open("w") as file:
        file.write("export const LEVELS = [\n")
        for number in range(count):
            file.write(f"  {{\n    name: 'Level {number + 1}',\n    board: [\n")
            for row in grids[number % len(grids)]:
                file.write(f"      [{', '.join(CODES.get(cell, cell) for cell in row)}],\n")
            file.write("    ],\n  },\n")
        file.write("];\n")
    return path


def main(build_dir: Path, _: list[str]) -> int:
    cli = str(build(build_dir, "src/puzzlewright-cli"))
    settings = f"akari --size 15 --goal unique --difficulty easy --seed 1 --count {LEVELS}"
    pack = json.loads(subprocess.check_output([cli, "generate", *settings.split()]))
    grids = [board["grid"] for board in pack["boards"]]

    print(
        "Checking a JavaScript file of 15×15 levels (about 1 s; ten times the file, 12 times that)"
    )
    with tempfile.TemporaryDirectory() as folder:
        files = [write_script(Path(folder) / f"{n}.js", grids, n) for n in (LEVELS, 10 * LEVELS)]
        turns = [[measure(cli, "check", "--json", file) for file in files] for _ in range(REPEATS)]
        small = min(cost.cpu_seconds for cost, _ in turns)
        ratio = statistics.median(large.cpu_seconds / cost.cpu_seconds for cost, large in turns)
        met = report_target(
            all(cost.status == 0 for turn in turns for cost in turn)
            and small < 1.5
            and ratio <= 12,
            f"{LEVELS} levels, {files[0].stat().st_size / MEGABYTE:.1f} MB: {small:.2f} s of CPU; "
            f"ten times as many, {ratio:.1f} times that and {turns[0][1].megabytes:.0f} MB",
        )
    return 0 if met else 1
