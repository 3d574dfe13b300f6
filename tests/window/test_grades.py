"""The trap and the stars of a par board, and the generator's settings."""

import re

from board_test import BoardTest, akari

TRAPPED = akari(".#..0..", "....#..", ".#.#...", ".......", "...#.#.", "..0....", "..1..#.")


class Trap(BoardTest):
    def test_the_trap_and_each_bar_show_their_solution(self):
        self.open(TRAPPED)
        self.editor.click("Solve Path")
        self.editor.click("Trap: 7 bulbs")
        self.editor.find(re.compile("^The trap: after the bulb at row"), role="label")
        self.editor.click("Par: 6 bulbs")
        self.editor.find("The nearest solution at par.", role="label")
        self.editor.click(re.compile(r"^\+2: \d+ tries"))
        self.editor.find("A solution with 8 bulbs", role="label")


class Stars(BoardTest):
    def test_suggested_margins_are_stored_and_shown_in_play(self):
        self.open(TRAPPED)
        self.editor.find("Par 6, proven")
        self.editor.click(self.editor.find("Stars", role="label"))
        self.editor.find("Up to 7 bulbs")
        self.assertEqual(self.saved()["puzzlewright"]["star_margins"][:2], [0, 1])
        self.editor.press("F5")
        self.editor.find(re.compile("^0 bulbs, par 6 · ★★★ 6 +★★ 7"))


class Generating(BoardTest):
    def test_new_settings_reach_the_number_and_the_count_is_remembered(self):
        self.open(akari(".#."))
        self.editor.press("ctrl+g")
        self.editor.click("Puzzle Number")
        self.editor.press("ctrl+a")
        self.editor.paste("A7x7UDR20-5-v1")
        self.editor.find("A7x7UDR20-5-v1", within=self.editor.find("Generated boards"))
        self.editor.click(self.editor.point(self.editor.find("Boards", role="spin button"), x=0.1))
        self.editor.press("Down")
        self.editor.find("Add 5 Boards")
        self.editor.click("More Settings")
        clues = self.editor.find("Allowed Clues", role="list item")
        self.editor.click(self.editor.find("4", role="button", within=clues))
        self.editor.find("A7x7UDR20C0123-5-v2", within=self.editor.find("Generated boards"))

        self.editor.press("Escape")
        self.editor.wait_until_gone("Shuffle")
        self.editor.press("ctrl+g")
        self.editor.find("Add 5 Boards")
