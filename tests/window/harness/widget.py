"""A widget as a screen reader sees it.

This speaks AT-SPI over D-Bus itself, because libatspi caches what it has read and knows only one
desktop in a process.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from gi.repository import GLib

from .desktop import Bus

ATSPI = "org.a11y.atspi"
LABELLED_BY = 2
WINDOW_COORDINATES = 1
WINDOW_DEPTH = 2  # below the desktop and the application


class State(Enum):
    """The bits of AtspiStateType."""

    CHECKED = 4
    FOCUSED = 12
    PRESSED = 20
    SELECTED = 23
    SENSITIVE = 24


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Widget:
    """Every property is read afresh, and raises GLib.Error once the widget is gone."""

    bus: Bus = field(repr=False)
    owner: str
    path: str
    parent: "Widget | None" = field(default=None, compare=False, repr=False)

    @classmethod
    def desktop(cls, bus: Bus) -> "Widget":
        """The root, whose children are the applications."""
        return cls(bus, f"{ATSPI}.Registry", "/org/a11y/atspi/accessible/root")

    @property
    def name(self) -> str:
        name = str(self._get("Accessible", "Name"))
        # Newer GTK leaves a menu item's name to the screen reader, which reads its label.
        if not name and self.gtk_version >= (4, 10) and self.role.endswith("menu item"):
            labels = dict(self._call("Accessible.GetRelationSet")).get(LABELLED_BY, [])
            return " ".join(Widget(self.bus, *label).text for label in labels)
        return name

    @property
    def description(self) -> str:
        return str(self._get("Accessible", "Description"))

    @property
    def role(self) -> str:
        """The role by the name that GTK 4.8 gives it."""
        role = str(self._call("Accessible.GetRoleName"))
        return "button" if role == "toggle button" else role

    @property
    def text(self) -> str:
        """What a label or an entry holds, and for any other widget its name."""
        if f"{ATSPI}.Text" not in self._call("Accessible.GetInterfaces"):
            return self.name
        return str(self._call("Text.GetText", "ii", 0, self._get("Text", "CharacterCount")))

    @property
    def box(self) -> Box:
        """Where it is in its window: GTK 4 does not know where that is on the screen."""
        return Box(*self._call("Component.GetExtents", "u", WINDOW_COORDINATES))

    @property
    def children(self) -> list["Widget"]:
        children = self._call("Accessible.GetChildren")
        return [Widget(self.bus, owner, path, self) for owner, path in children]

    @property
    def lineage(self) -> list["Widget"]:
        """The desktop, the application, the window, and so on down to this widget."""
        return [*(self.parent.lineage if self.parent else []), self]

    @property
    def window(self) -> "Widget":
        return self.lineage[WINDOW_DEPTH]

    @property
    def popover(self) -> "Widget | None":
        """The popover that this widget is in, if any. Only GTK 4.8 tells, and only it needs to."""
        inside = (widget for widget in self.lineage[::-1] if widget.name == "GtkPopoverContent")
        return next((content.parent for content in inside), None)

    @property
    def sensitive(self) -> bool:
        return all(widget.has(State.SENSITIVE) for widget in self.lineage[WINDOW_DEPTH:])

    @property
    def gtk_version(self) -> tuple[int, ...]:
        return self.lineage[WINDOW_DEPTH - 1]._application_version()

    def has(self, state: State) -> bool:
        return bool(self._call("Accessible.GetState")[0] >> state.value & 1)

    def walk(self, wanted: Callable[["Widget"], bool]) -> Iterator["Widget"]:
        """The wanted ones among this widget and all that it shows, in reading order."""
        try:
            children, found = self.children, wanted(self)
            # GTK 4.8 also lists what a stack or a revealer has never shown, but with no size.
            # Questions are most of a test's time, so this one is asked only where it matters.
            if (found or len(children) > 1) and self.box[2:] == (0, 0):
                return
        except GLib.Error:
            return
        if found:
            yield self
        for child in children:
            yield from child.walk(wanted)

    @cache
    def _application_version(self) -> tuple[int, ...]:
        return tuple(map(int, self._get("Application", "Version").split(".")))

    def _call(self, method: str, signature: str = "", *arguments: object) -> Any:
        return self.bus.call(self.owner, self.path, f"{ATSPI}.{method}", signature, *arguments)

    def _get(self, interface: str, name: str) -> Any:
        getter = "org.freedesktop.DBus.Properties.Get"
        return self.bus.call(self.owner, self.path, getter, "ss", f"{ATSPI}.{interface}", name)
