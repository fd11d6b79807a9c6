#!/usr/bin/env python3
"""Copies the files that the game takes from a pack to a folder, for a build to bake in.

The game's own `check` chooses them, so a baked pack follows the same rules as `--pack`.
"""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BAKED_KINDS = ["level", "model", "sound", "resource", "credits"]


def check(pack: Path) -> list[dict[str, str]]:
    """Faults go to standard error, and leave the other files listed."""
    command = ["cargo", "run", "--locked", "--", "check", str(pack), "--json"]
    listing = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False).stdout
    items: list[dict[str, str]] = json.loads(listing or "[]")
    return items


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", type=Path)
    parser.add_argument("staged", type=Path, help="a folder that is emptied first")
    arguments = parser.parse_args()
    pack: Path = arguments.pack.resolve()
    staged: Path = arguments.staged.resolve()
    if pack.is_relative_to(staged):
        sys.exit(f"{pack} lies where packs are staged; move it elsewhere")

    shutil.rmtree(staged, ignore_errors=True)
    for item in check(pack):
        if item["kind"] in BAKED_KINDS:
            copy = staged / Path(item["path"]).relative_to(pack)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(item["path"], copy)
        elif item["kind"] != "pack":
            reason = item.get("reason", "a pack holds only Battle City 3D's files")
            print(f"{item['path']}: left out: {reason}", file=sys.stderr)
    if not staged.exists():
        sys.exit(f"{pack} has nothing to bake in")


if __name__ == "__main__":
    main()
