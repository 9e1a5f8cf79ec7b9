"""Erasing with a year's data, under the unit's limits, on a card that is really full."""

import pytest

from kiosk.app.bench.year import PUPILS, fill_with_a_year
from kiosk.storage.files import FILE_NAME
from tests.appliance import sticks
from tests.appliance.cabinet import DATA
from tests.appliance.image import run
from tests.appliance.machine import until
from tests.appliance.test_export import AS_KIOSK
from tests.appliance.test_sticks import mounted

NAME, PURGE_PATIENCE = "Pupil 123", 1200
ERASE = AS_KIOSK + " /opt/arcade-kiosk/current/bin/python - '{}' </root/erase.py 2>/dev/null"


@pytest.fixture
def after_a_year(installed, tmp_path):
    """It is stopped. Its one backup holds every name."""
    cabinet = installed.switched("stop")
    fill_with_a_year(tmp_path / "year")
    stick = sticks.blank(tmp_path / "year.img", 260)
    run("mkfs.vfat", "-F", "32", stick)
    run("mcopy", "-i", stick, tmp_path / "year" / FILE_NAME, "::")
    cabinet.run(f"mv {DATA} {DATA}.before; mkdir -p {DATA}/backups")
    try:
        with cabinet.plugged(stick):
            (place,) = until(lambda: mounted(cabinet), "the mount")
            cabinet.run(f"install -m 644 {place}/{FILE_NAME} {DATA}")
        until(lambda: not mounted(cabinet), "the stick to go")
        cabinet.run(f"cp {DATA}/{FILE_NAME} {DATA}/backups/000000000001-old.sqlite3")
        cabinet.run(f"chown -R kiosk: {DATA}; sync")
        yield cabinet
    finally:
        cabinet.run(f"systemctl stop kiosk; rm -rf {DATA} /filler; mv {DATA}.before {DATA}; sync")


def test_a_pupil_erased_on_a_full_card_stays_erased_and_is_purged_once_there_is_room(after_a_year):
    cabinet = after_a_year
    cabinet.run("fallocate -l $(( $(df --output=avail -B1 / | tail -n 1) + 1000000 )) /filler")
    assert cabinet.run(ERASE.format(NAME), PURGE_PATIENCE) == f"{PUPILS - 1} in memory"
    assert cabinet.run(ERASE.format("nobody"), PURGE_PATIENCE) == f"{PUPILS - 1} in memory"
    assert len(cabinet.run(f"grep -rl '{NAME}' {DATA}").split()) == 2

    cabinet.run("rm /filler; systemctl start kiosk")
    cabinet.run(f"while compgen -G '{DATA}/erase-*'; do sleep 2; done >/dev/null", PURGE_PATIENCE)
    assert not cabinet.succeeds(f"grep -r '{NAME}' {DATA}")
    assert len(cabinet.run(f"grep -rl 'Pupil 124' {DATA}/backups").split()) == 1
