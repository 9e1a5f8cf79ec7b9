"""Draw every hat and colour on every avatar: python -m tools.wardrobe_sheets FOLDER [THING ...]

Each thing gets a PNG file with a column for each avatar. From the top, it shows the wardrobe's
tile, the figure in each pose, the face, and the island's walker from all sides.
"""

import argparse
from pathlib import Path

import pygame

from kiosk.engine import palette
from kiosk.games.island.art.sheets import walker
from kiosk.learning.wardrobe import THINGS, Slot, Thing, dressed
from kiosk.ui.art.avatars import AVATARS, GUEST, POSES, avatar_face, avatar_frames
from kiosk.ui.art.wardrobe.pictures import thing_picture

_COLUMN, _GAP = 84, 4
_WALKS = ("stand-down", "walk-left", "stand-up", "walk-right", "cheer")


def pictures_of(thing: Thing, avatar: str) -> list[pygame.Surface]:
    look = dressed(avatar, [thing.id])
    return [
        thing_picture(thing, avatar),
        *(avatar_frames(look, pose)[-1] for pose in POSES),
        avatar_face(look),
        *(walker(look)(pose)[0] for pose in _WALKS),
    ]


def sheet_of(thing: Thing) -> pygame.Surface:
    columns = [pictures_of(thing, avatar) for avatar in (*AVATARS, GUEST)]
    rows = list(zip(*columns, strict=True))
    heights = [max(picture.height for picture in row) + _GAP for row in rows]
    sheet = pygame.Surface((_COLUMN * len(columns), sum(heights) + _GAP))
    sheet.fill(palette.STEEL)
    for n, row in enumerate(rows, 1):
        for column, picture in enumerate(row):
            feet = (_COLUMN * column + _COLUMN // 2, sum(heights[:n]))
            sheet.blit(picture, picture.get_rect(midbottom=feet))
    return pygame.transform.scale_by(sheet, 2)


def main(arguments: list[str] | None = None) -> None:
    drawn = [thing.id for thing in THINGS.values() if thing.slot in (Slot.HAT, Slot.COLOUR)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("things", nargs="*", help="ids of things; all if none is given")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.things if name not in drawn]:
        parser.error(f"no such thing: {', '.join(unknown)}. Choose from {', '.join(drawn)}.")
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.things or drawn:
        thing = THINGS[name]
        pygame.image.save(sheet_of(thing), options.folder / f"{thing.slot}-{name}.png")


if __name__ == "__main__":
    main()
