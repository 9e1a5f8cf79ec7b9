"""A question bank that Moodle has exported as XML."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from kiosk.packs import import_problems
from kiosk.packs.files.figures import IN_LINE, Figures, Setting
from kiosk.packs.files.html import has_a_table, plain_text
from kiosk.packs.files.xml_tree import line_of, text_at
from kiosk.packs.formats.entries import MOST_GAPS, Entry, UnplayableError
from kiosk.packs.formats.joining import on_one_line
from kiosk.packs.formats.moodle import answer_blocks as blocks
from kiosk.packs.formats.moodle import ordering
from kiosk.packs.formats.moodle.answer_blocks import Option
from kiosk.packs.formats.moodle.numerical import numerical, units_of
from kiosk.packs.formats.proposal import Evidence, Proposal, Source
from kiosk.packs.formats.truth import true_or_false
from kiosk.packs.text import clean, tidy

_TO_BE_TICKED = ("multichoiceset", "oumultiresponse")


def propose(source: Source) -> Proposal | None:
    if (root := source.xml) is None or root.tag != "quiz":
        return None
    proposal, topic = source.proposal("moodle-xml", Evidence.MARKED), ""
    figures = source.document.figures
    for question in root.iter("question"):
        line, kind = line_of(question), question.get("type", "")
        if kind == "category":
            topic = blocks.category(tidy(text_at(question, "category/text")))
            continue
        text = partial(_text, question, figures)
        prompt, explanation = (
            text(question.find("questiontext")),
            text(question.find("generalfeedback")),
        )
        prompt += _old_picture(question, figures)
        gaps = len(blocks.EMBEDDED.findall(prompt)) if kind in ("cloze", "multianswer") else 0
        for gap in range(gaps if 0 < gaps <= MOST_GAPS else 1):
            with proposal.entry_at(line):
                found = (
                    [blocks.embedded(line, prompt, gap, proposal.language)]
                    if gaps
                    else _entries(question, prompt, text, proposal)
                )
                for entry in found:
                    proposal.add(replace(entry, topic=topic, explanation=explanation))
                if has_a_table(text_at(question, "questiontext/text")):
                    proposal.doubt(import_problems.NEEDS_ITS_TABLE, line)
    return proposal


def _text(question: Element, figures: Figures, element: Element | None) -> str:
    if element is None:
        return ""

    def locate(address: str, setting: Setting | None) -> str:
        """Each text has files of its own, which may be named like those of another."""
        if not address.startswith(blocks.PLUGIN_FILE):
            return figures.at(address, setting)
        path = unquote(address.removeprefix(blocks.PLUGIN_FILE).partition("?")[0])
        files = (*element.iter("file"), *question.iter("file"))
        for file in (
            f for f in files if clean(f.get("name", "")) == clean(path.rpartition("/")[2])
        ):
            if held := figures.shelf.get((file.text or "").strip()):
                return figures.held(held._replace(name=path), setting)
        return figures.named(f"./{path}", setting)

    text, style = text_at(element, "text"), element.get("format", "moodle_auto_format")
    if style == "markdown":
        text = blocks.MARKDOWN_PICTURE.sub(lambda found: locate(found[1], IN_LINE), text)
    if style != "plain_text":
        text = plain_text(text, locate, surely=style == "html")
    return tidy(on_one_line(text))


def _old_picture(question: Element, figures: Figures) -> str:
    """Before version 2, Moodle had one picture beside a question's text."""
    name = text_at(question, "image")
    if held := figures.shelf.get(text_at(question, "image_base64")):
        return figures.held(held._replace(name=name or held.name), IN_LINE)
    return name and figures.named(name)


def _entries(
    question: Element, prompt: str, text: Callable[[Element | None], str], proposal: Proposal
) -> list[Entry]:
    line, kind = line_of(question), question.get("type", "")
    answers = question.findall("answer")
    credits_ = [blocks.number(answer.get("fraction", "")) or 0 for answer in answers]
    plain = [
        Option(tidy(text_at(a, "text")), credit)
        for a, credit in zip(answers, credits_, strict=True)
    ]
    if kind in ("multichoice", *_TO_BE_TICKED):
        options = [Option(text(a), option.credit) for a, option in zip(answers, plain, strict=True)]
        several = kind in _TO_BE_TICKED or text_at(question, "single").lower() in ("false", "0")
        return [(blocks.ticked if several else blocks.choice)(line, prompt, options)]
    if kind == "ordering":
        return ordering.from_xml(question, prompt, text, proposal)
    if kind == "order":
        return [ordering.from_numbered_xml(question, prompt, text)]
    if kind == "truefalse":
        right = blocks.choice(line, prompt, plain).answers[0].lower()
        if right in ("true", "false"):
            return [true_or_false(line, prompt, proposal.language, true=right == "true")]
        return [blocks.choice(line, prompt, plain)]
    if kind == "shortanswer":
        return [blocks.short_answer(line, prompt, plain)]
    if kind == "numerical":
        ranges = (
            Option(f"{o.text}:{text_at(a, 'tolerance')}", o.credit)
            for a, o in zip(answers, plain, strict=True)
        )
        values = blocks.judged(list(ranges))
        return [numerical(line, prompt, values, proposal.language, units_of(question))]
    if kind in ("matching", "match", "ddmatch"):
        pairs = [
            (text(pair), text(pair.find("answer"))) for pair in question.findall("subquestion")
        ]
        return blocks.matching(line, prompt, pairs)
    if kind in ("essay", "description"):
        raise UnplayableError(import_problems.OPEN_QUESTION, text=prompt)
    raise UnplayableError(import_problems.OTHER_TYPE, text=kind)
