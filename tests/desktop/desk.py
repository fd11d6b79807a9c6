"""Runs the real window on the display that `scripts/checks/desktop` provides."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any


def run(command: str) -> str:
    return subprocess.check_output(command, shell=True, text=True).strip()


class DeskTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *arguments: str, dpi: int = 96, **environment: str) -> None:
        run(f"echo Xft.dpi: {dpi} | xrdb -nocpp -merge")
        self.arcade = subprocess.Popen(
            [os.environ["ARCADE_BIN"], "--trace", "--lang", "en", "--data-dir", "data", *arguments],
            cwd=self.folder,
            env={**os.environ, **environment},
            stdout=self.enterContext((self.folder / "trace").open("w")),
        )
        self.addCleanup(self.arcade.wait)
        self.addCleanup(self.arcade.kill)
        self.until("a screen", lambda: self.screen()["widgets"])
        self.window = run("xdotool search --sync --onlyvisible --class pocket-arcade")

    def until(self, what: str, holds: Callable[[], object]) -> None:
        deadline = time.monotonic() + 60
        while not holds():
            shown = [(widget["id"], widget["label"]) for widget in self.screen()["widgets"]]
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}: {shown}")
            time.sleep(0.2)

    def screen(self) -> dict[str, Any]:
        lines = (self.folder / "trace").read_text().split("\n")[:-1]
        return dict(json.loads(lines[-1])) if lines else {"widgets": [], "state": None}

    def find(self, name: str) -> dict[str, Any]:
        return next((widget for widget in self.screen()["widgets"] if widget["id"] == name), {})

    def says(self, text: str) -> bool:
        return any(text in widget["label"] for widget in self.screen()["widgets"])

    def point_at(self, name: str) -> None:
        def is_settled() -> bool:
            before = self.find(name)
            time.sleep(0.5)
            return bool(before.get("ready")) and before == self.find(name)

        self.until(name, is_settled)
        widget = self.find(name)
        x, y = widget["x"] + widget["w"] / 2, widget["y"] + widget["h"] / 2
        run(f"xdotool mousemove --window {self.window} {x:.0f} {y:.0f}")

    def click(self, name: str) -> None:
        self.point_at(name)
        run("xdotool click 1")

    def is_idle(self) -> bool:
        """Whether the thread that draws takes no processor time."""

        def ticks() -> list[str]:
            pid = self.arcade.pid
            return Path(f"/proc/{pid}/task/{pid}/stat").read_text().split()[13:15]

        before = ticks()
        time.sleep(1.5)
        return ticks() == before
