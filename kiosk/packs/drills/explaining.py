"""A way to a sum's result: a hint in words, and equations."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import TypeGuard

from kiosk.base.i18n import N_
from kiosk.packs.drills.terms import (
    Brackets,
    Negative,
    Op,
    Operation,
    Term,
    bracketed,
    is_a_number,
    value_of,
    walk,
)
from kiosk.packs.drills.ways import Way, way_to
from kiosk.packs.drills.writing import Writer

_LONGEST = 160
"""Characters in the equations. A longer way loses steps from its end."""


def explanation(term: Term, writer: Writer) -> str:
    if _is_one_step(term):
        way = way_to(term)
    elif isinstance(term, Negative) and _is_one_step(power := term.inner):
        steps = (Negative(bracketed(step)) for step in way_to(power).steps)
        way = Way(_first_rule(term), tuple(steps))
    else:
        way = Way(_first_rule(term), tuple(_reductions(term, writer)))
    texts = map(writer.text, (term, *way.steps, writer.number(writer.result)))
    chain = [text for text, _ in groupby(texts)]
    while len(chain) > 2 and len(" = ".join(chain)) > _LONGEST:
        del chain[-2]
    equations = " = ".join(chain)
    if way.because:
        known = f"{writer.text(way.because)} = {writer.text(writer.number(value_of(way.because)))}"
        equations = writer._("{known}, so {equation}", known=known, equation=equations)
    return f"{writer._(way.hint)} {equations}"


def _is_one_step(term: Term) -> TypeGuard[Operation]:
    return isinstance(term, Operation) and is_a_number(term.left) and is_a_number(term.right)


def _first_rule(term: Term) -> str:
    inside = list(walk(term))
    ops = {part.op for part in inside if isinstance(part, Operation)}
    negated = [part.inner for part in inside if isinstance(part, Negative)]
    if any(isinstance(part, Brackets) for part in inside):
        return N_("Brackets come first.")
    if any(is_a_number(part) and value_of(part) < 0 for part in negated):
        return N_("Minus a negative number is plus.")
    if Op.POWER in ops:
        return N_("Powers come first.")
    if ops & {Op.PERCENT, Op.OF}:
        return N_("Work out the share first.")
    if ops & {Op.TIMES, Op.DIVIDED} and ops & {Op.PLUS, Op.MINUS}:
        return N_("Multiply and divide before you add and subtract.")
    return N_("Work from left to right.")


def _reductions(term: Term, writer: Writer) -> Iterator[Term]:
    while not is_a_number(term):
        term = _reduced(term, writer)
        yield term


def _reduced(term: Term, writer: Writer) -> Term:
    """With one step worked out: the one that binds most tightly, or else the one on the left."""
    if isinstance(term, Brackets):
        return bracketed(_reduced(term.inner, writer))
    if isinstance(term, Negative) and not is_a_number(term.inner):
        inner = _reduced(term.inner, writer)
        if not is_a_number(inner) or value_of(inner) < 0:
            return Negative(inner)
    if isinstance(term, Operation):
        left, right = _urgency(term.left), _urgency(term.right)
        if right > left:
            return replace(term, right=_reduced(term.right, writer))
        if left:
            return replace(term, left=_reduced(term.left, writer))
    return writer.number(value_of(term))


def _urgency(term: Term) -> int:
    def own(part: Term) -> int:
        if isinstance(part, Operation):
            return {Op.PLUS: 1, Op.MINUS: 1, Op.TIMES: 2, Op.DIVIDED: 2, Op.POWER: 4}.get(
                part.op, 3
            )
        return 5 if isinstance(part, Brackets) else int(not is_a_number(part))

    return max(map(own, walk(term)))
