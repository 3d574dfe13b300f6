"""What a desktop reads about the application is valid, and true."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

APP_ID = "io.github.puzzlewright.Puzzlewright"
PACK_TYPE = "application/x-puzzlewright+json"
TOP = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ["PUZZLEWRIGHT_BUILD"]) / "data"

GUESS_TYPE = """
import sys
from gi.repository import Gio
print(Gio.content_type_guess(sys.argv[1], sys.argv[2].encode())[0])
"""


class DesktopTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def output_of(self, *command, **environment):
        result = subprocess.run(
            command,
            env=os.environ | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.assertEqual(result.returncode, 0, result.stdout)
        return result.stdout.strip()


class Files(DesktopTest):
    def assert_valid_metadata(self, path):
        result = subprocess.run(
            ["appstreamcli", "validate", "--no-net", path], capture_output=True, text=True
        )
        faults = re.findall(r"^[EW]: \S+ (\S+)", result.stdout, re.MULTILINE)
        # The project has no web site, and newer versions of AppStream warn of that.
        if faults != ["url-homepage-missing"]:
            self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_the_desktop_file_is_valid(self):
        self.assertEqual(self.output_of("desktop-file-validate", BUILT / f"{APP_ID}.desktop"), "")

    def test_the_schema_is_valid(self):
        self.output_of("glib-compile-schemas", "--strict", "--dry-run", TOP / "data")

    def test_the_metadata_is_valid(self):
        self.assert_valid_metadata(BUILT / f"{APP_ID}.metainfo.xml")

    def test_the_metadata_is_valid_with_its_screenshots(self):
        template = (TOP / "data" / f"{APP_ID}.metainfo.xml.in").read_text(encoding="utf-8")
        published = self.folder / f"{APP_ID}.metainfo.xml"
        text = template.replace("@SCREENSHOT_URL@", "https://example.org")
        published.write_text(re.sub(r"@\w+_SCREENSHOTS@", "", text), encoding="utf-8")
        self.assert_valid_metadata(published)

        images = [Path(image.text).name for image in ElementTree.parse(published).iter("image")]
        self.assertTrue(images)
        self.assertLessEqual(set(images), set(os.listdir(TOP / "docs/images")))

    def test_the_metadata_names_this_version(self):
        release = ElementTree.parse(BUILT / f"{APP_ID}.metainfo.xml").find("releases/release")
        version = self.output_of(os.environ["PUZZLEWRIGHT_CLI"], "--version")
        self.assertIn(release.get("version"), version.split())


class ManPages(DesktopTest):
    def options_in(self, text):
        return set(re.findall(r"--[a-z][a-z-]*", text))

    def test_they_format_without_a_warning(self):
        for page in ("puzzlewright.1", "puzzlewright-cli.1"):
            self.assertEqual(
                self.output_of("groff", "-man", "-ww", "-z", TOP / "data/man" / page), ""
            )

    def test_every_command_and_option_is_described(self):
        cli = os.environ["PUZZLEWRIGHT_CLI"]
        page = (TOP / "data/man/puzzlewright-cli.1").read_text().replace("\\-", "-")
        commands = re.findall(r"^  ([a-z]+)  ", self.output_of(cli, "--help"), re.MULTILINE)
        self.assertIn("check", commands)
        for command in commands:
            self.assertRegex(page, rf'\n\.TP\n(\.B[IR]? "?|\\fB){command}\b')
            options = self.options_in(self.output_of(cli, command, "--help"))
            self.assertEqual(options - self.options_in(page), set())

    def test_every_option_of_the_editor_is_described(self):
        page = (TOP / "data/man/puzzlewright.1").read_text().replace("\\-", "-")
        options = self.options_in(self.output_of(os.environ["PUZZLEWRIGHT"], "--help"))
        self.assertEqual(options - {"--help-all", "--help-gapplication"}, self.options_in(page))

    def test_the_help_names_the_command_as_it_is_typed(self):
        self.assertIn("  puzzlewright [", self.output_of(os.environ["PUZZLEWRIGHT"], "--help"))


class MimeType(DesktopTest):
    def setUp(self):
        super().setUp()
        packages = self.folder / "mime/packages"
        packages.mkdir(parents=True)
        shutil.copy(BUILT / f"{APP_ID}.xml", packages)
        self.output_of("update-mime-database", packages.parent, XDG_DATA_HOME=self.folder)

    def type_of(self, name, content):
        # An installed Puzzlewright must not add its own rule.
        folders = {"XDG_DATA_HOME": self.folder, "XDG_DATA_DIRS": "/usr/share"}
        return self.output_of(sys.executable, "-c", GUESS_TYPE, name, content, **folders)

    def test_a_pack_is_known_by_its_content(self):
        self.assertEqual(self.type_of("world.json", '{\n  "format": "puzzlewright",'), PACK_TYPE)
        self.assertEqual(self.type_of("world", '{"format":"puzzlewright",'), PACK_TYPE)

    def test_a_pack_is_known_by_its_name(self):
        self.assertEqual(self.type_of("world.puzzlewright.json", '{"boards": []}'), PACK_TYPE)

    def test_other_json_stays_json(self):
        self.assertEqual(self.type_of("package.json", '{"name": "game"}'), "application/json")
