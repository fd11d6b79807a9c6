"""Readies our models for a site. It knows only the layout that `models/glb.py` writes."""

import json
import struct
from pathlib import Path
from typing import Any

HEADER_BYTES = 20
CHUNK_HEADER_BYTES = 8
INDEX_DATA = 34963

Document = dict[str, Any]


def chunks_of(model: bytes) -> tuple[Document, bytes]:
    text_end = HEADER_BYTES + int.from_bytes(model[12:16], "little")
    return json.loads(model[HEADER_BYTES:text_end]), model[text_end + CHUNK_HEADER_BYTES :]


def joined(document: Document, data: bytes) -> bytes:
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(data), b"BIN\0") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def one_scene(model: bytes, scene: int) -> tuple[Document, bytes]:
    """A scene is one node with one mesh, and each accessor has a view of its own."""
    document, data = chunks_of(model)
    accessors: list[Document] = []
    views: list[Document] = []
    kept = bytearray()

    def keep(index: int) -> int:
        view = document["bufferViews"][index]
        accessors.append({**document["accessors"][index], "bufferView": len(views)})
        views.append({**view, "byteOffset": len(kept)})
        kept.extend(data[view["byteOffset"] :][: view["byteLength"]])
        kept.extend(bytes(-len(kept) % 4))
        return len(views) - 1

    mesh = document["meshes"][scene]
    for primitive in mesh["primitives"]:
        primitive["attributes"] = {name: keep(at) for name, at in primitive["attributes"].items()}
        primitive["indices"] = keep(primitive["indices"])
    document.update(
        scenes=[{**document["scenes"][scene], "nodes": [0]}],
        nodes=[{**document["nodes"][scene], "mesh": 0}],
        meshes=[mesh],
        accessors=accessors,
        bufferViews=views,
        buffers=[{"byteLength": len(kept)}],
    )
    return document, bytes(kept)


def with_index_steps(document: Document, data: bytes) -> bytes:
    """Each index as its step from the last, which packs smaller. `unpack.js` adds them up."""
    stepped = bytearray(data)
    for view in document["bufferViews"]:
        if view["target"] == INDEX_DATA:
            for at in range(view["byteOffset"] + 2, view["byteOffset"] + view["byteLength"]):
                stepped[at] = (data[at] - data[at - 2]) % 256
    return joined(document, bytes(stepped))


def site_files(path: Path) -> dict[str, bytes]:
    """`SLOT.glb` with the first scene, and `SLOT-SCENE.glb` for each other one."""
    model = path.read_bytes()
    others = [f"-{scene['name']}" for scene in chunks_of(model)[0]["scenes"][1:]]
    return {
        f"models/{path.stem}{ending}.glb": with_index_steps(*one_scene(model, scene))
        for scene, ending in enumerate(["", *others])
    }
