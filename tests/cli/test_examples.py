"""The example pack is what a new designer sees first, and learns from."""

from program import PROJECT, ProgramTest

EXAMPLES = PROJECT / "data/examples.json"

LESSONS = {
    "akari": ["clue", "only-source", "diagonal", "shared-clues", "what-if"],
    "mathmaster": ["last-blank", "tray", "boss-rule", "last-place", "crossing", "what-if"],
}


class Examples(ProgramTest):
    def test_every_board_is_approved_without_a_warning(self):
        boards = self.json("check", "--json", "--warn", "all", EXAMPLES)["boards"]
        self.assertEqual([board for board in boards if board["findings"]], [])

    def test_the_tutorials_teach_one_technique_after_another(self):
        boards = self.json("export", EXAMPLES)["boards"]
        for kind, lessons in LESSONS.items():
            taught = [b["teaches"] for b in boards if b["kind"] == kind and "teaches" in b]
            self.assertEqual(taught, lessons)

    def test_there_is_a_boss_of_each_sort(self):
        bosses = [
            board
            for board in self.json("export", EXAMPLES)["boards"]
            if board.get("role") == "boss"
        ]
        self.assertIn("expert", [boss["difficulty"] for boss in bosses if "par" in boss])
        self.assertIn("even", [boss["rules"]["results"] for boss in bosses if "rules" in boss])
        self.assertFalse(all(tile.isdigit() for boss in bosses for tile in boss.get("tray", [])))

    def test_par_boards_rise_in_grade_and_the_boss_has_a_trap(self):
        boards = [b for b in self.json("explain", "--json", EXAMPLES)["boards"] if "players" in b]
        self.assertEqual([board["difficulty"] for board in boards], ["easy", "medium", "expert"])
        self.assertIsNotNone(boards[-1]["trap"]["mistake"])

    def test_the_manual_shows_a_true_export(self):
        manual = (PROJECT / "docs/pack-format.md").read_text(encoding="utf-8")
        example = manual.split("```json\n")[1].split("```")[0]
        self.assertEqual(self.cli("export", "-", input=example).stdout, example)
