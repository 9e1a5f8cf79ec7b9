"""Which questions can be answered without their options."""

import pytest

from kiosk.packs.clues import needs_its_options
from kiosk.packs.model import Form, Question
from kiosk.packs.words import words_of
from tests.samples import read, short_pack

CHOICE, EITHER = (Form.CHOICE,), (Form.CHOICE, Form.TYPED)

NEED_OPTIONS = """\
Which of these metals rusts?
Which one of the following lays eggs?
Which of the rivers flows north?
Which word does not belong?
Which bird can’t fly?
Find the odd one out.
Which is spelled correctly?
Choose the correct spelling.
Which animal is a reptile?
Which is heavier?
Which number is prime?
Pick the verb.
All of these are fruits except:
We ___ to school yesterday.
Complete the sentence: I like ___.
Choose the correct word: She ___ tennis.
Definition: a [1] that lives in [2]. 1 → ?
Welches dieser Tiere legt Eier?
Welche der folgenden Städte liegt am Rhein?
In welchem dieser Länder liegt Rom?
Was davon schwimmt?
Was gehört nicht dazu?
Welches Wort ist richtig geschrieben?
Welches Tier ist kein Insekt?
Welches Tier ist ein Säugetier?
Kreuze die richtige Antwort an.
Gestern ___ wir im Zoo.
Der Hund … im Garten.
Lequel de ces animaux vole ?
Laquelle est une planète ?
Parmi ces villes, laquelle est en Suisse ?
Quel mot est bien orthographié ?
Quel animal n’est pas un oiseau ?
Trouve l’intrus.
Nous ___ au cinéma.
¿Cuál de estos animales vuela?
¿Cuál es un mamífero?
¿Qué palabra no pertenece al grupo?
¿Qué palabra está bien escrita?
Señala el intruso.
De los siguientes ríos, ¿cuál pasa por Toledo?
Mi hermana ___ en Madrid.
""".splitlines()

STAND_ALONE = """\
Which planet is closest to the sun?
Which is the longest river in Africa?
Which word means "very big"?
What is the plural of the following word: mouse
What do we call an animal that does not eat meat?
Which gas do we need to breathe?
The capital of Italy is ___.
She ___ (not like) fish.
Translate: "Which of these is yours?"
Welches Organ pumpt das Blut?
Welcher Fluss fließt durch Köln?
Wie heißt ein Tier, welches kein Fleisch frisst?
Ein Tier, das nur Pflanzen frisst, nennt man ___.
„nicht richtig“ = ___
Was ist H2O?
Welche Zahl ist das Doppelte von sechs?
Quelle est la capitale de la Belgique ?
Comment s’appelle l’organe dans lequel bat le sang ?
Le contraire de « grand » est ___.
Quel fleuve traverse Paris ?
¿Cuál es la capital de Perú?
¿Qué órgano bombea la sangre?
La cría de la vaca se llama ___.
Yo ___ (vivir) en Lima.
""".splitlines()


def asked(prompt, forms, answer="answer", wrong=("one", "other")):
    return Question(prompt, (answer,), forms, wrong)


@pytest.mark.parametrize("forms", [CHOICE, EITHER])
def test_the_wording_tells_whether_the_options_are_needed(forms):
    assert [p for p in NEED_OPTIONS if not needs_its_options(asked(p, forms))] == []
    assert [p for p in STAND_ALONE if needs_its_options(asked(p, forms))] == []


def test_vocabulary_is_translated_whatever_it_says():
    pairs = {"lequel": "which", "either … or": "o", "Which one is it?": "¿Cuál es?"}
    assert not any(needs_its_options(asked(p, EITHER, a)) for p, a in pairs.items())


@pytest.mark.parametrize(
    ("answer", "wrong"),
    [("It melts.", ("a", "b")), ("true", ("false", "unsure")), ("none of the above", ("a", "b"))],
)
def test_a_statement_or_a_verdict_is_no_word_to_guess(answer, wrong):
    assert needs_its_options(asked("Ice in the sun?", CHOICE, answer, wrong))


def test_hangman_leaves_them_out_but_trusts_a_question_without_options():
    text = short_pack(
        "FRAGE: Which of these swims?\nANTWORT: duck\nFALSCH: hen\nFALSCH: owl\n"
        "FRAGE: Bees make ___.\nANTWORT: honey\n"
    )
    assert [word.text for word in words_of(read(text).pack)] == ["honey"]
