"""Titles by which two packs of the same name can be told apart."""

from collections import Counter, defaultdict
from pathlib import PurePosixPath

from kiosk.packs.search import WORD_FOLDERS
from kiosk.storage.database import Database


def distinct_titles(database: Database) -> dict[str, str]:
    """A distinct title for each pack, by key.

    Of two packs with one title, “Vokabeln (6a)” came from the folder 6a. Where the folders do not
    help, the second pack gets “(2)”.
    """
    namesakes: dict[tuple[str, bool], list[tuple[str, str, str]]] = defaultdict(list)
    for key, title, file_name, removed in database.run(
        "SELECT key, title, file_name, removed FROM packs JOIN revisions r ON r.id = revision"
        " ORDER BY packs.rowid"
    ):
        namesakes[title.casefold(), removed].append(
            (key, title, PurePosixPath(file_name).parent.name)
        )
    titles = {}
    for packs in namesakes.values():
        folders = Counter(folder for _key, _title, folder in packs)
        for number, (key, title, folder) in enumerate(packs, 1):
            if (
                len(packs) > 1
                and folders[folder] == 1
                and folder.lower() not in ("", *WORD_FOLDERS)
            ):
                titles[key] = f"{title} ({folder})"
            else:
                titles[key] = f"{title} ({number})" if number > 1 else title
    return titles
