"""From an empty window to an export that the command line approves."""

import json
import re
import subprocess

from harness import CLI, WindowTest
from harness.board import Board


class MainJob(WindowTest):
    def draw_akari(self, editor):
        editor.click("New Akari Board")
        editor.find("Unfinished")
        board = Board(editor, 7, 7)
        board.drag((4, 1), (4, 7))
        board.click((4, 2))
        editor.type("2")
        board.wait_to_announce("Clue 2, row 4, column 2. Approved")
        editor.find("Par 6, proven")

    def type_mathmaster(self, editor):
        editor.click("New")
        editor.click("New MathMaster Board")
        editor.find(re.compile("^Type an equation"))
        editor.type("5-3=2")
        editor.find("Nothing is hidden")
        editor.press("Home", "h", "Right", "Right", "h")
        editor.find("One solution")
        editor.find("Approved", role="label")

    def add_and_undo_a_decoy(self, editor):
        editor.press("a")
        editor.find("Decoys to Add")
        editor.type("7")
        editor.press("Return")
        editor.find("Decoy 7, unsafe")
        editor.find("Rejected", role="label")
        self.assertFalse(editor.shows("Order of operations matters"))
        editor.click(editor.find("A decoy opens an answer", role="list item"))
        editor.find("Stop Showing This")
        editor.press("ctrl+z")
        editor.find("Approved", role="label")
        editor.wait_until_gone("Decoy 7, unsafe")

    def test_draw_judge_and_export(self):
        editor = self.start()
        self.draw_akari(editor)
        self.type_mathmaster(editor)
        self.add_and_undo_a_decoy(editor)

        export = self.home / "world.json"
        editor.click("Export")
        editor.choose_file(export)
        editor.wait_for(export.exists, "the export")

        akari, mathmaster = json.loads(export.read_text())["boards"]
        self.assertEqual((akari["grid"][3], akari["par"]), ("#2#####", 6))
        self.assertEqual(mathmaster["tray"], ["3", "5"])
        check = subprocess.run([CLI, "check", "--json", export], capture_output=True, check=True)
        verdicts = [board["verdict"] for board in json.loads(check.stdout)["boards"]]
        self.assertEqual(verdicts, ["approved", "approved"])
