"""A playtest from end to end: the window writes the page, Chromium plays it, and the window reads
what comes back."""

import json
import re
from contextlib import closing

from board_test import BoardTest, akari, mathmaster
from browser import PHONE, Browser, Keys, cells_to_fill

ROOM = {**akari("...", ".#.", "..."), "id": "room"}
SUM = mathmaster("? - ? = 9", id="sum", tray=["12", "7", "3"])
BROKEN = {**akari("4.", ".."), "id": "broken"}
COMMENT = '<b>Too</b> "easy" & \\ 쉬움'


class Playtest(BoardTest):
    def play_by_touch(self, browser, page):
        """Reaches par at the second try, and saves the results."""
        browser.open(page, PHONE)
        browser.tap("#name")
        browser.press("Ana")
        browser.enter("#levels button")
        browser.tap((0, 1), (1, 0), (1, 2), (2, 1), "#restart", (0, 2), (2, 0))
        browser.tap("#comment")
        browser.press(COMMENT)
        browser.enter("#next")
        browser.tap("[aria-label^='Tile 7']", (0, 2))
        for cell, face in cells_to_fill(browser.run("return pack.boards[1]")):
            browser.drag(f"[aria-label^='Tile {face}']", cell)
        browser.tap("#next", "#save")
        self.assertIn("Solved: 2 of 2", browser.text("#summary"))
        return browser.wait_for_download()

    def play_by_keys(self, browser, page):
        """Stays over par, and copies the results."""
        browser.open(page)
        browser.press(Keys.TAB, Keys.ENTER)
        for board in {**ROOM, "solution": [".*.", "*#*", ".*."]}, browser.run(
            "return pack.boards[1]"
        ):
            browser.fill_by_keys(board)
            browser.tab_to("#next")
            browser.press(Keys.ENTER)
        browser.tab_to("#copy")
        browser.press(Keys.ENTER)
        self.assertIn("Solved: 2 of 2", browser.text("#summary"))
        return browser.run("return byId('results-text').value")

    def wait_for_row(self, *cells):
        pattern = "\t(.*\t)?".join(cells)
        self.editor.wait_for(lambda: re.search(pattern, "\t".join(self.editor.texts())), pattern)

    def test_results_come_back_from_the_page(self):
        self.open(ROOM, SUM, BROKEN)
        editor, page = self.editor, self.home / "play.html"
        editor.activate("win.export-page")
        editor.choose_file(page)
        editor.find(re.compile("Left out: .*broken"))
        editor.press("Escape")

        with closing(Browser(self.home / "Downloads")) as browser:
            saved = self.play_by_touch(browser, page)
            copied = self.play_by_keys(browser, page)

        editor.activate("win.open")
        editor.choose_file(saved)
        editor.find("Results of 1 tester.")
        editor.find(re.compile(f"{re.escape(COMMENT)}.*\nSolved in .*First.4 · Best.2"))
        self.desktop.set_clipboard(copied)
        editor.activate("win.paste")
        editor.find("Results of 2 testers.")
        editor.activate("win.paste")
        editor.find("The pack already has these results")
        self.wait_for_row("room", r"2/2\t\d+:\d\d\t50 %", "sum", r"2/2\t\d+:\d\d")

        self.desktop.set_clipboard(copied.replace('"best_count":4', '"best_count":2'))
        editor.activate("win.paste")
        editor.find(re.compile("The solution that it claims is not true"))
        editor.press("Escape")

        editor.click("Ana")
        editor.find("Final board: Ana")
        editor.press("F6", "1")
        editor.find("Nobody has played this board as it is now.")
        editor.activate("win.mode", "overview")
        editor.find(re.compile("2 results are set aside"))
        editor.activate("win.undo")
        editor.find("Ana")

        self.saved()
        self.assertEqual(len(json.loads(self.pack.read_text())["puzzlewright"]["results"]), 4)
