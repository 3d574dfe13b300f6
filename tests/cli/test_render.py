"""render draws boards. Poppler reads its PDFs."""

import struct
import subprocess
from xml.etree import ElementTree

from program import PAR, TRAY, UNSOLVABLE, ProgramTest

SECRET = {"kind": "mathmaster", "grid": ["? + 300 = 4621"], "solution": ["4321 + 300 = 4621"]}


class RenderTest(ProgramTest):
    def draw(self, name, *words, status=0):
        self.cli("render", "-o", name, *words, status=status)
        return (self.folder / name).read_bytes()

    def pages(self, *words, status=0):
        pdf = self.draw("out.pdf", *words, status=status)
        text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True)
        return text.stdout.decode().split("\f")[:-1]

    def test_the_name_chooses_the_type(self):
        pack = self.pack(PAR, TRAY)

        self.assertEqual(self.draw("out.PNG", pack)[:4], b"\x89PNG")
        self.assertTrue(ElementTree.fromstring(self.draw("out.svg", pack)).tag.endswith("}svg"))
        self.assertEqual(self.draw("out.pdf", pack)[:4], b"%PDF")
        self.cli("render", "-o", "out.gif", pack, status=2)
        self.cli("render", pack, status=2)

    def test_a_puzzle_gives_away_neither_answer_nor_decoys(self):
        answered = {**TRAY, "solution": ["12 - 3 = 9"], "tray": ["12", "3", "7"]}
        plain = self.draw("plain.png", self.pack(TRAY))

        self.assertEqual(self.draw("answered.png", self.pack(answered)), plain)
        self.assertNotEqual(self.draw("solved.png", "--solution", self.pack(TRAY)), plain)
        self.assertNotIn("4321", "".join(self.pages(self.pack(SECRET, SECRET))))

    def test_a_booklet_has_several_boards_to_a_page_and_the_answers_last(self):
        secret = {**SECRET, "rules": {"max": 9999}}
        boards = [{**secret, "title": f"<b>Sum {number}"} for number in range(8)]
        pages = self.pages("--solution", self.pack(*boards, title="World 1"))

        self.assertEqual([page.count("<b>Sum") for page in pages], [6, 2, 8])
        self.assertEqual([page.count("4321") for page in pages], [0, 0, 8])
        self.assertTrue(all("World 1" in page for page in pages))

    def test_an_answer_says_what_it_is(self):
        open_board = {"kind": "akari", "grid": ["..", ".."]}
        answers = self.pages("--solution", self.pack(open_board, UNSOLVABLE), status=1)[-1]

        self.assertIn("Par 2", answers)
        self.assertIn("No solution", answers)

    def test_the_paper_can_be_chosen(self):
        self.draw("out.pdf", "--paper", "letter", self.pack(PAR))

        self.assertIn(b"letter", subprocess.check_output(["pdfinfo", self.folder / "out.pdf"]))

    def test_a_pdf_has_ids_and_as_many_boards_on_a_page_as_are_asked_for(self):
        pack = self.pack(*({**PAR, "id": f"w1-{number}"} for number in range(5)))

        for count, expected in (1, [1] * 5), (2, [2, 2, 1]), (4, [4, 1]):
            pages = self.pages("--per-page", count, pack)
            self.assertEqual([page.count("w1-") for page in pages], expected)
        self.cli("render", "-o", "out.pdf", "--per-page", 3, pack, status=2)
        self.cli("render", "-o", "out.png", "--per-page", 1, pack, status=2)

    def test_an_image_is_bounded(self):
        huge = {"kind": "akari", "grid": ["." * 128] * 128}
        width, height = struct.unpack(">II", self.draw("out.png", self.pack(huge))[16:24])
        refusal = self.cli("render", "-o", "many.png", self.pack(*[huge] * 40), status=2)

        self.assertTrue(20e6 < width * height < 25e6)
        self.assertIn("make a PDF", refusal.stderr)
        self.assertFalse((self.folder / "many.png").exists())
