"""A private desktop: its own X server, window manager, session bus and home folder."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, TypeVar

from gi.repository import Gio, GLib

Value = TypeVar("Value")

# Only a failure waits this long, so it can allow for a very busy machine.
PATIENCE_SECONDS = float(os.environ.get("PUZZLEWRIGHT_PATIENCE", "60"))
POLL_SECONDS = 0.05

# With no service folders, the bus starts nothing of the user's own desktop.
BUS_CONFIGURATION = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""

GTK_SETTINGS_FILE = ".config/gtk-4.0/settings.ini"
GTK_SETTINGS = """[Settings]
gtk-enable-animations=false
gtk-cursor-blink=false
gtk-font-name=Cantarell 11
"""

# A stray click starts no other program: the root window has no menu, and a link opens nothing.
HOME_FILES = {
    GTK_SETTINGS_FILE: GTK_SETTINGS,
    ".config/openbox/menu.xml": '<openbox_menu><menu id="root-menu" label="None"/></openbox_menu>',
    ".config/mimeapps.list": "[Default Applications]\n"
    + "".join(f"x-scheme-handler/{scheme}=none.desktop\n" for scheme in ("http", "https")),
    ".local/share/applications/none.desktop": "[Desktop Entry]\nType=Application\nName=None\n"
    "Exec=true %u\n",
}

INHERITED_VARIABLES = ("PATH", "G_SLICE", "ASAN_OPTIONS", "UBSAN_OPTIONS", "LSAN_OPTIONS")


def wait_for(condition: Callable[[], Value | None], what: str = "a condition") -> Value:
    """Polls until `condition` gives something true, and returns that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}")
        time.sleep(POLL_SECONDS)
    return value


def stop(process: subprocess.Popen[bytes], how: signal.Signals = signal.SIGTERM) -> None:
    """Ends a process from Desktop.spawn(), with all that it started."""
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, how)
        process.wait()


def find_service(name: str) -> str:
    """Finds a program that distributions keep off the PATH."""
    path = shutil.which(name, path="/usr/libexec:/usr/lib:/usr/lib/at-spi2-core")
    assert path is not None, f"{name} is not installed"
    return path


class Bus:
    """A connection to a D-Bus daemon."""

    def __init__(self, address: str) -> None:
        flags = Gio.DBusConnectionFlags
        self.connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None
        )

    def call(self, name: str, path: str, method: str, signature: str = "", *arguments: Any) -> Any:
        """Calls INTERFACE.METHOD, and returns the first value of the reply."""
        interface, _, member = method.rpartition(".")
        reply = self.connection.call_sync(
            name,
            path,
            interface,
            member,
            GLib.Variant(f"({signature})", arguments),
            None,
            Gio.DBusCallFlags.NO_AUTO_START,
            int(PATIENCE_SECONDS * 1000),
            None,
        ).unpack()
        return reply[0] if reply else None

    def own(self, name: str) -> None:
        daemon = "org.freedesktop.DBus"
        self.call(daemon, "/", f"{daemon}.RequestName", "su", name, 0)

    def has(self, name: str) -> bool:
        daemon = "org.freedesktop.DBus"
        return bool(self.call(daemon, "/", f"{daemon}.NameHasOwner", "s", name))


class Desktop:
    """Nothing of it outlives close(), and nothing in it reaches the user's own desktop."""

    def __init__(self, size: str = "1440x900", environment: Mapping[str, str] = {}) -> None:
        self._cleanup = ExitStack()
        try:
            self._make_home(environment)
            self._start_display(size)
            self._start_buses()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._cleanup.close()

    def spawn(self, command: Sequence[str | Path], **options: Any) -> subprocess.Popen[bytes]:
        """Starts a program that runs until it is stopped or the desktop closes."""
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        defaults: dict[str, Any] = {"env": self.environment, "cwd": self.home, **quiet}
        process = subprocess.Popen(command, start_new_session=True, **defaults | options)
        self._cleanup.callback(stop, process)
        return process

    def start_service(self, program: str, name: str, *arguments: str) -> None:
        """Starts a program, and waits until it has this name on the session bus."""
        self.spawn([find_service(program), *arguments])
        wait_for(lambda: self.bus.has(name), program)

    def run(self, *command: str | Path, check: bool = True) -> str:
        """Runs a program to its end, and returns what it printed."""
        result = subprocess.run(
            command,
            env=self.environment,
            cwd=self.home,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        )
        if check and result.returncode != 0:
            raise AssertionError(f"{command} failed:\n{result.stdout}{result.stderr}")
        return result.stdout

    def xdotool(self, *arguments: object, check: bool = True) -> str:
        return self.run("xdotool", *map(str, arguments), check=check).strip()

    def configure_gtk(self, name: str, value: object) -> None:
        """Changes a GtkSettings property for the programs that start after this."""
        with (self.home / GTK_SETTINGS_FILE).open("a") as settings:
            settings.write(f"{name}={value}\n")

    def clipboard(self) -> str:
        return self.run("xclip", "-selection", "clipboard", "-out", check=False)

    def set_clipboard(self, text: str) -> None:
        source = self.folder / "clipboard"
        source.write_text(text, encoding="utf-8")
        self.spawn(["xclip", "-selection", "clipboard", "-quiet", source])
        wait_for(lambda: self.clipboard() == text, "the clipboard")

    def offer_on_clipboard(self, target: str, content: bytes) -> None:
        """Puts something on the clipboard under this type alone, such as "text/uri-list"."""
        source = self.folder / "clipboard"
        source.write_bytes(content)
        xclip = ("xclip", "-selection", "clipboard", "-target")
        self.spawn([*xclip, target, "-quiet", source])
        wait_for(
            lambda: target in self.run(*xclip, "TARGETS", "-out", check=False), "the clipboard"
        )

    def _make_home(self, environment: Mapping[str, str]) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="puzzlewright-"))
        self._cleanup.callback(shutil.rmtree, self.folder, ignore_errors=True)
        self.home = self.folder / "home"
        for name, text in HOME_FILES.items():
            (self.home / name).parent.mkdir(parents=True, exist_ok=True)
            (self.home / name).write_text(text)
        self.environment = {
            **{name: os.environ[name] for name in INHERITED_VARIABLES if name in os.environ},
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.folder),
            "LANG": "C.UTF-8",
            "GDK_BACKEND": "x11",
            "GDK_DEBUG": "gl-disable",
            "GDK_DISABLE": "gl,vulkan",
            "GTK_CSD": "1",
            "GSK_RENDERER": "cairo",
            "GSETTINGS_BACKEND": "keyfile",
            "GIO_USE_VFS": "local",
            **environment,
        }

    def _start_and_read(self, *command: str) -> str:
        """Starts a server, and returns the line that it prints once it is ready."""
        output = self.spawn(command, stdout=subprocess.PIPE).stdout
        assert output is not None
        line = self._cleanup.enter_context(output).readline().decode().strip()
        assert line, f"{command[0]} did not start"
        return line

    def _start_display(self, size: str) -> None:
        number = self._start_and_read(
            "Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"
        )
        self.environment["DISPLAY"] = f":{number}"
        self._start_and_read("openbox", "--sm-disable", "--startup", "echo ready")

    def _start_buses(self) -> None:
        configuration = self.folder / "bus.conf"
        configuration.write_text(BUS_CONFIGURATION.format(folder=self.folder))
        address = self._start_and_read(
            "dbus-daemon", f"--config-file={configuration}", "--nofork", "--print-address"
        )
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = address
        self.bus = Bus(address)

        self.start_service("at-spi-bus-launcher", "org.a11y.Bus", "--launch-immediately")
        self.accessibility = Bus(
            self.bus.call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")
        )
        self.spawn([find_service("at-spi2-registryd")])
        wait_for(lambda: self.accessibility.has("org.a11y.atspi.Registry"), "the AT-SPI registry")
