"""What each arena's module paints."""

from kiosk.engine.incremental import Making
from kiosk.engine.painting import Layer
from kiosk.ui.art.ambience import Motion

Painting = Making[tuple[Layer, list[Motion]]]
"""The making of a backdrop's parts."""
