"""The scripts install what is missing, or say how. `.ci/run scripts` runs this.

Stand-ins for sudo, apt-get and dpkg-query keep the real system out of it.
"""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "build-aux"
TOOLS = ("awk", "comm", "dirname", "env", "paste", "realpath", "sed", "sort", "tr", "true")

PACKAGES = """\
# Purpose  Debian  Fedora     Arch
build      a-dev   a-devel    a
build      b-dev   -          b
test       tester  tester-fc  tester
"""


class SetUp(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder.chmod(0o755)
        for name in ("bin", "build-aux"):
            (self.folder / name).mkdir()
        shutil.copy(SCRIPTS / "common.sh", self.folder / "build-aux")
        (self.folder / "build-aux/packages.txt").write_text(PACKAGES)
        for tool in TOOLS:
            (self.folder / "bin" / tool).symlink_to(shutil.which(tool))
        self.fake("sudo", 'VIA=sudo exec "$@"')
        self.fake("apt-get", 'echo "$VIA apt-get $*"')
        self.have("installed,a-dev,", "config-files,b-dev,")

    def fake(self, name, script):
        program = self.folder / "bin" / name
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)

    def have(self, *packages):
        self.fake("dpkg-query", "\n".join(f"echo '{package}'" for package in packages))

    def install(self, os_release="ID=debian", status=0):
        """What an ordinary user sees when a script needs the packages for building."""
        (self.folder / "os-release").write_text(os_release + "\n")
        script = "source build-aux/common.sh; os_release=os-release; install_packages build"
        result = subprocess.run(
            ["/bin/bash", "-euo", "pipefail", "-c", script],
            cwd=self.folder,
            env={"PATH": self.folder / "bin"},
            user="nobody" if os.geteuid() == 0 else None,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.assertEqual(result.returncode, status, result.stdout)
        return result.stdout

    def assert_asks_for_root(self):
        output = self.install(status=1)
        self.assertEqual(output.count("Run this as root"), 1)
        self.assertRegex(output, r"\n  apt-get update; apt-get install \S+ b-dev\n$")

    def test_only_what_is_missing_is_installed_through_sudo(self):
        output = self.install()
        self.assertRegex(output, r"sudo apt-get install .*--no-remove.* b-dev\n$")
        self.assertNotRegex(output, "a-dev|tester")

    def test_the_kin_of_debian_install_too(self):
        for os_release in ("ID=ubuntu\nID_LIKE=debian", 'ID=linuxmint\nID_LIKE="ubuntu"'):
            self.assertIn("sudo apt-get install", self.install(os_release))

    def test_with_nothing_missing_it_needs_no_sudo(self):
        self.have("installed,a-dev,", "installed,other,x, b-dev (= 2)")
        self.fake("sudo", "exit 1")
        self.assertEqual(self.install(), "")

    def test_a_failed_update_does_not_stop_the_install(self):
        self.fake("apt-get", 'echo "$1"; [ "$1" = install ]')
        self.assertIn("update\ninstall\n", self.install())

    def test_a_failed_install_stops_the_script(self):
        self.fake("apt-get", "exit 100")
        self.install(status=100)

    def test_without_sudo_it_gives_the_command_for_root(self):
        (self.folder / "bin/sudo").unlink()
        self.assert_asks_for_root()

    def test_when_sudo_refuses_it_gives_the_command_for_root(self):
        self.fake("sudo", "exit 1")
        self.assert_asks_for_root()

    def test_other_systems_are_told_their_packages(self):
        advice = {
            'ID="rocky"\nID_LIKE="rhel centos fedora"': "sudo dnf install a-devel\n",
            "ID=arch": " a b (from the AUR",
            "ID=gentoo": "Debian's a-dev b-dev\n",
            "": "Debian's a-dev b-dev\n",
        }
        for os_release, packages in advice.items():
            with self.subTest(os_release):
                output = self.install(os_release)
                self.assertIn(packages, output)
                self.assertNotIn("apt-get", output)
