"""Which questions a picture belongs to, when it stands in a line of its own."""

import re
from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from kiosk.packs import import_problems, pointing
from kiosk.packs.files.signs import PICTURE, is_only_signs, is_sound, signs_in, without_signs
from kiosk.packs.formats import ornaments, remarks
from kiosk.packs.formats.entries import Entry, asks
from kiosk.packs.formats.proposal import Proposal, Source, Span

_MOST_LINES_BETWEEN = 3
_MOST_SHARING = 30
_MOST = 0.6
_CLEAR_LEAD = 0.5
_CAPTION = re.compile(r"(?:abb|abbildung|fig|figure|figura|bild|quelle|source)\b\.? ?[\d:]", re.I)
_ABOUT_WORDS = re.compile(r"spelling|vo[ck]ab|wörter|\bwor[dt]s?\b|diktat|\bmots?\b|palabra", re.I)
_RANGE = re.compile(r"\b(\d{1,3}) ?(?:[-–]|to|bis|and|und|à|et|a|y) ?(\d{1,3})\b")


class _Loose(NamedTuple):
    """A picture or sound outside all entries."""

    line: int
    sign: str
    above: Span | None
    """The entry straight above it."""
    below: Span | None
    """The entry straight below it."""
    told: str
    """A line beside it such as “Look at the map”."""
    is_a_logo: bool


def place_figures(source: Source, parts: Sequence[Proposal]) -> None:
    """Add the signs to the entries' prompts. What belongs to no entry is an ornament."""
    placing = _Placing(source, parts)
    if placing.spans:
        placing.place()
        for part in parts:
            part.entries = list(map(placing.completed, part.entries))


def is_below_a_diagram(source: Source, line: int) -> bool:
    """Whether the numbers or letters of a table that begins here may be marked in a picture."""
    figures = source.document.figures
    lines = source.section.as_paragraphs() if figures else ()
    above = [p.text for p in lines if p.line < line and p.text.strip()][-_MOST_LINES_BETWEEN - 1 :]
    if any(without_signs(text).endswith("?") for text in above):
        return False  # the rows are its options
    signs = [sign for sign in signs_in("".join(above)) if not figures.setting(sign).is_a_logo]
    if any(map(pointing.tells_to_look, above)):
        return bool(signs)
    to_be_spelt = any(map(_ABOUT_WORDS.search, above))
    return not to_be_spelt and not all(ornaments.is_small(sign, figures) for sign in signs)


class _Placing:
    def __init__(self, source: Source, parts: Sequence[Proposal]) -> None:
        self._source, self._figures, self._main = source, source.document.figures, parts[0]
        spans = {line: span for part in parts for line, span in part.spans.items()}
        self.spans = [spans[line] for line in sorted(spans)]
        self._firsts = sorted(spans)
        self._keys = sorted(line for part in parts for line in part.keys)
        self._rows = {row.line for row in source.section.rows()} if parts[0].tables else set()
        self._explained = set().union(*(part.explained for part in parts if part.tables))
        self._texts: dict[int, str] = defaultdict(str)
        self._headings = set()
        for paragraph in source.section.as_paragraphs():
            self._texts[paragraph.line] += paragraph.text
            self._headings |= {paragraph.line} if paragraph.heading else set()
        self._worded = [n for n in sorted(self._texts) if without_signs(self._texts[n]).strip()]
        self._written: dict[int, str] = defaultdict(str)
        """By an entry's line, the signs that its layout has given a place."""
        self._prompts: dict[int, str] = {}
        for entry in (entry for part in parts for entry in part.entries):
            texts = (entry.prompt, *entry.answers, *entry.wrong, entry.explanation)
            self._written[entry.line] += signs_in("".join(texts))
            self._prompts[entry.line] = entry.prompt
        self._own: dict[int, str] = defaultdict(str)
        self._shared: dict[int, str] = defaultdict(str)
        self._ornaments = set[str]()

    def place(self) -> None:
        found = self._outside_the_entries()
        worded = (prompt for prompt in self._prompts.values() if not is_only_signs(prompt))
        shown = "".join([*worded, *self._own.values(), *(sign for _line, sign in found)])
        prompts = [span.prompt for span in self.spans]
        self._ornaments = ornaments.repeated(shown, prompts, self._figures)
        found = [(line, sign) for line, sign in found if sign not in self._ornaments]
        if self._source.section.slides:
            self._on_slides(found)
            return
        loose = [self._loose(line, sign) for line, sign in found]
        lines = [one.line for one in loose if not one.is_a_logo]
        single = [one for one in loose if not self._share(one, lines)]
        for are_sounds in (False, True):
            self._give_each_its_own([one for one in single if is_sound(one.sign) == are_sounds])
        self._pass_on_maps()

    def completed(self, entry: Entry) -> Entry:
        prompt = entry.prompt + self._own.get(entry.line, "")
        if not is_only_signs(entry.prompt) or entry.line in self._own:
            prompt = prompt.translate(dict.fromkeys(map(ord, self._ornaments)))
        return replace(entry, prompt=prompt, shared=self._shared.get(entry.line, ""))

    # Where the pictures stand

    def _outside_the_entries(self) -> list[tuple[int, str]]:
        """Those between a question and its answer are its own. The others are returned."""
        found = []
        for line, text in sorted(self._texts.items()):
            span = self._span_before(line + 1)
            if span is None or line > span.last:
                found += [(line, sign) for sign in signs_in(text)]
            elif not span.is_listed and (line == span.first or line < span.answered):
                written = self._written[span.first]
                self._own[span.first] += "".join(s for s in signs_in(text) if s not in written)
        return found

    def _span_before(self, line: int) -> Span | None:
        return self.spans[place - 1] if (place := bisect_left(self._firsts, line)) else None

    def _spans_after(self, line: int, end: float) -> list[Span]:
        return self.spans[bisect(self._firsts, line) : bisect(self._firsts, end)]

    def _between(self, first: int, last: float) -> list[int]:
        """The lines with words between these two."""
        return self._worded[bisect(self._worded, first) : bisect_left(self._worded, last)]

    def _words(self, line: int) -> str:
        return without_signs(self._texts[line]).strip()

    def _loose(self, line: int, sign: str) -> _Loose:
        place = bisect(self._firsts, line)
        before, after = self._span_before(line), next(iter(self.spans[place : place + 1]), None)
        start = before.last if before else -1
        if any(start < key <= line for key in self._keys):  # it stands in the answer key
            return _Loose(line, sign, None, None, "", is_a_logo=True)
        over = self._between(start, line + 1)
        under = self._between(line, after.first if after else line)
        near = [*over[-_MOST_LINES_BETWEEN:], *under[:_MOST_LINES_BETWEEN]]
        told = next((n for n in near if pointing.tells_to_look(self._words(n))), None)
        titled = any(map(self._is_a_title, under))
        small = ornaments.is_small(sign, self._figures)
        at_the_top = before is None and (not over or over == [line])
        at_the_top = at_the_top and (small or not self._ask_for_one(self._group(self.spans)))
        in_a_header = line in self._rows and self._words(line).count("\t") > 0
        is_a_logo = (
            (self._figures.setting(sign).is_a_logo and before is None)
            or (at_the_top and titled and (small or told is None))
            or (small and told is None and (in_a_header or line in self._headings))
        )
        above = None if any(map(self._is_a_title, over)) or len(over) > 1 else before
        below = None if titled or len(under) > _MOST_LINES_BETWEEN else after
        return _Loose(
            line, sign, above, below, "" if told is None else self._words(told), is_a_logo
        )

    def _is_a_title(self, line: int) -> bool:
        text = self._words(line)
        is_a_header = line in self._explained and ("\t" in text or line not in self._rows)
        if is_a_header or pointing.tells_to_look(text) or _CAPTION.match(text):
            return False
        bare = text[-1] not in ".?!:" and not remarks.is_instruction(text)
        return line in self._headings or remarks.is_worksheet_head(text) or bare

    def _has_its_own(self, span: Span, sign: str) -> bool:
        own = self._own.get(span.first, "") + signs_in(self._prompts.get(span.first, ""))
        return any(is_sound(s) == is_sound(sign) and s not in self._ornaments for s in own)

    # One picture for several questions

    def _share(self, one: _Loose, lines: Sequence[int]) -> bool:
        """Whether the picture is dealt with, since it heads a table or a group of questions."""
        if one.is_a_logo:
            return True
        later = lines[bisect(lines, one.line) :]
        group = self._group(self._spans_after(one.line, later[0] if later else 1e9))
        if not group or (len(group) < 2 and not one.told):
            return False
        if one.told:
            counted = _RANGE.search(one.told)
            count = int(counted[2]) - int(counted[1]) + 1 if counted else 0
            self._give_all(group[:count] if count > 1 else group, one.sign)
        elif group[0].is_listed and (one.above is None or group[0].first in self._rows):
            if self._heads_a_table(one, group):
                self._give_all(group, one.sign)
        elif one.above is None and not later:
            test = pointing.points if one.below else pointing.needs_one
            first = one.below if one.below and pointing.may_need_one(one.below.prompt) else None
            asking = [span for span in group if span is first or test(span.prompt)]
            is_a_map = any(pointing.needs_one(s.prompt) for s in group[1:]) and ornaments.is_large(
                one.sign, self._figures
            )
            self._give_all(group if is_a_map else asking, one.sign)
        else:
            return False
        return True

    def _group(self, spans: Sequence[Span]) -> list[Span]:
        """The first of the entries, up to a heading, a new task or the end of their table."""

        def goes_on(pair: tuple[Span, Span]) -> bool:
            above, below = pair
            between = self._between(above.last, below.first)
            in_rows = above.first in self._rows
            return in_rows == (below.first in self._rows) and not any(
                n not in self._rows
                and (self._is_a_title(n) or remarks.is_instruction(self._words(n)))
                for n in between
            )

        return [*spans[:1], *(below for _above, below in takewhile(goes_on, pairwise(spans)))]

    @staticmethod
    def _ask_for_one(group: Sequence[Span]) -> bool:
        asking = (pointing.is_a_label(s.prompt) or pointing.needs_one(s.prompt) for s in group)
        return 2 * sum(asking) >= len(group)

    def _heads_a_table(self, one: _Loose, group: Sequence[Span]) -> bool:
        prompts = [span.prompt for span in group]
        setting = self._figures.setting(one.sign)
        if self._ask_for_one(group):
            return True
        if one.sign == PICTURE or setting.adrift or (one.below is None and not one.above):
            return False
        asked = 2 * sum(map(asks, prompts)) >= len(group)
        return one.below is not None and (asked or not ornaments.is_small(one.sign, self._figures))

    def _give_all(self, spans: Sequence[Span], sign: str) -> None:
        for span in spans:
            self._shared[span.first] += sign

    def _pass_on_maps(self) -> None:
        """A question about “the map” gets that of the question above, which is about it too.

        So do all below a line “Look at the map.”, which was taken for the start of the first.
        """
        for place, span in enumerate(self.spans):
            words, own = self._words(span.first), self._own.get(span.first)
            told = words[:1].isalpha() and words.endswith((".", ":", "!"))
            if own and told and pointing.studied_in(words) and pointing.tells_to_look(words):
                rest = self._group(self.spans[place : place + _MOST_SHARING])[1:]
                lacking = takewhile(lambda other: not self._has_its_own(other, PICTURE), rest)
                self._give_all([other for other in lacking if other.first not in self._shared], own)
        for above, below in pairwise(self.spans):
            word = pointing.studied_in(below.prompt)
            lacks = not self._has_its_own(below, PICTURE) and below.first not in self._shared
            if word and lacks and word == pointing.studied_in(above.prompt):
                own = self._own.get(above.first, "") + signs_in(self._prompts.get(above.first, ""))
                self._shared[below.first] = own or self._shared.get(above.first, "")

    def _on_slides(self, found: Sequence[tuple[int, str]]) -> None:
        starts = [*self._source.section.slides, 10**9]
        for line, sign in found:
            place = bisect(starts, line)
            spans = self._spans_after(starts[place - 1] - 1, starts[place] - 1)
            if len(spans) == 1:
                self._own[spans[0].first] += sign
            elif not ornaments.is_small(sign, self._figures):
                self._give_all(spans, sign)

    # One picture for each question

    def _give_each_its_own(self, loose: Sequence[_Loose]) -> None:
        """A file has its pictures either above their questions or below them."""
        many = len(loose) >= _MOST * len(self.spans)

        def fitting(span: Span | None) -> Span | None:
            if span is None or span.first in self._rows:
                return None
            return span if many or not span.is_listed or pointing.needs_one(span.prompt) else None

        sides = [(one, fitting(one.above), fitting(one.below)) for one in loose]
        sides = [
            (one, above, below)
            for one, above, below in sides
            if (many and (above or below))
            or (above and below and not ornaments.is_small(one.sign, self._figures))
            or any(span and pointing.may_need_one(span.prompt) for span in (above, below))
        ]
        ways = [
            [(one, above, below) for one, above, below in sides],
            [(one, below, above) for one, above, below in sides],
        ]
        best, other = sorted(ways, key=self._cost)
        if sides and self._cost(other) - self._cost(best) < _CLEAR_LEAD:
            self._main.doubt(import_problems.WHOSE_PICTURE, sides[0][0].line)
        for one, span, _other in best:
            if span and not self._explains(one, span, many=many):
                self._own[span.first] += one.sign

    def _explains(self, one: _Loose, span: Span, *, many: bool) -> bool:
        """Whether it stands below the answer, and the question does without it."""
        if not span.first < span.answered <= span.last < one.line:
            return False
        needed = pointing.needs_one(span.prompt) or (many and pointing.points(span.prompt))
        return not needed or self._has_its_own(span, one.sign)

    def _cost(self, way: Sequence[tuple[_Loose, Span | None, Span | None]]) -> float:
        """How unlikely it is that each picture belongs to the first of its two neighbours."""
        served = {span.first for _one, span, _other in way if span}
        regular = len(served) == len(self.spans)
        cost = 0.0
        for one, span, other in way:
            if other and other.first not in served and not self._has_its_own(other, one.sign):
                cost += pointing.may_need_one(other.prompt)
            if span is None:
                small = ornaments.is_small(one.sign, self._figures)
                cost += 1 if one.above else 0.2 if small else 0.5
                continue
            if other:
                cost += 0.6 * (_distance(one, span) > _distance(one, other))
            if span.is_explained and one.line > span.last:
                continue
            cost += self._has_its_own(span, one.sign)
            cost += 0 if regular or pointing.may_need_one(span.prompt) else 0.5
        return cost


def _distance(one: _Loose, span: Span) -> int:
    return max(one.line - span.last, span.first - one.line)
