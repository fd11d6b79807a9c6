"""Turns a shape into triangles with normals, and with shade and wear in their vertex colours."""

import math
from collections import defaultdict
from dataclasses import dataclass, field

from blender import BVHTree, Vector, geometry, noise
from paints import Finish
from shapes import Part, Shape

RAYS = 28
DARKEST = 0.3
MUD = Vector((0.2, 0.15, 0.09))
STAIN = Vector((0.5, 0.38, 0.3))
BARE_METAL = Vector((0.85, 0.82, 0.74))
# Evenly spread, and denser toward the normal as light is.
HEMISPHERE = [
    Vector((math.cos(ray * 2.4) * spread, math.sin(ray * 2.4) * spread, math.sqrt(1 - spread**2)))
    for ray in range(RAYS)
    for spread in [math.sqrt((ray + 0.5) / RAYS)]
]


@dataclass
class Surface:
    """All the triangles of one finish."""

    finish: Finish
    positions: list[Vector] = field(default_factory=list)
    normals: list[Vector] = field(default_factory=list)
    colours: list[Vector] = field(default_factory=list)
    indices: list[int] = field(default_factory=list)


class Surroundings:
    """The whole model, and the ground if it stands on it, as things that keep light off a point."""

    def __init__(self, shape: Shape, grounded: bool) -> None:
        points: list[Vector] = []
        faces = []
        for part in shape.parts:
            faces += [[len(points) + index for index in face] for face in part.faces]
            points += part.points
        self.tree = BVHTree.FromPolygons(points, faces)
        self.size: float = max(max(axis) - min(axis) for axis in zip(*points, strict=True))
        self.ground = min(point.y for point in points) if grounded else -math.inf

    def look(self, point: Vector, normal: Vector) -> tuple[float, bool]:
        """How open a point is, from 0 to 1, and whether it can be seen from outside at all."""
        origin, turn = point + normal * self.size * 0.002, normal.to_track_quat("Z", "Y")
        reach, openness, seen = self.size * 0.3, 0.0, False
        for ray in HEMISPHERE:
            direction = turn @ ray
            distance = self.tree.ray_cast(origin, direction)[3]
            if distance is None:
                seen = True
                distance = (self.ground - origin.y) / min(direction.y, -1e-6) * 2
            openness += min(max(distance / reach, 0), 1) / RAYS
        return openness, seen

    def colour(self, part: Part, index: int, openness: float, rubbed: bool) -> Vector:
        point, wear = part.points[index], part.paint.wear
        colour = Vector(part.paint.light()) * (part.tones[index] if part.tones else 1)
        blotch = noise.noise(point * 7 / self.size)
        colour *= 1 + 0.8 * wear * blotch
        if rubbed:
            colour = (colour * 1.15).lerp(BARE_METAL, max(0.22 + 0.5 * blotch, 0) * wear)
        stained = noise.noise(point * 4.3 / self.size + Vector((5, 3, 1))) * 2.2 - 0.1
        colour = colour.lerp(colour * STAIN, min(max(stained, 0), 1) * wear)
        splashed = 1 - (point.y - self.ground) / (self.size * (0.26 + 0.15 * blotch))
        colour = colour.lerp(MUD, min(max(splashed, 0), 1) * wear * 0.8)
        return colour * (DARKEST + (1 - DARKEST) * openness**1.6)


def _corner_normals(part: Part) -> list[list[Vector]]:
    """Weighted by area, so that broad faces stay flat and their edges take the curve."""
    weighted = []
    for face in part.faces:
        corners = [part.points[index] for index in face]
        edges = zip(corners, corners[1:] + corners[:1], strict=True)
        weighted.append(sum((start.cross(end) for start, end in edges), Vector()))
    touching = defaultdict(list)
    for face, normal in zip(part.faces, weighted, strict=True):
        for index in face:
            touching[index].append(normal)

    def smooth(index: int, own: Vector) -> Vector:
        near = (n for n in touching[index] if math.degrees(n.angle(own, 0)) < part.crease)
        return sum(near, Vector()).normalized()

    faces = zip(part.faces, weighted, strict=True)
    return [[smooth(index, own) for index in face] for face, own in faces]


def _add(part: Part, surroundings: Surroundings, surface: Surface) -> None:
    vertices: dict[tuple[int, tuple[float, ...], bool], int] = {}
    openness = defaultdict(list)
    for number, (face, normals) in enumerate(zip(part.faces, _corner_normals(part), strict=True)):
        corners = [part.points[index] for index in face]
        centre, flat = sum(corners, Vector()) / len(face), geometry.normal(corners)
        # A corner is often buried in another part while most of its face is in the open.
        looks = [surroundings.look(corner.lerp(centre, 0.2), flat) for corner in corners]
        inner = (corner.lerp(centre, step / 9) for corner in corners for step in (0.4, 3, 4, 6, 9))
        if not any(seen for _, seen in looks) and not any(
            surroundings.look(point, flat)[1] for point in inner
        ):
            continue
        ids = []
        for index, normal, (open_part, _) in zip(face, normals, looks, strict=True):
            key = (index, normal.to_tuple(2), number in part.rubbed)
            ids.append(vertices.setdefault(key, len(surface.positions) + len(vertices)))
            openness[key].append(open_part)
        for a, b, c in geometry.tessellate_polygon([corners]):
            backward = geometry.normal(corners[a], corners[b], corners[c]).dot(flat) < 0
            surface.indices += [ids[a], ids[c], ids[b]] if backward else [ids[a], ids[b], ids[c]]
    for (index, normal, rubbed), samples in openness.items():
        surface.positions.append(part.points[index])
        surface.normals.append(Vector(normal).normalized())
        surface.colours.append(
            surroundings.colour(part, index, sum(samples) / len(samples), rubbed)
        )


def bake(shape: Shape, grounded: bool) -> list[Surface]:
    """Faces that cannot be seen from anywhere are left out."""
    surroundings = Surroundings(shape, grounded)
    surfaces: dict[Finish, Surface] = {}
    for part in shape.parts:
        _add(part, surroundings, surfaces.setdefault(part.paint.finish, Surface(part.paint.finish)))
    return list(surfaces.values())
