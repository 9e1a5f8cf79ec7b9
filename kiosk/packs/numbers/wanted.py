"""What to tell a pupil whose number has the right value in another form."""

from collections.abc import Collection

from kiosk.base.i18n import N_, Phrase, Translator
from kiosk.packs.numbers.reading import Notation, Number

_NOTATIONS = {
    Notation.WHOLE: N_("Write it as a whole number."),
    Notation.DECIMAL: N_("Write it as a decimal."),
    Notation.FRACTION: N_("Write it as a fraction."),
    Notation.MIXED: N_("Write it as a mixed number."),
    Notation.POWER_OF_TEN: N_("Write it with a power of ten."),
}
_PLACES = {
    1: N_("Write it with one decimal place."),
    2: N_("Write it with two decimal places."),
}
_SEPARATORS = {
    "": N_("Write it with nothing between the digits."),
    " ": N_("Set the thousands apart with a space."),
    ".": N_("Set the thousands apart with a point."),
    ",": N_("Set the thousands apart with a comma."),
    "'": N_("Set the thousands apart with an apostrophe."),
}
_SHARES = {"%": N_("Write it as a percentage."), "‰": N_("Write it in per mille.")}
WITH_ITS_UNIT = Phrase(N_("Write its unit too."))


def same_value(wanted: Phrase, _: Translator) -> str:
    return _("The value is right!") + " " + wanted.message(_)


def wanted_form(given: Number, answer: Number, in_prompt: Collection[Number] = ()) -> Phrase:
    """The first thing to change. It names no digit of the answer that the prompt does not."""
    if given.unit != answer.unit:
        return Phrase(_SHARES.get(answer.unit) or _NOTATIONS[answer.notation])
    if given.notation is Notation.MIXED and answer.notation is Notation.FRACTION:
        return Phrase(N_("Write it as a single fraction."))
    if answer.notation is Notation.DECIMAL and given.notation in (Notation.WHOLE, answer.notation):
        if given.places != answer.places:
            many = N_("Write it with {count} decimal places.")
            return Phrase(_PLACES.get(answer.places, many), {"count": answer.places})
    elif given.notation is not answer.notation:
        return Phrase(_NOTATIONS[answer.notation])
    elif given.denominator != answer.denominator:
        return _denominator(given, answer, in_prompt)
    return Phrase(_detail(given, answer))


def _denominator(given: Number, answer: Number, in_prompt: Collection[Number]) -> Phrase:
    if given.denominator < 0:
        return Phrase(N_("Put the minus in front."))
    if answer.denominator == answer.amount.denominator:
        return Phrase(N_("Write it in lowest terms."))
    if any(number.amount == answer.denominator for number in in_prompt):
        return Phrase(N_("Write it with the denominator {number}."), {"number": answer.denominator})
    if given.denominator < answer.denominator:
        return Phrase(N_("Write it with a larger denominator."))
    return Phrase(N_("Write it with a smaller denominator."))


def _detail(given: Number, answer: Number) -> str:
    if given.zeros_in_front > answer.zeros_in_front:
        return N_("Write it without zeros in front.")
    if given.zeros_in_front < answer.zeros_in_front:
        return N_("Write it with a zero in front.")
    if given.has_plus != answer.has_plus:
        return (
            N_("Write it with its sign.") if answer.has_plus else N_("Write it without the plus.")
        )
    if given.separator != answer.separator:
        return _SEPARATORS[answer.separator]
    if answer.notation is Notation.MIXED:
        return N_("Take all the wholes out of the fraction.")
    if answer.notation is Notation.POWER_OF_TEN:
        return N_("Write it with another power of ten.")
    return N_("Write it in the usual way.")
