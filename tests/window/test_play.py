"""Playing a board in the editor."""

from board_test import BoardTest, akari, mathmaster

SUMS = mathmaster(
    "? + 3 = ?",
    ". . . . -",
    ". . . . ?",
    ". . . . =",
    ". . . . 1",
    solution=["12 + 3 = 15", ". . . . -", ". . . . 14", ". . . . =", ". . . . 1"],
    tray=["7", "12", "14", "15"],
)


class Play(BoardTest):
    def play(self, design):
        board = self.open(design)
        board.wait_to_announce("Approved")
        self.editor.click("Play")
        self.editor.find("Restart")
        return board

    def drag(self, start, end):
        """GTK's drag and drop wants some motion before it starts, and more before it drops."""
        start, end = self.editor.point(start), self.editor.point(end)
        self.editor.drag(start, start._replace(y=start.y - 15), end._replace(x=end.x - 3), end)

    def test_akari_by_pointer_leaves_the_design_alone(self):
        board = self.play(akari("...", ".#.", "..."))
        board.click((1, 1))
        board.click((1, 3))
        board.wait_to_announce("Bulb that lights another")
        board.click((1, 3))
        board.drag((3, 1), (3, 2), button=3)
        board.wait_to_announce("No bulb, row 3, column 2. 1 bulb, par 2")
        self.editor.press("ctrl+z", "Left")
        board.wait_to_announce("Lit cell, row 3, column 1")
        board.click((3, 3))
        self.editor.find("Solved at par, with 2 bulbs")
        self.editor.click("Restart")
        self.editor.find("0 bulbs, par 2")
        self.assert_grid("...", ".#.", "...")

    def test_hints_lead_to_par(self):
        board = self.play(akari("...", ".#.", "..."))
        for bulbs in ("1 bulb", "2 bulbs"):
            self.editor.press("ctrl+h")
            board.wait_to_announce("Put a bulb")
            self.editor.press("space")
            board.wait_to_announce(bulbs)
        self.editor.find("Solved at par, with 2 bulbs")

    def test_tiles_are_typed_and_judged_at_once(self):
        board = self.play(SUMS)
        board.wait_to_announce("Blank, row 1, column 1")
        self.editor.type("7")
        self.editor.find("1 tile is wrong")
        self.editor.type("12 15 14")
        self.editor.find("Solved")
        self.editor.press("Delete")
        self.editor.find("2 of 3 blanks filled")

    def test_tiles_are_dragged_swapped_and_returned(self):
        board = self.play(SUMS)
        self.drag("Tile 15", board.point((1, 1)))
        self.editor.find("Tile 15, on the board")
        self.drag("Tile 12", board.point((1, 5)))
        self.editor.find("Tile 12, on the board")
        self.drag(board.point((1, 1)), board.point((1, 5)))
        self.editor.find("2 of 3 blanks filled")
        board.click((3, 5))
        self.editor.click("Tile 14")
        self.editor.find("Solved")
        self.drag(board.point((3, 5)), board.point((4, 1)))
        self.editor.find("Tile 14")
