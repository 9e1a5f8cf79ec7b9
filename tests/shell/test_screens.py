"""Every screen of the shell and the quick duel, in every language."""

import pytest

from kiosk.controls import Button
from kiosk.games.island.duel import GAME, Progress
from kiosk.i18n import LANGUAGES, translator
from kiosk.storage.concerns import IN_MEMORY, of_mishap
from kiosk.storage.history import History
from kiosk.storage.safekeeping import Mishap
from tests.hardware import models
from tests.hardware.fakes import axis, key
from tests.samples import pack_text, read
from tests.shell.test_controllers import SIDEWAYS, work
from tests.sweep import longest_pack, sweep

A, B = Button.A, Button.B


def tour(room, language):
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
    player = room.enrol("W" * 12, "W" * 8, secret)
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
    room.pick(_("No class"))
    yield "want-secret"
    room.pick(_("Yes, make up a secret"))
    yield "new-secret"
    for _step in range(5):
        room.press(Button.START)
    room.pick(player.nickname)
    for _try in range(3):
        room.press(A, A, A, A)
    yield "locked"
    room.wait(15)
    room.press(*secret)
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
    room.cabinet.custodian.standing += [IN_MEMORY, of_mishap(Mishap("damaged-1", True))]
    room.wait(0.5)
    yield "title-warning"
    room.cabinet.notices.clear()
    room.knock()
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    seen = sweep(room, language, tour)
    assert {"question-choice", "question-typed", "question-sentence", "apology"} <= seen
