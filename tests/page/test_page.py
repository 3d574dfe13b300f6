"""The playable page in real Chromium."""

import json
import os
import random
import re
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))

from browser import DESKTOP, PHONE, Browser, Keys, cell_selector  # noqa: E402
from program import CROSSWORD, PROJECT, TRAY, UNIQUE, ProgramTest  # noqa: E402

# Par is 2, in the corners of either diagonal. A bulb on each side of the wall also lights it.
ROOM = {"id": "room", "kind": "akari", "grid": ["...", ".#.", "..."]}
FOUR_BULBS = [(0, 1), (1, 0), (1, 2), (2, 1)]
BOSS = {
    "id": "boss",
    "kind": "mathmaster",
    "role": "boss",
    "rules": {"results": "even", "order": "left-to-right"},
    "grid": ["? ? 3 = ?"],
    "tray": ["1", "+", "4", "2", "5"],
}
HOSTILE = (
    '</script><script>alert(1)</script><!--<script> <img src=x onerror="alert(2)"> %s $& \u2028'
)


def setUpModule():
    global browser
    downloads = tempfile.TemporaryDirectory()
    browser = Browser(Path(downloads.name))
    unittest.addModuleCleanup(downloads.cleanup)
    unittest.addModuleCleanup(browser.close)


class PageTest(ProgramTest):
    def open(self, *boards, size=DESKTOP, level=1, env=None, **members):
        self.cli("render", "-o", "play.html", self.pack(*boards, **members), env=env)
        browser.open(self.folder / "play.html", size)
        if level:
            browser.enter(f"#levels li:nth-child({level}) button")

    def tearDown(self):
        self.assertEqual(browser.errors(), [])

    def results(self):
        return json.loads(browser.run("return writeResults(levels)"))["levels"]

    def assert_standing(self, text, stars=None):
        self.assertEqual(browser.text("#standing"), text)
        if stars is not None:
            self.assertEqual(browser.name("#earned .stars"), f"Stars: {stars} of 3")


class Akari(PageTest):
    def test_any_solution_counts_and_the_first_and_best_are_kept(self):
        self.open(ROOM, size=PHONE)
        browser.tap(*FOUR_BULBS)
        self.assert_standing("Solved with 4. Can you do it with 2?", stars=1)
        for diagonal in [(0, 0), (2, 2)], [(0, 2), (2, 0)]:
            browser.tap("#restart", *diagonal)
            browser.press("h")
            self.assert_standing("Solved at par, with 2", stars=3)

        [level] = self.results()
        self.assertEqual([level[key] for key in ("first_count", "best_count")], [4, 2])
        self.assertEqual(level["restarts"], 1, "nothing is counted after par")
        self.assertEqual(level["final_board"], ["..*", ".#.", "*.."])

    def test_light_clashes_clues_and_marks_are_told_to_a_screen_reader(self):
        self.open({"kind": "akari", "grid": [".1..", "....", "...."]})
        browser.tap((0, 0))
        self.assertEqual(browser.name(cell_selector((0, 1))), "Clue 1, met, row 1, column 2")
        self.assertEqual(browser.name(cell_selector((2, 0))), "Lit cell, row 3, column 1")
        browser.tap((0, 2), (0, 3))
        self.assertIn("Bulb that lights another. A clue has too", browser.text("#announcer"))
        browser.tap((2, 1), button="right")
        self.assertIn("Dark cell with a mark", browser.name(cell_selector((2, 1))))
        browser.tap("#undo", "#undo")
        self.assertEqual(self.results()[0]["final_board"], ["*1*.", "....", "...."])

    def test_star_limits_decide_the_stars(self):
        self.open({**ROOM, "puzzlewright": {"settings_version": 1, "star_margins": [0, 0, 1]}})
        browser.tap(*FOUR_BULBS)

        self.assertIn("up to 2 bulbs, two for 2, and one for 3", browser.text("#board-rules"))
        self.assert_standing("Solved with 4. Can you do it with 2?", stars=0)


class MathMaster(PageTest):
    def test_tiles_are_dragged_or_tapped_and_judged_at_once(self):
        for size in PHONE, DESKTOP:
            with self.subTest(size=size):
                self.open(BOSS, size=size)
                self.assertEqual(browser.text("#banner"), "Every result is EVEN")
                self.assertIn("left to right", browser.text("#board-rules"))
                browser.drag("[aria-label^='Tile 2']", (0, 0))
                self.assertIn("2 is wrong", browser.text("#announcer"))
                browser.tap((0, 2), (0, 1), "[aria-label^='Tile +']")
                browser.tap("[aria-label^='Tile 4']", (0, 4), "#hint")
                self.assertIn("across: 2 + 3 = 4", browser.name(".cell.hinted"))
                self.assertEqual(browser.name(".tile.hinted"), "Tile 1, 1 left")
                browser.tap(".tile.hinted")
                self.assert_standing("Solved", stars=1)
                self.assertEqual([self.results()[0][n] for n in ("wrong_tiles", "hints")], [1, 1])

    def test_a_crossword_is_typed_on_the_keypad(self):
        self.open({**CROSSWORD, "grid": ["? + 3 = 17"]}, size=PHONE)
        browser.tap(*(f".key[aria-label='{key}']" for key in ("1", "5", "Delete", "4", "Confirm")))

        self.assertIn("from 1 to 199", browser.text("#board-rules"))
        self.assert_standing("Solved", stars=3)

    def test_every_operator_is_typed_by_its_key_and_on_the_keypad(self):
        sums = {
            "+": "7 ? 4 = 11", "-": "3 ? 7 + 9 = 5", "*": "4 ? 6 = 24", "/": "24 ? 4 = 6",
            "%": "17 ? 5 = 2", "g": "12 ? 20 = 4", "l": "4 ? 6 = 12", "c": "6 ? 3 = 20",
            "p": "5 ? 3 = 60", "o": "2 ? 8 = 3", "d": "4 ? 9 = 5",
        }  # fmt: skip
        rows = [" ".join((text.split() + [".", "."])[:7]) for text in sums.values()]
        grid = [line for row in rows for line in (row, ". . . . . . .")][:-1]
        operators = "+ - * / % gcd lcm choose perm log diff".split()
        self.open({"kind": "mathmaster", "grid": grid, "rules": {"operators": operators}})
        for rule in "only the operators + − × ÷ % G L C P log |−|", "|−| last", "2 log 8 = 3":
            self.assertIn(rule, browser.text("#board-rules"))

        browser.tab_to("[role=gridcell]")
        browser.press((Keys.DOWN * 2).join(sums))
        self.assert_standing("Solved", stars=3)
        browser.tap("#restart")
        for row, face in enumerate("+ − × ÷ % G L C P log |−|".split()):
            browser.tap((2 * row, 1), f".key[aria-label='{face}']")
        self.assert_standing("Solved", stars=3)

    def test_the_tray_is_reached_by_keys(self):
        self.open(TRAY)
        browser.tab_to("[role=gridcell]")
        browser.press("9")
        self.assert_standing("There is no 9 in the tray")
        browser.press(Keys.ENTER)
        browser.tab_to("[aria-label^='Tile 12']")
        browser.press(Keys.ENTER, Keys.RIGHT, Keys.RIGHT, "3")
        self.assert_standing("Solved", stars=3)


class Page(PageTest):
    def test_progress_survives_a_reload_and_a_new_tester_erases_it(self):
        self.open(UNIQUE, TRAY)
        browser.tap((0, 1), (1, 0))
        browser.driver.refresh()
        browser.tap((1, 2), (2, 1), "#next", "#give-up")
        self.assertTrue(browser.run("return document.activeElement.id === 'next'"))
        browser.tap("#next")
        browser.driver.refresh()
        self.assertEqual(browser.text("#summary"), "Solved: 1 of 2 · Stars: 3 of 6")
        self.assertEqual([level["gave_up"] for level in self.results()], [False, True])

        before = browser.run("return loadTester().id")
        browser.run("window.confirm = () => true")
        browser.tap("#erase")
        self.assertEqual(self.results(), [])
        self.assertNotEqual(browser.run("return loadTester().id"), before)

    def test_the_board_and_its_controls_fit_on_the_screen(self):
        boards = self.json("export", PROJECT / "data/examples.json")["boards"]
        script = """return levels.filter((level) => {
            go(level);
            const {bottom} = byId("dock").getBoundingClientRect();
            return !byId("whole").hidden || bottom > innerHeight;
        }).map((level) => level.board.id)"""
        self.open(*boards, level=None)
        for size in PHONE, DESKTOP:
            browser.open(self.folder / "play.html", size)
            self.assertEqual(browser.run(script), [], size)

    def test_a_large_board_scrolls_until_it_is_shown_whole(self):
        self.open({"kind": "akari", "grid": ["." * 40]}, size=PHONE)
        script = "return game.cells.at(-1).getBoundingClientRect().right < innerWidth"
        self.assertFalse(browser.run(script))
        browser.tap("#whole")

        self.assertTrue(browser.run(script))
        self.assertEqual(browser.name("#whole"), "Show the whole board")

    def test_a_phone_shows_each_rule_once_and_the_clock_waits(self):
        self.open(UNIQUE, {**UNIQUE, "id": "again"}, ROOM, size=PHONE, level=None)
        browser.run("window.now = 0; performance.now = () => now * 1000")
        browser.tap("#levels button")
        self.assertIn("exactly one solution", browser.text("#how[open]"))
        browser.run("now += 30")
        browser.tap("#how button", "#give-up")
        self.assertEqual(self.results()[0]["seconds"], 0)

        browser.tap("#next")
        self.assertFalse(browser.run("return howDialog.open"))
        browser.tap("#next")
        self.assertIn("as few bulbs", browser.text("#how[open]"))

    def test_it_plays_where_storage_and_history_are_refused(self):
        self.open(UNIQUE, level=None)
        host = self.folder / "preview.html"
        host.write_text("<iframe sandbox=allow-scripts src=play.html width=900 height=700>")
        browser.open(host)
        browser.driver.switch_to.frame(0)
        for selector in "#levels button", *map(cell_selector, FOUR_BULBS):
            browser.driver.find_element("css selector", selector).click()

        self.assert_standing("Solved")
        self.assertIn("does not keep", browser.text("#no-storage:not([hidden])"))
        self.assertEqual(self.results()[0]["best_count"], 4)

    def test_only_active_time_counts(self):
        self.open(ROOM, level=None)
        browser.run("window.now = 0; performance.now = () => now * 1000")
        # Five seconds of thought, a long break, and a minute of admiring the solution.
        for seconds, target in (9, "#levels button"), (5, (0, 0)), (999, (2, 2)), (60, "#back"):
            browser.run("now += arguments[0]", seconds)
            browser.tap(target)

        self.assertEqual(self.results()[0]["seconds"], 5 + 120)

    def test_text_stays_text(self):
        texts = {name: name + HOSTILE for name in ("id", "title", "author", "intro")}
        self.open({**UNIQUE, **texts}, title="</title>" + HOSTILE, size=PHONE)

        script = "return arguments[0].map((id) => byId(id).textContent)"
        shown = browser.run(script, ["level-title", "author", "intro"])
        self.assertEqual(shown, [texts[name] for name in ("title", "author", "intro")])
        self.assertTrue(browser.text("#pack-title").startswith("</title></script><script>"))
        self.assertEqual(browser.run("return document.images.length"), 0)
        self.assertEqual(browser.run("return document.documentElement.scrollWidth"), PHONE[0])

    def test_it_speaks_the_designers_language(self):
        locales = Path(os.environ["PUZZLEWRIGHT_BUILD"]) / "po"
        spanish = {**os.environ, "LANGUAGE": "es", "PUZZLEWRIGHT_LOCALEDIR": str(locales)}
        self.open(UNIQUE, env=spanish)

        self.assertRegex(browser.name(cell_selector((0, 1))), "fila 1, columna 2$")

    def test_the_scripts_and_the_catalogue_have_the_same_messages(self):
        self.open(UNIQUE, TRAY, level=None)
        words = set(browser.run("return Object.keys(page.words)"))
        source = re.sub("<script type.*", "", (self.folder / "play.html").read_text())

        self.assertEqual(set(re.findall(r'(?:say[(=]|data-label=)"(\w+)"', source)) - words, set())
        self.assertEqual({w for w in words if not re.search(f'"{w}"|{w}:', source)}, set())


class Agreement(PageTest):
    def spoil(self, rng, board):
        """The solution with up to three changes, each of which the page lets a player make."""
        is_akari = board["kind"] == "akari"
        split = list if is_akari else str.split
        given = [split(row) for row in board["grid"]]
        rows = [split(row) for row in board["solution"]]
        cells = [(r, c) for r, row in enumerate(given) for c, _ in enumerate(row)]
        cells = [(r, c) for r, c in cells if given[r][c] == ("." if is_akari else "?")]
        faces = ".*+" if is_akari else board.get("tray", [*map(str, range(12)), "+", "*"])
        for _ in range(rng.choice([0, 1, 1, 2, 3])):
            (r, c), (s, d) = rng.choice(cells), rng.choice(cells)
            if rng.random() < 0.5:
                rows[r][c], rows[s][d] = rows[s][d], rows[r][c]
            else:
                rows[r][c] = rng.choice(faces)
        return [("" if is_akari else " ").join(row) for row in rows]

    def test_the_page_and_the_verifier_agree(self):
        rng = random.Random(16)
        rooms = [
            {
                "kind": "akari",
                "grid": ["".join(rng.choices("........##012", k=w)) for _ in range(h)],
            }
            for w, h in [(rng.randint(1, 5), rng.randint(1, 4)) for _ in range(150)]
        ]
        sums = self.json(*"generate mathmaster --mode pro --level 3 --seed 1 --count 6".split())
        made = self.pack(*rooms, *sums["boards"], BOSS, CROSSWORD, name="made.json")
        boards = self.json("export", made, status=1)["boards"]
        self.open(*boards, level=None)
        weights = [1 if board["kind"] == "akari" else 4 for board in boards]
        cases = [
            (n, self.spoil(rng, boards[n]))
            for n in rng.choices(range(len(boards)), weights, k=4000)
        ]

        script = """return arguments[0].map(([n, rows]) => {
            const level = levels[n];
            const position = splitRows(level.kind, rows);
            return [level.kind.judge(level, position).solved, joinRows(level, position)];
        })"""
        judged = browser.run(script, cases)
        claims = [
            {
                **{
                    key: boards[n][key]
                    for key in ("kind", "grid", "tray", "rules")
                    if key in boards[n]
                },
                "solution": rows,
            }
            for (n, _), (_, rows) in zip(cases, judged)
        ]
        reports = self.json("check", "--json", self.pack(*claims), status=1)["boards"]

        tally = {}
        for claim, report, (solved, _), (n, _) in zip(claims, reports, judged, cases, strict=True):
            codes = {finding["code"] for finding in report["findings"]}
            self.assertEqual(solved, not codes & {"wrong-solution", "missing-tile"}, claim)
            sort = claim["kind"], solved, claim["solution"] == boards[n]["solution"]
            tally[sort] = tally.get(sort, 0) + 1
        for kind in "akari", "mathmaster":
            self.assertGreater(min(tally[kind, True, True], tally[kind, False, False]), 300)
        self.assertGreater(tally["akari", True, False], 30, "other solutions than the stored one")

    def test_the_examples_are_solved_by_keys(self):
        boards = self.json("export", PROJECT / "data/examples.json")["boards"]
        hardest = [board for board in boards if board["role"] == "boss"]
        self.open(*hardest)
        for board in hardest:
            browser.fill_by_keys(board)
            browser.tab_to("#next")
            browser.press(Keys.ENTER)

        count = len(hardest)
        self.assertIn(f"{count} of {count} · Stars: {count * 3} of", browser.text("#summary"))
