"""Games under house rules, as the table is told of them."""

from dataclasses import replace

import pytest

from tests.api import accepted, new_game, one_suit_each, play_hand, reload, send
from tests.formats.kitchen import ROUND
from tests.storage.helpers import export, lines_of, load
from tutor.coach.tracker import tracker
from tutor.course.puzzles import position_id
from tutor.formats.share_code import pack
from tutor.game.cards import in_order
from tutor.game.deal import parse_deal
from tutor.game.hand import Hand
from tutor.game.match import Match
from tutor.game.rules import Rules
from tutor.game.seated import SeatedHand
from tutor.store.storage import Storage
from tutor.validation import choices_of
from tutor.web.rule_words import house_rules
from tutor.web.table_state import table_state

JACK = Rules(jack_of_diamonds=True)
HAND = replace(ROUND.hand, rules=JACK)


def moon_before_the_jack():
    """North has every penalty card after twelve tricks, and East then wins the J♦."""
    held = {
        "N": "AC AH KH QH JH TH KC QC JC TC 9C 8C 2D",
        "E": "3C 2H 3H 4H 5H 6H 2S 3S 4S 5S 6S 7S JD",
        "S": "4C 7H 8H 9H 8S 9S 5C TS JS KS AS QS 3D",
        "W": "2C 5D 6D 7D 8D 9D 6C 7C TD QD KD AD 4D",
    }
    left = {seat: cards.split() for seat, cards in held.items()}
    hand = Hand(
        tuple(map(in_order, left.values())), "hold", replace(JACK, lead_hearts_any_time=True)
    )
    while not hand.is_over:
        hand = hand.after(hand.turn, [left[hand.turn].pop(0)])
    return hand


def test_the_trick_with_the_jack_says_so_only_where_it_scores():
    state = table_state(HAND.view("S"))
    assert state["tricks"][6]["line"] == "North takes the trick and the J♦: −9 points in all."
    assert (state["jack_at"], state["taken"]["N"]) == (25, -9)
    plain = table_state(ROUND.hand.view("S"))
    assert (plain["jack_at"], plain["tricks"][6]["line"]) == (
        None,
        "North takes the trick and 1 point.",
    )


def test_the_tracker_follows_the_jack_only_where_it_scores():
    said = [tracker(HAND.before_play(count).view("S"))["jack"]["message"] for count in (0, 26, 28)]
    assert said == [
        "West, North or East holds the J♦.",
        "The J♦ is on the table.",
        "North took the J♦ on trick 7.",
    ]
    assert tracker(ROUND.hand.view("S"))["jack"] is None


def test_a_moon_is_complete_without_the_jack_but_the_round_is_not():
    hand = moon_before_the_jack()
    twelve_tricks = hand.before_play(48)
    assert twelve_tricks.shooter == "N" and not twelve_tricks.all_points_taken
    assert replace(twelve_tricks, rules=Rules()).all_points_taken
    assert table_state(hand.view("S"))["moon_at"] == 47
    assert Match(hand).totals == (0, 16, 26, 26)


def test_a_total_below_zero_is_scored_once_and_survives_an_export(client, make_app, tmp_path):
    rules = {"jack_of_diamonds": True, "moon": "subtract", "pass_order": "none"}
    accepted(client.post("/api/settings", json={"rules": rules}))
    over = play_hand(client, new_game(client, deal=one_suit_each("S")))
    assert over["scores"] == {"N": 0, "E": 0, "S": -36, "W": 0}
    assert over["moon"]["message"].endswith("the J♦ takes 10 off your score.")
    game = accepted(send(client, over, "next"))
    assert (game["view"]["direction"], over["next_pass"]) == ("hold", "")
    assert game["score_sheet"][0]["jack_taker"] == "S"

    file, other = export(client), make_app(Storage.in_folder(tmp_path / "other")).test_client()
    assert load(other, file).status_code == 303
    assert reload(other, game) == game
    assert lines_of(export(other))[1:] == lines_of(file)[1:]
    assert "−36" in other.get("/games").text and "Moons shot" in other.get("/progress").text


@pytest.mark.parametrize(("jack", "choice"), [(False, "subtract"), (True, "add")])
def test_the_suggested_score_for_a_moon_counts_the_jack(client, jack, choice):
    """Adding ends the game with West on 46, and South is on 50 or, with the J♦, on 40."""
    rules = Rules(moon="choose", jack_of_diamonds=jack)
    hand = Hand(parse_deal(one_suit_each("S")), "hold", rules, scores=(90, 60, 50, 20))
    started = client.post(f"/api/deals/{pack(SeatedHand(hand, 'S'))}/replay", json={"turn": 0})
    game = play_hand(client, reload(client, accepted(started)))
    assert (game["phase"], game["suggested_choice"]) == ("moon_choice", choice)


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({}, "The next round has no pass."),
        ({"hold_round": False}, "The next pass goes left."),
    ],
)
def test_the_table_says_where_the_next_pass_goes(client, rules, said):
    assert new_game(client, rules=rules, direction="across")["next_pass"] == said


def test_every_changed_rule_has_words_unless_it_has_no_effect():
    for name, usual in Rules().to_json().items():
        for value in choices_of(Rules, name):
            assert len(house_rules(Rules(**{name: value}))) == (value != usual), name
    idle = Rules(
        pass_order="none", hold_round=False, lead_hearts_any_time=True, queen_breaks_hearts=False
    )
    assert house_rules(idle) == [
        "No cards are passed.",
        "Hearts may be led before they are broken.",
    ]


def test_a_rule_that_is_changed_makes_another_position():
    assert position_id(HAND.view("S")) != position_id(ROUND.hand.view("S"))
