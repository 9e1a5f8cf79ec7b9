"""A pack of the four operations, in which no number and no result is above a chosen limit."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from kiosk.base.i18n import N_, Translator
from kiosk.packs import limits
from kiosk.packs.model import TimePressure
from kiosk.packs.sum_packs.plan import Plan, Unit, among, multiples, span

LIMITS = (10, 20, 100, 1000, 10_000)


class Operations(NamedTuple):
    name: str
    """For the pack's id."""
    label: str
    title: str


OPERATIONS = {
    "+−×÷": Operations("all", N_("all four"), N_("All four operations up to {limit}")),
    "+−": Operations(
        "plus-minus", N_("plus and minus"), N_("Adding and subtracting up to {limit}")
    ),
    "+": Operations("plus", N_("plus"), N_("Adding up to {limit}")),
    "−": Operations("minus", N_("minus"), N_("Subtracting up to {limit}")),
    "×": Operations("times", N_("times"), N_("Multiplying up to {limit}")),
    "÷": Operations("divided", N_("divided by"), N_("Dividing up to {limit}")),
    "×÷": Operations(
        "times-divided", N_("times and divided by"), N_("Multiplying and dividing up to {limit}")
    ),
}
"""By their signs."""

_Steps = dict[str, Sequence[str]]
"""The drills of each step by one of its sums, the easiest step first. No two share a sum."""

_TWO_DIGITS = among((13, 16, 18, 24, 27, 29, 35, 38))
_TO_NINETY_NINE = among((17, 26, 28, 39, 45, 54, 63, 78, 86))
_THREE_DIGITS = among((126, 148, 173, 219, 257, 285, 334, 392))
_FOUR_DIGITS = among((1234, 1587, 1968, 2475, 2856, 3149, 3692))


def _results(low: int, high: int) -> list[str]:
    return [f"{a} + {span(max(1, low - a), high - a)}" for a in range(1, high)]


def _round_sums(size: int) -> list[str]:
    return [f"{a * size} + {multiples(size, 1, 10 - a)}" for a in range(1, 10)]


def _round_differences(size: int) -> list[str]:
    return [f"{multiples(size, 2)} − {multiples(size, 1, 9)}"]


def _products(low: int, high: int) -> list[str]:
    ends = ((a, -(-low // a), min(10, high // a)) for a in range(1, 11))
    return [f"{a} × {span(first, last)}" for a, first, last in ends if first <= last]


def _shared(divisors: Iterable[int], size: int = 1) -> list[str]:
    return [f"{multiples(divisor * size, 2, 10)} ÷ {divisor}" for divisor in divisors]


_ADDING: dict[int, _Steps] = {
    10: {"3 + 2": _results(2, 5), "4 + 3": _results(6, 8), "6 + 4": _results(9, 10)},
    20: {
        "4 + 3": _results(2, 10),
        "12 + 5": [f"{a} + {span(1, 20 - a)}" for a in range(10, 20)],
        "8 + 5": [f"{a} + {span(11 - a, 9)}" for a in range(2, 10)],
        "6 + 4 + 7": ["{2..6} + {3..7} + {4, 7}"],
    },
    100: {
        "30 + 40": _round_sums(10),
        "34 + 5": ["{23, 34, 48, 56, 67, 79, 85} + {2..9}"],
        "34 + 20": [f"{{12, 26, 34, 41, 47}} + {multiples(10, 1, 5)}"],
        "47 + 38": [f"{{23..62}} + {_TWO_DIGITS}"],
    },
    1000: {
        "300 + 400": _round_sums(100),
        "340 + 50": [f"{{120, 280, 340, 490, 560, 770}} + {multiples(10, 2, 9)}"],
        "347 + 28": [f"{{101..899}} + {_TO_NINETY_NINE}"],
        "347 + 285": [f"{{101..599}} + {_THREE_DIGITS}"],
    },
    10_000: {
        "3000 + 4000": _round_sums(1000),
        "3400 + 500": [f"{{1200, 2800, 3400, 4900, 5600, 7700}} + {multiples(100, 2, 9)}"],
        "3472 + 285": [f"{{1001..8999}} + {_THREE_DIGITS}"],
        "3472 + 2856": [f"{{1001..5999}} + {_FOUR_DIGITS}"],
    },
}
_SUBTRACTING: dict[int, _Steps] = {
    10: {
        "5 − 2": ["{2..5} − {1..5}"],
        "7 − 3": ["{6..8} − {1..8}"],
        "10 − 6": ["{9..10} − {1..10}"],
    },
    20: {
        "7 − 3": ["{2..10} − {1..9}"],
        "17 − 4": [f"{a} − {span(1, a - 10)}" for a in range(11, 21)],
        "13 − 5": [f"{a} − {span(a - 9, 9)}" for a in range(11, 19)],
        "18 − 12": ["{12..20} − {11..19}"],
    },
    100: {
        "70 − 30": _round_differences(10),
        "56 − 4": ["{23, 31, 48, 56, 62, 74, 95} − {2..9}"],
        "56 − 20": [f"{{56, 63, 78, 81, 97}} − {multiples(10, 1, 5)}"],
        "72 − 38": [f"{{41..100}} − {_TWO_DIGITS}"],
    },
    1000: {
        "700 − 300": _round_differences(100),
        "560 − 40": [f"{{230, 310, 480, 560, 720, 950}} − {multiples(10, 2, 9)}"],
        "562 − 28": [f"{{101..999}} − {_TO_NINETY_NINE}"],
        "723 − 285": [f"{{401..999}} − {_THREE_DIGITS}"],
    },
    10_000: {
        "7000 − 3000": _round_differences(1000),
        "5600 − 400": [f"{{2300, 3100, 4800, 5600, 7200, 9500}} − {multiples(100, 2, 9)}"],
        "5624 − 285": [f"{{1001..9999}} − {_THREE_DIGITS}"],
        "7231 − 2856": [f"{{4001..9999}} − {_FOUR_DIGITS}"],
    },
}
_MULTIPLYING: dict[int, _Steps] = {
    10: {"2 × 2": _products(1, 5), "3 × 3": _products(6, 10)},
    20: {"2 × 4": _products(1, 10), "3 × 6": _products(11, 20)},
    100: {
        "6 × 5": ["{2..10} × {2, 5, 10}"],
        "6 × 4": ["{2..10} × {3, 4, 6}"],
        "7 × 8": ["{2..10} × {7..9}"],
        "3 × 24": ["{2..4} × {11..25}"],
    },
    1000: {
        "7 × 8": ["{3..9} × {3..9}"],
        "7 × 80": [f"{{3..9}} × {multiples(10, 2, 9)}"],
        "6 × 14": ["{3..9} × {11..19}"],
        "6 × 78": ["{3..9} × {26, 34, 45, 53, 67, 78, 89, 92}"],
    },
    10_000: {
        "7 × 800": [f"{{3..9}} × {multiples(100, 2, 9)}"],
        "70 × 80": [f"{multiples(10, 3, 9)} × {multiples(10, 2, 9)}"],
        "6 × 257": [f"{{3..9}} × {_THREE_DIGITS}"],
        "47 × 26": [f"{{12..99}} × {_TO_NINETY_NINE}"],
    },
}
_DIVIDING: dict[int, _Steps] = {
    10: {"4 ÷ 2": ["{1..6} ÷ {1..6}"], "9 ÷ 3": ["{7..10} ÷ {1..10}"]},
    20: {"8 ÷ 2": ["{1..10} ÷ {1..10}"], "18 ÷ 3": ["{11..20} ÷ {2..10}"]},
    100: {
        "30 ÷ 5": _shared((2, 5, 10)),
        "24 ÷ 4": _shared((3, 4, 6)),
        "56 ÷ 8": _shared((7, 8, 9)),
        "72 ÷ 3": [f"{span(11 * divisor, 100)} ÷ {divisor}" for divisor in range(3, 8)],
    },
    1000: {
        "56 ÷ 8": _shared(range(3, 10)),
        "240 ÷ 8": _shared((2, 3, 5, 8), 10),
        "240 ÷ 60": _shared((20, 30, 40, 60, 70, 90)),
        "432 ÷ 6": ["{101..999} ÷ {4, 6, 7, 9}"],
    },
    10_000: {
        "2400 ÷ 8": _shared((2, 3, 5, 8), 100),
        "2400 ÷ 60": _shared((20, 30, 40, 60, 70, 90), 10),
        "4326 ÷ 6": ["{1001..9999} ÷ {4, 6, 7, 9}"],
        "1476 ÷ 12": ["{300..3000} ÷ {11, 12, 15, 25}"],
    },
}
_STEPS = {"+": _ADDING, "−": _SUBTRACTING, "×": _MULTIPLYING, "÷": _DIVIDING}


def plan_operations(signs: str, limit: int, _: Translator) -> Plan:
    """The operations take turns, so that the island gets harder with all of them."""
    room = limits.TRAINERS // len(signs)
    each = [_units(_STEPS[sign][limit], room, _) for sign in signs]
    units = tuple(unit for turn in zip_longest(*each) for unit in turn if unit)
    name, _label, title = OPERATIONS[signs]
    pressure = TimePressure.LONG if limit <= 100 else TimePressure.OFF
    return Plan(f"{name}-to-{limit}", _(title, limit=limit), units, pressure)


def _units(steps: _Steps, room: int, _: Translator) -> list[Unit]:
    """A unit for each step, or for two if there is no room. It is named after its last sum."""
    samples, size = list(steps), -(-len(steps) // room)
    shares = (samples[start : start + size] for start in range(0, len(samples), size))
    return [
        Unit(
            _("Sums like {sum}", sum=own[-1]),
            tuple(drill for sample in own for drill in steps[sample]),
            tuple(reversed(own)),
        )
        for own in shares
    ]
