"""Pictures and sounds as each program stores them, and the file as the cabinet keeps it."""

import base64
import io
import json
import math
import struct
import wave

import pptx
import pytest
import zstandard
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image
from pptx.util import Cm
from xlrd.compdoc import CompDoc

from kiosk.packs import limits
from kiosk.packs.files.figures import Figures
from kiosk.packs.files.pdf_pictures import PagePictures
from kiosk.packs.import_options import Direction, ImportOptions
from kiosk.packs.reading import read_pack
from tests.packs.imports.documents import anki_package, pdf_of
from tests.packs.imports.pictures import colour_of, picture, shown, word, word_file
from tests.packs.imports.reading import (
    doubts,
    imported,
    questions,
    said,
    saved,
    sure,
    unzipped,
    workbook,
    zipped,
)

PETS = {"red": "cat", "green": "dog", "blue": "owl"}
SHOWN = [f"<{colour}> = {pet}" for colour, pet in PETS.items()]
ROWS = [line.split(" = ") for line in SHOWN]
ASKED = "1. Which tree is this?"
REST = "Answer: oak\n2. Is moss a tree?\nAnswer: no"


def beep(slowness=3):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(
            b"".join(struct.pack("<h", int(9000 * math.sin(n / slowness))) for n in range(2400))
        )
    return file.getvalue()


def encoded(data):
    return base64.encodebytes(data).decode()


def photo(orientation=1):
    """Red beside blue, with the name of its camera."""
    exif = Image.Exif()
    exif[0x0110], exif[0x0112] = "Secret camera", orientation
    image = Image.open(io.BytesIO(picture("red", "blue", size=(90, 60))))
    image.save(file := io.BytesIO(), "JPEG", exif=exif)
    return file.getvalue()


def with_member(data, name, content):
    return zipped(unzipped(data) | {name: content})


# Word


def edited(data, crop="", **transform):
    file = word_file(ASKED)
    shape = file.document.add_picture(io.BytesIO(data))._inline.graphic.graphicData.pic
    shape.blipFill.insert(1, parse_xml(f"<a:srcRect {nsdecls('a')} {crop}/>"))
    shape.spPr[0].attrib.update(transform)
    return file.line("Answer: oak").saved()


@pytest.mark.parametrize(
    ("file", "corners"),
    [
        (lambda: edited(photo(), 'l="60000"'), ["blue", "blue"]),
        (lambda: edited(photo(), rot="16200000"), ["blue", "red"]),
        (lambda: edited(photo(), flipH="1"), ["blue", "red"]),
        (lambda: edited(photo(6), rot="5400000"), ["red", "blue"]),
        (lambda: edited(photo(6), 'r="60000"', rot="5400000"), ["red", "red"]),
    ],
    ids=["cut", "turned", "mirrored", "turned once, though the camera says so too", "both"],
)
def test_a_picture_is_cut_and_turned_as_word_shows_it(file, corners):
    reading = sure(file())
    medium = questions(reading)[0].picture
    assert [colour_of(reading, medium, (at, at)) for at in (0.1, 0.9)] == corners


VML = 'xmlns:v="urn:schemas-microsoft-com:vml"'


def test_a_picture_of_an_old_word_file():
    file = word_file(ASKED)
    relation, _image = file.document.part.get_or_add_image(io.BytesIO(picture("red", "blue")))
    image = f'<v:imagedata {nsdecls("r")} r:id="{relation}" cropleft="40000f"/>'
    file.line(f'<w:r><w:pict><v:shape {VML} style="width:90pt">{image}</v:shape></w:pict></w:r>')
    reading = sure(file.line("Answer: oak").saved())
    assert colour_of(reading, questions(reading)[0].picture, (0, 0)) == "blue"


def drawn_over():
    arrow = f'<w:r><w:pict><v:line {VML} style="position:absolute"/></w:pict></w:r>'
    return (
        word_file(ASKED, "<red>")
        .line(arrow)
        .line("Answer: oak")
        .line("2. Moss?")
        .line("Answer: no")
        .saved()
    )


def pointing_to(target):
    parts = unzipped(word(ASKED, "<red>", REST))
    name = "word/_rels/document.xml.rels"
    parts[name] = parts[name].replace(b'"media/image1.png"', target)
    emf = b'<Default Extension="emf" ContentType="image/x-emf"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(b"</Types>", emf)
    return zipped(parts | {"word/media/image1.emf": b"drawing"})


@pytest.mark.parametrize(
    ("file", "problems"),
    [
        (drawn_over, ["needs-picture", "lacks-media"]),
        (lambda: pointing_to(b'"media/image1.emf"'), ["needs-picture", "lacks-media"]),
        (lambda: pointing_to(b'"https://example.org/a.png" TargetMode="External"'), ["link"]),
        (
            lambda: with_member(word(ASKED, "<red>", REST), "word/media/image1.png", b"x"),
            ["damaged-file"],
        ),
    ],
    ids=["an arrow on it", "a metafile", "a link", "damaged"],
)
def test_a_question_whose_picture_cannot_be_shown_is_left_out(file, problems):
    reading = imported(file())
    assert (said(reading), len(questions(reading))) == ([(1, code) for code in problems], 1)


# Slides and sheets


def slides(*pages):
    """A page has pictures (colours) and texts, each with its left and top in centimetres."""
    presentation = pptx.Presentation()
    for page in pages:
        shapes = presentation.slides.add_slide(presentation.slide_layouts[6]).shapes
        shapes.add_picture(io.BytesIO(picture("grey")), Cm(22), Cm(0), Cm(2))
        for text, left, top in page:
            if text in PETS:
                shapes.add_picture(io.BytesIO(picture(text)), Cm(left), Cm(top), Cm(6))
            else:
                shapes.add_textbox(Cm(left), Cm(top), Cm(6), Cm(1)).text = text
    presentation.save(file := io.BytesIO())
    return file.getvalue()


def test_slides_with_a_picture_and_its_word_and_a_logo():
    cards = [[(colour, 5, 3), (pet, 5, 9)] for colour, pet in PETS.items()]
    together = [("blue", 16, 3.1), ("dog", 8, 8), ("green", 8, 3), ("owl", 16, 8)]
    assert shown(sure(slides(*cards))) == shown(sure(slides(cards[0], together))) == SHOWN


def test_titles_on_pictures_that_fill_their_slides_wait_for_the_teacher():
    presentation = pptx.Presentation()
    for colour, pet in PETS.items():
        slide = presentation.slides.add_slide(presentation.slide_layouts[5])
        slide.shapes.title.text = pet
        size = presentation.slide_width, presentation.slide_height
        backdrop = slide.shapes.add_picture(io.BytesIO(picture(colour)), 0, 0, *size)
        slide.shapes._spTree.insert(2, backdrop._element)
    presentation.save(file := io.BytesIO())
    reading = imported(file.getvalue())
    assert (shown(reading), doubts(reading)) == (SHOWN, ["lacks-media"])


def test_an_answer_may_have_its_own_slide_but_is_not_taken_from_the_slide_after_its_label():
    def deck(*texts):
        pages = ([(text.format(n=n), 1, 5)] for n in (1, 2, 3) for text in texts)
        return imported(slides(*pages))

    assert deck("Q: What is {n} + 0?", "Answer:\n{n}").sure
    assert "irregular" in doubts(deck("This is question {n}?\nAnswer {n}", "Content slide {n}"))


def with_sounds(deck):
    presentation = pptx.Presentation(io.BytesIO(deck))
    for slide in presentation.slides:
        place = 0, Cm(12), Cm(1), Cm(1)
        clip = slide.shapes.add_movie(io.BytesIO(beep()), *place, mime_type="audio/wav")
        link = clip._element.find(".//{*}videoFile")
        link.tag = link.tag.replace("video", "audio")
    presentation.save(file := io.BytesIO())
    return file.getvalue()


def test_a_sound_on_a_slide():
    assert questions(sure(with_sounds(slides([("Q: What rings?\nA: a bell", 1, 1)]))))[0].sound


def test_a_slide_with_a_picture_its_word_and_a_sound_plays_the_sound_with_the_word():
    deck = with_sounds(slides(*([(colour, 5, 3), (pet, 5, 9)] for colour, pet in PETS.items())))
    assert shown(sure(deck)) == SHOWN
    both = read_pack(deck, options=ImportOptions(direction=Direction.BOTH))
    assert [q.prompt for q in questions(both) if q.sound] == list(PETS.values())


def test_the_title_slide_is_no_flash_card():
    cards = [("Pets", "Unit 3"), ("cat", "Katze"), ("dog", "Hund"), ("owl", "Eule"), ("cow", "Kuh")]
    presentation = pptx.Presentation()
    for place, (front, back) in enumerate(cards):
        slide = presentation.slides.add_slide(presentation.slide_layouts[min(place, 1)])
        slide.shapes.title.text, slide.placeholders[1].text = front, back
    presentation.save(file := io.BytesIO())
    assert shown(sure(file.getvalue())) == [" = ".join(card) for card in cards[1:]]


def test_a_slides_picture_belongs_to_its_question_unless_labels_are_drawn_on_it():
    quiz = [("Which tree is this?\na) oak\nb) ash\nAnswer: a", 1, 5), ("red", 12, 1)]
    reading = imported(slides(quiz, [*quiz, ("X", 12, 3)]))
    assert shown(reading) == ["Which tree is this?<red> = oak"]
    assert doubts(reading) == ["lacks-media"]


@pytest.mark.parametrize("way", ["floating", "poking into the row above", "in the cell"])
def test_pictures_in_excel(way):
    def fill(_book, sheet):
        for row, colour in enumerate(PETS, 1):
            sheet.set_row(row, 30)
            image = {"image_data": io.BytesIO(picture(colour))}
            if way == "in the cell":
                sheet.embed_image(row, 0, "a.png", image)
            else:
                sheet.insert_image(
                    row, 0, "a.png", image | {"y_offset": 2 if way == "floating" else -4}
                )

    rows = [("Picture", "Word"), *((None, pet) for pet in PETS.values())]
    assert shown(sure(workbook(*rows, fill=fill))) == SHOWN


def sheet_with_tall_pictures(rows_down):
    def fill(_book, sheet):
        for place, (colour, pet) in enumerate(PETS.items()):
            image = {"image_data": io.BytesIO(picture(colour, size=(60, 95)))}
            sheet.insert_image(8 * place, 0, "a.png", image)
            sheet.write(8 * place + rows_down, 1, pet)

    return workbook(fill=fill)


@pytest.mark.parametrize("rows_down", [0, 2, 4])
def test_a_picture_over_several_rows_belongs_to_the_word_beside_it(rows_down):
    assert shown(sure(sheet_with_tall_pictures(rows_down))) == SHOWN


def test_words_whose_pictures_were_not_found_do_not_load_as_a_word_list_by_themselves():
    reading = imported(sheet_with_tall_pictures(6))
    assert not reading.sure


def opendocument(kind, body):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}{more}:1.0"'
        for name, more in [(n, "") for n in ("office", "text", "table", "style")]
        + [("svg", "-compatible")]
    )
    spaces += ' xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"'
    spaces += ' xmlns:xlink="http://www.w3.org/1999/xlink"'
    content = f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    parts = {
        "mimetype": f"application/vnd.oasis.opendocument.{kind}",
        "content.xml": f"<office:document-content {spaces}>{content}</office:document-content>",
        "styles.xml": f"<office:document-styles {spaces}/>",
        "Thumbnails/thumbnail.png": picture("pink"),
    }
    return zipped(parts | {f"Pictures/{colour}.png": picture(colour) for colour in PETS})


@pytest.mark.parametrize("kind", ["text", "spreadsheet", "presentation"])
def test_pictures_in_libreoffice(kind):
    def frame(colour, anchor=""):
        image = f'<draw:image xlink:href="Pictures/{colour}.png"/>'
        return f'<draw:frame {anchor} svg:width="2cm" svg:height="0.4cm">{image}</draw:frame>'

    def cells(*contents):
        return "".join(f"<table:table-cell>{one}</table:table-cell>" for one in contents)

    def part(colour, pet):
        words = f"<text:p>{pet}</text:p>"
        if kind == "presentation":
            box = f'<draw:frame svg:y="5cm"><draw:text-box>{words}</draw:text-box></draw:frame>'
            return f"<draw:page>{frame(colour)}{box}</draw:page>"
        inline = "<text:p>" + frame(colour, 'text:anchor-type="as-char"') + "</text:p>"
        row = cells(inline if kind == "text" else frame(colour), words)
        return f"<table:table-row>{row}</table:table-row>"

    body = "".join(part(*pair) for pair in PETS.items())
    reading = sure(
        opendocument(kind, body if kind == "presentation" else f"<table:table>{body}</table:table>")
    )
    assert shown(reading) == SHOWN
    assert picture("pink") not in unzipped(reading.source).values()


def test_pictures_in_rich_text():
    rows = (rf"{{\pict\pngblip {picture(c).hex()}}}\par {pet}\par " for c, pet in PETS.items())
    assert shown(sure(r"{\rtf1 " + "".join(rows) + "}")) == SHOWN


# Other programs


def moodle(*texts):
    def question(text, name, data):
        return (
            f'<question type="shortanswer"><questiontext format="html">'
            f"<text><![CDATA[{text}]]></text>"
            f'<file name="{name}" path="/" encoding="base64">{encoded(data)}</file></questiontext>'
            '<answer fraction="100"><text>oak</text></answer></question>\n'
        )

    return f"<quiz>\n{''.join(question(*text) for text in texts)}</quiz>"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_each_moodle_question_has_its_own_files(encoding):
    named = '<p>Which tree?</p><img src="@@PLUGINFILE@@/a%20b.png?time=1">'
    bank = moodle(
        (named, "a b.png", picture("red")),
        (named, "a b.png", picture("blue")),
        (named, "unused.jpg", photo()),
        (f'Which tree? <img src="data:image/png;base64,{encoded(picture("green"))}">', "x", b""),
        ('Listen. <audio><source src="@@PLUGINFILE@@/a.wav"></audio>', "a.wav", beep()),
    )
    reading = sure(bank.encode(encoding))
    assert shown(reading) == [
        *(f"Which tree?<{c}> = oak" for c in ("red", "blue", "green")),
        "Listen. = oak",
    ]
    assert questions(reading)[3].sound
    lines = [n for n, line in enumerate(bank.split("\n"), 1) if line.startswith("<question ")]
    assert said(reading) == [(lines[2], "missing-file")]
    assert encoded(photo())[:76].encode() not in reading.source


@pytest.mark.parametrize("modern", [False, True])
def test_an_anki_package_brings_its_pictures_and_sounds(modern):
    files = {"a b.png": picture("red"), "b.png": picture("blue"), "c.wav": beep()}
    notes = [
        ('<img src="a%20b.png">', "cat [sound:c.wav]"),
        ("owl", '<img src="b.png">'),
        ("[sound:c.wav]", "bell"),
        ("Hund", 'dog<br><img src="b.png">'),
    ]
    members = {str(n): data for n, data in enumerate(files.values())}
    members["media"] = json.dumps(dict(enumerate(files))).encode()
    if modern:
        entries = (b"\n%c%s\x10\x81\x01" % (len(name), name.encode()) for name in files)
        members["media"] = b"".join(b"\n%c%s" % (len(entry), entry) for entry in entries)
        members = {name: zstandard.compress(data) for name, data in members.items()}
    reading = sure(
        zipped(unzipped(anki_package(["Front", "Back"], notes, modern=modern)) | members)
    )
    assert shown(reading) == ["<red> = cat", "<blue> = owl", " = bell", "Hund = dog"]
    assert [bool(question.sound) for question in questions(reading)] == [False, False, True, False]


PHRASES = [("as a child", "de niño"), ("at home", "en casa"), ("see you", "hasta luego")]


def heard_with(data, told=(), folder=None):
    """The prompts that have a sound, if the pairs are asked in both directions."""
    reading = read_pack(data, options=ImportOptions(direction=Direction.BOTH), folder=folder)
    assert (len(questions(reading)), said(reading)) == (2 * len(PHRASES), list(told))
    return [question.prompt for question in questions(reading) if question.sound]


def deck(fields, notes, files, **more):
    members = {str(n): data for n, data in enumerate(files.values())}
    members["media"] = json.dumps(dict(enumerate(files))).encode()
    return zipped(unzipped(anki_package(fields, notes, **more)) | members)


@pytest.mark.parametrize(
    ("name", "heading", "front", "side"),
    [
        ("{0}.wav", "Audio", "{{Front}}", 0),
        ("{0}\u200b.wav", "Audio", "{{Front}}", 0),
        ("{1}_7f3a.wav", "Audio", "{{Front}}", 1),
        ("{n}.wav", "Back_Audio", "{{Front}}", 1),
        ("{n}.wav", "Audio", "{{Front}}{{Audio}}", 0),
        ("{n}.wav", "Audio", "{{Front}}", None),
    ],
    ids=["its name", "an invisible sign", "the other name", "its field", "the card", "nothing"],
)
def test_a_recording_is_played_only_with_the_side_that_it_says(name, heading, front, side):
    names = [name.format(*pair, n=n) for n, pair in enumerate(PHRASES)]
    notes = [(*pair, f"[sound:{own}]") for pair, own in zip(PHRASES, names, strict=True)]
    card = front, "{{Back}}{{" + heading + "}}"
    files = {own: beep(n) for n, own in enumerate(names, 3)}
    data = deck(["Front", "Back", heading], notes, files, modern=False, card=card)
    if side is None:
        assert heard_with(data, told=[(1, "unused-recordings")]) == []
    else:
        assert heard_with(data) == [pair[side] for pair in PHRASES]


@pytest.mark.parametrize(
    ("header", "side"),
    [
        ("Word;Meaning;Sound", 0),
        ("Word;Translation;Translation audio", 1),
        ("Bedeutung;Wort;Ton", 1),
        ("Term;Definition;Audio", 0),
        ("Englisch;Deutsch;Ton", 0),
        ("Word;Spanish;Word audio", 0),
        ("Englisch;Wort;Wort Ton", 1),
        ("Anglais;Mot;Mot audio", 1),
        ("Inglés;Palabra;Palabra audio", 1),
    ],
)
def test_a_tables_headings_tell_which_word_is_recorded(header, side, tmp_path):
    (tmp_path / "1.wav").write_bytes(beep())
    table = header + "".join(f"\n{ours};{theirs};1.wav" for ours, theirs in PHRASES)
    assert heard_with(table.encode(), folder=tmp_path) == [pair[side] for pair in PHRASES]


def test_recordings_that_may_say_either_word_are_reported_once_in_a_file(tmp_path):
    (tmp_path / "1.wav").write_bytes(beep())
    header = ["Word", "Translation", "Sound"]
    one, two = ([header, *([a + n, b + n, "1.wav"] for a, b in PHRASES)] for n in ("", "!"))
    reading = sure(workbook(One=one, Two=two), "de", folder=tmp_path)
    assert said(reading) == [(2, "unused-recordings")]
    assert reading.problems[0].fields["sheet"] == "One"


@pytest.mark.parametrize(
    ("label", "prompt"),
    [("oak", "Name it."), ("An Oak", "Name it."), ("oak.wav", "Name it."), ("Go", "Name it. Go")],
)
@pytest.mark.parametrize("kind", ["moodle", "html", "gift", "markdown"])
def test_a_links_label_does_not_show_the_answer(kind, label, prompt, tmp_path):
    (tmp_path / "a.wav").write_bytes(beep())
    link = f'Name it. <a href="a.wav">{label}</a>'
    data = {
        "moodle": moodle((link.replace("a.wav", "@@PLUGINFILE@@/a.wav"), "a.wav", beep())),
        "html": f"<html><p>Q: {link}<p>A: oak",
        "gift": f"[html]{link}{{=oak}}",
        "markdown": f"# Trees\n\n**Q:** Name it. [{label}](a.wav)\n\n**A:** oak",
    }[kind]
    (heard,) = questions(sure(data, folder=tmp_path))
    assert (heard.prompt, heard.answer, bool(heard.sound)) == (prompt, "oak", True)


def test_the_label_of_a_link_to_a_picture_does_not_show_the_answer():
    bank = moodle(('Name it. <a href="@@PLUGINFILE@@/a.png">oak</a>', "a.png", picture("red")))
    assert shown(sure(bank)) == ["Name it.<red> = oak"]


def test_a_line_may_name_its_file_without_the_ending_or_with_a_rare_one(tmp_path):
    (tmp_path / "cat.png").write_bytes(picture("red"))
    (tmp_path / "owl.wav").write_bytes(beep())
    lines = {"cat": "PICTURE: cat", "owl": "SOUND: owl", "dog": "PICTURE: dog.xcf"}
    quiz = "".join(f"QUESTION: Name it.\n{line}\nANSWER: {pet}\n\n" for pet, line in lines.items())
    reading = imported(quiz, folder=tmp_path)
    assert shown(reading) == ["Name it.<red> = cat", "Name it. = owl"]
    assert questions(reading)[1].sound
    assert reading.problems[0].fields["name"] == "dog.xcf"


@pytest.mark.parametrize("header", ["English;Spanish;Sound", "Front;Back;Sound"])
def test_a_phrase_that_begins_like_a_question_does_not_play_its_translation(header, tmp_path):
    (tmp_path / "a.wav").write_bytes(beep())
    pairs = [("When I was a child", "de niño"), *PHRASES[1:]]
    rows = "".join(f"{ours};{theirs};a.wav\n" for ours, theirs in pairs)
    reading = sure(f"{header}\n{rows}", folder=tmp_path)
    assert [question.sound for question in questions(reading)] == [""] * len(PHRASES)
    assert said(reading) == ([(2, "unused-recordings")] if "Front" in header else [])


@pytest.mark.parametrize("task", ["Name the animal", "Listen and write.", "Track {n}"])
def test_a_task_below_the_heading_question_keeps_its_recording(task, tmp_path):
    rows = ["Question;Answer;Sound"]
    for n, pet in enumerate(PETS.values(), 3):
        name = f"{n if '{' in task else pet}.wav"
        (tmp_path / name).write_bytes(beep(n))
        rows.append(f"{task.format(n=n)};{pet};{name}")
    assert len({q.sound for q in questions(imported("\n".join(rows), folder=tmp_path))}) == 3


@pytest.mark.parametrize("modern", [False, True])
@pytest.mark.parametrize("prompt", ["Tier {}", "Which is pet {}?"])
def test_a_picture_on_the_back_of_a_card_is_not_shown_with_its_front(prompt, modern):
    notes = [(prompt.format(pet[-1]), pet, f'<img src="{c}.png">') for c, pet in PETS.items()]
    files = {f"{colour}.png": picture(colour) for colour in PETS}

    def pictures(*card):
        reading = sure(deck(["Front", "Back", "Image"], notes, files, modern=modern, card=card))
        return [colour_of(reading, question.picture) for question in questions(reading)]

    assert pictures("{{Front}}{{#Image}}!{{/Image}}", "{{Back}}{{Image}}") == [""] * len(PETS)
    assert pictures("{{Front}}{{Image}}", "{{Back}}") == list(PETS)


def test_a_decks_hidden_id_is_not_asked_and_of_two_voices_one_is_played():
    voices = "[sound:a.wav][sound:b.wav]"
    notes = [(theirs.replace(" ", "_"), theirs, ours, voices) for ours, theirs in PHRASES]
    files, card = {"a.wav": beep(), "b.wav": beep(4)}, ("{{Front}}{{Audio}}", "{{Back}}")
    data = deck(["CID", "Front", "Back", "Audio"], notes, files, modern=True, card=card)
    assert heard_with(data) == [theirs for _ours, theirs in PHRASES]


@pytest.mark.parametrize("line", ["SPEAK: en: because", "SPRICH: because", "Speak: because"])
def test_a_spoken_text_in_a_plain_quiz_is_spoken_and_not_shown(line):
    (heard,) = questions(sure(f"QUESTION: Write what you hear.\n{line}\nANSWER: because"))
    assert (heard.prompt, heard.speak, heard.answer) == ("Write what you hear.", *["because"] * 2)


def test_a_spoken_text_outside_its_question_is_a_doubt_and_the_word_speak_stays():
    assert "lacks-media" in doubts(imported("SPEAK: owl\nQUESTION: Spell it.\nANSWER: owl"))
    (asked,) = questions(sure("Q: Translate speak: the verb\nA: sprechen"))
    assert (asked.prompt, asked.speak) == ("Translate speak: the verb", "")


NAMED = [*PETS.items(), ("gone", "eel")]
NAMING = {
    "a column": "Bild;Wort\nred.png;cat\nGREEN;dog\nblue.png;owl\ngone.png;eel",
    "no headings": "cat,red.png\ndog,green.png\nowl,blue.png\neel,gone.png",
    "markdown": "# Pets\n\n" + "".join(f"![]({c}.png)\n{p}\n\n" for c, p in NAMED),
    "references": "".join(f"![][{p}]\n{p}\n\n[{p}]: <{c}.png>\n\n" for c, p in NAMED),
    "html": "<table>" + "".join(f'<tr><td><img src="{c}.png"><td>{p}' for c, p in NAMED),
    "gift": "".join(f'[html]<img src\\="{c}.png">{{={p}}}\n\n' for c, p in NAMED),
    "anki": "#separator:tab\n" + "".join(f'<img src="{c}.png">\t{p}\n' for c, p in NAMED),
}  # fmt: skip


@pytest.mark.parametrize("text", NAMING.values(), ids=NAMING)
def test_files_beside_the_file_are_found_and_a_missing_one_is_named(text, tmp_path):
    for colour in PETS:
        (tmp_path / f"{colour}.png").write_bytes(picture(colour))
    reading = sure(text, folder=tmp_path)
    (problem,) = reading.problems
    assert (shown(reading), problem.fields["name"]) == (SHOWN, "gone.png")


def test_a_list_whose_pictures_were_all_forgotten_names_them():
    reading = read_pack(NAMING["no headings"].encode())
    assert (reading.pack, said(reading)[1:]) == (None, [(n, "missing-file") for n in (1, 2, 3, 4)])


def test_a_column_of_sounds_may_be_files_or_words(tmp_path):
    (tmp_path / "a.wav").write_bytes(beep())
    (heard,) = questions(sure("Ton;Wort\na.wav;bell", folder=tmp_path))
    assert (heard.prompt, heard.answer, bool(heard.sound)) == ("", "bell", True)
    assert shown(imported("Sound;Animal\nmoo;cow\nwoof;dog")) == ["moo = cow", "woof = dog"]


def test_a_column_that_was_meant_to_be_spoken_does_not_show_the_answers_unasked():
    assert doubts(imported("Speak;Answer\nen: dog;dog\nen: cat;cat\nen: owl;owl")) == ["columns"]
    assert sure("speak;sprechen\nrun;laufen\nswim;schwimmen\nsing;singen")


def test_a_row_with_a_picture_needs_no_question():
    table = "Question;Picture;Answer\n;🦔;hedgehog\nWhat is this?;🦉;owl\nWhat is 1 + 1?;;2"
    asked = [(q.prompt, bool(q.picture)) for q in questions(sure(table))]
    assert asked == [("", True), ("What is this?", True), ("What is 1 + 1?", False)]


def test_a_word_file_that_has_lost_a_picture_loses_only_its_question():
    parts = unzipped(word(ROWS))
    del parts["word/media/image1.png"]
    reading = sure(zipped(parts))
    assert (shown(reading), said(reading)) == (SHOWN[1:], [(1, "damaged-file")])


def test_emoji_in_a_table_are_pictures():
    reading = sure("🐶;Hund\n🐱;Katze\n🦉;Eule")
    assert [(q.prompt, q.answer) for q in questions(reading)] == [
        ("", "Hund"),
        ("", "Katze"),
        ("", "Eule"),
    ]
    assert len(reading.media) == 3


# What is kept, and limits


def test_the_kept_file_has_no_original_and_can_be_read_another_way():
    data = with_member(word("<pink>\n# Pets", ROWS), "word/media/image2.png", photo())
    reading = sure(data)
    kept = unzipped(reading.source)
    pictures = {
        content for content in kept.values() if content.startswith((b"\x89PNG", b"\xff\xd8"))
    }
    assert pictures == {medium.data for medium in reading.media.values()}
    assert not any(b"Secret camera" in content for content in kept.values())
    turned = ImportOptions(direction=Direction.BOTH)
    assert read_pack(reading.source, options=turned).pack == read_pack(data, options=turned).pack


def test_a_file_without_media_is_kept_as_it_is():
    for data in (word([["Hund", "dog"], ["Eule", "owl"]]), b"Hund;dog\nEule;owl"):
        assert read_pack(data).source == data


def pdf_with_a_photo(lines, *places, padding=0):
    """`lines` are texts with their left and foot. A place is a width, height, left and foot."""
    page = "".join(f"BT /F 12 Tf {x} {y} Td ({text}) Tj ET " for text, x, y in lines)
    page += "".join("q {} 0 0 {} {} {} cm /I Do Q ".format(*place) for place in places)
    content = photo() + bytes(padding)
    image = b"/Type /XObject /Subtype /Image /Width 90 /Height 60 /ColorSpace /DeviceRGB"
    image += b" /BitsPerComponent 8 /Filter /DCTDecode /Length %d" % len(content)
    data = pdf_of(page).replace(b"/Font <<", b"/XObject << /I 9 0 R >> /Font <<", 1)
    return data.replace(
        b"trailer", b"9 0 obj\n<< %s >>\nstream\n%s\nendstream\nendobj\ntrailer" % (image, content)
    )


def test_a_pdfs_picture_belongs_to_the_word_beside_it():
    words = [(pet, 300, 740 - 100 * n) for n, pet in enumerate(PETS.values())]
    places = [(90 + 2 * n, 80, 50, 670 - 100 * n) for n in range(len(words))]
    found = questions(sure(pdf_with_a_photo(words, *places)))
    assert [question.answer for question in found if question.picture] == list(PETS.values())


@pytest.mark.parametrize("place", [(400, 900, 50, -220), (900, 300, 50, 380), (700, 999, -50, -50)])
def test_a_picture_that_runs_off_its_page_is_not_dropped_in_silence(place):
    lines = [("Q: What is 1 + 1?", 50, 780), ("A: 2", 50, 765), (f"Q: {ASKED}", 50, 730)]
    reading = imported(pdf_with_a_photo([*lines, ("A: oak", 50, 715), ("7", 500, 30)], place))
    assert "lacks-media" in doubts(reading)


def test_a_pdf_gives_its_picture_and_is_kept_without_the_original(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    lines = [(ASKED, 50, 700), ("Answer: oak", 50, 560)]
    data = pdf_with_a_photo(lines, (150, 100, 50, 585), padding=limits.FILE_BYTES)
    reading = sure(data)
    medium = questions(reading)[0].picture
    assert [colour_of(reading, medium, (at, 0.5)) for at in (0.1, 0.9)] == ["red", "blue"]
    assert len(reading.source) < limits.FILE_BYTES / 2
    assert b"Secret" not in PagePictures(reading.source, Figures()).pdf


@pytest.mark.parametrize("kind", ["rtf", "html"])
def test_only_its_pictures_may_make_a_text_larger_than_the_limit(kind, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 20_000)
    large = [(picture(colour) + bytes(limits.FILE_BYTES), pet) for colour, pet in PETS.items()]
    if kind == "rtf":
        rows = "".join(rf"{{\pict\pngblip {data.hex()}}}\par {pet}\par " for data, pet in large)
        frame = r"{\rtf1 %s}"
    else:
        line = '<p><img src="data:image/png;base64,{}"></p><p>{}</p>'
        rows = "".join(line.format(encoded(data), pet) for data, pet in large)
        frame = "<!DOCTYPE html><body>%s</body>"
    assert shown(sure(frame % rows)) == SHOWN
    assert said(imported(frame % ("word " * 5000))) == [(None, "file-too-large")]


def old_excel(pictures):
    """The saved sheet, with the records that Excel writes for pictures."""

    def record(kind, content):
        return struct.pack("<HH", kind, len(content)) + content

    book = CompDoc(saved("sheet.xls")).get_named_stream("Workbook")
    added = record(0xEB, photo()[:20]) + record(0x3C, photo()[20:])
    added += record(0xEC, b"\xb2\x04\x0a\xf0") * pictures
    changed, at = bytearray(book), 0
    while (head := struct.unpack_from("<HHI", book, at))[0] != 0x0A:
        if head[0] == 0x85:
            struct.pack_into("<I", changed, at + 4, head[2] + len(added))
        at += 4 + head[1]
    return bytes(changed[:at] + added + changed[at:])


def test_an_old_excel_file_is_kept_without_its_photos_and_says_that_it_lacks_them():
    plain = read_pack(saved("sheet.xls"), "List", "en")
    logo, photos = (read_pack(old_excel(count), "List", "en") for count in (1, 2))
    assert plain.source == saved("sheet.xls")
    assert logo.sure
    assert (None, "picture-dropped") in said(logo)
    assert doubts(photos) == ["lacks-media"]
    assert b"Secret" not in photos.source
    assert photos.pack == read_pack(photos.source, "List", "en").pack == plain.pack


def test_pictures_that_unpack_to_far_too_much_are_refused_unread(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1_000_000)
    bomb = with_member(word(ROWS), "word/media/image1.png", bytes(3_000_000))
    assert said(read_pack(bomb)) == [(None, "file-too-large")]


def test_a_deck_with_too_many_sounds_keeps_its_words_and_one_of_pictures_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MEDIA", 2)
    rows = [["Bild", "Deutsch", "Englisch"], *([sign, "Tier", pet] for sign, pet in ROWS)]
    assert shown(read_pack(word(rows))) == [f"Tier = {pet}" for pet in PETS.values()]
    assert said(read_pack(word(ROWS))) == [(None, "too-many-media")]


def test_a_deck_whose_cards_all_have_the_same_back_is_a_doubt():
    notes = [(f"Skill {letter}", "Rate yourself") for letter in "ABCDEFGHIJKL"]
    assert doubts(imported(anki_package(["Front", "Back"], notes, modern=True))) == ["repeats"]
