"""Each predicate with a position that it fits, and a near miss. No search is involved."""

import pytest

from tests.positions import view_of
from tutor.coach import concepts
from tutor.coach.catalogue import CONCEPTS
from tutor.coach.concepts import (
    discarding,
    following,
    jack,
    leading,
    moon,
    passing,
    queen,
    score,
    voids,
)
from tutor.coach.finding import Swap
from tutor.coach.situation import Situation
from tutor.game.legality import checked_move

I_WON, EAST_WON, WEST_WON = "W: 2C 3C 4C AC", "W: 2C 3C AC 4C", "N: 2C 3C 4C AC"
LATE, LEADING = {"N": 60, "E": 92, "S": 70, "W": 80}, {"N": 60, "E": 92, "S": 40, "W": 80}
SHORT_SPADES = "2C 5C QC 4D 9D KD 3H 8H JH KH 4S QS KS"
LONG_SPADES = "3C 4C AC 9D KD 3H 8H 2S 4S 6S 8S QS KS"
PLAIN = "5C KC 2D 9D TD AD 3H 8H QH 4S 7S 9S"
CATCHER = "5C KC 2D 9D TD AD 3H 8H QH 4S 7S KS"
QUEEN = "5C KC 2D 9D TD AD 3H 8H QH 4S 7S QS"
NO_DIAMONDS = "5C 6C 7C KC 2H 8H KH AH 4S 7S {}"
WEST_SHOWS_OUT = "W: 2C 3C 4C AC", "S: AD 5H 3D 4D"
WEST_TAKES_A_HEART = WEST_WON, "W: AD 5H 3D 4D"
PASSED = {"direction": "left", "passed": "QS JC QC", "received": "9D TD AD"}


def dealt(hand, direction="left", **more):
    return view_of(hand, direction=direction, **more)


def discard(spade, *tricks, **more):
    """South has no diamonds, and the tricks end with a diamond lead."""
    return view_of(NO_DIAMONDS.format(spade), *(tricks or (WEST_WON, "W: 7D 2D 9D")), **more)


SHORT, LONG = dealt(SHORT_SPADES), dealt(LONG_SPADES)
RIGHT, ACROSS = dealt(SHORT_SPADES, "right"), dealt(SHORT_SPADES, "across")
LEAD, LEAD_CATCHER, LEAD_QUEEN = (view_of(hand, I_WON) for hand in (PLAIN, CATCHER, QUEEN))
LEAD_BARE = view_of("5C 6C 7C KC 2D AD 3H 8H QH 4S 7S 9S", I_WON)
LEAD_PASSED = view_of(PLAIN, I_WON, **PASSED)
VOID = view_of("5C KC 2D 9D KD 3H 8H QH 4S 7S 9S", *WEST_SHOWS_OUT)
DEAD = view_of("5C 2D 5D 6D 7D 8D 9D TD JD QD KD", *WEST_SHOWS_OUT)
SECOND = view_of(PLAIN, EAST_WON, "E: JD")
SECOND_LOW = view_of(PLAIN, EAST_WON, "E: 3D")
LAST_CLEAN = view_of(PLAIN, WEST_WON, "W: 3D 4D 5D")
LAST_DIRTY = view_of(PLAIN, WEST_WON, "W: 5D 4H 3D")
SPADES_SECOND = view_of(CATCHER, EAST_WON, "E: 8S")
SPADES_LAST = view_of(CATCHER, WEST_WON, "W: 8S 2S 3S")
UNDER_ACE, OVER_EIGHT = (view_of(QUEEN, EAST_WON, f"E: {card}") for card in ("AS", "8S"))
THROW, THROW_QUEEN, THROW_KING = discard("9S 2S"), discard("QS 2S"), discard("KS 2S")
THROW_LONE = view_of("KC 2H 3H 4H 8H KH AH 2S 4S 7S 9S JS", WEST_WON, "W: 7D 2D 9D")
THROW_SHORT_QUEEN = discard("QS 8C")
THREAT = view_of("5C KC 2D 9D KD 3H 8H QH 4S 7S 9S", *WEST_TAKES_A_HEART, "W: 9H 2H 4H")
SPLIT = view_of("5C KC 2D 9D 3H 8H QH 4S 7S 9S", *WEST_TAKES_A_HEART, "W: 5D 6H KD 6D", "E: 9H")
RISKY = view_of("5C KC 2D 9D KD 3H 8H QH 4S 7S 9S", EAST_WON, "E: AD 4D 5H 3D", "E: 5D")
NO_SPADES = "5C 6C 7C KC 2D 9D KD 2H 8H KH AH"
WEST_AHEAD = view_of(NO_SPADES, *WEST_TAKES_A_HEART, "W: 9S 2S 3S")
EAST_AHEAD = view_of(NO_SPADES, *WEST_TAKES_A_HEART, "W: 9S 2S TS")
LEAD_UNDER_THREAT = view_of("5C KC 2D 9D KD 3H 8H QH 4S 7S", *WEST_TAKES_A_HEART, "W: 2S 3S 5S 9S")
BEHIND, AHEAD = (view_of(PLAIN, I_WON, scores=scores) for scores in (LATE, LEADING))
TIED = view_of(PLAIN, I_WON, scores=LATE | {"S": 60})
SUBTRACT = view_of(PLAIN, I_WON, scores=LATE, rules={"moon": "subtract"})
QUEEN_FELL = WEST_WON, "W: AS QS 2S 3S", "W: 7D 2D 9D"
BROKEN = discard("9S", *QUEEN_FELL)
UNBROKEN = discard("9S", *QUEEN_FELL, rules={"queen_breaks_hearts": False})
JACK = {"rules": {"jack_of_diamonds": True}}
WITH_JACK, WITH_TOP_JACK = PLAIN.replace("TD", "JD"), "5C KC JD QD KD AD 3H 8H QH 4S 7S 9S"
JACK_LED, JACK_OUT = (view_of(PLAIN, EAST_WON, f"E: {card}", **JACK) for card in ("JD", "3D"))
JACK_LAST = view_of(WITH_JACK, WEST_WON, "W: 3D 4D 5D", **JACK)
JACK_UNDER = view_of(WITH_JACK, EAST_WON, "E: KD", **JACK)
LEAD_JACK, LEAD_TOP_JACK, LEAD_NO_JACK = (
    view_of(hand, I_WON, **JACK) for hand in (WITH_JACK, WITH_TOP_JACK, PLAIN)
)
PASS_NO_JACK, PASS_JACK = (dealt(SHORT_SPADES.replace("9D", c), **JACK) for c in ("9D", "JD"))
PASS_LONG_JACK = dealt(f"2C {WITH_JACK}", **JACK)

# predicate, concept, a hit and a near miss; each as (view, "better > worse")
# fmt: off
CASES = [
    (passing.pass_high_spades, "pass-high-spades",
     (SHORT, "QS KS KD > QS 9D KD"), (LONG, "QS KS KD > QS 9D KD")),
    (passing.pass_short_queen, "count-the-guards",
     (SHORT, "QS KS KD > KS 9D KD"), (LONG, "QS KS KD > KS 9D KD")),
    (passing.keep_guarded_spade, "count-the-guards",
     (LONG, "AC 9D KD > QS 9D KD"), (SHORT, "QC 9D KD > QS 9D KD")),
    (passing.keep_low_spades, "keep-low-spades",
     (SHORT, "QS KS KD > QS KS 4S"), (LONG, "QS KS 8S > QS KS 4S")),
    (passing.keep_catcher_behind_queen, "pass-direction",
     (RIGHT, "QS 9D KD > QS KS KD"), (ACROSS, "QS 9D KD > QS KS KD")),
    (passing.beware_queen_on_left, "pass-direction",
     (SHORT, "QS KS KD > QS 9D KD"), (RIGHT, "QS KS KD > QS 9D KD")),
    (passing.pass_for_a_void, "make-a-void",
     (LONG, "AC 9D KD > AC 8H KD"), (LONG, "AC 9D KD > KS 9D KD")),
    (passing.pass_high_hearts, "pass-high-hearts",
     (SHORT, "QS KS KH > QS KS 5C"), (SHORT, "QS KS JH > QS KS KH")),
    (passing.pass_the_danger, "pass-the-danger",
     (LONG, "KS 9D KD > KS 9D 8H"), (LONG, "KS 9D AC > KS 9D 8H")),
    (passing.keep_protected_card, "pass-the-danger",
     (LONG, "KS 8H KD > KS 8H AC"), (LONG, "KS 8H AC > KS 8H KD")),
    (passing.keep_low_cards, "keep-low-cards",
     (SHORT, "QS KS KD > QS KS 3H"), (SHORT, "QS KS KD > QS KS 8H")),
    (passing.pass_two_of_clubs, "clean-trick",
     (SHORT, "QS KS 2C > QS KS 9D"), (SHORT, "QS QC 2C > QS QC 9D")),
    (passing.first_trick_takes_a_club, "clean-trick",
     (LONG, "KS 9D KD > KS 9D AC"), (SHORT, "KS 9D KD > KS 9D QC")),
    (moon.pass_keeps_a_stopper, "keep-a-stopper",
     (SHORT, "QS KS 8H > QS KS KH"), (LONG, "QS KS 3H > QS KS 8H")),
    (moon.pass_a_middle_heart, "keep-a-stopper",
     (SHORT, "QS KS 8H > QS KS KD"), (SHORT, "QS KS KH > QS KS KD")),
    (moon.pass_for_the_moon, "shoot-the-moon",
     (SHORT, "2C 4D 3H > QS KS KH"), (SHORT, "QS KS KH > 2C 4D 3H")),
    (leading.safe_lead, "safe-lead", (LEAD, "2D > TD"), (LEAD, "TD > 2D")),
    (leading.lead_loses_more, "safe-lead", (LEAD, "9D > 7S"), (LEAD, "AD > 7S")),
    (leading.dead_suit, "dead-suit", (DEAD, "5C > 2D"), (VOID, "5C > 2D")),
    (leading.count_the_suit, "count-the-suit", (LEAD, "2D > KC"), (LEAD, "2D > AD")),
    (leading.lead_a_low_heart, "lead-a-low-heart", (VOID, "3H > KC"), (VOID, "QH > KC")),
    (leading.hearts_are_costly, "safe-lead", (VOID, "9S > QH"), (VOID, "9S > 3H")),
    (leading.high_card_early, "high-card-early", (LEAD, "AD > 2D"), (VOID, "KD > 2D")),
    (voids.empty_a_suit, "make-a-void", (LEAD, "5C > 2D"), (LEAD, "4S > 2D")),
    (leading.save_the_exit, "keep-an-exit", (LEAD, "9D > 2D"), (LEAD, "AD > 9D")),
    (leading.lead_passed_suit, "remember-your-pass", (LEAD_PASSED, "5C > 9D"), (LEAD, "5C > 9D")),
    (voids.mind_the_void, "mind-the-void", (VOID, "5C > KD"), (VOID, "5C > KC")),
    (voids.read_the_pass, "read-the-pass", (LEAD_PASSED, "4S > AD"), (LEAD_PASSED, "4S > KC")),
    (voids.take_it_now, "take-it-now", (LAST_DIRTY, "AD > 2D"), (LAST_CLEAN, "AD > 2D")),
    (following.duck, "duck", (LAST_DIRTY, "2D > AD"), (LAST_CLEAN, "2D > AD")),
    (following.highest_loser, "highest-loser", (SECOND, "TD > 2D"), (SECOND, "AD > 2D")),
    (following.clean_trick, "clean-trick", (LAST_CLEAN, "AD > 2D"), (LAST_DIRTY, "AD > 2D")),
    (following.win_high, "win-high", (LAST_DIRTY, "AD > 9D"), (LAST_DIRTY, "AD > 2D")),
    (following.players_behind, "players-behind", (SECOND, "TD > AD"), (LAST_CLEAN, "2D > AD")),
    (following.stay_off_lead, "stay-off-lead", (LAST_CLEAN, "2D > AD"), (SECOND, "2D > TD")),
    (following.risk_the_high_card, "high-card-early",
     (RISKY, "KD > 2D"), (SECOND_LOW, "AD > 2D")),
    (following.save_the_low_card, "keep-an-exit", (SECOND_LOW, "9D > 2D"), (SECOND_LOW, "AD > TD")),
    (discarding.discard_the_queen, "discard-the-queen",
     (THROW_QUEEN, "QS > AH"), (THROW_KING, "KS > AH")),
    (discarding.queen_can_wait, "count-the-guards",
     (THROW_QUEEN, "AH > QS"), (THROW_SHORT_QUEEN, "AH > QS")),
    (discarding.discard_danger, "discard-danger", (THROW, "KC > 5C"), (THROW, "5C > KC")),
    (discarding.discard_danger, "discard-high-hearts", (THROW, "AH > 2H"), (THROW, "2H > 5C")),
    (voids.empty_a_suit, "make-a-void", (THROW_LONE, "KC > AH"), (THROW, "KC > AH")),
    (discarding.keep_an_exit, "keep-an-exit", (THROW, "KC > 5C"), (THROW, "KC > AH")),
    (discarding.throw_a_heart, "discard-high-hearts", (THROW, "KH > KC"), (THROW, "KH > 8H")),
    (queen.queen_catcher, "queen-catcher", (SPADES_SECOND, "7S > KS"), (SPADES_LAST, "7S > KS")),
    (queen.shed_a_catcher, "shed-a-catcher", (SPADES_LAST, "KS > 7S"), (SPADES_LAST, "7S > 4S")),
    (queen.smoke_out, "smoke-out", (LEAD, "9S > 2D"), (LEAD_CATCHER, "7S > 2D")),
    (queen.drop_the_queen, "drop-the-queen", (UNDER_ACE, "QS > 7S"), (THROW_QUEEN, "QS > 7S")),
    (queen.take_the_queen_cheaply, "take-it-now", (OVER_EIGHT, "QS > 7S"), (UNDER_ACE, "QS > 7S")),
    (queen.hold_the_queen, "hold-the-queen", (OVER_EIGHT, "7S > QS"), (UNDER_ACE, "7S > QS")),
    (queen.keep_your_guards, "keep-your-guards", (LEAD_QUEEN, "2D > 4S"), (LEAD, "2D > 4S")),
    (moon.block_by_winning, "block-the-moon", (THREAT, "QH > 8H"), (SPLIT, "QH > 8H")),
    (moon.split_the_points, "block-the-moon", (EAST_AHEAD, "8H > KC"), (WEST_AHEAD, "8H > KC")),
    (moon.lead_to_split, "block-the-moon", (LEAD_UNDER_THREAT, "3H > 5C"), (VOID, "3H > 5C")),
    (moon.keep_a_stopper, "keep-a-stopper", (WEST_AHEAD, "5C > AH"), (WEST_AHEAD, "AH > 8H")),
    (moon.starve_the_shooter, "spot-the-shooter", (WEST_AHEAD, "KC > 8H"), (EAST_AHEAD, "KC > 8H")),
    (moon.mind_the_shooter, "spot-the-shooter", (THREAT, "3H > 8H"), (SPLIT, "3H > 8H")),
    (moon.shoot_the_moon, "shoot-the-moon", (VOID, "KD > 2D"), (THREAT, "QH > 8H")),
    (score.aim_at_the_leader, "aim-at-the-leader", (BEHIND, "2D > AD"), (LEAD, "2D > AD")),
    (score.mind_the_finish, "mind-the-finish", (BEHIND, "2D > AD"), (TIED, "2D > AD")),
    (score.mind_the_finish, "mind-the-finish", (AHEAD, "2D > AD"), (LEAD, "2D > AD")),
    (score.moon_for_the_game, "shoot-the-moon", (BEHIND, "AD > 2D"), (AHEAD, "AD > 2D")),
    (voids.keep_the_cover, "keep-an-exit", (LEAD_BARE, "4S > 2D"), (LEAD, "4S > 2D")),
    (score.moon_by_house_rule, "house-rules", (SUBTRACT, "2D > AD"), (BEHIND, "2D > AD")),
    (score.hearts_still_unbroken, "house-rules", (UNBROKEN, "KC > AH"), (BROKEN, "KC > AH")),
    (jack.take_the_jack, "win-the-jack", (JACK_LED, "AD > TD"), (SECOND, "AD > TD")),
    (jack.cash_the_jack, "win-the-jack", (JACK_LAST, "JD > AD"), (JACK_UNDER, "JD > 2D")),
    (jack.hold_the_jack, "win-the-jack", (JACK_UNDER, "9D > JD"), (JACK_LAST, "9D > JD")),
    (jack.draw_the_threats, "win-the-jack", (LEAD_JACK, "2D > 4S"), (LEAD_TOP_JACK, "AD > 4S")),
    (jack.get_in_to_lead_him, "win-the-jack", (LEAD_TOP_JACK, "KC > 5C"), (LEAD_JACK, "KC > 5C")),
    (jack.keep_a_way_in, "win-the-jack", (LEAD_JACK, "5C > KC"), (LEAD_JACK, "KC > 5C")),
    (jack.play_over_the_jack, "win-the-jack", (JACK_OUT, "AD > 2D"), (JACK_OUT, "TD > 2D")),
    (jack.stay_in_the_hunt, "win-the-jack", (LEAD_NO_JACK, "4S > 5C"), (LEAD, "4S > 5C")),
    (jack.keep_a_catcher, "keep-a-jack-catcher", (JACK_OUT, "2D > AD"), (JACK_LED, "2D > AD")),
    (jack.guard_the_catcher, "keep-a-jack-catcher",
     (LEAD_NO_JACK, "4S > 2D"), (LEAD_NO_JACK, "9D > 2D")),
    (jack.guard_the_jack, "guard-the-jack", (LEAD_JACK, "4S > 2D"), (LEAD_TOP_JACK, "4S > QD")),
    (jack.keep_the_jack, "pass-or-keep-the-jack",
     (PASS_JACK, "QS KS KH > QS KS JD"), (PASS_JACK, "QS JD KH > QS KS JD")),
    (jack.pass_a_short_jack, "pass-or-keep-the-jack",
     (PASS_JACK, "QS KS JD > QS KS KH"), (PASS_LONG_JACK, "KC QH JD > KC QH 8H")),
    (jack.pass_him_to_catch_him, "pass-or-keep-the-jack",
     (PASS_JACK, "QS KS JD > QS KS KH"), (PASS_JACK, "QS KD JD > QS KD KH")),
    (jack.pass_keeps_a_catcher, "keep-a-jack-catcher",
     (PASS_NO_JACK, "QS KS KH > QS KS KD"), (SHORT, "QS KS KH > QS KS KD")),
    (jack.pass_keeps_the_guards, "guard-the-jack",
     (PASS_JACK, "QS KS KH > QS KS 4D"), (PASS_JACK, "QS KS KD > QS KS 4D")),
]
# fmt: on
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case[0].__name__)


def moves_of(view, text):
    return [checked_move(view, side.split()) for side in text.split(">")]


def found(predicate, view, text):
    at, (better, worse) = Situation(view), moves_of(view, text)
    if predicate in score.PREDICATES:
        return predicate(at, better, worse)
    return predicate(at, Swap(better, worse)) if view.is_passing else predicate(at, *better, *worse)


@each_case
def test_a_predicate_fits_its_position(case):
    predicate, concept, (view, text), _ = case
    assert found(predicate, view, text).concept == concept
    assert concept in concepts.concepts_that_fit(view, *moves_of(view, text))


@each_case
def test_a_predicate_leaves_its_near_miss_alone(case):
    predicate, _, _, miss = case
    assert found(predicate, *miss) is None


def test_no_idea_takes_the_jack_for_an_ordinary_high_card():
    plain = view_of(WITH_JACK, EAST_WON, "E: KD")
    assert "highest-loser" in concepts.concepts_that_fit(plain, ("JD",), ("2D",))
    assert not concepts.concepts_that_fit(JACK_UNDER, ("JD",), ("2D",)) - {"shoot-the-moon"}


def test_every_predicate_and_every_concept_has_a_case():
    in_use = {*concepts.PASSING, *score.PREDICATES}.union(*concepts.PLAYING.values())
    assert {case[0] for case in CASES} == in_use
    assert {case[1] for case in CASES} == set(CONCEPTS)
