#!/usr/bin/env python3
"""Lays out the static site round a built wasm file, and zips it. `scripts/web` calls this."""

import argparse
import base64
import hashlib
import json
import lzma
import re
import shutil
import subprocess
from pathlib import Path

import wasm_parts

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
# In the order in which they run, as one script.
SCRIPTS = [
    "panel",
    "download",
    "offline",
    "storage",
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
    "code",
    "services",
    "start",
]
LANGUAGES = ["en", "ko", "ja", "zh"]
ICON_SIDES = [192, 512]
BACKDROP = "#14121f"


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def web_source(name: str) -> str:
    return (ASSETS / "web" / name).read_text(encoding="utf-8")


def crate_scripts() -> dict[str, bytes]:
    """The loaders that belong to the locked versions of miniquad and quad-snd."""
    target = "--filter-platform=wasm32-unknown-unknown"
    command = ["cargo", "metadata", "--locked", "--format-version=1", target]
    packages = json.loads(subprocess.check_output(command, cwd=ROOT))["packages"]
    folders = {package["name"]: Path(package["manifest_path"]).parent for package in packages}
    wanted = {"gl.js": "miniquad", "audio.js": "quad-snd"}
    return {name: (folders[crate] / "js" / name).read_bytes() for name, crate in wanted.items()}


def locale_table(language: str) -> bytes:
    return b"\n".join(map(Path.read_bytes, sorted((ASSETS / "locales" / language).glob("*.txt"))))


def packed(content: bytes) -> bytes:
    """As `build/unpack.rs` reads it."""
    filters = [
        {"id": lzma.FILTER_LZMA1, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 4 << 20, "pb": 0}
    ]
    return lzma.compress(content, lzma.FORMAT_ALONE, filters=filters)


def is_packed(path: str) -> bool:
    return path.startswith(("rest-of-code", "models/", "fonts/", "locales/"))


def pack_media(pack: Path) -> dict[str, bytes]:
    """All but the texts of a folder that `stage_pack.py` has filled."""
    paths = [path for path in sorted(pack.rglob("*")) if path.is_file()]
    media = [path for path in paths if path.suffix.lower() not in ["", ".txt", ".md"]]
    return {f"pack/{path.relative_to(pack).as_posix()}": path.read_bytes() for path in media}


def fetched_files(build: Path, pack: Path | None) -> dict[str, bytes]:
    """What the page fetches, by the path that names it. `build/assets.rs` builds in the rest."""
    first, rest = wasm_parts.split((build / "pocket-arcade.wasm").read_bytes())
    unpacker = wasm_parts.without_names((build / "examples/unpack.wasm").read_bytes())
    wasm = wasm_parts.with_payload(unpacker, packed(first))
    files = {"arcade.wasm": wasm, "rest-of-code": rest, **crate_scripts()}
    for path in sorted((ASSETS / "models").iterdir()):
        files[f"models/{path.name}"] = path.read_bytes()
    if pack:
        files |= pack_media(pack)
    for language in LANGUAGES[1:]:
        files[f"locales/{language}.txt"] = locale_table(language)
        files[f"fonts/{language}.otf"] = (ASSETS / "fonts" / f"{language}.otf").read_bytes()
    for side in ICON_SIDES:
        files[f"icon-{side}.png"] = (ASSETS / "icon" / f"icon-{side}.png").read_bytes()
    return {
        path: packed(content) if is_packed(path) else content for path, content in files.items()
    }


def hashed_name(path: str, content: bytes) -> str:
    # A pack's names are its author's, and may hold anything.
    plain = Path(re.sub(r"[^A-Za-z0-9._-]", "-", path))
    return f"{plain.stem}.{digest(content)}{plain.suffix}" + (".lzma" if is_packed(path) else "")


def page_texts(language: str) -> dict[str, str]:
    return dict(re.findall(r"^page\.(\w+) = (.*)$", locale_table(language).decode(), re.MULTILINE))


def index_page(files: dict[str, bytes], urls: dict[str, str]) -> str:
    """The script and style are inline, so that the page can report any other file's failure."""
    listing = {path: {"url": urls[path], "size": len(content)} for path, content in files.items()}
    texts = {language: page_texts(language) for language in LANGUAGES}
    page = web_source("index.html").replace("/* STYLE */", web_source("style.css"))
    favicon = base64.b64encode((ASSETS / "icon/window-32.png").read_bytes()).decode()
    page = page.replace("@FAVICON@", f"data:image/png;base64,{favicon}")
    page = page.replace("@ICON@", urls[f"icon-{ICON_SIDES[0]}.png"])
    code = "\n".join(web_source(f"{name}.js") for name in SCRIPTS)
    version = digest(json.dumps([listing, texts, page, code]).encode())
    site = json.dumps({"version": version, "files": listing, "texts": texts}, ensure_ascii=False)
    site = site.replace("<", "\\u003c")
    return page.replace(
        "/* SCRIPT */", f'(() => {{\n"use strict";\nconst SITE = {site};\n{code}}})();'
    )


def app_manifest(urls: dict[str, str]) -> str:
    icons = [
        {"src": urls[f"icon-{side}.png"], "sizes": f"{side}x{side}", "purpose": "any maskable"}
        for side in ICON_SIDES
    ]
    names = {"name": "Pocket Arcade", "short_name": "Arcade"}
    colours = {"background_color": BACKDROP, "theme_color": BACKDROP}
    return json.dumps(
        {**names, **colours, "start_url": ".", "display": "standalone", "icons": icons}
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds the wasm")
    parser.add_argument("site", type=Path)
    parser.add_argument("--pack", type=Path)
    arguments = parser.parse_args()
    site: Path = arguments.site
    files = fetched_files(arguments.build, arguments.pack)
    urls = {path: hashed_name(path, content) for path, content in files.items()}

    shutil.rmtree(site, ignore_errors=True)
    site.mkdir(parents=True)
    for path, content in files.items():
        (site / urls[path]).write_bytes(content)
    (site / "index.html").write_text(index_page(files, urls), encoding="utf-8")
    (site / "manifest.webmanifest").write_text(app_manifest(urls), encoding="utf-8")
    for name in ["worker.js", "embed.html"]:
        shutil.copy(ASSETS / "web" / name, site)
    for notice in [ROOT / "LICENSE", *ROOT.glob("NOTICES*")]:
        shutil.copy(notice, site)
    shutil.make_archive(str(site.with_name(f"pocket-arcade-{site.name}")), "zip", site)


if __name__ == "__main__":
    main()
