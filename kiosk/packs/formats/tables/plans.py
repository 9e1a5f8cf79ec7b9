"""Which columns of a table are asked, and in what way."""

import re
from dataclasses import dataclass, field, replace

from kiosk.packs import import_problems, pointing
from kiosk.packs.files.signs import is_sound
from kiosk.packs.formats.column_roles import Roles, counts_rows, mostly
from kiosk.packs.formats.entries import ANY_GAP, asks
from kiosk.packs.formats.grids import are_persons
from kiosk.packs.formats.headings import Role
from kiosk.packs.formats.tables.keys import Key, key_in, marked_key
from kiosk.packs.formats.truth import truth_of
from kiosk.packs.problems import Kind

_SIDES = (Role.QUESTION, Role.ANSWER, Role.WORDS, Role.BASE_FORM)
_STAND_INS = (
    (Role.DEFINITION, None, Role.PERSON, Role.GROUP, Role.OFFICE),
    (Role.FORM, Role.PLURAL, Role.EXPLANATION, Role.PRIVATE),
    (Role.ARTICLE, Role.EXAMPLE, Role.NOTE, Role.MEDIA, Role.TOPIC, Role.OPTION, Role.BOOKKEEPING),
)
"""The roles to fall back on, best first, if the headings name fewer than two sides of a pair."""
_UNTELLING = (None, Role.PERSON, Role.PRIVATE, Role.GROUP, Role.OFFICE)
_WORDED = (
    *_SIDES, None, Role.DEFINITION, Role.PERSON, Role.GROUP, Role.OFFICE, Role.PLURAL,
)  # fmt: skip
_TICK = re.compile(r"[xX✓✔☒✗✘+*1]")
_ONE = re.compile(
    r"one|first|eins|erste.*|un|une|uno|een|unus|один|bir|i|zero|null|zéro|cero", re.I
)


@dataclass(frozen=True)
class Plan:
    prompt: int
    answer: int
    labelled: bool = False
    """The header says that these two belong together."""
    options: list[int] = field(default_factory=list)
    key: Key | None = None
    more_keys: list[int] = field(default_factory=list)
    """Socrative has a column for each right option."""
    one_will_do: bool = False
    """Of several right options any one counts, as in Kahoot."""
    wrong: list[int] = field(default_factory=list)
    ticks: tuple[int, int] | None = None
    """The columns “true” and “false”, one of which is ticked in each row."""
    forms: list[int] = field(default_factory=list)
    base: int = 0
    """The column whose forms are asked."""
    verbs_across: bool = False
    doubt: Kind | None = None

    def used(self) -> set[int]:
        return {
            self.prompt,
            self.answer,
            *self.options,
            *self.more_keys,
            *self.wrong,
            *self.forms,
            *(self.ticks or ()),
        }


def plan_of(roles: Roles) -> Plan | None:
    """None if the table does not have two columns to ask."""
    ways = (_conjugated, _ticked, _with_options, _of_items, _of_pictures, _of_pairs)
    return next(filter(None, (way(roles) for way in ways)), None)


def of_labels(roles: Roles) -> Plan | None:
    """Below a picture, one column may have its numbers or letters and the other their meanings."""
    labels = [n for n in roles.roles if mostly(roles.values[n], pointing.is_a_label, 0.9)]
    words = [n for n in roles.having(*_WORDED) if n not in labels]
    if len(labels) != 1 or len(words) != 1 or roles.pictured or roles.having(Role.OPTION):
        return None
    repeat = len(set(roles.values[labels[0]])) < len(roles.values[labels[0]])
    return None if repeat or _asks(roles, words[0]) else Plan(labels[0], words[0], labelled=True)


def _picture_column(roles: Roles) -> int | None:
    """Pictures come before sounds, unless only a few rows have one."""
    columns = [n for n in roles.having(Role.MEDIA) if n in roles.pictured]
    full = [n for n in columns if 2 * len(roles.values[n]) > len(roles.rows)]
    return min(full, key=lambda n: is_sound(roles.values[n][0][-1]), default=None)


def _of_pictures(roles: Roles) -> Plan | None:
    """Picture vocabulary: one column of words is all there is to ask."""
    if (pictures := _picture_column(roles)) is None:
        return None
    words = [
        n for n in roles.having(*_WORDED) if not is_nearly_empty(roles, n) or not roles.rows[2:]
    ]
    numbers = [n for n in words if counts_rows(roles.values[n])]
    words = [n for n in words if n not in numbers] or numbers
    named = [n for n in words if roles.roles[n] not in (None, Role.DEFINITION, Role.PLURAL)]
    words = named if len(named) == 1 and Role.PLURAL in roles.roles.values() else words
    if len(words) != 1 or roles.having(Role.FORM):
        return None
    (column,) = words
    if roles.roles[column] is Role.QUESTION or _asks(roles, column):
        return Plan(column, pictures, doubt=import_problems.NO_ANSWER_COLUMN)
    doubt = import_problems.NUMBERS if numbers == words and len(roles.rows) > 2 else None
    labelled = bool(roles.header[column]) and roles.roles[column] is not Role.OFFICE
    return Plan(pictures, column, labelled, wrong=roles.having(Role.WRONG), doubt=doubt)


def _question_column(roles: Roles, but: list[int]) -> int | None:
    free = [n for n in roles.having(None, Role.WORDS, Role.DEFINITION) if n not in but]
    longest = max(free, key=lambda n: sum(map(len, roles.values[n])), default=None)
    return next(
        iter(roles.having(Role.QUESTION)), _picture_column(roles) if longest is None else longest
    )


def _of_items(roles: Roles) -> Plan | None:
    """Orders and groups, which may stand between questions with an answer."""
    items = roles.having(Role.STEPS, Role.BINS)
    if not items or (prompt := _question_column(roles, items)) is None:
        return None
    answer = (roles.having(Role.ANSWER) or items)[0]
    return Plan(prompt, answer, labelled=True, wrong=roles.having(Role.WRONG))


def _conjugated(roles: Roles) -> Plan | None:
    """The persons run down the first column, and each verb has a column."""
    first, *verbs = roles.roles or [0]
    named = verbs and all(roles.header[n] and n not in roles.headings for n in verbs)
    if not (named and are_persons(roles.values[first])):
        return None
    return Plan(first, verbs[0], labelled=True, forms=verbs, base=first, verbs_across=True)


def _ticked(roles: Roles) -> Plan | None:
    truths = {
        truth: n
        for n, text in enumerate(roles.header)
        if (truth := truth_of(text, letters=True)) is not None
        and all(_TICK.fullmatch(v) or v == "☐" for v in roles.values.get(n, ()))
    }
    if len(truths) < 2 or (prompt := _question_column(roles, list(truths.values()))) is None:
        return None
    if len(roles.having(Role.WORDS)) > 1:  # a vocabulary app's counts of right and wrong answers
        return None
    return Plan(prompt, truths[True], labelled=True, ticks=(truths[True], truths[False]))


def _with_options(roles: Roles) -> Plan | None:
    named = [n for n, found in roles.headings.items() if found.role is Role.OPTION]
    if len(named) < 2:
        return _with_unnamed_options(roles)
    if (prompt := _question_column(roles, named)) is None or counts_rows(roles.values[prompt]):
        return None
    plan = Plan(prompt, named[0], labelled=True, options=named)
    others = [n for n in (*roles.having(Role.ANSWER), *roles.having(None)) if n != prompt]
    keys = [key for n in others if (key := key_in(n, named, roles.rows, roles.header))]
    if keys and (keys[0].column in roles.having(Role.ANSWER) or not roles.having(Role.ANSWER)):
        numbered = [n for n in roles.having(Role.ANSWER) if roles.header[n][-1:].isdigit()]
        further = [n for n in others if not roles.header[n]] + numbered
        first, *more = [key for key in keys if key is keys[0] or key.column in further]
        platform = roles.is_headed(Role.KIND) or any("time" in h.lower() for h in roles.header)
        return replace(
            plan,
            answer=first.column,
            key=lambda row: [*dict.fromkeys(p for one in (first, *more) for p in one.key(row))],
            more_keys=[other.column for other in more],
            one_will_do=platform and not more,
            doubt=import_problems.KEY_UNCLEAR if first.unclear and not platform else None,
        )
    if answers := roles.having(Role.ANSWER):  # the options are the wrong ones
        lettered = mostly(roles.values[answers[0]], lambda text: len(text) == 1)
        doubt = import_problems.KEY_CONFLICT if lettered else None
        return Plan(prompt, answers[0], labelled=True, wrong=named, doubt=doubt)
    if marked := marked_key(named, roles.rows):
        return replace(plan, key=marked)
    typed = roles.having(Role.KIND) and roles.is_headed(Role.ANSWER)
    return replace(
        plan, key=lambda _row: [0], doubt=None if typed else import_problems.NO_KEY_COLUMN
    )


def _with_unnamed_options(roles: Roles) -> Plan | None:
    """A question, its options and a key, which is a letter, a number or an option again."""
    prompt = next(iter(roles.having(Role.QUESTION, None)), None)
    if prompt is None or roles.having(Role.WRONG) or len(roles.rows) < 2:
        return None
    if roles.roles[prompt] is None and not mostly(roles.values[prompt], asks, 0.5):
        return None
    rest = [n for n in roles.having(None, Role.ANSWER) if n > prompt]
    for column in (roles.having(Role.ANSWER) or [*rest[-1:], *rest[:1]]) if len(rest) > 2 else ():
        options = [n for n in rest if n != column]
        found = key_in(column, options, roles.rows, roles.header)
        if found and sum(bool(found.key(row)) for row in roles.rows) >= 0.9 * len(roles.rows):
            doubt = import_problems.KEY_UNCLEAR if found.unclear else None
            return Plan(prompt, column, labelled=True, options=options, key=found.key, doubt=doubt)
    marked = marked_key(rest, roles.rows) if len(rest) > 1 else None
    if marked and len({min(marked(row), default=0) for row in roles.rows}) > 1:
        return Plan(prompt, rest[0], labelled=True, options=rest, key=marked)
    return None


def _of_pairs(roles: Roles) -> Plan | None:
    prompts, answers = roles.having(Role.QUESTION)[:1], roles.having(Role.ANSWER)[:1]
    sides = [n for n in roles.having(*_SIDES) if n not in prompts + answers]
    for stand_ins in _STAND_INS:
        if len(prompts + answers + sides) < 2:
            sides += roles.having(*stand_ins)
    fullest = max((len(roles.values[n]) for n in sides), default=0)
    sides.sort(key=lambda n: (2 * len(roles.values[n]) < fullest, counts_rows(roles.values[n])))
    taken = sorted(sides[: 2 - len(prompts + answers)])
    if len(prompts + answers + taken) < 2:
        return None
    prompt, answer = (prompts or taken)[0], (answers or taken)[-1]
    labelled = all(roles.roles[n] not in _UNTELLING for n in (prompt, answer))
    if not labelled and not prompts + answers and _asks(roles, answer) and not _asks(roles, prompt):
        prompt, answer = answer, prompt
    plan = Plan(prompt, answer, labelled, wrong=roles.having(Role.WRONG))
    rivals = [n for n in sides if n not in taken and not is_nearly_empty(roles, n)]
    unlikely = (Role.EXAMPLE, Role.NOTE, Role.TOPIC, Role.OPTION, Role.BOOKKEEPING, Role.MEDIA)
    if roles.roles[answer] in unlikely:
        plan = replace(plan, labelled=False, doubt=import_problems.NO_ANSWER_COLUMN)
    elif any(roles.roles[n] in _SIDES for n in rivals):
        plan = replace(plan, doubt=import_problems.WHICH_COLUMNS)
    elif counts_rows(values := roles.values[prompt]) and len(values) > 2:
        spelled = _ONE.fullmatch(roles.values[answer][0]) or roles.roles[prompt] in _SIDES
        plan = plan if spelled else replace(plan, doubt=import_problems.NUMBERS)
    return _with_forms(plan, roles)


def _asks(roles: Roles, column: int) -> bool:
    return mostly(roles.values[column], lambda text: text.endswith("?") or ANY_GAP.search(text))


def _with_forms(plan: Plan, roles: Roles) -> Plan:
    """Add the columns of word forms to the plan. Beside a translation, a plural is only a note."""
    bases = roles.having(Role.BASE_FORM)
    forms = roles.having(Role.FORM)
    if roles.roles[plan.answer] in (Role.FORM, Role.PLURAL):
        forms = roles.having(Role.FORM, Role.PLURAL)
    before = [n for n in (plan.prompt, plan.answer) if n not in forms and forms and n < forms[0]]
    if not forms or not (bases or before) or (len(forms) == 1 and plan.answer in forms):
        return plan
    return replace(plan, forms=forms, base=bases[0] if bases else max(before), labelled=True)


def first_right(roles: Roles) -> Plan | None:
    """A question, its answer, and wrong ones in all further columns."""
    columns = roles.having(None, Role.OPTION, *_SIDES)
    if len(columns) < 3 or roles.having(Role.WRONG):
        return None
    return Plan(columns[0], columns[1], labelled=True, wrong=columns[2:])


def is_nearly_empty(roles: Roles, column: int) -> bool:
    """A few remarks in a column are no sign that it was meant to be asked."""
    return len(roles.values[column]) <= max(min(2, len(roles.rows) / 5), len(roles.rows) / 20)


def unexplained(roles: Roles, plan: Plan) -> list[int]:
    """The columns that are neither asked nor known to be something else."""
    candidates = roles.having(*_UNTELLING, Role.OPTION, *_SIDES)
    return [column for column in candidates if column not in plan.used()]


def is_clear(roles: Roles) -> bool:
    plan = plan_of(roles)
    return plan is None or not (plan.doubt or unexplained(roles, plan))


def only_words(roles: Roles) -> int | None:
    """The column of a spelling list, if all others only say something about its words."""
    words = roles.having(Role.WORDS)
    rest = [n for n in roles.roles if n not in words and 2 * len(roles.values[n]) > len(roles.rows)]
    notes = (Role.NOTE, Role.EXAMPLE, Role.TOPIC, Role.BOOKKEEPING)
    sides = [found for found in roles.headings.values() if found.role in _SIDES]
    alone = len(words) == 1 >= len(sides)  # or else the pupils are to fill in the other
    return words[0] if alone and all(roles.roles[n] in notes for n in rest) else None
