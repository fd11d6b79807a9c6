"""Each game's own id, name and icon, as Android's tools read them from its resources."""

import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from package import run
from phone import ROOT

FRAMEWORK = "/usr/share/android-framework-res/framework-res.apk"
RESOURCES = ROOT / "scripts/android_resources.py"


class OneGame(unittest.TestCase):
    def linked(self, *flags: str) -> Path:
        """An APK with no code."""
        work = Path(self.enterContext(tempfile.TemporaryDirectory()))
        run(RESOURCES, work, *flags)
        run("aapt2", "compile", "--dir", work / "res", "-o", work / "res.zip")
        inputs = [work / "res.zip", "--manifest", work / "AndroidManifest.xml"]
        run("aapt2", "link", *map(str, inputs), "-I", FRAMEWORK, "-o", work / "game.apk")
        return work / "game.apk"

    def test_each_game_can_be_installed_beside_the_arcade_and_the_others(self) -> None:
        icons = set()
        for game, name in [("", "Pocket Arcade"), ("lift", "Sky Lobby"), ("deck", "SlayDeck")]:
            apk = self.linked("--game", game) if game else self.linked()
            own_id = f"games.pocketarcade.{game}".rstrip(".")
            badging = run("aapt", "dump", "badging", apk)
            self.assertIn(f"package: name='{own_id}'", badging)
            self.assertIn(f"application-label:'{name}'", badging)
            self.assertIn("launchable-activity: name='games.pocketarcade.ArcadeActivity'", badging)
            # Android refuses an app whose provider has the name of another's.
            manifest = run("aapt", "dump", "xmltree", apk, "AndroidManifest.xml")
            self.assertIn(f'="{own_id}.shared"', manifest)
            with zipfile.ZipFile(apk) as files:
                icons |= {files.read(path) for path in files.namelist() if "/icon.png" in path}
        self.assertEqual(len(icons), 3)

    def test_a_publisher_gives_an_id_and_the_name_follows_the_phone(self) -> None:
        badging = run("aapt", "dump", "badging", self.linked("--game=lift", "--id=org.example.up"))
        self.assertIn("package: name='org.example.up'", badging)
        self.assertIn("application-label-ko:'스카이 로비'", badging)
        with self.assertRaises(subprocess.CalledProcessError):
            self.linked("--id=no-dots")
