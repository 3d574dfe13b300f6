"""Opening, saving and exporting, and the promise that nothing is lost."""

import json
import os
import re
from pathlib import Path

from board_test import BoardTest, akari, blank_akari
from harness.board import Board

LINK = "https://puzz.link/p?akari/3/3/j4j/"


def boards_in(path):
    return json.loads(path.read_text())["boards"]


class Saving(BoardTest):
    def test_a_crash_loses_nothing(self):
        self.open(blank_akari(3, 3)).click((2, 2))
        self.editor.type("4")
        self.editor.wait_for(
            lambda: any(".4." in draft.read_text() for draft in self.home.rglob("drafts/*/*.json")),
            "a draft",
        )
        self.editor.kill()

        self.editor.start()
        self.editor.click("Restore")
        self.editor.find("Par 4, proven")
        self.assert_grid("...", ".4.", "...")
        self.editor.press("ctrl+q")
        self.assertEqual(self.editor.wait_for_exit(), 0)
        self.assertEqual(list(self.home.rglob("drafts/*")), [])

    def test_a_draft_returns_to_the_window_of_its_file(self):
        self.open(blank_akari(2, 1)).click((1, 1))
        self.editor.wait_for(lambda: any(self.home.rglob("drafts/*/origin.ini")), "a draft")
        self.editor.kill()

        self.editor.start(self.pack)
        self.editor.click("Restore")
        self.editor.find("pack.json •")
        self.editor.wait_for(lambda: len(self.editor.windows) == 1, "a single window")
        self.assert_grid("#.")

    def test_save_as_spares_the_pack_of_another_window(self):
        self.open(blank_akari(2, 1))
        before = self.pack.read_text()
        self.editor.activate("win.examples")
        self.editor.wait_for(lambda: len(self.editor.windows) == 2, "a second window")
        self.editor.activate("win.save-as")
        self.editor.choose_file(self.pack)
        self.editor.press("alt+r")
        self.editor.find("Could Not Save")
        self.assertEqual(self.pack.read_text(), before)

    def test_closing_asks_first(self):
        self.open(blank_akari(2, 1)).click((1, 1))
        self.editor.press("ctrl+w")
        self.editor.click("Cancel")
        self.editor.wait_until_gone("Save Changes?")
        self.editor.press("ctrl+w")
        self.editor.click("Save")
        self.assertEqual(self.editor.wait_for_exit(), 0)
        self.assertEqual(boards_in(self.pack)[0]["grid"], ["#."])

    def test_discarded_work_leaves_no_draft(self):
        self.open(blank_akari(2, 1)).click((1, 1))
        self.editor.wait_for(lambda: any(self.home.rglob("drafts/*/*.json")), "a draft")
        self.editor.press("ctrl+w")
        self.editor.click("Discard")
        self.assertEqual(self.editor.wait_for_exit(), 0)
        self.assertEqual(list(self.home.rglob("drafts/*")), [])
        self.assertEqual(boards_in(self.pack)[0]["grid"], [".."])

    def test_a_file_that_changed_on_disk_is_not_replaced_unasked(self):
        self.open(blank_akari(2, 1)).click((1, 1))
        self.pack.write_text("someone else's work")
        self.editor.press("ctrl+s")
        self.editor.find("File Changed on Disk")
        self.assertEqual(self.pack.read_text(), "someone else's work")
        self.editor.click("Replace")
        self.editor.wait_for(lambda: "#." in self.pack.read_text(), "the pack to be replaced")

    def test_a_failed_save_says_why(self):
        self.open(blank_akari(2, 1)).click((1, 1))
        self.editor.press("ctrl+shift+s")
        self.editor.choose_file(Path("/proc/pack.json"))
        self.editor.find("Could Not Save")
        self.editor.find(re.compile("/proc/pack.json"))
        self.editor.find("pack.json •")

    def test_an_unreadable_board_is_named_and_kept(self):
        self.pack = self.home / "pack.json"
        boards = [{"kind": "akari", "grid": ["7."], "music": "calm"}, blank_akari(2, 1)]
        self.pack.write_text(json.dumps({"format": "puzzlewright", "version": 1, "boards": boards}))
        self.editor = self.start(self.pack)
        self.editor.find(re.compile(r"pack.json:1:\d+"))
        self.editor.click(self.editor.find("Close", within=self.editor.windows[0]))
        Board(self.editor, 2, 1).click((1, 1))
        self.assert_grid("#.", index=1)
        self.assertEqual(boards_in(self.pack)[0], boards[0])

    def test_an_import_does_not_name_the_pack(self):
        link = self.home / "link.txt"
        link.write_text(LINK)
        editor = self.start()
        editor.activate("win.new-board", "akari")
        editor.activate("win.import")
        editor.choose_file(link)
        editor.find("1 board added")
        editor.activate("win.duplicate")
        editor.find("3 of 3")
        self.assertEqual(editor.windows[0].name, "Untitled Pack •")

    def test_a_foreign_file_is_never_overwritten(self):
        link, pack = self.home / "link.txt", self.home / "new.json"
        link.write_text(LINK)
        editor = self.start()
        editor.click(editor.find("Open", role="label"))
        editor.choose_file(link)
        editor.find("Approved")
        editor.press("ctrl+s")
        editor.choose_file(pack)
        editor.wait_for(pack.exists, "the pack")
        self.assertEqual(boards_in(pack)[0]["grid"], ["...", ".4.", "..."])
        self.assertEqual(link.read_text(), LINK)


class ClosingWhileWriting(BoardTest):
    def choose_pipe(self):
        """Writing to it goes on until the test reads it."""
        pipe = self.home / "pipe.json"
        os.mkfifo(pipe)
        self.editor.choose_file(pipe)
        self.editor.press("alt+r")
        self.editor.find(re.compile("^(Exporting|Saving)…"))
        return pipe

    def test_an_export_goes_on_if_the_window_stays(self):
        self.open(akari(".#."))
        self.editor.press("ctrl+e")
        pipe = self.choose_pipe()
        self.editor.activate("app.quit")
        self.editor.find("Stop Writing the File?")
        self.assertEqual(boards_in(pipe)[0]["grid"], [".#."])
        self.editor.wait_until_gone("Stop Writing the File?")
        self.editor.find("1 board exported to “pipe.json”, 1 confirmed by the audit")

    def test_stopping_still_asks_about_unsaved_work(self):
        self.open(akari(".#.")).click((1, 1))
        self.editor.activate("win.export-pictures")
        self.editor.click("Export…")
        self.choose_pipe()
        self.editor.activate("app.quit")
        self.editor.click("Stop and Close")
        self.editor.click("Discard")
        self.assertEqual(self.editor.wait_for_exit(), 0)

    def test_a_report_is_guarded_too(self):
        self.open(akari(".#."))
        self.editor.activate("win.validate-all")
        self.editor.click("Save Report…")
        self.choose_pipe()
        self.editor.activate("app.quit")
        self.editor.click("Stop and Close")
        self.assertEqual(self.editor.wait_for_exit(), 0)


class Exporting(BoardTest):
    def test_what_is_left_out_is_named(self):
        self.open(
            akari(".#."),
            {**akari("0."), "title": "<b>Dark</b> & broken"},
            {**akari(".#.#."), "title": "Later", "draft": True},
        )
        export = self.home / "export.json"
        self.editor.press("ctrl+e")
        self.editor.choose_file(export)
        self.editor.find("Left out: <b>Dark</b> & broken", role="label")
        self.editor.find("Left out: Later")
        self.assertEqual([board["grid"] for board in boards_in(export)], [[".#."]])
        self.assertNotIn("markup", self.editor.log)
        row = self.editor.find("Left out: Later", role="list item")
        # Low in the row, because newer GTK reports a dialog's rows higher than they are.
        self.editor.click(self.editor.point(row, y=row.box.height - 6))
        self.editor.wait_until_gone("Export Finished")
        self.editor.find("3 of 3")

    def test_the_next_export_is_offered_the_same_file(self):
        self.open({**akari(".#."), "goal": "unique"})
        export = self.home / "game" / "levels.json"
        export.parent.mkdir()
        self.editor.press("ctrl+e")
        self.editor.choose_file(export)
        self.editor.find("1 board exported to “levels.json”, 1 confirmed by the audit")
        export.unlink()
        self.editor.press("ctrl+e")
        self.editor.find("game")
        self.editor.wait_for(
            lambda: any(widget.text == export.name for widget in self.editor.find_all()), "the name"
        )

    def test_a_pack_is_printed(self):
        self.open(akari(".#."), akari(".#.#."))
        sheet = self.home / "sheet.pdf"
        self.editor.activate("win.export-pictures")
        self.editor.click("Export…")
        self.editor.choose_file(sheet)
        self.editor.wait_for(sheet.exists, "the picture")
        self.assertEqual(sheet.read_bytes()[:5], b"%PDF-")

    def test_copy_as_says_what_is_lost(self):
        self.open(akari("...", ".4.", "..."))
        self.editor.activate("win.copy-as", "puzzlink")
        self.editor.find(re.compile("goal"), within=self.editor.find("1 board copied").window)
        self.assertRegex(self.desktop.clipboard(), r"^https://puzz.link/p\?akari/3/3/\w+/\s*$")
