"""The three bosses, at their size on the field: four tiles square, with a vent on each side."""

from fittings import grille, gun, headlamp, tracks
from paints import BLACK, GUNMETAL, MATTE, METAL, PLATE, STEEL, WHITE, Paint
from shapes import Shape, armour, box, drum, flank, join, lathe, tube
from wear import worn

IRON = Paint(0x484B52, PLATE)
GLASS = Paint(0x16303C, METAL, 0)
SCARLET = Paint(0xC8301F, wear=0.55)
STRAW = Paint(0xE6B84A, MATTE, 0.4)
NAVY = Paint(0x24569A, PLATE)
ORANGE = Paint(0xEE6A1C, wear=0.4)
COPPER = Paint(0xC0703C, METAL)
FIREBRICK = Paint(0x7A3426, MATTE, 0.7)
MELT = Paint(0xF0400C, MATTE, 0)


def _vents(paint: Paint) -> Shape:
    """The game lights the weak ones: their tops are 1.3 up, from 1.2 to 1.9 out."""
    housing = box(1.5, 0.5, 0.7, paint).bevelled(0.06).at(y=1.05)
    return (housing + grille(1.2, 0.46, 2, GUNMETAL).at(y=1.3)).at(z=1.55).around(4)


def _tracks(length: float, paint: Paint) -> Shape:
    return tracks(length / 3.2, 0.34, 0.27, 3, paint, 6).scaled(2.76, 2.5, 3.2)


def _stack(radius: float, height: float, paint: Paint, sides: int = 8) -> Shape:
    pipe = [(radius, 0), (radius * 0.85, height - 0.2), (radius * 1.1, height - 0.16)]
    return gun([*pipe, (radius * 1.1, height)], paint, sides).turned("x", -90)


def harvester() -> Shape:
    """A red combine: a reel of blades as wide as itself, a glass cab and a hopper of grain."""
    side = [(-1.8, 0.4), (1.2, 0.4), (1.25, 1.4), (0.9, 1.7), (-1.15, 1.7), (-1.8, 0.95)]
    cab = [(0.62, 0.45), (0.7, -0.4)]
    hopper = [(0.9, 0.5), (0.9, -0.5)]
    tooth = lathe([(0.13, 0), (0, 0.55)], 4, STEEL).faceted().forward()
    bat = box(3.7, 0.2, 0.06, WHITE).at(y=0.38)
    reel = join(bat.turned("x", 60 * blade + 15) for blade in range(6))
    divider = flank([(1.1, 0.1), (2.6, 0.1), (2.1, 0.9), (1.1, 1.0)], 0.14, SCARLET).faceted()
    return join(
        [
            _tracks(3.0, STRAW).at(z=-0.45),
            worn(flank(side, 2.4, SCARLET).bevelled(0.09), 10, 0.9),
            _vents(SCARLET.shaded(0.6)),
            armour(cab, [(1.7, 0.9), (2.3, 1.05)], GLASS).faceted().at(z=0.55),
            box(1.56, 0.14, 1.0, WHITE).bevelled(0.05).at(0, 2.36, 0.56),
            headlamp(0.12, IRON).at(0.5, 2.3, 1.16).paired(),
            armour(hopper, [(1.7, 0.85), (2.05, 1.15)], IRON).faceted().at(z=-0.55),
            armour(hopper, [(2.05, 1.02), (2.28, 0.3)], STRAW).at(z=-0.55),
            tube([(0.9, 1.6, -0.9), (1.45, 2.2, -1.3), (1.75, 2.2, -1.9)], 0.15, WHITE),
            _stack(0.15, 1.5, GUNMETAL, 6).at(-1.3, 1.0, -1.2),
            flank([(1.1, 0.1), (2.2, 0.1), (1.4, 0.4), (1.1, 0.9)], 3.8, IRON).faceted(),
            (reel + drum(0.14, 3.8, SCARLET, 6).outward().at(-1.9)).at(0, 0.62, 1.9),
            divider.at(1.92).paired(),
            join(tooth.at(0.47 * place, 0.16, 2.1) for place in range(-3, 4)),
        ]
    )


def icebreaker() -> Shape:
    """A ship on tracks: a steel prow, a white bridge, an orange funnel and mortars on the deck."""
    plan = [(0.06, 2.65), (1.15, 1.75), (1.8, 0.6), (1.8, -1.4), (1.25, -2.0)]
    hull = armour(plan, [(0.55, 0.86), (1.12, 1.0)], NAVY).bevelled(0.06)
    prow = flank([(1.7, 0.05), (2.85, 0.05), (2.5, 0.5), (2.8, 1.3), (2.1, 1.3)], 0.16, STEEL)
    plough = flank([(0, 0.05), (0.45, 0.05), (0.1, 0.4), (0.25, 0.8), (0, 0.8)], 2.1, ORANGE)
    mortar = _stack(0.24, 0.7, IRON).turned("x", 16)
    return join(
        [
            _tracks(3.0, ORANGE).at(z=-0.45),
            armour(plan, [(0.2, 0.7), (0.55, 0.86)], SCARLET).faceted(),
            worn(hull, 8, 1.6),
            armour(plan, [(1.1, 0.88), (1.14, 0.88)], NAVY.shaded(0.6)).faceted(),
            _vents(NAVY),
            prow.faceted(),
            plough.faceted().turned("y", 42).at(0.9, 0, 1.62).paired(),
            worn(box(1.7, 0.6, 1.7, WHITE).bevelled(0.07), 8, 0.9).at(0, 1.44, -0.05),
            box(1.9, 0.26, 0.66, GLASS).at(0, 1.87, 0.45),
            box(2.1, 0.12, 0.8, WHITE).bevelled(0.04).at(0, 2.06, 0.45),
            _stack(0.42, 0.85, ORANGE, 10).at(0, 1.74, -0.42),
            tube([(0, 2.1, 0.5), (0, 2.9, 0.5)], 0.05, WHITE, 4),
            box(0.9, 0.08, 0.14, ORANGE).at(0, 2.7, 0.5),
            headlamp(0.14, IRON).at(0.75, 2.24, 0.75).paired(),
            join(mortar.at(1.2, 1.1, z) for z in (-1.2, 1.05)).paired(),
        ]
    )


def furnace() -> Shape:
    """A crucible of molten iron between four chimneys."""
    plan = [(1.45, 1.9), (1.9, 1.45), (1.9, -1.45), (1.45, -1.9)]
    pot = [(1.0, 1.0), (1.2, 1.45), (1.05, 1.95), (1.14, 2.0), (1.14, 2.15), (0.86, 2.15)]
    chimney = _stack(0.36, 2.0, FIREBRICK) + drum(0.37, 0.16, WHITE).at(y=1.3)
    duct = tube([(0.7, 1.6, 0.7), (1.05, 1.9, 1.05), (1.3, 1.8, 1.3)], 0.14, COPPER, 5)
    nozzle = gun([(0.16, 0), (0.16, 0.3), (0.26, 0.55)], COPPER, 6)
    return join(
        [
            _tracks(3.7, COPPER),
            worn(armour(plan, [(0.45, 0.9), (0.8, 1), (1.05, 0.94)], IRON).faceted(), 8, 1.3),
            _vents(COPPER.shaded(0.6)),
            lathe(pot, 12, IRON).faceted(),
            drum(1.22, 0.14, COPPER, 12).at(y=1.38),
            lathe([(0.86, 2.155), (0, 2.2)], 12, MELT),
            box(0.14, 0.1, 2.2, BLACK).at(y=2.22).turned("y", 45).paired(),
            (chimney.at(1.42, 1.0, 1.42) + duct).around(4),
            join(nozzle.at(x, 0.55, 1.65) for x in (-0.65, 0, 0.65)),
        ]
    )


ALL = [harvester, icebreaker, furnace]
