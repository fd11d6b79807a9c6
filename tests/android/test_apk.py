"""Checks the APK, and plays its library under qemu. `scripts/checks/apk` runs this."""

import json
import os
import re
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from phone import BOTTOM_INSET, DENSITY, HEIGHT, LIBRARY, ROOT, TOP_INSET, Phone, build_system

APK = ROOT / "dist/pocket-arcade.apk"
HOST = os.environ["ARCADE_BIN"]
PAGE_BYTES = 16_384
SYSTEM = Path(tempfile.mkdtemp())
ACTIVITY = "games.pocketarcade.ArcadeActivity"
# Each method in classes.dex, as (class, name, signature, access).
METHODS: list[tuple[str, str, str, str]] = []


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, errors="replace")


def setUpModule() -> None:
    unittest.addModuleCleanup(run, "rm", "-r", SYSTEM)
    with zipfile.ZipFile(APK) as apk:
        apk.extractall(SYSTEM)
    member = r"\(in L(\S+);\)\s+name +: '(.*)'\s+type +: '(\(.*)'\s+access +: (.*)"
    METHODS.extend(re.findall(member, run("dexdump", SYSTEM / "classes.dex")))
    build_system(SYSTEM)


class Package(unittest.TestCase):
    def test_it_is_signed_and_at_most_5_mb(self) -> None:
        self.assertIn("Scheme v2): true", run("apksigner", "verify", "-v", APK))
        self.assertLessEqual(APK.stat().st_size, 5_000_000)

    def test_it_has_our_icon_and_notices_and_asks_for_no_permission(self) -> None:
        badging = run("aapt", "dump", "badging", APK)
        self.assertIn(f"launchable-activity: name='{ACTIVITY}'", badging)
        self.assertIn("icon='res/mipmap-anydpi-v26/icon.xml'", badging)
        self.assertIn("native-code: 'arm64-v8a'", badging)
        self.assertNotIn("permission", badging)
        self.assertIn("SIL OPEN FONT LICENSE", (SYSTEM / "assets/NOTICES.txt").read_text())

    def test_it_is_aligned_for_phones_with_16_kb_pages(self) -> None:
        run("zipalign", "-c", "4", APK)
        manifest = run("aapt", "dump", "xmltree", APK, "AndroidManifest.xml")
        self.assertRegex(
            manifest, r"extractNativeLibs.*0xffffffff", "a compressed library must be unpacked"
        )
        with zipfile.ZipFile(APK) as apk:
            self.assertEqual(apk.getinfo("resources.arsc").compress_type, zipfile.ZIP_STORED)
        segments = run("readelf", "-lW", SYSTEM / LIBRARY)
        self.assertEqual(set(re.findall(r"LOAD .* (\w+)", segments)), {hex(PAGE_BYTES)})
        self.assertNotIn(" TLS ", segments, "Android before 10 cannot load native thread-locals")

    def test_the_library_exports_exactly_the_native_methods(self) -> None:
        declared = {name for _, name, _, access in METHODS if "NATIVE" in access}
        symbols = run("readelf", "--dyn-syms", "-W", SYSTEM / LIBRARY)
        self.assertIn("activityOnCreate", declared)
        self.assertEqual(set(re.findall(r"Java_quad_1native_QuadNative_(\w+)", symbols)), declared)


class Play(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, arguments: str, locale: str = "en-GB") -> Phone:
        own = {
            name: kind for owner, name, kind, _ in METHODS if owner.replace("/", ".") == ACTIVITY
        }
        phone = Phone(SYSTEM, self.home, own, arguments, locale)
        self.addCleanup(phone.close)
        return phone

    def open(self, arguments: str = "", locale: str = "en-GB") -> Phone:
        phone = self.start(f"--trace {arguments}", locale)
        phone.show()
        return phone

    def record(self, game: str) -> Path:
        file = self.home / f"{game}.txt"
        run(
            HOST,
            "sim",
            game,
            "--bot",
            "random",
            "--runs",
            "1",
            "--seed",
            "7",
            "--json",
            "--record",
            file,
        )
        return file

    def test_each_game_computes_the_same_run_as_on_this_computer(self) -> None:
        for game in ["lift", "tank", "deck"]:
            with self.subTest(game):
                replay = self.record(game)
                phone = self.start(f"replay {replay.name} --verify")
                phone.close()
                self.assertEqual(
                    phone.screen(), json.loads(run(HOST, "replay", replay, "--verify"))
                )

    def test_the_launcher_follows_the_language_density_and_insets(self) -> None:
        phone = self.open(locale="ko-KR")
        settings = phone.widget("settings")
        self.assertEqual((settings["label"], round(settings["w"])), ("설정", 48 * DENSITY))
        for widget in phone.screen()["widgets"]:
            self.assertGreaterEqual(widget["y"], TOP_INSET, widget)
            self.assertLessEqual(widget["y"] + widget["h"], HEIGHT - BOTTOM_INSET, widget)
        phone.wait("a draw call", lambda: any(map(int, phone.lines("frames"))))

    def test_back_goes_up_one_screen_and_then_leaves(self) -> None:
        phone = self.open()
        phone.tap("settings")
        phone.widget("settings.tab.1")
        phone.back()
        phone.widget("open.lift")
        self.assertIsNone(phone.told("leave"))
        phone.back()
        phone.wait("the app to leave", lambda: phone.told("leave") is not None)

    def test_in_the_background_it_saves_falls_silent_and_rests(self) -> None:
        phone = self.open("tank --seed 1")
        phone.wait("sound", lambda: phone.lines("loudness"))
        phone.wait("play", lambda: phone.screen()["state"]["tick"] > 0)
        phone.pause()
        phone.wait("rest", phone.is_asleep)
        self.assertEqual(phone.lines("playing")[-1], "0")
        paused = phone.screen()["state"]
        phone.resume()
        phone.wait("the mixer", lambda: phone.lines("playing")[-1] == "1")
        phone.widget("pause.resume")
        phone.close()

        phone = self.open()
        phone.tap("continue.tank")
        self.assertEqual(phone.wait("the run", lambda: phone.screen()["state"]), paused)

    def test_a_pasted_code_opens_and_other_text_is_explained(self) -> None:
        phone = self.open()
        for text, answer in [("🎮", "alert.0"), (self.record("deck").read_text(), "replay.leave")]:
            phone.answer("clipboardText", text)
            for button in ["scores", "scores.replay", "code.0", answer]:
                phone.tap(button)

    def test_a_result_is_shared_as_a_code_and_as_a_file(self) -> None:
        phone = self.open("--scene tank-results")
        for button in ["results.share", "share.0", "results.share", "share.1"]:
            phone.tap(button)
        name = phone.wait("a shared file", lambda: phone.told("shareFile"))
        self.assertEqual(
            (self.home / "cache/shared" / name).read_text().strip(), phone.told("shareText")
        )

    def test_the_poster_is_shared_as_a_picture(self) -> None:
        phone = self.open("--scene lift-poster")
        phone.tap("lift.poster.save")
        name = phone.wait("a shared file", lambda: phone.told("shareFile"))
        self.assertTrue(name.endswith(".png"), name)
        self.assertEqual((self.home / "cache/shared" / name).read_bytes()[:4], b"\x89PNG")
