"""Writes the poster that an embedded game starts as, and the page that builds its snippet."""

import base64
import html
import json
import shutil
from dataclasses import asdict
from pathlib import Path
from typing import Any

import project
import web_modes
from project import FIRST_LANGUAGE, ROOT
from web_links import POSTERS
from web_modes import Mode, words

SOURCES = ROOT / "assets/web/embed"


def page(name: str, values: dict[str, str], data: dict[str, Any]) -> str:
    """One file, with its style, script and data."""
    markup, style, script = (
        (SOURCES / f"{name}.{kind}").read_text(encoding="utf-8") for kind in ["html", "css", "js"]
    )
    for key, value in values.items():
        markup = markup.replace(f"@{key}@", html.escape(value))
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return (
        markup.replace("/* STYLE */", style).replace("/* SCRIPT */", script).replace('"DATA"', text)
    )


def icon_of(games: list[str]) -> str:
    picture = (project.icon_folder(games) / "icon-192.png").read_bytes()
    return f"data:image/png;base64,{base64.b64encode(picture).decode()}"


def copy_picture(site: Path, subject: str, shape: str) -> str:
    """Gives its name in the site. A game that has no poster yet shows its icon."""
    picture = POSTERS / f"{subject}-{shape}.webp"
    if not picture.exists():
        picture = project.icon_folder([subject]) / "icon-512.png"
    name = f"poster-{subject}-{shape}{picture.suffix}"
    shutil.copy(picture, site / name)
    return name


def poster(site: Path, game: str, modes: list[Mode]) -> dict[str, Any]:
    return {
        "game": game,
        "name": words(f"{game}.name"),
        "tagline": words(f"{game}.tagline"),
        "captions": web_modes.captions(modes),
        **{shape: copy_picture(site, game, shape) for shape in ["wide", "upright"]},
    }


def arcade_poster(site: Path, games: list[str]) -> dict[str, Any]:
    def tagline(language: str) -> str:
        """A line breaks only between two names."""
        names = (words(f"{game}.name")[language] for game in games)
        return " · ".join(name.replace(" ", "\N{NO-BREAK SPACE}") for name in names)

    return {
        "game": "",
        "name": words("arcade.name"),
        "tagline": {language: tagline(language) for language in project.languages()},
        "captions": {},
        **{shape: copy_picture(site, "arcade", shape) for shape in ["wide", "upright"]},
    }


def offer(game: str, name: web_modes.Words, icon: str, modes: list[Mode]) -> dict[str, Any]:
    return {"id": game, "name": name, "icon": icon, "modes": list(map(asdict, modes))}


def write_pages(site: Path, games: list[str], url: str, has_pack: bool) -> None:
    modes = {game: web_modes.modes(game, has_pack) for game in games}
    posters = [poster(site, game, modes[game]) for game in games]
    offers = [offer(game, words(f"{game}.name"), icon_of([game]), modes[game]) for game in games]
    if len(games) > 1:
        posters.insert(0, arcade_poster(site, games))
        offers.append(offer("", words("arcade.name"), icon_of(games), [Mode("The launcher")]))
    languages = project.languages()
    values = {"TITLE": posters[0]["name"][FIRST_LANGUAGE], "ICON": icon_of(games)}
    pages = {
        "poster.html": page("poster", values, {"play": words("play"), "posters": posters}),
        "embed.html": page(
            "builder", values, {"url": url, "languages": languages, "games": offers}
        ),
    }
    for name, text in pages.items():
        (site / name).write_text(text, encoding="utf-8")
