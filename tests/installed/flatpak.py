"""The Flatpak does the main job through the portal. build-aux/test-flatpak runs this."""

import os
from pathlib import Path

import main_job
from harness.editor import APP_ID

PORTAL_SERVICES = {
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "flatpak-session-helper": "org.freedesktop.Flatpak",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}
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

    def test_it_may_use_only_a_display_and_the_gpu(self) -> None:
        lines = self.desktop.run("flatpak", "info", "--user", "--show-permissions", APP_ID).split()
        granted = {name for line in lines for name in line.partition("=")[2].split(";") if name}
        # Flatpak records fallback-x11 as x11 too.
        self.assertEqual(granted - {"x11"}, {"wayland", "fallback-x11", "ipc", "dri"})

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

    def test_a_file_is_handed_in_from_the_desktop(self) -> None:
        self.start("@@", self.pack, "@@").find("Corridor")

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
