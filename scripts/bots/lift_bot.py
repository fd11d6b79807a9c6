#!/usr/bin/env python3
"""Plays Sky Lobby by keeping every floor served, and adding a lift to the longest queue."""

from arcade import Json, Run, play

TICKS_A_TURN = 40


def serve_every_floor(run: Run) -> bool:
    """Stretches each tower's tallest shaft to its roof, and gives whether all reach it."""
    refusals = []
    for tower, roof in enumerate(run.state["towers"]):
        shafts = [shaft for shaft in run.state["shafts"] if shaft["tower"] == tower]
        tallest: Json | None = max(shafts, key=lambda shaft: shaft["hi"], default=None)
        if tallest is None:
            refusals.append(run.try_move(f"build 1 {roof} {tower}"))
        elif tallest["hi"] < roof:
            refusals.append(
                run.try_move(f"resize {tallest['id']} {tallest['lo']} {roof}")
                and run.try_move(f"build {tallest['hi']} {roof} {tower}")
            )
    return not any(refusals)


def relieve_the_longest_queue(run: Run) -> None:
    queue = max(run.state["queues"], key=lambda it: it["waiting"] / it["limit"], default=None)
    if queue and queue["waiting"] >= queue["limit"] / 2:
        roof = run.state["towers"][queue["tower"]]
        run.try_move(f"build 1 {roof} {queue['tower']}")


def fit_items(run: Run) -> None:
    for item in run.state["items"]:
        busiest = sorted(run.state["shafts"], key=lambda shaft: -shaft["waiting"])
        for shaft in busiest if item in ("express", "double-decker") else []:
            if not run.try_move(f"place {item} {shaft['id']}"):
                break


def take_turn(run: Run) -> None:
    if offer := run.state["offer"]:
        liked = [item for item in ("double-decker", "express") if item in offer]
        run.move(f"pick {offer.index(liked[0]) if liked else 0}")
    if serve_every_floor(run):
        relieve_the_longest_queue(run)
    fit_items(run)
    run.move(f"wait {TICKS_A_TURN}")


if __name__ == "__main__":
    play("lift", take_turn)
