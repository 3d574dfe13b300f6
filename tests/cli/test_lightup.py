"""Simon Tatham's Light Up, which shares no code with Puzzlewright, solves the generated boards."""

import os
import shutil
import subprocess
import unittest

from program import ProgramTest

LIGHTUP = shutil.which("sgt-lightup", path=os.environ["PATH"] + os.pathsep + "/usr/games")
COUNT = 12


def bulbs_in_solution(game_id):
    """None where Light Up finds no solution."""
    command = [LIGHTUP, "--print", "1x1", "--with-solutions"]
    done = subprocess.run(command, input=game_id + "\n", capture_output=True, text=True, timeout=60)
    # It draws a circle for each bulb, and for nothing else.
    return done.stdout.count(" arc ") if done.returncode == 0 else None


def with_every_clue(solution):
    """The grid with a number on each wall. Whatever solves it also solves the board itself."""

    def number(row, column):
        sides = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
        return str(sum(cells.get(side) == "*" for side in sides))

    cells = {(r, c): token for r, row in enumerate(solution) for c, token in enumerate(row)}
    return [
        "".join(number(r, c) if token == "#" else token for c, token in enumerate(row))
        for r, row in enumerate(row.replace("*", ".") for row in solution)
    ]


@unittest.skipIf(LIGHTUP is None, "sgt-puzzles is not installed")
class LightUp(ProgramTest):
    def generate(self, size, difficulty):
        settings = "--goal", "unique", "--size", size, "--difficulty", difficulty
        return self.json("generate", "akari", *settings, "--seed", 1, "--count", COUNT)["boards"]

    def assert_solves(self, boards):
        game_ids = self.cli("convert", "--to", "tatham", self.pack(*boards)).stdout.split()

        self.assertEqual(len(game_ids), COUNT)
        for game_id, board in zip(game_ids, boards):
            self.assertEqual(bulbs_in_solution(game_id), board["par"], board["id"])

    def test_it_refuses_a_board_without_a_solution(self):
        self.assertIsNone(bulbs_in_solution("3x3:3h"))

    def test_it_solves_every_board(self):
        for size in "7", "10", "12x9", "15":
            for difficulty in "easy", "medium", "hard":
                self.assert_solves(self.generate(size, difficulty))

    def test_it_solves_every_large_easy_board(self):
        self.assert_solves(self.generate("25", "easy"))

    def test_it_solves_every_large_hard_board_with_more_clues(self):
        """It gives up five guesses deep, which is too soon for these as they are."""
        boards = self.generate("22", "hard")

        self.assert_solves([{**b, "grid": with_every_clue(b["solution"])} for b in boards])
