"""The rules, with the cases that Hearts programs most often get wrong."""

import random

import pytest

from tests.positions import states, view_of
from tutor.english import counted
from tutor.errors import Refusal
from tutor.game.cards import PENALTY_CARDS, RANKS
from tutor.game.deal import parse_deal, random_deal
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards, refusal_of, refused_cards
from tutor.game.match import Match
from tutor.game.rules import Rules
from tutor.game.scoring import shooter_of
from tutor.game.seats import SEATS

# East holds the 2♣.
DEAL = parse_deal("N:AKQ.432.AKQ.AKQJ JT9.765.JT98.432 8765.T98.765.765 432.AKQJ.432.T98")
# North's clubs are the lowest and nobody else has any, so North takes every trick.
ONE_SUIT_EACH = parse_deal(f"N:...{RANKS} ..{RANKS}. .{RANKS}.. {RANKS}...")
TWELVE_HEARTS = " ".join(rank + "H" for rank in RANKS[1:])
QUEEN_WAITS = {"queen_lead_needs_broken_hearts": True}


def unbroken_lead(hand, **rules):
    """South has won the first trick, and leads to the second."""
    return view_of(hand, "W: 2C 3C 4C AC", rules=rules)


def all_pass(hand, **chosen):
    for seat in SEATS:
        hand = hand.after(seat, chosen.get(seat) or hand.held(seat)[-3:])
    return hand


def finished(deal, **rules):
    hand = Hand(deal, "hold", Rules(**rules))
    while not hand.is_over:
        hand = hand.after(hand.turn, legal_cards(hand.view(hand.turn))[:1])
    return Match(hand)


def test_a_hold_hand_has_no_pass_and_the_two_of_clubs_leads():
    hand = Hand(DEAL, "hold")
    assert (Match(hand).phase, hand.turn, legal_cards(hand.view("E"))) == ("play", "E", ("2C",))


def test_the_two_of_clubs_leads_from_where_it_was_passed():
    assert all_pass(Hand(DEAL, "left"), E=["2C", "3C", "4C"]).turn == "S"
    assert all_pass(Hand(DEAL, "across"), E=["2C", "3C", "4C"]).turn == "W"
    assert all_pass(Hand(DEAL, "right"), E=["2C", "3C", "4C"]).turn == "N"


def test_nobody_sees_what_arrives_before_choosing():
    start = Hand(DEAL, "left")
    assert start.after("E", ["2C", "3C", "4C"]).view("S") == start.view("S")


@pytest.mark.parametrize("cards", ["KD KD KD", "KD QD", "KD QD AD AS", ""])
def test_a_pass_is_three_different_cards(cards):
    with pytest.raises(Refusal) as refused:
        Hand(DEAL, "left").after("N", cards.split())
    assert refused.value.code == "pass_three_cards"


def test_refusals_come_in_order():
    hand = Hand(DEAL, "hold")
    assert refusal_of(hand.view("S"), ["AS"]).code == "not_your_turn"
    assert refusal_of(hand.view("E"), ["AS"]).code == "not_in_hand"
    assert refusal_of(hand.view("E"), ["5H"]).code == "lead_two_of_clubs"
    south = hand.after("E", ["2C"]).view("S")
    assert refusal_of(south, ["2C"]).code == "not_in_hand"
    assert refusal_of(south, ["8H"]).code == "follow_suit"
    assert refusal_of(south, ["5C", "6C"]).code == "play_one_card"


def test_a_refusal_names_the_rule_and_what_may_be_played():
    view = view_of("5C 9C 2D 3D 4D 5D 6D 2H 3H 4H 2S 3S 4S", "E: 2C")
    assert refusal_of(view, ["2D"]).message == (
        "East led a club and you still hold the 5♣ and 9♣, so you must play one of them."
    )


def test_no_points_on_the_first_trick():
    view = view_of("2D 3D 4D 5D 2H 3H 4H 5H 6H 7H 8H QS KS", "E: 2C")
    assert legal_cards(view) == ("2D", "3D", "4D", "5D", "KS")
    assert {refusal.code for refusal in refused_cards(view).values()} == {"no_points_first_trick"}
    assert "any spade but the Q♠" in refusal_of(view, ["QS"]).message


def test_the_queen_and_twelve_hearts_may_play_anything_on_the_first_trick():
    view = view_of(f"QS {TWELVE_HEARTS}", "E: 2C")
    assert legal_cards(view) == view.hand


def test_hearts_wait_until_broken_unless_there_is_nothing_else():
    view = unbroken_lead("5C " + TWELVE_HEARTS[3:])
    assert legal_cards(view) == ("5C",)
    assert refusal_of(view, ["AH"]).code == "hearts_not_broken"
    assert len(legal_cards(unbroken_lead(TWELVE_HEARTS))) == 12


def test_with_only_hearts_and_the_queen_she_must_be_led():
    assert legal_cards(unbroken_lead("QS " + TWELVE_HEARTS[3:])) == ("QS",)


def test_the_queen_may_have_to_wait_for_hearts():
    view = unbroken_lead("5C QS " + TWELVE_HEARTS[6:], **QUEEN_WAITS)
    assert legal_cards(view) == ("5C",)
    assert refusal_of(view, ["QS"]).code == "queen_before_hearts"
    assert len(legal_cards(unbroken_lead("QS " + TWELVE_HEARTS[3:], **QUEEN_WAITS))) == 12


@pytest.mark.parametrize("breaks", [True, False])
def test_the_queen_breaks_hearts_by_option(breaks):
    view = view_of(
        "5C " + TWELVE_HEARTS[6:],
        *("W: 2C 3C 4C AC", "S: AS QS 2S 3S"),
        rules={"queen_breaks_hearts": breaks},
    )
    assert ("AH" in legal_cards(view)) == breaks


@pytest.mark.parametrize(("hearts", "points"), [(3, 16), (12, 25)])
def test_the_queen_and_some_hearts_are_no_moon(hearts, points):
    cards, scoring = {"QS", *TWELVE_HEARTS.split()[:hearts]}, Rules().scoring
    won = {"N": cards, "E": PENALTY_CARDS - cards, "S": set(), "W": set()}
    assert shooter_of(won) is None
    assert scoring.hand_scores(won, "add") == (points, 26 - points, 0, 0)


@pytest.mark.parametrize(
    ("taker", "moon", "scores"),
    [
        ("N", "add", (-10, 26, 26, 26)),
        ("N", "subtract", (-36, 0, 0, 0)),
        ("E", "add", (0, 16, 26, 26)),
    ],
)
def test_the_jack_is_scored_on_top_of_a_moon(taker, moon, scores):
    scoring = Rules(jack_of_diamonds=True).scoring
    won = {"N": set(PENALTY_CARDS), "E": set(), "S": set(), "W": set()}
    assert not scoring.is_settled(won)
    won[taker].add("JD")
    assert scoring.is_settled(won) and scoring.hand_scores(won, moon) == scores


def test_a_moon_adds_or_subtracts():
    assert finished(ONE_SUIT_EACH).totals == (0, 26, 26, 26)
    assert finished(ONE_SUIT_EACH, moon="subtract").totals == (-26, 0, 0, 0)


def test_the_shooter_chooses_once():
    match = finished(ONE_SUIT_EACH, moon="choose", target=25)
    assert (match.phase, match.totals) == ("moon_choice", (0, 0, 0, 0))
    assert match.after_moon_choice("subtract").phase == "hand_over"
    added = match.after_moon_choice("add")
    assert (added.phase, added.winners) == ("game_over", ("N",))
    with pytest.raises(Refusal):
        added.after_moon_choice("subtract")
    with pytest.raises(Refusal):
        added.next_hand(DEAL)


def test_a_tie_follows_the_option_and_never_the_seat():
    assert Rules().winners((40, 40, 80, 100)) == ("N", "E")
    assert Rules(tie="play_on").winners((40, 40, 80, 100)) == ()
    assert Rules(tie="play_on").winners((41, 40, 80, 100)) == ("E",)
    assert Rules().winners((41, 40, 80, 99)) == ()


@pytest.mark.parametrize("order", ["left-right-across", "left-across-right"])
def test_the_pass_goes_round_with_the_hold_hand_fourth(order):
    match, seen = finished(DEAL, pass_order=order), []
    for _ in range(4):
        dealt = match.next_hand(random_deal(random.Random(1))).hand
        assert dealt.scores == match.totals
        seen.append(dealt.direction)
        *_, played = states(dealt.rules.directions.index(dealt.direction), rules=dealt.rules)
        match = Match(played)
    assert seen == [*order.split("-"), "hold"]


def test_every_hand_shares_out_26_points_and_replays_from_its_decisions():
    for seed in range(8):
        *_, hand = states(seed)
        assert sum(hand.taken.values()) == 26
        decisions = list(hand.decisions("S"))
        assert len(decisions) == 13 + (hand.direction != "hold")
        assert all(refusal_of(before.view("S"), move) is None for before, move in decisions)


def test_one_point_is_singular():
    assert [counted(n, "point") for n in (0, 1, 2)] == ["0 points", "1 point", "2 points"]
