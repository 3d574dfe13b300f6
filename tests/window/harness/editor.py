"""The real editor on a private desktop, driven as a person would."""

import os
import re
import signal
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from gi.repository import GLib

from .desktop import Desktop, Value, stop, wait_for
from .screen import Point, Screen
from .widget import Widget

APP_ID = "io.github.puzzlewright.Puzzlewright"
APP_PATH = "/" + APP_ID.replace(".", "/")

BUILD = Path(os.environ.get("PUZZLEWRIGHT_BUILD", Path(__file__).parents[3] / "_build")).resolve()
EDITOR = Path(os.environ.get("PUZZLEWRIGHT", BUILD / "src/gui/puzzlewright")).resolve()
CLI = Path(os.environ.get("PUZZLEWRIGHT_CLI", BUILD / "src/puzzlewright-cli")).resolve()
UNINSTALLED = {
    "GSETTINGS_SCHEMA_DIR": str(BUILD / "data"),
    "PUZZLEWRIGHT_LOCALEDIR": str(BUILD / "po"),
}

CHOOSER_RETRY_SECONDS = 4
# Newer GTK starts no drag and drop this soon after the press.
DRAG_DELAY_SECONDS = 0.1
# GTK sometimes misses a double click that is quicker than any hand.
DOUBLE_CLICK_MILLISECONDS = 80

# A string stands for a whole text, and a pattern for a part of one.
Text = str | re.Pattern[str]
Target = Text | Widget | Point


def matches(wanted: Text, text: str) -> bool:
    return wanted == text if isinstance(wanted, str) else wanted.search(text) is not None


class Editor:
    """Whatever looks for something waits until it is there."""

    def __init__(self, desktop: Desktop, command: Sequence[str | Path] = (EDITOR,)) -> None:
        self.desktop = desktop
        self._command = command
        self._screen = Screen(desktop)
        self._log = desktop.folder / "editor.log"

    # Its life

    def start(self, *arguments: str | Path, environment: Mapping[str, str] = {}) -> None:
        """Starts the editor, or starts it again with the same home folder."""
        variables = {
            "G_DEBUG": "fatal-criticals",
            **(UNINSTALLED if Path(self._command[0]).is_relative_to(BUILD) else {}),
            **self.desktop.environment,
            **environment,
        }
        # Tests that run in the background, or under nohup, would pass on ignored signals.
        command = ["env", "--default-signal", *self._command, *arguments]
        self._used_windows = {""}
        with self._log.open("a") as log:
            self._process = self.desktop.spawn(command, env=variables, stdout=log, stderr=log)
        self.wait_for(lambda: self.windows and self._screen.active_window(), "the window")
        self.settle()

    def kill(self, how: signal.Signals = signal.SIGKILL) -> None:
        """Ends the editor, by default as a crash would."""
        stop(self._process, how)
        wait_for(lambda: not self.desktop.bus.has(APP_ID) and not self.windows, "the editor to go")

    def wait_for_exit(self) -> int:
        wait_for(lambda: self._process.poll() is not None, "the editor to end")
        return self._process.returncode

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    @property
    def crashed(self) -> bool:
        return self._process.poll() not in (None, 0, -signal.SIGKILL)

    @property
    def log(self) -> str:
        """All that the editor has printed."""
        return self._log.read_text(errors="replace")

    # Reading

    @property
    def windows(self) -> list[Widget]:
        """The windows and dialogs, each application's newest first."""
        windows: list[Widget] = []
        for application in Widget.desktop(self.desktop.accessibility).children:
            with suppress(GLib.Error):
                windows += application.children
        return windows[::-1]

    def find_all(
        self, name: Text = re.compile(""), role: str | None = None, within: Widget | None = None
    ) -> Iterator[Widget]:
        """The widgets with this accessible name now. A label's name is its text."""

        def wanted(widget: Widget) -> bool:
            return matches(name, widget.name) and (role is None or role == widget.role)

        for top in [within] if within else self.windows:
            yield from top.walk(wanted)

    def find(self, name: Text, role: str | None = None, within: Widget | None = None) -> Widget:
        return self.wait_for(lambda: next(self.find_all(name, role, within), None), repr(name))

    def shows(self, name: Text, within: Widget | None = None) -> bool:
        return any(self.find_all(name, within=within))

    def texts(self, within: Widget | None = None) -> list[str]:
        """What the labels say now."""
        return [label.name for label in self.find_all(role="label", within=within)]

    def outline(self) -> str:
        """The role and name of each widget, to see what there is to find."""
        lines = []
        for widget in self.find_all(re.compile("^(?!Gtk|Adw).")):
            with suppress(GLib.Error):
                lines.append(f"{' ' * len(widget.lineage)}{widget.role}: {widget.name}")
        return "\n".join(lines)

    def wait_for(self, condition: Callable[[], Value | None], what: str = "a condition") -> Value:
        """Polls until `condition` gives something true, and returns that."""

        def attempt() -> Value | None:
            with suppress(GLib.Error):
                if value := condition():
                    return value
            if self._process.poll() is not None:
                raise AssertionError(f"The editor ended with status {self._process.returncode}")
            return None

        try:
            return wait_for(attempt, what)
        except AssertionError as failure:
            raise AssertionError(f"{failure}\n{self.outline()}\n{self.log}") from None

    def wait_until_gone(self, name: Text) -> None:
        self.wait_for(lambda: not self.shows(name), f"{name!r} to go")

    def settle(self) -> None:
        """Waits until the main thread has dealt with all input so far, and sleeps."""
        status = Path(f"/proc/{self._process.pid}/stat")
        rests = 0

        def has_rested() -> bool:
            nonlocal rests
            if self._process.poll() is not None:
                return True
            state = status.read_text().rpartition(")")[2].split()[0]
            rests = rests + 1 if state == "S" else 0
            return rests == 2

        wait_for(has_rested, "the editor to rest")

    def screenshot(self, path: str | Path, whole_screen: bool = False) -> None:
        """Saves a picture of the first window, with whatever is in front of it."""
        self.settle()
        self._screen.capture(Path(path), None if whole_screen else self.windows[-1])

    def colour_at(self, point: Point) -> str:
        """The colour on the screen, as in "FF9800"."""
        pixel = ("-crop", f"1x1+{point.x}+{point.y}", "-depth", "8", "-format", "%[hex:p]")
        return self.desktop.run("import", "-silent", "-window", "root", *pixel, "info:")[:6]

    # Pointer and keys

    def point(self, target: Target, x: float | None = None, y: float | None = None) -> Point:
        """The place on the screen of a widget's middle, or of (x, y) in its own pixels."""
        if isinstance(target, Point):
            return target
        if isinstance(target, Widget):
            return self._screen.locate(target, x, y)
        name: Text = target

        def locate() -> Point | None:
            usable = (widget for widget in self.find_all(name) if widget.sensitive)
            return next((self._screen.locate(widget, x, y) for widget in usable), None)

        return self.wait_for(locate, f"{name!r} to be usable")

    def hover(self, target: Target) -> None:
        self._send("mousemove", *self.point(target))

    def click(self, target: Target, button: int = 1, times: int = 1, holding: str = "") -> None:
        """Clicks, perhaps holding a key such as "ctrl". Buttons 4 and 5 turn the wheel."""
        self.hover(target)
        delay = DOUBLE_CLICK_MILLISECONDS if (button, times) == (1, 2) else 1
        click = ("click", "--repeat", times, "--delay", delay, button)
        self._send(*(("keydown", holding, *click, "keyup", holding) if holding else click))

    def drag(self, *targets: Target, button: int = 1) -> None:
        """Presses at the first target, moves through the others, and lets go."""
        with self.holding(*targets, button=button):
            pass

    @contextmanager
    def holding(self, *targets: Target, button: int = 1) -> Iterator[None]:
        """A drag that lets go only at the end of the block."""
        first, *others = [self.point(target) for target in targets]
        self.hover(first)
        self._send("mousedown", button)
        time.sleep(DRAG_DELAY_SECONDS)
        for point in others:
            self.hover(point)
        yield
        self._send("mouseup", button)

    def press(self, *keys: str) -> None:
        """Presses keys by their X names: "Return", "ctrl+shift+z"."""
        self._send("key", *keys)

    def type(self, text: str) -> None:
        self._send("type", "--", text)

    def paste(self, text: str) -> None:
        self.desktop.set_clipboard(text)
        self.press("ctrl+v")

    def choose_file(self, path: Path) -> None:
        """Answers the file chooser that is open or about to open."""
        # GTK's chooser and the portal's have in common only that they are new windows.
        (chooser,) = self.wait_for(
            lambda: {self._screen.active_window()} - self._used_windows, "a file chooser"
        )
        self.settle()
        # The portal takes no folder while it lists recent files.
        self.press("alt+Home")
        # A typed path would race with the chooser's completion.
        self.press("ctrl+l", "ctrl+a")
        self.paste(str(path))
        self.wait_for(
            lambda: any(Path(widget.text) == path for widget in self.find_all()), "the path"
        )
        next_try = 0.0

        # The chooser may ignore Return while it looks at the path, but one Return too many would
        # reach the window behind it.
        def accept() -> bool:
            nonlocal next_try
            if self._screen.active_window() != chooser:
                return True
            if time.monotonic() > next_try:
                self.press("Return")
                next_try = time.monotonic() + CHOOSER_RETRY_SECONDS
            return False

        self.wait_for(accept, f"the chooser to accept {path}")

    def _send(self, *command: object) -> None:
        self._used_windows.add(self._screen.active_window())
        self.desktop.xdotool(*command)
        self.settle()

    # Actions

    def activate(self, action: str, parameter: str | GLib.Variant | None = None) -> None:
        """Triggers "app.NAME", or "win.NAME" in the newest window, once it is enabled."""
        if isinstance(parameter, str):
            parameter = GLib.Variant("s", parameter)
        self.wait_for(lambda: self.is_enabled(action), f"{action} to be enabled")
        self._used_windows.add(self._screen.active_window())
        self._call(action, "Activate", "ava{sv}", [] if parameter is None else [parameter], {})
        self.settle()

    def trigger(self, action: str) -> None:
        """Triggers it now if it is enabled, and waits for nothing."""
        self._call(action, "Activate", "ava{sv}", [], {})

    @property
    def commands(self) -> list[str]:
        """The actions of the newest window that take no parameter."""
        actions = self.desktop.bus.call(APP_ID, self._path_of("win"), "org.gtk.Actions.DescribeAll")
        return sorted(f"win.{name}" for name, (_, parameter, _) in actions.items() if not parameter)

    def is_enabled(self, action: str) -> bool:
        return bool(self._call(action, "Describe")[0])

    def state_of(self, action: str) -> object:
        return self._call(action, "Describe")[2][0]

    def _path_of(self, scope: str) -> str:
        if scope != "win":
            return APP_PATH
        introspect = "org.freedesktop.DBus.Introspectable.Introspect"
        listing = self.desktop.bus.call(APP_ID, f"{APP_PATH}/window", introspect)
        numbers = re.findall(r'<node name="(\d+)"', listing)
        return f"{APP_PATH}/window/{max(map(int, numbers), default=1)}"

    def _call(self, action: str, method: str, signature: str = "", *arguments: object) -> Any:
        scope, _, name = action.partition(".")
        path, method = self._path_of(scope), f"org.gtk.Actions.{method}"
        return self.desktop.bus.call(APP_ID, path, method, f"s{signature}", name, *arguments)
