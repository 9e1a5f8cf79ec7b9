"""Rule out many sums at once, by the least and the greatest value that each part can have."""

from collections.abc import Sequence
from fractions import Fraction

from kiosk.packs.drills.terms import TOO_LARGE, Brackets, Number, Op, Operation, Slot, Term, Value

Span = tuple[Value, Value]


class HopelessError(Exception):
    """No sum with numbers from these spans can be asked."""


def span_of(term: Term, slots: Sequence[Span], least_quotient: int | None) -> Span | None:
    """None where it is not known, as with fractions and negative numbers.

    With a `least_quotient`, division must come out even and subtraction stay at or above zero.
    """
    if isinstance(term, Slot):
        return slots[term.index] if slots[term.index][0] >= 0 else None
    if isinstance(term, Number):
        return term.value, term.value
    if isinstance(term, Brackets):
        return span_of(term.inner, slots, least_quotient)
    if not isinstance(term, Operation):
        return None
    left = span_of(term.left, slots, least_quotient)
    right = span_of(term.right, slots, least_quotient)
    span = left and right and _joined(left, term.op, right, least_quotient)
    if span and (span[0] > span[1] or span[0] >= TOO_LARGE):
        raise HopelessError
    return span and (span[0], min(span[1], TOO_LARGE))


def _joined(left: Span, op: Op, right: Span, least_quotient: int | None) -> Span | None:
    (low, high), (least, most) = left, right
    if op is Op.PLUS:
        return low + least, high + most
    if op is Op.PERCENT:
        return Fraction(low * least, 100), Fraction(high * most, 100)
    if op is Op.POWER:
        steps = TOO_LARGE.bit_length()
        if low < 2 or least.denominator != 1 or most.denominator != 1:
            return None
        return low ** min(least.numerator, steps), high ** min(most.numerator, steps)
    if op not in (Op.MINUS, Op.DIVIDED):
        return low * least, high * most
    if least_quotient is None:
        return None
    if op is Op.MINUS:
        return max(low - most, 0), high - least
    if not most:
        raise HopelessError
    return max(-(-low // most), least_quotient), high // least if least else TOO_LARGE
