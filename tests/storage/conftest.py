"""Every test here runs on SQLite and on a real PostgreSQL."""

import pytest

from tutor.lab.postgres import find_postgres, temporary_postgres
from tutor.learners.storage import Storage


@pytest.fixture(scope="session")
def postgres():
    if not (programs := find_postgres()):
        pytest.skip("PostgreSQL is not installed, so its storage tests were skipped")
    with temporary_postgres(programs) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def storage(request, storage):
    if request.param == "sqlite":
        return storage
    return Storage.at_url(request.getfixturevalue("postgres").new_database())
