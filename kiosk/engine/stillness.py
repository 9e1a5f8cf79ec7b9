"""How long the picture on the screen stays right, so that it need not be drawn again.

Only a scene that is `still` is ever left as it is. While it is drawn, whatever moves with time says
when it will next look different; the functions of `motion.py` do that by themselves. Whatever
changes it between two drawings without a press calls `changed`.
"""

FOREVER = 1 << 30

lasts = 1
"""For how many ticks what has just been drawn stays as it is."""
changes = 0
"""How often `changed` was called."""
intact_rows = 0
"""So many rows of the canvas still hold this scene's last drawing, and may be left as they are."""


def begin(*, still: bool) -> None:
    """A scene is about to be drawn. Those below it are frozen, and no longer count."""
    global lasts
    lasts = FOREVER if still else 1


def changes_in(ticks: int) -> None:
    """What is being drawn will look different after so many ticks."""
    global lasts
    lasts = min(lasts, ticks)


def changed() -> None:
    """The next frame has to be drawn."""
    global changes
    changes += 1


def spoilt() -> None:
    """Something has been drawn over the rows that were intact."""
    global intact_rows
    intact_rows = 0
