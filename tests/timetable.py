"""The monkey's school: its pupils, and the settings and occasions that take turns."""

from kiosk.base import settings
from kiosk.games.catalogue import GAMES
from kiosk.games.island.rules.descent import Descent
from kiosk.games.island.rules.errand import Errand, Kind
from kiosk.games.island.rules.rivals import Rival
from kiosk.games.island.rules.save import GAME, IslandSave, experience_for
from kiosk.games.island.rules.world.area import CAVE
from kiosk.session.practice_test import start_test
from kiosk.storage.packs.library import Flag, Library
from kiosk.storage.preferences import store_settings
from kiosk.storage.pupils.classes import Lesson, load_classes, set_lesson
from kiosk.storage.pupils.events import Event, Events
from kiosk.storage.pupils.history import History
from kiosk.storage.pupils.players import Player, Roster
from kiosk.storage.pupils.tournaments import Tournament, set_tournament
from tests.monkey import CHALLENGER, NEWCOMER, SECRET, VETERAN, verbs

_OCCASIONS = (*("break", "lesson", "tournament", "open day", "break") * 2, "practice test")
_PUPILS = (NEWCOMER, CHALLENGER, "Cem", VETERAN, "Émile", "WWWWWWWWWW")
_VARIED = (
    *(settings.LANGUAGE, settings.CALM, settings.FIGURE, settings.ATTRACT_SOUND),
    *(settings.SECRETS, settings.GOAL),
)
_AIDS = (
    *(settings.CLOCK, settings.RETRY, settings.ALWAYS_CHOICE, settings.LETTER_BANK),
    *(settings.LARGE_TEXT, settings.LANGUAGE),
)


def fill_school(room):
    """Add the pupils and their pack, and return the pack's key."""
    pack = room.stock(verbs())
    for name in _PUPILS:
        pupil = room.enrol(name, secret=SECRET if name == "Cem" else None)
        if name in (CHALLENGER, VETERAN):
            save = _far_on(pack, on_the_floors=name == VETERAN)
            History(room.database).note_save(pupil.id, pack.key, GAME, save.to_save())
    Roster(room.database).add(*(Player(f"Kid {n}", "cat", "5a") for n in range(24)))
    return pack.key


def _far_on(pack, *, on_the_floors):
    """Every trainer is beaten, and the companion is about to evolve."""
    save = IslandSave("ember", 9, experience_for(10) - 1, unveiled=CAVE)
    save.rivals = [Rival(topic.title, wins=1, met=True) for topic in pack.topics]
    if on_the_floors:
        save.morrow_beaten = save.morrow_freed = True
        save.area, save.descent = CAVE, Descent(floor=1)
    else:
        save.rivals[0].errand = Errand(Kind.RIDDLE, 1, [])
    save.hearts = save.full_hearts
    return save


def _begin_test(database, class_id, pack):
    library = Library(database)
    own = next(own for own in load_classes(database) if own.id == class_id)
    if listing := library.listing(pack):
        questions = library.load(listing.revision).questions()[::4]
        start_test(database, own, listing, [question.id for question in questions])


def begin_period(number, database, pack, rng, *, hurried):
    """Change the settings and the occasion as commands would, whatever is on the screen."""
    occasion = _OCCASIONS[number % len(_OCCASIONS)]
    values = {setting: setting.default for setting in settings.TABLE}
    values |= {setting: rng.choice(setting.choices) for setting in _VARIED}
    values[settings.IDLE] = 30 if hurried else rng.choice((30, 30, 60, 90))
    values[settings.STICKS] = rng.choice(("auto", "auto", "auto", "pin"))
    store_settings(database, values)
    Library(database).flag(pack, Flag.HIDDEN, False)
    Library(database).flag(pack, Flag.REMOVED, False)
    pupils = [pupil for pupil in Roster(database).players() if pupil.class_name == "6b"]
    for pupil in pupils[:2]:
        aids = {setting: rng.choice(setting.choices) for setting in _AIDS}
        store_settings(database, aids, settings.Scope.PUPIL, pupil.id)
    set_lesson(database, None)
    set_tournament(database, None)
    Events(database).switch_to(None)
    if occasion == "lesson" and pupils:
        game = rng.choice([game for game in GAMES if not game.for_two])
        set_lesson(database, Lesson(pupils[0].class_id, pack, game.id, 3))
    elif occasion == "practice test" and pupils:
        _begin_test(database, pupils[0].class_id, pack)
    elif occasion == "tournament" and len(pupils) > 1:
        set_tournament(database, Tournament(pack, [pupil.id for pupil in pupils]))
    elif occasion == "open day":
        contacts, only = rng.random() < 0.5, rng.choice((None, pack))
        event = Event("Open day", "Keep it.", "News.", contacts, "https://a.example", only)
        Events(database).store(event)
        Events(database).switch_to(event.id)
