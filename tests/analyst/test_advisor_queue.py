import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.positions import views
from tutor.advisor.search import evaluate
from tutor.analyst.turns import AdvisorQueue
from tutor.errors import Busy
from tutor.services import Services


def wait_for(condition):
    give_up_at = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < give_up_at
        time.sleep(0.002)


def take_turn(queue, done, name):
    with queue.turn():
        done.append(name)


def test_moves_go_in_order_and_before_work_done_ahead():
    queue, done = AdvisorQueue(workers=1), []
    with ThreadPoolExecutor() as pool, queue.turn():
        queue.ahead(lambda: done.append("ahead"))
        for count, name in enumerate(["first", "second"], 1):
            pool.submit(take_turn, queue, done, name)
            wait_for(lambda count=count: queue.waiting == count)
    wait_for(lambda: len(done) == 3)
    assert done == ["first", "second", "ahead"]


def test_past_the_bound_a_request_is_refused_without_waiting():
    queue, done = AdvisorQueue(workers=1, most_waiting=1), []
    with ThreadPoolExecutor() as pool, queue.turn():
        pool.submit(take_turn, queue, done, "waited")
        wait_for(lambda: queue.waiting == 1)
        with pytest.raises(Busy):
            pool.submit(take_turn, queue, done, "refused").result()
        take_turn(queue, done, "nested")
    assert done == ["nested", "waited"]


def test_only_the_newest_work_done_ahead_is_kept_and_a_failure_stops_none(caplog):
    queue, done, finished = AdvisorQueue(workers=1, most_ahead=2), [], threading.Event()
    with queue.turn():
        queue.ahead(lambda: done.append("dropped"))
        queue.ahead(lambda: 1 / 0)
        queue.ahead(finished.set)
    assert finished.wait(120) and done == [] and "ZeroDivisionError" in caplog.text


def test_advice_worked_out_ahead_is_the_same_and_needs_no_turn(services, budget):
    view, ahead = views(seed=0)[20], Services(budget, queue=AdvisorQueue(workers=1))
    ahead.advise_ahead(view)
    wait_for(lambda: ahead.coach.cached(view))
    ahead.queue = AdvisorQueue(workers=0, most_waiting=0)
    assert ahead.advise(view).to_json() == services.advise(view).to_json()


def test_waiting_for_a_search_already_begun_holds_no_worker_and_repeats_none(budget, monkeypatch):
    view, other = views(seed=0)[20:22]
    services, begun, go_on = Services(budget, queue=AdvisorQueue(workers=2)), [], threading.Event()

    def slowly(searched, **options):
        begun.append(searched)
        assert searched != view or go_on.wait(120)
        return evaluate(searched, **options)

    monkeypatch.setattr("tutor.coach.coach.evaluate", slowly)
    services.advise_ahead(view)
    wait_for(lambda: begun)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(services.advise, view)
        wait_for(waiting.running)
        services.advise_ahead(view)
        try:
            assert pool.submit(services.advise, other).result(60).view == other
        finally:
            go_on.set()
        assert waiting.result().view == view
    assert begun == [view, other]
