"""A player's phone, which sends the forms of his personal page."""

from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection
from urllib.parse import urlencode

from programs import Server
from wire import PATIENCE_SECONDS, Json, Member


class Phone:
    def __init__(self, server: Server, member: Member, link: str) -> None:
        """The link begins with the club's public address, of which no use is made."""
        web = member.call("GetWeb")
        if not web["address"]:
            raise AssertionError(f"The web pages are not served: {web['failure']}")
        self.link = link
        self._address = f"{server.host}:{web['port']}"
        self._path = "/" + link.removeprefix(web["address"])

    def send(self, act: str, **fields: Json) -> None:
        form = urlencode({"do": act, **fields})
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        with closing(HTTPConnection(self._address, timeout=PATIENCE_SECONDS)) as connection:
            connection.request("POST", self._path, form, headers)
            answer = connection.getresponse()
            if answer.status != HTTPStatus.SEE_OTHER:
                raise AssertionError(f"{act} got {answer.status}: {answer.read().decode()}")

    def report(self, number: int, game: str, *places: int) -> None:
        fields = {f"place-{seat}": place for seat, place in enumerate(places)}
        self.send("report", round=number, game=game, **fields)

    def judge(self, act: str, number: int, game: str, *places: int) -> None:
        """Confirms or contests a reported result, in which nobody has taken a king."""
        self.send(act, round=number, game=game, seen="".join(f"{place}0" for place in places))
