"""The inspector holds still, and loses no click, while results arrive."""

import re

from board_test import BoardTest, akari, hard_akari, mathmaster
from harness import State


class Clicking(BoardTest):
    def open_details(self):
        self.open(akari(".#."))
        self.editor.click("Details")
        self.draft_row = self.editor.point(self.editor.find("Draft", role="label"))
        self.switch = self.editor.find(re.compile("^Draft"), role="switch")

    def wait_for_switch(self, active):
        self.editor.wait_for(lambda: self.switch.has(State.CHECKED) == active, "the switch")

    def test_quick_clicks_after_a_layout_all_count(self):
        self.open_details()
        title = self.editor.point("Title")
        for active in [True, False] * 20:
            self.editor.click(title)
            self.editor.type("a")
            # Two clicks on one spot could pass for a double click.
            self.editor.click(self.draft_row._replace(x=self.draft_row.x + 30 * active))
            self.wait_for_switch(active)

    def test_a_save_does_not_stop_a_sliding_switch(self):
        self.desktop.configure_gtk("gtk-enable-animations", "true")
        self.open_details()
        self.editor.hover(self.draft_row)
        self.desktop.xdotool("click", "--delay", 1, 1, "key", "--delay", 1, "ctrl+s")
        self.wait_for_switch(True)


class Layout(BoardTest):
    def test_the_rules_stay_put_during_a_check(self):
        board = hard_akari()
        board["grid"][0] = "#4" + board["grid"][0][2:]
        self.open(board)
        self.editor.find("No solution", role="list item")
        goal = self.editor.find("Goal", role="label")
        before = goal.box.y
        self.editor.press("Right", "period")
        self.editor.find("Checking…", role="label")
        self.assertGreaterEqual(goal.box.y, before)


class Explaining(BoardTest):
    def test_the_verdict_names_its_cause(self):
        self.open(mathmaster("2 + 3 = 5", tray=[]))
        verdict = self.editor.find("Rejected", role="label")
        self.assertEqual(self.editor.texts(verdict.parent), ["Rejected", "Nothing is hidden"])

    def test_play_says_how(self):
        self.open(akari(".#.")).wait_to_announce("Approved")
        self.editor.press("F5")
        self.editor.find(re.compile("^Light every white cell"))
        self.editor.press("F5")
        self.editor.wait_until_gone("How to Play")

    def test_an_emptied_id_shows_the_one_that_is_kept(self):
        self.open({**akari(".#."), "id": "level-1"})
        self.editor.click("Details")
        self.editor.click("Id")
        self.editor.press("ctrl+a", "BackSpace", "Tab")
        self.editor.wait_for(
            lambda: any(widget.text == "level-1" for widget in self.editor.find_all()), "the id"
        )
