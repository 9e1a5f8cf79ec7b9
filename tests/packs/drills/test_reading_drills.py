"""What a teacher types after RECHNEN, and what the cabinet makes of it."""

import pytest

from kiosk.base.i18n import translator
from kiosk.packs import limits
from kiosk.packs.lumara.writing import as_text
from kiosk.packs.model import Form
from kiosk.packs.question_matching import match_questions
from kiosk.packs.reading import read_pack
from kiosk.storage.packs.identity import with_ids
from tests.packs.drills.sums import pack_text, questions_of, reading_of


def sums(*lines, language="de"):
    return [q.prompt.replace("?", q.answer) for q in questions_of(*lines, language=language)]


def said(reading):
    found = [p for p in reading.problems if p.kind.code != "few-questions"]
    return [(p.kind.code, p.line, p.message(translator("en"))) for p in found]


def test_the_times_tables_become_81_questions_to_choose_and_to_type():
    reading = reading_of("{2..10} × {2..10}")
    questions = reading.pack.questions()
    assert reading.sure
    assert not reading.problems
    assert [(q.prompt, q.answer) for q in questions] == [
        (f"{a} × {b} = ?", str(a * b)) for a in range(2, 11) for b in range(2, 11)
    ]
    assert {(q.forms, q.any_number_form, q.line) for q in questions} == {
        ((Form.CHOICE, Form.TYPED), True, 10)
    }


@pytest.mark.parametrize(
    "line",
    [
        "{2..20}*{2..20}",
        "{ 2 ... 20 } x {2…20} =",
        "{2-20} X {2 – 20} = ?",
        "{2 bis 20}\u00a0× {von 2 bis 20} = ___",
        "{20..2} ✕ {2, 3, ..., 20}",
        "({2 to 20}) × {2..20..1}",
    ],
)
def test_another_way_of_typing_gives_the_same_sample(line):
    assert questions_of(line) == questions_of("{2..20} × {2..20}")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("2 + 3 · 4", "2 + 3 · 4 = 14"),
        ("20 – 6 - 4", "20 − 6 − 4 = 10"),
        ("24 ÷ 4 ÷ 2", "24 ÷ 4 ÷ 2 = 3"),
        ("24/4", "24 : 4 = 6"),
        ("2(3+4)", "2 × (3 + 4) = 14"),
        ("12 ☹2+2)", "12 : (2 + 2) = 3"),
        ("2^3^2", "2^(3²) = 512"),
        ("2**10", "2¹⁰ = 1024"),
        ("-3²", "−3² = -9"),
        ("{-3}²", "(−3)² = 9"),
        ("2^-3", "2⁻³ = 1/8"),
        ("10⁻³", "10⁻³ = 0,001"),
        ("5 - -3", "5 − (−3) = 8"),
        ("0.1 + 0,2", "0,1 + 0,2 = 0,3"),
        ("7,0 : 2", "7 : 2 = 3,5"),
        ("1/2 - 3/4", "1/2 − 3/4 = -1/4"),
        ("3 : 1/2", "3 : 1/2 = 6"),
        ("1 / 2 + 1 / 4", "1/2 + 1/4 = 3/4"),
        ("1½ + ¾", "1 1/2 + 3/4 = 2 1/4"),
        ("-1 1/2 × 2", "−1 1/2 × 2 = -3"),
        ("(2/3)^2", "(2/3)² = 4/9"),
        ("1/4 + 0,5", "1/4 + 0,5 = 0,75"),
        ("15% of 50", "15 % von 50 = 7,5"),
        ("{10 %} de 80 + 1", "10 % von 80 + 1 = 9"),
        ("100 : 10 % von 50", "100 : (10 % von 50) = 20"),
        ("3/4 von 20", "3/4 von 20 = 15"),
        ("1.000 + 1 000 000", "1000 + 1000000 = 1001000"),
    ],
)
def test_a_single_sum(line, expected):
    assert sums(line) == [expected]


def test_an_english_pack_has_points_and_its_own_words():
    assert sums("12,5 % von 1,000", "9,0 / 2", language="en") == [
        "12.5 % of 1000 = 125",
        "9 ÷ 2 = 4.5",
    ]


@pytest.mark.parametrize(
    ("braces", "numbers", "is_unclear"),
    [
        ("{2,5,10}", "2 5 10", False),
        ("{2 5 10}", "2 5 10", False),
        ("{100,200}", "100 200", False),
        ("{0,5; 1,5}", "0,5 1,5", False),
        ("{0,5, 1,5}", "0,5 1,5", False),
        ("{0.5,1.5}", "0,5 1,5", False),
        ("{0,8..1,1}", "0,8 0,9 1 1,1", False),
        ("{0..0,2}", "0 0,1 0,2", False),
        ("{1..3,10}", "1 2 3 10", False),
        ("{1..2,7..8}", "1 2 7 8", False),
        ("{1..3, 2..4}", "1 2 3 4", False),
        ("{-1-1}", "−1 0 1", False),
        ("{10, 20, … 40}", "10 20 30 40", False),
        ("{0,5..1,6 Schritt 0,5}", "0,5 1 1,5", False),
        ("{½, 1/4}", "1/4 1/2", False),
        ("{2,5}", "2 5", True),
        ("{0,5}", "0,5", True),
        ("{0,5,1,5}", "0 1 5", True),
        ("{2,5, 10}", "2,5 10", True),
        ("{1..1,2}", "1 1,1 1,2", True),
        ("{1.500}", "1500", True),
    ],
)
def test_commas_in_braces_are_read_as_meant_or_get_a_tip(braces, numbers, is_unclear):
    reading = reading_of(f"{braces} + 1")
    assert [q.prompt.split()[0] for q in reading.pack.questions()] == numbers.split()
    assert [code for code, *_ in said(reading)] == ["unclear-number"] * is_unclear


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("__import__('os')", "bad-drill", "not understood from “__import__"),
        ("{2..10} ×", "bad-drill", "ends after"),
        ("2..10 × 7", "bad-drill", "curly brackets"),
        ("{2..10 × 7", "bad-drill", "no partner"),
        ("(2 + 3 × 7", "bad-drill", "no partner"),
        ("{a..z} × 7", "bad-drill", "“{a..z}” is no range"),
        ("{1, 2, 4, ..., 64} × 7", "bad-drill", "is no range"),
        ("7 × 8 = 56", "bad-drill", "Remove “= 56”"),
        ("200 + 10 %", "bad-drill", "10 % of 50"),
        ("3/4^2", "bad-drill", "two ways"),
        ("{1..10}", "bad-drill", "nothing to work out"),
        ("{1..9} : 0", "no-sums", "by zero"),
        ("{1..9} : 10", "no-sums", "comes out even"),
        ("{1..999} - {1000..999999}", "no-sums", "below zero"),
        ("9^9^9^9", "no-sums", "15 digits"),
        ("4^0,5", "no-sums", "exponents"),
        ("1 5/4 + 1", "no-sums", "mixed number"),
        ("{1..99999999999999999999} + 1", "too-long", "15 digits"),
        ("(" * 200 + "1+1" + ")" * 200, "too-long", "brackets"),
        ("1+" * 200 + "1", "too-long", "20 numbers"),
        ("{" + "1;" * 200 + "} + 1", "too-long", "entries after RECHNEN"),
        ("1+" * 100_000, "too-long", "Shorten it to 600"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_left_out_with_its_place_and_cause(line, code, words):
    reading = reading_of(line, "1 + 1")
    ((found, place, message),) = said(reading)
    assert (found, place, len(reading.pack.questions())) == (code, 10, 1)
    assert words in message


def test_what_is_left_out_or_may_surprise_gets_a_tip():
    reading = reading_of("2^{1..100}", "{0,1..0,9} : 3")
    assert [found[:2] for found in said(reading)] == [
        ("sums-left-out", 10),
        ("endless-decimal", 11),
    ]
    assert "0,1 : 3 = 1/30" in said(reading)[1][2]


def test_too_many_lines_or_questions_refuse_the_pack_at_their_line(monkeypatch):
    reading = reading_of(*["1 + 1"] * 5000)
    assert [found[:2] for found in said(reading)] == [("too-many-questions", 10 + limits.DRILLS)]
    monkeypatch.setattr(limits, "QUESTIONS", 250)
    reading = reading_of(*(f"{{1..100}} + {n}" for n in range(9)))
    assert (reading.pack, said(reading)[0][:2]) == (None, ("too-many-questions", 12))


def test_a_search_that_finds_nothing_ends(monkeypatch):
    monkeypatch.setattr("kiosk.packs.drills.sampling.MOST_STEPS", 10_000)
    monkeypatch.setattr("kiosk.packs.drills.questions._MOST_STEPS_IN_A_PACK", 25_000)
    odd = "({1..1000000} × 2 + 1) : 2"
    assert "met no sum" in said(reading_of(odd, "1 + 1"))[0][2]
    assert [found[:2] for found in said(reading_of(*[odd] * 50))] == [("slow-drills", 12)]


def test_a_sum_from_two_lines_is_one_question_and_a_written_one_comes_first():
    written = ["FRAGE: 3·7 =", "ANTWORT: 21", "ERKLÄRUNG: Drei Wochen."]
    reading = reading_of("{2..4} × 7", *written, "{4..5} · 7")
    assert not said(reading)
    assert [q.prompt for q in reading.pack.questions()] == [
        "2 × 7 = ?",
        "4 × 7 = ?",
        "3·7 =",
        "5 · 7 = ?",
    ]


def test_two_trainers_may_share_sums_and_their_records():
    reading = read_pack(pack_text(["{2..10} × 7"], ["{2..10} × {2..10}"]).encode())
    pack = with_ids(reading.pack, {}, {}, ())
    assert not said(reading)
    assert [len(topic.questions) for topic in pack.topics] == [9, 81]
    assert len({q.id for q in pack.questions()}) == 81


def test_a_key_below_a_drill_does_not_change_the_question_above_it():
    reading = reading_of("FRAGE: Wie?", "ANTWORT: so", "1 + 1", "ERKLÄRUNG: Zähle.")
    assert not reading.pack.questions()[0].explanation
    assert [found[:2] for found in said(reading)] == [("no-question", 13)]


def test_a_file_of_nothing_but_drills_is_told_what_it_lacks():
    reading = read_pack(b"RECHNEN: {2..10} * {2..10}\nRECHNEN: {2..10} + 1\nRECHNEN: {2..10} + 2")
    assert reading.pack is None
    assert {"no-title", "no-trainer", "question-outside"} <= {code for code, *_ in said(reading)}


def test_a_drill_outside_a_trainer_is_reported():
    reading = read_pack(("DRILL: 1 + 2\n" + pack_text(["1 + 1"])).encode())
    assert [found[:2] for found in said(reading)] == [("question-outside", 1)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("7 × {2..8}", "7 × {3..9}"),
        ("{1..6} × {1..6}", "{1..6} + {1..6}"),
        ("{1..9} × 0", "{11..19} × 0"),
        ("1^{2..5}", "1^{6..9}"),
        ("{-5..-1}³", "-{1..5}³"),
        ("{1..9} + 2 × 1", "({1..9} + 2) × 1"),
        ("{1..9}² + 1", "{12, 22, 32} + 1"),
        ("{0,1..0,9} + 1", "{1..9} + 1"),
        ("{11..14}/5 × 2", "1 {1..4}/5 × 2"),
    ],
)
def test_after_an_edit_no_sum_inherits_the_record_of_another(before, after):
    old = with_ids(reading_of(before).pack, {}, {}, ()).questions()
    known = {q.id: q for q in old}
    new = with_ids(reading_of(after).pack, known, {}, old).questions()
    kept = {q.prompt for q in old} & {q.prompt for q in new}
    assert {(known[q.id].prompt, q.prompt) for q in new if q.id in known} == {(p, p) for p in kept}


def test_another_sign_for_times_keeps_the_records():
    old = with_ids(reading_of("{2..20} × {2..9}").pack, {}, {}, ()).questions()
    edited = reading_of("{2..20} · {2..9}").pack
    new = with_ids(edited, {q.id: q for q in old}, {}, old).questions()
    assert [q.id for q in new] == [q.id for q in old]


def test_a_converted_pack_has_the_same_questions():
    pack = reading_of("{1..5}/6 + 1 1/2", "{-3..3} · 0,5", "{2..5}^3", "10 % von {5..9}").pack
    assert read_pack(as_text(pack).encode()).pack.digest() == pack.digest()


@pytest.mark.parametrize(
    ("braces", "numbers", "tips"),
    [
        ("{2, 4, 6 ... 10}", "2 4 6 8 10", 0),
        ("{10,20,30…50}", "10 20 30 40 50", 0),
        ("{0,5; 1; 1,5 ... 2,5}", "0,5 1 1,5 2 2,5", 0),
        ("{10, 20 ... 40}", "10 20 30 40", 1),
        ("{1, 3..5}", "1 3 4 5", 1),
        ("{2, 5..7}", "2 5 6 7", 0),
        ("{1, 2..4}", "1 2 3 4", 0),
    ],
)
def test_a_list_counts_on_without_a_comma_before_its_dots(braces, numbers, tips):
    reading = reading_of(f"{braces} + 1")
    assert [q.prompt.split()[0] for q in reading.pack.questions()] == numbers.split()
    assert [code for code, *_rest in said(reading)] == ["unclear-number"] * tips


@pytest.mark.parametrize(
    ("line", "language", "sign"), [("56 : 8", "de", "·"), ("7²", "de", "·"), ("56 : 8", "en", "×")]
)
def test_an_explanation_multiplies_with_the_sign_of_the_language(line, language, sign):
    (question,) = questions_of(line, language=language)
    assert set(question.explanation) & set("·×") == {sign}


def test_another_sign_for_dividing_keeps_the_records():
    before, after = (questions_of(f"{{14..70}} {sign} 7") for sign in ":÷")
    assert list(match_questions(before, after, [])) == list(zip(before, after, strict=True))
