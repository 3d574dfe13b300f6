"""Layers, constraints and assistants, used as a designer would."""

import json
import re
import subprocess

from board_test import BoardTest, akari, blank_akari, mathmaster
from harness import CLI, Point

HEART = [".##.##.", "#..#..#", "#.....#", "#.....#", ".#...#.", "..#.#..", "...#..."]


class Designing(BoardTest):
    def choose(self, title, steps):
        """Moves so many choices down in the row with this title."""
        self.editor.click(self.editor.find(title, role="label"))
        self.editor.press(*["Down"] * steps, "Return")

    def toggle(self, row, *labels):
        within = self.editor.find(row, role="list item")
        for label in labels:
            self.editor.click(self.editor.find(label, role="label", within=within))

    def report(self):
        self.saved()
        command = [CLI, "check", "--json", "--warn", "all", self.pack]
        return json.loads(subprocess.run(command, capture_output=True).stdout)["boards"][0]

    def test_a_heart_with_only_ones_and_twos(self):
        board = self.open(blank_akari(7, 7))
        self.editor.find("Unfinished", role="label")
        self.editor.press("m")
        for row, cells in enumerate(HEART, 1):
            for wall in re.finditer("#", cells[:4]):
                board.click((row, wall.start() + 1))
        self.editor.type("1")
        self.editor.click(self.editor.find("Constraints", role="label"))
        self.toggle("Allowed Clues", "0", "3", "4")
        self.editor.find(re.compile("Clues 1,2$"))
        self.editor.click(self.editor.find("Constraints", role="label"))
        self.choose("Goal", 1)
        self.editor.find("Fix", role="button")
        self.editor.click("Choose the Clues")
        self.editor.find("One solution")
        self.assertFalse(self.editor.shows(re.compile("proven")))

        grid = self.saved()["grid"]
        self.assertEqual([re.sub("[12]", "#", row) for row in grid], HEART)
        self.assertEqual(grid[6][3], "1")
        self.assertEqual(self.report()["findings"], [])

    def test_an_even_boss_with_plus_and_minus(self):
        board = self.open(mathmaster(*[". . . . . . ."] * 7, tray=[]))
        for corner in (1, 1), (1, 1), (5, 1), (1, 5):
            board.click(corner)
            self.editor.type("???=?")
            self.editor.press("Return")
        self.editor.find("Unfinished", role="label")
        self.choose("Boss Rule", 1)
        self.editor.click(self.editor.find("Numbers and Operators", role="label"))
        self.toggle("Operators", "×", "÷")
        self.editor.click(self.editor.find("Numbers and Operators", role="label"))
        self.editor.click("Fill In the Numbers")
        self.editor.find("Nothing is hidden", role="list item")
        self.editor.click("Choose What to Hide")
        self.editor.find("Approved", role="label")
        self.editor.find("Trim the empty margins")
        for warning in "Boss rule is not needed", "Empty margins":
            if self.editor.shows(warning):
                self.editor.click(self.editor.find("Fix", role="button"))
                self.editor.wait_until_gone(warning)
                self.editor.find("Approved", role="label")
        self.editor.find("The boss rule carries the puzzle")

        self.assertEqual(self.report()["findings"], [])
        boss = self.saved()
        self.assertEqual(boss["rules"]["results"], "even")
        self.assertRegex(" ".join(boss["solution"] + boss["tray"]), r"^[-+=. \d]+$")

    def test_one_click_finishes_a_board(self):
        board = self.open({**akari("...", ".#.", "..."), "goal": "unique"})
        self.editor.find("7 solutions")
        self.editor.click("View")
        self.editor.click("What Would Finish It")
        self.editor.press("Escape")
        wall = board.point((2, 2))
        four = Point(wall.x, wall.y + 26)
        self.editor.wait_for(
            lambda: self.editor.colour_at(four._replace(x=four.x - 10)) == "62E094", "a marked 4"
        )
        self.editor.click(four)
        self.editor.find("One solution")
        board.wait_to_announce("Clue 4")
        self.editor.press("Up")
        board.wait_to_announce("Forced")

    def test_a_lock_follows_its_cell_and_is_named(self):
        self.open({**akari("4.", ".."), "goal": "unique"})
        self.editor.find("Fix", role="button")
        self.editor.press("ctrl+l", "ctrl+m")
        self.editor.find(re.compile("^The locked cells are in the way"))
        self.assertFalse(self.editor.shows("Fix"))
        self.assertEqual(self.saved()["puzzlewright"]["constraints"], {"locked": [[0, 1]]})

    def test_a_constraint_reaches_every_selected_board(self):
        own = {"settings_version": 1, "constraints": {"difficulty": "hard"}}
        self.open(akari("..#", ".##"), {**akari(".#."), "puzzlewright": own})
        self.editor.find("2 solutions, 1 at par")
        boards = self.editor.find("Boards", role="list")
        self.editor.click(self.editor.find("Approved, with a warning", within=boards))
        self.editor.click(boards.children[0], holding="ctrl")
        self.editor.find("2 selected")
        self.editor.find("Change the goal to Unique")
        self.editor.click(self.editor.find("Constraints", role="label"))
        self.toggle("Allowed Clues", "4")
        stored = [self.saved(index)["puzzlewright"]["constraints"] for index in (0, 1)]
        self.assertEqual(stored, [{"clues": "0,1,2,3"}, {"clues": "0,1,2,3", "difficulty": "hard"}])

    def test_export_asks_about_an_untouched_board(self):
        self.open(akari(".#.", "..."), blank_akari(3, 3))
        target = self.home / "out.json"
        self.editor.activate("win.export")
        self.editor.choose_file(target)
        self.editor.click("Leave Out")
        self.editor.find(re.compile("^1 board exported"))
        self.assertEqual(len(json.loads(target.read_text())["boards"]), 1)
