"""The `kiosk` command. Each subcommand imports what it needs only when it runs."""

import io
import logging
import os
import sys

import click

from kiosk.cli import bench, cabinet, maintenance, packs, printing, records, transfers, web


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="arcade-kiosk")
@click.pass_context
def main(context: click.Context) -> None:
    """Arcade Kiosk turns a teacher's questions into games.

    Without a command it opens the cabinet. Data is kept in $KIOSK_DATA_DIR, or else in this
    user's data folder.
    """
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    logging.getLogger("kiosk").addHandler(logging.NullHandler())  # only the cabinet keeps a log
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # an ASCII terminal is no reason to crash
    if context.invoked_subcommand is None:
        context.invoke(cabinet.run)


for command in (
    cabinet.run,
    cabinet.demo,
    packs.check,
    packs.try_answer,
    packs.add,
    packs.convert,
    packs.template,
    printing.print_out,
    records.stats,
    records.settings,
    records.revisions,
    records.delete,
    transfers.export,
    transfers.backup,
    transfers.restore,
    maintenance.pin,
    maintenance.doctor,
    bench.bench,
    web.teacher,
):
    main.add_command(command)
