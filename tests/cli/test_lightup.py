"""Simon Tatham's Light Up, which shares no code with Puzzlewright, solves the generated boards."""

import os
import shutil
import subprocess
import unittest

from program import ProgramTest

LIGHTUP = shutil.which("sgt-lightup", path=os.environ["PATH"] + os.pathsep + "/usr/games")
COUNT = 20


def bulbs_in_solution(game_id):
    """None where Light Up finds no solution."""
    command = [LIGHTUP, "--print", "1x1", "--with-solutions"]
    done = subprocess.run(command, input=game_id + "\n", capture_output=True, text=True, timeout=60)
    # It draws a circle for each bulb, and for nothing else.
    return done.stdout.count(" arc ") if done.returncode == 0 else None


@unittest.skipIf(LIGHTUP is None, "sgt-puzzles is not installed")
class LightUp(ProgramTest):
    def count_solved(self, size, difficulty):
        settings = "--goal", "unique", "--size", size, "--difficulty", difficulty
        self.cli("generate", "akari", *settings, "--seed", 1, "--count", COUNT, "-o", "a.json")
        reports = self.json("check", "--json", "a.json")["boards"]
        game_ids = self.cli("convert", "--to", "tatham", "a.json").stdout.split()
        found = [bulbs_in_solution(game_id) for game_id in game_ids]

        for bulbs, report in zip(found, reports, strict=True):
            self.assertIn(bulbs, (report["par"], None), report["id"])
        return len(found) - found.count(None)

    def test_it_refuses_a_board_without_a_solution(self):
        self.assertIsNone(bulbs_in_solution("3x3:3h"))

    def test_it_solves_every_easy_board(self):
        for size in "7", "12x9", "25":
            self.assertEqual(self.count_solved(size, "easy"), COUNT)

    def test_it_solves_most_harder_boards(self):
        """It gives up five guesses deep, so it cannot solve them all."""
        for size, difficulty in ("10", "medium"), ("7", "hard"):
            self.assertGreater(self.count_solved(size, difficulty), COUNT / 2)
