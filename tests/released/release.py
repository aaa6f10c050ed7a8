"""A frozen release's folder. docs/releases.md describes its files."""

import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from programs import Build, Server, run, scratch_folder
from wire import Api, Json, Member

RELEASES = Path(__file__).resolve().parents[1] / "data" / "released"


class Release:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.api = Api((folder / "api.desc").read_bytes())

    def is_at_least(self, version: str) -> bool:
        own, other = ([*map(int, name.split("."))] for name in (self.folder.name, version))
        return own >= other

    def read(self, name: str) -> Json:
        return json.loads((self.folder / name).read_bytes())

    def read_lines(self, name: str) -> list[Json]:
        return [json.loads(line) for line in (self.folder / name).read_bytes().splitlines()]

    def answers(self, call: str) -> list[Json]:
        return [each["answer"] for each in self.read_lines("answers.jsonl") if each["call"] == call]

    def acts(self) -> list[Json]:
        """All the club's acts, the newest first."""
        return list(self.answers("ListActs")[0]["acts"])

    @contextmanager
    def restored(self, build: Build, today: bool = False) -> Iterator["RestoredClub"]:
        """The club on a build's server, at the moment of its backup or else today."""
        facts = self.read("club.json")
        with scratch_folder() as scratch:
            build.restore(self.folder / "backup", scratch / "club")
            with Server(
                build, self.api, scratch / "club", None if today else facts["now"]
            ) as server:
                yield RestoredClub(self, server, scratch)


class RestoredClub:
    def __init__(self, release: Release, server: Server, scratch: Path) -> None:
        self.release, self.server, self.scratch = release, server, scratch
        self.facts = release.read("club.json")
        self.members = {
            session["account"]["account_id"]: Member(server.connection, session)
            for session in self.facts["sessions"]
        }

    def member(self, login: str) -> Member:
        (found,) = (member for member in self.members.values() if member.login == login)
        return found

    def settings_folder(self, name: str) -> Path:
        """A copy of the frozen one, in which only the server's port and fingerprint are new."""
        home = self.scratch / name
        shutil.copytree(self.release.folder / "settings", home)
        saved = (home / "server.txt").read_text(encoding="utf-8")
        moved = re.sub(r"sakk://\S+", self.server.invitation, saved)
        (home / "server.txt").write_text(moved, encoding="utf-8")
        return home

    def script(self, home: Path, words: list[str]) -> list[Json]:
        """What `sakkctl --json` prints. A .sakk file is named from the release's folder."""
        folder = self.release.folder
        full = (str(folder / word) if word.endswith(".sakk") else word for word in words)
        printed = run(self.server.build.program("sakkctl"), "--json", *full, home=home)
        return [json.loads(line) for line in printed.splitlines()]


def under_test() -> tuple[Release, Build]:
    """CMakeLists.txt names the two."""
    return Release(RELEASES / os.environ["SAKKOK_RELEASE"]), Build(Path(os.environ["SAKKOK_BUILD"]))
