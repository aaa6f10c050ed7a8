"""The frozen club has one of everything that its release could store."""

import unittest
from collections.abc import Iterator
from typing import Any

from release import under_test
from wire import Json

RELEASE, _ = under_test()

ACT_KINDS = {
    *(f"account {what}" for what in ("created", "changed", "made anonymous")),
    *(f"arbiter {what}" for what in ("appointed", "dismissed")),
    *(f"championship {what}" for what in ("created", "changed")),
    *(f"round {what}" for what in ("drawn", "published", "discarded", "scheduled")),
    *(f"round {what}" for what in ("started", "annulled")),
    *(f"dispute {step}" for step in ("opened", "stated", "taken", "given back", "unanswered")),
    *(f"dispute {step}" for step in ("withdrawn", "decided", "appealed")),
    *("announcement made", "club changed", "entry changed", "game result", "password reset"),
    *("players added", "points deducted", "roster imported", "ruling", "season created"),
    "seats swapped",
}
if RELEASE.is_at_least("1.1.0"):
    ACT_KINDS |= {
        *(f"championship {what}" for what in ("removed", "brought back")),
        *(f"result {what}" for what in ("reported", "confirmed")),
        *(f"season {what}" for what in ("changed", "removed")),
        *("accounts merged", "check-in reopened", "links made", "mail changed", "table moved"),
        *("players removed", "wait extended", "web changed"),
    }
NEVER_STORED = {
    # Of a club that is empty or damaged.
    *("AuditReport.difference", "ClubInfo.needs_setup"),
    # Of the running server, and of who is connected to it.
    *("NOTICE_KIND_CAUGHT_UP", "ServerStatus.open_streams"),
    *("WebStatus.failure", "WebStatus.set_by_command_line"),
    *("LobbyView.online", "OnlineMember.person", "OnlineMember.playing"),
    # Of files in the data folder, which no backup has.
    *("ServerStatus.last_backup_time", "ServerStatus.last_copy_time", "MailStatus.has_password"),
    # A club has one mail server. This is the field's zero, so the other kind is the one stored.
    "MAIL_SECURITY_START_TLS",
}
STORING_NOTHING = {
    *("PreviewRuling", "PreviewDecision", "CheckAction", "CheckPc", "SendTestMail", "WatchLobby"),
    *("ExportGames", "ReadSite", "ListBackups", "PrepareCopy", "ReadCopy", "ConfirmCopy"),
    *("BeginRestore", "BeginFirstRestore", "SendCopy", "InspectCopy", "RestoreCopy"),
}


def is_default(value: Json) -> bool:
    return value in (0, "0", "", [], False)


def seen_in(descriptor: Any, answer: Json) -> Iterator[str]:
    """The enum values in an answer, and the fields that have a value."""
    for name, value in answer.items():
        field = descriptor.fields_by_name[name]
        if not is_default(value):
            yield f"{descriptor.name}.{name}"
        for item in value if isinstance(value, list) else [value]:
            if field.message_type:
                yield from seen_in(field.message_type, item)
            elif field.enum_type:
                yield item


def possible_in(descriptor: Any) -> Iterator[str]:
    for field in descriptor.fields:
        if field.name != "next_page_token":
            yield f"{descriptor.name}.{field.name}"
        if field.message_type:
            yield from possible_in(field.message_type)
        elif field.enum_type:
            names = field.enum_type.values_by_name
            yield from (name for name in names if not name.endswith("_UNSPECIFIED"))


class Contents(unittest.TestCase):
    def test_every_field_and_every_enum_value_is_in_some_answer(self) -> None:
        """So is every setting, event, ruling and state."""
        possible, seen = set[str](), set[str]()
        for each in RELEASE.read_lines("answers.jsonl"):
            descriptor = RELEASE.api.methods[each["call"]].output_type
            possible.update(possible_in(descriptor))
            for answer in each["answer"] if isinstance(each["answer"], list) else [each["answer"]]:
                seen.update(seen_in(descriptor, answer))
        self.assertLess({"RULING_KIND_ANNUL", "GameSettings.arbiter_calls"}, possible)
        self.assertEqual(possible - seen - NEVER_STORED, set())

    def test_every_rpc_has_made_the_club_or_read_it(self) -> None:
        called = set(RELEASE.read("club.json")["calls"])
        called.update(each["call"] for each in RELEASE.read_lines("answers.jsonl"))
        self.assertEqual(set(RELEASE.api.methods) - called - STORING_NOTHING, set())

    def test_every_kind_of_act_is_there(self) -> None:
        self.assertEqual(ACT_KINDS - {act["kind"] for act in RELEASE.acts()}, set())

    def test_no_mail_can_become_due(self) -> None:
        """The club's mail is on, and its mail server's port may be anybody's by now."""
        accounts = RELEASE.answers("ListAccounts")[0]["accounts"]
        reachable = {each["account_id"] for each in accounts if each.get("details", {}).get("mail")}
        games = [game["summary"] for each in RELEASE.answers("ListGames") for game in each["games"]]
        people = [seat["person"] for game in games for seat in game["seats"]]
        for championship in RELEASE.answers("GetChampionship"):
            people += [entry["person"] for entry in championship["entries"]]
        for mail in RELEASE.answers("GetMail"):
            people += [failure["recipient"] for failure in mail["failures"]]
        self.assertEqual(reachable & {person["account_id"] for person in people}, set())

    def test_no_private_key_is_kept(self) -> None:
        for file in filter(lambda path: path.is_file(), RELEASE.folder.rglob("*")):
            self.assertNotIn(b"PRIVATE KEY", file.read_bytes(), file)


if __name__ == "__main__":
    unittest.main()
