"""The cost of the audit on generated boards, beside that of the check, and how many it confirms."""

import argparse
import json
import resource
import subprocess
from pathlib import Path

from _common import build, print_table

SETTINGS = (
    "akari --size 10",
    "akari --size 25",
    "akari --size 25 --difficulty hard --generator 2",
    "akari --size 25 --walls 10 --difficulty expert",
    "akari --size 25 --goal unique --difficulty expert",
    "mathmaster --mode pro --level 50",
    "mathmaster --mode crossword --size 11",
)


def time_check(cli: Path, pack: bytes, *options: str) -> tuple[float, bytes]:
    """The CPU seconds of one check, and its report."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [str(cli), "check", "--json", "--jobs", "1", *options, "-"]
    report = subprocess.check_output(command, input=pack)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, report


def main(build_dir: Path, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench/run audit", description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="boards of each sort")
    count = parser.parse_args(arguments).count
    cli = build(build_dir, "src/puzzlewright-cli")
    rows = []
    for settings in SETTINGS:
        making = [str(cli), "generate", *settings.split(), "--seed", "1", "--count", str(count)]
        pack = subprocess.check_output(making, stderr=subprocess.DEVNULL)
        plain, _ = time_check(cli, pack)
        audited, report = time_check(cli, pack, "--audit")
        confirmed = sum(board["audit"] == "confirmed" for board in json.loads(report)["boards"])
        times = [f"{1000 * seconds / count:.1f} ms" for seconds in (plain, audited)]
        rows.append([f"`{settings}`", f"{confirmed} of {count}", *times])
    print_table(["`generate`", "Confirmed", "`check`", "`check --audit`"], rows)
    return 0
