"""Runs the window on an X server of its own, and reads its UI map."""

import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from programs import Build, environment, scratch_folder
from wire import PATIENCE_SECONDS

OFFLINE_NAME = "Kitalált Ábel"
OFFLINE_MOVES = ("e3-e4", "c5-d5")


class Window:
    def __init__(self, scratch: Path, variables: dict[str, str], cleanup: ExitStack) -> None:
        self._scratch, self._variables, self._cleanup = scratch, variables, cleanup

    def open(self, program: Path, *arguments: str | Path) -> None:
        self._start(
            "sh", "-c", "exec Xvfb -displayfd 1 -screen 0 1600x1000x24 -noreset -nolisten tcp >x"
        )
        self.wait_until("the X server", lambda: self._read("x").endswith("\n"))
        self._variables["DISPLAY"] = ":" + self._read("x").strip()
        self._start("openbox", "--sm-disable", "--startup", "touch managed")
        self.wait_until("the window manager", (self._scratch / "managed").exists)
        self._program = self._start(program, "--ui-map", self._scratch / "map", *arguments)
        self.wait_until("the window", lambda: "window/active" in self.controls())

    def _start(self, *command: str | Path) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(command, env=self._variables, cwd=self._scratch)
        self._cleanup.callback(process.wait)
        self._cleanup.callback(process.terminate)
        return process

    def _read(self, name: str) -> str:
        file = self._scratch / name
        return file.read_text(encoding="utf-8") if file.exists() else ""

    def controls(self) -> dict[str, list[str]]:
        """By name: x, y, width, height, enabled and text."""
        rows = (line.split("\t") for line in self._read("map").split("\n") if line)
        return {name: fields for name, *fields in rows}

    def wait_until(self, what: str, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise AssertionError(f"Waited in vain for {what}.\n{self._read('map')}")
            time.sleep(0.05)

    def wait_for_text(self, text: str) -> None:
        self.wait_until(
            text, lambda: any(text in fields[-1] for fields in self.controls().values())
        )

    def xdotool(self, *words: str) -> None:
        """Two maps on, the program has handled it."""
        subprocess.run(
            ["xdotool", *words], env=self._variables, check=True, timeout=PATIENCE_SECONDS
        )
        fresh = int(self.controls()["serial"][-1]) + 2
        self.wait_until("an answer", lambda: int(self.controls()["serial"][-1]) >= fresh)

    def click(self, name: str) -> None:
        self.wait_until(name, lambda: name in self.controls())
        self.xdotool("mousemove", *self.controls()[name][:2])
        self.xdotool("mousemove", *self.controls()[name][:2], "click", "1")

    def choose(self, name: str, *keys: str) -> None:
        self.click(name)
        self.xdotool("key", *keys, "Return")

    def find(self, pattern: str) -> str:
        """The name of a control that has a number in it."""

        def names() -> list[str]:
            return [name for name in self.controls() if re.fullmatch(pattern, name)]

        self.wait_until(pattern, lambda: bool(names()))
        return names()[0]

    def type(self, text: str) -> None:
        # xdotool loses letters that the keyboard lacks, so all go in by GTK's Ctrl+Shift+U.
        self.xdotool(
            "key", *(key for c in text for key in ("ctrl+shift+u", *f"{ord(c):x}", "space"))
        )

    def quit(self) -> None:
        subprocess.run(["xdotool", "key", "alt+F4"], env=self._variables, check=True)
        self._program.wait(PATIENCE_SECONDS)


@contextmanager
def opened_window(build: Build, home: Path, *arguments: str | Path) -> Iterator[Window]:
    with scratch_folder() as scratch, ExitStack() as cleanup:
        alone = {
            "HOME": os.fspath(scratch),
            "XDG_CONFIG_HOME": os.fspath(scratch),
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }
        (scratch / ".asoundrc").write_text("pcm.!default { type null }\n", encoding="utf-8")
        window = Window(scratch, {**environment(home), **alone}, cleanup)
        window.open(build.program("sakk"), *arguments)
        yield window


def open_a_table(window: Window) -> None:
    window.click("nav.club/lobby")
    window.click("lobby.new")
    window.choose("friendly.variant", "End")
    window.choose("friendly.clock", "End", "Up")
    window.choose("friendly.seat2", "Down")
    window.click("friendly.random")
    window.click("dialog.ok")
    window.choose(window.find(r"lobby\.table/\d+/level"), "End")


def skip_a_puzzle(window: Window) -> None:
    window.click("nav.help")
    window.click("help.topics/1")
    while "puzzle.skip" not in window.controls():
        window.xdotool("key", "Down")
    window.click("puzzle.skip")


def play_offline(window: Window) -> None:
    """One game to its end, and the beginning of another."""

    def play(*moves: str) -> None:
        window.click("setup.start")
        for move in moves:
            for cell in move.split("-"):
                window.click(f"board/{cell}")
            window.wait_for_text(move)

    window.click("nav.offline")
    window.click("setup.name.red")
    window.type(OFFLINE_NAME)
    for army in ("white", "green"):
        window.choose(f"setup.seat.{army}", "Home")
    window.click("setup.clocks")
    play("h3-h4")
    for _ in range(3):
        window.click("offline.resign")
        window.click("dialog.ok")
    window.click("offline.new")
    play(*OFFLINE_MOVES)


def leave_traces(build: Build, home: Path) -> None:
    """Does all that the window remembers, changes the preferences, and closes it."""
    with opened_window(build, home) as window:
        open_a_table(window)
        skip_a_puzzle(window)
        play_offline(window)
        board = (("alt+b", option) for option in "pkirfcnas")
        for menu, item in (*board, ("alt+v", "d"), ("alt+v", "m")):
            window.xdotool("key", menu)
            window.xdotool("key", item)
        window.quit()
