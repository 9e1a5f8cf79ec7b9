"""Zips, pictures, sounds and formulas on the teacher page."""

import base64
import re

import pygame

from kiosk.packs.reading import read_pack
from kiosk.web.texts import download, editable
from tests.packs.imports.reading import unzipped, zipped
from tests.picture_packs import flag
from tests.web.media_files import COUNTRIES, TEXT, folder_zip, word_table
from tests.web.sending import checked, previewed, seen, upload
from tests.web.test_preview import picture


def kept(reply):
    return base64.b64decode(reply["kept"]["data"])


def test_a_zip_shows_its_text_its_pictures_and_its_formulas():
    reply = checked(folder_zip(), name="Flags.zip")
    assert (reply["text"], reply["locked"]) == (TEXT, False)
    listed = reply["parts"]["questions"]
    shown = re.findall('href="#(.+?)"', listed)
    assert re.findall('<g id="(.+?)"', listed) == shown
    assert (len(shown), listed.count("<mfrac>"), listed.count("<bdi>")) == (2, 2, 2)
    assert "Spoken: because" in seen(reply, "questions")
    assert "1 file is missing: Irland.png" in seen(reply, "look")


def test_a_text_without_its_files_says_which_to_zip_with_it():
    assert seen(checked(TEXT), "look").startswith(
        "5 files are missing: France.png, Italy.png, Belgium.png, bell.wav, Irland.png Put the pack"
    )


def test_what_is_handed_back_stands_in_for_the_zip_even_when_a_name_is_mended():
    reply = checked(folder_zip())
    assert len(kept(reply)) < sum(map(len, unzipped(folder_zip()).values())) / 4
    again = checked(kept(reply))
    assert (again["parts"], again["kept"]) == (reply["parts"], None)
    mended = TEXT.replace("Irland", "Ireland")
    file = download(upload(mended, beside=reply["kept"]["data"]))
    data = base64.b64decode(file["data"])
    assert (file["name"], unzipped(data)["Flags.txt"].decode()) == ("Flags.zip", mended)
    assert read_pack(data).pack == read_pack(folder_zip(mended)).pack


def test_the_preview_has_the_real_screen_the_picture_and_the_recording():
    data = kept(checked(folder_zip()))
    reply = previewed(data)
    navy = pygame.mask.from_threshold(picture(reply), (0, 0, 128), (4, 4, 4))
    assert navy.count() > 3000
    assert 'src="data:image/png' in reply["parts"]["facts"]
    assert '<audio controls src="data:audio/ogg' in previewed(data, number=3)["parts"]["facts"]
    assert seen(previewed(data, number=2, answer="Italy.png"), "verdict") == "Right!"


def test_a_list_in_a_zip_keeps_its_own_name_or_takes_the_teachers_title():
    data = zipped({"Unit 3.csv": b"Hund;dog\nKatze;cat\n"})
    reply = checked(data, name="Archive.zip")
    assert upload(kept(reply), name=reply["kept"]["name"]).read().pack.title == "Unit 3"
    assert upload(data, title="Pets").read().pack.title == "Pets"


def test_a_zip_of_pictures_alone_is_downloaded_as_a_pack():
    data = zipped({f"{country}.png": flag(country).data for country in COUNTRIES})
    reply = checked(data, name="Flags.zip")
    file = download(upload(kept(reply), name=reply["kept"]["name"]))
    again = read_pack(base64.b64decode(file["data"]))
    assert (again.format, again.pack.digest()) == (
        "lumara",
        read_pack(data, "Flags", "en").pack.digest(),
    )


def test_a_word_file_keeps_its_pictures_when_it_is_edited_or_downloaded():
    reply = checked(word_table(), name="Flags.docx")
    assert reply["locked"]
    assert len(kept(reply)) < len(word_table()) / 4
    sent = upload(kept(reply), name=reply["kept"]["name"])
    digest = read_pack(word_table(), "Flags", "en").pack.digest()
    assert read_pack(base64.b64decode(download(sent)["data"])).pack.digest() == digest
    opened = editable(sent)
    assert upload(opened["text"], beside=opened["beside"]).read().pack.digest() == digest


def test_a_web_page_is_not_edited_as_lines_that_lack_its_pictures():
    rows = "".join(f'<tr><td><img src="{c}.png"></td><td>{c}</td></tr>' for c in COUNTRIES)
    files = {f"{country}.png": flag(country).data for country in COUNTRIES}
    assert checked(zipped({"Flags.html": f"<html><table>{rows}</table>", **files}))["locked"]
