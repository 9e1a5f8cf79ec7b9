import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.learning.judging import judge, judge_written
from kiosk.packs.model import Form
from kiosk.packs.reading import read_file
from kiosk.packs.spelling import fold
from tests.samples import EXAMPLES, question


def typed(answer, given):
    return judge(question(f"FRAGE: q\nANTWORT: {answer}\n"), Form.TYPED, given)


@pytest.mark.parametrize(
    ("answer", "given"),
    [
        ("New York", "  new   york "), ("x = 3", "x=3"), ("2+2", "2 + 2"), ("50 %", "50%"),
        ("5km", "5 km"), ("20 °C", "20°c"), ("l’école", "l'école"), ("l’école", "l´ école"),
        ("don't", "don`t"), ("Ça va ?", "ça va"), ("yes", "Yes!"), ("well", "well…"),
        ("¿Qué tal?", "qué tal"), ("Hola, ¿qué tal?", "hola, qué tal"), ("„Hi“", '"hi"'),
        ("« oui »", '"oui"'), ("−5", "-5"), ("1914–1918", "1914-1918"), ("sœur", "soeur"),
        ("soeur", "SŒUR"), ("5 µm", "5μm"), ("3,5", "3.5"), ("3.5", "3,5"), ("H₂O", "h2o"),
        ("12 m²", "12m2"), ("Ca²⁺", "ca2+"), ("10²", "10²"), ("5!", "5!"), ("5", "5."),
        ("e\u0301te\u0301", "été"), ("été", "e\u0301te\u0301"), ("?", "?"), ("...", " ... "),
        ("a ∙ b", "a∙b"), ("3 x 4", "3x4"), ("οδός", "ΟΔΌΣ"), ("Straße", "STRAẞE"),
    ],
)  # fmt: skip
def test_right(answer, given):
    assert typed(answer, given).right


@pytest.mark.parametrize(
    ("answer", "given"),
    [
        ("été", "ete"), ("Straße", "Strasse"), ("Tür", "tuer"), ("0,5", "0,50"), ("0,5", ".5"),
        ("because", "becuase"), ("because", "becase"), ("because", "becausse"), ("50 %", "50"),
        ("ice cream", "icecream"), ("à", "a"),
    ],
)  # fmt: skip
def test_a_near_miss_is_wrong(answer, given):
    verdict = typed(answer, given)
    assert (verdict.right, verdict.near) == (False, True)


@pytest.mark.parametrize(
    ("answer", "given"),
    [
        ("10²", "102"), ("2₃", "23"), ("5!", "5"), ("5", "5!"), ("-5", "5"), ("1 1/2", "11/2"),
        ("?", "!"), ("?", ""), ("–", "-"), (",", "."), ("a", " "), ("a", "?"), ("56", "57"),
        ("went", "goed"), ("is", "it"), ("3,5", "35"),
    ],
)  # fmt: skip
def test_wrong(answer, given):
    assert not typed(answer, given).right


@pytest.mark.parametrize(("answer", "given"), [("56", "57"), ("went", "goed"), ("is", "it")])
def test_another_answer_is_no_near_miss(answer, given):
    assert not typed(answer, given).near


def is_near(prompt, answer, given):
    return judge(question(f"FRAGE: {prompt}\nANTWORT: {answer}\n"), Form.TYPED, given).near


@pytest.mark.parametrize(
    ("prompt", "answer", "given"),
    [
        ("q", "lives", "live"), ("q", "live", "lives"), ("q", "lived", "lives"),
        ("q", "he plays golf", "he play golf"), ("q", "petite", "petit"), ("q", "hablo", "habla"),
        ("q", "dem Hund", "den Hund"), ("q", "swum", "swam"), ("q", "women", "woman"),
        ("q", "than", "then"), ("q", "house", "mouse"), ("q", "5 km", "5 cm"),
        ("q", "tomatoes", "tomatos"), ("q", "parlez", "parler"), ("q", "dogs", "dog's"),
        ("-ing form of (run)", "running", "runing"), ("___ (write)", "writing", "writeing"),
        ("___ (easy)", "easiest", "easyest"), ("___ (safe)", "safely", "safly"),
        ("q", "bought\nFALSCH: brought | buyed | buys", "Brought"),
        ("q", "perro\nERKLÄRUNG: Pero heißt „aber“.", "pero"),
        ("q", "está\nFALSCH: esta | estás | están", "ésta"), ("Setze den Akzent", "été", "ete"),
        ("Ayer él ___ (hablar).", "habló", "hablo"), ("Plural von Mutter", "Mütter", "Mutter"),
    ],
)  # fmt: skip
def test_a_real_error_is_no_near_miss(prompt, answer, given):
    assert not is_near(prompt, answer, given)


@pytest.mark.parametrize(
    ("prompt", "answer", "given"),
    [
        ("q", "lives", "lvies"), ("q", "lives", "livse"), ("q", "went", "wemt"),
        ("q", "house", "houuse"), ("q", "don't", "dont"), ("q", "because", "becausw"),
        ("___ (run)", "running", "runnign"), ("___ (think)", "thought", "thougt"),
        ("Vous ___ (écouter).", "écoutez", "ecoutez"), ("Plural von Mutter", "Mütter", "Muetter"),
        ("q", "días\nFALSCH: tardes | noches | años\nERKLÄRUNG: Mit Akzent.", "dias"),
        ("q", "5 Meter", "5 Metre"),
    ],
)  # fmt: skip
def test_a_slip_of_the_finger_is_a_near_miss(prompt, answer, given):
    assert is_near(prompt, answer, given)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_no_wrong_option_of_an_example_pack_is_a_near_miss(example):
    questions = read_file(example).pack.questions()
    assert [w for q in questions for w in q.wrong if judge(q, Form.TYPED, w).near] == []


def test_a_near_miss_marks_the_difference_to_the_nearest_answer():
    verdict = typed("summer\nAUCH RICHTIG: L’été", "l'ete")
    assert (verdict.solution, verdict.differences()) == ("L’été", ({2, 4}, {2, 4}))


def test_a_sentence_must_match_exactly():
    asked = question("FRAGE: q\nSATZ: Now we go.\nAUCH RICHTIG: We go now.\n")
    given = ["Now we go.", "We  go now.", "now we go.", "Now we go", "We go."]
    assert [judge_written(asked, text).right for text in given] == [True, True, *[False] * 3]


def test_options_that_differ_only_in_case_are_told_apart():
    asked = question("FRAGE: Cobalt?\nANTWORT: Co\nFALSCH: CO | Cb | Ko\n")
    assert [judge_written(asked, text).right for text in ("Co", "CO", "co")] == [True, False, False]


@settings(max_examples=500)
@given(st.text() | st.text("10²₂⁻ ,.!?¿'’-−=œßİςa%"))
def test_the_plainest_spelling_cannot_get_plainer(text):
    assert fold(fold(text)) == fold(text)


@pytest.mark.parametrize(
    ("laid", "marked"),
    [
        ("We goes to school today.", ["goes"]),
        ("We go school to today.", ["to"]),
        ("Today we go school.", []),
        ("Today we goes to school.", ["goes"]),
    ],
)
def test_misplaced_cards_are_marked_against_the_closest_right_sentence(laid, marked):
    asked = question(
        "FRAGE: q\nSATZ: We go to school today.\nAUCH RICHTIG: Today we go to school.\n"
        "EXTRA: goes\n"
    )
    places = judge(asked, Form.SENTENCE, laid).marks()[0]
    assert "".join(c if n in places else " " for n, c in enumerate(laid)).split() == marked
