"""The recordings of the best rounds. Each is deleted with its round, and so with its pupil."""

from kiosk.learning.boards import OF_A_DAY, Contest, Ghost
from kiosk.storage.database import Database
from kiosk.storage.pupils.boards import MAY_BE_SHOWN

KEPT_IN_A_CLASS = 3
"""So that there is still a ghost when the best pupil is erased, or leaves the boards."""
DAYS_KEPT = 2

_RECORDED = f"""
SELECT r.*, nickname, class, recording FROM ghosts
CROSS JOIN rounds r ON r.id = round LEFT JOIN players p ON p.id = player
WHERE score > 0 AND ranked AND {MAY_BE_SHOWN}
"""
_BEST_FIRST = "ORDER BY score DESC, boot, seq, id"
_CONTEST = "pack, game, mode, event"

_BEST_OF_EACH_CLASS = f"""
SELECT id FROM (
    SELECT id, row_number() OVER (PARTITION BY {_CONTEST}, class {_BEST_FIRST}) AS place FROM (
        SELECT id, {_CONTEST}, class, score, boot, seq, row_number() OVER (
            PARTITION BY {_CONTEST}, coalesce(player, visit) {_BEST_FIRST}
        ) AS nth FROM ({_RECORDED})
    ) WHERE nth = 1
) WHERE place <= {KEPT_IN_A_CLASS}
"""
_OF_PAST_DAYS = f"""
SELECT id FROM (
    SELECT id, dense_rank() OVER (PARTITION BY cabinet, game ORDER BY latest DESC) AS age FROM (
        SELECT id, cabinet, game, max((boot << 32) + seq) OVER (
            PARTITION BY cabinet, game, substr(mode, instr(mode, '{OF_A_DAY}'))
        ) AS latest FROM ({_RECORDED}) WHERE instr(mode, '{OF_A_DAY}')
    )
) WHERE age > {DAYS_KEPT}
"""


def keep_ghost(database: Database, played: str, recording: bytes) -> None:
    """Keep the recording of a stored round, if the round is among the best."""
    with database.writing():
        database.run(
            "INSERT OR IGNORE INTO ghosts SELECT id, ? FROM rounds WHERE id = ?", recording, played
        )
        drop_spare_ghosts(database)


def drop_spare_ghosts(database: Database) -> None:
    """Keep each class's best, and of the daily contests only each cabinet's latest.

    Call it while writing.
    """
    database.run(f"DELETE FROM ghosts WHERE round NOT IN ({_BEST_OF_EACH_CLASS})")
    database.run(f"DELETE FROM ghosts WHERE round IN ({_OF_PAST_DAYS})")


def best_ghost(
    database: Database, pack: str, contest: Contest, viewer: str | None, event: str | None = None
) -> Ghost | None:
    """The best recorded round of the `viewer`'s class, or of anybody if they have no class."""
    row = database.run(
        f"SELECT coalesce(nickname, ''), score, recording FROM ({_RECORDED})"
        " WHERE pack = ? AND game = ? AND mode = ? AND event IS ?"
        f" AND class IS coalesce((SELECT class FROM players WHERE id = ?), class) {_BEST_FIRST}",
        *(pack, contest.game, contest.mode, event, viewer),
    ).fetchone()
    return Ghost(*row) if row else None
