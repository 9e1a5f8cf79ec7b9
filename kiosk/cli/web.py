"""The command that serves the teacher page. It never opens the cabinet's data."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from kiosk.base.i18n import Translator, translator
from kiosk.base.languages import LANGUAGES
from kiosk.base.settings import LANGUAGE
from kiosk.cli.common import refuse

if TYPE_CHECKING:
    from kiosk.games.api import Game, Play
    from kiosk.games.scripted import Scripted
    from kiosk.web.fittings import Fittings


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lang", type=click.Choice(LANGUAGES), help="Use this instead of the browser's.")
def teacher(host: str, port: int, lang: str | None) -> None:
    """Serve the teacher page, which checks and previews question files in a browser."""
    from kiosk.web.server import Server

    _ = translator(lang or LANGUAGE.default)
    try:
        server = Server(fittings(), host, port, lang)
    except (OSError, UnicodeError, TypeError) as error:  # the last two: it is no host's name
        place = f"{host}:{port}"
        refuse(
            _(
                "The page cannot be served at {place} ({reason}). Choose another --host or --port.",
                place=place,
                reason=error,
            )
        )
    click.echo(_("The teacher page is at {address} (Ctrl+C stops it).", address=server.address))
    server.run()


def fittings() -> "Fittings":
    from kiosk.web.fittings import Fittings

    return Fittings(_games, _duel, _starters)


def _games() -> Sequence["Game"]:
    from kiosk.app.cabinet import GAMES

    return GAMES


def _duel(play: "Play", trainer: int) -> "Scripted":
    from kiosk.games.island.scenes.quick_duel import QuickDuel

    return QuickDuel(play, trainer)


def _starters(_: Translator) -> dict[str, tuple[str, bytes]]:
    from kiosk.reports.starter import starter_files

    files = ((entry.name, b"".join(entry.content)) for entry in starter_files(_) if entry.content)
    return dict(zip(("template", "example", "spreadsheet"), files, strict=False))
