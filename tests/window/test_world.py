"""A whole world: the overview, bulk edit, house rules, ramps and Fix All."""

import json
import random
import re
import subprocess

from board_test import BoardTest, akari, mathmaster
from harness import CLI


def cli(*words, text=None):
    return subprocess.run([CLI, *words], input=text, capture_output=True, text=True).stdout


def run(*words):
    return json.loads(cli(*words))


def as_pack(boards):
    return json.dumps({"format": "puzzlewright", "version": 1, "boards": boards})


def as_codes(board):
    return [[{".": -1, "#": -2}.get(cell) or int(cell) for cell in row] for row in board["grid"]]


def as_script(boards):
    levels = [f"  {{ music: 'rain', cells: {as_codes(board)} }}, // tested\n" for board in boards]
    return f"export const LEVELS = [\n{''.join(levels)}];\n"


SHAPES = {
    "pack.json": as_pack,
    "levels.js": as_script,
    "game.json": lambda boards: json.dumps({"levels": [{"map": as_codes(b)} for b in boards]}),
    "grids.txt": lambda boards: "\n\n".join("\n".join(board["grid"]) for board in boards),
    "links.txt": lambda boards: cli("convert", "--to", "puzzlink", "-", text=as_pack(boards)),
}


class Steps:
    """Counts each click, shortcut and typed field as one step."""

    def __init__(self, editor):
        self.editor = editor
        self.count = 0

    def click(self, target):
        self.count += 1
        self.editor.click(target)

    def press(self, *keys):
        self.count += len(keys)
        self.editor.press(*keys)

    def type(self, text):
        self.count += 1
        self.editor.type(text)

    def choose_file(self, path):
        """Typing the name, and Enter."""
        self.count += 2
        self.editor.choose_file(path)


class Jobs(BoardTest):
    def test_a_world_of_twenty_levels_takes_at_most_25_steps(self):
        editor = self.start()
        steps = Steps(editor)
        steps.press("ctrl+g")
        steps.click("7×7")
        steps.click("Difficulty")
        steps.click("Easy")
        steps.click("Ramp")
        steps.click("10×10")
        steps.click("Difficulty")
        steps.click("Hard")
        steps.click("Add 20 Boards")

        steps.click("Overview")
        steps.press("F2")
        steps.click("Number")
        editor.find("w1-03")
        steps.click("Details")
        steps.click("Author")
        steps.type("Our studio")

        curve = editor.find("Difficulty curve")
        steps.click(editor.point(curve, curve.box.width - 30, 100))
        steps.click(editor.find("Role", role="combo box"))
        steps.click("Boss")
        steps.press("ctrl+e")
        exported = self.home / "world.json"
        steps.choose_file(exported)
        editor.wait_for(exported.exists, "the export")

        self.assertLessEqual(steps.count, 25)
        boards = json.loads(exported.read_text())["boards"]
        self.assertEqual([board["id"] for board in boards], [f"w1-{n:02}" for n in range(1, 21)])
        self.assertEqual({(b["author"], b["goal"]) for b in boards}, {("Our studio", "par")})
        self.assertEqual([board["role"] for board in boards], ["level"] * 19 + ["boss"])
        challenges = [board["challenge"] for board in boards]
        self.assertEqual(challenges, sorted(challenges))
        self.assertEqual([boards[end]["difficulty"] for end in (0, -1)], ["easy", "hard"])
        self.assertEqual({len(board["grid"]) for board in boards}, {7, 8, 9, 10})

    def write_broken_world(self):
        """Five files of 20 boards, each in another shape, with a mistyped clue in every fifth."""
        words = "generate akari --generator 2 --goal unique --size 7 --count 100 --seed 1"
        boards = run(*words.split())["boards"]
        rng = random.Random(1)
        for board in boards[::5]:
            clue = rng.choice(list(re.finditer("[0-3]", "|".join(board["grid"]))))
            board["grid"] = f"{clue.string[: clue.start()]}4{clue.string[clue.end() :]}".split("|")
        folder = self.home / "levels"
        folder.mkdir()
        for part, (name, write) in enumerate(SHAPES.items()):
            (folder / name).write_text(write(boards[part * 20 :][:20]))
        return folder

    def test_mending_20_of_100_boards_takes_at_most_10_steps(self):
        folder = self.write_broken_world()
        editor = self.start()
        steps = Steps(editor)
        steps.click("Main Menu")
        steps.click("Validate a Folder…")
        steps.choose_file(folder)
        editor.find("80 approved, 20 rejected, 0 undecided")
        steps.click("Fix All…")
        steps.click("Fix 20 Boards")
        steps.click("Save All")
        editor.find("100 approved, 0 rejected, 0 undecided")

        self.assertLessEqual(steps.count, 10)
        for name, write in list(SHAPES.items())[1:]:
            mended = run("export", folder / name)["boards"]
            self.assertEqual((len(mended), (folder / name).read_text()), (20, write(mended)))

    def test_fixes_to_a_file_that_changed_on_disk_open_as_a_pack(self):
        file = self.home / "grids.txt"
        file.write_text("4..\n...\n")
        editor = self.start()
        editor.click("Validate")
        editor.choose_file(file)
        editor.find("grids.txt · Board 1")
        editor.click("Fix All…")
        editor.click("Fix 1 Board")
        file.write_text("4..\n..#\n")
        editor.click("Save All")
        editor.find(re.compile("Their fixed boards are in this new pack"))
        editor.find("Boards", role="label")
        self.assertEqual(file.read_text(), "4..\n..#\n")


def level(name, *rows, **members):
    return {**akari(*rows), "id": name, **members}


class Overview(BoardTest):
    def ids(self):
        texts = self.editor.texts(self.editor.find("GtkColumnListView"))
        return [text for text in texts if text in ("one", "two", "boss")]

    def test_marks_search_drag_and_the_picture(self):
        self.open(
            level("one", "....", ".#..", "...."),
            level("two", ".....", ".#.#.", ".....", "..#..", "#...."),
            level("boss", "..", "..", role="boss"),
        )
        editor = self.editor
        editor.click("Overview")
        editor.find("Easy boss")
        editor.press("ctrl+f")
        editor.type("5x5")
        editor.find("1 of 3", role="label")
        editor.press("Escape")
        editor.find("3 boards")

        first = editor.find("one", role="label")
        editor.drag(editor.find("boss", role="label"), "two", first, editor.point(first, 5, 0))
        editor.wait_until_gone("Easy boss")
        self.assertEqual(self.saved()["id"], "boss")

        editor.click("Save the Curve as a Picture")
        picture = self.home / "curve.svg"
        editor.choose_file(picture)
        editor.wait_for(lambda: picture.exists() and "<svg" in picture.read_text(), "the picture")

        editor.click(editor.find("two", role="label"), times=2)
        editor.wait_for(lambda: editor.state_of("win.mode") == "edit", "the board to open")
        editor.find("3 of 3")

    def test_details_and_rules_apply_to_the_selection(self):
        self.open(
            level("one", "....", ".#..", author="A", timer=60),
            level("two", "...", ".4.", "...", author="B", goal="unique", timer=60),
            {**mathmaster("? + 3 = 7"), "id": "sum"},
        )
        editor = self.editor
        editor.press("F4", "ctrl+a")
        editor.click("Mixed")
        self.assertEqual(self.saved(1)["goal"], "par")
        editor.click("Details")
        editor.click("Author")
        editor.type("Both")
        self.assertEqual([self.saved(index)["author"] for index in range(3)], ["Both"] * 3)
        editor.click("Role", button=5, times=20)
        editor.click("timer")
        editor.type("90")
        self.assertEqual(self.saved(2)["timer"], 90)
        editor.activate("win.undo")
        editor.activate("win.undo")
        self.assertEqual([self.saved(1)[name] for name in ("author", "timer")], ["B", 60])

    def test_mathmaster_rules_apply_to_the_selection(self):
        self.open(
            mathmaster("? + 3 = 7", rules={"max": 20}),
            mathmaster("? + 4 = 7", rules={"max": 30, "order": "left-to-right"}),
            level("one", "....", ".#.."),
        )
        editor = self.editor
        editor.press("F4", "ctrl+a")
        editor.find("Mixed", role="label", within=editor.find("Numbers and Operators"))
        editor.click(editor.find("Mixed", within=editor.find("Order", role="combo box")))
        editor.click("Boss Rule")
        editor.click("Odd results")
        rules = self.saved(1)["rules"]
        self.assertEqual((rules["results"], rules["order"], rules["max"]), ("odd", "standard", 30))

    def test_sorting_is_one_edit_and_only_if_a_board_moves(self):
        self.open(level("boss", ".1", role="boss"), level("two", "2..", "..."), level("one", "1."))
        self.editor.press("F4")
        self.editor.wait_for(lambda: self.editor.texts().count("Easy") >= 2, "the grades")
        for _ in range(2):
            self.editor.activate("win.sort-by-role")
        self.assertEqual([self.saved(index)["id"] for index in (0, 2)], ["one", "boss"])
        self.editor.activate("win.undo")
        self.assertEqual(self.saved()["id"], "boss")

    def test_a_point_far_along_the_curve_gives_its_row_the_focus(self):
        self.open(*(level(f"n{number}", ".1") for number in range(1000)))
        self.editor.press("F4")
        curve = self.editor.find("Difficulty curve")
        self.editor.click(self.editor.point(curve, curve.box.width - 2, 100))
        self.editor.press("Up", "Return")
        self.editor.find("999 of 1000")

    def test_house_rules_start_new_boards_and_mend_old_ones(self):
        self.open(level("one", "....", ".#..", author="A"))
        editor = self.editor
        editor.activate("win.house-rules")
        editor.click(editor.find("Author", within=editor.find("Star Margins").window))
        editor.type("Studio")
        editor.press("Escape")
        editor.find("Departs from a house rule")
        self.assertEqual(self.saved()["author"], "A")
        editor.click("Follow the House Rules…")
        editor.click("pack.json · one")
        editor.find("Fix 0 Boards")
        editor.click("Tick All")
        editor.click("Fix 1 Board")
        editor.press("Escape")
        editor.wait_until_gone("Departs from a house rule")
        editor.activate("win.new-board", "mathmaster")
        self.assertEqual([self.saved(index)["author"] for index in range(2)], ["Studio"] * 2)

    def test_the_generator_starts_from_the_house_rules(self):
        rules = {"author": "Studio", "goal": "unique", "clues": "1,2"}
        self.pack = self.home / "pack.json"
        pack = json.loads(as_pack([akari(".1")]))
        pack["puzzlewright"] = {"settings_version": 1, "house_rules": rules}
        self.pack.write_text(json.dumps(pack))
        self.editor = self.start(self.pack)
        self.editor.find("1 of 1")
        self.editor.activate("win.generate")
        self.editor.click("Add 6 Boards")
        board = self.saved(6)
        self.assertEqual((board["author"], board["goal"]), ("Studio", "unique"))
        self.assertLessEqual(set("".join(board["grid"])), set(".#12"))
