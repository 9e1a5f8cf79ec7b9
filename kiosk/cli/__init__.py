"""The `kiosk` command. Each subcommand imports what it needs only when it runs."""

import io
import logging
import os
import sys
from importlib import import_module

import click

_COMMANDS = {
    "run": "cabinet:run",
    "demo": "cabinet:demo",
    "check": "packs:check",
    "try": "packs:try_answer",
    "add": "packs:add",
    "convert": "packs:convert",
    "template": "packs:template",
    "print": "printing:print_out",
    "stats": "records:stats",
    "settings": "records:settings",
    "revisions": "records:revisions",
    "delete": "records:delete",
    "export": "transfers:export",
    "backup": "transfers:backup",
    "restore": "transfers:restore",
    "pin": "maintenance:pin",
    "doctor": "maintenance:doctor",
    "bench": "bench:bench",
    "teacher": "web:teacher",
}
"""Each command's module in this folder, and its function."""


def _load(name: str) -> click.Command:
    module, function = _COMMANDS[name].split(":")
    command: click.Command = getattr(import_module(f"{__name__}.{module}"), function)
    return command


class _Commands(click.Group):
    """It imports only the command that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _COMMANDS:
            return _load(cmd_name)
        self.commands = {name: _load(name) for name in _COMMANDS}  # for "Did you mean …?"
        return None


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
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
        context.invoke(_load("run"))
