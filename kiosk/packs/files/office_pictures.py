"""Pictures and sounds as Word, PowerPoint and Excel store them: by a relationship of a part."""

import posixpath
from collections.abc import Iterable
from functools import cache, partial
from typing import Any, NamedTuple
from urllib.parse import unquote

from lxml import etree

from kiosk.packs.files.archives import Archive
from kiosk.packs.files.figures import Figures, Setting
from kiosk.packs.files.picture_headers import header_of
from kiosk.packs.files.signs import PICTURE, SOUND
from kiosk.packs.media.framing import AS_IT_IS, Framing

CENTIMETRE = 360_000
"""In the unit of these files."""
RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"

_DEGREE, _WHOLE = 60_000, 100_000
_PARSER = etree.XMLParser(resolve_entities=False)


class Target(NamedTuple):
    name: str
    kind: str
    is_a_link: bool


class Package:
    def __init__(self, archive: Archive, figures: Figures) -> None:
        self._archive, self._figures = archive, figures
        self.targets = cache(self._targets)

    def xml(self, part: str) -> Any:
        """A part that is missing reads as an empty one."""
        return etree.fromstring(self._archive.parts.get(part) or b"<none/>", _PARSER)

    def _targets(self, part: str) -> dict[str, Target]:
        """The part's relationships, by their ids."""
        folder, file = posixpath.split(part)
        targets = {}
        for relation in self.xml(posixpath.join(folder, "_rels", f"{file}.rels")).iter("{*}*"):
            name, is_a_link = relation.get("Target", ""), relation.get("TargetMode") == "External"
            if not is_a_link:
                name = posixpath.normpath(posixpath.join("/", folder, name)).lstrip("/")
                name = name if name in self._archive.members else unquote(name)
            kind = relation.get("Type", "").rpartition("/")[2]
            targets[relation.get("Id")] = Target(name, kind, is_a_link)
        return targets

    def sign(
        self, part: str, relation: str | None, setting: Setting | None, framing: Framing = AS_IT_IS
    ) -> str:
        """The sign for a picture, or with None for a sound."""
        if (target := self.targets(part).get(relation or "")) is None:
            return SOUND if setting is None else PICTURE
        if target.is_a_link:
            return self._figures.at(target.name, setting)
        upright = partial(self._of_the_upright, target.name, framing)
        return self._figures.held(self._archive.held(target.name, repr(framing), upright), setting)

    def picture(self, part: str, shape: Any, setting: Setting) -> str:
        """The sign for a `pic`, or for a shape that is filled with a picture."""
        if (blip := shape.find(".//{*}blip")) is None:
            return PICTURE
        ways = (own.get(RELATION + way) for way in ("embed", "link") for own in blip.iter("{*}*"))
        about = shape.find(".//{*}cNvPr")
        if about is not None and not setting.is_a_logo:
            setting = setting.described_as(about.get("name"), about.get("descr"))
        return self.sign(part, next(filter(None, ways), None), setting, _framing(shape))

    def _of_the_upright(self, name: str, framing: Framing) -> Framing:
        """Office ignores how a camera was held, and turns the picture itself when it is put in."""
        header = header_of(self._archive, name) if framing.turn else None
        if header is None or not header.turn or abs(framing.turn - header.turn) > 45:
            return framing
        steps = header.turn // 90
        left, top, right, bottom = framing.crop[-steps:] + framing.crop[:-steps]
        upside_down = 180 * (framing.mirrored and steps % 2)
        turn = framing.turn - header.turn + upside_down
        return Framing.of((left, top, right, bottom), mirrored=framing.mirrored, turn=turn)


def number(element: Any, name: str) -> int:
    """An attribute that is a whole number. 0 if it or its element is missing."""
    text = "" if element is None else element.get(name, "")
    return int(text) if text.removeprefix("-").isdecimal() else 0


def is_on(element: Any, name: str) -> bool:
    return element is not None and element.get(name) in ("1", "true")


def longer_side(extent: Any) -> float:
    return round(max(number(extent, "cx"), number(extent, "cy")) / CENTIMETRE, 1)


def framing_of(crop: Iterable[float], turn: float, *, across: bool, down: bool) -> Framing:
    """`across` and `down` are the two ways in which a picture may be flipped."""
    left, top, right, bottom = crop
    return Framing.of((left, top, right, bottom), mirrored=across != down, turn=turn + 180 * down)


def _framing(shape: Any) -> Framing:
    cut, place = shape.find(".//{*}srcRect"), shape.find(".//{*}xfrm")
    return framing_of(
        (number(cut, side) / _WHOLE for side in "ltrb"),
        number(place, "rot") / _DEGREE,
        across=is_on(place, "flipH"),
        down=is_on(place, "flipV"),
    )
