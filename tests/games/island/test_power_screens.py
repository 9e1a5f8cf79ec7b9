"""Every move and trick, played by joystick and looked over."""

import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.island.rules.moves import MOVES
from kiosk.games.island.rules.tricks import TRICKS
from kiosk.games.island.scenes.badges import Badge
from kiosk.games.island.scenes.battle import TrainerBattle
from kiosk.games.island.sound.powers import MOVE_SOUNDS, TRICK_SOUNDS
from tests.games.island.duellists import challenge
from tests.sweep import flaws, shows, sweep


def until_shown(room, sound, name):
    """Answer, with a few mistakes, until the sound is heard. Then watch."""
    scene, heard = room.scene, []
    play, room.audio.play = room.audio.play, heard.append
    while sound not in heard:
        assert not scene.duel.over, f"{name} was never shown"
        if scene.open_question:
            room.answer(right=scene.duel.answers not in (1, 3, 6))
        else:
            room.tap(Button.A if scene.panel else Button.NONE)
    room.audio.play = play
    for moment in ("early", "late"):
        room.wait(0.3)
        yield f"{name}-{moment}"
    room.next_question()
    room.wait(0.5)
    yield f"{name}-after"


@pytest.mark.parametrize("trainer", TRICKS)
def test_each_trick_and_the_moves_of_each_area_are_seen_and_heard(room, trainer):
    @shows(TrainerBattle)
    def powers(room, language):
        mia = challenge(room, trainer, language=language)
        yield from until_shown(room, TRICK_SOUNDS[trainer], f"trick{trainer}")
        for friend in list(MOVES)[3 * trainer - 3 : 3 * trainer]:
            mia.start_again(friend)
            yield from until_shown(room, MOVE_SOUNDS[friend], friend)

    assert len(sweep(room, list(LANGUAGES)[trainer % len(LANGUAGES)], powers)) == 12


@shows(TrainerBattle)
def taking_a_risk(room, language):
    mia = challenge(room, 6, "eiko", language=language)
    room.wait(0.5)
    yield "badges"
    room.answer()
    room.wait(0.6)
    yield "offer"
    room.tap(Button.RIGHT)
    room.wait(0.3)
    yield "taken"
    mia.go_on()
    room.wait(0.5)
    yield "question"
    room.press(Button.B)
    yield "bag"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_risk_fits_the_screen(room, language):
    assert "bag" in sweep(room, language, taking_a_risk)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_and_line_fits_its_badge(room, language):
    _ = translator(language)
    for power in (*MOVES.values(), *TRICKS.values()):
        badge = Badge(_(power.name), _(power.line), 60, on_the_right=True)
        badge.open()
        assert not [*flaws(lambda canvas, badge=badge: badge.draw(canvas, 140, may_open=True))]
