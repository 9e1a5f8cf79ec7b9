import pytest

from kiosk.web.app import create_app
from kiosk.web.worker_pool import WorkerPool


@pytest.fixture(scope="session")
def app():
    return create_app(WorkerPool())


@pytest.fixture
def client(app):
    return app.test_client()
