#!/usr/bin/env python3
"""Lays out the static site round the built wasm, and zips it. `scripts/web` calls this."""

import argparse
import base64
import hashlib
import html
import json
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import project
import web_embed
import web_links
import web_models
import web_packing
from project import FIRST_LANGUAGE, ROOT

ASSETS = ROOT / "assets"
# In the order in which they run, as one script.
SCRIPTS = [
    "panel",
    "download",
    "offline",
    "storage",
    "packs",
    "reloading",
    "own-tab",
    "sharing",
    "files",
    "sound",
    "graphics",
    "lettering",
    "field",
    "back",
    "input",
    "keyboard",
    "wheel",
    "gamepad",
    "lzma",
    "unpack",
    "services",
    "start",
]
ICON_SIDES = [192, 512]
BACKDROP = "#14121f"


@dataclass
class Edition:
    """What a site holds: the whole arcade, or one game."""

    games: list[str]
    title: str
    short_title: str
    description: str
    picture: Path
    # Where it will be published, if that is known.
    url: str = ""


def edition_of(game: str | None) -> Edition:
    texts = project.texts(FIRST_LANGUAGE)
    picture = ASSETS / "web/pictures" / f"{game or 'arcade'}.avif"
    if game:
        name = texts[f"{game}.name"]
        return Edition([game], name, name, texts[f"{game}.tagline"], picture)
    description = project.manifest()["package"]["description"]
    return Edition(project.games(), texts["arcade.name"], "Arcade", description, picture)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def web_source(name: str) -> str:
    return (ASSETS / "web" / name).read_text(encoding="utf-8")


def without_comments(script: str) -> str:
    """Drops the comments that fill whole lines, and the indentation, which saves 6 kB."""
    comment = r"^ *(//.*|/\*\*(?:[^*]|\*(?!/))*\*/)\n"
    return re.sub(r"^ +", "", re.sub(comment, "", script, flags=re.MULTILINE), flags=re.MULTILINE)


def filled(template: str, values: dict[str, str]) -> str:
    """Puts each value in place of its `@NAME@`."""
    return re.sub(r"@([A-Z]+)@", lambda name: html.escape(values[name[1]]), template)


def data_url(image: Path) -> str:
    return f"data:image/{image.suffix[1:]};base64,{base64.b64encode(image.read_bytes()).decode()}"


def crate_scripts() -> dict[str, bytes]:
    """The loaders that belong to the locked versions of miniquad and quad-snd."""
    target = "--filter-platform=wasm32-unknown-unknown"
    command = ["cargo", "metadata", "--locked", "--format-version=1", target]
    packages = json.loads(subprocess.check_output(command, cwd=ROOT))["packages"]
    folders = {package["name"]: Path(package["manifest_path"]).parent for package in packages}
    wanted = {"gl.js": "miniquad", "audio.js": "quad-snd"}
    paths = {name: folders[crate] / "js" / name for name, crate in wanted.items()}
    return {
        name: without_comments(path.read_text(encoding="utf-8")).encode()
        for name, path in paths.items()
    }


def is_packed(path: str) -> bool:
    return path.startswith(("arcade.wasm", "gl.js", "deck/", "models/", "fonts/", "locales/"))


def pack_media(pack: Path) -> dict[str, bytes]:
    """The files of a staged pack that `build/assets.rs` does not build in."""

    def is_built_in(path: Path) -> bool:
        folders = {folder.lower() for folder in path.relative_to(pack).parent.parts}
        return path.suffix.lower() in ["", ".txt", ".md"] or bool(folders & {"deck", "lift"})

    media = [path for path in sorted(pack.rglob("*")) if path.is_file() and not is_built_in(path)]
    return {f"pack/{path.relative_to(pack).as_posix()}": path.read_bytes() for path in media}


def fetched_files(modules: Path, games: list[str], pack: Path | None) -> dict[str, bytes]:
    """What the page fetches, by the path that names it. `build/assets.rs` builds in the rest."""
    files = {
        "arcade.wasm": web_packing.in_streams((modules / "pocket-arcade.wasm").read_bytes()),
        **crate_scripts(),
    }
    if "tank" in games:
        for path in sorted((ASSETS / "models").iterdir()):
            files |= web_models.site_files(path)
    for path in sorted((modules / "made").rglob("*.*")):
        files[path.relative_to(modules / "made").as_posix()] = path.read_bytes()
    if pack:
        files |= pack_media(pack)
    for language in project.languages():
        if language != FIRST_LANGUAGE:
            files[f"locales/{language}.txt"] = project.locale_table(language, games).encode()
        if (font := ASSETS / "fonts" / f"{language}.otf").exists():
            files[f"fonts/{font.name}"] = font.read_bytes()
    for side in ICON_SIDES:
        files[f"icon-{side}.png"] = (project.icon_folder(games) / f"icon-{side}.png").read_bytes()
    return {
        path: web_packing.packed(content) if is_packed(path) else content
        for path, content in files.items()
    }


def hashed_name(path: str, content: bytes) -> str:
    # A pack's names are its author's, and may hold anything.
    plain = Path(re.sub(r"[^A-Za-z0-9._-]", "-", path))
    return f"{plain.stem}.{digest(content)}{plain.suffix}" + (".lzma" if is_packed(path) else "")


def page_texts(language: str) -> dict[str, str]:
    texts = project.texts(language).items()
    return {key.removeprefix("page."): text for key, text in texts if key.startswith("page.")}


def page_markup(edition: Edition, urls: dict[str, str]) -> str:
    """A game that has no picture yet shows the icon while it loads."""
    icon = f"icon-{ICON_SIDES[0]}.png"
    picture = (
        edition.picture if edition.picture.exists() else project.icon_folder(edition.games) / icon
    )
    values = {
        "TITLE": edition.title,
        "DESCRIPTION": edition.description,
        "FAVICON": data_url(project.icon_folder(edition.games) / "window-32.png"),
        "ICON": urls[icon],
        "PICTURE": data_url(picture),
    }
    return filled(web_source("index.html"), values).replace("/* STYLE */", web_source("style.css"))


def index_page(edition: Edition, files: dict[str, bytes], urls: dict[str, str]) -> str:
    """All of it is inline, so that it shows at once and can report any other file's failure."""
    listing = {path: {"url": urls[path], "size": len(content)} for path, content in files.items()}
    texts = {language: page_texts(language) for language in project.languages()}
    preview = web_links.tags(edition.games, edition.title, edition.description, edition.url)
    page = page_markup(edition, urls).replace("<!-- LINK PREVIEW -->", preview)
    code = without_comments("".join(web_source(f"{name}.js") for name in SCRIPTS))
    version = digest(json.dumps([listing, texts, page, code]).encode())
    site = json.dumps({"version": version, "files": listing, "texts": texts}, ensure_ascii=False)
    site = site.replace("<", "\\u003c")
    return page.replace(
        "/* SCRIPT */", f'(() => {{\n"use strict";\nconst SITE = {site};\n{code}}})();'
    )


def app_manifest(edition: Edition, urls: dict[str, str]) -> str:
    icons = [
        {"src": urls[f"icon-{side}.png"], "sizes": f"{side}x{side}", "purpose": "any maskable"}
        for side in ICON_SIDES
    ]
    names = {"name": edition.title, "short_name": edition.short_title}
    if len(edition.games) == 1:
        names["id"] = f"pocket-arcade-{edition.games[0]}"
    colours = {"background_color": BACKDROP, "theme_color": BACKDROP}
    return json.dumps(
        {**names, **colours, "start_url": ".", "display": "standalone", "icons": icons}
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", type=Path, help="the folder that holds pocket-arcade.wasm")
    parser.add_argument("site", type=Path)
    parser.add_argument("--game", choices=project.possible_games())
    parser.add_argument("--pack", type=Path)
    parser.add_argument("--url", type=web_links.folder_address, help="where it will be published")
    arguments = parser.parse_args()
    site: Path = arguments.site
    edition = edition_of(arguments.game)
    edition.url = arguments.url or ""
    files = fetched_files(arguments.modules, edition.games, arguments.pack)
    urls = {path: hashed_name(path, content) for path, content in files.items()}

    shutil.rmtree(site, ignore_errors=True)
    site.mkdir(parents=True)
    for path, content in files.items():
        (site / urls[path]).write_bytes(content)
    pages = {
        "index.html": index_page(edition, files, urls),
        "manifest.webmanifest": app_manifest(edition, urls),
        "worker.js": web_source("worker.js"),
    }
    for name, text in pages.items():
        (site / name).write_text(text, encoding="utf-8")
    web_links.write_picture(site, edition.games)
    web_embed.write_pages(site, edition.games, edition.url, has_pack=bool(arguments.pack))
    for notice in [ROOT / "LICENSE", *ROOT.glob("NOTICES*")]:
        shutil.copy(notice, site)
    shutil.make_archive(str(site.with_name(f"pocket-arcade-{site.name}")), "zip", site)


if __name__ == "__main__":
    main()
