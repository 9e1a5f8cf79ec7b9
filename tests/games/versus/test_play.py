"""The tug of war at the cabinet."""

import pygame
import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.versus.game import VERSUS
from kiosk.games.versus.scenes.lobby import Lobby
from kiosk.games.versus.scenes.match import MatchScene
from kiosk.games.versus.scenes.review import Review
from kiosk.games.versus.scenes.side_question import area_of
from kiosk.hardware.window import Window
from kiosk.shell.interruptions import Pause
from kiosk.shell.title import Title
from tests.classroom import Classroom, written_by
from tests.games.versus.ropes import answer, challenge, line_up, see_it_out, see_the_splash, win
from tests.samples import ANIMALS, CHOICES, VERBS, pack_text, playable, short_pack, trainer
from tests.school import School
from tests.sweep import longest_pack, shows, sweep

A, B = Button.A, Button.B


@pytest.fixture
def match(room):
    """Mia on the left and Tom on the right, at their first questions."""
    room.enrol("Tom")
    challenge(room, pack_text(), room.enrol("Mia"), "Tom")
    line_up(room)
    return room.scene.match


def tallies(room):
    return {pupil.name: (pupil.answers, pupil.right) for pupil in room.statistics().players}


def test_two_pupils_pull_and_each_answer_goes_to_its_own_record(room, match):
    win(room, seat=1)
    assert "Tom wins" in room.screen
    see_it_out(room)
    mia, tom = match.sides
    assert tallies(room) == {"Mia": (mia.answers, 0), "Tom": (tom.answers, tom.answers)}
    assert mia.answers >= 2
    assert tom.answers >= 10
    assert f"Mia: 0 of {mia.answers} right" in room.screen


@pytest.mark.parametrize("seat", [0, 1])
def test_a_rematch_is_one_press_on_either_side(room, match, seat):
    win(room, seat=0)
    see_it_out(room)
    room.tap(A, seat=seat)
    room.wait(3.5)
    assert room.scene.pulling
    assert [participant.name for participant in room.scene.participants] == ["Mia", "Tom"]


def test_who_signs_in_at_the_right_joystick_pulls_on_the_right(room):
    room.enrol("Tom")
    room.open_game(room.enrol("Mia"), room.stock(pack_text()).key, VERSUS)
    room.press(B)
    room.tap(A, seat=1)
    room.wait(1)
    room.pick("Somebody else", "Tom")
    assert [participant.name for participant in room.scene.participants] == ["Tom", "Mia"]


def test_a_pupil_keeps_their_side_when_the_other_picks_the_next_opponent(room, match):
    win(room, seat=1)
    see_it_out(room)
    room.tap(Button.DOWN, A, seat=1)
    room.wait(1)
    room.pick("Somebody else", "Tom")
    assert [participant.name for participant in room.scene.participants] == ["Mia", "Tom"]


def test_borrowed_options_never_make_a_question_mastered(room):
    mia = room.enrol("Mia")
    for _visit in range(6):
        challenge(room, pack_text(), mia, "Guest")
        line_up(room)
        win(room, seat=0)
        room.restart()
    (mia,) = room.statistics().players
    assert (mia.right > 8 * 6, mia.mastered) == (True, 0)


def test_an_opponent_with_a_secret_has_to_enter_it(room):
    room.enrol("Tom", secret=[Button.UP] * 4)
    challenge(room, pack_text(), room.enrol("Mia"), "Tom")
    assert room.scene.kind == "sign-in"


def test_the_screen_is_the_same_whichever_wrong_option_is_pushed(tmp_path):
    pictures = set()
    for n in range(3):
        (folder := tmp_path / str(n)).mkdir()
        room = Classroom(folder)
        challenge(room, pack_text(), None, "Guest")
        line_up(room)
        room.wait(2)
        panel = room.scene.panels[0]
        wrong = [way for way, text in panel.options.items() if text != panel.task.question.answer]
        room.hold(wrong[n], 0.05)
        pushing = room.picture
        room.wait(0.2)
        assert panel.side.lock
        pictures.add((pushing, room.picture))
        room.switch_off()
    assert len(pictures) == 1


def test_a_wrong_answer_locks_that_side_alone_and_shows_the_solution(room, match):
    solution = room.scene.panels[0].task.question.answer
    answer(room, 0, right=False)
    left = [b.text for b in written_by(room.scene.draw)[0] if area_of(0).contains(b.box)]
    assert left[1:] == [solution]
    room.tap(Button.UP, Button.LEFT, Button.RIGHT, Button.DOWN)
    answer(room, 1)
    assert [side.answers for side in match.sides] == [1, 1]


def test_show_me_is_free_at_a_first_meeting_and_wrong_later(room, match):
    panel, side = room.scene.panels[1], match.sides[1]
    room.wait(1)
    while panel.task.new:
        room.tap(B, seat=1)
        assert panel.task.question.answer in room.screen.split("\n")
        assert (match.rope, side.answers, bool(side.waiting), side.slipped) == (0, 0, True, False)
        room.wait(4)
    room.tap(B, seat=1)
    assert (match.rope < 0, side.answers, side.right, side.slipped) == (True, 1, 0, True)
    assert match.sides[0].waiting == 0


def test_each_side_has_its_own_show_me_to_tap(room, match):
    room.wait(1)
    room.click_at((area_of(1).right - 60, 335))
    assert [bool(side.waiting) for side in match.sides] == [False, True]


EXPLAINED = pack_text(trainer(1, CHOICES.replace("FORM:", "ERKLÄRUNG: It is irregular.\nFORM:")))


def test_after_the_match_each_reads_their_own_explanations_at_their_own_pace(room):
    challenge(room, EXPLAINED, room.enrol("Mia"), "Guest")
    line_up(room)
    missed = [panel.task.question for panel in room.scene.panels]
    answer(room, 0, right=False)
    room.tap(B, seat=1)
    room.scene.match.ticks_left = 1
    see_the_splash(room)
    texts = written_by(room.scene.draw)[0]
    for booklet, question in zip(room.scene.booklets, missed, strict=True):
        sizes = {b.text: b.layout.size for b in texts if booklet.area.contains(b.box)}
        assert min(sizes[t] for t in (question.prompt, question.answer, "It is irregular.")) >= 16
    room.press(A, A, B)
    assert room.screen.count("It is irregular.") == 1
    room.tap(Button.LEFT)
    assert room.screen.count("It is irregular.") == 2
    room.wait(13)
    assert room.scene.kind == "result"


def test_a_match_without_a_mistake_goes_straight_to_its_result(room, match):
    answer(room, 0)
    match.ticks_left = 1
    see_the_splash(room)
    assert room.scene.kind == "result"


def test_a_diagonal_is_no_answer_and_neither_is_the_pause_grip(room, match):
    room.wait(1)
    room.tap(Button.UP | Button.LEFT)
    room.hold(Button.DOWN | A | B, 1.2)
    assert isinstance(room.scene, Pause)
    assert (match.sides[0].answers, match.sides[0].waiting) == (0, 0)


def test_either_side_can_pause_and_the_questions_are_hidden_meanwhile(room, match):
    room.tap(Button.START, seat=1)
    left = match.ticks_left
    room.wait(5)
    assert match.ticks_left == left
    assert "Past of" not in room.screen


def test_each_is_asked_from_their_own_record(room):
    later = trainer(2, CHOICES, topic="Later")
    school = School(room.database).stock(text := pack_text(trainer(), later))
    mia, _tom = school.enrol("Mia"), school.enrol("Tom")
    for _ in range(2):
        school.visit(mia, *enumerate(VERBS.values()))
    challenge(room, text, mia, "Tom")
    line_up(room)
    asked = [set(), set()]
    for seat in (0, 1) * 3:
        asked[seat].add(room.scene.panels[seat].task.question.prompt[:4])
        answer(room, seat)
    assert "Pick" in asked[0]
    assert asked[1] == {"Past"}


def test_the_computer_gets_stronger_is_remembered_and_leaves_no_record(room):
    mia, ropes = room.enrol("Mia"), []
    for pushes in (1, 1):
        room.open_game(mia, room.stock(pack_text()).key, VERSUS)
        room.tap(Button.DOWN, *[Button.LEFT] * pushes)
        room.pick("The computer")
        room.wait(35)
        ropes.append(room.scene.match.rope)
        room.restart()
    sleepy, champion = ropes  # from the second of five, left and left again
    assert champion > sleepy + 30
    assert room.statistics().answers == 0


def test_a_match_that_both_have_left_ends_at_the_title(room, match):
    answer(room, 1)
    room.wait(130)
    assert isinstance(room.scene, Title)
    assert tallies(room) == {"Tom": (1, 1)}


@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_two_halves_of_a_keyboard(room):
    challenge(room, pack_text(), None, "Guest")
    room.cabinet.controllers.append(Window())

    def strike(key):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=0))
        room.wait(0.1)

    strike(pygame.K_UP)
    assert room.scene.ready == [False, True]
    strike(pygame.K_w)
    room.wait(4)
    strike(pygame.K_d)
    assert [side.answers for side in room.scene.match.sides] == [1, 0]
    strike(pygame.K_LEFT)
    assert [side.answers for side in room.scene.match.sides] == [1, 1]


def test_a_tap_answers_for_the_side_that_it_is_on(room, match):
    room.wait(1)
    room.click_at((area_of(1).centerx, area_of(1).bottom - 20))
    assert [side.answers for side in match.sides] == [0, 1]


@pytest.mark.parametrize("text", [ANIMALS, short_pack("FRAGE: One?\nANTWORT: one\n")])
def test_a_pack_that_has_no_options_to_give_is_greyed_out(text):
    assert VERSUS.why_unplayable(playable(text))


@shows(Lobby, MatchScene, Review)
def versus(room, language):
    _ = translator(language)
    room.enrol("W" * 11 + "X")
    room.open_game(room.enrol("W" * 24), room.stock(longest_pack(language)).key, VERSUS)
    yield "lobby"
    room.pick(_("Somebody else"))
    yield "opponent"
    room.pick("W" * 11 + "X")
    room.tap(Button.UP)
    yield "ready"
    room.tap(Button.UP, seat=1)
    room.wait(0.5)
    yield "countdown"
    room.wait(3)
    yield "questions"
    answer(room, 0, right=False)
    answer(room, 1)
    yield "answered"
    win(room, 1)
    room.wait(2.5)
    yield "splash"
    see_the_splash(room)
    yield "review"
    see_it_out(room)
    yield "result"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "result" in sweep(room, language, versus)
