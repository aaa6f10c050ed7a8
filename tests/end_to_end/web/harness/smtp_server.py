"""A real SMTP server on loopback, which wants TLS and the login club / "levél titka".

    smtp_server.py FOLDER PORT starttls|tls|plain

FOLDER has cert.pem and key.pem. Each mail is appended to its mails.txt, as Python's own parser reads
it. Addresses that begin with "gone" are refused. It runs until its input ends.
"""

import email
import email.policy
import ssl
import sys
from pathlib import Path
from typing import Any

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

folder, port, security = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3]


class Mailbox:
    async def handle_RCPT(self, _server: Any, _session: Any, envelope: Any, address: str, _options: Any) -> str:
        if address.startswith("gone"):
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server: Any, _session: Any, envelope: Any) -> str:
        mail: Any = email.message_from_bytes(envelope.content, policy=email.policy.default)
        headers = "".join(f"{name}: {value}\n" for name, value in mail.items())
        with (folder / "mails.txt").open("a", encoding="utf-8") as mails:
            mails.write(f"For: {' '.join(envelope.rcpt_tos)}\n{headers}\n{mail.get_content()}\f")
        return "250 OK"


def log_in(_server: Any, _session: Any, _envelope: Any, _mechanism: str, login: Any) -> AuthResult:
    return AuthResult(success=(login.login, login.password) == (b"club", "levél titka".encode()), handled=False)


tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
tls.load_cert_chain(folder / "cert.pem", folder / "key.pem")
options: dict[str, dict[str, Any]] = {
    "starttls": {"tls_context": tls, "require_starttls": True, "auth_required": True},
    "tls": {"ssl_context": tls, "auth_require_tls": False},
    "plain": {"auth_require_tls": False},
}
server: Any = Controller(
    Mailbox(), "127.0.0.1", port, server_hostname="test", ready_timeout=60, authenticator=log_in, **options[security]
)
server.start()
print("ready", flush=True)
sys.stdin.read()
