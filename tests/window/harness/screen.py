"""Where widgets are on the screen, which only the X server knows."""

import re
from pathlib import Path
from typing import NamedTuple

from .desktop import Desktop, wait_for
from .widget import Box, Widget


class Point(NamedTuple):
    x: int
    y: int


class Screen:
    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop

    def active_window(self) -> str:
        """The X id of the window that gets the keys, or an empty string."""
        return self._desktop.xdotool("getactivewindow", check=False)

    def locate(self, widget: Widget, x: float | None, y: float | None) -> Point:
        box = widget.box
        x = box.x + (box.width / 2 if x is None else x)
        y = box.y + (box.height / 2 if y is None else y)
        surface = self._content_box(widget.window)
        scale = surface.width // widget.window.box.width
        # A popover has an X window of its own, and GTK 4.8 misplaces it within its parent.
        if popover := widget.popover:
            claimed = popover.box
            surface = self._find_by_size(claimed.width * scale, claimed.height * scale)
            x, y = x - claimed.x, y - claimed.y
        return Point(round(surface.x + scale * x), round(surface.y + scale * y))

    def capture(self, path: Path, window: Widget | None) -> None:
        crop = []
        if window is not None:
            box = self._content_box(window)
            crop = ["-crop", f"{box.width}x{box.height}+{box.x}+{box.y}", "+repage"]
        self._desktop.run("import", "-silent", "-window", "root", *crop, "-strip", path.absolute())

    def _content_box(self, window: Widget) -> Box:
        """A window's place on the screen, less the border that GTK draws around it."""
        outer, inner = self._geometry(self._id_of(window)), window.box
        scale = round(outer.width / inner.width)
        width, height = inner.width * scale, inner.height * scale
        border = (outer.width - width) // 2
        return Box(outer.x + border, outer.y + border, width, height)

    def _id_of(self, window: Widget) -> str:
        active = self.active_window()
        title = f"^{re.escape(window.name)}$"
        namesakes = self._search("--name", title) if window.name else []
        return namesakes[0] if namesakes and active not in namesakes else active

    def _find_by_size(self, width: int, height: int) -> Box:
        def look() -> Box | None:
            boxes = map(self._geometry, self._search("--maxdepth", "1", "--name", "."))
            return next((box for box in boxes if box[2:] == (width, height)), None)

        return wait_for(look, "the popover")

    def _search(self, *criteria: str) -> list[str]:
        return self._desktop.xdotool("search", "--onlyvisible", *criteria, check=False).split()

    def _geometry(self, window_id: str) -> Box:
        lines = self._desktop.xdotool("getwindowgeometry", "--shell", window_id).split()
        values = dict(line.split("=") for line in lines)
        return Box(*(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")))
