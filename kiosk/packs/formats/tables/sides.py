"""The side of a pair with which a row's picture and sound are given."""

from dataclasses import replace

from kiosk.base.languages import LANGUAGES
from kiosk.packs.files.signs import PICTURE, is_sound, signs_in, without_signs
from kiosk.packs.formats.column_roles import Roles
from kiosk.packs.formats.entries import Entry, EntryKind
from kiosk.packs.formats.grids import Cells
from kiosk.packs.formats.headings import Role, plain
from kiosk.packs.formats.tables.plans import Plan


class Sides:
    """A picture goes with the word that pupils know, and a recording with the foreign one.

    On the other side, either would give the answer away.
    """

    def __init__(self, roles: Roles, plan: Plan, language: str) -> None:
        def is_their_own(column: int) -> bool:
            found, known = roles.headings.get(column), LANGUAGES.get(language)
            named = known is not None and plain(known.name) in plain(roles.header[column])
            return found is not None and found.language == language and named

        self._plan, self._asks = plan, roles.roles.get(plan.prompt) is Role.QUESTION
        self._spare = [n for n in roles.having(Role.MEDIA) if n not in plan.used()]
        sides = {is_their_own(plan.prompt): plan.answer, is_their_own(plan.answer): plan.prompt}
        self._foreign = sides[True] if len(sides) == 2 else None

    def shown(self, entry: Entry, row: Cells) -> Entry:
        """The entry with the row's signs."""
        if not entry.answers or not (self._spare or signs_in(entry.prompt + entry.answers[0])):
            return entry
        plan, cells = self._plan, {n: row.texts[n] for n in self._spare}
        only_shown = self._asks and not entry.prompt
        if entry.style is not EntryKind.PAIR or entry.is_a_question or only_shown:
            # What is no sign describes a picture that is not there.
            signs = (signs_in(t) or PICTURE for t in cells.values() if t.strip("-–—_/. "))
            return replace(entry, prompt=entry.prompt + "".join(signs))
        texts = {plan.prompt: entry.prompt, plan.answer: entry.answers[0]}
        if self._foreign is not None and all(map(without_signs, texts.values())):
            cells |= texts
            texts = {n: without_signs(text) for n, text in texts.items()}
        for column, text in cells.items():
            for sign in signs_in(text):
                side = self._side(column, sign)
                texts[side] += sign if texts[side] else ""
        return replace(
            entry, prompt=texts[plan.prompt], answers=(texts[plan.answer], *entry.answers[1:])
        )

    def _side(self, column: int, sign: str) -> int:
        prompt, answer = self._plan.prompt, self._plan.answer
        if not is_sound(sign):
            return answer if self._foreign == prompt else prompt
        if self._foreign is not None:
            return self._foreign
        return max((n for n in (prompt, answer) if n < column), default=min(prompt, answer))
