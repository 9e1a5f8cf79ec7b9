"""The command that measures the budgets."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from kiosk.base.i18n import Translator
from kiosk.cli.common import json_option, language_option, print_json, refuse, translator_for

if TYPE_CHECKING:
    from kiosk.app.bench.measuring import Measurements


@click.command()
@click.option(
    "--thorough", is_flag=True, help="Play each game to its end, and count a day's writes."
)
@json_option
@language_option
def bench(thorough: bool, as_json: bool, lang: str | None) -> None:
    """Measure whether this machine runs the cabinet within its budgets."""
    from subprocess import SubprocessError

    from kiosk.app.bench.measuring import measure
    from kiosk.base.subprocesses import ChildError

    _ = translator_for(lang)
    click.echo(_("Measuring. The cabinet’s data is not touched."), err=True)
    try:
        measurements = measure(_, thorough=thorough)
    except (ChildError, OSError, SubprocessError) as error:
        refuse(_("The measurement failed. Run “kiosk doctor”, and try again."), str(error))
    if as_json:
        print_json(as_fields(measurements))
    else:
        click.echo("\n".join(as_lines(measurements, _)))
    if not measurements.ok:
        raise SystemExit(1)


def as_fields(measurements: "Measurements") -> dict[str, object]:
    return {
        "ok": measurements.ok,
        "reference_frame_ms": 1000 * measurements.timing.reference_seconds,
        "bare_start_ms": 1000 * measurements.start.bare,
        "figures": [asdict(figure) | {"ok": figure.ok} for figure in measurements.figures],
        "parts": {
            part: times._asdict()
            | (measurements.work[part]._asdict() if part in measurements.work else {})
            for part, times in measurements.timing.parts.items()
        },
    }


def as_lines(measurements: "Measurements", _: Translator) -> Iterator[str]:
    from kiosk.app.bench.measuring import PARTS
    from kiosk.engine.pacing import TICK

    units = {"frames": _("reference frames"), "starts": _("bare starts"), "times": "×"}
    frame, bare = measurements.timing.reference_seconds, measurements.start.bare
    yield _(
        "A reference frame takes {frame} ms here, and a bare start of pygame {start} ms.",
        frame=round(1000 * frame, 2),
        start=round(1000 * bare),
    )
    heads = (_("Frames"), "50 %", "99 %", "100 %", _("Skipped"), _("Calls"), _("Screens drawn"))
    yield "\n{:24}{:>8}{:>8}{:>8}{:>8}{:>14}{:>10}{:>20}".format("", *heads)
    for part, title in PARTS.items():
        (count, *times, skipped), work = (
            measurements.timing.parts[part],
            measurements.work.get(part),
        )
        counts = f"{work.calls:10.0f}{work.screens:20.1f}" if work else ""
        frames = f"{count:8}" + "".join(f"{time:8.2f}" for time in times)
        yield f"{_(title):24}{frames}{100 * skipped:12.0f} %{counts}"
    yield ""
    for figure in measurements.figures:
        budget = f"≤ {figure.budget:g}" if figure.budget else ""
        unit = units.get(figure.unit, figure.unit)
        mark = "  " if figure.ok else "! "
        yield f"{mark}{figure.label:46}{figure.value:7.2f}  {budget:7}{unit}".rstrip()
    yield ""
    slowest = frame * max(times.p99 for times in measurements.timing.of_games)
    yield _(
        "The slowest game needs {percent} % of the time that 60 frames a second allow.",
        percent=round(100 * slowest / TICK),
    )
    over = sum(not figure.ok for figure in measurements.figures)
    yield (
        _.ngettext("{n} budget is missed.", "{n} budgets are missed.", over)
        if over
        else _("All budgets hold.")
    )
