#!/usr/bin/env python3
"""What a chat shows for a link to the site: its title and picture.

As a program, it prints the address that `--url` was given in full, or says what is wrong with it.
"""

import argparse
import html
import re
import shutil
from pathlib import Path
from urllib.parse import quote

import project
from project import ROOT

POSTERS = ROOT / "assets/web/posters"
# As `scripts/posters` draws them.
PICTURE_SIZE = (1200, 630)
ICON_SIZE = (512, 512)


def folder_address(text: str) -> str:
    found = re.fullmatch(r"(https?://[^\s/?#\"<>]+)(/[^?#]*)?", text.strip())
    if not found:
        example = "https://example.org/games/"
        raise argparse.ArgumentTypeError(f"'{text}' is not a folder's address, such as {example}")
    path = (found[2] or "").removesuffix("index.html").rstrip("/")
    return found[1] + quote(path, safe="/%~@:+,=") + "/"


def picture_of(games: list[str]) -> tuple[Path, tuple[int, int]]:
    """A game that has no picture yet is shown by its icon."""
    own = POSTERS / f"{games[0] if len(games) == 1 else 'arcade'}-link.jpg"
    if own.exists():
        return own, PICTURE_SIZE
    return project.icon_folder(games) / "icon-512.png", ICON_SIZE


def published_name(picture: Path) -> str:
    """It has no hash, since chats keep the address for longer than a version lasts."""
    return f"link{picture.suffix}"


def write_picture(site: Path, games: list[str]) -> None:
    picture, _ = picture_of(games)
    shutil.copy(picture, site / published_name(picture))


def tags(games: list[str], title: str, description: str, url: str) -> str:
    """There is no `og:url`, which would make a shared challenge a link to the front page."""
    picture, size = picture_of(games)
    open_graph = {
        "type": "website",
        "title": title,
        "description": description,
        "image": url + published_name(picture),
        "image:width": str(size[0]),
        "image:height": str(size[1]),
    }
    card = "summary_large_image" if size == PICTURE_SIZE else "summary"
    lines = [
        f'<meta property="og:{name}" content="{html.escape(value)}" />'
        for name, value in open_graph.items()
    ]
    return "\n    ".join([*lines, f'<meta name="twitter:card" content="{card}" />'])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, usage=argparse.SUPPRESS)
    parser.add_argument("url", type=folder_address, metavar="--url")
    print(parser.parse_args().url)


if __name__ == "__main__":
    main()
