"""What each arena's module paints."""

from kiosk.engine.incremental import Steps
from kiosk.engine.painting import Layer
from kiosk.ui.art.ambience import Motion

Painting = Steps[tuple[Layer, list[Motion]]]
"""The making of a backdrop's parts."""
