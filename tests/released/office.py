"""The invented club's stationery, web pages and mail."""

import base64
import struct
import time
import zlib

from club import Club
from mail_server import FULL, UNKNOWN, MailServer
from wire import PATIENCE_SECONDS

# Below those that the system hands out.
WEB_PORT = 27256
DIPLOMA = "Oklevél\n{bajnokság}\n{név}\n{helyezés} helyezett, {pont} ponttal.\nDíja: {díjak}"
# Of Club.players. They play by post, and in the cup.
CORRESPONDENTS = slice(5, None)


def logo() -> bytes:
    """A PNG file of four chequered pixels."""

    def chunk(named: bytes) -> bytes:
        return struct.pack(">I", len(named) - 4) + named + struct.pack(">I", zlib.crc32(named))

    header = b"IHDR" + struct.pack(">IIBBBBB", 2, 2, 8, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes([0, 0, 255, 0, 255, 0]))
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (header, pixels, b"IEND")))


def open_office(club: Club, post: MailServer) -> None:
    admin = club.admin
    admin.call("SetLogo", logo=base64.b64encode(logo()).decode())
    club.arbiter.call("SetDiplomaText", text=DIPLOMA)
    admin.call("UpdateWeb", port=WEB_PORT, public_address="https://example.org/sakk/")
    admin.call("UpdateWeb", switched_on=True)
    settings = {**post.settings, "user": "klub", "sender": "klub@example.org", "language": "hu"}
    for switched_on in (False, True):
        admin.call("UpdateMail", settings={**settings, "switched_on": switched_on})
    for player in club.players[CORRESPONDENTS]:
        player.call("UpdateMemberDetails", mail=f"{player.login}@example.org")
    choices = {"wanted": ["MAIL_KIND_YOUR_MOVE", "MAIL_KIND_RULING"], "language": "en"}
    club.players[-1].call("SetMailChoices", choices=choices)


def close_office(club: Club, post: MailServer) -> None:
    """Leaves a slip that was sent, one that is given up, and one to be tried again in a minute.

    Mail stays on after `post` has gone, so whoever could still get one loses his address.
    """
    admin = club.admin
    admin.call("RetryMail")
    addresses = {"Levél Lenke": "lenke@example.org", "Téves Tóbiás": UNKNOWN, "Teli Tekla": FULL}
    slips = []
    for name, address in addresses.items():
        slip = admin.call("CreateAccount", name=name, details={"mail": address})
        slips.append({"account_id": slip["account"]["account_id"], "code": slip["code"]})
    admin.call("MailSlips", slips=slips)

    # The queue is worked through in order, by a thread that keeps the machine's time.
    deadline = time.monotonic() + PATIENCE_SECONDS
    post.refusals.acquire(timeout=PATIENCE_SECONDS)
    while (mail := admin.call("GetMail"))["failed"] != 2:
        if time.monotonic() > deadline:
            raise AssertionError(f"Two mails should have failed: {mail}")

    failed = [failure["recipient"]["account_id"] for failure in mail["failures"]]
    for member in (*failed, *(player.id for player in club.players[CORRESPONDENTS])):
        admin.call("UpdateMemberDetails", account_id=member, mail="")
