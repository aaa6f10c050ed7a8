"""The restored club goes on where it stood, with a released client."""

import unittest

from club import ADMINISTRATOR, CHIEF, PASSWORD
from comparing import differences
from phone import Phone
from programs import DAY, SECOND
from release import RestoredClub, under_test
from table import ARMIES, Table
from wire import Json, Member

RELEASE, BUILD = under_test()


class PlayingOn(unittest.TestCase):
    def setUp(self) -> None:
        self.club: RestoredClub = self.enterContext(RELEASE.restored(BUILD))
        self.chief = self.club.member(CHIEF)

    def table(self, game: str) -> Table:
        return Table(self.club.server, self.club.members, self.chief, game)

    def finish(self, table: Table) -> None:
        before = table.view()["snapshot"]["move_count"]
        table.play_on(4)
        self.assertGreaterEqual(table.view()["snapshot"]["move_count"], before + 4)
        for army in ARMIES[1:]:
            table.act(army, "RESIGN")
        self.assertEqual(table.view()["summary"]["seats"][0]["result"]["place"], 1)

    def assert_chain_has_grown(self) -> None:
        head = self.club.facts["chain_head"]
        report = self.chief.call("VerifyAudit", published_head=head)
        self.assertTrue(report["intact"], report["difference"])
        self.assertNotEqual(report["chain_head"], head)

    def test_the_championship_is_played_to_its_end(self) -> None:
        def cup(call: str, **fields: Json) -> Json:
            return self.chief.call(
                call, championship_id=self.club.facts["championship_in_play"], **fields
            )

        def finish_round() -> None:
            tables = cup("GetChampionship")["rounds"][-1]["tables"]
            playing = [
                self.table(each["game_id"]) for each in tables if "FINISHED" not in each["state"]
            ]
            self.assertTrue(playing)
            for table in playing:
                table.sit()
            self.club.server.advance(5 * SECOND)
            for table in playing:
                self.finish(table)

        before = cup("GetChampionship")
        saved = cup("UpdateChampionship", settings=before["settings"])
        self.assertEqual(list(differences(before["settings"], saved["settings"])), [])
        waiting = cup("ListDisputes", undecided=True)["disputes"][-1]["dispute_id"]
        decided = self.chief.call(
            "DecideDispute", dispute_id=waiting, decision={"reason": "Alaptalan"}
        )
        self.assertEqual(decided["state"], "DISPUTE_STATE_DECIDED")
        finish_round()

        # The last round starts by itself, at the time that the release stored.
        self.club.server.advance(
            int(before["appointments"][-1]["start_time"]) - self.club.server.now
        )
        finish_round()
        standings = cup("GetStandings")
        self.assertEqual(standings["state"], "CHAMPIONSHIP_STATE_FINISHED")
        self.assertEqual(standings["rounds"][-1], before["next_round"])
        self.assert_chain_has_grown()

    def test_the_correspondence_game_is_played_on_and_the_next_round_follows(self) -> None:
        table = self.table(self.club.facts["correspondence_game"])
        self.club.server.advance(2 * DAY)
        self.finish(table)
        self.club.server.advance(DAY)
        championship = table.view()["summary"]["championship_id"]
        rounds = self.chief.call("GetChampionship", championship_id=championship)["rounds"]
        self.assertEqual(
            [each["state"] for each in rounds], ["ROUND_STATE_FINISHED", "ROUND_STATE_RUNNING"]
        )
        self.assert_chain_has_grown()

        slip = self.club.facts["slip"]
        session = self.club.server.connection.call("RedeemCode", password=PASSWORD, **slip)
        self.assertEqual(session["account"]["login"], slip["login"])

    @unittest.skipUnless(RELEASE.is_at_least("1.1.0"), "It had no web pages.")
    def test_an_old_personal_link_confirms_the_result_that_was_reported(self) -> None:
        waiting = self.club.facts["reported_result"]
        phone = Phone(self.club.server, self.chief, waiting["link"])
        phone.judge("confirm", waiting["round"], waiting["game"], *waiting["places"])
        seats = self.table(waiting["game"]).view()["summary"]["seats"]
        self.assertEqual([seat["result"]["place"] for seat in seats], waiting["places"])
        self.assert_chain_has_grown()


class YearsLater(unittest.TestCase):
    def test_the_shipped_server_opens_the_club_and_an_old_password_works(self) -> None:
        with RELEASE.restored(BUILD, today=True) as club:
            connection = club.server.connection
            admin = Member(
                connection, connection.call("LogIn", login=ADMINISTRATOR, password=PASSWORD)
            )
            report = admin.call("VerifyAudit", published_head=club.facts["chain_head"])
        self.assertTrue(report["intact"], report["difference"])


if __name__ == "__main__":
    unittest.main()
