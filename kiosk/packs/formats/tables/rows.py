"""The entries of one table's rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kiosk.base.i18n import translator
from kiosk.packs import import_problems, problems
from kiosk.packs.files.document import DATE, FORMULA, Mark
from kiosk.packs.files.signs import is_only_signs, without_signs
from kiosk.packs.formats import remarks, several_named
from kiosk.packs.formats.column_roles import Roles, is_number, mostly
from kiosk.packs.formats.entries import Entry, EntryKind, UnplayableError, asks
from kiosk.packs.formats.grids import Cells, Grid, letter_of
from kiosk.packs.formats.headings import Role, plain
from kiosk.packs.formats.item_entries import several_right
from kiosk.packs.formats.proposal import Proposal, Source
from kiosk.packs.formats.tables.cells import LIST_ITEM, as_words, is_broken
from kiosk.packs.formats.tables.item_columns import ItemColumns
from kiosk.packs.formats.tables.plans import Plan
from kiosk.packs.formats.tables.sides import Sides
from kiosk.packs.formats.ticks import without_tick
from kiosk.packs.formats.truth import as_choice, truth_of

_ONCE_A_DATE = re.compile(
    r"(?:\d\d\. |\d\d?-)(?:Jan|Feb|Mrz|Mär|Mar|Apr|Jun|Jul|Aug|Sep|Okt|Oct|Nov|Dez|Dec)"
    r"|0\d\. Mai|\d\d?-May"
)
"""How Excel writes into a CSV file what it took for a date."""
_ERROR = re.compile(r"#(?:[A-Z/0]{3,8}[!?]|N/A|NV)|Err:\d+")
_OPTION_LETTER = re.compile(r"\(?[A-Fa-f](?:\. +|\) *)(?=\S)")
_TYPED = re.compile(r"typing|fill.*|short answer|type answer|lücke.*", re.I)
_ALL_AT_ONCE = re.compile(r"check ?box(?:es)?|multi(?:ple)?.?(?:select|response|answer)\w*", re.I)
_IN_TURN = re.compile(r"(?:re)?order(?:ing)?|puzzle|sequenc\w+|reihenfolge", re.I)
_NOT_JUDGED = re.compile(r"poll|open.?ended|draw|essay|word ?cloud|slide|survey", re.I)
_SAMPLE_TEXT = re.compile(r"\((?:required|default is|optional)\b", re.I)
_PLACEHOLDER = re.compile(r"""[?"„“〃-]+|s\. ?o\.|dito|ditto|todo|tbd|tba|n/a|xxx""", re.I)
_TEMPLATE_ROW = re.compile(
    r"(?:enter|type|write|insert|put) (?:your|the|a) question\b.{0,20}|hier .{0,12}frage .{0,20}"
    r"|(?:example|sample) question\W*|beispielfrage\W*",
    re.I,
)
_NOTHING = "-–—_/."
"""Signs that people type into a cell to say that it is empty."""
_SEVERAL = re.compile(
    r"\b(?:two|three|four|both|all|zwei|drei|vier|alle|deux|trois|dos|tres)\b", re.I
)


def topic_in(row: Cells, before: Cells | None, *, bold_column: bool) -> str | None:
    """The topic, if the row is a title and no entry."""
    text = row.filled[0]
    if is_only_signs(text) or (len(row.filled) > 1 and not text.startswith("###")):
        return None
    marked = row.marks[row.texts.index(text)] & (Mark.BOLD | Mark.HIGHLIGHT) and not bold_column
    apart = before is not None and row.line > before.line + 1 and text[0].isupper()
    short = len(text) < 60 and not asks(text.rstrip(":"))
    if (
        remarks.is_title(text)
        or text.startswith("##")
        or row.spanning
        or (short and (marked or apart))
    ):
        return " ".join(text.strip("#[]: ").split())
    return None


class RowReader:
    def __init__(
        self, grid: Grid, roles: Roles, plan: Plan, proposal: Proposal, source: Source
    ) -> None:
        self._sides = Sides(grid, roles, plan, proposal, source)
        self._items = ItemColumns(roles, plan)
        self._grid, self._roles, self._plan, self._proposal = grid, roles, plan, proposal
        prompts, answers = (roles.values.get(n, []) for n in (plan.prompt, plan.answer))
        items = [found[1] for text in prompts if (found := LIST_ITEM.fullmatch(text))]
        # Not if only the numbers tell the words apart, as in `1. Mai`.
        distinct = 2 * len(set(items)) > len(items)
        self._numbered = distinct and len(items) > max(1, 0.8 * len(prompts))
        self._answers = {answer.lower() for answer in answers}
        self._truths = mostly(answers, lambda text: truth_of(text, letters=True) is not None, 0.9)
        self._truths &= len(self._answers) < len(answers) or mostly(prompts, lambda t: " " in t)
        self._language_columns = [n for n in roles.language_columns() if n not in plan.used()]
        self._colons = mostly(prompts, lambda text: text.endswith(":") or asks(text), 0.4)
        named = roles.headings.get(plan.answer)
        self._language = named.language if named else ""
        self._definitions = not self._language and self._are_definitions(prompts, answers)
        self._commas = self._wrong_by_commas()

    def _are_definitions(self, prompts: Sequence[str], answers: Sequence[str]) -> bool:
        """Whether the answers are definitions, in which a comma does not separate meanings."""
        terms = mostly(prompts, lambda text: len(text.split()) < 4)
        wordy = mostly(answers, lambda text: len(text.split()) > 4, 0.5)
        phrases = mostly(answers, lambda text: " " in text.replace(", ", ""))
        headed = self._roles.roles.get(self._plan.answer) is Role.DEFINITION
        return (terms and wordy) or (headed and phrases)

    def _spare(self, *roles: Role) -> list[int]:
        return [n for n in self._roles.having(*roles) if n not in self._plan.used()]

    def _wrong_by_commas(self) -> bool:
        """Whether the only column of wrong answers lists equally many in each cell, by commas."""
        plan, values = self._plan, self._roles.values
        if len(plan.wrong) != 1 or mostly(values.get(plan.answer, []), lambda t: "," in t, 0.2):
            return False
        counts = {len(re.split(", |;", text)) for text in values.get(plan.wrong[0], [])}
        return len(counts) == 1 and min(counts) > 2

    def read(self) -> None:
        grid, plan, proposal = self._grid, self._plan, self._proposal
        marked = [bool(row.marks[plan.prompt]) for row in self._roles.rows]
        bold = 2 * sum(marked) > len(marked)
        titles = (topic_in(row, None, bold_column=True) for row in grid.titles)
        topic, begun = next(filter(None, reversed(list(titles))), ""), any(grid.header)
        rows = list(self._items.joined(grid.rows))
        for place, row in enumerate(rows):
            # A gap after the very first entry does not end a section.
            before = rows[place - 1] if place > 1 else None
            if named := next((self._topic_in(row, n) for n in self._spare(Role.TOPIC)), ""):
                topic = named
            elif (section := topic_in(row, before, bold_column=bold)) is not None:
                topic = section
                continue
            begun = begun or len(row.filled) > 1
            if begun and self._is_an_entry(row):
                full = " · ".join(
                    filter(None, (topic, *(row.texts[n][:2] for n in self._language_columns)))
                )
                with proposal.entry_at(row.line):
                    for entry in [self._sides.shown(one, row) for one in self._entries(row)]:
                        proposal.add(replace(entry, topic=full, explanation=self._explanation(row)))

    def _is_an_entry(self, row: Cells) -> bool:
        """False for a comment, a template's advice or a repeated header."""
        advice = sum(bool(_SAMPLE_TEXT.search(text)) for text in row.texts) > 1
        if advice or row.filled[0].startswith("# ") or row.texts == self._grid.header:
            return False
        above_the_next = row.spanning and is_only_signs(row.filled[0])
        used = (*self._plan.used(), *self._items.all)
        return not above_the_next and any(row.texts[n] for n in used)

    def _topic_in(self, row: Cells, column: int) -> str:
        _ = translator(self._proposal.language)
        text, name = row.texts[column], self._grid.header[column]
        if not is_number(text):
            return " ".join(without_signs(text).strip(DATE + FORMULA).split())
        return f"{name} {text}" if name.istitle() else _("Lesson {number}", number=text)

    def _explanation(self, row: Cells) -> str:
        columns = self._spare(Role.EXPLANATION) or self._spare(Role.EXAMPLE)[:1]
        texts = (row.texts[n].strip(DATE) for n in columns)
        return " | ".join(text for text in texts if text.strip(_NOTHING))

    def _entries(self, row: Cells) -> Iterator[Entry]:
        plan, texts = self._plan, row.texts
        for column in plan.used():
            cell = f"{letter_of(self._grid.first_column + column)}{row.line}"
            if texts[column] == DATE or _ONCE_A_DATE.fullmatch(texts[column]):
                raise UnplayableError(import_problems.DATE, cell=cell)
            if _ERROR.fullmatch(texts[column]):
                raise UnplayableError(import_problems.ERROR_CELL, cell=cell)
        prompt = texts[plan.prompt]
        if not plan.options and min(prompt.count("\n"), texts[plan.answer].count("\n")) > 2:
            # Two lists that differ in length.
            self._proposal.doubt(import_problems.IRREGULAR, row.line)
        if self._numbered and (item := LIST_ITEM.fullmatch(prompt)):
            prompt = item[1]
        footer = prompt.endswith(":") and not self._colons and len(prompt.split()) < 4
        if footer or _TEMPLATE_ROW.fullmatch(prompt):
            raise UnplayableError(import_problems.LEFT_OVER, text=prompt)
        if items := self._items.entry(row, prompt):
            yield items
        elif plan.ticks:
            yield self._ticked(row, prompt, plan.ticks)
        elif plan.options:
            yield self._with_options(row, prompt)
        elif plan.answer not in plan.forms and (texts[plan.answer] or not plan.forms):
            yield self._pair(row, prompt)
        base = prompt if plan.base == plan.prompt else texts[plan.base]
        for column in plan.forms:
            if any(map(str.isalpha, texts[column])) and base:
                name = " ".join(self._roles.header[column].split())
                word = as_words(base)
                asked = f"{name} ({word})" if plan.verbs_across else f"{word} ({name})"
                yield Entry(
                    row.line, asked, (as_words(texts[column]),), EntryKind.FORM, column=name
                )

    def _ticked(self, row: Cells, prompt: str, columns: tuple[int, int]) -> Entry:
        ticked = [n for n in columns if row.texts[n] not in ("", "☐")]
        if len(ticked) != 1:
            raise UnplayableError(import_problems.NO_RIGHT_OPTION, text=prompt)
        words = {self._roles.header[n].lower() for n in columns}
        return as_choice(
            row.line, prompt, self._roles.header[ticked[0]], self._proposal.language, words
        )

    def _with_options(self, row: Cells, prompt: str) -> Entry:
        plan = self._plan
        options = [row.texts[n] for n in plan.options]
        if plan.answer in plan.options:
            options = list(map(without_tick, options))
        if all(_OPTION_LETTER.match(option) for option in options if option):
            options = [_OPTION_LETTER.sub("", option, count=1) for option in options]
        kind = next((row.texts[n] for n in self._spare(Role.KIND)), "")
        right = plan.key(row) if plan.key else []
        given = tuple(filter(None, options))
        if _NOT_JUDGED.fullmatch(kind):
            raise UnplayableError(import_problems.OTHER_TYPE, text=kind)
        if _TYPED.fullmatch(kind) and given:
            return Entry(row.line, prompt, given, EntryKind.TYPED)
        if not given:
            return self._pair(row, prompt, EntryKind.TYPED)
        if not right:
            raise UnplayableError(import_problems.NO_RIGHT_OPTION, text=prompt)
        places = [given.index(options[place]) for place in right if options[place]]
        in_turn = bool(_IN_TURN.fullmatch(kind))
        told = remarks.asks_for_several(prompt) or remarks.asks_for_an_order(prompt)
        together = not plan.one_will_do or told or in_turn or _ALL_AT_ONCE.fullmatch(kind)
        if len(set(places)) < 2 or not together:
            return several_named.any_of(row.line, prompt, given, places)
        key = "" if plan.answer in plan.options else row.texts[plan.answer]
        return several_named.entry_of(row.line, prompt, given, places, key, in_turn=in_turn)

    def _listed(
        self, row: Cells, columns: Sequence[int], *, commas: bool = False
    ) -> tuple[str, ...]:
        between = r"[|\n]|, |;" if commas else r"[|\n]" if len(columns) == 1 else "(?!)"
        parts = (part.strip() for n in columns for part in re.split(between, row.texts[n]))
        return tuple(filter(None, parts))

    def _pair(self, row: Cells, prompt: str, style: EntryKind = EntryKind.PAIR) -> Entry:
        plan, answer = self._plan, row.texts[self._plan.answer]
        also = self._listed(row, self._spare(Role.ALSO_RIGHT))
        if wrong := self._listed(row, plan.wrong, commas=self._commas):
            if len(wrong) == 1 and re.search(", |;", wrong[0]) and not re.search(", |;", answer):
                self._proposal.findings.add(problems.COMMAS_IN_A_LIST, row.line, text=wrong[0])
            right = self._listed(row, [plan.answer])
            if right[1:] and (" | " in answer or remarks.asks_for_several(prompt)):
                return several_right(row.line, prompt, (*right, *wrong), range(len(right)))
            return Entry(row.line, prompt, (answer, *also), EntryKind.CHOICE, wrong)
        statement = len(prompt.split()) > 2 and plain(answer) in ("true", "false", "wahr", "falsch")
        if (self._truths or statement) and truth_of(answer, letters=True) is not None:
            return as_choice(row.line, prompt, answer, self._proposal.language, self._answers)
        if asks(prompt, answer):
            lines = answer.split("\n")
            listed = len(lines) > 1 and as_words(answer) == "; ".join(lines)
            each = lines if listed and not _SEVERAL.search(prompt) else []
            answers = ("; ".join(lines) if listed else answer, *each, *also)
        else:
            if is_broken(prompt):
                answer = answer.replace("\n", " ")
            answer = "" if _PLACEHOLDER.fullmatch(answer) else as_words(answer)
            prompt, answers = self._with_article(row, as_words(prompt), answer)
            answers += also
        if self._roles.is_headed(Role.WRONG):
            style = EntryKind.TYPED
        column = "".join(row.texts[n][:2] for n in self._language_columns) or self._language
        return Entry(row.line, prompt, answers, style, column=column, whole=self._definitions)

    def _with_article(self, row: Cells, prompt: str, answer: str) -> tuple[str, tuple[str, ...]]:
        """Join an article column to the word after it, or else to the one before."""
        plan = self._plan
        for column in self._spare(Role.ARTICLE)[:1]:
            article = row.texts[column]
            owner = min(plan.prompt, plan.answer, key=lambda n: (abs(n - column), n < column))
            if (
                column - 1 in (plan.prompt, plan.answer)
                and _is_a_noun(row.texts[column - 1])
                and not _is_a_noun(row.texts[owner])
            ):
                owner = column - 1
            if not any(map(str.isalpha, article)) or len(article) < 2:
                break
            glue = "" if article[-1] in "'’" else " "
            if owner == plan.prompt and prompt and not is_only_signs(prompt):
                return article + glue + prompt, (answer,)
            if answer:
                return prompt, (article + glue + answer, answer)
        return prompt, (answer,)


def _is_a_noun(text: str) -> bool:
    return text[:1].isupper()
