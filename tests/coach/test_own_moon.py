"""A reason given on the way to a moon does not contradict itself, or the hand."""

from tutor.coach.coach import Coach
from tutor.game.seats import SEATS
from tutor.game.view_parsing import parse_view


def reason(hand, tricks, card):
    plays = [
        [SEATS[(SEATS.index(trick[0]) + at) % 4], played]
        for trick in tricks.split("|")
        for at, played in enumerate(trick[2:].split())
    ]
    view = parse_view({"seat": "S", "hand": hand.split(), "direction": "hold", "plays": plays})
    return Coach().advise(view).verdict((card,)).to_json()["reason"]


def test_a_card_is_not_both_the_plan_and_the_end_of_the_moon():
    tricks = "W:2C JC 6C 5C|N:8S JS AS 6S|S:AD 7S TD 7D|S:KD 3S 5D 3D|S:QD KS 8D 6D|S:AC TC QC 7H"
    tricks += "|S:AH TS 4H 3H|S:KH 9C 6H 5H|S:QH 4C 2H 4D"
    assert reason("8H TH JH QS", tricks, "JH").count("8♥") == 1


def test_one_of_three_equal_winners_is_not_said_to_be_needed_later():
    tricks = "W:2C 9C TC AC|S:JD 2D QD 3D|N:3S 2S AS 6S|S:AD 4D QS 5D"
    assert "You need the K♣" not in reason("JC QC KC TD KD TH JH QH KS", tricks, "KC")


def test_a_shooter_is_not_consoled_for_taking_the_queen():
    tricks = "N:2C 9C AC 7C|S:KC 6H 4C 5C|S:QC 8H 3C 8C|S:JC 5H 4S TC|S:JD 6D TH 5D|S:AD 3D 4H 7D"
    said = reason("QD 9H JH QH AH QS", tricks + "|S:KD 2D KH TD", "QD")
    assert "every point" in said and "either way" not in said


def test_a_block_is_not_said_to_do_little_against_a_moon():
    tricks = "E:2C KC 6C JC|S:3C 5C 9C AC|E:9S 7S 8S 6S|E:5S 4S QH JS|N:KD 9D TD AD|W:2D 6D TS 8D"
    tricks += "|S:KH TH AH 5H|N:8H 4H 2H 7H|N:QS 4C"
    assert "take these points yourself" in reason("4D 7D 3S KS AS", tricks, "AS")
