"""The idle window under a real window manager. `scripts/checks/desktop` runs this."""

import os
import struct
import subprocess
from functools import partial
from typing import Any

from desk import DeskTest, run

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


class Window(DeskTest):
    def open(self, *arguments: str, dpi: int = 96) -> None:
        shim = self.folder / "redirect.so"
        compiler = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", str(shim)]
        subprocess.run(compiler, input=REDIRECT, text=True, check=True)
        self.start("--scene", "deck-pause", *arguments, dpi=dpi, LD_PRELOAD=str(shim))
        self.until("the pause menu", self.button)
        self.until("rest", self.is_idle)

    def button(self) -> dict[str, Any]:
        return self.find("pause.resume")

    def is_laid_out_for(self, width: int) -> bool:
        return bool(abs(self.button()["x"] * 2 + self.button()["w"] - width) < 2)

    def test_it_opens_as_it_was_left_unless_given_a_size(self) -> None:
        def reopen(left_as: str, *arguments: str) -> None:
            file = self.folder / "data/window.json"
            self.until(left_as, lambda: file.exists() and left_as in file.read_text())
            self.arcade.kill()
            self.arcade.wait()
            self.start(*arguments)

        def expect(size: str) -> None:
            self.until(size, lambda: size in run(f"xdotool getwindowgeometry {self.window}"))

        self.start()
        self.assertEqual(run(f"xdotool getwindowname {self.window}"), "Pocket Arcade")
        run(f"xdotool windowsize {self.window} 700 450")
        reopen('"width":700')
        expect("700x450")
        # The window manager's own shortcut, which the arcade is not told of.
        run(f"wmctrl -ir {self.window} -b add,fullscreen")
        reopen('"fullscreen":true', "--size", "360x640")
        expect("360x640")
        reopen('"fullscreen":true')
        expect(run("xdotool getdisplaygeometry").replace(" ", "x"))
        self.until("rest", self.is_idle)
        run("xdotool key F11")
        expect("700x450")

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
