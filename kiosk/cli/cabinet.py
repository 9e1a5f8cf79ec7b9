"""Commands that open the cabinet: run and demo."""

import gc
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kiosk.base.answer_cards import NO_EXTRA
from kiosk.base.i18n import N_, Translator, translator
from kiosk.base.settings import LANGUAGE, Settings
from kiosk.cli.common import (
    LateChoice,
    any_path,
    language_option,
    open_database,
    peek,
    print_json,
    refuse,
    refusing_storage_errors,
    translator_for,
)

if TYPE_CHECKING:
    from kiosk.packs.model import Pack
    from kiosk.storage.database import Database

DEMO_PACK = "english-6.txt"
_LONGEST_DEMO_NAME = 60
_DEMO_CLASS = "6b"


def _game_ids() -> list[str]:
    from kiosk.games.catalogue import GAMES
    from kiosk.learning.class_quiz import CLASS_QUIZ

    return [*(game.id for game in GAMES), CLASS_QUIZ]


@contextmanager
def _needing_a_display(_: Translator) -> Iterator[None]:
    from kiosk.hardware.window import NoDisplayError

    try:
        yield
    except NoDisplayError as error:
        refuse(
            _(
                "There is no screen to play on ({reason}). Connect one, or start from a desktop.",
                reason=error,
            )
        )


@click.command()
@click.option("--fullscreen", is_flag=True, help="Fill the screen.")
@click.option("--sticks", type=any_path, metavar="DIR", help="Each folder in DIR acts as a stick.")
@language_option
def run(fullscreen: bool, sticks: Path | None, lang: str | None) -> None:
    """Open the cabinet."""
    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(name)s: %(message)s")
    gc.disable()  # until the title shows: all that is made before stays anyway
    from kiosk.app.splash import open_early

    window = open_early(fullscreen=fullscreen)

    from kiosk.app.devices import Devices
    from kiosk.app.opening import Opening
    from kiosk.base.caches import keep_for_good
    from kiosk.base.folders import data_folder
    from kiosk.storage.mappings import load_mappings
    from kiosk.storage.preferences import load_settings

    stored = peek(lambda database: (load_settings(database), load_mappings(database)))
    settings, mappings = stored or (Settings({}), {})
    _, devices = translator(lang or settings.get(LANGUAGE)), Devices(sticks)
    opening = Opening(window, devices, _, settings, mappings) if window else None
    keep_for_good()
    gc.enable()
    if opening:
        opening.load("kiosk.app.loop")

    from kiosk.app.loop import App

    with refusing_storage_errors(_), _needing_a_display(_):
        App(data_folder(), fullscreen, lang, devices).run(opening)


def _why_no_class_demo(pack: "Pack") -> str:
    from kiosk.games.api import needs_questions
    from kiosk.hardware.cards.webcams import has_opencv

    if not has_opencv():
        return NO_EXTRA
    if pack.topics and all(question.items for question in pack.questions()):
        return N_("Questions to order or sort cannot be answered with A to D.")
    return needs_questions(pack)


def _enrol_for_the_demo(class_name: str, database: "Database", _: Translator) -> None:
    from kiosk.app.simulated_class import enrol_class
    from kiosk.storage.pin import Lock

    if not Lock(database).state().is_default:
        refuse(_("The demo does not know this cabinet’s PIN. Leave out --player."))
    if not enrol_class(class_name, database):
        refuse(_("The class {name} has pupils. Choose another name.", name=class_name))


@click.command()
@click.argument("game", type=LateChoice(_game_ids))
@click.option("--pack", "file", type=any_path, metavar="FILE", help="Default: the English example.")
@click.option("--player", metavar="NAME", help="Add the pack, and record the play as this pupil's.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same play.")
@click.option(
    "--mistakes",
    type=click.FloatRange(0, 1),
    default=0,
    metavar="P",
    help="Chance of a wrong answer.",
)
@click.option("--headless", is_flag=True, help="No window, and as fast as possible.")
@click.option("--shots", type=any_path, metavar="DIR", help="Save a PNG of each kind of screen.")
@language_option
def demo(
    game: str,
    file: Path | None,
    player: str | None,
    seed: int,
    mistakes: float,
    headless: bool,
    shots: Path | None,
    lang: str | None,
) -> None:
    """Watch an autoplayer play GAME with a joystick and two buttons.

    For `class`, 28 simulated pupils hold up cards, and --player names their class.
    """
    from kiosk.app.class_demo import ClassDemo
    from kiosk.app.demo import Demo, Photographer, pupil_called
    from kiosk.base.folders import examples_folder
    from kiosk.cli.packs import findings
    from kiosk.games.catalogue import game_called
    from kiosk.learning.class_quiz import CLASS_QUIZ
    from kiosk.packs.reading import read_file
    from kiosk.packs.text import tidy
    from kiosk.storage.database import Database
    from kiosk.storage.packs.library import Library
    from kiosk.storage.packs.matching import PackMatcher

    logging.basicConfig(level=logging.ERROR)
    _, name = translator_for(lang), tidy(player or "")
    if player is not None and not 0 < len(name) <= _LONGEST_DEMO_NAME:
        raise click.BadParameter(
            f"needs 1 to {_LONGEST_DEMO_NAME} characters", param_hint="--player"
        )
    file = file or examples_folder() / DEMO_PACK
    reading = read_file(file, _.language)
    if reading.pack is None or (name and not reading.sure):  # with a player it would be stored
        refuse(*findings(file, reading, _))
    is_a_class = game == CLASS_QUIZ
    why_not = _why_no_class_demo if is_a_class else game_called(game).why_unplayable
    if reason := why_not(reading.pack):
        refuse(_(reason))
    data = open_database(_, writes=True) if name else Database(None)
    with data as database, _needing_a_display(_):
        if is_a_class:
            _enrol_for_the_demo(name or _DEMO_CLASS, database, _)
        pupil = pupil_called(name, database) if name and not is_a_class else None
        if pupil and pupil.secret:
            refuse(_("{name} has a secret. Choose another name.", name=name))
        library = Library(database)
        adopted = PackMatcher(library, language=_.language).adopt(reading)
        library.add(adopted, tidy(click.format_filename(file.name)))
        how = database, game, (adopted.pack or reading.pack).key, pupil, seed, mistakes, _.language
        show = ClassDemo(*how, name or _DEMO_CLASS) if is_a_class else Demo(*how)
        try:
            summary = show.play(
                headless=headless, photographer=Photographer(shots) if shots else None
            )
        except OSError as error:
            refuse(
                _(
                    "Cannot save the pictures in {folder} ({reason}).",
                    folder=shots,
                    reason=error.strerror,
                )
            )
    print_json(summary)
