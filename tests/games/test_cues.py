"""Questions with pictures and sound, in every game."""

from dataclasses import replace
from itertools import takewhile
from random import Random

import pygame
import pytest

from kiosk.base import settings
from kiosk.base.controls import Button, ticks
from kiosk.base.languages import LANGUAGES
from kiosk.engine.scenes import SCREEN
from kiosk.engine.text import Style
from kiosk.games.hangman.game import HANGMAN
from kiosk.games.island.rules.rivals import line_up
from kiosk.games.island.rules.save import IslandSave
from kiosk.games.island.scenes.quick_duel import QUICK_DUEL, QuickDuel
from kiosk.games.labrun.game import LAB_RUN
from kiosk.games.practice.game import PRACTICE
from kiosk.games.versus.game import VERSUS
from kiosk.packs.words import words_of
from kiosk.packs.wrong_options.distractors import as_choice
from kiosk.shell.autoplay import sign_out
from kiosk.shell.game_picker import GamePicker
from kiosk.storage.preferences import store_setting
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.cue import FREE_LOOK
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.keys import PackKeys
from kiosk.ui.prompt import PromptView
from tests import flags
from tests.contexts import QUIET
from tests.flags import widest_stripe
from tests.samples import pack_text, playable, short_pack, trainer
from tests.sweep import shows, sweep

A, B = Button.A, Button.B


def is_asking(scene):
    if isinstance(panel := getattr(scene, "panel", None), QuestionPanel):
        return panel.asked.is_waiting()
    return getattr(scene, "guessing", False) or getattr(scene, "pulling", False)


def to_a_question(room, game=QUICK_DUEL, look=0.7):
    room.open_game(None, "flags", game)
    moves = game.autoplay(room.stage, AutoInput(Random(1), pace=1))
    room.do(iter(lambda: None if is_asking(room.scene) else next(moves), None))
    room.wait(look)


def asked(room):
    scene = room.scene
    if hasattr(scene, "panels"):
        return scene.panels[0].task.question
    return scene.panel.task.question if scene.panel else scene.round.riddle.word.entry


@pytest.mark.parametrize(
    ("game", "questions", "button"),
    [
        (QUICK_DUEL, flags.NAMING, Button.LEFT),
        (PRACTICE, flags.TYPING, B),
        (PRACTICE, flags.BUILDING, B),
        (HANGMAN, flags.NAMING, B),
        (LAB_RUN, flags.NAMING, Button.LEFT),
        (VERSUS, flags.NAMING, A),
    ],
    ids=["choice", "typed", "cards", "hangman", "bubbles", "tug"],
)
def test_the_picture_is_large_and_a_button_fills_the_screen_with_it(room, game, questions, button):
    flags.stock(room, questions)
    to_a_question(room, game)
    question = asked(room)
    country = next(name for name in flags.FLAGS if name in question.answer)
    assert widest_stripe(room, country)[1] >= 100
    room.hold(button, 0.5)
    assert widest_stripe(room, country) == (180, 360)
    room.press(A)
    assert 100 <= widest_stripe(room, country)[1] < 200
    assert (asked(room), room.statistics("flags").answers) == (question, 0)


def test_the_clock_waits_for_a_look_but_not_for_ever(room):
    flags.stock(room, flags.NAMING)
    to_a_question(room)
    room.tap(Button.LEFT)
    before = room.scene.panel.asked.age
    room.wait(FREE_LOOK / ticks(1) + 2)
    assert room.scene.panel.asked.age - before == pytest.approx(ticks(2), abs=10)


def test_a_tap_of_b_still_deletes_and_still_asks_to_be_shown(room):
    flags.stock(room, flags.TYPING)
    to_a_question(room, PRACTICE)
    keyboard = room.scene.panel.form.keyboard
    room.tap(A, A, B)
    assert len(keyboard.text) == 1
    room.hold(B, 1)
    room.press(A)
    assert len(keyboard.text) == 1
    room.press(B)
    room.ask_to_be_shown()
    assert "Here it is" in room.screen


def test_pictures_as_options_are_chosen_sideways_and_never_named(room):
    flags.stock(room, flags.POINTING)
    to_a_question(room)
    assert ".png" not in room.screen
    room.answer(right=False)
    room.wait(0.5)
    assert "Not quite." in room.screen
    assert ".png" not in room.screen
    room.next_question()
    room.answer()
    assert (room.statistics("flags").answers, room.statistics("flags").right) == (2, 1)


def test_the_clock_starts_after_the_sound_and_a_replay_does_not_stop_it(room):
    flags.stock(room, flags.HEARING)
    to_a_question(room, look=0.3)
    panel = room.scene.panel
    assert (panel.asked.age, panel.cue.narration.is_playing) == (0, True)
    assert panel.task.question.speak not in room.screen
    room.wait(5)
    before = panel.asked.age
    room.press(Button.UP)
    assert [said.text for said in room.heard] == [panel.task.question.speak] * 2
    assert panel.asked.age > before + ticks(0.8) > ticks(0.8)


@pytest.mark.parametrize("game", [QUICK_DUEL, PRACTICE, HANGMAN], ids=lambda game: game.id)
def test_a_question_whose_sound_fails_in_play_counts_for_nothing(room, game):
    flags.stock(room, flags.DICTATION)
    room.open_game(None, "flags", game)
    room.lose_sound()
    said = set()
    for _ in range(120):
        if isinstance(room.scene, GamePicker):
            break
        room.wait(0.7)
        said |= set(room.screen.split("\n"))
        room.tap(A)
    assert isinstance(room.scene, GamePicker)
    assert "Sorry, I have no other questions. Tell your teacher." in said
    assert room.statistics("flags").answers == 0


@pytest.mark.parametrize("game", [PRACTICE, VERSUS], ids=lambda game: game.id)
def test_a_question_whose_picture_is_lost_makes_way_for_the_others(room, game):
    pack = flags.stock(room, flags.NAMING)
    kept = [question.picture for question in pack.questions()[:3]]
    room.database.run("DELETE FROM media WHERE hash NOT IN (?, ?, ?)", *kept)
    room.open_game(None, "flags", game)
    room.do(game.autoplay(room.stage, AutoInput(Random(1), pace=1)))
    answered = [n for n, one in enumerate(room.statistics("flags").questions) if one.answers]
    assert answered == [0, 1, 2]


def test_a_game_leaves_out_what_it_cannot_put_well(room):
    hearing = flags.stock(room, flags.HEARING)
    assert "need sound" in VERSUS.why_unplayable(hearing)
    assert not words_of(flags.stock(room, flags.POINTING))
    assert len(words_of(flags.stock(room, flags.NAMING.replace("Which country", "What")))) == 8


def test_eight_times_the_same_prompt_lend_each_other_their_answers(room):
    questions = flags.stock(room, flags.TYPING).questions()
    wrong = as_choice(questions[0], questions, Random(1)).wrong
    assert len(set(wrong) & flags.FLAGS.keys() - {"France"}) == 3


@shows(QuickDuel)
def cues(room, language):
    store_setting(room.database, settings.LARGE_TEXT, True)
    for name in ("NAMING", "TYPING", "HEARING", "DICTATION"):
        flags.stock(room, getattr(flags, name), f"SPIELSPRACHE: {language}\n")
        to_a_question(room)
        yield name
        room.answer(right=False)
        room.wait(1.6)
        yield f"{name}-solution"
        room.do(sign_out(room.stage, room.auto))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_beside_a_picture_or_a_loudspeaker(room, language):
    assert len(sweep(room, language, cues)) == 8


def test_a_vocabulary_card_with_its_recording_is_asked_without_sound_too(room):
    words = {"Hund": "dog", "Katze": "cat", "Maus": "mouse", "Pferd": "horse", "Vogel": "bird"}
    rows = "".join(f"{german};{german}.wav;{english}\n" for german, english in words.items())
    sounds = {f"packs/{german}.wav": flags.beeps(n) for n, german in enumerate(words, 1)}
    room.insert({"packs/Tiere.csv": f"Deutsch;Ton;Englisch\n{rows}", **sounds})
    key = room.cabinet.store.snapshot.packs[0].key
    for game in (PRACTICE, VERSUS, PRACTICE):
        room.open_game(None, key, game)
        moves = game.autoplay(room.stage, AutoInput(Random(1), pace=1))
        room.do(takewhile(lambda _buttons: not is_asking(room.scene), moves))
        room.wait(1)
        assert (asked(room).prompt in words, len(room.heard)) == (True, 1)
        room.do(sign_out(room.stage, room.auto))
        if game is VERSUS:
            room.lose_sound()


def test_a_screen_that_makes_its_prompt_anew_in_each_frame_still_gets_the_picture(room):
    question, canvas = flags.stock(room, flags.NAMING).questions()[0], pygame.Surface(SCREEN.size)
    ui = replace(QUIET, media=room.cabinet.media)
    for _ in range(2):
        view = PromptView(ui, question, Style())
        view.draw(canvas, (0, 0, 333, 222), 0)
        PromptView(ui, question, Style())
        room.cabinet.store.jobs.deliver()
    shown = canvas.get_at(view.cue_box.move(20, 0).midleft)
    assert tuple(shown) == pytest.approx(tuple(pygame.Color(flags.FLAGS["France"][0])), abs=3)


def test_a_long_recording_is_heard_to_its_end_without_the_idle_warning(room):
    flags.stock(room, flags.DICTATION)
    room.audio.voice.TICKS = ticks(100)
    to_a_question(room, PRACTICE)
    room.wait(95)
    assert room.scene.panel.cue.narration.is_playing


def test_a_day_without_speech_does_not_cost_the_place_on_the_island():
    topics = playable(
        pack_text(
            *(
                trainer(n, topic=f"T{n}", questions=f"FRAGE: {n}?\nANTWORT: {n}\n")
                for n in (1, 2, 3)
            ),
            header="KURZ: ja\n",
        )
    ).topics
    save = IslandSave("fire", area=3, beacon=2)
    save.rivals = [replace(rival, wins=n < 2) for n, rival in enumerate(line_up([], topics))]
    for today in (topics[1:], topics[1:], topics):
        save = IslandSave.from_save(save.to_save())
        save.follow_the_sound(all_topics=today == topics)
        save.fit(today)
    assert (save.area, save.beacon, save.beaten()) == (3, 2, [1, 2])


def test_a_few_keys_for_a_number_are_the_whole_number_pad():
    pack = playable(short_pack("FRAGE: 1+1?\nANTWORT: 2\nFRAGE: Two?\nANTWORT: zwei\n"))
    keys = PackKeys(pack).for_question(pack.questions()[0], pack.topics[0], few_letters=True)
    assert set("0123456789") <= set(keys.pages[0].keys)
