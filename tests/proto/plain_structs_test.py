"""Runs proto/plain_structs.py on small .proto files, as the build does."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

GENERATOR = Path(__file__).resolve().parents[2] / "proto" / "plain_structs.py"
HEAD = 'syntax = "proto3"; package sakkok.v1;'
OTHER_PACKAGE = 'syntax = "proto3"; package other; message Stamp {}'


class PlainStructs(unittest.TestCase):
    def generate(self, text: str) -> tuple[subprocess.CompletedProcess[str], Path]:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "sample.proto").write_text(text, encoding="utf-8")
        (folder / "other.proto").write_text(OTHER_PACKAGE, encoding="utf-8")
        protoc = os.environ.get("PROTOC", "protoc")
        subprocess.run([protoc, "--descriptor_set_out=set", "sample.proto"], cwd=folder, check=True)
        command = [sys.executable, str(GENERATOR), "set", "api"]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True), folder / "api"

    def header(self, body: str) -> str:
        run, output = self.generate(HEAD + body)
        self.assertEqual(run.returncode, 0, run.stderr)
        return (output / "sample.h").read_text(encoding="utf-8")

    def assert_refused(self, body: str, *reasons: str, head: str = HEAD) -> None:
        run, output = self.generate(head + body)
        self.assertEqual(run.returncode, 1)
        self.assertNotIn("Traceback", run.stderr)
        for reason in reasons:
            self.assertIn(f"sample.proto: {reason}", run.stderr)
        self.assertFalse(output.exists())

    def test_a_field_gets_its_type_from_its_label_and_its_name(self) -> None:
        header = self.header(
            """message Game { optional int32 calls = 1; repeated int64 player_account_ids = 2;
                              int64 waiting_ms = 3; int64 items = 4; bytes blob = 5; }"""
        )
        self.assertIn("std::optional<int> calls{};", header)
        self.assertIn("std::vector<AccountId> player_account_ids{};", header)
        self.assertIn("Millis waiting_ms{};", header)
        self.assertIn("std::int64_t items{};", header)
        self.assertIn("std::string blob{};", header)

    def test_an_enum_keeps_its_numbers(self) -> None:
        header = self.header("enum ClockKind { CLOCK_KIND_NONE = 0; CLOCK_KIND_SAND_GLASS = 7; }")
        self.assertIn("enum class ClockKind { None = 0, SandGlass = 7 };", header)

    def test_a_part_comes_before_its_whole(self) -> None:
        header = self.header("message Whole { Part one = 1; Part other = 2; } message Part {}")
        self.assertLess(header.index("struct Part {"), header.index("struct Whole {"))

    def test_an_rpc_names_its_path_and_whether_it_streams(self) -> None:
        header = self.header("message M {} service Club { rpc Watch(M) returns (stream M); }")
        self.assertIn('kPath = "/sakkok.v1.Club/Watch";', header)
        self.assertIn("kStreams = true;", header)

    def test_a_oneof_is_refused(self) -> None:
        self.assert_refused("message M { oneof one { int32 a = 1; } }", "M.a is in a oneof.")

    def test_a_map_is_refused(self) -> None:
        self.assert_refused("message M { map<string, int32> ages = 1; }", "M.ages is a map.")

    def test_nested_types_are_refused(self) -> None:
        self.assert_refused(
            "message M { message Inner {} enum Kind { NONE = 0; } } message N { M.Kind kind = 1; }",
            "M.Inner is a nested type.",
            "M.Kind is a nested type.",
            "N.kind has the type sakkok.v1.M.Kind.",
        )

    def test_other_scalars_are_refused(self) -> None:
        scalars = "float uint32 uint64 sint32 sint64 fixed32 fixed64 sfixed32 sfixed64".split()
        fields = "".join(f"{scalar} a_{scalar} = {n};" for n, scalar in enumerate(scalars, 1))
        self.assert_refused(
            f"message M {{ {fields} }}",
            *(f"M.a_{scalar} has the type {scalar}. Use one of bool, int32" for scalar in scalars),
        )

    def test_a_message_within_itself_is_refused(self) -> None:
        self.assert_refused(
            "message A { B b = 1; } message B { optional A a = 1; } message C { C c = 1; }",
            "A.b makes A a part of itself.",
            "C.c makes C a part of itself.",
        )

    def test_a_type_of_another_package_is_refused(self) -> None:
        self.assert_refused(
            """import "other.proto"; message M { other.Stamp stamp = 1; }
               service S { rpc Get(M) returns (other.Stamp); }""",
            "M.stamp has the type other.Stamp.",
            "S.Get uses other.Stamp.",
        )

    def test_a_stream_from_the_client_is_refused(self) -> None:
        self.assert_refused(
            "message M {} service S { rpc Upload(stream M) returns (M); }",
            "S.Upload takes a stream.",
        )

    def test_proto2_and_its_extensions_are_refused(self) -> None:
        self.assert_refused(
            "message M { extensions 5; } extend M { optional int32 extra = 5; }",
            "The syntax must be proto3.",
            "extra is an extension.",
            head='syntax = "proto2"; package sakkok.v1;',
        )

    def test_another_package_is_refused(self) -> None:
        self.assert_refused("", "The package must be sakkok.v1.", head=OTHER_PACKAGE)


if __name__ == "__main__":
    unittest.main()
