"""Checks the APK, and plays its library under qemu. `scripts/checks/apk` runs this."""

import json
import re
import struct
import unittest
import zipfile

from package import APK, HOST, PhoneTest, methods, run, unpacked
from phone import BOTTOM_INSET, DENSITY, HEIGHT, LIBRARY, ROOT, TOP_INSET, WIDTH

PAGE_BYTES = 16_384
ACTIVITY = "games.pocketarcade.ArcadeActivity"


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
        self.assertIn("SIL OPEN FONT LICENSE", (unpacked() / "assets/NOTICES.txt").read_text())

    def test_it_is_aligned_for_phones_with_16_kb_pages(self) -> None:
        run("zipalign", "-c", "4", APK)
        manifest = run("aapt", "dump", "xmltree", APK, "AndroidManifest.xml")
        self.assertRegex(
            manifest, r"extractNativeLibs.*0xffffffff", "a compressed library must be unpacked"
        )
        with zipfile.ZipFile(APK) as apk:
            self.assertEqual(apk.getinfo("resources.arsc").compress_type, zipfile.ZIP_STORED)
        segments = run("readelf", "-lW", unpacked() / LIBRARY)
        self.assertEqual(set(re.findall(r"LOAD .* (\w+)", segments)), {hex(PAGE_BYTES)})
        self.assertNotIn(" TLS ", segments, "Android before 10 cannot load native thread-locals")

    def test_the_library_exports_exactly_the_native_methods(self) -> None:
        declared = {
            f"{owner}/{name}".replace("_", "_1").replace("/", "_")
            for owner, name, _, access in methods()
            if "NATIVE" in access
        }
        symbols = run("readelf", "--dyn-syms", "-W", unpacked() / LIBRARY)
        self.assertIn("games_pocketarcade_Game_wake", declared)
        self.assertEqual(set(re.findall(r"Java_(\w+)", symbols)), declared)


class Play(PhoneTest):
    def test_each_game_computes_the_same_run_as_on_this_computer(self) -> None:
        for game in run(ROOT / "scripts/project.py", "games").split():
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
        self.assertEqual(phone.lines("samples"), ["0"], "multisampling is on")

    def test_a_still_screen_that_is_turned_draws_several_frames_and_then_none(self) -> None:
        phone = self.open("--scene deck-pause")
        phone.widget("pause.resume")
        phone.wait("rest", phone.is_asleep)
        upright = phone.lines("printed")[-1]
        phone.resize(HEIGHT, WIDTH)
        phone.wait("the new layout", lambda: phone.lines("printed")[-1] != upright)
        phone.wait("rest", phone.is_asleep)
        printed = phone.lines("printed")
        self.assertGreaterEqual(len(printed) - printed.index(upright) - printed.count(upright), 4)
        button = phone.widget("pause.resume")
        self.assertLess(button["y"] + button["h"], WIDTH)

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
        phone.stop()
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

    def test_the_save_is_on_the_disk_by_the_time_that_the_activity_has_stopped(self) -> None:
        phone = self.open("tank --seed 1")
        phone.state_where("play", lambda state: state["tick"] > 0)
        phone.stop()
        phone.close()
        stopped = phone.screen()["state"]

        phone = self.open()
        phone.tap("continue.tank")
        self.assertEqual(phone.state_where("the run", bool), stopped)

    def test_a_chosen_file_opens_and_one_that_did_not_come_is_explained(self) -> None:
        phone = self.open()
        for button in ["scores", "scores.replay", "code.1"]:
            phone.tap(button)
        phone.wait("the chooser", lambda: phone.told("pickFile") is not None)
        phone.stop()
        phone.post("takeChosenFile", name="gone.txt", path="gone.txt")
        phone.resume()
        phone.tap("alert.0")
        phone.settled("code.1")
        phone.wait("rest", phone.is_asleep)
        phone.post("takeChosenFile", name="run.txt", path=str(self.record("deck")))
        phone.widget("replay.leave")

    def test_a_name_is_typed_in_the_phones_field_and_drawn_in_its_letters(self) -> None:
        phone = self.open("tank")
        width, height, baseline = 40, 30, 22
        phone.answer(
            "drawText", struct.pack(">3H", width, height, baseline) + b"\xff" * width * height
        )
        for button in ["tank.editor", "tank.editor.name"]:
            phone.tap(button)
        field = json.loads(phone.wait("the field", lambda: phone.told("openTextField")))
        self.assertEqual((field["max_letters"], field["is_number"]), (24, False))
        phone.wait("rest", phone.is_asleep)
        phone.post("takeMessage", type="text", text="ป้อม Café")
        phone.wait("the name", lambda: "ป้อม Café" in phone.widget("tank.editor.name")["label"])
        phone.wait("its letters", lambda: "ป้อม" in (phone.told("drawText") or ""))

    def test_a_pasted_code_opens_and_other_text_is_explained(self) -> None:
        phone = self.open()
        phone.tap("scores")
        for text, answer in [("🎮", "alert.0"), (self.record("deck").read_text(), "replay.leave")]:
            phone.answer("clipboardText", text)
            for button in ["scores.replay", "code.0", answer]:
                phone.tap(button)
        phone.widget("scores.replay")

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
