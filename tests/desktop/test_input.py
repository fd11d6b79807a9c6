"""Dropped and chosen files, shortcuts, the wheel and typing, in the real window."""

import os
import shutil
import subprocess
import time
from functools import partial
from pathlib import Path

from desk import DeskTest, run


class Input(DeskTest):
    def replay(self) -> Path:
        file = self.folder / "철의 요새 #1.txt"
        run(f"{os.environ['ARCADE_BIN']} sim deck --bot random --runs 1 --json --record '{file}'")
        return file

    def drop(self, file: Path, answer: str) -> None:
        program = Path(__file__).with_name("drag_source.py")
        source = subprocess.Popen(["/usr/bin/python3", program, file])
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        title = f"--all --pid {source.pid} --name drag-source"
        window = run(f"xdotool search --sync --onlyvisible {title}")
        run(f"xdotool windowmove --sync {window} 10 10")
        run(f"xdotool mousemove --window {window} 50 50 mousedown 1")
        for target, x in [(window, 70), (window, 90), (self.window, 90), (self.window, 99)]:
            time.sleep(0.4)
            run(f"xdotool mousemove --window {target} {x} 80")
        run("xdotool sleep 0.4 mouseup 1")
        self.until(answer, lambda: self.find(answer))
        source.kill()

    def test_a_dropped_replay_opens_and_a_dropped_folder_is_explained(self) -> None:
        self.start("--size", "360x640")
        self.drop(self.folder, "alert.0")
        self.assertTrue(self.says("It holds nothing"))
        self.click("alert.0")
        self.drop(self.replay(), "replay.leave")

    def test_a_dropped_pack_is_read_again_while_idle_and_outlasts_a_restart(self) -> None:
        stage = Path(__file__).parents[2] / "levels/tank/07.txt"
        pack = self.folder / "내 팩"
        pack.mkdir()
        shutil.copy(stage, pack / "01.txt")
        self.start("--size", "360x640")
        self.drop(pack, "packs.remove.0")
        self.assertTrue(self.says("1 stage"))
        self.until("the frames to stop", self.is_idle)
        shutil.copy(stage, pack / "02.txt")
        self.until("the second stage", lambda: self.says("2 stages"))
        self.arcade.kill()
        self.arcade.wait()
        self.start("tank", "--stage", "2", "--size", "360x640")
        self.assertEqual(self.screen()["state"]["map"][:20], stage.read_text().split()[-26:-6])

    def test_a_chosen_replay_opens_and_a_missing_chooser_is_explained(self) -> None:
        no_portal = f"unix:path={self.folder}/no-bus"
        self.start("--size", "360x640", PATH=str(self.folder), DBUS_SESSION_BUS_ADDRESS=no_portal)
        for button in ["scores", "scores.replay", "code.1", "alert.0"]:
            self.click(button)
        zenity = self.folder / "zenity"
        zenity.write_text(f"#!/bin/sh\necho '{self.replay()}'\n")
        zenity.chmod(0o755)
        self.click("code.1")
        self.until("the replay", lambda: self.find("replay.leave"))

    def test_shortcuts_end_no_turn(self) -> None:
        self.start("deck", "--size", "360x640")
        self.click("title.quick")
        self.point_at("end_turn")
        before = self.screen()["state"]
        # Not Super+E: Openbox takes that for itself, and its error dialog would take Escape.
        run("xdotool key ctrl+e alt+e Escape")
        self.until("the pause menu", lambda: self.find("pause.resume"))
        self.assertEqual(self.screen()["state"], before)
        self.click("pause.resume")
        self.point_at("end_turn")
        run("xdotool key e")
        self.until("E to end the turn", lambda: self.screen()["state"] != before)

    def test_a_name_is_typed_with_dead_keys_altgr_and_a_russian_layout(self) -> None:
        self.addCleanup(run, "setxkbmap us")
        self.start("tank", "--size", "360x640")
        for button in ["tank.editor", "tank.editor.name"]:
            self.click(button)
        self.point_at("text.field")
        # By their codes: on a German keyboard, C a f, the acute and e, then AltGr with E.
        strokes = {"de": ["50+54 38 41 21 26 108+26", "Café€"], "ru": ["65 47 22 58", "Café€ ь"]}
        for layout, (keys, name) in strokes.items():
            run(f"setxkbmap {layout}")
            for key in keys.split():
                run(f"xdotool key {key} sleep 0.3")
            self.until(name, partial(self.says, name))
        run("xdotool key Return")
        listing = f"{os.environ['ARCADE_BIN']} saves list --data-dir {self.folder}/data"
        self.until("the name", lambda: "Café€ ь" in run(listing))
        self.until("the field to close", lambda: not self.find("text.field"))
        self.point_at("tank.editor.name")
        self.assertFalse(self.find("text.field"), "Enter also pressed the button beneath")

    def test_the_wheel_zooms_with_ctrl(self) -> None:
        self.start("lift", "--seed", "1", "--size", "360x640")
        self.point_at("lift.core.0")
        before = self.find("lift.core.0")
        run("xdotool keydown ctrl click 4 click 4 keyup ctrl")
        self.until("a larger tower", lambda: self.find("lift.core.0")["w"] > before["w"] * 1.1)
