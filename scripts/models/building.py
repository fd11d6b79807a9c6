"""An apartment block with one corner shelled away."""

from random import Random

from blender import Vector
from paints import GUNMETAL, MATTE, WOOD, Paint
from shapes import Shape, box, circle, decal, join, lathe, loft, prism, rectangle, tube

PLASTER = Paint(0xBDAF96, MATTE, 1)
BASEMENT = Paint(0x96806C, MATTE, 1)
CONCRETE = Paint(0x9C9A94, MATTE, 0.9)
BRICK = Paint(0x96553C, MATTE, 0.8)
RUST = Paint(0x86492C, MATTE, 0.9)
GLASS = Paint(0x27343C, wear=0)
WALLPAPERS = [Paint(rgb, MATTE, 0.8) for rgb in (0x7FA39A, 0xC49A7A, 0x8E9CB5)]
BAY, STOREY, THICKNESS = 1.3, 1.5, 0.2
HALF_WIDTH, HALF_DEPTH = 2 * BAY, 1.5 * BAY
SILL, LINTEL, JAMB = 0.5, 1.22, 0.33
# Storeys left in each bay of the front, right, back and left walls, from the left as seen outside.
STANDING = [(4, 3, 2, 1), (1, 2, 2), (3, 3, 4, 4), (4, 4, 4)]


def _window_wall(paint: Paint) -> Shape:
    """One bay of one storey, with its opening."""
    half = BAY / 2
    outer = [(-half, 0), (half, 0), (half, STOREY), (-half, STOREY)]
    inner = [(-JAMB, SILL), (JAMB, SILL), (JAMB, LINTEL), (-JAMB, LINTEL)]
    loop = [(inner, -THICKNESS), (inner, 0), (outer, 0), (outer, -THICKNESS), (inner, -THICKNESS)]
    rings = [[(x, y, z) for x, y in outline] for outline, z in loop]
    return loft(rings, paint, capped=False)


def _stump(chance: Random, left: float, right: float) -> Shape:
    """A wall above its last whole storey: plaster, and brick where that fell off."""
    xs = [BAY * (0.5 - step / 3) for step in range(4)]
    tops = [right + (left - right) * step / 3 + chance.uniform(0, 0.3) for step in range(4)]
    tops[chance.choice([1, 2])] *= 0.4

    def layer(drop: float, depth: float, paint: Paint) -> Shape:
        edge = [(x, top * drop) for x, top in zip(xs, tops, strict=True)]
        return prism([(-BAY / 2, 0), (BAY / 2, 0), *edge], depth, paint).faceted()

    return (layer(1, THICKNESS - 0.06, BRICK) + layer(0.6, THICKNESS, PLASTER)).at(z=-THICKNESS / 2)


def _dressing(chance: Random, storey: int, has_balcony: bool) -> Shape:
    middle = (SILL + LINTEL) / 2
    pane = decal(rectangle(2 * JAMB, LINTEL - SILL), GLASS).at(0, middle, -0.14)
    bar = decal(rectangle(0.05, LINTEL - SILL), PLASTER).at(0, middle, -0.12)
    plank = decal(rectangle(0.9, 0.15), WOOD.shaded(0.45))
    boards = plank.turned("z", 18).at(0, middle + 0.12, 0.02) + plank.turned("z", -12).at(
        0, middle - 0.14, 0.04
    )
    parts = [pane + (boards if chance.random() < 0.3 - storey * 0.05 else bar)]
    if has_balcony:
        parts.append(box(1.1, 0.1, 0.5, CONCRETE).at(0, 0.1, 0.24))
        parts.append(
            box(1.06, 0.36, 0.05, WALLPAPERS[0].shaded(0.7))
            .turned("z", chance.uniform(-7, 7))
            .at(0, 0.35, 0.46)
        )
    elif chance.random() < 0.4:
        scar = [
            (x * chance.uniform(1, 1.9), y * chance.uniform(0.6, 1.1)) for x, y in circle(0.2, 6)
        ]
        parts.append(decal(scar, BRICK).at(chance.uniform(-0.25, 0.25), 0.26, 0.02))
    return join(parts)


def _wall(chance: Random, standing: tuple[int, ...]) -> Shape:
    parts = []
    for bay, storeys in enumerate(standing):
        x = BAY * (bay + 0.5 - len(standing) / 2)
        for storey in range(storeys):
            paint = PLASTER.shaded(chance.uniform(0.88, 1.05)) if storey else BASEMENT
            dressing = _dressing(chance, storey, storey > 0 and bay == 1 and len(standing) == 4)
            parts.append((_window_wall(paint) + dressing).at(x, storey * STOREY))
        if storeys == 4:
            parts.append(box(BAY + 0.02, 0.3, 0.34, CONCRETE).at(x, 4 * STOREY + 0.15, -0.08))
        else:
            beside = (standing[max(bay - 1, 0)], standing[min(bay + 1, len(standing) - 1)])
            left, right = (1.2 if other > storeys else 0.25 for other in beside)
            parts.append(_stump(chance, left, right).at(x, storeys * STOREY))
    return join(parts)


def _floors(chance: Random) -> Shape:
    """Each slab is broken further back than the one below, and shows a room's wall and its bars."""
    x, z = HALF_WIDTH - 0.1, HALF_DEPTH - 0.1
    breaks = [
        [(x, 1.2), (1.9, 1.0), (1.7, 1.5), (1.4, z)],
        [(x, 0.3), (1.7, 0.1), (1.5, 0.9), (1.0, 1.0), (0.8, z)],
        [(x, -1.5), (1.6, -1.2), (1.2, -0.1), (0.4, 0.3), (-0.1, z)],
        [(-0.1, -z), (-0.3, -1.0), (-0.8, -0.6), (-0.7, 0.3), (-1.2, 0.9), (-1.3, z)],
    ]
    parts = []
    for storey, edge in enumerate(breaks, 1):
        plan = [(-x, z), (-x, -z), *([(x, -z)] if storey < 4 else []), *edge]
        y = storey * STOREY
        parts.append(prism(plan, 0.16, CONCRETE.shaded(0.8)).forward().faceted().at(y=y))
        room = box(0.12, STOREY, 2 * z - 0.2, WALLPAPERS[storey % 3])
        parts.append(room.at(edge[-1][0] - 0.15 if storey < 4 else -1.45, y - STOREY / 2))
        for bar_x, bar_z in edge[2:3]:
            bar = [(-0.1, 0, -0.1), (0.3, 0, 0.25), (0.45, chance.uniform(-0.4, 0.3), 0.4)]
            parts.append(tube(bar, 0.03, RUST, 3).at(bar_x, y, bar_z))
    return join(parts)


def _rubble(chance: Random) -> Shape:
    def heap(radius: float, paint: Paint) -> Shape:
        def ring(scale: float, y: float) -> list[Vector]:
            return [
                Vector((x, y, z)) * chance.uniform(0.75, 1.2) for x, z in circle(radius * scale, 5)
            ]

        return loft([ring(1, 0), ring(0.45, radius * 0.6)], paint).faceted()

    parts = [heap(1.0, CONCRETE.shaded(0.7)).at(2.3, 0, 1.8), heap(0.7, BRICK).at(1.2, 0, 2.1)]
    for x, z in [(0.3, 2.3), (2.9, 0.8), (2.9, 2.3), (-1.9, 2.2)]:
        parts.append(heap(chance.uniform(0.25, 0.42), chance.choice([BRICK, PLASTER])).at(x, 0, z))
    return join(parts) + box(1.3, 0.12, 0.8, CONCRETE).turned("z", -38).at(1.75, 2.15, 1.0)


def building() -> Shape:
    chance = Random(11)
    walls = [
        _wall(chance, standing)
        .at(z=(HALF_WIDTH if side % 2 else HALF_DEPTH) + 0.01)
        .turned("y", side * 90)
        for side, standing in enumerate(STANDING)
    ]
    cistern = lathe([(0.45, 0.3), (0.45, 1.0), (0.52, 1.0), (0, 1.3)], 8, RUST)
    cistern += box(0.7, 0.34, 0.12, GUNMETAL).at(0, 0.17, 0.25).around(2)
    roof = cistern.at(-1.6, 0, -0.8) + box(0.45, 0.9, 0.6, BRICK).at(-1.9, 0.45, 0.9)
    return join(walls) + _floors(chance) + roof.at(y=4 * STOREY + 0.08) + _rubble(chance)
