"""How steep ramps come out over many seeds, and what they cost."""

import argparse
import json
import resource
import subprocess
from pathlib import Path

from _common import build, percentile, print_table

RAMPS = (
    "akari --size 5..12 --difficulty easy..expert --count 30",
    "akari --goal unique --size 5..12 --difficulty easy..expert --count 30",
    "akari --goal unique --size 5..7 --difficulty easy --count 20",
    "mathmaster --level 1..40 --count 30",
    "mathmaster --level 1..10 --count 10",
)

# A ramp takes the seeds after its own too.
SEED_STEP = 1000


def measure(cli: Path, words: str, seed: int) -> tuple[float, float]:
    """The steepest step as a share of the rise, and the processor's seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    output = subprocess.check_output([str(cli), "generate", *words.split(), "--seed", str(seed)])
    seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
    curve = [board["challenge"] for board in json.loads(output)["boards"]]
    steps = [high - low for low, high in zip(curve, curve[1:])]
    if min(steps) < 0:
        raise SystemExit(f"{words} --seed {seed}: the challenge falls")
    return max(steps) / (curve[-1] - curve[0]), seconds


def main(build_dir: Path, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="ramps", description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="for each ramp (default: 20)")
    seeds = range(SEED_STEP, (parser.parse_args(arguments).seeds + 1) * SEED_STEP, SEED_STEP)
    cli = build(build_dir, "src/puzzlewright-cli")
    rows = []
    too_steep = False
    for words in RAMPS:
        shares, seconds = zip(*(measure(cli, words, seed) for seed in seeds))
        too_steep |= max(shares) > 1 / 8
        steepest = [f"1/{1 / percentile(shares, percent):.1f}" for percent in (50, 100)]
        rows.append([f"`{words}`", *steepest, f"{percentile(seconds, 50):.1f}"])
    print_table(["Ramp", "Steepest step, median", "Worst", "CPU seconds"], rows)
    return int(too_steep)
