"""The course of the day: how it is put together, chosen, played and ranked."""

from itertools import takewhile
from unittest.mock import patch

import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.labrun.autoplay import Pathfinder
from kiosk.games.labrun.game import LAB_RUN
from kiosk.games.labrun.rules import courses, words
from kiosk.games.labrun.rules.courses import ZONES, course_of
from kiosk.games.labrun.rules.level import AIRLOCK, FLOOR, SIGN, TILE, laboratory
from kiosk.games.labrun.rules.piece import Kind, pieces
from kiosk.games.labrun.rules.run import Run, mode_of
from kiosk.games.labrun.rules.tuning import ASPIRATOR, PUMPS, SPECIES
from kiosk.games.labrun.scenes.briefing import Briefing
from kiosk.games.labrun.scenes.choices import Choices
from kiosk.games.labrun.scenes.run import RunScene
from kiosk.shell.attract import Playlist
from tests.classroom import written_by
from tests.games.labrun.bench import Bench
from tests.games.labrun.test_play import EITHER, answer, to_the_airlock
from tests.samples import CHOICES, pack_text, trainer
from tests.sweep import shows, sweep

A, UP, DOWN, RIGHT = Button.A, Button.UP, Button.DOWN, Button.RIGHT
DAYS = [f"2027-01-{day:02}" for day in range(1, 32)]
COURSES = [course_of(day) for day in DAYS]


def pieces_of(day):
    with patch.object(courses, "furnished", wraps=courses.furnished) as furnished:
        course_of(day)
    return {call.args[0].name for call in furnished.call_args_list}


def test_every_day_has_its_own_course_with_all_that_a_run_needs():
    assert len({course.code for course in COURSES}) == len(DAYS)
    for level, signs, _code in COURSES:
        blocks = [(level.rows[y][x], level.zone_at(x * TILE)) for x, y in level.cells("1V234")]
        assert blocks == [*zip("1V234", range(1, 6), strict=True)]
        counts = [len(level.cells(marks)) for marks in (AIRLOCK, "?", "G", "S", "X", "E", SIGN)]
        assert counts == [5, 5, 3, 1, 1, 1, len(signs)]
        for door, _ in level.cells(AIRLOCK):
            assert "".join(row[door - 5 : door] for row in level.rows) == "." * 50 + "#" * 10


def test_a_course_has_fifteen_different_pieces_before_the_boss_and_a_month_shows_them_all():
    used = [pieces_of(day) for day in DAYS]
    assert {len(names) for names in used} == {15}
    assert set().union(*used) == {p.name for kind in {*Kind} - {Kind.ARENA} for p in pieces(kind)}


def test_a_zones_pump_lifts_all_its_foes():
    for zone, pump in zip(ZONES, (PUMPS[0], ASPIRATOR, *PUMPS[1:]), strict=True):
        assert max(SPECIES[foe].weight for foe in "".join(zone.foes.values())) <= pump.power


def test_a_changed_piece_changes_the_board_and_nothing_else_does():
    assert course_of(DAYS[0]) == COURSES[0]
    edited = {kind: [*pieces(kind)] for kind in Kind}
    edited[Kind.ARENA] = [
        arena._replace(rows=tuple(row.replace("X.", ".X") for row in arena.rows))
        for arena in pieces(Kind.ARENA)
    ]
    with patch.object(courses, "pieces", edited.get):
        assert course_of(DAYS[0]).code != COURSES[0].code


def test_a_report_names_a_stored_course():
    told = LAB_RUN.words.mode(mode_of(90, "0000000000000031"), (), translator("en"))
    assert told == "Course of the day · Slime Time 12 · Against the clock: 90 s"


@pytest.mark.parametrize("course", COURSES[:2], ids=DAYS[:2])
def test_the_autoplayer_finds_the_exit_in_time(course):
    bench = Bench(".S")
    bench.run = run = Run(course.level, 120, questions=False)
    bench.hero, player = run.hero, Pathfinder(run)
    while not run.over:
        bench.hold(player.buttons())
    assert (run.tally.finished, run.equipment.fully_protected) == (True, True)


def brief(room, player=None, text=EITHER):
    room.open_game(player, room.stock(text).key, LAB_RUN)
    return room.scene.choices


def set_off(room, *presses):
    room.tap(*presses, A)
    room.do(takewhile(lambda _: not getattr(room.scene, "running", False), room.auto.wait(600)))
    return room.scene.run


def end_with(room, points):
    """The run ends here, and its summary is counted up."""
    room.scene.run.tally.base, room.scene.run.clock.ticks_left = points, 1
    room.wait(2.5)
    room.press(A)
    return room.screen


def test_it_is_played_by_joystick_to_its_ten_questions_and_its_own_board(room):
    mia = room.enrol("Mia")
    name = words.course_name(brief(room, mia).courses["daily"].code, translator("en"))
    room.tap(DOWN)
    room.do(LAB_RUN.autoplay(room.stage, room.auto))
    room.wait(2)
    assert (room.scene.outcome.finished, room.scene.outcome.answers) == (True, 10)
    room.pick("Top ten")
    room.wait(1)
    assert {f"Course of the day · {name}", "Mia"} <= set(room.screen.split("\n"))
    (size,) = room.database.column("SELECT length(recording) FROM ghosts")
    assert 500 < size < 3000
    room.restart()
    assert brief(room, mia).daily


def test_one_press_plays_the_laboratory_until_its_exit_has_been_found(room):
    mia = room.enrol("Mia")
    brief(room, mia)
    run = set_off(room)
    assert run.level == laboratory()
    run.tally.finished = True
    room.wait(3)
    room.cabinet.shell.sign_out()
    assert brief(room, mia).daily
    set_off(room, UP)
    room.scene.run.tally.finished = True
    room.wait(3)
    room.cabinet.shell.sign_out()
    assert not brief(room, mia).daily


def test_a_lessons_turn_has_the_laboratory_only_and_keeps_the_pick(room):
    brief(room, room.enrol("Mia"))
    set_off(room, DOWN)
    play = room.scene.play
    turn = Choices(type(play)(**vars(play) | {"brisk": True}))
    turn.remember()
    assert ([*turn.courses], turn.daily, Choices(play).daily) == (["classic"], False, True)


def test_a_finger_chooses_without_starting(room):
    choices = brief(room)
    room.click("Course of the day")
    room.click_at((578, 270))
    assert (room.scene.kind, choices.daily, choices.runner) == ("briefing", True, "guest")


def test_its_board_outlasts_a_power_cut_and_is_new_the_next_day(room):
    def run_as(player, points, *presses):
        brief(room, player)
        set_off(room, *presses)
        return end_with(room, points)

    mia, ben = room.enrol("Mia"), room.enrol("Ben")
    run_as(mia, 900, DOWN)
    room.restart()
    assert "Place 2 today" in run_as(ben, 500, DOWN)
    room.cabinet.shell.sign_out()
    assert "Place 1 today\nPlace 1 of all time" in run_as(ben, 100, UP)
    room.cabinet.store.ticks += 7 * 60 * 60 * 60
    room.cabinet.shell.sign_out()
    room.restart()
    assert "Place 1 today" in run_as(ben, 200, DOWN)


def test_the_title_shows_its_board_in_turn_with_the_laboratorys(room):
    for player, presses in ((room.enrol("Mia"), ()), (room.enrol("Ben"), (DOWN,))):
        brief(room, player)
        set_off(room, *presses)
        ui = room.scene.ui
        end_with(room, 900)
        room.cabinet.shell.sign_out()
    playlist, shown = Playlist(room.cabinet.store, lambda: ui, [LAB_RUN], room.auto.rng), []
    for _ in range(2):
        slide = playlist._next_boards(LAB_RUN)()
        slide.age = 100
        shown.append({block.text for block in written_by(slide.draw)[0]} & {"Mia", "Ben", "Today"})
    assert shown == [{"Ben"}, {"Mia", "Today"}]


@shows(Briefing, RunScene)
def course_of_the_day(room, language):
    pupil, text = (
        room.enrol("W" * 24),
        pack_text(trainer(1, CHOICES), header=f"SPIELSPRACHE: {language}\n"),
    )
    brief(room, pupil, text)
    set_off(room, DOWN, RIGHT)
    room.wait(3)
    to_the_airlock(room)
    for _ in range(2):
        room.wait(1)
        answer(room, right=True)
    room.wait(2)
    room.scene.run.tally.base = 888_888
    room.cabinet.shell.sign_out()
    brief(room, pupil, text)
    yield "briefing"
    run = set_off(room)
    room.wait(0.9)
    yield "ghost"
    run.hero.x, run.hero.y = (min(run.tiles.shut) - 4) * TILE, FLOOR
    room.hold(RIGHT, 0.4)
    assert room.scene.ghost.race.lead > 120
    yield "lead"
    room.cabinet.shell.sign_out()
    brief(room, pupil, text)
    set_off(room)
    end_with(room, 900)
    yield "summary"
    room.press(A)
    room.wait(1)
    room.pick(translator(language)("Top ten"))
    room.wait(1)
    yield "board"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    sweep(room, language, course_of_the_day)
