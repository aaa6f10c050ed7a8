"""What a release's clients and scripts call is still there. Anything may be added."""

import unittest
from collections.abc import Iterator

from command_lines import PROGRAMS, command_differences, read_help
from release import under_test
from wire import Api

RELEASE, BUILD = under_test()


def declarations(api: Api) -> Iterator[str]:
    """Names count as numbers do, because settings are stored as JSON, and sakkctl prints it."""
    for file in api.files:
        for message in file.message_type:
            yield f"message {file.package}.{message.name}"
            for field in message.field:
                kind = field.type_name or field.Type.Name(field.type)
                label = "optional" if field.proto3_optional else field.Label.Name(field.label)
                yield f"{message.name}.{field.name} = {field.number}, {label} {kind}"
        for enum in file.enum_type:
            yield from (f"{enum.name}.{value.name} = {value.number}" for value in enum.value)
        for service in file.service:
            for rpc in service.method:
                takes = "stream " * rpc.client_streaming + rpc.input_type
                gives = "stream " * rpc.server_streaming + rpc.output_type
                yield f"rpc {file.package}.{service.name}.{rpc.name}({takes}) returns ({gives})"


class Interfaces(unittest.TestCase):
    def test_no_rpc_field_or_enum_value_has_gone_or_changed(self) -> None:
        released = set(declarations(RELEASE.api))
        self.assertIn("EventKind.EVENT_KIND_RULING = 15", released)
        self.assertEqual(released - set(declarations(Api(BUILD.descriptor_set()))), set())

    def test_no_command_or_flag_has_gone_or_changed(self) -> None:
        released = RELEASE.read_lines("commands.jsonl")
        self.assertLess(set(PROGRAMS), {old["command"] for old in released})
        for old in released:
            with self.subTest(old["command"]):
                new, _ = read_help(BUILD, old["command"])
                self.assertEqual(list(command_differences(old, new)), [])


if __name__ == "__main__":
    unittest.main()
