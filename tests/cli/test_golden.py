"""A puzzle number is a promise: the same board in every later release.

tests/data/golden-boards.txt has a digest for each command line. Those for generator 1 were made by
the first release. A change that alters one needs a new generator version instead.
"""

import hashlib
import json

from program import PROJECT, ProgramTest

PINNED = "id", "role", "teaches", "goal", "grid", "par", "tray", "rules", "generator"


def digest(boards):
    pinned = [[board.get(name) for name in PINNED] for board in boards]
    return hashlib.sha256(json.dumps(pinned, sort_keys=True).encode()).hexdigest()[:16]


class Golden(ProgramTest):
    def test_command_lines_make_the_same_boards(self):
        lines = (PROJECT / "tests/data/golden-boards.txt").read_text().splitlines()

        self.assertTrue(lines)
        for line in lines:
            expected, *words = line.split()
            with self.subTest(" ".join(words)):
                self.assertEqual(digest(self.json("generate", *words)["boards"]), expected)
