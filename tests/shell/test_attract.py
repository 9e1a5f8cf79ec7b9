"""What the cabinet shows while nobody plays."""

from collections import Counter

import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.base.folders import examples_folder
from kiosk.base.languages import LANGUAGES
from kiosk.games.catalogue import GAMES
from kiosk.learning.journal import Round
from kiosk.shell.attract_slides import BoardSlide, GameSlide, GoalSlide, PackSlide
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.history import PlayContext
from kiosk.ui.board_page import BoardPage
from tests.games.island.explorers import island_pack
from tests.samples import ANIMALS, pack_text
from tests.school import School
from tests.sweep import longest_pack, shows, sweep


def change(room, setting, value):
    store_setting(room.database, setting, value)
    room.reload()


def until(room, kind):
    for _ in range(9 * 60):
        if isinstance(room.scene.slide, kind):
            room.wait(2)
            return room.scene.slide
        room.wait(1)
    raise AssertionError(f"no {kind.__name__} came")


def a_days_play(room, pack, name="Mia", classes=("6b",)):
    school = School(room.database).stock(pack)
    right = school.pack.recorded()[0].answer
    for class_name in classes:
        pupil = school.enrol(name, class_name)
        visit = school.visit(pupil, (0, right), (0, "no"))
        school.work_for_the_goal(pupil, 130)
    context = PlayContext(visit, pupil.id, school.pack.key, school.listing.revision)
    school.history.note_round(context, Round("labrun", "120", score=4200))
    room.reload()


def test_every_game_plays_itself_in_silence_and_nothing_is_recorded(room):
    room.stock(island_pack(8), shipped=True)
    a_days_play(room, island_pack(8))
    before, shown = room.dump(), Counter()
    room.wait(45.5)
    room.audio.heard.clear()
    for _ in range(8 * 60):
        room.wait(1)
        if isinstance(show := room.scene.slide, GameSlide):
            shown[show.game.id] += show.stage.top.in_game
        assert room.audio.tune is None
    assert set(shown) == {game.id for game in GAMES}
    assert min(shown.values()) >= 20, "seconds of play"
    assert not room.audio.heard
    assert room.dump() == before


def test_it_plays_only_the_examples_and_gives_away_no_teachers_answers(room):
    room.insert({"test.txt": pack_text(title="Test", key="test").replace("Past of", "Secret of")})
    room.cabinet.notices.clear()
    room.cabinet.loader.load_examples(examples_folder())
    until(room, GameSlide)
    seen = room.watch(120)
    assert [text for text in ("Secret", "went", "brought") if text in seen] == []


def test_with_sound_if_the_teacher_wants_it_and_not_at_all_if_not(room):
    room.stock(pack_text(), shipped=True)
    change(room, settings.ATTRACT_SOUND, True)
    until(room, GameSlide)
    assert room.audio.tune
    change(room, settings.ATTRACT, False)
    room.wait(120)
    assert (room.scene.slide, room.audio.tune) == (None, None)


@pytest.mark.parametrize("button", [b for b in Button if b])
@pytest.mark.parametrize("seat", [0, 1])
def test_any_button_leaves_it_at_once(room, button, seat):
    room.stock(pack_text(), shipped=True)
    until(room, GameSlide)
    title = room.scene
    room.do(iter([button]), seat)
    assert title.slide is None


def test_boards_prizes_the_newest_pack_and_the_class_goal_take_turns(room):
    a_days_play(room, pack_text())
    room.stock(pack_text(title="Just in", key="new"))
    change(room, settings.PRIZE_TODAY, "An apple")
    change(room, settings.GOAL, 100)
    until(room, GoalSlide)
    assert "6b\n30 / 100\n× 1\nNext:\nRainbow" in room.screen
    until(room, PackSlide)
    assert "Just in" in room.screen
    until(room, BoardPage)
    for text in ("Today", "All time", "Mia", "4200", "An apple"):
        assert text in room.screen


def test_no_board_if_boards_are_off_and_no_pack_that_is_hidden(room):
    a_days_play(room, pack_text())
    room.cabinet.store.library.flag(
        room.stock(pack_text(title="Test", key="t")).key, "hidden", True
    )
    change(room, settings.BOARDS, False)
    seen = room.watch(5 * 60)
    assert "Verbs" in seen
    assert "Mia" not in seen
    assert "Test" not in seen


def test_a_slide_comes_behind_a_wipe_and_goes_at_once_when_somebody_moves(room):
    a_days_play(room, pack_text())
    for game in GAMES:
        change(room, settings.game_offered(game.id), False)
    while not room.scene.slide:
        room.wait(0.05)
    assert "hold B" in room.screen
    room.wait(0.3)
    assert "goal" in room.screen
    room.tap(Button.UP)
    assert "hold B" in room.screen


def test_a_cabinet_with_no_pack_stays_on_its_title(room):
    room.wait(100)
    assert room.scene.slide is None


@shows(GoalSlide, PackSlide, BoardSlide)
def attract(room, language):
    a_days_play(room, longest_pack(language), "W" * 24, ("5a", "5b", "6a", "W" * 8))
    for game in GAMES:
        change(room, settings.game_offered(game.id), False)
    change(room, settings.PRIZE_TODAY, "W" * 24)
    change(room, settings.PRIZE_OVERALL, "W" * 24)
    change(room, settings.NAME, "W" * 24)
    yield "title"
    for kind in (GoalSlide, PackSlide, BoardPage):
        until(room, kind)
        yield kind.__name__


@shows(GameSlide)
def game_slides(room, language):
    room.stock(
        island_pack(1).replace("FACH: ", f"SPIELSPRACHE: {language}\nFACH: "), ANIMALS, shipped=True
    )
    for _game in GAMES:
        show = until(room, GameSlide)
        yield show.game.id
        show.over = True
        room.wait(0.1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("tour", "stop"), [(attract, "BoardPage"), (game_slides, "versus")])
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language, tour, stop):
    assert stop in sweep(room, language, tour)
