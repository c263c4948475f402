"""Every test here runs on SQLite and on a real PostgreSQL."""

import pytest
from sqlalchemy import inspect
from sqlalchemy.schema import CreateSchema, DropSchema

from tutor.lab.postgres import find_postgres, temporary_postgres
from tutor.store.storage import Storage


@pytest.fixture(scope="session")
def postgres():
    if not (programs := find_postgres()):
        pytest.skip("PostgreSQL is not installed, so its storage tests were skipped")
    with temporary_postgres(programs) as server:
        yield server


@pytest.fixture(scope="session")
def postgres_storage(postgres):
    """Emptied for each test, which is far quicker than a new database."""
    return Storage.at_url(postgres.new_database())


@pytest.fixture(params=["sqlite", "postgresql"])
def storage(request, storage):
    if request.param == "sqlite":
        return storage
    storage = request.getfixturevalue("postgres_storage")
    with storage.plain_engine().begin() as connection:
        for schema in set(inspect(connection).get_schema_names()) - {"information_schema"}:
            connection.execute(DropSchema(schema, cascade=True))
        connection.execute(CreateSchema("public"))
    return storage
