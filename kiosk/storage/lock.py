"""The teacher's PIN and the recovery code."""

import hashlib
import hmac
import re
import secrets
from typing import NamedTuple

from kiosk.storage.database import Database

DEFAULT_PIN = "1234"
SHORTEST_PIN, LONGEST_PIN = 4, 8
RECOVERY_DIGITS = 10

FREE_TRIES = 3
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 15, 300
"""The wait doubles, but not without end: pupils could lock their teacher out for the day."""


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
        hashed = None if pin == DEFAULT_PIN else _hashed(pin)
        with self._db.writing():
            self._db.run("UPDATE lock SET pin = ?, failures = 0", hashed)

    def generate(self) -> tuple[str, str]:
        """Set a random PIN and recovery code, and return them for the only time."""
        pin, code = DEFAULT_PIN, random_digits(RECOVERY_DIGITS)
        while pin == DEFAULT_PIN:
            pin = random_digits(SHORTEST_PIN)
        hashes = _hashed(pin), _hashed(code)
        with self._db.writing():
            self._db.run("UPDATE lock SET pin = ?, recovery = ?, failures = 0", *hashes)
        return pin, code

    def opens(self, digits: str, *, recovery: bool = False) -> bool:
        with self._db.writing():  # counted first, so that pulling the plug wins no free try
            self._db.run("UPDATE lock SET failures = failures + 1")
        stored = self._db.run("SELECT pin, recovery FROM lock").fetchone()[recovery]
        if stored is None:
            right = not recovery and digits == DEFAULT_PIN
        else:
            right = hmac.compare_digest(stored, _hashed(digits, salt=stored.partition(":")[0]))
        if right:
            with self._db.writing():
                self._db.run("UPDATE lock SET failures = 0")
        return right


def _hashed(digits: str, salt: str | None = None) -> str:
    salt = salt or secrets.token_hex(16)
    key = hashlib.scrypt(digits.encode(), salt=salt.encode(), n=2**13, r=8, p=1, dklen=32)
    return f"{salt}:{key.hex()}"
