"""A formula stays whole, whatever the file's layout makes of its signs."""

import io

import pptx
from lxml import etree

from kiosk.packs.corrections import Correction, corrected
from kiosk.packs.model import Form
from tests.packs.imports.reading import pairs, sure
from tests.samples import playable, question, read, short_pack


def test_a_bar_in_a_formula_does_not_part_options():
    asked = question("FRAGE: q\nANTWORT: a\nFALSCH: \\(|x|\\) | $$P(A|B)$$ | c\n")
    assert asked.wrong == (r"\(|x|\)", "$$P(A|B)$$", "c")


def test_a_list_with_fractions_is_not_moodles_gift():
    rows = [(f"a share of {n}", rf"\(x = {{1}} + \frac{{a}}{{{n}}}\)") for n in range(2, 8)]
    assert pairs(sure("\n".join(map(" - ".join, rows)))) == rows


def test_ankis_gaps_and_html_round_formulas():
    notes = [
        r"Half is {{c1::\(\frac{1}{\sqrt{4}}\)}}.",
        r"So \(\frac{x}{2} = {{c1::\frac{3}{4}}}\).",
        r"If \(a<b\) and \(\frac{b}{2}>c\), it is {{c1::so}}.",
    ]
    assert pairs(sure("#separator:tab\n#html:true\n" + "\n".join(notes))) == [
        ("Half is ___.", r"\(\frac{1}{\sqrt{4}}\)"),
        (r"So \(\frac{x}{2} = ___\).", r"\(\frac{3}{4}\)"),
        (r"If a < b and \(\frac{b}{2}>c\), it is ___.", "so"),
    ]


def test_an_equation_on_a_slide():
    office = "http://schemas.openxmlformats.org"
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = "What is ", "A) 2\nB) 4\nAnswer: B"
    title = slide.shapes.title.element
    title.find(".//{*}p").append(
        pptx.oxml.parse_xml(
            '<m xmlns="http://schemas.microsoft.com/office/drawing/2010/main">'
            f'<oMath xmlns="{office}/officeDocument/2006/math">'
            "<rad><deg/><e><r><t>16</t></r></e></rad></oMath></m>"
        )
    )
    either = etree.Element(f"{{{office}/markup-compatibility/2006}}AlternateContent")
    title.addprevious(either)
    etree.SubElement(either, f"{{{office}/markup-compatibility/2006}}Choice").append(title)
    deck.save(file := io.BytesIO())
    assert pairs(sure(file.getvalue())) == [(r"What is \(\sqrt{16}\)", "4")]


def test_an_answer_that_is_corrected_to_a_vector_is_chosen():
    pack = playable(short_pack("FRAGE: q\nANTWORT: a\nFALSCH: b | c | d\n"))
    mended = corrected(pack, {pack.questions()[0].id: Correction(answer=r"\(\vec{a}\)")})
    assert mended.questions()[0].forms == (Form.CHOICE,)


def test_an_emojis_joiner_leaves_the_digest_as_it_was():
    packs = (read(short_pack(f"FRAGE: 👩{j}🏫?\nANTWORT: a\n")).pack for j in ("", "\u200d"))
    assert len({pack.digest() for pack in packs}) == 1
