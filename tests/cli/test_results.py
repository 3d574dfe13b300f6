"""render writes the playable page, and results reads what testers send back from it."""

import csv
import io
import json
import re

from program import PAR, PROJECT, TRAY, UNIQUE, UNSOLVABLE, ProgramTest

ROOM = {"id": "room", "kind": "akari", "grid": ["...", ".#.", "..."]}
AT_PAR = ["*..", ".#.", "..*"]
OVER_PAR = [".*.", "*#*", ".*."]


class PlaytestTest(ProgramTest):
    def page(self, pack, status=0):
        """The page's two blocks of JSON."""
        self.said = self.cli("render", "-o", "play.html", pack, status=status).stderr
        self.html = (self.folder / "play.html").read_text(encoding="utf-8")
        return [json.loads(block) for block in re.findall('json" id=.*?>(.*)</script>', self.html)]


class PageTest(PlaytestTest):
    def test_it_holds_the_approved_boards_and_names_the_others(self):
        pack, _ = self.page(self.pack(PAR, UNSOLVABLE, {**TRAY, "draft": True}), status=1)

        self.assertEqual([board["id"] for board in pack["boards"]], ["par"])
        self.assertRegex(self.said, "Left out: unsolvable.*\n.*Left out: tray")
        self.cli("check", "-", input=json.dumps(pack))

    def test_without_a_board_no_page_is_written(self):
        self.cli("render", "-o", "play.html", self.pack(UNSOLVABLE), status=1)

        self.assertFalse((self.folder / "play.html").exists())

    def test_only_the_intro_leaves_the_pack(self):
        private = {"notes": "SECRET", "todo": "SECRET", "star_limits": ["SECRET"]}
        boards = {**PAR, **private, "intro": "Hello"}, {**TRAY, "rules": {"why": "SECRET"}}
        pack, _ = self.page(self.pack(*boards, {**UNIQUE, "intro": ["SECRET"]}, notes="SECRET"))

        self.assertNotIn("SECRET", self.html)
        self.assertEqual([board.get("intro") for board in pack["boards"]], ["Hello", None, None])

    def test_thirty_large_boards_are_under_200_kb_and_need_no_network(self):
        tiled = ["...#" * 9, ".4.#" * 9, "...#" * 9, "####" * 9] * 9
        boards = [{"kind": "akari", "goal": "unique", "grid": tiled}] * 29
        self.page(self.pack(*boards, TRAY))

        self.assertLess(len(self.html.encode()), 200_000)
        self.assertEqual(set(re.findall(r"https?://[^/]*", self.html)), {"http://www.w3.org"})


class ResultsTest(PlaytestTest):
    def setUp(self):
        super().setUp()
        self.world = self.pack(ROOM, TRAY, title="World")
        self.contents = [level["content"] for level in self.page(self.world)[1]["levels"]]

    def level(self, first=None, best=None, **members):
        level = dict(id="room", content=self.contents[0], revision=1, seconds=10, wrong_tiles=0)
        level.update(hints=0, restarts=0, gave_up=False, final_board=ROOM["grid"])
        for name, rows in ("first", first), ("best", best or first):
            if rows:
                level.update({f"{name}_solution": rows, f"{name}_count": "".join(rows).count("*")})
        return {**level, **members}

    def file(self, tester, *levels, **members):
        head = {"format": "puzzlewright-results", "version": 1, "title": "World", "tester": tester}
        path = self.folder / f"{tester}.results.json"
        path.write_text(json.dumps({**head, "levels": levels, **members}), encoding="utf-8")
        return path

    def table(self, *words, **options):
        done = self.cli("results", "--csv", *words, **options)
        self.said = done.stderr
        return list(csv.DictReader(io.StringIO(done.stdout)))

    def refusal(self, path):
        done = self.cli("results", self.world, path, status=2)
        self.assertEqual(done.stdout, "")
        return done.stderr

    def test_the_table_has_medians_and_shares(self):
        files = [
            self.file("a", self.level(OVER_PAR, AT_PAR, seconds=30, rating=5, restarts=2)),
            self.file(
                "b", self.level(OVER_PAR, seconds=100.5, rating=2, comment="Dull"), name="Bo"
            ),
            self.file("c", self.level(AT_PAR, seconds=65)),
            self.file("d", self.level(seconds=900, gave_up=True, hints=1)),
        ]
        [row] = self.table(self.world, *files)
        expected = dict(testers="4", solved="3", gave_up="1", median_seconds="65", par="2")
        expected.update(share_at_par="0.5", median_first_count="4", median_best_count="2")
        expected.update(mean_hints="0.25", mean_restarts="0.5", mean_rating="3.5")

        self.assertEqual(row, {**row, **expected, "id": "room", "comments": "Bo: Dull"})
        self.assertRegex(self.cli("results", self.world, *files).stdout, "1:05 +50 %.* room\n.*Bo")

    def test_a_tester_counts_once_with_their_latest_results(self):
        early = self.file("a", self.level()).rename(self.folder / "early.json")
        late = self.file("a", self.level(AT_PAR, revision=2))

        for files in (early, late, late), (late, early):
            [row] = self.table(self.world, *files)
            self.assertEqual((row["testers"], row["solved"]), ("1", "1"))

    def test_results_follow_the_content_and_not_the_id(self):
        results = self.file("a", self.level(AT_PAR))
        renamed = self.pack(TRAY, {**ROOM, "id": "hall"}, name="renamed.json")
        edited = self.pack({**ROOM, "grid": ["...", ".0.", "..."]}, title="World", name="new.json")

        self.assertEqual([row["id"] for row in self.table(renamed, results)], ["hall"])
        self.assertEqual(self.table(edited, results), [])
        self.assertIn("1 result is set aside", self.said)

    def test_a_mirror_image_is_another_content(self):
        mirrored = {**PAR, "id": "mirrored", "grid": [row[::-1] for row in PAR["grid"]]}
        levels = self.page(self.pack(PAR, mirrored))[1]["levels"]

        self.assertNotEqual(levels[0]["content"], levels[1]["content"])

    def test_results_that_an_earlier_page_saved_are_read(self):
        rows = self.table(self.world, PROJECT / "tests/data/playtest.results.json")

        self.assertEqual(
            [(row["id"], row["solved"]) for row in rows], [("room", "1"), ("tray", "1")]
        )

    def test_they_are_kept_with_the_pack_and_never_exported(self):
        results = self.file("a", self.level(AT_PAR, comment="SECRET \x1f"))
        self.cli("results", "--keep", "-o", self.world, self.world, results)
        self.cli("export", "--split", "-o", "split", self.world)
        self.page(self.world)

        self.assertIn("SECRET", self.table(self.world)[0]["comments"])
        self.assertNotIn("SECRET", self.cli("export", self.world).stdout)
        self.assertNotIn("SECRET", (self.folder / "split/room.json").read_text() + self.html)
        self.cli("results", "-o", self.world, self.world, status=2)
        self.cli("results", "--keep", "-o", results, self.world, results, status=2)

    def test_a_claimed_solution_goes_through_the_verifier(self):
        lies = [
            self.level(["*..", ".#.", "..."]),
            self.level(OVER_PAR, best_count=2),
            self.level(best_count=2),
            self.level(["*..", "...", "..*"]),
            self.level(
                ["12 - 7 = 9"], id="tray", content=self.contents[1], final_board=TRAY["grid"]
            ),
        ]
        for lie in lies:
            with self.subTest(lie=lie):
                self.assertIn("claims is not true", self.refusal(self.file("a", lie)))

    def test_a_damaged_or_foreign_file_is_refused(self):
        impossible = dict(
            seconds=-1, hints=1.5, rating=6, gave_up="no", comment=7, final_board=["."]
        )
        for name, value in impossible.items():
            self.assertIn(f"“{name}”", self.refusal(self.file("a", self.level(**{name: value}))))

        foreign = self.file("a", self.level(content="0"), title="Other")
        self.assertIn("another pack", self.refusal(foreign))
        self.assertIn("not results", self.refusal(self.world))
        self.assertIn("newer", self.refusal(self.file("a", self.level(), version=2)))
        self.assertIn("empty", self.refusal(self.file("a")))
        foreign.write_text(self.file("a", self.level()).read_text()[:-20])
        self.assertRegex(self.refusal(foreign), r"json:1:\d+: These results are damaged")

    def test_text_from_a_mail_is_read(self):
        text = self.file("a", self.level(AT_PAR, comment="Muy fácil")).read_text()
        mail = "Hi, here they are:\r\n\r\n" + text.replace(" ", "\r\n") + "\r\n\r\nAna"

        self.assertEqual(self.table(self.world, "-", input=mail)[0]["comments"], "Muy fácil")

    def test_a_quoted_reply_is_read(self):
        text = json.dumps(json.loads(self.file("a", self.level(AT_PAR)).read_text()), indent=1)
        mail = "Ana wrote:\n" + "".join(f"> > {line}\n" for line in text.splitlines())

        self.assertEqual(self.table(self.world, "-", input=mail)[0]["solved"], "1")

    def test_the_order_of_members_does_not_matter(self):
        path = self.file("a", self.level(AT_PAR, comment="é" * 2000))
        path.write_text(json.dumps(dict(reversed(json.loads(path.read_text()).items()))))

        self.assertEqual(self.table(self.world, path)[0]["solved"], "1")

    def test_a_comment_cannot_become_a_formula(self):
        for comment in "=1+1", " @SUM(A1)", "\t-2", 'a;"+3', "a\n=4", "\x01=5":
            results = self.file("a", self.level(comment=comment))
            text = self.table(self.world, results)[0]["comments"]
            self.assertNotRegex(text, r"(^|[;\n])[\s\"]*[-=+@]")
            self.assertEqual(text[-1], comment[-1])

    def test_the_level_where_people_and_model_disagree_is_marked(self):
        made = self.json(
            *"generate mathmaster --mode normal --level 1..30 --seed 1 --count 5".split()
        )
        world = self.pack(*made["boards"])
        contents = [level["content"] for level in self.page(world)[1]["levels"]]

        def marks(*times):
            levels = [
                self.level(
                    board["solution"], content=content, seconds=time, final_board=board["grid"]
                )
                for board, content, time in zip(made["boards"], contents, times)
            ]
            return [row["disagreement"] for row in self.table(world, self.file("a", *levels))]

        self.assertEqual(marks(10, 30, 20, 40, 50), [""] * 5)
        self.assertEqual(marks(10, 99, 30, 40, 50), ["", "harder", "", "", ""])
        self.assertEqual(marks(20, 30, 40, 50, 5), ["", "", "", "", "easier"])
