"""A pack of times tables."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from kiosk.base.i18n import Translator
from kiosk.packs import limits
from kiosk.packs.model import TimePressure
from kiosk.packs.sum_packs.plan import Plan, Unit, among, multiples, span

TABLES = range(1, 13)
USUAL = range(1, 11)

_EASIEST_FIRST = (1, 2, 10, 5, 4, 3, 9, 6, 8, 7, 11, 12)
_SAMPLE_FACTORS = (4, 7, 9)


def goes_to_twelve(tables: Collection[int]) -> bool:
    return max(tables, default=0) > USUAL[-1]


def plan_tables(
    chosen: Collection[int], _: Translator, *, division: bool = False, to_twelve: bool = False
) -> Plan:
    """With none chosen, it has the tables from 1 to 10. Easy tables share a trainer if need be."""
    tables = sorted(chosen or USUAL, key=_EASIEST_FIRST.index)
    last = TABLES[-1] if to_twelve or goes_to_twelve(tables) else USUAL[-1]
    turned = _turned_round(tables, last, _)
    room = limits.TRAINERS - len(turned)
    dividing = _shared_out(tables, room // 2) if division else []
    units = (
        *(_multiplying(own, last, _) for own in _shared_out(tables, room - len(dividing))),
        *turned,
        *(_dividing(own, last, _) for own in dividing),
    )
    title = _("Times tables: {tables}", tables=listed(tables))
    if last > USUAL[-1] and not goes_to_twelve(tables):
        title += " " + _("up to × 12")
    if division:
        title += " " + _("with division")
    name = f"tables-{'-'.join(map(str, sorted(tables)))}-to-{last}" + "-division" * division
    return Plan(name, title, units, TimePressure.NORMAL)


def listed(tables: Collection[int]) -> str:
    """Such as “2, 5, 10” or “6–9”."""
    runs: list[list[int]] = []
    for table in sorted(tables):
        if runs and runs[-1][-1] == table - 1:
            runs[-1].append(table)
        else:
            runs.append([table])
    return ", ".join(
        f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs
    )


def _shared_out(tables: Sequence[int], most: int) -> list[Sequence[int]]:
    parts = min(most, len(tables))
    size, larger = divmod(len(tables), parts)
    bounds = [n * size + min(n, larger) for n in range(parts + 1)]
    return [tables[start:end] for start, end in pairwise(bounds)]


def _sample_pairs(tables: Sequence[int]) -> list[tuple[int, int]]:
    start = tables[-1] % len(_SAMPLE_FACTORS)
    factors = _SAMPLE_FACTORS[start:] + _SAMPLE_FACTORS[:start]
    return [(factor, tables[-1 - n % len(tables)]) for n, factor in enumerate(factors)]


def _multiplying(tables: Sequence[int], last: int, _: Translator) -> Unit:
    return Unit(
        _("Times {tables}", tables=listed(tables)),
        (f"{span(1, last)} × {among(sorted(tables))}",),
        tuple(f"{factor} × {table}" for factor, table in _sample_pairs(tables)),
    )


def _turned_round(tables: Sequence[int], last: int, _: Translator) -> list[Unit]:
    """7 × 3 beside 3 × 7, unless it is in another of the tables anyway."""
    others = [factor for factor in range(1, last + 1) if factor not in tables]
    if len(others) * len(tables) < limits.FEWEST_QUESTIONS or len(others) == 1:
        return []
    drill = f"{among(sorted(tables))} × {among(others)}"
    samples = tuple(f"{tables[-1]} × {factor}" for factor in others[::-3])
    return [Unit(_("Turned round"), (drill,), samples)]


def _dividing(tables: Sequence[int], last: int, _: Translator) -> Unit:
    return Unit(
        _("Divided by {tables}", tables=listed(tables)),
        tuple(f"{multiples(table, 1, last)} ÷ {table}" for table in sorted(tables)),
        tuple(f"{factor * table} ÷ {table}" for factor, table in _sample_pairs(tables)),
    )
