"""The return type of each arena's `paint` function."""

from kiosk.engine.incremental import Steps
from kiosk.engine.painting import Layer
from kiosk.ui.art.ambience import Motion

Painting = Steps[tuple[Layer, list[Motion]]]
"""Steps that produce a backdrop's still picture and its animations."""
