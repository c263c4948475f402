"""The read op, and assumed cards."""

import pytest

from tests.advisor.test_engine import ask
from tests.positions import lopsided_deal, states, view_of
from tutor.game.deal import random_deal
from tutor.game.hidden import possible_holders
from tutor.game.rules import Rules

# West has no diamonds, and holds the two spades that South passed.
VIEW = view_of(
    "5C 9C 3D 6D 2H 4H 7H TH 2S 3S 7S",
    "W: 2C 3C 4C AC",
    "S: 9D 6C AD 2D",
    "N: 4D 5D",
    direction="left",
    passed="AS KS 2C",
    received="2H 4H 7H",
).to_json()
RANKS_OUT = {"C": "78TJQK", "H": "35689JQKA", "S": "456"}
OPEN = [rank + suit for suit, ranks in RANKS_OUT.items() for rank in ranks]


@pytest.mark.parametrize("opponents", ["beginner", "casual", None])
def test_a_chance_is_certain_just_when_the_view_proves_it(opponents):
    rules = Rules(jack_of_diamonds=opponents == "casual")
    for seed, deal in enumerate((random_deal, lopsided_deal)):
        for hand in list(states(seed, rules=rules, deal=deal))[::7]:
            view = hand.view("S")
            (answer,) = ask(view.to_json() | {"op": "read", "opponents": opponents})
            assert set(answer["holds"]) == view.unseen
            for card, chances in answer["holds"].items():
                holders = possible_holders(view, card)
                assert set(chances) == set(view.others)
                assert sum(chances.values()) == pytest.approx(1)
                assert tuple(seat for seat in view.others if chances[seat] > 0) == holders
                assert (max(chances.values()) == 1) == (len(holders) == 1)


def test_before_the_pass_every_card_is_as_likely_anywhere():
    view = next(states(0)).view("S").to_json()
    (answer,) = ask(view | {"op": "read", "assume": None})
    queen_or_ace = next(card for card in ("QS", "AS", "KS", "AH") if card in answer["holds"])
    assert all(0.15 < chance < 0.55 for chance in answer["holds"][queen_or_ace].values())


def test_an_assumed_card_is_where_it_was_put_and_changes_the_advice():
    lead = view_of("5C 9C JC 3D 6D JD 2H 4H 2S 3S 4S KS", "W: 2C AC 4C 3C", "N: 5S 6S").to_json()
    read, behind, gone = ask(
        lead | {"op": "read", "assume": {"QS": "E"}},
        *(lead | {"op": "advise", "assume": {"QS": seat}, "tried": ["KS"]} for seat in "WE"),
    )
    assert read["holds"]["QS"] == {"W": 0, "N": 0, "E": 1}
    assert behind["verdict"]["chances"]["queen"] > 0.7 > gone["verdict"]["chances"]["queen"]
    assert behind["verdict"]["loss"] > 4 > gone["verdict"]["loss"]


@pytest.mark.parametrize(
    ("assume", "why"),
    [
        ({"5C": "E"}, "it is in your hand"),
        ({"AD": "E"}, "it was played on trick 2"),
        ({"QS": "S"}, "your own seat"),
        ({"AS": "N"}, "you passed it to West"),
        ({"KD": "W"}, "West had no diamonds to play on trick 2"),
        (dict.fromkeys(OPEN[:11], "N"), "North has only 10 cards"),
        (dict.fromkeys(OPEN[:10], "W"), "West would have to hold"),
        (dict.fromkeys(OPEN[:9], "N") | dict.fromkeys(OPEN[9:], "E"), "West still has 11 cards"),
    ],
)
def test_an_impossible_assumption_says_why(assume, why):
    for answer in ask(*(VIEW | {"op": op, "assume": assume} for op in ("read", "advise"))):
        assert answer["error"]["code"] == "impossible_assumption"
        assert why in answer["error"]["message"]


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ({"assume": ["QS"]}, "bad_request"),
        ({"assume": {"ZZ": "E"}}, "unknown_card"),
        ({"assume": {"QS": ["E"]}}, "unknown_seat"),
        ({"opponents": "gods"}, "unknown_level"),
        ({"opponents": []}, "unknown_level"),
    ],
)
def test_a_bad_field_gets_an_error(more, code):
    assert ask(VIEW | {"op": "read"} | more)[0]["error"]["code"] == code


def test_every_option_has_its_chances_and_a_pass_has_no_trick():
    passing = next(states(0)).view("S").to_json() | {"rules": {"jack_of_diamonds": True}}
    play, passed = ask(VIEW | {"op": "advise", "opponents": "expert"}, passing | {"op": "advise"})
    assert all(set(o["chances"]) == {"trick", "queen", "moon_against"} for o in play["options"])
    assert all(set(o["chances"]) == {"queen", "moon_against", "jack"} for o in passed["options"])
    assert play == ask(VIEW | {"op": "advise"})[0]
