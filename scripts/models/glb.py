"""Writes baked scenes as one binary glTF file.

Blender's exporter writes only floats. Quantised attributes make the files a third of the size.
"""

import json
import math
import struct
from collections.abc import Mapping, Sequence

from bake import Surface
from paints import ENAMEL, MATTE, METAL, PLATE

FINISHES = {MATTE: "matte", ENAMEL: "enamel", PLATE: "plate", METAL: "metal"}
COMPONENT_TYPES = {"b": 5120, "B": 5121, "h": 5122, "H": 5123}
VERTEX_DATA, INDEX_DATA = 34962, 34963
# Steps from the origin to the farthest coordinate. Finer ones do not show, and compress worse.
GRID = 500
# Likewise from black to white, evenly to the eye.
TONES = 64


def toned(light: float) -> int:
    """The byte for a channel of a colour."""
    byte = min(round(light * 255), 255)
    tone = round(math.sqrt(byte / 255) * TONES) / TONES
    return round(tone * tone * 255)


class Buffer:
    def __init__(self) -> None:
        self.data = bytearray()
        self.views: list[dict[str, object]] = []
        self.accessors: list[dict[str, object]] = []

    def _add(self, code: str, numbers: Sequence[int], view: Mapping[str, object]) -> int:
        packed = struct.pack(f"<{len(numbers)}{code}", *numbers)
        place = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)}
        self.data += packed + bytes(-len(packed) % 4)
        self.views.append({**place, **view})
        index = len(self.accessors)
        self.accessors.append({"bufferView": index, "componentType": COMPONENT_TYPES[code]})
        return index

    def indices(self, indices: Sequence[int]) -> int:
        index = self._add("H", indices, {"target": INDEX_DATA})
        self.accessors[index].update(type="SCALAR", count=len(indices))
        return index

    def vectors(self, code: str, rows: Sequence[Sequence[int]], **more: object) -> int:
        """Each is padded to four numbers, since glTF aligns vertices to four bytes."""
        view = {"target": VERTEX_DATA, "byteStride": 4 * struct.calcsize(code)}
        index = self._add(code, [number for row in rows for number in (*row, 0)], view)
        self.accessors[index].update(type="VEC3", count=len(rows), **more)
        return index

    def primitive(self, surface: Surface, step: float) -> dict[str, object]:
        positions = [[round(axis / step) for axis in point] for point in surface.positions]
        normals = [[round(axis * 127) for axis in normal] for normal in surface.normals]
        colours = [[toned(light) for light in rgb] for rgb in surface.colours]
        axes = list(zip(*positions, strict=True))
        bounds = {"min": list(map(min, axes)), "max": list(map(max, axes))}
        return {
            "attributes": {
                "POSITION": self.vectors("h", positions, **bounds),
                "NORMAL": self.vectors("b", normals, normalized=True),
                "COLOR_0": self.vectors("B", colours, normalized=True),
            },
            "indices": self.indices(surface.indices),
            "material": list(FINISHES).index(surface.finish),
        }


def encode(scenes: Mapping[str, Sequence[Surface]]) -> bytes:
    points = (point for scene in scenes.values() for part in scene for point in part.positions)
    step = round(max(abs(axis) for point in points for axis in point) / GRID, 6)
    buffer = Buffer()
    meshes = [[buffer.primitive(surface, step) for surface in scene] for scene in scenes.values()]
    document = {
        "asset": {"version": "2.0", "generator": "Pocket Arcade scripts/models"},
        "extensionsUsed": ["KHR_mesh_quantization"],
        "extensionsRequired": ["KHR_mesh_quantization"],
        "scene": 0,
        "scenes": [{"name": name, "nodes": [index]} for index, name in enumerate(scenes)],
        "nodes": [{"mesh": index, "scale": [step] * 3} for index in range(len(scenes))],
        "meshes": [{"primitives": primitives} for primitives in meshes],
        "materials": [
            {
                "name": name,
                "pbrMetallicRoughness": {"metallicFactor": metal, "roughnessFactor": rough},
            }
            for (metal, rough), name in FINISHES.items()
        ],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(buffer.data), b"BIN\0") + buffer.data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
