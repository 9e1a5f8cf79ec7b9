"""A pack that is typed in a word processor has its pictures in the text. They become BILD lines."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kiosk.packs import pointing
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.signs import SIGN, is_only_signs, is_sound, signs_in, without_signs
from kiosk.packs.forms.groups import bin_from
from kiosk.packs.lumara.outline import OPTION_KEYS, PackLine, recognise
from kiosk.packs.lumara.vocabulary import ANSWER_KEYS, CUE_KEYS, QUESTION_KEYS, Key

_BETWEEN_PICTURES = " ,;-–>→⇒➔"


def with_named_figures(lines: Sequence[PackLine], figures: Figures) -> list[PackLine]:
    """A picture in or below a question belongs to it. Elsewhere it is mostly an ornament."""
    if not any(signs_in(line.text) for line in lines):
        return list(lines)
    parts = _parts([part for line in lines for part in _taken_apart(line)])
    for above, part, below in zip([[], *parts], parts, [*parts[1:], []], strict=False):
        if _is_bare(part[0]):
            _give_away(part, above, below)
    return [new for part in parts for line in part for new in _named(line, figures)]


def _is_bare(line: PackLine) -> bool:
    return line.key is None and is_only_signs(line.text)


def _options(line: PackLine) -> tuple[str, list[str]]:
    """A group's name with its colon, and the options. Pictures need no bars between them."""
    name = bin_from(line.value).name if line.key is Key.GROUP else ""
    start = len(line.value) - len(line.value[len(name) :].lstrip(" :：")) if name else 0
    parts = line.value[start:].split("|")
    pictures = [signs_in(p) if not without_signs(p).strip(_BETWEEN_PICTURES) else "" for p in parts]
    options = [own or part for own, part in zip(pictures, parts, strict=True)]
    return SIGN.sub("", line.value[:start]), options


def _taken_apart(line: PackLine) -> Iterator[PackLine]:
    """A picture beside words comes into a line of its own, or is dropped if it explains."""
    signs = signs_in(line.text)
    options = line.key in OPTION_KEYS and any(map(is_only_signs, _options(line)[1]))
    with_each_item = line.key in (Key.ORDER, Key.GROUP) and len(signs) > 1
    if not signs or _is_bare(line) or options or with_each_item:
        yield line
        return
    for again in recognise([without_signs(line.text)]):
        if again.key not in CUE_KEYS or again.value:
            yield again._replace(number=line.number, last=line.last, may_continue=line.may_continue)
        if again.key in CUE_KEYS and not again.value:
            yield again._replace(number=line.number, value=signs)
        elif again.key in (Key.QUESTION, Key.WRONG, *ANSWER_KEYS):
            yield PackLine(line.number, signs)


def _parts(lines: Sequence[PackLine]) -> list[list[PackLine]]:
    """The questions, each with the pictures above its answer, and what stands between them."""
    parts: list[list[PackLine]] = []
    for bare, run in groupby(lines, _is_bare):
        own = list(run)
        keys = {line.key for line in parts[-1]} if parts else set()
        if bare and Key.QUESTION in keys and keys.isdisjoint(ANSWER_KEYS):
            parts[-1] += own
        elif bare:
            parts.append(own)
        for line in () if bare else own:
            goes_on = line.key in QUESTION_KEYS and line.key is not Key.QUESTION
            if goes_on and parts[1:] and _is_bare(parts[-1][0]):  # between ANTWORT and FALSCH
                between = parts.pop()
                explains = parts[-1][-1].key is Key.EXPLANATION or line.key is Key.EXPLANATION
                parts[-1] += [] if explains and not _lacks_one(parts[-1]) else between
            if goes_on and parts:
                parts[-1].append(line)
            else:
                parts.append([line])
    return parts


def _lacks_one(question: Sequence[PackLine]) -> bool:
    if not question or question[0].key is not Key.QUESTION:
        return False
    has_one = any(line.key is Key.PICTURE or signs_in(line.text) for line in question)
    return not has_one and pointing.may_need_one(question[0].value)


def _give_away(pictures: list[PackLine], above: list[PackLine], below: list[PackLine]) -> None:
    """Between two questions that both ask for one, it stays, and is placed like any BILD."""
    takers = [question for question in (above, below) if _lacks_one(question)]
    if len(takers) == 1:
        takers[0][1:1] = [line._replace(number=takers[0][0].number) for line in pictures]
    if len(takers) < 2:
        pictures[:] = []


def _named(line: PackLine, figures: Figures) -> Iterator[PackLine]:
    """A placeholder stays, and leaves its question out."""

    def name(sign: str) -> str:
        return figures.name(sign) or sign

    if _is_bare(line) or (line.key in CUE_KEYS and is_only_signs(line.value)):
        for sign in signs_in(line.value or line.text):
            key = Key.SOUND if is_sound(sign) else Key.PICTURE
            yield line._replace(key=key, value=name(sign))
    elif signs_in(line.value):
        group, options = _options(line)
        parts = (
            " | ".join(map(name, signs_in(part))) if is_only_signs(part) else SIGN.sub("", part)
            for part in options
        )
        yield line._replace(value=group + "|".join(parts))
    else:
        yield line
