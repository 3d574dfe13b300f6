"""Games' own level files: reading, mending and exporting them."""

import json
import shutil

from program import PROJECT, ProgramTest

GAMES = PROJECT / "tests/data/games"
SETS = json.loads((PROJECT / "tests/data/games.json").read_text())
FIRST = ["0...#..", "...2...", "....3..", ".0.....", "..1...#", "0....#.", "..#...."]

NO_LEVELS = {
    "maze.js": "const MAZES = [\n"
    + "  [[1,1,1,1,1,1],[1,2,0,0,0,1],[1,0,1,1,0,1],[1,0,0,0,3,1],[1,1,1,1,1,1]],\n" * 6
    + "];\n",
    "pieces.json": "[[[0,1,0],[1,1,1],[0,0,0]],[[1,0,0],[0,1,0],[0,0,1]]]",
    "Sudoku.java": "class S { int[][] g = {{5,3,0,0,7},{6,0,0,1,9},{0,9,8,0,0},{8,0,0,0,6}}; }",
    "kernel.swift": "let blur = [[1, 2, 1], [2, 4, 2], [1, 2, 1]]\nlet steps = [[0, 1], [1, 0]]\n",
    "quiz.kt": 'val quiz = listOf(Q("1 + ? = 3", 2), Q("? - 2 = 2", 4))\n',
    "icon.xml": '<svg width="9" height="9"><rect x="1" y="2" width="3" height="4"/></svg>',
}


def puzzle(board):
    """Without the margin that a list of cells does not keep."""
    rows = board["grid"]
    return [row.rstrip(" .") if " " in row else row for row in rows], sorted(board.get("tray", []))


def turned(board):
    return puzzle({"grid": ["".join(column) for column in zip(*board["grid"])]})


class Games(ProgramTest):
    def boards(self, *words, **options):
        return self.json("convert", "--to", "json", *words, **options)["boards"]

    def copy(self, name):
        return shutil.copyfile(GAMES / name, self.folder / name)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text)
        return name

    def test_every_shape_is_read_unaided(self):
        self.assertCountEqual(
            [name for each in SETS for name in each["files"]], [p.name for p in GAMES.iterdir()]
        )
        for each in SETS:
            for name in each["files"]:
                with self.subTest(name):
                    view = turned if name == "coordinates.txt" else puzzle
                    boards = list(map(view, self.boards(GAMES / name)))
                    self.assertEqual(boards, list(map(puzzle, each["boards"])))

    def test_a_file_without_levels_gives_no_board(self):
        for name, text in NO_LEVELS.items():
            with self.subTest(name):
                report = self.json("check", "--json", self.write(name, text), status=2)
                self.assertEqual(report["boards"], [])

    def test_the_rules_are_inferred_and_options_win(self):
        def goal(*words):
            return self.boards(*words)[0]["goal"]

        self.assertEqual(goal(GAMES / "script.js"), "unique")
        self.assertEqual(goal(GAMES / "comments.txt"), "unique")
        self.assertEqual(goal(GAMES / "matrix.json"), "par")
        self.assertEqual(goal("--goal", "par", GAMES / "script.js"), "par")
        sums = '[{"rows": ["2 + 3 * ? = 20"], "tiles": [4, 9]}]'
        self.assertEqual(self.boards(self.write("s", sums))[0]["rules"]["order"], "left-to-right")

    def test_two_readings_are_both_named_and_a_mapping_chooses(self):
        rows = json.dumps([[{".": 9, "#": 8}.get(c, c) for c in row] for row in FIRST])
        mirrored = json.dumps(SETS[0]["boards"][1]["grid"])
        name = self.write("two.js", f"const A = {rows};\nconst B = [{{map: {mirrored}}}];")
        self.assertRegex(
            self.cli("check", name, status=2).stderr, r"\(1\) .*“[AB]/.*\(2\) .*“[AB]/"
        )
        self.cli("mapping", name, "-o", "shape.json", status=2)
        self.assertEqual(len(self.boards("--mapping", "shape.json", name)), 1)

    def test_a_slip_is_refused_at_its_place(self):
        text = (GAMES / "script.js").read_text().replace("[-1, 4,", "[-1, 7,", 1)
        report = self.json("check", "--json", self.write("slip.js", text), status=2)
        self.assertEqual([(p["line"], p["column"]) for p in report["problems"]], [(30, 12)])
        self.assertEqual(len(report["boards"]), 4)

    def test_like_files_share_one_mapping(self):
        for number, block in enumerate((GAMES / "zero-is-white.csv").read_text().split("\n\n")):
            self.write(f"levels/{number}.csv", block)
        report = self.json("check", "--json", "levels", status=1)
        verdicts = [board["verdict"] for board in report["boards"]]
        self.assertEqual(verdicts, ["approved"] * 2 + ["rejected"] + ["approved"] * 2)

    def test_fix_in_place_changes_only_the_broken_level(self):
        for name in "script.js", "Levels.java", "cells.xml", "records.jsonl", "comments.txt":
            with self.subTest(name):
                path = self.copy(name)
                before = path.read_text().splitlines()
                self.cli("fix", "--in-place", path)
                after = path.read_text().splitlines()
                self.assertEqual(sum(a != b for a, b in zip(before, after, strict=True)), 1)
                self.cli("check", path)

    def test_fix_in_place_keeps_plain_text_as_it_is(self):
        name = self.write("plain.txt", "Twins\n\n. . .\n. x .\n. . .\n")
        self.cli("fix", "--in-place", "--goal", "unique", name)
        self.assertRegex((self.folder / name).read_text(), r"\ATwins\n\n([.x0-4] [.x0-4] .\n){3}\Z")
        self.cli("check", "--goal", "unique", name)

    def test_fix_in_place_keeps_the_layout_of_boards_that_name_no_format(self):
        text = '{"boards":[ {"id":"a", "grid":["...",".3.","..."], "goal":"unique"} ]}'
        self.cli("fix", "--in-place", self.write("boards.json", text))
        self.assertEqual((self.folder / "boards.json").read_text(), text.replace("3", "4"))

    def test_an_export_has_the_samples_shape(self):
        boards = {"title": 'A "b"', "grid": ["2...", "..#.", "...."]}, {"grid": FIRST, "music": "x"}
        self.cli("export", self.pack(*boards), "--like", GAMES / "matrix.json", "-o", "out.json")
        game = json.loads((self.folder / "out.json").read_text())
        cells = [[2, -1, -1, -1], [-1, -1, 5, -1], [-1, -1, -1, -1]]
        first = {"name": 'A "b"', "w": 4, "h": 3, "music": "calm", "cells": cells, "target": 3}
        self.assertEqual((game["schema"], game["levels"][0]), (3, first))
        self.assertEqual([game["levels"][1][key] for key in ("name", "music")], ["Room 2", "x"])

    def test_every_shape_can_be_exported_by_its_printed_mapping(self):
        for each in SETS:
            pack = self.pack(*each["boards"][1::-1])
            for name in each["files"]:
                with self.subTest(name):
                    self.cli("mapping", GAMES / name, "-o", "shape.json")
                    self.cli("export", pack, "--mapping", "shape.json", "-o", "out")
                    boards = self.boards("--mapping", "shape.json", "out")
                    self.assertEqual(
                        *(list(map(puzzle, b)) for b in (boards, each["boards"][1::-1]))
                    )

    def test_a_mapping_adds_and_omits_fields_and_names_the_missing(self):
        text = (GAMES / "matrix.json").read_text().replace("calm", "wild", 1)
        mapping = self.json("mapping", self.write("sample.json", text))
        mapping["fields"] |= {"difficulty": "grade", "hints": "help/hints"}
        mapping["solution"] = {"layout": "coordinates", "at": "on/*", "row": "0", "column": "1"}
        mapping["solution_legend"] = {". *": "on"}
        self.write("shape.json", json.dumps(mapping | {"omit": "w", "minify": True}))
        done = self.cli(
            "export", self.pack({"grid": ["...", ".4.", "..."]}), "--mapping=shape.json"
        )
        (level,) = json.loads(done.stdout)["levels"]
        self.assertCountEqual(level, ["name", "h", "cells", "target", "grade", "help", "on"])
        self.assertEqual(level["on"], [[0, 1], [1, 0], [1, 2], [2, 1]])
        self.assertEqual((level["grade"], len(level["help"]["hints"])), ("easy", 4))
        self.assertNotIn(": ", done.stdout)
        self.assertIn("“music” is missing", done.stderr)

    def test_a_split_export_writes_a_file_for_each_level(self):
        pack = self.pack({"id": "a", "grid": FIRST}, {"id": "b", "grid": ["...", ".4.", "..."]})
        self.cli("export", pack, "--like", GAMES / "numbers.csv", "--split", "-o", "out")
        self.assertEqual((self.folder / "out/b.csv").read_text(), "-1,-1,-1\n-1,4,-1\n-1,-1,-1\n")

    def test_a_faulty_mapping_is_explained(self):
        good = {"kind": "akari", "levels": "*", "grid": {"at": "data/*", "layout": "flat"}}
        for change, words in (
            ({"legnd": {}}, "“legnd”"),
            ({"legend": {"7": 5}}, "“7”"),
            ({"rules": {"goal": "fun"}}, "goal"),
            ({"levels": "none"}, "finds no level"),
        ):
            name = self.write("shape.json", json.dumps(good | change))
            done = self.cli("check", "--mapping", name, GAMES / "flat.json", status=2)
            self.assertIn(words, done.stderr)
