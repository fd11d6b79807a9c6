"""The pine and the shrub."""

import math
from random import Random

from blender import Vector
from paints import MATTE, Paint
from shapes import Shape, blade, circle, join, loft, solid, tube

BARK = Paint(0x7A5638, MATTE, 0.8)
NEEDLES = Paint(0x416E42, MATTE, 0.6)
LEAVES = Paint(0x4E8238, MATTE, 0.3)
GRASS = Paint(0x93B04A, MATTE, 0.2)


def _lean(y: float) -> Vector:
    """Where the trunk is at a height."""
    return Vector((0.07 * math.sin(y * 1.1), y, 0.012 * y * y))


def _skirt(chance: Random, radius: float, height: float) -> Shape:
    """A ragged cone of needles that fills a whorl between its boughs."""
    hem = [
        Vector((x, chance.uniform(-0.1, 0.05), z)) * (1 if side % 2 else 0.72)
        for side, (x, z) in enumerate(circle(radius, 12))
    ]
    return loft(
        [[(0, height * 0.2, 0)], hem, [(0, height, 0)]], NEEDLES, [0.5, 0.95, 0.75]
    ).faceted()


def tree() -> Shape:
    chance = Random(7)
    girths = [(0, 0.3), (0.22, 0.18), (0.9, 0.15), (1.8, 0.13), (4.2, 0.04)]
    rings = [[_lean(y) + Vector((x, 0, z)) for x, z in circle(r, 7)] for y, r in girths]
    parts = [loft(rings, BARK).faceted()]
    for y, angle in [(0.8, 40), (1.05, 200), (1.25, 300)]:
        snag = tube([(0, 0, 0), (0, 0.03, 0.3), (0.05, 0.14, 0.48)], 0.03, BARK, 3)
        parts.append(snag.turned("y", angle).at(*_lean(y)))
    whorls = [
        (1.95, 1.55, 10),
        (2.4, 1.3, 9),
        (2.85, 1.26, 9),
        (3.3, 0.95, 8),
        (3.75, 0.86, 8),
        (4.2, 0.6, 7),
        (4.6, 0.42, 5),
    ]
    for y, reach, boughs in whorls:
        parts.append(_skirt(chance, reach * 0.74, 0.55 + reach * 0.3).at(*_lean(y - 0.28)))
        start = chance.uniform(0, 360)
        for index in range(boughs):
            length = reach * chance.uniform(0.8, 1.18)
            paint = NEEDLES.shaded(chance.uniform(0.85, 1.3) + y * 0.04)
            bough = blade(length, length * 0.48, length * 0.11, paint, -length * 0.16)
            bough = bough.turned("x", chance.uniform(116, 128))
            bough = bough.turned("y", start + 360 * (index + chance.uniform(-0.2, 0.2)) / boughs)
            parts.append(bough.at(*_lean(y + chance.uniform(0.05, 0.25))))
    parts.append(_skirt(chance, 0.26, 0.7).at(*_lean(4.65)))
    return join(parts)


def _leaf(length: float, width: float, paint: Paint) -> Shape:
    """Folded along its rib, from as few faces as a solid can have."""
    sides = [(side * width / 2, length * 0.55, width * 0.2) for side in (-1, 1)]
    faces = [(0, 1, 2), (0, 1, 3), (0, 2, 3), (1, 2, 3)]
    return solid([(0, 0, 0), (0, length, 0), *sides], faces, paint, [0.7, 1.3, 1, 1]).faceted()


def _stalk(length: float) -> Shape:
    return loft([[(x, 0, z) for x, z in circle(0.055, 3)], [(0, length, 0)]], GRASS, [0.7, 1.25])


def _lobe(chance: Random, radius: float, height: float, leaves: int) -> Shape:
    def ring(scale: float, y: float) -> list[Vector]:
        points = (Vector((x, y, z)) for x, z in circle(radius * scale, 6))
        return [point * chance.uniform(0.88, 1.12) for point in points]

    paint = LEAVES.shaded(chance.uniform(0.75, 1.15))
    rings = [ring(1, height * 0.2), ring(0.8, height * 0.72), [Vector((0, height, 0))]]
    parts = [loft(rings, paint, [0.55, 0.9, 1.15]).faceted()]
    for index in range(leaves):
        down = math.sqrt((index + 0.4) / leaves)
        leaf = _leaf(0.42, 0.3, paint.shaded(chance.uniform(1.15, 1.8)))
        leaf = leaf.turned("x", 62 + 48 * down + chance.uniform(-10, 10))
        parts.append(
            leaf.at(0, height * (1.06 - 0.36 * down**2), radius * 0.62 * down - 0.08).turned(
                "y", index * 137.5
            )
        )
    return join(parts).turned("y", chance.uniform(0, 360))


def bush() -> Shape:
    """It covers a square of ground, so that bushes side by side make a thicket."""
    chance = Random(4)
    parts = []
    for x in (-1, 0, 1):
        for z in (-1, 0, 1):
            height = chance.uniform(0.6, 0.78) + 0.2 * (x == z == 0)
            lobe = _lobe(chance, chance.uniform(0.5, 0.58), height, 12)
            parts.append(
                lobe.at(
                    x * 0.7 + chance.uniform(-0.1, 0.1), -0.1, z * 0.7 + chance.uniform(-0.1, 0.1)
                )
            )
    for side in range(8):
        for lean in (-24, 2, 26):
            stalk = _stalk(chance.uniform(0.5, 0.8)).turned("z", lean).turned("x", 10)
            parts.append(
                stalk.at(0.4 if side % 2 else -0.4, 0.02, 1.13).turned("y", side // 2 * 90)
            )
    return join(parts)
