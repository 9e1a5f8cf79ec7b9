"""Every screen in every language, with the longest texts that a pack or a pupil can bring.

With KIOSK_SHOTS set to a folder, the screens are saved there to be looked at.
"""

import os
import re
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from kiosk.controls import Button
from kiosk.engine.scenes import SCREEN
from kiosk.games.island.duel import GAME, Progress
from kiosk.i18n import LANGUAGES, translator
from kiosk.storage.concerns import IN_MEMORY, of_mishap
from kiosk.storage.history import History
from kiosk.storage.safekeeping import Mishap
from kiosk.ui.look import MARGIN
from tests.classroom import written_by
from tests.hardware import models
from tests.hardware.fakes import axis, key
from tests.samples import pack_text, read, trainer
from tests.shell.test_controllers import SIDEWAYS, work

A, B = Button.A, Button.B
FILLER = "Die Donaudampfschifffahrtsgesellschaftskapitänsmütze hängt quer über dem Jägerzaun. "


def long(length, start=""):
    return (start + FILLER * 9)[: length - 1] + "X"


def longest_pack(language):
    speech = "".join(f"{key}: {long(600)}\n" for key in ("HALLO", "SIEG", "NIEDERLAGE"))
    sentence = " ".join(f"Kärtchen{chr(97 + n % 26)}" for n in range(30))
    why = f"ERKLÄRUNG: {long(600)}\n"
    questions = (
        f"FRAGE: {long(600, 'A ')}\nANTWORT: {long(300)}\n{why}"
        f"FRAGE: {long(600, 'B ')}\nANTWORT: {long(300)}\n{why}"
        f"FALSCH: {' | '.join(long(300, start) for start in 'xyz')}\n"
        f"FRAGE: {long(600, 'C ')}\nSATZ: {sentence}\n"
        f"EXTRA: {long(300)} | {FILLER}\n{why}"
    )
    trainers = (trainer(k, questions, long(600), long(600), speech) for k in range(1, 9))
    header = f"KURZ: ja\nSPIELSPRACHE: {language}\nZEITDRUCK: lang\n"
    return pack_text(*trainers, title=long(600), subject=long(600), header=header)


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
    room.pick(_("Test the controls"))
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
    room.language = language
    room.restart()
    _, safe, seen = translator(language), SCREEN.inflate(-2 * MARGIN, -2 * MARGIN), []
    for name in tour(room, language):
        if folder := os.environ.get("KIOSK_SHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            picture = written_by(room.cabinet.draw)[1]
            pygame.image.save(picture, f"{folder}/{language}-{len(seen):02}-{name}.png")
        blocks = [block for block in written_by(room.scene.draw)[0] if block.text]
        for block in blocks:
            assert block.layout.line_height <= block.box.height, (name, block.text)
            assert safe.contains(block.box), (name, block.text)
            from_users = re.search("donau|ww|kärtchen", block.text.lower())
            assert from_users or not block.hidden_lines, (name, block.text)
        for one, other in combinations(blocks, 2):
            assert not one.box.colliderect(other.box), (name, one.text, other.text)
        seen.append(name)
    assert {"question-choice", "question-typed", "question-sentence", "apology"} <= set(seen)
