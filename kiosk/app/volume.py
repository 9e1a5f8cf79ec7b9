"""The settings for sound, applied to the speaker."""

from kiosk.base import settings
from kiosk.base.settings import Settings
from kiosk.engine.audio import Audio, Speaker


def adjust_sound(audio: Audio, stored: Settings) -> None:
    get = stored.get
    audio.voice.volume = volume = get(settings.VOLUME) / max(settings.VOLUME.choices)
    if isinstance(audio, Speaker):
        audio.adjust(volume=volume, music=get(settings.MUSIC), effects=get(settings.EFFECTS))
