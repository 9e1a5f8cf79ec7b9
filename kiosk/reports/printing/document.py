"""What all of the cabinet's PDFs have in common."""

import hashlib
from collections.abc import Iterator

from fpdf import FPDF, ViewerPreferences
from fpdf.line_break import Fragment

from kiosk.base.printouts import MARK


class Document(FPDF):
    """A4, measured in millimetres from the upper left corner."""

    def __init__(self, title: str, *, two_sided: bool = False) -> None:
        super().__init__(format="A4")
        self.set_title(title)
        self.set_auto_page_break(False)
        self.alias_nb_pages("")  # or {nb} in a teacher's text would become a number
        self.c_margin = 0
        sides = "DuplexFlipLongEdge" if two_sided else "Simplex"
        self.viewer_preferences = ViewerPreferences(duplex=sides)

    def file_id(self) -> str:
        own = hashlib.sha256(f"{self.title} {self.creation_date}".encode()).hexdigest()[:16]
        return f"<{MARK}{own}>" * 2

    def _parse_chars(
        self, text: str, *_markdown: object, **_emphasis: object
    ) -> Iterator[Fragment]:
        """A text is shaped as a whole. fpdf2 would cut it at each vowel mark, which it takes for
        another script, and Arabic letters would not join there. It has no option for that.
        """
        yield Fragment(text, self._get_current_graphics_state(), self.k)
