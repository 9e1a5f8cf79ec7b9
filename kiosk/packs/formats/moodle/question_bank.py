"""A question bank that Moodle has exported as XML."""

from dataclasses import replace
from xml.etree.ElementTree import Element

from kiosk.packs import import_problems
from kiosk.packs.files.html import plain_text
from kiosk.packs.files.xml_tree import line_of, text_at
from kiosk.packs.formats.entries import MOST_GAPS, Entry, UnplayableError
from kiosk.packs.formats.moodle import answer_blocks as blocks
from kiosk.packs.formats.moodle.answer_blocks import Option
from kiosk.packs.formats.proposal import Evidence, Proposal, Source
from kiosk.packs.formats.truth import true_or_false
from kiosk.packs.text import tidy


def propose(source: Source) -> Proposal | None:
    if (root := source.xml) is None or root.tag != "quiz":
        return None
    proposal, topic = source.proposal("moodle-xml", Evidence.MARKED), ""
    for question in root.iter("question"):
        line, kind = line_of(question), question.get("type", "")
        if kind == "category":
            topic = blocks.category(tidy(text_at(question, "category/text")))
            continue
        prompt, explanation = (
            _text(question.find("questiontext")),
            _text(question.find("generalfeedback")),
        )
        gaps = len(blocks.EMBEDDED.findall(prompt)) if kind in ("cloze", "multianswer") else 0
        for gap in range(gaps if 0 < gaps <= MOST_GAPS else 1):
            with proposal.entry_at(line):
                found = (
                    [blocks.embedded(line, prompt, gap)]
                    if gaps
                    else _entries(question, prompt, proposal)
                )
                for entry in found:
                    proposal.add(replace(entry, topic=topic, explanation=explanation))
    return proposal


def _text(element: Element | None, default: str = "moodle_auto_format") -> str:
    if element is None:
        return ""
    text, style = text_at(element, "text"), element.get("format", default)
    return tidy(text if style == "plain_text" else plain_text(text, surely=style == "html"))


def _entries(question: Element, prompt: str, proposal: Proposal) -> list[Entry]:
    line, kind = line_of(question), question.get("type", "")
    answers = question.findall("answer")
    credits_ = [blocks.number(answer.get("fraction", "")) or 0 for answer in answers]
    plain = [
        Option(tidy(text_at(a, "text")), credit)
        for a, credit in zip(answers, credits_, strict=True)
    ]
    if kind == "multichoice":
        options = [
            Option(_text(a), option.credit) for a, option in zip(answers, plain, strict=True)
        ]
        if text_at(question, "single") in ("false", "0") and sum(o.credit > 0 for o in options) > 1:
            raise UnplayableError(import_problems.SEVERAL_TICKS, text=prompt)
        return [blocks.choice(line, prompt, options)]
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
        return [blocks.numerical(line, prompt, list(ranges))]
    if kind in ("matching", "match", "ddmatch"):
        pairs = [
            (_text(pair), _text(pair.find("answer"))) for pair in question.findall("subquestion")
        ]
        return blocks.matching(line, prompt, pairs)
    if kind in ("essay", "description"):
        raise UnplayableError(import_problems.OPEN_QUESTION, text=prompt)
    raise UnplayableError(import_problems.OTHER_TYPE, text=kind)
