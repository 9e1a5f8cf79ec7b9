"""The rules of an event, such as an open day. Visitors play, and no pupil's name is shown."""

from functools import partial

from kiosk.session.store import Snapshot, Store
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.events import Contact, Event, Events
from kiosk.storage.pupils.players import Player


def may_show_pupils(snapshot: Snapshot) -> bool:
    """During an event, a lesson or a tournament waits, and an opponent is always a guest."""
    return snapshot.event is None


def event_pack(snapshot: Snapshot) -> Listing | None:
    """The only pack that visitors can play, if the teacher has chosen one."""
    return snapshot.pack(snapshot.event.pack) if snapshot.event else None


def register_visitor(
    store: Store, event: Event, nickname: str, avatar: str, contact: Contact | None
) -> Player:
    """Store a visitor, and return their player. Call it inside a job of the store."""
    register = Events(store.database).register
    return store.run_with_retries(partial(register, event.id, nickname, avatar, contact))
