"""A pack as the JSON that the database keeps. Stored JSON must stay readable for ever."""

import json
from dataclasses import fields
from typing import Any

from kiosk.packs.model import Bin, Form, Group, Pack, Question, Speech, TimePressure, Topic

_FORMS = {form.value: form for form in Form}
_ONLY_IF_SET = {
    "picture",
    "sound",
    "sound_is_optional",
    "speak",
    "speak_language",
    "option_pictures",
    "steps",
    "bins",
    "any_number_form",
    "ranges",
}


def to_json(value: Pack | Question) -> str:
    def plain(part: Any) -> dict[str, Any]:
        values = (
            (field.name, getattr(part, field.name)) for field in fields(part) if field.compare
        )
        return {name: value for name, value in values if value or name not in _ONLY_IF_SET}

    return json.dumps(value, default=plain, ensure_ascii=False, separators=(",", ":"))


def pack_from_json(text: str) -> Pack:
    data = json.loads(text)
    topics = (
        Topic(t["title"], t["trainer"], tuple(map(_question, t["questions"])), _speech(t["speech"]))
        for t in data["topics"]
    )
    return Pack(
        id=data["id"],
        title=data["title"],
        subject=data["subject"],
        topics=tuple(topics),
        language=data["language"],
        time_pressure=TimePressure(data["time_pressure"]),
        boss=_speech(data["boss"]),
        notes=tuple(map(_question, data["notes"])),
        groups=tuple(
            Group(g["title"], tuple(map(_question, g["words"]))) for g in data.get("groups", ())
        ),
    )


def question_from_json(text: str) -> Question:
    return _question(json.loads(text))


def _question(data: dict[str, Any]) -> Question:
    return Question(
        prompt=data["prompt"],
        answers=tuple(data["answers"]),
        forms=tuple(_FORMS[form] for form in data["forms"]),
        wrong=tuple(data["wrong"]),
        extra=tuple(data["extra"]),
        explanation=data["explanation"],
        line=data["line"],
        id=data["id"],
        sheet=data.get("sheet", 0),
        options=tuple(data.get("options", ())),
        picture=data.get("picture", ""),
        sound=data.get("sound", ""),
        sound_is_optional=data.get("sound_is_optional", False),
        speak=data.get("speak", ""),
        speak_language=data.get("speak_language", ""),
        option_pictures=tuple(map(tuple, data.get("option_pictures", ()))),
        steps=tuple(data.get("steps", ())),
        bins=tuple(Bin(name, tuple(items)) for name, items in data.get("bins", ())),
        any_number_form=data.get("any_number_form", False),
        ranges=tuple(map(tuple, data.get("ranges", ()))),
    )


def _speech(data: dict[str, Any]) -> Speech:
    return Speech(tuple(data["hello"]), data["victory"], data["defeat"], data["rematch"])
