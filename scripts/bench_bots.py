#!/usr/bin/env python3
"""Compares two builds by each bot's steps per CPU second. `scripts/bench --against` calls this."""

import argparse
import json
import math
import re
import resource
import statistics
import subprocess

import project

TARGET_RATIO = 0.7
TURNS = 5
# Long enough that starting the program counts for little.
TURN_SECONDS = 0.4


def bots(program: str, game: str) -> list[str]:
    """From the refusal of a wrong name. A build without the game has none."""
    command = [program, "sim", game, "--bot", "?"]
    refusal = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    names = re.search(r"one of (.*), not", refusal)
    return names[1].split(", ") if names else []


def childrens_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def play(program: str, game: str, bot: str, runs: int) -> tuple[int, float]:
    """The steps taken, and the CPU seconds that they took."""
    flags = ["--bot", bot, "--runs", str(runs), "--seed", "1", "--threads", "1", "--json"]
    before = childrens_cpu_seconds()
    report = subprocess.check_output([program, "sim", game, *flags])
    seconds = childrens_cpu_seconds() - before
    return sum(run["steps"] for run in json.loads(report)["runs"]), seconds


def runs_for_a_turn(program: str, game: str, bot: str) -> int:
    runs = 1
    while (seconds := play(program, game, bot, runs)[1]) < TURN_SECONDS / 4:
        runs *= 4
    return math.ceil(runs * TURN_SECONDS / seconds)


def compare(ours: str, theirs: str, game: str, bot: str) -> str:
    runs = runs_for_a_turn(theirs, game, bot)
    rates: dict[str, list[float]] = {"ours": [], "theirs": []}
    for _ in range(TURNS):
        for side, program in [("theirs", theirs), ("ours", ours)]:
            steps, seconds = play(program, game, bot, runs)
            rates[side].append(steps / seconds)
    ratios = [own / other for own, other in zip(rates["ours"], rates["theirs"])]
    ratio = statistics.median(ratios)
    verdict = "met" if ratio >= TARGET_RATIO else "MISSED"
    own, other = (statistics.median(rates[side]) for side in ["ours", "theirs"])
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    return f"{ratio:.2f} ({spread})  {verdict:<6}  {own:,.0f} against {other:,.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ours")
    parser.add_argument("theirs")
    arguments = parser.parse_args()
    print(
        f"Bots' steps per CPU second, the median of {TURNS} turns (target: {TARGET_RATIO} or more)"
    )
    for game in project.games():
        own_bots = bots(arguments.ours, game)
        if not own_bots:
            raise SystemExit(f"{arguments.ours} does not name the bots of {game}")
        their_bots = bots(arguments.theirs, game)
        for bot in own_bots:
            result = "not in the other build"
            if bot in their_bots:
                result = compare(arguments.ours, arguments.theirs, game, bot)
            print(f"  {game:<6}{bot:<16}{result}", flush=True)


if __name__ == "__main__":
    main()
