"""Drives the real editor, with real pointer and key events, on a desktop of its own.

    class Drawing(WindowTest):
        def test_a_new_board_is_judged(self):
            editor = self.start()
            editor.click("New")
            editor.find("Approved")
"""

import unittest
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from .desktop import Desktop
from .editor import CLI, EDITOR, Editor
from .screen import Point
from .widget import State, Widget

__all__ = ["CLI", "Desktop", "Editor", "Point", "State", "Widget", "WindowTest", "launch"]


@contextmanager
def launch(
    *arguments: str | Path, size: str = "1440x900", environment: Mapping[str, str] = {}
) -> Iterator[Editor]:
    """A running editor for a script, such as one that takes screenshots."""
    with closing(Desktop(size, environment)) as desktop:
        editor = Editor(desktop)
        editor.start(*arguments)
        yield editor


class WindowTest(unittest.TestCase):
    """Gives each test a desktop and a home folder of its own, and fails it on a crash."""

    command: Sequence[str | Path] = (EDITOR,)
    screen_size = "1440x900"
    environment: Mapping[str, str] = {}

    def setUp(self) -> None:
        self.desktop = self.enterContext(closing(Desktop(self.screen_size, self.environment)))
        self.home = self.desktop.home

    def start(self, *arguments: str | Path, environment: Mapping[str, str] = {}) -> Editor:
        editor = Editor(self.desktop, self.command)
        editor.start(*arguments, environment=environment)
        self.addCleanup(lambda: self.assertFalse(editor.crashed, editor.log))
        return editor
