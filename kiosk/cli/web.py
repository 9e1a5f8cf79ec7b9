"""The command that serves the teacher page. It never opens the cabinet's data."""

import click

from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.base.settings import LANGUAGE
from kiosk.cli.common import refuse


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lang", type=click.Choice(LANGUAGES), help="Use this instead of the browser's.")
def teacher(host: str, port: int, lang: str | None) -> None:
    """Serve the teacher page, which checks and previews question files in a browser."""
    from kiosk.web.server import Server

    _ = translator(lang or LANGUAGE.default)
    try:
        server = Server(host, port, lang)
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
