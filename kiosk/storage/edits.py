"""Which of two cabinets' values is the later, where neither knows the date."""

import secrets


def edited_after(earlier: str) -> str:
    """It sorts after `earlier`. Edits that were made side by side sort alike on every cabinet."""
    count = int(earlier.partition("-")[0] or 0)
    return f"{count + 1:06}-{secrets.token_hex(4)}"
