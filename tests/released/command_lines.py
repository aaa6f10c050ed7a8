"""The programs' commands and flags, as their --help lists them."""

import re
from collections.abc import Iterator

from programs import Build, run
from wire import Json

PROGRAMS = ("sakk", "sakk-engine", "sakk-server", "sakkctl")
# In a line of --help: the name, what stands for its value, and the explanation after a wide gap.
ITEM = re.compile(r"^  (\S+) ?(.*?)(?:  .*)?$", re.MULTILINE)


def read_help(build: Build, command: str) -> tuple[Json, list[str]]:
    """A command's arguments and flags, and its subcommands."""
    program, *words = command.split()
    text = run(build.program(program), *words, "--help").decode()
    # An unknown word before --help gets the help of the command above it.
    if not re.search(rf"^Usage: \S*{re.escape(command)}( |$)", text, re.MULTILINE):
        raise AssertionError(f"There is no command `{command}`.")
    arguments, flags, subcommands = [], {}, []
    for heading, lines in re.findall(r"^(\S.*):\n((?:  .*\n)+)", text, re.MULTILINE):
        for name, value in ITEM.findall(lines):
            if heading == "Positionals":
                arguments.append(
                    {"name": name, "required": "REQUIRED" in value, "list": "..." in value}
                )
            elif name.startswith("-"):
                for spelling in re.sub("{.*}", "", name).split(","):
                    flags[spelling] = {
                        "value": value.split(" ")[0],
                        "required": "REQUIRED" in value,
                    }
            elif heading == "Subcommands":
                subcommands.append(f"{command} {name}")
    return {"command": command, "arguments": arguments, "flags": flags}, subcommands


def all_commands(build: Build, commands: tuple[str, ...] = PROGRAMS) -> Iterator[Json]:
    for command in commands:
        description, subcommands = read_help(build, command)
        yield description
        yield from all_commands(build, tuple(subcommands))


def command_differences(old: Json, new: Json) -> Iterator[str]:
    """What would break a command line that was right for `old`."""
    for name, flag in old["flags"].items():
        if name not in new["flags"]:
            yield f"{name} is gone"
            continue
        before, now = flag["value"], new["flags"][name]["value"]
        loses_choice = "|" in before and "|" in now and set(before.split("|")) - set(now.split("|"))
        if bool(before) != bool(now) or loses_choice:
            yield f"{name} took {before or 'nothing'}, and takes {now or 'nothing'}"
    for name, flag in new["flags"].items():
        if flag["required"] and not old["flags"].get(name, {}).get("required"):
            yield f"{name} is required now"

    for index, argument in enumerate(old["arguments"]):
        if argument["name"] not in [other["name"] for other in new["arguments"][index:][:1]]:
            yield f"{argument['name']} is no longer argument {index + 1}"
        elif argument["list"] and not new["arguments"][index]["list"]:
            yield f"{argument['name']} is no longer a list"
    required = {argument["name"] for argument in old["arguments"] if argument["required"]}
    for argument in new["arguments"]:
        if argument["required"] and argument["name"] not in required:
            yield f"{argument['name']} is required now"
