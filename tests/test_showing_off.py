"""Trails, victory poses and name frames show wherever a pupil plays."""

from itertools import islice, takewhile

import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.games.catalogue import GAMES
from kiosk.games.classquiz.scenes.view import Phase
from kiosk.games.hangman.game import HANGMAN
from kiosk.games.island.game import ISLAND
from kiosk.games.labrun.art.runner import SCIENTIST
from kiosk.games.labrun.game import LAB_RUN
from kiosk.games.practice.game import PRACTICE
from kiosk.learning.journal import Round
from kiosk.learning.wardrobe import THING, THINGS, Slot, dressed
from kiosk.shell.attract_slides import BoardSlide, GoalSlide
from kiosk.storage.pupils.belongings import store_gain, store_pick
from kiosk.storage.pupils.history import PlayContext
from kiosk.storage.pupils.players import Roster
from kiosk.ui.art.wardrobe import name_frames, trails
from kiosk.ui.art.wardrobe.victory import Victory
from tests.classroom import written_by
from tests.games.classquiz.quizzing import Lesson, classmates, plan_for
from tests.games.versus.ropes import line_up, see_it_out, win
from tests.samples import pack_text
from tests.school import School
from tests.shell.test_attract import change
from tests.shell.test_attract import until as slide
from tests.shell.test_tournament import draw, play_match
from tests.sweep import shows, sweep

A = Button.A
NAMES = ("Mia", "Émilie", "Maximiliane-Sophie", "Jürgen", "W" * 24, "Bo", "Gustav", "Yağmur")


def outfit(n):
    slots = ([t for t in THINGS.values() if t.slot is slot] for slot in Slot)
    return [things[-1 - n % len(things)] for things in slots if things[0].slot is not Slot.COLOUR]


def enrol(room, names):
    for n, name in enumerate(names):
        pupil = room.enrol(name)
        for thing in outfit(n):
            store_gain(room.database, pupil.id, "", THING, thing.id)
            store_pick(room.database, pupil.id, "", thing.slot, thing.id)
    room.reload()
    return sorted(Roster(room.database).players(), key=lambda p: names.index(p.nickname))


@pytest.fixture
def worn(room, monkeypatch):
    """A function that says which kinds of things the screen shows now."""
    seen = set()

    def watch(owner, name, slot):
        real = getattr(owner, name)

        def noting(*arguments, **more):
            if result := real(*arguments, **more):
                seen.add(slot)
            return result

        monkeypatch.setattr(owner, name, noting)

    watch(trails, "_blits", Slot.TRAIL)
    watch(Victory, "blits", Slot.POSE)
    watch(name_frames, "_plate", Slot.FRAME)

    def look():
        seen.clear()
        written_by(room.cabinet.draw)
        return set(seen)

    return look


def test_in_menus_and_duels(room, worn):
    @shows()
    def duel(room, _language):
        mia, *_others = enrol(room, NAMES)
        room.press(A)
        assert worn() == {Slot.FRAME}
        yield "picker"
        room.to_title()
        room.start_duel(pack_text(), mia)
        room.answer()
        until(room, lambda: room.scene.view.pupil.released)
        room.wait(0.4)
        assert Slot.TRAIL in worn()
        yield "attack"
        while not room.scene.duel.won:
            room.next_question()
            room.answer()
            room.wait(1)
        until(room, lambda: Slot.POSE in worn())
        room.wait(1)
        yield "victory"
        room.finish_duel()
        assert worn() == {Slot.TRAIL, Slot.POSE, Slot.FRAME}
        yield "result"
        room.to_title()
        room.as_teacher("Lesson", "6b", "Verbs", "Start the lesson")
        room.wait(1.5)
        assert Slot.FRAME in worn()
        yield "call"

    sweep(room, "en", duel)


def until(room, condition):
    for _ in range(100):
        if condition():
            return
        room.wait(0.1)
    raise AssertionError(f"stuck at {room.scene.kind}")


def test_in_a_tournament_of_tugs_of_war(room, worn):
    @shows()
    def tugs(room, _language):
        room.stock(pack_text())
        enrol(room, NAMES[:2] + NAMES[3:4])
        room.as_teacher("Tournament", "6b", "Verbs")
        draw(room)
        assert worn() == {Slot.FRAME}
        yield "bracket"
        room.press(A)
        line_up(room)
        win(room, 1)
        room.wait(1)
        assert worn() == {Slot.POSE, Slot.FRAME}
        yield "splash"
        see_it_out(room)
        play_match(room, 0)
        assert Slot.POSE in worn()
        yield "champion"

    sweep(room, "en", tugs)


@pytest.mark.parametrize("game", [ISLAND, LAB_RUN, PRACTICE], ids=lambda game: game.id)
def test_the_trail_follows_a_pupil_who_moves(room, worn, game):
    (mia,) = enrol(room, NAMES[:1])
    room.open_game(mia, room.stock(pack_text()).key, game)
    moves, in_a_row = game.autoplay(room.stage, room.auto), 0
    for _ in range(600):
        room.do(islice(moves, 10))
        is_moving = Slot.TRAIL in worn() and "duel" not in room.scene.kind
        if (in_a_row := (in_a_row + 1) * is_moving) == 3:
            break
    assert in_a_row == 3
    assert room.scene.in_game


def test_in_hangman_the_hero_stands_by_and_celebrates_a_word(room, worn):
    (mia,) = enrol(room, NAMES[:1])
    room.open_game(mia, room.stock(pack_text()).key, HANGMAN)
    room.press(A)
    assert worn() == {Slot.FRAME, Slot.TRAIL}
    dressed_up, room.scene.play.participants[0].avatar = room.picture, "fox"
    assert room.picture != dressed_up
    room.scene.play.participants[0].avatar = mia.look
    moves = HANGMAN.autoplay(room.stage, room.auto)
    room.do(takewhile(lambda _buttons: room.scene.kind != "hangman-solved", moves))
    assert worn() == {Slot.POSE, Slot.FRAME, Slot.TRAIL}


def test_in_lab_run_a_dressed_pupil_runs_as_the_avatar_until_they_pick_the_scientist(room):
    (mia,) = enrol(room, NAMES[:1])
    runners = []
    for presses in ([A], [Button.LEFT, A], []):
        room.open_game(mia, room.stock(pack_text()).key, LAB_RUN)
        runners.append(room.scene.choices.runner)
        for press in presses:
            room.press(press)
        room.restart()
    assert runners == [mia.look, mia.look, SCIENTIST]


def test_on_the_boards_and_the_title(room, worn):
    @shows()
    def boards(room, _language):
        school = School(room.database).stock(pack_text())
        for n, pupil in enumerate(enrol(room, NAMES)):
            visit = school.visit(pupil)
            context = PlayContext(visit, pupil.id, school.pack.key, school.listing.revision)
            school.history.note_round(context, Round("labrun", "120", score=900 - n))
            school.work_for_the_goal(pupil, 160)
        for game in GAMES:
            change(room, settings.game_offered(game.id), False)
        slide(room, GoalSlide)
        yield "goal"
        slide(room, BoardSlide)
        assert worn() == {Slot.FRAME}
        yield "board"

    sweep(room, "en", boards)


def test_a_class_shows_off_in_the_line_up_and_at_the_victory_but_not_while_it_answers(room, worn):
    @shows()
    def quiz(room, _language):
        pupils = [
            pupil._replace(avatar=dressed(pupil.avatar, [thing.id for thing in outfit(n)]))
            for n, pupil in enumerate(classmates(28))
        ]
        lesson = Lesson(room, plan_for(pupils, tasks=2))
        room.wait(2)
        assert worn() == {Slot.FRAME}
        yield "line-up"
        lesson.answer(20, 8)
        assert worn() == set()
        lesson.step()
        assert worn() == set()
        lesson.answer(28)
        lesson.until(Phase.RESULT)
        assert Slot.POSE in worn()
        yield "victory"

    sweep(room, "en", quiz)
