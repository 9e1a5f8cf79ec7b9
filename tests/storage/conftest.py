from contextlib import ExitStack
from itertools import count

import pytest

from kiosk.storage.backup.inspection import Depth, inspect
from kiosk.storage.backup.transfer.document import write_backup
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import Database
from tests.school import School


@pytest.fixture
def cabinet():
    """A function that makes a cabinet, and restores the given backups into it."""
    with ExitStack() as opened:

        def make(*backups, text=None):
            school = School(opened.enter_context(Database(None)))
            for backup in backups:
                restore(school.database, backup)
            inspect(school.database, Depth.THOROUGH)
            return school.stock(text) if text else school

        yield make


@pytest.fixture
def backup_of(tmp_path):
    numbers = count()

    def write(school):
        file = tmp_path / f"{next(numbers)}.json"
        file.write_bytes(b"".join(write_backup(school.database)))
        return file

    return write
