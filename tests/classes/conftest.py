import pytest

from tests.classes.school import School


@pytest.fixture
def school(app, set_secret):
    return School(app)
