"""The wrong options that a list gets when it is imported."""

from dataclasses import replace
from random import Random

import pytest

from kiosk.base.folders import examples_folder
from kiosk.learning.judging import judge_written
from kiosk.packs.reading import read_file, read_pack
from kiosk.storage.database import Database
from kiosk.storage.packs.changes import changes_by
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.stick_import import import_packs
from tests.packs.imports.reading import imported, questions
from tests.packs.test_search import stick
from tools.blind_guessing import LIMIT, as_a_table, measure

VERBS = "Infinitive;Simple past;Past participle\ngo;went;gone\nsee;saw;seen\neat;ate;eaten\n"
VERBS += "buy;bought;bought\n"
STORED_ID, STORED_OPTIONS = (
    "import-d575c17821858008",
    {
        "go (Simple past)": ("bought", "ate", "saw"),
        "go (Past participle)": ("seen", "bought", "eaten"),
        "see (Simple past)": ("ate", "bought", "went"),
        "see (Past participle)": ("gone", "eaten", "bought"),
        "eat (Simple past)": ("saw", "bought", "went"),
        "eat (Past participle)": ("seen", "bought", "gone"),
        "buy (Simple past)": ("went", "ate", "saw"),
        "buy (Past participle)": ("gone", "seen", "eaten"),
    },
)
"""What a release that only borrowed other rows' answers made of VERBS."""


def options(text):
    reading = imported(text)
    assert not any(judge_written(q, wrong).right for q in questions(reading) for wrong in q.wrong)
    return {question.prompt: set(question.wrong) for question in questions(reading)}


def test_a_verb_stands_among_its_own_forms():
    made = options(VERBS + "learn;learnt;learnt\nshrink;shrank;shrunk\nbe;was/were;been\n")
    assert made["buy (Simple past)"] > {"buy", "buyed"}
    assert made["go (Simple past)"] == {"gone", "go", "goed"}
    assert "learned" not in made["learn (Simple past)"]
    assert "shrunk" not in made["shrink (Simple past)"]


def test_a_translation_is_no_form_of_its_prompt_and_a_cognate_may_be_right():
    made = options("hart, fest;hard\nbeginnen;start\nanfangen;begin\nalt;old\nneu;new\nrot;red")
    assert made["hart, fest"] < {"start", "begin", "old", "new", "red"}
    assert made["beginnen"] < {"hard", "old", "new", "red"}


def test_a_word_with_the_same_root_may_be_right():
    made = options("lassen;let\nverlassen;leave\nalt;old\nneu;new\nrot;red")
    assert made["lassen"] == made["verlassen"] == {"old", "new", "red"}


def test_a_conjugated_verb_stands_among_its_other_persons():
    made = options(
        "Person;être;aller;parler\nje;suis;vais;parle\ntu;es;vas;parles\nil;est;va;parle\n"
        "nous;sommes;allons;parlons\nvous;êtes;allez;parlez\nils;sont;vont;parlent\n"
    )
    assert len(made["être (je)"]) == 3
    assert made["être (je)"] < {"es", "est", "sommes", "êtes", "sont"}


def test_a_new_line_changes_few_options_and_a_second_reading_none():
    rng = Random(1)
    words = ["".join(rng.choices("abdeiklmnorstu", k=rng.randint(5, 9))) for _word in range(202)]
    lines = [f"{a};{b}\n" for a, b in zip(words[::2], words[1::2], strict=True)]
    before, after = options("".join(lines[1:])), options("".join(lines))
    assert all(len(wrong) == 3 for wrong in before.values())
    assert sum(after[prompt] != wrong for prompt, wrong in before.items()) <= 12
    assert options("".join(lines)) == after


def test_a_teachers_options_stay():
    text = "Question;Answer;Wrong 1;Wrong 2\nBiggest planet?;Jupiter;Moon;a cheese\n"
    text += "".join(
        f"Planet number {n}?;{name};;\n"
        for n, name in enumerate(["Mercury", "Venus", "Earth", "Mars"], 1)
    )
    own, *_rest = questions(imported(text))
    assert own.wrong == ("Moon", "a cheese")


@pytest.mark.parametrize("name", ["french-1", "spanish-1"])
def test_looks_do_not_give_an_imported_answer_away(name):
    table = as_a_table(read_file(examples_folder() / f"{name}.txt").pack)
    count, scores = measure(table, deals=1)["own"]
    assert count == 80
    assert max(scores.values()) <= LIMIT


def test_a_pack_with_older_options_keeps_its_questions_when_its_file_is_read_again(tmp_path):
    reading = read_pack(VERBS.encode(), "Verbs")
    older = reading.pack.with_questions(lambda q: replace(q, wrong=STORED_OPTIONS[q.prompt]))
    assert f"import-{older.digest()[:16]}" == STORED_ID != reading.pack.id
    with Database(tmp_path / "data") as database:
        library = Library(database)
        library.add(replace(reading, pack=replace(older, id=STORED_ID)), "Verbs.csv")
        (listing,) = library.catalogue()
        stored = library.load(listing.revision)
        assert not changes_by(library, replace(reading.pack, id=STORED_ID)).are_large

        report = import_packs(library, stick(tmp_path / "s", {"packs/Verbs.csv": VERBS}))
        assert [arrival.status for arrival in report.arrivals] == ["updated"]
        (now,) = library.catalogue()
        assert now.key == STORED_ID
        ids = [(q.prompt, q.id) for q in library.load(now.revision).questions()]
        assert ids == [(q.prompt, q.id) for q in stored.questions()]
        assert {
            q.prompt: q.wrong for q in library.load(listing.revision).questions()
        } == STORED_OPTIONS
