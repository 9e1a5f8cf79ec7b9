"""The side of a pair with which a row's picture and sound are given."""

import re
from dataclasses import replace

from kiosk.base.languages import LANGUAGES
from kiosk.packs import import_problems, pointing
from kiosk.packs.files.signs import PICTURE, is_sound, signs_in, without_signs, words_in
from kiosk.packs.formats.column_roles import Roles
from kiosk.packs.formats.entries import Entry, EntryKind, asks
from kiosk.packs.formats.grids import Cells, Grid
from kiosk.packs.formats.headings import Role, is_a_meaning, plain
from kiosk.packs.formats.proposal import Proposal, Source
from kiosk.packs.formats.tables.plans import Plan

_SAMPLE = 100
_A_CARDS_FRONT = re.compile("front|vorder|recto|anverso")


class Sides:
    """A picture goes with the word that pupils know, and a recording with the one that it says.

    On the other side, either would give the answer away.
    """

    def __init__(
        self, grid: Grid, roles: Roles, plan: Plan, proposal: Proposal, source: Source
    ) -> None:
        def is_their_own(column: int) -> bool:
            found, known = roles.headings.get(column), LANGUAGES.get(source.language)
            named = known is not None and plain(known.name) in plain(roles.header[column])
            return found is not None and found.language == source.language and named

        self._plan, self._asks = plan, roles.roles.get(plan.prompt) is Role.QUESTION
        self._findings = proposal.findings
        self._figures, self._rows = source.document.figures, roles.rows[:_SAMPLE]
        self._spare = [n for n in roles.having(Role.MEDIA) if n not in plan.used()]
        sides = {is_their_own(plan.prompt): plan.answer, is_their_own(plan.answer): plan.prompt}
        self._foreign = sides[True] if len(sides) == 2 else None
        self._with_the_prompt = grid.front if plan.prompt in grid.front else frozenset()
        self._on_the_back = set(self._spare if self._with_the_prompt else ()) - grid.front
        self._spoken = {n: self._side_spoken_in(n, roles) for n in self._spare}
        heading = plain(roles.header[plan.prompt])
        self._says_question = self._asks and not _A_CARDS_FRONT.match(heading)
        self._is_a_quiz = self._says_question or 2 * sum(
            asks(row.texts[plan.prompt], row.texts[plan.answer]) for row in self._rows
        ) >= len(self._rows)

    def _side_spoken_in(self, column: int, roles: Roles) -> int | None:
        """By the sides' languages, by the files' names, or by the headings."""
        if self._foreign is not None:
            return self._foreign
        sides = self._plan.prompt, self._plan.answer
        names = [
            (row, words_in(self._figures.name(sign).rpartition(".")[0]))
            for row in self._rows
            for sign in signs_in(row.texts[column])[:1]
            if is_sound(sign)
        ]
        named = [
            n
            for n in sides
            if 2 * sum(set() < words_in(row.texts[n]) <= name for row, name in names) > len(names)
        ]
        headed = [
            n for n in sides if set() < words_in(roles.header[n]) < words_in(roles.header[column])
        ]
        explained = [n for n in sides if not is_a_meaning(roles.header[n])]
        return next((found[0] for found in (named, headed, explained) if len(found) == 1), None)

    def shown(self, entry: Entry, row: Cells) -> Entry:
        """The entry with the row's signs."""
        if not entry.answers or not (self._spare or signs_in(entry.prompt + entry.answers[0])):
            return entry
        plan, cells = self._plan, {n: row.texts[n] for n in self._spare}
        only_shown = self._asks and not entry.prompt
        is_a_task = self._says_question and pointing.may_need_one(without_signs(entry.prompt))
        if entry.style is not EntryKind.PAIR or entry.is_a_question or only_shown or is_a_task:
            # What is no sign describes a picture that is not there.
            signs = (
                signs_in(text) or PICTURE
                for n, text in cells.items()
                if text.strip("-–—_/. ") and not self._tells_the_answer(n, text, entry)
            )
            return replace(entry, prompt=entry.prompt + "".join(signs))
        texts = {plan.prompt: entry.prompt, plan.answer: entry.answers[0]}
        if self._foreign is not None and all(map(without_signs, texts.values())):
            cells |= texts
            texts = {n: without_signs(text) for n, text in texts.items()}
        for column, text in cells.items():
            for sign in signs_in(text):
                side = self._side(column, sign, entry.line)
                if side is None or not texts[side]:
                    continue
                # A second recording is another voice, or an example.
                if not (is_sound(sign) and any(map(is_sound, signs_in(texts[side])))):
                    texts[side] += sign
        return replace(
            entry, prompt=texts[plan.prompt], answers=(texts[plan.answer], *entry.answers[1:])
        )

    def _tells_the_answer(self, column: int, text: str, entry: Entry) -> bool:
        """In a list of phrases, “When I was young” only looks like a question."""
        if column in self._on_the_back:
            return True
        if column in self._with_the_prompt or self._is_a_quiz or pointing.needs_one(entry.prompt):
            return False
        if self._spoken[column] is None and pointing.points(entry.prompt):
            return False
        sounds = filter(is_sound, signs_in(text))
        return any(self._side(column, sign, entry.line) != self._plan.prompt for sign in sounds)

    def _side(self, column: int, sign: str, line: int) -> int | None:
        """None if a recording may be of either side, which the teacher is told."""
        prompt, answer = self._plan.prompt, self._plan.answer
        if not is_sound(sign):
            if self._foreign is not None:
                return answer if self._foreign == prompt else prompt
            return answer if column in self._on_the_back else prompt
        if (spoken := self._spoken.get(column, self._foreign)) is not None:
            return spoken
        if column < max(prompt, answer):
            return min(prompt, answer)
        asked = self._says_question and column not in self._on_the_back
        if asked or column in self._with_the_prompt:
            return prompt
        if not self._findings.has(import_problems.WHOSE_RECORDING):
            self._findings.add(import_problems.WHOSE_RECORDING, line)
        return None
