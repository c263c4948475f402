"""What the playouts say became of each card."""

import pytest

from tests.positions import view_of, views
from tutor.advisor.budget import QUICK
from tutor.advisor.search import evaluate
from tutor.game.cards import SUITS


def test_the_points_of_the_cards_add_up_to_the_seats_own():
    for view in views(3)[4:40:5]:
        search = evaluate(view, budget=QUICK)
        evidence = search.evidence(search.moves[0])
        if not evidence.own_moon:
            later = evidence.points - evidence.trick_points - view.penalties[view.seat]
            assert sum(map(evidence.fates.points_in, SUITS)) == pytest.approx(later)


def test_a_queen_with_a_void_beside_her_is_thrown_on_it():
    view = view_of("5D 2H 3H 4H 5H 6H 2S 3S 4S 5S 6S QS", "W: 2C 3C AC 4C", "E: 9D")
    fates = evaluate(view, budget=QUICK).evidence(("5D",)).fates
    assert fates.thrown_on("C")["QS"] + fates.thrown_on("D")["QS"] > 0.5
    assert not fates.thrown_on("S").get("QS")


def test_the_next_leads_of_a_moon_are_cards_that_win():
    view = view_of("AD KD QD JD AH KH QH JH TH AS KS QS", "N: 2C 3C 4C AC", "W: 3D 4D 5D")
    leads = evaluate(view, budget=QUICK).evidence(("AD",)).fates.next_leads(1)
    assert len(leads) == 1 and leads[0] in set(view.hand) - {"AD"}
