"""Concepts about empty suits, which leading and following share."""

from tutor.coach.claims import chances, holding, table
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.concepts import phrases
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.finding import BROAD, SHARP, USUAL, Finding, PlayPredicate
from tutor.coach.situation import Situation
from tutor.game.cards import HEARTS, QUEEN, SPADES, Card, in_suit, suit_of
from tutor.game.scoring import QUEEN_POINTS
from tutor.game.seats import receives_from

LIKELY_VOID = 0.3
LOSES_MORE = 0.1
LAST_TRICK_FOR_A_VOID = 9


def way_out(at: Situation, card: Card) -> Text:
    """How a card helps to lose this trick, or to keep it cheap."""
    if at.stays_under(card):
        return say("{}, so it is safe.", phrases.in_trick(at, card))
    if at.role == "lead" and at.is_exit(card):
        return say("{}, so it is a safe lead.", phrases.lowness(at, card))
    if not at.unbeatable(card):
        outlook = "is the safer choice" if at.height(card) <= 0.5 else "can still lose the trick"
        return say(f"{{}}, so it {outlook}.", phrases.lowness(at, card))
    return say("{} is the smaller risk.", holding.the(card))


def empty_a_suit(at: Situation, better: Card, worse: Card) -> Finding | None:
    """By a lead or a discard. An empty suit is worth having only with something to throw on it."""
    suit, other = suit_of(better), suit_of(worse)
    left = len(at.mine[suit]) - 1
    # A lead uses up three more cards of the suit, but any way out for the queen counts.
    needed_out = 3 + 2 * left + 2 * (at.role == "lead" and not at.queen_mine)
    if left > 1 or len(at.mine[other]) <= left + 1 or len(at.out[suit]) < needed_out:
        return None
    if at.role == "lead" and at.must_win(worse) and at.void_behind(other):
        return None
    if at.role == "lead" and suit == HEARTS and at.height(better) > 0.5:
        return None
    # The point of leading a low card is to lose the trick, unless the queen needs a way out.
    gets_off_lead = at.role == "lead" and at.is_low(better) and not at.queen_mine
    if worse == QUEEN or at.view.trick_number > LAST_TRICK_FOR_A_VOID:
        return None
    rest = [card for card in at.view.hand if suit_of(card) != suit and not at.is_for_the_jack(card)]
    bad = [card for card in rest if at.height(card) >= 0.5]
    if not (bad or at.queen_mine) or (suit == SPADES and at.queen_mine):
        return None
    verb, when = "Leading" if at.role == "lead" else "Throwing", "Once it goes" if left else "Then"
    is_danger = at.role == "discard" and at.height(better) >= 0.75
    thrown = holding.the(QUEEN) if at.queen_mine else Text("a bad card")
    return Finding(
        "make-a-void",
        Stake.LATER,
        setting=say("{}.", phrases.highness(at, better)) if is_danger else NOTHING,
        merit=say(
            f"{verb} {{}}. {when} you can throw {{}} when that suit is led.",
            holding.leaves((better,), suit, left),
            thrown,
        ),
        fault=say(f"{verb} {{}}.", holding.leaves((worse,), other, len(at.mine[other]) - 1)),
        weight=(BROAD - 0.1 if left else USUAL - 0.05) + 0.25 * at.queen_mine,
        expects=lambda c: not gets_off_lead or c.wins_less < LOSES_MORE,
        is_a_plan=not left or at.queen_mine,
    )


def keep_the_cover(at: Situation, better: Card, worse: Card) -> Finding | None:
    """By a lead or a discard. The only low card of a suit shelters the high one above it."""
    suit = suit_of(worse)
    high = at.mine[suit][-1]
    if suit in (SPADES, suit_of(better)) or better == QUEEN or at.below(high) != (worse,):
        return None
    if at.is_jack(high) or not at.is_low(worse) or at.height(high) < 0.5 or at.higher_out(high) > 2:
        return None
    verb = "Leading" if at.role == "lead" else "Throwing"
    return Finding(
        "keep-an-exit",
        Stake.LATER,
        setting=say("{}.", holding.only_below(high, (worse,))),
        merit=say(f"{verb} {{}} keeps that cover.", holding.the(better)),
        fault=say(f"{verb} {{}} makes that suit harder to duck.", holding.the(worse)),
        weight=BROAD + 0.15,
    )


def mind_the_void(at: Situation, better: Card, worse: Card) -> Finding | None:
    suit = suit_of(worse)
    if not at.may_throw_points(at.void_behind(suit)) or not at.out[suit] or at.stays_under(worse):
        return None
    if at.points >= QUEEN_POINTS:
        return None
    if worse == QUEEN or (suit == HEARTS and not set(at.void_behind(suit)) & {*at.queen_behind}):
        return None
    wins = "wins" if at.must_win(worse) else "may win"
    setting = say("{}.", phrases.void_behind(at, suit))
    if QUEEN in at.passed_unplayed and at.view.receiver in at.void_behind(suit):
        setting += say("{}.", table.still_holds(at.view.receiver, (QUEEN,)))
    return Finding(
        "mind-the-void",
        Stake.THIS_TRICK,
        setting=setting,
        merit=way_out(at, better),
        fault=say(
            f"Playing {{}} {wins} the trick, and points may be thrown on it.", holding.the(worse)
        ),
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
    if at.points or not at.may_throw_points([giver]):
        return None

    def void_chance(contrast: Contrast) -> float:
        return 1 - contrast.evaluation.chance_holds(giver, at.out[suit])

    return Finding(
        "read-the-pass",
        Stake.THIS_TRICK,
        setting=say("{}, and may be short of that suit.", table.passed_you(giver, given)),
        merit=way_out(at, better),
        fault=say(
            "If you play {}, {} may throw points on it.", holding.the(worse), table.player(giver)
        ),
        weight=SHARP,
        expects=lambda c: void_chance(c) >= LIKELY_VOID / len(given),
        proof=lambda c: say("{}.", chances.likely_void(giver, suit, void_chance(c))),
    )


def take_it_now(at: Situation, better: Card, worse: Card) -> Finding | None:
    """A card that is likely to win a trick some time wins this one instead."""
    suit = suit_of(better)
    if at.stays_under(better) or at.height(better) < 0.6 or better == QUEEN:
        return None
    if suit == suit_of(worse) and at.height(worse) > at.height(better):
        return None
    if at.role == "follow" and not (at.stays_under(worse) and at.points):
        return None
    if at.cover(better) > (suit == suit_of(worse)):
        return None
    return Finding(
        "take-it-now",
        Stake.LATER,
        setting=say("{}, so it is likely to win a trick some time.", phrases.highness(at, better)),
        merit=say("Play {} now, before more points can fall on it.", holding.the(better)),
        fault=say("Playing {} only puts that off.", holding.the(worse)),
        weight=BROAD + 0.15 if at.role == "follow" else BROAD - 0.1,
        expects=lambda c: c.wins_less < -0.2 and c.amounts[Stake.THIS_TRICK] < -0.2,
    )


PREDICATES: tuple[PlayPredicate, ...] = (mind_the_void, read_the_pass, take_it_now)
