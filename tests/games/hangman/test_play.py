"""Hangman, played by joystick."""

import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.base.languages import LANGUAGES
from kiosk.games.hangman.autoplay import press
from kiosk.games.hangman.game import HANGMAN
from kiosk.games.hangman.scenes.lobby import Lobby
from kiosk.games.hangman.scenes.round import HangmanScene
from kiosk.games.hangman.sound.tunes import TUNES
from kiosk.learning.record import Box
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.history import History
from kiosk.ui.board_page import BoardPage
from tests.samples import ANIMALS, TYPED, pack_text, short_pack, trainer
from tests.sweep import long, shows, sweep

A, B, UP, DOWN, LEFT, RIGHT = (Button[name] for name in ("A", "B", "UP", "DOWN", "LEFT", "RIGHT"))
ONE_WORD = "# Language: English\n[Pets]\nGrößi\n"
ALIKE = ONE_WORD + "Grassy\nGlossy\n"
"""A list of three words that are worth the same points."""


def sit_down(room, text, player=None, mode=0):
    room.open_game(player, room.stock(text).key, HANGMAN)
    room.tap(DOWN, *[RIGHT] * mode, UP)


def start(room, *arguments, **options):
    sit_down(room, *arguments, **options)
    room.press(A)


def guess(room, keys):
    for key in keys:
        room.do(press(room.scene, room.auto, key))


def solve(room, mistakes=0):
    riddle = room.scene.round.riddle
    guess(room, [*riddle.untried(needed=False)[:mistakes], *sorted(riddle.needed)])
    room.wait(3)


def fail(room):
    played = room.scene.round
    guess(room, played.riddle.untried(needed=False)[: 11 - played.mistakes])
    room.wait(1.6)


def test_a_list_comes_from_a_stick_and_is_played_and_counted(room):
    room.insert({"Klasse 3/Begriffe/Tiere.txt": ANIMALS.encode("cp1252")})
    assert "New: Tiere (6 words)" in room.screen
    room.press(A)
    room.pick("Guest")
    room.pick("Tiere")
    room.press(LEFT, A)
    assert "This pack is a word list. The game needs questions." in room.screen
    room.press(RIGHT, A)
    room.tap(DOWN, DOWN, RIGHT, RIGHT, RIGHT, UP, UP)
    assert "Meer" in room.screen
    room.press(A)
    solved = room.scene.round.riddle.word.text
    solve(room)
    lost = room.scene.round.riddle.word.text
    fail(room)
    assert lost in room.screen.split("\n")
    room.press(A)
    room.wait(1)
    assert "1 word guessed" in room.screen
    assert "points" not in room.screen
    totals = room.statistics(room.cabinet.store.snapshot.packs[0].id)
    counted = {q.prompt: (q.topic, q.right) for q in totals.questions if q.answers}
    assert counted == {solved: ("Meer", 1), lost: ("Meer", 0)}
    assert [(game.game, game.answers) for game in totals.games] == [("hangman", 2)]


def test_sudden_death_is_won_when_every_word_is_solved(room):
    start(room, ANIMALS, mode=1)
    for _ in range(6):
        solve(room)
    room.wait(1)
    assert {"6 words guessed", "Place 1 in the top five!"} <= set(room.screen.split("\n"))
    room.pick("Top five")
    room.press(B)
    assert "Once more" in room.labels


def test_the_points_count_when_the_pupil_has_to_leave(room):
    start(room, ANIMALS, room.enrol("Mia"), mode=1)
    solve(room)
    score = room.scene.round.score
    room.restart()
    assert room.database.run("SELECT score, finished FROM rounds").fetchall() == [(score, 0)]


def test_a_typed_umlaut_guesses_both_its_letters(room):
    start(room, ONE_WORD.replace("English", "German"))
    room.cabinet.panel.type("ö")
    room.wait(0.1)
    assert room.scene.round.riddle.shown == "__OE___"


def test_a_pack_with_no_usable_words_shows_the_game_greyed_out(room):
    room.stock(short_pack("FRAGE: 6 × 7?\nANTWORT: 42\n"))
    room.press(A)
    room.pick("Guest")
    room.pick("Verbs")
    room.press(RIGHT, RIGHT, A)
    assert {"Hangman", "This pack has no words to guess."} <= set(room.screen.split("\n"))


def test_a_question_is_the_clue_and_is_missed_when_its_word_is_failed(room):
    mia, text = room.enrol("Mia"), short_pack(TYPED[: TYPED.index("\n\n")])
    for _visit in range(5):
        start(room, text, mia)
        assert "Past of go?" in room.screen
        solve(room)
        fail(room)
        room.restart()
    (card,) = History(room.database).record(mia.id, "verbs").cards.values()
    assert card.box is Box.MISSED
    assert (room.statistics().right, room.statistics().answers) == (5, 10)


def test_only_knowing_the_word_clears_a_missed_question(room):
    mia, text = room.enrol("Mia"), short_pack(TYPED[: TYPED.index("\n\n")])
    start(room, text, mia)
    tutor, entry = room.scene.tutor, room.scene.round.riddle.word.entry
    tutor.report(tutor.draw_among([entry], room.auto.rng), None, 1)
    for keys, cleared in (("ETAONW", False), ("WENT", True)):
        guess(room, keys)
        room.wait(3)
        for record in (tutor.record, History(room.database).record(mia.id, "verbs")):
            assert (record.cards[entry.id].box > Box.MISSED) == cleared
    assert room.scene.round.solved == 2


def test_used_letters_are_skipped_and_a_keyboard_and_a_finger_work_too(room):
    start(room, ONE_WORD)
    played, keypad = room.scene.round, room.scene.keypad
    room.cabinet.panel.type("bö")
    room.tap(RIGHT, RIGHT)
    room.click("S")
    room.tap(A)
    assert (played.riddle.shown, played.mistakes) == ("__ÖSS_", 1)
    assert [keypad.keys[keypad.neighbour(keypad.keys.index(key), 1, 0)] for key in "ANR"] == list(
        "CPT"
    )


def test_b_leads_to_the_jokers(room):
    start(room, ONE_WORD)
    played = room.scene.round
    room.tap(B, A, B, A, B, A)
    assert (played.jokers, played.mistakes, len(played.riddle.tried)) == (set(), 0, 2)
    assert played.riddle.shown != "______"


def test_the_top_five_is_per_mode_and_the_earlier_score_wins_a_tie(room):
    for name, words in zip("ABCDEF", (1, 2, 1, 1, 1, 1), strict=True):
        start(room, ALIKE, room.enrol(name * 3), mode=1)
        for _ in range(words):
            solve(room)
        fail(room)
        room.press(A)
        room.wait(1)
        assert ("Place 3 in the top five!" in room.screen) == (name == "C")
        room.restart()
    sit_down(room, ALIKE, mode=1)
    room.pick("Top five")
    names = [line for line in room.screen.split("\n") if line.isupper()][:-1]
    assert (names, "420" in room.screen) == (["BBB", "AAA", "CCC", "DDD", "EEE"], True)
    room.press(B, UP, UP, RIGHT)
    room.pick("Top five")
    assert "Against the clock: 30 s" in room.screen
    assert "AAA" not in room.screen


def test_a_pause_stops_the_clock_and_hides_the_word(room):
    start(room, ONE_WORD, mode=2)
    solve(room)
    played = room.scene.round
    room.tap(Button.START)
    left = played.ticks_left
    assert "Pets" not in room.watch(40)
    room.pick("Leave the game")
    assert played.ticks_left == left


def test_music_effects_and_the_tune_are_the_pupils_choice(room):
    mia = room.enrol("Mia")
    sit_down(room, ONE_WORD, mia)
    room.pick("Music and effects")
    room.pick("Winter waltz")
    room.pick("Effects: on")
    room.audio.heard.clear()
    room.press(B, A)
    solve(room)
    assert (room.audio.tune, list(room.audio.heard)) == (TUNES["stroll"], [])
    room.restart()
    sit_down(room, ONE_WORD, mia)
    room.pick("Music and effects")
    assert {"A stroll", "Effects: off"} <= set(room.screen.split("\n"))
    room.pick("Music: on")
    assert room.audio.tune is None


def test_the_gallows_is_a_teachers_setting(room):
    pictures = []
    for _ in range(2):
        sit_down(room, ONE_WORD)
        pictures.append(room.picture)
        room.restart()
        room.as_teacher("The cabinet", "Settings", "What hangman shows", "Save")
        room.restart()
    assert pictures[0] != pictures[1]


@shows(Lobby, HangmanScene, BoardPage)
def hangman(room, language):
    store_setting(room.database, settings.FIGURE, "gallows" if language in "en es" else "snowman")
    answer = "Donaudampfschiff-Kapitän"
    question = f"FRAGE: {long(600)}\nANTWORT: {answer}\n"
    header = f"KURZ: ja\nSPIELSPRACHE: {language}\n"
    sit_down(room, pack_text(trainer(1, question, topic=long(600)), header=header))
    room.press(A)
    guess(room, "DXAY")
    yield "clue"
    room.restart()
    longest = "Donaudampfschifffahrtsgesellschaftskapitänsmützenbandlänge"
    sit_down(
        room,
        f"# Sprache: {language}\n[{long(600)}]\n{longest[:-1]}\n{longest[:-2]}\n[B]\nJa",
        room.enrol("W" * 24),
    )
    for mode in range(6):
        room.tap(DOWN, RIGHT, DOWN, *([RIGHT] if mode < 2 else []), UP, UP)
        yield f"lobby-{mode}"
    room.press(UP, A)
    yield "sound"
    room.press(B, A)
    guess(room, "DAXYFS")
    room.press(B)
    yield "longest"
    guess(room, sorted(room.scene.round.riddle.untried(needed=True)))
    room.wait(1)
    yield "solved"
    room.wait(2)
    room.scene.round.mistakes = 9
    fail(room)
    yield "lost"
    room.press(A)
    room.wait(2)
    yield "result"
    room.press(DOWN, DOWN, A)
    room.wait(1)
    yield "board"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "board" in sweep(room, language, hangman)
