#!/usr/bin/env python3
"""Writes assets/tank/pars.json from the defender's times: tank_pars.py PROGRAM"""

import json
import math
import statistics
import subprocess
import sys
from pathlib import Path

STAGES = 35
RUNS = 12
# The defender neither hesitates nor misses, so a person is given longer.
ALLOWANCE = 1.2
STEP_SECONDS = 5


def par(program: str, stage: int) -> int:
    command = f"sim tank --bot defender --runs {RUNS} --seed 1 --stage {stage} --json"
    runs = json.loads(subprocess.check_output([program, *command.split()]))["runs"]
    median: float = statistics.median(run["seconds"] for run in runs if run["outcome"] == "won")
    return math.ceil(median * ALLOWANCE / STEP_SECONDS) * STEP_SECONDS


def main() -> None:
    pars = [par(sys.argv[1], stage) for stage in range(1, STAGES + 1)]
    path = Path(__file__).parent.parent / "assets/tank/pars.json"
    path.write_text(json.dumps(pars) + "\n")


if __name__ == "__main__":
    main()
