"""What an expedition is fought over and with: the truck, a gate and the sentry, at their sizes."""

from bosses import GLASS, IRON
from fittings import grille, gun, headlamp
from paints import BLACK, GUNMETAL, MATTE, MUSTARD, OLIVE, RED, STEEL, WHITE, Paint
from shapes import Shape, armour, ball, box, decal, drum, flank, join, lathe, prism, star_outline
from specialists import wheel
from wear import worn

TILT = Paint(0x2C7BD0, MATTE, 0.3)
CONCRETE = Paint(0x8E9094, MATTE, 0.6)


def truck() -> Shape:
    """In the players' mustard, under a blue tilt with a white star."""
    cab = [(0.2, 0.32), (0.95, 0.32), (0.95, 0.62), (0.68, 0.68), (0.58, 1.0), (0.2, 1.0)]
    arch = [(-0.62, 0.6), (0.62, 0.6), (0.62, 1.0), (0.46, 1.18), (-0.46, 1.18), (-0.62, 1.0)]
    star = decal(star_outline(0.42, 0.18), WHITE).turned("x", -90).turned("y", 180)
    return join(
        [
            join(wheel(0.22, 0.22, MUSTARD).at(0.68, 0, z) for z in (-0.68, -0.2, 0.6)).paired(),
            box(0.8, 0.16, 1.8, IRON).at(y=0.3),
            worn(flank(cab, 1.04, MUSTARD).bevelled(0.04), 10, 0.3),
            box(0.86, 0.22, 0.02, GLASS).turned("x", -17).at(0, 0.84, 0.635),
            box(1.06, 0.2, 0.24, GLASS).at(0, 0.83, 0.41),
            box(0.22, 0.06, 0.5, MUSTARD.shaded(0.7)).at(0.59, 0.5, 0.62).paired(),
            worn(box(1.32, 0.2, 1.14, OLIVE).bevelled(0.02), 6, 0.5).at(0, 0.54, -0.4),
            worn(prism(arch, 1.08, TILT), 0, 0.3).at(z=-0.4),
            join(prism(arch, 0.05, WHITE).scaled(1.02, 1.012).at(z=z) for z in (-0.9, 0.1)),
            star.at(0, 1.186, -0.4),
            grille(0.5, 0.2, 3, GUNMETAL).turned("x", 90).at(0, 0.48, 0.95),
            box(1.2, 0.1, 0.08, STEEL).at(0, 0.3, 0.98),
            headlamp(0.08, GUNMETAL).at(0.4, 0.52, 1.0).paired(),
        ]
    )


def gate() -> Shape:
    """Four pylons, so that a tank can leave it any way, and a red core slung between them."""
    plan = [(0.17, 0.17), (0.17, -0.17)]
    pylon = worn(armour(plan, [(0, 1.1), (0.3, 0.8), (1.7, 0.7)], CONCRETE).faceted(), 3, 0.6)
    cap = box(0.36, 0.34, 0.36, IRON).bevelled(0.05).at(y=1.75)
    spike = lathe([(0.12, 1.92), (0, 2.3)], 4, RED).faceted()
    stripes = join(box(0.18, 0.25, 0.27, WHITE).at(x) for x in (-0.4, 0, 0.4))
    lintel = (box(1.6, 0.24, 0.26, RED) + stripes).at(0, 1.72, 0.92)
    stay = box(0.12, 0.1, 0.9, IRON).at(0, 1.8, 0.8).turned("y", 45)
    return join(
        [
            ((pylon + cap + spike).at(0.92, 0, 0.92) + lintel + stay).around(4),
            lathe([(0.2, 1.55), (0.52, 1.75), (0.52, 1.9), (0.42, 1.95)], 10, BLACK),
            ball(0.38, RED.shaded(1.4), 10).at(y=2.0),
        ]
    ).scaled(y=0.8)


def sentry() -> Shape:
    """Two guns on a swivel."""
    plan = [(0.2, 0.28), (0.32, 0.05), (0.26, -0.28)]
    barrel = [(0.07, 0), (0.05, 0.12), (0.05, 0.46), (0.07, 0.48), (0.07, 0.58)]
    return join(
        [
            lathe([(0.34, 0), (0.3, 0.08), (0.16, 0.12), (0.16, 0.2)], 10, GUNMETAL),
            worn(armour(plan, [(0.18, 0.85), (0.3, 1), (0.52, 0.8)], WHITE).bevelled(0.02), 4),
            gun(barrel, IRON, 6).at(0.11, 0.36, 0.22).paired(),
            drum(0.13, 0.14, TILT).outward().at(0.28, 0.35, -0.06).paired(),
            headlamp(0.08, TILT).at(0, 0.58, 0.1),
        ]
    )


ALL = [truck, gate, sentry]
