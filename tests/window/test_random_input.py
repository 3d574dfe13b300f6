"""No input crashes the editor, with animations on and every critical fatal.

PUZZLEWRIGHT_RANDOM_SECONDS and PUZZLEWRIGHT_RANDOM_SEED give a longer run, or another one.
"""

import json
import os
import random
import shutil
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

from board_test import BoardTest, akari
from gi.repository import GLib
from harness import Point
from harness.portal import Portal

SECONDS = float(os.environ.get("PUZZLEWRIGHT_RANDOM_SECONDS", "5"))
SEED = int(os.environ.get("PUZZLEWRIGHT_RANDOM_SEED", "1"))
PROJECT = Path(__file__).resolve().parents[2]
PACKS = ("data/examples.json", "tests/data/rules.json")
OTHER_FILES = ("games/Levels.java", "games/sums-cells.json", "playtest.results.json")

REPEAT_MS = 25
MOST_WINDOWS = 4
CLICKS_PER_SEARCH = 5
HEADER_HEIGHT = 60
NARROWEST_WINDOW = 1000
CONTROLS = ("button", "check box", "combo box", "list item", "menu item", "page tab", "tab")
KEYS = [
    *"0123456789abdeghlmnpqswx",
    *"plus minus equal asterisk slash percent question numbersign period space".split(),
    *"Return BackSpace Delete Home End Prior Next Menu".split(),
    *"F4 F5 F6 F8 F9 F10 shift+F8 shift+F9".split(),
    *"Left Right Up Down Tab shift+Tab Escape Escape".split() * 3,
    *(f"{held}+{key}" for held in ("shift", "ctrl", "ctrl+shift") for key in ("Left", "Down")),
    *(f"ctrl+{key}" for key in [*"acccdfhjkmrstvvxyzz0", "Prior", "Next", "Next", "plus"]),
    *(f"ctrl+shift+{key}" for key in [*"jkmrtz", "Prior", "Next"]),
    *(f"alt+{key}" for key in "01adlrs"),
    *"ctrl+minus ctrl+bracketleft ctrl+bracketright".split(),
]
# These open or close a window, so they come rarely, or the board would get little input.
WINDOW_KEYS = [
    *"F2 F7 shift+F7".split(),
    *(f"ctrl+{key}" for key in [*"egnoqw", "F8", "comma", "question"]),
    *(f"ctrl+shift+{key}" for key in "enos"),
]


class Animated(BoardTest):
    def setUp(self):
        super().setUp()
        self.desktop.configure_gtk("gtk-enable-animations", "true")


class KnownCrashes(Animated):
    def hold(self, key):
        self.desktop.xdotool("key", "--repeat", 12, "--repeat-delay", REPEAT_MS, "--delay", 0, key)

    def test_holding_copy_paste_and_delete(self):
        self.open(*[akari(".#.")] * 20)
        self.hold("ctrl+c")
        self.editor.wait_for(lambda: ".#." in self.desktop.clipboard(), "the copy")
        self.editor.click(self.editor.find("Akari 3×1", role="label"))
        self.hold("Delete")
        self.editor.find("1 of 8")
        self.hold("ctrl+v")
        self.editor.wait_until_gone("1 of 8")

    def test_a_menu_at_the_edge_of_the_screen(self):
        self.open(*[akari(".#.")] * 5)
        self.desktop.xdotool("getactivewindow", "windowmove", "--sync", 0, 0)
        self.editor.click(Point(8, 200), button=3)
        self.editor.find("Duplicate", role="menu item")


class RandomInput(Animated):
    def setUp(self):
        super().setUp()
        self.random = random.Random(SEED)
        self.steps = deque(maxlen=40)
        self.levels = self.home / "levels"
        self.levels.mkdir()
        for name in OTHER_FILES:
            shutil.copy(PROJECT / "tests/data" / name, self.levels)
        for name in ("double-click", "middle-click", "right-click"):
            self.desktop.configure_gtk(f"gtk-titlebar-{name}", "none")
        # With a real chooser, random keys could write or delete anywhere.
        Portal(self.desktop, self.choose)

    def choose(self, method, options):
        if options.get("directory"):
            return [self.levels]
        if method == "SaveFile":
            return [self.levels / options["current_name"]]
        return [self.random.choice(sorted(self.levels.glob("[!.]*")))]

    def send(self, *command):
        self.steps.append(" ".join(map(str, command)))
        self.desktop.xdotool(*command, check=False)

    def point(self, box):
        x, y, width, height = box
        return "mousemove", x + self.random.randrange(width), y + self.random.randrange(height)

    def key(self):
        return self.random.choice(WINDOW_KEYS if self.random.random() < 0.02 else KEYS)

    def press(self, box):
        self.send("key", "--delay", 0, self.key(), self.key(), self.key())

    def hold(self, box):
        repeat = ("--repeat", self.random.randint(3, 12), "--repeat-delay", REPEAT_MS)
        self.send("key", "--delay", 0, *repeat, self.key())

    def click(self, box):
        repeat = ("--repeat", self.random.choice((1, 1, 1, 2, 6)), "--delay", REPEAT_MS)
        button = self.random.choice((1, 1, 1, 1, 1, 2, 3, 4, 5))
        self.send(*self.point(box), "click", *repeat, button)

    def drag(self, box):
        # Not by the header bar: GTK 4.8 cannot place a menu in a window that has left the screen.
        x, y, width, height = box
        content = (x, y + HEADER_HEIGHT, width, max(height - HEADER_HEIGHT, 1))
        start, middle, end = (self.point(content) for _ in range(3))
        key = ("key", self.key()) if self.random.random() < 0.3 else ()
        self.send(*start, "mousedown", 1, *middle, *end)
        self.send(*key, "mouseup", 1)

    def click_a_control(self, box):
        """Most are too small for a random click to find."""
        front = self.editor.windows[:1]
        controls = [w for top in front for w in top.walk(lambda w: w.role in CONTROLS)]
        # GTK 4.8 gives the wrong place for what is in a popover, so keys go there.
        if in_popover := sum(control.popover is not None for control in controls):
            self.send("key", "--delay", 0, *["Tab"] * self.random.randrange(in_popover), "Return")
            return
        # Finding them takes long, so several are clicked.
        for control in self.random.sample(controls, min(len(controls), CLICKS_PER_SEARCH)):
            place = control.box
            x, y = box[0] + place.x + place.width // 2, box[1] + place.y + place.height // 2
            self.send("mousemove", x, y, "click", 1)

    def use_a_command(self, box):
        self.steps.append(self.random.choice(self.editor.commands))
        self.editor.trigger(self.steps[-1])

    def escape(self, box):
        self.send("key", "Escape")

    def change_the_file(self, box):
        """Sound boards and faulty ones, of both kinds."""
        self.steps.append("the pack changes on disk")
        packs = [json.loads((PROJECT / name).read_text()) for name in PACKS]
        boards = [board for pack in packs for board in self.random.sample(pack["boards"], 6)]
        (self.levels / "pack.json").write_text(json.dumps({**packs[0], "boards": boards}))

    def step(self):
        lines = self.desktop.xdotool("getactivewindow", "getwindowgeometry", "--shell", check=False)
        place = dict(line.split("=") for line in lines.split())
        box = [int(place.get(name, 1)) for name in ("X", "Y", "WIDTH", "HEIGHT")]
        if not place:
            self.send("search", "--class", "puzzlewright", "windowactivate", "%@")
        in_dialog = box[2] < NARROWEST_WINDOW
        weights = {
            self.press: 25,
            self.hold: 15,
            self.click: 40,
            self.drag: 9,
            self.click_a_control: 3,
            self.use_a_command: 0 if in_dialog else 8,
            self.escape: 12 if in_dialog else 0,
            self.change_the_file: 1,
        }
        # A window or a widget may go while it is looked at.
        with suppress(GLib.Error):
            self.random.choices(list(weights), list(weights.values()))[0](box)

    def test_random_and_held_keys_and_clicks(self):
        self.change_the_file(None)
        editor = self.editor = self.start(self.levels / "pack.json")
        deadline = time.monotonic() + SECONDS
        count = 0
        while time.monotonic() < deadline:
            count += 1
            self.step()
            with suppress(GLib.Error):
                if len(editor.windows) > MOST_WINDOWS:
                    self.send("key", "Escape", "ctrl+w", "sleep", 0.3, "key", "alt+d")
            self.assertFalse(editor.crashed, "\n".join([*self.steps, editor.log]))
            if not editor.running:
                editor.start(self.levels / "pack.json")
        print(f"# {count} steps")
        with suppress(GLib.Error):
            editor.is_enabled("app.quit")
        self.assertFalse(editor.crashed, "\n".join([*self.steps, editor.log]))
