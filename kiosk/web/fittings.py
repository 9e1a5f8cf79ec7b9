"""What the page needs of the layers that it may not import."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from kiosk.base.i18n import Translator
from kiosk.games.api import Game, Play
from kiosk.games.scripted import Scripted


@dataclass(frozen=True)
class Fittings:
    """Each is a module's function, so that it can be sent to a child process."""

    games: Callable[[], Sequence[Game]]
    duel: Callable[[Play, int], Scripted]
    """Against the trainer with this number."""
    starters: Callable[[Translator], Mapping[str, tuple[str, bytes]]]
    """The name and content of the `template`, the `spreadsheet` and the `example`."""
