"""convert rewrites boards, and says what does not survive."""

from program import PAR, TRAY, UNSOLVABLE, ProgramTest


class ConvertTest(ProgramTest):
    def test_a_loss_is_told_and_is_no_failure(self):
        done = self.cli("convert", "--to", "puzzlink", self.pack(PAR))

        self.assertEqual(done.stdout, "https://puzz.link/p?akari/4/3/ci.k/\n")
        self.assertIn("The goal “par” is lost", done.stderr)

    def test_a_board_that_the_format_cannot_hold_is_named(self):
        done = self.cli("convert", "--to", "tatham", self.pack(TRAY, UNSOLVABLE), status=2)

        self.assertEqual(done.stdout, "2x2:4c\n")
        self.assertIn("“tray” was left out", done.stderr)

    def test_no_file_is_written_without_a_board(self):
        self.cli("convert", "--to", "pzprv3", "-o", "out.txt", self.pack(TRAY), status=2)

        self.assertFalse((self.folder / "out.txt").exists())

    def test_an_import_warning_is_told(self):
        done = self.cli("convert", "--to", "json", "-", input="puzz.link/p?akari/2/2/i")

        self.assertIn("The link ends before the board does", done.stderr)

    def test_the_input_is_never_overwritten(self):
        source = self.folder / "board.txt"
        source.write_text("1.\n..\n")
        self.cli("convert", "--to", "json", "-o", source, source, status=2)

        self.assertEqual(source.read_text(), "1.\n..\n")

    def test_the_format_must_be_known(self):
        self.assertIn("--to", self.cli("convert", "--to", "xml", self.pack(PAR), status=2).stderr)
