"""Formulas as Moodle's editors, web pages and LibreOffice's overlining write them."""

import re

import pytest

from tests.packs.imports.reading import doubts, imported, pairs, said, sure

HALF = "<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"
SCRIPT = r'<script type="math/tex">\frac{1}{2}</script>'
TABLE = "<table><tr><td>x<td>1<td>2<tr><td>y<td>3<td>6</table>"


def bank(text):
    return (
        f'<quiz><question type="shortanswer"><questiontext format="html"><text><![CDATA[{text}]]>'
        '</text></questiontext><answer fraction="100"><text>5</text></answer></question></quiz>'
    )


HALVES = {
    "a span": r'<span class="math">\frac{1}{2}</span>',
    "delimiters in a span": r'<span class="math inline">\(\frac{1}{2}\)</span>',
    "a script": SCRIPT + "<script>count()</script>",
    "the TeX filter": r"[tex]\frac{1}{2}[/tex]",
    "its tag": r"<tex>\frac{1}{2}</tex>",
    "its picture": r'<img class="texrender" alt="\frac{1}{2}" src="pix.php/1.gif">',
    "Anki's editor": r"<anki-mathjax>\frac{1}{2}</anki-mathjax>",
    "Quill": r'<span class="ql-formula" data-value="\frac{1}{2}"></span>',
    "MathType": HALF.replace("<math", "<math xmlns=¨http://www.w3.org/1998/Math/MathML¨")
    .replace("<", "«")
    .replace(">", "»"),
    "MathType's picture": '<img class="Wirisformula" src="1.png"'
    ' data-mathml="«math»«mfrac»«mn»§#49;«/mn»«mn»2«/mn»«/mfrac»«/math»">',
    "KaTeX": f'<span class="katex"><span>{HALF}</span><span aria-hidden="true">21</span></span>',
    "MathJax": f'<span class="MathJax_Preview">1/2</span><span class="MathJax">12{HALF}</span>',
    "MathJax and its script": f'<span class="MathJax">12{HALF}</span>{SCRIPT}',
    "Wikipedia": f'<span class="mwe-math-element"><i hidden>{HALF}</i><img src="1.svg"></span>',
    "after an empty one": r"\(\)\(\frac{1}{2}\)",
}


@pytest.mark.parametrize("half", HALVES.values(), ids=HALVES)
def test_a_formula_is_read_once_however_it_is_marked(half):
    assert pairs(sure(bank(f"What is {half} of ten?"))) == [
        (r"What is \(\frac{1}{2}\) of ten?", "5")
    ]


def test_a_typeset_formula_that_has_only_its_loose_signs_is_left_out():
    reading = imported(bank('What is <span class="katex"><span>21</span></span> of ten?'))
    assert (1, "needs-formula") in said(reading)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ('0,<span style="text-decoration: overline">3</span>', r"0,\(\overline{3}\)"),
        ("2<sup>3<sup>2</sup></sup>", "2^(3²)"),
        ("2<sup><sup>3</sup></sup>", "2³"),
    ],
)
def test_a_bar_and_a_power_of_a_power_keep_their_meaning(written, read):
    assert pairs(sure(bank(f"Round {written} now."))) == [(f"Round {read} now.", "5")]


@pytest.mark.parametrize("as_file", [bank, "[html]{}{{=5}}".format], ids=["xml", "gift"])
def test_a_table_in_a_question_is_a_doubt_and_a_frame_is_none(as_file):
    assert doubts(imported(as_file(f"Find y for x equal to 3. {TABLE}"))) == ["lacks-media"]
    assert sure(as_file("<table><tr><td>Find 2 + 3.<td>Be quick.</table>"))


def test_the_styles_of_words_in_a_paragraph_of_latex_are_dropped():
    assert pairs(sure(bank(r"[latex]Is $x^2$ \textbf{odd}?[/latex]"))) == [("Is x² odd?", "5")]


@pytest.mark.parametrize(
    ("lines", "read"),
    [
        (["x + y = 3", "-x + y = 1"], "x + y = 3; -x + y = 1"),
        ([r"\(x+y=3\)", r"\(2x=\frac{1}{2}\)"], r"x + y = 3; \(2x=\frac{1}{2}\)"),
        ([r"\(x=2+3\)", r"\(=y\)"], "x = 2 + 3 = y"),
        (["a = 3 cm", "b = 2 cm"], "a = 3 cm; b = 2 cm"),
        (["x = 2 +", "y = 3"], "x = 2 + y = 3"),
        (["x = 2 + 3", "= y"], "x = 2 + 3 = y"),
        (["x = 2 and", "y = 3"], "x = 2 and y = 3"),
        (["x = 2 or", "y = 3"], "x = 2 or y = 3"),
        (["x = 2,", "y = 3"], "x = 2, y = 3"),
        ([r"\(\frac{x}{2} = 2", r"- y = 3\)"], r"\(\frac{x}{2} = 2 - y = 3\)"),
    ],
)
@pytest.mark.parametrize("kind", ["moodle", "gift", "anki", "quiz"])
def test_equations_in_lines_of_their_own_do_not_run_together(kind, lines, read):
    text = "<br>".join(["What is the solution?", *lines])
    data = {
        "moodle": bank(text),
        "gift": "[html]" + re.sub(r"[={}\\]", r"\\\g<0>", text) + "{=5}",
        "anki": f"#separator:tab\n#html:true\n{text}\t5",
        "quiz": f"<html><p>Question: {text}<p>Answer: 5",
    }[kind]
    assert pairs(imported(data)) == [(f"What is the solution? {read}", "5")]


def test_displayed_formulas_and_sums_with_gaps_do_not_run_together():
    assert pairs(sure(bank(r"Solve \[x=y\] \[2y=10\]"))) == [("Solve x = y; 2y = 10", "5")]
    sums = bank("3 + 2 = {1:NUMERICAL:=5}<br>3 - 2 = {1:NUMERICAL:=1}")
    assert pairs(sure(sums.replace("shortanswer", "cloze")))[0] == ("3 + 2 = ___; 3 - 2 = …", "5")
