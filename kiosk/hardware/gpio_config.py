"""The file that says which GPIO pin is which button."""

import os
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from kiosk.base.controls import Button
from kiosk.base.i18n import N_, Phrase
from kiosk.hardware.bindings import Binding

PINS = range(2, 28)
"""GPIO 0 and 1 belong to a HAT's identity chip."""
PICADE_POWER_CUT = 4

_BUTTONS = ("up", "down", "left", "right", "a", "b", "start")
_PLAYERS = ("player1", "player2")
_MK_ARCADE = (4, 17, 27, 22, 25, 24, 10)
PRESETS: dict[str, tuple[tuple[int, ...], ...]] = {
    "none": (),
    "retrogame": ((23, 27, 10, 22, 4, 25, 26),),
    "mk_arcade": (_MK_ARCADE,),
    "mk_arcade_two": (_MK_ARCADE, (11, 5, 6, 13, 21, 20, 19)),
    "picade": ((12, 6, 20, 16, 5, 11, 24),),
}

UNREADABLE = N_("{file} cannot be read ({reason}). Mend it, or copy the original over it.")
UNKNOWN = N_("{file}: “{text}” is not known. Write one of: {choices}.")
NO_PIN = N_("{file}: {key} needs a GPIO number from 2 to 27.")
PIN_TWICE = N_("{file}: {key} and {other} both use GPIO {pin}. Give one of them another pin.")
POWER_CUT = N_("{file}: on a Picade, GPIO 4 cuts the power. Give {key} another pin.")


@dataclass
class Wiring:
    """The valid settings of the file, and a message for each invalid one."""

    buttons: dict[int, Binding] = field(default_factory=dict)
    shutdown: int | None = None
    problems: list[Phrase] = field(default_factory=list)


def config_file() -> Path:
    return Path(os.environ.get("KIOSK_GPIO_FILE") or "/etc/arcade-kiosk/gpio.toml")


def read_wiring(file: Path) -> Wiring:
    wiring = Wiring()

    def complain(template: str, **fields: object) -> None:
        wiring.problems.append(Phrase(template, {"file": file, **fields}))

    try:
        config = _lowered(tomllib.loads(_text_of(file)))
    except FileNotFoundError:
        return wiring
    except (OSError, tomllib.TOMLDecodeError) as error:
        complain(UNREADABLE, reason=error)
        return wiring
    preset = str(config.pop("preset", "none")).lower()
    if preset not in PRESETS:
        complain(UNKNOWN, text=preset, choices=", ".join(PRESETS))
    pins: dict[str, object] = {
        f"{player}.{button}": pin
        for player, row in zip(_PLAYERS, PRESETS.get(preset, ()), strict=False)
        for button, pin in zip(_BUTTONS, row, strict=True)
    }
    for key, value in config.items():
        if key in _PLAYERS and isinstance(value, dict):
            for button, pin in _lowered(value).items():
                if button in _BUTTONS or button == "shutdown":
                    pins[button if button == "shutdown" else f"{key}.{button}"] = pin
                else:
                    complain(UNKNOWN, text=f"{key}.{button}", choices=", ".join(_BUTTONS))
        elif key == "shutdown":
            pins[key] = value
        else:
            complain(UNKNOWN, text=key, choices="preset, shutdown, [player1], [player2]")
    users: dict[int, str] = {}
    # The shutdown button comes last: it must never share a pin with a game button.
    for key, pin in sorted(pins.items(), key=lambda entry: entry[0] == "shutdown"):
        if isinstance(pin, str) and (
            named := re.fullmatch(r"(?i)(?:gpio|bcm)? ?([0-9]{1,2})", pin)
        ):
            pin = int(named[1])
        if type(pin) is not int or pin not in PINS:
            complain(NO_PIN, key=key)
        elif preset == "picade" and pin == PICADE_POWER_CUT:
            complain(POWER_CUT, key=key)
        elif users.setdefault(pin, key) != key:
            complain(PIN_TWICE, key=key, other=users[pin], pin=pin)
        elif key == "shutdown":
            wiring.shutdown = pin
        else:
            player, button = key.split(".")
            wiring.buttons[pin] = Binding(Button[button.upper()], _PLAYERS.index(player))
    return wiring


def _lowered(table: dict[str, object]) -> dict[str, object]:
    return {key.lower(): value for key, value in table.items()}


def _text_of(file: Path) -> str:
    """The file's text, whichever encoding and quotation marks an editor has saved it with."""
    data = file.read_bytes()
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return "\n".join(text.translate(str.maketrans("„“”\xa0", '""" ')).splitlines())
