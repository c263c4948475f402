"""Could I have stopped it?"""

import random
from functools import cache

import pytest

from tests.positions import states
from tests.review.hands import COACH
from tests.review.set_rounds import MISSED_MOON, SURE_MOON, taken_queen
from tutor.advisor.bots import choose_move
from tutor.advisor.playout import play_out
from tutor.coach.review.hand_review import HandReview, review_hand
from tutor.coach.review.hindsight import Harm, Way, harm_to, hindsight_of
from tutor.coach.review.hindsight_words import tell_hindsight
from tutor.coach.review.story import story_of
from tutor.formats.hand_text import parse_hand
from tutor.game.legality import legal_cards
from tutor.game.levels import Terms
from tutor.game.seated import SeatedHand
from tutor.game.seats import SEATS


def answer(seated):
    review = review_hand(seated, COACH.advise_on)
    found = hindsight_of(review)
    told = tell_hindsight(found, review)
    return found, f"{told.title} {told.said.words}"


@cache
def harmed():
    """Every seat that met a moon or took the queen, in some rounds among casual bots."""
    hands = [list(states(seed, lambda view: choose_move(view, "casual")))[-1] for seed in range(25)]
    hands += [
        list(states(seed, lambda view: choose_move(view, "strong")))[-1] for seed in range(25)
    ]
    reviews = [
        HandReview(SeatedHand(hand, seat, Terms(opponents="casual")), ())
        for hand in hands
        for seat in SEATS
    ]
    return [(review, found) for review in reviews if (found := hindsight_of(review))]


def test_the_last_chance_against_a_moon_is_the_king_that_was_ducked():
    found, words = answer(MISSED_MOON)
    assert (found.sure.turn, found.sure.card, found.sure.way) == (11, "KH", Way.AT_ONCE)
    assert "the K♥ in place of your 6♥ stops the moon at once, and you end with" in words


def test_a_hand_of_winners_cannot_be_stopped_and_is_not_called_well_played():
    found, words = answer(SURE_MOON)
    assert (found.sure, found.lucky, found.by_another) == (None, None, None)
    assert words.startswith("No. On this deal no other card")
    assert "Well played" not in story_of(review_hand(SURE_MOON, COACH.advise_on))[1]


def test_a_queen_that_could_be_ducked_could_also_be_seen():
    found, words = answer(taken_queen())
    assert found.sure.turn == 2 and found.sure.card in ("2S", "4S")
    assert "You could have found it" in words


def test_the_shooter_has_nothing_to_ask():
    assert hindsight_of(HandReview(SeatedHand(SURE_MOON.hand, "N"), ())) is None


def test_every_escape_leaves_the_real_round_by_one_card_and_avoids_the_harm():
    ways = set()
    for review, found in harmed():
        hand, seat = review.seated.hand, review.seated.seat
        for escape in filter(None, (found.sure, found.lucky, found.by_another)):
            at = len(escape.before.plays)
            assert (escape.ending.deal, escape.ending.plays[:at]) == (hand.deal, hand.plays[:at])
            assert escape.ending.plays[at].card == escape.card != hand.plays[at].card
            assert harm_to(escape.ending, escape.seat) not in (found.harm, Harm.MOON)
            assert (escape.seat == seat) == (escape is not found.by_another)
            ways.add(escape.way)
        assert not (found.sure and found.lucky) or found.lucky.turn > found.sure.turn
        assert ("slip" in str(tell_hindsight(found, review))) == bool(found.lucky)
    assert ways == set(Way) - {Way.IN_VAIN}


@pytest.mark.parametrize("harm", Harm)
def test_what_works_at_once_works_whatever_is_played_next(harm):
    rng, escapes = random.Random(0), [found.sure for _, found in harmed() if found.harm is harm]
    certain = [escape for escape in escapes if escape and escape.way is Way.AT_ONCE]
    assert certain
    for escape in certain * 3:
        start = escape.before.after(escape.seat, [escape.card])
        ending = play_out(start, lambda view: rng.sample(legal_cards(view), 1))
        assert harm_to(ending, escape.seat) is not harm


def test_a_likely_way_out_is_named_before_an_earlier_and_dearer_one_with_a_partners_miss():
    tricks = (
        "E: 2C 2D QC 6C/W: 5S 9S JS 4S/E: 3S 6S 2S AS/N: 9D 6D 3D 8D/N: JD 4D 5D QD/W: 8C TD TC 3H/"
        "E: 9C 4H 5C QH/E: AC 7D 7C KS/E: KD 7S JC 7H/E: AD 8S KH 8H/E: KC 9H JH TS/E: 3C TH 5H 2H/"
        "E: 4C QS 6H AH"
    )
    found, _ = answer(parse_hand("Seat: S\nNo pass\n" + tricks.replace("/", "\n")))
    assert (found.by_another.seat, found.by_another.turn, found.by_another.card) == ("W", 7, "JC")
    assert found.sure.turn == 6
