"""calamine reads a cell that shows `50 %` or `1/2` as 0.5, so such cells are made text first."""

import re
from decimal import Decimal
from fractions import Fraction

_NUMBER = rb"(-?\d{1,20}(?:\.\d{1,30})?(?:E-?\d{1,2})?)"
_BUILT_IN = {b"9": b"0%", b"10": b"0%", b"12": b"?/?", b"13": b"?/?"}
_CELL = re.compile(
    rb'(<c r="\w+" s="(\d+)")(?: t="n")?>(?:<f\b[^<>]*>[^<>]*</f>)?<v>' + _NUMBER + rb"</v>"
)
_LARGEST_DENOMINATOR = 999


def number_as_text(value: float, language: str) -> str:
    text = f"{Decimal(f'{value:.15g}'):f}"
    return text if language == "en" else text.replace(".", ",")


def _percent(value: bytes, language: str) -> bytes:
    return number_as_text(100 * float(value), language).encode() + b" %"


def as_displayed(parts: dict[str, bytes], language: str) -> dict[str, bytes]:
    """The members of an xlsx or ods file."""
    if content := parts.get("content.xml"):
        return parts | {"content.xml": _open_document(content, language)}
    styles = parts.get("xl/styles.xml", b"")
    own = re.findall(rb'<numFmt [^<>]*?numFmtId="(\d+)"[^<>]*?formatCode="([^"]*)', styles)
    codes = _BUILT_IN | dict(own)
    used = re.findall(rb'<xf [^<>]*?numFmtId="(\d+)"', styles.partition(b"<cellXfs")[2])
    shown = {str(n).encode(): codes.get(one, b"") for n, one in enumerate(used)}

    def as_text(cell: re.Match[bytes]) -> bytes:
        if re.search(rb"[0 ]%", code := shown.get(cell[2], b"")):
            text = _percent(cell[3], language)
        elif b"?/" in code:
            text = str(Fraction(float(cell[3])).limit_denominator(_LARGEST_DENOMINATOR)).encode()
        else:
            return cell[0]
        return cell[1] + b' t="str"><v>' + text + b"</v>"

    special = any(b"%" in code or b"?/" in code for code in shown.values())
    sheets = (name for name in parts if special and name.startswith("xl/worksheets/"))
    return parts | {name: _CELL.sub(as_text, parts[name]) for name in sheets}


def _open_document(content: bytes, language: str) -> bytes:
    """There each cell has its displayed text too, which for a percentage has needless zeros."""
    as_text = b'office:value-type="string"'
    content = re.sub(
        rb'office:value-type="percentage" office:value="' + _NUMBER + b'"',
        lambda cell: as_text + b' office:string-value="' + _percent(cell[1], language) + b'"',
        content,
    )
    content = re.sub(
        rb'office:value-type="currency"(?: office:currency="\w*")? office:value="[^"]*"',
        as_text,
        content,
    )
    fraction = rb'office:value-type="float" office:value="[^"]*"(?=[^<>]*><text:p>[-\d ]+/\d)'
    return re.sub(fraction, as_text, content)
