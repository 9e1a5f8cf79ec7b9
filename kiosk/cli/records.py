"""Commands for what the cabinet has stored: stats, settings, revisions and delete."""

from typing import Any

import click

from kiosk.base.settings import TABLE, Setting, game_offered, spelled
from kiosk.cli.common import (
    LateChoice,
    confirm,
    json_option,
    language_option,
    open_database,
    print_json,
    refuse,
    translator_for,
    yes_option,
)

_HARDEST_SHOWN = 5


@click.command()
@json_option
@language_option
def stats(as_json: bool, lang: str | None) -> None:
    """Show the statistics of each pack."""
    from dataclasses import asdict

    from kiosk.packs.plain_formulas import without_formulas
    from kiosk.reports.figures import WRONG_ANSWERS
    from kiosk.reports.wording import right_and_shown, with_times
    from kiosk.storage.pupils.statistics import (
        PackTotals,
        PlayerTotals,
        QuestionTotals,
        pack_totals,
    )

    _ = translator_for(lang)
    with open_database(_) as database:
        packs = pack_totals(database, _.language)
    if as_json:
        print_json({"packs": [asdict(pack) for pack in packs]})
        return

    def tally(of: PackTotals | PlayerTotals | QuestionTotals) -> str:
        return right_and_shown(of.answers, of.right, of.shown, _)

    def wrong(question: QuestionTotals) -> int:
        return question.answers - question.right - question.shown

    if not packs:
        click.echo(_("No packs yet. Plug in a USB stick with a pack of questions."))
    for pack in packs:
        click.echo(f"{pack.title} ({pack.id}): {tally(pack)}")
        for player in pack.players:
            name = f"{player.name} ({player.class_name})" if player.class_name else player.name
            mastered = _("mastered") + f": {player.mastered}"
            click.echo(f"  {name}: {tally(player)}, {mastered}")
        missed = sorted(filter(wrong, pack.questions), key=wrong, reverse=True)
        if missed:
            click.echo("  " + _("Missed most often:"))
        for question in missed[:_HARDEST_SHOWN]:
            click.echo(f"    {question.label} ({tally(question)})")
            if most := question.misplaced[:WRONG_ANSWERS]:
                items = with_times((without_formulas(one.item), one.times) for one in most)
                click.echo("      " + _("Misplaced most often") + ": " + ", ".join(items))


def _all_settings() -> list[Setting[Any]]:
    from kiosk.games.catalogue import GAMES

    return [*TABLE, *(game_offered(game.id) for game in GAMES)]


@click.command()
@click.argument(
    "key", required=False, type=LateChoice(lambda: [setting.key for setting in _all_settings()])
)
@click.argument("value", required=False)
@language_option
def settings(key: str | None, value: str | None, lang: str | None) -> None:
    """Show the cabinet's settings, or change one. A running cabinet follows."""
    from kiosk.storage.preferences import load_settings, store_setting

    _ = translator_for(lang)
    with open_database(_, writes=value is not None) as database:
        for setting in _all_settings():
            if key not in (None, setting.key):
                continue
            choices = setting.spelled_choices()
            if value is not None:
                try:
                    store_setting(database, setting, setting.parse(value))
                except ValueError:
                    raise click.UsageError(_("Write one of: {choices}.", choices=choices)) from None
            now = spelled(load_settings(database).get(setting))
            click.echo(f"{setting.key:<14}{now:<8} {_(setting.help)} ({choices})")


@click.command()
@click.argument("pack_id", metavar="ID")
@click.argument("number", type=int, required=False)
@language_option
def revisions(pack_id: str, number: int | None, lang: str | None) -> None:
    """List a pack's revisions, or put revision NUMBER back in use. `stats` shows the IDs."""
    from kiosk.packs.text import tidy
    from kiosk.packs.words import size_of
    from kiosk.storage.packs.library import Library

    _, key = translator_for(lang), tidy(pack_id).casefold()
    with open_database(_, writes=number is not None) as database:
        library = Library(database)
        history = library.revisions(key)
        if not history:
            refuse(_("There is no pack “{id}”. “kiosk stats” lists them.", id=pack_id))
        if number is not None:
            if not 1 <= number <= len(history):
                choices = ", ".join(str(n + 1) for n in range(len(history)))
                refuse(_("Write one of: {choices}.", choices=choices))
            library.go_back(key, history[number - 1])
        in_use = {listing.revision for listing in library.catalogue()}
        for place, revision in enumerate(history, 1):
            pack = library.load(revision)
            size = size_of(len(pack.recorded()), _, words=bool(pack.groups))
            click.echo(f"{'→' if revision in in_use else ' '} {place}. {pack.title} ({size})")


@click.command()
@click.argument("pack_id", metavar="ID")
@yes_option
@language_option
def delete(pack_id: str, yes: bool, lang: str | None) -> None:
    """Delete a pack for good, with its answers, also from the cabinet's own backups."""
    from kiosk.packs.text import tidy
    from kiosk.session.dictations import dictations_of
    from kiosk.storage.files import set_aside_in
    from kiosk.storage.packs.library import Library
    from kiosk.storage.pupils.erasing import Eraser
    from kiosk.storage.pupils.statistics import count_answers

    _, key = translator_for(lang), tidy(pack_id).casefold()
    with open_database(_, writes=True) as database:
        if not (pack := Library(database).listing(key)):
            refuse(_("There is no pack “{id}”. “kiosk stats” lists them.", id=pack_id))
        library = Library(database)
        going = [pack, *dictations_of(key, [*library.catalogue(), *library.removed()])]
        keys = [own.key for own in going]
        if not yes:
            count = count_answers(database, keys)
            said = [
                *(own.title for own in going),
                _(
                    "All versions, saved games and answers go for good. Answers: {count}.",
                    count=count,
                ),
                _("This cabinet’s older backups are replaced by a new one."),
            ]
            if database.folder and set_aside_in(database.folder):
                said.append(_("The damaged database that was set aside is deleted."))
            confirm("\n".join((*said, _("Delete for good"))), _)
        Eraser(database).packs(*keys)
    for own in going:
        click.echo(_("Deleted for good: {title}", title=own.title))
