#!/usr/bin/python3
"""Subsets the fonts in assets/fonts to what the locale tables use.

Run it after changing a table. It needs npm, and Debian's fonts-noto-cjk and python3-fonttools.
"""

import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

import project

FONTS = project.ROOT / "assets/fonts"
NUNITO = "@fontsource/nunito@5.3.1"
NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")
# The places in the collection of the faces with regional forms. Any other language gets the first.
NOTO_FACES = {"ja": 0, "ko": 1, "zh": 2}
LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "–—‘’“”•…−"
GRID_UNITS = 160
SYMBOLS = "←↑→↓"


def subset(source: Path, target: str, text: str, face: int = 0) -> None:
    options = [
        f"--text={text}",
        f"--font-number={face}",
        f"--output-file={FONTS / target}",
        "--no-hinting",
        "--desubroutinize",
        "--notdef-outline",
        "--layout-features=",
        "--name-IDs=0,1,2,13,14",
        "--drop-tables+=GSUB,GPOS,GDEF,BASE,STAT,VORG,vhea,vmtx,gasp",
    ]
    subprocess.run(["/usr/bin/python3", "-m", "fontTools.subset", source, *options], check=True)


def coarsen(font: Path) -> None:
    """A coarser grid packs a quarter smaller, and is as fine as the largest glyph that is drawn."""
    command = ["/usr/bin/python3", "-m", "fontTools.ttLib.scaleUpem", str(font), str(GRID_UNITS)]
    subprocess.run([*command, "--output-file", str(font)], check=True, capture_output=True)


def subset_latin(work: Path) -> None:
    subprocess.run(["npm", "pack", "--silent", NUNITO], cwd=work, check=True)
    with tarfile.open(next(work.glob("*.tgz"))) as archive:
        archive.extractall(work)
    for name, weight in [("regular", 600), ("bold", 800)]:
        subset(work / f"package/files/nunito-latin-{weight}-normal.woff", f"{name}.ttf", LATIN)
        subprocess.run([project.ROOT / "scripts/snap_font.py", FONTS / f"{name}.ttf"], check=True)
    shutil.copy(work / "package/LICENSE", FONTS / "LICENSE-Nunito.txt")


def letters_of_language_names() -> str:
    """The settings show every language's own name, before its font or table has been fetched."""
    source = (project.ROOT / "src/ui/locale.rs").read_text(encoding="utf-8")
    names = "".join(re.findall(r'message = "(.*?)"', source))
    return "".join(letter for letter in names if letter not in LATIN)


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        subset_latin(Path(work))
    names = letters_of_language_names()
    subset(NOTO, "names.otf", names + SYMBOLS, NOTO_FACES["zh"])
    for language in project.languages():
        if language == project.FIRST_LANGUAGE:
            continue
        used = set(project.locale_table(language, project.possible_games()) + names)
        face = NOTO_FACES.get(language, 0)
        subset(NOTO, f"{language}.otf", "".join(sorted(used - set(LATIN + "\n"))), face)
        coarsen(FONTS / f"{language}.otf")


if __name__ == "__main__":
    main()
