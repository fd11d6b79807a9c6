"""Reads cargo's JSON messages, and prints the folder of the assets that `build.rs` has made."""

import json
import sys
from pathlib import Path

for line in sys.stdin:
    message = json.loads(line)
    # Of all the build scripts, only ours names the program.
    if "POCKET_ARCADE_TITLE" in dict(message.get("env", [])):
        print(Path(message["out_dir"]) / "made")
