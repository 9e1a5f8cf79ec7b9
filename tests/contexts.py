"""A context for widgets that are tested without a cabinet."""

from kiosk.base.i18n import translator
from kiosk.engine.audio import Silence
from kiosk.ui.context import UiContext

QUIET = UiContext(Silence(), translator("en"))
