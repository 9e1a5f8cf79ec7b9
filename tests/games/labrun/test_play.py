"""Lab run, played at the cabinet."""

import json
from functools import partial
from itertools import takewhile

import pygame
import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.base.languages import LANGUAGES
from kiosk.games.labrun.art.zones import parallax
from kiosk.games.labrun.autoplay import vacuum_bubble
from kiosk.games.labrun.game import LAB_RUN
from kiosk.games.labrun.rules.level import FLOOR, FLOOR_ROW
from kiosk.games.labrun.scenes import figures
from kiosk.games.labrun.scenes.briefing import Briefing
from kiosk.games.labrun.scenes.building import FLOOR_Y, on_canvas
from kiosk.games.labrun.scenes.choices import Choices
from kiosk.games.labrun.scenes.display import BOTTOM, Display
from kiosk.games.labrun.scenes.run import RunScene
from kiosk.games.labrun.scenes.summary import Summary
from kiosk.games.labrun.sound import effects, tunes
from kiosk.learning.record import Box
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.history import History
from tests.classroom import written_by
from tests.games.labrun.bench import Bench
from tests.samples import ANIMALS, CHOICES, TYPED, pack_text, trainer
from tests.sweep import longest_pack, shows, sweep

A, B, DOWN, RIGHT = Button.A, Button.B, Button.DOWN, Button.RIGHT
UP, NONE = Button.UP, Button.NONE
EITHER = pack_text(trainer(1, CHOICES.replace("FORM: auswahl\n", "")))


def start(room, text=EITHER, player=None, seconds=120):
    store_setting(room.database, settings.RUN_SECONDS, seconds)
    room.open_game(player, room.stock(text).key, LAB_RUN)
    room.tap(A)
    room.do(takewhile(lambda _: not getattr(room.scene, "running", False), room.auto.wait(600)))
    return room.scene.run


def to_the_airlock(room):
    run = room.scene.run
    run.hero.x, run.hero.protected = (min(run.tiles.shut) - 6) * 16, 60
    room.hold(RIGHT, 2)


def answer(room, *, right):
    panel = room.scene.panel
    room.do(vacuum_bubble(panel, panel.form, room.auto, right=right))
    return panel.task.question


def test_the_clock_stops_in_an_airlock_and_answers_go_into_the_record(room):
    mia = room.enrol("Mia")
    run = start(room, player=mia)
    to_the_airlock(room)
    before = run.clock.ticks_left
    room.wait(20)
    known = answer(room, right=True)
    room.wait(1)
    missed = answer(room, right=False)
    room.wait(1.6)
    assert {"Not quite.", missed.answer} <= set(room.screen.split("\n"))
    assert (run.clock.ticks_left, run.tally.answer_points, 80 in run.tiles.shut) == (
        before + 300,
        500,
        True,
    )
    room.press(A)
    room.hold(RIGHT, 1.5)
    assert (run.zone, room.audio.tune) == (2, tunes.zone_tune(2))
    cards = History(room.database).record(mia.id, "verbs").cards
    assert (cards[known.id].box, cards[missed.id].box) == (Box.SHAKY, Box.MISSED)
    to_the_airlock(room)
    for _ in range(2):
        answer(room, right=True)
        room.wait(1)
    room.wait(1)
    to_the_airlock(room)
    answer(room, right=True)
    room.wait(1)
    assert room.scene.panel.task.question == missed


def ask_to_be_shown(room):
    room.wait(0.8)
    room.tap(UP, DOWN)
    room.hold(B, 0.6)


def reach_the_exit(room, respond):
    """Go from airlock to airlock and `respond` to each question. The running earns three medals."""
    scene, run = room.scene, room.scene.run
    run.foes, run.equipment.level, run.equipment.gear = [], 4, 4
    while run.tiles.shut:
        run.hero.x, run.hero.y = (min(run.tiles.shut) - 3) * 16, FLOOR
        room.hold(RIGHT, 1.5)
        assert scene.in_airlock
        while scene.in_airlock:
            if scene.kind == "labrun-choice" and scene.panel.asked.is_waiting():
                respond(room)
            else:
                room.do([NONE] * 12 + [A] * (scene.kind == "labrun-solution"))
        room.wait(0.6)
    run.boss.gone = run.tally.boss_beaten = True
    run.hero.x, run.hero.y = run.exit.x, FLOOR
    room.wait(3.5)
    heading = room.scene.heading
    room.press(A, NONE, A)
    assert room.scene.outcome.headline == heading
    return room.scene.outcome, [medal.id for medal in run.tally.medals]


@pytest.mark.parametrize(
    ("respond", "right", "verdict", "stars"),
    [
        (partial(answer, right=True), 10, "Lab saved!", 3),
        (partial(answer, right=False), 0, "Lab not saved yet!", 0),
        (ask_to_be_shown, 0, "Lab not saved yet!", 0),
    ],
    ids=["knows", "misses", "only asks"],
)
def test_the_verdict_the_stars_and_a_medal_follow_the_answers(room, respond, right, verdict, stars):
    start(room)
    outcome, medals = reach_the_exit(room, respond)
    assert (outcome.right, outcome.answers) == (right, 10)
    assert (outcome.headline, outcome.stars, outcome.finished) == (verdict, stars, right == 10)
    assert medals == (["quiz", "boss", "gear", "pump"] if right else ["boss", "gear", "pump"])


def test_the_walls_are_released_after_a_run(room):
    start(room, ANIMALS)
    written_by(room.cabinet.draw)
    assert parallax._wall.cache_info().currsize
    reach_the_exit(room, respond=None)
    assert not parallax._wall.cache_info().currsize


def test_a_word_list_saves_the_lab_by_running_and_offers_no_quiz_medal(room):
    run = start(room, ANIMALS)
    outcome, medals = reach_the_exit(room, respond=None)
    assert (outcome.headline, outcome.stars, medals) == ("Lab saved!", 2, ["boss", "gear", "pump"])
    assert len(run.tally.medals_on_offer) == 6


def test_an_airlock_cannot_be_jumped_over(room):
    run = start(room)
    door = min(run.tiles.shut)
    assert all(run.tiles.is_solid(x, y) for x in run.tiles.shut for y in range(-6, FLOOR_ROW))
    run.hero.x, run.hero.y = (door - 2) * 16, 0
    room.hold(RIGHT, 2)
    assert (room.scene.in_airlock, run.hero.x < door * 16) == (True, True)


def test_a_free_show_me_costs_nothing_and_earns_nothing(room):
    run = start(room)
    to_the_airlock(room)
    before = run.tally.score, run.clock.ticks_left
    assert "Show me (free)" in room.screen
    ask_to_be_shown(room)
    room.wait(1.6)
    assert "Here it is. Remember it!" in room.screen
    assert (run.tally.score, run.clock.ticks_left, run.tally.answers) == (*before, 0)
    room.press(A)
    for _ in range(2):
        answer(room, right=True)
        room.wait(1)
    assert (run.tally.right, run.tally.answers, room.scene.in_airlock) == (2, 2, False)
    assert room.database.run("SELECT count(*) FROM answers WHERE help = 'shown'").fetchone()[0] == 1


def test_a_runners_jump_does_not_aim_at_show_me(room):
    start(room)
    to_the_airlock(room)
    room.wait(1)
    room.tap(UP)
    panel = room.scene.panel
    assert panel.form.options[panel.form.index] in panel.task.pieces


def test_a_runners_b_does_not_ask_to_be_shown_a_typed_question(room):
    start(room, pack_text(trainer(1, TYPED)))
    to_the_airlock(room)
    room.do(([RIGHT] * 50 + [RIGHT | B] * 10) * 3 + [RIGHT])
    assert room.scene.kind == "labrun-typed"
    room.wait(1)
    room.tap(B)
    room.wait(0.2)
    assert room.scene.kind == "labrun-solution"


def test_running_jumping_and_vacuuming_on_into_an_airlock_answers_nothing(room):
    run = start(room)
    run.hero.x, run.hero.protected = 74 * 16, 60
    room.do([*[RIGHT | B | A] * 8, *[RIGHT | B] * 8] * 20)
    room.tap(DOWN)
    room.hold(DOWN | A | B, 1.2)
    assert (room.scene.kind, run.tally.answers) == ("pause", 0)


@pytest.mark.parametrize("move", [RIGHT, RIGHT | UP, UP, DOWN], ids=str)
@pytest.mark.parametrize("button", [A, B], ids=str)
def test_controls_that_were_never_let_go_answer_nothing(room, move, button):
    run = start(room)
    run.hero.x, run.hero.protected = 77 * 16, 300
    room.do(([move] * 8 + [NONE] * 3 + [button] * 35) * 10)
    assert (room.scene.panel.form.index, run.tally.answers) == (None, 0)


def test_running_and_hopping_do_not_aim_even_after_a_rest(room):
    run = start(room)
    to_the_airlock(room)
    room.wait(1)
    for move in (RIGHT, RIGHT | UP):
        room.do([move] * 8 + [NONE] * 3 + [B] * 35)
    assert (room.scene.panel.form.index, run.tally.answers) == (None, 0)


def test_a_thumb_that_goes_on_vacuuming_picks_no_bubble(room):
    run, screen = start(room), room.cabinet.panel
    run.hero.x = 77 * 16
    screen.touch("thumb", (592, 288))
    room.wait(2)
    for _ in range(3):
        screen.touch("thumb", None)
        room.wait(0.2)
        screen.touch("thumb", (592, 288))
        room.click(room.scene.panel.task.question.answer)
    assert (room.scene.panel.form.index, run.tally.answers) == (None, 0)


def test_a_bubble_that_is_let_go_floats_back_and_a_finger_picks_one(room):
    run = start(room)
    to_the_airlock(room)
    room.wait(1)
    room.tap(DOWN)
    for _ in range(4):
        room.hold(B, 0.3)
        room.wait(0.3)
    assert run.tally.answers == 0
    known = room.scene.panel.task.question.answer
    room.click(known)
    room.wait(0.3)
    assert (run.tally.right, known in room.screen.split("\n")) == (1, False)


@pytest.mark.parametrize("how", ["tap", "joystick", "button", "pause"])
def test_a_tap_on_a_bubble_can_be_taken_back(room, how):
    run = start(room)
    to_the_airlock(room)
    room.wait(1)
    form = room.scene.panel.form
    room.click(form.options[0])
    assert form.pull
    if how == "tap":
        room.click_at((60, 290))
    else:
        room.press(*{"joystick": [RIGHT], "button": [B], "pause": [Button.START] * 2}[how])
    room.wait(2)
    assert (room.scene.kind, form.pull, run.tally.answers) == ("labrun-choice", 0, 0)


def test_the_combo_hides_nothing_of_the_level(room):
    run, canvas = start(room), pygame.Surface((640, 360), pygame.SRCALPHA)
    run.combo, run.combo_ticks = 8, 100
    Display(room.scene.ui, run).draw(canvas, 0, frozen=False)
    assert canvas.get_bounding_rect().bottom == BOTTOM


def test_a_hero_who_falls_in_is_seen_floundering_even_while_protected():
    bench = Bench(".S", floor="###~~")
    bench.until(RIGHT, lambda: bench.run.sinking)
    bench.hero.protected = 20
    for tick in range(30):
        ((image, (_, top)),) = figures.hero_of(bench.run, 0, tick)
        assert top + image.get_bounding_rect().top < FLOOR_Y - 16
        bench.hold(NONE)


def test_the_suction_runs_from_the_boss_to_the_nozzle():
    bench = Bench(".S", pump=4)
    boss = bench.run.boss
    bench.hero.x = boss.x - 80
    bench.hold(B, 2)
    nozzle = pygame.Vector2(on_canvas(*bench.hero.nozzle))
    air = [
        image.get_rect(topleft=at).center - nozzle
        for tick in range(22)
        for image, at in figures.suction(bench.run, 0, tick)
    ]
    assert abs(sum(air, pygame.Vector2()).angle_to(on_canvas(*boss.middle) - nozzle)) < 6


def test_a_question_with_no_options_is_typed(room):
    run = start(room, pack_text(trainer(1, TYPED)))
    to_the_airlock(room)
    assert room.answer().form == "typed"
    assert run.tally.right == 1


def test_with_a_word_list_the_airlocks_stand_open(room):
    run = start(room, ANIMALS)
    run.hero.x = 76 * 16
    room.hold(RIGHT, 1.5)
    assert (run.zone, room.scene.running) == (2, True)


def test_buttons_appear_for_fingers_which_can_press_two_at_once(room):
    run, panel = start(room), room.cabinet.panel
    run.equipment.upgrade(1)
    plain = room.picture
    panel.touch("left thumb", (120, 290))
    panel.touch("right thumb", (590, 254))
    room.wait(0.2)
    assert (run.hero.vx, run.hero.grounded, run.equipment.vacuuming) == (0.9, False, True)
    panel.touch("left thumb", (40, 290))
    panel.touch("right thumb", None)
    room.wait(0.5)
    assert (run.hero.vx, run.equipment.vacuuming, room.picture != plain) == (-1.5, False, True)


def test_the_last_ten_seconds_beep_and_hurry(room):
    start(room, seconds=30)
    room.wait(19.5)
    assert (room.audio.tune, effects.BEEP in room.audio.heard) == (tunes.zone_tune(1), False)
    room.wait(10)
    assert room.audio.tune == tunes.zone_tune(1, hurry=True)
    assert list(room.audio.heard).count(effects.BEEP) == 10


def score(room, player, points, seconds=30):
    run = start(room, player=player, seconds=seconds)
    run.tally.base, run.clock.ticks_left = points, 1
    room.wait(6)
    return room.screen


def test_the_boards_hold_each_pupils_best_and_today_means_since_switch_on(room):
    mia, ben, cleo = (room.enrol(name) for name in ("Mia", "Ben", "Cleo"))
    score(room, mia, 900)
    room.restart()
    for player, points in ((ben, 700), (ben, 500), (cleo, 600)):
        score(room, player, points)
        room.cabinet.shell.sign_out()
    assert "Place 2 today\nPlace 3 of all time" in score(room, cleo, 700)
    room.press(A)
    room.pick("Top ten")
    room.wait(1)
    shown = [line for line in room.screen.split("\n") if len(line) > 2]
    assert shown == [
        "Top ten · 30 s",
        "Today",
        "Ben",
        "700",
        "Cleo",
        "700",
        "All time",
        "Mia",
        "900",
        "Ben",
        "700",
        "Cleo",
        "700",
    ]


def test_each_length_of_round_has_boards_of_its_own(room):
    mia, ben = room.enrol("Mia"), room.enrol("Ben")
    score(room, mia, 9000, seconds=600)
    room.cabinet.shell.sign_out()
    assert "Place 1 today\nPlace 1 of all time" in score(room, ben, 100)
    assert {mode for (mode,) in room.database.run("SELECT mode FROM rounds")} == {"30", "600"}
    room.cabinet.shell.sign_out()
    start(room, seconds=600)
    boards = Choices(room.scene.play).contests()
    assert [(board.mode, board.today) for board in boards] == [("600", True), ("600", False)]


def test_a_round_is_stored_with_all_its_parts(room):
    start(room)
    room.do(
        takewhile(
            lambda _: isinstance(room.scene, RunScene), LAB_RUN.autoplay(room.stage, room.auto)
        )
    )
    finished, total, details = room.database.run(
        "SELECT finished, score, details FROM rounds"
    ).fetchone()
    parts = json.loads(details)
    sums = ("base", "time_bonus", "medal_bonus", "answer_points", "knowledge_bonus")
    assert (finished, total) == (1, sum(parts.pop(name) for name in sums))
    assert (parts.pop("pump"), parts.pop("seconds"), "boss" in parts.pop("medals")) == (
        4,
        120,
        True,
    )
    assert set(parts) == {"time_left", "captures", "gear", "gauges", "max_combo"}


def test_b_leaves_the_summary_like_any_other_page(room):
    room.open_game(None, room.stock(longest_pack("en")).key, LAB_RUN)
    room.press(A)
    room.wait(3)
    room.scene.run.clock.ticks_left = 1
    room.wait(8)
    assert isinstance(room.scene, Summary)
    room.press(B, B)
    assert room.scene.kind == "result"


@shows(Briefing, RunScene, Summary)
def lab_run(room, language):
    room.open_game(room.enrol("W" * 24), room.stock(longest_pack(language)).key, LAB_RUN)
    yield "briefing"
    room.press(A)
    room.wait(3)
    run = room.scene.run
    run.foes, run.tally.base, run.equipment.gear, run.equipment.level = [], 888_888, 4, 4
    for x, _ in run.level.cells("!"):
        run.hero.x, shut, run.tiles.shut = x * 16, run.tiles.shut, set()
        room.wait(0.1)
        run.tiles.shut = shut
        yield f"sign-{x}"
    for _airlock in range(2):
        to_the_airlock(room)
        for _question in range(2):
            room.wait(0.5)
            panel = room.scene.panel
            yield f"question-{panel.task.form}"
            answer(room, right=True) if panel.task.form == "choice" else room.answer()
            room.wait(1)
        room.wait(1)
    run.tiles.shut, run.hero.x, run.combo, run.combo_ticks = set(), run.arena + 100, 8, 120
    room.wait(1)
    yield "boss"
    run.clock.ticks_left = 1
    room.wait(8)
    yield "summary"
    room.press(A)
    room.press(DOWN, A)
    room.wait(1)
    yield "boards"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert {"question-choice", "boards"} <= sweep(room, language, lab_run)
