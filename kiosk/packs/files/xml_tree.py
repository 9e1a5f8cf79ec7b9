"""XML with line numbers, and without entities."""

import re
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from kiosk.packs import import_problems
from kiosk.packs.problems import RefusedError

_LINE = "{kiosk}line"
_MOST_ELEMENTS, _DEEPEST = 400_000, 100


class _Builder(TreeBuilder):
    parser: DefusedXMLParser
    elements = depth = 0

    def start(self, tag: str, attrs: dict[str, str]) -> Element:
        self.elements, self.depth = self.elements + 1, self.depth + 1
        if self.elements > _MOST_ELEMENTS or self.depth > _DEEPEST:
            raise RefusedError(import_problems.TOO_INTRICATE)
        return super().start(tag, attrs | {_LINE: str(self.parser.parser.CurrentLineNumber)})

    def end(self, tag: str) -> Element:
        self.depth -= 1
        return super().end(tag)


def parse(text: str) -> Element:
    """Parse XML that is already decoded, ignoring the encoding in its declaration."""
    builder = _Builder()
    builder.parser = parser = DefusedXMLParser(target=builder)
    try:
        parser.feed(re.sub(r"^(\s*)<\?xml[^>]*>", r"\1", text))
        root: Element = parser.close()
    except DefusedXmlException as error:
        raise RefusedError(import_problems.ENTITIES) from error
    except ParseError as error:
        raise RefusedError(import_problems.BROKEN_XML, error.position[0]) from error
    return root


def line_of(element: Element) -> int:
    return int(element.attrib[_LINE])


def text_at(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else "".join(found.itertext()).strip()
