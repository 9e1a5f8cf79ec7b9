"""Lighthouse Bay."""

from kiosk.games.island.art.lands.plot import Plot, Steps


def paint(plot: Plot) -> Steps:
    plot.picture.fill("g", 0, 0, *plot.picture.size)
    for marks, ink in zip(",:~#^=", "eaBDSd", strict=True):
        plot.fill(marks, ink)
        yield
