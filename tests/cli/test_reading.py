"""The options that say how boards are read, and the remarks where the defaults look wrong."""

from program import ProgramTest

CLASSIC = "...\n.4.\n...\n\n2.\n..\n\n.3.\n...\n\n..\n..\n"
LEFT_TO_RIGHT = {"grid": ["2 + 3 * ? = 20"], "solution": ["2 + 3 * 4 = 20"], "tray": ["4", "9"]}
ZERO = {"grid": ["? + 3 = 3"], "solution": ["0 + 3 = 3"]}


class ReadingTest(ProgramTest):
    def converted(self, *words, **options):
        return self.json("convert", "--to", "json", *words, **options)["boards"]

    def test_rules_go_to_the_boards_that_state_none(self):
        pack = self.pack(
            {"grid": [".."]},
            {"grid": ["..."], "goal": "par"},
            {"grid": ["? + 1 = 2"], "rules": {"max": 9}},
        )
        boards = self.converted(
            "--goal=unique", "--order=left-to-right", "--min=0", "--max=5", pack
        )

        self.assertEqual([board["goal"] for board in boards[:2]], ["unique", "par"])
        rules = boards[2]["rules"]
        self.assertEqual((rules["order"], rules["min"], rules["max"]), ("left-to-right", 0, 9))

    def test_rules_go_to_text_and_links(self):
        for goal in "par", "unique":
            boards = self.converted("--goal", goal, "-", input="1.\n..\n\n2x2:a1b\n")
            self.assertEqual([board["goal"] for board in boards], [goal, goal])

    def test_a_bad_rule_is_refused(self):
        for words in ["--goal", "fun"], ["--min", "300"], ["--max", "x"], ["--encoding", "none"]:
            done = self.cli("check", *words, "-", input="..", status=2)
            self.assertIn(words[1], done.stderr)
            self.assertEqual(done.stdout, "")

    def test_a_classic_set_under_par_gets_a_remark(self):
        self.assertIn("--goal unique", self.cli("check", "-", input=CLASSIC).stderr)
        self.assertEqual(self.cli("check", "--goal", "par", "-", input=CLASSIC).stderr, "")
        self.cli("check", "--goal", "unique", "-", input=CLASSIC, status=1)

    def test_a_par_set_gets_none(self):
        boards = "..\n..\n\n...\n...\n\n...\n.4.\n...\n"
        self.assertEqual(self.cli("check", "-", input=boards).stderr, "")

    def test_stored_solutions_show_the_rules(self):
        for board, options in (LEFT_TO_RIGHT, "--order left-to-right"), (ZERO, "--min 0 --max 199"):
            self.assertIn(options, self.cli("check", self.pack(board), status=1).stderr)
            self.cli("check", *options.split(), self.pack(board))

    def test_an_encoding_is_named_and_never_guessed(self):
        sheet = self.folder / "sheet.csv"
        sheet.write_text("첫 퍼즐,,\n2,.,.\n.,.,#\n", encoding="cp949")

        self.assertEqual(self.converted("--encoding", "CP949", sheet)[0]["title"], "첫 퍼즐")
        self.assertNotIn("--encoding", self.cli("check", "--encoding", "CP949", sheet).stderr)
        self.assertRegex(self.cli("check", sheet).stderr, "Windows-1252.*--encoding")
