"""`scripts/release` in a scratch copy, where stand-ins take the place of its slow builds."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION = subprocess.check_output([ROOT / "scripts/project.py", "version"], text=True).strip()
LINUX = f"linux-{os.uname().machine}"

# Each writes its own arguments into what the real one would build.
STAND_INS = {
    "scripts/web": """site=web; [ "$1" != --game ] || site=web-$2; mkdir -p "dist/$site"
        echo "$*" | tee "dist/$site/index.html" >"dist/pocket-arcade-$site.zip" """,
    "scripts/apk": """name=pocket-arcade; [ "$1" != --game ] || name=$name-$2
        echo "$*" >"dist/$name.apk" """,
    "bin/cc": "echo /lib/libasound.so.2",
    "bin/cargo": """mkdir -p target/release; echo "$* $LINKED" >target/release/pocket-arcade
        chmod +x target/release/pocket-arcade""",
}


class Release(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" with a space")))
        self.out = self.root / "dist/release"
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        for name in ["src", "Cargo.toml", "LICENSE", "NOTICES.txt"]:
            (self.root / name).symlink_to(ROOT / name)
        (self.root / "bin").mkdir()
        for name, script in STAND_INS.items():
            self.stand_in(name, script)

    def stand_in(self, name: str, script: str) -> None:
        (self.root / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.root / name).chmod(0o755)

    def release(self, *words: str, linked: str = "libasound.so.2") -> tuple[int, str]:
        path = f"{self.root / 'bin'}:{os.environ['PATH']}"
        environment = {"PATH": path, "HOME": str(self.root), "LINKED": linked}
        command = [str(self.root / "scripts/release"), *words]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
        return done.returncode, done.stderr

    def text(self, name: str) -> str:
        return (self.out / name).read_text().strip()

    def test_it_has_every_site_and_zip_the_apk_a_linux_archive_and_their_checksums(self) -> None:
        status, warnings = self.release("--url", "https://example.org/play")
        self.assertEqual(status, 0, warnings)
        self.assertIn("debug key", warnings)
        self.assertEqual(self.text("site/index.html"), "--url https://example.org/play/")
        files = {
            f"pocket-arcade-{VERSION}{end}" for end in ["-web.zip", ".apk", f"-{LINUX}.tar.gz"]
        }
        for game in ["lift", "tank", "deck"]:
            built_with = f"--game {game} --url https://example.org/play/{game}/"
            self.assertEqual(self.text(f"site/{game}/index.html"), built_with)
            self.assertEqual(self.text(f"pocket-arcade-{game}-{VERSION}-web.zip"), built_with)
            files.add(f"pocket-arcade-{game}-{VERSION}-web.zip")
        sums = {
            name: digest for digest, name in map(str.split, self.text("SHA256SUMS").split("\n"))
        }
        self.assertLessEqual(files, set(sums))
        self.assertEqual(set(os.listdir(self.out)), {*sums, "site", "SHA256SUMS"})
        for name, digest in sums.items():
            self.assertEqual(hashlib.sha256((self.out / name).read_bytes()).hexdigest(), digest)

    def test_one_game_is_alone_in_every_part(self) -> None:
        self.assertEqual(self.release("--game", "deck", "--id", "org.example.cards")[0], 0)
        name = f"pocket-arcade-deck-{VERSION}"
        self.assertEqual(os.listdir(self.out / "site"), ["index.html"])
        self.assertEqual(self.text("site/index.html"), "--game deck")
        self.assertEqual(self.text(f"{name}.apk"), "--game deck --id org.example.cards")
        folder = f"{name}-{LINUX}"
        with tarfile.open(self.out / f"{folder}.tar.gz") as archive:
            self.assertIn(f"{folder}/NOTICES.txt", archive.getnames())
            self.assertTrue(archive.getmember(f"{folder}/pocket-arcade").mode & 0o100)
            program = archive.extractfile(f"{folder}/pocket-arcade")
            self.assertIn(
                b"--no-default-features --features deck", program.read() if program else b""
            )

    def test_a_failed_build_or_a_silent_program_leaves_the_last_release(self) -> None:
        self.release("apk")
        before = sorted(os.listdir(self.out))
        self.assertEqual(before, ["SHA256SUMS", f"pocket-arcade-{VERSION}.apk"])
        self.assertIn("has no sound", self.release("linux", linked="")[1])
        self.stand_in("scripts/web", "exit 3")
        self.assertEqual(self.release()[0], 3)
        self.assertEqual(sorted(os.listdir(self.out)), before)
        self.assertFalse(self.out.with_suffix(".unfinished").exists())

    def test_a_wrong_argument_is_refused_before_any_build(self) -> None:
        for words in [["--game", "chess"], ["--url", "example.org"], ["--pack", "none"], ["ios"]]:
            status, cause = self.release(*words)
            self.assertNotEqual(status, 0)
            self.assertIn(f"'{words[-1]}'", cause)
            self.assertFalse((self.root / "dist").exists())
