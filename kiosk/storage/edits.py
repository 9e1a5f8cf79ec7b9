"""Edit stamps, which tell the later of two cabinets' values where neither knows the date."""

import secrets


def edited_after(earlier: str) -> str:
    """A new edit stamp that sorts after `earlier`.

    Stamps that two cabinets made independently sort in the same order on every cabinet.
    """
    count = int(earlier.partition("-")[0] or 0)
    return f"{count + 1:06}-{secrets.token_hex(4)}"
