"""The sources keep to their layers."""

import graphlib
import os
import re
import subprocess
import unittest
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "src"

# A folder includes only itself and those of a lower rank.
RANKS = dict(
    core=0, sat=1, kinds=2, formats=3, render=4, batch=5, playtest=6, editor=7, cli=8, gui=8
)
KINDS = {folder.name for folder in (SOURCES / "kinds").iterdir() if folder.is_dir()}


def includes(opening):
    """Each source, from src, with each header that it includes between such marks."""
    pattern = re.compile(rf'^\s*#\s*include\s*{opening}([^">]+)', re.MULTILINE)
    return [
        (source.relative_to(SOURCES), Path(header))
        for source in sorted(SOURCES.rglob("*.[ch]"))
        for header in pattern.findall(source.read_text(encoding="utf-8"))
        if header != "config.h"
    ]


def folders_including(pattern):
    return {
        source.parts[0] for source, header in includes('[<"]') if re.search(pattern, str(header))
    }


def kind_of(path):
    return next((part for part in path.parts if part in KINDS), None)


class Layers(unittest.TestCase):
    def test_every_folder_has_a_rank(self):
        folders = {source.parts[0] for source, _ in includes('"')}
        self.assertEqual(folders - RANKS.keys(), set())

    def test_a_folder_includes_only_earlier_ones(self):
        for source, header in includes('"'):
            with self.subTest(source=str(source), header=str(header)):
                own, other = source.parts[0], header.parts[0]
                self.assertIn(other, RANKS, "a header is named by its path from src")
                self.assertNotIn("..", header.parts)
                self.assertTrue(own == other or RANKS[other] < RANKS[own])

    def test_no_kind_includes_another(self):
        for source, header in includes('"'):
            if kind_of(source) and kind_of(header):
                self.assertEqual(kind_of(source), kind_of(header), f"{source} includes {header}")

    def test_only_registries_list_the_kinds(self):
        listing = {
            source.stem
            for source, header in includes('"')
            if kind_of(header) and not kind_of(source)
        }
        self.assertEqual(listing, {"registry"})

    def test_no_files_include_each_other_in_a_circle(self):
        """A source and its header count as one file."""
        order = graphlib.TopologicalSorter()
        for source, header in includes('"'):
            if source.with_suffix(".h") != header:
                order.add(str(source.with_suffix("")), str(header.with_suffix("")))
        try:
            order.prepare()
        except graphlib.CycleError as error:
            self.fail(" ← ".join(error.args[1]))

    def test_an_audit_shares_no_code_with_a_solver(self):
        """It may know what a puzzle and a report hold, and hand clauses to CaDiCaL."""
        known = r"core/(grid|report)\.h|sat/sat\.h|kinds/\w+/(puzzle\.h|report\.h|audit[./].*)"
        audits = re.compile(r"kinds/(\w+)/audit[./]")
        audited = set()
        for source, header in includes('"'):
            if match := audits.match(str(source)):
                audited.add(match[1])
                self.assertRegex(str(header), f"^({known})$", source)
            elif audits.match(str(header)):
                self.assertTrue(source.name == "kind.c" or source.parts[0] == "formats", source)
        self.assertEqual(audited, KINDS)

    def test_the_engines_headers_compile_together(self):
        """A name that two headers define fails here."""
        build = Path(os.environ["PUZZLEWRIGHT_BUILD"])
        headers = [header.relative_to(SOURCES) for header in sorted(SOURCES.rglob("*.h"))]
        source = "".join(f'#include "{header}"\n' for header in headers if header.parts[0] != "gui")
        flags = subprocess.check_output(
            ["pkg-config", "--cflags", "gio-unix-2.0", "json-glib-1.0", "pangocairo"], text=True
        ).split()
        command = ["cc", "-fsyntax-only", "-xc", f"-I{SOURCES}", f"-I{build / 'src'}", *flags, "-"]
        result = subprocess.run(command, input=source, text=True, capture_output=True)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_only_sat_includes_cadical(self):
        self.assertEqual(folders_including("cadical"), {"sat"})

    def test_only_the_window_includes_gtk(self):
        self.assertEqual(folders_including(r"^(gtk/|gdk/|gsk/|adwaita\.h)") - {"gui"}, set())

    def test_the_command_line_links_no_gtk(self):
        libraries = subprocess.check_output(["ldd", os.environ["PUZZLEWRIGHT_CLI"]], text=True)
        self.assertIn("libglib", libraries)
        self.assertNotRegex(libraries, "libgtk|libadwaita")
