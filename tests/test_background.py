import threading
import time
from functools import partial

import pytest

from kiosk.base.jobs import Jobs
from kiosk.base.progress import unwatched
from kiosk.base.subprocesses import Child, ChildError, in_child


def test_a_child_hands_back_its_result():
    assert in_child(partial(sorted, "cab"), seconds=60, megabytes=300) == ["a", "b", "c"]


def test_a_child_that_wants_too_much_memory_fails_alone():
    with pytest.raises(ChildError, match="MemoryError"):
        in_child(partial(bytearray, 10**9), seconds=60, megabytes=300)


def test_a_child_that_never_ends_is_stopped():
    with pytest.raises(ChildError, match="timed out"):
        in_child(partial(sum, range(10**18)), seconds=0.01, megabytes=300)


def test_a_slow_disk_holds_up_no_frame_and_results_keep_their_order():
    disk, jobs, results = threading.Event(), Jobs(), []
    jobs.run(disk.wait, results.append)
    jobs.run(lambda: "second", results.append)
    jobs.deliver()
    assert results == []
    disk.set()
    jobs.close()
    jobs.deliver()
    assert results == [True, "second"]


def count_to_three(progress):
    for step in range(3):
        progress(step / 2)
    return "done"


def test_a_child_tells_how_far_it_has_come(monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))
    shares = []
    assert in_child(count_to_three, seconds=60, megabytes=500, watch=shares.append) == "done"
    assert shares == [0, 0.5, 1]


def slow_but_alive(progress):
    for _ in range(6):
        time.sleep(0.1)
        progress(0)
    return "done"


def test_progress_renews_the_time_and_the_watcher_can_end_the_child(monkeypatch, request):
    def enough(_share):
        raise ChildError("enough")

    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))
    with Child(500) as child:
        child.run(count_to_three, 60, unwatched)
        assert child.run(slow_but_alive, 0.55, unwatched) == "done"
        with pytest.raises(ChildError, match="enough"):
            child.run(slow_but_alive, 60, enough)
        assert child.close() is None
