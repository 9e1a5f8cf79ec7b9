"""Ids that stand for the same thing."""

from collections.abc import Iterable


def groups_of(ids: Iterable[str], links: Iterable[tuple[str, str]]) -> list[set[str]]:
    """Group the ids that are linked, directly or by way of others.

    A group also holds the linked ids that are not in `ids`.
    """
    group_of: dict[str, set[str]] = {}
    for one, other in links:
        joined = group_of.get(one, {one}) | group_of.get(other, {other})
        group_of |= dict.fromkeys(joined, joined)
    groups = (group_of.get(one, {one}) for one in ids)
    return list({min(group): group for group in groups}.values())
