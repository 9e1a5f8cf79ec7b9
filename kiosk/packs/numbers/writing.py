"""A value as a pupil of one language writes it. `read_number` reads each of these back."""

from fractions import Fraction


def decimal_places(value: Fraction) -> int | None:
    """How many it needs. None if they never end."""
    rest, counts = value.denominator, []
    for factor in (2, 5):
        counts.append(0)
        while rest % factor == 0:
            rest //= factor
            counts[-1] += 1
    return max(counts) if rest == 1 else None


def as_decimal(value: Fraction, decimal_sign: str, places: int = 0) -> str:
    """With at least so many places. It never rounds: a third is written as a fraction."""
    if (needed := decimal_places(value)) is None:
        return as_fraction(value)
    places = max(places, needed)
    whole, rest = divmod(int(abs(value) * 10**places), 10**places)
    return _sign(value) + (f"{whole}{decimal_sign}{rest:0{places}}" if places else str(whole))


def as_fraction(value: Fraction, *, mixed: bool = False) -> str:
    """In lowest terms, or as a whole number if it is one."""
    whole, rest = divmod(abs(value), 1)
    return _sign(value) + (f"{whole} {rest}" if mixed and whole and rest else str(abs(value)))


def _sign(value: Fraction) -> str:
    return "-" if value < 0 else ""
