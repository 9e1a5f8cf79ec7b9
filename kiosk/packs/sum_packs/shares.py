"""Packs of fractions and of percentages. No result is below zero."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.base.i18n import N_, Translator
from kiosk.packs.model import TimePressure
from kiosk.packs.sum_packs.plan import Plan, Unit, multiples, span


class Selection(NamedTuple):
    """Some of a kind's units. Its label and their titles are still to be translated."""

    name: str
    label: str
    units: tuple[Unit, ...]


def _unit(title: str, samples: Sequence[str], *drills: str) -> Unit:
    return Unit(title, drills, tuple(samples))


_DENOMINATORS = (5, 7, 8, 9, 10)

_PART = _unit(
    N_("A fraction of a number"),
    ("1/2 × 14", "1/3 × 12"),
    *(f"1/{parts} × {multiples(parts, 2, 8)}" for parts in (2, 3, 4, 5)),
)
_ADD_SAME = _unit(
    N_("Adding: same denominator"),
    ("1/5 + 2/5", "4/9 + 1/9"),
    *(f"{span(1, d // 2)}/{d} + {span(1, (d - 1) // 2)}/{d}" for d in _DENOMINATORS),
)
_SUBTRACT_SAME = _unit(
    N_("Subtracting: same denominator"),
    ("6/7 − 2/7", "7/8 − 3/8"),
    *(f"{span(d // 2 + 1, d - 1)}/{d} − {span(1, d // 2)}/{d}" for d in _DENOMINATORS),
)
_ADD_RELATED = _unit(
    N_("Adding: change one fraction"),
    ("1/2 + 3/8",),
    "{1/2, 1/4, 3/4} + {1/8, 3/8, 5/8}",
    "{1/3, 2/3} + {1/6, 1/9, 2/9, 4/9}",
    "{1/2, 1/5, 2/5} + {1/10, 3/10, 7/10}",
)
_SUBTRACT_RELATED = _unit(
    N_("Subtracting: change one fraction"),
    ("7/8 − 1/4",),
    "{5/8, 7/8, 7/12, 11/12} − {1/2, 1/4}",
    "{5/6, 7/9, 8/9, 11/12} − {1/3, 2/3}",
    "{7/10, 9/10} − {1/2, 1/5, 2/5, 3/5}",
)
_ADD = _unit(
    N_("Adding: different denominators"),
    ("2/3 + 1/4",),
    "{1/3, 2/3} + {1/2, 1/4, 3/4, 1/5, 2/5, 3/8}",
    "{1/5, 2/5, 3/5} + {1/2, 1/4, 3/4, 1/6}",
)
_SUBTRACT = _unit(
    N_("Subtracting: different denominators"),
    ("3/4 − 2/5",),
    "{2/3, 3/4, 5/6, 7/8} − {1/5, 2/5, 3/5}",
    "{1/2, 3/4, 3/5, 4/5} − {1/3, 2/7, 4/9}",
)
_TIMES_WHOLE = _unit(
    N_("A number times a fraction"), ("3 × 2/7",), "{2..6} × {1/3, 2/3, 3/4, 2/5, 2/7, 3/8}"
)
_BY_WHOLE = _unit(
    N_("A fraction divided by a number"), ("6/7 ÷ 3",), "{1/2, 2/3, 3/4, 4/5, 6/7, 8/9} ÷ {2..5}"
)
_TIMES = _unit(
    N_("Multiplying fractions"),
    ("2/3 × 4/5",),
    "{1/2, 1/3, 2/3, 3/4, 2/5, 5/6} × {1/2, 1/4, 3/5, 4/5, 2/7, 3/8}",
)
_BY = _unit(
    N_("Dividing by a fraction"),
    ("3/4 ÷ 2/3",),
    "{1/2, 3/4, 2/5, 4/5, 5/6, 3/8} ÷ {1/3, 2/3, 1/4, 3/5, 3/10}",
)
FRACTIONS = (
    Selection(
        "fractions",
        N_("From easy to hard"),
        (_PART, _ADD_SAME, _SUBTRACT_SAME, _ADD, _SUBTRACT, _TIMES_WHOLE, _TIMES, _BY),
    ),
    Selection("fractions-first", N_("First steps"), (_PART, _ADD_SAME, _SUBTRACT_SAME)),
    Selection(
        "fractions-plus-minus",
        N_("Adding and subtracting"),
        (_ADD_SAME, _SUBTRACT_SAME, _ADD_RELATED, _SUBTRACT_RELATED, _ADD, _SUBTRACT),
    ),
    Selection(
        "fractions-times-divided",
        N_("Multiplying and dividing"),
        (_PART, _TIMES_WHOLE, _BY_WHOLE, _TIMES, _BY),
    ),
)

_PERCENT_UNITS = (
    _unit(
        N_("50%: a half"),
        ("50% of 80", "50% of 36"),
        f"50% of {multiples(10, 1, 12)}",
        "50% of {8, 14, 18, 24, 36, 48, 64, 150, 200, 500}",
    ),
    _unit(
        N_("10%: a tenth"),
        ("10% of 70", "10% of 450"),
        f"10% of {multiples(10, 2, 13)}",
        f"10% of {multiples(50, 3, 12)}",
    ),
    _unit(
        N_("25% and 75%: quarters"),
        ("25% of 40", "75% of 200"),
        "{25, 75}% of {8, 12, 20, 24, 36, 40, 60, 80, 100, 120, 200, 400}",
    ),
    _unit(N_("20% and 5%"), ("20% of 60", "5% of 80"), f"{{5, 20}}% of {multiples(20, 1, 12)}"),
    _unit(
        N_("Several tenths"),
        ("30% of 50", "70% of 200"),
        "{30, 40, 60, 70, 80, 90}% of {20, 30, 50, 80, 200, 300}",
    ),
    _unit(
        N_("Hundredths"),
        ("3% of 400", "8% of 1200"),
        "{1, 2, 3, 4, 6, 8}% of {200, 300, 400, 700, 900, 1200}",
    ),
    _unit(
        N_("Any percentage"),
        ("15% of 60", "12% of 250"),
        "{15, 35, 45, 65, 95}% of {20, 40, 60, 200}",
        "{12, 18, 24, 36}% of {50, 150, 250, 300}",
    ),
    _unit(
        N_("More than 100%"),
        ("120% of 40", "250% of 60"),
        "{110, 120, 125, 150, 200, 250}% of {20, 40, 60, 80, 200}",
    ),
)
PERCENTAGES = (
    Selection("percentages", N_("From easy to hard"), _PERCENT_UNITS),
    Selection("percentages-first", N_("First steps"), _PERCENT_UNITS[:4]),
    Selection("percentages-further", N_("Going further"), _PERCENT_UNITS[4:]),
)


def plan_selection(selection: Selection, _: Translator) -> Plan:
    kind = _("Fractions") if selection in FRACTIONS else _("Percentages")
    units = tuple(unit._replace(title=_(unit.title)) for unit in selection.units)
    title = _("{kind}: {part}", kind=kind, part=_(selection.label))
    return Plan(selection.name, title, units, TimePressure.OFF)
