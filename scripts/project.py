#!/usr/bin/env python3
"""The project's games, languages and texts, for every script and test.

As a program, it prints the `games` or the `languages`, one a line, or the `version`.
"""

import argparse
import re
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ROOT / "assets/locales"
# Its table is built into the program, and its letters are in the Latin fonts.
FIRST_LANGUAGE = "en"


def manifest() -> dict[str, Any]:
    return tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))


def is_game(feature: str) -> bool:
    return (ROOT / "src/games" / feature).is_dir()


def games() -> list[str]:
    """Those of a default build."""
    return list(filter(is_game, manifest()["features"]["default"]))


def possible_games() -> list[str]:
    """With those that only a feature turns on."""
    return list(filter(is_game, manifest()["features"]))


def icon_folder(of_games: list[str]) -> Path:
    """An only game's own icons, if it has any, or else the arcade's."""
    own = ROOT / "assets/icon" / of_games[0]
    return own if len(of_games) == 1 and own.is_dir() else own.parent


def languages() -> list[str]:
    return sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())


def locale_table(language: str, of_games: list[str]) -> str:
    """The shared tables and these games' own, joined as `build/assets.rs` joins them."""
    left_out = set(possible_games()) - set(of_games)
    tables = sorted((LOCALES / language).glob("*.txt"))
    needed = [table for table in tables if table.stem.split("-")[0] not in left_out]
    return "\n".join(table.read_text(encoding="utf-8") for table in needed)


def texts(language: str) -> dict[str, str]:
    table = locale_table(language, possible_games())
    return dict(re.findall(r"^(\S+) = (.*)$", table, re.MULTILINE))


def main() -> None:
    lists = {"games": games, "possible-games": possible_games, "languages": languages}
    lists["version"] = lambda: [manifest()["package"]["version"]]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", choices=lists)
    print("\n".join(lists[parser.parse_args().list]()))


if __name__ == "__main__":
    main()
