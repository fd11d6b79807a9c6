"""Runs the APK's library under qemu, making the calls that GameView.java makes on a phone."""

import json
import os
import re
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = "lib/arm64-v8a/libpocket_arcade.so"
WIDTH, HEIGHT, DENSITY = 1080, 2400, 3
TOP_INSET, BOTTOM_INSET = 130, 70
KEYCODE_BACK = 4
TOUCH_ENDED, TOUCH_STARTED = 1, 2
PATIENCE_SECONDS = 90

# glibc stands in for Android's C library. These are the functions in which they differ.
OWN_FUNCTIONS = {
    "pthread_attr_init": "{ return 0; }",
    "pthread_attr_destroy": "{ return 0; }",
    "pthread_attr_setstacksize": "{ return 0; }",
    "pthread_create": '{ return ((int (*)())find("pthread_create"))(a, 0L, c, d); }',
    "sysconf": "{ return (int)a == 39 || (int)a == 40 ? 4096 : 2; }",
    "__system_property_get": "{ return *(char *)b = 0; }",
}
GLIBC_NAMES = {"__errno": "__errno_location", "strerror_r": "__xpg_strerror_r"}
MAIN = """void *dlsym(void *, const char *); int run_phone(const char *);
void *find(const char *name) { return dlsym(0, name); }
int main(int count, char **arguments) { return run_phone(arguments[1]); }"""

T = TypeVar("T")


def forwarded(name: str) -> str:
    if name in OWN_FUNCTIONS:
        return f"long {name}(long a, long b, long c, long d) {OWN_FUNCTIONS[name]}"
    return f"""static __attribute__((used)) void *to_{name};
        __attribute__((constructor)) static void find_{name}(void) {{
            to_{name} = find("{GLIBC_NAMES.get(name, name)}");
        }}
        asm(".text; .globl {name}; .type {name}, %function;"
            "{name}: adrp x16, to_{name}; ldr x16, [x16, :lo12:to_{name}]; br x16");"""


def build_system(folder: Path) -> None:
    """Makes the program `phone`, and the libraries that Android would provide."""

    def compile_c(output: str, source: str, *flags: str) -> None:
        command = ["aarch64-linux-gnu-gcc", "-fPIC", "-xc", "-", "-xnone", "-o", output, *flags]
        subprocess.run(command, input=source, text=True, cwd=folder, check=True)

    compile_c("libphone.so", Path(__file__).with_name("phone.c").read_text(), "-shared", "-lm")
    compile_c("phone", MAIN, "-rdynamic", "-Wl,--no-as-needed", "libphone.so", "-lm")
    for name in ["android", "log", "OpenSLES", "EGL"]:
        (folder / f"lib{name}.so").symlink_to("libphone.so")
    (folder / "versions").write_text("LIBC { global: *; };")
    imports = (ROOT / "scripts/android/imports.txt").read_text()
    for library in ["libc.so", "libm.so", "libdl.so"]:
        names = " ".join(re.findall(rf"^{library}: (.*)", imports, re.MULTILINE)).split()
        source = "\n".join(["void *find(const char *);", *map(forwarded, names)])
        linking = f"-Wl,--version-script=versions,-soname,{library}"
        compile_c(library, source, "-shared", "-nostdlib", "-fno-builtin", linking)


class Phone:
    """One run of the app. `system` also holds the unpacked APK. `methods` are its activity's."""

    def __init__(
        self, system: Path, home: Path, methods: dict[str, str], arguments: str, locale: str
    ) -> None:
        self.home = home
        for folder in ["methods", "answers", "calls"]:
            (home / folder).mkdir(parents=True, exist_ok=True)
        for name, signature in methods.items():
            (home / "methods" / name).write_text(signature)
        self.answer("savesFolder", str(home / "files"))
        self.answer("sharedFolder", str(home / "cache/shared"))
        self.answer("localeTag", locale)
        self.answer("density", f"{DENSITY}.0")
        self.answer("safeInsets", f"{TOP_INSET} 0 {BOTTOM_INSET} 0")
        qemu = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "-E", f"LD_LIBRARY_PATH={system}"]
        with (home / "output").open("w") as output:
            self.process = subprocess.Popen(
                [*qemu, system / "phone", system / LIBRARY],
                cwd=home,
                env={**os.environ, "POCKET_ARCADE_ARGS": arguments},
                stdin=subprocess.PIPE,
                stdout=output,
                text=True,
            )
        self.call("activityOnCreate", 1)

    def call(
        self, native: str, a: int = 0, b: int = 0, c: int = 0, x: float = 0, y: float = 0
    ) -> None:
        print(native, a, b, c, x, y, file=self.process.stdin, flush=True)

    def close(self) -> None:
        try:
            self.process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            self.process.kill()

    def show(self) -> None:
        self.call("surfaceOnSurfaceCreated", 1)
        self.call("surfaceOnSurfaceChanged", 1, WIDTH, HEIGHT)

    def pause(self) -> None:
        self.call("activityOnPause")
        self.call("surfaceOnSurfaceChanged", 1, WIDTH, HEIGHT)

    def resume(self) -> None:
        self.show()
        self.call("activityOnResume")

    def back(self) -> None:
        self.call("surfaceOnKeyDown", KEYCODE_BACK)
        self.call("surfaceOnKeyUp", KEYCODE_BACK)

    def tap(self, name: str) -> None:
        def settled() -> dict[str, Any] | None:
            before = self.widget(name)
            time.sleep(0.2)
            return before if before == self.widget(name) else None

        place = self.wait(f"{name} to stop moving", settled)
        for phase in [TOUCH_STARTED, TOUCH_ENDED]:
            self.call(
                "surfaceOnTouch",
                0,
                phase,
                x=place["x"] + place["w"] / 2,
                y=place["y"] + place["h"] / 2,
            )

    def answer(self, method: str, text: str) -> None:
        (self.home / "answers" / method).write_text(text, encoding="utf-16-le")

    def told(self, method: str) -> str | None:
        file = self.home / "calls" / method
        return file.read_text(encoding="utf-16-le") if file.exists() else None

    def lines(self, name: str) -> list[str]:
        file = self.home / name
        return (
            file.read_text(encoding="utf-8", errors="replace").split("\n")[:-1]
            if file.exists()
            else []
        )

    def screen(self) -> dict[str, Any]:
        """What `--trace` printed last."""
        lines = self.lines("output")
        return dict(json.loads(lines[-1])) if lines else {"widgets": [], "state": None}

    def find(self, name: str) -> dict[str, Any] | None:
        return next((widget for widget in self.screen()["widgets"] if widget["id"] == name), None)

    def widget(self, name: str) -> dict[str, Any]:
        return self.wait(name, lambda: self.find(name))

    def wait(self, what: str, look: Callable[[], T | None]) -> T:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (seen := look()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                shown = [widget["id"] for widget in self.screen()["widgets"]]
                raise AssertionError(
                    f"waited in vain for {what}; exit {self.process.poll()}, showing {shown}"
                )
            time.sleep(0.1)
        return seen

    def is_asleep(self) -> bool:
        """Whether a second passes with no frame and next to no processor time."""

        def work() -> tuple[int, int]:
            times = (
                Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")")[-1].split()[11:13]
            )
            return len(self.lines("frames")), sum(map(int, times))

        frames, ticks = work()
        time.sleep(1)
        return work()[0] == frames and work()[1] - ticks <= 2
