"""The ten supplies. They turn in play, so each has a front and a back that both say what it is."""

import math

from blender import Vector
from fittings import gun, hatch
from paints import (
    BLACK,
    GOLD,
    GUNMETAL,
    MATTE,
    METAL,
    MUSTARD,
    OLIVE,
    RED,
    RUBBER,
    STEEL,
    WHITE,
    WOOD,
    Paint,
)
from shapes import (
    Shape,
    arc,
    box,
    circle,
    decal,
    drum,
    flank,
    join,
    lathe,
    loft,
    prism,
    rectangle,
    star_outline,
    tube,
)
from wear import worn

YELLOW = Paint(0xFFD83A, wear=0.1)
COPPER = Paint(0xD9743A, METAL, 0.2)


def star() -> Shape:
    def ring(scale: float, z: float) -> list[Vector]:
        return [Vector((x * scale, y * scale, z)) for x, y in star_outline(0.56, 0.27)]

    front = [
        ring(1, 0.04),
        ring(0.9, 0.09),
        ring(0.78, 0.09),
        ring(0.74, 0.07),
        [Vector((0, 0, 0.24))],
    ]
    back = [[point.reflect((0, 0, 1)) for point in points] for points in reversed(front)]
    tones = [1.3, 0.85, 1.15, 1.15, 0.8]
    return loft(back + front, Paint(0xF7B41E, METAL, 0.1), tones + tones[::-1]).faceted()


def helmet() -> Shape:
    def ring(radius: float, y: float, edge: float = 0) -> list[Vector]:
        """Toward the edge it rises to a peak over the brow, and drops over the ears and neck."""
        points = []
        for x, z in circle(1, 18):
            brow = min(max((z - 0.25) / 0.5, 0), 1) * edge
            points.append(
                Vector((x * radius, y + 0.13 * brow, z * (radius * 1.12 + 0.07 * brow**2)))
            )
        return points

    lining = [[Vector((0, 0.3, 0))], ring(0.4, -0.06, 1)]
    rim = [ring(0.47, -0.13, 1), ring(0.48, -0.1, 1), ring(0.43, -0.03, 0.8)]
    dome = [
        ring(0.415, 0.14),
        ring(0.385, 0.3),
        ring(0.31, 0.43),
        ring(0.18, 0.52),
        [Vector((0, 0.55, 0))],
    ]
    tones = [0.2, 0.3, 1.5, 1.5, 0.7, 1, 1, 1.1, 1.2, 1.25]
    badge = decal(star_outline(0.125, 0.052), WHITE).turned("x", -21).at(0, 0.315, 0.383)
    strap = [(x, y * 0.75 - 0.08, 0) for x, y, _ in arc(0.41, 180, 360, 8)]
    parts = [
        loft(lining + rim + dome, Paint(0x5F7236, wear=0.8), tones),
        loft([ring(0.43, 0.11), ring(0.42, 0.19)], Paint(0xB59A62, MATTE)),
        badge.around(4).scaled(z=1.12),
        tube(strap, 0.02, WOOD.shaded(0.6), 4).scaled(z=3),
        box(0.12, 0.06, 0.11, STEEL).at(y=-0.385),
    ]
    return join(parts).turned("x", -8).turned("y", 35)


def clock() -> Shape:
    paint = Paint(0x2F8FE0, wear=0.25)
    case = [(0.33, -0.13), (0.35, -0.17), (0.41, -0.13), (0.41, 0.13), (0.35, 0.17), (0.33, 0.13)]
    mark = decal(rectangle(0.035, 0.07), BLACK).at(0, 0.27, 0.138)

    def hand(length: float, degrees: float) -> Shape:
        outline = [(-0.035, -0.04), (0.035, -0.04), (0.02, length), (-0.02, length)]
        return decal(outline, BLACK).turned("z", degrees).at(z=0.144)

    face = [
        decal(circle(0.335, 20), WHITE).at(z=0.134),
        *(mark.turned("z", hour * 30) for hour in range(0, 12, 3)),
        hand(0.17, 55) + hand(0.25, -50),
        decal(circle(0.045, 8), RED).at(z=0.15),
    ]
    bell = lathe([(0.19, 0.44), (0.17, 0.52), (0.1, 0.58), (0.03, 0.6), (0.03, 0.65)], 10, GOLD)
    return join(
        [
            lathe(case, 20, paint).forward(),
            join(face).around(2),
            (bell + drum(0.03, 0.1, STEEL, 6).at(y=0.38)).turned("z", 34).paired(),
            lathe([(0.05, -0.38), (0.035, -0.5), (0.06, -0.54)], 6, GOLD).turned("z", 33).paired(),
            box(0.03, 0.16, 0.03, STEEL).at(y=0.47) + box(0.12, 0.06, 0.06, STEEL).at(y=0.56),
        ]
    )


def shovel() -> Shape:
    def section(y: float, half_width: float) -> list[Vector]:
        curve = [(half_width * x, 0.9 * (half_width * x) ** 2) for x in (-1, -0.55, 0, 0.55, 1)]
        front = [Vector((x, y, z + 0.022)) for x, z in curve]
        return front + [Vector((x, y, z - 0.03)) for x, z in reversed(curve)]

    rings = [section(-0.1, 0.27), section(-0.4, 0.27), section(-0.56, 0.18), section(-0.68, 0.02)]
    grip = [(-0.16, 0.66, 0), (-0.15, 0.53, 0), (0, 0.4, 0), (0.15, 0.53, 0), (0.16, 0.66, 0)]
    parts = [
        loft(rings, STEEL, [0.7, 0.9, 1.15, 1.3]),
        box(0.56, 0.05, 0.11, GUNMETAL).bevelled(0.014).at(0, -0.1, 0.02),
        lathe([(0, -0.42), (0.075, -0.14), (0.07, 0.06)], 8, RED),
        drum(0.054, 0.4, WOOD.shaded(1.3)).at(y=0.04),
        tube(grip, 0.045, RED),
        drum(0.055, 0.4, WOOD.shaded(1.3)).outward().at(-0.2, 0.66),
    ]
    return join(parts).turned("z", -32)


def life() -> Shape:
    """A toy of the player's tank under a heart, so that it is never taken for a real one."""
    belt = [(z + math.copysign(0.26, z), y) for z, y in circle(0.15, 10)]
    wheel = lathe([(0.1, 0), (0.085, 0.025), (0, 0.035)], 8, MUSTARD).outward()
    dome = [(0.2, 0), (0.23, 0.07), (0.2, 0.18), (0.11, 0.24), (0, 0.25)]
    lobe = [(0, -0.2), (0.19, -0.01), (0.22, 0.08), (0.18, 0.16), (0.1, 0.18), (0.03, 0.14)]
    heart = [*lobe, (0, 0.09), *((-x, y) for x, y in reversed(lobe[1:]))]
    layers = [(0.6, -0.09), (1, -0.03), (1, 0.03), (0.6, 0.09)]
    plump = loft([[(x * scale, y * scale, z) for x, y in heart] for scale, z in layers], RED)
    parts = [
        flank(belt, 0.18, RUBBER).bevelled(0.02).at(0.27).paired(),
        join(wheel.at(0.36, 0, z) for z in (-0.25, 0, 0.25)).paired(),
        flank(
            [(-0.34, -0.05), (0.3, -0.05), (0.4, 0.1), (0.26, 0.23), (-0.36, 0.23)], 0.5, MUSTARD
        ).bevelled(0.03),
        lathe(dome, 12, MUSTARD.shaded(1.25)).at(0, 0.23, -0.03),
        gun([(0.055, 0), (0.055, 0.3), (0.08, 0.31), (0.08, 0.4)], GUNMETAL).at(0, 0.34, 0.14),
        hatch(0.09, 0.02, MUSTARD, 8).at(0, 0.46, -0.03),
        plump.turned("y", 90).at(0, 0.74, -0.03),
    ]
    return join(parts).turned("y", 90)


def grenade() -> Shape:
    paint, sides = Paint(0x4C7438), 8
    levels = [(0.16, -0.46), (0.29, -0.31), (0.34, -0.1), (0.3, 0.1), (0.17, 0.26)]
    segments = []
    for (low_radius, low), (high_radius, high) in zip(levels, levels[1:], strict=False):
        corners = [(*circle(low_radius, sides)[side], low) for side in (0, 1)]
        corners += [(*circle(high_radius, sides)[side], high) for side in (1, 0)]
        base = [Vector((x, y, z)) for x, z, y in corners]
        centre = sum(base, Vector()) / 4
        raised = (centre - Vector((0, -0.1, 0))).normalized() * 0.06
        rings = [base, [point.lerp(centre, 0.3) + raised for point in base]]
        segments.append(loft(rings, paint, [0.3, 1.3]).faceted())
    lever = [
        (-0.1, 0.5),
        (-0.1, 0.45),
        (0.13, 0.44),
        (0.34, 0.2),
        (0.41, -0.16),
        (0.46, -0.17),
        (0.39, 0.23),
        (0.16, 0.5),
    ]
    parts = [
        lathe(levels, sides, paint.shaded(0.4)),
        join(segments).around(sides),
        drum(0.17, 0.05, YELLOW, 10).at(y=0.26),
        drum(0.11, 0.16, GUNMETAL).at(y=0.3),
        prism(lever, 0.14, STEEL),
        tube(arc(0.13, 0, 360, 12), 0.026, RED, 5).turned("y", 20).at(-0.23, 0.37, 0.04),
    ]
    return join(parts).turned("z", 12)


def ammo() -> Shape:
    case = lathe([(0.115, 0), (0.115, 0.3), (0.095, 0.35)], 10, GOLD)
    tip = lathe([(0.093, 0.35), (0.085, 0.45), (0.05, 0.56), (0, 0.62)], 10, COPPER)
    stencil = decal(
        [(-0.035, -0.08), (0.035, -0.08), (0.035, 0.04), (0, 0.1), (-0.035, 0.04)], YELLOW
    )
    handle = tube(
        [(0, 0.08, -0.1), (0.06, 0, -0.08), (0.06, 0, 0.08), (0, 0.08, 0.1)], 0.02, STEEL, 4
    )
    return join(
        [
            worn(box(0.88, 0.44, 0.44, OLIVE).bevelled(0.03), 6, 0.22).at(y=0.22),
            box(0.94, 0.07, 0.5, OLIVE.shaded(0.6)).bevelled(0.018).at(y=0.43),
            box(0.08, 0.42, 0.48, OLIVE.shaded(0.5)).at(0.33, 0.2).paired(),
            join((case + tip).at(x, 0.42) for x in (-0.27, 0, 0.27)),
            join(stencil.at(x, 0.19, 0.224) for x in (-0.13, 0, 0.13)).around(2),
            handle.at(0.45, 0.22).paired(),
        ]
    )


def repair() -> Shape:
    lid = [(-0.25, 0.4), (0.25, 0.4), (0.25, 0.47), (0.15, 0.58), (-0.15, 0.58), (-0.25, 0.47)]
    handle = [
        (-0.22, 0.56, 0),
        (-0.21, 0.72, 0),
        (-0.15, 0.78, 0),
        (0.15, 0.78, 0),
        (0.21, 0.72, 0),
        (0.22, 0.56, 0),
    ]
    jaw = [(0.17, 0.04), (0.22, 0.11), (0.31, 0.115), (0.37, 0.05), (0.27, 0.045)]
    end = [(x, -y) for x, y in jaw] + jaw[::-1]
    spanner = prism(end + [(-x, -y) for x, y in end], 0.03, WHITE)
    return join(
        [
            worn(box(0.96, 0.38, 0.46, RED).bevelled(0.03), 4).at(y=0.19),
            box(0.92, 0.04, 0.43, BLACK).at(y=0.39),
            worn(flank(lid, 1.0, RED.shaded(1.15)).bevelled(0.02), 6),
            tube(handle, 0.035, STEEL),
            drum(0.052, 0.26, RUBBER).outward().at(-0.13, 0.78),
            spanner.at(0, 0.18, 0.235).around(2),
            box(0.09, 0.14, 0.54, STEEL).bevelled(0.012).at(0.33, 0.4).paired(),
        ]
    )


def magnet() -> Shape:
    def band(radius: float) -> list[tuple[float, float]]:
        bend = [(x, y) for x, y, _ in arc(radius, 180, 360, 12)]
        return [(0.03 - radius, 0.26), *bend, (radius - 0.03, 0.26)]

    pole = box(0.265, 0.24, 0.28, WHITE).bevelled(0.025).turned("z", 6.6).at(0.277, 0.36)
    horseshoe = prism(band(0.45) + band(0.19)[::-1], 0.27, RED).bevelled(0.03)
    return (horseshoe + pole.paired()).turned("z", -20)


def boost() -> Shape:
    paint = Paint(0x18B8C4, wear=0.2)
    bolt = [
        (-0.07, -0.27),
        (0.14, 0.05),
        (0.025, 0.05),
        (0.09, 0.27),
        (-0.04, 0.27),
        (-0.14, -0.04),
        (-0.015, -0.04),
    ]
    parts = [
        lathe([(0.24, -0.48), (0.28, -0.45), (0.28, -0.4)], 14, STEEL),
        drum(0.29, 0.62, paint.shaded(0.55), 14).at(y=-0.41),
        lathe([(0.295, 0.2), (0.295, 0.4), (0.26, 0.44)], 14, COPPER),
        lathe([(0.22, 0.43), (0.21, 0.455), (0.1, 0.46), (0.1, 0.54), (0.08, 0.56)], 10, STEEL),
        prism(bolt, 0.1, YELLOW).at(0, -0.1, 0.25).around(2),
    ]
    return join(parts).turned("z", -14)


ALL = [star, helmet, clock, shovel, life, grenade, ammo, repair, magnet, boost]
