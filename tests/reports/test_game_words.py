"""What games store, in the teacher's words."""

import json
from random import Random

import pytest

from kiosk.base import settings
from kiosk.base.i18n import translator
from kiosk.games.catalogue import GAME_WORDS, GAMES
from kiosk.games.hangman.rules import guessing as hangman
from kiosk.games.labrun.rules.run import mode_of
from kiosk.learning.journal import LETTERS, Round, new_id
from kiosk.reports import game_words
from kiosk.shell.result import Result
from kiosk.storage.pupils.history import PlayContext
from kiosk.ui.autoplay import AutoInput
from tests.games.island.explorers import island_pack
from tests.reports.test_export import files, rows
from tests.samples import pack_text
from tests.school import School

_ = translator("en")
OTHER = "Other"


def exported(database, game, mode, details, language="en"):
    school = School(database).stock(pack_text())
    context = PlayContext(
        new_id(), school.enrol("Mia").id, school.pack.key, school.listing.revision
    )
    school.history.note_visit(context.visit, context.player, 0)
    school.history.note_round(context, Round(game, mode, details=details))
    (row,) = rows(files(database, language=language)["rounds.csv"])
    return [row[translator(language)(column)] for column in ("Game", "Mode", "Details")]


@pytest.mark.parametrize(
    ("stored", "said"),
    [
        (
            ("duel", "trainer-1", {"trainer": 1, "hearts": 2, "stars": 3}),
            ["Quick duel", "Against Ida: Simple past", "Hearts left: 2 · Stars: 3"],
        ),
        (("duel", "trainer-7", {}), ["Quick duel", "Against trainer 7", ""]),
        (
            ("hangman", "clock-90", {"solved": 2, "group": "=Pets"}),
            ["Hangman", "Against the clock: 90 s", "Words solved: 2 · Topic: Pets"],
        ),
        (("versus", "computer", {"won": False}), ["Tug of war", "Against the computer", "Not won"]),
        (("labrun", "90", {"medals": []}), ["Lab run", "Against the clock: 90 s", ""]),
        (("island", "", {"area": 1}), ["Island adventure", "", "Area: Lighthouse Bay"]),
        (("chess", "blitz-5", {"elo_gain": 3}), [OTHER, OTHER, OTHER]),
    ],
)
def test_a_round_is_told_in_words(database, stored, said):
    assert exported(database, *stored) == said


def test_the_words_are_in_the_cabinets_language(database):
    said = exported(database, "hangman", "sudden-death", {}, "de")
    assert said == ["Wörterraten", "Alles oder nichts", ""]


def test_an_answer_names_its_game(database):
    school = School(database).stock(pack_text())
    school.visit(school.enrol("Mia"), (0, "went"))
    assert rows(files(database)["answers.csv"])[0]["Game"] == "Quick duel"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_all_that_a_game_records_has_words(room, game):
    def recorded():
        query = "SELECT details FROM rounds WHERE details != '{}'"
        return room.database.run(query).fetchone()

    def until_recorded(moves):
        for move in moves:
            if recorded() or isinstance(room.scene, Result):
                return
            yield move

    room.open_game(room.enrol("Mia"), room.stock(island_pack(3)).key, game)
    room.do(until_recorded(game.autoplay(room.stage, AutoInput(Random(1), pace=1))))
    (row,) = rows(files(room.database)["rounds.csv"])
    assert json.loads(recorded()[0])
    assert (row["Game"], OTHER in row["Mode"] + row["Details"]) == (game.title, False)


def test_modes_and_details_that_a_game_may_record_have_words():
    groups = (hangman.ALL_GROUPS, hangman.RANDOM_GROUP, hangman.CLASS_GROUPS)
    said = [GAME_WORDS["hangman"].mode(mode, (), _) for mode in hangman.Mode]
    said += [GAME_WORDS["hangman"].details({"group": group}, _) for group in groups]
    said += [GAME_WORDS["labrun"].mode(mode_of(s), (), _) for s in settings.RUN_SECONDS.choices]
    said += [GAME_WORDS["versus"].mode("pupil", (), _), game_words.form_name(LETTERS, _)]
    assert not [text for text in said if OTHER in text or "[" in text]
    assert GAME_WORDS["labrun"].details({"medals": ["boss"]}, _) == "Medals: Octopus tamer"
