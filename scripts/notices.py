#!/usr/bin/env python3
"""Writes NOTICES.txt: the licences of the fonts, and of every crate that some target links.

Run it after changing a dependency. With --check, it only says whether the file is up to date.
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
NOTICES = ROOT / "NOTICES.txt"
TARGETS = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "aarch64-linux-android",
    "wasm32-unknown-unknown",
]
COPYRIGHT = re.compile(r"^\W*(Copyright (?:\(c\)|©|\d{4}).*)$", re.IGNORECASE | re.MULTILINE)
HEADING = """Third-party notices for Pocket Arcade

Pocket Arcade is built from Rust's standard library (MIT, Copyright (c) The Rust Project
Contributors) and the crates and fonts below. Not every build holds every crate. A crate that
offers a choice of licences is used under the one named. Each crate's source is at
https://crates.io/crates/NAME."""


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--all-features"]
    return subprocess.check_output(command, cwd=ROOT, text=True)


def linked_crates() -> list[dict[str, Any]]:
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    crates = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    crates = [
        crate for crate in crates if crate["source"] and (crate["name"], crate["version"]) in linked
    ]
    return sorted(crates, key=lambda crate: (crate["name"], crate["version"]))


def licence_texts(crate: dict[str, Any]) -> list[str]:
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    named = [file for file in files if file.name.upper().startswith(("LICEN", "COPYING"))]
    return [file.read_text(encoding="utf-8").strip() for file in named if file.is_file()]


def notices() -> str:
    entries: list[str] = []
    other_licences: dict[str, list[str]] = {}
    for crate in linked_crates():
        texts, licence = licence_texts(crate), crate["license"]
        if re.search(r"\bMIT\b", licence) and " AND " not in licence:
            licence = "MIT"
        else:
            for text in dict.fromkeys(texts):
                other_licences.setdefault(text, []).append(crate["name"])
        holders = sorted({line.strip() for text in texts for line in COPYRIGHT.findall(text)})
        authors = [f"By {author.split(' <')[0]}" for author in crate["authors"]]
        entries.append("\n    ".join([f"{crate['name']} ({licence})", *(holders or authors)]))
    mit = (ROOT / "LICENSE").read_text(encoding="utf-8")
    sections = {
        "Crates": "\n".join(dict.fromkeys(entries)),
        "The MIT licence": mit[mit.index("Permission") :],
    }
    for text, names in other_licences.items():
        title = f"Licence of {', '.join(dict.fromkeys(names))}"
        sections[title] = f"{sections.get(title, '')}\n\n{text}"
    for font in sorted((ROOT / "assets/fonts").glob("LICENSE-*")):
        sections[f"The {font.stem.removeprefix('LICENSE-')} font"] = font.read_text(
            encoding="utf-8"
        )
    parts = [f"{title}\n{'=' * len(title)}\n\n{text.strip()}" for title, text in sections.items()]
    return "\n\n\n".join([HEADING, *parts]) + "\n"


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        NOTICES.write_text(notices(), encoding="utf-8")
    elif NOTICES.read_text(encoding="utf-8") != notices():
        sys.exit("NOTICES.txt is out of date: run scripts/notices.py")
