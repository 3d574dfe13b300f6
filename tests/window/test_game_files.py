"""A game's own level file: validated, mended, saved in its shape, and exported to."""

import json
import re

from board_test import BoardTest, akari
from harness import CLI
from harness.board import Board

SOUND = [
    ["0...#..", "...2...", "....3..", ".0.....", "..1...#", "0....#.", "..#...."],
    ["#......", "0.....1", "..21...", ".....1.", ".0.....", "1...1..", ".....0."],
    [".....#.", "...1...", ".#....1", "..22...", "...1...", ".12....", ".....0."],
]
AMBIGUOUS = ["..##...", ".4.....", ".....0.", "#...1..", "..1....", ".1....#", "....0.."]
LEVELS = [SOUND[0], AMBIGUOUS, *SOUND[1:]]


def script(grids):
    def level(number, grid):
        codes = [[{".": "-1", "#": "5"}.get(cell, cell) for cell in row] for row in grid]
        rows = "".join(f"      [{', '.join(row)}],\r\n" for row in codes)
        name = f"    name: 'Level {number}', // on the map\r\n"
        return f"  {{\r\n{name}    board: [\r\n{rows}    ],\r\n  }},\r\n"

    levels = "".join(level(number, grid) for number, grid in enumerate(grids, 1))
    return f"/* Caf\u00e9 Lights */\r\nexport const LEVELS = [\r\n{levels}];\r\n".encode()


class GameFiles(BoardTest):
    def setUp(self):
        super().setUp()
        self.file = self.home / "levels.js"
        self.file.write_bytes(script(LEVELS))

    def grids_in(self, path):
        pack = json.loads(self.desktop.run(CLI, "convert", "--to", "json", path))
        return [board["grid"] for board in pack["boards"]]

    def test_a_broken_level_is_found_fixed_and_saved_with_nothing_else_changed(self):
        editor = self.start()
        editor.activate("win.validate")
        editor.choose_file(self.file)
        dialog = editor.find("3 approved, 1 rejected, 0 undecided").window
        editor.find(re.compile("5 is a wall.*classic rules"), within=dialog)
        editor.click(editor.find(re.compile("Level 2"), role="label", within=dialog))
        editor.click("Fix")
        editor.press("ctrl+s")
        editor.click(
            editor.find("Save", within=editor.find("Save in the File’s Own Shape?").window)
        )
        editor.wait_for(lambda: self.file.read_bytes() != script(LEVELS), "the file to be saved")

        mended = self.grids_in(self.file)[1]
        self.assertEqual(self.file.read_bytes(), script([SOUND[0], mended, *SOUND[1:]]))
        self.desktop.run(CLI, "check", "--goal", "unique", self.file)

        # It asks only once.
        editor.press("ctrl+z", "ctrl+s")
        editor.wait_for(lambda: self.file.read_bytes() == script(LEVELS), "the old bytes")

    def test_a_draft_keeps_the_shape(self):
        editor = self.start(self.file)
        Board(editor, 7, 7).click((7, 7))
        editor.wait_for(lambda: any(self.home.rglob("drafts/*/origin.ini")), "a draft")
        editor.kill()

        editor.start()
        editor.click("Restore")
        editor.find("levels.js •")
        editor.press("ctrl+s")
        editor.click(
            editor.find("Save", within=editor.find("Save in the File’s Own Shape?").window)
        )
        edited = [*SOUND[0][:6], "..#...#"]
        editor.wait_for(lambda: self.file.read_bytes() == script([edited, *LEVELS[1:]]), "the edit")

    def test_a_corrected_legend_is_remembered(self):
        editor = self.start(self.file)
        editor.click("Change…")
        editor.find("4 boards", within=editor.find("How to Read the File").window)
        for cell, code in ("Wall", "4"), ("4", "5"):
            editor.click(editor.find(cell, role="text box"))
            editor.press("ctrl+a")
            editor.type(code)
        editor.click("Read It So")
        editor.find(re.compile("4 is a wall"))
        editor.kill()

        editor.start(self.file)
        editor.find(re.compile("4 is a wall"))

    def test_a_refused_file_leads_to_the_dialog(self):
        self.file.write_text("..7\n.#.\n1..\n")
        editor = self.start(self.file)
        editor.click("Choose How to Read It…")
        editor.click(editor.find("Wall", role="text box"))
        editor.press("ctrl+a")
        editor.type("# 7")
        editor.find("1 board")
        editor.click("Read It So")
        editor.find(re.compile("Read as a game’s file"))

    def test_a_classic_set_is_judged_so_with_one_click(self):
        self.file.write_text("\n\n".join("\n".join(grid) for grid in LEVELS))
        editor = self.start()
        editor.activate("win.validate")
        editor.choose_file(self.file)
        editor.find("4 approved, 0 rejected, 0 undecided")
        editor.click("Judge Them So")
        editor.find("3 approved, 1 rejected, 0 undecided")

    def test_a_pack_remembers_the_shape_of_its_export(self):
        self.open({**akari(*SOUND[1]), "title": "Level 1", "goal": "unique"})
        first, second = self.home / "first.js", self.home / "second.js"
        self.editor.activate("win.export-game")
        self.editor.choose_file(self.file)
        self.editor.wait_for(lambda: self.editor.is_enabled("win.choose-sample"), "the shape")
        self.editor.choose_file(first)
        self.editor.wait_for(first.exists, "the export")
        self.assertEqual(first.read_bytes(), script([SOUND[1]]))

        self.file.unlink()
        self.saved()
        self.editor.kill()
        self.editor.start(self.pack)
        self.editor.find("Approved")
        self.editor.activate("win.export-game")
        self.editor.choose_file(second)
        self.editor.wait_for(second.exists, "the second export")
        self.assertEqual(second.read_bytes(), first.read_bytes())
