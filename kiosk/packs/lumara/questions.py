"""Make a question of its lines, and work out the forms in which it can be asked."""

import re
from dataclasses import replace

from kiosk.base.formulas import has_formula
from kiosk.base.languages import LANGUAGES
from kiosk.packs import import_problems, limits, problems
from kiosk.packs.cards import pool_of
from kiosk.packs.files.document import DATE, FORMULA, MEDIA
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.forms.groups import bin_from, with_bins
from kiosk.packs.forms.order import unnumbered, with_steps
from kiosk.packs.forms.typed import lookalike
from kiosk.packs.item_lists import entries_of
from kiosk.packs.lumara import vocabulary
from kiosk.packs.lumara.media import check_what_is_shown, with_cues, with_pictures
from kiosk.packs.lumara.outline import Block
from kiosk.packs.lumara.vocabulary import Key
from kiosk.packs.media.attachments import Attachments
from kiosk.packs.model import Bin, Form, Question
from kiosk.packs.numbers.tolerances import with_tolerances
from kiosk.packs.option_order import without_letters
from kiosk.packs.problems import Findings, UnusableError

_LONG_TEXTS = {Key.QUESTION, Key.EXPLANATION, *vocabulary.CUE_KEYS}
_LISTING = re.compile(r"(?<!\d)[,;]|[,;](?!\d)|\d,\d+,\d")


def build_question(
    block: Block, findings: Findings, attachments: Attachments, language: str
) -> Question | None:
    """The question, or None with the reason among the findings. `language` is the pack's."""
    try:
        _check_whole(block, findings)
        _check_lengths(block, findings)
        _check_media(block, findings)
        question = with_cues(_written(block, findings), block, findings, attachments, language)
        if Key.SENTENCE not in block.lines:
            question = with_pictures(question, findings, attachments)
        if tolerances := _values(block, Key.TOLERANCE):
            question = with_tolerances(question, tolerances, LANGUAGES[language].decimal_sign)
        forms = _forced_forms(question, block) or _natural_forms(question, block, findings)
        for form in forms:
            FORM_RULES[form].check(question)
    except UnusableError as reason:
        findings.add(reason.kind, block.start, **reason.fields)
        return None
    unused = [Key.WRONG if Form.SENTENCE in forms else Key.EXTRA]
    for key in [*unused, Key.WRONG, Key.ALSO_RIGHT] if question.items else unused:
        if line := block.first(key):
            findings.add(problems.MISPLACED_KEY, line.number, key=findings.keys[key.name])
    question = replace(question, forms=forms)
    check_what_is_shown(question, block, findings)
    return question


def _written(block: Block, findings: Findings) -> Question:
    """The question with its answers and options."""
    key = _answer_key(block, findings)
    question = Question(
        block.value(Key.QUESTION),
        (),
        (),
        explanation=block.value(Key.EXPLANATION),
        line=block.start,
    )
    if key is Key.GROUP:
        return with_bins(question, _bins(block, findings))
    if key is Key.ORDER:
        steps = unnumbered(_values(block, key))
        if repeated := next(
            (step for n, step in enumerate(steps[: limits.STEPS]) if step in steps[:n]), ""
        ):
            findings.add(problems.REPEATED_STEP, block.lines[key][0].number, text=repeated)
        return with_steps(question, steps)
    if others := block.lines[key][1:]:
        raise UnusableError(problems.SECOND_ANSWER, other=others[0].number)
    answers = tuple(dict.fromkeys([block.value(key), *_values(block, Key.ALSO_RIGHT)]))
    wrong, extra = _wrong_answers(block, answers, findings), tuple(_values(block, Key.EXTRA))
    return _with_ordered_options(replace(question, answers=answers, wrong=wrong, extra=extra))


def _bins(block: Block, findings: Findings) -> list[Bin]:
    lines = block.lines[Key.GROUP]
    bins = [bin_from(line.value) for line in lines]
    for line, own in zip(lines, bins, strict=True):
        alone = own.items[0] if len(own.items) == 1 else ""
        if _LISTING.search(alone) and not (has_formula(alone) or alone.endswith((".", "!", "?"))):
            findings.add(problems.COMMAS_IN_A_GROUP, line.number, text=alone)
    return bins


def _check_media(block: Block, findings: Findings) -> None:
    text = "".join(line.value for lines in block.lines.values() for line in lines)
    if DATE in text:
        raise UnusableError(import_problems.DATE, cell=block.start)
    if any(sign in text for sign in MEDIA):
        if not findings.has(import_problems.LACKS_MEDIA):
            findings.add(import_problems.LACKS_MEDIA, block.start)
        formula = FORMULA in text
        raise UnusableError(
            import_problems.NEEDS_FORMULA if formula else import_problems.NEEDS_PICTURE
        )


def _with_ordered_options(question: Question) -> Question:
    """Keep the order of lettered options such as `A) 3 | C) Both A and B`."""
    bare = without_letters((*question.answers, *question.wrong)) if question.wrong else {}
    if not bare.keys() >= {question.answer, *question.wrong}:
        return question
    answers, wrong = (
        tuple(bare.get(t, t) for t in texts) for texts in (question.answers, question.wrong)
    )
    return replace(question, answers=answers, wrong=wrong, options=tuple(bare.values()))


def _values(block: Block, key: Key) -> list[str]:
    values = [line.value for line in block.lines.get(key, ())]
    if key is Key.GROUP:
        return [text for own in map(bin_from, values) for text in (own.name, *own.items)]
    if key not in vocabulary.LIST_KEYS:
        return values
    return [entry for value in values for entry in entries_of(value)]


def _answer_key(block: Block, findings: Findings) -> Key:
    if not block.asks and not block.unclear:
        raise UnusableError(problems.NO_QUESTION)
    keys = [key for key in Key if key in vocabulary.ANSWER_KEYS and key in block.lines]
    if not keys:
        raise UnusableError(problems.NO_ANSWER)
    if len(keys) > 1:
        first, second = (findings.keys[key.name] for key in keys[:2])
        raise UnusableError(problems.TWO_KINDS_OF_ANSWER, first=first, second=second)
    return keys[0]


def _check_whole(block: Block, findings: Findings) -> None:
    if (line := block.loose) and line.may_continue:
        key = findings.keys[line.may_continue.name]
        raise UnusableError(problems.UNCLEAR_LINE, text=line.text, other=line.number, key=key)


def _check_lengths(block: Block, findings: Findings) -> None:
    for key in block.lines:
        values, name = _values(block, key), findings.keys[key.name]
        count = len(values) - len(block.lines[key]) * (key is Key.GROUP)
        if (key in vocabulary.LIST_KEYS or key is Key.GROUP) and count > limits.LIST_ENTRIES:
            raise UnusableError(
                problems.TOO_MANY_ENTRIES, key=name, count=count, limit=limits.LIST_ENTRIES
            )
        limit = limits.PROMPT if key in _LONG_TEXTS else limits.ANSWER
        longest = max(map(len, values), default=0)
        if longest > limit:
            raise UnusableError(problems.TEXT_TOO_LONG, key=name, count=longest, limit=limit)


def _wrong_answers(block: Block, answers: tuple[str, ...], findings: Findings) -> tuple[str, ...]:
    kept: list[str] = []
    for option in _values(block, Key.WRONG):
        if option in answers:
            findings.add(problems.WRONG_IS_RIGHT, block.start, text=option)
        elif option in kept:
            findings.add(problems.REPEATED_WRONG, block.start, text=option)
        else:
            kept.append(option)
    if len(kept) == 1 and _LISTING.search(kept[0]) and not _LISTING.search(answers[0]):
        findings.add(problems.COMMAS_IN_A_LIST, block.lines[Key.WRONG][0].number, text=kept[0])
    return tuple(kept)


def _forced_forms(question: Question, block: Block) -> tuple[Form, ...]:
    written = block.value(Key.FORM)
    if not written:
        return ()
    form = vocabulary.meaning(written, vocabulary.FORMS)
    if form is None:
        raise UnusableError(problems.UNKNOWN_FORM, text=written)
    if question.items:
        if form not in question.forms:
            raise UnusableError(problems.FORM_DOES_NOT_FIT)
        return question.forms
    if question.option_pictures and form is not Form.CHOICE:
        raise UnusableError(problems.PICTURES_ARE_CHOSEN)
    one_card = len(pool_of(question.answers, question.extra)) < 2
    if form is Form.SENTENCE and Key.ANSWER in block.lines and one_card:
        raise UnusableError(problems.SENTENCE_OF_ONE_WORD)
    return (form,)


def _natural_forms(question: Question, block: Block, findings: Findings) -> tuple[Form, ...]:
    if question.forms:
        return question.forms
    if Key.SENTENCE in block.lines:
        return (Form.SENTENCE,)
    if not question.wrong:
        return (Form.TYPED,)
    if question.options:
        return (Form.CHOICE,)
    typable = len(question.answer) <= limits.COMFORTABLE_TYPING and not lookalike(question)
    typable = typable and not question.option_pictures
    if len(question.wrong) >= limits.WRONG_OPTIONS:
        return (Form.CHOICE, Form.TYPED) if typable else (Form.CHOICE,)
    kind = problems.FEW_WRONG if typable else problems.FEW_OPTIONS
    findings.add(kind, block.start, limit=limits.WRONG_OPTIONS)
    return (Form.TYPED,) if typable else (Form.CHOICE,)
