"""A sheet shows every rule that the verdict relied on, and any title can be printed."""

import subprocess

from program import PAR, TRAY, UNIQUE, ProgramTest


class PrintedRules(ProgramTest):
    def printed(self, *boards, reader=("pdftotext", "out.pdf", "-"), **members):
        self.cli("render", "-o", "out.pdf", self.pack(*boards, **members))
        return subprocess.check_output(reader, cwd=self.folder, encoding="utf-8")

    def test_the_proven_par_and_only_on_a_par_board(self):
        self.assertIn("Par 3", self.printed(PAR))
        self.assertIn("Par 3", self.printed({**PAR, "par": 5}))
        self.assertNotIn("Par", self.printed(UNIQUE))

    def test_the_operators_where_one_is_to_be_typed(self):
        rules = {"operators": ["+", "-"]}
        self.assertIn("operators + −\n", self.printed({"grid": ["2 ? 2 = 4"], "rules": rules}))
        self.assertNotIn("operators", self.printed({"grid": ["2 + ? = 4"], "rules": rules}, TRAY))

    def test_the_order_where_a_side_has_two_operators(self):
        board = {"grid": ["2 + 3 * ? = 20"], "tray": ["4", "6"]}
        self.assertIn("+ and − last", self.printed(board))
        in_turn = self.printed({**board, "rules": {"order": "left-to-right"}})
        self.assertIn("left to right", in_turn)
        self.assertNotIn("last", in_turn)

    def test_a_key_to_each_unusual_operator_that_occurs(self):
        meanings = {
            "gcd": "divisor",
            "lcm": "multiple",
            "choose": "combinations",
            "perm": "permutations",
            "log": "logarithm",
            "%": "remainder",
            "diff": "difference",
        }
        for sign, meaning in meanings.items():
            text = self.printed(
                {"grid": [f"8 {sign} ? = 2"], "tray": ["6"]},
                {"grid": ["8 ? 6 = 2"], "tray": ["-", sign]},
                {"grid": ["8 ? 6 = 2"], "rules": {"operators": [sign]}},
            )
            found = {word: text.count(word) for word in meanings.values() if word in text}
            self.assertEqual(found, {meaning: 3})

    def test_a_pdf_has_a_title_whatever_is_in_it(self):
        odd = "\ufffe\uffff\ufdd0\U0001fffe\U0010ffff"
        board = {**PAR, "id": odd, "title": f"Board {odd}"}
        for members, title in (({"title": f"세계 (1) {odd}"}, "세계 (1) "), ({}, "Board ")):
            facts = self.printed(board, reader=("pdfinfo", "out.pdf"), **members)
            self.assertIn(title + "\ufffd" * len(odd), facts)
        for title in ("Smile :)", "World (1)", "(a\\b"):
            self.assertIn(title, self.printed(PAR, reader=("pdfinfo", "out.pdf"), title=title))
