"""A document's pictures and sounds. In its text, each is one private character: its sign."""

import re
from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from kiosk.packs.files.signs import PICTURE, PICTURE_SIGNS, SOUND, SOUND_SIGNS
from kiosk.packs.media.attachments import Attachments
from kiosk.packs.media.framing import AS_IT_IS, Framing
from kiosk.packs.media.names import SOUNDS, has_suffix, is_link
from kiosk.packs.problems import RefusedError, UnusableError
from kiosk.packs.text import clean

_LOGO = re.compile(r"logo|wappen|briefkopf|letterhead|wasserzeichen|watermark|escudo", re.I)
_NOT_DRAWN = (".emf", ".wmf", ".emz", ".wmz", ".svm", ".pct", ".pict", ".eps", ".pdf")
_VIDEOS = (".mp4", ".webm", ".mov", ".avi", ".wmv", ".m4v", ".ogv", ".mkv", ".mpg")
_LIFTED = re.compile(r"data:[\w/.+-]+;base64,\s*(\d+)\s*")


class Setting(NamedTuple):
    """How a picture stands on the page."""

    size: float = 0
    """Its longer side in centimetres, or 0 if the file does not say."""
    floats: bool = False
    adrift: bool = False
    """It is shown far from the line or cell to which it is tied."""
    is_a_logo: bool = False
    """Its description says so."""
    label: str = ""
    """The words of the link that leads to it. A linked sound has them too."""

    def described_as(self, *texts: str | None) -> "Setting":
        return self._replace(is_a_logo=any(_LOGO.search(text or "") for text in texts))


IN_LINE = Setting()


class Held(NamedTuple):
    """A picture or sound inside the document's file."""

    name: str
    place: str
    """Where `slimming` puts what the cabinet has made of it."""
    content: Hashable
    """Equal for all that look the same."""
    load: Callable[[], bytes]
    framing: Framing = AS_IT_IS


class Figure(NamedTuple):
    name: str
    """What `Attachments` knows it by."""
    is_sound: bool
    is_held: bool
    setting: Setting


Locate = Callable[[str, Setting | None], str]
"""The sign for a picture's address, or with None for a sound's."""


class Figures:
    """Without `attachments`, every sign is the placeholder PICTURE or SOUND."""

    def __init__(self, attachments: Attachments | None = None) -> None:
        self.shelf: dict[str, Held] = {}
        """What the file holds for its text to refer to, by name."""
        self.spare: set[str] = set()
        """The names of what is not shown, but would be if the pairs of words were turned round."""
        self.has_backgrounds = False
        """Whether a picture behind the words was left out, which a question may be about."""
        self._attachments = attachments
        self._figures: dict[str, Figure] = {}
        self._signs: dict[Figure, str] = {}
        self._free = {False: iter(PICTURE_SIGNS), True: iter(SOUND_SIGNS)}
        self._names: dict[Hashable, str] = {}
        self._places: dict[str, Figure] = {}
        self._loaded: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._figures)

    def get(self, sign: str) -> Figure | None:
        """None for a placeholder."""
        return self._figures.get(sign)

    def setting(self, sign: str) -> Setting:
        return figure.setting if (figure := self.get(sign)) else IN_LINE

    def name(self, sign: str) -> str:
        return figure.name if (figure := self.get(sign)) else ""

    def held(self, held: Held, setting: Setting | None) -> str:
        """The sign for a picture, or with None for a sound. Nothing is read yet."""
        is_sound = setting is None or has_suffix(held.name, SOUNDS)
        if self._attachments is None or has_suffix(held.name, _NOT_DRAWN + _VIDEOS):
            return SOUND if is_sound else PICTURE
        if held.content not in self._names:

            def load() -> bytes:
                self._loaded.add(name)
                return held.load()

            crop, mirrored, turn = held.framing
            name = self._attachments.embed(load, held.name, crop=crop, mirrored=mirrored, turn=turn)
            self._names[held.content] = name
        figure = Figure(self._names[held.content], is_sound, True, setting or IN_LINE)
        self._places[held.place] = figure
        return self._sign(figure)

    def named(self, name: str, setting: Setting | None = IN_LINE) -> str:
        """The sign for a file beside the document, an emoji, or a link, which is never followed."""
        is_sound = setting is None or has_suffix(name, SOUNDS)
        if self._attachments is None or not name or has_suffix(name, _NOT_DRAWN + _VIDEOS):
            return SOUND if is_sound else PICTURE
        return self._sign(Figure(name, is_sound, False, setting or IN_LINE))

    def adrift(self, sign: str) -> str:
        """The sign for the same picture, where it is not clear what it belongs to."""
        if (figure := self.get(sign)) is None:
            return sign
        return self._sign(figure._replace(setting=figure.setting._replace(adrift=True)))

    def at(self, address: str, setting: Setting | None) -> str:
        """The sign for what HTML refers to."""
        lifted = _LIFTED.fullmatch(address := address.strip())
        name = lifted[1] if lifted else unquote(address.partition("?")[0])
        for key in (address, name, clean(address), clean(name)):
            if held := self.shelf.get(key):
                return self.held(held, setting)
        return self.named(address if is_link(address) else name, setting)

    def is_beside(self, name: str) -> bool:
        """Whether a picture or sound of this name lies beside the document."""
        own = self._attachments
        if own is None or "." not in name or name in self._names.values():
            return False
        return own.names_a_picture(name) or own.names_a_sound(name)

    def hash_of(self, figure: Figure) -> str:
        """Prepares it. Raises UnusableError, or RefusedError at a limit."""
        assert self._attachments is not None  # or else there would be no figure
        prepare = self._attachments.sound if figure.is_sound else self._attachments.picture
        return prepare(figure.name)

    def kept(self, shown: Collection[str]) -> dict[str, bytes]:
        """By its place, what the file holds that is spare or has one of the hashes `shown`."""
        kept, spare = {}, self.spare - self._loaded
        with suppress(RefusedError):  # at a limit, which only the spare ones can pass
            for place, figure in sorted(self._places.items(), key=lambda one: one[1].name in spare):
                if self._attachments and (figure.name in self._loaded or figure.name in spare):
                    with suppress(UnusableError):
                        if (medium := self.hash_of(figure)) in shown or figure.name in self.spare:
                            kept[place] = self._attachments.media[medium].data
        return kept

    def _sign(self, figure: Figure) -> str:
        if figure not in self._signs:
            if (code := next(self._free[figure.is_sound], None)) is None:
                return SOUND if figure.is_sound else PICTURE
            self._signs[figure], self._figures[chr(code)] = chr(code), figure
        return self._signs[figure]
