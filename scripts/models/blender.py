"""The parts of Blender that the models are made with. They exist only inside it."""

import bmesh  # type: ignore[import-not-found]
from mathutils import Matrix, Vector, geometry, noise  # type: ignore[import-not-found]
from mathutils.bvhtree import BVHTree  # type: ignore[import-not-found]

__all__ = ["BVHTree", "Matrix", "Vector", "bmesh", "geometry", "noise"]
