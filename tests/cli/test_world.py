"""Challenge, ramps, house rules, and a folder as one world."""

import json
import random
import statistics

from program import PAR, TRAY, UNIQUE, UNSOLVABLE, ProgramTest


def images(rows):
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1])]
        yield from (rows, rows[::-1])


def distance(first, second):
    return min(sum(map(str.__ne__, "".join(image), "".join(second))) for image in images(first))


def house(**rules):
    return {"puzzlewright": {"settings_version": 1, "house_rules": rules}}


class WorldTest(ProgramTest):
    def generate(self, words):
        return self.json("generate", *words.split(), "--seed", 7)["boards"]

    def warnings(self, *words, status=0):
        boards = self.json("check", "--json", *words, status=status)["boards"]
        return [
            [finding for finding in board["findings"] if finding["severity"] == "warning"]
            for board in boards
        ]

    def codes(self, *words, status=0):
        found = self.warnings(*words, status=status)
        return [[finding["code"] for finding in findings] for findings in found]


class Challenge(WorldTest):
    def test_it_rises_with_size_and_with_grade(self):
        for goal in ("par", "unique"):
            medians = [
                statistics.median(
                    board["challenge"]
                    for board in self.generate(
                        f"akari --generator 2 --goal {goal} --size {size} "
                        f"--difficulty {grade} --count 5"
                    )
                )
                for size, grade in ((5, "easy"), (9, "easy"), (9, "medium"), (9, "hard"))
            ]
            self.assertEqual(medians, sorted(set(medians)), goal)

    def test_explain_agrees_with_export(self):
        pack = self.pack(PAR, TRAY, UNSOLVABLE)
        explained = self.json("explain", "--json", pack, status=1)["boards"]
        exported = self.json("export", pack, status=1)["boards"]
        self.assertEqual(
            [board["challenge"] for board in explained],
            [board["challenge"] for board in exported] + [None],
        )

    def test_a_users_own_challenge_is_kept(self):
        (board,) = self.json("export", self.pack({**PAR, "challenge": "daily"}))["boards"]
        self.assertEqual(board["challenge"], "daily")


class Ramps(WorldTest):
    def test_even_steps_that_each_number_makes_alone(self):
        for words in (
            "akari --size 5..12 --difficulty easy..expert --count 30",
            "akari --goal unique --size 5..9 --difficulty easy..hard --count 12",
            "mathmaster --level 1..40 --count 30",
            "akari --size 7 --difficulty easy..expert --count 20",
            "akari --size 5..6 --difficulty easy --count 30",
            "akari --goal unique --size 5..7 --difficulty easy --count 20",
            "mathmaster --level 1..5 --count 30",
        ):
            with self.subTest(words):
                boards = self.generate(words)
                curve = [board["challenge"] for board in boards]
                steps = [after - before for before, after in zip(curve, curve[1:])]
                self.assertEqual(len(boards), int(words.split()[-1]))
                self.assertGreaterEqual(min(steps), 0)
                self.assertLessEqual(max(steps), (curve[-1] - curve[0]) / 8)
                again = self.json("generate", "--number", boards[5]["id"])["boards"]
                self.assertEqual(again, [boards[5]])

    def test_any_number_of_jobs_gives_the_same(self):
        words = "mathmaster --level 1..9 --count 10 --jobs "
        self.assertEqual(self.generate(words + "1"), self.generate(words + "3"))

    def test_bad_ranges_are_refused(self):
        for option, value, cause in (
            ("--goal", "par..unique", "--goal has no order"),
            ("--size", "5..", "--size takes"),
            ("--size", "5..99", "99×99"),
        ):
            self.assertIn(cause, self.cli("generate", "akari", option, value, status=2).stderr)


class Repeats(WorldTest):
    def test_across_files_only_when_asked(self):
        mirrored = {**PAR, "grid": [row[::-1] for row in PAR["grid"]]}
        files = self.pack(PAR, name="a.json"), self.pack(UNIQUE, mirrored, name="b.json")
        self.assertEqual(self.codes(*files), [[], [], []])
        found = self.warnings("--warn", "all", *files)[2]
        (repeat,) = [finding for finding in found if finding["code"] == "duplicate-board"]
        self.assertIn("a.json", repeat["message"])

    def test_margins_that_change_nothing(self):
        pack = self.pack(
            TRAY,
            {**TRAY, "id": "b", "grid": [". . . . . .", ". ? - ? = 9"]},
            PAR,
            {**PAR, "id": "walled", "grid": [row + "#" for row in PAR["grid"]]},
            {**PAR, "id": "wider", "grid": [row + "." for row in PAR["grid"]]},
        )
        repeats = ["duplicate-board" in codes for codes in self.codes("--warn", "all", pack)]
        self.assertEqual(repeats, [False, True, False, True, False])

    def test_near_duplicates_match_comparing_every_pair(self):
        rng = random.Random(3)
        grids = []
        while len(grids) < 120:
            model = rng.choice(grids) if grids and rng.random() < 0.6 else None
            cells = list("".join(rng.choice(list(images(model))))) if model else [""] * 49
            for cell in rng.sample(range(49), rng.randint(1, 5) if model else 49):
                cells[cell] = rng.choice("......01234")
            grids.append(["".join(cells[row : row + 7]) for row in range(0, 49, 7)])
        pack = self.pack(*({"grid": grid} for grid in grids))
        for index, codes in enumerate(self.codes("--warn", "all", pack, status=1)):
            nearest = min((distance(grids[index], other) for other in grids[:index]), default=9)
            self.assertEqual("near-duplicate" in codes, 0 < nearest <= 3, index)


class Folders(WorldTest):
    def test_natural_order(self):
        for name in ("level10", "level2", "level1"):
            self.pack({**PAR, "id": name}, name=f"world/{name}.json")

        def order(*words):
            return [board["id"][5:] for board in self.json("export", *words)["boards"]]

        self.assertEqual(order("world"), ["1", "10", "2"])
        self.assertEqual(order("--natural-order", "world"), ["1", "2", "10"])
        self.assertEqual(
            order("--natural-order", "world/level10.json", "world/level2.json"), ["2", "10"]
        )

    def test_links_and_game_ids_are_fixed_in_place(self):
        file = self.folder / "links.txt"
        text = "http://pzv.jp/p.html?lightup/3/2/{}\r\n1x1:a\r\n3x2:{}\r\n"
        file.write_bytes(text.format("ei", "e4").encode())
        self.cli("fix", "--in-place", file)
        self.cli("check", file)
        self.assertRegex(file.read_bytes().decode(), r"^http://pzv.jp/p.html\S+\r\n1x1:a\r\n3x2:")

    def test_a_split_export_names_what_is_left_over(self):
        self.cli("export", "--split", self.pack(PAR, UNIQUE), "-o", "out")
        (self.folder / "out/settings.json").write_text(json.dumps({"volume": 3}))
        said = self.cli("export", "--split", self.pack(PAR), "-o", "out").stderr
        (line,) = [line for line in said.splitlines() if "left over" in line]
        self.assertIn("unique.json", line)
        self.assertTrue((self.folder / "out/unique.json").exists())


class HouseRules(WorldTest):
    def test_each_departure_is_a_warning(self):
        for board, kept, broken in (
            ({**PAR, "author": "A"}, {"author": "A"}, {"author": "B"}),
            (PAR, {"goal": "par"}, {"goal": "unique"}),
            (PAR, {"clues": [1, 2]}, {"clues": "0,1"}),
            (UNIQUE, {"star_margins": "0,1,2"}, {"clues": "1"}),
            (PAR, {"operators": "+"}, {"star_margins": "0,1,2"}),
            ({**TRAY, "rules": {"operators": ["-"]}}, {"operators": "+,-"}, {"operators": "+"}),
            ({**TRAY, "rules": {"max": 9}}, {"max": 12}, {"max": 11}),
            (TRAY, {"min": 1, "goal": {}}, {"min": 4}),
            (TRAY, {"order": "standard", "max": "lots"}, {"order": "left-to-right"}),
        ):
            files = [
                self.pack(board, name=f"{index}.json", **house(**rules))
                for index, rules in enumerate((kept, broken))
            ]
            found = ["house-rule" in codes for codes in self.codes("--warn", "all", *files)]
            self.assertEqual(found, [False, True], broken)

    def test_they_change_no_board(self):
        ruled = self.pack(PAR, TRAY, name="ruled.json", **house(goal="unique", max=5, author="A"))
        self.assertEqual(self.codes(ruled), [[], []])
        self.assertEqual(
            self.json("export", ruled)["boards"],
            self.json("export", self.pack(PAR, TRAY))["boards"],
        )
        self.assertIn("(house-rule)", self.cli("export", "--warn", "all", ruled).stderr)
