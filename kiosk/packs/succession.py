"""Recognise a question in a pack's next revision after a typo in it was mended.

Losing a record is a small harm, and inheriting a stranger's a larger one. So in doubt a question
counts as new.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from kiosk.packs.model import Question
from kiosk.packs.spelling import fold, slips, unaccented

_WORD_OR_SIGN = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)?|(?<![^\W\d_])-|-(?=\d)|[^\w\s\"'.,;!?()…-]")
_SHORT_WORD, _LONG_WORD = 5, 9
_MOST_CANDIDATES = 50


def successors(
    gone: Sequence[Question], new: Sequence[Question], kept: Iterable[Question]
) -> Iterator[tuple[Question, Question]]:
    """Pair questions that left the pack with the new ones that they surely became."""
    context = _Context(gone, new, list(kept))
    alike: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for index, old in enumerate(gone):
        for key in _keys(old):
            alike[key].append(index)
    pairs = []
    for position, question in enumerate(new):
        groups = (alike[key] for key in _keys(question) if len(alike[key]) <= _MOST_CANDIDATES)
        for index in {index for group in groups for index in group}:
            change = context.change(gone[index], question)
            if change is not None:
                pairs.append((change, index, position))
    taken_old, taken_new = set(), set()
    for _, index, position in sorted(pairs):
        if index not in taken_old and position not in taken_new:
            taken_old.add(index)
            taken_new.add(position)
            yield gone[index], new[position]


def _words(text: str) -> list[str]:
    """Words, numbers and signs, without case, accents or punctuation."""
    return _WORD_OR_SIGN.findall(unaccented(fold(text)).rstrip(":").replace(":", " : "))


def _keys(question: Question) -> list[tuple[str, ...]]:
    """A typo leaves the prompt as it was, or else the answer and one half of the prompt."""
    prompt, answer = _words(question.prompt), _bare(question.answer)
    numbers = " ".join(word for word in prompt if not word.isalpha())
    return [
        ("prompt", "".join(prompt)),
        ("answer", answer, numbers),
        ("start", answer, *prompt[:3]),
        ("end", answer, *prompt[-3:]),
    ]


def _bare(text: str) -> str:
    return "".join(_words(text)) or text


class _Context:
    """What the rest of the pack says about whether a change is a typo."""

    def __init__(
        self, gone: Sequence[Question], new: Sequence[Question], kept: list[Question]
    ) -> None:
        self._prompts: Counter[str] = Counter()
        self._answers: Counter[str] = Counter()
        self._words: set[str] = set()
        if gone and new:
            for revision in (gone, new):
                self._prompts |= Counter(_bare(q.prompt) for q in (*kept, *revision))
                self._answers |= Counter(_bare(q.answer) for q in (*kept, *revision))
            self._words = {word for question in kept for word in _words(question.prompt)}

    def change(self, old: Question, new: Question) -> int | None:
        """How large the correction is, or None if these are two questions."""
        same_prompt = _bare(old.prompt) == _bare(new.prompt)
        same_answer = _bare(old.answer) == _bare(new.answer)
        if same_prompt and old.prompt != new.prompt and old.answer != new.answer:
            # `a` against `à` may be all that two questions differ in.
            return 1 if same_answer and len(_bare(old.answer)) > 2 else None
        if same_prompt and same_answer:
            return 0
        if same_prompt:
            return self._answer_change(old, new)
        return self._prompt_change(old, new) if same_answer else None

    def _answer_change(self, old: Question, new: Question) -> int | None:
        if set(map(fold, old.answers)) & set(map(fold, new.answers)):
            return 0
        other_options = (old.wrong or new.wrong) and set(old.wrong).isdisjoint(new.wrong)
        if other_options and self._prompts[_bare(old.prompt)] > 1:
            return None  # under a prompt like "Which is a noun?" the options are the question
        before, after = _bare(old.answer), _bare(new.answer)
        most = 1 if max(len(before), len(after)) < _SHORT_WORD else 2
        change = slips(before, after, most)
        return change if change <= most else None

    def _prompt_change(self, old: Question, new: Question) -> int | None:
        before, after = _words(old.prompt), _words(new.prompt)
        if len(before) != len(after):
            return 1 if _undoubled(before) == _undoubled(after) else None
        changed = [(a, b) for a, b in zip(before, after, strict=True) if a != b]
        # An answer like "der" or "true" fits many questions, and so proves little.
        telling = self._answers[_bare(old.answer)] == 1
        if len(changed) <= 2 and all(self._is_typo(a, b, telling=telling) for a, b in changed):
            return len(changed)
        return None

    def _is_typo(self, before: str, after: str, *, telling: bool) -> bool:
        if not (before.isalpha() and after.isalpha()):
            return False
        length = max(len(before), len(after))
        most = 1 if length < _LONG_WORD else 2
        if length < 2 or slips(before, after, most) > most:
            return False
        if before in self._words and after in self._words:
            return False  # "he" and "she": the pack uses both
        fumbled = sorted(before) == sorted(after) or _undoubled(before) == _undoubled(after)
        return telling or fumbled or after in self._words or length > _SHORT_WORD


def _undoubled(items: Sequence[str]) -> list[str]:
    return [item for n, item in enumerate(items) if n == 0 or item != items[n - 1]]
