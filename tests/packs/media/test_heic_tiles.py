"""A phone's tiled HEIC photo is decoded by FFmpeg, and looks as it does from libheif.

`tiled.heic` was written by pillow-heif: 2000×1500 pixels in 12 tiles, turned and mirrored. It is
blue, with a red quarter and a brown one.
"""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from kiosk.packs.media import decoding
from kiosk.packs.media.framing import AS_IT_IS, Framing
from kiosk.packs.media.originals import Original, Use
from kiosk.packs.media.pictures import prepare_picture
from kiosk.packs.problems import UnusableError
from tests.packs.media.test_pictures import HEIC

TILED = (Path(__file__).with_name("saved") / "tiled.heic").read_bytes()


def changed(box, value, offset=0):
    at = TILED.rindex(box) + len(box) + offset
    return TILED[:at] + value + TILED[at + len(value) :]


def without(decoder, data, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(decoding, decoder, lambda *_: None)
        return Image.open(io.BytesIO(prepare_picture(data).data))


@pytest.mark.parametrize(
    "data",
    [
        TILED,
        *(changed(b"irot", bytes([turns])) for turns in range(3)),
        changed(b"imir", b"\0"),
        changed(b"imir", b"\1"),
    ],
    ids=["as saved", "0°", "90°", "180°", "one axis", "the other axis"],
)
def test_both_decoders_give_the_same_picture(data, monkeypatch):
    quick, usual = (without(decoder, data, monkeypatch) for decoder in ("_heic", "_tiled_heic"))
    assert quick.size == usual.size
    assert max(ImageStat.Stat(ImageChops.difference(quick, usual)).mean) < 2


def test_only_whole_tiled_photos_go_to_the_process_that_has_ffmpeg():
    cut = Framing(crop=(0.5, 0, 0, 0))
    files = (TILED, AS_IT_IS), (TILED, cut), (HEIC, AS_IT_IS), (TILED[:400], AS_IT_IS)
    found = [Original(data, Use.PICTURE, framing).needs_ffmpeg for data, framing in files]
    assert found == [True, False, False, False]


def test_a_photo_that_was_copied_only_in_part_is_refused():
    with pytest.raises(UnusableError):
        prepare_picture(TILED[:-300])
