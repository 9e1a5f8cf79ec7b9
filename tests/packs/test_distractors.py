from random import Random

import pytest

from kiosk.packs.reading import read_file
from kiosk.packs.wrong_options.distractors import as_choice
from tests.samples import EXAMPLES, playable, short_pack
from tools.blind_guessing import LIMIT, hits, measure


def options(*pairs, mistakes=(), seed=1):
    """The wrong options that the first question gets from the answers of the others."""
    text = "".join(
        f"FRAGE: {prompt}\n{answer if 'SATZ' in answer else 'ANTWORT: ' + answer}\n\n"
        for prompt, answer in pairs
    )
    questions = playable(short_pack(text)).questions()
    choice = as_choice(questions[0], questions, Random(seed), mistakes)
    return choice and set(choice.wrong)


def test_the_other_answers_of_the_topic_become_options():
    pairs = ("Hund", "dog"), ("Katze", "cat"), ("Maus", "mouse"), ("Kuh", "cow")
    assert options(*pairs) == {"cat", "mouse", "cow"}


@pytest.mark.parametrize(
    "unsafe",
    [("riesig", "Large"), ("weit", "wide\nAUCH RICHTIG: big"), ("groß", "tall"), ("3 + 4", "7")],
    ids=["accepted here", "shares an answer", "same prompt", "a number"],
)
def test_no_distractor_could_be_right_or_stands_out(unsafe):
    pairs = ("groß", "big\nAUCH RICHTIG: large"), ("klein", "small"), ("alt", "old"), unsafe
    assert options(*pairs) == {"small", "old"}


@pytest.mark.parametrize("same", ["1/2", "50 %", "0.50", "2/4", "50 cm"])
def test_the_same_number_in_another_form_is_no_distractor(same):
    assert options(("a", "0,5"), ("b", "3"), ("c", "4"), ("d", same)) == {"3", "4"}


@pytest.mark.parametrize("same", ["1.000", "1,000", "1 000"])
def test_the_same_number_with_grouped_thousands_is_no_distractor(same):
    assert options(("a", "1000"), ("b", "3"), ("c", "4"), ("d", same)) == {"3", "4"}


def test_one_distractor_is_too_few():
    assert options(("Hund", "dog"), ("Katze", "cat")) is None


WORDS = ("Flasche", "bottle"), ("Tafel", "bar"), ("Gabel", "fork"), ("Löffel", "spoon")
BORROWED = {answer for _prompt, answer in WORDS}
PLURAL = 'Write the plural of "strawberry".', "strawberries"
SENTENCE = "Er isst nicht.", "SATZ: He doesn't eat fish.\nEXTRA: don't | eats | eating"


def ever_offered(*pairs, mistakes=()):
    return set().union(*(options(*pairs, mistakes=mistakes, seed=seed) for seed in range(8)))


def test_a_plural_stands_beside_other_forms_of_its_word():
    assert options(PLURAL, *WORDS) == {"strawberry", "strawberrys", "strawberryes"}


def test_a_verb_gets_the_wrong_endings_of_the_other_verbs():
    other = "Präsens: Nous ___ (chanter).", "chantons\nFALSCH: chantez | chantent | chantes"
    offered = ever_offered(("Präsens: Elle ___ (danser).", "danse"), other, *WORDS)
    assert offered == {"danser", "dansez", "dansent", "danses"}


@pytest.mark.parametrize(
    ("prompt", "answer", "unfit"),
    [
        ("Past: I ___ (learn).", "learnt", "learned"),
        ("Past: I ___ (travel).", "travelled", "traveled"),
        ("Past: I ___ (light) it.", "lit", "lighted"),
        ('Plural: "cactus"', "cacti", "cactuses"),
        ("She ___ (play) golf.", "plays", "played"),
        ("Womit atmen Fische?", "Kiemen", "Kieme"),
        ("Farbe", "colour", "color"),
        ("Past: He ___ (rap).", "rapped", "raped"),
    ],
)
def test_a_form_that_could_be_right_or_is_rude_is_never_offered(prompt, answer, unfit):
    lender = "Present: He ___ (walk).", "walk\nFALSCH: walked | walkes | walking"
    assert unfit not in ever_offered((prompt, answer), lender, *WORDS, mistakes=[unfit])


@pytest.mark.parametrize("unsafe", [("riesig, groß", "huge"), ("dick", "the big")])
def test_a_shared_meaning_or_an_article_does_not_make_another_answer(unsafe):
    assert options(("groß", "big"), ("klein", "small"), ("alt", "old"), unsafe) == {"small", "old"}


def test_a_sentence_stands_beside_itself_with_extra_cards():
    expected = {"He don't eat fish.", "He doesn't eats fish.", "He don't eats fish."}
    assert options(SENTENCE) == expected


def test_a_question_without_extra_cards_stands_beside_questions():
    asking = ["Where is Ben?", "Who is that?", "What is it?", "How are you?"]
    sentences = [*asking, "Ben is here.", "It is red.", "I am fine."]
    pairs = [(f"Satz {n}", f"SATZ: {text}") for n, text in enumerate(sentences)]
    assert ever_offered(*pairs) == set(asking[1:])


def test_a_fraction_stands_beside_fractions_of_other_values():
    offered = ever_offered(("Kürze 2/4", "1/2"), ("3 + 4", "7"), mistakes=["3/6"])
    assert all("/" in text for text in offered)
    assert offered.isdisjoint({"2/4", "3/6"})


@pytest.mark.parametrize(
    ("asked", "mistake", "shown"),
    [
        (("Messer", "knife"), "SPOON", "spoon"),
        (PLURAL, "Strawberry's", "strawberry's"),
        (("7 · 8", "56"), "63", "63"),
        (("0,3 · 0,4", "0,12"), "0.7", "0,7"),
        (SENTENCE, "He doesn't eating fish.", "He doesn't eating fish."),
    ],
)
def test_a_common_mistake_is_always_offered(asked, mistake, shown):
    assert all(shown in options(asked, *WORDS, mistakes=[mistake], seed=n) for n in range(8))


@pytest.mark.parametrize(
    ("asked", "mistakes"),
    [
        (("Hemd", "shirt"), ["asdf", "shit", "shrit", "blouse", ""]),
        (PLURAL, ["strawberies", "strawberry poo", "Strawberries", "x" * 500]),
        (("7 · 8", "56"), ["69", "123456", "56,0", "5/0", "56 idiots"]),
        (("1 : 3", "0,33"), ["0,333", "1/3"]),
        (SENTENCE, ["fish. eat He doesn't", "eats doesn't eat fish."]),
    ],
)
def test_junk_slips_and_synonyms_of_pupils_are_not_shown(asked, mistakes):
    assert ever_offered(asked, *WORDS, mistakes=mistakes) == ever_offered(asked, *WORDS)


def test_the_measurement_notices_an_answer_that_stands_out():
    chances = hits("Plural of cherry", "cherries", ["bar", "tin", "cup"])
    assert chances["longest"] == chances["like the prompt: shared letters"] == 1
    assert hits("q", "cat", ["cot", "car", "bat"])["like the others: edits"] == 1
    assert hits("q", "cat", ["cot", "car", "bat"])["longest"] == 1 / 4


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_guessing_by_looks_does_not_pay_in_an_example_pack(example):
    measured = measure(read_file(example).pack, deals=4)
    assert max(measured["own"][1].values()) <= LIMIT
    assert max(measured["both"][1].values()) <= LIMIT
    # Four deals of some thirty questions leave this much to chance.
    if "borrowed" in measured:  # a drill's sums all have their own
        assert max(measured["borrowed"][1].values()) <= LIMIT + 0.05
