"""Each idea with a position that it fits, and a near miss. No search is involved."""

import pytest

from tests.positions import view_of
from tutor.coach.catalogue import CONCEPTS
from tutor.coach.concepts import Ideas, concepts_that_fit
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
NO_QUEEN = dealt(SHORT_SPADES.replace("QS", "7S"))
GIVEN_CLUBS = view_of(
    "5C 6C 7C 8C 9C KC 2D 9D 3H 8H 4S 7S",
    I_WON,
    **PASSED | {"received": "8C 9C KC", "passed": "AD KD AH"},
)
JACK = {"rules": {"jack_of_diamonds": True}}
WITH_JACK, WITH_TOP_JACK = PLAIN.replace("TD", "JD"), "5C KC JD QD KD AD 3H 8H QH 4S 7S 9S"
JACK_LED, JACK_OUT = (view_of(PLAIN, EAST_WON, f"E: {card}", **JACK) for card in ("JD", "3D"))
JACK_LAST = view_of(WITH_JACK, WEST_WON, "W: 3D 4D 5D", **JACK)
JACK_UNDER = view_of(WITH_JACK, EAST_WON, "E: KD", **JACK)
LEAD_JACK, LEAD_TOP_JACK, LEAD_NO_JACK = (
    view_of(hand, I_WON, **JACK) for hand in (WITH_JACK, WITH_TOP_JACK, PLAIN)
)
PASS_NO_JACK, PASS_JACK = (dealt(SHORT_SPADES.replace("9D", c), **JACK) for c in ("9D", "JD"))

# kind of fact, concept, a hit and a near miss; each as (view, "better > worse")
# fmt: off
CASES = [
    ("keeps_big_spade", "count-the-guards",
     (SHORT, "QS KS KD > KS 9D KD"), (LONG, "QS KS KD > KS 9D KD")),
    ("queen_need_not_go", "count-the-guards",
     (LONG, "AC 9D KD > QS 9D KD"), (SHORT, "QC 9D KD > QS 9D KD")),
    ("keeps_catcher_behind", "pass-direction",
     (RIGHT, "QS 9D KD > QS KS KD"), (ACROSS, "QS 9D KD > QS KS KD")),
    ("keeps_big_spade", "pass-direction",
     (SHORT, "QS KS KD > QS 9D KD"), (RIGHT, "QS KS KD > QS 9D KD")),
    ("passes_suit", "make-a-void",
     (LONG, "AC 9D KD > AC 8H KD"), (LONG, "AC 9D KD > KS 9D KD")),
    ("keeps_covered", "pass-the-danger",
     (LONG, "KS 8H KD > KS 8H AC"), (LONG, "KS 8H AC > KS 8H KD")),
    ("passes_low_card", "keep-low-cards",
     (SHORT, "QS KS KD > QS KS 3H"), (SHORT, "QS KS KD > QS KS 8H")),
    ("passes_two", "clean-trick",
     (SHORT, "QS KS 2C > QS KS 9D"), (SHORT, "QS QC 2C > QS QC 9D")),
    ("passes_stopper", "keep-a-stopper",
     (SHORT, "QS KS 8H > QS KS KH"), (LONG, "QS KS 3H > QS KS 8H")),
    ("passes_weak_heart", "keep-a-stopper",
     (SHORT, "QS KS 8H > QS KS KD"), (SHORT, "QS KS KH > QS KS KD")),
    ("passes_winners", "shoot-the-moon",
     (SHORT, "2C 4D 3H > QS KS KH"), (SHORT, "QS KS KH > 2C 4D 3H")),
    ("sure_loser", "safe-lead", (LEAD, "2D > TD"), (LEAD, "TD > 2D")),
    ("likely_loser", "safe-lead", (LEAD, "9D > 7S"), (LEAD, "AD > 7S")),
    ("dead_lead", "dead-suit", (DEAD, "5C > 2D"), (VOID, "5C > 2D")),
    ("likely_winner", "count-the-suit", (LEAD, "2D > KC"), (LEAD, "2D > AD")),
    ("likely_loser", "lead-a-low-heart", (VOID, "3H > KC"), (VOID, "QH > KC")),
    ("cheap_trick", "high-card-early", (LEAD, "AD > 2D"), (VOID, "KD > 2D")),
    ("empties_suit", "make-a-void", (LEAD, "5C > 2D"), (LEAD, "4S > 2D")),
    ("middle_first", "keep-an-exit", (LEAD, "9D > 2D"), (LEAD, "AD > 9D")),
    ("queen_may_fall", "remember-your-pass", (LEAD_PASSED, "5C > 9D"), (LEAD, "5C > 9D")),
    ("void_behind", "mind-the-void", (VOID, "5C > KD"), (VOID, "5C > KC")),
    ("pays_now", "take-it-now", (LAST_DIRTY, "AD > 2D"), (LAST_CLEAN, "AD > 2D")),
    ("takes_points", "duck", (LAST_DIRTY, "2D > AD"), (LAST_CLEAN, "2D > AD")),
    ("low_is_better_kept", "highest-loser", (SECOND, "TD > 2D"), (SECOND, "AD > 2D")),
    ("last_and_clean", "clean-trick", (LAST_CLEAN, "AD > 2D"), (LAST_DIRTY, "AD > 2D")),
    ("wins_anyway", "win-high", (LAST_DIRTY, "AD > 9D"), (LAST_DIRTY, "AD > 2D")),
    ("more_to_play", "players-behind", (SECOND, "TD > AD"), (LAST_CLEAN, "2D > AD")),
    ("wins_the_lead", "stay-off-lead", (LAST_CLEAN, "2D > AD"), (SECOND, "2D > TD")),
    ("cheaper_now", "high-card-early",
     (RISKY, "KD > 2D"), (SECOND_LOW, "AD > 2D")),
    ("throws_queen", "discard-the-queen",
     (THROW_QUEEN, "QS > AH"), (THROW_KING, "KS > AH")),
    ("queen_can_wait", "count-the-guards",
     (THROW_QUEEN, "AH > QS"), (THROW_SHORT_QUEEN, "QS > AH")),
    ("throws_danger", "discard-danger", (THROW, "KC > 5C"), (THROW, "5C > KC")),
    ("throws_danger", "discard-high-hearts", (THROW, "AH > 2H"), (THROW, "2H > 5C")),
    ("empties_suit", "make-a-void", (THROW_LONE, "KC > AH"), (THROW, "KC > AH")),
    ("exit_is_better_kept", "keep-an-exit", (THROW, "KC > 5C"), (THROW, "KC > AH")),
    ("catches_queen", "queen-catcher", (SPADES_SECOND, "7S > KS"), (SPADES_LAST, "7S > KS")),
    ("keeps_catcher", "shed-a-catcher", (SPADES_LAST, "KS > 7S"), (SPADES_LAST, "7S > 4S")),
    ("smokes_out", "smoke-out", (LEAD, "9S > 2D"), (LEAD_CATCHER, "7S > 2D")),
    ("keeps_queen", "drop-the-queen", (UNDER_ACE, "QS > 7S"), (THROW_QUEEN, "QS > 7S")),
    ("queen_cheaply", "take-it-now", (OVER_EIGHT, "QS > 7S"), (UNDER_ACE, "QS > 7S")),
    ("own_queen", "hold-the-queen", (OVER_EIGHT, "7S > QS"), (UNDER_ACE, "7S > QS")),
    ("spends_guard", "keep-your-guards", (LEAD_QUEEN, "2D > 4S"), (LEAD, "2D > 4S")),
    ("takes_a_point", "block-the-moon", (THREAT, "QH > 8H"), (SPLIT, "QH > 8H")),
    ("splits_points", "block-the-moon", (EAST_AHEAD, "8H > KC"), (WEST_AHEAD, "8H > KC")),
    ("leads_to_split", "block-the-moon", (LEAD_UNDER_THREAT, "3H > 5C"), (VOID, "3H > 5C")),
    ("spends_stopper", "keep-a-stopper", (WEST_AHEAD, "5C > AH"), (WEST_AHEAD, "AH > 8H")),
    ("feeds_shooter", "spot-the-shooter", (WEST_AHEAD, "KC > 8H"), (EAST_AHEAD, "KC > 8H")),
    ("keeps_hope", "spot-the-shooter", (THREAT, "3H > 8H"), (SPLIT, "3H > 8H")),
    ("moon_loses_lead", "shoot-the-moon", (VOID, "KD > 2D"), (THREAT, "QH > 8H")),
    ("aims_at_rival", "aim-at-the-leader", (BEHIND, "2D > AD"), (LEAD, "2D > AD")),
    ("times_the_end", "mind-the-finish", (BEHIND, "2D > AD"), (TIED, "2D > AD")),
    ("times_the_end", "mind-the-finish", (AHEAD, "2D > AD"), (LEAD, "2D > AD")),
    ("moon_for_the_game", "shoot-the-moon", (BEHIND, "AD > 2D"), (AHEAD, "AD > 2D")),
    ("moon_subtracts", "house-rules", (SUBTRACT, "2D > AD"), (BEHIND, "2D > AD")),
    ("breaks_hearts", "house-rules", (UNBROKEN, "KC > AH"), (BROKEN, "KC > AH")),
    ("takes_jack", "win-the-jack", (JACK_LED, "AD > TD"), (SECOND, "AD > TD")),
    ("plays_jack", "win-the-jack", (JACK_LAST, "JD > AD"), (JACK_UNDER, "JD > 2D")),
    ("loses_jack", "win-the-jack", (JACK_UNDER, "9D > JD"), (JACK_LAST, "9D > JD")),
    ("draws_jack_threats", "win-the-jack", (LEAD_JACK, "2D > 4S"), (LEAD_TOP_JACK, "AD > 4S")),
    ("gets_in_for_jack", "win-the-jack", (LEAD_TOP_JACK, "KC > 5C"), (LEAD_JACK, "KC > 5C")),
    ("spends_way_in", "win-the-jack", (LEAD_JACK, "5C > KC"), (LEAD_JACK, "KC > 5C")),
    ("over_the_jack", "win-the-jack", (JACK_OUT, "AD > 2D"), (JACK_OUT, "TD > 2D")),
    ("stays_in_the_hunt", "win-the-jack", (LEAD_NO_JACK, "4S > 5C"), (LEAD, "4S > 5C")),
    ("spends_jack_catcher", "keep-a-jack-catcher", (JACK_OUT, "2D > AD"), (JACK_LED, "2D > AD")),
    ("bares_jack_catcher", "keep-a-jack-catcher",
     (LEAD_NO_JACK, "4S > 2D"), (LEAD_NO_JACK, "9D > 2D")),
    ("bares_jack", "guard-the-jack", (LEAD_JACK, "4S > 2D"), (LEAD_TOP_JACK, "4S > QD")),
    ("keeps_jack", "pass-or-keep-the-jack",
     (PASS_JACK, "QS KS KH > QS KS JD"), (PASS_JACK, "QS JD KH > QS KS JD")),
    ("passes_jack_catcher", "keep-a-jack-catcher",
     (PASS_NO_JACK, "QS KS KH > QS KS KD"), (SHORT, "QS KS KH > QS KS KD")),
    ("passes_catchers", "pass-high-spades",
     (NO_QUEEN, "KS 9D KD > QC 9D KD"), (NO_QUEEN, "KS 9D KD > KS QC KD")),
    ("passes_low_spades", "keep-low-spades",
     (SHORT, "QS KS KD > QS KS 4S"), (SHORT, "QS KS 4S > QS KS KD")),
    ("passes_guards", "keep-low-spades",
     (SHORT, "QS KS KD > KS KD 4S"), (SHORT, "QS KS KD > QS KS 4S")),
    ("passes_danger", "pass-high-hearts",
     (SHORT, "QS KS KH > QS KS 5C"), (SHORT, "QS KS 3H > QS KS 5C")),
    ("likely_void", "read-the-pass", (GIVEN_CLUBS, "4S > KC"), (LEAD, "4S > KC")),
    ("bares_it", "keep-an-exit", (LEAD_BARE, "4S > 2D"), (LEAD_BARE, "4S > 5C")),
]
# fmt: on


def moves_of(view, text):
    return [checked_move(view, side.split()) for side in text.split(">")]


def found(view, text):
    merits, flaws = Ideas(Situation(view)).between(*moves_of(view, text))
    return {(point.fact.kind, point.concept) for point in (*merits, *flaws)}


@pytest.mark.parametrize(("kind", "concept", "hit", "miss"), CASES, ids=[case[0] for case in CASES])
def test_an_idea_fits_its_position_and_leaves_its_near_miss_alone(kind, concept, hit, miss):
    assert (kind, concept) in found(*hit) - found(*miss)


def test_a_card_that_both_passes_give_away_is_not_said_to_be_able_to_stay():
    view = dealt("2C 3C 8C QC 4D 5D 7D 8D 4H 6H 2S 3S 4S")
    assert ("keeps_covered", "pass-the-danger") in found(view, "2C 3C 8C > 2C 3C 8D")
    _, flaws = Ideas(Situation(view)).between(*moves_of(view, "5D 7D 8D > 8C QC 8D"))
    assert ("8D",) not in [point.cards for point in flaws]


def test_no_idea_takes_the_jack_for_an_ordinary_high_card():
    plain = view_of(WITH_JACK, EAST_WON, "E: KD")
    assert "highest-loser" in concepts_that_fit(plain, ("JD",), ("2D",))
    assert "highest-loser" not in concepts_that_fit(JACK_UNDER, ("JD",), ("2D",))


def test_every_concept_has_a_case():
    assert {case[1] for case in CASES} == set(CONCEPTS)
