"""Validating files and packs with one click."""

import json
import re
import shutil

from board_test import BoardTest, akari, mathmaster

DECOY = mathmaster("? - ? = 2", solution=["5 - 3 = 2"], tray=["3", "5", "7"], title="Trap")


class Validating(BoardTest):
    def make_mixed_folder(self):
        folder = self.home / "levels"
        folder.mkdir()
        (folder / "old.json").write_text(json.dumps([akari(".#."), DECOY]))
        (folder / "link.txt").write_text("Try https://puzz.link/p?akari/3/3/j4j/ today")
        (folder / "sheet.csv").write_text("0,\r\n#,#\r\n")
        (folder / "cut.json").write_text('{"boards": [')
        return folder

    def test_a_mixed_folder(self):
        editor = self.start()
        editor.activate("win.validate-folder")
        folder = self.make_mixed_folder()
        editor.choose_file(folder)
        dialog = editor.find("2 approved, 2 rejected, 0 undecided").window
        editor.find("1 Could Not Be Read")

        # The report is of what is shown, whatever has become of the files.
        shutil.rmtree(folder)
        report = self.home / "report.json"
        editor.click("Save Report…")
        editor.choose_file(report)
        editor.wait_for(report.exists, "the report")
        saved = json.loads(report.read_text())
        self.assertEqual((len(saved["boards"]), len(saved["problems"])), (4, 1))

        editor.click("Any Fault")
        editor.find("A decoy opens an answer (1)")
        editor.press("End", "Up", "Return")
        editor.wait_until_gone("No solution (1)")
        editor.wait_for(lambda: not editor.shows(re.compile("sheet.csv"), dialog), "the filter")
        # After a popover, GTK 4.8 finds the pointer again only once it has moved twice.
        editor.hover("1 Could Not Be Read")
        editor.click(editor.find("old.json · Board 2 · Trap", role="label", within=dialog))
        editor.find("Tile 7, on the board")
        editor.find("Stop Showing This")

    def test_the_next_file_viewed_is_not_offered_the_export_of_the_last(self):
        folder = self.home / "levels"
        folder.mkdir()
        for name, row in (("first", ".#."), ("second", ".#.#.")):
            board = {**akari(row), "goal": "unique", "title": name.title()}
            (folder / f"{name}.json").write_text(json.dumps([board]))
        editor = self.start()
        editor.activate("win.validate-folder")
        editor.choose_file(folder)
        dialog = editor.find("2 approved, 0 rejected, 0 undecided").window
        editor.click(editor.find("first.json · Board 1 · First", role="label", within=dialog))
        editor.find("1 of 1")
        editor.activate("win.export")
        editor.choose_file(self.home / "first.export.json")
        editor.find("1 board exported to “first.export.json”, 1 confirmed by the audit")

        self.desktop.xdotool("search", "--name", dialog.name, "windowactivate", "--sync")
        editor.click(editor.find("second.json · Board 1 · Second", role="label", within=dialog))
        editor.find("second.json")
        editor.activate("win.export")
        editor.wait_for(
            lambda: any(widget.text == "second.export.json" for widget in editor.find_all()),
            "a name of its own",
        )

    def test_a_report_never_replaces_the_open_pack(self):
        self.open(akari(".#."))
        before = self.pack.read_text()
        self.editor.activate("win.validate-all")
        self.editor.click("Save Report…")
        self.editor.choose_file(self.pack)
        self.editor.press("alt+r")
        self.editor.find("Could Not Save")
        self.assertEqual(self.pack.read_text(), before)

    def test_the_open_pack_with_its_duplicates(self):
        self.open({**akari("1.#."), "id": "a"}, {**akari(".#.1"), "id": "a", "title": "Twin"})
        self.editor.click("Validate All")
        dialog = self.editor.find("2 approved, 0 rejected, 0 undecided").window
        self.editor.click(self.editor.find("pack.json · a · Twin", role="label", within=dialog))
        main = self.editor.windows[-1]
        self.editor.find("Duplicate id", within=main)

    def test_a_mended_pack_is_validated_again(self):
        self.open(akari("0."))
        self.editor.click("Validate All")
        self.editor.find("0 approved, 1 rejected, 0 undecided")
        self.editor.activate("win.new-board", "akari")
        self.editor.click("Validate Again")
        dialog = self.editor.find("1 approved, 1 rejected, 0 undecided").window
        self.editor.find(re.compile("^pack.json · akari-"), role="label", within=dialog)
