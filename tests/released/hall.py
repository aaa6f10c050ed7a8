"""The invented club's evenings at wooden boards: guests, phones, prizes, and mended mistakes."""

from club import FIVE_MINUTES, Championship, Club
from phone import Phone
from programs import DAY
from table import results
from wire import Json

GUESTS = [
    ("Vendég Vilma", "Vendég SE", 1840, 1987, "SEX_FEMALE"),
    ("Vendég Vince", "Vendég SE", 1710.5, 1985, "SEX_MALE"),
    ("Vendég Virág", "Vendég SE", None, 2014, "SEX_FEMALE"),
    ("Apró Áron", "Mese DSK", 1120, 2016, "SEX_MALE"),
    ("Apró Anna", "Mese DSK", 1305, 2012, "SEX_FEMALE"),
    ("dr. Ősz Ödön", "Mese DSK", 2105, 1949, "SEX_MALE"),
    ("Képzelt Kinga", "Minta SK", 1590, 1961, "SEX_FEMALE"),
    ("Költött Kornél", "Minta SK", 1975, 1999, "SEX_MALE"),
    ("Sosemvolt Samu", "", 1400, 2003, "SEX_MALE"),
    ("Szücs Éva", "Vendég SE", 1666, 1990, "SEX_FEMALE"),
]
PRIZES = {
    "categories": [
        {"name": "U14", "most_age": 14},
        {"name": "Szenior", "least_age": 60},
        {"name": "Nők", "sex": "SEX_FEMALE"},
        {"name": "Haladók", "least_rating": 1600, "most_rating": 1999},
        {"name": "Kezdők", "most_rating": 1399, "with_unrated": True},
        {"name": "Hazaiak", "club": "Minta SK"},
    ],
    "prizes": [
        {"place": 1, "title": "Serleg", "amount": 9000},
        {"place": 2, "amount": 4500.5},
        {"place": 1, "category": "U14", "title": "Könyv"},
        {"place": 5, "category": "Szenior", "title": "Érem"},
        {"place": 1, "for_clubs": True, "title": "Vándorkupa"},
    ],
    "one_prize_each": True,
    "team_size": 2,
    "currency": "Ft",
}
PLACES = (2, 1, 4, 3)


class Evening(Championship):
    """Its second round is left with a result contested, one reported, and a table deserted."""

    def __init__(self, club: Club, season: str) -> None:
        super().__init__(
            club,
            "Fatáblás est",
            game={"variant": "VARIANT_QUAD", "time_control": FIVE_MINUTES, "waiting_ms": 2 * DAY},
            rounds=3,
            check_in_required=True,
            season_id=season,
            venue="Kitalált Művelődési Ház",
            over_the_board=True,
            first_day="2026-03-27",
            last_day="2026-04-10",
            prizes=PRIZES,
            is_public=True,
        )
        self.phones: dict[str, Phone] = {}
        self.enter(club.players[-2:])
        rows = [
            {"name": name, "club": his, "rating": elo, "details": {"birth_year": year, "sex": sex}}
            for name, his, elo, year, sex in GUESTS
        ]
        self.duplicate = self.call("ImportRoster", rows=rows)["slips"][-1]["account"]["account_id"]

    def check_in(self) -> None:
        for link in self.call("MakePersonalLinks")["links"]:
            phone = Phone(self.club.server, self.club.chief, link["address"])
            self.phones[link["person"]["account_id"]] = phone
        for phone in self.phones.values():
            phone.send("check-in")

    def report(self, number: int, table: Json) -> Phone:
        """Red does. Returns White's phone."""
        red, white = (self.phones[seat["person"]["account_id"]] for seat in table["seats"][:2])
        red.report(number, table["game_id"], *PLACES)
        return white

    def play_the_first_round(self, game_file: str) -> None:
        self.check_in()
        by_phone, _, by_arbiter = self.call("StartRound", round=1)["tables"]
        self.report(1, by_phone).judge("confirm", 1, by_phone["game_id"], *PLACES)
        self.call("EnterResult", round=1, table=2, game_file=game_file)
        self.report(1, by_arbiter)
        self.call("EnterResult", round=1, table=3, results=results(*PLACES))

    def merge_the_duplicate(self) -> None:
        chief = self.club.chief
        kept = chief.call("CreateAccount", name="Szűcs Éva")["account"]["account_id"]
        chief.call("UpdateMemberDetails", account_id=kept, birth_year=1991)
        chief.call("MergeAccounts", kept_account_id=kept, duplicate_account_id=self.duplicate)
        del self.phones[self.duplicate]

    def begin_the_second_round(self) -> Json:
        """Returns what it takes to confirm the reported result."""
        self.call("ReopenCheckIn")
        self.check_in()
        self.call("DrawRound", round=2)
        for table in (2, 3):
            self.call("MoveTable", round=2, table=table, over_the_board=False)
        contested, reported, _ = self.call("StartRound", round=2)["tables"]
        self.call("MoveTable", round=2, table=2, over_the_board=True)
        self.call("WaitLonger", round=2, table=3, more_ms=DAY)
        self.report(2, contested).judge("contest", 2, contested["game_id"], *PLACES)
        link = self.report(2, reported).link
        return {"link": link, "round": 2, "game": reported["game_id"], "places": PLACES}


def let_the_arbiters_play(club: Club, season: str) -> None:
    """With no arbiter left over, one corrects his own result, which outdates the next draw."""
    cup = Championship(
        club,
        "Bírók kupája",
        game={"variant": "VARIANT_STAR"},
        format="FORMAT_SWISS",
        rounds=3,
        season_id=season,
        over_the_board=True,
        arbiter_confirms=True,
    )
    cup.enter([club.chief, club.arbiter, *club.players[-2:]])
    cup.play_on_wood(1, 1, 2, 3, 4)
    cup.call("PublishRound", round=cup.call("DrawRound", round=2)["number"])
    for number in (2, 3):
        cup.call("ScheduleRound", round=number, start_time=club.server.now + number * 7 * DAY)
    cup.call("EnterResult", round=1, table=1, results=results(*PLACES), reason="Elnéztem")


def remove_mistakes(club: Club) -> None:
    season = club.chief.call("CreateSeason", name="Téves évad")["season_id"]
    cup = Championship(club, "Téves kupa", game={"variant": "VARIANT_QUAD"}, rounds=2)
    cup.enter(club.players[:4])
    slips = cup.call("ImportRoster", rows=[{"name": "Rossz Rozi"}, {"name": "Hibás Huba"}])["slips"]
    for slip, wholly in zip(slips, (False, True)):
        stranger = slip["account"]["account_id"]
        cup.call("RemovePlayers", account_ids=[stranger], with_new_members=wholly)
    cup.play_on_wood(1, *PLACES)
    for bring_back in (False, True, False):
        cup.call("RemoveChampionship", bring_back=bring_back)
        club.chief.call("RemoveSeason", season_id=season, bring_back=bring_back)


def hold_evenings(club: Club, game_file: str) -> Json:
    """The online table counts as deserted two days later, and is forfeited on the third."""
    season = club.chief.call("CreateSeason", name="Esték")["season_id"]
    rules = {"best_events": 1, "least_events": 2, "rank_points": [10, 7.5, 5, 3, 1]}
    club.chief.call("UpdateSeason", season_id=season, name="Péntek esték", rules=rules)
    let_the_arbiters_play(club, season)
    remove_mistakes(club)
    evening = Evening(club, season)
    evening.play_the_first_round(game_file)
    evening.merge_the_duplicate()
    return {
        "season_by_ranks": season,
        "championship_on_wood": evening.id,
        "duplicate": evening.duplicate,
        "reported_result": evening.begin_the_second_round(),
    }
