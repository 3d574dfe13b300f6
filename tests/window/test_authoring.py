"""Arranging a pack, and explaining, repairing and generating its boards."""

import json
import re
import subprocess

from board_test import BoardTest, akari, mathmaster
from harness import CLI, Point, State

AMBER = "FF9800"


class Arranging(BoardTest):
    def titles(self):
        self.saved()
        return "".join(board["title"] for board in json.loads(self.pack.read_text())["boards"])

    def row(self, title):
        return self.editor.find(title, role="label", within=self.editor.find("Boards", role="list"))

    def test_several_boards_move_and_go_together(self):
        self.open(*({**akari("." * (n + 1)), "title": t} for n, t in enumerate("abcd")))
        self.editor.click(self.row("a"))
        self.editor.click(self.row("c"), holding="ctrl")
        self.editor.find("2 selected")
        self.editor.press("ctrl+shift+Next")
        self.assertEqual(self.titles(), "bdac")
        self.editor.press("ctrl+d")
        self.assertEqual(self.titles(), "bdacac")
        self.assertNotEqual(self.saved(2)["id"], self.saved(4)["id"])
        self.editor.click(self.row("b"))
        self.editor.press("Delete")
        self.assertEqual(self.titles(), "dacac")
        self.editor.press("ctrl+z", "ctrl+z", "ctrl+z")
        self.assertEqual(self.titles(), "abcd")

    def test_a_board_is_dragged_into_place(self):
        self.open(*({**akari("." * (n + 1)), "title": t} for n, t in enumerate("abc")))
        below_c = self.editor.point(self.row("c"), y=35)
        self.editor.drag(self.row("a"), self.row("b"), self.row("c"), below_c)
        self.editor.find("pack.json •")
        self.assertEqual(self.titles(), "bca")
        self.editor.find("3 of 3")

    def test_a_line_shows_where_a_board_will_drop(self):
        self.open(*({**akari("." * (n + 1)), "title": t} for n, t in enumerate("abc")))
        a, b, c = (self.editor.point(row) for row in self.editor.find("Boards", "list").children)
        gap = Point(a.x, (a.y + b.y) // 2)

        def has_line():
            nearby = (Point(gap.x - 20, gap.y + offset) for offset in (-2, 0, 2))
            return any(self.editor.colour_at(point) == AMBER for point in nearby)

        with self.editor.holding(c, b, Point(b.x, b.y - 9), gap):
            self.editor.wait_for(has_line, "the line")
        self.editor.wait_for(lambda: not has_line(), "the line to go")
        self.assertEqual(self.titles(), "acb")

    def test_the_list_scrolls_to_a_far_place(self):
        self.open(*({**akari("."), "title": title} for title in "abcdefghijklmnopqrst"))
        boards = self.editor.find("Boards", role="list")
        bottom = self.editor.point(boards, y=boards.box.height - 20)
        with self.editor.holding(self.row("a"), self.row("b"), self.row("c"), bottom):
            self.editor.wait_for(
                lambda: 0 < self.editor.point(self.row("t")).y < bottom.y - 15, "the last board"
            )
        self.editor.find("pack.json •")
        self.assertEqual(self.titles(), "bcdefghijklmnopqrsta")

    def test_the_last_board_comes_back_with_the_focus(self):
        self.open(akari(".."))
        self.editor.activate("win.delete")
        self.editor.press("ctrl+z", "numbersign")
        self.assert_grid("#.")

    def test_details_are_typed_and_undone_as_words(self):
        self.open(akari(".#."))
        self.editor.click("Details")
        self.editor.click("Title")
        self.editor.type("First light")
        self.editor.click(self.editor.find("Draft", role="label"))
        switch = self.editor.find(re.compile("^Draft"), role="switch")
        self.editor.wait_for(lambda: switch.has(State.CHECKED), "the switch to slide over")
        self.assertEqual((self.saved()["title"], self.saved()["draft"]), ("First light", True))
        self.editor.press("ctrl+z", "ctrl+z")
        self.assertEqual(self.saved().keys() & {"title", "draft"}, set())


class Authoring(BoardTest):
    def test_a_board_is_repaired_and_played_to_the_end(self):
        board = self.open({**akari("...", ".#.", "..."), "goal": "unique"})
        self.editor.find("A second answer")
        self.editor.click("Fix")
        self.editor.find("One solution")
        self.assertTrue(board.canvas.has(State.FOCUSED))
        self.saved()
        check = subprocess.run([CLI, "check", "--json", self.pack], capture_output=True, check=True)
        solution = json.loads(check.stdout)["boards"][0]["solution"]

        self.editor.click("Play")
        for row, cells in enumerate(solution, 1):
            for bulb in re.finditer(r"\*", cells):
                board.click((row, bulb.start() + 1))
        self.editor.find(re.compile("^Solved"), role="label")

    def test_the_solve_path_is_stepped_through(self):
        board = self.open(akari("#.#", ".4.", "#.#"))
        self.editor.click("Solve Path")
        self.editor.click("Next Step")
        self.editor.find(re.compile("^Step 1 of"))
        board.click((1, 1))
        self.editor.wait_until_gone(re.compile("^Step 1 of"))

    def test_a_suggested_decoy_is_safe(self):
        self.open(mathmaster("? - ? = 2", solution=["5 - 3 = 2"], tray=["3", "5"]))
        self.editor.click("Add Decoys")
        safe = self.editor.find("Safe decoys")
        self.editor.click(self.editor.find(re.compile(r"^\d+$"), role="button", within=safe))
        self.editor.find(re.compile(r"^Decoy \d+$"))
        self.editor.find("Approved", role="label")
        self.assertEqual(len(self.saved()["tray"]), 3)

    def test_a_pasted_number_makes_the_same_board_as_the_command_line(self):
        options = ["mathmaster", "--mode", "pro", "--level", "7", "--seed", "5"]
        options += ["--generator", "2"]
        made = subprocess.run([CLI, "generate", *options], capture_output=True, check=True)
        expected = json.loads(made.stdout)["boards"][0]
        number = expected["generator"]["number"]

        self.open(akari(".#."))
        self.editor.press("ctrl+g")
        shuffle = self.editor.find(re.compile("Shuffle"), role="button")
        self.editor.wait_for(lambda: shuffle.has(State.FOCUSED), "Enter not to mean Cancel")
        self.editor.click("Puzzle Number")
        self.editor.press("ctrl+a")
        self.editor.paste(number)
        self.editor.find(number, within=self.editor.find("Generated boards"))
        self.editor.click("Add 6 Boards")
        self.editor.wait_until_gone("Shuffle")
        self.assertEqual(self.saved(1), expected)

        self.editor.press("ctrl+g")
        self.editor.find("In the pack already")
        self.editor.press("Escape")
        self.editor.wait_until_gone("Shuffle")
        self.editor.press("ctrl+z")
        self.saved()
        self.assertEqual(len(json.loads(self.pack.read_text())["boards"]), 1)
