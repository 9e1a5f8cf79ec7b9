"""Formulas from the teacher's file to the pack."""

from dataclasses import replace

import pytest

from kiosk.base.formulas import mathml_of, pieces_of, split_outside_formulas
from kiosk.packs.files.document import FORMULA
from kiosk.packs.files.formulas import from_mathml, with_plain_formulas
from kiosk.packs.formula_questions import answerable
from kiosk.packs.model import Form
from kiosk.packs.plain_formulas import plain_form
from tests.packs.imports.documents import WordFile
from tests.packs.imports.reading import pairs, said, sure
from tests.packs.imports.test_documents import equation, fraction, math
from tests.samples import read, short_pack

FINE = "FRAGE: q\nANTWORT: a\n"


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        (r"\(a\), \[b\], $$c$$, $\frac12$ and $x$", ["a", "b", "c", r"\frac12", "x"]),
        ("$5 + $3 = $8, or 5$ = 4$", []),
        ("Is it $$ or $$$? It costs $5/kg or 4$.", []),
    ],
)
def test_prices_are_no_formulas(text, formulas):
    assert [latex for _, latex in pieces_of(text) if latex] == formulas
    assert (with_plain_formulas(text) == text) == (not formulas)


def test_a_bar_in_a_formula_separates_nothing():
    assert split_outside_formulas(r"\(|x|\) | $$a|b$$|c", r"\|") == [r"\(|x|\) ", " $$a|b$$", "c"]


@pytest.mark.parametrize(
    ("latex", "plain"),
    [
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"\frac{3}{4} : \frac{1}{2}", "(3/4) : (1/2)"),
        (r"\left(\frac{2}{3}\right)^2", "(2/3)²"),
        (r"\frac{\frac{1}{2}}{3}", "(1/2)/3"),
        (r"2{\frac12 + x}", "2 1/2 + x"),
        (r"{x^2}^3", "(x²)³"),
        (r"\sqrt{2x} + \sqrt{2}x", "√(2x) + √2·x"),
        (r"\sqrt[3]{27}", "³√27"),
        (r"-1{,}5 \cdot 10^{-3}", "-1,5 · 10⁻³"),
        (r"5\,\mathrm{cm}^2, 9,81~\text{m/s}^2", "5 cm²,9,81 m/s²"),
        (r"\frac{\sin 2x}{2}", "(sin 2x)/2"),
        (r"\ce{^{14}_{6}C + SO4^2-}", "¹⁴₆C + SO₄²⁻"),
        (r"\begin{pmatrix}1\\2\end{pmatrix}", None),
        (r"\binom{5}{2}", None),
        (r"0.\overline{3}", None),
        (r"\sum_{i=1}^n i", None),
    ],
)
def test_a_plain_form_has_the_brackets_that_it_needs_or_there_is_none(latex, plain):
    form = plain_form(latex)
    assert (form and form.text) == plain


def test_a_page_gets_a_formulas_text_as_text():
    assert "<mtext>&lt;b&gt;\xa0Größe\xa05%</mtext>" in mathml_of(r"\text{<b> Größe 5%}")


def test_a_gap_in_a_formula_is_a_box():
    assert mathml_of(r"\frac{___}{4}") == mathml_of(r"\frac{\square}{4}")


def part(name, *inner, **settings):
    values = "".join(f'<m:{key} m:val="{value}"/>' for key, value in settings.items())
    return f"<m:{name}><m:{name}Pr>{values}</m:{name}Pr>{''.join(inner)}</m:{name}>"


def e(text, name="e"):
    return f"<m:{name}>{text if '<' in text else math(text)}</m:{name}>"


@pytest.mark.parametrize(
    ("xml", "written"),
    [
        (part("rad", e("3", "deg"), e("𝑥−1")), r"\(\sqrt[3]{x-1}\)"),
        (part("acc", e("v"), chr="\u20d7"), r"\(\vec{v}\)"),
        (part("nary", e("i=1", "sub"), e("n", "sup"), e("i"), chr="∑"), r"\(\sum_{i=1}^{n}i\)"),
        (math("P") + part("d", e("A"), e("B")), "P(A|B)"),
        (part("sSup", e("2"), e("k+1", "sup")), r"\(2^{k+1}\)"),
        (part("f", e("a+b", "num"), e("2", "den"), type="lin"), "(a + b)/2"),
        (fraction("1,5", "2") + math("%"), r"\(\frac{1,5}{2}\%\)"),
        (f"<w:del>{math('3')}</w:del><w:ins>{math('4')}</w:ins>", "4"),
        (
            part("d", e(part("m", e(e("1"), "mr"), e(e("2"), "mr")))),
            r"\(\left(\begin{matrix}1\\ 2\end{matrix}\right)\)",
        ),
    ],
)
def test_words_equations(xml, written):
    file = WordFile().line("Question: What is ", equation(xml), "?").line("Answer: so it is")
    assert pairs(sure(file.saved())) == [(f"What is {written}?", "so it is")]


@pytest.mark.parametrize(
    ("mathml", "written"),
    [
        ("<mroot><mi>x</mi><mn>3</mn></mroot>", r"\(\sqrt[3]{x}\)"),
        ("<mn>0,</mn><mover><mn>3</mn><mo>¯</mo></mover>", r"\(0,\overline{3}\)"),
        ("<mn>5</mn><mtext> für </mtext><msup><mi>cm</mi><mn>2</mn></msup>", "5 für cm²"),
        ("<mlongdiv><mn>3</mn><mn>4</mn></mlongdiv>", FORMULA),
    ],
)
def test_libreoffices_equations(mathml, written):
    assert from_mathml(f"<math>{mathml}</math>") == written


@pytest.mark.parametrize(
    "latex",
    [
        r"\fraq{1}{2}",
        r"\frac{1}{2",
        r"\frac{1}",
        r"\left(x",
        r"\begin{pmatrix}1",
        r"\ce{A ->[x] B}",
        r"\text{كتاب}",
        r"\hspace{900em}x",
        r"\def\a{\a\a}\a",
        "x+" * 100,
        r"\sqrt{" * 30 + "2" + "}" * 30,
    ],
    ids=lambda latex: latex[:16],
)
def test_a_formula_that_cannot_be_drawn_puts_the_file_in_doubt(latex):
    text = short_pack(f"{FINE}FRAGE: What is \\({latex}\\)?\nANTWORT: b\n")
    line = text.splitlines().index("ANTWORT: b")
    reading = read(text)
    assert (reading.sure, pairs(reading)) == (False, [("q", "a")])
    assert {(line, "bad-formula"), (line, "needs-formula")} <= set(said(reading))


@pytest.mark.parametrize("prompt", [r"What is \(\frac{1}{2}?", r"\frac{1}{2}", r"\(2^10\)"])
def test_a_formula_that_would_not_look_as_it_is_meant_is_asked_about(prompt):
    reading = read(short_pack(f"FRAGE: {prompt}\nANTWORT: b\n"))
    assert [doubt.kind.code for doubt in reading.doubts] == ["bad-formula"]


def test_a_pack_keeps_its_formulas_as_they_are_written():
    reading = read(short_pack("FRAGE: $$x^2$$ or \\[ 50% \\]?\nANTWORT: \\(\\dfrac34\\)\n"))
    assert reading.sure
    assert pairs(reading) == [(r"$$x^2$$ or \[ 50% \]?", r"\(\dfrac34\)")]


VECTORS = "".join(f"FRAGE: q{name}\nANTWORT: \\(\\vec{{{name}}}\\)\n" for name in "abcd")


def test_an_answer_without_a_plain_form_is_chosen_or_left_out():
    questions = read(short_pack(VECTORS)).pack.questions()
    assert [(q.forms, len(q.wrong)) for q in questions] == [((Form.CHOICE,), 3)] * 4
    alone = read(short_pack(FINE + "FRAGE: v\nANTWORT: \\(\\vec{v}\\)\n"))
    assert pairs(alone) == [("q", "a")]
    assert "formula-answer" in dict(said(alone)).values()


def test_a_stored_pack_is_made_answerable_when_it_is_played():
    pack = read(short_pack(VECTORS)).pack
    stored = pack.with_questions(lambda q: replace(q, forms=(Form.TYPED,), wrong=()))
    assert {q.forms for q in answerable(stored).questions()} == {(Form.CHOICE,)}
    assert answerable(pack) is pack
