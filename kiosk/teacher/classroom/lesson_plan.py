"""The page that sets up a lesson, and says how far it will get."""

from collections.abc import Callable
from functools import partial

from kiosk.base import settings
from kiosk.games.catalogue import GAMES, game_called
from kiosk.packs.model import Pack
from kiosk.session.lesson import start_lesson
from kiosk.session.lesson_plans import TURN_MINUTES, Planner, Way, seconds_to_enter
from kiosk.session.store import Store
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.classes import Lesson, SchoolClass
from kiosk.teacher.choosers import has_choices_only
from kiosk.teacher.navigator import Navigator, cycled, dial
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action

_TIMES = (10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 70, 80, 90, 120)
_USUAL_TIME = 45


def _length(minutes: float) -> str:
    whole, seconds = divmod(round(60 * minutes), 60)
    return " ".join([f"{whole} min"] * bool(whole) + [f"{seconds} s"] * bool(seconds))


class LessonPlan:
    """The game and the turn follow the proposal until the teacher changes them."""

    def __init__(
        self,
        nav: Navigator,
        store: Store,
        own: SchoolClass,
        listing: Listing,
        pack: Pack,
        has_two_seats: Callable[[], bool],
    ) -> None:
        self._nav, self._store, self._own, self._listing = nav, store, own, listing
        self._has_two_seats = has_two_seats
        get = store.snapshot.settings.get
        fitting = [game for game in GAMES if not game.why_unplayable(pack)]
        games = [game for game in fitting if get(settings.game_offered(game.id))] or fitting
        self._ways = [
            Way(game.id, game.pace, pairs)
            for game in games
            for pairs in (False, True)[: 1 + game.for_two]
        ]
        focus = own.topics_in(pack)
        topics = [topic for topic in pack.topics if topic.title in focus] or pack.topics
        questions = [question for topic in topics for question in topic.questions]
        self._entering = seconds_to_enter(questions)
        self._time = _USUAL_TIME
        self._chosen_way: Way | None = None
        self._chosen_turn: float | None = None
        self._chosen_choices: bool | None = None

    def open(self, started: Action, another_pack: Action) -> None:
        _ = self._nav.translator
        heading = _("A lesson for {name}", name=self._own.name)
        self._nav.menu(heading, partial(self._items, started, another_pack), note=self._note)

    @property
    def _choices_only(self) -> bool:
        chosen = self._chosen_choices
        return has_choices_only(self._store, self._own) if chosen is None else chosen

    @property
    def _planner(self) -> Planner:
        snapshot = self._store.snapshot
        needed = snapshot.settings.get(settings.SECRETS)
        secrets = [needed or bool(p.secret) for p in snapshot.players if p.class_id == self._own.id]
        entering = 0 if self._choices_only else self._entering
        return Planner(len(secrets), self._time, entering, sum(secrets) / max(1, len(secrets)))

    @property
    def _proposal(self) -> Way:
        planner = self._planner
        pairs = self._has_two_seats() and planner.pupils > 1
        return planner.propose(way for way in self._ways if pairs or not way.pairs)

    @property
    def _way(self) -> Way:
        return self._chosen_way or self._proposal

    @property
    def _turn(self) -> float:
        return self._chosen_turn or self._planner.best_turn(self._way)

    def _name_of(self, way: Way) -> str:
        _ = self._nav.translator
        title = _(game_called(way.game).title)
        return _("{game} in pairs", game=title) if way.pairs else title

    def _note(self) -> str:
        _, planner, proposal = self._nav.translator, self._planner, self._proposal
        estimate, turn = planner.estimate(self._way, self._turn), planner.best_turn(proposal)
        reach = _(
            "Reaches {count} of {total} in {minutes} min.",
            count=estimate.reached,
            total=planner.pupils,
            minutes=self._time,
        )
        each = _.ngettext(
            "Each gives about {n} answer.", "Each gives about {n} answers.", estimate.answers
        )
        paragraphs = [f"{reach} {each}" if estimate.reached else reach]
        if self._way.pairs and not self._has_two_seats():
            paragraphs.append(_("Pairs need a second joystick, or a keyboard."))
        if estimate.reached < planner.pupils:
            if planner.estimate(proposal, turn).reached < planner.pupils:
                advice = _("No game reaches all in this time. In a class quiz, all answer at once.")
            else:
                game = self._name_of(proposal)
                advice = _("This reaches all: {game}, {turn}.", game=game, turn=_length(turn))
            paragraphs.append(advice)
        return "\n\n".join(paragraphs)

    def _turn_time(self, step: int) -> None:
        self._time = cycled(self._time, _TIMES, step)

    def _turn_way(self, step: int) -> None:
        self._chosen_way, self._chosen_turn = cycled(self._way, self._ways, step), None

    def _turn_length(self, step: int) -> None:
        self._chosen_way, self._chosen_turn = self._way, cycled(self._turn, TURN_MINUTES, step)

    def _turn_choices(self, _step: int) -> None:
        self._chosen_choices = not self._choices_only

    def _start(self, started: Action) -> None:
        way, listing = self._way, self._listing
        lesson = Lesson(
            *(self._own.id, listing.key, way.game, self._turn),
            choices_only=self._chosen_choices,
            pairs=way.pairs,
        )
        self._nav.apply(partial(start_lesson, self._store.database, lesson, listing), started)

    def _items(self, started: Action, another_pack: Action) -> list[Item]:
        _, nav, way = self._nav.translator, self._nav, self._way
        game = Item(
            self._name_of(way), partial(self._turn_way, 1), detail=_("Game"), turn=self._turn_way
        )
        return [
            Item(
                _("Start the lesson"),
                partial(self._start, started),
                icon("play"),
                self._listing.title,
            ),
            game,
            dial(_("A turn lasts"), _length(self._turn), self._turn_length),
            dial(_("Time available"), _length(self._time), self._turn_time),
            dial(
                _(settings.CHOICES_ONLY.help),
                nav.said(self._choices_only),
                self._turn_choices,
                _("For this lesson"),
            ),
            Item(_("Another pack"), another_pack, icon("books")),
        ]
