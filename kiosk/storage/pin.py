"""The teacher's PIN and the recovery code.

Their hashes are kept in a file too, so that they survive the loss of the database.
"""

import hmac
import json
import logging
import re
import secrets
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.base.durability import move_durably
from kiosk.base.scrypt import scrypt
from kiosk.storage.database import Database
from kiosk.storage.files import as_owner_of

log = logging.getLogger(__name__)

PIN_FILE = "pin.json"
DEFAULT_PIN = "1234"
SHORTEST_PIN, LONGEST_PIN = 4, 8
RECOVERY_DIGITS = 10

FREE_TRIES = 3
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 15, 300
"""The wait doubles with each wrong try, up to a limit, or pupils could lock their teacher out."""


Hashes = list[str | None]
"""The hashes of the PIN and of the recovery code."""


class LockState(NamedTuple):
    is_default: bool = True
    has_recovery_code: bool = False
    failures: int = 0

    @property
    def wait_seconds(self) -> int:
        """How long the next try has to wait, after the last wrong one and after a restart."""
        if self.failures < FREE_TRIES:
            return 0
        return min(LONGEST_WAIT_SECONDS, FIRST_WAIT_SECONDS << min(self.failures - FREE_TRIES, 8))


def is_valid_pin(pin: str) -> bool:
    return re.fullmatch(f"[0-9]{{{SHORTEST_PIN},{LONGEST_PIN}}}", pin) is not None


def random_digits(count: int) -> str:
    return f"{secrets.randbelow(10**count):0{count}}"


class Lock:
    def __init__(self, database: Database) -> None:
        self._db = database

    def state(self) -> LockState:
        pin, recovery, failures = self._db.run(
            "SELECT pin, recovery, failures FROM lock"
        ).fetchone()
        return LockState(pin is None, recovery is not None, failures)

    def set_pin(self, pin: str) -> None:
        self._store([None if pin == DEFAULT_PIN else _hashed(pin), self._hashes()[1]])

    def generate(self) -> tuple[str, str]:
        """Set a random PIN and recovery code, and return them. They cannot be read again later."""
        pin, code = DEFAULT_PIN, random_digits(RECOVERY_DIGITS)
        while pin == DEFAULT_PIN:
            pin = random_digits(SHORTEST_PIN)
        self._store([_hashed(pin), _hashed(code)])
        return pin, code

    def _hashes(self) -> Hashes:
        return list(self._db.run("SELECT pin, recovery FROM lock").fetchone())

    def _store(self, hashes: Hashes) -> None:
        if self._db.home:
            _write(self._db.home, hashes)
        with self._db.writing():
            self._db.run("UPDATE lock SET pin = ?, recovery = ?, failures = 0", *hashes)

    def agree_with_file(self) -> None:
        """Bring the database and the PIN file into agreement.

        An intact file wins, since the database may be a restored backup or a new one.
        """
        if not (folder := self._db.home):
            return
        kept, hashes = _read(folder), self._hashes()
        if kept is None and any(hashes):
            _write(folder, hashes)
        elif kept is not None and kept != hashes:
            with self._db.writing():
                self._db.run("UPDATE lock SET pin = ?, recovery = ?", *kept)

    def opens(self, digits: str, *, recovery: bool = False) -> bool:
        with self._db.writing():  # counted first, so that pulling the plug wins no free try
            self._db.run("UPDATE lock SET failures = failures + 1")
        stored = self._hashes()[recovery]
        if stored is None:
            right = not recovery and digits == DEFAULT_PIN
        else:
            right = hmac.compare_digest(stored, _hashed(digits, salt=stored.partition(":")[0]))
        if right:
            with self._db.writing():
                self._db.run("UPDATE lock SET failures = 0")
        return right


def _checksum(hashes: Hashes) -> int:
    return zlib.crc32(json.dumps(hashes).encode())


def _read(folder: Path) -> Hashes | None:
    with suppress(OSError, ValueError, LookupError, TypeError):
        stored = json.loads((folder / PIN_FILE).read_bytes())
        if stored["checksum"] == _checksum(stored["hashes"]):
            return list(stored["hashes"])
    return None


def _write(folder: Path, hashes: Hashes) -> None:
    """Write the PIN file.

    If that fails the old file is deleted, or it would undo the change at the next start.
    """
    draft = folder / f"{PIN_FILE}.part"
    try:
        with as_owner_of(folder):
            draft.write_text(json.dumps({"hashes": hashes, "checksum": _checksum(hashes)}))
            move_durably(draft, folder / PIN_FILE)
    except OSError as error:
        log.warning("The PIN has no second copy: %s", error)
        for file in (draft, folder / PIN_FILE):
            with suppress(OSError):
                file.unlink()


def _hashed(digits: str, salt: str | None = None) -> str:
    salt = salt or secrets.token_hex(16)
    key = scrypt(digits.encode(), salt.encode())
    return f"{salt}:{key.hex()}"
