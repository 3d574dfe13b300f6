"""The canvas of an editor, addressed by its cells."""

from .editor import Editor
from .screen import Point

# As in src/gui/board/camera.
MARGIN = 32
LARGEST_FIT = 88

Cell = tuple[int, int]


class Board:
    """A board that is zoomed to fit. Cells are (row, column), counted from 1."""

    def __init__(self, editor: Editor, columns: int, rows: int) -> None:
        self._editor = editor
        self._columns = columns
        self._rows = rows
        self.canvas = editor.find("Board", role="image")

    def points(self, *cells: Cell) -> list[Point]:
        box = self.canvas.box
        middle = self._editor.point(self.canvas)
        size = min(
            (box.width - 2 * MARGIN) // self._columns,
            (box.height - 2 * MARGIN) // self._rows,
            LARGEST_FIT,
        )
        return [
            Point(
                middle.x + (2 * column - 1 - self._columns) * size // 2,
                middle.y + (2 * row - 1 - self._rows) * size // 2,
            )
            for row, column in cells
        ]

    def point(self, cell: Cell) -> Point:
        return self.points(cell)[0]

    def click(self, cell: Cell, button: int = 1, times: int = 1, holding: str = "") -> None:
        self._editor.click(self.point(cell), button, times, holding)

    def drag(self, *cells: Cell, button: int = 1) -> None:
        self._editor.drag(*self.points(*cells), button=button)

    def wait_to_announce(self, words: str) -> None:
        """Waits until a screen reader would hear these words."""
        self._editor.wait_for(lambda: words in self.canvas.description, f"{words!r} to be spoken")
