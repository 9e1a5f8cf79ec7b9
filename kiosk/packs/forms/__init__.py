"""The rules of the answer forms."""

from collections.abc import Mapping
from typing import Any

from kiosk.packs.forms import choice, groups, order, sentence, typed
from kiosk.packs.forms.rules import FormRules
from kiosk.packs.model import Form

FORM_RULES: Mapping[Form, FormRules[Any]] = {
    Form.CHOICE: choice.RULES,
    Form.TYPED: typed.RULES,
    Form.SENTENCE: sentence.RULES,
    Form.ORDER: order.RULES,
    Form.GROUPS: groups.RULES,
}
