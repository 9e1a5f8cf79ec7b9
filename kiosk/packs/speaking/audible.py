"""A pack without the questions that cannot be heard on this cabinet."""

from dataclasses import replace

from kiosk.base.hearing import Hearing
from kiosk.packs.model import Pack, Question
from kiosk.packs.speaking.wording import has_a_voice, is_in_another_script


def can_be_heard(question: Question, pack_language: str, hearing: Hearing) -> bool:
    if question.sound and not (hearing.recordings or question.sound_is_optional):
        return False
    return not question.speak or (
        hearing.speech
        and has_a_voice(question.speak_language or pack_language)
        and any(map(str.isalnum, question.speak))
        and not is_in_another_script(question.speak)
    )


def audible(pack: Pack, hearing: Hearing) -> Pack:
    """A topic or group that has nothing left is dropped."""

    def kept(questions: tuple[Question, ...]) -> tuple[Question, ...]:
        heard = (q for q in questions if can_be_heard(q, pack.language, hearing))
        return tuple(heard if hearing.recordings else (q.without_optional_sound() for q in heard))

    if not any(question.has_sound for question in pack.recorded()):
        return pack
    return replace(
        pack,
        topics=tuple(replace(t, questions=own) for t in pack.topics if (own := kept(t.questions))),
        groups=tuple(replace(g, words=own) for g in pack.groups if (own := kept(g.words))),
        notes=kept(pack.notes),
    )


def audible_topics(pack: Pack, hearing: Hearing) -> list[int]:
    """The numbers of the topics that `audible` keeps."""
    return [
        number
        for number, topic in enumerate(pack.topics, 1)
        if any(can_be_heard(question, pack.language, hearing) for question in topic.questions)
    ]
