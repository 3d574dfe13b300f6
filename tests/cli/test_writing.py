"""Whatever goes wrong with a write, the old file stays whole."""

import json
import os
import resource
import shutil
import struct
import subprocess
from pathlib import Path

from program import PAR, PROJECT, UNREADABLE, UNSOLVABLE, ProgramTest

# Root may write anywhere, until it gives that up.
AS_A_USER = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


class Writing(ProgramTest):
    def setUp(self):
        super().setUp()
        self.input = self.pack({**PAR, "notes": "long " * 20000})
        self.old = self.folder / "out/old.json"
        self.old.parent.mkdir()
        self.old.write_text("old")

    def assert_fails(self, cause, path="out/old.json", **options):
        said = self.cli("export", self.input, "-o", path, status=2, **options).stderr
        self.assertRegex(said, f"old.json.*{cause}")
        self.assertEqual(self.old.read_text(), "old")
        self.assertEqual(os.listdir(self.old.parent), ["old.json"])

    def require(self, *command):
        if (
            not shutil.which(command[0])
            or subprocess.run(command, capture_output=True).returncode != 0
        ):
            self.skipTest(f"{command[0]} is not allowed here")

    def test_a_full_disk(self):
        self.require("unshare", "-rm", "mount", "-t", "tmpfs", "none", self.old.parent)
        script = """mount -t tmpfs -o size=16k none out && echo old > out/old.json &&
            { "$@"; status=$?; ls -A out; cat out/old.json; exit $status; }"""
        small_disk = ["unshare", "-rm", "sh", "-c", script, "sh"]
        done = self.cli("export", self.input, "-o", "out/old.json", status=2, under=small_disk)
        self.assertIn("No space left", done.stderr)
        self.assertEqual(done.stdout, "old.json\nold\n")

    def test_a_write_that_stops_half_way_behind_links(self):
        def limit_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

        (self.folder / "soft-old.json").symlink_to(self.old)
        os.link(self.old, self.folder / "hard-old.json")
        for path in ("out/old.json", "soft-old.json", "hard-old.json"):
            self.assert_fails("too large", path, preexec_fn=limit_file_size)

    def test_a_read_only_folder(self):
        self.require(*AS_A_USER, "true")
        self.old.parent.chmod(0o555)
        self.assert_fails("Permission denied", under=AS_A_USER)

    def test_a_read_only_file(self):
        self.require(*AS_A_USER, "true")
        self.old.chmod(0o444)
        self.assert_fails("Permission denied", under=AS_A_USER)

    def test_a_missing_folder(self):
        self.assert_fails("No such file", "nowhere/old.json")

    def test_nothing_readable_replaces_nothing(self):
        for words in (["export", "missing"], ["fix", "missing"], ["export", self.pack(UNREADABLE)]):
            self.cli(*words, "-o", self.old, status=2)
            self.assertEqual(self.old.read_text(), "old")

    def test_a_failed_export_without_boards_replaces_nothing(self):
        draft = {**PAR, "draft": True}
        for boards, status in (
            ([UNSOLVABLE], 1),
            ([draft, UNSOLVABLE], 1),
            ([draft, UNREADABLE], 2),
        ):
            said = self.cli("export", self.pack(*boards), "-o", self.old, status=status).stderr
            self.assertIn("left as it is", said)
            self.assertEqual(self.old.read_text(), "old")
        self.cli("export", self.pack(draft), "-o", self.old)
        self.assertEqual(json.loads(self.old.read_text())["boards"], [])

    def test_nor_does_any_other_way_of_exporting(self):
        sample = PROJECT / "tests/data/games/matrix.json"
        page = self.folder / "old.html"
        level = self.folder / "levels/unsolvable.json"
        level.parent.mkdir()
        for old, *words in (
            (self.old, "export", "--like", sample, "-o", self.old),
            (level, "export", "--split", "-o", level.parent),
            (level, "export", "--split", "--like", sample, "-o", level.parent),
            (page, "render", "-o", page),
        ):
            old.write_text("old")
            self.cli(*words, self.pack(UNSOLVABLE), status=1)
            self.assertEqual(old.read_text(), "old")
            self.assertIn("confirmed 1 of 1", self.cli(*words, self.pack(PAR)).stderr)

    def test_an_input_is_never_overwritten(self):
        source = self.pack(PAR, name="in/par.json")
        before = source.read_text()
        (self.folder / "link").symlink_to(source)
        for line in (
            "export in/par.json -o link",
            "export in -o in/par.json",
            "export - -o in/par.json",
            "export --split in -o in",
            "check in/par.json -o link",
            "fix pack.json in/par.json -o link",
        ):
            with self.subTest(line), source.open() as stdin:
                self.assertIn("overwrite", self.cli(*line.split(), status=2, stdin=stdin).stderr)
                self.assertEqual(source.read_text(), before)

    def test_one_file_under_two_grants_of_the_portal(self):
        granted = self.pack(PAR, name="run/doc/1/world.json")
        again, other = self.folder / "run/doc/2/world.json", self.pack(name="run/doc/3/world.json")
        again.parent.mkdir()
        shutil.copy2(granted, again)
        portal = {**os.environ, "XDG_RUNTIME_DIR": str(self.folder / "run")}
        said = self.cli("export", granted, "-o", again, status=2, env=portal).stderr
        self.assertIn("overwrite", said)
        self.cli("export", granted, "-o", other, env=portal)

    def test_a_folder_that_only_the_sandbox_has(self):
        sandbox = ["bwrap", "--proc", "/proc", "--dev", "/dev"]
        for top in Path("/").iterdir():
            if top.name not in ("proc", "dev", "mnt"):
                sandbox += ["--bind-try", str(top), str(top)]
        sandbox += ["--tmpfs", "/mnt", "--bind", str(self.old.parent), "/mnt/granted"]
        sandbox += ["--ro-bind", str(self.input), "/.flatpak-info"]
        self.require(*sandbox, "true")
        for lost in ("/lost.json", "/mnt/lost.json", "/mnt/granted/../lost.json"):
            said = self.cli("export", self.input, "-o", lost, status=2, under=sandbox).stderr
            self.assertIn("--filesystem", said)
        self.cli("export", self.input, "--split", "-o", "/mnt/lost", status=2, under=sandbox)
        self.cli("export", self.input, "-o", "/dev/null", under=sandbox)
        self.cli("export", self.input, "-o", "/mnt/granted/old.json", under=sandbox)
        self.assertIn("boards", self.old.read_text())

    def test_an_access_control_list_is_kept_and_none_is_gained(self):
        # The owner and one other user may write, and the group and the rest may do nothing.
        entries = [(0x01, 6, 0), (0x02, 6, os.getuid()), (0x04, 0, 0), (0x10, 6, 0), (0x20, 0, 0)]
        acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *entry) for entry in entries)
        try:
            os.setxattr(self.old, "system.posix_acl_access", acl)
        except OSError:
            self.skipTest("this file system has no ACLs")
        before = os.getxattr(self.old, "system.posix_acl_access")
        self.cli("export", self.input, "-o", self.old)
        self.assertEqual(os.getxattr(self.old, "system.posix_acl_access"), before)

        os.removexattr(self.old, "system.posix_acl_access")
        os.setxattr(self.old.parent, "system.posix_acl_default", acl)
        self.cli("export", self.input, "-o", self.old)
        self.assertNotIn("system.posix_acl_access", os.listxattr(self.old))

    def test_standard_output_by_its_path(self):
        expected = self.cli("export", self.input).stdout
        self.assertEqual(self.cli("export", self.input, "-o", "/dev/stdout").stdout, expected)
        with self.old.open("a") as log:
            self.cli("export", self.input, "-o", "/dev/stdout", stdout=log)
        self.assertEqual(self.old.read_text(), "old" + expected)

    def test_a_long_output_is_the_same_with_or_without_a_temporary_file(self):
        def limit_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (2 * 10**6, 2 * 10**6))

        boards = [{**PAR, "id": str(n), "title": f"{n} " * 40000} for n in range(50)]
        self.pack(*boards)
        for command in (["export"], ["check", "--json"]):
            whole = self.cli(*command, self.input).stdout
            titles = [board["title"] for board in json.loads(whole)["boards"]]
            self.assertTrue(titles == [board["title"] for board in boards])
            for folder in (self.old.parent, "missing"):
                self.cli(*command, self.input, "-o", self.old, env={**os.environ, "TMPDIR": folder})
                self.assertTrue(self.old.read_text() == whole)
                self.assertEqual(os.listdir(self.old.parent), ["old.json"])
            cramped = self.cli(*command, self.input, preexec_fn=limit_file_size)
            self.assertTrue(cramped.stdout == whole)

    def test_a_long_output_to_a_closed_standard_output(self):
        self.pack(*({**PAR, "id": str(n), "notes": "long " * 20000} for n in range(20)))
        said = self.cli("export", self.input, status=2, preexec_fn=lambda: os.close(1)).stderr
        self.assertIn("Could not write to standard output", said)

    def test_a_named_pipe(self):
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
            self.cli("check", self.input, "-o", pipe)
            self.assertIn("1 approved", reader.read())

    def test_a_full_standard_output(self):
        for command in ("check", "export"):
            with open("/dev/full", "w") as full:
                said = self.cli(command, self.input, status=2, stdout=full).stderr
            self.assertIn("No space left", said)
