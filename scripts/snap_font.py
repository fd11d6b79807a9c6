#!/usr/bin/python3
"""Moves a font's outlines onto a coarser grid, which packs smaller. Widths stay exact."""

import sys

from fontTools.ttLib import TTFont  # type: ignore[import-not-found]

# Of 1,000 units: a point moves by a third of a pixel at most, in the largest glyph that is drawn.
STEP = 4

font = TTFont(sys.argv[1], recalcTimestamp=False)
for name in font.getGlyphOrder():
    glyph = font["glyf"][name]
    if glyph.numberOfContours > 0:
        for index, point in enumerate(glyph.coordinates):
            glyph.coordinates[index] = [round(axis / STEP) * STEP for axis in point]
font.save(sys.argv[1])
