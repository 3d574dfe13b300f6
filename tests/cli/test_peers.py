"""Boards pass in both directions between Puzzlewright and the programs whose formats it reads."""

import json
import os
import random
import shutil
import subprocess

from program import PROJECT, ProgramTest

SEARCH_PATH = os.environ["PATH"] + ":/usr/games"
LIGHT_UP = shutil.which("sgt-lightup", path=SEARCH_PATH) or shutil.which("lightup")


def random_grids(least_side):
    rng = random.Random(least_side)
    grids = []
    for _ in range(80):
        width, height = rng.randint(least_side, 30), rng.randint(least_side, 12)
        cells = "." * rng.choice([2, 20, 300]) + "###01234"
        grids.append(["".join(rng.choices(cells, k=width)) for _ in range(height)])
    return grids


def run(*command, **options):
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", check=True, timeout=120, **options
    ).stdout


class PeerTest(ProgramTest):
    def write(self, grids, format_name):
        pack = self.pack(*({"kind": "akari", "goal": "unique", "grid": grid} for grid in grids))
        return self.cli("convert", "--to", format_name, pack).stdout

    def read(self, text):
        done = self.cli("convert", "--to", "json", "-", input=text)
        self.assertEqual(done.stderr, "")
        return [board["grid"] for board in json.loads(done.stdout)["boards"]]


class LightUpTest(PeerTest):
    def setUp(self):
        super().setUp()
        self.assertIsNotNone(LIGHT_UP, "Simon Tatham's puzzles are not installed")

    def test_its_games_are_unique_and_are_written_back_alike(self):
        sizes = ["7x7", "12x5d1", "4x9d2", "14x10b10s0d1"]
        ids = "".join(run(LIGHT_UP, "--generate", "5", f"{size}#1") for size in sizes)
        reports = self.json("check", "--json", "-", input=ids)["boards"]

        self.assertEqual([report["solutions"] for report in reports], ["one"] * 20)
        self.assertEqual(self.cli("convert", "--to", "tatham", "-", input=ids).stdout, ids)

    def test_its_saved_game_holds_the_board_of_its_id(self):
        game_id = run(LIGHT_UP, "--generate", "1", "9x4#7")
        run(LIGHT_UP, "--generate", "1", "--save", "game", "9x4#7", cwd=self.folder)

        self.assertEqual(self.read((self.folder / "game0").read_text()), self.read(game_id))

    def test_it_accepts_our_ids(self):
        grids = random_grids(2)
        printed = run(LIGHT_UP, "--print", "1x1", input=self.write(grids, "tatham"))

        self.assertEqual(printed.count("%%Page:"), len(grids))


class PzprTest(PeerTest):
    grids = random_grids(1)

    def pzpr(self, sources, member):
        output = run("node", PROJECT / "tests/peers/pzpr.js", input=json.dumps(sources))
        return [result[member] for result in json.loads(output)]

    def test_we_read_its_links(self):
        self.assertEqual(self.read("\n".join(self.pzpr(self.grids, "link"))), self.grids)

    def test_we_read_its_files(self):
        self.assertEqual(self.read("\n".join(self.pzpr(self.grids, "file"))), self.grids)

    def test_it_reads_our_links(self):
        links = self.write(self.grids, "puzzlink").split()
        self.assertEqual(self.pzpr(links, "rows"), self.grids)

    def test_it_reads_our_files(self):
        files = self.write(self.grids, "pzprv3").split("\n\n")
        self.assertEqual(self.pzpr(files, "rows"), self.grids)
