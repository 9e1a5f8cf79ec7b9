import pytest

from tests.web.browser.teacher import Teacher, chromium, serving


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with serving(**dict.fromkeys(("KIOSK_DATA_DIR", "KIOSK_CACHE_DIR", "TMPDIR"), folder)) as at:
        yield at
    assert not list(folder.iterdir()), "the page must store nothing"


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def teacher(browser, address, tmp_path):
    visitor = Teacher(browser, address, tmp_path)
    visitor.opens()
    yield visitor
    assert browser.get_log("browser") == [], "a script failed, or something was not loaded"
