"""What the tests of the command line share: the real program, in a scratch folder."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Sequence

CLI = os.path.abspath(os.environ["PUZZLEWRIGHT_CLI"])
PROJECT = Path(__file__).resolve().parents[2]
RULES = PROJECT / "tests/data/rules.json"

Board = dict[str, Any]

PAR = {"id": "par", "kind": "akari", "grid": ["2...", "..#.", "...."]}
UNIQUE = {"id": "unique", "kind": "akari", "goal": "unique", "grid": ["...", ".4.", "..."]}
TRAY = {"id": "tray", "kind": "mathmaster", "grid": ["? - ? = 9"], "tray": ["12", "7", "3"]}
CROSSWORD = {"id": "crossword", "kind": "mathmaster", "grid": ["? + 3 = 7"]}
UNSOLVABLE = {"id": "unsolvable", "kind": "akari", "grid": ["4.", ".."]}
UNREADABLE = {"id": "unreadable", "kind": "akari", "grid": ["..", "."]}


class ProgramTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def pack(self, *boards: Board, name: str = "pack.json", **members: Any) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        pack = {"format": "puzzlewright", "version": 1, **members, "boards": boards}
        path.write_text(json.dumps(pack, indent=1), encoding="utf-8")
        return path

    def cli(
        self, *words: object, status: int = 0, under: Sequence[str] = (), **options: Any
    ) -> subprocess.CompletedProcess[str]:
        """Runs the program, behind the command UNDER, and holds it to its exit status."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        command = [*under, CLI, *map(str, words)]
        done = subprocess.run(command, cwd=self.folder, encoding="utf-8", timeout=300, **options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def json(self, *words: object, **options: Any) -> Any:
        return json.loads(self.cli(*words, **options).stdout)
