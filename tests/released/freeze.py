"""Freezes a release: its programs make an invented club, and what they store and say is kept.

Usage: /usr/bin/python3 tests/released/freeze.py BUILD_FOLDER NAME
"""

import json
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from club import CHIEF, PASSWORD
from command_lines import all_commands
from friendly_play import chat_at_length
from invented_club import FOUNDED, InventedClub
from programs import Build, Server, run, scratch_folder
from questions import export, export_commands, interview, script_commands
from release import RELEASES, Release
from window import leave_traces
from wire import Api, Json


def write_json(file: Path, value: Json) -> None:
    file.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def write_lines(file: Path, values: Iterable[Json]) -> None:
    lines = (
        json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n" for value in values
    )
    file.write_text("".join(lines), encoding="utf-8")


def make_club(build: Build, api: Api, data: Path, folder: Path) -> Json:
    with Server(build, api, data, FOUNDED) as server:
        club = InventedClub(server, data)
        facts = club.live()
        # It is slow and writes no act, so acts_test.py does without it.
        facts["long_chat"] = chat_at_length(club)
        server.connection.call("LogIn", login=CHIEF, password=PASSWORD)
        log_in = ("login", CHIEF, "--server", server.invitation)
        run(build.program("sakkctl"), *log_in, typed=PASSWORD, home=folder / "settings")
        leave_traces(build, folder / "settings")
        backup = club.admin.call("MakeBackup")["path"]
        shutil.copytree(backup, folder / "backup", ignore=shutil.ignore_patterns("key.pem"))
        sessions = [
            {"token": member.token, "account": {"account_id": member.id, "login": member.login}}
            for member in club.members.values()
        ]
        return {
            **facts,
            "now": server.now,
            "chain_head": club.admin.call("GetChainHead")["hash"],
            "sessions": sessions,
            "calls": sorted(server.connection.called),
        }


def record_answers(build: Build, release: Release) -> None:
    """From the restored backup, so that they are what the tests must get."""
    folder = release.folder
    with release.restored(build) as club:
        write_lines(folder / "answers.jsonl", interview(club))
        home, exports = club.settings_folder("home"), dict(export_commands(club))
        export(club, home, ["export", "game", club.facts["saved_game"]], folder / "game.sakk")
        (folder / "exports").mkdir()
        for name, words in exports.items():
            export(club, home, words, folder / "exports" / name)
        write_json(folder / "club.json", {**club.facts, "exports": exports})
        printed = (
            {"words": words, "lines": club.script(home, words)} for words in script_commands(club)
        )
        write_lines(folder / "sakkctl.jsonl", printed)


def freeze(build: Build, name: str) -> None:
    if (RELEASES / name).exists():
        sys.exit(f"{RELEASES / name} exists. A frozen release never changes.")
    with scratch_folder() as scratch:
        folder = scratch / name
        folder.mkdir()
        (folder / "api.desc").write_bytes(build.descriptor_set())
        release = Release(folder)
        write_json(folder / "club.json", make_club(build, release.api, scratch / "club", folder))
        record_answers(build, release)
        write_lines(folder / "commands.jsonl", all_commands(build))
        shutil.copytree(folder, RELEASES / name)
    print(f"Frozen in {RELEASES / name}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    freeze(Build(Path(sys.argv[1])), sys.argv[2])
