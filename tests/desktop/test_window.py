"""The idle window under a real window manager. `scripts/checks/desktop` runs this."""

import json
import os
import struct
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

# Has the program look for gamepads under its current folder.
REDIRECT = """#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>
int open64(const char *path, int flags, int mode) {
    int (*real)(const char *, int, int) = dlsym(RTLD_NEXT, "open64");
    return real(path + (strstr(path, "/input/js") != 0), flags, mode);
}"""
XBOX_PAD = {
    "capabilities/key": "7cdb000000000000 0 0 0 0",
    "capabilities/abs": "3003f",
    "id/vendor": "045e",
}
PAD_B = 1


def run(command: str) -> str:
    return subprocess.check_output(command, shell=True, text=True).strip()


class Window(unittest.TestCase):
    def open(self, *arguments: str, dpi: int = 96) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shim = self.folder / "redirect.so"
        compiler = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", str(shim)]
        subprocess.run(compiler, input=REDIRECT, text=True, check=True)
        run(f"echo Xft.dpi: {dpi} | xrdb -nocpp -merge")
        self.arcade = subprocess.Popen(
            [os.environ["ARCADE_BIN"], "--trace", "--scene", "deck-pause", *arguments],
            cwd=self.folder,
            env={**os.environ, "LD_PRELOAD": str(shim)},
            stdout=self.enterContext((self.folder / "trace").open("w")),
        )
        self.addCleanup(self.arcade.wait)
        self.addCleanup(self.arcade.kill)
        self.until("the pause menu", self.button)
        self.window = run("xdotool search --sync --onlyvisible --class pocket-arcade")
        self.until("rest", self.is_idle)

    def until(self, what: str, holds: Callable[[], object]) -> None:
        deadline = time.monotonic() + 60
        while not holds():
            self.assertLess(time.monotonic(), deadline, f"waited in vain for {what}")
            time.sleep(0.2)

    def button(self) -> dict[str, Any]:
        lines = (self.folder / "trace").read_text().split("\n")[:-1]
        widgets = json.loads(lines[-1])["widgets"] if lines else []
        return next((widget for widget in widgets if widget["id"] == "pause.resume"), {})

    def is_laid_out_for(self, width: int) -> bool:
        return bool(abs(self.button()["x"] * 2 + self.button()["w"] - width) < 2)

    def is_idle(self) -> bool:
        def ticks() -> list[str]:
            return Path(f"/proc/{self.arcade.pid}/stat").read_text().split()[13:15]

        before = ticks()
        time.sleep(1.5)
        return ticks() == before

    def test_it_follows_resizing_and_fullscreen(self) -> None:
        self.open("--size", "360x640")
        run(f"xdotool windowsize {self.window} 800 450")
        self.until("the new size", lambda: self.is_laid_out_for(800))
        screen_width = int(run("xdotool getdisplaygeometry").split()[0])
        for width in [screen_width, 800]:
            self.until("rest", self.is_idle)
            run("xdotool key F11")
            self.until(f"a width of {width}", partial(self.is_laid_out_for, width))

    def test_it_is_drawn_again_after_being_minimised(self) -> None:
        self.open("--size", "360x640")
        run(f"xdotool windowminimize --sync {self.window}")
        self.until("rest", self.is_idle)
        run(f"xdotool windowactivate --sync {self.window}")
        # Openbox animates the window back, and a clipped window cannot be photographed.
        self.until("rest", self.is_idle)
        colours = f"import -window {self.window} -format %k info:"
        self.until("a picture", lambda: int(run(colours)) > 100)

    def test_a_dense_screen_gets_a_larger_window_and_buttons(self) -> None:
        self.open(dpi=120)
        self.until("a larger window", lambda: self.is_laid_out_for(1600))
        self.assertAlmostEqual(self.button()["h"], 56 * 1.25, places=1)

    def test_a_gamepad_plugged_in_later_wakes_it_and_lets_it_rest(self) -> None:
        self.open("--size", "360x640")
        device = self.folder / "dev/input/js0"
        device.parent.mkdir(parents=True)
        os.mkfifo(device)
        pad = self.enterContext(device.open("r+b", buffering=0))
        for name, text in XBOX_PAD.items():
            file = self.folder / "sys/class/input/js0/device" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
        tap = b"".join(struct.pack("IhBB", 0, down, 1, PAD_B) for down in [1, 0])
        pad.write(tap)
        self.until("B to close the menu", lambda: not self.button())
        pad.write(tap)
        self.until("B to open it again", self.button)
        self.until("rest", self.is_idle)
