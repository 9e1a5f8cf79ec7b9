"""What a reading does not account for: titles, remarks round the entries, and lost lines."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from kiosk.packs import pointing
from kiosk.packs.files.document import DATE, FORMULA, Mark, Paragraph
from kiosk.packs.files.signs import SIGN
from kiosk.packs.formats import remarks
from kiosk.packs.formats.formula_masks import unmasked
from kiosk.packs.glyphs import showable
from kiosk.packs.text import tidy

_MOST_REMARKS, _LONGEST_REMARKS = 8, 500
"""In lines and in characters, before the first entry and again after the last. That is room for a
worksheet's head or a chatbot's greeting, but not for a text that the questions are about."""
_LONGEST_TITLE_IN_WORDS, _FEW_TERMS = 8, 3
_NUMBER = re.compile(r"([0-9]{1,4})[.)]\s")


@dataclass
class Leftovers:
    titles: list[tuple[int, str]] = field(default_factory=list)
    lost: list[Paragraph] = field(default_factory=list)
    share: float = 0
    """The share of the lines that matter which the reading explains."""

    def topic_at(self, line: int) -> str:
        place = bisect_left(self.titles, (line, ""))
        return self.titles[place - 1][1] if place else ""


def lines_that_count(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Those with words, and without their pictures."""
    lines = (p for p in paragraphs if any(c.isalnum() or c in DATE + FORMULA for c in p.text))
    return [p._replace(content=p.content.sub(SIGN, lambda _sign: "")) for p in lines]


def leftovers(lines: Sequence[Paragraph], explained: set[int]) -> Leftovers:
    own = [line.line for line in lines if line.line in explained]
    if not own:
        return Leftovers(lost=list(lines))
    filled = {line.line for line in lines}
    spaced = 2 * sum(b - a > 1 for a, b in pairwise(own)) > len(own)
    result, before, after = Leftovers(), list[Paragraph](), list[Paragraph]()
    missed = _missed_items(lines, explained)
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        text = tidy(line.text)
        if line.line in missed:
            result.lost.append(line)
            continue
        if line.line in explained or _is_harmless(text, line):
            continue
        leads = following is not None and following.line in explained
        alone = not spaced and line.line - 1 not in filled and leads
        if _is_title(text, line, alone=alone):
            result.titles.append((line.line, _as_title(text)))
        else:
            (
                before if line.line < own[0] else after if line.line > own[-1] else result.lost
            ).append(line)
    for edge in (before, after):
        terms = edge is after and sum(len(line.text.split()) < 3 for line in edge) > _FEW_TERMS
        if (
            terms
            or len(edge) > _MOST_REMARKS
            or sum(len(line.text) for line in edge) > _LONGEST_REMARKS
        ):
            result.lost += edge
        else:
            result.lost += [line for line in edge if _is_like_an_entry(line, own[-1])]
    result.lost.sort(key=lambda line: line.line)
    result.share = len(own) / (len(own) + len(result.lost) + (len(before) + len(after)) / 4)
    return result


def _missed_items(lines: Sequence[Paragraph], explained: set[int]) -> set[int]:
    """Unexplained lines whose numbers continue an explained item's, however they look."""
    missed: set[int] = set()
    numbered = [(p, int(found[1])) for p in lines if (found := _NUMBER.match(p.shown.text))]
    for (above, count), (line, number) in pairwise(numbered):
        listed = above.line in explained or above.line in missed
        if listed and number == count + 1 and line.line not in explained and not line.heading:
            missed.add(line.line)
    return missed


def _is_harmless(text: str, line: Paragraph) -> bool:
    comment = text.startswith(("#", "//")) and not line.heading
    told = (remarks.is_instruction(text) or pointing.tells_to_look(text)) and not line.heading
    framing = remarks.is_worksheet_head(text) or remarks.is_page_margin(text)
    return comment or told or framing or remarks.is_example(text)


def _is_title(text: str, line: Paragraph, *, alone: bool) -> bool:
    """`alone` means that the line stands between an empty line and an entry."""
    short = len(text.split()) <= _LONGEST_TITLE_IN_WORDS and "\t" not in line.text.strip()
    if line.heading:
        return not text.endswith("?") or short
    plain = short and text[-1] not in ".?!,;" and not text[0].islower()
    stands_out = line.content.mark & (Mark.BOLD | Mark.UNDERLINE) or text.isupper()
    return remarks.is_title(text) or (plain and bool(stands_out or alone))


def _as_title(text: str) -> str:
    return tidy("".join(c for c in unmasked(text) if c.isalnum() or c in showable())).strip(
        "[]:-=*~ "
    )


def _is_like_an_entry(line: Paragraph, last: int) -> bool:
    text = line.text.strip()
    follows = line.line == last + 1 and len(text.split()) < 4 and text[-1] not in ".!"
    return follows or "\t" in text or (text[0].isdigit() and text.endswith("?"))
