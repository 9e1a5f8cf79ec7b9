"""Commands for whoever looks after the cabinet: pin and doctor."""

import click

from kiosk.cli.common import (
    json_option,
    language_option,
    open_database,
    print_json,
    refuse,
    translator_for,
)


@click.command()
@click.argument("new", required=False)
@click.option("--generate", is_flag=True, help="Make up a PIN and a recovery code, and print them.")
@click.option("--if-unset", is_flag=True, help="Do nothing if a PIN has been set before.")
@json_option
@language_option
def pin(new: str | None, generate: bool, if_unset: bool, as_json: bool, lang: str | None) -> None:
    """Set the teacher's PIN. Without NEW it is asked for, unseen."""
    from kiosk.storage.pin import LONGEST_PIN, SHORTEST_PIN, Lock, is_valid_pin

    _ = translator_for(lang)
    if generate and new is not None:
        raise click.UsageError("give either NEW or --generate")
    if not generate:
        if new is None:
            again = _("Enter the new PIN again")
            new = click.prompt(_("New PIN"), hide_input=True, confirmation_prompt=again, err=True)
        if not is_valid_pin(new):
            refuse(_("A PIN has {fewest} to {most} digits.", fewest=SHORTEST_PIN, most=LONGEST_PIN))
    made = {}
    with open_database(_, writes=True) as database:
        lock = Lock(database)
        if if_unset and not lock.state().is_default:
            said = _("The PIN stays as it is.")
        elif new is None:
            made["pin"], made["recovery_code"] = lock.generate()
            said = _("PIN: {pin} · Recovery code: {recovery_code} · Write both down.", **made)
        else:
            lock.set_pin(new)
            said = _("The PIN is changed.")
    if as_json:
        print_json(made)
    else:
        click.echo(said)


@click.command()
@json_option
@language_option
def doctor(as_json: bool, lang: str | None) -> None:
    """Check display, controls, sound, USB, camera, clock and storage, and say how to mend each."""

    from kiosk.app.doctor import examine
    from kiosk.base.folders import data_folder
    from kiosk.base.health import Health

    _ = translator_for(lang)
    findings = examine(_.language, data_folder())
    ok = all(finding.health is not Health.FAULT for finding in findings)
    if as_json:
        print_json({"ok": ok, "findings": [finding._asdict() for finding in findings]})
    else:
        areas = {
            "display": _("Display"),
            "controls": _("Controls"),
            "sound": _("Sound"),
            "usb": "USB",
            "camera": _("Camera"),
            "clock": _("Clock"),
            "storage": _("Storage"),
        }
        signs = {Health.OK: "✓", Health.WARNING: "!", Health.FAULT: "✗"}
        for area, health, message in findings:
            click.echo(f"{signs[health]} {areas[area]:<14}{message}")
    raise SystemExit(0 if ok else 1)
