"""What the tests of drawing and of play share."""

import json
from typing import Any

from harness import WindowTest
from harness.board import Board

Design = dict[str, Any]


def akari(*rows: str) -> Design:
    return {"kind": "akari", "grid": rows}


def blank_akari(columns: int, rows: int) -> Design:
    return akari(*["." * columns] * rows)


def hard_akari() -> Design:
    """Walls a knight's move apart: the search for its par outlasts any test."""
    rows = ["".join(".#"[(x + 2 * y) % 5 == 0] for x in range(40)) for y in range(40)]
    return {"kind": "akari", "grid": rows, "effort": 100}


def mathmaster(*rows: str, **members: object) -> Design:
    return {"kind": "mathmaster", "grid": rows, **members}


class BoardTest(WindowTest):
    def open(self, *boards: Design) -> Board:
        """Opens a pack of these boards, and returns the first, with the focus on it."""
        self.pack = self.home / "pack.json"
        self.pack.write_text(json.dumps({"format": "puzzlewright", "version": 1, "boards": boards}))
        self.editor = self.start(self.pack)
        rows = boards[0]["grid"]
        columns = rows[0] if boards[0]["kind"] == "akari" else rows[0].split()
        board = Board(self.editor, len(columns), len(rows))
        board.wait_to_announce("row 1, column 1")
        self.editor.press("F6")
        return board

    def saved(self, index: int = 0) -> Any:
        """A board as Save writes it now."""
        before = self.pack.stat().st_mtime_ns
        self.editor.activate("win.save")
        self.editor.wait_for(lambda: self.pack.stat().st_mtime_ns != before, "the pack to be saved")
        return json.loads(self.pack.read_text())["boards"][index]

    def assert_grid(self, *rows: str, index: int = 0) -> None:
        self.assertEqual(self.saved(index)["grid"], list(rows))
