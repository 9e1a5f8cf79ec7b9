"""Texts over several lines, and `Q:` and `A:`, in a pack made from the template."""

import textwrap

import pytest

from kiosk.base.i18n import translator
from kiosk.packs.reading import read_pack
from tests.packs.imports.documents import WordFile
from tests.samples import codes, pack_text, read, short_pack, trainer

NILE = "QUESTION: Which river flows through Cairo?\nANSWER: Nile\n"
NEXT = "QUESTION: Which sea is red?\nANSWER: Red Sea\n"


def digest(text):
    reading = read(text)
    return reading.pack.digest(), codes(reading)


@pytest.mark.parametrize(
    "lines",
    [
        "QUESTION: Which river flows¶through Cairo?\nANSWER: Nile",
        "QUESTION:¶Which river¶flows through¶Cairo?\nANSWER: Nile",
        "5. QUESTION: Tom has 3 pears.¶How many are left?\nANSWER: 3",
        "QUESTION: Which is the¶longest river: Nile or Rhine?\nANSWER: Nile",
        "QUESTION: What is the¶name of the river?\nANSWER: Nile",
        "QUESTION: Put them in¶order: smallest first\nORDER: ant | cat | cow",
        "QUESTION: Cairo lies on the¶____.\nANSWER: Nile",
        "QUESTION: Build it.\nSENTENCE: Nepal and China share¶Mount Everest.",
        NILE + "WRONG: Rhine | Po |¶Amazon",
        NILE + "WRONG: Rhine | Po¶| Amazon",
        NILE + "EXPLANATION: It flows north through¶Egypt.¶It is long.",
        NILE + "EXPLANATION: It flows¶north\n\nPICTURE: 🐈\nQUESTION: Who?\nANSWER: cat",
        "PICTURE: 🐕\n" + NILE + "EXPLANATION: It¶flows¶north.\nSPEAK: Nile\n\n" + NEXT,
        "WIN: You know your¶rivers!\n" + NILE,
    ],
)
def test_a_plain_continuation_gives_the_clean_file(lines):
    broken, clean = (short_pack(f"{lines.replace('¶', gap)}\n{NEXT}") for gap in "\n ")
    assert digest(broken) == digest(clean)
    assert not codes(read(broken), "skipped")


@pytest.mark.parametrize("width", [66, 72, 76])
def test_a_mail_program_may_wrap_every_line(width):
    long = "the long river that flows from the middle of Africa through the desert to the sea"
    lines = (
        f"QUESTION: What is {long}?\nANSWER: {long}\nWRONG: not {long} | b | c\n"
        f"EXPLANATION: It is {long}. And so is {long}.\n"
    )
    text = pack_text(trainer(1, lines, topic=long, lines=f"HALLO: {long}\n"), header="KURZ: ja")
    wrapped = "\n".join(textwrap.fill(line, width) for line in text.split("\n"))
    assert digest(wrapped) == digest(text)


def test_enter_in_a_word_file_continues_too():
    text = short_pack(NILE)
    document = WordFile(*text.replace("flows ", "flows\n").split("\n"))
    assert read_pack(document.saved()).pack.digest() == read(text).pack.digest()


@pytest.mark.parametrize(
    ("lines", "key"),
    [
        ("QUESTION: Largest ocean?\nANSWER: Pacific\nOcean", "ANTWORT"),
        (NILE + "WRONG: Rhine | Rio\nGrande | Po", "FALSCH"),
        ("QUESTION: Which river flows\n\nthrough Cairo?\nANSWER: Nile", "FRAGE"),
        ("QUESTION: Which flows through\nEgypt: Nile or Po?\nANSWER: Nile", "FRAGE"),
        ("QUESTION: Which is longer?\nA: Nile\nB: Po\nANSWER: A", "FRAGE"),
        ("QUESTION: Which is longer?\nA: Nile\nB: Po", "FRAGE"),
        (NILE + "EXPLANATION: It flows through\nEgypt", "ERKLÄRUNG"),
    ],
)
def test_an_unclear_line_leaves_its_question_out_and_is_named(lines, key):
    reading = read(short_pack(f"{lines}\n{NEXT}"))
    assert [question.answer for question in reading.pack.questions()] == ["Red Sea"]
    (problem,) = (own for own in reading.problems if own.severity == "skipped")
    assert f"may be the rest of {key}," in problem.message(translator("en"))


@pytest.mark.parametrize(
    "lines",
    [
        NILE + "# Seas\n",
        NILE + "\nSeas of the world\n",
        NILE + "\nask about this one\n",
        NILE + "----------\n",
        NILE + "--- Seas ---\n",
        NILE + "Source: atlas\n",
        NILE.replace("?\n", "?\nHINT: in Africa\n"),
        NILE.replace("?\n", "?\n# from the atlas\n"),
    ],
)
def test_remarks_and_headings_change_no_question(lines):
    assert read(short_pack(lines + NEXT)).pack.digest() == digest(short_pack(NILE + NEXT))[0]


@pytest.mark.parametrize(
    ("question", "answer"),
    [("Q:", "A:"), ("F:", "A:"), ("q1:", "a1:"), ("Q:", "ANSWER:"), ("1. QUESTION:", "A:")],
)
def test_initials_stand_for_question_and_answer(question, answer):
    clean = NILE + "WRONG: Po | Rhine | Amazon\n" + NEXT
    short = clean.replace("QUESTION:", question).replace("ANSWER:", answer)
    assert digest(short_pack(short.replace("flows ", "flows\n"))) == digest(short_pack(clean))


def test_lettered_options_below_an_initial_are_not_taken_for_the_answer():
    reading = read(short_pack(NEXT + "\nQ: Which is longer?\nA: Po\nB: Nile\n"))
    assert [question.answer for question in reading.pack.questions()] == ["Red Sea"]
