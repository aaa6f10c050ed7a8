"""Makes the club that a release freezes.

Whatever a release can store must happen here, or in a module that `live` calls: contents_test.py
names what is missing.
"""

from datetime import datetime

import friendly_play
import hall
import office
from club import BY_POST, FIVE_MINUTES, PASSWORD, Championship, Club
from mail_server import mail_server
from programs import DAY, MINUTE, SECOND
from table import DARK, GREEN, RED, WHITE, Table, results
from wire import Json, Member

# Summer time begins in the club's zone while this day's games are played.
LAST_DAY = int(datetime.fromisoformat("2026-03-29T00:54:00Z").timestamp()) * SECOND
FOUNDED = LAST_DAY - 2 * DAY - 60 * MINUTE


class InventedClub(Club):
    def live(self) -> Json:
        """Returns what the tests need to know of it."""
        with mail_server() as post:
            office.open_office(self, post)
            facts = hall.hold_evenings(self, friendly_play.play_through_an_outage(self))
            facts["fair_play_games"] = friendly_play.give_cause_for_suspicion(self)
            self.server.advance(LAST_DAY - self.server.now)
            facts |= self._live_the_last_day()
            facts["host"] = friendly_play.meet_in_the_lobby(self, facts["saved_game"])
            office.close_office(self, post)
        return facts

    def _live_the_last_day(self) -> Json:
        saved_game = self._play_with_artillery()
        self._play_friendly_games()
        self._hold_finished_championships()
        self._prepare_championships()
        slip = self._keep_the_books()
        by_post = self._play_by_post()
        cup = self._begin_the_cup()
        seats: list[Member | int] = [*self.players[:3], self.admin]
        self.friendly("QUAD", seats, time_control=FIVE_MINUTES).claim(RED, "Ki dönt most?")
        return {
            "slip": slip,
            "spectator": self.players[-1].login,
            "saved_game": saved_game,
            "championship_in_play": cup,
            "correspondence_game": by_post.game,
            "player": by_post.player(by_post.view()["snapshot"]["player_to_move"]).login,
        }

    def _keep_the_books(self) -> Json:
        admin = self.admin
        admin.call("UpdateClub", name="Kitalált Sakk Kör", public_address="127.0.0.1:7447")
        admin.call("UpdateClub", time_zone="Europe/Vienna", public_address="")
        barred = admin.call("CreateAccount", name="Kizárt Kázmér")["account"]["account_id"]
        admin.call("UpdateAccount", account_id=barred, club="Volt SK", role="ROLE_ARBITER")
        admin.call("UpdateAccount", account_id=barred, disabled=True)
        gone = self.add(name="Távozó Tas", club="Minta SK")
        self.friendly("STAR", [*self.players[:3], gone]).rule("ANNUL", "Elmaradt")
        gone.call("ChangePassword", old_password=PASSWORD, new_password=PASSWORD + "!")
        gone.call("LogOut")
        admin.call("AnonymiseAccount", account_id=gone.id)
        forgetful = admin.call("CreateAccount", name="Feledő Flóra", password=PASSWORD)["account"]
        slip = admin.call("ResetPassword", account_id=forgetful["account_id"])
        return {"login": forgetful["login"], "code": slip["code"]}

    def _play_with_artillery(self) -> str:
        position = "quad Kg1,Af6,Pe11/Pc5,Ka6/Pe9,Kf12/Pj5,Kl7 r rwgd - 0"
        table = self.friendly(
            "QUAD", [*self.players[:4]], start_position=position, time_control=FIVE_MINUTES
        )
        table.play("f6f5", "c5d5", "e9e8", "j5i5", "e11e12q")
        table.rule("WARN", 'Azt mondta: "sakk" \\ hangosan', army=RED)
        for army in (WHITE, DARK):
            table.act(army, "RESIGN")
        return table.game

    def _play_friendly_games(self) -> None:
        one, two, three, four = self.players[:4]
        four_seats: list[Member | int] = [one, two, three, four]
        self.friendly("STAR", four_seats).play_on(24)

        position = "dual Kg1,Pd3,Qc2/Ka6,Rg7/Pe10/Kl7 r rwgd - 0"
        self.friendly("DUAL", [one, two, one, two], start_position=position).play("d3d4", "g7g1")

        delay = {"kind": "CLOCK_KIND_DELAY", "base_ms": MINUTE, "bonus_ms": 2 * SECOND}
        pairs = self.friendly("PAIR", four_seats, time_control=delay)
        pairs.play_on(4)
        pairs.say(one, "TABLE", "Jó játékot!")
        pairs.say(two, "PARTNERS", "Védd a királyt")
        pairs.say(self.players[4], "SPECTATORS", "Szép állás ♞")
        pairs.act(RED, "OFFER_DRAW")
        pairs.act(WHITE, "DECLINE_DRAW")
        pairs.act(GREEN, "RESIGN")
        pairs.act(RED, "PLAY_ON")
        pairs.act(DARK, "HAND_OVER")
        self.server.advance(2 * MINUTE)

        drawn = self.friendly("DUAL", four_seats)
        for army in (RED, WHITE, GREEN, DARK):
            drawn.act(army, "OFFER_DRAW")
        self.friendly("QUAD", [one, 1, 3, 5], waiting_ms=DAY).act(RED, "CALL_OFF")
        self.friendly("PAIR", [one, 2, three, 4], waiting_ms=7 * DAY)
        self.friendly("QUAD", four_seats, time_control=FIVE_MINUTES).rule("PAUSE", "Ebéd")
        self.friendly("QUAD", four_seats, time_control=FIVE_MINUTES).rule("ADJOURN", "Záróra")

    def _hold_finished_championships(self) -> None:
        pairs = Championship(
            self,
            "Páros bajnokság",
            game={"variant": "VARIANT_DUAL", "no_partner_chat": True},
            format="FORMAT_PAIRS_ROUND_ROBIN",
            rounds=2,
            finals="FINALS_FINAL",
            season_id=self.season,
        )
        pairs.enter(self.players[:8], in_pairs=True)
        pairs.play_on_wood(1, 1, 3, 1, 3)
        pairs.play_on_wood(2, 1, 1, 1, 1)
        pairs.call("EnterResult", round=2, table=1, results=results(3, 1, 3, 1), reason="Elírás")
        pairs.play_on_wood(3, 3, 1, 3, 1)

        star = Championship(
            self,
            "Csillag-kupa",
            game={"variant": "VARIANT_STAR"},
            rounds=2,
            finals="FINALS_SEMI_FINALS_AND_FINAL",
            filler_level=2,
            season_id=self.season,
        )
        star.enter(self.players)
        for number, places in enumerate([(1, 2, 3, 4), (3, 1, 1, 4), (2, 1, 4, 3), (4, 3, 2, 1)]):
            star.play_on_wood(number + 1, *places)

    def _prepare_championships(self) -> None:
        for name, step in (("Nyári páros", "DrawRound"), ("Őszi páros", "PublishRound")):
            game = {"variant": "VARIANT_PAIR"}
            coming = Championship(self, name, game=game, format="FORMAT_PAIRS_SWISS", rounds=3)
            coming.enter(self.players[:5], in_pairs=True)
            rows = [
                {"row": 2, "name": f"{name} Vendég", "club": "Vendég SE", "rating": 1650.5},
                {"row": 3, "name": "Valaki Dezső"},
            ]
            coming.call("ImportRoster", rows=rows)
            coming.call(step, round=1)
            coming.enter(self.players[5:6])

    def _play_by_post(self) -> Table:
        game = {"variant": "VARIANT_QUAD", "time_control": BY_POST}
        post = Championship(
            self, "Levelezési verseny", game=game, rounds=2, automatic_rounds=True, break_ms=DAY
        )
        post.enter(self.players[5:])
        (table,) = post.start(1)
        table.play_on(5)
        table.act(GREEN, "TAKE_LEAVE", leave_days=2)
        table.act(GREEN, "END_LEAVE")
        table.act(DARK, "TAKE_LEAVE", leave_days=3)
        for army in (RED, WHITE, GREEN, DARK):
            table.say(table.player(army), "TABLE", "Üdvözlet!")
        mover = table.player(table.view()["snapshot"]["player_to_move"])
        mover.call("MarkChatRead", game_id=table.game, last_line=1)
        return table

    def _open_the_cup(self) -> Championship:
        tie_breaks = "KINGS BUCHHOLZ BUCHHOLZ_CUT HEAD_TO_HEAD WINS LOT".split()
        cup = Championship(
            self,
            "Tavaszi kupa",
            game={
                "variant": "VARIANT_QUAD",
                "time_control": FIVE_MINUTES,
                "waiting_ms": MINUTE,
                "spectator_delay_ms": 10 * SECOND,
                "no_king_warning": True,
                "arbiter_calls": 3,
                "call_timeout_ms": 2 * MINUTE,
                "protest_window_ms": 45 * MINUTE,
            },
            format="FORMAT_SWISS",
            rounds=5,
            scoring={
                "places": [5, 2.5, 1, 0],
                "forced_bye": 2,
                "requested_bye": 1.5,
                "missed_round": 0.25,
            },
            tie_breaks=[f"TIE_BREAK_{name}" for name in tie_breaks],
            open_sign_up=True,
            check_in_required=True,
            season_id=self.season,
        )
        cup.call("UpdateChampionship", settings={**cup.settings, "rounds": 4})
        cup.call("AppointArbiter", account_id=self.admin.id)
        cup.call("AppointArbiter", account_id=self.admin.id, dismiss=True)
        cup.call("AppointArbiter", account_id=self.arbiter.id, chief=True)
        self.arbiter.call(
            "AppointArbiter", championship_id=cup.id, account_id=self.chief.id, chief=True
        )
        cup.enter(self.players)
        for index, player in enumerate(self.players):
            fields = {"rating": 2000 - 37.5 * index, "apart": "család" if index < 2 else ""}
            cup.call("UpdateEntry", account_id=player.id, checked_in=True, **fields)
        cup.call("Announce", text="Kezdés öt perc múlva.\nKérjük, halkan!")
        cup.call("DrawRound", round=1)
        cup.call("DiscardRound", round=1)
        cup.call("DrawRound", round=1)
        first, second = {"table": 1, "army": RED}, {"table": 2, "army": DARK}
        cup.call("SwapSeats", round=1, first=first, second=second)
        cup.call("PublishRound", round=1)
        return cup

    def _begin_the_cup(self) -> str:
        cup = self._open_the_cup()
        quarrelsome, late = cup.start(1)
        quarrelsome.sit()
        late.sit(RED, WHITE, GREEN)
        self.server.advance(MINUTE)
        late.play_on(2)
        cup.call("ScheduleRound", round=1, cut_off_time=self.server.now + 20 * SECOND)
        quarrelsome.play_on(2)
        quarrelsome.rule("WARN", '=Azt mondta: "sakk"', army=RED)
        quarrelsome.rule("PAUSE", "Áramszünet")
        self.server.advance(20 * SECOND)
        late.play_on(4)
        self._quarrel(quarrelsome, late)

        for table in cup.start(2):
            table.sit()
        cup.call("AnnulRound", round=2, reason="Rossz sorsolás")
        self._continue_the_cup(cup)
        return str(cup.id)

    def _quarrel(self, table: Table, finished: Table) -> None:
        table.rule("RESUME", "Van áram")
        self.server.advance(5 * SECOND)
        table.rule("ADJUST_TIME", "Zavarták", army=WHITE, amount_ms=30 * SECOND)
        table.rule("TAKE_BACK", "Megcsúszott az egér", moves_kept=1)
        dispute = table.claim(WHITE, "Az órám rosszul jár.", move_number=1)
        table.player(RED).call("MakeStatement", dispute_id=dispute, text="Szerintem jól.")
        self.arbiter.call("TakeDispute", dispute_id=dispute)
        self.arbiter.call("TakeDispute", dispute_id=dispute, give_back=True)
        self.server.advance(2 * MINUTE + SECOND)
        ruling = {"kind": "RULING_KIND_ADJUST_TIME", "army": RED, "amount_ms": -10 * SECOND}
        decision = {"reason": "Időt húzott", "ruling": ruling}
        self.arbiter.call("DecideDispute", dispute_id=dispute, decision=decision)
        table.player(RED).call("AppealDispute", dispute_id=dispute, reason="Túl szigorú.")
        self.chief.call("DecideDispute", dispute_id=dispute, decision={"reason": "Helybenhagyom"})
        table.player(GREEN).call("WithdrawDispute", dispute_id=table.claim(GREEN, "Tévedés"))
        table.rule("FORFEIT", "Elment", army=DARK)
        table.rule("PAUSE", "Csere")
        table.rule("SUBSTITUTE", "Rosszul lett", army=GREEN, substitute={"computer_level": 3})
        table.rule("SUBSTITUTE", "Beugró", army=WHITE, substitute={"account_id": self.admin.id})
        places = [{"place": 1, "kings_captured": 2}, *results(2, 2), {"place": 4, "absent": True}]
        table.rule("SET_RESULT", "Megítélve", results=places)

        protest = finished.claim(WHITE, "Súgtak a vörösnek.")
        penalty = {"account_id": finished.player(RED).id, "points": 0.5}
        decision = {"reason": "Súgás", "penalty": penalty}
        self.arbiter.call("DecideDispute", dispute_id=protest, decision=decision)
        self.arbiter.call("TakeDispute", dispute_id=finished.claim(GREEN, "Korán lett vége."))
        finished.claim(RED, "Nem súgtak.")

    def _continue_the_cup(self, cup: Championship) -> None:
        absentee, leaver = self.players[7:]
        cup.call("UpdateEntry", account_id=absentee.id, request_byes=[3])
        cup.call("DeductPoints", account_id=leaver.id, points=1.25, reason="Késett")
        cup.call("DeductPoints", account_id=leaver.id, points=-0.25, reason="Mégsem annyit")
        for table in cup.start(3):
            table.rule("SET_RESULT", "Fatáblán játszották", results=results(2, 4, 1, 3))
        cup.call("UpdateEntry", account_id=leaver.id, withdrawn=True)
        next_week = self.server.now + 7 * DAY
        cup.call("ScheduleRound", round=5, start_time=next_week, cut_off_time=next_week + DAY)

        spoilt, running = cup.start(4)
        spoilt.sit()
        decision = {"ruling": {"kind": "RULING_KIND_ANNUL", "reason": "Újra", "replay": True}}
        dispute = spoilt.claim(DARK, "Rossz helyre ültem.")
        decided = self.arbiter.call("DecideDispute", dispute_id=dispute, decision=decision)
        replay = self.table(decided["verdict"]["replay_game_id"], self.arbiter)
        replay.sit()
        running.sit()
        for kind in ("ADJOURN", "RESUME"):
            cup.call("RuleOnRound", round=4, kind=f"RULING_KIND_{kind}", reason="Szünet")
        self.server.advance(5 * SECOND)
        for army in (WHITE, DARK, RED):
            replay.act(army, "RESIGN")
        running.play_on(9)
        cup.call("Announce", text="Az utolsó forduló jövő héten lesz.")
