"""“Hear it, spell it”, listening to a pack, and why the cabinet cannot be heard."""

from collections.abc import Sequence
from functools import partial

from kiosk.base.hearing import Hearing
from kiosk.base.i18n import Translator
from kiosk.base.languages import LANGUAGES
from kiosk.base.settings import LANGUAGE, READ_ALOUD
from kiosk.packs.corrections import Correction
from kiosk.packs.model import Pack
from kiosk.packs.speaking.audible import can_be_heard
from kiosk.packs.speaking.dictation import FEWEST_WORDS, Offer, Recipe, offers_of
from kiosk.packs.speaking.wording import has_a_voice
from kiosk.packs.words import size_of
from kiosk.session.dictations import Dictations, dictations_of
from kiosk.session.store import Store
from kiosk.storage.packs.corrections import load_corrections
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.erasing import Eraser
from kiosk.teacher.choosers import with_pack
from kiosk.teacher.navigator import Navigator, cycled, dial
from kiosk.teacher.packs.listening_page import ListeningPage
from kiosk.teacher.packs.removal import PackRemoval
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item


def why_silent(hearing: Hearing, _: Translator) -> str:
    meanwhile = _(
        "Until then, questions that cannot be heard are not asked, and nothing is read aloud."
        " Nobody loses points or progress."
    )
    return "\n\n".join((*map(_, hearing.reasons()), meanwhile))


def needs_more_than(hearing: Hearing, store: Store) -> bool:
    """Whether a pack has a question that cannot be heard, or somebody is read to.

    Call it inside a job.
    """
    values = store.snapshot.settings.values
    if not hearing.speech and any(on for (*_, key), on in values.items() if key == READ_ALOUD.key):
        return True
    lacking = [',"speak":"'] * (not hearing.speech) + [',"sound":"'] * (not hearing.recordings)
    search = (
        "SELECT 1 FROM packs JOIN revisions r ON r.id = revision"
        " WHERE NOT (removed OR hidden) AND instr(content, ?) LIMIT 1"
    )
    return any(store.database.column(search, field) for field in lacking)


class Listening:
    def __init__(self, nav: Navigator, store: Store, dictations: Dictations) -> None:
        self._nav, self._store, self._dictations = nav, store, dictations

    def listen_to(self, listing: Listing) -> None:
        _, nav, store = self._nav.translator, self._nav, self._store

        def load() -> tuple[Pack, dict[str, Correction]]:
            pack = store.library.load(listing.revision)
            return pack, load_corrections(store.database, pack)

        def show(found: tuple[Pack, dict[str, Correction]]) -> None:
            pack, hearing = found[0], nav.ui().audio.voice.hearing
            sounding = [question for question in pack.recorded() if question.needs_sound]
            if not sounding:
                nav.read(_("Listen to it"), _("This pack has no recordings and no spoken text."))
            elif hearing.speech or any(can_be_heard(q, pack.language, hearing) for q in sounding):
                nav.open(ListeningPage(nav, store, *found))
            else:
                nav.read(_("Listen to it"), why_silent(hearing, _))

        nav.fetch(load, show)

    def offer_dictation(self, listing: Listing) -> None:
        nav = self._nav

        def examine(pack: Pack) -> None:
            home = self._store.snapshot.settings.get(LANGUAGE)
            nav.long_jobs.run(partial(offers_of, pack, home), partial(self._choose, listing))

        with_pack(nav, self._store, listing, examine)

    def _choose(self, listing: Listing, offers: Sequence[Offer] | None) -> None:
        _, nav, pack_page = self._nav.translator, self._nav, self._nav.page
        if not offers:
            text = _(
                "A dictation needs at least {count} words or short phrases in Latin letters. Choose"
                " a word list or a vocabulary list.",
                count=FEWEST_WORDS,
            )
            nav.read(_("Hear it, spell it"), text)
            return
        offer, voices = offers[0], [code for code in LANGUAGES if has_a_voice(code)]
        languages = {o: o.language if o.language in voices else listing.language for o in offers}

        def turn_side(step: int) -> None:
            nonlocal offer
            offer = cycled(offer, offers, step)

        def turn_language(step: int) -> None:
            languages[offer] = cycled(languages[offer], voices, step)

        def made(recipe: Recipe) -> None:
            nav.back_to(pack_page)
            if dictation := self._store.snapshot.pack(recipe.key):
                text = _(
                    "“{title}” is now among the packs. Listen to its words, and leave out those"
                    " that are spoken badly.",
                    title=dictation.title,
                )
                nav.tell(text, good=True, then=partial(self.listen_to, dictation))
            else:
                nav.tell(_("The dictation could not be made."), good=False)

        def items() -> list[Item]:
            recipe = Recipe(listing.key, offer.side, languages[offer])
            make = partial(nav.apply, partial(self._dictations.make, recipe), partial(made, recipe))
            rows = [dial(_("Words"), f"{offer.samples[0]} …", turn_side)] if offers[1:] else []
            rows.append(dial(_("Voice"), LANGUAGES[recipe.language].name, turn_language))
            if known := self._store.snapshot.pack(recipe.key):
                listen = partial(self.listen_to, known)
                return [*rows, Item(_("Listen to it"), listen, icon("sound_2"), known.title)]
            count = size_of(offer.words, _, words=True)
            return [*rows, Item(_("Make the dictation"), make, icon("plus"), count)]

        def note() -> str:
            about = _(
                "Pupils hear a word and write it. It is a pack of its own, and follows this list."
            )
            if not has_a_voice(offer.language):
                about = _("These words seem to be in a language that the cabinet does not speak.")
            return f"{about}\n\n{', '.join(offer.samples)} …"

        nav.menu(_("Hear it, spell it"), items, note=note)


class RemovalWithDictations(PackRemoval):
    """A dictation holds the words of its list, so the two are deleted together."""

    def delete(self, pack: Listing) -> None:
        library, eraser = self._store.library, Eraser(self._store.database)

        def ask(dictations: Sequence[Listing]) -> None:
            keys = [own.key for own in (pack, *dictations)]
            titles = "\n".join(own.title for own in (pack, *dictations))
            self._confirm_deleting(titles, keys, partial(eraser.packs, *keys))

        self._nav.fetch(
            lambda: dictations_of(pack.key, [*library.catalogue(), *library.removed()]), ask
        )
