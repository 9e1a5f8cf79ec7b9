"""Documents with pictures. Each picture has one colour, by which a test knows it again."""

import io
from functools import cache

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Cm
from PIL import Image

from tests.packs.imports.documents import WordFile
from tests.packs.imports.reading import questions, unzipped, zipped

COLOURS = {
    "red": (255, 0, 0),
    "green": (0, 160, 0),
    "blue": (0, 0, 255),
    "yellow": (255, 255, 0),
    "black": (0, 0, 0),
    "pink": (255, 150, 200),
    "grey": (128, 128, 128),
    "brown": (120, 60, 0),
}


@cache
def picture(*colours, kind="PNG", size=(40, 30)):
    """With several colours, it has stripes from left to right."""
    image = Image.new("RGB", size)
    for place, colour in enumerate(colours):
        image.paste(COLOURS[colour], (place * size[0] // len(colours), 0, *size))
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()


def colour_of(reading, medium, at=(0.5, 0.5)):
    if not medium:
        return ""
    image = Image.open(io.BytesIO(reading.media[medium].data)).convert("RGB")
    pixel = image.getpixel((int(at[0] * image.width), int(at[1] * image.height)))
    return min(
        COLOURS, key=lambda c: sum(abs(a - b) for a, b in zip(COLOURS[c], pixel, strict=True))
    )


def shown(reading):
    """Each question as its prompt, its picture and its answer. A picture is `<its colour>`."""

    def marked(medium):
        return medium and f"<{colour_of(reading, medium)}>"

    return [
        f"{q.prompt}{marked(q.picture)} = {marked(q.picture_of(q.answer)) or q.answer}"
        for q in questions(reading)
    ]


def item_colours(reading):
    """Each question's steps or groups, with its colour for an item that is a picture."""

    def seen(question, items):
        return tuple(colour_of(reading, question.picture_of(item)) or item for item in items)

    return [
        seen(q, q.steps) or {name: seen(q, items) for name, items in q.bins}
        for q in questions(reading)
    ]


def fill(paragraph, text):
    """`<red>` is a picture, `<red 2>` one of 2 cm, and `<red floating>` floats."""
    for place, part in enumerate(text.replace(">", "<").split("<")):
        if place % 2 == 0:
            paragraph.add_run(part)
            continue
        colour, *how = part.split()
        size = next((float(word) for word in how if word[0].isdigit()), 4)
        inline = paragraph.add_run().add_picture(io.BytesIO(picture(colour)), Cm(size))._inline
        if {"floating", "adrift"} & set(how):
            down = Cm(12 if "adrift" in how else 0)
            inline.tag = inline.tag.replace("inline", "anchor")
            position = (
                f'<wp:positionV {nsdecls("wp")} relativeFrom="paragraph">'
                f"<wp:posOffset>{down}</wp:posOffset></wp:positionV>"
            )
            inline.insert(0, parse_xml(position))


@cache
def _bare_template():
    """The library's own has hundreds of styles, which make each file slow."""
    parts = unzipped(WordFile().saved())
    style = '<w:style w:type="paragraph" w:styleId="H"><w:name w:val="heading 1"/></w:style>'
    for name in ("styles", "stylesWithEffects"):
        parts[f"word/{name}.xml"] = f"<w:styles {nsdecls('w')}>{style}</w:styles>"
    return zipped(parts | {"word/numbering.xml": f"<w:numbering {nsdecls('w')}/>"})


def word_file(*blocks):
    """A block is some lines, or a table as a list of rows. `#` begins a heading."""
    file = WordFile(template=io.BytesIO(_bare_template()))
    for block in blocks:
        if isinstance(block, str):
            for line in block.split("\n"):
                style = "Heading 1" if line.startswith("# ") else None
                fill(file.document.add_paragraph(style=style), line.removeprefix("# "))
            continue
        table = file.document.add_table(len(block), len(block[0]))
        for row, texts in zip(table.rows, block, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                fill(cell.paragraphs[0], text)
    return file


def word(*blocks):
    return word_file(*blocks).saved()
