"""Quizzes, Q:/A: lines, gap texts and matching exercises, each with its key."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from kiosk.packs import import_problems, problems
from kiosk.packs.files.document import GAP, Mark
from kiosk.packs.files.signs import without_signs
from kiosk.packs.formats import doubts, remarks, several_named
from kiosk.packs.formats.categories.finding import categories_in
from kiosk.packs.formats.categories.likelihood import Likelihood
from kiosk.packs.formats.entries import ANY_GAP, OTHER_GAP, Entry, EntryKind, UnplayableError, asks
from kiosk.packs.formats.proposal import Evidence, Proposal, Source, Span
from kiosk.packs.formats.quiz import keys, listings
from kiosk.packs.formats.quiz.items import Item, Items
from kiosk.packs.formats.quiz.lines import Kind, QuizLine, lines_of
from kiosk.packs.formats.quiz.lists import reconsidered
from kiosk.packs.formats.ticks import has_tick, without_tick
from kiosk.packs.formats.truth import as_choice, truth_of

_POINTS = re.compile(
    r" ?[(\[]\d+(?:[.,]5)? ?(?:points?|pts?|marks?|punkte?|p|puntos?)\.?[)\]]$", re.I
)
_LETTER_IN_THE_STEM = re.compile(r"(?<=[?.:]) ?\( ?([A-H]) ?\)$")
_TRUTH_AND_REASON = re.compile(r"(\w+)(?:\W* [-–—(] ?|[.,:!] )(.+?)\)?", re.S)
_YES_OR_NO = ("yes", "no", "ja", "nein", "oui", "non", "sí")
_TO_CIRCLE = re.compile(
    r"[ (\[]*(?:[☐□] ?)?\b(?:[TVWR]|true|vrai|wahr|richtig|verdadero)(?: ?/ ?| or | ou "
    r"| oder | o | [☐□] ?)(?:F|false|faux|falsch|falso)\b[?)\]]*$",
    re.I,
)
_REMARK = re.compile(r"(.{1,60}?) [–—] ((?:\S+ ){3,}.*)")
_AFTER_THE_QUESTION = re.compile(r"(?:\s*(?:[-–—]\s|[-=]*>|[→:=])\s*|(?<=\?)\s+)(.+)")
_MOST_MARKED = 0.5


def propose(source: Source) -> Proposal | None:
    lines, labels = lines_of(source.section)
    found = Items(reconsidered(_without_categories(lines, source)))
    items = [item for item in found.items if _is_meant_as_a_question(item)]
    if not items:
        return None
    aiken = all(item.options and item.answer and not item.from_key_list for item in items[:1])
    proposal = source.proposal("aiken" if aiken else "quiz", Evidence.LABELLED)
    proposal.explained |= found.explained | labels
    proposal.keys = found.keys
    proposal.spans = {item.stem[0].line: _span(item) for item in reversed(found.items)}
    reader = _Reader(items, proposal)
    for item in _without_blank_copies(items, reader.has_key):
        with proposal.entry_at(item.stem[0].line):
            for entry in reader.entries(item):
                explanation = " ".join(item.notes.get(Kind.EXPLANATION, ())) or entry.explanation
                proposal.add(replace(entry, topic=item.topic, explanation=explanation))
    proposal.explained.update(line for item in items for line in item.lines)
    if not any(map(reader.has_key, items)):
        keyless = source.proposal("quiz", Evidence.REGULAR)
        keyless.explained = proposal.explained
        keyless.findings.add(import_problems.NO_KEY, items[0].stem[0].line)
        return keyless
    if found.mismatch:
        proposal.doubt(import_problems.KEY_CONFLICT, found.mismatch)
    if torn := next((i for i in items if _answer_leaves_its_slide(i, source.section.slides)), None):
        proposal.doubt(import_problems.IRREGULAR, torn.stem[0].line)
    first = items[0].stem[0].line
    if any(remarks.is_a_reading_text(line.whole) for line in lines if line.line < first):
        proposal.doubt(import_problems.NEEDS_ITS_TEXT, first)
    doubts.check_pairs(proposal.entries, proposal, labelled=True)
    return proposal


def _without_categories(lines: list[QuizLine], source: Source) -> list[QuizLine]:
    """Such a table and its task are a question of their own, unless options or an answer follow."""
    taken = set[int]()
    for one in categories_in(source.section, source.section.tables()):
        below = next((line for line in lines if line.line > one.rows[-1].line), None)
        answered = below and below.text and below.kind in (Kind.OPTION, Kind.BULLET, Kind.ANSWER)
        if one.likelihood is Likelihood.LIKELY and not answered:
            taken |= one.lines
    return [line for line in lines if line.line not in taken]


def _answer_leaves_its_slide(item: Item, slides: Sequence[int]) -> bool:
    """Whether `Answer` stands on one slide, and what is taken for the answer on a later one."""
    if not item.answered or item.from_key_list or item.notes or item.options:
        return False
    return any(item.answered < start <= max(item.lines) for start in slides)


def _span(item: Item) -> Span:
    first, last = item.stem[0].line, max(item.lines)
    explained = Kind.EXPLANATION in item.notes and not item.from_key_list
    return Span(first, last, item.answered or last + 1, without_signs(item.prompt), explained)


def _is_meant_as_a_question(item: Item) -> bool:
    """A numbered list of words is not a question, and nor is a heading with bullets under it."""
    prompt, options = item.prompt, item.options
    if item.answer is not None or item.type:
        return True
    if options and options[0].kind is Kind.BULLET:
        if remarks.is_instruction(prompt.replace("?", ".")):
            return False
        boxes = any(option.whole.lstrip("•-–* ")[:1] in "[(☐☒□○" for option in options)
        return len(options) > 1 and (
            boxes
            or "?" in prompt
            or (item.stem[0].kind is Kind.QUESTION and prompt.endswith(("...", "…")))
            or bool(ANY_GAP.search(prompt))
            or (item.number is not None and any(has_tick(option.text) for option in options))
        )
    return (
        len(options) > 1
        or item.stem[0].named
        or bool(_TO_CIRCLE.search(prompt))
        or prompt.endswith(("?", "؟"))
        or bool(ANY_GAP.search(prompt))
    )


def _without_blank_copies(items: Sequence[Item], has_key: Callable[[Item], bool]) -> list[Item]:
    """The pupils' sheet and the teacher's may be in one file."""
    solved = {item.prompt for item in items if has_key(item)}
    return [item for item in items if has_key(item) or item.prompt not in solved]


def _singled_out(options: Sequence[QuizLine], mark: Mark | None) -> frozenset[int]:
    """The indices of the options with `mark`, or with a tick if that is None.

    Empty if all options have it.
    """
    marked = frozenset(
        place
        for place, option in enumerate(options)
        if (mark in option.mark if mark else option.ticked or has_tick(option.text))
    )
    if not mark:  # beside a tick, a cross says that an option is wrong
        marked = frozenset(n for n in marked if options[n].whole[0] not in "✗✘") or marked
    return marked if len(marked) < len(options) else frozenset()


class _Reader:
    def __init__(self, items: Sequence[Item], proposal: Proposal) -> None:
        self._proposal = proposal
        self._answers = {(item.answer or "").lower() for item in items}
        choices = [item for item in items if item.options and not item.to_match]
        counts = Counter(m for m in Mark for item in choices if _singled_out(item.options, m))
        # A bold word here and there is no key.
        least = _MOST_MARKED * len({item.prompt for item in choices})
        self._marks = [mark for mark, count in counts.most_common() if count > least]
        # Beside a mark of single options, one that others share is the look of the wrong ones.
        self._marks = [
            mark
            for mark in self._marks
            if any(len(_singled_out(item.options, mark)) == 1 for item in choices)
        ] or self._marks
        self._choices = choices

    def _marked(self, item: Item) -> list[frozenset[int]]:
        """What each way of marking says is right."""
        ways = [] if item.to_match else [None, *self._marks]
        return list(filter(None, (_singled_out(item.options, way) for way in ways)))

    @cached_property
    def _leave_one_out(self) -> bool:
        """Whether colours or crosses are on all options but one, in every question."""

        def leaves_one(item: Item) -> bool:
            ticked = [item.options[n] for n in _singled_out(item.options, None)]
            crossed = any(option.whole[0] in "✗✘" for option in ticked)
            own = _singled_out(item.options, None if crossed else Mark.COLOUR)
            return len(own) == len(item.options) - 1

        return all(map(leaves_one, self._choices))

    def has_key(self, item: Item) -> bool:
        in_stem = item.options and _LETTER_IN_THE_STEM.search(item.prompt)
        return bool(item.answer or in_stem or self._marked(item))

    def entries(self, item: Item) -> Iterator[Entry]:
        line, prompt = item.stem[0].line, _POINTS.sub("", item.prompt)
        if item.type in ("cloze", "matching", "category"):
            raise UnplayableError(import_problems.OTHER_TYPE, text=item.type)
        if item.type in ("essay", "description"):
            raise UnplayableError(import_problems.OPEN_QUESTION, text=prompt)
        if sum(part.tabular for part in item.stem) > 1:
            self._proposal.doubt(import_problems.NEEDS_ITS_TABLE, line)
        if remarks.points_at_a_mark(item.instruction):
            self._proposal.doubt(import_problems.NEEDS_ITS_MARKS, line)
        if item.listing:
            yield listings.entry_of(line, prompt, item.listing)
        elif item.options:
            yield self._choice(item, line, ANY_GAP.sub(GAP, prompt))
        elif not item.answer:
            raise UnplayableError(import_problems.NO_ANSWER, text=prompt)
        else:
            yield from self._typed(item, line, prompt, item.answer)

    def _choice(self, item: Item, line: int, prompt: str) -> Entry:
        answer, marked = item.answer, self._marked(item)
        if not answer and not marked and (in_stem := _LETTER_IN_THE_STEM.search(prompt)):
            answer, prompt = in_stem[1], prompt[: in_stem.start()]
        if answer:
            answer = _after_the_question(answer, item.prompt)
        named = keys.named_by(answer, item.options) if answer else keys.NamedOptions()
        opinions = [*filter(None, [frozenset(named.places)]), *marked]
        if not opinions:
            kind = import_problems.NO_RIGHT_OPTION if answer else import_problems.NO_ANSWER
            raise UnplayableError(kind, text=prompt)
        right = opinions[0]
        starred = answer and not self._marks and not any(option.ticked for option in item.options)
        if named.conflict or (len(set(opinions)) > 1 and not starred):
            self._proposal.doubt(import_problems.KEY_CONFLICT, line)
        ticked = _singled_out(item.options, None) == right
        options = [without_tick(o.text) if ticked else o.text for o in item.options]
        if len(right) > 1:
            if not (named.places or remarks.asks_for_several(prompt)) and self._leave_one_out:
                self._proposal.doubt(import_problems.MARKS_UNCLEAR, line)
            key = answer if answer and named.places else ""
            told = item.type == "order" or remarks.asks_for_an_order(item.instruction)
            places = named.places or sorted(right)
            entry = several_named.entry_of(line, prompt, options, places, key, in_turn=told)
            return replace(entry, explanation=named.explanation)
        solution = options[min(right)]
        wrong = tuple(option for option in options if option != solution)
        prompt = prompt.strip(" _") if item.to_match and ANY_GAP.match(prompt) else prompt
        return Entry(
            line,
            prompt,
            (solution,),
            EntryKind.CHOICE,
            wrong,
            explanation=named.explanation,
            options=tuple(options),
        )

    def _typed(self, item: Item, line: int, prompt: str, answer: str) -> Iterator[Entry]:
        language = self._proposal.language
        answer = _after_the_question(without_tick(answer), item.prompt).lstrip("❌✗✘ ") or answer
        word, reason = (
            found.groups() if (found := _TRUTH_AND_REASON.fullmatch(answer)) else (answer, "")
        )
        letters = self._answers <= set("tfrwv") or re.search(
            "true|wahr|richtig|vrai|verdad", item.instruction, re.I
        )
        phrase = reason and word.lower() in _YES_OR_NO and not re.match(r"\w+\W* [-–—(]", answer)
        judged = truth_of(word, letters=bool(letters)) is not None and not phrase
        wrong, also = (_listed(item.notes.get(kind, ())) for kind in (Kind.WRONG, Kind.ALSO_RIGHT))
        if (
            judged
            and not wrong
            and not (ANY_GAP.search(prompt.strip("_. ")) or word.lower() in ("right", "correct"))
        ):
            yield replace(
                as_choice(
                    line, _TO_CIRCLE.sub("", prompt).strip("_ "), word, language, self._answers
                ),
                explanation=reason,
            )
        elif wrong:
            if len(wrong) == 1 and "," in wrong[0] and "," not in answer:
                self._proposal.findings.add(problems.COMMAS_IN_A_LIST, line, text=wrong[0])
            yield Entry(line, prompt, (answer, *also), EntryKind.CHOICE, wrong)
        elif (
            re.fullmatch(r"\(?[A-H]\)?|[A-Ha-h]\) .+", answer)
            and (item.from_key_list or len(answer) > 3)
            and not ANY_GAP.search(prompt)
        ):
            raise UnplayableError(import_problems.NO_RIGHT_OPTION, text=prompt)
        elif item.type in ("shortanswer", "numerical"):
            yield Entry(line, prompt, tuple(answer.split(", ")), EntryKind.TYPED)
        elif ANY_GAP.search(prompt):
            yield from _gaps(line, ANY_GAP.sub(GAP, prompt), answer)
        else:
            if item.instruction and not asks(prompt) and item.from_key_list:
                prompt = f"{item.instruction} {prompt}"
            answer, reason = (
                remark.groups() if (remark := _REMARK.fullmatch(answer)) else (answer, "")
            )
            answers = (answer, *also, *_alternatives(answer))
            yield Entry(line, prompt, answers, EntryKind.QUESTION, explanation=reason)


def _after_the_question(answer: str, prompt: str) -> str:
    """The answer without the question, which a key may repeat before it."""
    repeated = prompt and answer.startswith(prompt)
    found = _AFTER_THE_QUESTION.fullmatch(answer, len(prompt)) if repeated else None
    return found[1] if found else answer


def _listed(values: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(None, (part.strip() for value in values for part in value.split("|"))))


def _alternatives(answer: str) -> tuple[str, ...]:
    """The other right answers in `didn’t see / did not see` or `Paris (on the Seine)`."""
    parts = answer.split(" / ") if not any(map(str.isdigit, answer)) else []
    bare = re.sub(r"(?<=[^\W\d]{2}) \([^()]*\)\.?$", "", answer)
    return (*(parts if len(parts) > 1 else ()), bare)


def _gaps(line: int, prompt: str, answer: str) -> Iterator[Entry]:
    """A question for each gap. The key has their words, or the whole sentence."""
    pieces = prompt.split(GAP)
    hintless = (
        re.escape(" ".join(re.sub(r"\([^()]*\)", "", p).split()).rstrip(".")) for p in pieces
    )
    sentence = (
        re.fullmatch(r" ?(.+?) ?".join(hintless) + r"\.?", answer) if len(pieces) < 6 else None
    )
    if sentence and any(piece.strip(" .") for piece in pieces) and " " in answer:
        words = list(sentence.groups())
    elif len(pieces) == 2:
        words = [answer]
    else:
        splits = (re.split(sign, answer) for sign in (" ?[,;] ?", " ?(?:/|…|\\.{3}| [-–] ) ?", " "))
        words = next((split for split in splits if len(split) == len(pieces) - 1), [])
    if not words:
        raise UnplayableError(import_problems.GAPS_DIFFER, text=prompt)
    for place, word in enumerate(words, 1):
        asked = OTHER_GAP.join(pieces[:place]) + GAP + OTHER_GAP.join(pieces[place:])
        others = word.split("/") if re.fullmatch(r"[^\W\d]{2,}(?:/[^\W\d]{2,})+", word) else ()
        yield Entry(line, asked, (word, *_alternatives(word), *others), EntryKind.TYPED)
