import threading
from concurrent.futures import Future, ThreadPoolExecutor

import pytest

from tutor.course.practice_deals import deal_practice
from tutor.errors import Overloaded
from tutor.shared_work import SharedWork


@pytest.fixture
def joined(monkeypatch):
    """Set once someone waits for work that has not ended."""
    event = threading.Event()

    class Watched(Future):
        def result(self, timeout=None):
            if not self.done():
                event.set()
            return super().result(timeout)

    monkeypatch.setattr("tutor.shared_work.Future", Watched)
    return event


def test_a_failure_reaches_all_who_waited_and_is_not_kept(joined):
    shared = SharedWork()

    def fail():
        assert joined.wait(120) and shared.result("other", lambda: 1) == 1
        raise Overloaded

    with ThreadPoolExecutor() as pool:
        asked = [pool.submit(shared.result, "key", fail) for _ in range(2)]
    assert [type(each.exception()) for each in asked] == [Overloaded, Overloaded]
    assert shared.result("key", lambda: 2) == 2


def test_learners_who_start_a_practice_together_share_one_search_for_a_deal(
    make_app, storage, joined, monkeypatch
):
    app, searches = make_app(storage), []

    def slowly(*arguments):
        searches.append(arguments)
        assert joined.wait(120)
        return deal_practice(*arguments)

    def start(_=None):
        client = app.test_client()
        return client.get("/api" + client.post("/api/lessons/ducking/practice").json["url"]).json

    monkeypatch.setattr("tutor.analyst.analyst.deal_practice", slowly)
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(start, range(2))
    assert len(searches) == 1 and first["view"] == second["view"] and first["id"] != second["id"]
    assert start()["view"]["hand"] != first["view"]["hand"]
