"""Drags walls across an Akari board in the real window, under Xvfb with GTK's software renderer.

It reports the main thread's processor time for each frame, and the wall time from moving the
pointer until the verdict on the new board can be read over AT-SPI.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from _common import build, percentile, print_table

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "tests/window"))

from harness import Desktop, Editor  # noqa: E402
from harness.board import Board  # noqa: E402

FRAME_BUDGET_MS = 16
# Turns of the main loop that are shorter than this drew nothing.
LEAST_FRAME_MS = 1
SECONDS_PER_CELL = 0.04
POLL_SECONDS = 0.001
PATIENCE_SECONDS = 60


def build_probe(folder: Path) -> Path:
    probe = folder / "probe.so"
    glib = subprocess.check_output(["pkg-config", "--cflags", "--libs", "glib-2.0"], text=True)
    source = HERE / "main-loop-probe.c"
    subprocess.run(["cc", "-shared", "-fPIC", source, "-o", probe, *glib.split()], check=True)
    return probe


def write_blank_board(folder: Path, side: int) -> Path:
    pack = folder / "blank.json"
    board = {"kind": "akari", "grid": ["." * side] * side}
    pack.write_text(json.dumps({"format": "puzzlewright", "version": 1, "boards": [board]}))
    return pack


def strokes(side: int, first_row: int) -> list[list[tuple[int, int]]]:
    """Slanting lines across the board, no two of which share a cell."""
    return [
        [(row + column // 5 % 2, column) for column in range(2, side)]
        for row in range(first_row, side, max(6, side // 4))
    ]


class Session:
    """An editor with a blank board, and a pointer that moves without starting a process."""

    def __init__(self, desktop: Desktop, program: Path, side: int, probe: Path) -> None:
        self.side = side
        self.journal = desktop.folder / "turns"
        self.editor = Editor(desktop, (program,))
        self.editor.start(
            write_blank_board(desktop.folder, side),
            environment={"LD_PRELOAD": str(probe), "PUZZLEWRIGHT_PROBE": str(self.journal)},
        )
        self.board = Board(self.editor, side, side)
        self.board.wait_to_announce("Unfinished")
        self.pointer = desktop.spawn(["xdotool", "-"], stdin=subprocess.PIPE, bufsize=0)

    def send(self, command: str) -> None:
        assert self.pointer.stdin is not None
        self.pointer.stdin.write(f"{command}\n".encode())

    def time_frames(self) -> list[float]:
        lines = [self.board.points(*stroke) for stroke in strokes(self.side, 2)]
        start = len(self.journal.read_text().split())
        for line in lines:
            for index, (x, y) in enumerate(line):
                self.send(f"mousemove {x} {y}" + (" mousedown 1" if index == 0 else ""))
                time.sleep(SECONDS_PER_CELL)
            self.send("mouseup 1")
        turns = [int(turn) / 1000 for turn in self.journal.read_text().split()[start:]]
        return [turn for turn in turns if turn >= LEAST_FRAME_MS]

    def time_verdicts(self) -> list[float]:
        delays = []
        for stroke in strokes(self.side, 5):
            for (row, column), (x, y) in zip(stroke, self.board.points(*stroke)):
                time.sleep(SECONDS_PER_CELL)
                start = time.monotonic()
                self.send(f"mousemove {x} {y} mousedown 1 mouseup 1")
                self.wait_for_verdict(f"Wall, row {row}, column {column}. ")
                delays.append((time.monotonic() - start) * 1000)
        return delays

    def wait_for_verdict(self, cell: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (said := self.board.canvas.description).startswith(cell) or "Checking" in said:
            if time.monotonic() > deadline:
                raise TimeoutError(f"The editor still says {said!r}")
            time.sleep(POLL_SECONDS)


def summarise(name: str, times: list[float]) -> list[str]:
    return [name, str(len(times)), *(f"{percentile(times, at):.1f}" for at in (50, 95, 100))]


def main(build_dir: Path, arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench/run window", description=__doc__)
    parser.add_argument("--side", type=int, default=25, help="of the board (default: 25)")
    side = parser.parse_args(arguments).side
    build(build_dir, "programs")
    schemas = {"GSETTINGS_SCHEMA_DIR": str(build_dir / "data")}

    rows = []
    slow = 0
    with tempfile.TemporaryDirectory() as folder:
        probe = build_probe(Path(folder))
        for name, keys in (("plain", ["F6"]), ("solution shown", ["F6", "l"])):
            with closing(Desktop(environment=schemas)) as desktop:
                session = Session(desktop, build_dir / "src/gui/puzzlewright", side, probe)
                session.editor.press(*keys)
                frames = session.time_frames()
                slow += sum(frame >= FRAME_BUDGET_MS for frame in frames)
                rows.append(summarise(f"Frame, {name}", frames))
                rows.append(summarise(f"Edit to verdict, {name}", session.time_verdicts()))

    print_table([f"{side}×{side}", "Count", "Median ms", "95th percentile", "Longest"], rows)
    print(f"Frames of {FRAME_BUDGET_MS} ms or more: {slow}\n")
    return 0
