"""Where widgets are on the screen, which only the X server knows."""

import re
from pathlib import Path
from typing import NamedTuple

from .desktop import Desktop, wait_for
from .widget import WINDOW_DEPTH, Box, Widget

# From this version on, a widget's place leaves out the padding of the widgets around it.
GTK_THAT_OMITS_PADDING = (4, 10)
WIDEST_PADDING = 16


class Point(NamedTuple):
    x: int
    y: int


def content_of(window: Widget) -> Box:
    """A window less its border, which newer GTK counts in and gives as a negative origin."""
    x, y, width, height = window.box
    return Box(x, y, width + 2 * x, height + 2 * y)


def padding_of(widget: Widget) -> Point:
    """Estimates the padding at the left and top from how far off centre the children seem."""
    outer, boxes = widget.box, [child.box for child in widget.children]

    def along(start: int, length: int, spans: list[tuple[int, int]]) -> int:
        before = min(place for place, _ in spans) - start
        after = start + length - max(place + size for place, size in spans)
        padding = (after - before) // 2
        return padding if 0 < padding <= WIDEST_PADDING else 0

    return Point(
        along(outer.x, outer.width, [(box.x, box.width) for box in boxes]),
        along(outer.y, outer.height, [(box.y, box.height) for box in boxes]),
    )


class Screen:
    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop

    def active_window(self) -> str:
        """The X id of the window that gets the keys, or an empty string."""
        return self._desktop.xdotool("getactivewindow", check=False)

    def locate(self, widget: Widget, x: float | None, y: float | None) -> Point:
        box, content = widget.box, content_of(widget.window)
        x = box.x + (box.width / 2 if x is None else x)
        y = box.y + (box.height / 2 if y is None else y)
        surface = self._content_box(widget.window)
        scale = surface.width // content.width
        # A popover has an X window of its own, and GTK 4.8 misplaces it within its parent.
        if popover := widget.popover:
            claimed = popover.box
            surface = self._find_by_size(claimed.width * scale, claimed.height * scale)
            x, y = x - claimed.x, y - claimed.y
        elif widget.gtk_version >= GTK_THAT_OMITS_PADDING:
            paddings = [padding_of(above) for above in widget.lineage[WINDOW_DEPTH + 1 : -1]]
            x += sum(padding.x for padding in paddings) - content.x
            y += sum(padding.y for padding in paddings) - content.y
        return Point(round(surface.x + scale * x), round(surface.y + scale * y))

    def capture(self, path: Path, window: Widget | None) -> None:
        crop = []
        if window is not None:
            box = self._content_box(window)
            crop = ["-crop", f"{box.width}x{box.height}+{box.x}+{box.y}", "+repage"]
        self._desktop.run("import", "-silent", "-window", "root", *crop, "-strip", path.absolute())

    def _content_box(self, window: Widget) -> Box:
        """A window's place on the screen, less the border that GTK draws around it."""
        outer, inner = self._geometry(self._id_of(window)), content_of(window)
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
