"""Stonework for the arenas' buildings."""

from random import Random

from kiosk.engine.painting import DARKER, LIGHTER, Layer, Size


def bricks(size: Size, ramp: str, rng: Random, brick: Size = (8, 4)) -> Layer:
    """A wall in five tones: mortar, three of stone, and the lit top edge of a stone."""
    width, height = brick
    patch = Layer((6 * width, 6 * height), ramp[0])
    for row in range(6):
        for x in range(-(row % 2) * (width // 2), patch.width, width):
            patch.fill(ramp[rng.choice((1, 2, 2, 2, 3))], x, row * height, width - 1, height - 1)
            if rng.random() < 0.5:
                patch.fill(ramp[4], x, row * height, rng.randint(2, width - 1))
    return patch.tiled(size)


def rounded(body: Layer, shade: int) -> Layer:
    """Light a flat body from the left and shade `shade` pixels of its right, in place."""
    body.rim(DARKER, shade, 0)
    body.rim(DARKER, shade // 3, 0)
    body.rim(LIGHTER, -2, 0)
    return body
