"""The player's tank and the four enemies'. Enemies are pale, since the game tints them by kind."""

from fittings import exhaust, grille, gun, hatch, headlamp, tracks, visor
from paints import GUNMETAL, MATTE, MUSTARD, OLIVE, PLATE, RED, STEEL, WHITE, WOOD, Paint
from shapes import Shape, armour, box, decal, drum, flank, join, lathe, star_outline, tube
from wear import worn

HULL = Paint(0xC8C8C6, wear=0.6)
TRIM = HULL.shaded(0.45)
TURRET = Paint(0xD6D6D4, PLATE)
CANVAS = Paint(0x7C7A52, MATTE)


def _player_hull() -> Shape:
    side = [(-0.62, 0.14), (0.5, 0.14), (0.74, 0.38), (0.4, 0.6), (-0.62, 0.6), (-0.72, 0.42)]
    fender = [(-0.5, 0.46), (0.52, 0.46), (0.66, 0.42), (0.54, 0.52), (-0.5, 0.52)]
    fuel = lathe([(0.07, -0.17), (0.1, -0.15), (0.1, 0.15), (0.07, 0.17)], 8, OLIVE)
    spade = tube([(0, 0, -0.2), (0, 0, 0.2)], 0.02, WOOD, 4) + box(0.11, 0.025, 0.14, STEEL).at(
        z=0.25
    )
    chevron = [(-0.2, -0.07), (0, 0.02), (0.2, -0.07), (0.2, 0.02), (0, 0.11), (-0.2, 0.02)]
    return join(
        [
            tracks(1.52, 0.43, 0.31, 4, MUSTARD, 10),
            worn(flank(side, 0.86, MUSTARD).bevelled(0.03), 14, 0.2),
            worn(flank(fender, 0.3, MUSTARD.shaded(0.75)).bevelled(0.012), 4).at(0.55).paired(),
            box(0.19, 0.13, 0.36, OLIVE).bevelled(0.018).at(0.56, 0.58, -0.24),
            fuel.forward().at(-0.56, 0.61, -0.26),
            spade.at(0.57, 0.54, 0.18),
            box(0.17, 0.05, 0.24, GUNMETAL).at(-0.56, 0.54, 0.24),
            decal(chevron, WHITE).turned("x", -57).at(0, 0.487, 0.585),
            headlamp(0.065, GUNMETAL).at(0.31, 0.54, 0.63).paired(),
            grille(0.56, 0.2, 3, GUNMETAL).at(0, 0.6, -0.49),
            exhaust(0.06, 0.16).at(0.16, 0.35, -0.65).paired(),
            box(0.11, 0.06, 0.05, RED).at(0.31, 0.5, -0.675).paired(),
        ]
    )


def player() -> Shape:
    """A cast turret with white stars, and stowage on the back, which is the side most seen."""
    paint = Paint(0xD49F28, PLATE)
    plan = [(0.16, 0.37), (0.33, 0.24), (0.39, 0.0), (0.34, -0.25), (0.2, -0.39)]
    star = decal(star_outline(0.115, 0.048), WHITE)
    roll = lathe([(0.04, -0.22), (0.07, -0.19), (0.07, 0.19), (0.04, 0.22)], 6, CANVAS).outward()
    barrel = [(0.095, 0), (0.095, 0.16), (0.066, 0.19), (0.06, 0.56)]
    brake = [(0.06, 0.52), (0.094, 0.55), (0.094, 0.68), (0.08, 0.7)]
    turret = [
        drum(0.33, 0.06, GUNMETAL, 12).at(y=-0.02),
        worn(armour(plan, [(0.03, 0.92), (0.11, 1), (0.34, 0.84)], paint).bevelled(0.022), 6),
        box(0.32, 0.21, 0.16, paint.shaded(0.8)).bevelled(0.035).at(0, 0.18, 0.37),
        (lathe(barrel, 10, paint).forward() + gun(brake, GUNMETAL, 10)).at(0, 0.18, 0.4),
        hatch(0.135, 0.07, paint, 12).at(0.1, 0.33, -0.1),
        star.turned("x", -90).turned("y", 180).at(-0.11, 0.345, 0.1),
        box(0.11, 0.06, 0.08, GUNMETAL).at(0.13, 0.36, 0.16),
        roll.at(0, 0.19, -0.43),
        drum(0.076, 0.035, WOOD.shaded(0.3), 6).outward().at(0.09, 0.19, -0.43).paired(),
        headlamp(0.06, GUNMETAL).at(-0.28, 0.32, 0.28),
    ]
    return _player_hull() + join(turret).at(0, 0.6, 0.03)


def basic() -> Shape:
    """Short and round: a pot of a turret and a stub of a gun."""
    side = [(-0.56, 0.14), (0.5, 0.14), (0.64, 0.36), (0.44, 0.56), (-0.5, 0.56), (-0.64, 0.38)]
    pot = [(0.3, 0), (0.36, 0.06), (0.35, 0.18), (0.28, 0.3), (0.16, 0.36), (0, 0.37)]
    barrel = [(0.11, 0), (0.11, 0.14), (0.068, 0.18), (0.068, 0.48), (0.088, 0.5), (0.088, 0.58)]
    return join(
        [
            tracks(1.42, 0.42, 0.32, 3, HULL),
            worn(flank(side, 0.84, HULL).bevelled(0.035), 12, 0.22),
            box(0.26, 0.06, 0.56, HULL.shaded(0.8)).bevelled(0.018).at(0.53, 0.48).paired(),
            lathe(pot, 14, TURRET).at(0, 0.57, 0.02),
            drum(0.375, 0.045, TRIM, 14).at(0, 0.56, 0.02),
            gun(barrel, TRIM).at(0, 0.73, 0.3),
            hatch(0.14, 0.05, TURRET).at(0, 0.91, -0.01),
            visor(0.26, 0.06).turned("x", -45).at(0, 0.475, 0.535),
            headlamp(0.06, TRIM).at(0.28, 0.5, 0.6).paired(),
            grille(0.5, 0.13, 2, TRIM).at(0, 0.56, -0.41),
            lathe([(0.05, -0.26), (0.09, -0.22), (0.09, 0.22), (0.05, 0.26)], 8, GUNMETAL)
            .outward()
            .at(0, 0.47, -0.65),
        ]
    )


def fast() -> Shape:
    """A low dart on thin tracks, with a wing and two big pipes."""
    plan = [(0.08, 0.92), (0.44, 0.2), (0.48, -0.5), (0.36, -0.7)]
    cockpit = [(0.08, 0.36), (0.25, 0.02), (0.22, -0.24)]
    fin = [(-0.42, 0.36), (-0.74, 0.78), (-0.88, 0.81), (-0.72, 0.36)]
    guard = [(-0.56, 0.35), (0.1, 0.35), (-0.08, 0.43), (-0.56, 0.45)]
    stripe = [(-0.1, -0.22), (0.1, -0.22), (0.03, 0.24), (-0.03, 0.24)]
    barrel = [(0.07, 0), (0.045, 0.14), (0.042, 0.62), (0.062, 0.66), (0.062, 0.74)]
    return join(
        [
            tracks(1.4, 0.33, 0.23, 4, HULL).at(z=-0.04),
            worn(armour(plan, [(0.12, 0.84), (0.3, 1), (0.46, 0.76)], HULL).bevelled(0.02), 10),
            flank(guard, 0.28, HULL.shaded(0.8)).bevelled(0.014).at(0.56).paired(),
            armour(cockpit, [(0, 0.95), (0.08, 1), (0.2, 0.7)], TURRET)
            .bevelled(0.016)
            .at(0, 0.46, -0.06),
            gun(barrel, TRIM).at(0, 0.56, 0.24),
            hatch(0.1, 0.02, TURRET, 8).at(0, 0.66, -0.09),
            decal(stripe, TRIM.shaded(0.4)).turned("x", -90).turned("y", 180).at(0, 0.466, 0.44),
            box(0.14, 0.06, 0.27, TRIM.shaded(0.4)).turned("x", 19).at(0.16, 0.8, -0.79).paired(),
            flank(fin, 0.05, TRIM).at(0.42).paired(),
            flank([(-0.66, 0.77), (-0.92, 0.86), (-0.92, 0.81)], 1.2, TURRET).faceted(),
            flank([(-0.62, 0.72), (-0.8, 0.92), (-0.96, 0.92), (-0.92, 0.72)], 0.04, TRIM)
            .at(0.6)
            .paired(),
            exhaust(0.105, 0.44).turned("x", 10).at(0.18, 0.46, -0.4).paired(),
            headlamp(0.05, TRIM).at(0.25, 0.42, 0.5).paired(),
        ]
    )


def power() -> Shape:
    """A tall gun house at the back, behind a long gun with a hammer of a muzzle."""
    side = [(-0.64, 0.14), (0.52, 0.14), (0.7, 0.34), (0.5, 0.48), (-0.7, 0.48)]
    house = [(-0.66, 0.5), (0.2, 0.5), (0.22, 0.64), (-0.02, 1.1), (-0.6, 1.1), (-0.76, 0.8)]
    barrel = [(0.13, 0), (0.13, 0.32), (0.085, 0.36), (0.078, 0.98), (0.1, 1.0), (0.1, 1.17)]
    shell = lathe([(0.055, 0), (0.055, 0.22), (0, 0.34)], 6, STEEL)
    return join(
        [
            tracks(1.5, 0.4, 0.3, 4, HULL),
            worn(flank(side, 0.86, HULL).bevelled(0.03), 6, 0.35),
            worn(flank(house, 0.8, TURRET).bevelled(0.04), 14),
            box(0.38, 0.34, 0.2, TRIM).bevelled(0.035).turned("x", -14).at(0, 0.82, 0.13),
            gun(barrel, HULL).at(0, 0.82, 0.1),
            box(0.36, 0.15, 0.17, TRIM).bevelled(0.03).at(0, 0.82, 1.16),
            drum(0.045, 0.42, GUNMETAL, 6).forward().at(0.09, 0.97, 0.08).paired(),
            hatch(0.14, 0.04, TURRET, 8).at(0.14, 1.1, -0.34),
            grille(0.16, 0.3, 3, TRIM).at(-0.2, 1.1, -0.32),
            box(0.24, 0.14, 0.56, TRIM).at(0.53, 0.51, -0.3).paired(),
            join(shell.at(0.52, 0.56, z) for z in (-0.46, -0.3, -0.14)).paired(),
            tube([(0.2, 0.46, 0.5), (0.02, 0.76, 0.6)], 0.025, GUNMETAL, 4).paired(),
            headlamp(0.055, TRIM).at(0.32, 0.48, 0.62).paired(),
            visor(0.4, 0.07).turned("x", -28).turned("y", 180).at(0, 0.95, -0.685),
        ]
    )


def heavy() -> Shape:
    """Slabs, skirts, a ram and two guns. The flat roof is where the game shows its health."""
    side = [(-0.7, 0.42), (0.76, 0.42), (0.52, 0.72), (-0.66, 0.72), (-0.76, 0.6)]
    plan = [(0.3, 0.46), (0.56, 0.2), (0.56, -0.3), (0.4, -0.52)]
    skirt = box(0.07, 0.3, 0.41, HULL.shaded(0.8)).bevelled(0.022)
    ram = [(0.7, 0.42), (0.72, 0.12), (0.96, 0.06), (0.84, 0.24), (0.84, 0.46)]
    tooth = flank([(0.8, 0.08), (1.04, 0.04), (0.83, 0.34)], 0.1, STEEL).faceted()
    barrel = [(0.1, 0), (0.1, 0.2), (0.072, 0.23), (0.072, 0.52), (0.092, 0.54), (0.092, 0.7)]
    rivet = lathe([(0.035, 0), (0, 0.03)], 4, GUNMETAL)
    return join(
        [
            tracks(1.6, 0.45, 0.36, 4, HULL).scaled(x=0.96),
            box(0.7, 0.32, 1.36, TRIM).at(y=0.3),
            worn(flank(side, 1.32, HULL).bevelled(0.05), 14, 0.24),
            join(skirt.at(0.685, 0.46, z) for z in (-0.44, 0, 0.44)).paired(),
            flank(ram, 1.3, TRIM).faceted(),
            join(tooth.at(x) for x in (-0.5, -0.17, 0.17, 0.5)),
            worn(
                armour(plan, [(0.73, 0.88), (0.85, 1), (1.14, 0.86)], TURRET).bevelled(0.03), 16
            ).at(z=-0.04),
            box(0.54, 0.27, 0.2, TRIM).bevelled(0.04).at(0, 0.94, 0.43),
            gun(barrel, TRIM).at(0.104, 0.94, 0.48).paired(),
            box(0.08, 0.2, 0.4, TRIM).bevelled(0.02).turned("z", 14).at(0.55, 0.97, -0.09).paired(),
            join(
                rivet.outward().at(0.72, 0.53, z) for z in (-0.55, -0.33, -0.11, 0.11, 0.33, 0.55)
            ).paired(),
            hatch(0.13, 0.01, TURRET, 8).scaled(y=0.6).at(0, 1.14, -0.32),
            headlamp(0.075, TRIM).at(0.47, 0.65, 0.7).paired(),
            visor(0.44, 0.06).turned("x", -39).at(0, 0.583, 0.635),
            exhaust(0.085, 0.46).turned("x", 76).at(0.48, 0.52, -0.7).paired(),
            grille(0.56, 0.2, 3, TRIM).turned("x", -90).at(0, 0.54, -0.765),
        ]
    )
