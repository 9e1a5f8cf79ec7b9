"""Wrong forms of a word and wrong results of a sum: “strawberrys”, or 0,9 for 0,09."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache

from kiosk.packs.model import Question
from kiosk.packs.word_forms import (
    ENDINGS,
    base_of,
    differ_in_ending,
    set_apart,
    share_a_stem,
    stem_length,
)
from kiosk.packs.wrong_options.sameness import CACHED, quantity

_TWO_RIGHT_FORMS = re.compile(
    "light|dive|hang|shine|speed|prove|show|sew|sow|mow|wake|(for)?get|sneak|plead|weave|fit|quit"
    "|knit|wet|bet|fish|person|penny|scarf|hoof|dwarf|far|old|formula|antenna|back?en|senden|wenden"
    "|shrink|sink|stink|spring|spit|swell|shear|slay|strive|thrive|kneel|bear|beat|(for)?bid|lie"
    "|[a-z]{3,}(us|um|ex|ix)|[a-z]*[gc]o(?<=....)"
)
"""Words with a second form that a teacher may not have listed: lit and lighted, cacti, mangos."""
_ALSO_REGULAR = re.compile("be|cost|ring|fly|wind|grind|pay|bust|thrust|.*cast|wed|rid|sweat|leave")
"""English verbs that take -ed in one of their meanings, or become another word with it."""
_SHORT_SYLLABLE = re.compile(r"^[^aeiou]+[aeiou]([bdgmnpt])$")
_ENGLISH_PAST = re.compile(r"past|participle\b", re.I)
_RUDE = re.compile(
    "(ass|arse?|anal|anus|boob|butt|cock|cum|cunt|dick|fag|fuck|hoe|penis|piss|poo|porn|rape?|sex"
    "|shit|slut|tit|arsch|fick|hure|kacke?|nutte|titte|bite|chie|con|conne|cul|pute|caca|cag|culo"
    "|foll|pedo|pene|polla|puta|puto|teta)([aeosy]|e[dnrs]|[ao]s|ing)?"
)
"""What another ending can make of a harmless word."""
_NUMBER = re.compile(r"([-−]?)(\d{1,6})(?:([.,/])(\d{1,6}))?(\D*)")
_JOKE_NUMBERS = ("69", "88", "420", "666", "1488")
_DOUBLED = re.compile(r"([bdgmnpt])\1(?=(?:ing|ed|er|est)$)")
_TAKES_NO_ENDING = re.compile(r"([aei]r|[er]st|ily)$")
"""A word that has one already: parler, worst, noisily."""
_STEM_AND_ENDING = re.compile(r"(.{2,}?)(?:[aei]r|e?n|e|y)?")


@lru_cache(CACHED)
def _base(prompt: str, answer: str) -> str:
    """The word that is to be put into another form, if the question is of that kind."""
    if not answer.isalpha():
        return ""
    in_brackets = re.search(r"__ \(([a-zà-ÿ]+)\)", prompt)
    base = base_of(answer, prompt)
    # An irregular form has no stem to go by. A bracket may also hold a translation.
    return base or (in_brackets[1] if in_brackets and in_brackets[1][0] == answer[0] else "")


def _frame(question: Question, word: str) -> str:
    return question.prompt.replace(word, "")


def _base_by_analogy(question: Question, siblings: Sequence[Question]) -> str:
    """“ate” is a form of “eat” if the same prompt asks for “arrived” from “arrive”."""
    named = set_apart(question.prompt)
    if len(named) != 1 or ":" in question.prompt or not question.answer.isalpha():
        return ""
    frame = _frame(question, named[0])
    bases = ((other, _base(other.prompt, other.answer)) for other in siblings)
    return named[0] if any(own and _frame(other, own) == frame for other, own in bases) else ""


def _changes(question: Question, base: str, others: Sequence[Question]) -> list[tuple[str, str]]:
    """Which ending comes off and which goes on, in forms that are wrong here. Commonest first."""
    seen = Counter[tuple[str, str]]()
    any_tense_may_fit = "__" in question.prompt and ":" not in question.prompt
    for other in others:
        if not (own := _base(other.prompt, other.answer)):
            continue
        if any_tense_may_fit and other.answer[-1] != question.answer[-1]:
            continue
        same_task = _frame(other, own) == _frame(question, base)
        for form in (*other.wrong, other.answer) if same_task else other.wrong:
            stem = stem_length(own, form)
            if stem > 1 and form[stem:] in ENDINGS:
                seen[own[stem:], form[stem:]] += 1
    return [change for change, _count in seen.most_common()]


def _forms(question: Question, base: str, siblings: Sequence[Question]) -> Iterator[str]:
    answer = question.answer
    yield _DOUBLED.sub(r"\1", answer)
    if not _TAKES_NO_ENDING.search(base):
        endings = [end for end in ("ing", "ed", "est", "er", "ly", "s") if answer.endswith(end)]
        if endings and len(answer) > len(base) and not base.endswith(endings[0]):
            yield base + endings[0]
            if endings[0] == "s" and not base.endswith("e"):
                yield base + "es"
    yield base
    yield from (word for word in set_apart(question.prompt) if share_a_stem(word, answer))
    for off, on in _changes(question, base, siblings):
        stem = base.removesuffix(off)
        takes_it = base.endswith(off) if off else not _TAKES_NO_ENDING.search(base)
        is_sayable = on not in ("y", "t") and (on not in ("d", "n", "r") or stem.endswith("e"))
        if takes_it and is_sayable and len(stem) > 1:
            yield stem + (on[1:] if stem[-1] == on[:1] == "e" and on != "e" else on)


def word_forms(question: Question, siblings: Sequence[Question]) -> list[str]:
    """Only where the form is what is asked. Elsewhere a teacher would accept another ending."""
    base = _base(question.prompt, question.answer) or _base_by_analogy(question, siblings)
    if not base or base == question.answer or _TWO_RIGHT_FORMS.fullmatch(base):
        return []
    forms = dict.fromkeys(_forms(question, base, siblings))
    return [form for form in forms if not _RUDE.fullmatch(form.lower())]


def table_forms(base: str, name: str, listed: Sequence[str]) -> list[str]:
    """Wrong forms for a table's column `name`, where the word has the other forms `listed`."""
    word = base.removeprefix("to ")
    if _TWO_RIGHT_FORMS.fullmatch(word):
        return []
    regular = _SHORT_SYLLABLE.sub(r"\g<0>\1", word).removesuffix("e") + "ed"
    is_english = _ENGLISH_PAST.search(name) and re.fullmatch("[a-z]{2,}", word)
    is_wrong = is_english and not (_ALSO_REGULAR.fullmatch(word) or _RUDE.fullmatch(regular))
    return [*listed, regular, word] if is_wrong else [*listed, word]


def results(question: Question) -> list[str]:
    """Numbers near the answer, written like it. Only for a sum, since a fact may be rounded."""
    found = _NUMBER.fullmatch(question.answer)
    if not found or not re.search(r"\d", question.prompt):
        return []
    sign, whole, mark, rest, unit = (part or "" for part in found.groups())
    if mark == "/":
        top, bottom = int(whole), int(rest)
        pairs = [(a, b) for a in (top, top + 1, top - 1) for b in (bottom, bottom + 1, bottom * 2)]
        texts = [f"{a}/{b}" for a, b in [(bottom, top), *pairs] if a > 0 and b > 1 and a != b]
        texts = [*re.findall(r"\d+/[1-9]\d*", question.prompt)[:2], *texts]
    elif len(whole) > 3 or (len(whole) == 3 and mark) or len(rest) == 3:
        return []  # a year, a height or grouped thousands
    else:
        digits = int(whole + rest)
        step = 10 if digits > 10 and digits % 10 == 0 else 1
        moves = (1, -1, 2, -2, 10, 9, 11, -10) if digits > 10 * step else (1, -1, 2, -2, 3, -3)
        near = (str(n).zfill(len(rest) + 1) for m in moves if (n := digits + m * step) > 0)
        texts = [n[: -len(rest)] + mark + n[-len(rest) :] if rest else n for n in near]
        texts[1:1] = _from_the_same_digits(question.prompt, whole, mark, rest)
    signed = [sign + text for text in texts]
    if sign:
        signed[1:1] = [whole + mark + rest, texts[0]]
    return [text + unit for text in signed if text not in _JOKE_NUMBERS]


def _from_the_same_digits(prompt: str, whole: str, mark: str, rest: str) -> list[str]:
    """The decimal point in the wrong place, or a whole number copied from the prompt."""
    if mark:
        value = Decimal(f"{whole}.{rest}")
        return [f"{value.scaleb(shift):f}".replace(".", mark) for shift in (1, -1)]
    copied = re.findall(r"(?<![\d.,])[1-9]\d*(?![.,]?\d)", prompt)
    return [number for number in copied if len(number) <= len(whole)][:2]


def is_a_wrong_form(question: Question, text: str) -> bool:
    """Whether a pupil's text is the asked word with another ending."""
    base = _base(question.prompt, question.answer)
    if not base or _TWO_RIGHT_FORMS.fullmatch(base) or _RUDE.fullmatch(text.lower()):
        return False
    stem = _STEM_AND_ENDING.fullmatch(base)
    starts = {base, stem[1] if stem else base}
    may_be_another_tense = "__" in question.prompt and ":" not in question.prompt
    is_a_form = differ_in_ending(text, question.answer) or any(
        text.startswith(start) and text[len(start) :] in ENDINGS - {""} for start in starts
    )
    return is_a_form and not may_be_another_tense


def is_a_wrong_result(question: Question, text: str) -> bool:
    """Whether a pupil's number is near the answer in size, yet not the answer rounded."""
    if not results(question) or not _NUMBER.fullmatch(text) or text in _JOKE_NUMBERS:
        return False
    ours, right = quantity(text), quantity(question.answer)
    if not ours or not right or ours[1] != right[1] or not right[0]:
        return False
    is_rounded = right[0].denominator > 1 and abs(ours[0] / right[0] - 1) < 0.05
    return not is_rounded and 1 / 11 < abs(ours[0] / right[0]) < 11
