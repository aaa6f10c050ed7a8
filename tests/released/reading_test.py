"""Today's programs restore a release's backup, migrate it, and tell the same of it."""

import json
import unittest

from club import ADMINISTRATOR, CHIEF
from comparing import differences, export_differences
from corrections import corrected_answer, corrected_export
from programs import run
from questions import ALL, ask, export
from release import RestoredClub, under_test
from wire import Json

RELEASE, BUILD = under_test()


def without_later_acts(call: str, old: Json, new: Json) -> Json:
    """An upgrade or a restore may log acts and send notices of its own."""
    if call == "ListActs":
        return {**new, "acts": new["acts"][-len(old["acts"]) :]}
    if call == "WatchNotices":
        return new[: len(old)]
    if call in ("GetChainHead", "VerifyAudit") and int(new["acts"]) > int(old["acts"]):
        return {**new, **{key: old[key] for key in ("acts", "hash") if key in old}}
    return new


class Reading(unittest.TestCase):
    club: RestoredClub
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        cls.club = cls.enterClassContext(RELEASE.restored(BUILD))

    def test_a_released_client_gets_the_same_answers(self) -> None:
        for each in RELEASE.read_lines("answers.jsonl"):
            call = each["call"]
            old = corrected_answer(RELEASE.folder.name, call, each["answer"])
            with self.subTest(call=call, request=each["request"]):
                new = ask(self.club.member(each["as"]), call, each["request"])
                self.assertEqual(list(differences(old, without_later_acts(call, old, new))), [])

    def test_the_chain_passes_through_the_published_head(self) -> None:
        head = self.club.facts["chain_head"]
        report = self.club.member(ADMINISTRATOR).call("VerifyAudit", published_head=head)
        self.assertTrue(report["intact"], report["difference"])

    def test_a_member_has_the_rating_of_his_latest_entry(self) -> None:
        admin = self.club.member(ADMINISTRATOR)
        latest = {}
        for cup in reversed(admin.call("ListChampionships", page=ALL)["championships"]):
            whole = admin.call("GetChampionship", championship_id=cup["championship_id"])
            for entry in whole["entries"]:
                if "rating" in entry:
                    latest[entry["person"]["account_id"]] = entry["rating"]
        self.assertTrue(latest)
        home = self.club.settings_folder("listing")
        listed = json.loads(run(BUILD.program("sakkctl"), "--json", "account", "list", home=home))
        for member in listed["accounts"]:
            due = 0 if member["anonymous"] else latest.get(member["account_id"], 0)
            self.assertEqual(member["details"]["chess_rating"], due, member["name"])

    def test_the_exports_say_the_same(self) -> None:
        home = self.club.settings_folder("exporting")
        for name, words in self.club.facts["exports"].items():
            with self.subTest(name):
                export(self.club, home, words, home / name)
                old = RELEASE.folder / "exports" / name
                old = corrected_export(RELEASE.folder.name, old, home / "corrected")
                self.assertEqual(list(export_differences(old, home / name)), [])

    def test_sakkctl_is_still_logged_in(self) -> None:
        home = self.club.settings_folder("asking")
        me = json.loads(run(BUILD.program("sakkctl"), "--json", "whoami", home=home))
        self.assertEqual(me["login"], CHIEF)

    def test_sakkctl_prints_the_same_for_scripts(self) -> None:
        home = self.club.settings_folder("scripting")
        for each in RELEASE.read_lines("sakkctl.jsonl"):
            with self.subTest(each["words"]):
                new = self.club.script(home, each["words"])
                self.assertEqual(list(differences(each["lines"], new)), [])


if __name__ == "__main__":
    unittest.main()
