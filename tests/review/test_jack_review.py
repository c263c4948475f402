"""The review of a round in which the J♦ scores."""

import html
from dataclasses import replace

from tests.formats.kitchen import ROUND
from tests.positions import states
from tests.review.hands import written_review
from tutor.coach.review.luck import bad_luck, luck_of, result_of
from tutor.coach.review.story import what_happened
from tutor.formats.share_code import pack
from tutor.game.deal import parse_deal
from tutor.game.rules import Rules
from tutor.game.seated import SeatedHand
from tutor.game.seats import SEATS

JACK = Rules(jack_of_diamonds=True)
HAND = replace(ROUND.hand, rules=JACK)


def test_the_story_counts_hearts_by_the_cards_and_says_who_won_the_jack():
    assert what_happened(HAND, "N") == (
        "You took 1 point in hearts, and the Q♠ went to West on trick 11. "
        "You won the J♦ on trick 7, which brings you to −9 points."
    )
    assert what_happened(HAND, "W") == (
        "You took 17 points: the Q♠ on trick 11, and 4 hearts. North won the J♦ on trick 7."
    )


def test_luck_is_in_the_scoreboards_points_around_an_even_share_of_four():
    reviews = [written_review(seated=SeatedHand(HAND, seat)) for seat in SEATS]
    assert [result_of(review) for review in reviews] == [-9, 0, 8, 17]
    assert luck_of(reviews[0]).start == 4


def test_losing_the_jack_after_a_sound_card_is_bad_luck():
    review = written_review(seated=SeatedHand(HAND, "S"), expected=lambda turn: 4.0 * (turn > 7))
    assert bad_luck(review)[7].endswith("but North won the J♦ on trick 7.")


def test_the_jack_counts_on_top_of_a_moon():
    suit = "AKQJT98765432"
    deal = parse_deal(f"N:...{suit} ..{suit}. .{suit}.. {suit}...")
    *_, hand = states(0, rules=replace(JACK, pass_order="none"), deal=lambda rng: deal)
    shooter, victim = (luck_of(written_review(seated=SeatedHand(hand, seat))) for seat in "NE")
    assert (shooter.result, victim.result) == (-23, 13)
    assert shooter.note.endswith("Your J♦ takes 10 off that.") and "J♦" not in victim.note
    assert what_happened(hand, "N").endswith("which takes 10 off your score.")


def test_a_shared_round_states_its_rules_and_its_even_share(client):
    link = f"/deals/{pack(SeatedHand(HAND, 'N'))}"
    assert "takes 10 points off for whoever wins it" in client.get(link).text
    review = html.unescape(client.get(f"{link}/review").text)
    assert "An even share is 4." in review and "brings you to −9 points" in review
