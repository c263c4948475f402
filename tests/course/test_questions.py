"""Answers that follow from a view, and the fixed rule by which exercises are played on."""

import pytest

from tests.positions import view_of
from tutor.course.plain_play import plain_card
from tutor.course.questions import true_answers

VIEW = view_of(
    "3D 6D 2H 5H 9H KH 3S 7S JS AS",
    "W: 2C 9C AC 5C",
    "E: 4S 2S KD 8S",
    "N: 3C QC 8C 4H",
    direction="right",
    passed="QS KC AH",
    received="2H 3D AS",
    scores={"N": 30, "E": 12, "S": 40, "W": 22},
)


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("trick-winner", ["E"]),
        ("trick-points", ["1"]),
        ("points-taken E", ["1"]),
        ("hearts-broken", ["yes"]),
        ("pass-to", ["E"]),
        ("pass-from", ["W"]),
        ("guards", ["3"]),
        ("cards-out S", ["6"]),
        ("highest-out D", ["AD"]),
        ("dead-suit", ["nobody"]),
        ("shown-void S", ["W"]),
        ("cannot-hold KS", ["W"]),
        ("must-hold QS", ["E"]),
        ("must-hold KS", ["nobody"]),
        ("could-shoot", ["E"]),
        ("lowest-total", ["E"]),
    ],
)
def test_the_answer_follows_from_the_view(question, answers):
    assert true_answers(question, VIEW) == answers


@pytest.mark.parametrize(
    ("trick", "shooting", "card"),
    [
        ("E: AS", False, "QS"),
        ("E: JS", False, "9S"),
        ("E: JS", True, "KS"),
        ("E: 2S", False, "4S"),
        ("E: 9D", False, "QS"),
        ("E: 9D", True, "3C"),
    ],
)
def test_plain_play_ducks_high_and_sheds_points_unless_shooting(trick, shooting, card):
    view = view_of("3C 7C JC 2H 5H 9H KH AH 4S 9S QS KS", "W: 2C 9C AC 5C", trick)
    assert plain_card(view, shooting) == card
