"""Running a job that writes to the one stick that is plugged in, and telling how it went."""

from collections.abc import Callable
from functools import partial

from kiosk.base.i18n import N_
from kiosk.base.job_result import JobResult
from kiosk.engine.scenes import Scene
from kiosk.session.stick_loader import StickLoader
from kiosk.session.store import Store
from kiosk.teacher.navigator import Navigator

SEVERAL_STICKS = N_("Several sticks are plugged in. Leave only the one that is to be written.")


def write_to_stick(
    nav: Navigator, store: Store, loader: StickLoader, job: Callable[..., JobResult], home: Scene
) -> None:
    """The `job` is given `writer` and `progress`. If it succeeds, the teacher returns to `home`."""
    from kiosk.hardware.stick_writer import writer_to  # late, as it takes a megabyte

    _, sticks = nav.translator, loader.sticks

    def finish(result: JobResult | None) -> None:
        store.refresh()
        if result is None:
            nav.tell(_("That did not finish. Restart the cabinet, and try again."), good=False)
            return
        if result.good:
            nav.back_to(home)
        nav.tell(*result.lines, good=result.good)

    if len(sticks) == 1:
        nav.long_jobs.run_with_bar(partial(job, writer=writer_to(sticks[0].places)), finish)
        loader.note_export()
    elif sticks:
        nav.tell(_(SEVERAL_STICKS), good=False)
    else:
        nav.tell(_("Plug in a stick, and try again."), good=False)
