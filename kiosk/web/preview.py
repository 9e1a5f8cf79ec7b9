"""One question as pupils meet it, and the verdict on an answer to it."""

import base64
from dataclasses import replace
from itertools import count, groupby

from kiosk.learning.judging import Verdict, judge_written
from kiosk.web.rendering import render
from kiosk.web.screens import duel_screen
from kiosk.web.texts import UNPLAYABLE
from kiosk.web.upload import Upload


def preview(upload: Upload) -> dict[str, object]:
    _, pack = upload.translator, upload.read().pack
    if pack is None:
        return {"refusal": _(UNPLAYABLE)}
    ids = count()
    pack = pack.with_questions(lambda question: replace(question, id=str(next(ids))))
    if not (entries := pack.in_file_order()):
        return {"refusal": _("This is a word list, which has no questions.")}
    number = min(max(upload.number, 1), len(entries))  # an edit may have removed it
    topic, question = entries[number - 1]
    form = upload.form if upload.form and upload.form in question.forms else question.forms[0]
    verdict = judge_written(question, upload.answer) if upload.answer else None
    picture = duel_screen(pack, topic, question, form, verdict)
    values = {
        "pack": pack,
        "number": number,
        "count": len(entries),
        "question": question,
        "form": form,
        "picture": base64.b64encode(picture).decode(),
        "verdict": verdict,
        "compared": _compared(verdict) if verdict else [],
    }
    parts = ("screen", "facts", "verdict")
    return {"parts": {part: render(part, upload.language, **values) for part in parts}}


def _compared(verdict: Verdict) -> list[list[tuple[bool, str]]]:
    """What was given and the solution, each in stretches that differ or do not."""
    marks = verdict.marks()
    return [
        [
            (differs, "".join(text[n] for n in places))
            for differs, places in groupby(range(len(text)), key=marked.__contains__)
        ]
        for text, marked in zip((verdict.given, verdict.solution), marks, strict=True)
    ]
