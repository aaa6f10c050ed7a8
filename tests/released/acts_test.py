"""Today's server writes its acts as the release did, so a reader of the log needs one parser."""

import json
import re
import unittest
from collections.abc import Iterator

from comparing import missing_in_order
from invented_club import FOUNDED, InventedClub
from programs import Server, scratch_folder
from questions import ALL
from release import under_test
from wire import Api, Json

RELEASE, BUILD = under_test()


def json_form(value: Json, path: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key in sorted(value):
            yield from json_form(value[key], f"{path}.{key}")
    else:
        yield f"{path}={json.dumps(value)}"


def form(act: Json) -> list[str]:
    """The act without its numbers and hashes, which another draw or another move would change."""
    ids = ("championship_id", "game_id", "subject_account_id")
    parts = [f"has {name}" for name in ids if act[name] != "0"]
    if act["details"].startswith("{"):
        return parts + [re.sub(r"\d+", "N", part) for part in json_form(json.loads(act["details"]))]
    for word in re.sub(r"\d+", "N", re.sub("[0-9a-f]{64}", "HASH", act["details"])).split(" "):
        key, equals, value = word.rpartition("=")
        parts.append(key + equals + "".join(sorted(set(re.findall(r"[\w.-]+|.", value)))))
    return list(dict.fromkeys(parts))


class Acts(unittest.TestCase):
    def test_each_released_form_of_act_is_still_written(self) -> None:
        with scratch_folder() as scratch:
            with Server(BUILD, Api(BUILD.descriptor_set()), scratch / "club", FOUNDED) as server:
                club = InventedClub(server, scratch / "club")
                club.live()
                written = club.admin.call("ListActs", page=ALL)["acts"]
                audit = club.admin.call("VerifyAudit")
        self.assertTrue(audit["intact"], audit["difference"])
        lost = {
            f"{old['kind']}: {old['details']}"
            for old in RELEASE.acts()
            if all(
                any(missing_in_order(form(old), form(new), ""))
                for new in written
                if new["kind"] == old["kind"]
            )
        }
        self.assertEqual(lost, set())


if __name__ == "__main__":
    unittest.main()
