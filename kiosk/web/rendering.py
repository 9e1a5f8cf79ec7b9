"""The page's HTML, in one language."""

from functools import cache
from pathlib import Path

import jinja2

from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs.forms import FORM_RULES
from kiosk.reports.markup import TEMPLATES, marked_up

_FORMS = {form: rules.label for form, rules in FORM_RULES.items()}


def render(template: str, language: str, /, **values: object) -> str:
    return _templates(language).get_template(f"{template}.html").render(values).strip()


@cache
def _templates(language: str) -> jinja2.Environment:
    _ = translator(language)
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader([Path(__file__).with_name("templates"), TEMPLATES]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["text"] = marked_up
    templates.globals |= {
        "_": _,
        "ngettext": _.ngettext,
        "LANGUAGES": {code: language.name for code, language in LANGUAGES.items()},
        "FORMS": _FORMS,
        "zip": zip,
    }
    return templates
