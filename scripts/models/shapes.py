"""Solids to model with, in glTF's axes: y is up and z is the front. Angles are in degrees."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from blender import Matrix, Vector, bmesh
from paints import Paint

Point = Sequence[float]
Outline = Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Part:
    points: list[Vector]
    faces: list[list[int]]
    paint: Paint
    # Faces that meet at less than this angle are shaded as one surface.
    crease: float = 50
    # Bevels, where the paint has rubbed thin.
    rubbed: frozenset[int] = frozenset()
    # A brightness for each point, if they differ.
    tones: Sequence[float] = ()


@dataclass(frozen=True)
class Shape:
    parts: tuple[Part, ...]

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.parts + other.parts)

    def placed(self, matrix: Matrix) -> "Shape":
        order = -1 if matrix.is_negative else 1
        return Shape(
            tuple(
                replace(
                    part,
                    points=[matrix @ point for point in part.points],
                    faces=[face[::order] for face in part.faces],
                )
                for part in self.parts
            )
        )

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return self.placed(Matrix.Translation((x, y, z)))

    def turned(self, axis: str, degrees: float) -> "Shape":
        return self.placed(Matrix.Rotation(math.radians(degrees), 4, axis.upper()))

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> "Shape":
        return self.placed(Matrix.Diagonal((x, y, z, 1)))

    def forward(self) -> "Shape":
        """What pointed up points to the front."""
        return self.turned("x", 90)

    def outward(self) -> "Shape":
        """What pointed up points along x."""
        return self.turned("z", -90)

    def paired(self) -> "Shape":
        return self + self.scaled(x=-1)

    def around(self, count: int) -> "Shape":
        return join(self.turned("y", 360 * index / count) for index in range(count))

    def faceted(self) -> "Shape":
        return Shape(tuple(replace(part, crease=1) for part in self.parts))

    def bevelled(self, width: float) -> "Shape":
        return Shape(tuple(_bevel(part, width) for part in self.parts))


def join(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(part for shape in shapes for part in shape.parts))


def to_mesh(points: Iterable[Point], faces: Iterable[Sequence[int]]) -> bmesh.types.BMesh:
    mesh = bmesh.new()
    vertices = [mesh.verts.new(point) for point in points]
    for face in faces:
        mesh.faces.new([vertices[index] for index in face])
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces)
    mesh.normal_update()
    return mesh


def to_part(mesh: bmesh.types.BMesh, paint: Paint) -> Part:
    mesh.verts.index_update()
    faces = [[vertex.index for vertex in face.verts] for face in mesh.faces]
    return Part([vertex.co.copy() for vertex in mesh.verts], faces, paint)


def _bevel(part: Part, width: float) -> Part:
    mesh = to_mesh(part.points, part.faces)
    sharp = [edge for edge in mesh.edges if edge.calc_face_angle(0) > math.radians(33)]
    made = bmesh.ops.bevel(
        mesh, geom=sharp, offset=width, segments=1, affect="EDGES", profile=0.5, clamp_overlap=True
    )
    mesh.faces.index_update()
    rubbed = frozenset(face.index for face in made["faces"])
    return replace(to_part(mesh, part.paint), rubbed=rubbed, crease=30)


def solid(
    points: Iterable[Point],
    faces: Iterable[Sequence[int]],
    paint: Paint,
    tones: Sequence[float] = (),
) -> Shape:
    """The faces may be wound either way."""
    return Shape((replace(to_part(to_mesh(points, faces), paint), tones=tones),))


def decal(outline: Outline, paint: Paint) -> Shape:
    """One face toward z. Its outline runs anticlockwise."""
    points = [Vector((x, y, 0)) for x, y in outline]
    return Shape((Part(points, [list(range(len(points)))], paint),))


def loft(
    rings: Sequence[Sequence[Point]], paint: Paint, tones: Sequence[float] = (), capped: bool = True
) -> Shape:
    """A skin over rings of equal length, or of one point at an end. `tones` has one a ring."""
    points: list[Point] = []
    rows: list[list[int]] = []
    sides = max(map(len, rings))
    for ring in rings:
        rows.append([len(points) + side % len(ring) for side in range(sides)])
        points += ring
    faces = [rows[0], rows[-1]] * capped + [
        [low[side - 1], low[side], high[side], high[side - 1]]
        for low, high in zip(rows, rows[1:], strict=False)
        for side in range(sides)
    ]
    distinct = (list(dict.fromkeys(face)) for face in faces)
    shades = [tone for tone, ring in zip(tones, rings, strict=False) for _ in ring]
    return solid(points, [face for face in distinct if len(face) > 2], paint, shades)


def circle(radius: float, sides: int) -> Outline:
    angles = (math.tau * (side + 0.5) / sides for side in range(sides))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def rectangle(width: float, height: float) -> Outline:
    return [(x * width / 2, y * height / 2) for x, y in [(-1, -1), (1, -1), (1, 1), (-1, 1)]]


def star_outline(outer: float, inner: float) -> Outline:
    angles = [math.tau * (index / 10 + 0.25) for index in range(10)]
    corners = zip([outer, inner] * 5, angles, strict=True)
    return [(radius * math.cos(angle), radius * math.sin(angle)) for radius, angle in corners]


def lathe(profile: Outline, sides: int, paint: Paint) -> Shape:
    """Radii and heights, spun round y."""
    rings = [[(x, y, z) for x, z in circle(r, sides if r else 1)] for r, y in profile]
    return loft(rings, paint)


def drum(radius: float, height: float, paint: Paint, sides: int = 8) -> Shape:
    return lathe([(radius, 0), (radius, height)], sides, paint)


def ball(radius: float, paint: Paint, sides: int = 8) -> Shape:
    bands = sides // 2 + 1
    angles = (math.pi * band / bands for band in range(bands + 1))
    profile = [(round(radius * math.sin(angle), 6), radius * math.cos(angle)) for angle in angles]
    return lathe(profile, sides, paint)


def prism(outline: Outline, depth: float, paint: Paint) -> Shape:
    """An outline in x and y, as deep to the front as to the back."""
    return loft([[(x, y, z) for x, y in outline] for z in (-depth / 2, depth / 2)], paint)


def flank(outline: Outline, width: float, paint: Paint) -> Shape:
    """An outline in z and y: a thing as it is seen from the side."""
    return prism(outline, width, paint).turned("y", -90)


def box(width: float, height: float, depth: float, paint: Paint) -> Shape:
    return prism(rectangle(width, height), depth, paint)


def armour(half_plan: Outline, levels: Sequence[tuple[float, float]], paint: Paint) -> Shape:
    """The right half of a plan in x and z, mirrored and raised through scaled levels."""
    plan = [*half_plan, *((-x, z) for x, z in reversed(half_plan))]
    return loft([[(x * scale, y, z * scale) for x, z in plan] for y, scale in levels], paint)


def tube(path: Sequence[Point], radius: float, paint: Paint, sides: int = 6) -> Shape:
    points = [Vector(point) for point in path]
    across = (points[1] - points[0]).orthogonal()
    rings = []
    for index, point in enumerate(points):
        along = (points[min(index + 1, len(points) - 1)] - points[max(index - 1, 0)]).normalized()
        across = (across - across.project(along)).normalized()
        rings.append(
            [point + across * x + along.cross(across) * y for x, y in circle(radius, sides)]
        )
    return Shape(tuple(replace(part, crease=75) for part in loft(rings, paint).parts))


def arc(radius: float, start: float, end: float, steps: int) -> list[Point]:
    """A path in x and y, anticlockwise from x."""
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(radius * math.cos(angle), radius * math.sin(angle), 0) for angle in angles]


def blade(length: float, width: float, thickness: float, paint: Paint, curl: float = 0) -> Shape:
    """A feather or a bough: it points up, lightens toward its tip, and curls toward z."""

    def section(along: float, scale: float) -> list[Point]:
        x, y, z = width * scale / 2, length * along, curl * along**2
        return [(-x, y, z), (0, y, z + thickness * scale), (x, y, z), (0, y, z - thickness * scale)]

    root, tip = Vector((0, 0, 0)), Vector((0, length, curl))
    rings = [[root], section(0.42, 0.9), section(0.8, 1), [tip]]
    return loft(rings, paint, [0.5, 0.75, 1, 1.2]).faceted()
