"""check and explain, and what all commands share."""

import json
import os
import pty
import re

from program import PAR, RULES, TRAY, UNIQUE, UNREADABLE, UNSOLVABLE, ProgramTest


class Check(ProgramTest):
    def test_a_blank_line_that_cuts_a_grid_gives_a_warning(self):
        for below, warned in (("+,,,,\n2,,,,\n=,,,,\n6,,,,", True), ("?,+,2,=,6", False)):
            text = f"?,+,3,=,7\n\n{below}\n"
            first = self.json("check", "--json", "-", input=text, status=int(warned))["boards"][0]
            codes = [finding["code"] for finding in first["findings"]]
            self.assertEqual(codes, ["import-warning"] * warned)

    def test_every_rule(self):
        boards = json.loads(RULES.read_text())["boards"]
        reports = self.json("check", "--json", RULES, status=1)["boards"]
        for board, report in zip(boards, reports, strict=True):
            with self.subTest(board["id"]):
                expected = board["expect"]
                codes = {f["code"]: f["severity"] for f in report["findings"]}
                report["errors"] = sorted(code for code in codes if codes[code] == "error")
                report["warns"] = [code for code in expected.get("warns", []) if code in codes]
                self.assertEqual({name: report.get(name) for name in expected}, expected)

    def test_a_large_sum_with_nearly_every_number_hidden_is_decided(self):
        report = self.json("check", "--json", RULES.with_name("sums-58-blanks.json"))["boards"][0]
        self.assertEqual((report["verdict"], report["solutions"]), ("approved", "one"))

    def test_jobs_do_not_change_the_output(self):
        for command in (["check"], ["explain", "--json"], ["export"], ["fix"]):
            one, many = (self.cli(*command, "--jobs", n, RULES, status=1) for n in (1, 7))
            self.assertEqual((one.stdout, one.stderr), (many.stdout, many.stderr))

    def test_for_people(self):
        lines = self.cli("check", self.pack(PAR, UNSOLVABLE), status=1).stdout.splitlines()
        self.assertRegex(lines[1], "Approved +par .*Par 3")
        self.assertRegex(lines[2], "Rejected +unsolvable")
        self.assertRegex(lines[3], "row 1, column 1.*no-solution")
        self.assertEqual(lines[-1], "1 approved, 1 rejected, 0 undecided")

    def test_decoys_are_sorted_as_strings(self):
        board = {"grid": ["? + ? = 12"], "solution": ["6 + 6 = 12"], "tray": [6, 6, 2, 10]}
        report = self.json("check", "--json", self.pack(board), status=1)["boards"][0]
        self.assertEqual(report["unsafe_decoys"], ["10", "2"])

    def test_an_unfinished_solution_is_kept_and_ignored(self):
        for board, rows in ((PAR, ["2*??", "*.#?", "????"]), (TRAY, ["12 - ?"])):
            path = self.pack({**board, "solution": rows})
            self.assertEqual(self.json("check", "--json", path)["boards"][0]["findings"], [])
            saved = self.json("convert", "--to", "json", path)["boards"][0]
            self.assertEqual(saved["solution"], rows)
            self.assertNotIn("?", str(self.json("export", path)["boards"][0]["solution"]))

    def test_a_bare_board_of_a_newer_version_is_refused(self):
        own = {**PAR, "version": 2}
        self.cli("check", "-", input=json.dumps(own))
        ours = json.dumps({**own, "format": "puzzlewright"})
        self.assertIn("newer", self.cli("check", "-", input=ours, status=2).stderr)

    def test_a_technique_is_exported_in_lower_case(self):
        exported = self.json("export", self.pack({**UNIQUE, "teaches": "CLUE"}))
        self.assertEqual(exported["boards"][0]["teaches"], "clue")

    def test_problems_hide_no_board(self):
        self.pack(PAR, UNREADABLE, TRAY)
        done = self.cli("check", "--json", "pack.json", "missing", status=2)
        report = json.loads(done.stdout)
        self.assertEqual([board["id"] for board in report["boards"]], ["par", "tray"])
        ragged, missing = report["problems"]
        lines = (self.folder / "pack.json").read_text().splitlines()
        self.assertEqual(lines[ragged["line"] - 1][ragged["column"] - 1 :], '"."')
        self.assertEqual(missing.keys(), {"file", "message"})
        self.assertIn(f"pack.json:{ragged['line']}:", done.stderr)

    def test_folders_and_standard_input(self):
        for name in ("in/b.json", "in/a/deep.json", "in/.hidden.json"):
            self.pack(PAR, name=name)
        report = self.json("check", "--json", "in/", "-", input=json.dumps(TRAY))
        files = [board["file"] for board in report["boards"]]
        self.assertEqual(files, ["in/a/deep.json", "in/b.json", "-"])

    def test_files_keep_their_order_whatever_their_size(self):
        names = [f"in/{n:03}/deep.json" if n % 9 == 0 else f"in/{n:03}.json" for n in range(200)]
        for n, name in enumerate(names):
            self.pack({**PAR, "notes": "long " * 10**5 * (n % 50 == 1)}, UNREADABLE, name=name)
        for paths in (["in"], names):
            report = self.json("check", "--json", "--jobs", 5, *paths, status=2)
            self.assertEqual([board["file"] for board in report["boards"]], names)
            self.assertEqual([problem["file"] for problem in report["problems"]], names)

    def test_an_empty_folder_does_not_pass(self):
        self.assertIn("no files", self.cli("check", ".", status=2).stderr)

    def test_an_endless_input_is_refused(self):
        self.assertIn("64 MiB", self.cli("check", "/dev/zero", status=2).stderr)


class Explain(ProgramTest):
    def test_steps(self):
        unique, tray, unsolvable = self.json(
            "explain", "--json", self.pack(UNIQUE, TRAY, UNSOLVABLE), status=1
        )["boards"]
        self.assertEqual(unique["difficulty"], "easy")
        self.assertEqual(unique["steps"][0]["technique"], "clue")
        self.assertIn({"cell": [0, 1], "token": "*"}, unique["steps"][0]["moves"])
        self.assertEqual(tray["difficulty"], "medium")
        self.assertEqual((unsolvable["difficulty"], unsolvable["steps"]), (None, []))

    def test_for_people(self):
        text = self.cli("explain", self.pack(UNIQUE, PAR)).stdout
        for part in ("Difficulty: Easy", "Round 1: Clue", "greedy tries", "* 4 *"):
            self.assertIn(part, text)


class Text(ProgramTest):
    def test_users_text_is_never_an_escape_code(self):
        nasty = "\x1b]0;x\x07\x9b2J\r\u202e"
        boards = [{**board, "id": nasty, "title": nasty} for board in (PAR, PAR, UNSOLVABLE)]
        path = self.pack(*boards, {"grid": [nasty]}, name=nasty)
        for command in ("check", "explain", "export", "fix"):
            done = self.cli(command, path, status=2)
            self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x07\x9b]")
            self.assertNotIn("\u202e", done.stderr)

    def test_a_report_is_json_whatever_the_title_and_the_name(self):
        title = "".join(map(chr, range(1, 0xB0)))
        path = self.pack({**PAR, "title": title}, name=os.fsdecode(b"\xff.json"))
        report = self.cli("check", "--json", path).stdout
        self.assertEqual(json.loads(report)["boards"][0]["title"], title)
        self.assertNotRegex(report, "[\x01-\x09\x0b-\x1f\x7f-\x9f]")

    def test_the_c_locale_keeps_every_character(self):
        self.pack({**PAR, "title": "첫 빛"}, name="añó.json")
        plain = {**os.environ, "LC_ALL": "C"}
        self.cli("export", "añó.json", "-o", "세계.json", env=plain)
        self.assertRegex(self.cli("check", "세계.json", env=plain).stdout, "(?s)세계.*첫 빛")
        self.assertNotIn("?", self.cli("--help", env=plain).stdout)

    def test_a_name_that_is_not_utf8(self):
        path = self.pack(PAR, name=os.fsdecode(b"caf\xe9.json"))
        report = self.json("check", "--json", path.name)
        self.assertEqual(report["boards"][0]["file"], "caf\ufffd.json")

    def test_progress_is_only_for_a_terminal(self):
        path = self.pack(PAR, TRAY)
        self.assertEqual(self.cli("check", path).stderr, "")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.cli("check", "--jobs", 1, path, stderr=terminal, env={**os.environ, "TERM": "xterm"})
        os.close(terminal)
        self.assertRegex(os.read(screen, 4096).decode(), "1/2\r\x1b\\[K$")


class Usage(ProgramTest):
    def test_help_and_version(self):
        self.assertRegex(self.cli("--version").stdout, r"^puzzlewright-cli \d+\.\d+")
        commands = re.findall(r"^  ([a-z]+)  ", self.cli("--help").stdout, re.MULTILINE)
        self.assertLessEqual({"check", "explain", "export", "fix", "generate"}, set(commands))
        for command in commands:
            self.assertIn("--jobs", self.cli(command, "--help").stdout)

    def test_options_and_files_in_any_order(self):
        self.pack(PAR, name="-odd.json")
        self.assertEqual(
            self.json("--jobs", 2, "check", "--json", "--", "-odd.json")["problems"], []
        )

    def test_the_output_may_be_called_like_a_command(self):
        self.cli("-o", "render", "check", self.pack(PAR))
        self.assertIn("1 approved", (self.folder / "render").read_text())

    def test_bad_usage(self):
        self.pack(PAR, name="p")
        for line in (
            "",
            "judge p",
            "check",
            "check --split p",
            "check --effort 0 p",
            "check --effort 101 p",
            "check --jobs many p",
            "export --split p",
            "export -o folder/ p",
        ):
            with self.subTest(line):
                done = self.cli(*line.split(), status=2)
                self.assertEqual(done.stdout, "")
                self.assertIn("--help", done.stderr)
