"""A newly founded club, and the means to play in it. Its people and clubs are invented."""

from pathlib import Path

from programs import DAY, MINUTE, SECOND, Server
from table import Table, results
from wire import Json, Member

PASSWORD = "kitalált jelszó"
ADMINISTRATOR = "titkar"
CHIEF = "fobiro"
PLAYERS = {
    "Kitalált Ábel": "Minta SK",
    "Példa Győző": "Minta SK",
    "Próba Csilla": "Minta SK",
    "Minta Örs": "Tűzoltó; „Öregfiúk”",
    "Teszt Zsófia": "Tűzoltó; „Öregfiúk”",
    "Mesebeli Ünige": "=Egyenlők",
    'Álnév "Huszár" Ödön': "<b>Bástya</b> & Társa",
    "Senki Cecília": "",
    "Valaki Dezső": "",
}
FIVE_MINUTES = {"kind": "CLOCK_KIND_INCREMENT", "base_ms": 5 * MINUTE, "bonus_ms": 3 * SECOND}
BY_POST = {"kind": "CLOCK_KIND_CORRESPONDENCE", "base_ms": 3 * DAY, "leave_days": 10}


class Championship:
    def __init__(self, club: "Club", name: str, **settings: Json) -> None:
        self.club = club
        self.settings = {"name": name, "seed": 2010, **settings}
        self.id = club.chief.call("CreateChampionship", settings=self.settings)["championship_id"]

    def call(self, name: str, /, **fields: Json) -> Json:
        self.club.server.advance(SECOND)
        return self.club.chief.call(name, championship_id=self.id, **fields)

    def enter(self, players: list[Member], in_pairs: bool = False) -> None:
        self.call("AddPlayers", account_ids=[player.id for player in players])
        for index, player in enumerate(players if in_pairs else []):
            self.call("UpdateEntry", account_id=player.id, pair=f"{index // 2 + 1}. pár")

    def start(self, number: int) -> list[Table]:
        tables = self.call("StartRound", round=number)["tables"]
        return [self.club.table(table["game_id"], self.club.arbiter) for table in tables]

    def play_on_wood(self, number: int, *places: int) -> None:
        for table in self.call("StartRound", round=number, over_the_board=True)["tables"]:
            self.call("EnterResult", round=number, table=table["number"], results=results(*places))


class Club:
    def __init__(self, server: Server, data: Path) -> None:
        self.server = server
        self.members: dict[str, Member] = {}
        self.admin = self._let_in(
            "SetUp",
            code=(data / "setup-code.txt").read_text(encoding="utf-8").strip(),
            login=ADMINISTRATOR,
            name="Minta Titkár",
            club_name="Minta SK",
        )
        self.chief = self.add(name="Minta Főbíró", login=CHIEF, role="ROLE_ARBITER")
        self.arbiter = self.add(name="Minta Bíró", role="ROLE_ARBITER")
        self.players = [self.add(name=name, club=club) for name, club in PLAYERS.items()]
        self.season = self.chief.call("CreateSeason", name="2026. évad")["season_id"]

    def _let_in(self, call: str, **fields: Json) -> Member:
        connection = self.server.connection
        member = Member(connection, connection.call(call, password=PASSWORD, **fields))
        self.members[member.id] = member
        return member

    def add(self, **fields: Json) -> Member:
        slip = self.admin.call("CreateAccount", **fields)
        return self._let_in("RedeemCode", login=slip["account"]["login"], code=slip["code"])

    def table(self, game: str, arbiter: Member) -> Table:
        return Table(self.server, self.members, arbiter, game)

    def friendly(self, variant: str, seats: list[Member | int], **settings: Json) -> Table:
        """A number in `seats` is a computer's level."""
        players: list[Json] = [
            {"computer_level": seat} if isinstance(seat, int) else {"account_id": seat.id}
            for seat in seats
        ]
        settings["variant"] = f"VARIANT_{variant}"
        game = self.players[0].call("CreateFriendlyGame", settings=settings, players=players)
        return self.table(game["game_id"], self.admin)
