"""export, fix and generate: the commands that write a pack."""

import json

import jsonschema
from program import CROSSWORD, PAR, PROJECT, RULES, TRAY, UNIQUE, UNREADABLE, UNSOLVABLE
from program import ProgramTest

SCHEMA = json.loads((PROJECT / "data/pack.schema.json").read_text())
PACK = jsonschema.Draft202012Validator(SCHEMA)
EXPORT = jsonschema.Draft202012Validator({**SCHEMA, "$ref": "#/$defs/export"})


class PackTest(ProgramTest):
    def exported(self, *words, **options):
        """The command's output, which must be an export that another export leaves as it is."""
        text = self.cli(*words, **options).stdout
        EXPORT.validate(json.loads(text))
        self.assertEqual(self.cli("export", "-", input=text).stdout, text)
        return json.loads(text)


class Export(PackTest):
    def test_a_replaced_solution_is_told(self):
        board = {"grid": ["...", ".#.", "..."], "solution": [".*.", "*#*", ".*."]}
        done = self.cli("export", self.pack(board))

        self.assertIn("The stored solution was replaced", done.stderr)
        self.assertNotIn("replaced", self.cli("export", "-", input=done.stdout).stderr)
        self.cli("export", "--goal", "unique", self.pack(board), status=1)

    def test_exactly_the_approved_boards(self):
        boards = json.loads(RULES.read_text())["boards"]
        approved = [board["id"] for board in boards if board["expect"]["verdict"] == "approved"]
        exported = self.exported("export", RULES, status=1)["boards"]
        self.assertEqual([board["id"] for board in exported], approved)

    def test_twins_without_ids_in_separate_files(self):
        twin = {"grid": UNIQUE["grid"]}
        first, second = (self.pack(twin, name=name) for name in ("a.json", "b.json"))
        assigned = self.exported("export", first)["boards"][0]["id"]
        ids = [board["id"] for board in self.exported("export", first, second)["boards"]]
        self.assertEqual(ids, [assigned, assigned + "-2"])

        stated = self.pack({**PAR, "id": assigned}, name="c.json")
        ids = [board["id"] for board in self.exported("export", first, stated)["boards"]]
        self.assertEqual(ids, [assigned + "-2", assigned])

    def test_a_solution_that_does_not_fit(self):
        unread = [["*"], ["L..", "...", "..."], ["...", "."], [], "*..", {"bulbs": [[0, 1]]}]
        boards = [{"grid": UNIQUE["grid"], "solution": solution} for solution in unread]
        boards.append({**TRAY, "solution": ["3 - 12 = -9"]})
        path = self.pack(*boards)

        report = self.json("check", "--json", path, status=1)
        verdicts = [(board["verdict"], board["findings"][0]["code"]) for board in report["boards"]]
        self.assertEqual(verdicts, [("rejected", "wrong-solution")] * len(boards))
        saved = self.json("convert", "--to", "json", path)["boards"]
        self.assertEqual([one["solution"] for one in saved], [one["solution"] for one in boards])
        self.assertEqual(self.json("export", path, status=1)["boards"], [])
        fixed = self.exported("export", "-", input=self.cli("fix", path).stdout)["boards"]
        self.assertEqual([one["grid"] for one in fixed], [one["grid"] for one in boards])

    def test_threads_read_boards_and_problems_in_order(self):
        boards = [{**(PAR if n % 7 else UNREADABLE), "id": str(n)} for n in range(300)]
        words = ("convert", "--to", "json", self.pack(*boards), "--jobs")
        one, many = (self.cli(*words, jobs, status=2) for jobs in (1, 8))
        self.assertEqual((many.stdout, many.stderr), (one.stdout, one.stderr))
        ids = [board["id"] for board in json.loads(many.stdout)["boards"]]
        self.assertEqual(ids, [board["id"] for board in boards])

    def test_what_boards_gain(self):
        stale = {**PAR, "hints": [], "difficulty": "wrong"}
        path = self.pack(stale, UNIQUE, TRAY, CROSSWORD)
        par, unique, tray, crossword = self.exported("export", path)["boards"]
        self.assertEqual((par["par"], "".join(par["solution"]).count("*")), (3, 3))
        self.assertNotIn("hints", par)
        bulbs = sorted(hint["cell"] for hint in unique["hints"])
        self.assertEqual(bulbs, [[0, 1], [1, 0], [1, 2], [2, 1]])
        self.assertEqual((tray["tray"], tray["decoys"]), (["3", "7", "12"], ["7"]))
        hint = {"cell": [0, 0], "tile": "4", "technique": "last-blank"}
        self.assertEqual(crossword["hints"], [hint])
        self.assertNotIn("tray", crossword)

    def test_the_schema_is_strict(self):
        pack = self.json("export", self.pack(TRAY))
        board = pack["boards"][0]
        for change in ({"grid": ["? x 2"]}, {"tray": [3]}, {"rules": {}}, {"draft": True}):
            self.assertFalse(EXPORT.is_valid({**pack, "boards": [{**board, **change}]}), change)
        self.assertFalse(EXPORT.is_valid({**pack, "boards": [TRAY]}))
        self.assertTrue(PACK.is_valid({**pack, "boards": [TRAY]}))

    def test_unknown_members_survive(self):
        board = {**TRAY, "stars": [1, {"gold": 2**70}], "rules": {"timer": 0.1}}
        pack = self.exported("export", self.pack(board, title="World", music="a.ogg"))
        self.assertEqual((pack["title"], pack["music"]), ("World", "a.ogg"))
        self.assertEqual(pack["boards"][0]["stars"], board["stars"])
        self.assertEqual(pack["boards"][0]["rules"]["timer"], 0.1)

    def test_a_users_member_may_have_any_of_our_newer_names(self):
        names = "challenge star_limits intro audit puzzlewright puzzlewright_ results".split()
        for value in (None, 2.5, "text", [1, "a"], {"derived": ["challenge"]}):
            own = dict.fromkeys(names, value)
            source = self.pack({**UNSOLVABLE, **own}, {**TRAY, **own}, **own)
            fixed = self.cli("fix", source).stdout
            pack = self.exported("export", "-", input=fixed)
            for holder in (pack, *pack["boards"]):
                self.assertEqual({name: holder[name] for name in names}, own)

    def test_names_what_it_leaves_out(self):
        draft = {**UNIQUE, "draft": True}
        path = self.pack(PAR, draft, UNSOLVABLE, {**TRAY, "id": "par"}, {**PAR, "id": "twin"})
        done = self.cli("export", path, status=1)
        self.assertEqual([b["id"] for b in json.loads(done.stdout)["boards"]], ["par", "twin"])
        for said in (
            "unique.*draft",
            "unsolvable.*no-solution",
            "same id",
            "twin.*duplicate-board",
        ):
            self.assertRegex(done.stderr, said)

    def test_a_draft_is_no_failure_and_holds_no_id(self):
        path = self.pack({**UNSOLVABLE, "id": "par", "draft": True}, PAR)
        self.assertEqual(len(self.exported("export", path)["boards"]), 1)

    def test_boards_without_ids_never_clash(self):
        for name in "ab":
            (self.folder / name).write_text("2...\n..#.\n....\n")
        self.assertEqual(len(self.exported("export", "a", "b")["boards"]), 2)

    def test_effort_only_where_needed(self):
        pack = self.exported("export", "--effort", 9, self.pack(PAR, {**TRAY, "effort": 3}))
        self.assertEqual([board.get("effort") for board in pack["boards"]], [None, 3])

    def test_split(self):
        boards = [{**PAR, "id": "../up"}, {**TRAY, "id": "A"}, {**UNIQUE, "id": "a"}]
        self.cli("export", "--split", "-o", "out/levels", self.pack(*boards))
        files = sorted(path.name for path in (self.folder / "out/levels").iterdir())
        self.assertEqual(files, ["A.json", "_._up.json", "a~2.json"])
        self.assertEqual(len(self.exported("export", "out")["boards"]), 3)


class Fix(PackTest):
    def test_mends_in_place_and_says_how(self):
        decoy = {"id": "decoy", "grid": ["? - ? = 2"], "solution": ["5 - 3 = 2"], "tray": [3, 5, 7]}
        path = self.pack({**PAR, "par": 9, "score": 1}, decoy, {**UNIQUE, "score": 1})
        said = self.cli("fix", path, "-o", path).stderr
        self.assertRegex(said, "Fixed: par: .*\nFixed: decoy: .*7")
        self.cli("check", path)
        pack = json.loads(path.read_text())
        PACK.validate(pack)
        self.assertEqual([board.get("score") for board in pack["boards"]], [None, None, 1])

    def test_keeps_what_it_cannot_mend_or_read(self):
        empty = {"id": "empty", "kind": "mathmaster", "grid": ["."]}
        done = self.cli("fix", self.pack(empty, UNREADABLE), self.pack(PAR, name="b"), status=2)
        boards = json.loads(done.stdout)["boards"]
        self.assertEqual([board["id"] for board in boards], ["empty", "unreadable", "par"])
        self.assertEqual(boards[1], UNREADABLE)
        self.assertIn("Not fixed: empty", done.stderr)


class Generate(PackTest):
    def test_every_mode_makes_an_export_that_its_number_makes_again(self):
        for settings in (
            "akari --size 7",
            "akari --size 6x5 --goal unique --difficulty medium --symmetry none",
            "mathmaster --mode normal --level 5 --results even",
            "mathmaster --mode advanced --level 20",
            "mathmaster --mode pro --level 20",
            "mathmaster --mode crossword --size 7",
        ):
            with self.subTest(settings):
                words = ["generate", *settings.split(), "--seed", 7, "--count", 3]
                boards = self.exported(*words)["boards"]
                self.assertEqual([board["generator"]["seed"] for board in boards], [7, 8, 9])
                self.assertEqual(boards[0]["role"], "boss" if "even" in settings else "level")
                number = boards[2]["generator"]["number"].lower()
                again = self.json("generate", "--number", number, "--effort", 2, "--jobs", 1)
                self.assertEqual(again["boards"], boards[2:])

    def test_bad_usage(self):
        for line in (
            "",
            "sudoku",
            "akari --size 3",
            "akari --size 7 --level 3",
            "akari --size 7 --count 0",
            "akari --size 7 --seed 4294967296",
            "akari --size 7 --seed 4294967295 --count 2",
            "akari --number A10x10PMR20-7-v1",
            "--number nonsense",
        ):
            with self.subTest(line):
                self.assertEqual(self.cli("generate", *line.split(), status=2).stdout, "")
