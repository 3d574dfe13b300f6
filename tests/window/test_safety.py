"""Work survives signals, logout and other programs, and a verdict is never stale."""

import json
import os
import re
import shutil
import signal
import threading
from pathlib import Path

from board_test import BoardTest, akari, blank_akari
from harness.editor import CLI, EDITOR
from harness.portal import Portal

FIRST_RELEASE = Path(__file__).resolve().parents[1] / "data/first-release"
DRAFTS = ".local/state/puzzlewright/drafts"
SETTINGS = ".config/glib-2.0/settings/keyfile"
LINK = "https://puzz.link/p?akari/3/3/j4j/"


def pack_of(*boards, **members):
    return json.dumps({"format": "puzzlewright", "version": 1, **members, "boards": boards})


class SafetyTest(BoardTest):
    def use_portal(self):
        """Every chooser is answered at once with `self.choice`."""
        self.choice = []
        self.portal = Portal(self.desktop, lambda method, options: self.choice)

    def choose(self, action, *paths):
        self.choice = paths
        self.editor.activate(action)

    def keep_settings(self, text):
        (self.home / SETTINGS).parent.mkdir(parents=True, exist_ok=True)
        (self.home / SETTINGS).write_text(text)


class Drafts(SafetyTest):
    def test_a_signal_right_after_an_edit_loses_nothing(self):
        self.open(blank_akari(3, 1))
        for number, key in ((signal.SIGTERM, "1"), (signal.SIGHUP, "2"), (signal.SIGINT, "3")):
            self.editor.type(key)
            self.editor.kill(number)
            (draft,) = self.home.glob(f"{DRAFTS}/*/pack.json")
            self.assertIn(f'"{key}.."', draft.read_text())
            self.editor.start()
            self.editor.find("Restore Unsaved Work?")
            self.editor.press("Return")
            self.editor.find("pack.json •")

    def test_a_restored_draft_still_spares_its_sources(self):
        self.use_portal()
        link = self.home / "link.txt"
        link.write_text(LINK)
        self.open(akari(".#."))
        self.choose("win.import", link)
        self.editor.wait_for(lambda: any(self.home.glob(f"{DRAFTS}/*/origin.ini")), "a draft")
        self.editor.kill()
        self.editor.start()
        self.editor.click("Restore")
        self.choose("win.export", link)
        self.editor.find("Could Not Export")
        self.assertEqual(link.read_text(), LINK)

    def test_a_failing_draft_shows_until_it_works(self):
        in_the_way = (self.home / DRAFTS).parent
        in_the_way.parent.mkdir(parents=True)
        in_the_way.touch()
        self.open(blank_akari(2, 1)).click((1, 1))
        warning = re.compile("not safe from a crash")
        self.editor.find(warning)
        in_the_way.unlink()
        self.editor.wait_for(lambda: any(self.home.glob(f"{DRAFTS}/*/pack.json")), "a draft")
        self.editor.wait_until_gone(warning)

    def test_what_the_first_release_stored_opens_whole(self):
        self.use_portal()
        shutil.copytree(FIRST_RELEASE / "draft", self.home / DRAFTS / "old")
        self.keep_settings((FIRST_RELEASE / "settings.ini").read_text())
        self.editor = self.start()
        self.editor.click("Restore")
        self.editor.find("Wörld 1 •")
        self.assertFalse(self.editor.state_of("win.show-inspector"))
        self.editor.activate("win.new-board", "akari")

        saved = self.home / "saved.json"
        self.choose("win.save-as", saved)
        self.editor.wait_for(saved.exists, "the pack")
        pack = json.loads(saved.read_text())
        (new,) = (board for board in pack["boards"] if board.get("author") == "Level Team")
        pack["boards"].remove(new)
        drafted = json.loads((FIRST_RELEASE / "draft/pack.json").read_text())
        self.assertCountEqual(pack.pop("boards"), drafted.pop("boards"))
        self.assertEqual(pack, drafted)
        self.editor.click("More Ways to Open")
        self.editor.find("world.json", role="menu item")

    def test_logout_waits_for_unsaved_work_and_for_writing(self):
        self.use_portal()
        self.open(akari(".#..")).click((1, 4))
        self.editor.wait_for(lambda: self.portal.inhibitors, "an inhibitor")
        self.editor.activate("win.save")
        self.editor.wait_for(lambda: not self.portal.inhibitors, "no inhibitor")

        pipe = self.home / "pipe.json"
        os.mkfifo(pipe)
        self.choose("win.export", pipe)
        self.editor.wait_for(lambda: self.portal.inhibitors, "an inhibitor")
        pipe.read_text()
        self.editor.wait_for(lambda: not self.portal.inhibitors, "no inhibitor")


class Verdicts(SafetyTest):
    def test_an_open_pack_follows_its_file(self):
        board = self.open({**akari("1."), "id": "a"})
        self.pack.write_text(pack_of({**akari("0."), "id": "a"}))
        self.editor.find("Rejected", role="label")

        board.click((1, 2))
        self.pack.write_text(pack_of({**akari("1."), "id": "a", "title": "Theirs"}))
        self.editor.find("The file has changed on disk.")
        self.assertFalse(self.editor.shows("Theirs"))
        self.editor.click("Reload")
        self.editor.find("Theirs")

    def test_a_row_leads_to_the_board_that_was_judged(self):
        self.use_portal()
        self.open({**akari("1.."), "id": "a"}).click((1, 3))
        self.pack.write_text(pack_of({**akari("0."), "id": "a", "title": "Broken"}))
        self.choose("win.validate", self.pack)
        dialog = self.editor.find("0 approved, 1 rejected, 0 undecided").window
        self.editor.click(self.editor.find(re.compile("Broken"), role="label", within=dialog))
        self.editor.wait_for(lambda: len(self.editor.windows) == 3, "a window for that version")
        self.editor.find("Rejected", role="label", within=self.editor.windows[0])

    def test_validating_again_uses_unsaved_fixes(self):
        self.use_portal()
        self.open(akari("0."))
        self.editor.type("1")
        self.choose("win.validate", self.pack)
        self.editor.find("0 approved, 1 rejected, 0 undecided")
        self.editor.click("Validate Again")
        self.editor.find("1 approved, 0 rejected, 0 undecided")
        self.editor.find("With unsaved changes to pack.json")
        self.editor.press("ctrl+q")
        self.editor.click("Cancel")
        self.desktop.xdotool("search", "--name", "^Validation$", "windowactivate", "--sync")
        self.editor.press("ctrl+w")
        self.editor.wait_for(lambda: len(self.editor.windows) == 1, "the validation to close")


class Opening(SafetyTest):
    def test_a_file_from_the_desktop_opens_while_the_window_is_busy(self):
        os.mkfifo(self.home / "slow.json")
        (self.home / "level:1.json").write_text(pack_of(akari(".#."), title="Second"))
        self.editor = self.start("slow.json")
        self.desktop.run(EDITOR, "level:1.json")
        self.editor.find("Second")

    def test_a_list_may_mix_shares_links_and_files(self):
        self.open(akari(".#."))
        (self.home / "more.json").write_text(pack_of(akari("1.")))
        uris = ("smb://server/share/a.json", LINK, (self.home / "more.json").as_uri())
        self.desktop.offer_on_clipboard("text/uri-list", "\r\n".join([*uris, ""]).encode())
        self.editor.activate("win.paste")
        self.editor.find(uris[0], role="label")
        self.editor.find("Akari 2×1")
        self.editor.find("Akari 3×3")

    def test_paste_tells_its_error(self):
        """xclip also answers GTK's request for the portal's key to the files, with nonsense."""
        self.desktop.bus.own("org.freedesktop.portal.Documents")
        self.open(akari(".#."))
        self.desktop.offer_on_clipboard("text/uri-list", self.pack.as_uri().encode())
        self.editor.activate("win.paste")
        self.editor.find("Could Not Paste")


class Pictures(SafetyTest):
    def test_a_copied_image_shows_the_par_as_a_rendered_one_does(self):
        self.open(akari(".#."))
        self.desktop.run(CLI, "render", "-o", "rendered.png", self.pack)
        self.editor.activate("win.copy-image")
        paste = "xclip -selection clipboard -target image/png -out | identify -format %G -"
        size = self.editor.wait_for(lambda: self.desktop.run("sh", "-c", paste, check=False))
        self.assertEqual(size, self.desktop.run("identify", "-format", "%G", "rendered.png"))


class Dialogs(SafetyTest):
    def test_one_question_fits_the_screen_whatever_the_title(self):
        pack = self.home / "pack.json"
        pack.write_text(pack_of(akari(".#."), title="Long title\n" * 300))
        editor = self.start(pack)
        editor.activate("win.duplicate")
        editor.activate("app.quit")
        editor.activate("app.quit")
        question = editor.find("Save Changes?").window
        self.assertEqual(len(editor.windows), 2)
        self.assertLess(question.box.height, 600)

        editor.click("Cancel")
        editor.activate("win.undo")
        editor.activate("app.preferences")
        editor.wait_for(lambda: editor.windows[0].name == "Preferences", "the preferences")
        editor.press("ctrl+q")
        self.assertEqual(editor.wait_for_exit(), 0)

    def test_a_row_shortens_a_long_title(self):
        self.use_portal()
        self.open(akari(".#."), {**akari("0."), "title": "W" * 3000})
        self.choose("win.export", self.home / "export.json")
        self.assertLess(len(self.editor.find(re.compile("^Left out: W"), role="label").name), 500)

    def test_a_chooser_that_returns_nothing_and_a_failed_save_say_so(self):
        self.use_portal()
        self.open(akari(".#."))
        self.choose("win.save-as")
        self.editor.find("No Access to That Place")
        self.editor.press("Escape")
        self.choose("win.save-as", self.home / "missing/pack.json")
        self.editor.find("Could Not Save")
        self.choice = [self.home / "copy.json"]
        self.editor.click("Save As…")
        self.editor.wait_for(self.choice[0].exists, "the copy")

    def test_a_second_chooser_does_not_replace_the_first(self):
        copy, answer = self.home / "copy.json", threading.Event()
        Portal(self.desktop, lambda method, options: answer.wait() and [copy])
        self.open(akari(".#."))
        self.editor.activate("win.save-as")
        self.editor.activate("win.import")
        answer.set()
        self.editor.wait_for(copy.exists, "the copy")

    def test_a_granted_file_starts_the_chooser_but_is_not_recent(self):
        folders = []
        Portal(self.desktop, lambda _, options: folders.append(options["current_folder"]) or [])
        granted = self.desktop.folder / "doc/1a2b3c4d/pack.json"
        granted.parent.mkdir(parents=True)
        granted.write_text(pack_of(akari(".#.")))
        self.keep_settings("")
        editor = self.start(granted)
        editor.activate("win.export")
        editor.wait_for(lambda: folders, "a chooser")
        self.assertEqual(bytes(folders[0]).rstrip(b"\0"), bytes(granted.parent))
        self.assertNotIn("1a2b3c4d", (self.home / SETTINGS).read_text())
