"""Which folders inside a pack folder are packs of pictures."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path


def picture_packs(
    tops: Iterable[Path],
    pictures: Collection[Path],
    packs: Collection[Path],
    named: Collection[Path],
) -> Iterator[Path]:
    """`tops` lie directly in a pack folder. `packs` are packs' files, which name the `named`.

    A folder with a pack's file in it may only keep things in order, so its subfolders count.
    """
    own_pictures = {file.parent for file in pictures}
    with_pictures, with_packs, claimed = map(_folders_above, (pictures, packs, named))
    waiting = sorted(with_pictures.intersection(tops), reverse=True)
    while waiting:
        folder = waiting.pop()
        if folder not in claimed and (folder in own_pictures or folder not in with_packs):
            yield folder
        elif folder in with_packs:
            waiting += sorted((one for one in with_pictures if one.parent == folder), reverse=True)


def _folders_above(files: Iterable[Path]) -> set[Path]:
    return {
        above for folder in {file.parent for file in files} for above in (folder, *folder.parents)
    }
