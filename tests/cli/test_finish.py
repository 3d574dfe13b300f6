"""Finishing sketches, and what `explain` says that a board forces."""

import re

from program import ProgramTest

HEART = [".##.##.", "#..#..#", "#.....#", "#.....#", ".#...#.", "..#.#..", "...1..."]
RING = ["? ? ? = ?", "? . . . ?", "? . . . ?", "= . . . =", "? ? ? = ?"]


class Finishing(ProgramTest):
    def finish(self, *boards, options=()):
        self.cli("finish", *options, self.pack(*boards), "-o", "out.json")
        reports = self.json("explain", "--json", "--warn", "all", "out.json")["boards"]
        return self.json("convert", "--to", "json", "out.json")["boards"], reports

    def test_walls_and_given_clues_stay(self):
        sketch = {"kind": "akari", "goal": "unique", "grid": HEART}
        options = ["--clues", "0,2", "--difficulty", "medium"]
        (board,), (report,) = self.finish(sketch, options=options)
        self.assertEqual([re.sub("[02]", "#", row) for row in board["grid"]], HEART)
        self.assertEqual((report["solutions"], report["difficulty"]), ("one", "medium"))

    def test_a_sketch_that_cannot_be_finished_is_kept_and_named(self):
        sketch = {"id": "dot", "kind": "akari", "goal": "unique", "grid": ["...", ".#.", "..."]}
        done = self.cli("finish", "--clues", "1,2", self.pack(sketch), "-o", "out.json", status=1)
        self.assertRegex(done.stderr, r"dot: The allowed clues \(1,2\) are in the way")
        kept = self.json("convert", "--to", "json", "out.json")["boards"]
        self.assertEqual(kept[0]["grid"], sketch["grid"])

    def test_bosses_of_one_shape_differ_and_need_their_rule(self):
        rules = {"results": "even", "operators": ["+", "-"], "max": 30}
        sketch = {"kind": "mathmaster", "grid": RING, "tray": [], "rules": rules}
        _, reports = self.finish(*[sketch] * 5)
        self.assertEqual([report["findings"] for report in reports], [[]] * 5)

    def test_an_export_is_finished_already(self):
        made = self.json("generate", "akari", "--size", 7, "--goal", "par", "--seed", 1)["boards"]
        self.assertEqual(self.finish(*made)[0], made)


class Forcing(ProgramTest):
    def explain(self, board, status=0):
        return self.json("explain", "--json", self.pack(board), status=status)["boards"][0]

    def test_akari(self):
        report = self.explain({"kind": "akari", "grid": ["..#0", ".###", "##.1"]})
        self.assertEqual((report["forced"], report["count"]), (["??#0", "?###", "##*1"], 2))
        self.assertEqual(report["forced_at_par"], ["*+#0", "+###", "##*1"])
        self.assertEqual((report["count_at_par"], report["spare_clues"]), (1, [[0, 3], [2, 3]]))

    def test_the_count_stops_at_a_thousand(self):
        for side, count in (6, 720), (7, 1000):
            report = self.explain({"kind": "akari", "grid": ["." * side] * side})
            self.assertEqual((report["count"], report["count_at_par"]), (count, count))

    def test_mathmaster(self):
        board = {"kind": "mathmaster", "grid": ["? - ? = 7"], "rules": {"max": 9}}
        self.assertEqual(
            self.explain(board, status=1)["candidates"],
            [{"cell": [0, 0], "tiles": ["8", "9"]}, {"cell": [0, 2], "tiles": ["1", "2"]}],
        )
