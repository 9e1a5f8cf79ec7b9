"""Trees and bushes, to be given to `canvas.place`. Make two or three of a kind, and no more."""

from math import hypot
from random import Random

from kiosk.engine.painting import Layer, Size
from kiosk.games.island.art.lands.area_canvas import STAMPS
from kiosk.ui.art.scenery import stamp, stamps


def crown(size: Size, ramp: str, rng: Random) -> Layer:
    """A ball of leaves, and so a bush: the outline, then three to five tones."""
    width, height = size
    layer = Layer(size)
    layer.oval(ramp[1], width / 2, height / 2, width / 2 - 2, height / 2 - 2)
    tones = [stamps("clump", ramp[n] + ramp[n : n + 3], STAMPS) for n in range(len(ramp) - 2)]
    for row, y in enumerate(range(height - 5, 3, -4)):
        for x in range(5 + row % 2 * 3, width - 4, 6):
            u, v = 2 * x / width - 1, 2 * y / height - 1
            if hypot(u, v) < 0.84:
                light = 0.55 - 0.35 * u - 0.6 * v + rng.uniform(-0.1, 0.1)
                tone = tones[max(0, min(int(light * len(tones)), len(tones) - 1))]
                layer.centre(rng.choice(tone), x + rng.randint(-1, 1), y + rng.randint(-1, 0))
    return layer.outlined(ramp[0])


def tree(size: Size, leaves: str, rng: Random, bark: str = "KDda", fruit: str = "") -> Layer:
    """A crown of this size on a trunk with roots. `fruit` is two inks, for fruit or blossom."""
    top = crown(size, leaves, rng)
    for n in range(7 if fruit else 0):
        x, y = 6 + n * (size[0] - 10) // 7, rng.randint(7, size[1] - 7)
        top.coat(Layer.of_grid(f"{fruit[::-1]} {fruit[0] * 2}"), x, y)
    layer = Layer((top.width, top.height + 8))
    layer.stand(stamp("trunk", STAMPS).toned(bark), layer.width // 2, layer.height)
    layer.put(top)
    return layer


def palm(height: int, lean: int, leaves: str = "FGgl", bark: str = "KDda") -> Layer:
    """A palm whose crown is `height` above its foot, and `lean` to the right of it."""
    fronds = stamp("palm crown", STAMPS).toned(leaves)
    layer = Layer((fronds.width + 2 * abs(lean), height + fronds.height // 2))
    ring, middle = stamp("palm ring", STAMPS).toned(bark), layer.width // 2
    for rise in range(0, height - 2, 3):
        layer.stand(ring, middle + round(lean * (rise / height) ** 1.7), layer.height - rise)
    layer.put(fronds, middle + lean - fronds.width // 2, 0)
    return layer
