"""The sound, language, aids and media that every screen is given."""

from dataclasses import dataclass, field, replace

from kiosk.base.i18n import Translator, translator
from kiosk.engine.audio import Audio
from kiosk.packs.speaking.pack_languages import PackLanguages
from kiosk.session.aids import Aids
from kiosk.session.media import GivenMedia, MediaSource


@dataclass(frozen=True)
class UiContext:
    audio: Audio
    translator: Translator
    calm: bool = False
    """No shaking and no flashes."""
    aids: Aids = field(default_factory=Aids)
    media: MediaSource = field(default_factory=GivenMedia)
    languages: PackLanguages | None = None
    """In which languages the pack's texts are spoken. Without it, all are in the screen's."""

    def aided(self, aids: Aids) -> "UiContext":
        return replace(self, aids=aids)

    def speaking(self, language: str) -> "UiContext":
        return replace(self, translator=translator(language))
