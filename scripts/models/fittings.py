"""What tanks are put together from: running gear, guns, hatches, lamps and grilles."""

import math

from blender import Vector
from paints import BLACK, GUNMETAL, LAMP, MATTE, RUBBER, Paint
from shapes import Outline, Shape, box, circle, decal, drum, flank, join, lathe, rectangle, solid

TRACK = Paint(0x3E3F41, MATTE, 0.35)
CLEAT = Paint(0x6A6A68, MATTE, 0.35)
BELT_THICKNESS = 0.045
CLEAT_HEIGHT = 0.03


def _belt_path(length: float, height: float) -> list[Vector]:
    """In z and y, anticlockwise: round two raised end wheels, and flat along the ground."""
    radius = height * 0.36
    z, y = length / 2 - radius, height - radius
    angles = map(math.radians, (-48, -2, 44, 90))
    front = [(z + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
    front.insert(0, (z - height * 0.2, CLEAT_HEIGHT))
    return [Vector(point) for point in front + [(-z, y) for z, y in reversed(front)]]


def _belt(path: list[Vector], width: float) -> Shape:
    points = []
    for index, point in enumerate(path):
        edges = (point - path[index - 1], path[(index + 1) % len(path)] - point)
        inward = (edges[0].normalized() + edges[1].normalized()).orthogonal().normalized()
        inner = point + inward * BELT_THICKNESS
        section = [(-1, point), (1, point), (1, inner), (-1, inner)]
        points += [(side * width / 2, at.y, at.x) for side, at in section]
    faces = [
        [(ring + step) % len(path) * 4 + (side + turn) % 4 for step, turn in quad]
        for quad in [[(0, 0), (0, 1), (1, 1), (1, 0)]]
        for ring in range(len(path))
        for side in range(4)
    ]
    return solid(points, faces, TRACK)


def _cleats(path: list[Vector], width: float, pitch: float) -> Shape:
    ridge = [(-0.045, -0.004), (0.045, -0.004), (0, CLEAT_HEIGHT)]
    cleat, cleats = flank(ridge, width + 0.016, CLEAT).faceted(), []
    for start, end in zip(path, path[1:] + path[:1], strict=True):
        run = end - start
        count = max(round(run.length / pitch), 1)
        turned = cleat.turned("x", 180 - math.degrees(math.atan2(run.y, run.x)))
        places = (start.lerp(end, (index + 0.5) / count) for index in range(count))
        cleats += [turned.at(0, place.y, place.x) for place in places]
    return join(cleats)


def _wheel(radius: float, width: float, paint: Paint, sides: int) -> Shape:
    face = width / 2 - 0.015
    tyre = lathe([(radius, face - 0.12), (radius, face)], sides, RUBBER)
    disc = lathe([(radius * 0.78, face + 0.002), (0, face + 0.03)], sides, paint)
    hub = lathe([(radius * 0.3, face + 0.01), (0, face + 0.05)], 5, GUNMETAL)
    return (tyre + disc + hub).outward()


def tracks(
    length: float, height: float, width: float, wheels: int, paint: Paint, sides: int = 8
) -> Shape:
    """Both sides, 1.44 across: the width of a hull in the rules."""
    path = _belt_path(length, height)
    end_radius = height * 0.36 - BELT_THICKNESS
    span = length - height * 1.25
    radius = min(span / (wheels - 1) * 0.49, height / 2 - BELT_THICKNESS)
    road = _wheel(radius, width, paint, sides)
    end = _wheel(end_radius, width - 0.03, GUNMETAL, sides)
    gear = [
        _belt(path, width),
        _cleats(path, width, 0.16),
        box(width * 0.4, height * 0.7, length - height * 0.7, BLACK).at(
            -width * 0.2, height * 0.54
        ),
        *(end.at(0, height * 0.64, side * (length / 2 - height * 0.36)) for side in (-1, 1)),
        *(
            road.at(0, radius + CLEAT_HEIGHT + 0.03, span * (index / (wheels - 1) - 0.5))
            for index in range(wheels)
        ),
    ]
    return join(gear).at(0.712 - width / 2).paired()


def gun(profile: Outline, paint: Paint, sides: int = 8) -> Shape:
    """A barrel along z from radii and lengths, with a dark bore at its end."""
    radius, length = profile[-1]
    bore = decal(circle(radius * 0.66, sides), BLACK).at(z=length + 0.004)
    return lathe(profile, sides, paint).forward() + bore


def hatch(radius: float, height: float, paint: Paint, sides: int = 10) -> Shape:
    lid = [(radius * 0.9, height), (radius * 0.72, height + 0.03), (0, height + 0.04)]
    hinge = box(radius * 0.8, 0.04, 0.06, GUNMETAL).at(0, height + 0.01, -radius * 0.85)
    return (
        drum(radius, height, paint.shaded(0.55), sides)
        + lathe(lid, sides, paint.shaded(1.1))
        + hinge
    )


def headlamp(radius: float, paint: Paint) -> Shape:
    housing = lathe([(radius * 0.6, -radius * 1.6), (radius, 0)], 6, paint).forward()
    return housing + decal(circle(radius * 0.8, 6), LAMP).at(z=0.004)


def visor(width: float, height: float = 0.04) -> Shape:
    return decal(rectangle(width, height), BLACK)


def grille(width: float, depth: float, slats: int, paint: Paint) -> Shape:
    """Louvres over a dark well, lying flat."""
    pitch = depth / slats
    slat = flank([(-pitch * 0.3, 0), (pitch * 0.3, 0), (pitch * 0.2, 0.03)], width, paint).faceted()
    well = visor(width + 0.04, depth + 0.02).turned("x", -90).at(y=0.005)
    return well + join(slat.at(z=pitch * (index + 0.5) - depth / 2) for index in range(slats))


def exhaust(radius: float, length: float) -> Shape:
    """It points backward."""
    pipe = [(radius * 0.75, 0), (radius, length * 0.3), (radius, length)]
    return gun(pipe, GUNMETAL, 6).turned("y", 180)
