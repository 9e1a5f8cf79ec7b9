"""Working out the language of each text of a pack. Only a child process should do it.

One word says little: “Hand”, “table” and “pain” belong to two languages each. So the texts that
stand in the same place in one topic are pooled, and a text leaves its pool's language only on
clear evidence of its own.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kiosk.base.formulas import FORMULA
from kiosk.base.languages import LANGUAGES
from kiosk.packs.model import Pack, Question
from kiosk.packs.speaking.guessing import Scores, scores_of
from kiosk.packs.speaking.pack_languages import OTHER, QuestionLanguages
from kiosk.packs.speaking.pieces import pieces_of
from kiosk.packs.speaking.word_gaps import filled_in
from kiosk.packs.spelling import unaccented

_ANSWER, _PROMPT, _WITH_A_GAP = "answer", "prompt plain", "word with a gap"
_FOR_THE_PACKS_OWN, _FOR_THE_SUBJECT = 3.0, 6.0
_FOR_THE_WHOLE_PACK = 4.0
"""The same place in the pack's other topics counts this much, which decides in a small topic."""
_BY_THE_WHOLE_PACK, _BY_A_TOPIC, _BY_ONE_TEXT = 5.0, 10.0, 18.0
"""By this much a pool or a single text must prefer a language, for it to be looked for at all."""
_TO_LEAVE_THE_POOL, _TO_LEAVE_A_MIXED_POOL = 4.0, 1.0
_MIXED = 0.2
_SUBJECTS = {
    "la": ("latein", "latin"),
    "it": ("italien", "italian"),
    OTHER: ("turk", "turc", "poln", "polish", "niederl", "dutch", "portug", "schwed", "swedish"),
    **{code: tuple(map(unaccented, own.header_names)) for code, own in LANGUAGES.items()},
}


class _Text(NamedTuple):
    text: str
    chapter: int
    place: str


def languages_in(pack: Pack) -> dict[str, QuestionLanguages]:
    """By question id."""
    turned = turned_round(pack)
    chapters = [*(questions for _title, questions in pack.chapters()), pack.notes]
    texts = {
        question.id: _texts_of(question, chapter, turned=question.id in turned)
        for chapter, questions in enumerate(chapters)
        for question in questions
    }
    everything = dict.fromkeys(text for own in texts.values() for part in own for text in part)
    chosen = _Chooser(pack, everything)
    return {
        question: chosen.for_question(prompt, answer, explanation)
        for question, (prompt, (answer,), explanation) in texts.items()
    }


def turned_round(pack: Pack) -> set[str]:
    """The ids of the questions that ask a line of a vocabulary list again, the other way round."""
    seen, turned = set(), set()
    for question in pack.questions():
        if (question.sheet, question.line, question.answer, question.prompt) in seen:
            turned.add(question.id)
        seen.add((question.sheet, question.line, question.prompt, question.answer))
    return turned


def _texts_of(question: Question, chapter: int, *, turned: bool) -> list[list[_Text]]:
    def cut(text: str, role: str) -> list[_Text]:
        return [_Text(part, chapter, f"{role} {place}") for part, place in pieces_of(text)]

    # Wrong options are evidence too, but a picture's text is only a file's name.
    written = (*dict(question.bins), *question.items) or (question.answer, *question.wrong)
    options = (text for text in written if not question.picture_of(text))
    prompt, answer = cut(question.prompt, "prompt"), _Text(" ".join(options), chapter, _ANSWER)
    if turned:
        prompt = [text._replace(place=_ANSWER) for text in prompt]
        answer = answer._replace(place=_PROMPT)
    for n, piece in enumerate(prompt):
        if whole := filled_in(FORMULA.sub(" ", piece.text), question.answer):
            prompt[n] = answer = _Text(whole, chapter, _WITH_A_GAP)
    return [prompt, [answer], cut(question.explanation, "explanation")]


def _summed(scores: Iterable[Mapping[str, float]]) -> Scores:
    sums: Scores = defaultdict(float)
    for own in scores:
        for code, score in own.items():
            sums[code] += score
    return sums


def _best(scores: Mapping[str, float], among: Iterable[str]) -> str:
    return max(among, key=lambda code: scores.get(code, 0))


class _Chooser:
    def __init__(self, pack: Pack, texts: Iterable[_Text]) -> None:
        self._scores = {text: scores_of(text.text) for text in texts}
        pools: dict[tuple[int, str], list[Scores]] = defaultdict(list)
        places: dict[str, list[Scores]] = defaultdict(list)
        for text, scores in self._scores.items():
            if scores:
                pools[text.chapter, text.place].append(scores)
                places[text.place].append(scores)
        named = unaccented(f"{pack.subject} {pack.title}".lower())
        hints = {
            c: _FOR_THE_SUBJECT for c, names in _SUBJECTS.items() if any(n in named for n in names)
        }
        self._bias = _summed([{pack.language: _FOR_THE_PACKS_OWN}, hints])
        self._languages = [pack.language]
        # An explanation is often a single term, and brings in no language of its own.
        asked = [place for place in places if not place.startswith("explanation")]
        self._admit([places[place] for place in asked], hints, _BY_THE_WHOLE_PACK)
        self._admit([pools[key] for key in pools if key[1] in asked], hints, _BY_A_TOPIC)
        usual = {place: self._winner(pool) for place, pool in places.items()}
        self._usual = {
            (chapter, place): self._winner([*pool, {usual[place]: _FOR_THE_WHOLE_PACK}])
            for (chapter, place), pool in pools.items()
        }
        self._mixed = {key for key, pool in pools.items() if self._is_mixed(pool, self._usual[key])}

    def _admit(
        self, pools: Sequence[Sequence[Scores]], hinted: Iterable[str], margin: float
    ) -> None:
        """Find the pack's languages: those that win a pool, or many texts of one, by a margin."""
        for pool in sorted(pools, key=len, reverse=True):
            sums = _summed([*pool, self._bias])
            best = _best(sums, list(sums))
            lead = sums[best] - sums[_best(sums, self._languages)]
            # Technical terms look Latin, and would then be silent.
            if lead > (0 if best in hinted else margin if best in LANGUAGES else _BY_A_TOPIC):
                self._languages.append(best)
        for pool in pools:
            leads = [(_best(own, own), -own[_best(own, self._languages)]) for own in pool]
            clear = Counter(code for code, lead in leads if lead > _TO_LEAVE_THE_POOL)
            sure = {code for code, lead in leads if lead > _BY_ONE_TEXT}
            self._languages += [
                code
                for code, count in clear.items()
                if code in sure or count > max(2, _MIXED * len(pool))
            ]

    def _winner(self, pool: Sequence[Scores]) -> str:
        return _best(_summed([*pool, {self._languages[0]: 0.1}]), self._languages)

    def _is_mixed(self, pool: Sequence[Scores], usual: str) -> bool:
        leaving = sum(own[_best(own, self._languages)] - own[usual] > 2 for own in pool)
        return leaving > max(1, _MIXED * len(pool))

    def _language_of(self, text: _Text) -> str:
        """Empty for a text without words."""
        if not (scores := self._scores[text]):
            return ""
        pool = text.chapter, text.place
        bonus = _TO_LEAVE_A_MIXED_POOL if pool in self._mixed else _TO_LEAVE_THE_POOL
        return _best(_summed([scores, {self._usual[pool]: bonus}]), self._languages)

    def _in_a_row(self, texts: Sequence[_Text]) -> tuple[str, ...]:
        """A piece without words, such as a sum, is said like the one before it."""
        found = [self._language_of(text) for text in texts]
        before = next(filter(None, found), "")
        return tuple(before := language or before for language in found) if before else ()

    def for_question(
        self, prompt: Sequence[_Text], answer: _Text, explanation: Sequence[_Text]
    ) -> QuestionLanguages:
        own, asked, answered = self._languages[0], self._in_a_row(prompt), self._language_of(answer)
        if len(prompt) == 1 and asked == (answered,) and self._are_both_mixed(prompt[0], answer):
            first, answered = self._as_a_pair(prompt[0], answer)
            asked = (first,)
        answered = answered or (asked or (own,))[-1]
        asked = asked or (own,)
        return QuestionLanguages(asked, answered, self._in_a_row(explanation) or asked[:1])

    def _are_both_mixed(self, prompt: _Text, answer: _Text) -> bool:
        """As in a list that changes its direction from line to line."""
        pools = {(text.chapter, text.place) for text in (prompt, answer)}
        return prompt != answer and pools <= self._mixed and len(prompt.text.split()) <= 3

    def _as_a_pair(self, prompt: _Text, answer: _Text) -> tuple[str, str]:
        pairs = [(a, b) for a in self._languages for b in self._languages if a != b]
        return max(pairs, key=lambda p: self._scores[prompt][p[0]] + self._scores[answer][p[1]])
