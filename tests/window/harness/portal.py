"""A stand-in for the desktop portal's file chooser and its inhibitor, on a private desktop."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib

from .desktop import Bus, Desktop

NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"
REQUEST = "org.freedesktop.portal.Request"

CHOOSING = '<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>'
INTERFACES = Gio.DBusNodeInfo.new_for_xml(
    f"""<node>
      <interface name="org.freedesktop.portal.FileChooser">
        <method name="OpenFile">{CHOOSING}</method>
        <method name="SaveFile">{CHOOSING}</method>
        <property name="version" type="u" access="read"/>
      </interface>
      <interface name="org.freedesktop.portal.Inhibit">
        <method name="CreateMonitor">
          <arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
        </method>
        <method name="Inhibit">
          <arg type="s"/><arg type="u"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
        </method>
        <property name="version" type="u" access="read"/>
      </interface>
      <interface name="{REQUEST}"><method name="Close"/></interface>
    </node>"""
).interfaces

# Gets "OpenFile" or "SaveFile" and the chooser's options, and returns what is chosen.
Chooser = Callable[[str, dict[str, Any]], Sequence[Path]]


class Portal:
    """An editor that starts after it uses it. `inhibitors` holds the reason for each."""

    def __init__(self, desktop: Desktop, choose: Chooser, version: int = 4) -> None:
        self.choose = choose
        self.inhibitors: dict[str, str] = {}
        self._version = GLib.Variant("u", version)
        self._count = 0
        self._context = GLib.MainContext()
        self._bus = Bus(desktop.environment["DBUS_SESSION_BUS_ADDRESS"])
        desktop.environment["GDK_DEBUG"] += ",portals"

        self._context.push_thread_default()
        for interface in INTERFACES[:-1]:
            self._export(PATH, interface)
        self._context.pop_thread_default()
        threading.Thread(target=self._serve, daemon=True).start()
        self._bus.own(NAME)

    def _serve(self) -> None:
        self._context.push_thread_default()
        GLib.MainLoop(self._context).run()

    def _export(self, path: str, interface: Gio.DBusInterfaceInfo) -> None:
        self._bus.connection.register_object(
            path, interface, self._answer, lambda *_: self._version
        )

    def _answer(self, *call: Any) -> None:
        connection, sender, path, _, method, arguments, invocation = call
        if method == "Close":
            self.inhibitors.pop(path, None)
            invocation.return_value(None)
            return

        self._count += 1
        options = arguments.unpack()[-1]
        token = options.get("handle_token", f"request{self._count}")
        request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{token}"
        self._export(request, INTERFACES[-1])
        invocation.return_value(GLib.Variant("(o)", (request,)))
        if method == "Inhibit":
            self.inhibitors[request] = options["reason"]
        elif method != "CreateMonitor":
            uris = GLib.Variant("as", [file.as_uri() for file in self.choose(method, options)])
            response = GLib.Variant("(ua{sv})", (0, {"uris": uris}))
            connection.emit_signal(sender, request, REQUEST, "Response", response)
