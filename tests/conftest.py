"""An app of its own for each test, with a temporary database and a clock that can be moved."""

import random
import threading
from datetime import UTC, datetime, timedelta

import pytest

from tests.api import Client


class Clock:
    """Moves on a millisecond each time it is read, so that events keep their order."""

    def __init__(self):
        self.time = datetime(2030, 1, 7, 12, tzinfo=UTC)

    def __call__(self):
        self.advance(milliseconds=1)
        return self.time

    def advance(self, **amount):
        self.time += timedelta(**amount)


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    monkeypatch.setattr("tutor.people.accounts.HASH_METHOD", "scrypt:256:8:1")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def budget():
    from tutor.advisor.budget import QUICK

    return QUICK


@pytest.fixture
def turns():
    from tutor.analyst.turns import Turns

    return Turns(workers=2, most_ahead=0)


@pytest.fixture
def services(budget, turns, clock):
    from tutor.analyst.analyst import Analyst
    from tutor.services import Services

    return Services(Analyst(budget, turns), clock, random.Random(1))


@pytest.fixture
def storage(tmp_path):
    from tutor.store.storage import Storage

    return Storage.in_folder(tmp_path / "data")


@pytest.fixture
def make_app(services):
    """make_app(storage) starts the site on that database, as a restart does."""
    from tutor.store.database import db
    from tutor.web.app import create_app

    apps = []

    def make(storage, hosting=None):
        app = create_app(storage, services, hosting)
        app.testing = True
        app.test_client_class = Client
        apps.append(app)
        return app

    yield make
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def app(make_app, storage):
    return make_app(storage)


@pytest.fixture
def set_secret(app):
    """So that the deal of the day is the same in every run."""
    app.secret_key = "a secret for tests"


@pytest.fixture
def new_client(app):
    return app.test_client


@pytest.fixture
def client(new_client):
    return new_client()


@pytest.fixture
def learner(app, clock):
    """A learner's row, inside an app context. For tests of operations, not of routes."""
    from tutor.people.guests import add_guest

    with app.app_context():
        yield add_guest("test", clock())


@pytest.fixture
def live_server(app):
    """The address of `app`, served by waitress."""
    from waitress import wasyncore

    from tutor.advisor.readiness import warm_up
    from tutor.web.hosting import Hosting
    from tutor.web.server import address_of, listen, make_server

    warm_up()
    with listen("127.0.0.1", 0) as listener:
        server = make_server(app, listener, Hosting())
        stopping = threading.Event()

        def serve():
            while not stopping.is_set():
                wasyncore.loop(0.05, use_poll=True, map=server._map, count=1)

        thread = threading.Thread(target=serve)
        thread.start()
        yield address_of(listener)
        server.task_dispatcher.shutdown()
        stopping.set()
        thread.join()
        for channel in list(server.active_channels.values()):
            channel.handle_close()
        wasyncore.close_all(server._map)
