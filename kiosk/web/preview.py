"""One question as pupils meet it, and the verdict on an answer to it."""

from dataclasses import replace
from itertools import count, groupby

from kiosk.base.formulas import has_formula
from kiosk.learning.judging import Verdict, judge_written
from kiosk.packs.labels import title_of
from kiosk.packs.media.medium import Medium, MediumKind
from kiosk.packs.model import Form
from kiosk.packs.numbers.tolerances import tolerance_entries
from kiosk.packs.numbers.wanted import same_value
from kiosk.packs.plain_formulas import without_formulas
from kiosk.packs.reading import PICTURE_FOLDER
from kiosk.web.rendering import render
from kiosk.web.screens import duel_screen
from kiosk.web.texts import UNPLAYABLE
from kiosk.web.upload import Upload, as_field

_TYPES = {MediumKind.PNG: "image/png", MediumKind.JPEG: "image/jpeg", MediumKind.OGG: "audio/ogg"}


def preview(upload: Upload) -> dict[str, object]:
    _, reading = upload.translator, upload.read()
    if (pack := reading.pack) is None:
        return {"refusal": _(UNPLAYABLE)}
    ids = count()
    pack = pack.with_questions(lambda question: replace(question, id=str(next(ids))))
    if not (entries := pack.in_file_order()):
        return {"refusal": _("This is a word list, which has no questions.")}
    number = min(max(upload.number, 1), len(entries))  # an edit may have removed it
    topic, question = entries[number - 1]
    form = upload.form if upload.form and upload.form in question.forms else question.forms[0]
    verdict = judge_written(question, upload.answer) if upload.answer else None
    if verdict and verdict.rewrite and Form.TYPED in question.forms:
        form = Form.TYPED  # an option cannot be written again
    picture = duel_screen(pack, topic, question, form, verdict, reading.media)
    values = {
        "pack": pack,
        "number": number,
        "count": len(entries),
        "question": question,
        "tolerances": tuple(tolerance_entries(question, question.decimal_sign)),
        "title": without_formulas(title_of(question, _)),
        "addresses": {medium: _address(reading.media[medium]) for medium in question.media()},
        "findable": reading.format != PICTURE_FOLDER,
        "form": form,
        "picture": as_field(picture),
        "verdict": verdict,
        "same_value": same_value(verdict.rewrite, _) if verdict and verdict.rewrite else "",
        "compared": _compared(verdict) if verdict else [],
    }
    parts = ("screen", "facts", "verdict")
    return {"parts": {part: render(part, upload.language, **values) for part in parts}}


def _address(medium: Medium) -> str:
    return f"data:{_TYPES[medium.kind]};base64,{as_field(medium.data)}"


def _compared(verdict: Verdict) -> list[list[tuple[bool, str]]]:
    """What was given and the solution, each in stretches that differ or do not."""
    if has_formula(verdict.given) or has_formula(verdict.solution):  # which must stay whole
        return [[(False, verdict.given)], [(False, verdict.solution)]]
    marks = verdict.marks()
    return [
        [
            (differs, "".join(text[n] for n in places))
            for differs, places in groupby(range(len(text)), key=marked.__contains__)
        ]
        for text, marked in zip((verdict.given, verdict.solution), marks, strict=True)
    ]
