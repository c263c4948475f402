import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.positions import views
from tests.waiting import wait_for
from tutor.advisor.search import evaluate
from tutor.analyst.analyst import Analyst
from tutor.analyst.turns import Turns
from tutor.coach.coach import Coach
from tutor.errors import Busy
from tutor.game.levels import Terms


class Searches(list):
    """The views searched so far. The search of `slow` waits for `go_on`."""

    def __init__(self):
        self.slow, self.go_on = None, threading.Event()

    def __call__(self, view, *options):
        self.append(view)
        assert view != self.slow or self.go_on.wait(120)
        return evaluate(view, *options)


@pytest.fixture
def searches(monkeypatch):
    monkeypatch.setattr("tutor.coach.coach.evaluate", made := Searches())
    return made


def test_advice_worked_out_ahead_is_the_same_and_needs_no_place(budget):
    view, turns = views(seed=0)[20], Turns(workers=1)
    analyst, done = Analyst(budget, turns), threading.Event()
    analyst.prepare(view, Terms())
    turns.ahead(done.set)
    assert done.wait(120)
    turns.places = 0
    assert analyst.assess(view) == Coach(budget).advise(view).assessment
    assert analyst.verdict(view) == analyst.assess(view).best
    with pytest.raises(Busy):
        analyst.assess(view, Terms(moon_limit=True))


def test_a_pass_that_was_not_listed_takes_a_turn(budget):
    view, turns = views(seed=0)[0], Turns(workers=1)
    analyst = Analyst(budget, turns)
    listed = [option.cards for option in analyst.assess(view).options]
    odd = next(move for at in range(10) if (move := view.hand[at : at + 3]) not in listed)
    assert analyst.verdict(view, odd).cards == odd
    turns.places = 0
    with pytest.raises(Busy):
        analyst.verdict(view, odd)


def test_waiting_for_a_search_already_begun_holds_no_worker_and_repeats_none(budget, searches):
    view, other = views(seed=0)[20:22]
    analyst, searches.slow = Analyst(budget, Turns(workers=2)), view
    analyst.prepare(view, Terms())
    wait_for(lambda: searches)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(analyst.assess, view)
        wait_for(waiting.running)
        analyst.prepare(view, Terms())
        try:
            assert pool.submit(analyst.assess, other).result(60).best.cards[0] in other.hand
        finally:
            searches.go_on.set()
        assert waiting.result().best.cards[0] in view.hand
    assert searches == [view, other]


def test_only_the_positions_last_asked_about_are_kept(budget, searches, monkeypatch):
    monkeypatch.setattr("tutor.analyst.analyst.POSITIONS_KEPT", 2)
    analyst, (first, second, third) = Analyst(budget), views(seed=1)[8:11]
    for view in (first, second, first, third, first, second):
        analyst.assess(view)
    assert searches == [first, second, third, second]
