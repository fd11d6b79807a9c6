"""Surfaces, and the ones that several models share."""

from dataclasses import dataclass, replace

# Metalness and roughness. Each is one glTF material.
Finish = tuple[float, float]
MATTE: Finish = (0.0, 1.0)
ENAMEL: Finish = (0.15, 0.5)
PLATE: Finish = (0.35, 0.42)
METAL: Finish = (0.6, 0.35)


@dataclass(frozen=True)
class Paint:
    rgb: int
    finish: Finish = ENAMEL
    # How blotched it is, and how much mud it takes near the ground.
    wear: float = 0.5
    brightness: float = 1.0

    def shaded(self, brightness: float) -> "Paint":
        return replace(self, brightness=self.brightness * brightness)

    def light(self) -> list[float]:
        channels = self.rgb.to_bytes(3, "big")
        return [(channel / 255) ** 2.2 * self.brightness for channel in channels]


BLACK = Paint(0x1C1D20, MATTE, 0)
RUBBER = Paint(0x343537, MATTE)
GUNMETAL = Paint(0x62676C, METAL)
STEEL = Paint(0xC5CED6, METAL, 0.3)
GOLD = Paint(0xEDAA28, METAL, 0.25)
MUSTARD = Paint(0xC8921F, wear=0.6)
WHITE = Paint(0xF2EEE0, ENAMEL, 0.15)
RED = Paint(0xD6332A, ENAMEL, 0.3)
OLIVE = Paint(0x62703A)
WOOD = Paint(0xB07A40, MATTE)
LAMP = Paint(0xFFF3C4, ENAMEL, 0)
