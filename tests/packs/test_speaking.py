"""What is said for a text, in which language, and what a dictation makes of a list."""

from dataclasses import replace
from itertools import count

import pytest

from kiosk.base.folders import examples_folder
from kiosk.packs.import_options import Direction, ImportOptions
from kiosk.packs.model import Form, Question
from kiosk.packs.reading import read_pack
from kiosk.packs.speaking.detection import languages_in
from kiosk.packs.speaking.dictation import Recipe, Side, dictation_of, offers_of
from kiosk.packs.speaking.pack_languages import PackLanguages
from kiosk.packs.speaking.questions import prompt_aloud
from kiosk.packs.speaking.wording import utterance_of
from tests.samples import playable

GERMAN = "die Gabel|der Löffel|das Hotel|die Hand|leihen|ängstlich|der Nachbar|das Gift|bald"
SIDES = {
    "en": "fork|spoon|hotel|hand|to lend sb. sth.|afraid, scared|neighbour|poison|soon",
    "fr": "la fourchette|la cuillère|l'hôtel|la main|prêter|peureux|le voisin|le poison|bientôt",
    "es": "el tenedor|la cuchara|el hotel|la mano|prestar|miedoso|el vecino|el veneno|pronto",
    "la": "furca|cochlear|hospitium|manus|commodare|timidus|vicinus|venenum|mox",
    "other": "вилка|ложка|отель|рука|одолжить|робкий|сосед|яд|скоро",
}


def numbered(pack):
    numbers = count()
    return pack.with_questions(lambda question: replace(question, id=str(next(numbers))))


def vocabulary(foreign, direction=Direction.FORWARD):
    rows = zip(GERMAN.split("|"), SIDES[foreign].split("|"), strict=True)
    text = "".join(f"{ours}\t{theirs}\n" for ours, theirs in rows)
    options = ImportOptions(direction=direction)
    return numbered(read_pack(text.encode(), "Unit 3", "de", options=options).pack)


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("en", "I ___ (try) to… go", "I | try to | go"),
        ("es", "¿___ está 🐶?", "| está?"),
        ("de", "Berechne: 4,2 : 10 · 3", "Berechne: 4,2 geteilt durch 10 mal 3"),
        ("de", "1/2 + 3/4 − 24/36", "ein halb plus 3 Viertel minus 24 durch 36"),
        ("de", "3 · (4 + 5)", "3 mal Klammer auf, 4 plus 5, Klammer zu"),
        ("en", "1 1/2 + 5/12 = ?", "1 and one half plus 5 twelfths equals?"),
        ("en", "−2² − (−4)", "minus 2 squared minus minus 4"),
        ("en", "(−2)³", "open bracket, minus 2, close bracket to the power of 3"),
        (
            "de",
            "((1 + 4) × 2 − 1) : 3",
            "Klammer auf, Klammer auf, 1 plus 4, Klammer zu mal 2 minus 1, Klammer zu"
            " geteilt durch 3",
        ),
        ("fr", "12 cm² et -5 °C", "12 centimètres carrés et moins 5 °C"),
        ("en", "7-3=", "7 minus 3 equals"),
        ("en", "1914-1918 at 12:30, 5 km/h", "1914-1918 at 12:30, 5 km/h"),
        (
            "en",
            r"\(\frac{3}{4} + x^2 - 2^{10}\)",
            "3 quarters plus x squared minus 2 to the power of 10",
        ),
        ("en", r"Solve \(\frac{x+1}{2}=3\) for x.", "Solve | for x."),
        ("en", r"\(\sqrt{16}\)", "the square root of 16"),
        ("de", "<", "ist kleiner als"),
        ("en", "to give sb. sth.", "to give somebody something"),
        ("de", "Was heißt кошка auf Deutsch?", "Was heißt | auf Deutsch?"),
        ("de", "قطة", ""),
    ],
)
def test_signs_become_words_and_what_cannot_be_said_becomes_a_pause(language, text, said):
    assert " ".join(part.text or "|" for part in utterance_of(text, [language])) == said


@pytest.mark.parametrize("foreign", SIDES)
def test_each_side_of_a_list_has_its_language_in_both_directions(foreign):
    pack = vocabulary(foreign, Direction.BOTH)
    found = languages_in(pack)
    for question in pack.questions():
        sides = ("de", foreign) if question.prompt in GERMAN.split("|") else (foreign, "de")
        assert (found[question.id].prompt[0], found[question.id].answer) == sides


@pytest.mark.parametrize(
    ("file", "start", "said"),
    [
        ("english-6", "„vor zwei Tagen“", [("vor zwei Tagen", "de"), ("two days", "en")]),
        (
            "english-6",
            'Write the simple past of "sleep"',
            [("Write the simple past of sleep.", "en")],
        ),
        (
            "french-1",
            "Präsens: Elle",
            [("Präsens", "de"), ("Elle", "fr"), ("chercher son sac.", "fr")],
        ),
        ("spanish-1", "„meine Eltern“", [("meine Eltern", "de"), ("padres", "es")]),
    ],
)
def test_a_prompt_changes_its_language_where_the_teacher_does(file, start, said):
    pack = playable(examples_folder() / f"{file}.txt")
    question = next(q for q in pack.questions() if q.prompt.startswith(start))
    languages = PackLanguages(pack.language, languages_in(pack))
    assert [part for part in prompt_aloud(question, languages, spelling=False) if part.text] == said


@pytest.mark.parametrize("direction", [Direction.FORWARD, Direction.BACKWARD])
@pytest.mark.parametrize(
    ("prompt", "answer", "language"),
    [
        ("Hau___", "s", "de"),
        ("Hau___", "Haus", "de"),
        ("H_u_", "das Haus", "de"),
        ("W_ss_r", "a, e", "de"),
        ("Schu…e", "l", "de"),
        ("hou___", "se", "en"),
        ("Ergänze: fr_ _nd", "ie", "en"),
        ("___ife (das Messer)", "knife", "en"),
        ("She play___ tennis.", "s", "en"),
    ],
)
def test_a_word_with_a_gap_and_its_answer_have_the_language_of_the_whole_word(
    direction, prompt, answer, language
):
    pack = vocabulary("en", direction)
    gapped, topic = Question(prompt, (answer,), (Form.TYPED,), id="gap"), pack.topics[0]
    pack = replace(pack, topics=(replace(topic, questions=(*topic.questions, gapped)),))
    found = languages_in(pack)["gap"]
    assert (found.prompt[prompt.count(":")], found.answer) == (language, language)


def test_technical_terms_stay_in_the_packs_language():
    found = languages_in(playable(examples_folder() / "science-6.txt")).values()
    assert {language for own in found for language in (*own.prompt, own.answer)} == {"de"}


def test_a_dictation_speaks_bare_words_with_clues_that_give_nothing_away():
    pack = vocabulary("en", Direction.BOTH)
    offers = [(offer.side, offer.language, offer.words) for offer in offers_of(pack, "de")]
    assert offers == [(Side.ANSWERS, "en", 9), (Side.PROMPTS, "de", 9)]
    questions = dictation_of(pack, Recipe("unit", Side.ANSWERS, "en")).questions()
    assert all((q.speak, q.speak_language) == (q.answer, "en") for q in questions)
    prompts = {q.speak: q.prompt.removeprefix("Schreibe, was du hörst.") for q in questions}
    assert len(prompts) == 9
    assert (prompts["to lend"], prompts["afraid"]) == (" (leihen)", " (ängstlich)")
    assert prompts["hotel"] == prompts["hand"] == ""


def test_without_a_clue_a_homophone_is_right_too_and_small_groups_are_joined():
    words = "# Language: English\n[Coast]\nsea\nsand\n[Farm]\nhorse\ncow\nR2-D2\nbarn\n"
    pack = numbered(read_pack(words.encode(), "Words").pack)
    (topic,) = dictation_of(pack, Recipe("words", Side.WORDS, "en")).topics
    assert topic.title == "Coast … Farm"
    assert [q.answers for q in topic.questions] == [
        ("sea", "see"), ("sand",), ("horse", "hoarse"), ("cow",), ("barn",),
    ]  # fmt: skip


def test_a_list_in_another_script_offers_only_its_german_side():
    assert [(offer.side, offer.language) for offer in offers_of(vocabulary("other"), "de")] == [
        (Side.PROMPTS, "de")
    ]


@pytest.mark.parametrize(
    ("prompt", "answer", "is_said"),
    [
        ("Schreibe als Wort: 40", "vierzig", False),
        ("Which number is 40?", "forty", False),
        ("Who was born in 40 BC?", "Cleopatra", True),
    ],
)
def test_a_number_is_not_read_where_its_word_is_the_answer(prompt, answer, is_said):
    question = Question(prompt, (answer,), ())
    said = prompt_aloud(question, PackLanguages("en"), spelling=False)
    assert any("40" in part.text for part in said) == is_said
