"""Requests as the page's script makes them, and what can be read in the replies."""

import base64
import html
import re

from kiosk.web import preview, report
from kiosk.web.upload import upload_of

WORDS = "Hund;dog\nKatze;cat\nMaus;\nVogel;bird\nPferd;horse\n"


def body(content, **fields):
    data = content.encode() if isinstance(content, str) else content
    return {"data": base64.b64encode(data).decode(), **fields}


def upload(content, **fields):
    return upload_of(body(content, **fields), "en")


def checked(content, **fields):
    return report.check(upload(content, **fields))


def previewed(content, **fields):
    return preview.preview(upload(content, **fields))


def seen(reply, part):
    """The text of a part of the page."""
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", reply["parts"][part])).split())
