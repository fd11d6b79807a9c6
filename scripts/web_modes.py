"""What an embedded game can open on: the modes that `embed.html` offers, and the poster names."""

import functools
import json
import re
from dataclasses import dataclass, field

import project
from project import FIRST_LANGUAGE, ROOT

# One text, by language.
Words = dict[str, str]
LEVELS = ROOT / "levels"


@dataclass
class Option:
    value: str
    name: Words


@dataclass
class Choice:
    """The values of one of a game's flags."""

    label: str
    flag: str
    options: list[Option]
    # The first, unless this names another.
    usual: str = ""


@dataclass
class Mode:
    label: str
    query: str = ""
    # What the poster calls the query's first parameter.
    name: Words = field(default_factory=dict)
    choices: list[Choice] = field(default_factory=list)
    takes_seed: bool = False
    # The fragment that holds a code from the game's editor.
    code_kind: str = ""


@functools.cache
def tables() -> dict[str, dict[str, str]]:
    return {language: project.texts(language) for language in project.languages()}


def words(key: str, english: str = "") -> Words:
    """A language that lacks the text gets the English, which may also come from a content file."""
    english = tables()[FIRST_LANGUAGE].get(key, english)
    if not english:
        raise KeyError(f"no table in assets/locales/{FIRST_LANGUAGE} has {key}")
    return {language: table.get(key, english) for language, table in tables().items()}


def run(query: str, key: str, *choices: Choice) -> Mode:
    name = words(key)
    return Mode(name[FIRST_LANGUAGE], query, name, list(choices), takes_seed=True)


def lift_files(folder: str, key: str) -> list[Option]:
    """In the order of the game's menus."""
    files = {
        path.stem: dict(re.findall(r"^(\S+) = (.*)$", path.read_text("utf-8"), re.MULTILINE))
        for path in sorted((LEVELS / folder).glob("*.txt"))
    }
    ids = sorted(files, key=lambda name: int(files[name].get("order", 1000)))
    return [Option(name, words(f"{key}.{name}", files[name].get("name", name))) for name in ids]


def lift_modes() -> list[Mode]:
    sites = Choice("Site", "site", lift_files("lift", "lift.site"))
    puzzles = Choice("Puzzle", "puzzle", lift_files("lift/puzzles", "lift.puzzles"))
    return [
        # The game's own menu plays a puzzle on this seed.
        Mode("One puzzle", "seed=0", choices=[puzzles]),
        run("mode=classic", "lift.classic", sites),
        run("mode=endless", "lift.endless", sites),
        Mode("A site of your own", code_kind="site"),
    ]


def tank_stage(number: int, is_named: bool) -> Option:
    name = {
        language: text.replace("{number}", str(number))
        for language, text in words("tank.stage").items()
    }
    if is_named and f"tank.stage.{number}" in tables()[FIRST_LANGUAGE]:
        own = words(f"tank.stage.{number}")
        name = {language: f"{text} · {own[language]}" for language, text in name.items()}
    return Option(str(number), name)


def tank_modes(has_pack: bool) -> list[Mode]:
    """A pack may replace any stage, so then the stages go by number alone."""
    numbers = sorted(int(path.stem) for path in (LEVELS / "tank").glob("[0-9]*.txt"))
    stages = Choice("Stage", "stage", [tank_stage(number, not has_pack) for number in numbers])
    levels = [Option(level, words(f"tank.{level}")) for level in ["cadet", "regular", "veteran"]]
    difficulty = Choice("Difficulty", "difficulty", levels, usual="regular")
    return [
        Mode("One stage", "stages=1", choices=[stages, difficulty], takes_seed=True),
        run("campaign=classic", "tank.classic", difficulty),
        run("campaign=endless", "tank.endless", difficulty),
        run("campaign=expedition", "tank.expedition", difficulty),
        Mode("A stage of your own", code_kind="stage"),
    ]


def deck_modes() -> list[Mode]:
    heroes = json.loads((ROOT / "assets/deck/heroes.json").read_text("utf-8"))
    ids = sorted(heroes, key=lambda hero: heroes[hero].get("order", 0))
    choice = Choice("Hero", "hero", [Option(hero, words(f"deck.job.{hero}", hero)) for hero in ids])
    return [
        run("mode=quick", "deck.title.quick", choice),
        run("mode=full", "deck.title.full", choice),
    ]


def modes(game: str, has_pack: bool) -> list[Mode]:
    own = {"lift": lift_modes, "tank": lambda: tank_modes(has_pack), "deck": deck_modes}
    daily = Mode("Today's daily run", "daily", words("deck.title.daily"))
    return [Mode("The title screen"), daily, *(own[game]() if game in own else [])]


def captions(of_modes: list[Mode]) -> dict[str, Words]:
    """By the parameter that each names, as `puzzle=shuttle` or `daily=`."""
    named = {mode.query.replace("daily", "daily="): mode.name for mode in of_modes if mode.name}
    for choice in (choice for mode in of_modes for choice in mode.choices):
        unusual = [option for option in choice.options if option.value != choice.usual]
        named |= {f"{choice.flag}={option.value}": option.name for option in unusual}
    return named
