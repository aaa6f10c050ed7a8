"""Runs the programs of a build folder, as their users do."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address
from pathlib import Path

from wire import PATIENCE_SECONDS, Api, Connection

SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE


def environment(home: Path | None = None) -> dict[str, str]:
    chosen = {"LC_ALL": "C.UTF-8", "LANGUAGE": "en", "TZ": "UTC"}
    return {**os.environ, **chosen, "SAKKOK_HOME": str(home or "/nonexistent")}


def run(*command: str | Path, typed: str = "", home: Path | None = None) -> bytes:
    done = subprocess.run(
        command,
        input=typed.encode(),
        capture_output=True,
        env=environment(home),
        timeout=PATIENCE_SECONDS,
    )
    if done.returncode != 0:
        raise AssertionError(f"{' '.join(map(str, command))} failed: {done.stderr.decode()}")
    return done.stdout


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="sakkok-released-") as name:
        # Under root, PostgreSQL runs as another account, which must reach its folder.
        os.chmod(name, 0o755)
        yield Path(name)


def own_loopback_address() -> str:
    """A club stores the port of its web pages, so tests that run together need an address each."""
    return str(IPv4Address("127.64.0.0") + os.getpid())


def make_certificate(folder: Path, name: str) -> None:
    """Writes certificate.pem and key.pem. The name is such as DNS:sakkok."""
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    names = f"-subj /CN=sakkok -addext subjectAltName={name}"
    files = ["-keyout", str(folder / "key.pem"), "-out", str(folder / "certificate.pem")]
    run(*request.split(), *names.split(), *files)


class Build:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()

    def program(self, name: str) -> Path:
        return self.folder / "bin" / name

    def descriptor_set(self) -> bytes:
        cache = (self.folder / "CMakeCache.txt").read_text(encoding="utf-8")
        (source,) = re.findall("^CMAKE_HOME_DIRECTORY:INTERNAL=(.*)$", cache, re.MULTILINE)
        protos = Path(source, "proto")
        files = sorted(protos.glob("sakkok/v1/*.proto"))
        with scratch_folder() as folder:
            output = folder / "api.desc"
            run("protoc", f"-I{protos}", "--include_imports", f"-o{output}", *files)
            return output.read_bytes()

    def restore(self, backup: Path, data: Path) -> None:
        """A frozen backup has no key, so a copy of it gets a new one, with its certificate."""
        whole = shutil.copytree(backup, data.with_name(data.name + "-backup"))
        make_certificate(whole, "DNS:sakkok")
        run(self.program("sakk-server"), "--data-dir", data, "restore", whole)


class Server:
    """sakk-test-server, whose time starts at `now` and moves only by `advance`.

    Without `now` it is sakk-server itself, on the machine's time.
    """

    def __init__(self, build: Build, api: Api, data: Path, now: int | None) -> None:
        self.build, self.now, self._is_real = build, now or 0, now is None
        self.host = own_loopback_address()
        address = f"{self.host}:0"
        command: list[str | Path] = (
            [build.program("sakk-server"), "--data-dir", data, "--listen", address]
            if now is None
            else [build.folder / "tests/bin/sakk-test-server", data, address, "", str(now), "false"]
        )
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment()
        )
        self._await_line()
        self.invitation = (data / "invitation.txt").read_text(encoding="utf-8").strip()
        (port,) = re.findall(re.escape(self.host) + r":(\d+)", self.invitation)
        certificate = (data / "certificate.pem").read_bytes()
        self.connection = Connection(api, f"{self.host}:{port}", certificate)

    def _await_line(self) -> None:
        assert self._process.stdout
        if not self._process.stdout.readline():
            raise AssertionError(f"The server has ended with {self._process.wait()}.")

    def advance(self, millis: int) -> None:
        """Returns once all that fell due has happened."""
        self._pass("advance", millis)

    def suspend(self, millis: int) -> None:
        """The time passes as it does for a laptop whose lid is closed."""
        self._pass("sleep", millis)

    def _pass(self, how: str, millis: int) -> None:
        self.now += millis
        print(how, millis, file=self._process.stdin, flush=True)
        self._await_line()

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.channel.close()
        if self._is_real:
            self._process.terminate()
        self._process.communicate(timeout=PATIENCE_SECONDS)
