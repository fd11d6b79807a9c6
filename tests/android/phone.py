"""Runs the APK's library under qemu, making the calls that the Java makes on a phone."""

import json
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = "lib/arm64-v8a/libpocket_arcade.so"
WIDTH, HEIGHT, DENSITY = 1080, 2400, 3
TOP_INSET, BOTTOM_INSET = 130, 70
KEYCODE_BACK = 4
TOUCH_MOVED, TOUCH_ENDED, TOUCH_STARTED = 0, 1, 2
MINIQUAD = "Java_quad_1native_QuadNative_"
GAME = "Java_games_pocketarcade_Game_"
PATIENCE_SECONDS = 90

# glibc stands in for Android's C library. These are the functions in which they differ.
OWN_FUNCTIONS = {
    "pthread_attr_init": "{ return 0; }",
    "pthread_attr_destroy": "{ return 0; }",
    "pthread_attr_setstacksize": "{ return 0; }",
    "pthread_create": '{ return ((int (*)())find("pthread_create"))(a, 0L, c, d); }',
    "clock_gettime": '{ return ((int (*)())find("phone_clock"))(a, b); }',
    # A disk slow enough that a save which is not waited for is lost.
    "fsync": '{ return ((int (*)())find("usleep"))(100000); }',
    "sysconf": "{ return (int)a == 39 || (int)a == 40 ? 4096 : 2; }",
    "__system_property_get": "{ return *(char *)b = 0; }",
}
GLIBC_NAMES = {"__errno": "__errno_location", "strerror_r": "__xpg_strerror_r"}
MAIN = """void *dlsym(void *, const char *); int run_phone(const char *);
void *find(const char *name) { return dlsym(0, name); }
int main(int count, char **arguments) { return run_phone(arguments[1]); }"""

T = TypeVar("T")
Point = tuple[float, float]


def centre(widget: dict[str, Any]) -> Point:
    return widget["x"] + widget["w"] / 2, widget["y"] + widget["h"] / 2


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
    """One run of the app. `system` also holds the unpacked APK. `methods` are its services'."""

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
        self.answer("utcOffset", "0")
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
        self.call(MINIQUAD + "activityOnCreate", 1)

    def call(
        self, native: str, a: int = 0, b: int = 0, c: int = 0, x: float = 0, y: float = 0
    ) -> None:
        print(native, a, b, c, x, y, file=self.process.stdin, flush=True)

    def close(self) -> None:
        try:
            self.process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            self.process.kill()

    def tell(self, native: str, *numbers: int, at: Point = (0, 0)) -> None:
        a, b, c = [*numbers, 0, 0, 0][:3]
        self.call(MINIQUAD + native, a, b, c, *at)
        self.call(GAME + "wake")

    def show(self) -> None:
        self.tell("surfaceOnSurfaceCreated", 1)
        self.resize(WIDTH, HEIGHT)

    def resize(self, width: int, height: int) -> None:
        self.tell("surfaceOnSurfaceChanged", 1, width, height)

    def stop(self) -> None:
        self.tell("activityOnPause")
        self.call(GAME + "awaitRest")

    def resume(self) -> None:
        self.show()
        self.tell("activityOnResume")

    def back(self) -> None:
        self.tell("surfaceOnKeyDown", KEYCODE_BACK)
        self.tell("surfaceOnKeyUp", KEYCODE_BACK)

    def touch(self, finger: int, phase: int, at: Point) -> None:
        self.tell("surfaceOnTouch", finger, phase, at=at)

    def settled(self, name: str) -> dict[str, Any]:
        """A widget, once it has stayed in its place for as long as a player would look at it."""

        def look() -> dict[str, Any] | None:
            before = self.widget(name)
            time.sleep(0.5)
            return before if before == self.widget(name) and before["ready"] else None

        return self.wait(f"{name} to stop moving", look)

    def tap(self, name: str) -> None:
        at = centre(self.settled(name))
        self.touch(0, TOUCH_STARTED, at)
        self.touch(0, TOUCH_ENDED, at)

    def drag(self, start: Point, end: Point) -> None:
        self.touch(0, TOUCH_STARTED, start)
        for part in range(1, 9):
            time.sleep(0.03)
            x, y = (a + (b - a) * part / 8 for a, b in zip(start, end, strict=True))
            self.touch(0, TOUCH_MOVED, (x, y))
        self.touch(0, TOUCH_ENDED, end)

    def frames_until(
        self, dragging: Iterable[list[Point]], act: Callable[[], None], answer: str
    ) -> int:
        """Moves fingers once a frame, acts, and counts the frames until a widget shows."""
        self.call("hold")
        for frame, fingers in enumerate(dragging):
            for finger, at in enumerate(fingers):
                self.touch(finger, TOUCH_MOVED if frame else TOUCH_STARTED, at)
            self.call("step")
        act()
        self.call("mark")
        self.call("release")
        acted = int(self.wait("the drag", lambda: self.lines("marks"), patience=4)[-1])
        self.widget(answer)
        shown = (self.home / "output").read_bytes().index(f'"{answer}"'.encode())

        def count() -> int | None:
            ends = enumerate(self.lines("printed")[acted:], 1)
            return next((frames for frames, end in ends if int(end) > shown), None)

        return self.wait("that frame's swap", count)

    def answer(self, method: str, answer: str | bytes) -> None:
        draft = self.home / "answer"
        draft.write_bytes(answer.encode("utf-16-le") if isinstance(answer, str) else answer)
        draft.rename(self.home / "answers" / method)

    def post(self, method: str, **message: object) -> None:
        self.answer(method, json.dumps(message))
        self.call(GAME + "wake")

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

    def state_where(self, what: str, holds: Callable[[dict[str, Any]], object]) -> dict[str, Any]:
        def look() -> dict[str, Any] | None:
            state = self.screen()["state"]
            return state if state and holds(state) else None

        return self.wait(what, look)

    def wait(self, what: str, look: Callable[[], T | None], patience: int = 1) -> T:
        deadline = time.monotonic() + PATIENCE_SECONDS * patience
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
