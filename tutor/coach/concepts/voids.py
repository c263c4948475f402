"""Concepts about empty suits, which leading and following share."""

from tutor.coach.claims import chances, holding, table
from tutor.coach.claims.text import Text, say
from tutor.coach.concepts import phrases
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.finding import BROAD, SHARP, Finding, PlayPredicate
from tutor.coach.situation import Situation
from tutor.game.cards import HEARTS, QUEEN, SPADES, Card, in_suit, suit_of
from tutor.game.seats import receives_from

LIKELY_VOID = 0.3


def way_out(at: Situation, card: Card) -> Text:
    """How a card helps to lose this trick, or to keep it cheap."""
    if at.stays_under(card):
        return say("{}.", phrases.in_trick(at, card))
    if at.role == "lead" and at.is_exit(card):
        return say("{}, so it is a safe lead.", phrases.standing(at, card))
    if not at.unbeatable(card):
        return say("{}.", phrases.standing(at, card))
    return say("{} is the smaller risk.", holding.your(card))


def nearer_a_void(at: Situation, card: Card, verb: str) -> Text:
    suit = suit_of(card)
    left = len(at.mine[suit]) - 1
    when = "Once it goes too, you" if left else "Then you"
    gone = holding.leaves((card,), suit, left)
    if at.queen_mine and suit != SPADES:
        return say(f"{verb} {{}}. {when} can throw {{}} on that suit.", gone, holding.the(QUEEN))
    return say(f"{verb} {{}}. {when} can throw bad cards on that suit.", gone)


def mind_the_void(at: Situation, better: Card, worse: Card) -> Finding | None:
    suit = suit_of(worse)
    if not at.void_behind(suit) or not at.out[suit] or at.stays_under(worse) or not at.points_out:
        return None
    if worse == QUEEN or (suit == HEARTS and not set(at.void_behind(suit)) & {*at.queen_behind}):
        return None
    danger = "{} wins whatever is thrown on it." if at.must_win(worse) else None
    return Finding(
        "mind-the-void",
        Stake.THIS_TRICK,
        setting=say("{}.", phrases.void_behind(at, suit)),
        merit=way_out(at, better),
        fault=say(danger or "{} may win the trick, with points thrown on it.", holding.your(worse)),
        weight=SHARP,
        expects=lambda c: c.bad.trick_points > c.bad.win_trick * at.points + 0.1,
    )


def read_the_pass(at: Situation, better: Card, worse: Card) -> Finding | None:
    suit = suit_of(worse)
    giver = receives_from(at.view.seat, at.view.direction)
    given = in_suit(at.view.received, suit)
    if suit in (SPADES, HEARTS) or not given or giver not in at.behind or at.void_behind(suit):
        return None
    if at.stays_under(worse) or not at.out[suit] or at.times_led(suit) >= len(given) + 1:
        return None

    def void_chance(contrast: Contrast) -> float:
        return 1 - contrast.evaluation.chance_holds(giver, at.out[suit])

    return Finding(
        "read-the-pass",
        Stake.THIS_TRICK,
        setting=say("{}, perhaps to empty that suit.", table.passed_you(giver, given)),
        merit=way_out(at, better),
        fault=say("{} may throw points on {}.", table.player(giver), holding.your(worse)),
        weight=SHARP,
        expects=lambda c: void_chance(c) >= LIKELY_VOID / len(given),
        proof=lambda c: say(
            "In deals like this, {}.", chances.likely_void(giver, suit, void_chance(c))
        ),
    )


def take_it_now(at: Situation, better: Card, worse: Card) -> Finding | None:
    """A card that is likely to win a trick some time wins this one instead."""
    suit = suit_of(better)
    if at.stays_under(better) or at.height(better) < 0.5 or better == QUEEN:
        return None
    if suit == suit_of(worse) and at.height(worse) > at.height(better):
        return None
    if at.role == "follow" and not (at.stays_under(worse) and at.points):
        return None
    return Finding(
        "take-it-now",
        Stake.LATER,
        setting=say("{}, so it may well win a trick some time.", phrases.standing(at, better)),
        merit=say("Playing {} now is the cheaper way.", holding.the(better)),
        fault=say("{} only puts that off, and it costs more later.", holding.your(worse)),
        weight=BROAD + 0.1,
        expects=lambda c: c.wins_less < -0.2 and c.amounts[Stake.THIS_TRICK] < -0.2,
    )


PREDICATES: tuple[PlayPredicate, ...] = (mind_the_void, read_the_pass, take_it_now)
