#!/usr/bin/env python3
"""Plays Battle City 3D by hunting the enemy nearest the eagle, and shooting whatever lines up."""

from collections import deque

from arcade import Json, Run, play

TICKS_A_TURN = 10
WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SIZE = 26
STEEL_OR_WATER = "@~"
# A tank stands on a crossing of the grid, and covers the four tiles round it.
Crossing = tuple[int, int]


def crossing(thing: Json) -> Crossing:
    return round(thing["x"]), round(thing["y"])


def is_open(state: Json, at: Crossing, walls: str) -> bool:
    x, y = at
    if not (0 < x < SIZE and 0 < y < SIZE) or (10 < x < 16 and y > 22):
        return False
    return all(state["map"][y - dy][x - dx] not in walls for dx in (0, 1) for dy in (0, 1))


def line_of_fire(state: Json, start: Crossing, target: Json) -> str | None:
    """The way to shoot, if the target is in line and no steel is in the way."""
    for way, (dx, dy) in WAYS.items():
        x, y = start
        while is_open(state, (x := x + dx, y := y + dy), "@"):
            if abs(target["x"] - x) < 0.8 and abs(target["y"] - y) < 0.8:
                return way
    return None


def way_to(state: Json, start: Crossing, goal: Crossing) -> str:
    """The first step of the shortest path. It may lead through bricks, which can be shot away."""
    first_steps = {start: "stop"}
    frontier = deque([start])
    while frontier and goal not in first_steps:
        at = frontier.popleft()
        for way, (dx, dy) in WAYS.items():
            step = at[0] + dx, at[1] + dy
            if step not in first_steps and is_open(state, step, STEEL_OR_WATER):
                first_steps[step] = way if at == start else first_steps[at]
                frontier.append(step)
    return first_steps.get(goal, "stop")


def choose_way(state: Json) -> str:
    me = crossing(state["players"][0])
    gates = [gate for gate in state["gates"] if gate["hp"] > 0]
    targets = state["enemies"] + gates + ([state["boss"]] if state["boss"] else [])
    shells = [shell for shell in state["shells"] if shell["owner"] == "enemy"]

    def distance(thing: Json, to: Crossing) -> float:
        return float(abs(thing["x"] - to[0]) + abs(thing["y"] - to[1]))

    for target in sorted(shells + targets, key=lambda it: distance(it, me)):
        if distance(target, me) < 9 and (way := line_of_fire(state, me, target)):
            return way
    ward = crossing(state["truck"] or state["eagle_at"])
    prey = min(targets + state["supplies"], key=lambda it: distance(it, ward), default=None)
    return way_to(state, me, crossing(prey)) if prey else "stop"


def take_turn(run: Run) -> None:
    if run.state["status"] == "cleared":
        return run.move(run.options[0])
    if not run.state["players"][0]["safety"]:
        run.move("p1 safety on")
    run.move(f"p1 {choose_way(run.state)}")
    if run.state["players"][0]["can_fire"]:
        run.move("p1 fire")
    run.move(f"wait {TICKS_A_TURN}")


if __name__ == "__main__":
    play("tank", take_turn)
