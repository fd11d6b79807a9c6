"""The APK, unpacked once for all the tests, and a phone to run its library on."""

import atexit
import functools
import os
import re
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from phone import ROOT, Phone, build_system

APK = ROOT / "dist/pocket-arcade.apk"
HOST = os.environ["ARCADE_BIN"]


def run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, errors="replace")


@functools.cache
def unpacked() -> Path:
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    with zipfile.ZipFile(APK) as apk:
        apk.extractall(folder)
    build_system(folder)
    return folder


@functools.cache
def methods() -> list[tuple[str, str, str, str]]:
    """Each method in classes.dex, as (class, name, signature, access)."""
    member = r"\(in L(\S+);\)\s+name +: '(.*)'\s+type +: '(\(.*)'\s+access +: (.*)"
    return re.findall(member, run("dexdump", unpacked() / "classes.dex"))


class PhoneTest(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, arguments: str, locale: str = "en-GB") -> Phone:
        own = {name: kind for owner, name, kind, _ in methods() if owner.endswith("/Services")}
        phone = Phone(unpacked(), self.home, own, arguments, locale)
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
