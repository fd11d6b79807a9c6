"""An expedition's four enemies. Each has one big shape on top, to be known from above."""

from fittings import exhaust, grille, gun, headlamp, tracks, visor
from paints import BLACK, GUNMETAL, PLATE, RUBBER, STEEL, Paint
from shapes import Shape, armour, ball, box, drum, flank, join, lathe, tube
from tanks import HULL, TRIM, TURRET
from wear import worn

IRON = Paint(0x34363C, PLATE, 0.2)
BRIGHT = Paint(0xFFFFFF, wear=0, brightness=1.3)
STUB = [(0.06, 0), (0.04, 0.08), (0.04, 0.26), (0.055, 0.28), (0.055, 0.34)]


def wheel(radius: float, width: float, paint: Paint) -> Shape:
    """Its face is toward x, and it stands on the ground."""
    tyre = [(radius, -width), (radius, -0.04), (radius * 0.8, 0)]
    hub = [(radius * 0.55, 0.002), (0, 0.03)]
    return (lathe(tyre, 8, RUBBER) + lathe(hub, 6, paint)).outward().at(y=radius)


def mortar() -> Shape:
    """A tub that gapes at the sky, with its bombs in racks and a spade at each back corner."""
    side = [(-0.66, 0.14), (0.5, 0.14), (0.68, 0.36), (0.52, 0.52), (-0.7, 0.52)]
    tub = [(0.24, -0.1), (0.34, 0.08), (0.32, 0.52), (0.43, 0.58), (0.43, 0.74)]
    bomb = lathe([(0.04, 0), (0.09, 0.1), (0.08, 0.2), (0, 0.3)], 5, IRON)
    cheek = flank([(-0.5, 0.5), (0.12, 0.5), (-0.1, 0.9), (-0.3, 0.9)], 0.08, TRIM).faceted()
    spade = flank([(-0.6, 0.5), (-0.95, 0.06), (-0.8, 0.06), (-0.6, 0.34)], 0.22, TRIM).faceted()
    barrel = gun(tub, TURRET, 12) + drum(0.345, 0.09, IRON, 12).forward().at(z=0.26)
    return join(
        [
            tracks(1.44, 0.38, 0.3, 3, HULL, 6),
            worn(flank(side, 0.86, HULL).bevelled(0.03), 8, 0.4),
            barrel.turned("x", -66).at(0, 0.56, -0.12),
            cheek.at(0.38).paired(),
            box(0.26, 0.08, 0.9, HULL).at(0.57, 0.44, 0).paired(),
            join(bomb.at(0.58, 0.47, z) for z in (-0.28, 0, 0.28)).paired(),
            spade.at(0.3).paired(),
            gun(STUB, TRIM, 6).at(0, 0.55, 0.5),
            headlamp(0.055, TRIM).at(0.3, 0.47, 0.62).paired(),
        ]
    )


def bulwark() -> Shape:
    """Low behind the shield that the game hangs on its arms, with its boiler bare behind."""
    side = [(-0.66, 0.14), (0.5, 0.14), (0.58, 0.56), (-0.5, 0.56), (-0.68, 0.4)]
    plan = [(0.36, 0.34), (0.4, 0.1), (0.2, -0.3)]
    barrel = [(0.09, 0), (0.06, 0.16), (0.06, 0.62), (0.08, 0.64), (0.08, 0.74)]
    boiler = lathe([(0.1, -0.4), (0.17, -0.34), (0.17, 0.34), (0.1, 0.4)], 8, IRON).outward()
    return join(
        [
            tracks(1.4, 0.42, 0.32, 3, HULL, 6),
            worn(flank(side, 0.84, HULL).bevelled(0.03), 8, 0.4),
            worn(armour(plan, [(0.56, 1), (0.72, 1), (0.88, 0.76)], TURRET).bevelled(0.02), 6),
            gun(barrel, TRIM).at(0, 0.72, 0.3),
            box(0.24, 0.16, 0.7, HULL).bevelled(0.03).at(0.56, 0.52, -0.08).paired(),
            tube([(0.56, 0.6, 0.0), (0.6, 0.66, 0.66)], 0.055, STEEL, 5).paired(),
            drum(0.09, 0.6, GUNMETAL, 6).at(0.62, 0.36, 0.68).paired(),
            boiler.at(0, 0.66, -0.52),
            exhaust(0.07, 0.2).at(0.2, 0.36, -0.62).paired(),
        ]
    )


def sapper() -> Shape:
    """A black bomb on a striped cart, behind a drill."""
    side = [(-0.62, 0.14), (0.5, 0.14), (0.6, 0.46), (-0.66, 0.46)]
    drill = [
        (0.3, 0),
        (0.34, 0.08),
        (0.22, 0.14),
        (0.25, 0.22),
        (0.12, 0.3),
        (0.14, 0.38),
        (0, 0.56),
    ]
    stripe = box(0.3, 0.02, 0.13, BLACK)
    return join(
        [
            tracks(1.3, 0.36, 0.28, 3, HULL, 6),
            worn(flank(side, 0.9, TRIM).bevelled(0.03), 4, 0.5),
            box(0.29, 0.06, 1.1, TURRET).at(0.565, 0.42).paired(),
            join(stripe.at(0.565, 0.45, z) for z in (-0.4, -0.13, 0.14, 0.41)).paired(),
            ball(0.52, IRON, 14).at(0, 0.78, -0.12),
            drum(0.53, 0.08, TURRET, 14).at(0, 0.72, -0.12),
            drum(0.13, 0.1, TURRET).at(0, 1.26, -0.12),
            tube([(0, 1.3, -0.12), (0, 1.42, -0.16), (0, 1.43, -0.3)], 0.03, BRIGHT, 4),
            lathe(drill, 8, STEEL).faceted().forward().at(0, 0.54, 0.5),
        ]
    )


def mender() -> Shape:
    """A van on six wheels, with a cross on its dark roof and a welding arm on each side."""
    side = [(-0.76, 0.2), (0.62, 0.2), (0.76, 0.44), (0.5, 0.78), (-0.76, 0.78)]
    arm = tube([(0.5, 0.6, -0.1), (0.64, 1.0, 0.2), (0.58, 0.86, 0.66)], 0.05, GUNMETAL, 5)
    return join(
        [
            join(wheel(0.23, 0.24, HULL).at(0.69, 0, z) for z in (-0.52, 0, 0.52)).paired(),
            worn(flank(side, 1.04, HULL).bevelled(0.05), 12, 0.3),
            drum(0.6, 0.08, IRON, 14).at(0, 0.78, -0.2),
            box(0.98, 0.06, 0.3, BRIGHT).at(0, 0.88, -0.2),
            box(0.3, 0.064, 0.98, BRIGHT).at(0, 0.88, -0.2),
            (arm + ball(0.1, BRIGHT, 6).at(0.58, 0.84, 0.68)).paired(),
            visor(0.7, 0.16).turned("x", -37).at(0, 0.665, 0.6),
            gun(STUB, TRIM, 6).at(0, 0.54, 0.62),
            headlamp(0.06, TRIM).at(0.36, 0.42, 0.78).paired(),
            grille(0.6, 0.3, 3, TRIM).turned("x", -90).at(0, 0.5, -0.765),
        ]
    )


ALL = [mortar, bulwark, sapper, mender]
