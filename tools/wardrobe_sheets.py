"""Draw the wardrobe on every avatar: python -m tools.wardrobe_sheets FOLDER [THING ...]

Each thing gets a PNG file with a column for each avatar, and the wardrobe's tile at the top. Below
it, a hat or a colour shows the figure in each pose, the face, and the island's walker from all
sides. A trail, a victory pose or a name frame shows several moments, with a different hat in each
column. `title` draws the title screen as class goals add to it.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import pygame

from kiosk.engine import palette
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import blank
from kiosk.engine.text import CENTRE, Style
from kiosk.games.island.art.sheets import walker
from kiosk.learning.wardrobe import THINGS, Slot, Thing, dressed
from kiosk.learning.wonders import WONDERS
from kiosk.shell.title import draw_scenery
from kiosk.shell.title_wonders import Wonders
from kiosk.storage.pupils.class_goals import Goal
from kiosk.ui import theme
from kiosk.ui.art.avatars import AVATARS, GUEST, POSES, avatar_face, avatar_frames
from kiosk.ui.art.wardrobe.name_frames import draw_name
from kiosk.ui.art.wardrobe.pictures import thing_picture
from kiosk.ui.art.wardrobe.trails import Trail, draw_trail
from kiosk.ui.art.wardrobe.victory import Victory

_GAP, _MOMENTS = 4, 6
_WALKS = ("stand-down", "walk-left", "stand-up", "walk-right", "cheer")
_HATS = [thing.id for thing in THINGS.values() if thing.slot is Slot.HAT]
Pictures = Iterator[pygame.Surface]


def _outfit(look: str) -> Pictures:
    yield from (avatar_frames(look, pose)[-1] for pose in POSES)
    yield avatar_face(look)
    yield from (walker(look)(pose)[0] for pose in _WALKS)


def _trail(look: str) -> Pictures:
    """Behind the standing figure, and behind the walker on its way to the right and down."""
    picture = blank((124, 104))
    draw_trail(picture, look, (88, 102), len(look) * 7)
    theme.place(picture, avatar_frames(look, "idle")[0], midbottom=(88, 102))
    yield picture
    for pose, (dx, dy), (x, y) in (("right", (2, 0), (104, 76)), ("down", (0, 2), (62, 118))):
        picture, trail = blank((124, y + 2)), Trail(look)
        for left in range(60, -1, -1):
            trail.follow((x - dx * left, y - dy * left))
        picture.fblits(trail.blits())
        theme.place(picture, walker(look)(f"walk-{pose}")[0], midbottom=(x, y))
        yield picture


def _pose(look: str) -> Pictures:
    victory = Victory(look)
    for n in range(_MOMENTS):
        picture = blank((132, 136))
        victory.draw(picture, (66, 126), victory.ticks * n // _MOMENTS + 2, shadow=False)
        yield picture


def _frame(look: str) -> Pictures:
    """The avatar's name as in the line-up, on a board and on a card."""
    for tick, (width, height, size) in enumerate(((64, 17, 12), (124, 22, 14), (132, 40, 16))):
        picture = blank((132, height + 8))
        box = (66 - width // 2, 4, width, height)
        name = look.partition("+")[0].title()
        draw_name(picture, name, look, box, Style(size=size, across=CENTRE), 30 * tick)
        yield picture


_MOVING: dict[Slot, Callable[[str], Pictures]] = {
    Slot.TRAIL: _trail,
    Slot.POSE: _pose,
    Slot.FRAME: _frame,
}


def pictures_of(thing: Thing, avatar: str, column: int) -> list[pygame.Surface]:
    hat = _HATS[(2 * column + len(thing.id)) % len(_HATS)] if thing.slot in _MOVING else ""
    look = dressed(avatar, [hat, thing.id])
    return [thing_picture(thing, avatar), *_MOVING.get(thing.slot, _outfit)(look)]


def table(rows: Sequence[Sequence[pygame.Surface]]) -> pygame.Surface:
    pitch = max(picture.width for row in rows for picture in row) + _GAP
    heights = [max(picture.height for picture in row) + _GAP for row in rows]
    sheet = pygame.Surface((pitch * len(rows[0]), sum(heights) + _GAP))
    sheet.fill(palette.STEEL)
    for n, row in enumerate(rows, 1):
        for column, picture in enumerate(row):
            theme.place(sheet, picture, midbottom=(pitch * column + pitch // 2, sum(heights[:n])))
    return sheet


def sheet_of(thing: Thing) -> pygame.Surface:
    columns = [pictures_of(thing, avatar, n) for n, avatar in enumerate((*AVATARS, GUEST))]
    return pygame.transform.scale_by(table(list(zip(*columns, strict=True))), 2)


def title_sheet() -> pygame.Surface:
    """After each of one class's goals, then with several classes, and during an event."""
    school = [Goal("5a", 4), Goal("5b", 2), Goal("6b", 23), Goal("Dolphins", 3), Goal("7c", 5)]
    states = [([Goal("6b", n + 1)], True) for n in range(len(WONDERS))]
    screens = []
    for n, (goals, named) in enumerate([*states, (school, True), (school, False)]):
        screen, wonders = pygame.Surface(SCREEN.size), Wonders()
        for _ in range(100):
            wonders.update(goals, 1, named=named)
        draw_scenery(screen, 31 * n, wonders)
        wonders.draw_signs(screen, 31 * n)
        screens.append(screen)
    return table([screens[n : n + 3] for n in range(0, len(screens), 3)])


def main(arguments: list[str] | None = None) -> None:
    drawn = [*THINGS, "title"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("things", nargs="*", help="ids of things; all if none is given")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.things if name not in drawn]:
        parser.error(f"no such thing: {', '.join(unknown)}. Choose from {', '.join(drawn)}.")
    options.folder.mkdir(parents=True, exist_ok=True)
    pygame.font.init()
    for name in options.things or drawn:
        if thing := THINGS.get(name):
            pygame.image.save(sheet_of(thing), options.folder / f"{thing.slot}-{name}.png")
        else:
            pygame.image.save(title_sheet(), options.folder / "title.png")


if __name__ == "__main__":
    main()
