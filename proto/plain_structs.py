"""Writes plain C++ structs for the messages of the API, with their conversions to protobuf's.

Usage: plain_structs.py DESCRIPTOR_SET OUTPUT_FOLDER

Protobuf's headers cost seconds in every file that includes them. With these structs only the
conversions do, and server, stores and screens handle ordinary values with strong types.
What a plain struct cannot represent is refused, and nothing is written.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

# Debian 12 has no type stubs for protobuf.
from google.protobuf.descriptor_pb2 import (  # type: ignore[import]
    DescriptorProto,
    EnumDescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
    FileDescriptorSet,
    ServiceDescriptorProto,
)

Field: TypeAlias = FieldDescriptorProto
PACKAGE = "sakkok.v1"
NOTICE = "// Written by proto/plain_structs.py. The comments are in the .proto file.\n"

SCALARS = {
    Field.TYPE_BOOL: "bool",
    Field.TYPE_INT32: "int",
    Field.TYPE_INT64: "std::int64_t",
    Field.TYPE_DOUBLE: "double",
    Field.TYPE_STRING: "std::string",
    Field.TYPE_BYTES: "std::string",
}

# The end of an int64 field's name chooses its type.
STRONG_TYPES = {
    "account_ids?": "AccountId",
    "championship_ids?": "ChampionshipId",
    "season_ids?": "SeasonId",
    "game_ids?": "GameId",
    "dispute_ids?": "DisputeId",
    "ms": "Millis",
    "time": "WallTime",
    "instant": "Instant",
}

# These are the engine's own types, which have no "unspecified".
ENGINE_ENUMS = {"Variant", "Army"}


def last(dotted: str) -> str:
    return dotted.rsplit(".", 1)[-1]


def is_repeated(field: Field) -> bool:
    return bool(field.label == Field.LABEL_REPEATED)


def is_optional(field: Field) -> bool:
    return bool(field.proto3_optional)


def reaches(file: FileDescriptorProto, start: str, goal: str) -> bool:
    """Whether the message `start` is the message `goal`, or has it among its parts."""
    unseen = {message.name: message for message in file.message_type}

    def visit(name: str) -> bool:
        fields = unseen.pop(name).field if name in unseen else []
        return name == goal or any(visit(last(field.type_name)) for field in fields)

    return visit(start)


def is_foreign(type_name: str) -> bool:
    return type_name != f".{PACKAGE}.{last(type_name)}"


def field_refusal(file: FileDescriptorProto, message: DescriptorProto, field: Field) -> str | None:
    maps = {nested.name for nested in message.nested_type if nested.options.map_entry}
    if field.HasField("oneof_index") and not is_optional(field):
        return "is in a oneof. Use optional fields."
    if last(field.type_name) in maps:
        return "is a map. Use a repeated message with a key and a value."
    if field.type_name and is_foreign(field.type_name):
        return f"has the type {field.type_name[1:]}. Use one from the top level of {PACKAGE}."
    if not field.type_name and field.type not in SCALARS:
        names = [Field.Type.Name(kind).removeprefix("TYPE_").lower() for kind in (field.type, *SCALARS)]
        return f"has the type {names[0]}. Use one of {', '.join(names[1:])}."
    if reaches(file, last(field.type_name), message.name):
        return f"makes {message.name} a part of itself. Refer to the other by an id."
    return None


def refusals(file: FileDescriptorProto) -> Iterator[str]:
    """What is in the file that plain structs cannot represent, and what to write instead."""
    if file.syntax != "proto3":
        yield "The syntax must be proto3."
    if file.package != PACKAGE:
        yield f"The package must be {PACKAGE}."
        return
    for scope in (file, *file.message_type):
        for extension in scope.extension:
            yield f"{extension.name} is an extension. Use an ordinary field."
    for message in file.message_type:
        own_types = [nested for nested in message.nested_type if not nested.options.map_entry]
        for nested in (*own_types, *message.enum_type):
            yield f"{message.name}.{nested.name} is a nested type. Move it to the top level."
        for field in message.field:
            if refusal := field_refusal(file, message, field):
                yield f"{message.name}.{field.name} {refusal}"
    for service in file.service:
        for method in service.method:
            name = f"{service.name}.{method.name}"
            if method.client_streaming:
                yield f"{name} takes a stream. Send the parts in calls of their own."
            for type_name in filter(is_foreign, (method.input_type, method.output_type)):
                yield f"{name} uses {type_name[1:]}. Use a message from the top level of {PACKAGE}."


def element_type(field: Field) -> str:
    if field.type_name:
        return last(field.type_name)
    if field.type == Field.TYPE_INT64:
        for ending, strong_type in STRONG_TYPES.items():
            if re.search(f"(^|_){ending}$", field.name):
                return strong_type
    return SCALARS[field.type]


def member_type(field: Field) -> str:
    if is_repeated(field):
        return f"std::vector<{element_type(field)}>"
    return f"std::optional<{element_type(field)}>" if is_optional(field) else element_type(field)


def parts_first(file: FileDescriptorProto) -> list[DescriptorProto]:
    """C++ needs a struct's parts before the struct."""
    waiting = {message.name: message for message in file.message_type}

    def visit(name: str) -> Iterator[DescriptorProto]:
        if (message := waiting.pop(name, None)) is not None:
            for field in message.field:
                yield from visit(last(field.type_name))
            yield message

    return [message for name in list(waiting) for message in visit(name)]


def enum_declaration(enum: EnumDescriptorProto) -> str:
    prefix = re.sub("(?<!^)(?=[A-Z])", "_", enum.name).upper() + "_"
    values = ", ".join(
        f"{value.name.removeprefix(prefix).title().replace('_', '')} = {value.number}"
        for value in enum.value
    )
    return f"enum class {enum.name} {{ {values} }};\n"


def struct_declaration(message: DescriptorProto) -> str:
    name = message.name
    members = "".join(f"  {member_type(field)} {field.name}{{}};\n" for field in message.field)
    return f"struct {name} {{\n{members}  bool operator==(const {name}&) const = default;\n}};\n"


def rpc_declarations(package: str, service: ServiceDescriptorProto) -> Iterator[str]:
    for method in service.method:
        yield (
            f"struct {method.name} {{\n"
            f"  using Request = api::{last(method.input_type)};\n"
            f"  using Response = api::{last(method.output_type)};\n"
            f'  static constexpr const char* kPath = "/{package}.{service.name}/{method.name}";\n'
            f"  static constexpr bool kStreams = {str(method.server_streaming).lower()};\n"
            "};\n"
        )


def includes(file: FileDescriptorProto, suffix: str) -> str:
    return "".join(f'#include "api/{Path(name).stem}{suffix}"\n' for name in file.dependency)


def header(file: FileDescriptorProto) -> str:
    return "".join(
        [
            f'{NOTICE}#pragma once\n#include "proto/plain.h"\n{includes(file, ".h")}',
            "namespace sakkok::api {\n",
            *(enum_declaration(enum) for enum in file.enum_type if enum.name not in ENGINE_ENUMS),
            *(struct_declaration(message) for message in parts_first(file)),
            "namespace rpc {\n",
            *(rpc for service in file.service for rpc in rpc_declarations(file.package, service)),
            "}\n}\n",
        ]
    )


def writer_signature(message: DescriptorProto) -> str:
    return f"void write(const {message.name}& plain, v1::{message.name}& wire)"


def reader_signature(message: DescriptorProto) -> str:
    return f"void read(const v1::{message.name}& wire, {message.name}& plain)"


def wire_header(file: FileDescriptorProto) -> str:
    return "".join(
        [
            f'{NOTICE}#pragma once\n#include "api/{Path(file.name).stem}.h"\n',
            f'#include "{file.name.removesuffix(".proto")}.pb.h"\n{includes(file, ".wire.h")}',
            "namespace sakkok::api {\n",
            *(f"{writer_signature(m)};\n{reader_signature(m)};\n" for m in file.message_type),
            "}\n",
        ]
    )


def write_statement(field: Field) -> str:
    name = field.name
    if is_repeated(field):
        guard, value = f"for (const auto& item : plain.{name}) ", "item"
    elif is_optional(field):
        guard, value = f"if (plain.{name}) ", f"*plain.{name}"
    else:
        guard, value = "", f"plain.{name}"
    if field.type == Field.TYPE_MESSAGE:
        return f"{guard}write({value}, *wire.{'add' if is_repeated(field) else 'mutable'}_{name}());"
    value = f"to_wire({value})"
    if field.type == Field.TYPE_ENUM:
        value = f"static_cast<v1::{element_type(field)}>({value})"
    return f"{guard}wire.{'add' if is_repeated(field) else 'set'}_{name}({value});"


def read_statement(field: Field) -> str:
    name, element = field.name, element_type(field)
    source, target, guard = f"wire.{name}()", f"plain.{name}", ""
    if is_repeated(field):
        guard, source, target = f"for (const auto& item : {source}) ", "item", f"{target}.emplace_back()"
    elif is_optional(field):
        guard, target = f"if (wire.has_{name}()) ", f"{target}.emplace()"
    elif field.type == Field.TYPE_MESSAGE:
        guard = f"if (wire.has_{name}()) "
    if field.type == Field.TYPE_MESSAGE:
        return f"{guard}read({source}, {target});"
    return f'{guard}{target} = from_wire<{element}>({source}, "{name}");'


def conversions(message: DescriptorProto) -> str:
    def body(statements: list[str]) -> str:
        return "".join(f"  {line}\n" for line in statements or ["(void)plain, (void)wire;"])

    name = message.name
    return (
        f"{writer_signature(message)} {{\n{body([write_statement(f) for f in message.field])}}}\n"
        f"{reader_signature(message)} {{\n{body([read_statement(f) for f in message.field])}}}\n"
        f"template <> std::string serialise(const {name}& plain, Encoding encoding) {{\n"
        f"  v1::{name} wire;\n  write(plain, wire);\n  return serialise_wire(wire, encoding);\n}}\n"
        f"template <> {name} parse(std::string_view text, Encoding encoding) {{\n"
        f"  v1::{name} wire;\n  parse_wire(text, encoding, wire);\n"
        f"  {name} plain;\n  read(wire, plain);\n  return plain;\n}}\n"
    )


def source(file: FileDescriptorProto) -> str:
    return "".join(
        [
            f'{NOTICE}#include "api/{Path(file.name).stem}.wire.h"\n#include "proto/conversion.h"\n',
            "namespace sakkok::api {\n",
            *(conversions(message) for message in file.message_type),
            "}\n",
        ]
    )


def main(descriptor_set: str, output: str) -> None:
    (file,) = FileDescriptorSet.FromString(Path(descriptor_set).read_bytes()).file
    if refused := [f"{file.name}: {refusal}" for refusal in refusals(file)]:
        sys.exit("\n".join(["Plain structs cannot represent this:", *refused]))
    Path(output).mkdir(parents=True, exist_ok=True)
    for suffix, text in ((".h", header(file)), (".wire.h", wire_header(file)), (".cc", source(file))):
        Path(output, Path(file.name).stem + suffix).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
