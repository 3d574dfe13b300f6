"""The second proof: check --audit, export, and formulas for a solver of one's own."""

import json
import shutil
import subprocess
import unittest

from program import PAR, RULES, TRAY, UNIQUE, UNSOLVABLE, ProgramTest

# More runs than the audit counts, in rooms that the solver takes one by one.
ROOMS = ["".join(".#"[x % 3 == 2 or y % 3 == 2] for x in range(69)) for y in range(69)]
HARD_TO_RECOUNT = {"id": "wide", "grid": ROOMS}


class Audit(ProgramTest):
    def test_only_the_option_adds_the_member(self):
        pack = self.pack(PAR, UNIQUE, TRAY, UNSOLVABLE)
        plain = self.json("check", "--json", pack, status=1)["boards"]
        audited = self.json("check", "--json", "--audit", pack, status=1)["boards"]

        self.assertEqual([board.pop("audit") for board in audited], ["confirmed"] * 4)
        self.assertEqual(audited, plain)
        self.assertIn("confirmed 4 of 4", self.cli("check", "--audit", pack, status=1).stdout)

    def test_the_audit_disputes_no_rule(self):
        report = self.json("check", "--json", "--audit", RULES, status=1)
        self.assertEqual(report["problems"], [])

    def test_generated_boards_are_confirmed(self):
        for settings in (
            "akari --size 15 --walls 10 --difficulty expert --generator 2 --seed 1",
            "akari --size 25 --seed 1",
            "akari --size 15 --goal unique --difficulty hard --seed 1",
            "mathmaster --mode pro --level 50 --results prime --seed 1",
            "mathmaster --mode crossword --size 11 --seed 1",
        ):
            made = self.cli("generate", *settings.split(), "--count", 2).stdout
            self.assertIn("confirmed 2 of 2", self.cli("export", "-", input=made).stderr)

    def test_an_unconfirmed_board_is_exported_and_named_only_on_request(self):
        pack = self.pack(PAR, HARD_TO_RECOUNT)
        quiet, warned = self.cli("export", pack), self.cli("export", "--warn", "all", pack)

        self.assertEqual(len(json.loads(quiet.stdout)["boards"]), 2)
        self.assertIn("confirmed 1 of 2", quiet.stderr)
        self.assertNotIn("unconfirmed", quiet.stderr)
        self.assertRegex(warned.stderr, r"Warning: wide: .*\(unconfirmed\)")
        self.cli("export", "--warn", "some", pack, status=2)


@unittest.skipUnless(shutil.which("cadical"), "needs the program cadical")
class Formulas(ProgramTest):
    def bulbs(self, board):
        """The cells of the bulbs in a model of the board's formula, or None if it has none."""
        formula = self.cli("convert", "--to", "cnf", self.pack(board)).stdout
        done = subprocess.run(["cadical", "-q"], input=formula, text=True, capture_output=True)
        self.assertIn(done.returncode, (10, 20), done.stderr)
        words = [word for line in done.stdout.splitlines()[1:] for word in line.split()[1:]]
        area = len("".join(board["grid"]))
        return [int(w) - 1 for w in words if 0 < int(w) <= area] if done.returncode == 10 else None

    def test_a_formula_has_a_model_exactly_when_par_can_be_beaten(self):
        self.assertIsNone(self.bulbs(PAR))
        for par in (0, 1, 3):
            self.assertIsNone(self.bulbs({**PAR, "par": par}))
        self.assertEqual(len(self.bulbs({**PAR, "par": 4})), 3)
        self.assertIsNotNone(self.bulbs({**PAR, "par": 2**31 - 1}))
        self.assertIsNone(self.bulbs({**UNSOLVABLE, "par": 9}))

    def test_or_when_there_is_a_second_solution(self):
        self.assertIsNone(self.bulbs(UNIQUE))
        self.assertIsNone(self.bulbs({**UNIQUE, "solution": ["*..", ".4.", "..."]}))
        self.assertIsNone(self.bulbs({**UNSOLVABLE, "goal": "unique"}))
        self.assertIn(self.bulbs({"grid": [".."], "goal": "unique"}), ([0], [1]))

    def test_what_has_no_formula_is_refused(self):
        for boards, cause in (
            ([PAR, UNIQUE], "one Akari"),
            ([TRAY], "one Akari"),
            ([UNSOLVABLE], "no stored"),
        ):
            done = self.cli("convert", "--to", "cnf", self.pack(*boards), status=2)
            self.assertIn(cause, done.stderr)
            self.assertEqual(done.stdout, "")
