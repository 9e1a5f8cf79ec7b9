"""The rules of the answer forms. Each member of `Form` has the module that its value names."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from kiosk.packs.forms.rules import FormRules
from kiosk.packs.model import Form

FORM_RULES: Mapping[Form, FormRules[Any]] = {
    form: import_module(f"{__name__}.{form}").RULES for form in Form
}
