"""The slow hash of a PIN."""

import hashlib
from functools import partial


def scrypt(secret: bytes, salt: bytes) -> bytes:
    """It needs OpenSSL and 8 MB. The cabinet's process has neither, and asks a child."""
    if hasattr(hashlib, "scrypt"):
        return _with_openssl(secret, salt)
    from kiosk.base.subprocesses import in_child

    return in_child(partial(_with_openssl, secret, salt), seconds=60, megabytes=200)


def _with_openssl(secret: bytes, salt: bytes) -> bytes:
    return hashlib.scrypt(secret, salt=salt, n=2**13, r=8, p=1, dklen=32)
