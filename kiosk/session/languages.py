"""The languages of the packs that have been read aloud lately."""

import logging
from functools import partial

from kiosk.base.subprocesses import ChildError, in_child
from kiosk.packs.model import Pack
from kiosk.packs.speaking.detection import languages_in
from kiosk.packs.speaking.pack_languages import PackLanguages

log = logging.getLogger(__name__)

_SECONDS, _MEGABYTES = 60, 400
_KEPT = 3


class SpokenLanguages:
    """Use it inside a job of the store."""

    def __init__(self) -> None:
        self._by_revision: dict[str, PackLanguages] = {}

    def of(self, revision: str, pack: Pack, *, needed: bool) -> PackLanguages:
        """They are worked out when first `needed`, also for those who hold them already."""
        languages = self._by_revision.pop(revision, None) or PackLanguages(pack.language)
        self._by_revision = dict([*self._by_revision.items(), (revision, languages)][-_KEPT:])
        if needed and not languages.found:
            try:
                work = partial(languages_in, pack)
                languages.found = in_child(work, seconds=_SECONDS, megabytes=_MEGABYTES)
            except ChildError as error:
                log.warning("Cannot tell the languages of %r: %s", pack.title, error)
        return languages
