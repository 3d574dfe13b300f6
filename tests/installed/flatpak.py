"""The Flatpak does the main job through the portal. build-aux/test-flatpak runs this."""

import os
from pathlib import Path
from typing import Any

import main_job
from harness.editor import APP_ID, Editor

PORTAL_SERVICES = {
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "flatpak-session-helper": "org.freedesktop.Flatpak",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}
STATE_FOLDER = {".local/state", "XDG_STATE_HOME"}
RUN = ("flatpak", "run", "--user")
CLI = ("--command=puzzlewright-cli", APP_ID)


class Sandbox(main_job.MainJob):
    command = (*RUN, "--file-forwarding", APP_ID)
    environment = {
        "FLATPAK_USER_DIR": os.environ["FLATPAK_USER_DIR"],
        "XDG_RUNTIME_DIR": f"/run/user/{os.getuid()}",
        "XDG_CURRENT_DESKTOP": "GNOME",
    }

    def setUp(self) -> None:
        super().setUp()
        for program, name in PORTAL_SERVICES.items():
            self.desktop.start_service(program, name)

    def command_line(self, *arguments: str | Path) -> None:
        self.desktop.run(*RUN, f"--filesystem={self.levels}", *CLI, *arguments)

    def call_documents(self, method: str, signature: str, *arguments: object) -> Any:
        name = PORTAL_SERVICES["xdg-document-portal"]
        path = "/org/freedesktop/portal/documents"
        return self.desktop.bus.call(name, path, f"{name}.{method}", signature, *arguments)

    def hand_in_pack(self) -> tuple[Editor, str]:
        """Opens the pack as a file manager would, and gives the id of its grant."""
        editor = self.start("@@", self.pack, "@@")
        editor.find("Corridor")
        (grant,) = self.call_documents("List", "s", APP_ID)
        return editor, grant

    def save_a_copy(self, editor: Editor) -> None:
        copy = self.levels / "copy.json"
        editor.choose_file(copy)
        editor.wait_for(lambda: len(main_job.boards_in(copy)) == 3, "the copy")

    def test_it_may_use_only_a_display_and_the_gpu(self) -> None:
        lines = self.desktop.run("flatpak", "info", "--user", "--show-permissions", APP_ID).split()
        granted = {name for line in lines for name in line.partition("=")[2].split(";") if name}
        # Flatpak records fallback-x11 as x11 too.
        self.assertEqual(
            granted - {"x11"}, {"wayland", "fallback-x11", "ipc", "dri"} | STATE_FOLDER
        )

    def test_it_exports_a_launcher_and_no_rule_for_json(self) -> None:
        exports = Path(self.environment["FLATPAK_USER_DIR"]) / "exports/share"
        self.assertTrue((exports / f"applications/{APP_ID}.desktop").exists())
        self.assertFalse((exports / f"mime/packages/{APP_ID}.xml").exists())

    def test_the_command_line_reads_only_a_folder_that_it_is_given(self) -> None:
        check = (*CLI, "check", "--json", self.levels)
        self.assertNotIn("good", self.desktop.run(*RUN, *check, check=False))
        self.assertIn(
            "good", self.desktop.run(*RUN, f"--filesystem={self.levels}:ro", *check, check=False)
        )

    def test_only_a_file_from_a_chooser_becomes_recent(self) -> None:
        editor, _ = self.hand_in_pack()
        editor.activate("win.duplicate")
        editor.activate("win.save-as")
        self.save_a_copy(editor)
        editor.click("More Ways to Open")
        editor.find("copy.json", role="menu item")
        self.assertEqual(list(editor.find_all("world.json", role="menu item")), [])

    def test_a_draft_outlives_its_grant(self) -> None:
        editor, grant = self.hand_in_pack()
        editor.activate("win.duplicate")
        editor.wait_for(lambda: any(self.home.rglob("drafts/*/origin.ini")), "a draft")
        editor.kill()
        self.call_documents("Delete", "s", grant)
        editor.start()
        editor.click("Restore")
        editor.find("Crowded")
        editor.activate("win.save")
        self.save_a_copy(editor)

    def test_a_read_only_grant_leads_to_save_as(self) -> None:
        editor, grant = self.hand_in_pack()
        self.call_documents("RevokePermissions", "ssas", grant, APP_ID, ["write"])
        editor.activate("win.duplicate")
        editor.activate("win.save")
        editor.click("Save As…")
        self.save_a_copy(editor)

    def test_an_export_spares_the_open_pack_under_another_grant(self) -> None:
        before = self.pack.read_text()
        editor, _ = self.hand_in_pack()
        editor.activate("win.export")
        editor.choose_file(self.pack)
        editor.press("alt+r")
        editor.find("Could Not Export")
        self.assertEqual(self.pack.read_text(), before)

    def test_the_state_folder_lasts_without_its_variable(self) -> None:
        """Flatpak 1.12 does not set it."""
        self.desktop.run(*RUN, "--command=sh", APP_ID, "-c", "touch ~/.local/state/kept")
        self.assertTrue((self.home / ".var/app" / APP_ID / ".local/state/kept").exists())

    def refusal(self, *command: str | Path) -> str:
        """What a command that must end with the status 2 says."""
        return self.desktop.run("sh", "-c", '"$@" 2>&1; test $? = 2', "sh", *command)

    def test_the_command_line_writes_nothing_that_would_vanish(self) -> None:
        export = (*RUN, f"--filesystem={self.levels}", *CLI, "export", self.pack)
        self.assertIn("--filesystem", self.refusal(*export, "-o", self.home / "lost.json"))

    def test_one_file_under_two_grants_is_not_overwritten(self) -> None:
        export = (*RUN, "--file-forwarding", *CLI, "export", "@@", self.pack, "@@")
        grant = ("flatpak", "document-export", "--unique", "--allow-write", f"--app={APP_ID}")
        again = self.desktop.run(*grant, self.pack).strip()
        self.assertIn("overwrite", self.refusal(*export, "-o", again))
