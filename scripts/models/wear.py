"""Ages painted plate: cuts it up so that vertex colours can carry shade and dirt, and chips it."""

import math
from dataclasses import replace
from random import Random

from blender import Vector, bmesh, geometry
from paints import MATTE, Paint
from shapes import Part, Shape, to_mesh, to_part

PRIMER = Paint(0x54463A, MATTE)


def _diced(part: Part, spacing: float) -> Part:
    mesh = to_mesh(part.points, part.faces)
    for index, face in enumerate(mesh.faces):
        face.material_index = index in part.rubbed
    for axis, values in enumerate(zip(*part.points, strict=True)):
        low, extent = min(values), max(values) - min(values)
        slices = round(extent / spacing)
        normal = Vector([axis == other for other in range(3)])
        for cut in range(1, slices):
            everything = [*mesh.verts, *mesh.edges, *mesh.faces]
            place = normal * (low + extent * cut / slices)
            bmesh.ops.bisect_plane(
                mesh, geom=everything, dist=0.01, plane_co=place, plane_no=normal
            )
    rubbed = frozenset(index for index, face in enumerate(mesh.faces) if face.material_index)
    return replace(to_part(mesh, part.paint), rubbed=rubbed, crease=part.crease)


def _chips(part: Part, count: int) -> list[Part]:
    """Flakes that run in from the edges of the broad faces, where a hull takes its knocks."""
    edges = []
    for face in part.faces:
        corners = [part.points[index] for index in face]
        normal, centre = geometry.normal(corners), sum(corners, Vector()) / len(corners)
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            inward = normal.cross(end - start).normalized()
            if (
                normal.y > -0.2
                and (end - start).length > 0.14
                and (centre - start).dot(inward) > 0.06
            ):
                edges.append((start, end, inward, normal))
    chance, chips = Random(len(part.points)), []
    for start, end, inward, normal in chance.sample(edges, min(count, len(edges))):
        along, middle = (end - start).normalized(), start.lerp(end, chance.uniform(0.3, 0.7))
        size = min(chance.uniform(0.04, 0.09), (end - start).length * 0.25)
        flake = [
            (along * math.cos(angle) + inward * math.sin(angle) * 0.6)
            * size
            * chance.uniform(0.4, 1)
            for angle in (step * math.pi / 4 for step in range(5))
        ]
        chips.append(
            Part([middle + point + normal * 0.005 for point in flake], [list(range(5))], PRIMER)
        )
    return chips


def worn(shape: Shape, chips: int, spacing: float = 0.27) -> Shape:
    return Shape(
        tuple(new for part in shape.parts for new in (_diced(part, spacing), *_chips(part, chips)))
    )
