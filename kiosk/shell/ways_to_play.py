"""The home page's first entries, each of which starts a game in one press."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.base.i18n import Translator
from kiosk.games.api import Game
from kiosk.session.visit import Visit
from kiosk.shell.pickers import likeliest_first
from kiosk.storage.packs.library import Listing
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item


def ways_to_play(
    _: Translator,
    visit: Visit,
    packs: Sequence[Listing],
    games: Sequence[Game],
    *,
    resume: Callable[[Listing, Game], object],
    start: Callable[[Listing], object],
) -> list[Item]:
    """The class's pack, and then "Continue". A pupil who has neither gets the likeliest pack.

    If "Continue" leads to the class's pack anyway, that pack gets no item of its own.
    """
    listed, items = {pack.key: pack for pack in packs}, []
    for played in visit.played:
        game = next((game for game in games if game.id == played.game), None)
        if game and (pack := listed.get(played.pack)):
            go_on, detail = partial(resume, pack, game), f"{_(game.title)} · {pack.title}"
            items.append(Item(_("Continue"), go_on, icon("play"), detail, pack.key))
            break
    own = visit.school_class
    if own and (pack := listed.get(own.pack or "")) and not (items and items[0].key == pack.key):
        label, detail = _("For your class: {title}", title=pack.title), ", ".join(own.topics)
        items.insert(0, Item(label, partial(start, pack), icon("group"), detail or pack.subject))
    if packs and not items:
        pack = likeliest_first(packs, visit)[0]
        items.append(Item(_("Play"), partial(start, pack), icon("play"), pack.title))
    return items
