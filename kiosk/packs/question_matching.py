"""Recognise a question in a pack's next revision after a typo in it was mended.

Losing a question's statistics does little harm, and inheriting another question's does more.
So in doubt a question counts as new. Its words may change, or its picture, recording or spoken
text, but not both at once.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from kiosk.base.formulas import has_formula
from kiosk.packs.glyphs import is_garbled
from kiosk.packs.item_questions import with_items_renamed
from kiosk.packs.model import Question
from kiosk.packs.plain_formulas import without_formulas
from kiosk.packs.spelling import fold, unaccented

K = TypeVar("K")

_WORD_OR_SIGN = re.compile(
    r"[^\W\d_]+|\d+(?:\.\d+)?"  # words and numbers
    r"|(?<![^\W\d_])-|[-(](?=\d)|(?<=\d)\)"  # punctuation that is arithmetic here
    r"|[^\w\s\"'.,;!?()…-]"
)
_TIMES = re.compile(r"(?<=[\d)])[x*·⋅∙](?=[\d(])")
_ADDITIONS = re.compile(r"\[[^\[\]]*\]|\([^()\d]*\)$")
"""Matches phonetics in square brackets, and the name of a form at the end."""
_SPACE = re.compile(r"(?<!\d) | (?!\d+/)")
"""Any but the space in a mixed number, since 1 1/5 is not 11/5."""
_HINT = re.compile(r"\([^()]*\)")
_BRACKETED_NUMERATOR = re.compile(r"\((-[\w.,]+)\)(?=/)")
_SUM = re.compile(r"\d|[-+*/^=<>²³]")
_ARTICLES = {
    "der", "die", "das", "den", "dem", "des", "ein", "eine", "the", "a", "an",
    "le", "la", "les", "un", "une", "el", "los", "las", "una",
}  # fmt: skip
_SHORT_WORD, _LONG_WORD = 5, 9
_MOST_CANDIDATES = 50
_KEPT_ITEMS, _KEPT_ITEMS_IF_REPLACED = 1 / 2, 3 / 4


def comparable(question: Question) -> Question:
    """The question as it is compared: with plain formulas, and a picture's hash for its name."""
    pictures = dict(question.option_pictures)
    if not (
        pictures or any(map(has_formula, (question.prompt, *question.answers, *question.wrong)))
    ):
        return question

    def plain(option: str) -> str:
        return pictures.get(option) or without_formulas(option)

    question = replace(question, prompt=without_formulas(question.prompt))
    if question.items:
        return with_items_renamed(question, plain)
    answers, wrong = (tuple(map(plain, texts)) for texts in (question.answers, question.wrong))
    return replace(question, answers=answers, wrong=wrong)


class _Wording:
    """A question as words, numbers and signs, without case, accents or punctuation."""

    def __init__(self, question: Question) -> None:
        self.has_formula = has_formula(question.prompt) or has_formula(question.answer)
        self.answer_file = question.answer if question.picture_of(question.answer) else ""
        self.question = question = comparable(question)
        self.words, self.answer_words = _words(question.prompt), _words(question.answer)
        self.prompt = _SPACE.sub("", " ".join(self.words).replace(" / ", "/")) or question.prompt
        self.answer = "".join(self.answer_words) or question.answer

    def ascii_only(self) -> str:
        """Its ASCII letters and digits, which survive when an editor garbles the accents."""
        return re.sub("[^0-9A-Za-z|]", "", f"{self.question.prompt}|{self.question.answer}")

    def squeezed(self) -> str:
        """Without the spaces and brackets in which two plain forms of one formula differ."""
        text = f"{self.question.prompt}\n{self.question.answer}".replace(" ", "")
        return _BRACKETED_NUMERATOR.sub(r"\1", text)

    def lookup_keys(self) -> list[tuple[str, ...]]:
        """Keys for finding similar questions. A typo leaves at least one of them unchanged."""
        numbers = " ".join(word for word in self.words if not word.isalpha())
        keys = [
            ("letters", *("".join(sorted(set(word))) for word in self.words), numbers),
            ("skeleton", self.ascii_only()),
            ("prompt", self.prompt),
            ("answer", self.answer, numbers),
            ("start", self.answer, *self.words[:3]),
            ("end", self.answer, *self.words[-3:]),
        ]
        keys += [("item", self.prompt, fold(item)) for item in self.question.items]
        return [(self.question.cue, *key) for key in keys]


def _words(text: str) -> list[str]:
    return _WORD_OR_SIGN.findall(_TIMES.sub("×", unaccented(fold(text))).replace("÷", ":"))


def gist(text: str) -> str:
    """The text without the additions that differ between releases of the importer."""
    bare = _ADDITIONS.sub("", text)
    return (
        "".join(filter(str.isalnum, bare))
        if any(map(str.isalpha, bare)) and not _SUM.search(bare)
        else _SPACE.sub("", text)
    )


def _reworded(gone: Sequence[Question], new: Sequence[Question]) -> list[tuple[int, int, int]]:
    """Pairs in which prompt and answer say the same, and no other question does."""

    def by_prompt(questions: Sequence[Question]) -> dict[tuple[str, str], list[int]]:
        places = defaultdict(list)
        for place, question in enumerate(questions):
            places[question.cue, gist(fold(question.prompt))].append(place)
        return places

    def answers(question: Question) -> set[str]:
        return {gist(fold(answer)) for answer in question.answers}

    later = by_prompt(new)
    return [
        (3, old, place)
        for prompt, (old, *others) in by_prompt(gone).items()
        for place in later.get(prompt, ())[:_MOST_CANDIDATES]
        if not (others or gone[old].items)
        and answers(gone[old]) & answers(new[place])
        and not (
            _HINT.search(gone[old].prompt)
            and _HINT.search(new[place].prompt)
            and _HINT.findall(gone[old].prompt) != _HINT.findall(new[place].prompt)
        )
    ]


def _asked_otherwise(
    gone: Sequence[_Wording], new: Sequence[_Wording], kept: Sequence[_Wording]
) -> list[tuple[int, int, int]]:
    """Pairs with the same answer to a picture or sound that no other question has."""
    taken = {wording.question.cue for wording in kept} | {""}
    before, after = (_places(each, lambda wording: wording.question.cue) for each in (gone, new))
    return [
        (4, old, after[cue][0])
        for cue, (old, *others) in before.items()
        if not (others or cue in taken)
        and [new[place].answer for place in after.get(cue, ())] == [gone[old].answer]
    ]


def _shown_otherwise(
    gone: Sequence[_Wording], new: Sequence[_Wording], kept: Sequence[_Wording]
) -> list[tuple[int, int, int]]:
    """Pairs with the same prompt and answer, and another picture or sound.

    Where only their pictures tell questions apart, as with “Is it a mammal? Yes”, only one may
    change, and it must keep its place. An answer that is a picture counts by its file's name.
    A picture that had another answer to the same prompt is not a better one of the same thing.
    """

    def words(wording: _Wording) -> tuple[str, str]:
        return wording.prompt, wording.answer_file or wording.answer

    def shown(wording: _Wording) -> tuple[str, str]:
        return wording.question.cue, wording.answer

    def line(wording: _Wording) -> tuple[int, int | None]:
        return wording.question.sheet, wording.question.line

    after, staying = _places(new, words), set(map(words, kept))
    pairs: list[tuple[int, int]] = []
    for said, olds in _places(gone, words).items():
        news = after.get(said, [])
        if len(olds) == len(news) == 1:
            (old,), (place,) = olds, news
            if said not in staying or line(gone[old]) == line(new[place]):
                pairs.append((old, place))
    seen = {(one.prompt, one.question.cue) for one in (*gone, *kept) if one.question.cue}

    def is_replaced(old: _Wording, now: _Wording) -> bool:
        has_moved = old.question.cue != now.question.cue and (now.prompt, now.question.cue) in seen
        return shown(old) != shown(now) and not has_moved

    return [(5, a, b) for a, b in pairs if is_replaced(gone[a], new[b])]


def _places(wordings: Sequence[_Wording], key: Callable[[_Wording], K]) -> dict[K, list[int]]:
    places = defaultdict(list)
    for place, wording in enumerate(wordings):
        places[key(wording)].append(place)
    return places


def match_questions(
    gone: Sequence[Question], new: Sequence[Question], kept: Iterable[Question]
) -> Iterator[tuple[Question, Question]]:
    """Pair questions that left the pack with the new ones that they surely became."""
    if not gone or not new:
        return
    before, after, rest = (list(map(_Wording, questions)) for questions in (gone, new, kept))
    context = _Context(before, after, rest)
    alike: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for index, old in enumerate(before):
        for key in old.lookup_keys():
            alike[key].append(index)
    pairs = _reworded([old.question for old in before], [one.question for one in after])
    pairs += _asked_otherwise(before, after, rest) + _shown_otherwise(before, after, rest)
    for position, wording in enumerate(after):
        groups = [alike.get(key, []) for key in wording.lookup_keys()]
        for index in {n for group in groups if len(group) <= _MOST_CANDIDATES for n in group}:
            change = context.change(before[index], wording)
            if change is not None:
                pairs.append((change, index, position))
    taken_old, taken_new = set(), set()
    for _, index, position in sorted(pairs):
        if index not in taken_old and position not in taken_new:
            taken_old.add(index)
            taken_new.add(position)
            yield gone[index], new[position]


class _Context:
    """What the rest of the pack says about whether a change is a typo."""

    def __init__(self, gone: list[_Wording], new: list[_Wording], kept: list[_Wording]) -> None:
        self._answers: Counter[str] = Counter()
        for revision in (gone, new):
            self._answers |= Counter(wording.answer for wording in (*kept, *revision))
        self._words = {word for wording in kept for word in wording.words}

    def change(self, old: _Wording, new: _Wording) -> int | None:
        """How large the correction is, or None if these are two questions."""
        if old.has_formula != new.has_formula and old.squeezed() == new.squeezed():
            return -1
        if is_garbled(old.question.prompt + old.question.answer):
            return 1 if old.ascii_only() == new.ascii_only() else None
        if (
            old.question.prompt != new.question.prompt
            and old.question.answer != new.question.answer
        ):
            # `a` against `à` may be all that two questions differ in.
            both = _differ_by_slips(old.words, new.words) and _differ_by_slips(
                old.answer_words, new.answer_words
            )
            return 2 if both and len(old.answer) > 2 else None
        if old.prompt == new.prompt:
            return -1 if old.answer == new.answer else self._answer_change(old, new)
        return self._prompt_change(old, new) if old.answer == new.answer else None

    def _answer_change(self, old: _Wording, new: _Wording) -> int | None:
        before, after = old.question, new.question
        if before.items or after.items:
            return _items_change(before, after)
        if after.answer in before.wrong or set(before.answers) & set(after.answers):
            return 0  # the teacher had marked another one as the answer
        if before.wrong and after.wrong and set(before.wrong).isdisjoint(after.wrong):
            return None  # under a prompt like "Which is a noun?" the options are the question
        one_word = len(set(new.answer_words) - set(old.answer_words)) <= 1
        most = 2 if one_word and max(len(old.answer), len(new.answer)) >= _SHORT_WORD else 1
        change = slips(old.answer, new.answer, most)
        return change if change <= most else None

    def _prompt_change(self, old: _Wording, new: _Wording) -> int | None:
        # An answer like "der" or "true" fits many questions, and so proves little.
        telling = self._answers[old.answer] == 1
        if len(old.words) != len(new.words):
            rests = [
                _undoubled([w for w in each.words if w not in _ARTICLES]) for each in (old, new)
            ]
            return 1 if telling and rests[0] == rests[1] else None
        changed = [(a, b) for a, b in zip(old.words, new.words, strict=True) if a != b]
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
        if after in self._words:
            return before not in self._words  # a pack that uses "he" and "she" means both
        if _differ_by_slips([before], [after]):
            return True
        if before[0] != after[0]:
            return False  # Mutter and Butter: few typos hit the first letter
        if len(before) == len(after):
            return telling and length > 2
        return telling or (length > _SHORT_WORD and slips(before, after, 1) == 1)


def _items_change(before: Question, after: Question) -> int | None:
    """Under a prompt such as “Put these in order”, the items are the question.

    It stays the same if items are moved, if a typo is mended, or if most of them stay.
    """
    if before.forms != after.forms:
        return None
    old, new = ({*map(fold, question.items)} for question in (before, after))
    gone, added = sorted(old - new), sorted(new - old)
    if len(gone) == len(added) == 1 and not any(map(str.isdigit, gone[0] + added[0])):
        is_long = max(len(gone[0]), len(added[0])) >= _SHORT_WORD
        if is_long and slips(gone[0], added[0], 1) <= 1:
            return 1
    # Other groups for the same items make another question: “Birds, Fish” and “Big, Small”.
    names = [{fold(own.name) for own in question.bins} for question in (before, after)]
    if len(names[0] - names[1]) > 1:
        return None
    least = _KEPT_ITEMS_IF_REPLACED if gone and added else _KEPT_ITEMS
    is_kept = len(old & new) >= least * max(len(old), len(new))
    return len(gone) + len(added) if is_kept else None


def _differ_by_slips(before: Sequence[str], after: Sequence[str]) -> bool:
    """Whether the words differ only by doubled or swapped letters, which is rarely a new word."""

    def same(one: str, other: str) -> bool:
        if not (one.isalpha() and other.isalpha()):
            return one == other
        swapped = sorted(one) == sorted(other) and slips(one, other, 1) == 1
        return swapped or _undoubled(one) == _undoubled(other)

    return len(before) == len(after) and all(map(same, before, after))


def _undoubled(items: Sequence[str]) -> list[str]:
    return [item for item, _ in groupby(items)]


def slips(one: str, other: str, most: int) -> int:
    """How many letters were added, dropped, changed or swapped; `most + 1` if more."""
    from rapidfuzz.distance import OSA  # 5 MB that the cabinet's own process does not need

    return OSA.distance(one, other, score_cutoff=most)
