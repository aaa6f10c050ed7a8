"""What is asked of the club when it is frozen, and again by the tests."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from pathlib import Path

from club import ADMINISTRATOR, CHIEF
from programs import run
from release import RestoredClub
from wire import Json, Member

ALL = {"size": 1000}


def ask(member: Member, call: str, request: Json) -> Json:
    if call == "WatchNotices":
        notices = member.watch(call, **request)
        return list(takewhile(lambda notice: notice["kind"] != "NOTICE_KIND_CAUGHT_UP", notices))
    return member.call(call, **request)


def interview(club: RestoredClub) -> list[Json]:
    """Every question that reads, with its answer."""
    record: list[Json] = []
    admin, chief = club.member(ADMINISTRATOR), club.member(CHIEF)
    player = club.member(club.facts["player"])

    def note(member: Member, call: str, **request: Json) -> Json:
        answer = ask(member, call, request)
        record.append({"as": member.login, "call": call, "request": request, "answer": answer})
        return answer

    for call in ("GetClub", "GetStatus", "GetChainHead", "VerifyAudit"):
        note(admin, call)
    note(admin, "ListActs", page=ALL)
    note(admin, "ListAccounts", page=ALL)
    for call in ("GetAccount", "ListAccounts", "GetProfile", "ListDisputes", "ListChampionships"):
        note(player, call)
    note(player, "ListGames", my_move=True, order="GAME_ORDER_BY_DEADLINE")
    note(player, "WatchNotices", after_number=0)
    for variant in ("QUAD", "DUAL", "STAR", "PAIR"):
        note(player, "ListRatings", variant=f"VARIANT_{variant}")
    for season in note(player, "ListSeasons")["seasons"]:
        note(player, "GetSeasonStandings", season_id=season["season_id"])
    for listed in note(chief, "ListChampionships")["championships"]:
        for call in ("GetChampionship", "GetStandings", "ListRulings"):
            note(chief, call, championship_id=listed["championship_id"])
    note(player, "GetChampionship", championship_id=club.facts["championship_in_play"])
    for listed in note(admin, "ListGames", page=ALL)["games"]:
        game = listed["summary"]
        seated = (seat["person"]["account_id"] for seat in game["seats"])
        if game["championship_id"] != "0":
            if chief.id not in seated:
                note(chief, "GetEvidence", game_id=game["game_id"])
        elif admin.id not in seated:
            note(admin, "GetEvidence", game_id=game["game_id"])
    note(player, "GetGame", game_id=club.facts["correspondence_game"])
    for listed in note(admin, "ListGames", states=["GAME_STATE_PAUSED"])["games"]:
        note(club.member(club.facts["spectator"]), "GetGame", game_id=listed["summary"]["game_id"])
    for dispute in note(admin, "ListDisputes")["disputes"]:
        # One who has called from his phone has no session.
        claimant = club.members.get(dispute["claim"]["author"]["account_id"], chief)
        note(claimant, "GetDispute", dispute_id=dispute["dispute_id"])
    note(chief, "GetDispute", dispute_id=note(chief, "ListDisputes")["disputes"][-1]["dispute_id"])
    ask_about_the_office(club, note)
    ask_about_the_hall(club, note)
    ask_about_friendly_play(club, note)
    return record


def ask_about_the_office(club: RestoredClub, note: Callable[..., Json]) -> None:
    admin = club.member(ADMINISTRATOR)
    for call in ("GetStationery", "GetWeb", "GetMail"):
        note(admin, call)
    for login in (club.facts["host"], club.facts["spectator"]):
        note(club.member(login), "GetMailChoices")
    merged = note(admin, "GetAccount", account_id=club.facts["duplicate"])
    kept = note(admin, "GetAccount", account_id=merged["kept_account_id"])
    note(admin, "FindSimilarAccounts", **{key: kept[key] for key in ("name", "club", "details")})


def ask_about_the_hall(club: RestoredClub, note: Callable[..., Json]) -> None:
    chief, player = club.member(CHIEF), club.member(club.facts["spectator"])
    evening = club.facts["championship_on_wood"]
    for member in (chief, player):
        note(member, "GetRankings", championship_id=evening)
    note(player, "GetChampionship", championship_id=evening)
    note(player, "ListStandings", championship_id=evening, with_rounds=True, after_round=1)
    note(player, "ListStandings", championship_id=evening, explained_account_id=player.id)
    note(chief, "WatchNotices", after_number=0)
    note(chief, "ListSeasons", removed=True)
    for listed in note(chief, "ListChampionships", removed=True)["championships"]:
        note(chief, "GetChampionship", championship_id=listed["championship_id"])
    for listed in note(player, "ListGames", mine=True)["games"]:
        note(player, "GetGameRewards", game_id=listed["summary"]["game_id"])


def ask_about_friendly_play(club: RestoredClub, note: Callable[..., Json]) -> None:
    admin, host = club.member(ADMINISTRATOR), club.member(club.facts["host"])
    for only_mine in (False, True):
        note(host, "GetLobby", only_mine=only_mine)
    note(host, "GetPlayerRecord")
    note(club.member(club.facts["player"]), "ListGames", mine=True, my_move=True)
    note(admin, "ListChat", game_id=club.facts["long_chat"], page={"size": 5})
    for game in club.facts["fair_play_games"]:
        note(admin, "GetFairPlay", game_id=game)


def export_commands(club: RestoredClub) -> Iterator[tuple[str, list[str]]]:
    """Each file's name, and the words after `sakkctl` that write it."""
    chief, cup = club.member(CHIEF), club.facts["championship_in_play"]
    for listed in chief.call("ListChampionships")["championships"]:
        number = listed["championship_id"]
        yield f"{number}-report.json", ["export", "report", number]
        if listed["state"] != "CHAMPIONSHIP_STATE_OPEN":
            yield f"{number}-standings.csv", ["export", "standings", number]
            yield f"{number}-games.sakk", ["export", "games", number]
    for document in ("standings", "crosstable", "seating", "rulings"):
        words = ["export", document, cup]
        if document != "standings":
            yield f"{cup}-{document}.csv", words
        yield f"{cup}-{document}-excel-hu.csv", [*words, "--format=excel-csv", "--language=hu"]
    yield f"{cup}-standings-1250.csv", ["export", "standings", cup, "--format=csv-1250"]
    for extension in ("html", "xlsx"):
        yield f"{cup}-report.{extension}", ["export", "report", cup]
    for extension in ("csv", "json"):
        yield f"season.{extension}", ["export", "season", "1"]
    games = (listed["summary"] for listed in chief.call("ListGames", page=ALL)["games"])
    friendly = sorted(
        (game["game_id"] for game in games if game["championship_id"] == "0"), key=int
    )
    yield "friendly-games.sakk", ["export", "game", *friendly]

    evening = club.facts["championship_on_wood"]
    for document in ("categories", "teams", "prizes", "start-list", "where-to-sit", "diplomas"):
        for extension in ("csv", "json"):
            yield f"{evening}-{document}.{extension}", ["export", document, evening]
    for document in ("table-cards", "result-slips", "score-sheets"):
        yield f"{evening}-{document}.csv", ["export", document, evening]
    yield f"{evening}-round.json", ["export", "round", evening]
    yield f"{evening}-standings-after-1.csv", ["export", "standings", evening, "--after=1"]
    for extension in ("html", "xlsx"):
        yield f"{evening}-report.{extension}", ["export", "report", evening]
    for extension in ("csv", "json"):
        yield f"members.{extension}", ["export", "members"]
        yield f"season-by-ranks.{extension}", ["export", "season", club.facts["season_by_ranks"]]


def script_commands(club: RestoredClub) -> Iterator[list[str]]:
    """The words after `sakkctl --json`."""
    cup = club.facts["championship_in_play"]
    for command in ("standings", "championship show", "entry list", "round show", "rule log"):
        yield [*command.split(), cup]
    yield ["game", "show", club.facts["correspondence_game"]]
    evening = club.facts["championship_on_wood"]
    for command in ("category list", "prize list", "round show"):
        yield [*command.split(), evening]
    yield ["standings", evening, "--prizes"]
    yield ["season", "standings", club.facts["season_by_ranks"]]
    for command in ("account list", "club diploma-text", "web show", "mail choose"):
        yield command.split()
    for file in sorted(club.release.folder.rglob("*.sakk")):
        yield ["game", "read", str(file.relative_to(club.release.folder))]


def export(club: RestoredClub, home: Path, words: list[str], file: Path) -> None:
    run(club.server.build.program("sakkctl"), *words, "--out", file, home=home)
