"""The cabinet's colours, lettering and pictures, as files for a browser."""

import pygame

from kiosk.base.i18n import translator
from kiosk.engine import fonts, palette
from kiosk.engine.scenes import SCREEN
from kiosk.games.catalogue import GAMES
from kiosk.packs.reading import read_pack
from kiosk.ui.art.avatars import avatar_face, avatar_frames
from kiosk.ui.art.backdrops import draw_title_backdrop, logo
from kiosk.ui.art.icons import icon
from kiosk.web.screens import as_png, visitor
from kiosk.web.starters import starters

_ICONS = (
    "tick",
    "cross",
    "warning",
    "arrow_left",
    "arrow_right",
    "lock",
    "usb",
    "books",
    "wrench",
    "joystick",
    "swords",
)
_COVER = (320, 164)


def paint() -> dict[str, bytes]:
    """The content of each file, by its name."""
    sunset = pygame.Surface(SCREEN.size)
    draw_title_backdrop(sunset, 0)
    pictures = {
        "sunset": sunset,
        "logo": logo(),
        "face": avatar_face("owl"),
        "owl": avatar_frames("owl", "idle")[0],
        "fox": avatar_frames("fox", "cheer")[1],
        "frog": avatar_frames("frog", "idle")[0],
        "puzzled": avatar_frames("fox", "hurt")[0],
        **{name: icon(name) for name in _ICONS},
        **_covers(),
    }
    return {f"{name}.png": as_png(picture) for name, picture in pictures.items()} | {
        "palette.css": _colours().encode(),
        "body.ttf": fonts.BODY_FONT.read_bytes(),
        "heavy.ttf": fonts.HEAVY_FONT.read_bytes(),
    }


def _covers() -> dict[str, pygame.Surface]:
    _name, example = starters(translator("en"))["example"]
    pack = read_pack(example).pack
    assert pack is not None
    participant, covers = visitor(pack), {}
    for game in GAMES:
        while not game.prepare_cover(participant):
            pass
        cover = covers[f"cover-{game.id}"] = pygame.Surface(_COVER)
        game.draw_cover(cover, participant, 60)
    return covers


def _colours() -> str:
    named = (
        f"  --{name.lower()}: rgb{colour};\n"
        for name, colour in vars(palette).items()
        if name.isupper() and isinstance(colour, tuple)
    )
    return ":root {\n" + "".join(named) + "}\n"
