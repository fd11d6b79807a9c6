"""The golden eagle, with its wings raised and its head in profile, on a stone pedestal."""

from blender import Vector
from paints import BLACK, GOLD, MATTE, METAL, Paint
from shapes import Shape, ball, blade, box, decal, join, lathe, loft, star_outline, tube
from wear import worn

STONE = Paint(0x85878A, MATTE, 0.7)
BRONZE = Paint(0xC98424, METAL, 0.3)
PALE_GOLD = Paint(0xFAD678, METAL, 0.15)
SHOULDER, WRIST = Vector((0.17, 0.74, -0.04)), Vector((0.5, 1.06, -0.03))


def _pedestal() -> Shape:
    def step(half_width: float, low: float, high: float, paint: Paint) -> Shape:
        block = box(half_width * 2, high - low, half_width * 1.8, paint)
        return block.bevelled(0.025).at(y=(low + high) / 2)

    badge = decal(star_outline(0.11, 0.046), GOLD).at(0, 0.29, 0.436)
    return join(
        [
            step(0.7, 0, 0.14, STONE.shaded(0.7)),
            step(0.48, 0.12, 0.44, STONE.shaded(0.45)),
            worn(step(0.54, 0.42, 0.52, STONE), 0, 0.36),
            badge.around(2),
        ]
    )


def _wing() -> Shape:
    """Three rows of feathers fan from the arm: hanging at the shoulder, and rising at the wrist."""
    feathers = []
    rows = [(12, 1.0, 0.0, BRONZE), (9, 0.68, 0.035, GOLD), (8, 0.38, 0.065, GOLD.shaded(1.2))]
    for count, scale, lift, paint in rows:
        for index in range(count):
            along = index / (count - 1)
            root = SHOULDER.lerp(WRIST, min(along * 1.45, 1))
            length = (0.46 + 0.17 * along**1.5) * scale
            feather = blade(length, 0.155, 0.018, paint, 0.03).turned("y", 14)
            feather = feather.turned("z", -166 + 148 * along**1.25).at(*root)
            feathers += [feather.at(z=z) for z in sorted({lift, -lift})]
    arm = tube([(0.05, 0.62, 0), SHOULDER, SHOULDER.lerp(WRIST, 0.6), WRIST], 0.055, GOLD)
    return join(feathers) + arm + ball(0.06, GOLD, 6).at(*WRIST)


def _head() -> Shape:
    def section(z: float, y: float, half_width: float, half_height: float) -> list[Vector]:
        corners = [(-1, -0.6), (1, -0.6), (0.8, 0.6), (0, 1), (-0.8, 0.6)]
        return [Vector((x * half_width, y + up * half_height, z)) for x, up in corners]

    hook = [
        section(0.08, 0, 0.075, 0.07),
        section(0.2, -0.005, 0.05, 0.06),
        section(0.27, -0.04, 0.028, 0.04),
    ]
    jaw = [section(0.06, -0.07, 0.06, 0.03), [Vector((0, -0.09, 0.2))]]
    brow = box(0.05, 0.025, 0.12, PALE_GOLD).turned("x", 22).at(0.095, 0.062, 0.065)
    nape = blade(0.2, 0.09, 0.02, PALE_GOLD).turned("x", -112)
    return join(
        [
            ball(0.125, PALE_GOLD, 10).scaled(0.92, 0.95, 1.2),
            loft([*hook, [(0, -0.14, 0.27)]], BRONZE),
            loft(jaw, BRONZE),
            (ball(0.026, BLACK, 6).at(0.098, 0.025, 0.06) + brow).paired(),
            join(nape.turned("y", angle).at(0, 0.07, -0.04) for angle in (-24, 0, 24)),
        ]
    )


def _ruff(count: int, radius: float, y: float, flare: float, paint: Paint) -> Shape:
    """A ring of hanging feathers."""
    feather = blade(0.22, radius * 7 / count + 0.03, 0.018, paint).turned("x", 180 - flare)
    return feather.at(0, y, radius).around(count)


def eagle() -> Shape:
    body = [(0.07, 0.24), (0.17, 0.38), (0.22, 0.6), (0.18, 0.78), (0.1, 0.92), (0.09, 1.02)]
    talon = tube([(0, 0.07, 0), (0, 0.055, 0.09), (0, 0, 0.14)], 0.03, GOLD, 4)
    leg = join(
        [
            lathe([(0.05, 0.09), (0.115, 0.2), (0.1, 0.38)], 6, BRONZE),
            tube([(0, 0.02, 0), (0, 0.2, 0)], 0.045, GOLD),
            *(talon.turned("y", angle) for angle in (-38, 0, 38, 180)),
        ]
    )
    tail = blade(0.44, 0.13, 0.018, BRONZE)
    bird = [
        lathe(body, 8, GOLD),
        _ruff(9, 0.2, 0.56, -4, GOLD),
        _ruff(9, 0.195, 0.7, 12, GOLD).turned("y", 20),
        _ruff(9, 0.14, 0.84, 27, GOLD),
        _ruff(8, 0.105, 1.02, 22, PALE_GOLD),
        _head().scaled(1.2, 1.15, 1.3).turned("y", 72).at(0, 1.07, 0.02),
        _wing().paired(),
        leg.turned("y", 14).at(0.13, 0.08, 0.07).paired(),
        join(
            tail.turned("z", 180 + 19 * fan).turned("x", 48).at(0, 0.42, -0.1)
            for fan in range(-3, 4)
        ),
    ]
    return _pedestal() + join(bird).scaled(x=1.06).at(y=0.44)
