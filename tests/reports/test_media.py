"""Pictures, sounds, formulas and other scripts in the report, the tables and the statistics."""

import base64
import io
import re
from dataclasses import replace

import pytest
from PIL import Image

from kiosk.base.i18n import translator
from kiosk.packs.labels import labels_of, shortened
from kiosk.packs.model import Form, Question
from kiosk.reports.markup import marked_up
from kiosk.storage.pupils.statistics import pack_totals
from tests.picture_packs import (
    ARABIC,
    FLAGS,
    FRACTION,
    ITALY,
    RECORDED,
    SPOKEN,
    UNTITLED,
    WHICH,
    flag,
    flags_reading,
    flags_school,
)
from tests.reports.test_export import Page, files, rows


@pytest.fixture
def school(database):
    school = flags_school(database)
    misses = [(0, "Italy"), (1, "Mali"), (ITALY, "Ireland.png"), (FRACTION, r"\(\frac{1}{2}\)")]
    misses += [(number, "x") for number in (SPOKEN, RECORDED, ARABIC, UNTITLED)]
    for name in ("Ada", "سارة"):
        school.visit(school.enrol(name), *misses)
    return school


def flags_in(part, html):
    """The countries whose flags a part of the report shows."""
    shown = []
    for name in re.findall('<use href="#(.+?)"', part):
        (data,) = re.findall(f'<g id="{name}"><image [^>]*base64,(.+?)"', html)
        picture = Image.open(io.BytesIO(base64.b64decode(data)))
        shown.append(min(FLAGS, key=lambda country: distance(picture, country)))
    return shown


def distance(picture, country):
    real = Image.open(io.BytesIO(flag(country).data)).resize((3, 1), Image.Resampling.NEAREST)
    small = picture.resize((3, 1), Image.Resampling.NEAREST)
    return sum(abs(a - b) for a, b in zip(real.tobytes(), small.tobytes(), strict=True))


def test_the_report_shows_each_picture_beside_its_answer_and_holds_it_once(school):
    html = files(school.database)["report.html"].decode()
    hardest = re.findall("<tr>.*?</tr>", html.partition("</table>")[0], re.DOTALL)
    france = next(row for row in hardest if '"right">France' in row)
    assert flags_in(france, html) == ["France"]
    asked, right, wrong = next(r for r in hardest if "Italy’s" in r).split("</td>")[:3]
    assert sorted(flags_in(asked, html)) == ["Belgium", "France", "Ireland", "Italy"]
    assert (flags_in(right, html), flags_in(wrong, html)) == (["Italy"], ["Ireland"])
    assert html.count("data:image/") == 5 < html.count("<use ")


def test_the_report_says_what_was_heard_and_keeps_scripts_apart(school):
    html = files(school.database)["report.html"]
    for said in ("Spoken: because", "What do you hear? Recording · Line 35 of the file"):
        assert said in Page(html).text
    assert {"math", "mfrac", "msqrt"} <= Page(html).tags
    assert "<bdi>سارة</bdi> (0/8)" in html.decode()


@pytest.mark.parametrize(
    "damage", ["DELETE FROM media", "UPDATE media SET data = substr(data, 1, 60)"]
)
def test_a_picture_that_is_gone_does_not_stop_the_report(school, damage):
    school.database.run(damage)
    text = Page(files(school.database)["report.html"]).text
    assert f"[Picture] {WHICH}" in text
    assert "[Ireland.png] (2×)" in text


def test_the_tables_and_the_statistics_tell_the_same_prompts_apart(school):
    found = files(school.database)
    questions, answers = rows(found["questions.csv"]), rows(found["answers.csv"])
    labels = [row["Question"] for row in questions]
    assert labels == [
        *(f"{WHICH} [Picture → {country}]" for country in FLAGS),
        "Which flag is Italy’s?",
        "[Spoken: because]",
        "What do you hear? [Recording]",
        "What is (x + 1)/2 for x = √4?",
        "ما هي عاصمة مصر في 2024؟",
        "[Picture → Lima]",
    ]
    assert [row["Question"] for row in answers[:2]] == labels[:2]
    assert (questions[FRACTION]["Right answer"], answers[3]["Given"]) == ("'3/2", "'1/2")
    totals = pack_totals(school.database)[0].questions
    assert [question.label for question in totals] == labels
    assert (totals[0].prompt, totals[0].picture, totals[0].sound) == (
        WHICH,
        flag("France").hash,
        None,
    )


def test_two_pictures_of_one_thing_are_numbered():
    dogs = [Question("", ("dog",), (Form.TYPED,), id=n, picture=n) for n in "ab"]
    twins = [replace(flags_reading().pack.questions()[ITALY], id=n, answers=(n,)) for n in "cd"]
    assert [*labels_of(dogs + twins, translator("en")).values()] == [
        "[Picture → dog]",
        "[Picture → dog (2)]",
        "Which flag is Italy’s? [→ c]",
        "Which flag is Italy’s? [→ d]",
    ]


@pytest.mark.parametrize(
    "text",
    [
        r"<b>\(a<b\)</b>",
        r"\(\text{<script>x</script>}\)",
        r"\(\text{&#x3C;img src=x&#x3E;}\)",
        r"\(\href{page.html}{x}\)",
        r"\(\style{color:red}{x}\)",
        r'\(\color{red" onclick="x}{y}\)',
        r"\(\hspace{<i>}x\)",
    ],
)
def test_a_formula_brings_nothing_but_mathematics_into_a_page(text):
    page = Page(marked_up(text).encode())
    assert page.tags <= {"span", "math", "mrow", "mi", "mo", "mtext"}
    assert {name for name, _value in page.attributes} <= {"class", "dir", "display"}


def test_a_shortened_text_keeps_its_formula_whole():
    text = r"What is \(\frac{1}{2}\) of twelve?"
    assert shortened(text, 12) == r"What is \(\frac{1}{2}\)…"
    assert [shortened(text, letters) for letters in (7, 40)] == ["What is…", text]


def test_a_typed_sum_among_hebrew_words_runs_from_the_left():
    assert marked_up("<i>כמה 2<3-1?") == '<bdi>&lt;i&gt;כמה <span dir="ltr">2&lt;3-1</span>?</bdi>'
