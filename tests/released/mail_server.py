"""An SMTP server on loopback, which speaks TLS from the first byte and delivers nothing."""

import socketserver
import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from programs import make_certificate, scratch_folder
from wire import Json

HOST = "127.0.0.1"
UNKNOWN, FULL = "nincs@example.org", "megtelt@example.org"
REFUSALS = {f"RCPT TO:<{UNKNOWN}>": "550 No such mailbox", f"RCPT TO:<{FULL}>": "452 It is full"}


class Conversation(socketserver.BaseRequestHandler):
    server: "MailServer"

    def handle(self) -> None:
        with suppress(OSError), self.server.tls.wrap_socket(self.request, server_side=True) as peer:
            lines = (line.decode().rstrip("\r\n") for line in peer.makefile("rb"))
            peer.sendall(b"220 Ready\r\n")
            for line in lines:
                if line == "DATA":
                    peer.sendall(b"354 Go on\r\n")
                    list(takewhile(lambda text: text != ".", lines))
                peer.sendall(f"{REFUSALS.get(line, '250 Done')}\r\n".encode())
                if line in REFUSALS:
                    self.server.refusals.release()


class MailServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, folder: Path) -> None:
        super().__init__((HOST, 0), Conversation)
        make_certificate(folder, f"IP:{HOST}")
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
        self.refusals = threading.Semaphore(0)
        self.settings: Json = {
            "host": HOST,
            "port": self.server_address[1],
            "security": "MAIL_SECURITY_TLS",
            "certificate": (folder / "certificate.pem").read_text(encoding="utf-8"),
        }


@contextmanager
def mail_server() -> Iterator[MailServer]:
    with scratch_folder() as folder, MailServer(folder) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.shutdown()
