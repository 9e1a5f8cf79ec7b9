"""What is in the air. Give the effects to `canvas.weather`, and the motions to `canvas.above`."""

from collections.abc import Iterator, Sequence
from math import cos, sin, tau
from random import Random

from pygame import Rect

from kiosk.engine import decoration
from kiosk.engine.painting import HEIGHT, WIDTH, Layer, Point
from kiosk.games.island.art.lands.land import Effect
from kiosk.ui.art.ambience import Motion, Placed


def drift(
    frames: Sequence[Layer],
    count: int,
    speed: Point,
    rng: Random,
    wander: Point = (0, 0),
    hold: int = 12,
    spread: int = 1,
) -> Effect:
    """Snow, leaves, fireflies or mist all over the area, which scroll with the ground.

    They move at about `speed` pixels a second, and `wander` so far to either side. There are
    `count` to a screen, or to `spread` screens each way for what is rare. Keep it under 40.
    """
    sprites = [frame.sprite() for frame in frames]
    across, down = max(f.width for f in frames), max(f.height for f in frames)
    width, height = spread * WIDTH + across, spread * HEIGHT + down
    (speed_x, speed_y), (wander_x, wander_y) = speed, wander
    members = []
    for n in range(count):
        x, y = width * (n + rng.random()) / count, height * rng.random()
        members.append((n, x, y, rng.uniform(0.7, 1.3)))

    def place(tick: int, view: Rect) -> list[Placed]:
        left, top, step, kinds = view.x - across, view.y - down, tick // hold, len(sprites)
        dx, dy = speed_x * tick / 60, speed_y * tick / 60
        turn_x, turn_y = tick / 190, tick / 270
        return [
            (
                sprites[(step + n) % kinds],
                left + (x + dx * pace + wander_x * sin((turn_x * pace + x) * tau) - left) % width,
                top + (y + dy * pace + wander_y * sin((turn_y * pace + y) * tau) - top) % height,
            )
            for n, x, y, pace in decoration.thinned(members)
        ]

    return place


def circling(frames: Sequence[Layer], centre: Point, reach: Point, period: int) -> Motion:
    """One creature that goes round a place. The frames face right, and are turned as needed."""
    ways = [[f.sprite() for f in frames], [f.mirrored().sprite() for f in frames]]
    x, y = centre[0] - frames[0].width / 2, centre[1] - frames[0].height / 2

    def place(tick: int) -> list[Placed]:
        angle = (tick / period + x / 37) * tau
        sprite = ways[sin(angle) > 0][tick // 9 % len(frames)]
        return [(sprite, x + reach[0] * cos(angle), y + reach[1] * sin(angle))]

    return place


def smoke(at: Point, ramp: str = "mw") -> Motion:
    """Puffs in shade and light that rise from a point, some 30 pixels, and thin out."""
    puffs = []
    for n, radius in enumerate((1.5, 2, 3, 3.5, 4, 4)):
        puff = Layer((10, 10))
        puff.oval(ramp[0], 5, 5, radius)
        puff.oval(ramp[1], 4.4, 4.4, radius - 0.6)
        if n > 3:
            puff = puff.within(Layer.of_grid("#. .#" if n == 4 else "#. ..").tiled(puff.size))
        puffs.append(puff.sprite())

    def place(tick: int) -> Iterator[Placed]:
        for n in decoration.thinned(range(4)):
            age = (tick + 45 * n) % 180 / 180
            yield puffs[int(age * 6)], at[0] - 5 + 12 * age**2 + sin(age * 9), at[1] - 6 - 28 * age

    return place
