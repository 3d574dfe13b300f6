"""The same few boards in shapes that are easy to read in part, or wrongly."""

import json
import random

from program import PROJECT, ProgramTest

SETS = json.loads((PROJECT / "tests/data/games.json").read_text())
GRIDS = [board["grid"] for board in SETS[0]["boards"][:3]]
SUMS = next(each["boards"] for each in SETS if "sums-matrix.json" in each["files"])


def codes(grid, white=-1, wall=5):
    return [[{".": white, "#": wall}.get(cell) or int(cell) for cell in row] for row in grid]


def walls(grid):
    cells = ((r, c, cell) for r, row in enumerate(codes(grid)) for c, cell in enumerate(row))
    return [(r, c, cell) for r, c, cell in cells if cell != -1]


def lines(rows, form="{}", separator=""):
    return "".join(form.format(separator.join(map(str, row))) + "\n" for row in rows)


def facts(grid):
    cells = walls(grid)
    return lines(f"wall(cell({r + 1},{c + 1}))." for r, c, _ in cells) + lines(
        f"hint({r + 1},{c + 1},{clue})." for r, c, clue in cells if clue < 5
    )


def indexed(grid):
    cells = {r * 7 + c: cell for r, c, cell in walls(grid)}
    clues = {index: cell for index, cell in cells.items() if cell < 5}
    return json.dumps({"size": 7, "walls": list(cells), "clues": clues}) + "\n"


def variables(grid, number):
    plain = [(r, c) for r, c, cell in walls(grid) if cell == 5]
    clues = [cell for cell in walls(grid) if cell[2] < 5]
    return f"walls{number} = {plain}\nclues{number} = {clues}\n"


# What stands before the levels, how to spell one from its grid and its number, and what follows.
SHAPES = {
    "assigned": ("var levels = [];\n", lambda g, n: f"levels[{n}] = {codes(g)};\n", ""),
    "cases": ("switch (n) {\n", lambda g, n: f"case {n}: return {codes(g)};\n", "default: x; }"),
    "arguments": ("all = [", lambda g, n: f"level('Hall {n}', {str(g)[1:-1]}),\n", "]"),
    "adjacent": ("all = {\n", lambda g, n: f"'no {n}':\n" + lines(g, "'{}\\n'") + ",", "};"),
    "prose": ("const all = [", lambda g, n: f"{codes(g)},", "];\nf(() => { <p>1) Go</p> })"),
    "yaml": ("all:\n", lambda g, n: f"- name: no{n}\n  rows:\n" + lines(g, '  - "{}"'), ""),
    "indexed": ("", lambda g, n: indexed(g), ""),
    "attributes": ("<a>", lambda g, n: "<l>" + lines(g, '<row v="{}"/>') + "</l>", "</a>"),
    "ended": (
        "<a>",
        lambda g, n: "<l><![CDATA[\n" + lines(g, "{}`").replace(".", " ") + "  ]]></l>",
        "</a>",
    ),
    "numbered": ("", lambda g, n: f"; {n}\n\n" + lines(g) + "\n", ""),
    "saved": ("3\n", lambda g, n: f"LEVEL {n}\n7 7\n" + lines(g) + "2\n0 1\n1 2\n", ""),
    "columns": ("", lambda g, n: "0,1,2,3,4,5,6\n" + lines(codes(g), "{}", ",") + "\n", ""),
    "padded": ("", lambda g, n: lines(codes(g), "{},,", ",") + ",,,,,,,,\n", ""),
    "printed": ("", lambda g, n: lines(codes(g), "[{}]", ", ") + "\n", ""),
    "sized": ("", lambda g, n: lines([sum(codes(g), [7, 7])], "{}", ","), ""),
    "assignments": ("", lambda g, n: f"level.{n}={';'.join(g)}\n", ""),
    "counted": ("", lambda g, n: f"7 7\n{len(walls(g))}\n" + lines(walls(g), "{}", " "), "0 0\n"),
    "variables": ("SIZE = 7\n", variables, ""),
    "facts": ("", lambda g, n: "size(7,7).\n" + facts(g), ""),
}


class Shapes(ProgramTest):
    def write(self, text):
        (self.folder / "levels").write_text(text)
        return "levels"

    def boards(self, text):
        return self.json("convert", "--to", "json", self.write(text))["boards"]

    def test_every_level_is_read(self):
        for name, (head, spell, foot) in SHAPES.items():
            with self.subTest(name):
                text = head + "".join(spell(g, n) for n, g in enumerate(GRIDS, 1)) + foot
                self.assertEqual([board["grid"] for board in self.boards(text)], GRIDS)

    def test_a_ragged_level_under_its_own_name_is_not_passed_over(self):
        ragged = codes(GRIDS[1])
        ragged[2].pop()
        text = f"HALL = {codes(GRIDS[0])}\nATTIC = {ragged}\nCELLAR = {codes(GRIDS[2])}\n"
        report = self.json("check", "--json", self.write(text), status=2)
        self.assertEqual([problem["line"] for problem in report["problems"]], [2])

    def test_the_only_level_may_have_a_wrong_clue(self):
        grid = [row.replace("3", "2").replace("1", "3") for row in GRIDS[0]]
        report = self.json("check", "--json", self.write(json.dumps(codes(grid))), status=1)
        self.assertEqual(report["boards"][0]["solutions"], "none")
        self.assertEqual(self.json("mapping", "levels")["rules"]["goal"], "unique")

    def test_a_tile_map_is_no_set_of_levels(self):
        for seed in range(8):
            rng = random.Random(seed)
            maps = [
                [rng.choices(range(4), (20, 4, 1, 1), k=12) for _ in range(8)] for _ in range(12)
            ]
            report = self.json("check", "--json", self.write(f"const maps = {maps};"), status=2)
            self.assertEqual(report["boards"], [])

    def test_a_tray_is_found_however_it_is_kept(self):
        def rows(board):
            return [row.replace(".", "#").replace("?", "_").split() for row in board["grid"]]

        def counts(board):
            return {tile: board["tray"].count(tile) for tile in board["tray"]}

        for spell in (
            lambda b, n: f"grid{n} = {rows(b)}\ntiles{n} = {b['tray']}\n",
            lambda b, n: json.dumps({"rows": rows(b), "bank": counts(b)}) + "\n",
            lambda b, n: json.dumps({"rows": rows(b), "bank": "|".join(b["tray"])}) + "\n",
            lambda b, n: lines(rows(b) + [b["tray"]], "{}", " ") + "\n",
            lambda b, n: lines(b["grid"] + [" ".join(["Numbers", *b["tray"]])]) + "\n",
        ):
            text = "".join(spell(board, n) for n, board in enumerate(SUMS))
            with self.subTest(text[:40]):
                trays = [sorted(board.get("tray", [])) for board in self.boards(text)]
                self.assertEqual(trays, [sorted(board["tray"]) for board in SUMS])

    def test_the_tray_tells_which_flag_hides_a_number(self):
        def cell(shown, answer):
            flag = 0 if shown == "." else 3 if shown == "?" else 1 if shown.isdigit() else 2
            return {"t": flag, "v": answer} if flag else {"t": flag}

        def level(board, report):
            rows = zip(board["grid"], report["solution"])
            cells = [list(map(cell, shown.split(), solved.split())) for shown, solved in rows]
            return {"cells": cells, "tiles": board["tray"]}

        reports = self.json("check", "--json", self.pack(*SUMS[:2]))["boards"]
        boards = self.boards(json.dumps(list(map(level, SUMS, reports))))
        self.assertEqual([board["grid"] for board in boards], [b["grid"] for b in SUMS[:2]])

    def test_a_mended_level_keeps_the_clues_in_its_solution(self):
        report = self.json("check", "--json", self.pack(*({"grid": grid} for grid in GRIDS[:2])))
        levels = [{"map": g, "solution": b["solution"]} for g, b in zip(GRIDS, report["boards"])]
        broken = json.dumps(levels).replace("...2...", "...3...", 1)
        self.cli("fix", "--in-place", self.write(broken))
        self.assertEqual((self.folder / "levels").read_text(), json.dumps(levels))
