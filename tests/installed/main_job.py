"""An installed Puzzlewright does the main job. build-aux/test-bare-debian runs this."""

import json
import re
from pathlib import Path
from typing import Any

from harness import CLI, Editor, WindowTest

# One bulb lights the first board. The clue of the second asks for more bulbs than fit.
PACK = {
    "format": "puzzlewright",
    "version": 1,
    "boards": [
        {"id": "good", "title": "Corridor", "kind": "akari", "grid": ["1.."]},
        {"id": "bad", "title": "Crowded", "kind": "akari", "grid": ["3.."]},
    ],
}


def boards_in(path: Path) -> list[dict[str, Any]]:
    return list(json.loads(path.read_text())["boards"]) if path.exists() else []


class MainJob(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.levels = self.home / "levels"
        self.levels.mkdir()
        self.pack = self.levels / "world.json"
        self.pack.write_text(json.dumps(PACK))

    def command_line(self, *arguments: str | Path) -> None:
        """Fails unless the exit status is 0."""
        self.desktop.run(CLI, *arguments)

    def open_pack(self) -> Editor:
        editor = self.start()
        editor.activate("win.open")
        editor.choose_file(self.pack)
        editor.find("Corridor")
        return editor

    def test_the_examples_are_built_in(self) -> None:
        self.start("--examples").find("Approved")

    def test_a_pack_is_opened_changed_and_saved(self) -> None:
        editor = self.open_pack()
        editor.activate("win.duplicate")
        editor.activate("win.save")
        editor.wait_for(lambda: len(boards_in(self.pack)) == 3, "the saved pack")

        copy = self.levels / "copy.json"
        editor.activate("win.save-as")
        editor.choose_file(copy)
        editor.wait_for(lambda: len(boards_in(copy)) == 3, "the saved copy")

    def test_the_approved_boards_are_exported(self) -> None:
        editor = self.open_pack()
        exported = self.levels / "export.json"
        editor.activate("win.export")
        editor.choose_file(exported)
        boards = editor.wait_for(lambda: boards_in(exported), "the export")
        self.assertEqual([(board["id"], board["par"]) for board in boards], [("good", 1)])
        self.command_line("check", exported)

    def test_a_file_for_each_board_is_exported(self) -> None:
        editor = self.open_pack()
        folder = self.levels / "split"
        folder.mkdir()
        editor.activate("win.export-split")
        editor.choose_file(folder)
        editor.wait_for(lambda: boards_in(folder / "good.json"), "the export")
        self.command_line("check", folder)

    def test_the_command_line_draws_pictures(self) -> None:
        picture = self.levels / "world.pdf"
        self.command_line("render", "-o", picture, self.pack)
        self.assertTrue(picture.read_bytes().startswith(b"%PDF"))

    def test_a_folder_is_validated(self) -> None:
        editor = self.start()
        editor.activate("win.validate-folder")
        editor.choose_file(self.levels)
        editor.find(re.compile("1 approved.*1 rejected"))

    def test_a_draft_survives_a_crash(self) -> None:
        editor = self.open_pack()
        editor.activate("win.duplicate")
        editor.wait_for(
            lambda: any(
                draft.is_file() and draft.read_text().count("1..") == 2
                for draft in self.home.glob("**/state/puzzlewright/**/*")
            ),
            "a draft",
        )
        editor.kill()
        editor.start()
        editor.click("Restore")
        editor.find("Crowded")

        recovered = self.levels / "recovered.json"
        editor.activate("win.save-as")
        editor.choose_file(recovered)
        editor.wait_for(lambda: len(boards_in(recovered)) == 3, "the recovered pack")
