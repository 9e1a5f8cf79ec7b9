"""Every screen of the shell and the quick duel, in every language."""

import re
from unittest.mock import Mock

import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.island.rules.duel import GAME, Progress
from kiosk.games.island.scenes.quick_duel import QuickDuel
from kiosk.games.island.scenes.trainer_list import TrainerList
from kiosk.games.versus.game import VERSUS
from kiosk.shell.attract import Attract
from kiosk.shell.class_grid import ClassGrid
from kiosk.shell.game_picker import GamePicker
from kiosk.shell.home import Home
from kiosk.shell.interruptions import Apology, IdleWarning, LoadingCode, Pause, Waiting
from kiosk.shell.pickers import PackPicker, PlayerPicker
from kiosk.shell.result import Result
from kiosk.shell.secret import SecretPage, SignIn
from kiosk.shell.sign_up import AvatarPage, ChoicePage, TypingPage
from kiosk.storage.backup.repair import Incident
from kiosk.storage.backup.warnings import IN_MEMORY, of_incident
from kiosk.storage.preferences import store_settings
from kiosk.storage.pupils.history import History
from kiosk.teacher.maintenance.control_test import ControlTest
from kiosk.teacher.maintenance.wizard import Wizard
from kiosk.teacher.pages import ListPage, ReadingPage
from kiosk.teacher.pin.prompt import PinPrompt
from tests.hardware import models
from tests.hardware.fakes import axis, key
from tests.samples import pack_text, read, short_pack
from tests.shell.test_controllers import SIDEWAYS, work
from tests.sweep import long, longest_pack, shows, sweep
from tests.teacher.test_aids import type_in

A, B = Button.A, Button.B


@shows(
    QuickDuel,
    TrainerList,
    Attract,
    GamePicker,
    Home,
    Apology,
    IdleWarning,
    Pause,
    PackPicker,
    PlayerPicker,
    Result,
    SecretPage,
    SignIn,
    AvatarPage,
    ChoicePage,
    TypingPage,
    ClassGrid,
    ControlTest,
    PinPrompt,
    ListPage,
    ReadingPage,
    Wizard,
)
def shell(room, language):
    """Walks through the cabinet, and yields a name at each screen."""
    _, text = translator(language), longest_pack(language)
    yield "title"
    room.press(A)
    room.pick(_("Guest"))
    yield "no-packs"
    room.press(B)
    room.stock(
        *(pack_text(title=f"Unit {n}", key=n, subject=f"Fach {n % 9}x") for n in range(20)), text
    )
    for n in range(30):
        room.enrol(f"Wolfram {n:02}WW", f"Klasse{n % 11:02}")
    secret = (Button.UP,) * 4
    player = room.enrol("W" * 24, "W" * 8, secret)
    History(room.database).note_save(
        player.id, "verbs", GAME, Progress(dict.fromkeys(range(1, 7), 2)).to_save()
    )
    yield "players"
    room.pick(_("I am new"))
    yield "avatars"
    room.press(A)
    yield "nickname"
    room.enter("wolfram 00ww")
    yield "classes"
    room.pick("Klasse00")
    yield "name-taken"
    room.enter("")
    room.pick(_("New class"))
    yield "class-grid"
    room.pick(_("Another name"))
    yield "class-name"
    room.press(Button.B, Button.B)
    room.pick(_("No class"))
    room.press(Button.START)
    yield "first-pause"
    room.pick(_("Make up a code"))
    yield "new-secret"
    room.press(Button.START)
    room.pick(_("Sign out"))
    room.press(A)
    room.pick(player.nickname)
    for _try in range(3):
        room.press(A, A, A, A)
    yield "locked"
    room.wait(15)
    room.press(*secret)
    room.pick(_("Pick a pack"))
    yield "packs"
    room.pick(read(text).pack.title)
    yield "games"
    room.press(Button.LEFT, A)
    yield "trainers"
    room.press(Button.RIGHT)
    yield "trainer-locked"
    room.press(Button.LEFT, A)
    yield "arena"
    room.wait(3)
    yield "speech"
    for _question in range(4):
        room.next_question()
        room.wait(0.5)
        form = room.scene.panel.task.form
        yield f"question-{form}"
        room.answer(right=False)
        room.wait(1.6)
        yield f"solution-{form}"
    room.press(Button.START)
    yield "pause"
    room.press(B)
    room.finish_duel()
    yield "result"
    room.wait(91)
    yield "idle"
    room.wait(11)
    room.press(A)
    room.pick(player.nickname)
    room.press(*secret)
    yield "home"
    room.cabinet.shell.apologise()
    room.wait(0.5)
    yield "apology"
    room.press(A)
    yield from teachers_tour(room, _)


def teachers_tour(room, _):
    room.cabinet.backups.startup_warnings += [IN_MEMORY, of_incident(Incident("damaged-1", True))]
    room.wait(0.5)
    yield "title-warning"
    room.cabinet.notices.clear()
    room.request_pin()
    yield "pin-start"
    room.press(A, Button.UP, Button.LEFT, Button.DOWN, Button.DOWN)
    yield "pin"
    room.press(B, B)
    room.enter_digits("1234")
    yield "teacher"
    room.pick(_("Read the warnings"))
    yield "warnings"
    room.press(B)
    room.pick(_("The cabinet"), _("Controls"), _("Test the controls"))
    pad = room.ports.plug(models.zero_delay())
    room.ports.plug(models.oddity(), 2)
    room.wait(0.1)
    pad.send(key(288), axis(0, 0))
    room.wait(0.1)
    yield "control-test"
    pad.send(key(288, 0), axis(0, 127))
    room.hold(B, 1.6)
    room.pick(_("Set up a controller"))
    yield "wizard-which"
    work(room, pad, key(288), seconds=1.1)
    for step, control in enumerate([*SIDEWAYS, SIDEWAYS[2]]):
        yield f"wizard-{step}"
        work(room, pad, control)
    yield "wizard-try"


def each_notice(room, name):
    notices = room.cabinet.notices
    assert notices.queue, name
    while notices.queue:
        room.wait(0.5)
        yield name
        rest = list(notices.queue)[1:]
        notices.clear()
        notices.post(*rest)


@shows(Waiting, LoadingCode)
def notices_and_lesson(room, language):
    """Shows the notices, and a lesson's turn from the roll call to its end."""
    _, wide = translator(language), "W" * 60
    faulty = "".join(f"FRAGE: {long(600, str(n))}\n" for n in range(14))
    files = {
        f"{wide}1.txt": longest_pack(language),
        f"{wide}2.txt": pack_text(key="flawed") + faulty,
        f"{wide}3.txt": pack_text(faulty, key="refused"),
    }
    room.insert(files)
    yield from each_notice(room, "stick")
    room.pull()
    room.insert({}, "empty")
    yield from each_notice(room, "empty-stick")
    room.ports.plug(models.zero_delay())
    room.wait(0.1)
    yield from each_notice(room, "controller")
    room.stage.push(Waiting(room.stage, Mock(), None, None))  # a job that never ends
    room.wait(0.5)
    yield "waiting"
    room.stage.pop()
    room.stage.push(loading := LoadingCode(room.stage, "kiosk.teacher.corner", Mock()))
    loading.age = 30  # as on a slow machine
    yield "loading-code"
    room.stage.pop()
    room.enrol("W" * 24, "W" * 8)
    room.as_teacher(_("Lesson"), "W" * 8, long(600), _("Start the lesson"))
    room.wait(1.5)
    yield "roll-call"
    room.press(B)
    room.wait(1.5)
    room.press(A)
    yield "lesson-bar"
    while room.cabinet.shell.turn:
        room.tap(Button.UP)
        room.wait(2)
    yield from each_notice(room, "time-is-up")


@shows(QuickDuel)
def aided(room, language):
    """Plays with the aids: larger, spaced text, a bank of letters and a free retry."""
    player = room.enrol("W" * 24)
    aids = dict.fromkeys((settings.LARGE_TEXT, settings.LETTER_BANK, settings.RETRY), True)
    store_settings(room.database, aids, settings.Scope.PUPIL, player.id)
    # The longest texts that are still spaced out, and then the longest of all.
    longest = longest_pack(language)
    for text in (re.sub(r"(?m)(: .{240}).+$", r"\1", longest), longest):
        room.restart()
        room.open_game(player, room.stock(text).key)
        room.press(A)
        room.wait(4)
        yield "speech"
        for _question in range(3):
            room.next_question()
            room.wait(0.5)
            yield f"question-{room.scene.panel.task.form}"
            room.answer(right=False)
            room.wait(1.6)
            yield "solution"
    room.restart()
    room.open_game(player, "verbs", VERSUS)
    room.press(A)
    room.wait(4)
    yield "versus"
    room.restart()
    room.start_duel(
        short_pack("FRAGE: Past of bring?\nANTWORT: brought\n").replace(
            "FACH: ", f"SPIELSPRACHE: {language}\nFACH: "
        ),
        player,
    )
    room.wait(0.5)
    yield "letter-bank"
    type_in(room, "brough")
    yield "retry"
    type_in(room, "o")
    room.next_question()
    room.wait(0.5)
    yield "again"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("tour", "stops"),
    [
        (shell, {"question-choice", "question-typed", "question-sentence", "apology"}),
        (notices_and_lesson, {"stick", "time-is-up"}),
        (aided, {"question-choice", "question-typed", "question-sentence"}),
    ],
    ids=("shell", "notices_and_lesson", "aided"),
)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language, tour, stops):
    assert stops <= sweep(room, language, tour)
