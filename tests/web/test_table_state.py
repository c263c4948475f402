import json

import pytest
from markupsafe import Markup

from tests.positions import lopsided_deal, states, view_of
from tutor.game.rules import Rules
from tutor.game.seats import SEATS
from tutor.game.tricks import Play
from tutor.game.view import View
from tutor.web.card_markup import card_text
from tutor.web.table_state import prompt_for, table_state

NO_CLUBS = "2D 3D 4D 5D 6D 7D 8D 9D 2S 3S 4S"
ON_LEAD = "3C 2D 3D 4D 5D 6D 7D 8D 2S 3S"
WON_FIRST = "W: 2C 4C 5C AC"


@pytest.mark.parametrize(
    ("hand", "trick", "prompt"),
    [
        (f"{NO_CLUBS} 5C 2H", "E: 2C", "Follow with a club."),
        (f"{NO_CLUBS} 5S 6S", "E: 2C", "You have no clubs. Play any card."),
        (f"{NO_CLUBS} 5S 2H", "E: 2C", "You have no clubs. Play any card but a heart."),
        (f"{NO_CLUBS} QS 2H", "E: 2C", "You have no clubs. Play any card but a heart or the Q♠."),
        ("QS 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH", "E: 2C", "You have no clubs. Play any card."),
        (f"{ON_LEAD} QS 2H", WON_FIRST, "Your lead. Play any card but a heart."),
        (f"{ON_LEAD} QS KS", WON_FIRST, "Your lead. Play any card."),
    ],
)
def test_the_prompt_says_what_may_be_played(hand, trick, prompt):
    assert prompt_for(view_of(hand, trick)) == prompt


def test_the_prompt_follows_the_house_rules():
    view = view_of(f"{ON_LEAD} QS KS", WON_FIRST, rules={"queen_lead_needs_broken_hearts": True})
    assert prompt_for(view) == "Your lead. Play any card but the Q♠."


@pytest.mark.parametrize("seed", range(4))
def test_the_state_fits_the_hand_and_names_no_hidden_card(seed):
    for hand in states(seed, deal=lopsided_deal, rules=Rules(queen_breaks_hearts=seed < 2)):
        view = hand.view("S")
        state = table_state(view)
        assert state["counts"] == {seat: len(hand.held(seat)) for seat in SEATS}
        assert sorted([*state["legal"], *state["refused"]]) == sorted(view.hand)
        assert (state["broken_at"] is not None) == view.hearts_broken
        text = json.dumps(state)
        assert not [card for card in view.unseen - set(view.passed) if f'"{card}"' in text]
        assert table_state(view, hand=hand)["hands"]["W"] == list(hand.held("W"))


def test_everyone_is_drawn_with_as_few_cards_as_a_first_lesson_deals():
    view = View("S", "hold", ("5C", "9C"), plays=(Play("E", "2C"),))
    assert table_state(view)["counts"] == {"N": 2, "E": 1, "S": 2, "W": 2}


def test_cards_in_a_sentence_get_spoken_names_and_text_stays_text():
    html = card_text("<b>10♥</b>")
    assert html.startswith("&lt;b&gt;<span") and 'aria-label="10 of hearts"' in html
    assert card_text(Markup('<a title="Q♠">x</a>')) == '<a title="Q♠">x</a>'
