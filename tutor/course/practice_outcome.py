"""Why a practice hand ended well though its goal was missed, or badly though it was met."""

from collections.abc import Sequence

from tutor.course.lesson import Practice
from tutor.course.practice import Judged, PracticeTry
from tutor.course.practice_rules.chance import Hope
from tutor.english import counted
from tutor.game.cards import HEARTS, JACK, PENALTY_CARDS, QUEEN, in_suit, rank_of
from tutor.game.hand import Hand
from tutor.game.scoring import added
from tutor.game.seats import LEARNER, SEAT_NAMES, SEATS, Seat
from tutor.game.tricks import Trick
from tutor.game.words import card_names

FEW_POINTS, MANY_POINTS = 1, 7
ABOUT_MOONS = (Hope.NO_MOON, Hope.OWN_MOON, Hope.CHEAP_BLOCK)
NOT_TO_COUNT_ON = "but you could not count on that."


def other_way(practice: Practice, hand: Hand, shown: Judged, tries: Sequence[PracticeTry]) -> str:
    """Empty where the round went as the result would lead one to expect."""
    hope = practice.hope
    if not shown.is_used:
        # A sound card needed no luck.
        return "" if shown.tried.grade.is_sound else _went_well(hope, hand)
    if hand.shooter not in (None, LEARNER) and hope not in ABOUT_MOONS:
        return f"{SEAT_NAMES[hand.shooter]} shot the moon, but stopping that is another skill."
    has_waited = hope is Hope.CHEAP_BLOCK and QUEEN not in hand.tricks[shown.tried.turn - 1].cards
    if has_waited and (story := _stopper_unused(hand, shown.tried.turn)):
        return story
    if not (setback := _went_badly(hope, hand)):
        return ""
    what, by_trick = setback
    slips = [
        tried
        for tried in tries
        if tried.grade.is_mistake and 0 < tried.turn <= by_trick and tried is not shown.tried
        if tried.cards in hand.tricks[tried.turn - 1].cards
    ]
    if not slips:
        return f"{what}. The idea improves your chances, but it cannot promise."
    slip = slips[-1]
    return f"{what}. Look at your {card_names(slip.move)} on trick {slip.turn}, a separate slip."


def _stopper_unused(hand: Hand, turn: int) -> str:
    """Why the top heart, which was left to wait on that turn, never stopped the moon."""
    view = hand.before_play(len(SEATS) * (turn - 1)).view(LEARNER)
    mine, later = in_suit(view.hand, HEARTS), hand.tricks[turn:]
    spent = next((trick for trick in later if mine and mine[-1] in trick.cards), None)
    if hand.shooter in (None, LEARNER) or not spent:
        return ""
    shot, stopper = f"{SEAT_NAMES[str(hand.shooter)]} still shot the moon", card_names(mine[-1:])
    led = [trick for trick in later if trick.suit == HEARTS]
    if not led:
        return f"{shot}: hearts were not led again, and that is the risk of waiting."
    if spent.number < led[0].number and rank_of(led[0].winning.card) < rank_of(mine[-1]):
        return (
            f"{shot}: you threw your {stopper} on trick {spent.number}, "
            f"and it would have won trick {led[0].number}."
        )
    return ""


def _went_badly(hope: Hope, hand: Hand) -> tuple[str, int] | None:
    """What happened, and the trick by which it was settled."""
    last, points = len(hand.tricks), hand.view(LEARNER).penalties[LEARNER]
    if hand.shooter:
        shot = f"{SEAT_NAMES[hand.shooter]} still shot the moon"
        return None if hand.shooter == LEARNER else (shot, last)
    if hope is Hope.OWN_MOON:
        lost = _first_points(hand, besides=LEARNER)
        taker = SEAT_NAMES[lost.winning.seat]
        return f"The moon still got away when {taker} won trick {lost.number}", lost.number
    if hope is Hope.THE_JACK:
        if hand.jack_taker == LEARNER:
            return None
        jack = next(trick for trick in hand.tricks if JACK in trick.cards)
        return f"{SEAT_NAMES[jack.winning.seat]} still won the jack", jack.number
    if hope is Hope.THE_GAME and (winners := _winners(hand)) and LEARNER not in winners:
        return f"The game would still have ended here, won by {SEAT_NAMES[winners[0]]}", last
    queen = next(trick for trick in hand.tricks if QUEEN in trick.cards)
    if hope is Hope.NO_MOON or points < MANY_POINTS or LEARNER in _winners(hand):
        return None
    if queen.winning.seat == LEARNER:
        return f"You still took the queen, on trick {queen.number}", queen.number
    return f"You still took {counted(points, 'point')}", last


def _went_well(hope: Hope, hand: Hand) -> str:
    points = hand.view(LEARNER).penalties[LEARNER]
    if hand.shooter:
        return f"You still shot the moon, {NOT_TO_COUNT_ON}" if hand.shooter == LEARNER else ""
    if hope is Hope.NO_MOON:
        stop = _first_points(hand, besides=_first_points(hand).winning.seat)
        if stop.winning.seat == LEARNER:
            took = counted(points, "point")
            return f"You did stop the moon, on trick {stop.number}, and took {took} in the round."
        who = SEAT_NAMES[stop.winning.seat]
        return f"The moon failed anyway when {who} won trick {stop.number}, {NOT_TO_COUNT_ON}"
    if hope is Hope.THE_GAME:
        return f"You would still have won the game, {NOT_TO_COUNT_ON}" * (LEARNER in _winners(hand))
    if hope is Hope.THE_JACK and hand.jack_taker == LEARNER:
        return f"You won the jack anyway, {NOT_TO_COUNT_ON}"
    if hope is Hope.NO_QUEEN and QUEEN not in hand.won[LEARNER]:
        return f"You escaped the queen anyway, {NOT_TO_COUNT_ON}"
    if hope is Hope.FEW_POINTS and points <= FEW_POINTS:
        return f"You took {'only 1 point' if points else 'no points'} anyway, {NOT_TO_COUNT_ON}"
    return ""


def _first_points(hand: Hand, besides: Seat | None = None) -> Trick:
    scoring = (trick for trick in hand.tricks if not PENALTY_CARDS.isdisjoint(trick.cards))
    return next(trick for trick in scoring if trick.winning.seat != besides)


def _winners(hand: Hand) -> Sequence[Seat]:
    """Of the game, after a round with no moon."""
    return hand.rules.winners(added(hand.scores, hand.rules.scoring.hand_scores(hand.won, "add")))
