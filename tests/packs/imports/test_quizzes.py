"""GIFT, Aiken, Moodle XML, Anki and KVTML."""

import pytest

from kiosk.packs.files.figures import Figures
from kiosk.packs.files.formulas import with_plain_formulas
from kiosk.packs.files.html import plain_text
from tests.packs.imports.reading import asked, imported, pairs, questions, said, topics


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "::Q1:: Tallest bird? {=ostrich#yes ~emu#no ~%50%rhea}",
            [("Tallest bird?", ("ostrich",), ("emu", "rhea"), "choice")],
        ),
        (
            "// a note\nOwls hunt {\n~by day\n~=at night\n} mostly.",
            [("Owls hunt ___ mostly.", ("at night",), ("by day",), "choice")],
        ),
        (
            "An oak is a {=tree =%50%plant =a tree}.",
            [("An oak is a ___.", ("tree", "a tree"), (), "typed")],
        ),
        (
            "Bats are birds.{FALSE#They are mammals.}",
            [("Bats are birds.", ("False",), ("True",), "choice")],
        ),
        ("Legs of an ant? {#6.0:0}", [("Legs of an ant?", ("6", "6.0"), (), "typed")]),
        (
            r"Is 1 \= 1\: \{x\}? {=a \~ b ~c \# d}",
            [("Is 1 = 1: {x}?", ("a ~ b",), ("c # d",), "choice")],
        ),
        (
            "[html]<p>H<sub>2</sub>O &amp;lt; <b>x</b>?</p>{=a ~b}",
            [("H₂O &lt; x?", ("a",), ("b",), "choice")],
        ),
        ("Is a<x and y>b? {T}", [("Is a<x and y>b?", ("True",), ("False",), "choice")]),
        (
            r"What is \(\frac{1}{2}\) of 8? {=4}",
            [(r"What is \(\frac{1}{2}\) of 8?", ("4",), (), "typed")],
        ),
        (
            "Young: {=cow -> calf =goat -> kid = -> foal}",
            [
                ("Young: cow → ?", ("calf",), ("kid", "foal"), "choice"),
                ("Young: goat → ?", ("kid",), ("calf", "foal"), "choice"),
            ],
        ),
        (
            "I {=am} and he {=is}.",
            [("I ___ and he ….", ("am",), (), "typed"), ("I … and he ___.", ("is",), (), "typed")],
        ),
        ("One? {=1}\nTwo? {=2}", [("One?", ("1",), (), "typed"), ("Two?", ("2",), (), "typed")]),
    ],
)
def test_gift(text, expected):
    reading = imported(text)
    assert (asked(reading), said(reading), reading.format) == (expected, [], "gift")


def test_a_gift_category_is_a_topic():
    reading = imported("$CATEGORY: Bio/Thema 2: Wald\n\nDie Eiche ist ein Baum.{T}", "de")
    assert (topics(reading), asked(reading)) == (
        [("Thema 2: Wald", 1)],
        [("Die Eiche ist ein Baum.", ("Wahr",), ("Falsch",), "choice")],
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Describe a wood. {}", "not-playable"),
        ("Just a heading", "not-playable"),
        ("Tick the trees. {~%50%oak ~%50%ash}", "no-wrong"),
        ("Which? {~a ~b}", "no-answer"),
        ("Any number? {#*}", "not-playable"),
        ("Open? {=a ~b", "broken-entry"),
        ("A big cat? {=ti*er}", "not-playable"),
        ('[html]<img src="x.png">Which leaf is this? {=oak ~ash}', "missing-file"),
        ('[html]Which is an oak? {=<img src\\="a.png"> ~ash}', "missing-file"),
    ],
)
def test_what_gift_has_that_cannot_be_played(text, code):
    reading = imported(f"Fine? {{T}}\n\n{text}\n\nAlso fine? {{F}}\n\nAnd this? {{F}}")
    assert (len(pairs(reading)), said(reading), reading.sure) == (3, [(3, code)], True)


def test_a_question_that_may_need_its_picture_puts_the_file_in_doubt():
    reading = imported(
        '[html]<img src="deco.png">An animal that builds dams from the trees'
        " it fells? {=beaver ~otter}"
    )
    assert (said(reading), reading.sure) == ([(1, "picture-dropped"), (1, "lacks-media")], False)


def test_aiken():
    text = (
        "1. Is <b> a tag?\nA) yes\nB) no\nANSWER: A\n"
        "Which?\nA. this\nB. that\nANSWER: D\n\n"
        "No key?\nA. this\nB. that\n\n"
        "A long question\nin two lines?\n\na) one\nb) two\nAnswer: b\nFeedback: Count them.\n"
    )
    reading = imported(text)
    assert asked(reading) == [
        ("Is <b> a tag?", ("yes",), ("no",), "choice"),
        ("A long question in two lines?", ("two",), ("one",), "choice"),
    ]
    assert (said(reading), questions(reading)[1].explanation) == (
        [(5, "no-answer"), (10, "no-answer")],
        "Count them.",
    )


def moodle(kind, text, *rest):
    return (
        f'<question type="{kind}"><questiontext format="html"><text><![CDATA[{text}]]></text>'
        f"</questiontext>{''.join(rest)}</question>\n"
    )


def answer(text, fraction=0, more=""):
    return f'<answer fraction="{fraction}"><text>{text}</text>{more}</answer>'


def test_moodle_xml():
    pair = "<subquestion><text>{}</text><answer><text>{}</text></answer></subquestion>".format
    text = "".join(
        (
            '<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n',
            '<question type="category"><category><text>$course$/top/Wälder</text></category>'
            "</question>\n",
            moodle("multichoice", "<p>1 &lt; 2?</p>", answer("ja", 100), answer("nein")),
            moodle("truefalse", "Moss is a tree.", answer("true"), answer("false", 100)),
            moodle("shortanswer", "Acorns grow on?", answer("oaks", 100), answer("*")),
            moodle("numerical", "Seasons?", answer(4, 100, "<tolerance>0</tolerance>")),
            moodle("matching", "Fruit:", pair("oak", "acorn"), pair("", "cone")),
            moodle("cloze", "Firs are {1:MC:=green#ok~red} in {1:SA:%100%winter}."),
            moodle("essay", "Write."),
            moodle(
                "multichoice",
                "Tick.",
                "<single>false</single>",
                answer("a", 100),
                answer("b", 100),
                answer("c"),
            ),
            moodle("numerical", "About?", answer(4, 100, "<tolerance>some</tolerance>")),
            moodle("calculated", "{a}+{b}"),
            "</quiz>",
        )
    )
    reading = imported(text.encode("cp1252"))
    assert asked(reading) == [
        ("1 < 2?", ("ja",), ("nein",), "choice"),
        ("Moss is a tree.", ("False",), ("True",), "choice"),
        ("Acorns grow on?", ("oaks",), (), "typed"),
        ("Seasons?", ("4",), (), "typed"),
        ("Fruit: oak → ?", ("acorn",), ("cone",), "choice"),
        ("Firs are ___ in ….", ("green",), ("red",), "choice"),
        ("Firs are … in ___.", ("winter",), (), "typed"),
        ("Tick.", ("Right: a | b; Wrong: c",), (), "groups"),
    ]
    assert said(reading) == [
        (10, "not-playable"),
        (12, "not-playable"),
        (13, "not-playable"),
    ]
    assert topics(reading) == [("Wälder", 8)]


def test_anki():
    text = (
        "#separator:tab\n#html:true\n#notetype column:1\n#deck column:2\n#tags column:5\n"
        "Basic\tWords::Pets\t<b>Hund</b>&nbsp;\tdog\ttag\n"
        'Basic\tWords::Pets\tKatze\t"Katze\n<hr id=""answer"">\ncat"\n'
        "Cloze\tFacts\t{{c1::Owls::birds}} eat {{c2::mice}}.\tAt night.\n"
        "Basic\tFacts\t[sound:a.mp3]\tbark\n"
        "Basic\tFacts\tno back\n"
    )
    reading = imported(text)
    assert pairs(reading) == [
        ("Hund", "dog"),
        ("Katze", "cat"),
        ("___ (birds) eat mice.", "Owls"),
        ("Owls eat ___.", "mice"),
    ]
    assert (topics(reading), said(reading)) == (
        [("Pets", 2), ("Facts", 2)],
        [(11, "missing-file"), (12, "no-answer")],
    )


def kvtml(locales, *entries, lessons=""):
    identifiers = "".join(
        f'<identifier id="{n}"><locale>{code}</locale></identifier>'
        for n, code in enumerate(locales)
    )
    body = "\n".join(
        f'<entry id="{n}">'
        + "".join(f'<translation id="{k}">{side}</translation>' for k, side in enumerate(sides))
        + "</entry>"
        for n, sides in enumerate(entries)
    )
    return (
        '<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd"><kvtml>'
        f"<identifiers>{identifiers}</identifiers><entries>{body}</entries>{lessons}</kvtml>"
    )


def test_kvtml_pairs():
    lessons = '<lessons><container><name>Pets</name><entry id="0"/></container></lessons>'
    reading = imported(
        kvtml(["de", "fr"], ["<text>Hund</text>", "<text>chien</text>"], [], lessons=lessons), "de"
    )
    assert (pairs(reading), topics(reading), said(reading)) == (
        [("Hund", "chien")],
        [("Pets", 1)],
        [(2, "no-question")],
    )
    assert reading.pack.language == "fr"


def test_kvtml_words_with_hints():
    assert pairs(imported(kvtml(["de"], ["<text>Igel</text><comment>Er sticht.</comment>"]))) == [
        ("Er sticht.", "Igel")
    ]


def test_kvtml_words_without_hints_are_a_word_list():
    reading = imported(kvtml(["de"], ["<text>Igel</text>"], ["<text>Esel</text>"]))
    assert [word.answer for group in reading.pack.groups for word in group.words] == [
        "Igel",
        "Esel",
    ]


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        (r"4 kJ kg\(^{-1}\) at 99\(^\circ\)C", "4 kJ kg⁻¹ at 99°C"),
        (r"$x^2 + y_1 \cdot \pi$", "x² + y₁ · π"),
        (r"$$\frac{a+b}{2} \le \sqrt{x^{10}}$$", r"\(\frac{a+b}{2} \le \sqrt{x^{10}}\)"),
        (r"\(2{,}5\,\mathrm{m}\), \[2^{k+1}\], \(\Delta\)", r"2,5 m, \(2^{k+1}\), Δ"),
        ("It costs $5, or $6 with a lid.", "It costs $5, or $6 with a lid."),
    ],
)
def test_simple_latex(written, plain):
    assert with_plain_formulas(written) == plain


def test_tags_go_first_and_entities_are_decoded_once():
    source = "a<br/>&lt;b&gt;&amp;amp;<script>x()</script><!-- y -->"
    assert plain_text(source, Figures().at) == "a\n<b>&amp;"
