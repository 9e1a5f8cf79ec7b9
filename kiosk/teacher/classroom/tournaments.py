"""Setting up a class's knock-out tournament, and refereeing it."""

from collections.abc import Callable
from functools import partial
from random import Random

from kiosk.games.catalogue import GAMES
from kiosk.learning.bracket import FEWEST, MOST, bracket
from kiosk.packs.model import Pack
from kiosk.packs.spelling import sort_key
from kiosk.session.store import Store
from kiosk.shell.tournament import next_match
from kiosk.storage.pupils.classes import SchoolClass
from kiosk.storage.pupils.tournaments import Tournament, set_tournament
from kiosk.teacher.choosers import choose_class, choose_pack, with_pack
from kiosk.teacher.navigator import Navigator, tick_box
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action


class Tournaments:
    def __init__(self, nav: Navigator, store: Store, rng: Random, leave: Action) -> None:
        self._nav = nav
        self._store = store
        self._rng = rng
        self._leave = leave

    def open(self) -> None:
        _, nav = self._nav.translator, self._nav
        if self._store.snapshot.tournament:
            self._referee(self._store.snapshot.tournament)
        else:
            choose_class(nav, self._store, _("A tournament for which class?"), self._plan)

    def _keep(self, tournament: Tournament | None) -> None:
        self._nav.apply(partial(set_tournament, self._store.database, tournament), self._leave)

    def _choose_pack(self, heading: str, then: Callable[[Pack], object]) -> None:
        _, nav = self._nav.translator, self._nav

        def check(pack: Pack) -> None:
            if why_unplayable := next(game for game in GAMES if game.for_two).why_unplayable(pack):
                nav.tell(_(why_unplayable), good=False)
            else:
                then(pack)

        choose_pack(
            nav, self._store, heading, lambda listing: with_pack(nav, self._store, listing, check)
        )

    def _plan(self, own: SchoolClass) -> None:
        _ = self._nav.translator
        self._choose_pack(_("A pack for {name}", name=own.name), partial(self._enter, own))

    def _enter(self, own: SchoolClass, pack: Pack) -> None:
        _, nav = self._nav.translator, self._nav
        pupils = sorted(
            (p for p in self._store.snapshot.players if p.class_id == own.id),
            key=lambda p: sort_key(p.nickname),
        )
        entered = {pupil.id for pupil in pupils}

        def start() -> None:
            if FEWEST <= len(entered) <= MOST:
                entrants = [pupil.id for pupil in pupils if pupil.id in entered]
                drawn = Tournament(pack.key, self._rng.sample(entrants, len(entrants)))
                nav.after_the_lesson(partial(self._keep, drawn))
            else:
                nav.tell(
                    _("A tournament needs {fewest} to {most} pupils.", fewest=FEWEST, most=MOST),
                    good=False,
                )

        def items() -> list[Item]:
            count = _.ngettext("{n} pupil", "{n} pupils", len(entered))
            nobody = partial(
                entered.symmetric_difference_update, entered or {pupil.id for pupil in pupils}
            )
            boxes = (
                tick_box(
                    p.nickname,
                    partial(entered.symmetric_difference_update, {p.id}),
                    ticked=p.id in entered,
                )
                for p in pupils
            )
            return [
                Item(_("Draw and start"), start, icon("play"), count),
                Item(_("All or nobody"), nobody, icon("again")),
                *boxes,
            ]

        nav.menu(_("Who takes part?"), items, columns=3)

    def _referee(self, tournament: Tournament) -> None:
        _, nav = self._nav.translator, self._nav
        pupils = {pupil.id: pupil for pupil in self._store.snapshot.players}
        tree = bracket(tournament.entrants, tournament.results, pupils)
        items = [Item(_("Go on"), self._leave, icon("play"))]

        def asking(label: str, picture: str, changed: Tournament | None) -> Item:
            return Item(
                label,
                partial(
                    nav.confirm, _("Tournament"), label, _("Yes"), partial(self._keep, changed)
                ),
                icon(picture),
            )

        end = asking(_("End the tournament"), "cross", None)
        if self._store.snapshot.event or self._store.snapshot.lesson:
            note = _("It is on hold. To go on with it ends the lesson or the event.")
            resume = Item(_("Go on"), partial(self._keep, tournament), icon("play"))
            nav.menu(_("Tournament"), lambda: [resume, end], note=lambda: note)
            return
        for winner, loser in (tree.opponents, tree.opponents[::-1]) if tree.opponents else ():
            items.append(
                asking(
                    _("{name} is not here", name=pupils[loser].nickname),
                    "door",
                    tournament.after(winner, loser),
                )
            )
        if tournament.results:
            items.append(
                asking(
                    _("Play the last match again"),
                    "again",
                    tournament._replace(results=tournament.results[:-1]),
                )
            )
        change = partial(
            self._choose_pack,
            _("Pack"),
            lambda pack: self._keep(tournament._replace(pack=pack.key)),
        )
        listing = self._store.snapshot.pack(tournament.pack)
        items += [Item(_("Pack"), change, icon("books"), listing.title if listing else ""), end]
        nav.menu(_("Tournament"), lambda: items, note=partial(next_match, tree, pupils, _))
