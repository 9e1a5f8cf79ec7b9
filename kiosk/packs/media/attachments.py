"""The pictures and recordings that one file brings: inside it, beside it, or as emoji.

Nothing is decoded until a question uses it, and then only once.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.base.progress import Progress, unwatched
from kiosk.packs import limits
from kiosk.packs.media import emoji, media_problems
from kiosk.packs.media.folders import Folder, Place, check_size
from kiosk.packs.media.framing import AS_IT_IS, Crop, Framing
from kiosk.packs.media.medium import Medium
from kiosk.packs.media.names import PICTURES, SOUNDS, comparable, has_suffix, safe_name
from kiosk.packs.media.originals import Original, Prepare, Use, prepared
from kiosk.packs.problems import RefusedError, UnusableError

Outcome = Medium | UnusableError


class _Embedded(NamedTuple):
    load: Callable[[], bytes]
    framing: Framing


class Attachments:
    def __init__(
        self,
        folder: Folder | None = None,
        progress: Progress | None = None,
        prepare: Prepare = prepared,
    ) -> None:
        self.media: dict[str, Medium] = {}
        """All that has been prepared, by its hash."""
        self.named: set[Place] = set()
        """The files in the folder that the pack's file names, whether they are used or not."""
        self.emoji: dict[str, str] = {}
        """The emoji that a hash stands for."""
        self.originals: dict[str, Medium] = {}
        """What each original has become, by its mark."""
        self._folder, self._progress = folder or Folder(), progress or unwatched
        self._embedded: dict[str, _Embedded] = {}
        self._taken: set[str] = set()
        self._copies: dict[str, int] = {}
        self._outcomes: dict[tuple[str | Place, bool], Outcome] = {}
        self._prepare = prepare
        self._bytes, self._share = 0, 0.0

    def embed(
        self,
        load: Callable[[], bytes],
        name: str,
        *,
        crop: Crop | None = None,
        turn: float = 0,
        mirrored: bool = False,
    ) -> str:
        """Register what a document holds, and return a file name that no other has.

        The name depends only on `name` and on the calls before. See `Framing` for the rest.
        """
        name = unique = safe_name(name.replace("\\", "/").rpartition("/")[2])
        stem, dot, suffix = name.rpartition(".") if "." in name else (name, "", "")
        while comparable(unique) in self._taken:
            self._copies[name] = self._copies.get(name, 1) + 1
            unique = f"{stem}-{self._copies[name]}{dot}{suffix}"
        self._taken.add(comparable(unique))
        self._embedded[unique] = _Embedded(load, Framing.of(crop, mirrored=mirrored, turn=turn))
        return unique

    def names_a_picture(self, text: str) -> bool:
        """Whether the text is the name of a picture that is there. An emoji is no name."""
        if text in self._embedded:
            return not has_suffix(text, SOUNDS)
        return self._is_there(text, PICTURES)

    def names_a_sound(self, text: str) -> bool:
        if text in self._embedded:
            return has_suffix(text, SOUNDS)
        return self._is_there(text, SOUNDS)

    def picture(self, name: str) -> str:
        """The hash of a picture or an emoji. Raises UnusableError, or RefusedError at a limit."""
        return self._medium(name, is_sound=False).hash

    def sound(self, name: str) -> str:
        return self._medium(name, is_sound=True).hash

    def outcome_of(self, file: Place) -> Outcome:
        """A file of the folder as it is stored, or why it cannot be."""
        for is_sound in (False, True):
            if isinstance(used := self._outcomes.get((file, is_sound)), Medium):
                return used
        return self._outcome(file, is_sound=has_suffix(file.name, SOUNDS))

    def _is_there(self, text: str, suffixes: tuple[str, ...]) -> bool:
        if not has_suffix(text, suffixes):
            return False
        try:
            self.named.add(self._folder.find(text, suffixes, exactly=True))
        except UnusableError:
            return False
        return True

    def _medium(self, name: str, *, is_sound: bool) -> Medium:
        try:
            outcome = self._outcome(self._origin(name, is_sound=is_sound), is_sound=is_sound)
        except UnusableError as reason:
            outcome = reason
        if isinstance(outcome, UnusableError):
            raise UnusableError(outcome.kind, **{**outcome.fields, "name": name})
        return outcome

    def _origin(self, name: str, *, is_sound: bool) -> str | Place:
        if name in self._embedded or (not is_sound and emoji.is_emoji(name)):
            return name
        if not is_sound and not name.isascii() and not any(map(str.isalnum, name)):
            raise UnusableError(media_problems.NOT_ONE_EMOJI)
        self.named.add(file := self._folder.find(name, SOUNDS if is_sound else PICTURES))
        return file

    def _outcome(self, origin: str | Place, *, is_sound: bool) -> Outcome:
        if (origin, is_sound) not in self._outcomes:
            try:
                outcome: Outcome = self._kept(self._prepared(origin, is_sound=is_sound))
            except UnusableError as reason:  # anew, as its traceback holds the decoded picture
                outcome = UnusableError(reason.kind, **reason.fields)
            except MemoryError:
                outcome = UnusableError(media_problems.TOO_MUCH_TO_DECODE)
            self._outcomes[origin, is_sound] = outcome
            done = len(self._outcomes)
            share = done / max(done + 1, len(self._embedded) + len(self.named))
            self._share = max(self._share, share)
            self._progress(self._share)
        return self._outcomes[origin, is_sound]

    def _prepared(self, origin: str | Place, *, is_sound: bool) -> Medium:
        if isinstance(origin, Place):
            load = partial(self._folder.read, origin, limits.MEDIUM_BYTES)
            source = _Embedded(load, AS_IT_IS)
        elif origin not in self._embedded and (drawing := emoji.drawing_of(origin)):
            medium = self._made_of(Original(drawing.read_bytes(), Use.EMOJI))
            self.emoji[medium.hash] = emoji.spelling_of(drawing)
            return medium
        else:
            source = self._embedded[origin]
        use = Use.SOUND if is_sound else Use.PICTURE
        return self._made_of(Original(_loaded(source.load), use, source.framing))

    def _made_of(self, original: Original) -> Medium:
        if (mark := original.mark()) not in self.originals:
            self.originals[mark] = self._prepare(original, mark)
        return self.originals[mark]

    def _kept(self, medium: Medium) -> Medium:
        if medium.hash not in self.media:
            self.media[medium.hash] = medium
            self._bytes += len(medium.data)
        check_count(len(self.media))
        if self._bytes > limits.PREPARED_BYTES:
            raise RefusedError(media_problems.MEDIA_TOO_LARGE, limit=limits.PREPARED_MEGABYTES)
        return medium


def check_count(media: int) -> None:
    if media > limits.MEDIA:
        raise RefusedError(media_problems.TOO_MANY_MEDIA, limit=limits.MEDIA)


def _loaded(load: Callable[[], bytes]) -> bytes:
    try:
        data = load()
    except (UnusableError, RefusedError, MemoryError):
        raise
    except Exception as error:  # whatever a document's library raises over a damaged part
        raise UnusableError(media_problems.UNREADABLE_FILE) from error
    check_size(len(data), limits.MEDIUM_BYTES)
    return data
