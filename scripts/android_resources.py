#!/usr/bin/env python3
"""Writes an APK's manifest and resources, with the id, name and icon of the arcade or one game."""

import argparse
import html
import re
import shutil
from pathlib import Path

import project
from project import FIRST_LANGUAGE, ROOT

SOURCES = ROOT / "assets/android"
ARCADE_ID = "games.pocketarcade"
ICONS = {
    "mipmap-xxxhdpi/icon.png": "icon-192.png",
    "drawable-nodpi/icon_picture.png": "icon-512.png",
}


def app_id(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*(\.[A-Za-z]\w*)+", text, re.ASCII):
        raise argparse.ArgumentTypeError(f"'{text}' is not an id such as org.example.arcade")
    return text


def write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def write_value(path: Path, kind: str, name: str, value: str) -> None:
    write(path, f'<resources><{kind} name="{name}">{value}</{kind}></resources>'.encode())


def write_names(res: Path, key: str) -> None:
    """A phone shows the name in its own language."""
    for language in project.languages():
        if name := project.texts(language).get(key):
            folder = "values" if language == FIRST_LANGUAGE else f"values-{language}"
            escaped = html.escape(re.sub(r"""[\\'"@?]""", r"\\\g<0>", name), quote=False)
            write_value(res / folder / "name.xml", "string", "name", escaped)


def write_icon(res: Path, icons: Path) -> None:
    """An adaptive icon is wider than the picture, so the colour of its edge fills the rest."""
    for path, source in ICONS.items():
        write(res / path, (icons / source).read_bytes())
    drawing = (icons / "icon.svg").read_text(encoding="utf-8")
    edge = re.search(r'offset="1" stop-color="(#\w+)"', drawing)
    write_value(res / "values/icon.xml", "color", "icon_edge", edge[1] if edge else "#14121f")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, usage=argparse.SUPPRESS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=project.possible_games())
    parser.add_argument("--id", type=app_id)
    arguments = parser.parse_args()
    folder: Path = arguments.folder
    game: str | None = arguments.game

    shutil.copytree(SOURCES / "res", folder / "res")
    write_names(folder / "res", f"{game or 'arcade'}.name")
    write_icon(folder / "res", project.icon_folder([game] if game else project.games()))
    usual_id = f"{ARCADE_ID}.{game.replace('-', '_')}" if game else ARCADE_ID
    manifest = (SOURCES / "AndroidManifest.xml").read_text(encoding="utf-8")
    write(
        folder / "AndroidManifest.xml", manifest.replace("@ID@", arguments.id or usual_id).encode()
    )


if __name__ == "__main__":
    main()
