"""Which generator a command line gets, batches without repeats, and stars."""

import json

from program import PAR, ProgramTest

STARS = {"settings_version": 1, "star_margins": [0, 1, 3]}


class Versions(ProgramTest):
    def version(self, line):
        return self.json("generate", *line.split())["boards"][0]["generator"]["version"]

    def test_a_new_option_chooses_the_new_generator(self):
        self.assertEqual(self.version("akari --size 7"), 1)
        self.assertEqual(self.version("akari --size 7 --generator 2"), 2)
        self.assertEqual(self.version("akari --clues 0,1,2,3,4"), 2)
        self.assertEqual(self.version("mathmaster --max 199"), 2)

    def test_only_old_par_boards_get_the_remark(self):
        self.assertIn("--generator 2", self.cli("generate", "akari").stderr)
        for line in "akari --generator 2", "akari --goal unique", "mathmaster":
            self.assertEqual(self.cli("generate", *line.split()).stderr, "")

    def test_refusals_name_what_to_change(self):
        for line, status, advice in (
            ("akari --generator 1 --clues 1,2", 2, "needs --generator 2"),
            ("akari --generator 3", 2, "from 1 to 2"),
            ("akari --clues 5", 2, "--clues takes"),
            ("akari --teaches diagonal --difficulty hard", 2, "Leave the difficulty open"),
            ("--number A10x10UDR20C12-1-v1", 2, "Generator 1 has no such setting"),
            ("akari --generator 2 --size 4 --goal unique --difficulty expert", 1, "larger size"),
            ("mathmaster --operators + --max 2 --count 1000", 1, "Allow more numbers"),
        ):
            with self.subTest(line):
                done = self.cli("generate", *line.split(), status=status)
                self.assertIn(advice, done.stderr)
                self.assertEqual(done.stdout, "")


class Batches(ProgramTest):
    def test_no_board_comes_twice(self):
        for line in (
            "akari --size 5 --goal unique --difficulty easy --count 200",
            "mathmaster --level 1 --results prime --count 500",
        ):
            with self.subTest(line):
                words = "generate", *line.split(), "--generator", 2, "--seed", 1
                boards = self.json(*words)["boards"]
                reports = self.json("check", "--json", self.pack(*boards))["boards"]

                self.assertEqual(len(boards), int(line.split()[-1]))
                self.assertGreater(boards[-1]["generator"]["seed"], len(boards))
                self.assertEqual([r["findings"] for r in reports if r["findings"]], [])
                self.assertEqual(self.json(*words, "--jobs", 1)["boards"], boards)
                alone = self.json("generate", "--number", boards[-1]["id"])["boards"]
                self.assertEqual(alone, boards[-1:])

    def test_too_few_different_boards_are_announced(self):
        line = "generate akari --generator 2 --size 4 --goal unique --difficulty easy --count 500"
        done = self.cli(*line.split(), status=1)

        self.assertRegex(done.stderr, r"only \d+ different boards of the 500")
        self.assertIn('"boards"', done.stdout)


class Stars(ProgramTest):
    def test_limits_follow_par(self):
        board = self.json("export", self.pack({**PAR, "puzzlewright": STARS}))["boards"][0]
        self.assertEqual(board["star_limits"], [board["par"] + m for m in (0, 1, 3)])

        board["grid"] = [".#.#.#.#."]
        del board["par"], board["solution"]
        self.assertEqual(
            self.json("export", self.pack(board))["boards"][0]["star_limits"], [5, 6, 8]
        )

    def test_a_users_own_member_keeps_its_value(self):
        pack = self.pack({**PAR, "puzzlewright": STARS, "star_limits": "mine"})
        self.assertEqual(self.json("export", pack)["boards"][0]["star_limits"], "mine")
        self.assertIn("own-star-limits", self.cli("check", "--warn", "all", pack).stdout)

    def test_a_mapping_binds_them_to_a_games_fields(self):
        fields = {"star_limits": "stars", "star_limits/2": "bronze"}
        grid = {"layout": "rows", "at": "rows/*", "separator": ""}
        mapping = {"kind": "akari", "syntax": "json", "levels": "*", "grid": grid, "fields": fields}
        (self.folder / "game.json").write_text(json.dumps(mapping))
        pack = self.pack({**PAR, "puzzlewright": STARS})
        par = self.json("export", pack)["boards"][0]["par"]
        (level,) = self.json("export", pack, "--mapping", "game.json")

        self.assertEqual((level["stars"], level["bronze"]), ([par, par + 1, par + 3], par + 3))

    def test_an_empty_band_is_a_new_warning(self):
        pack = self.pack({**PAR, "puzzlewright": {**STARS, "star_margins": [0, 7, 8]}})
        self.assertNotIn("empty-star-band", self.cli("check", pack).stdout)
        self.assertIn("no player can get one star", self.cli("check", "--warn", "all", pack).stdout)

    def test_pictures_show_them(self):
        for name, members in ("plain", {}), ("starred", {"puzzlewright": STARS}):
            self.cli("render", self.pack({**PAR, **members}), "-o", f"{name}.svg")
        plain, starred = ((self.folder / f"{n}.svg").read_text() for n in ("plain", "starred"))
        self.assertGreater(len(starred), len(plain))
