"""Ideas about shooting the moon and stopping one, in play."""

from tutor.coach.concepts import tricks
from tutor.coach.concepts.point import CardIdea, Point, Points, wins_more
from tutor.coach.contrast import Contrast, Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.moon_sign import moon_sign
from tutor.coach.situation import Situation
from tutor.game.cards import HEARTS, PENALTY_CARDS, QUEEN, Card, suit_of
from tutor.game.scoring import MOON_POINTS, QUEEN_POINTS

REAL_THREAT = 0.03
UNSEEN_THREAT = 0.06
"""Until someone has a point, talk of a moon needs more behind it."""
SEVERAL_HEARTS = 3
UNLIKELY_MOON = 0.15


def is_block(at: Situation, card: Card) -> bool:
    """Whether the card tries to keep a point from the one player who has them all."""
    if at.role == "discard":
        return card in PENALTY_CARDS and bool(at.top and at.top.seat != at.sole_taker)
    has_points = bool(at.points) or card in PENALTY_CARDS
    return has_points and (at.role == "lead" or at.goes_over(card))


def threat(at: Situation) -> Fact | None:
    if not at.sole_taker:
        return None
    return fact("has_every_point", seat=at.sole_taker, points=at.view.penalties[at.sole_taker])


def is_in_sight(at: Situation) -> bool:
    """Whether another player has every point, and more than the queen alone or a stray heart."""
    points = at.view.penalties[at.sole_taker] if at.rival_may_shoot and at.sole_taker else 0
    return SEVERAL_HEARTS <= points < MOON_POINTS and points != QUEEN_POINTS


def stopper_in(at: Situation, suit: str) -> Card | None:
    """A high card with enough below it to outlast the higher ones."""
    for card in at.mine[suit][-1:]:
        if at.out[suit] and card != QUEEN and at.higher_out(card) <= len(at.below(card)):
            return card if at.height(card) >= 0.5 else None
    return None


def block(at: Situation, card: Card) -> Points:
    if not at.rival_may_shoot or not is_block(at, card):
        return
    if at.role == "discard":
        found = fact("splits_points", gift=tricks.gift(at, card), threat=threat(at))
    elif card == QUEEN and not at.must_win(card):
        return
    elif at.role == "lead" and not at.must_win(card):
        over = at.out[suit_of(card)][at.lower_out(card) :]
        found = fact("leads_to_split", threat=threat(at), over=over * (len(over) == 1))
    else:
        found = fact("takes_a_point", threat=threat(at), sure=at.must_win(card))
    if at.sole_taker or at.role == "follow":
        rest = [c for c in at.legal if not is_block(at, c) or c in at.lower_cards(card)]
        yield Point(found, "block-the-moon", Stake.THEIR_MOON, 10, rest, is_threatened)


def take_the_lead_away(at: Situation, card: Card) -> Points:
    if at.rival_may_shoot and at.sole_taker and at.can_win(card) and not is_block(at, card):

        def support(contrast: Contrast) -> bool:
            return is_threatened(contrast) and wins_more(contrast)

        found = fact("gets_in", threat=threat(at))
        yield Point(found, "block-the-moon", Stake.THEIR_MOON, 7, at.legal, support, plans=True)


def stay_in_the_way(at: Situation, card: Card) -> Points:
    if at.rival_may_shoot and at.sole_taker:
        found = fact("keeps_hope", threat=threat(at))
        yield Point(
            found, "spot-the-shooter", Stake.THEIR_MOON, 3, at.legal, is_threatened, is_remote=True
        )


def spends_a_stopper(at: Situation, card: Card) -> Points:
    suit = suit_of(card)
    if not at.rival_may_shoot or not at.out[suit] or card == QUEEN:
        return
    if not at.sole_taker and suit != HEARTS:
        return
    if suit == HEARTS and card == stopper_in(at, suit) and at.role == "discard":
        found = fact("spends_stopper", threat=threat(at))
        yield Point(found, "keep-a-stopper", None, 6.5 if is_in_sight(at) else 2.5)
    weight = (8 if at.sole_taker else 6.5) + (suit == HEARTS)
    if card == at.mine[suit][-1] and at.height(card) >= 0.5:
        found = fact("spends_stopper", threat=threat(at))
        yield Point(found, "keep-a-stopper", Stake.THEIR_MOON, weight, at.legal, is_threatened)
    elif (high := stopper_in(at, suit)) and at.higher_out(high) and at.role != "follow":
        found, others = fact("bares_stopper", threat=threat(at), high=high), at.other_suits(card)
        yield Point(found, "keep-a-stopper", Stake.THEIR_MOON, weight - 1, others, is_threatened)


def helps_the_shooter(at: Situation, card: Card) -> Points:
    if not at.rival_may_shoot or not at.top or at.sole_taker not in (None, at.top.seat):
        return
    if at.role == "discard" and card in PENALTY_CARDS:
        found = fact("feeds_shooter", threat=threat(at), seat=at.top.seat)
        yield Point(found, "spot-the-shooter", Stake.THEIR_MOON, 8.5, support=is_threatened)
    elif at.points and at.stays_under(card):
        found = fact("lets_it_run", seat=at.top.seat)
        yield Point(found, "block-the-moon", Stake.THEIR_MOON, 7, support=is_threatened)


def needless_block(at: Situation, card: Card) -> Points:
    sign = moon_sign(at.view)
    if sign and is_block(at, card) and at.role != "discard" and at.can_win(card):
        stopper = stopper_in(at, HEARTS)
        found = fact("needless_block", seat=sign.seat, stopper=stopper, itself=stopper == card)
        concept = "duck" if at.role == "follow" else "safe-lead"
        yield Point(found, concept, Stake.POINTS, 9.5, support=_is_unlikely_anyway)


def shoot(at: Situation, card: Card) -> Points:
    if not at.may_shoot:
        return
    points = at.view.penalties[at.view.seat]
    tops = tuple(
        sorted(
            (c for c in at.view.hand if not at.higher_out(c) and c != card),
            key=lambda c: suit_of(c) == HEARTS,
        )
    )
    aim = fact("moon_is_on", points=points, tops=tops[-3:] if tops[1:] else ())
    if at.role == "discard" or at.stays_under(card):
        found = fact(
            "moon_sheds_loser", aim=aim, loser=at.higher_out(card) > len(at.higher_cards(card))
        )
    elif at.must_win(card):
        draws = len(at.out[suit_of(card)]) if at.role == "lead" else 0
        found = fact("moon_keeps_control", aim=aim, draws=draws, points=at.points)
    elif at.role == "lead" and card not in PENALTY_CARDS:
        found = fact("moon_loses_early", aim=aim, higher=at.higher_out(card))
    else:
        found = fact("moon_best_try", aim=aim, clean=not at.points and card not in PENALTY_CARDS)
    yield Point(found, "shoot-the-moon", Stake.OWN_MOON, 10, at.legal, _is_on, plans=True)


def spoils_own_moon(at: Situation, card: Card) -> Points:
    if not at.may_shoot:
        return
    has_points = card in PENALTY_CARDS or bool(at.points)
    if has_points and not at.must_win(card):
        found = fact("moon_loses_point", sure=not at.can_win(card))
    elif at.role != "discard" and not at.must_win(card) and any(map(at.must_win, at.legal)):
        found = fact("moon_loses_lead", sure=not at.can_win(card))
    elif (at.height(card) >= 0.5 or not at.out[suit_of(card)]) and not _has_its_equal(at, card):
        found = fact("moon_spends_winner")
    else:
        return
    others = list(filter(at.must_win, at.legal)) if found.kind == "moon_loses_lead" else at.legal
    yield Point(found, "shoot-the-moon", Stake.OWN_MOON, 7, others, _is_on)


def _has_its_equal(at: Situation, card: Card) -> bool:
    """A winner led from a run of winners leaves one that does the same job."""
    tops = [each for each in at.mine[suit_of(card)] if not at.higher_out(each)]
    return at.role == "lead" and card in tops and len(tops) > 1


def is_threatened(contrast: Contrast) -> bool:
    is_seen = any(contrast.evaluation.view.penalties.values())
    least = REAL_THREAT if is_seen else UNSEEN_THREAT
    return contrast.bad.other_moon - contrast.good.other_moon >= least


def _is_unlikely_anyway(contrast: Contrast) -> bool:
    return contrast.good.other_moon < UNLIKELY_MOON


def _is_on(contrast: Contrast) -> bool:
    return contrast.shooting


MERITS: tuple[CardIdea, ...] = (block, take_the_lead_away, stay_in_the_way, shoot)
FLAWS: tuple[CardIdea, ...] = (spends_a_stopper, helps_the_shooter, needless_block, spoils_own_moon)
