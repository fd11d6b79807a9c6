#!/usr/bin/env python3
"""Loads `pocket-arcade serve` on loopback with wrk, on Linux. `scripts/bench --server` calls it."""

import argparse
import json
import random
import re
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

# Each plays its game to the end, about as long as a good player does.
BOTS = {"lift": "rebuild", "tank": "defender", "deck": "search"}
POSTS_A_SECOND = 10
CONNECTIONS = 32
TIMED_READS = 300
MILLISECONDS = {"us": 0.001, "ms": 1.0, "s": 1000.0}


@dataclass
class Server:
    program: str
    database: Path
    port: int
    pid: int
    day: str

    def board(self, game: str) -> str:
        return f"/api/boards/{game}/{self.day}"

    def connect(self) -> closing[HTTPConnection]:
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=60))

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text(encoding="utf-8")
        return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 1e6


@contextmanager
def serving(program: str) -> Iterator[Server]:
    """With the limits that an owner gets by default."""
    with tempfile.TemporaryDirectory() as folder:
        site, database = Path(folder, "site"), Path(folder, "boards.db")
        site.mkdir()
        (site / "index.html").touch()
        command = [program, "serve", "--site", str(site), "--db", str(database), "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                port = int(re.findall(r":(\d+)/", process.stdout.readline())[0])
                yield Server(program, database, port, process.pid, str(datetime.now(UTC).date()))
            finally:
                process.kill()


def call(connection: HTTPConnection, path: str, body: str | None = None) -> tuple[int, Any, float]:
    """The status, the answer and the milliseconds that it took."""
    start = time.perf_counter()
    connection.request("POST" if body else "GET", path, body)
    answer = connection.getresponse()
    text = answer.read()
    milliseconds = 1000 * (time.perf_counter() - start)
    return answer.status, json.loads(text), milliseconds


def fill(server: Server, game: str, numbers: range) -> None:
    """Made-up entries, since playing a million runs would take hours."""
    scores = random.Random(numbers.start)
    board = f"{game}/{server.day}"
    rows = ((board, f"Player {n}", int(scores.lognormvariate(8, 1)), str(n), n) for n in numbers)
    with closing(sqlite3.connect(server.database)) as sql, sql:
        sql.execute("PRAGMA cache_size = -200000")
        sql.executemany(
            "INSERT INTO entries (board, name, score, ending, digest) VALUES (?, ?, ?, ?, ?)", rows
        )


def full_runs(server: Server, game: str, count: int) -> list[str]:
    flags = ["--bot", BOTS[game], "--runs", str(count), "--day", server.day]
    command = [server.program, "serve", "samples", game, *flags]
    return subprocess.check_output(command, text=True).split()


def length_of(server: Server, code: str) -> str:
    file = server.database.with_name("run.txt")
    file.write_text(code, encoding="utf-8")
    run = json.loads(subprocess.check_output([server.program, "replay", file, "--verify"]))
    minutes = f", {run['seconds'] / 60:.1f} minutes" if run["seconds"] else ""
    return f"{run['steps']:,} steps{minutes}"


def under_load(server: Server, game: str, seconds: int) -> None:
    """wrk reads the board as fast as it is answered, while runs are posted to it on a schedule."""
    codes = full_runs(server, game, seconds * POSTS_A_SECOND)
    typical = length_of(server, sorted(codes, key=len)[len(codes) // 2])
    address = f"http://127.0.0.1:{server.port}{server.board(game)}"
    command = ["wrk", "--latency", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", address]
    start = time.monotonic()

    def post(number: int) -> tuple[int, Any, float]:
        time.sleep(max(0, start + number / POSTS_A_SECOND - time.monotonic()))
        with server.connect() as connection:
            return call(connection, "/api/runs", json.dumps({"name": "Bot", "code": codes[number]}))

    with ThreadPoolExecutor(100) as pool:
        reading = pool.submit(subprocess.check_output, command, text=True)
        posts = list(pool.map(post, range(len(codes))))
        elapsed = max(seconds, time.monotonic() - start)
    report = str(reading.result())
    reads = float(re.findall(r"Requests/sec:\s+([\d.]+)", report)[0])
    slow, unit = re.findall(r"99%\s+([\d.]+)(\w+)", report)[0]
    failures = "".join(f"; {it}" for it in re.findall(r"(?:Non-2xx|Socket errors).*", report))
    taken = [milliseconds for status, _, milliseconds in posts if status == 200]
    refusals = {answer["reason"] for status, answer, _ in posts if status != 200}
    print(
        f"{game}: {reads:,.0f} reads/s (target 2,000), 99th percentile"
        f" {float(slow) * MILLISECONDS[unit]:.1f} ms (under 50){failures}\n"
        f"  meanwhile {len(taken)} of {len(posts)} runs verified {sorted(refusals) or ''},"
        f" {len(taken) / elapsed:.1f}/s of {POSTS_A_SECOND} offered,"
        f" in a median of {statistics.median(taken or [0]):.0f} ms; a typical one has {typical}"
    )


def read_times(server: Server, game: str, entries: int) -> dict[str, float]:
    """The median milliseconds of each kind of read. The board's entries have the first ids."""
    ids = random.Random(1).choices(range(1, entries + 1), k=TIMED_READS)
    times: dict[str, list[float]] = {}
    with server.connect() as connection, closing(sqlite3.connect(server.database)) as sql:
        sql.execute("PRAGMA synchronous = OFF")
        for number in ids:
            with sql:
                sql.execute("UPDATE entries SET digest = digest + 1 WHERE id = 1")
            paths = {
                "the board after a write": server.board(game),
                "the board again": server.board(game),
                "an entry's place": f"/api/runs/{number}",
                "a page from the middle": f"{server.board(game)}?after={number}",
            }
            for kind, path in paths.items():
                status, _, milliseconds = call(connection, path)
                assert status == 200, path
                times.setdefault(kind, []).append(milliseconds)
    return {kind: statistics.median(samples) for kind, samples in times.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="built with the feature `server`")
    parser.add_argument("--games", nargs="+", choices=BOTS, default=list(BOTS))
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--seconds", type=int, default=10)
    arguments = parser.parse_args()
    entries, first = arguments.entries, arguments.games[0]
    with serving(arguments.program) as server:
        print(f"With {entries:,} entries on each board")
        for game in arguments.games:
            fill(server, game, range(entries))
            under_load(server, game, arguments.seconds)
        before = read_times(server, first, entries)
        fill(server, first, range(entries, 10 * entries))
        print(f"A read with {entries:,} and {10 * entries:,} entries (target: at most twice)")
        for kind, after in read_times(server, first, entries).items():
            print(f"  {kind}: {before[kind]:.3f} and {after:.3f} ms, {after / before[kind]:.2f}x")
        print(f"The server's peak memory: {server.peak_megabytes():.0f} MB (target 100)")


if __name__ == "__main__":
    main()
