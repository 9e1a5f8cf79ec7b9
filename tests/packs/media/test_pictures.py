"""Any picture becomes small, upright and bare, and then stays as it is."""

import base64
import io
import struct
import zlib
from random import Random

import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps, PngImagePlugin

from kiosk.packs.media.attachments import Attachments
from kiosk.packs.media.framing import Framing
from kiosk.packs.media.pictures import prepare_picture
from kiosk.packs.problems import UnusableError
from tests.picture_files import BLUE, RED, cornered, picture, saved

WHITE = (255, 255, 255)
HEIC = base64.b64decode(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAaFtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAA"
    "AAAAAAAAADRpbG9jAAAAAERAAAIAAQAAAAABxQABAAAAAAAAADMAAgAAAAAB+AABAAAAAAAAADYAAAA4aWluZgAAAAAA"
    "AgAAABVpbmZlAgAAAAABAABodmMxAAAAABVpbmZlAgAAAQACAABFeGlmAAAAAA5waXRtAAAAAAABAAAA4GlwcnAAAADA"
    "aXBjbwAAAHhodmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQGEAAQAr"
    "QgEBA3AAAAMAkAAAAwAAAwAeoBAgQWW6kkprm4CGgwIAAAMAMgAAAwACEGIAAQAHRAHBcrAiQAAAABNjb2xybmNseAAB"
    "AA0ABoAAAAAUaXNwZQAAAAAAAACAAAAAQAAAABBwaXhpAAAAAAMICAgAAAAJaXJvdAMAAAAYaXBtYQAAAAAAAAABAAEF"
    "gQIDBIUAAAAaaXJlZgAAAAAAAAAOY2RzYwACAAEAAQAAAHFtZGF0AAAALygBrxmA93yFN//4oYf+a1r/r8FlD//uO1r9"
    "bZr/w478GKl/9B6wfNQE/3NAkR/cAAAABkV4aWYAAE1NACoAAAAIAAIBDwACAAAABgAAACYBEgADAAAAAQAGAAAAAAAA"
    "UGhvbmUA"
)
"""`cornered()` from a phone that was held upright. Only a GPL library could write it here."""


def shown(data, **framing):
    medium = prepare_picture(data, Framing(**framing))
    assert prepare_picture(medium.data) == medium
    return Image.open(io.BytesIO(medium.data))


def is_like(pixel, colour):
    return all(abs(ours - theirs) < 24 for ours, theirs in zip(pixel, colour, strict=True))


def red_quarters(image):
    spots = {"top left": (1, 1), "top right": (3, 1), "low left": (1, 3), "low right": (3, 3)}
    places = {name: (x * image.width // 4, y * image.height // 4) for name, (x, y) in spots.items()}
    return [name for name, place in places.items() if is_like(image.getpixel(place), RED)]


def exif(orientation):
    tags = Image.Exif()
    tags.update({274: orientation, 271: "Phone"})
    return tags.tobytes()


def svg(content, size='viewBox="0 0 160 90"'):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {names} {size}>{content}</svg>".encode()


def reason(data):
    with pytest.raises(UnusableError) as raised:
        prepare_picture(data)
    return raised.value.kind.code


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF"])
def test_every_format_is_read_and_a_small_picture_is_not_enlarged(kind):
    image = shown(saved(cornered(), kind))
    assert (image.size, red_quarters(image)) == ((128, 64), ["top left"])


@pytest.mark.parametrize(
    ("size", "fitted"), [((2700, 900), (640, 213)), ((600, 800), (270, 360)), ((3000, 1), (640, 1))]
)
def test_a_large_picture_fits_the_canvas(size, fitted):
    assert shown(saved(cornered(size), "JPEG")).size == fitted


@pytest.mark.parametrize(
    ("kind", "orientation"),
    [*(("JPEG", n) for n in range(1, 9)), ("PNG", 6), ("WEBP", 8), ("TIFF", 6)],
)
def test_it_is_turned_upright_before_it_is_cut(kind, orientation):
    data = saved(cornered(), kind, exif=exif(orientation))
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    image = shown(data)
    assert (image.size, red_quarters(image)) == (upright.size, red_quarters(upright))
    (quarter,) = red_quarters(upright)
    crop = tuple(0.5 * (edge in quarter) for edge in ("right", "low", "left", "top"))
    assert len(red_quarters(shown(data, crop=crop))) == 4


def test_a_phones_heic_is_upright():
    image = shown(HEIC)
    assert (image.format, image.size, red_quarters(image)) == ("JPEG", (64, 128), ["top right"])
    assert len(red_quarters(shown(HEIC, crop=(0.5, 0, 0, 0.5)))) == 4


def test_a_document_can_turn_and_mirror_it():
    data = saved(cornered((800, 400)))
    turned = shown(data, turn=90)
    assert (turned.size, red_quarters(turned)) == ((180, 360), ["top right"])
    assert red_quarters(shown(data, mirrored=True, turn=180)) == ["low left"]
    assert shown(data, turn=30).height <= 360


def test_nothing_but_pixels_is_kept():
    note = PngImagePlugin.PngInfo()
    note.add_text("Author", "Phone")
    bare = prepare_picture(saved(cornered(), "JPEG")).data
    for data in (
        saved(cornered(), "JPEG", exif=exif(1)),
        saved(cornered(), "JPEG", comment=b"Phone"),
        saved(cornered(), "JPEG", xmp=b"Phone"),
        saved(cornered(), "GIF", comment=b"Phone"),
        saved(cornered(), pnginfo=note),
        saved(cornered()) + b"Phone",
        bare + b"Phone\xff\xd9",
        bare[:-2] + b"\xff\xfe\0\x07Phone\xff\xd9",
        HEIC,
    ):
        assert b"Phone" in data
        assert b"Phone" not in prepare_picture(data).data


def test_a_photo_is_kept_as_jpeg_and_a_drawing_as_png():
    photo = Image.frombytes("RGB", (200, 100), Random(1).randbytes(60_000))
    assert shown(saved(photo)).format == "JPEG"
    assert shown(saved(cornered((700, 400)), "BMP")).format == "PNG"


def test_a_photo_that_is_full_of_colourful_detail_is_not_taken_for_damaged():
    confetti = Image.frombytes("RGB", (640, 360), Random(1).randbytes(640 * 360 * 3))
    assert shown(saved(confetti, "BMP")).size == (640, 360)


def test_colours_stay_right_in_every_mode():
    grey = Image.new("I;16", (8, 8), 0x8000)
    assert is_like(shown(saved(grey)).getpixel((4, 4)), (128, 128, 128))
    assert red_quarters(shown(saved(cornered().convert("CMYK"), "JPEG"))) == ["top left"]
    assert red_quarters(shown(saved(cornered().convert("P")))) == ["top left"]
    assert shown(saved(Image.new("1", (8, 8), 1))).getpixel((4, 4)) == WHITE


def test_a_colour_profile_is_applied_and_a_damaged_one_ignored():
    plain = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = plain.replace(b"rXYZ", b"-XYZ").replace(b"bXYZ", b"rXYZ").replace(b"-XYZ", b"bXYZ")
    assert is_like(shown(saved(cornered(), icc_profile=swapped)).getpixel((4, 4)), BLUE)
    assert is_like(shown(saved(cornered(), icc_profile=plain[:99])).getpixel((4, 4)), RED)


@pytest.mark.parametrize("inks", [["black"], ["white"], ["yellow"], ["black", "white"]])
def test_lines_on_nothing_stand_out(inks):
    drawing = Image.new("RGBA", (60, 60))
    for number, ink in enumerate(inks, 1):
        ImageDraw.Draw(drawing).line((0, 20 * number, 60, 20 * number), ink, 3)
    image = shown(saved(drawing)).convert("L")
    ground = image.getpixel((30, 5))
    assert all(abs(image.getpixel((30, 20 * n + 20)) - ground) > 100 for n in range(len(inks)))
    assert (ground == 255) == (inks == ["black"])


def test_an_svg_fills_the_canvas_and_has_its_text():
    text = '<text y="60" font-size="60" font-family="Arial">Süd</text>'
    image = shown(b"\xef\xbb\xbf" + svg(text))
    assert (image.size, image.convert("L").getextrema()) == ((640, 360), (0, 255))
    in_millimetres = svg('<rect width="50%" height="50%" fill="red"/>', 'width="2mm" height="2mm"')
    assert red_quarters(shown(in_millimetres.decode().encode("utf-16"))) == ["top left"]
    assert len(red_quarters(shown(in_millimetres, crop=(0, 0, 0.5, 0.5)))) == 4


def test_inkscapes_flowed_text_is_drawn_in_lines_inside_its_frame():
    frame = '<flowRegion><rect x="40" y="10" width="60" height="70"/></flowRegion>'
    text = "<flowPara>left <flowSpan>heart</flowSpan> chamber</flowPara><flowPara>valve</flowPara>"
    image = shown(
        svg(f'<flowRoot style="font-size:12px;line-height:125%">{frame}{text}</flowRoot>')
    )
    ink = ImageOps.invert(image.convert("L")).getbbox()
    left, top, right, bottom = (side / 4 for side in ink)
    assert 40 <= left < 43
    assert 80 < right <= 100
    assert 10 <= top < 15
    assert 48 < bottom < 55


def test_a_drawing_whose_labels_are_html_is_left_out_unless_it_has_them_as_text_too():
    label = '<foreignObject width="90" height="40"><p xmlns="urn:html">heart</p></foreignObject>'
    assert reason(svg(label)) == "damaged-file"
    text = '<text y="20">heart</text>'
    assert shown(svg(f"<switch>{label}{text}</switch>")) == shown(svg(text))


def test_an_svg_has_mathematical_signs_and_not_one_box_for_all():
    signs = (svg(f'<text y="60" font-size="60">{sign}</text>') for sign in "∠⊥")
    assert len({prepare_picture(sign).hash for sign in signs}) == 2


def test_an_svg_shows_the_photo_inside_it_and_no_file_beside_it(tmp_path):
    def holding(address):
        return svg(f'<image width="160" height="90" xlink:href="{address}"/>')

    def inside(data, kind):
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"

    (private := tmp_path / "private.png").write_bytes(saved(cornered()))
    assert red_quarters(shown(holding(inside(private.read_bytes(), "png")))) == ["top left"]
    for address in (private, private.as_uri(), "private.png", inside(holding(private), "svg+xml")):
        assert reason(holding(address)) == "link"
    entity = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{private.as_uri()}">]>'.encode()
    assert reason(entity + svg("<text>&e;</text>")) == "damaged-file"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_half_a_picture_is_damaged(kind):
    data = saved(Image.frombytes("L", (64, 64), Random(1).randbytes(4096)), kind)
    assert reason(data[: len(data) // 2]) == "damaged-file"


@pytest.mark.parametrize("data", [b"", b"a dog", b"<!DOCTYPE html><html></html>", HEIC[:300]])
def test_what_is_no_picture_is_damaged(data):
    assert reason(data) == "damaged-file"


@pytest.mark.parametrize("side", [8100, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    header = b"IHDR" + struct.pack(">II", side, side) + picture("x")[24:29]
    data = picture("x")[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture("x")[33:]
    assert reason(data) == "media-too-large"


@pytest.mark.parametrize("how", [{}, {"lossless": True}, {"exif": exif(1)}])
def test_a_webp_is_measured_by_its_header(how, monkeypatch):
    monkeypatch.setattr("kiosk.packs.limits.WEBP_MEGAPIXELS", 0.008192)
    assert shown(saved(cornered((128, 64)), "WEBP", **how)).size == (128, 64)
    assert reason(saved(cornered((128, 65)), "WEBP", **how)) == "media-too-large"


def test_an_emoji_is_the_same_however_a_keyboard_spells_it():
    hash_of = Attachments().picture
    for full in ("❤\ufe0f", "1\ufe0f\u20e3", "👩\u200d🚒", "🏳\ufe0f\u200d🌈"):
        assert hash_of(full) == hash_of(full.replace("\ufe0f", "").replace("\u200d", ""))
    assert len({hash_of(emoji) for emoji in ("👍", "👍🏽", "🇫🇷", "🇮🇹")}) == 4


def test_what_a_document_holds_is_decoded_only_when_used_and_then_once():
    attachments, loads = Attachments(), []

    def load():
        loads.append(1)
        return saved(cornered())

    names = [attachments.embed(load, "media/image.png", turn=turn) for turn in (0, 90, 0)]
    assert (names, loads) == (["image.png", "image-2.png", "image-3.png"], [])
    first, turned, same, again = map(attachments.picture, [*names, names[0]])
    assert (first == same == again != turned, len(loads), len(attachments.media)) == (True, 3, 2)
