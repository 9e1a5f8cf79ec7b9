"""What every screen is handed."""

from dataclasses import dataclass, replace

from kiosk.engine.audio import Audio
from kiosk.i18n import Translator, translator


@dataclass(frozen=True)
class Kit:
    audio: Audio
    translator: Translator
    calm: bool = False
    """No shaking and no flashes."""

    def speaking(self, language: str) -> "Kit":
        return replace(self, translator=translator(language))
