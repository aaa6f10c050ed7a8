"""One game on a server, played through the API."""

from collections.abc import Iterator, Mapping

from programs import SECOND, Server, run
from wire import Json, Member

ARMIES = ("ARMY_RED", "ARMY_WHITE", "ARMY_GREEN", "ARMY_DARK")
RED, WHITE, GREEN, DARK = ARMIES


def results(*places: int) -> list[Json]:
    return [{"place": place} for place in places]


class Table:
    def __init__(self, server: Server, members: Mapping[str, Member], arbiter: Member, game: str):
        self.server, self.arbiter, self.game = server, arbiter, game
        self._members = members
        self._watching: list[Iterator[Json]] = []

    def view(self) -> Json:
        return self.arbiter.call("GetGame", game_id=self.game)

    def player(self, army: str) -> Member:
        seat = self.view()["summary"]["seats"][ARMIES.index(army)]
        return self._members[seat["person"]["account_id"]]

    def sit(self, *armies: str) -> None:
        """The players come to the table, by default all four."""
        for army in armies or ARMIES:
            self._watching.append(self.player(army).watch("WatchGame", game_id=self.game))
            next(self._watching[-1])
        self.server.advance(0)

    def play(self, *moves: str) -> None:
        for move in moves:
            self._move(self.view()["snapshot"], move)

    def play_on(self, count: int) -> None:
        """Plays so many moves of the computer's choice, or to the game's end."""
        best = "best --level 2 --nodes 50 --seed 1".split()
        for _ in range(count):
            snapshot = self.view()["snapshot"]
            if "player_to_move" not in snapshot:
                return
            move = run(self.server.build.program("sakk-engine"), *best, typed=snapshot["position"])
            self._move(snapshot, move.decode().strip())

    def _move(self, snapshot: Json, move: str) -> None:
        self.server.advance(SECOND + 250)
        self.player(snapshot["player_to_move"]).call(
            "PlayMove",
            game_id=self.game,
            move=move,
            move_count=snapshot["move_count"],
            takebacks=snapshot["takebacks"],
            think_ms=SECOND + 130,
        )

    def act(self, army: str, action: str, **fields: Json) -> None:
        action = f"TABLE_ACTION_{action}"
        self.player(army).call("ActAtTable", game_id=self.game, action=action, **fields)

    def resign(self, *armies: str) -> None:
        for army in armies:
            self.act(army, "RESIGN")

    def say(self, member: Member, channel: str, text: str) -> None:
        member.call("SendChat", game_id=self.game, channel=f"CHAT_CHANNEL_{channel}", text=text)

    def rule(self, kind: str, reason: str, **fields: Json) -> Json:
        self.server.advance(SECOND)
        ruling = {"kind": f"RULING_KIND_{kind}", "reason": reason, **fields}
        return self.arbiter.call("MakeRuling", game_id=self.game, ruling=ruling)

    def claim(self, army: str, reason: str, **fields: Json) -> str:
        opened = self.player(army).call("OpenDispute", game_id=self.game, reason=reason, **fields)
        return str(opened["dispute_id"])
