"""Talks to `pocket-arcade script GAME --verbose`, for the bots in this folder."""

import argparse
import json
import os
import subprocess
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]


class Run:
    """`state`, `options` and `events` are those that the last move left."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process
        self.move("")

    def ask(self, line: str) -> Any:
        assert self.process.stdin and self.process.stdout
        print(line, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        if not answer:
            raise SystemExit("pocket-arcade has stopped")
        return json.loads(answer)

    def try_move(self, line: str) -> str | None:
        """Gives the reason if it is refused, which changes nothing."""
        answer = self.ask(line)
        if not answer["ok"]:
            return str(answer["error"])
        self.state: Json = answer["state"]
        self.options: list[str] = answer["options"]
        self.events: list[Json] = answer["events"]
        return None

    def move(self, line: str) -> None:
        if reason := self.try_move(line):
            raise RuntimeError(f"`{line}` was refused: {reason}")


def play(game: str, take_turn: Callable[[Run], None]) -> None:
    """Plays the runs that the command line asks for, and prints a line of JSON for each."""
    parser = argparse.ArgumentParser(epilog=f"Other flags go to `pocket-arcade script {game}`.")
    parser.add_argument("--seed", type=int, help="the first run's (default 1)")
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--turns", type=int, default=20_000, help="give a run up after so many")
    parser.add_argument("--record", metavar="FILE", help="write the last run's replay")
    args, flags = parser.parse_known_args()
    first_seed = 1 if args.seed is None else args.seed
    if args.seed is not None:
        flags += ["--seed", str(args.seed)]
    command = [os.environ.get("ARCADE_BIN", "pocket-arcade"), "script", game, "--verbose", *flags]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        run = Run(process)
        for index in range(args.runs):
            if index > 0:
                run.move(f"reset {first_seed + index}")
            for _ in range(args.turns):
                if not run.options:
                    break
                take_turn(run)
            print(json.dumps({key: run.state[key] for key in ("status", "score", "checksum")}))
        if args.record and (error := run.ask(f"record {args.record}").get("error")):
            raise SystemExit(error)
