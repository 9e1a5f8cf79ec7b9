"""The Markdown pages lead only to files and headings that exist."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
TEACHERS = ROOT / "docs" / "teachers"


def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def inline(page, kind):
    return [token for block in blocks(page) for token in block.children or () if token.type == kind]


def anchors(page):
    """As GitHub makes them of headings. A repeated one gets a number."""
    found, tokens = set(), blocks(page)
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            text = "".join(child.content for child in tokens[place + 1].children)
            anchor = plain = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
            repeats = 0
            while anchor in found:
                repeats += 1
                anchor = f"{plain}-{repeats}"
            found.add(anchor)
    return found


def broken_links(page):
    links = [token.attrs["href"] for token in inline(page, "link_open")]
    links += [token.attrs["src"] for token in inline(page, "image")]
    broken = []
    for link in map(unquote, links):
        parts = urlsplit(link)
        if parts.scheme:
            continue
        target = page.parent / parts.path if parts.path else page
        if not target.exists() or (parts.fragment and parts.fragment not in anchors(target)):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_and_image_resolves(page):
    assert broken_links(page) == []
    assert [image.attrs["src"] for image in inline(page, "image") if not image.content] == []


def test_a_missing_file_heading_or_image_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# Für `alle`?\n\n[a](#für-alle) [b](page.md#gone) ![c](gone.png)\n\n"
        "| x |\n|---|\n| [d](gone.md) |\n",
        encoding="utf-8",
    )
    assert broken_links(page) == ["page.md#gone", "gone.md", "gone.png"]


def test_both_guides_show_all_their_screenshots_in_the_same_order():
    shown = {}
    for language, name in {"en": "guide.md", "de": "anleitung.md"}.items():
        files = [TEACHERS / image.attrs["src"] for image in inline(TEACHERS / name, "image")]
        assert set(files) == set((TEACHERS / "images" / language).iterdir())
        shown[language] = [file.name for file in files]
    assert shown["en"] == shown["de"]
