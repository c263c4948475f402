"""The terms of advice in a hand as text and in a link."""

from dataclasses import replace

import pytest

from tests.review.hands import SAMPLE
from tutor.formats.faults import NotationError
from tutor.formats.hand_text import format_hand, parse_hand, read_round
from tutor.formats.share_code import pack, unpack
from tutor.game.levels import TABLES, Terms

FORGOTTEN = "Seat: S\nPassed: ?\n" + SAMPLE[SAMPLE.index("N: 2C") :]


@pytest.mark.parametrize("text", [SAMPLE, FORGOTTEN], ids=["pass known", "pass forgotten"])
@pytest.mark.parametrize("opponents", TABLES)
@pytest.mark.parametrize("moon_limit", [False, True])
def test_any_terms_survive_a_text_and_a_link(text, opponents, moon_limit):
    seated = replace(parse_hand(text), terms=Terms(moon_limit, opponents))
    assert parse_hand(format_hand(seated)) == seated
    assert unpack(pack(seated)) == seated


@pytest.mark.parametrize(
    ("line", "terms"),
    [
        ("Advice: safe, against beginners", (True, "beginner")),
        ("ADVICE: Full, Against Good Players", (False, "strong")),
        ("Advice: full (vs. beginner bots)", (False, "beginner")),
        ("Advice: against experts", (True, "strong")),
        ("Advice: good, strong players; full", (False, "strong")),
        ("Advice: full", (False, "casual")),
        ("Advice: against beginners. Players: N=Ann E=Bob S=me W=Di", (True, "beginner")),
    ],
)
def test_the_line_overrules_only_what_it_names(line, terms):
    for text in (f"{line}\n{SAMPLE}", SAMPLE + line):
        assert parse_hand(text, Terms(True, "casual")).terms == terms


@pytest.mark.parametrize(
    "said", ["", "against", "safe, full", "against wizards", "beginners and casual players"]
)
def test_an_unclear_line_is_refused_with_the_choices(said):
    with pytest.raises(NotationError, match=r"Line 1: .*good players, casual players or beginners"):
        parse_hand(f"Advice: {said}\n{SAMPLE}")


@pytest.mark.parametrize("line", ["Opponents: beginners", "Advice for beginners"])
def test_a_title_that_seems_to_name_the_opponents_is_said_to_be_unused(line):
    reading = read_round(f"{line}\n{SAMPLE}")
    assert reading.seated.terms == Terms()
    assert f'Line 1 was not used: "{line}".' in reading.notes
