"""What a screen reader, a small screen and a large pack need."""

import json
import re

from board_test import BoardTest, akari
from harness import WindowTest

CONTROLS = {"button", "checkbox", "combo box", "list item", "slider", "spin button", "text box"}
TYPE_NAME = re.compile(r"^(Gtk|Adw|Pz)[A-Z]|^$")
DIALOGS = [
    "app.shortcuts",
    "win.generate",
    "win.validate-all",
    "win.export-pictures",
    "app.preferences",
    "app.about",
]


class Names(WindowTest):
    def assert_controls_are_named(self, editor):
        controls = [w for w in editor.find_all(within=editor.windows[0]) if w.role in CONTROLS]
        self.assertTrue(controls)
        # GTK's own parts of a named control, such as a spin button's arrows, cannot be named.
        nameless = [
            " > ".join(widget.name for widget in control.lineage[-5:])
            for control in controls
            if TYPE_NAME.match(control.name)
            and not any(above.role in CONTROLS - {"list item"} for above in control.lineage[:-1])
        ]
        self.assertEqual(nameless, [])

    def test_every_control_has_a_name(self):
        editor = self.start("--examples")
        editor.find("One solution")
        editor.press(*["ctrl+Next"] * 9)
        editor.click("Add Decoys")
        editor.find("Safe decoys")
        self.assert_controls_are_named(editor)
        for page in ("Solve Path", "Details", "Play"):
            editor.click(page)
        self.assert_controls_are_named(editor)

        for action, text in [
            ("win.generate", "Add 6 Boards"),
            ("win.validate-all", re.compile("0 rejected")),
            ("win.export-pictures", "Paper"),
            ("app.preferences", "Style"),
        ]:
            editor.activate(action)
            editor.find(text)
            self.assert_controls_are_named(editor)
            editor.press("Escape")
            editor.wait_until_gone(text)


class SmallScreen(BoardTest):
    screen_size = "1024x600"

    def test_the_window_fits(self):
        self.open(akari(*["." * 100] * 99, "#" * 100))
        box = self.editor.windows[0].box
        self.assertLessEqual(box.width, 1024)
        self.assertLessEqual(box.height, 600)
        self.editor.find("Par 99, proven")

    def test_every_dialog_fits(self):
        self.open(akari(".#."))
        for action in DIALOGS:
            self.editor.activate(action)
            self.editor.wait_for(lambda: len(self.editor.windows) == 2, action)
            box = self.editor.windows[0].box
            self.assertTrue(0 < box.width <= 1024 and box.height <= 600, (action, box))
            self.editor.press("Escape")
            self.editor.wait_for(lambda: len(self.editor.windows) == 1, f"{action} to close")
        self.assertNotIn("Gtk-WARNING", self.editor.log)


class SmallScreenWithLargeText(SmallScreen):
    def setUp(self):
        super().setUp()
        self.desktop.configure_gtk("gtk-font-name", "Cantarell 14")


class NarrowScreen(BoardTest):
    screen_size = "860x700"

    def test_the_list_folds_away_before_the_board_is_squeezed(self):
        board = self.open(akari(".#."))
        self.assertGreaterEqual(board.canvas.box.width, 400)
        self.assertFalse(self.editor.state_of("win.show-boards"))
        self.editor.press("F9")
        self.editor.find("Validate All")


class LargePack(BoardTest):
    def open_large_pack(self):
        boards = [{**akari(".#."), "title": f"Board {number}"} for number in range(10000)]
        pack = self.home / "large.json"
        pack.write_text(json.dumps(boards))
        return self.start(pack)

    def test_a_fast_wheel_does_not_jump(self):
        editor = self.open_large_pack()
        editor.click("Board 0", button=5, times=30)
        rows = editor.find("Boards", role="list").children
        self.assertLess(max(int(row.name.split()[1]) for row in rows), 300)

    def test_only_the_rows_near_the_view_exist(self):
        editor = self.open_large_pack()
        editor.click("Board 0")
        editor.press("End")
        editor.find("Board 9999")
        self.assertLess(len(editor.find("Boards", role="list").children), 500)
