"""Measures the command line on whole packs: refusals, scaling, memory and jobs."""

import argparse
import itertools
import json
import os
import random
import re
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from _common import build

MEGABYTE = 10**6
FILE_LIMIT = 64 * 2**20
ADDRESS_SPACE = 256 * MEGABYTE
REPEATS = 3


@dataclass(frozen=True)
class Cost:
    status: int
    said: str
    seconds: float
    cpu_seconds: float
    megabytes: float


def cap_address_space() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))


def measure(*command: object, prepare: Callable[[], None] | None = None) -> Cost:
    with tempfile.TemporaryFile() as said:
        start = time.perf_counter()
        child = subprocess.Popen(
            [str(word) for word in command],
            stdout=subprocess.DEVNULL,
            stderr=said,
            preexec_fn=prepare,
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        said.seek(0)
        return Cost(
            child.returncode,
            said.readline().decode(),
            seconds,
            usage.ru_utime + usage.ru_stime,
            usage.ru_maxrss * 1024 / MEGABYTE,
        )


def write_list(path: Path, before: str, items: Iterator[str], after: str) -> Path:
    """Piece by piece, because a child's peak memory starts from that of this process."""
    with path.open("w") as file:
        file.write(before + next(items))
        file.writelines("," + item for item in items)
        file.write(after)
    return path


def report_target(met: bool, figures: str) -> bool:
    print(f"  {'ok    ' if met else 'MISSED'} {figures}", flush=True)
    return met


def is_refused(cli: str, path: Path, limit: str, note: str = "") -> bool:
    cost = measure(cli, "check", path, prepare=cap_address_space)
    named = cost.status == 2 and re.search(f"limit .*{limit}", cost.said) is not None
    return report_target(
        named and cost.cpu_seconds < 1, f"limit of {limit}{note}: {cost.cpu_seconds:.2f} s"
    )


def refusals(cli: str, path: Path) -> Iterator[bool]:
    print("Refusing a file of 64 MiB that is past a limit, in 256 MB of address space (within 1 s)")
    for limit, before, item, after in (
        ("64 MiB", "[" + " " * 9999, "0", "]"),
        ("100000", '{"boards":[', '{"grid":["."]}', "]}"),
        ("4096", '{"boards":[{"grid":["="],"tray":[', "1", "]}]}"),
        ("128", '{"boards":[{"grid":[', '"."', "]}]}"),
        ("63", '{"boards":[{"grid":[["=",', "1", "]]}]}"),
        ("64", '{"boards":[', "0", "," + "[" * 99),
    ):
        block = ",".join([item] * 100)
        blocks = itertools.repeat(block, (FILE_LIMIT - 999) // (len(block) + 1))
        write_list(path, before, blocks, after)
        yield is_refused(cli, path, limit)
    for limit, source, piece in (
        ("64 MiB", "Windows-1252", "€" * 62 + "\r\n"),
        ("100000", "links", "Café https://puzz.link/p?akari/40/40/" + "z" * 80 + "/\r\n"),
        ("100000", "sheets", ",#,,1\r\n" * 4 + "\r\n"),
        ("128", "a grid", "....x...1.\r\n" + ".x........\r\n"),
    ):
        with path.open("w", encoding="cp1252") as file:
            file.writelines(itertools.repeat(piece, (FILE_LIMIT - 10**6) // (len(piece) + 1)))
        yield is_refused(cli, path, limit, f" in {source}")


def tiny_twins(_: random.Random) -> object:
    return {"grid": ["."]}


def unreadable(_: random.Random) -> object:
    return 0


def sums(rng: random.Random) -> object:
    a, b = rng.randint(1, 99), rng.randint(1, 99)
    return {"kind": "mathmaster", "grid": [f"? + {a} = {a + b}"], "tray": [b, b + 1]}


def walled(rng: random.Random) -> object:
    """Every white cell needs a bulb, which makes the most hints for the fewest bytes."""
    cells = [[rng.choice("..#") if (r + c) % 2 else "#" for c in range(8)] for r in range(8)]
    return {"kind": "akari", "grid": ["".join(row) for row in cells]}


def write_pack(path: Path, make: Callable[[random.Random], object], count: int) -> Path:
    rng = random.Random(1)
    boards = (json.dumps(make(rng), separators=(",", ":")) for _ in range(count))
    return write_list(path, '{"format":"puzzlewright","version":1,"boards":[', boards, "]}")


def scaling(cli: str, path: Path) -> Iterator[bool]:
    print("Ten times the boards (at most 12 times the CPU time, and 50 MB + 20 times the file)")
    for make, count in (
        (tiny_twins, 10**5),
        (unreadable, 10**5),
        (sums, 10**5),
        (walled, 30000),
    ):
        packs = write_pack(path.with_stem("small"), make, count // 10), write_pack(
            path, make, count
        )
        allowed = 50 + 20 * path.stat().st_size / MEGABYTE
        for command in ("check --json", "export"):
            turns = [
                [measure(cli, *command.split(), pack) for pack in packs] for _ in range(REPEATS)
            ]
            ratio = statistics.median(
                large.cpu_seconds / small.cpu_seconds for small, large in turns
            )
            large = max((cost for _, cost in turns), key=lambda cost: cost.megabytes)
            yield report_target(
                large.status >= 0 and ratio <= 12 and large.megabytes < allowed,
                f"{command}, {count} {make.__name__}: {large.cpu_seconds:.1f} s, "
                f"{ratio:.1f} times; {large.megabytes:.0f} of {allowed:.0f} MB",
            )


def jobs(cli: str, path: Path) -> Iterator[bool]:
    print("Checking finished boards (about 1 ms each; a second job gains only on an idle core)")
    count = 2000
    for settings in (
        "akari --size 15 --goal unique --difficulty easy",
        "mathmaster --mode normal --level 25",
        "akari --size 15 --goal par",
    ):
        words = [*settings.split(), "--seed", "1", "--count", str(count), "-o", str(path)]
        subprocess.run([cli, "generate", *words], check=True, stderr=subprocess.DEVNULL)
        # In turns, so that a change in the machine's speed meets both alike.
        turns = [
            [measure(cli, "check", "--json", "--jobs", n, path) for n in (1, 2)]
            for _ in range(3 * REPEATS)
        ]
        one, two = (min(cost.seconds for cost in costs) for costs in zip(*turns))
        each = 1000 * min(alone.cpu_seconds for alone, _ in turns) / count
        yield report_target(
            each < 1.5,
            f"{settings}: {each:.2f} ms of CPU a board; two jobs {one / two:.2f} times as fast",
        )


def main(build_dir: Path, arguments: list[str]) -> int:
    parts = {part.__name__: part for part in (refusals, scaling, jobs)}
    parser = argparse.ArgumentParser(prog="bench/run packs", description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args(arguments).only
    cli = str(build(build_dir, "src/puzzlewright-cli"))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "pack.json"
        met = [result for name in ([only] if only else parts) for result in parts[name](cli, path)]
    return 0 if all(met) else 1
