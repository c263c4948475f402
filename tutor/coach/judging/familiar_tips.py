"""The tips that learners arrive with, so that the coach can own up to an exception."""

from collections.abc import Iterator

from tutor.coach.judging.weighing import Story
from tutor.coach.situation import BIG_SPADES, CATCHERS, Situation, is_low_spade
from tutor.game.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JACK,
    QUEEN,
    SPADES,
    TWO_OF_CLUBS,
    Card,
    Move,
    rank_of,
    suit_of,
)
from tutor.game.scoring import QUEEN_POINTS

HIGH_RANK = 10


def tip_followed(at: Situation, story: Story) -> str:
    """The kind of fact for the tip that the worse move follows and the better does not; or "".

    A pass may follow several, so a tip about a card that its flaw blames comes first.
    """
    contrast = story.contrast
    move, better = contrast.worse, contrast.better
    if contrast.shooting:
        is_safe = at.role == "pass" or (not at.can_win(move[0]) and at.can_win(better[0]))
        return "tip_play_safe" if is_safe else ""
    if at.role == "pass":
        passed = set(move) - set(better)
        blamed = passed.intersection(story.flaw.point.cards if story.flaw else ())
        return next(_pass_tips(at, move, better, blamed or passed), "")
    if _goes_for_the_jack(at, move[0]) and not _goes_for_the_jack(at, better[0]):
        return "tip_go_for_jack"
    if at.is_for_the_jack(move[0]):
        return ""
    if at.is_jack(better[0]) and not _goes_for_the_jack(at, JACK):
        return "tip_keep_jack"
    tips = {"lead": _lead_tips, "follow": _follow_tips, "discard": _discard_tips}[at.role]
    return next(tips(at, move[0], better[0]), "")


def _goes_for_the_jack(at: Situation, card: Card) -> bool:
    return at.wins_jack(card) or (at.jack_on_table and at.goes_over(card))


def _pass_tips(at: Situation, move: Move, better: Move, passed: set[Card]) -> Iterator[str]:
    kept = set(better) - set(move)
    if any(map(at.is_for_the_jack, passed)):
        return
    if any(map(at.is_jack, kept)):
        yield "tip_keep_jack"
    if QUEEN in passed:
        yield "tip_pass_queen"
    if kept & set(BIG_SPADES) and len(at.guards) < 4:
        return
    if passed & set(CATCHERS):
        yield "tip_pass_all_spades" if set(better) & set(BIG_SPADES) else "tip_pass_big_spade"
    if any(map(is_low_spade, passed)):
        return
    if any(map(is_low_spade, kept)):
        yield "tip_keep_low_spades"
    for suit in (CLUBS, DIAMONDS):
        if set(at.mine[suit]) <= set(move) and not set(at.mine[suit]) <= set(better):
            yield "tip_pass_suit"
    if TWO_OF_CLUBS in passed:
        yield "tip_pass_two"
    if any(suit_of(card) == HEARTS and rank_of(card) > HIGH_RANK for card in passed):
        yield "tip_pass_hearts"
    if min(map(rank_of, passed)) >= max(HIGH_RANK, *map(rank_of, kept)):
        yield "tip_pass_high"


def _lead_tips(at: Situation, card: Card, better: Card) -> Iterator[str]:
    suit = suit_of(card)
    if card in ("AC", "AD") and at.times_led(suit) <= (suit == CLUBS) and at.view.trick_number <= 5:
        yield "tip_lead_ace"
    if is_low_spade(card) and at.queen_out and not at.catchers and suit_of(better) != SPADES:
        yield "tip_lead_spades"
    if better in CATCHERS and card not in BIG_SPADES and at.queen_out:
        yield "tip_lead_no_big_spade"
    if at.is_low(card) and rank_of(card) < min(HIGH_RANK, rank_of(better)):
        yield "tip_lead_low"


def _follow_tips(at: Situation, card: Card, better: Card) -> Iterator[str]:
    suit = at.mine[suit_of(card)]
    losers = [other for other in suit if at.stays_under(other)]
    highest = card != QUEEN and card == [other for other in suit if other != QUEEN][-1]
    if at.view.trick_number == 1 and not at.points and highest:
        yield "tip_first_trick"
    if card == QUEEN and card in losers:
        yield "tip_drop_queen"
    if losers and card == losers[-1] and QUEEN not in losers:
        yield "tip_highest_loser" if len(losers) > 1 else "tip_duck"
    if highest and not at.behind and not losers:
        yield "tip_win_high"
    if highest and not at.behind and not (at.points or at.jack_on_table) and card not in losers:
        yield "tip_clean_trick"
    pays = 0 < at.points < QUEEN_POINTS and at.goes_over(card) and at.stays_under(better)
    if pays and at.top and at.top.seat == at.sole_taker and at.view.penalties[at.top.seat] > 1:
        yield "tip_block"


def _discard_tips(at: Situation, card: Card, better: Card) -> Iterator[str]:
    if card == QUEEN:
        yield "tip_throw_queen"
    if better == QUEEN:
        return
    if card in CATCHERS and at.queen_out:
        yield "tip_throw_big_spade"
    if card == at.mine[suit_of(card)][-1] and rank_of(card) >= HIGH_RANK:
        if suit_of(card) == HEARTS:
            yield "tip_throw_heart"
        if rank_of(card) > rank_of(better):
            yield "tip_throw_high"
