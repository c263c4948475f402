"""House rules in typed rounds and positions."""

import pytest

from tests.formats.kitchen import ROUND, SEAT, TEXT, TRICKS
from tests.positions import lopsided_deal
from tests.review.hands import finished
from tutor.errors import BadInput
from tutor.formats.faults import NotationError
from tutor.formats.hand_text import format_hand, parse_hand, read_round
from tutor.formats.position import parse_position
from tutor.formats.rule_text import rule_values
from tutor.game.rule_sets import RULE_SETS
from tutor.game.rules import Rules

JACK = Rules(jack_of_diamonds=True)
JACK_TEXT = "Rules: jack of diamonds\n" + TEXT
JACK_TRICK = "S: 9D JD AD TH"
# North wins the J♦ and one heart.
WITH_JACK, WITHOUT_JACK = "N -9 E 0 S 8 W 17", "N 1 E 0 S 8 W 17"
WORDINGS = {
    JACK: [
        "Omnibus Hearts",
        "JD = -10",
        "J♦ −10",
        "the jack counts minus 10 points",
        "-10 for the jack of diamonds",
        "omnibus (jack of diamonds is worth -10)",
        "jack-of-diamonds: yes",
        "jack of diamonds is minus ten",
        "jack_of_diamonds",
        "Variant: Omnibus",
    ],
    Rules(): ["no jack", "Jack of diamonds: no", "no points on the first trick", "JD = 0"],
    Rules(jack_of_diamonds=True, pass_order="none"): ["jack of diamonds no passing", "No pass, JD"],
    Rules(jack_of_diamonds=True, queen_breaks_hearts=False): [
        "queen_breaks_hearts=no jack of diamonds",
        "Omnibus, and the queen doesn't break hearts",
    ],
    Rules(pass_order="left", target=50): ["always pass left, game to 50", "pass left only, to 50"],
    Rules(pass_order="left-across-right"): ["passing left, across, right"],
    Rules(hold_round=False): ["no hold round", "pass every hand"],
    Rules(points_on_first_trick=True): ["points allowed on trick 1", "blood on the first trick"],
    Rules(lead_hearts_any_time=True): ["hearts can be led any time", "hearts need not be broken"],
    Rules(hearts_instead_of_queen=True): ["lead a heart instead of the Q♠"],
}


def fault_in(text, **how):
    with pytest.raises(NotationError) as caught:
        read_round(text, **how)
    return caught.value.message


def test_rules_are_read_in_players_words_and_by_the_name_of_a_set():
    said = {words: rules for rules, wordings in WORDINGS.items() for words in wordings}
    said |= {named.name: named.rules for named in RULE_SETS}
    assert {words: Rules(**rule_values(words)) for words in said} == said


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("JD = -5", "either −10 or nothing"),
        ("JD +10", "either −10 or nothing"),
        ("ten of diamonds -10", '"ten" is unclear'),
        ("jack of clubs", '"of" is unclear'),
        ("omnibus, no jack", "given twice"),
    ],
)
def test_a_rule_that_is_not_played_here_is_refused(words, cause):
    with pytest.raises(BadInput, match=cause):
        rule_values(words)


@pytest.mark.parametrize(
    "line", ["Omnibus", "Jack of diamonds", "JD = -10", "We played the J♦ rule"]
)
def test_the_jack_needs_no_label(line):
    assert parse_hand(f"{line}\n{TEXT}").hand.rules == JACK
    rules = parse_hand(f"Rules: to 50\n{TEXT}{line}").hand.rules
    assert rules == Rules(jack_of_diamonds=True, target=50)


@pytest.mark.parametrize("line", ["The jack of diamonds", "Jack", "Jack 10"])
def test_a_title_or_a_player_is_not_the_rule(line):
    assert parse_hand(f"{line}\n{TEXT}") == ROUND


def test_a_table_that_never_passes_needs_no_word_on_the_pass():
    assert parse_hand(f"Rules: no passing\n{SEAT}{TRICKS}").hand.direction == "hold"


def test_only_the_changed_rules_are_written_and_they_beat_house_rules():
    assert "\nRules: jack_of_diamonds=true\n" in format_hand(parse_hand(JACK_TEXT))
    assert read_round(format_hand(ROUND), house_rules=JACK).seated == ROUND


@pytest.mark.parametrize(
    ("line", "note"),
    [
        (f"Result: {WITH_JACK}", "it fits the cards"),
        ("Points: N −9 (J♦), E 0, S 8, W 17", "it fits the cards"),
        ("Result: N minus 9, E 0, S 8, W 17", "it fits the cards"),
        ("North took the jack of diamonds", "Line 19 was not used"),
        ("Result: N--9 E-0 S-8 W-17", "it fits the cards"),
        (f"Result: {WITHOUT_JACK}", "leaves out the J♦"),
    ],
)
def test_a_result_may_count_the_jack(line, note):
    reading = read_round(JACK_TEXT + line)
    assert note in reading.notes[-1] and not any(reading.seated.hand.scores)


def test_the_jack_is_put_back_to_find_the_totals_before():
    assert parse_hand(JACK_TEXT + "Totals after: N -9 E 5 S 8 W 20").hand.scores == (0, 5, 0, 3)


def test_numbers_that_show_the_other_rule_for_the_jack_say_so():
    noted = TEXT.replace(JACK_TRICK, f"{JACK_TRICK} (North wins, -9 points)")
    assert parse_hand("Omnibus\n" + noted).hand.plays == ROUND.hand.plays
    assert "holds 1 point, not −9. If the J♦ takes points off" in fault_in(noted)
    assert "“Rules: jack_of_diamonds=true”" in fault_in(f"{TEXT}Scores: {WITH_JACK}")
    assert "“Rules: usual”" in fault_in(f"{TEXT}Result: {WITHOUT_JACK}", house_rules=JACK)


@pytest.mark.parametrize("rule", ["points_on_first_trick", "lead_hearts_any_time"])
def test_a_refused_round_names_a_rule_under_which_it_is_read(rule):
    rounds = (finished(seed, rules=Rules(**{rule: True}), deal=lopsided_deal) for seed in range(8))
    faults = []
    for seated in rounds:
        try:
            parse_hand(format_hand(seated).replace(f"{rule}=true", "usual"))
        except NotationError as error:
            faults.append(error.message)
    assert faults and all(fault.endswith(f"write “Rules: {rule}=true”.") for fault in faults)


HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH"
HEART_LED = "W: 2C 3C 4C AC\nS: AH KH QH JH"


@pytest.mark.parametrize(
    ("cards", "tricks", "given", "needed"),
    [
        (
            f"{HEARTS} 5C 6C 2D 3D",
            "W: 2C QS 9C",
            "JD",
            "jack_of_diamonds=true points_on_first_trick=true",
        ),
        (f"{HEARTS} QS 2D", HEART_LED, "", "lead_hearts_any_time=true"),
        (f"{HEARTS} JH QS", "W: 2C 3C 4C AC\nS: AH KH QH 2D", "", "hearts_instead_of_queen=true"),
        (
            f"{HEARTS} 2S 2D",
            "W: 2C 3C 4C AC\nS: QS 3S 4S 5S",
            "queen_lead_needs_broken_hearts=yes",
            "usual",
        ),
    ],
)
def test_a_refused_position_names_the_narrowest_rule_that_allows_it(cards, tricks, given, needed):
    boxes = {"cards": cards, "direction": "hold", "tricks": tricks}
    with pytest.raises(NotationError, match=f"write “{needed}” under House rules"):
        parse_position(boxes | {"rules": given}, passing=False)
    assert parse_position(boxes | {"rules": needed}, passing=False).is_my_turn


def test_no_rule_is_offered_for_not_following_suit():
    boxes = {"cards": f"{HEARTS} 5C 2D 3D", "direction": "hold", "tricks": "W: 2C 3C 4C QS"}
    with pytest.raises(NotationError, match=r"you still hold the 5♣\.$"):
        parse_position(boxes, passing=False)
