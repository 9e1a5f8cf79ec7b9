"""Group a quiz's lines into its questions, and give each its answer from the key."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from kiosk.packs.files.document import FORMULA
from kiosk.packs.formats import remarks
from kiosk.packs.formats.entries import ANY_GAP, asks
from kiosk.packs.formats.joining import on_one_line
from kiosk.packs.formats.quiz import key_lists, listings, stems
from kiosk.packs.formats.quiz.key_lists import KeyList
from kiosk.packs.formats.quiz.lines import Kind, QuizLine

_FEWEST_TO_MATCH = 3


@dataclass
class Item:
    stem: list[QuizLine]
    number: int | None = None
    options: list[QuizLine] = field(default_factory=list)
    answer: str | None = None
    """The answer as it is written, such as `B` or `B) Heart`."""
    from_key_list: bool = False
    listing: list[QuizLine] = field(default_factory=list)
    """The lines with its steps or its groups."""
    notes: dict[Kind, list[str]] = field(default_factory=dict)
    """Wrong answers, other right ones, and the explanation."""
    lines: set[int] = field(default_factory=set)
    topic: str = ""
    instruction: str = ""
    type: str = ""
    to_match: bool = False
    answered: int | None = None
    """The first line of its answer or explanation."""

    @property
    def prompt(self) -> str:
        return on_one_line("\n".join(filter(None, (line.text for line in self.stem))))

    @property
    def is_open(self) -> bool:
        return not self.options and self.answer is None

    @property
    def awaits_its_key(self) -> bool:
        return bool(self.options) and self.answer is None


class Items:
    def __init__(self, lines: Sequence[QuizLine]) -> None:
        self.items: list[Item] = []
        self.explained: set[int] = set()
        self.keys: list[int] = []
        """The first line of each list of answers."""
        self.mismatch: int | None = None
        """The line of a key that does not fit its questions."""
        self._lines = lines
        self._item: Item | None = None
        self._loose: list[QuizLine] = []
        """Lines of text since the last question, which may begin the next one."""
        self._topic = self._instruction = ""
        self._last_kind = Kind.TEXT
        self._answered = place = highest = 0
        while place < len(lines):
            waiting = len(self.items) > self._answered or self._loose
            if waiting and key_lists.begins_at(lines, place, max(highest, 2 * len(self._loose))):
                self._close()
                key, place = key_lists.read_key_list(lines, place)
                self._apply(key)
                continue
            number = lines[place].number if lines[place].kind is Kind.QUESTION else None
            highest = max(highest, number or 0, len(self.items))
            self._take(place)
            place += 1
        self._close()

    def _take(self, place: int) -> None:
        line, item = self._lines[place], self._item
        if line.kind is Kind.QUESTION:
            above = self._loose[-1:]
            formulas = [line for line in above if self.items and line.text == FORMULA]
            kind = [loose for loose in above if loose.text in stems.CONVERTERS_TYPES]
            del self._loose[len(self._loose) - len(kind + formulas) :]
            self._attach_loose(force=line.apart and self._remarks_on_the_answer())
            self._close()
            self._begin([*kind, line, *formulas], line.number)
        elif line.kind in (Kind.OPTION, Kind.BULLET):
            self._option(line, place)
        elif line.kind is Kind.ANSWER:
            self._answer(line)
        elif line.kind in (Kind.ORDER, Kind.GROUP):
            self._listing(line)
        elif line.kind is Kind.TOPIC and (self.items or place < 3):
            self._close()
            self._topic = line.text
            self.explained.add(line.line)
        elif line.kind in (Kind.WRONG, Kind.ALSO_RIGHT, Kind.EXPLANATION) and item:
            self._attach_loose()
            item.notes.setdefault(line.kind, []).append(line.text)
            self._own(item, line)
        elif item and item.answer == "" and not self._loose and stems.may_be_an_answer(line):
            item.answer = line.text
            self._own(item, line, Kind.ANSWER)
        else:
            self._loose.append(line.as_text())

    def _remarks_on_the_answer(self) -> bool:
        """Whether the loose lines are sentences straight below the key of a choice."""
        keyed = self._last_kind is Kind.ANSWER and self._item and self._item.options
        return bool(keyed) and not any(
            line.apart or line.heading or line.text[-1] != "." or remarks.is_instruction(line.text)
            for line in self._loose
        )

    def _own(self, item: Item, line: QuizLine, kind: Kind | None = None) -> None:
        item.lines.add(line.line)
        self._last_kind = kind or line.kind
        if self._last_kind in (Kind.ANSWER, Kind.EXPLANATION):
            item.answered = item.answered or line.line

    def _begin(self, stem: list[QuizLine], number: int | None = None) -> Item:
        self._item = item = Item(stem, number, topic=self._topic, instruction=self._instruction)
        item.lines.update(line.line for line in stem)
        if len(stem) > 1 and stem[0].text.lower() in stems.CONVERTERS_TYPES:
            item.type = stem.pop(0).text.lower()
        self.items.append(item)
        self._loose, self._last_kind = [], Kind.QUESTION
        return item

    def _asked(self) -> Item | None:
        """The question that options or an answer now belong to."""
        item, loose = self._item, self._loose
        if item and item.is_open and not any(line.heading for line in loose[1:]):
            item.stem += loose
            item.lines.update(line.line for line in loose)
            self._loose = []
            return item
        if not loose:
            return None
        start = stems.start_of_stem(loose, first=not self.items)
        self._loose = loose[:start]
        self._close()
        return self._begin(loose[start:])

    def _option(self, line: QuizLine, place: int) -> None:
        item = self._item
        if item and item.answer == "":
            item.answer = line.whole if line.kind is Kind.OPTION else line.text
            self._own(item, line, Kind.ANSWER)
            return
        if item and item.awaits_its_key and _continues(item.options, line, self._loose):
            self._attach_loose(force=True)
        elif not self._begins_options(place) or (item := self._asked()) is None:
            self._loose.append(line.as_text())
            return
        item.options.append(line)
        self._own(item, line)

    def _begins_options(self, place: int) -> bool:
        """Options begin here if a second one follows. Bullets under an answer are part of it."""
        line, ahead = self._lines[place], self._lines[place + 1 : place + 6]
        if line.kind is Kind.BULLET:
            answered = self._last_kind in (Kind.ANSWER, Kind.EXPLANATION) and not self._loose
            return bool(ahead) and ahead[0].kind is Kind.BULLET and not answered
        second = next((other for other in ahead if other.kind is not Kind.TEXT), None)
        return bool(second and second.kind is line.kind and line.number == 1 != second.number)

    def _answer(self, line: QuizLine) -> None:
        item, loose = self._item, self._loose
        another = len(loose) > 2 or any(other.text.endswith("?") for other in loose)
        if item and item.awaits_its_key and not another:
            self._attach_loose(force=True)
        elif (item := self._asked()) is None:
            if self._last_kind is Kind.ANSWER and line.text:  # a second one for the same question
                self.mismatch = self.mismatch or line.line
            self._loose.append(line.as_text())
            return
        item.answer = "" if ANY_GAP.fullmatch(line.text) else line.text
        item.options.sort(key=lambda option: option.number or 0)
        self._own(item, line)

    def _listing(self, line: QuizLine) -> None:
        item, plain = self._item, listings.is_plainly_one(line)
        waits = item and not self._loose and (item.listing or (item.is_open and item.stem[0].named))
        if item and item.options and line.kind is Kind.ORDER:  # such as `Order: B, A, C`
            self._answer(replace(line, kind=Kind.ANSWER))
        elif (item := item if waits else self._asked() if plain else None) is None:
            self._loose.append(line.as_text())
        else:
            item.listing.append(line)
            item.lines.update(line.below)
            item.answer = line.text
            self._own(item, line, Kind.ANSWER)

    def _attach_loose(self, *, force: bool = False) -> None:
        """Text that goes on from the line above belongs to it."""
        item = self._item
        while item and self._loose and (force or self._goes_on(item, self._loose[0])):
            line = self._loose.pop(0)
            item.lines.add(line.line)
            if self._last_kind in (Kind.OPTION, Kind.BULLET):
                last = item.options[-1]
                item.options[-1] = replace(last, text=f"{last.text} {line.text}")
            elif self._last_kind is Kind.QUESTION:
                item.stem.append(line)
            elif self._last_kind is Kind.ANSWER and not item.options:
                bullet = line.whole[0] in "•-–*"
                item.answer = (
                    f"{item.answer}, {line.text[1:].strip()}"
                    if bullet
                    else f"{item.answer} {line.text}"
                )
            else:
                item.notes.setdefault(Kind.EXPLANATION, []).append(line.text)

    def _goes_on(self, item: Item, line: QuizLine) -> bool:
        remark = remarks.is_instruction(line.text) or remarks.is_title(line.text)
        if line.apart or line.heading or remark:
            return False
        if item.listing and self._last_kind is Kind.ANSWER:
            return False
        if self._last_kind is Kind.QUESTION:
            return (
                not item.prompt
                or line.text[0].islower()
                or bool(ANY_GAP.search(line.text) and not ANY_GAP.search(item.prompt))
            )
        labelled = item.stem[0].kind is Kind.QUESTION
        if self._last_kind is Kind.ANSWER and not item.options:
            return labelled and (
                line.text[0].islower()
                or line.whole[0] in "•-–*"
                or (item.answer or "").endswith((":", ","))
            )
        return labelled and (self._last_kind is Kind.EXPLANATION or line.text[0].islower())

    def _close(self) -> None:
        self._attach_loose()
        if item := self._item:
            item.options.sort(key=lambda option: option.number or 0)
            self._share_options()
        for line in self._loose:
            if gaps := stems.numbered_gaps(line):
                self.items += (Item([gap], gap.number, lines={line.line}) for gap in gaps)
            elif stems.is_a_gap_sentence(line):
                self.items.append(Item([line], lines={line.line}, instruction=self._instruction))
            elif remarks.is_instruction(line.text) or line.text.endswith(":") or line.heading:
                self._instruction = (
                    "" if line.heading and not remarks.is_instruction(line.text) else line.text
                )
        self._item, self._loose = None, []

    def _share_options(self) -> None:
        """After a numbered list, a lettered one of about its length is there to be matched."""
        last, own = self.items[-1], self.items[-1:]
        for item in reversed(self.items[self._answered : -1]):
            if not item.is_open or item.number is None or item.number + 1 != own[0].number:
                break
            own.insert(0, item)
        fitting = len(own) >= _FEWEST_TO_MATCH and -1 <= len(last.options) - len(own) <= 3
        asked = last.prompt.endswith("?") and not all(item.prompt.endswith("?") for item in own)
        if fitting and last.answer is None and last.options[0].kind is Kind.OPTION and not asked:
            del last.stem[1:]
            for item in own:
                item.options, item.to_match = last.options, True

    def _apply(self, key: KeyList) -> None:
        items, answers = self.items[self._answered :], key.answers
        if not answers:
            self.explained |= key.lines
            return
        self._answered = len(self.items)
        self.keys.append(key.start)
        self.explained |= key.lines
        if any(item.number for item in items):
            items = _without_rules([item for item in items if item.number], len(answers))
        ours, theirs = ([one.number for one in side] for side in (items, answers))
        if not all(ours) or not all(theirs):
            parts = [(range(len(items)), range(len(answers)))]
            ours, theirs = ([*range(len(side))] for side in (items, answers))
            fits = len(items) == len(answers)
        elif len(set(ours)) == len(ours) and len(set(theirs)) == len(theirs):
            parts, fits = [(range(len(items)), range(len(answers)))], True
        else:
            runs = key_lists.in_runs(ours), key_lists.in_runs(theirs)
            parts, fits = list(zip(*runs, strict=False)), len(runs[0]) == len(runs[1])
        for asked, given in parts:
            by_number = {theirs[n]: answers[n] for n in given}
            fits = fits and by_number.keys() <= {ours[n] for n in asked}
            for n in asked:
                if (answer := by_number.get(ours[n])) and not items[n].answer:
                    items[n].answer, items[n].from_key_list = answer.text, True
                    if answer.explanation:
                        items[n].notes[Kind.EXPLANATION] = [answer.explanation]
        self.mismatch = self.mismatch or (None if fits else key.start)


def _without_rules(items: list[Item], answers: int) -> list[Item]:
    """A test may begin with numbered rules, after which its questions count from 1 again."""
    rules = items[: key_lists.in_runs([item.number for item in items])[0].stop]
    asked = any(item.options or asks(item.prompt) for item in rules)
    return items[len(rules) :] if not asked and len(items) - len(rules) == answers else items


def _continues(options: Sequence[QuizLine], line: QuizLine, between: Sequence[QuizLine]) -> bool:
    if line.kind is not options[0].kind or len(between) > 3:
        return False
    if line.kind is Kind.BULLET:
        return not between
    numbers = {option.number for option in options}
    return line.number not in numbers and (line.number or 0) <= len(options) + (1 if between else 3)
