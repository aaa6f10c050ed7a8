"""What is asked of the club when it is frozen, and again by the tests."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from invented_club import ADMINISTRATOR, CHIEF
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
            note(chief, "GetEvidence", game_id=game["game_id"])
        elif admin.id not in seated:
            note(admin, "GetEvidence", game_id=game["game_id"])
    note(player, "GetGame", game_id=club.facts["correspondence_game"])
    for listed in note(admin, "ListGames", states=["GAME_STATE_PAUSED"])["games"]:
        note(club.member(club.facts["spectator"]), "GetGame", game_id=listed["summary"]["game_id"])
    for dispute in note(admin, "ListDisputes")["disputes"]:
        claimant = club.members[dispute["claim"]["author"]["account_id"]]
        note(claimant, "GetDispute", dispute_id=dispute["dispute_id"])
    note(chief, "GetDispute", dispute_id=note(chief, "ListDisputes")["disputes"][-1]["dispute_id"])
    return record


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


def script_commands(club: RestoredClub) -> Iterator[list[str]]:
    """The words after `sakkctl --json`."""
    cup = club.facts["championship_in_play"]
    for command in ("standings", "championship show", "entry list", "round show", "rule log"):
        yield [*command.split(), cup]
    yield ["game", "show", club.facts["correspondence_game"]]
    for file in sorted(club.release.folder.rglob("*.sakk")):
        yield ["game", "read", str(file.relative_to(club.release.folder))]


def export(club: RestoredClub, home: Path, words: list[str], file: Path) -> None:
    run(club.server.build.program("sakkctl"), *words, "--out", file, home=home)
