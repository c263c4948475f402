"""The boxes of a position: each way of typing them, and the box and line of each slip."""

import random

import pytest

from tests.formats.writers import holding
from tests.positions import lopsided_deal, views
from tutor.formats.position import parse_position
from tutor.formats.position_faults import BoxError
from tutor.formats.typed_cards import read_holding
from tutor.game.cards import DECK, in_order
from tutor.game.seats import HOLD

NO_HEARTS = "AS KS 3S QD JD TD 9D 8D 7D 6C 5C 4C 3C"
FOUR_SUITS = "AS KS 3S QH TH 9H JD 8D 7D 6C 5C 4C 3C"
PLAY = {
    "cards": "9C 2D 7D 9D QD 3H JH KH 2S 4S KS",
    "direction": "across",
    "passed": "2H 6H 5S",
    "received": "7C JH KH",
    "leader": "E",
    "tricks": "2C 7C QC 8C\n6C TC 4C JC",
}


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("♠ A K 3 ♥ — ♦ Q J 10 9 8 7 ♣ 6 5 4 3", NO_HEARTS),
        ("S AK3 H none D QJT987 C 6543", NO_HEARTS),
        ("♠AK3 ♥ ♦QJ10987 ♣6543", NO_HEARTS),
        ("A K 3 ♠, ♥, Q J 10 9 8 7 ♦, 6 5 4 3 ♣", NO_HEARTS),
        ("Spades: A K 3\nHearts: void\nDiamonds: Q J 10 9 8 7\nClubs: 6 5 4 3", NO_HEARTS),
        ("AK3.-.QJT987.6543", NO_HEARTS),
        ("AK3 - QJT987 6543", NO_HEARTS),
        ("S:AK3.QT9.J87.6543", FOUR_SUITS),
        ("N:AK3.QT9.J87.6543", FOUR_SUITS),
        ("AK3 QT9 J87 6543", FOUR_SUITS),
        ("A K 3 / Q 10 9 / J 8 7 / 6 5 4 3", FOUR_SUITS),
        (f"Hand: {FOUR_SUITS}", FOUR_SUITS),
        ("You: AK3 QT9 J87 6543", FOUR_SUITS),
        ("S: AK3 H: QT9 D: J87 C: 6543", FOUR_SUITS),
        ("S A K 3 2", "AS KS 3S 2S"),
        ("A S, K S", "AS KS"),
        ("A...", "AS"),
        ("...2", "2C"),
    ],
)
def test_a_holding_may_have_voids_a_label_or_no_suits(text, cards):
    assert read_holding(text) == cards.split()


def test_a_holding_in_any_style_reads_back():
    rng = random.Random(0)
    for _ in range(300):
        cards = lopsided_deal(rng)[0]
        assert in_order(read_holding(text := holding(cards, rng))) == cards, text


@pytest.mark.parametrize(
    "tricks",
    [
        "E: 2C 7C QC 8C\nW: 6C TC 4C JC\nYou:",
        "Right: 2C 7 Q 8 (West wins)\n6C 10 4 J",
        "1. E 2C, You 7C, W QC, N 8C\n2. W 6C, N TC, E 4C, me JC",
    ],
)
def test_the_tricks_so_far_may_be_written_like_a_round(tricks):
    assert parse_position(PLAY | {"tricks": tricks}, False) == parse_position(PLAY, False)


@pytest.mark.parametrize(
    "boxes", [{"direction": "unknown"}, {"passed": "?"}, {"received": "forgot"}]
)
def test_a_forgotten_pass_gives_a_view_without_it(boxes):
    view = parse_position(PLAY | boxes, False)
    assert (view.pass_forgotten, view.passed, view.is_passing) == (True, (), False)


@pytest.mark.parametrize(
    ("boxes", "box", "line", "cause"),
    [
        ({"tricks": "2C 7C QC 8C\n6C TC 9C JC"}, "tricks", 2, "and among the cards you hold"),
        ({"tricks": "2C 7C QC 8C\n6C TC 4C 9C\nTD"}, "tricks", 2, "among the cards you hold"),
        ({"cards": PLAY["cards"] + " QC"}, "cards", None, "West plays it on line 1"),
        ({"received": "8C JH KH"}, "received", None, "North plays it on line 1"),
        ({"received": "7C JH AH"}, "received", None, "neither hold it nor have played it"),
        ({"received": "7C JH 2H"}, "received", None, "among the three you passed"),
        ({"passed": "2H 6H KS"}, "passed", None, "among the cards you hold"),
        ({"passed": "2H 6H 4C"}, "passed", None, "to North, but East plays it on line 2"),
        ({"tricks": "2C 7C QC 8C\n6C TC 4C JD"}, "tricks", 2, "you still hold the 9♣"),
        ({"cards": "K42 KJ3 Q9729"}, "cards", None, '"K42" is not a card'),
        ({"cards": "♠ K 4 2\n♥ K J 3 K\n♦ Q 9 7 2"}, "cards", 2, "The K♥ is given twice"),
        ({"tricks": "N E S W\n8C 2C 7C QC"}, "tricks", 1, "in the order played"),
    ],
)
def test_a_slip_is_traced_to_its_box_and_line(boxes, box, line, cause):
    with pytest.raises(BoxError, match=cause) as caught:
        parse_position(PLAY | boxes, False)
    assert (caught.value.box, caught.value.line) == (box, line)


@pytest.mark.parametrize("last", ["E: 4 S", "E: S 4", "4 S", "E: 4S"])
def test_a_lone_s_in_the_trick_on_the_table_is_spades(last):
    boxes = {
        "cards": FOUR_SUITS,
        "direction": "hold",
        "tricks": f"E: 2C 3C 7C 8C\nN: 9C AC 4C TC\n{last}",
    }
    assert parse_position(boxes, False).plays[-1] == ("E", "4S")


def test_a_point_on_the_first_trick_names_the_rule():
    boxes = {"cards": FOUR_SUITS, "direction": "hold", "leader": "W", "tricks": "2C QS 9C"}
    with pytest.raises(BoxError, match="Line 1: No heart and no Q♠ may be played on the first"):
        parse_position(boxes, False)


def boxes_of(view):
    return {
        "cards": " ".join(view.hand),
        "direction": view.direction,
        "passed": " ".join(view.passed),
        "received": " ".join(view.received),
        "tricks": "\n".join(f"{trick.leader}: {' '.join(trick.cards)}" for trick in view.tricks),
    }


def test_any_wrong_card_is_possible_or_is_traced_to_a_box_and_in_the_tricks_to_a_line():
    rng, refusals = random.Random(0), 0
    for view in (view for seed in range(24) for view in views(seed) if view.seat == "S"):
        boxes = boxes_of(view)
        assert parse_position(boxes, view.is_passing) == view
        asked = ["cards", "tricks", *["passed", "received"] * (view.direction != HOLD)]
        box = rng.choice([box for box in asked if boxes[box]])
        card = rng.choice([word for word in boxes[box].split() if word in DECK])
        try:
            parse_position(
                boxes | {box: boxes[box].replace(card, rng.choice(DECK))}, view.is_passing
            )
        except BoxError as error:
            refusals += 1
            assert (error.box == "tricks") == bool(error.line), error.message
    assert refusals > 150
