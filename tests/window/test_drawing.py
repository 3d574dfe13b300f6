"""Drawing both kinds of board, by pointer and by keyboard."""

import re

from board_test import BoardTest, akari, blank_akari, mathmaster
from harness.board import Board


class Akari(BoardTest):
    def test_a_fast_drag_fills_the_line_in_one_undo_step(self):
        board = self.open(blank_akari(6, 3))
        board.click((1, 1))
        self.editor.type("1")
        board.drag((3, 1), (3, 3), (3, 6))
        self.assert_grid("1.....", "......", "######")
        board.drag((3, 2), (3, 4))
        self.assert_grid("1.....", "......", "#...##")
        self.editor.press("ctrl+z", "ctrl+z")
        self.assert_grid("1.....", "......", "......")

    def test_tools_and_symmetry_by_pointer(self):
        board = self.open(blank_akari(4, 3))
        self.editor.click("Symmetry")
        self.editor.click("Half Turn")
        self.editor.click(self.editor.find("2", role="button"))
        board.click((1, 2))
        self.assert_grid(".2..", "....", "..#.")
        self.editor.click("Erase")
        board.click((3, 3))
        self.assert_grid("....", "....", "....")

    def test_the_keyboard_alone_draws_and_hears_the_board(self):
        board = self.open(blank_akari(3, 3))
        self.editor.press("Right", "Down", "4")
        board.wait_to_announce("Clue 4, row 2, column 2. Approved")
        self.editor.press("l")
        self.editor.find("A solution at par, with 4 bulbs")
        board.wait_to_announce("Clue 4, met")
        self.editor.press("m", "Home", "space")
        board.wait_to_announce("Wall, row 2, column 1. Rejected")
        self.assert_grid("...", "#4#", "...")

    def test_shape_commands(self):
        self.open(akari("1..", ".#."))
        for keys, rows in [
            (["ctrl+bracketright"], [".1", "#.", ".."]),
            (["ctrl+m"], ["1.", ".#", ".."]),
            (["ctrl+j", "ctrl+k"], ["...", ".1.", "..#", "..."]),
            (["ctrl+shift+Left"], ["...", "1..", ".#.", "..."]),
            (["ctrl+shift+t"], ["1.", ".#"]),
            (["ctrl+shift+j"], [".#"]),
        ]:
            self.editor.press(*keys)
            self.assert_grid(*rows)

    def test_the_menu_opens_on_a_cell(self):
        board = self.open(akari("1..", ".#.", "..."))
        board.click((2, 2), button=3)
        self.editor.click("Cut")
        self.editor.press("Right", "Menu")
        self.editor.click("Paste")
        self.assert_grid("1..", "..#", "...")

    def test_resizing_is_one_step_and_forgives_a_slip(self):
        self.open(akari("..1", "..."))
        self.editor.press("ctrl+r")
        self.editor.find("Columns")
        self.editor.press("2", "Tab", "shift+Tab", "4", "Tab", "3", "Return")
        self.assert_grid("..1.", "....", "....")
        self.editor.press("ctrl+z", "2")
        self.assert_grid("2.1", "...")

    def test_a_typed_size_replaces_the_old_one(self):
        self.open(blank_akari(7, 1))
        for columns in (12, 5, 10):
            self.editor.press("ctrl+r")
            self.editor.find("Columns")
            self.editor.press(*str(columns), "Return")
            self.assert_grid("." * columns)

    def test_zoom_and_pan_bring_other_cells_under_the_pointer(self):
        board = self.open(blank_akari(100, 100))
        self.editor.press("s", *["ctrl+plus"] * 10)
        middle = self.editor.point(board.canvas)

        def column_in_the_middle():
            self.editor.click(middle)
            return int(re.search(r"column (\d+)", board.canvas.description)[1])

        before = column_in_the_middle()
        self.editor.drag(middle, middle._replace(x=middle.x - 200), button=2)
        self.assertIn(column_in_the_middle() - before, range(2, 8))
        self.editor.press("ctrl+0")
        board.click((90, 10))
        board.wait_to_announce("row 90, column 10")


class Regions(BoardTest):
    def test_a_moved_region_gives_back_what_it_passed_over(self):
        board = self.open(akari("12.#..", "......"))
        self.editor.press("shift+Right", *["ctrl+Right"] * 4)
        self.assert_grid("...#12", "......")
        board.drag((1, 6), (1, 4), (2, 2))
        self.assert_grid("...#..", "12....")
        self.editor.press("Delete")
        self.assert_grid("...#..", "......")

    def test_cells_and_their_tiles_are_pasted_into_another_board(self):
        board = self.open(
            mathmaster("? + 3 = 5", solution=["2 + 3 = 5"], tray=["2", "9"]),
            mathmaster(". .", tray=[]),
        )
        board.drag((1, 1), (1, 5))
        self.editor.press("ctrl+x")
        self.assertEqual(self.desktop.clipboard().strip(), "? + 3 = 5")
        self.editor.press("ctrl+Page_Down", "ctrl+v")
        pasted = self.saved(1)
        self.assertEqual((pasted["solution"], pasted["tray"]), (["2 + 3 = 5"], ["2"]))
        self.assertEqual(self.saved(0)["tray"], ["9"])

    def test_other_text_is_pasted_as_a_new_board(self):
        self.open(blank_akari(2, 2))
        self.editor.paste("..#\n1..\n...\n")
        self.editor.find("3 × 3")
        self.assert_grid("..#", "1..", "...", index=1)


class MathMaster(BoardTest):
    def test_typing_across_and_down(self):
        self.open(mathmaster(". . .", tray=[]))
        self.editor.type("12+5=17")
        self.editor.press("Home", "Return")
        self.editor.type("12gcd8=40")
        self.assert_grid("12 + 5 = 17", "gcd . . . .", "8 . . . .", "= . . . .", "40 . . . .")
        self.editor.press("ctrl+z")
        self.assert_grid("12 + 5 = 17", "gcd . . . .", "8 . . . .", "= . . . .")

    def test_the_pointer_alone_writes_and_hides(self):
        self.open(mathmaster(". . . . .", tray=[]))
        self.editor.click("Keypad")
        for key in "2×3=6":
            self.editor.click(self.editor.find(key, role="button"))
        self.editor.click(Board(self.editor, 5, 1).point((1, 5)))
        Board(self.editor, 5, 1).click((1, 3), times=2)
        self.editor.find("Tile 3")
        self.assert_grid("2 * ? = 6")

    def test_an_unsafe_decoy_is_flagged_and_clicked_away(self):
        board = self.open(mathmaster("4 + 4 = 8", tray=[]))
        self.editor.press("h", "Right", "Right", "h", "a")
        self.editor.find("Decoys to Add")
        self.editor.type("3 5 9")
        self.editor.press("Return")
        self.editor.find("Decoy 9")
        self.editor.click("Decoy 3, unsafe")
        self.editor.find("Decoy 5")
        board.wait_to_announce("Approved")
        self.assertEqual(self.saved()["tray"], ["4", "4", "5", "9"])

    def test_typing_goes_on_after_a_popover(self):
        self.open(mathmaster("? + 3 = 5", solution=["2 + 3 = 5"], tray=["2"]))
        self.editor.press("a")
        self.editor.find("Decoys to Add")
        self.editor.press("7", "Return")
        self.editor.wait_until_gone("Decoys to Add")
        self.editor.press("End", "h")
        self.assert_grid("? + 3 = ?")

    def test_a_board_without_a_stored_answer_reveals_its_only_one(self):
        board = self.open(mathmaster("? + 3 = ?", tray=["2", "5", "9"]))
        board.wait_to_announce("Hidden 2")
        self.editor.press("h")
        saved = self.saved()
        self.assertEqual((saved["grid"], saved["tray"]), (["2 + 3 = ?"], ["5", "9"]))

    def test_the_tray_can_be_given_up(self):
        self.open(mathmaster("? + 3 = 5", solution=["2 + 3 = 5"], tray=["2"]))
        self.editor.click(self.editor.find("Tray", role="list item"))
        self.editor.find("Use numbers from 1 to 199")
        self.assertNotIn("tray", self.saved())
