"""High-vacuum hall: a vast cold nave of steel, with chambers, frosted pipes and gantries."""

from random import Random

from kiosk.engine.painting import Field, Layer, gradient, polar, trace, veil
from kiosk.games.labrun.art.zones import fittings
from kiosk.games.labrun.art.zones.parallax import FLOOR, Painting, Plane
from kiosk.games.labrun.art.zones.shapes import (
    disc,
    glinted,
    inks,
    panel,
    prop,
    tiling,
    tube,
    turned,
)
from kiosk.games.labrun.art.zones.tiles import TileLook

STYLE = TileLook(
    "girder", floor="#NSss", edge="Ssmi", pipe="Ooyc", liquid="biiw", splash="biw", misty=True
)

MIDDLE = inks("#NUSs", "UBbi", "UBbi")
NEAR = inks("NNUSS", "UBbi", "UBbi")


def wall(rng: Random) -> Painting:
    plane = Plane(384)
    plane.put(gradient((64, 120), "NNUUUU", 1).tiled((384, 120)))
    plane.tint(("UB", "NU"), tiling((384, 120), (32, 120), "#."))
    fittings.ground(plane, "BUUUUU", "N")
    yield
    for y in (30, 62, 90):
        plane.put(prop("far gantry").tiled((384, 9)), 0, y)
        for x in range(y % 24, 384, 24):
            plane.fill("b" if rng.random() < 0.6 else "B", x, y + 10, 2)
    for x in range(188, 384, 26):
        plane.stand(turned("2,0 7,3 8,7 8,34", "USSUUNNN"), x, 118 + x % 3 * 2)
    plane.fill("U", 0, 118, 384, 2)
    yield
    plane.centre(_detector(), 96, 70)
    fittings.sheen(plane, 60, 70, "B")
    plane.animate([_pulse(n) for n in range(4)], 82, 56, 16)
    yield
    beam = Layer((60, 84))
    beam.polygon("#", trace("27,0 32,0 59,84 0,84"))
    for x in (190, 290):
        plane.tint(("NU", "UB"), veil(beam.size, "#", 0.9, 0.4, 0).within(beam), x, 26)
        plane.put(Layer.of_grid(".SSSS. SSSSSS .biib."), x + 27, 23)
    return plane


def _detector() -> Layer:
    """The far end of a machine as high as the hall."""
    wheel, hub = Layer((104, 104)), (52, 52)
    for ink, radius in (("N", 54), ("S", 53), ("U", 50), ("N", 44)):
        wheel.polygon(ink, [polar(hub, radius, (n + 0.5) / 8) for n in range(8)])
    for inner, outer, count, ramp in ((29, 39, 24, "US"), (18, 27, 16, "BU")):
        for n in range(count):
            corners = ((inner, 0.1), (outer, 0.1), (outer, 0.8), (inner, 0.8))
            wheel.polygon(ramp[n % 2], [polar(hub, r, (n + at) / count) for r, at in corners])
    for n in range(8):
        wheel.line("S", [polar(hub, radius, (n + 0.5) / 8) for radius in (16, 52)], 2)
        wheel.centre(Layer((2, 2), "B"), *polar(hub, 44, n / 8))
    wheel.centre(Field.glow((32, 32)).inked(".UBBb", 0.8), *hub)
    return wheel


def _pulse(frame: int) -> Layer:
    return disc(14, ("b", 9 - 2 * frame, 0), (".", 10 - 2 * frame, 0), ("i", 12, 0))


def furniture(rng: Random) -> Painting:
    plane = Plane(480)
    for x, chamber in ((140, _sphere), (330, _barrel), (10, _bell)):
        thing = _frosted(chamber(), rng)
        yield
        fittings.furnish(plane, thing, x, MIDDLE, "N")
    for x in (226, 248, 440):
        fittings.furnish(plane, _console(), x, MIDDLE, "N")
        plane.animate(fittings.indicators("t", "U"), x + 6, 110, 25)
        yield
    return plane


def _frosted(thing: Layer, rng: Random) -> Layer:
    """Add frost to every edge of a thing that faces up."""
    thing.rim(("NSsmw", "BBBBb"), 0, -2)
    for _ in range(thing.width // 3):
        x, y = rng.randrange(thing.width), rng.randrange(thing.height)
        thing.coat(Layer((1, 1), "B"), x, y)
    return thing


def _porthole(radius: int) -> Layer:
    port = disc(radius, ("N", 0, 0), ("S", 1, 0), ("w", 2, 1), ("m", 2, 0), ("N", 4, 0))
    side = 2 * radius - 10
    glass = glinted(Field.glow((side, side)).inked("12223", 0.7), ("123", "234"))
    port.put(glass.within(disc(radius - 5, ("#", 0, 0))), 5, 5)
    for n in range(10):
        port.fill("w", *polar((radius, radius), radius - 2.5, n / 10))
    return port


def _sphere() -> Layer:
    layer, hub = Layer((76, 131)), (38, 92)
    tube(layer, [(38, 0), hub], 7)
    for foot in (16, 60):
        tube(layer, [hub, (foot, 131)], 5)
    for turn in (-0.25, -0.12, 0.12, 0.25):
        tube(layer, [hub, polar(hub, 33, turn)], 7)
        tube(layer, [polar(hub, 34, turn + side) for side in (-0.028, 0.028)], 3)
    ball = disc(27, ("N", 0, 0), ("S", 1, 0), ("m", 4, 2), ("w", 12, 8), ("m", 13, 6))
    layer.centre(ball, *hub)
    layer.centre(_porthole(15), *hub)
    return layer


def _barrel() -> Layer:
    layer = Layer((96, 70))
    for x, top in ((31, 2), (64, 9)):
        layer.put(turned("2,0 5,3 5,6 3,7 3,20").outlined("N"), x - 6, top)
    for x in (16, 68):
        layer.put(panel((12, 16), "NSsm"), x, 54)
    hull = Layer((94, 40))
    hull.oval("m", 13, 20, 13, 20)
    hull.oval("m", 81, 20, 13, 20)
    hull.fill("m", 13, 0, 68, 40)
    hull.rim(("m", "S"), 3, 10)
    hull.coat(Layer.of_grid("w w m w").tiled((76, 4)), 8, 5)
    layer.put(hull.outlined("N"), 0, 18)
    for x in (13, 45, 78):
        layer.put(panel((5, 46), "NSmw"), x, 16)
    for x in (31, 64):
        layer.centre(_porthole(11), x, 39)
    return layer


def _bell() -> Layer:
    layer = Layer((64, 76))
    tube(layer, trace("30,30 58,30 58,76"), 5)
    layer.stand(turned("3,0 3,5 10,7 17,13 20,22 20,66 23,67 23,72").outlined("N"), 25, 76)
    for y in (28, 64):
        layer.stand(turned("22,0 22,3").outlined("N"), 25, y)
    layer.centre(_porthole(12), 25, 44)
    return layer


def _console() -> Layer:
    rack = panel((21, 42), "NSsw")
    rack.fill("N", 3, 4, 15, 12)
    rack.line("T", trace("4,11 7,11 9,6 11,14 13,10 16,10"))
    rack.put(Layer.of_grid("N s").tiled((13, 10)), 4, 27)
    return rack


def decoration(rng: Random) -> Painting:
    plane = Plane(640)
    beacon = [prop(f"beacon {n}") for n in (1, 2, 3, 4)]
    for x in (186, 420):
        plane.put(prop("lattice").tiled((16, FLOOR)).swapped(NEAR), x, 0)
        plane.animate(beacon, x - 1, 46, 14)
    plane.put(prop("truss").tiled((250, 9)).swapped(NEAR), 186, 20)
    plane.put(Layer.of_grid("s.s s.S .s. .S.").tiled((3, 24)), 317, 29)
    plane.put(prop("hook").swapped(("NdDms", "NsSsS")), 313, 50)
    yield
    for x in (20, 540):
        plane.put(_cold_pipes(rng).swapped(NEAR), x, 0)
        plane.animate(fittings.bubbles((9, 26), "b", 4, rng)[::-1], x + 30, 78, 6)
        yield
    return plane


def _cold_pipes(rng: Random) -> Layer:
    layer = Layer((50, FLOOR))
    tube(layer, trace("34,0 34,72"), 7, "NUUB")
    tube(layer, trace("12,0 12,58 34,58"), 7, "NUUB")
    for x, y, reach in ((13, 42, 7), (35, 46, 7), (35, 72, 7)):
        layer.centre(turned(f"{reach},0 {reach},3", "UBBBUUU").outlined("N"), x, y)
        for left in range(x - reach, x + reach - 1, 3):
            length = rng.randint(2, 9)
            layer.fill("U", left, y + 2, 2, length // 2)
            layer.fill("B", left, y + 2, 1, length)
    layer.centre(prop("wheel"), 22, 58)
    return layer
