"""Runs the bots of scripts/bots as the manual does, against $ARCADE_BIN."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BOTS = ROOT / "scripts/bots"
PROGRAM = os.environ["ARCADE_BIN"]
Json = dict[str, Any]


def lines_of(*command: str | Path) -> list[Json]:
    environment = {**os.environ, "PYTHONPATH": str(BOTS)}
    printed = subprocess.check_output(command, text=True, timeout=120, env=environment)
    return [json.loads(line) for line in printed.splitlines()]


class Bots(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def play(self, game: str, flags: str) -> list[Json]:
        """Also checks that the last run's replay comes to the end that the bot saw."""
        replay = self.folder / "run.replay"
        runs = lines_of(BOTS / f"{game}_bot.py", *flags.split(), "--record", replay)
        [verified] = lines_of(PROGRAM, "replay", replay, "--verify")
        for key in ("score", "checksum"):
            self.assertEqual(verified[key], runs[-1][key])
        return runs

    def random_score(self, game: str, flags: str) -> int:
        """The best of several."""
        [report] = lines_of(PROGRAM, "sim", game, *flags.split(), "--runs", "5", "--json")
        return int(max(run["score"] for run in report["runs"]))

    def test_the_deck_bot_wins_quick_runs_one_after_another(self) -> None:
        runs = self.play("deck", "--mode quick --runs 3")
        self.assertEqual([run["status"] for run in runs], ["won"] * 3)
        self.assertEqual(self.play("deck", "--mode quick --seed 3"), runs[2:])

    def test_the_deck_bot_finds_its_way_through_every_kind_of_room(self) -> None:
        [run] = self.play("deck", "--hero thief --dummy 1,0")
        self.assertEqual(run["status"], "won")

    def test_the_lift_bot_delivers_more_than_chance_does(self) -> None:
        [run] = self.play("lift", "--seed 1")
        self.assertEqual(run["status"], "lost")
        self.assertGreater(run["score"], 2 * self.random_score("lift", "--seed 1"))

    def test_the_tank_bot_clears_a_stage(self) -> None:
        [run] = self.play("tank", "--stages 1 --difficulty cadet")
        self.assertEqual(run["status"], "won")

    def test_the_manuals_own_bot_plays_a_run_to_its_end(self) -> None:
        manual = (ROOT / "docs/make/command-line.md").read_text(encoding="utf-8")
        source = manual.split("```python\n")[1].split("```")[0]
        [run] = lines_of(sys.executable, "-c", source, "--mode", "quick")
        self.assertIn(run["status"], ("won", "lost"))
