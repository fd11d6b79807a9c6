#!/usr/bin/env -S PATH=/usr/bin:/bin blender -b --factory-startup --python-exit-code 1 -P
"""Models the tank game's GLB files into assets/models. It needs Debian's blender.

Run it as `scripts/models/build.py`, or with `-- SLOT...` for some slots only.
"""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE))
sys.dont_write_bytecode = True


def main() -> None:
    # Blender does not put a script's folder on the path, so these wait for the line above.
    import bake
    import bosses
    import building
    import eagle
    import glb
    import plants
    import specialists
    import supplies
    import tanks
    import works

    # The first scene of a file is its default one.
    slots = {
        "player": {"player": tanks.player},
        "enemy": {"basic": tanks.basic, "fast": tanks.fast, "power": tanks.power},
        "heavy": {"heavy": tanks.heavy},
        "eagle": {"eagle": eagle.eagle},
        **{f"pickup-{make.__name__}": {make.__name__: make} for make in supplies.ALL},
        "environment-building": {"building": building.building},
        "environment-tree": {"tree": plants.tree},
        "environment-bush": {"bush": plants.bush},
        **{f"enemy-{make.__name__}": {make.__name__: make} for make in specialists.ALL},
        **{f"boss-{make.__name__}": {make.__name__: make} for make in bosses.ALL},
        **{make.__name__: {make.__name__: make} for make in works.ALL},
    }
    wanted = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else list(slots)
    if unknown := set(wanted) - set(slots):
        sys.exit(f"no slot is called {', '.join(unknown)}; there are: {', '.join(slots)}")
    for slot in wanted:
        grounded = not slot.startswith("pickup-")
        scenes = {name: bake.bake(make(), grounded) for name, make in slots[slot].items()}
        (HERE.parents[1] / f"assets/models/{slot}.glb").write_bytes(glb.encode(scenes))
        counts = (sum(len(part.indices) for part in scene) // 3 for scene in scenes.values())
        print(f"{slot}: {', '.join(map(str, counts))} triangles")


main()
