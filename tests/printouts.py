"""Reading a print-out as text."""

import pypdfium2


def pages_of(pdf):
    """Each page's text, on one line. `pdf` is a path or bytes."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]
