"""Today's window opens a release's settings folder and its game files."""

import shutil
import unittest

from programs import scratch_folder
from release import under_test
from window import OFFLINE_MOVES, OFFLINE_NAME, opened_window

RELEASE, BUILD = under_test()
HAS_FOLDED_SIDEBAR = RELEASE.is_at_least("1.1.0")


class Window(unittest.TestCase):
    def test_the_login_the_language_and_the_unfinished_game_are_kept(self) -> None:
        with RELEASE.restored(BUILD) as club:
            home = club.settings_folder("home")
            with opened_window(BUILD, home) as window:
                if HAS_FOLDED_SIDEBAR:
                    window.click("sidebar.unfold")
                window.wait_for_text("Minta Főbíró")
                window.click("nav.offline")
                for text in (OFFLINE_NAME, *OFFLINE_MOVES, "Fehér"):
                    window.wait_for_text(text)
                if HAS_FOLDED_SIDEBAR:
                    window.click("sidebar.fold")
                window.quit()
            old, new = (folder / "window.ini" for folder in (RELEASE.folder / "settings", home))
            self.assertLessEqual(
                set(old.read_bytes().splitlines()), set(new.read_bytes().splitlines())
            )

    @unittest.skipUnless(RELEASE.is_at_least("1.1.0"), "It kept no finished games.")
    def test_a_finished_game_is_still_listed(self) -> None:
        with scratch_folder() as home:
            shutil.copytree(RELEASE.folder / "settings" / "games", home / "games")
            with opened_window(BUILD, home) as window:
                window.click("nav.offline")
                window.click("setup.finished")
                self.assertIn(OFFLINE_NAME, window.controls()[window.find("finished/0")][-1])

    def test_a_game_file_opens(self) -> None:
        game = RELEASE.folder / "game.sakk"
        with scratch_folder() as home, opened_window(BUILD, home, game) as window:
            for text in ("Példa Győző", "Af6-f5*f12"):
                window.wait_for_text(text)


if __name__ == "__main__":
    unittest.main()
