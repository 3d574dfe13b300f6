"""People are spoken to in their language, and JSON is the same in all."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from harness import CLI, WindowTest
from harness.editor import UNINSTALLED

RULES = Path(__file__).parents[1] / "data/rules.json"
EXAMPLES = Path(__file__).parents[2] / "data/examples.json"


class Languages(WindowTest):
    def speaking(self, locale):
        """The environment for a locale that this system need not have."""
        name = f"{locale}.UTF-8"
        subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", self.home / name], check=True)
        return {**UNINSTALLED, "LOCPATH": str(self.home), "LC_ALL": name}

    def cli(self, environment, *words):
        variables = {**os.environ, "LANGUAGE": "", **environment}
        return subprocess.run([CLI, *words], env=variables, capture_output=True).stdout

    def test_the_command_line_translates_all_but_json(self):
        spanish = self.speaking("es_ES")
        self.assertIn(b"Aprobado", self.cli(spanish, "check", RULES))
        for words in (
            ["check", "--json", RULES],
            ["explain", "--json", RULES],
            ["export", EXAMPLES],
        ):
            self.assertEqual(self.cli(spanish, *words), self.cli({"LC_ALL": "C"}, *words))

    def test_a_report_saved_in_korean_is_that_of_the_command_line(self):
        self.assert_saves_an_english_report(self.speaking("ko_KR"))

    def test_so_is_one_saved_where_korean_is_only_the_second_choice(self):
        self.assert_saves_an_english_report({**self.speaking("en_US"), "LANGUAGE": "en_US:ko"})

    def assert_saves_an_english_report(self, korean):
        folder = self.home / "levels"
        folder.mkdir()
        shutil.copy(RULES, folder)
        (folder / "cut.json").write_text('{"boards": [')
        expected = self.cli({"LC_ALL": "C"}, "check", "--json", "--warn", "all", folder)

        editor = self.start(environment=korean)
        editor.activate("win.validate-folder")
        editor.choose_file(folder)
        editor.find("반려")
        shutil.rmtree(folder)
        report = self.home / "report.json"
        editor.click("보고서 저장(S)…")
        editor.choose_file(report)
        editor.wait_for(report.exists, "the report")
        self.assertEqual(json.loads(report.read_text()), json.loads(expected))
